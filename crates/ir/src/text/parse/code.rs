//! Reads regions and the instructions in them.

use super::tokens::LINE_END;
use super::{Parsed, Parser};
use crate::{Effect, Family, ImageOperands, Immediate, Name, Op, Region, Scan, Span, Swizzle, Type, Values, check};

impl<'t> Parser<'t> {
    /// A label, any parameters, and instructions in braces.
    pub(super) fn region(&mut self, region: Region) -> Parsed {
        self.tokens.next_line();
        self.label()?;
        if self.tokens.eat("(") {
            let params = self.list(")", |p| p.leaf(Op::Phi))?;
            self.b[region].params = self.b.new_list(&params);
        }
        self.tokens.expect(":")?;
        self.tokens.expect("{")?;
        let outer = self.b.begin();
        while self.tokens.next_line() != Some("}") {
            self.instruction()?;
            self.tokens.expect(LINE_END)?;
        }
        self.b[region].insts = self.b.end(outer);
        self.tokens.expect("}")
    }

    fn label(&mut self) -> Parsed<&'t str> {
        self.tokens.word("a label such as $B1", |token| token.starts_with("$B").then_some(token))
    }

    fn instruction(&mut self) -> Parsed {
        let results =
            if self.tokens.peek().starts_with('%') { self.list("=", Self::typed_identifier)? } else { Vec::new() };
        match named(self.tokens.peek()).find(|op| op.is_construct()) {
            Some(op) => self.construct(op, &results),
            None if results.len() > 1 => Err("only a construct has several results".into()),
            None => self.operation(results.first().copied()),
        }
    }

    fn construct(&mut self, op: Op, results: &[(&'t str, Type)]) -> Parsed {
        self.tokens.take()?;
        let mut args = self.list("[", Self::value)?;
        if self.tokens.eat("i") {
            self.tokens.expect(":")?;
            self.tokens.expect("(")?;
            args = self.list(")", Self::value)?;
            self.tokens.expect(",")?;
        }
        let heads = self.list("]", Self::region_head)?;
        let mut phis = Values::new();
        for &(identifier, ty) in results {
            let phi = self.b.add_phi(ty, Name::NONE);
            phis.push(self.define(identifier, phi)?);
        }
        let control = self.b.add_control(op, heads.len(), &phis);
        self.constructs.push((heads.first().ok_or("a construct needs a region")?.0, control));
        self.tokens.expect("{")?;
        for (region, (_, selectors)) in self.b[control].regions().zip(&heads) {
            self.b[region].selectors = self.b.new_list(selectors);
            self.region(region)?;
        }
        self.constructs.pop();
        self.b.place(control, &args);
        self.tokens.next_line();
        self.tokens.expect("}")
    }

    /// `t: $B2`, or `c: (1u 2u, $B2)` with the selectors of a case.
    fn region_head(&mut self) -> Parsed<(&'t str, Values)> {
        self.tokens.take()?;
        self.tokens.expect(":")?;
        let mut selectors = Values::new();
        if !self.tokens.eat("(") {
            return Ok((self.label()?, selectors));
        }
        while !self.tokens.eat(",") {
            selectors.push(self.value()?);
        }
        let label = self.label()?;
        self.tokens.expect(")").map(|()| (label, selectors))
    }

    /// An instruction other than a construct, from its name on.
    pub(super) fn operation(&mut self, result: Option<(&'t str, Type)>) -> Parsed {
        let word = self.tokens.take()?;
        let name = if word.starts_with("exit_") { Op::Exit.name() } else { word };
        let op = named(name).next().ok_or_else(|| format!("expected an instruction, found {word:?}"))?;
        let callee = (op == Op::Call)
            .then(|| self.tokens.word("an earlier function", |token| self.functions.get(token).copied()));
        self.tokens.eat(",");
        let args = if op.family() == Family::Image { self.image_operands()? } else { self.operands()? };
        let immediate = match callee {
            Some(callee) => Immediate::Callee(callee?),
            None => self.immediate(op)?,
        };
        let mut value = self.b.add(op, result.map_or(Type::VOID, |(_, ty)| ty), &args, immediate);
        // Where two operations have one name, their types tell them apart.
        if let Some(other) = named(name).nth(1).filter(|_| !check(&self.b, &self.b[value])) {
            self.b[value].op = other;
        }
        if let Some((identifier, _)) = result {
            value = self.define(identifier, value)?;
        }
        self.b.keep(value);
        Ok(())
    }

    fn operands(&mut self) -> Parsed<Values> {
        let mut args = Values::new();
        self.tokens.eat("undef");
        while self.is_at_value() {
            args.push(self.value()?);
            self.tokens.eat(",");
        }
        Ok(args)
    }

    fn image_operands(&mut self) -> Parsed<Values> {
        let mut args = ImageOperands::default().to_args();
        while self.tokens.peek_at(1) == ":" {
            let index = self
                .tokens
                .word("an image operand", |token| ImageOperands::NAMES.iter().position(|&name| name == token))?;
            self.tokens.expect(":")?;
            args[index] = self.value()?;
            self.tokens.eat(",");
        }
        Ok(Values::from_slice(&args))
    }

    fn immediate(&mut self, op: Op) -> Parsed<Immediate> {
        let operation = |p: &mut Self| p.tokens.word("an operation", |token| named(token).next());
        let span = |p: &mut Self| p.tokens.word("a span of lanes", Span::from_name);
        Ok(match op {
            Op::Swizzle => Immediate::Swizzle(self.tokens.word("lanes such as xy", swizzle)?),
            Op::PointerOffset | Op::PointerDifference => {
                self.tokens.expect("stride")?;
                self.tokens.expect("=")?;
                Immediate::Stride(self.tokens.parse("a stride")?)
            }
            Op::IntegerDot => {
                let first = self.sign()?;
                self.tokens.expect(",")?;
                Immediate::Signs([first, self.sign()?])
            }
            Op::Barrier => Immediate::Barrier(self.flags()?),
            Op::GroupScan => {
                let combine = operation(self)?;
                self.tokens.expect(",")?;
                Immediate::Scan(Scan { combine, span: span(self)? })
            }
            Op::BallotCount => Immediate::Span(span(self)?),
            Op::GroupMove => Immediate::Move(operation(self)?),
            Op::ImageAtomic => Immediate::Atomic(operation(self)?),
            Op::BuiltinInput => Immediate::Builtin(self.tokens.parse("a built-in")?),
            Op::RayQuery => Immediate::RayQuery(self.tokens.word("an instruction of SPIR-V", opcode)?),
            _ if op.family() == Family::Image => Immediate::Image(self.flags()?),
            _ if op.is_jump() => {
                self.tokens.expect("#")?;
                let open =
                    |label| self.constructs.iter().find(|&&(first, _)| first == label).map(|&(_, control)| control);
                Immediate::Control(self.tokens.word("the first label of a construct around the jump", open)?)
            }
            _ => Immediate::None,
        })
    }

    fn sign(&mut self) -> Parsed<bool> {
        self.tokens
            .word("signed or unsigned", |token| matches!(token, "signed" | "unsigned").then_some(token == "signed"))
    }

    fn flags<F: bitflags::Flags>(&mut self) -> Parsed<F> {
        let mut flags = F::empty();
        while self.tokens.peek() != LINE_END {
            flags.insert(self.flag()?);
            self.tokens.eat(",");
        }
        Ok(flags)
    }
}

/// The instructions that have this name.
fn named(name: &str) -> impl Iterator<Item = Op> {
    Op::ALL.iter().copied().filter(move |op| op.name() == name && op.effect() != Effect::Leaf)
}

fn opcode(name: &str) -> Option<spirv::Op> {
    (0..=u16::MAX.into()).filter_map(spirv::Op::from_u32).find(|op| format!("{op:?}") == name)
}

fn swizzle(letters: &str) -> Option<Swizzle> {
    let lanes = letters.chars().map(|letter| Some(Swizzle::LETTERS.iter().position(|&known| known == letter)? as u32));
    lanes.collect::<Option<Vec<u32>>>().filter(|lanes| lanes.len() <= 4).map(Swizzle::new)
}
