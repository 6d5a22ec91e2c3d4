//! Keeps text from a module from controlling a terminal.

/// The text with control characters escaped, line breaks and those that reorder text among them.
///
/// ```
/// assert_eq!(spv2wgsl::diagnostics::printable("é\t\x1b[2J\n\u{202e}"), "é\t\\u{1b}[2J\\n\\u{202e}");
/// ```
pub fn printable(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for character in text.chars() {
        let is_layout = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if is_layout || (character.is_control() && character != '\t') {
            result.extend(character.escape_default());
        } else {
            result.push(character);
        }
    }
    result
}
