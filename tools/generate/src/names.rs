//! Ids that spell out their own definition, so that programs need not declare them.
//!
//! | Id | Meaning |
//! |---|---|
//! | `%void`, `%bool`, `%i8`, `%v3f32`, `%m2v3f32` | Types |
//! | `%ptr_Private_T`, `%array_4_T`, `%struct_T_U`, `%fn_T` | Types made of `%T` and `%U` |
//! | `%untyped_Uniform` | An untyped pointer |
//! | `%u32_7`, `%f32_m1p5`, `%v2i32_3_m4`, `%v4f32_0` | Constants: `m` is minus, `p` the point; one value fills all lanes |
//! | `%null_T`, `%undef_T` | `OpConstantNull` and `OpUndef` |

use crate::ty::{Scalar, Type};
use std::fmt::Display;

/// The id of a pointer type.
pub fn pointer(class: &str, pointee: impl Display) -> String {
    format!("%ptr_{class}_{}", &pointee.to_string()[1..])
}

/// The instruction that defines `id`, if it is spelt as above.
pub fn definition(id: &str) -> Option<String> {
    let name = id.strip_prefix('%')?;
    let Some((head, rest)) = name.split_once('_') else {
        return if name == "void" { Some("OpTypeVoid".into()) } else { Type::parse(name).map(type_definition) };
    };
    match head {
        "ptr" => rest.split_once('_').map(|(class, pointee)| format!("OpTypePointer {class} %{pointee}")),
        "untyped" => Some(format!("OpTypeUntypedPointerKHR {rest}")),
        "array" => rest.split_once('_').map(|(length, element)| format!("OpTypeArray %{element} %u32_{length}")),
        "struct" => Some(format!("OpTypeStruct %{}", rest.replace('_', " %"))),
        "fn" => Some(format!("OpTypeFunction %{rest}")),
        "null" => Some(format!("OpConstantNull %{rest}")),
        "undef" => Some(format!("OpUndef %{rest}")),
        _ => Type::parse(head).map(|ty| constant_definition(ty, rest)),
    }
}

/// The capability that declaring `id` needs.
pub fn capability(id: &str) -> Option<&'static str> {
    match id {
        "%u8" | "%i8" => Some("Int8"),
        "%u16" | "%i16" => Some("Int16"),
        "%u64" | "%i64" => Some("Int64"),
        "%f16" => Some("Float16"),
        "%f64" => Some("Float64"),
        _ => None,
    }
}

fn type_definition(ty: Type) -> String {
    match (ty.parts(), ty.scalar) {
        (Some((column, count)), _) if ty.columns > 1 => format!("OpTypeMatrix {column} {count}"),
        (Some((lane, count)), _) => format!("OpTypeVector {lane} {count}"),
        (None, Scalar::Bool) => "OpTypeBool".into(),
        (None, Scalar::Unsigned(width)) => format!("OpTypeInt {width} 0"),
        (None, Scalar::Signed(width)) => format!("OpTypeInt {width} 1"),
        (None, Scalar::Float(width)) => format!("OpTypeFloat {width}"),
    }
}

fn constant_definition(ty: Type, spelling: &str) -> String {
    if let Some((part, _)) = ty.parts() {
        let components: Vec<_> = spelling.split('_').cycle().take(ty.components()).collect();
        let parts: Vec<_> = components.chunks(part.components()).map(|c| format!("{part}_{}", c.join("_"))).collect();
        return format!("OpConstantComposite {ty} {}", parts.join(" "));
    }
    match (ty.scalar, spelling) {
        (Scalar::Bool, "0") => format!("OpConstantFalse {ty}"),
        (Scalar::Bool, _) => format!("OpConstantTrue {ty}"),
        (_, "inf") => format!("OpConstant {ty} 0x1p+128"),
        (_, "minf") => format!("OpConstant {ty} -0x1p+128"),
        (_, "NaN") => format!("OpConstant {ty} 0x1.8p+128"),
        _ => format!("OpConstant {ty} {}", spelling.replace('m', "-").replace('p', ".")),
    }
}
