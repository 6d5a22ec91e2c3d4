//! Cuts IR text into words, quoted names and punctuation.

use super::Parsed;
use std::str::FromStr;

/// The token that ends each line.
pub(super) const LINE_END: &str = "\n";

pub(super) struct Tokens<'t> {
    /// Each token, with the number of its line.
    all: Vec<(&'t str, usize)>,
    next: usize,
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_.%$@-".contains(c)
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut all = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let mut rest = line.trim_start();
            while let Some(first) = rest.chars().next() {
                let length = match first {
                    // The only comment that means something is the label after a jump.
                    '#' if !rest.starts_with("# $B") => break,
                    '"' => rest[1..].find('"').map_or(rest.len(), |end| end + 2),
                    _ if is_in_word(first) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
                    _ => first.len_utf8(),
                };
                all.push((&rest[..length], number));
                rest = rest[length..].trim_start();
            }
            all.push((LINE_END, number));
        }
        Self { all, next: 0 }
    }

    /// The line of the token that was read last.
    pub fn line(&self) -> usize {
        self.all.get(self.next.saturating_sub(1)).or(self.all.last()).map_or(1, |&(_, line)| line)
    }

    /// A token that is yet to be read; empty past the last.
    pub fn peek_at(&self, ahead: usize) -> &'t str {
        self.all.get(self.next + ahead).map_or("", |&(token, _)| token)
    }

    /// Whether this is the token that was read so many tokens ago.
    pub fn was_read(&self, token: &str, ago: usize) -> bool {
        self.next.checked_sub(ago).and_then(|index| self.all.get(index)).is_some_and(|&(read, _)| read == token)
    }

    pub fn peek(&self) -> &'t str {
        self.peek_at(0)
    }

    /// Skips empty lines, and shows the first token of the next other one.
    pub fn next_line(&mut self) -> Option<&'t str> {
        while self.eat(LINE_END) {}
        Some(self.peek()).filter(|token| !token.is_empty())
    }

    pub fn take(&mut self) -> Parsed<&'t str> {
        let token = self.peek();
        self.next += 1;
        if token.is_empty() { Err("the text ends too early".into()) } else { Ok(token) }
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        self.next += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, expected: &str) -> Parsed {
        self.word(&format!("{expected:?}"), |token| (token == expected).then_some(()))
    }

    /// The next token, as `read` understands it. `what` says what it should have been.
    pub fn word<T>(&mut self, what: &str, read: impl FnOnce(&'t str) -> Option<T>) -> Parsed<T> {
        let token = self.take()?;
        read(token).ok_or_else(|| format!("expected {what}, found {token:?}"))
    }

    pub fn parse<T: FromStr>(&mut self, what: &str) -> Parsed<T> {
        self.word(what, |token| token.parse().ok())
    }

    /// A word, or the text between quotes.
    pub fn name(&mut self) -> Parsed<String> {
        self.word("a name", |token| {
            let Some(quoted) = token.strip_prefix('"') else { return Some(token.to_owned()) };
            let mut pieces = quoted.strip_suffix('"')?.split("\\u{");
            let first = pieces.next()?.to_owned();
            pieces.try_fold(first, |so_far, piece| {
                let (digits, rest) = piece.split_once('}')?;
                Some(format!("{so_far}{}{rest}", char::from_u32(u32::from_str_radix(digits, 16).ok()?)?))
            })
        })
    }
}
