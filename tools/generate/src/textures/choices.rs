//! Textures and samplers that neighbouring fragments choose differently.
//!
//! Vulkan forbids that, and its drivers crash. So it runs an equivalent, which uses both handles and chooses a result.

use super::image::{FLAT, Image, combined_type, construct};
use super::sample::{Check, bind, fragment_program, linear};
use crate::Program;
use crate::module::{Id, Module};
use crate::ty::{F32, Scalar, U32};

/// Emits code that yields the first of two handles of a type if a condition holds, and otherwise the second.
type Choose = fn(&mut Module, &str, &str, &[Id; 2]) -> Id;

/// Emits a use of a handle, which yields four floats.
type Access<'a> = &'a dyn Fn(&mut Module, &Id) -> Id;

const WAYS: [(&str, Choose); 4] = [("select", select), ("phi", phi), ("variable", variable), ("struct", in_struct)];

pub fn programs() -> Vec<Program> {
    let program = |(name, choose): (&str, Choose)| {
        let make = |choose| fragment_program(format!("chosen-by-{name}"), |module, at| checks(module, at, choose));
        Program { equivalent: Some(make(None).assembly), ..make(Some(choose)) }
    };
    WAYS.map(program).into()
}

fn select(module: &mut Module, ty: &str, condition: &str, [first, second]: &[Id; 2]) -> Id {
    value!(module, ty, "OpSelect {condition} {first} {second}")
}

/// An `if` whose arms hold these lines. Returns the labels of the arms.
fn branch(module: &mut Module, condition: &str, arms: [String; 2]) -> [Id; 2] {
    let [then, otherwise, merge] = ["then", "else", "merge"].map(|name| module.fresh(name));
    emit!(module, "OpSelectionMerge {merge} None\nOpBranchConditional {condition} {then} {otherwise}");
    for (label, line) in [&then, &otherwise].into_iter().zip(arms) {
        emit!(module, "{label} = OpLabel\n{line}\nOpBranch {merge}");
    }
    emit!(module, "{merge} = OpLabel");
    [then, otherwise]
}

fn phi(module: &mut Module, ty: &str, condition: &str, [first, second]: &[Id; 2]) -> Id {
    let [then, otherwise] = branch(module, condition, Default::default());
    value!(module, ty, "OpPhi {first} {then} {second} {otherwise}")
}

fn variable(module: &mut Module, ty: &str, condition: &str, [first, second]: &[Id; 2]) -> Id {
    let variable = module.fresh("held");
    module.variable(&variable, "Private", ty, "");
    emit!(module, "OpStore {variable} {second}");
    branch(module, condition, [format!("OpStore {variable} {first}"), String::new()]);
    value!(module, ty, "OpLoad {variable}")
}

fn in_struct(module: &mut Module, ty: &str, condition: &str, handles: &[Id; 2]) -> Id {
    let holder = module.fresh("Holder");
    module.global(format!("{holder} = OpTypeStruct %f32 {ty}"));
    let holders = handles.each_ref().map(|handle| value!(module, holder, "OpCompositeConstruct %f32_1 {handle}"));
    value!(module, ty, "OpCompositeExtract {} 1", phi(module, &holder, condition, &holders))
}

fn checks(module: &mut Module, position: &[Id; 2], choose: Option<Choose>) -> Vec<Check> {
    let lanes = [[128, 0, -43], [0, 16, 157]].map(|row| linear(module, position, row));
    let at = construct(module, F32, &lanes);
    let [odd_column, odd_row] = position.each_ref().map(|axis| {
        let parity = value!(module, U32, "OpUMod {} %u32_2", value!(module, U32, "OpConvertFToU {axis}"));
        value!(module, "%bool", "OpINotEqual {parity} %u32_0")
    });
    let image = Image::sampled(FLAT, F32);
    let image_type = image.declare(module);
    let combined = combined_type(module, &image_type);
    let [colours, depths] = [[1, 2], [3, 4]].map(|pair| pair.map(|binding| bind(module, image, binding, true)));
    module.global("%Sampler = OpTypeSampler".into());
    let samplers = [5, 6].map(|binding| {
        module.resource(&format!("%sampler{binding}"), binding, "UniformConstant", "%Sampler");
        value!(module, "%Sampler", "OpLoad %sampler{binding}")
    });

    // Gives what `access` makes of the chosen handle.
    let with = |module: &mut Module, ty: &str, condition, handles, access: Access<'_>| {
        let Some(choose) = choose else {
            let results = <[Id; 2]>::each_ref(handles).map(|handle| access(module, handle));
            let lanes = construct(module, Scalar::Bool, &vec![Id::clone(condition); 4]);
            return select(module, "%v4f32", &lanes, &results);
        };
        let chosen = choose(module, ty, condition, handles);
        access(module, &chosen)
    };
    let sample = |module: &mut Module, handle: &Id| value!(module, "%v4f32", "OpImageSampleImplicitLod {handle} {at}");
    let compare = |module: &mut Module, handle: &Id| {
        let passed = value!(module, F32, "OpImageSampleDrefImplicitLod {handle} {at} %f32_0p5");
        construct(module, F32, &vec![passed; 4])
    };
    let fetch = |module: &mut Module, handle: &Id| {
        value!(
            module,
            "%v4f32",
            "OpImageFetch {} %v2i32_3_2 Lod %i32_1",
            value!(module, image_type, "OpImage {handle}")
        )
    };
    let with_either_sampler = |module: &mut Module, handle: &Id| {
        let image = value!(module, image_type, "OpImage {handle}");
        with(module, "%Sampler", &odd_row, &samplers, &|module, sampler| {
            let both = value!(module, combined, "OpSampledImage {image} {sampler}");
            sample(module, &both)
        })
    };
    let accesses: [(_, _, Access<'_>); 4] = [
        ("a sample", &colours, &sample),
        ("a comparison", &depths, &compare),
        ("a fetch", &colours, &fetch),
        ("a sample with a chosen sampler", &colours, &with_either_sampler),
    ];
    let check = |(what, handles, access): (&str, _, _)| {
        (what.into(), F32.lanes(4), with(module, &combined, &odd_column, handles, access))
    };
    accesses.map(check).into()
}
