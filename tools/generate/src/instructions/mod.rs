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
    families.iter().flat_map(|(family, checks)| forms::programs(family, checks)).chain(atomics::programs()).collect()
}
