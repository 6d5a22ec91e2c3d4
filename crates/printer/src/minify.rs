//! Drops the white space that no token needs.

/// Pairs that would read as one token, or start a comment.
const JOINING: [[char; 2]; 6] = [['-', '-'], ['+', '+'], ['&', '&'], ['/', '*'], ['>', '='], ['>', '>']];

pub(crate) fn strip_white_space(text: &str) -> String {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut stripped = String::with_capacity(text.len());
    for piece in text.split_ascii_whitespace() {
        if let (Some(last), Some(first)) = (stripped.chars().next_back(), piece.chars().next())
            && (is_word(last) && is_word(first) || JOINING.contains(&[last, first]))
        {
            stripped.push(' ');
        }
        if piece.starts_with(['}', ')']) && stripped.ends_with(',') {
            stripped.pop();
        }
        stripped.push_str(piece);
    }
    stripped
}
