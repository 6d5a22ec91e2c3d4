//! Every kind of statement but loops.

use crate::names::Kind;
use crate::operators::{Forms, Operator};
use crate::printer::Printer;
use spv2wgsl_ir::{Family, Op, Region, Scalar, Value, limit, limits};

impl<'m> Printer<'m> {
    /// The instructions of a region that are printed as statements, without a terminator that the closing brace
    /// implies.
    pub(crate) fn statements_of(&self, region: Region) -> &'m [Value] {
        match self.inlining.statements(region) {
            [rest @ .., last] if self.is_implied(*last, region) => rest,
            all => all,
        }
    }

    fn is_implied(&self, terminator: Value, region: Region) -> bool {
        let inst = &self.module[terminator];
        match inst.op {
            Op::Exit => {
                let target = self.module[inst.control()];
                target.op != Op::Loop
                    && (target.region(0).0..target.region(target.regions().len() as u32).0).contains(&region.0)
            }
            Op::Continue => self.module[inst.control()].region(0) == region,
            Op::Return => !inst.has_args() && self.depth == 0,
            op => matches!(op, Op::NextIteration | Op::Unreachable),
        }
    }

    pub(crate) fn new_line(&mut self) {
        self.push("\n");
        (0..self.indent).for_each(|_| self.push("  "));
    }

    /// Prints braces around what `print` prints. Dawn counts `levels` of nesting for them.
    pub(crate) fn braced(&mut self, levels: usize, print: impl FnOnce(&mut Self)) {
        let (mark, start) = (self.names.mark(), self.out.len());
        self.push("{");
        (self.indent, self.depth) = (self.indent + 1, self.depth + levels);
        if self.depth >= limits::STATEMENT_DEPTH {
            self.fail(limit("the nesting of statements and their braces in WGSL", limits::STATEMENT_DEPTH));
        }
        print(self);
        (self.indent, self.depth) = (self.indent - 1, self.depth - levels);
        if self.out.len() > start + 1 {
            self.new_line();
        }
        self.push("}");
        self.names.release(mark);
    }

    pub(crate) fn block(&mut self, levels: usize, statements: &[Value]) {
        self.braced(levels, |p| p.statements(statements));
    }

    pub(crate) fn statements(&mut self, mut statements: &[Value]) {
        while let [value, rest @ ..] = statements {
            statements = rest;
            self.new_line();
            let op = self.module.op(*value);
            if op == Op::Var
                && let Some(after) = self.counted_loop(*value, rest)
            {
                statements = after;
                continue;
            }
            match op {
                Op::Loop => self.loop_statement(*value),
                Op::If => self.if_statement(*value),
                Op::Switch | Op::Block => self.switch_statement(*value),
                _ => {
                    self.simple_statement(*value);
                    self.push(";");
                }
            }
        }
    }

    /// Prints a statement that has no braces, without its semicolon.
    pub(crate) fn simple_statement(&mut self, value: Value) {
        let (inst, operand) = (&self.module[value], self.module.arg(value, 0));
        match inst.op {
            Op::Store => self.assignment(operand, self.module.arg(value, 1)),
            Op::Var => self.variable_statement(value, "temp"),
            Op::Return if operand.is_some() => {
                self.push("return ");
                self.value(operand);
            }
            Op::Return => self.push("return"),
            Op::Exit => self.push("break"),
            Op::Continue => self.push("continue"),
            Op::Discard => self.push("discard"),
            Op::BreakIf => {
                self.push("break if ");
                self.value(operand);
            }
            op if self.inlining.is_used(value) || op.loads_matrix() => {
                let name = self.declare(value, Kind::Local, self.suggested_name(value));
                // naga forgets a type of matrix that only a load names, and its SPIR-V then lacks the extension.
                self.push(if op.loads_matrix() { "var " } else { "let " });
                self.push_identifier(name);
                self.push(" = ");
                self.definition(value);
            }
            op => {
                if op == Op::AtomicLoad {
                    self.push("_ = ");
                }
                self.definition(value);
            }
        }
    }

    /// Declares a function variable, which is called `fallback` if it has no name.
    pub(crate) fn variable_statement(&mut self, variable: Value, fallback: &str) {
        if self.inlining.short_circuit(variable).is_some() {
            let name = self.declare(variable, Kind::Local, "condition");
            self.push(if self.inlining.is_reassigned(variable) { "var " } else { "let " });
            self.push_identifier(name);
            self.push(" = ");
            return self.short_circuit(variable, Forms::all());
        }
        self.check_size(variable);
        let name = self.declare(variable, Kind::Local, fallback);
        self.push("var ");
        self.push_identifier(name);
        if let Some(initializer) = self.module[variable].first().get() {
            self.push(" = ");
            self.value(initializer);
        } else {
            self.push(": ");
            self.ty(self.module.pointee(variable));
        }
    }

    /// A name for a value that has none. Names of different kinds are numbered apart, so that a
    /// change to a shader renames little.
    fn suggested_name(&self, value: Value) -> &'m str {
        let module = self.module;
        let inst = &module[value];
        match inst.op {
            _ if inst.name.is_some() => "value",
            Op::Load | Op::Access => {
                let mut step = if inst.op == Op::Load { module.arg(value, 0) } else { value };
                let mut name = module[step].name;
                while module.op(step) == Op::Access && !name.is_some() {
                    let (base, index) = (module.arg(step, 0), module.index(module.arg(step, 1)));
                    let member = index.and_then(|index| module.types.members(module.pointee(base)).get(index as usize));
                    (step, name) = (base, member.map_or(module[base].name, |member| member.name));
                }
                Some(module.text(name))
                    .filter(|text| text.starts_with(|c: char| c.is_ascii_alphabetic()))
                    .unwrap_or("value")
            }
            _ if inst.ty.scalar() == Some(Scalar::Bool) => "condition",
            Op::Add => "sum",
            Op::Sub => "difference",
            Op::Mul | Op::Product | Op::Dot => "product",
            Op::Div => "quotient",
            Op::Normalize => "direction",
            Op::Call => "result",
            op if op.family() == Family::Texel => "texel",
            Op::TextureDimensions => "size",
            _ if inst.ty.lanes() > 1 => "vector",
            _ => "value",
        }
    }

    fn assignment(&mut self, pointer: Value, value: Value) {
        let module = self.module;
        let inst = &module[value];
        let (left, right) = (inst.first(), inst.second());
        let update = Operator::of(inst.op, inst.ty).filter(|operator| {
            operator.assigns
                && self.inlined_op(value).is_some()
                && self.inlined_op(left) == Some(Op::Load)
                && self.same_text(module[left].first(), pointer)
        });
        self.reference(pointer);
        let Some(operator) = update else {
            self.push(" = ");
            return self.value(value);
        };
        let steps = inst.ty.is_int() && module.bits(right) == Some(1) && module.op(pointer) != Op::Parameter;
        match inst.op {
            Op::Add if steps => self.push("++"),
            Op::Sub if steps => self.push("--"),
            _ => {
                self.out.extend([" ", operator.symbol, "= "]);
                self.value(if operator.spreads_scalars { self.without_splat(right) } else { right });
            }
        }
    }

    /// Whether two pointers or indices in one statement are printed as the same text.
    fn same_text(&self, a: Value, b: Value) -> bool {
        let module = self.module;
        a == b
            || matches!(self.inlined_op(a), Some(Op::Access | Op::Element | Op::Load))
                && self.inlined_op(a) == self.inlined_op(b)
                && module.args(a).iter().zip(module.args(b)).all(|(&a, &b)| self.same_text(a, b))
            || module.index(a).is_some() && module.index(a) == module.index(b)
    }

    fn if_statement(&mut self, mut value: Value) {
        let (module, depth) = (self.module, self.depth);
        loop {
            let control = module[module[value].control()];
            let (mut first, mut second) =
                (self.statements_of(control.region(0)), self.statements_of(control.region(1)));
            let holds = !first.is_empty() || second.is_empty();
            if !holds {
                std::mem::swap(&mut first, &mut second);
            }
            self.push("if ");
            self.condition(module.arg(value, 0), holds);
            self.push(" ");
            self.block(2, first);
            if !second.is_empty() {
                self.push(" else ");
            }
            match *second {
                [] => break,
                [only] if module.op(only) == Op::If => (value, self.depth) = (only, self.depth + 1),
                _ => break self.block(2, second),
            }
        }
        self.depth = depth;
    }

    fn switch_statement(&mut self, value: Value) {
        let module = self.module;
        self.push("switch ");
        match module.arg(value, 0).get() {
            Some(selector) => self.value(selector),
            None => self.push("0"),
        }
        self.push(" ");
        self.braced(1, |p| {
            // No case falls into another, so the default can go last.
            let cases = || module[module[value].control()].regions();
            let is_default = |&case: &Region| module.list(module[case].selectors).contains(&Value::NONE);
            for region in cases().filter(|case| !is_default(case)).chain(cases().find(is_default)) {
                p.new_line();
                p.selectors(module.list(module[region].selectors));
                p.block(2, p.statements_of(region));
            }
        });
    }

    fn selectors(&mut self, selectors: &[Value]) {
        if matches!(selectors, [] | [Value::NONE]) {
            return self.push("default ");
        }
        for (index, &selector) in selectors.iter().enumerate() {
            self.push(if index == 0 { "case " } else { ", " });
            if selector.is_some() { self.scalar_constant(selector) } else { self.push("default") }
        }
        self.push(" ");
    }
}
