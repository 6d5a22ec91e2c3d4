//! Reads IR text back into a module, so that tests can give a pass exactly the input that they mean.
//!
//! It checks the notation and nothing else: run [`verify`](crate::verify) on the result.

mod attributes;
mod code;
mod declarations;
mod tokens;
mod values;

use crate::{Builder, ConstantSampler, Control, Function, Scalar, Type, Value};
use rustc_hash::FxHashMap;
use tokens::Tokens;

/// A result whose error says what is wrong with the text.
type Parsed<T = ()> = std::result::Result<T, String>;

/// The module that a text describes, or the line that is wrong and why.
pub fn parse(text: &str) -> Parsed<Builder> {
    let (values, undefined, functions, structs, constructs, samplers) = Default::default();
    let (b, tokens) = (Builder::new(text.len() / 4), Tokens::new(text));
    let mut parser = Parser { b, tokens, values, undefined, functions, structs, constructs, samplers };
    match parser.module() {
        Ok(()) => Ok(parser.b),
        Err(problem) => Err(format!("line {}: {problem}", parser.tokens.line())),
    }
}

struct Parser<'t> {
    b: Builder,
    tokens: Tokens<'t>,
    values: FxHashMap<&'t str, Value>,
    /// The identifiers that have been used and not yet defined. A struct can name the length of an array early.
    undefined: Vec<&'t str>,
    functions: FxHashMap<&'t str, Function>,
    structs: FxHashMap<&'t str, Type>,
    /// The constructs around the current instruction, each with the label of its first region.
    constructs: Vec<(&'t str, Control)>,
    samplers: FxHashMap<ConstantSampler, Value>,
}

impl Parser<'_> {
    fn module(&mut self) -> Parsed {
        while let Some(first) = self.tokens.next_line() {
            if first.starts_with('$') {
                self.root()?;
            } else if first == "enable" && self.tokens.peek_at(1) != "=" {
                self.tokens.take()?;
                let scalar = self.tokens.word("a scalar type", Scalar::from_name)?;
                self.b.types.make_native(scalar);
            } else if !first.starts_with('%') {
                self.structure()?;
            } else if self.tokens.peek_at(2) == "const" {
                self.named_constant()?;
            } else {
                self.function()?;
            }
        }
        self.undefined.first().map_or(Ok(()), |identifier| Err(format!("{identifier} is never defined")))
    }

    /// Items separated by commas, up to and including `close`.
    fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.tokens.eat(close) {
            if !items.is_empty() {
                self.tokens.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }
}
