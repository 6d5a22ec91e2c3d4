//! Changes the code of one entry point, in a way that would be wrong for any other.

use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Builder, Function, Result, Rewriter, Table, rewrite_region, untranslated};
use spv2wgsl_types::Setting;

/// Shows `pass` what it wants in the functions of an entry point, none of which another entry point may reach.
pub(crate) fn rewrite_own(b: &mut Builder, uses: &Uses, entry: usize, pass: &mut impl Rewriter) -> Result {
    let others = b.entry_points.iter().enumerate().filter(|&(index, _)| index != entry);
    let mut is_shared = Table::<Function, bool>::of(&b.functions);
    uses.callees_first(others.map(|(_, other)| other.function)).into_iter().for_each(|other| is_shared[other] = true);
    b.spend(b.call_order.len())?;
    for function in uses.callees_first([b.entry_points[entry].function]) {
        let (body, mut wanted) = (b[function].body, None);
        if !is_shared[function] {
            rewrite_region(b, body, pass)?;
            continue;
        }
        b.visit(body, &mut |_, inst| wanted = wanted.or(pass.wants(b, inst).then_some(inst.origin)));
        if let Some(origin) = wanted {
            return Err(untranslated("a function that several entry points share, and that makes a mesh or a payload")
                .with_help("translate one entry point at a time")
                .with_fix(|fix| fix.entry_point = Setting::Open)
                .at(origin));
        }
    }
    b.resolve_aliases()
}
