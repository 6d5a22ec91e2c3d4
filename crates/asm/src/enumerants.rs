//! The names, values and parameters of operands that are enumerants or masks.

use crate::{debug_enumerants, grammar};
use rspirv::{
    binary::Disassemble,
    dr::Operand,
    grammar::{LogicalOperand, OperandKind},
};

/// Older names of mask bits. The `spirv` crate knows the aliases of other enumerants.
const BIT_ALIASES: &[(&str, &str)] = &[
    ("AllowContractFastINTEL", "AllowContract"),
    ("AllowReassocINTEL", "AllowReassoc"),
    ("MakePointerAvailableKHR", "MakePointerAvailable"),
    ("MakePointerVisibleKHR", "MakePointerVisible"),
    ("MakeTexelAvailableKHR", "MakeTexelAvailable"),
    ("MakeTexelVisibleKHR", "MakeTexelVisible"),
    ("NonPrivatePointerKHR", "NonPrivatePointer"),
    ("NonPrivateTexelKHR", "NonPrivateTexel"),
    ("NoneARM", "None"),
    ("NoneKHR", "None"),
    ("OptNoneINTEL", "OptNoneEXT"),
    ("VolatileTexelKHR", "VolatileTexel"),
];

/// One value of an enumeration, or one bit of a mask.
struct Enumerant {
    name: String,
    parameters: Vec<LogicalOperand>,
}

macro_rules! kinds {
    (masks: $($mask:ident)*; values: $($value:ident)*;) => {
        fn is_mask(kind: OperandKind) -> bool {
            matches!(kind, $(OperandKind::$mask)|*) || debug_enumerants::is_mask(kind)
        }

        fn enumerant(kind: OperandKind, word: u32) -> Option<Enumerant> {
            let (name, parameters) = match kind {
                $(OperandKind::$mask => {
                    let bit = spirv::$mask::from_bits(word)?;
                    (bit.disassemble(), Operand::$mask(bit).additional_operands())
                })*
                $(OperandKind::$value => {
                    let value = spirv::$value::from_u32(word)?;
                    (format!("{value:?}"), Operand::$value(value).additional_operands())
                })*
                // Rust names cannot start with a digit, so the `spirv` crate has `Dim2D` for `2D`.
                OperandKind::Dim => (format!("{:?}", spirv::Dim::from_u32(word)?).replacen("Dim", "", 1), Vec::new()),
                _ => {
                    let &(name, _, literals) = debug_enumerants::of(kind).iter().find(|entry| entry.1 == word)?;
                    (name.to_owned(), vec![grammar::required(OperandKind::LiteralInteger); literals])
                }
            };
            Some(Enumerant { name, parameters })
        }

        fn value_named(kind: OperandKind, name: &str) -> Option<u32> {
            match kind {
                $(OperandKind::$mask => bit_named(kind, name),)*
                $(OperandKind::$value => name.parse::<spirv::$value>().ok().map(|value| value as u32),)*
                OperandKind::Dim => format!("Dim{name}").parse::<spirv::Dim>().ok().map(|value| value as u32),
                _ => debug_enumerants::of(kind).iter().find(|entry| entry.0 == name).map(|entry| entry.1),
            }
        }
    };
}

// Kinds such as `Scope` and `MemorySemantics` are left out: instructions take them as ids of constants.
kinds! {
    masks: ImageOperands FPFastMathMode SelectionControl LoopControl FunctionControl MemoryAccess
        RawAccessChainOperands CooperativeMatrixOperands CooperativeMatrixReduce TensorAddressingOperands
        MatrixMultiplyAccumulateOperands TensorOperands;
    values: SourceLanguage ExecutionModel AddressingModel MemoryModel ExecutionMode StorageClass
        SamplerAddressingMode SamplerFilterMode ImageFormat FPRoundingMode FPDenormMode QuantizationModes
        FPOperationMode OverflowModes LinkageType AccessQualifier HostAccessQualifier FunctionParameterAttribute
        Decoration BuiltIn GroupOperation Capability PackedVectorFormat InitializationModeQualifier
        LoadCacheControl StoreCacheControl NamedMaximumNumberOfRegisters FPEncoding;
}

fn bits() -> impl Iterator<Item = u32> {
    (0..u32::BITS).map(|index| 1 << index)
}

fn bit_named(kind: OperandKind, name: &str) -> Option<u32> {
    let name = BIT_ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, current)| current);
    let find =
        |name: &str| [0].into_iter().chain(bits()).find(|&bit| enumerant(kind, bit).is_some_and(|e| e.name == name));
    find(name).or_else(|| find(&grammar::altera_name(name)?))
}

/// The value of an enumerant's name, or of a mask's names joined by `|`.
pub(crate) fn parse(kind: OperandKind, text: &str) -> Option<u32> {
    if is_mask(kind) {
        text.split('|').try_fold(0, |mask, name| Some(mask | value_named(kind, name)?))
    } else {
        value_named(kind, text)
    }
}

/// How an enumerant or mask is written, and the operands that follow it.
pub(crate) fn describe(kind: OperandKind, word: u32) -> Option<(String, Vec<LogicalOperand>)> {
    if word == 0 || !is_mask(kind) {
        return enumerant(kind, word).map(|enumerant| (enumerant.name, enumerant.parameters));
    }
    // Bit by bit: parameters follow in bit order, and rspirv groups those of a whole mask by kind.
    let (mut names, mut parameters) = (Vec::new(), Vec::new());
    for bit in bits().filter(|bit| word & bit != 0) {
        let enumerant = enumerant(kind, bit)?;
        names.push(enumerant.name);
        parameters.extend(enumerant.parameters);
    }
    Some((names.join("|"), parameters))
}
