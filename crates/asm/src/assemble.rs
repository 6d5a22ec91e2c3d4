//! Text to words.

use crate::{
    Assembly, AssemblyError, HEADER_WORDS, Instruction, Version,
    declarations::Declarations,
    enumerants,
    grammar::{self, Expected, InstructionSet, Syntax},
    instruction::write_string,
    lexer::{Lexer, Token},
    number::Number,
};
use rspirv::grammar::OperandKind;
use spirv::Op;
use std::{collections::HashMap, ops::Range};

type Result<T = ()> = std::result::Result<T, AssemblyError>;

/// Assembles text as the version in its `; Version:` line, or as 1.3 without one.
///
/// The words are those of `spirv-as`, but for the generator word, which is zero.
pub fn assemble(text: &str) -> Result<Assembly> {
    assemble_as(text, Version::default())
}

/// Assembles text as the version in its `; Version:` line, or as `default` without one.
pub fn assemble_as(text: &str, default: Version) -> Result<Assembly> {
    let mut assembler = Assembler {
        text,
        lexer: Lexer::new(text),
        ids: HashMap::new(),
        declarations: Declarations::default(),
        output: Assembly { words: vec![0; HEADER_WORDS], instructions: Vec::new(), ids: Vec::new() },
        start: HEADER_WORDS,
    };
    while let Some(first) = assembler.lexer.next() {
        assembler.instruction(first)?;
    }
    let mut assembly = assembler.output;
    let version = declared_version(text).unwrap_or(default);
    let bound = assembly.ids.len() as u32 + 1;
    assembly.words[..HEADER_WORDS].copy_from_slice(&[spirv::MAGIC_NUMBER, version.to_word(), 0, bound, 0]);
    Ok(assembly)
}

fn declared_version(text: &str) -> Option<Version> {
    text.lines().find_map(|line| Version::parse(line.trim().strip_prefix(';')?.trim().strip_prefix("Version:")?.trim()))
}

struct Assembler<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    ids: HashMap<&'a str, u32>,
    declarations: Declarations,
    output: Assembly,
    /// The word offset of the instruction in progress.
    start: usize,
}

impl<'a> Assembler<'a> {
    fn error(&self, span: Range<usize>, message: String) -> AssemblyError {
        AssemblyError::new(self.text, span, message)
    }

    fn expected(&self, what: impl std::fmt::Display, found: Token<'_>) -> AssemblyError {
        self.error(found.span(), format!("expected {what}, found {found}"))
    }

    /// The next token, which must be there.
    fn take(&mut self, what: &str) -> Result<Token<'a>> {
        let end = self.lexer.position();
        self.lexer.next().ok_or_else(|| self.error(end..end, format!("expected {what}, found the end of the text")))
    }

    fn punctuation(&mut self, mark: &str) -> Result {
        let what = format!("`{mark}`");
        let token = self.take(&what)?;
        if token.text == mark { Ok(()) } else { Err(self.expected(what, token)) }
    }

    fn instruction(&mut self, first: Token<'a>) -> Result {
        self.start = self.output.words.len();
        if first.text.starts_with('!') {
            self.raw_operand(first)?;
            self.raw_operands()?;
        } else if first.text == "OpUnknown" {
            self.unknown_instruction(first)?;
        } else if first.text.starts_with('%') {
            self.punctuation("=")?;
            let name = self.take("an opcode")?;
            self.known_instruction(name, Some(first))?;
        } else {
            self.known_instruction(first, None)?;
        }
        self.declarations.record(Instruction::new(self.start, &self.output.words[self.start..]));
        self.output.instructions.push((self.start, first.start..self.lexer.position()));
        Ok(())
    }

    /// `OpUnknown(opcode, word count)`, then raw operands.
    fn unknown_instruction(&mut self, name: Token<'a>) -> Result {
        let mut field_after = |mark| {
            self.punctuation(mark)?;
            let token = self.take("a number")?;
            Ok(self.words_of(Number::Integer { width: 16, signed: false }, token)?.sum::<u32>())
        };
        let (opcode, count) = (field_after("(")?, field_after(",")?);
        self.punctuation(")")?;
        self.output.words.push(count << 16 | opcode);
        self.raw_operands()?;
        match self.output.words.len() - self.start {
            found if found == count as usize => Ok(()),
            found => Err(self.error(name.span(), format!("OpUnknown declares {count} words and has {found}"))),
        }
    }

    fn known_instruction(&mut self, name: Token<'a>, result: Option<Token<'a>>) -> Result {
        let opcode_name = name.opcode_name().ok_or_else(|| self.expected("an instruction", name))?;
        let syntax =
            grammar::by_name(opcode_name).ok_or_else(|| self.error(name.span(), format!("unknown opcode {name}")))?;
        match (grammar::result_position(syntax), result) {
            (Some(_), None) => return Err(self.error(name.span(), format!("{name} needs a result: `%name = ...`"))),
            (None, Some(result)) => return Err(self.error(result.span(), format!("{name} has no result"))),
            _ => {}
        }
        self.output.words.push(0);
        self.operands(syntax, name, result)?;
        let count = self.output.words.len() - self.start;
        if count > usize::from(u16::MAX) {
            return Err(self.error(name.span(), format!("{name} has {count} words, and the most is {}", u16::MAX)));
        }
        self.output.words[self.start] = (count as u32) << 16 | syntax.opcode as u32;
        Ok(())
    }

    fn operands(&mut self, syntax: Syntax, name: Token<'a>, result: Option<Token<'a>>) -> Result {
        let mut expected = Expected::new(syntax);
        while let Some((kind, is_required)) = expected.next() {
            let token = if kind == OperandKind::IdResult { result } else { self.lexer.next_operand() };
            match token {
                // After `!integer` the grammar no longer applies, except that the result keeps its place.
                Some(token) if token.text.starts_with('!') => {
                    self.raw_operand(token)?;
                    if let (OperandKind::IdResultType, Some(result)) = (kind, result) {
                        self.id(result)?;
                    }
                    return self.raw_operands();
                }
                Some(token) => self.operand(syntax.opcode, kind, token, &mut expected)?,
                None if is_required => {
                    let span = name.start..self.lexer.position();
                    return Err(self.error(span, format!("{name} lacks an operand: {}", describe(kind))));
                }
                None => return Ok(()),
            }
        }
        match self.lexer.clone().next_operand() {
            Some(extra) if !extra.text.starts_with('!') => Err(self.expected(format!("the end of {name}"), extra)),
            _ => Ok(()),
        }
    }

    fn operand(&mut self, op: Op, kind: OperandKind, token: Token<'a>, expected: &mut Expected) -> Result {
        let word = match kind {
            _ if grammar::is_id(kind) => return self.id(token),
            OperandKind::LiteralInteger => return self.number(Number::U32, token),
            OperandKind::LiteralFloat => return self.number(Number::F32, token),
            OperandKind::LiteralContextDependentNumber => {
                let number = self.declarations.number(self.output.words[self.start + 1]).ok_or_else(|| {
                    self.error(token.span(), format!("the type of {token} is not an integer or float declared above"))
                })?;
                return self.number(number, token);
            }
            OperandKind::LiteralString => {
                let string = self.string(token)?;
                if op == Op::ExtInstImport && InstructionSet::named(&string).is_none() {
                    return Err(self.error(token.span(), format!("unknown extended instruction set {token}")));
                }
                return Ok(());
            }
            OperandKind::LiteralExtInstInteger => return self.extended_opcode(token, expected),
            OperandKind::LiteralSpecConstantOpInteger => {
                let operation = grammar::by_name(token.text).ok_or_else(|| self.expected(describe(kind), token))?;
                expected.insert_operation(operation);
                operation.opcode as u32
            }
            _ => {
                let word = enumerants::parse(kind, token.text).ok_or_else(|| self.expected(describe(kind), token))?;
                expected.insert(&enumerants::describe(kind, word).unwrap_or_default().1);
                word
            }
        };
        self.output.words.push(word);
        Ok(())
    }

    fn extended_opcode(&mut self, token: Token<'a>, expected: &mut Expected) -> Result {
        let set = self.output.words.last().and_then(|&id| self.declarations.set(id)).ok_or_else(|| {
            self.error(token.span(), format!("the set of {token} is not an OpExtInstImport declared above"))
        })?;
        let syntax = set.by_name(token.text);
        expected.extend_with(set, syntax);
        match syntax {
            Some(syntax) => self.output.words.push(syntax.opcode.into()),
            None if set.non_semantic && token.text.starts_with(|c: char| c.is_ascii_digit()) => {
                self.number(Number::U32, token)?;
            }
            None => return Err(self.error(token.span(), format!("unknown extended instruction {token}"))),
        }
        Ok(())
    }

    fn raw_operands(&mut self) -> Result {
        while let Some(token) = self.lexer.next_operand() {
            self.raw_operand(token)?;
        }
        Ok(())
    }

    /// An operand that only its spelling explains.
    fn raw_operand(&mut self, token: Token<'a>) -> Result {
        match token.text.split_at_checked(1) {
            Some(("%", _)) => self.id(token),
            Some(("\"", _)) => self.string(token).map(drop),
            Some(("!", digits)) => self.number(Number::U32, Token { text: digits, start: token.start + 1 }),
            _ => self.number(Number::guess(token.text), token),
        }
    }

    fn id(&mut self, token: Token<'a>) -> Result {
        let is_name = |name: &str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        if !token.text.strip_prefix('%').is_some_and(is_name) {
            return Err(self.expected(describe(OperandKind::IdRef), token));
        }
        let id = *self.ids.entry(token.text).or_insert_with(|| {
            self.output.ids.push(token.span());
            self.output.ids.len() as u32
        });
        self.output.words.push(id);
        Ok(())
    }

    fn string(&mut self, token: Token<'a>) -> Result<String> {
        let string = token.unquoted().filter(|string| !string.contains('\0'));
        let string = string.ok_or_else(|| self.expected(describe(OperandKind::LiteralString), token))?;
        write_string(&mut self.output.words, &string);
        Ok(string)
    }

    fn words_of(&self, number: Number, token: Token<'a>) -> Result<impl Iterator<Item = u32> + use<>> {
        number.parse(token.text).ok_or_else(|| self.expected(number, token))
    }

    fn number(&mut self, number: Number, token: Token<'a>) -> Result {
        let words = self.words_of(number, token)?;
        self.output.words.extend(words);
        Ok(())
    }
}

/// An operand kind as messages name it.
fn describe(kind: OperandKind) -> String {
    match kind {
        _ if grammar::is_id(kind) => "an id such as `%name`".into(),
        OperandKind::LiteralString => "a string in double quotes".into(),
        OperandKind::LiteralInteger | OperandKind::LiteralFloat | OperandKind::LiteralContextDependentNumber => {
            "a number".into()
        }
        OperandKind::LiteralExtInstInteger => "an extended instruction".into(),
        OperandKind::LiteralSpecConstantOpInteger => "an opcode without its `Op`".into(),
        _ => format!("a value of {kind:?}"),
    }
}
