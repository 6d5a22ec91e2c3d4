//! What ten times the input costs, for each way in which a module can be large.

use super::{milliseconds, time_into, translate};
use crate::table;
use anyhow::{Context, Result};
use spv2wgsl_support::{assemble, shapes};
use std::time::Duration;

/// Each shape with its smaller size. Ten times that is still within WGSL's limits.
const SHAPES: &[(&str, shapes::Shape, u32)] = &[
    ("statements", shapes::statements, 5000),
    ("branches", shapes::branches, 2000),
    ("else if chain", shapes::else_if_chain, 2000),
    ("switch cases", shapes::switch_cases, 100),
    ("phis", shapes::phis, 1000),
    ("functions", shapes::functions, 2000),
    ("call depth", shapes::call_depth, 1000),
    ("entry points that share functions", shapes::shared_functions, 100),
    ("like names", shapes::like_names, 1000),
    ("globals", shapes::globals, 200),
    ("struct members", shapes::struct_members, 100),
    ("calls passing buffers", shapes::calls_passing_buffers, 100),
    ("calls passing textures", shapes::calls_passing_textures, 100),
];

pub fn run(rounds: u32) -> Result<()> {
    let mut rows = Vec::new();
    for &(name, shape, size) in SHAPES {
        let modules = [assemble(&shape(size))?, assemble(&shape(size * 10))?];
        let output_length = |module| translate(module).map(|t| t.wgsl.len() as f64).with_context(|| name);
        let output_growth = output_length(&modules[1])? / output_length(&modules[0])?;

        let mut times = [Duration::MAX; 2];
        for _ in 0..rounds {
            for (module, best) in modules.iter().zip(&mut times) {
                time_into(best, || translate(module));
            }
        }
        let [small, large] = times.map(milliseconds);
        let growth = large / small;
        rows.push(format!("{name}\t{size}\t{small:.3}\t{}\t{large:.3}\t{growth:.1}x\t{output_growth:.1}x", size * 10));
    }
    table::print("shape\tsize\tms\tsize\tms\ttime\toutput", &rows)
}
