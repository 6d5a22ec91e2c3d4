//! The one table that says what each operation is.
//!
//! A row has the operation, its name in the IR text, its [`Effect`], its [`Signature`], the [`Sign`] that its integer
//! operands need, and its [`Spelling`] in WGSL. The order of the rows means nothing.

use super::signature::Signature;
use super::texture_signature::Argument;
use super::{Effect, Family, Precedence, Sign, Spelling};
use crate::{Class, Traits, Type};

macro_rules! operations {
    ($($family:ident {
        $($(#[$doc:meta])* $op:ident $name:literal $effect:ident, $signature:expr, $sign:expr, $spelling:expr;)*
    })*) => {
        /// An operation. [`Immediate`](crate::Immediate) says which ones carry more than operands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Op {
            $($($(#[$doc])* $op,)*)*
        }

        impl Op {
            pub const ALL: &[Op] = &[$($(Op::$op,)*)*];
        }

        pub(super) static ROWS: [Row; Op::ALL.len()] = {
            use {Argument::*, Precedence as P, Sign::*, Signature::*, Spelling::*, Traits as T};
            [$($(Row {
                name: $name,
                family: Family::$family,
                effect: Effect::$effect,
                signature: $signature,
                sign: $sign,
                spelling: $spelling,
            },)*)*]
        };
    };
}

pub(super) struct Row {
    pub name: &'static str,
    pub family: Family,
    pub effect: Effect,
    pub signature: Signature,
    pub sign: Sign,
    pub spelling: Spelling,
}

const B: Class = Class::BOOL;
const I: Class = Class::INT;
const F: Class = Class::FLOAT;
const IF: Class = I.union(F);
const BI: Class = B.union(I);
const ALL: Class = Class::all();
const U32: Type = Type::U32;
const WIDE: Type = Type::VEC2U;

operations! {
    Leaf {
        Absent "none" Leaf, Custom, Any, Syntax;
        /// A value that a pass replaced.
        Alias "alias" Leaf, Custom, Any, Syntax;
        /// A scalar constant.
        Constant "constant" Leaf, Custom, Any, Syntax;
        /// A composite constant. The operands are its parts.
        Composite "composite" Leaf, Custom, Any, Syntax;
        /// The zero of a type other than a scalar or vector.
        Zero "zero" Leaf, Custom, Any, Syntax;
        Global "global" Leaf, Custom, Any, Syntax;
        Override "override" Leaf, Custom, Any, Syntax;
        /// A parameter of a function.
        Parameter "parameter" Leaf, Custom, Any, Syntax;
        /// A parameter of a loop's region, or a result of a construct. The jumps that lead there give its value.
        Phi "phi" Leaf, Custom, Any, Lowered(T::PHIS);
        /// `OpConstantSampler`.
        ConstantSampler "spirv.constant_sampler" Leaf, Custom, Any, Lowered(T::SPIRV_HANDLES);
    }

    Control {
        If "if" Construct, Custom, Any, Syntax;
        Switch "switch" Construct, Custom, Any, Syntax;
        /// A body and a continuing region. The operands are the body's first arguments.
        Loop "loop" Construct, Custom, Any, Syntax;
        /// A single region, which gives jumps a place to exit to.
        Block "block" Construct, Custom, Any, Syntax;
        Exit "exit" Terminator, Custom, Any, Syntax;
        /// Jumps to the continuing region of a loop.
        Continue "continue" Terminator, Custom, Any, Syntax;
        /// Jumps to the start of a loop's body.
        NextIteration "next_iteration" Terminator, Custom, Any, Syntax;
        /// Leaves a loop if a condition holds, and otherwise repeats it. The operands are the condition, the arguments
        /// for the body, and then the loop's results.
        BreakIf "break_if" Terminator, Custom, Any, Syntax;
        Return "ret" Terminator, Custom, Any, Syntax;
        Unreachable "unreachable" Terminator, Exactly(&[], Type::VOID), Any, Syntax;
        /// `OpKill` or `OpTerminateInvocation`.
        Kill "spirv.kill" Terminator, Exactly(&[], Type::VOID), Any, Lowered(T::KILLS);
        /// `OpEmitMeshTasksEXT`, which ends a task shader, with the size of the grid.
        EmitMeshTasks "spirv.emit_mesh_tasks" Terminator, Exactly(&[Type::VEC3U], Type::VOID), Any,
            Lowered(T::KILLS);
        /// `OpSetMeshOutputsEXT`, with the numbers of vertices and of primitives.
        SetMeshOutputs "spirv.set_mesh_outputs" Write, Exactly(&[U32, U32], Type::VOID), Any, Lowered(T::MESH_OUTPUTS);
        /// `OpDemoteToHelperInvocation`.
        Demote "spirv.demote" Write, Exactly(&[], Type::VOID), Any, Lowered(T::DEMOTIONS);
        Discard "discard" Write, Exactly(&[], Type::VOID), Any, Syntax;
        Call "call" Write, Custom, Any, Syntax;
    }

    Data {
        /// A function variable. Without an operand it starts as zero, like a private one.
        Var "var" Declares, Custom, Any, Syntax;
        /// Does nothing, but invocations that took different paths must meet here, so no jump is made to skip it.
        Rejoin "rejoin" Pure, Exactly(&[], Type::VOID), Any, Syntax;
        /// A copy, to give a value another name.
        Let "let" Pure, Custom, Any, Syntax;
        Load "load" Read, Custom, Any, Syntax;
        Store "store" Write, Custom, Any, Syntax;
        /// One step into a composite, or into a pointer to one.
        Access "access" Pure, Custom, Any, Syntax;
        Swizzle "swizzle" Pure, Custom, Any, Syntax;
        Construct "construct" Pure, Custom, Any, Syntax;
        /// A composite with one part replaced. The operands are the composite, an index and the new part.
        Insert "spirv.insert" Pure, Custom, Any, Lowered(T::MISSING_OPERATIONS);
        CopyLogical "spirv.copy_logical" Pure, Custom, Any, Lowered(T::MISSING_OPERATIONS);
        ArrayLength "arrayLength" Pure, Custom, Any, Builtin;
        /// A pointer moved by a number of elements.
        PointerOffset "spirv.ptr_access_chain" Pure, Custom, Any, Lowered(T::VARIABLE_POINTERS);
        PointerEqual "spirv.ptr_equal" Pure, Custom, Any, Lowered(T::VARIABLE_POINTERS);
        PointerDifference "spirv.ptr_diff" Pure, Custom, Any, Lowered(T::VARIABLE_POINTERS);
        /// The same place as a pointer to another type. An untyped pointer points to void.
        PointerCast "spirv.ptr_cast" Pure, Custom, Any, Lowered(T::VARIABLE_POINTERS);
        /// The pointer that a device address stands for. Before the address comes the variable that stands for all
        /// memory that is reached this way.
        AtAddress "spirv.at_address" Pure, Custom, Any, Lowered(T::DEVICE_ADDRESSES);
        /// The device address of a pointer that derives from one.
        AddressOf "spirv.address_of" Pure, Custom, Any, Lowered(T::DEVICE_ADDRESSES);
        /// A built-in input that a pass needs, whether or not the module declares it.
        BuiltinInput "builtin_input" Pure, Custom, Any, Lowered(T::STAGE_VARIABLES);
        /// What a load of an input would yield at another place in the pixel. The first operand is that load.
        InterpolateAtCentroid "spirv.interpolate_at_centroid" Pure, Like(1, F), Any, Lowered(T::INTERPOLATION);
        InterpolateAtSample "spirv.interpolate_at_sample" Pure, Custom, Any, Lowered(T::INTERPOLATION);
        InterpolateAtOffset "spirv.interpolate_at_offset" Pure, Custom, Any, Lowered(T::INTERPOLATION);
        /// A pointer at a byte offset into a variable.
        AtOffset "at_offset" Pure, Custom, Any, Lowered(T::SPIRV_LAYOUTS);
        /// One element of a binding array. The variable has the type of an element, and the index is in range.
        Element "element" Pure, Custom, Any, Syntax;
        /// The value if false, the value if true, the condition.
        Select "select" Pure, Custom, Any, Builtin;
        /// Its operand, hidden from WGSL's constant evaluation.
        Runtime "runtime" Pure, Custom, Any, Helper;
    }

    Arithmetic {
        Add "add" Pure, Like(2, IF), Result, Infix("+", P::Additive);
        Sub "sub" Pure, Like(2, IF), Result, Infix("-", P::Additive);
        Mul "mul" Pure, Like(2, IF), Result, Infix("*", P::Multiplicative);
        Div "div" Pure, Like(2, IF), Any, Infix("/", P::Multiplicative);
        Rem "mod" Pure, Like(2, IF), Any, Infix("%", P::Multiplicative);
        Negate "negation" Pure, Like(1, IF), Signed(Op::Negate), Prefix("-");
        /// A product with a matrix, or of a vector and a scalar.
        Product "mul" Pure, Custom, Any, Infix("*", P::Multiplicative);
        SDiv "spirv.s_div" Pure, Like(2, I), Signed(Op::Div), Lowered(T::MIXED_SIGNS);
        UDiv "spirv.u_div" Pure, Like(2, I), Unsigned(Op::Div), Lowered(T::MIXED_SIGNS);
        SRem "spirv.s_rem" Pure, Like(2, I), Signed(Op::Rem), Lowered(T::MIXED_SIGNS);
        UMod "spirv.u_mod" Pure, Like(2, I), Unsigned(Op::Rem), Lowered(T::MIXED_SIGNS);
        SMod "smod" Pure, Like(2, I), Signed(Op::SMod), Helper;
        FMod "mod_floor" Pure, Like(2, F), Any, Helper;
        AddCarry "spirv.add_carry" Pure, Pair(2, I), Any, Lowered(T::MISSING_OPERATIONS);
        SubBorrow "spirv.sub_borrow" Pure, Pair(2, I), Any, Lowered(T::MISSING_OPERATIONS);
        UMulExtended "spirv.u_mul_extended" Pure, Pair(2, I), Any, Lowered(T::MISSING_OPERATIONS);
        SMulExtended "spirv.s_mul_extended" Pure, Pair(2, I), Any, Lowered(T::MISSING_OPERATIONS);
        /// The high half of an unsigned product.
        MulHigh "mul_high" Pure, Like(2, I), Unsigned(Op::MulHigh), Helper;
        /// The dot product of two integer vectors, or of two words as four bytes each. A third operand is added to it,
        /// with saturation.
        IntegerDot "spirv.integer_dot" Pure, Custom, Any, Lowered(T::MISSING_OPERATIONS);
        Dot4I8Packed "dot4I8Packed" Pure, Exactly(&[U32, U32], Type::I32), Any, Builtin;
        Dot4U8Packed "dot4U8Packed" Pure, Exactly(&[U32, U32], U32), Any, Builtin;
        OuterProduct "spirv.outer_product" Pure, Custom, Any, Lowered(T::MISSING_OPERATIONS);
        And "and" Pure, Like(2, BI), Result, Infix("&", P::Bitwise);
        Or "or" Pure, Like(2, BI), Result, Infix("|", P::Bitwise);
        Xor "xor" Pure, Like(2, I), Result, Infix("^", P::Bitwise);
        Complement "complement" Pure, Like(1, I), Result, Prefix("~");
        Not "not" Pure, Like(1, B), Any, Prefix("!");
        /// `&&`, whose second operand must not be evaluated unless the first is true.
        AndThen "and_then" Read, Like(2, B), Any, Infix("&&", P::ShortCircuit);
        /// `||`, whose second operand must not be evaluated unless the first is false.
        OrElse "or_else" Read, Like(2, B), Any, Infix("||", P::ShortCircuit);
        ShiftLeft "shl" Pure, Shift, Result, Infix("<<", P::Shift);
        ShiftRight "shr" Pure, Shift, Any, Infix(">>", P::Shift);
        ShiftRightLogical "spirv.shift_right_logical" Pure, Shift, Unsigned(Op::ShiftRight), Lowered(T::MIXED_SIGNS);
        ShiftRightArithmetic "spirv.shift_right_arithmetic" Pure, Shift, Signed(Op::ShiftRight), Lowered(T::MIXED_SIGNS);
        InsertBits "insertBits" Pure, BitField(2), Result, Builtin;
        ExtractBits "extractBits" Pure, BitField(1), Any, Builtin;
        SExtractBits "spirv.bit_field_s_extract" Pure, BitField(1), Signed(Op::ExtractBits), Lowered(T::MIXED_SIGNS);
        UExtractBits "spirv.bit_field_u_extract" Pure, BitField(1), Unsigned(Op::ExtractBits), Lowered(T::MIXED_SIGNS);
        ReverseBits "reverseBits" Pure, Like(1, I), Result, Builtin;
        CountOneBits "countOneBits" Pure, Converts(I, I), Result, Builtin;
        FirstTrailingBit "firstTrailingBit" Pure, Like(1, I), Result, Builtin;
        FirstLeadingBit "firstLeadingBit" Pure, Like(1, I), Any, Builtin;
        FindSMsb "spirv.find_s_msb" Pure, Like(1, I), Signed(Op::FirstLeadingBit), Lowered(T::MIXED_SIGNS);
        FindUMsb "spirv.find_u_msb" Pure, Like(1, I), Unsigned(Op::FirstLeadingBit), Lowered(T::MIXED_SIGNS);
        Any "any" Pure, Reduces(1, B), Any, Builtin;
        All "all" Pure, Reduces(1, B), Any, Builtin;
    }

    Comparison {
        Equal "eq" Pure, Tests(2, ALL), Alike, Infix("==", P::Relational);
        NotEqual "neq" Pure, Tests(2, ALL), Alike, Infix("!=", P::Relational);
        Less "lt" Pure, Tests(2, IF), Any, Infix("<", P::Relational);
        LessEqual "lte" Pure, Tests(2, IF), Any, Infix("<=", P::Relational);
        Greater "gt" Pure, Tests(2, IF), Any, Infix(">", P::Relational);
        GreaterEqual "gte" Pure, Tests(2, IF), Any, Infix(">=", P::Relational);
        LessOrGreater "less_or_greater" Pure, Tests(2, F), Any, Helper;
        SLess "spirv.s_less_than" Pure, Tests(2, I), Signed(Op::Less), Lowered(T::MIXED_SIGNS);
        SLessEqual "spirv.s_less_than_equal" Pure, Tests(2, I), Signed(Op::LessEqual), Lowered(T::MIXED_SIGNS);
        SGreater "spirv.s_greater_than" Pure, Tests(2, I), Signed(Op::Greater), Lowered(T::MIXED_SIGNS);
        SGreaterEqual "spirv.s_greater_than_equal" Pure, Tests(2, I), Signed(Op::GreaterEqual), Lowered(T::MIXED_SIGNS);
        ULess "spirv.u_less_than" Pure, Tests(2, I), Unsigned(Op::Less), Lowered(T::MIXED_SIGNS);
        ULessEqual "spirv.u_less_than_equal" Pure, Tests(2, I), Unsigned(Op::LessEqual), Lowered(T::MIXED_SIGNS);
        UGreater "spirv.u_greater_than" Pure, Tests(2, I), Unsigned(Op::Greater), Lowered(T::MIXED_SIGNS);
        UGreaterEqual "spirv.u_greater_than_equal" Pure, Tests(2, I), Unsigned(Op::GreaterEqual), Lowered(T::MIXED_SIGNS);
        IsNan "is_nan" Pure, Tests(1, F), Any, Helper;
        IsInf "is_inf" Pure, Tests(1, F), Any, Helper;
    }

    Conversion {
        /// Converts a number by value, taking the signs from the types. Between integers of one width it keeps the
        /// bits.
        Convert "convert" Pure, Converts(ALL, ALL), Any, Syntax;
        Bitcast "bitcast" Pure, Custom, Any, Syntax;
        /// `Convert`, with the integers on both sides taken as signed.
        SConvert "spirv.s_convert" Pure, Converts(IF, IF), Signed(Op::Convert), Lowered(T::MIXED_SIGNS);
        UConvert "spirv.u_convert" Pure, Converts(IF, IF), Unsigned(Op::Convert), Lowered(T::MIXED_SIGNS);
        QuantizeToF16 "quantize_to_f16" Pure, Like(1, F), Any, Helper;
        /// The bits of the half that is nearest to a float.
        HalfBits "half_bits" Pure, Converts(F, I), Any, Helper;
        /// From the bits of a float, given the widths of its exponent and fraction and the bits of its largest number.
        DecodeFloat "decode_float" Pure, Custom, Any, Helper;
        /// To the bits of a float, given those two widths and the bits that an overflow gets.
        EncodeFloat "encode_float" Pure, Custom, Any, Helper;
        DecodeBFloat16 "decode_bfloat16" Pure, Converts(I, F), Any, Helper;
        DecodeE8M0 "decode_e8m0" Pure, Converts(I, F), Any, Helper;
        DecodeMxInt8 "decode_mxint8" Pure, Converts(I, F), Any, Helper;
        Pack4x8Snorm "pack4x8snorm" Pure, Fixed(Type::VEC4F, U32), Unsigned(Op::Pack4x8Snorm), Builtin;
        Pack4x8Unorm "pack4x8unorm" Pure, Fixed(Type::VEC4F, U32), Unsigned(Op::Pack4x8Unorm), Builtin;
        Pack2x16Snorm "pack2x16snorm" Pure, Fixed(Type::VEC2F, U32), Unsigned(Op::Pack2x16Snorm), Builtin;
        Pack2x16Unorm "pack2x16unorm" Pure, Fixed(Type::VEC2F, U32), Unsigned(Op::Pack2x16Unorm), Builtin;
        Pack2x16Float "pack2x16float" Pure, Fixed(Type::VEC2F, U32), Unsigned(Op::Pack2x16Float), Builtin;
        Unpack4x8Snorm "unpack4x8snorm" Pure, Fixed(U32, Type::VEC4F), Unsigned(Op::Unpack4x8Snorm), Builtin;
        Unpack4x8Unorm "unpack4x8unorm" Pure, Fixed(U32, Type::VEC4F), Unsigned(Op::Unpack4x8Unorm), Builtin;
        Unpack2x16Snorm "unpack2x16snorm" Pure, Fixed(U32, Type::VEC2F), Unsigned(Op::Unpack2x16Snorm), Builtin;
        Unpack2x16Unorm "unpack2x16unorm" Pure, Fixed(U32, Type::VEC2F), Unsigned(Op::Unpack2x16Unorm), Builtin;
        Unpack2x16Float "unpack2x16float" Pure, Fixed(U32, Type::VEC2F), Unsigned(Op::Unpack2x16Float), Builtin;
    }

    Math {
        Abs "abs" Pure, Like(1, IF), Signed(Op::Abs), Builtin;
        Sign "sign" Pure, Like(1, IF), Signed(Op::Sign), Builtin;
        Min "min" Pure, Like(2, IF), Any, Builtin;
        Max "max" Pure, Like(2, IF), Any, Builtin;
        Clamp "clamp" Pure, Like(3, IF), Any, Builtin;
        SMin "spirv.s_min" Pure, Like(2, I), Signed(Op::Min), Lowered(T::MIXED_SIGNS);
        SMax "spirv.s_max" Pure, Like(2, I), Signed(Op::Max), Lowered(T::MIXED_SIGNS);
        SClamp "spirv.s_clamp" Pure, Like(3, I), Signed(Op::Clamp), Lowered(T::MIXED_SIGNS);
        UMin "spirv.u_min" Pure, Like(2, I), Unsigned(Op::Min), Lowered(T::MIXED_SIGNS);
        UMax "spirv.u_max" Pure, Like(2, I), Unsigned(Op::Max), Lowered(T::MIXED_SIGNS);
        UClamp "spirv.u_clamp" Pure, Like(3, I), Unsigned(Op::Clamp), Lowered(T::MIXED_SIGNS);
        NMin "nmin" Pure, Like(2, F), Any, Helper;
        NMax "nmax" Pure, Like(2, F), Any, Helper;
        NClamp "nclamp" Pure, Like(3, F), Any, Helper;
        Round "round" Pure, Like(1, F), Any, Builtin;
        Trunc "trunc" Pure, Like(1, F), Any, Builtin;
        Floor "floor" Pure, Like(1, F), Any, Builtin;
        Ceil "ceil" Pure, Like(1, F), Any, Builtin;
        Fract "fract" Pure, Like(1, F), Any, Builtin;
        Radians "radians" Pure, Like(1, F), Any, Builtin;
        Degrees "degrees" Pure, Like(1, F), Any, Builtin;
        Sin "sin" Pure, Like(1, F), Any, Builtin;
        Cos "cos" Pure, Like(1, F), Any, Builtin;
        Tan "tan" Pure, Like(1, F), Any, Builtin;
        Asin "asin" Pure, Like(1, F), Any, Builtin;
        Acos "acos" Pure, Like(1, F), Any, Builtin;
        Atan "atan" Pure, Like(1, F), Any, Builtin;
        Sinh "sinh" Pure, Like(1, F), Any, Builtin;
        Cosh "cosh" Pure, Like(1, F), Any, Builtin;
        Tanh "tanh" Pure, Like(1, F), Any, Builtin;
        Asinh "asinh" Pure, Like(1, F), Any, Builtin;
        Acosh "acosh" Pure, Like(1, F), Any, Builtin;
        Atanh "atanh" Pure, Like(1, F), Any, Builtin;
        Atan2 "atan2" Pure, Like(2, F), Any, Builtin;
        Pow "pow" Pure, Like(2, F), Any, Builtin;
        Exp "exp" Pure, Like(1, F), Any, Builtin;
        Log "log" Pure, Like(1, F), Any, Builtin;
        Exp2 "exp2" Pure, Like(1, F), Any, Builtin;
        Log2 "log2" Pure, Like(1, F), Any, Builtin;
        Sqrt "sqrt" Pure, Like(1, F), Any, Builtin;
        InverseSqrt "inverseSqrt" Pure, Like(1, F), Any, Builtin;
        Step "step" Pure, Like(2, F), Any, Builtin;
        SmoothStep "smoothstep" Pure, Like(3, F), Any, Builtin;
        /// The last operand may be a scalar.
        Mix "mix" Pure, Custom, Any, Builtin;
        Fma "fma" Pure, Like(3, F), Any, Builtin;
        Ldexp "ldexp" Pure, Custom, Signed(Op::Ldexp), Builtin;
        ModfStruct "spirv.modf" Pure, Pair(1, F), Any, Lowered(T::MISSING_OPERATIONS);
        FrexpStruct "spirv.frexp" Pure, Custom, Any, Lowered(T::MISSING_OPERATIONS);
        Modf "modf" Pure, Custom, Any, Builtin;
        Frexp "frexp" Pure, Custom, Any, Builtin;
        Dot "dot" Pure, Reduces(2, F), Any, Builtin;
        Length "length" Pure, Reduces(1, F), Any, Builtin;
        Distance "distance" Pure, Reduces(2, F), Any, Builtin;
        Cross "cross" Pure, Custom, Any, Builtin;
        Normalize "normalize" Pure, Like(1, F), Any, Builtin;
        FaceForward "faceForward" Pure, Like(3, F), Any, Builtin;
        Reflect "reflect" Pure, Like(2, F), Any, Builtin;
        Refract "refract" Pure, Custom, Any, Builtin;
        Transpose "transpose" Pure, Custom, Any, Builtin;
        Determinant "determinant" Pure, Custom, Any, Builtin;
        Inverse "inverse" Pure, Custom, Any, Helper;
    }

    WideInteger {
        Add64 "add64" Pure, Exactly(&[WIDE, WIDE], WIDE), Any, Helper;
        Sub64 "sub64" Pure, Exactly(&[WIDE, WIDE], WIDE), Any, Helper;
        Mul64 "mul64" Pure, Exactly(&[WIDE, WIDE], WIDE), Any, Helper;
        MulHigh64 "mul_high64" Pure, Exactly(&[WIDE, WIDE], WIDE), Any, Helper;
        /// The quotient, then the remainder, as `vec4<u32>`.
        UDivRem64 "udivrem64" Pure, Exactly(&[WIDE, WIDE], Type::VEC4U), Any, Helper;
        SDivRem64 "sdivrem64" Pure, Exactly(&[WIDE, WIDE], Type::VEC4U), Any, Helper;
        ULess64 "uless64" Pure, Exactly(&[WIDE, WIDE], Type::BOOL), Any, Helper;
        SLess64 "sless64" Pure, Exactly(&[WIDE, WIDE], Type::BOOL), Any, Helper;
        ShiftLeft64 "shl64" Pure, Exactly(&[WIDE, U32], WIDE), Any, Helper;
        UShiftRight64 "ushr64" Pure, Exactly(&[WIDE, U32], WIDE), Any, Helper;
        SShiftRight64 "sshr64" Pure, Exactly(&[WIDE, U32], WIDE), Any, Helper;
        U64ToFloat "u64_to_f32" Pure, Exactly(&[WIDE], Type::F32), Any, Helper;
        FloatToU64 "f32_to_u64" Pure, Exactly(&[Type::F32], WIDE), Any, Helper;
    }

    Derivative {
        Dpdx "dpdx" Convergent, Like(1, F), Any, Builtin;
        Dpdy "dpdy" Convergent, Like(1, F), Any, Builtin;
        Fwidth "fwidth" Convergent, Like(1, F), Any, Builtin;
        DpdxFine "dpdxFine" Convergent, Like(1, F), Any, Builtin;
        DpdyFine "dpdyFine" Convergent, Like(1, F), Any, Builtin;
        FwidthFine "fwidthFine" Convergent, Like(1, F), Any, Builtin;
        DpdxCoarse "dpdxCoarse" Convergent, Like(1, F), Any, Builtin;
        DpdyCoarse "dpdyCoarse" Convergent, Like(1, F), Any, Builtin;
        FwidthCoarse "fwidthCoarse" Convergent, Like(1, F), Any, Builtin;
    }

    Handle {
        /// An image and a sampler, combined.
        SampledImage "spirv.sampled_image" Pure, Custom, Any, Lowered(T::SPIRV_HANDLES);
        /// The image of a sampled image.
        ImageOf "spirv.image" Pure, Custom, Any, Lowered(T::SPIRV_HANDLES);
    }

    Image {
        ImageSample "spirv.image_sample" Convergent, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        ImageGather "spirv.image_gather" Pure, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        ImageFetch "spirv.image_fetch" Pure, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        ImageRead "spirv.image_read" Read, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        ImageWrite "spirv.image_write" Write, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        /// The mip level that a sample with these gradients would read, and its level of detail before any clamp.
        ImageLod "spirv.image_query_lod" Pure, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        /// `OpImageTexelPointer`, with an atomic that uses it.
        ImageAtomic "spirv.image_atomic" Write, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        ImageSize "spirv.image_query_size" Pure, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        ImageLevels "spirv.image_query_levels" Pure, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
        ImageSamples "spirv.image_query_samples" Pure, ImageAccess, Any, Lowered(T::IMAGE_OPERATIONS);
    }

    Texel {
        TextureSample "textureSample" Convergent, TextureCall(&[Texture, Sampler, Position, Layer, Offset]), Any, Builtin;
        TextureSampleBias "textureSampleBias" Convergent, TextureCall(&[Texture, Sampler, Position, Layer, Float, Offset]), Any, Builtin;
        TextureSampleCompare "textureSampleCompare" Convergent, TextureCall(&[Texture, Comparer, Position, Layer, Float, Offset]), Any, Builtin;
        TextureSampleLevel "textureSampleLevel" Pure, TextureCall(&[Texture, Sampler, Position, Layer, Level, Offset]), Any, Builtin;
        TextureSampleGrad "textureSampleGrad" Pure, TextureCall(&[Texture, Sampler, Position, Layer, Position, Position, Offset]), Any, Builtin;
        TextureSampleCompareLevel "textureSampleCompareLevel" Pure, TextureCall(&[Texture, Comparer, Position, Layer, Float, Offset]), Any, Builtin;
        TextureGather "textureGather" Pure, TextureCall(&[Channel, Texture, Sampler, Position, Layer, Offset]), Any, Builtin;
        TextureGatherCompare "textureGatherCompare" Pure, TextureCall(&[Texture, Comparer, Position, Layer, Float, Offset]), Any, Builtin;
        TextureLoad "textureLoad" Read, TextureCall(&[Texture, Location, Layer, LevelOrSample]), Any, Builtin;
        TextureStore "textureStore" Write, TextureCall(&[Texture, Location, Layer, Texel]), Any, Builtin;
        /// These are wgpu's, and have no result.
        TextureAtomicAdd "textureAtomicAdd" Write, TextureCall(&[Texture, Location, Operand]), Any, Builtin;
        TextureAtomicAnd "textureAtomicAnd" Write, TextureCall(&[Texture, Location, Operand]), Any, Builtin;
        TextureAtomicOr "textureAtomicOr" Write, TextureCall(&[Texture, Location, Operand]), Any, Builtin;
        TextureAtomicXor "textureAtomicXor" Write, TextureCall(&[Texture, Location, Operand]), Any, Builtin;
        TextureAtomicMin "textureAtomicMin" Write, TextureCall(&[Texture, Location, Operand]), Any, Builtin;
        TextureAtomicMax "textureAtomicMax" Write, TextureCall(&[Texture, Location, Operand]), Any, Builtin;
    }

    TextureQuery {
        TextureDimensions "textureDimensions" Pure, TextureCall(&[Texture, OptionalLevel]), Any, Builtin;
        TextureNumLayers "textureNumLayers" Pure, TextureCall(&[Texture]), Any, Builtin;
        TextureNumLevels "textureNumLevels" Pure, TextureCall(&[Texture]), Any, Builtin;
        TextureNumSamples "textureNumSamples" Pure, TextureCall(&[Texture]), Any, Builtin;
    }

    Atomic {
        AtomicLoad "atomicLoad" Write, Atomic(0), Any, Builtin;
        AtomicStore "atomicStore" Write, Atomic(1), Any, Builtin;
        AtomicExchange "atomicExchange" Write, Atomic(1), Any, Builtin;
        AtomicAdd "atomicAdd" Write, Atomic(1), Any, Builtin;
        AtomicAddFloat "atomicAdd" Write, Atomic(1), Any, Builtin;
        AtomicSub "atomicSub" Write, Atomic(1), Any, Builtin;
        AtomicAnd "atomicAnd" Write, Atomic(1), Any, Builtin;
        AtomicOr "atomicOr" Write, Atomic(1), Any, Builtin;
        AtomicXor "atomicXor" Write, Atomic(1), Any, Builtin;
        AtomicMin "atomicMin" Write, Atomic(1), Any, Builtin;
        AtomicMax "atomicMax" Write, Atomic(1), Any, Builtin;
        AtomicSMin "spirv.atomic_s_min" Write, Atomic(1), Signed(Op::AtomicMin), Lowered(T::SPIRV_LAYOUTS);
        AtomicSMax "spirv.atomic_s_max" Write, Atomic(1), Signed(Op::AtomicMax), Lowered(T::SPIRV_LAYOUTS);
        AtomicUMin "spirv.atomic_u_min" Write, Atomic(1), Unsigned(Op::AtomicMin), Lowered(T::SPIRV_LAYOUTS);
        AtomicUMax "spirv.atomic_u_max" Write, Atomic(1), Unsigned(Op::AtomicMax), Lowered(T::SPIRV_LAYOUTS);
        AtomicFAdd "spirv.atomic_f_add" Write, Atomic(1), Any, Lowered(T::SPIRV_LAYOUTS);
        AtomicFMin "spirv.atomic_f_min" Write, Atomic(1), Any, Lowered(T::SPIRV_LAYOUTS);
        AtomicFMax "spirv.atomic_f_max" Write, Atomic(1), Any, Lowered(T::SPIRV_LAYOUTS);
        /// A pointer, the value expected, the new value.
        AtomicCompareExchange "spirv.atomic_compare_exchange" Write, Atomic(2), Any, Lowered(T::SPIRV_LAYOUTS);
        AtomicCompareExchangeWeak "atomicCompareExchangeWeak" Write, Custom, Any, Builtin;
    }

    RayQuery {
        /// One of SPIR-V's instructions on a ray query, with the same operands.
        RayQuery "spirv.ray_query" Write, OfRayQuery, Any, Lowered(T::RAY_QUERIES);
        /// A query, an acceleration structure and a ray.
        RayQueryInitialize "rayQueryInitialize" Write, OfRayQuery, Any, Builtin;
        RayQueryProceed "rayQueryProceed" Write, OfRayQuery, Any, Builtin;
        RayQueryGenerate "rayQueryGenerateIntersection" Write, OfRayQuery, Any, Builtin;
        RayQueryConfirm "rayQueryConfirmIntersection" Write, OfRayQuery, Any, Builtin;
        RayQueryTerminate "rayQueryTerminate" Write, OfRayQuery, Any, Builtin;
        CommittedIntersection "rayQueryGetCommittedIntersection" Read, OfRayQuery, Any, Builtin;
        CandidateIntersection "rayQueryGetCandidateIntersection" Read, OfRayQuery, Any, Builtin;
        CommittedVertices "getCommittedHitVertexPositions" Read, OfRayQuery, Any, Builtin;
        CandidateVertices "getCandidateHitVertexPositions" Read, OfRayQuery, Any, Builtin;
    }

    Cooperative {
        /// A pointer to the first element, and the number of elements from one column to the next.
        CoopLoad "coopLoad" Write, Custom, Any, Builtin;
        CoopLoadRows "coopLoadT" Write, Custom, Any, Builtin;
        /// The same, and then the matrix, which WGSL has first.
        CoopStore "coopStore" Write, Custom, Any, Builtin;
        CoopStoreRows "coopStoreT" Write, Custom, Any, Builtin;
        CoopMultiplyAdd "coopMultiplyAdd" Convergent, Custom, Any, Builtin;
        CoopAdd "coop_add" Pure, Custom, Any, Infix("+", P::Additive);
        CoopSub "coop_sub" Pure, Custom, Any, Infix("-", P::Additive);
        /// A matrix times a scalar.
        CoopScale "coop_scale" Pure, Custom, Any, Infix("*", P::Multiplicative);
    }

    Barrier {
        Barrier "spirv.barrier" Write, Exactly(&[], Type::VOID), Any, Lowered(T::SPIRV_BARRIERS);
        WorkgroupBarrier "workgroupBarrier" Write, Exactly(&[], Type::VOID), Any, Builtin;
        StorageBarrier "storageBarrier" Write, Exactly(&[], Type::VOID), Any, Builtin;
        TextureBarrier "textureBarrier" Write, Exactly(&[], Type::VOID), Any, Builtin;
        WorkgroupUniformLoad "workgroupUniformLoad" Write, Custom, Any, Builtin;
    }

    Subgroup {
        GroupElect "spirv.group_elect" Convergent, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        GroupAllEqual "spirv.group_all_equal" Convergent, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        /// A reduction or scan. The operands are a value and, if clustered, the cluster size.
        GroupScan "spirv.group_scan" Convergent, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        /// A value, and a lane that is the same for every invocation.
        GroupBroadcast "spirv.group_broadcast" Convergent, Moves(1, ALL), Any, Lowered(T::GROUP_OPERATIONS);
        /// One of the shuffles, broadcasts and swaps below, on any scalar or vector and with any lane.
        GroupMove "spirv.group_move" Convergent, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        /// One lane's bit in a ballot. The operands are the ballot and the lane, which by default is the invocation's
        /// own.
        BallotBit "spirv.ballot_bit" Pure, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        BallotCount "spirv.ballot_bit_count" Pure, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        BallotLowest "spirv.ballot_find_lsb" Pure, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        BallotHighest "spirv.ballot_find_msb" Pure, Custom, Any, Lowered(T::GROUP_OPERATIONS);
        SubgroupBallot "subgroupBallot" Convergent, Fixed(Type::BOOL, Type::VEC4U), Any, Builtin;
        SubgroupAll "subgroupAll" Convergent, Fixed(Type::BOOL, Type::BOOL), Any, Builtin;
        SubgroupAny "subgroupAny" Convergent, Fixed(Type::BOOL, Type::BOOL), Any, Builtin;
        SubgroupAdd "subgroupAdd" Convergent, Like(1, IF), Any, Builtin;
        SubgroupMul "subgroupMul" Convergent, Like(1, IF), Any, Builtin;
        SubgroupMin "subgroupMin" Convergent, Like(1, IF), Any, Builtin;
        SubgroupMax "subgroupMax" Convergent, Like(1, IF), Any, Builtin;
        SubgroupAnd "subgroupAnd" Convergent, Like(1, I), Any, Builtin;
        SubgroupOr "subgroupOr" Convergent, Like(1, I), Any, Builtin;
        SubgroupXor "subgroupXor" Convergent, Like(1, I), Any, Builtin;
        SubgroupInclusiveAdd "subgroupInclusiveAdd" Convergent, Like(1, IF), Any, Builtin;
        SubgroupInclusiveMul "subgroupInclusiveMul" Convergent, Like(1, IF), Any, Builtin;
        SubgroupExclusiveAdd "subgroupExclusiveAdd" Convergent, Like(1, IF), Any, Builtin;
        SubgroupExclusiveMul "subgroupExclusiveMul" Convergent, Like(1, IF), Any, Builtin;
        SubgroupBroadcastFirst "subgroupBroadcastFirst" Convergent, Moves(0, IF), Any, Builtin;
        SubgroupShuffle "subgroupShuffle" Convergent, Moves(1, IF), Any, Builtin;
        SubgroupShuffleXor "subgroupShuffleXor" Convergent, Moves(1, IF), Any, Builtin;
        SubgroupShuffleUp "subgroupShuffleUp" Convergent, Moves(1, IF), Any, Builtin;
        SubgroupShuffleDown "subgroupShuffleDown" Convergent, Moves(1, IF), Any, Builtin;
        QuadBroadcast "quadBroadcast" Convergent, Moves(1, IF), Any, Builtin;
        QuadSwapX "quadSwapX" Convergent, Moves(0, IF), Any, Builtin;
        QuadSwapY "quadSwapY" Convergent, Moves(0, IF), Any, Builtin;
        QuadSwapDiagonal "quadSwapDiagonal" Convergent, Moves(0, IF), Any, Builtin;
    }
}
