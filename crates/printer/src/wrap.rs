//! Breaks long lines: before the loosest operators first, and then inside the longest parentheses.
//!
//! It reads the printer's own text, in which a binary operator has a space on each side, and the `<` of a template list
//! has none before it.

use std::ops::Range;

const WIDTH: usize = 120;
/// Deeply indented code still gets this many columns, even if they end past [`WIDTH`].
const NARROWEST: usize = 32;
/// Arguments that are all this short, like the numbers of a table, share lines. Longer ones get a line each.
const SHORT_ARGUMENT: usize = 24;
/// Parentheses around less than this, like those of an attribute, are not worth opening up.
const SHORT_GROUP: usize = 12;
const STEP: usize = 2;

/// Appends `text` to `out`, with its long lines broken.
pub(crate) fn append_wrapped(text: &str, out: &mut String) {
    let (mut copied, mut start) = (0, 0);
    // Each turn skips to the last line that starts within a line's width.
    while let Some(window) = text.as_bytes().get(start..=start + WIDTH) {
        if let Some(last) = window.iter().rposition(|&byte| byte == b'\n') {
            start += last + 1;
            continue;
        }
        let line = text[start..].lines().next().unwrap_or_default();
        let code = line.trim_start();
        let indent = line.len() - code.len();
        out.push_str(&text[copied..start + indent]);
        Lines { line_start: out.len() - indent, out }.write(code, indent, indent + 2 * STEP);
        start += line.len();
        copied = start;
    }
    out.push_str(&text[copied..]);
}

/// What separates the pieces of a line, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    Semicolon,
    Comma,
    Logical,
    Bitwise,
    Comparison,
    Sum,
    Product,
    /// Any other space.
    Space,
}

impl Joint {
    /// What the space at this position stands beside.
    fn at(code: &[u8], space: usize) -> Self {
        match (&code[..space], &code[space + 1..]) {
            ([.., b';'], _) => Self::Semicolon,
            ([.., b','], _) => Self::Comma,
            (_, [b'&', b'&', b' ', ..] | [b'|', b'|', b' ', ..]) => Self::Logical,
            (_, [b'&' | b'|' | b'^', b' ', ..]) => Self::Bitwise,
            (_, [b'<' | b'>', b' ', ..] | [b'<' | b'>' | b'=' | b'!', b'=', b' ', ..]) => Self::Comparison,
            (_, [b'+' | b'-', b' ', ..] | [b'<', b'<', b' ', ..] | [b'>', b'>', b' ', ..]) => Self::Sum,
            (_, [b'*' | b'/' | b'%', b' ', ..]) => Self::Product,
            _ => Self::Space,
        }
    }
}

/// How many bytes of the code after an opening bracket come before its closing one.
fn enclosed_length(code: &[u8]) -> Option<usize> {
    const DEEPENS: [i8; 256] = {
        let mut table = [0; 256];
        (table[b'(' as usize], table[b'[' as usize], table[b')' as usize], table[b']' as usize]) = (1, 1, -1, -1);
        table
    };
    let mut depth = 0;
    code.iter().position(|&byte| {
        depth += i32::from(DEEPENS[usize::from(byte)]);
        depth < 0
    })
}

/// What a piece of code has outside any brackets.
struct Outline {
    loosest: Joint,
    /// The positions of the spaces at its loosest joints.
    spaces: Vec<usize>,
    /// What its longest pair of parentheses or square brackets encloses.
    longest_group: Range<usize>,
}

impl Outline {
    fn of(code: &str) -> Self {
        let code = code.as_bytes();
        let mut outline = Self { loosest: Joint::Space, spaces: Vec::new(), longest_group: 0..0 };
        let (mut at, mut templates) = (0, 0);
        while let Some(&byte) = code.get(at) {
            match byte {
                b'(' | b'[' => {
                    let Some(length) = enclosed_length(&code[at + 1..]) else { break };
                    if length > outline.longest_group.len() {
                        outline.longest_group = at + 1..at + 1 + length;
                    }
                    at += 1 + length;
                }
                b'<' if code[..at].last().is_some_and(u8::is_ascii_alphanumeric) => templates += 1,
                b'>' if templates > 0 => templates -= 1,
                b' ' if templates == 0 => outline.note(Joint::at(code, at), at),
                _ => {}
            }
            at += 1;
        }
        outline
    }

    fn note(&mut self, joint: Joint, space: usize) {
        if joint < self.loosest {
            self.loosest = joint;
            self.spaces.clear();
        }
        if joint == self.loosest {
            self.spaces.push(space);
        }
    }

    /// The code between its loosest joints. An operator starts the piece that follows it.
    fn pieces<'c>(&self, code: &'c str) -> impl Iterator<Item = &'c str> {
        let mut start = 0;
        self.spaces
            .iter()
            .copied()
            .chain([code.len()])
            .map(move |end| &code[std::mem::replace(&mut start, end + 1)..end])
    }
}

struct Lines<'o> {
    out: &'o mut String,
    line_start: usize,
}

impl Lines<'_> {
    fn new_line(&mut self, indent: usize) {
        self.out.push('\n');
        self.line_start = self.out.len();
        self.out.extend(std::iter::repeat_n(' ', indent));
    }

    /// Whether the current line, which has this indentation, has room for so many more bytes.
    fn has_room(&self, bytes: usize, indent: usize) -> bool {
        self.out.len() - self.line_start + bytes <= WIDTH.max(indent + NARROWEST)
    }

    /// Writes code that starts a line of this indentation. Lines that go on with an operator get `hanging`.
    fn write(&mut self, code: &str, indent: usize, hanging: usize) {
        if self.has_room(code.len(), indent) {
            return self.out.push_str(code);
        }
        let outline = Outline::of(code);
        let Range { start, end } = outline.longest_group;
        // In `f(..) * 2f` the call must open up anyway, and the rest can follow its closing parenthesis.
        let is_mostly_group = code.len() - end < SHORT_ARGUMENT
            && outline.spaces.first().is_some_and(|&space| space > end && !self.has_room(space, indent));
        let can_open = end - start >= SHORT_GROUP && self.has_room(start, indent);
        if can_open && (outline.loosest == Joint::Space || is_mostly_group) || outline.spaces.is_empty() && end > start
        {
            self.write(&code[..start - 1], indent, hanging);
            self.out.push_str(&code[start - 1..start]);
            self.enclosed(&code[start..end], indent + STEP);
            self.new_line(indent);
            self.out.push_str(&code[end..=end]);
            self.write(&code[end + 1..], indent, hanging);
        } else if outline.spaces.is_empty() {
            self.out.push_str(code);
        } else {
            self.fill(&mut outline.pieces(code), indent, hanging);
        }
    }

    /// Puts as many pieces on each line as fit.
    fn fill(&mut self, pieces: &mut dyn Iterator<Item = &str>, indent: usize, hanging: usize) {
        self.write(pieces.next().unwrap_or_default(), indent, hanging + STEP);
        for piece in pieces {
            if self.has_room(piece.len() + 1, indent) {
                self.out.extend([" ", piece]);
            } else {
                self.new_line(hanging);
                self.write(piece, hanging, hanging + STEP);
            }
        }
    }

    /// Writes what brackets enclose, on lines of its own.
    fn enclosed(&mut self, code: &str, indent: usize) {
        let outline = Outline::of(code);
        self.new_line(indent);
        if outline.loosest > Joint::Comma {
            return self.write(code, indent, indent + STEP);
        }
        if self.has_room(code.len(), indent) || outline.pieces(code).all(|piece| piece.len() <= SHORT_ARGUMENT) {
            self.fill(&mut outline.pieces(code), indent, indent);
        } else {
            for (index, piece) in outline.pieces(code).enumerate() {
                if index > 0 {
                    self.new_line(indent);
                }
                self.write(piece, indent, indent + STEP);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wraps a line in which each capital stands for a name of 35 letters, and shortens those again.
    fn wrapped(line: &str) -> String {
        let long: String = line.chars().map(|c| c.to_string().repeat(if c.is_uppercase() { 35 } else { 1 })).collect();
        let mut out = String::new();
        append_wrapped(&format!("a;\n{long}\nb;\n"), &mut out);
        assert!(out.lines().all(|line| line.len() <= WIDTH), "{out}");
        let out = out.strip_prefix("a;\n").unwrap().strip_suffix("\nb;\n").unwrap();
        ('A'..='Z').fold(out.into(), |text, c| text.replace(&c.to_string().repeat(35), &c.to_string()))
    }

    #[test]
    fn a_line_of_the_full_width_stays() {
        let line = "x = A + B + C + 1234;";
        assert_eq!(wrapped(&line[..line.len() - 3]), &line[..line.len() - 3]);
        assert_eq!(wrapped(line), "x = A + B + C\n    + 1234;");
    }

    #[test]
    fn the_loosest_operator_breaks_first() {
        assert_eq!(wrapped("  let x = A * B + C * D;"), "  let x = A * B\n      + C * D;");
        assert_eq!(wrapped("if A < B && C > D {"), "if A < B\n    && C > D {");
    }

    #[test]
    fn arguments_share_a_line_or_get_one_each() {
        assert_eq!(wrapped("return A(B, C).xyz * E;"), "return A(B, C).xyz\n    * E;");
        assert_eq!(wrapped("return A(B, C, D).xyz * 2f;"), "return A(\n  B, C, D\n).xyz * 2f;");
        assert_eq!(wrapped("f(A + B, C, D);"), "f(\n  A + B,\n  C,\n  D\n);");
    }

    #[test]
    fn an_index_and_the_header_of_a_loop_open_up_too() {
        assert_eq!(wrapped("x = A[B + C + D];"), "x = A[\n  B + C + D\n];");
        assert_eq!(wrapped("for (var A = 0; A < B; A++) {"), "for (\n  var A = 0;\n  A < B;\n  A++\n) {");
    }

    #[test]
    fn a_template_list_stays_whole() {
        assert_eq!(
            wrapped("fn f(A: ptr<function, array<B, 4>>, C: D) {"),
            "fn f(\n  A: ptr<function, array<B, 4>>,\n  C: D\n) {"
        );
        assert_eq!(wrapped("@group(0) var<storage, read> AB: C;"), "@group(0) var<storage, read> AB:\n    C;");
    }

    #[test]
    fn a_table_fills_its_lines() {
        let text = wrapped(&format!("const t = array({}0u);", "1000u, ".repeat(40)));
        assert_eq!(text.lines().map(|line| line.matches('u').count()).collect::<Vec<_>>(), [0, 17, 17, 7, 0]);
    }
}
