//! The comments of a test input that say how to build and translate it, and what must come out.

use anyhow::{Context, Result, bail, ensure};

const KEYS: [&str; 12] =
    ["flags", "ir", "gone", "wgsl", "reflect", "error", "not", "unlike", "run", "build", "only", "vulkan"];

/// The keys that take one of a few values.
const CHOICES: [(&str, &[&str]); 3] = [("run", &["same", "same or refused"]), ("build", &["-O"]), ("only", &["dawn"])];

/// What a `Target` line can name, and the newest SPIR-V version of each.
const TARGETS: [(&str, &str); 5] =
    [("vulkan1.0", "1.0"), ("vulkan1.1", "1.3"), ("vulkan1.2", "1.5"), ("vulkan1.3", "1.6"), ("vulkan1.4", "1.6")];

/// The key and the text of each header line in `source`, whose comments start with `comment`.
pub fn header_lines<'a>(source: &'a str, comment: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    source.lines().filter_map(move |line| header_line(line, comment))
}

/// The words of the `flags` lines in `assembly`.
pub fn header_flags(assembly: &str) -> impl Iterator<Item = &str> {
    header_lines(assembly, ";").filter(|(key, _)| *key == "flags").flat_map(|(_, text)| text.split_whitespace())
}

/// The environment that the `Target` line of `source` names, such as `vulkan1.2`, and its SPIR-V version.
pub(crate) fn header_target(source: &str, comment: &str) -> Option<(&'static str, &'static str)> {
    source.lines().find_map(|line| target_line(line, comment))
}

/// Fails if a comment is meant as a header line and is not one, since it would check nothing.
pub fn check_header(source: &str, comment: &str) -> Result<()> {
    let mut inside_sentence = false;
    for (line, number) in source.lines().zip(1..) {
        let is_prose =
            check_line(line, comment, inside_sentence).with_context(|| format!("line {number}, `{line}`"))?;
        inside_sentence = is_prose && !line.trim_end().ends_with('.');
    }
    Ok(())
}

fn header_line<'a>(line: &'a str, comment: &str) -> Option<(&'a str, &'a str)> {
    let (key, text) = line.strip_prefix(comment)?.strip_prefix(' ')?.split_once(": ")?;
    KEYS.contains(&key).then_some((key, text.trim()))
}

fn target_line(line: &str, comment: &str) -> Option<(&'static str, &'static str)> {
    let name = line.strip_prefix(comment)?.strip_prefix(" Target ")?.split_whitespace().next()?;
    TARGETS.into_iter().find(|(known, _)| *known == name.trim_end_matches('.'))
}

/// Returns whether the line is prose.
fn check_line(line: &str, comment: &str, inside_sentence: bool) -> Result<bool> {
    if let Some((key, text)) = header_line(line, comment) {
        ensure!(!text.is_empty(), "`{key}` has no text");
        if let Some((_, values)) = CHOICES.iter().find(|(known, _)| *known == key) {
            ensure!(values.contains(&text), "`{key}` takes one of {values:?}");
        }
        ensure!(
            key != "build" || comment != ";",
            "assembly is not built; optimize it with `spirv-opt` and check that in"
        );
        return Ok(false);
    }
    if target_line(line, comment).is_some() {
        return Ok(false);
    }
    let Some(text) = line.trim_start().strip_prefix(comment) else { return Ok(false) };
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || comment.contains(c));
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
    if resembles(word, "target") && rest.trim_start_matches([':', ' ']).to_lowercase().starts_with("vulkan") {
        bail!("write `{comment} Target NAME`, with one of {:?}", TARGETS.map(|(name, _)| name));
    }
    // Prose starts its sentences with a capital.
    let starts_like_a_key = !inside_sentence && word.starts_with(|c: char| c.is_ascii_lowercase());
    let is_meant_as_header = match rest.trim_start().starts_with(':') {
        true => starts_like_a_key || KEYS.iter().any(|key| resembles(word, key)),
        false => starts_like_a_key && KEYS.contains(&word),
    };
    ensure!(!is_meant_as_header, "a header line is `{comment} KEY: TEXT`, with one of the keys {KEYS:?}");
    Ok(true)
}

/// Whether `word` is `key` but for case and one slip. Short keys are one slip from real words, such as `Note`.
fn resembles(word: &str, key: &str) -> bool {
    strsim::osa_distance(&word.to_lowercase(), key) <= usize::from(key.len() > 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_line_is_an_error() {
        let lines = [
            "; wgls: x",
            "; wgsl:x",
            ";wgsl: x",
            ";  wgsl: x",
            ";; wgsl: x",
            "  ; wgsl: x",
            "; Wgsl: x",
            "; Wgls: x",
            "; wgsl : x",
            "; wgsl x",
            "; wgsl: ",
            "; expect: x",
            "; nto: x",
            "; run: equal",
            "; only: naga",
            "; build: -O",
            "; target vulkan1.2",
            "; Target: vulkan1.2",
            "; Target vulkan1.9",
        ];
        for line in lines {
            let error = check_header(&format!("; What must hold.\n{line}\n"), ";").expect_err(line);
            assert!(error.to_string().starts_with("line 2"), "{error}");
        }
        assert!(check_header("// No full stop\n// wgls: x\n", "//").is_err());
        assert!(check_header("// build: -O3\n", "//").is_err());
    }

    #[test]
    fn prose_and_the_heading_of_a_disassembly_pass() {
        let assembly = "; Note: this sentence goes on\n; here: and does\n; not end early.\n; run: same or refused\n\
                        ; SPIR-V\n; Version: 1.3\n; Generator: Khronos; 0\n; Bound: 9\n; Schema: 0\n";
        check_header(assembly, ";").unwrap();
        assert_eq!(header_lines(assembly, ";").collect::<Vec<_>>(), [("run", "same or refused")]);
    }

    #[test]
    fn prose_may_follow_a_target() {
        let glsl = "// build: -O\n// Target vulkan1.2. Word k holds k.\n";
        check_header(glsl, "//").unwrap();
        assert_eq!(header_target(glsl, "//"), Some(("vulkan1.2", "1.5")));
    }
}
