//! Us against naga, from bytes to a string, on the modules that both take.

use super::{milliseconds, time_into, translate};
use crate::table;
use anyhow::{Result, ensure};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use regex_lite::Regex;
use spv2wgsl_support::{find_modules, set_name};
use std::panic;
use std::path::{Path, PathBuf};
use std::time::Duration;

struct Case {
    module: Vec<u8>,
    ours: Cost,
    naga: Cost,
}

struct Cost {
    /// With the whole set translated in one go, as a runtime does when it loads.
    time: Duration,
    /// With the other translator run in between, which leaves the caches cold.
    cold_time: Duration,
    tokens: usize,
}

pub fn run(sets: &[PathBuf], rounds: u32) -> Result<()> {
    let (mut rows, mut all) = (Vec::new(), Vec::new());
    for root in sets {
        let mut cases = cases(root)?;
        // A round covers the set, so that no module is timed with the processor trained on it alone.
        for _ in 0..rounds {
            cases.iter_mut().for_each(|case| time_into(&mut case.ours.time, || translate(&case.module)));
            cases.iter_mut().for_each(|case| time_into(&mut case.naga.time, || translate_with_naga(&case.module)));
            for case in &mut cases {
                time_into(&mut case.ours.cold_time, || translate(&case.module));
                time_into(&mut case.naga.cold_time, || translate_with_naga(&case.module));
            }
        }
        rows.push(row(&set_name(root), &cases));
        all.append(&mut cases);
    }
    rows.push(row("all", &all));
    table::print("set\tmodules\tkB\tours ms\tnaga ms\tspeed\tcold\tour tokens\tnaga's\tsize", &rows)
}

fn cases(root: &Path) -> Result<Vec<Case>> {
    let token = Regex::new(r"\w+|\S")?;
    let cost =
        |wgsl: &str| Cost { time: Duration::MAX, cold_time: Duration::MAX, tokens: token.find_iter(wgsl).count() };
    let mut cases = Vec::new();
    for file in find_modules(root)? {
        let module = file.bytes()?;
        if let (Ok(ours), Some(naga)) = (translate(&module), try_naga(&module)) {
            cases.push(Case { module, ours: cost(&ours.wgsl), naga: cost(&naga) });
        }
    }
    ensure!(!cases.is_empty(), "{} holds no module that both translators take", root.display());
    Ok(cases)
}

/// naga panics on some valid modules; those are modules that it does not take.
fn try_naga(module: &[u8]) -> Option<String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let wgsl = panic::catch_unwind(|| translate_with_naga(module));
    panic::set_hook(hook);
    wgsl.ok()?
}

fn translate_with_naga(module: &[u8]) -> Option<String> {
    // Like us, it does not flip Y.
    let options = naga::front::spv::Options { adjust_coordinate_space: false, ..Default::default() };
    let module = naga::front::spv::parse_u8_slice(module, &options).ok()?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module).ok()?;
    naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty()).ok()
}

fn row(set: &str, cases: &[Case]) -> String {
    let total = |side: fn(&Case) -> &Cost| {
        let time = |which: fn(&Cost) -> Duration| milliseconds(cases.iter().map(side).map(which).sum());
        (time(|cost| cost.time), time(|cost| cost.cold_time), cases.iter().map(|case| side(case).tokens).sum::<usize>())
    };
    let (ours, our_cold, our_tokens) = total(|case| &case.ours);
    let (naga, naga_cold, naga_tokens) = total(|case| &case.naga);
    let (modules, kilobytes) = (cases.len(), cases.iter().map(|case| case.module.len()).sum::<usize>() / 1000);
    let (speed, cold, size) = (naga / ours, naga_cold / our_cold, our_tokens as f64 / naga_tokens as f64);
    let times = format!("{ours:.2}\t{naga:.2}\t{speed:.2}x\t{cold:.2}x");
    format!("{set}\t{modules}\t{kilobytes}\t{times}\t{our_tokens}\t{naga_tokens}\t{size:.2}x")
}
