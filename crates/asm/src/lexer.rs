//! Splits assembly into tokens.

use std::{fmt, ops::Range};

/// A word, a quoted string, or one of `(`, `,` and `)`.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Token<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The name after `Op`. Enumerants such as `OpenCL` and `OptNoneEXT` go on in lower case.
    pub fn opcode_name(self) -> Option<&'a str> {
        self.text.strip_prefix("Op").filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))
    }

    /// The content of a quoted string. A backslash stands for the character after it.
    pub fn unquoted(self) -> Option<String> {
        let mut characters = self.text.strip_prefix('"')?.chars();
        let mut content = String::new();
        loop {
            match characters.next()? {
                '"' => return characters.next().is_none().then_some(content),
                '\\' => content.push(characters.next()?),
                other => content.push(other),
            }
        }
    }
}

/// As messages quote it: short, and safe for a terminal.
impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_CHARACTERS: usize = 60;
        f.write_str("`")?;
        for (index, character) in self.text.chars().take(MOST_CHARACTERS + 1).enumerate() {
            match character {
                _ if index == MOST_CHARACTERS => f.write_str("..."),
                ' '..='~' => write!(f, "{character}"),
                _ => write!(f, "{}", character.escape_default()),
            }?;
        }
        f.write_str("`")
    }
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    position: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    /// The end of the last token.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Takes the next token, unless it starts an instruction.
    pub fn next_operand(&mut self) -> Option<Token<'a>> {
        let mut ahead = self.clone();
        let token = ahead.next()?;
        let is_result = token.text.starts_with('%') && ahead.clone().next().is_some_and(|next| next.text == "=");
        if is_result || token.opcode_name().is_some() {
            return None;
        }
        *self = ahead;
        Some(token)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut rest = self.text[self.position..].trim_ascii_start();
        while rest.starts_with(';') {
            rest = rest.split_once('\n')?.1.trim_ascii_start();
        }
        let token = Token { text: rest.get(..token_length(rest))?, start: self.text.len() - rest.len() };
        self.position = token.span().end;
        Some(token)
    }
}

/// At least 1, even of empty text.
fn token_length(text: &str) -> usize {
    let (mut quoted, mut escaped) = (false, false);
    let end = text.bytes().position(|byte| {
        if std::mem::take(&mut escaped) {
            return false;
        }
        escaped = byte == b'\\';
        quoted ^= byte == b'"';
        !quoted && (byte.is_ascii_whitespace() || b";(,)".contains(&byte))
    });
    end.unwrap_or(text.len()).max(1)
}
