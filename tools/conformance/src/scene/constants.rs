//! Values for specialization constants.

use super::values::Values;
use crate::job::{Bytes, Constant};
use crate::module::{Purpose, SpecConstant};
use crate::number::Class;
use crate::subject::{Part, Subject};
use spv2wgsl::ConstantValue;
use std::collections::BTreeMap;

/// The most invocations that a WebGPU workgroup has by default. A seeded size does not grow past it.
const LARGEST_SIZE: u64 = 256;

/// Each declaration of one `SpecId`.
type Declarations<'a> = Vec<(&'a Part<'a>, SpecConstant)>;

/// The subject with its constants set, and the values that a pipeline has to be given for that.
pub(super) fn specialize<'a>(subject: &Subject<'a>, values: &mut Values, attempt: u64) -> (Subject<'a>, Vec<Constant>) {
    let mut declared = BTreeMap::<u32, Declarations>::new();
    for part in &subject.parts {
        part.module.spec_constants.iter().for_each(|&c| declared.entry(c.id).or_default().push((part, c)));
    }
    let (options, mut given) = (subject.options, BTreeMap::new());
    for (key, &value) in subject.test.constants.iter().flatten().chain(&options.overrides).chain(&options.constants) {
        let ids = subject.parts.iter().flat_map(|part| part.module.spec_ids(key));
        given.extend(ids.map(|id| (id, declared[&id][0].1.number.bits_of_constant(value))));
    }
    // A host has to set an id whose declarations have different defaults.
    for (&id, declarations) in &declared {
        let defaults = declarations.iter().map(|(_, constant)| constant.bits);
        if let Some(largest) = defaults.clone().max().filter(|&largest| defaults.clone().any(|bits| bits != largest)) {
            given.entry(id).or_insert(largest);
        }
    }
    let apply = |chosen: &BTreeMap<u32, u64>| {
        let mut subject = subject.clone();
        for part in &mut subject.parts {
            chosen.iter().for_each(|(&id, &bits)| part.module.specialize(id, bits));
        }
        (subject, chosen.iter().map(|(id, &bits)| constant(declared[id][0].1, bits)).collect())
    };

    // Constants may have to agree in ways that only their author knows, so some attempts keep the defaults.
    let plain = apply(&given);
    if subject.test.constants.is_some() || attempt % 4 >= 2 || declared.len() == given.len() {
        return plain;
    }
    let seeds = declared.iter().filter_map(|(&id, declarations)| Some((id, seeded(declarations, values)?)));
    let seeded = apply(&seeds.chain(given).collect());
    if sizes_fit(&plain.0, &seeded.0) { seeded } else { plain }
}

fn constant(SpecConstant { id, number, .. }: SpecConstant, bits: u64) -> Constant {
    let value = match number.class {
        Class::Float => ConstantValue::Float(number.value_of(bits)),
        _ => ConstantValue::Integer(number.integer_of(bits)),
    };
    Constant { id, bytes: Bytes(bits.to_le_bytes()[..number.bytes].to_vec()), value }
}

/// Sizes grow and counts shrink, so that indices stay in range. `None` keeps the default.
fn seeded(declarations: &Declarations, values: &mut Values) -> Option<u64> {
    let SpecConstant { number, boolean, bits, .. } = declarations[0].1;
    let any = |holds: &dyn Fn(&Part, SpecConstant) -> bool| declarations.iter().any(|&(part, c)| holds(part, c));
    if any(&|part, c| part.uses.constrained.contains(&c.result) || (c.number, c.boolean) != (number, boolean)) {
        return None;
    }
    let default = number.value_of(bits);
    let purpose = declarations.iter().map(|(part, c)| part.purposes.of(number.class, c.result, 0, &[])).max()?;
    Some(if boolean {
        values.random.bool().into()
    } else if number.class == Class::Float {
        let scale = if default == 0.0 || !default.is_finite() { 1.0 } else { default };
        number.bits_of(scale * f64::from(values.float().abs()))
    } else if any(&|part, c| part.uses.sizes.contains(&c.result)) {
        (default < 32.0).then(|| number.bits_of(default + 1.0))?
    } else if matches!(purpose, Purpose::Float | Purpose::Truncated) {
        values.integer(number, purpose)
    } else {
        let range = if default >= 2.0 { 1..=default.min(8.0) as u64 } else { 0..=2 };
        values.wide_integer(number, purpose).unwrap_or_else(|| values.random.u64(range))
    })
}

/// Whether each array and workgroup that seeding resized still has a size that any device takes.
fn sizes_fit(plain: &Subject, seeded: &Subject) -> bool {
    plain.parts.iter().zip(&seeded.parts).all(|(plain, seeded)| match (plain.module.sizes(), seeded.module.sizes()) {
        (Ok(old), Ok(new)) => old.iter().zip(new).all(|(&old, new)| new == old || (1..=LARGEST_SIZE).contains(&new)),
        _ => false,
    })
}
