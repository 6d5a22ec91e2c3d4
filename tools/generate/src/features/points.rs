//! Wide points: a vertex and a fragment shader that show all that a point is.

use crate::Program;

const TEMPLATE: &str = include_str!("points.spvasm");

/// The factor and the term that make a size, in quarters of a pixel, of a number from 0.1 to 1.
const SIZES: [(&str, f32, f32); 3] = [("small", 8.0, 4.0), ("medium", 36.0, 4.0), ("large", 160.0, 20.0)];
const STATES: [(&str, &str); 3] =
    [("plain", ""), ("flipped", "--flip-y"), ("gl-depth", "--clip-depth negative-one-to-one --draw-parameters zero")];
/// A line of the template that starts with `?WORD` is only in the program that has this word.
const EXTRAS: [&str; 2] = ["clip", "primitive"];

/// Each size in each state of the pipeline, and each extra.
pub(super) fn programs() -> Vec<Program> {
    let with_states = SIZES.iter().flat_map(|&size| STATES.map(|(name, flags)| program(size, name, flags)));
    with_states.chain(EXTRAS.map(|extra| program(SIZES[1], extra, ""))).collect()
}

fn program((size, factor, term): (&str, f32, f32), variant: &str, flags: &str) -> Program {
    let lines = TEMPLATE.lines().filter_map(|line| match line.strip_prefix('?') {
        Some(line) => line.strip_prefix(variant)?.strip_prefix(' '),
        None => Some(line),
    });
    let body: String = lines.flat_map(|line| [line, "\n"]).collect();
    let body = body.replace("FACTOR", &factor.to_string()).replace("TERM", &term.to_string());
    let assembly = format!("; Version: 1.3\n; flags: --points quads {flags}\n{body}");
    Program {
        name: format!("points-{size}-{variant}"),
        assembly,
        buffers: vec![],
        floats: vec![],
        expected: None,
        equivalent: None,
    }
}
