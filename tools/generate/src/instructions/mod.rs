//! Every computing instruction on edge values.
//!
//! A program's name gives a family of checks, the form that the operands take, and a running number.

mod atomics;
mod check;
mod composites;
mod conversions;
mod floats;
mod forms;
mod integers;
mod matrices;
mod values;

use crate::Program;

/// The programs that check single instructions.
pub fn instructions() -> Vec<Program> {
    let mut families = vec![
        ("logical".into(), integers::logical()),
        ("packing".into(), conversions::packing()),
        ("non-finite".into(), floats::non_finite()),
        ("composite".into(), composites::checks()),
    ];
    for width in [8, 16, 32, 64] {
        families.push((format!("int{width}"), integers::checks(width)));
        families.push((format!("convert-int{width}"), conversions::from_integer(width)));
    }
    for width in [16, 32] {
        families.push((format!("float{width}"), floats::checks(width)));
        families.push((format!("convert-float{width}"), conversions::from_float(width)));
        families.push((format!("geometry{width}"), matrices::checks(width)));
    }
    let standard = families.iter().flat_map(|(family, checks)| forms::programs(family, checks));
    standard.chain(atomics::programs()).chain(for_wgpu()).collect()
}

/// The programs for the scalars that only wgpu has.
fn for_wgpu() -> Vec<Program> {
    const NATIVE: &str = "--features wgpu-shader-i16,wgpu-shader-int64";
    let families = [
        ("native-int16", NATIVE, integers::checks(16)),
        ("native-int64", NATIVE, integers::checks(64)),
        ("native-convert-int16", NATIVE, conversions::from_integer(16)),
        ("native-convert-int32", NATIVE, conversions::from_integer(32)),
        ("native-convert-int64", NATIVE, conversions::from_integer(64)),
        ("native-convert-float32", NATIVE, conversions::from_float(32)),
        ("convert-float64", "", conversions::with_doubles()),
        ("float64", "", floats::checks(64)),
        ("geometry64", "", matrices::checks(64)),
    ];
    let with_flags = |(family, flags, checks): (_, &'static str, Vec<_>)| {
        forms::programs(&format!("wgpu-{family}"), &checks).into_iter().map(move |program| Program {
            assembly: format!("; flags: --target wgpu {flags}\n{}", program.assembly),
            ..program
        })
    };
    families.into_iter().flat_map(with_flags).collect()
}
