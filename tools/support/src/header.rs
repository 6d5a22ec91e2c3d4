//! The comments of a test input that say how to translate it, and what must come out.

const KEYS: [&str; 6] = ["flags", "ir", "wgsl", "reflect", "error", "vulkan"];

/// The key and the text of each header line in `source`, whose comments start with `comment`.
pub fn header_lines<'a>(source: &'a str, comment: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let comments = source.lines().filter_map(move |line| line.strip_prefix(comment)?.strip_prefix(' '));
    comments.filter_map(|line| line.split_once(": ")).filter(|(key, _)| KEYS.contains(key))
}

/// The words of the `flags` lines in `assembly`.
pub fn header_flags(assembly: &str) -> impl Iterator<Item = &str> {
    header_lines(assembly, ";").filter(|(key, _)| *key == "flags").flat_map(|(_, text)| text.split_whitespace())
}
