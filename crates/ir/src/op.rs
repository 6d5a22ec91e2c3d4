//! The operations, and the one table that says what each is.

use crate::signature::Signature;
use crate::{Class, Scalar, Type};

/// What an instruction does besides yielding its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Not an instruction: a constant, parameter or other value that no region lists.
    Leaf,
    Pure,
    /// Reads memory that may change.
    Read,
    /// Depends on which neighbouring invocations execute it too, so it must stay where it is.
    Convergent,
    Write,
    /// Holds regions.
    Construct,
    Terminator,
}

/// Which sign integer operands must have. SPIR-V lets the opcode decide, and WGSL the type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// They are right as they are.
    Any,
    /// That of the result.
    Result,
    /// Either, but the same for all.
    Alike,
    /// Signed; it is then the given operation.
    Signed(Op),
    /// Unsigned; it is then the given operation.
    Unsigned(Op),
}

/// WGSL's operator groups. Only some may be mixed without parentheses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precedence {
    Multiplicative,
    Additive,
    Shift,
    Relational,
    Bitwise,
    ShortCircuit,
}

/// How WGSL writes an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// It cannot: a pass must remove it.
    Lowered,
    /// With syntax of its own.
    Syntax,
    Prefix(&'static str),
    Infix(&'static str, Precedence),
    /// As the built-in function of the operation's name.
    Builtin,
    /// As a function that the printer defines.
    Helper,
}

macro_rules! operations {
    ($($(#[$doc:meta])* $op:ident $name:literal $effect:ident, $signature:expr, $sign:expr, $spelling:expr;)*) => {
        /// An operation. Where one has an immediate, its comment says what that holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Op {
            $($(#[$doc])* $op,)*
        }

        impl Op {
            pub const ALL: &[Op] = &[$(Op::$op),*];
            pub(crate) const COUNT: usize = Self::ALL.len();
        }

        // A column apiece, since a pass reads just one.
        static NAMES: [&str; Op::COUNT] = [$($name),*];
        static EFFECTS: [Effect; Op::COUNT] = [$(Effect::$effect),*];
        static SIGNATURES: [Signature; Op::COUNT] = {
            use Signature::*;
            [$($signature),*]
        };
        static SIGNS: [Sign; Op::COUNT] = {
            use Sign::*;
            [$($sign),*]
        };
        static SPELLINGS: [Spelling; Op::COUNT] = {
            use {Precedence as P, Spelling::*};
            [$($spelling),*]
        };
    };
}

const B: Class = Class::BOOL;
const I: Class = Class::INT;
const F: Class = Class::FLOAT;
const IF: Class = I.union(F);
const BI: Class = B.union(I);
const ALL: Class = Class::all();
const VEC2F: Type = Type::vector(Scalar::F32, 2);
const VEC4F: Type = Type::vector(Scalar::F32, 4);

// The order matters: sets of operations are ranges of rows, and all computation comes from `Add` on.
operations! {
    // Values that no region lists.
    Absent "none" Leaf, Trusted, Any, Lowered;
    /// A value that a pass replaced. Immediate: its replacement.
    Alias "alias" Leaf, Trusted, Any, Lowered;
    /// A scalar constant. Immediate: its low 32 bits; a 64-bit one has the rest as its operand.
    Constant "constant" Leaf, Trusted, Any, Syntax;
    /// A constant of parts. Immediate: 1 if it holds an infinity or NaN.
    Composite "composite" Leaf, Trusted, Any, Syntax;
    /// The zero of a type other than a scalar or vector.
    Zero "zero" Leaf, Trusted, Any, Syntax;
    /// Immediate: the [`Global`](crate::Global).
    Global "global" Leaf, Trusted, Any, Syntax;
    /// Immediate: the index into the module's overrides.
    Override "override" Leaf, Trusted, Any, Syntax;
    /// A parameter of a region, or a result of a construct.
    Parameter "parameter" Leaf, Trusted, Any, Syntax;
    /// `OpConstantSampler`. Immediate: its addressing mode, then a byte each for normalized and filter.
    ConstantSampler "spirv.constant_sampler" Leaf, Trusted, Any, Lowered;

    // Control flow. Immediate: the `Control` that it is, or that it leaves.
    If "if" Construct, Custom, Any, Syntax;
    Switch "switch" Construct, Custom, Any, Syntax;
    /// A body and a continuing region. The operands are the body's first arguments.
    Loop "loop" Construct, Custom, Any, Syntax;
    /// One region, there to be exited.
    Block "block" Construct, Custom, Any, Syntax;
    Exit "exit" Terminator, Custom, Any, Syntax;
    /// To the continuing region.
    Continue "continue" Terminator, Custom, Any, Syntax;
    /// To the body.
    NextIteration "next_iteration" Terminator, Custom, Any, Syntax;
    /// A condition, the arguments for the body, then those for the exit.
    BreakIf "break_if" Terminator, Custom, Any, Syntax;
    Return "ret" Terminator, Trusted, Any, Syntax;
    Unreachable "unreachable" Terminator, Trusted, Any, Syntax;
    /// `OpKill` or `OpTerminateInvocation`.
    Kill "spirv.kill" Terminator, Trusted, Any, Lowered;
    Discard "discard" Write, Trusted, Any, Syntax;
    /// Immediate: the [`Function`](crate::Function).
    Call "call" Write, Custom, Any, Syntax;

    // Memory and composites.
    /// A function variable. Without an operand, what it holds is undefined until a store.
    Var "var" Pure, Custom, Any, Syntax;
    /// A copy, to give a value another name.
    Let "let" Pure, Custom, Any, Syntax;
    Load "load" Read, Custom, Any, Syntax;
    Store "store" Write, Custom, Any, Syntax;
    /// One step into a composite, or into a pointer to one. Immediate: 0, or one more than its
    /// [`fixed_index`](crate::Inst::fixed_index).
    Access "access" Pure, Custom, Any, Syntax;
    /// Immediate: a [`Swizzle`](crate::Swizzle).
    Swizzle "swizzle" Pure, Custom, Any, Syntax;
    Construct "construct" Pure, Custom, Any, Syntax;
    /// A composite, an index and a new part.
    Insert "spirv.insert" Pure, Custom, Any, Lowered;
    CopyLogical "spirv.copy_logical" Pure, Custom, Any, Lowered;
    ArrayLength "arrayLength" Pure, Custom, Any, Builtin;
    /// A pointer moved by a number of elements. Immediate: their stride, or 0 if undeclared.
    PointerOffset "spirv.ptr_access_chain" Pure, Custom, Any, Lowered;
    PointerEqual "spirv.ptr_equal" Pure, Custom, Any, Lowered;
    /// Immediate: as for `PointerOffset`.
    PointerDifference "spirv.ptr_diff" Pure, Custom, Any, Lowered;
    /// A pointer at a byte offset into a variable.
    AtOffset "at_offset" Pure, Trusted, Any, Lowered;
    /// The value if false, the value if true, the condition.
    Select "select" Pure, Custom, Any, Builtin;
    /// Its operand, hidden from WGSL's constant evaluation.
    Runtime "runtime" Pure, Trusted, Any, Helper;

    // Arithmetic.
    Add "add" Pure, Like(2, IF), Result, Infix("+", P::Additive);
    Sub "sub" Pure, Like(2, IF), Result, Infix("-", P::Additive);
    Mul "mul" Pure, Like(2, IF), Result, Infix("*", P::Multiplicative);
    Div "div" Pure, Like(2, IF), Any, Infix("/", P::Multiplicative);
    Rem "mod" Pure, Like(2, IF), Any, Infix("%", P::Multiplicative);
    Negate "negation" Pure, Like(1, IF), Signed(Op::Negate), Prefix("-");
    /// A product with a matrix, or of a vector and a scalar.
    Product "mul" Pure, Custom, Any, Infix("*", P::Multiplicative);
    SDiv "spirv.s_div" Pure, Like(2, I), Signed(Op::Div), Lowered;
    UDiv "spirv.u_div" Pure, Like(2, I), Unsigned(Op::Div), Lowered;
    SRem "spirv.s_rem" Pure, Like(2, I), Signed(Op::Rem), Lowered;
    UMod "spirv.u_mod" Pure, Like(2, I), Unsigned(Op::Rem), Lowered;
    SMod "smod" Pure, Like(2, I), Signed(Op::SMod), Helper;
    FMod "mod_floor" Pure, Like(2, F), Any, Helper;
    AddCarry "spirv.add_carry" Pure, Pair(2, I), Any, Lowered;
    SubBorrow "spirv.sub_borrow" Pure, Pair(2, I), Any, Lowered;
    UMulExtended "spirv.u_mul_extended" Pure, Pair(2, I), Any, Lowered;
    SMulExtended "spirv.s_mul_extended" Pure, Pair(2, I), Any, Lowered;
    /// The high half of an unsigned product.
    MulHigh "mul_high" Pure, Like(2, I), Unsigned(Op::MulHigh), Helper;
    /// Two integer vectors, or words of four bytes, and perhaps a value to add with saturation.
    /// Immediate: a bit for each of the two that is signed.
    IntegerDot "spirv.integer_dot" Pure, Custom, Any, Lowered;
    Dot4I8Packed "dot4I8Packed" Pure, Trusted, Any, Builtin;
    Dot4U8Packed "dot4U8Packed" Pure, Trusted, Any, Builtin;
    OuterProduct "spirv.outer_product" Pure, Custom, Any, Lowered;

    // Bits and logic.
    And "and" Pure, Like(2, BI), Result, Infix("&", P::Bitwise);
    Or "or" Pure, Like(2, BI), Result, Infix("|", P::Bitwise);
    Xor "xor" Pure, Like(2, I), Result, Infix("^", P::Bitwise);
    Complement "complement" Pure, Like(1, I), Result, Prefix("~");
    Not "not" Pure, Like(1, B), Any, Prefix("!");
    /// `&&`, whose second operand must not be evaluated unless the first is true.
    AndThen "and_then" Read, Like(2, B), Any, Infix("&&", P::ShortCircuit);
    /// `||`, likewise.
    OrElse "or_else" Read, Like(2, B), Any, Infix("||", P::ShortCircuit);
    ShiftLeft "shl" Pure, Shift, Result, Infix("<<", P::Shift);
    ShiftRight "shr" Pure, Shift, Any, Infix(">>", P::Shift);
    ShiftRightLogical "spirv.shift_right_logical" Pure, Shift, Unsigned(Op::ShiftRight), Lowered;
    ShiftRightArithmetic "spirv.shift_right_arithmetic" Pure, Shift, Signed(Op::ShiftRight), Lowered;
    InsertBits "insertBits" Pure, BitField(2), Result, Builtin;
    ExtractBits "extractBits" Pure, BitField(1), Any, Builtin;
    SExtractBits "spirv.bit_field_s_extract" Pure, BitField(1), Signed(Op::ExtractBits), Lowered;
    UExtractBits "spirv.bit_field_u_extract" Pure, BitField(1), Unsigned(Op::ExtractBits), Lowered;
    ReverseBits "reverseBits" Pure, Like(1, I), Result, Builtin;
    CountOneBits "countOneBits" Pure, Converts(I, I), Result, Builtin;
    FirstTrailingBit "firstTrailingBit" Pure, Like(1, I), Result, Builtin;
    FirstLeadingBit "firstLeadingBit" Pure, Like(1, I), Any, Builtin;
    FindSMsb "spirv.find_s_msb" Pure, Like(1, I), Signed(Op::FirstLeadingBit), Lowered;
    FindUMsb "spirv.find_u_msb" Pure, Like(1, I), Unsigned(Op::FirstLeadingBit), Lowered;
    Any "any" Pure, Reduces(1, B), Any, Builtin;
    All "all" Pure, Reduces(1, B), Any, Builtin;

    // Comparisons. On floats they are false if an operand is NaN; `NotEqual` is not used on those.
    Equal "eq" Pure, Tests(2, ALL), Alike, Infix("==", P::Relational);
    NotEqual "neq" Pure, Tests(2, ALL), Alike, Infix("!=", P::Relational);
    Less "lt" Pure, Tests(2, IF), Any, Infix("<", P::Relational);
    LessEqual "lte" Pure, Tests(2, IF), Any, Infix("<=", P::Relational);
    Greater "gt" Pure, Tests(2, IF), Any, Infix(">", P::Relational);
    GreaterEqual "gte" Pure, Tests(2, IF), Any, Infix(">=", P::Relational);
    LessOrGreater "less_or_greater" Pure, Tests(2, F), Any, Helper;
    SLess "spirv.s_less_than" Pure, Tests(2, I), Signed(Op::Less), Lowered;
    SLessEqual "spirv.s_less_than_equal" Pure, Tests(2, I), Signed(Op::LessEqual), Lowered;
    SGreater "spirv.s_greater_than" Pure, Tests(2, I), Signed(Op::Greater), Lowered;
    SGreaterEqual "spirv.s_greater_than_equal" Pure, Tests(2, I), Signed(Op::GreaterEqual), Lowered;
    ULess "spirv.u_less_than" Pure, Tests(2, I), Unsigned(Op::Less), Lowered;
    ULessEqual "spirv.u_less_than_equal" Pure, Tests(2, I), Unsigned(Op::LessEqual), Lowered;
    UGreater "spirv.u_greater_than" Pure, Tests(2, I), Unsigned(Op::Greater), Lowered;
    UGreaterEqual "spirv.u_greater_than_equal" Pure, Tests(2, I), Unsigned(Op::GreaterEqual), Lowered;
    IsNan "is_nan" Pure, Tests(1, F), Any, Helper;
    IsInf "is_inf" Pure, Tests(1, F), Any, Helper;

    // Conversions.
    /// By value, with the sign from the types. Between integers of one width it keeps the bits.
    Convert "convert" Pure, Converts(ALL, ALL), Any, Syntax;
    Bitcast "bitcast" Pure, Custom, Any, Syntax;
    /// `Convert`, with the integers on both sides taken as signed.
    SConvert "spirv.s_convert" Pure, Converts(IF, IF), Signed(Op::Convert), Lowered;
    UConvert "spirv.u_convert" Pure, Converts(IF, IF), Unsigned(Op::Convert), Lowered;
    QuantizeToF16 "quantize_to_f16" Pure, Like(1, F), Any, Helper;
    Pack4x8Snorm "pack4x8snorm" Pure, Fixed(VEC4F, Type::U32), Unsigned(Op::Pack4x8Snorm), Builtin;
    Pack4x8Unorm "pack4x8unorm" Pure, Fixed(VEC4F, Type::U32), Unsigned(Op::Pack4x8Unorm), Builtin;
    Pack2x16Snorm "pack2x16snorm" Pure, Fixed(VEC2F, Type::U32), Unsigned(Op::Pack2x16Snorm), Builtin;
    Pack2x16Unorm "pack2x16unorm" Pure, Fixed(VEC2F, Type::U32), Unsigned(Op::Pack2x16Unorm), Builtin;
    Pack2x16Float "pack2x16float" Pure, Fixed(VEC2F, Type::U32), Unsigned(Op::Pack2x16Float), Builtin;
    Unpack4x8Snorm "unpack4x8snorm" Pure, Fixed(Type::U32, VEC4F), Unsigned(Op::Unpack4x8Snorm), Builtin;
    Unpack4x8Unorm "unpack4x8unorm" Pure, Fixed(Type::U32, VEC4F), Unsigned(Op::Unpack4x8Unorm), Builtin;
    Unpack2x16Snorm "unpack2x16snorm" Pure, Fixed(Type::U32, VEC2F), Unsigned(Op::Unpack2x16Snorm), Builtin;
    Unpack2x16Unorm "unpack2x16unorm" Pure, Fixed(Type::U32, VEC2F), Unsigned(Op::Unpack2x16Unorm), Builtin;
    Unpack2x16Float "unpack2x16float" Pure, Fixed(Type::U32, VEC2F), Unsigned(Op::Unpack2x16Float), Builtin;

    // Mathematical functions.
    Abs "abs" Pure, Like(1, IF), Signed(Op::Abs), Builtin;
    Sign "sign" Pure, Like(1, IF), Signed(Op::Sign), Builtin;
    Min "min" Pure, Like(2, IF), Any, Builtin;
    Max "max" Pure, Like(2, IF), Any, Builtin;
    Clamp "clamp" Pure, Like(3, IF), Any, Builtin;
    SMin "spirv.s_min" Pure, Like(2, I), Signed(Op::Min), Lowered;
    SMax "spirv.s_max" Pure, Like(2, I), Signed(Op::Max), Lowered;
    SClamp "spirv.s_clamp" Pure, Like(3, I), Signed(Op::Clamp), Lowered;
    UMin "spirv.u_min" Pure, Like(2, I), Unsigned(Op::Min), Lowered;
    UMax "spirv.u_max" Pure, Like(2, I), Unsigned(Op::Max), Lowered;
    UClamp "spirv.u_clamp" Pure, Like(3, I), Unsigned(Op::Clamp), Lowered;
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
    ModfStruct "spirv.modf" Pure, Pair(1, F), Any, Lowered;
    FrexpStruct "spirv.frexp" Pure, Custom, Any, Lowered;
    Modf "modf" Pure, Trusted, Any, Builtin;
    Frexp "frexp" Pure, Trusted, Any, Builtin;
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

    // 64-bit integers, as `vec2<u32>` with the low word first.
    Add64 "add64" Pure, Trusted, Any, Helper;
    Sub64 "sub64" Pure, Trusted, Any, Helper;
    Mul64 "mul64" Pure, Trusted, Any, Helper;
    MulHigh64 "mul_high64" Pure, Trusted, Any, Helper;
    /// The quotient, then the remainder, as `vec4<u32>`.
    UDivRem64 "udivrem64" Pure, Trusted, Any, Helper;
    SDivRem64 "sdivrem64" Pure, Trusted, Any, Helper;
    ULess64 "uless64" Pure, Trusted, Any, Helper;
    SLess64 "sless64" Pure, Trusted, Any, Helper;
    ShiftLeft64 "shl64" Pure, Trusted, Any, Helper;
    UShiftRight64 "ushr64" Pure, Trusted, Any, Helper;
    SShiftRight64 "sshr64" Pure, Trusted, Any, Helper;
    U64ToFloat "u64_to_f32" Pure, Trusted, Any, Helper;
    FloatToU64 "f32_to_u64" Pure, Trusted, Any, Helper;

    // Derivatives.
    Dpdx "dpdx" Convergent, Like(1, F), Any, Builtin;
    Dpdy "dpdy" Convergent, Like(1, F), Any, Builtin;
    Fwidth "fwidth" Convergent, Like(1, F), Any, Builtin;
    DpdxFine "dpdxFine" Convergent, Like(1, F), Any, Builtin;
    DpdyFine "dpdyFine" Convergent, Like(1, F), Any, Builtin;
    FwidthFine "fwidthFine" Convergent, Like(1, F), Any, Builtin;
    DpdxCoarse "dpdxCoarse" Convergent, Like(1, F), Any, Builtin;
    DpdyCoarse "dpdyCoarse" Convergent, Like(1, F), Any, Builtin;
    FwidthCoarse "fwidthCoarse" Convergent, Like(1, F), Any, Builtin;

    // Images. Operands: `ImageOperands`. Immediate: `ImageFlags`.
    /// An image and a sampler, combined.
    SampledImage "spirv.sampled_image" Pure, Custom, Any, Lowered;
    /// The image of a sampled image.
    ImageOf "spirv.image" Pure, Custom, Any, Lowered;
    ImageSample "spirv.image_sample" Convergent, ImageAccess, Any, Lowered;
    ImageGather "spirv.image_gather" Pure, ImageAccess, Any, Lowered;
    ImageFetch "spirv.image_fetch" Pure, ImageAccess, Any, Lowered;
    ImageRead "spirv.image_read" Read, ImageAccess, Any, Lowered;
    ImageWrite "spirv.image_write" Write, ImageAccess, Any, Lowered;
    ImageSize "spirv.image_query_size" Pure, ImageAccess, Any, Lowered;
    ImageLevels "spirv.image_query_levels" Pure, ImageAccess, Any, Lowered;
    ImageSamples "spirv.image_query_samples" Pure, ImageAccess, Any, Lowered;

    // Textures, with WGSL's arguments.
    TextureSample "textureSample" Convergent, Trusted, Any, Builtin;
    TextureSampleBias "textureSampleBias" Convergent, Trusted, Any, Builtin;
    TextureSampleCompare "textureSampleCompare" Convergent, Trusted, Any, Builtin;
    TextureSampleLevel "textureSampleLevel" Pure, Trusted, Any, Builtin;
    TextureSampleGrad "textureSampleGrad" Pure, Trusted, Any, Builtin;
    TextureSampleCompareLevel "textureSampleCompareLevel" Pure, Trusted, Any, Builtin;
    TextureGather "textureGather" Pure, Trusted, Any, Builtin;
    TextureGatherCompare "textureGatherCompare" Pure, Trusted, Any, Builtin;
    TextureLoad "textureLoad" Read, Trusted, Any, Builtin;
    TextureStore "textureStore" Write, Trusted, Any, Builtin;
    TextureDimensions "textureDimensions" Pure, Trusted, Any, Builtin;
    TextureNumLayers "textureNumLayers" Pure, Trusted, Any, Builtin;
    TextureNumLevels "textureNumLevels" Pure, Trusted, Any, Builtin;
    TextureNumSamples "textureNumSamples" Pure, Trusted, Any, Builtin;

    // Atomics and barriers.
    AtomicLoad "atomicLoad" Write, Atomic(0), Any, Builtin;
    AtomicStore "atomicStore" Write, Atomic(1), Any, Builtin;
    AtomicExchange "atomicExchange" Write, Atomic(1), Any, Builtin;
    AtomicAdd "atomicAdd" Write, Atomic(1), Any, Builtin;
    AtomicSub "atomicSub" Write, Atomic(1), Any, Builtin;
    AtomicAnd "atomicAnd" Write, Atomic(1), Any, Builtin;
    AtomicOr "atomicOr" Write, Atomic(1), Any, Builtin;
    AtomicXor "atomicXor" Write, Atomic(1), Any, Builtin;
    AtomicMin "atomicMin" Write, Atomic(1), Any, Builtin;
    AtomicMax "atomicMax" Write, Atomic(1), Any, Builtin;
    AtomicSMin "spirv.atomic_s_min" Write, Atomic(1), Signed(Op::AtomicMin), Lowered;
    AtomicSMax "spirv.atomic_s_max" Write, Atomic(1), Signed(Op::AtomicMax), Lowered;
    AtomicUMin "spirv.atomic_u_min" Write, Atomic(1), Unsigned(Op::AtomicMin), Lowered;
    AtomicUMax "spirv.atomic_u_max" Write, Atomic(1), Unsigned(Op::AtomicMax), Lowered;
    AtomicFAdd "spirv.atomic_f_add" Write, Atomic(1), Any, Lowered;
    AtomicFMin "spirv.atomic_f_min" Write, Atomic(1), Any, Lowered;
    AtomicFMax "spirv.atomic_f_max" Write, Atomic(1), Any, Lowered;
    /// A pointer, the value expected, the new value.
    AtomicCompareExchange "spirv.atomic_compare_exchange" Write, Atomic(2), Any, Lowered;
    AtomicCompareExchangeWeak "atomicCompareExchangeWeak" Write, Trusted, Any, Builtin;
    /// Immediate: [`BarrierFlags`](crate::BarrierFlags).
    Barrier "spirv.barrier" Write, Trusted, Any, Lowered;
    WorkgroupBarrier "workgroupBarrier" Write, Trusted, Any, Builtin;
    StorageBarrier "storageBarrier" Write, Trusted, Any, Builtin;
    TextureBarrier "textureBarrier" Write, Trusted, Any, Builtin;
    WorkgroupUniformLoad "workgroupUniformLoad" Write, Trusted, Any, Builtin;

    // Subgroups.
    GroupElect "spirv.group_elect" Convergent, Custom, Any, Lowered;
    GroupAllEqual "spirv.group_all_equal" Convergent, Custom, Any, Lowered;
    /// A value and, if clustered, the cluster size. Immediate: a [`GroupScan`](crate::GroupScan).
    GroupScan "spirv.group_scan" Convergent, Custom, Any, Lowered;
    /// A value, and a lane that is the same for every invocation.
    GroupBroadcast "spirv.group_broadcast" Convergent, Moves(1), Any, Lowered;
    /// A ballot and a lane, or no lane for the invocation's own.
    BallotBit "spirv.ballot_bit" Pure, Custom, Any, Lowered;
    /// Immediate: the `GroupOperation`.
    BallotCount "spirv.ballot_bit_count" Pure, Custom, Any, Lowered;
    /// Immediate: 1 for the highest lane that is set, 0 for the lowest.
    BallotFind "spirv.ballot_find" Pure, Custom, Any, Lowered;
    SubgroupBallot "subgroupBallot" Convergent, Fixed(Type::BOOL, Type::vector(Scalar::U32, 4)), Any, Builtin;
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
    SubgroupBroadcastFirst "subgroupBroadcastFirst" Convergent, Moves(0), Any, Builtin;
    SubgroupShuffle "subgroupShuffle" Convergent, Moves(1), Any, Builtin;
    SubgroupShuffleXor "subgroupShuffleXor" Convergent, Moves(1), Any, Builtin;
    SubgroupShuffleUp "subgroupShuffleUp" Convergent, Moves(1), Any, Builtin;
    SubgroupShuffleDown "subgroupShuffleDown" Convergent, Moves(1), Any, Builtin;
    QuadBroadcast "quadBroadcast" Convergent, Moves(1), Any, Builtin;
    QuadSwapX "quadSwapX" Convergent, Moves(0), Any, Builtin;
    QuadSwapY "quadSwapY" Convergent, Moves(0), Any, Builtin;
    QuadSwapDiagonal "quadSwapDiagonal" Convergent, Moves(0), Any, Builtin;
}

impl Op {
    #[inline]
    pub(crate) fn signature(self) -> Signature {
        SIGNATURES[self as usize]
    }

    /// Its name in the IR text, which for a built-in or helper is its name in WGSL.
    #[inline]
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    #[inline]
    pub const fn effect(self) -> Effect {
        EFFECTS[self as usize]
    }

    #[inline]
    pub const fn sign(self) -> Sign {
        SIGNS[self as usize]
    }

    #[inline]
    pub const fn spelling(self) -> Spelling {
        SPELLINGS[self as usize]
    }

    /// How many operands, from the first, the sign rule covers. The rest are counts of bits.
    #[inline]
    pub fn signed_operands(self) -> usize {
        match self.signature() {
            Signature::Shift => 1,
            Signature::BitField(values) => values.into(),
            _ => usize::MAX,
        }
    }

    /// Whether each lane of the result depends on that lane of the operands alone.
    pub fn is_lanewise(self) -> bool {
        use Signature::*;
        matches!(self.signature(), Like(..) | Tests(..) | Converts(..) | Shift | BitField(_))
            && !matches!(self, Op::Normalize | Op::FaceForward | Op::Reflect)
    }

    /// The comparison of operands of this type that is true exactly when this one is false.
    pub fn negated(self, operands: Type) -> Option<Op> {
        Some(match self {
            // With a NaN, a comparison and its opposite are both false.
            _ if operands.is_float() => return None,
            Op::Equal => Op::NotEqual,
            Op::NotEqual => Op::Equal,
            Op::Less => Op::GreaterEqual,
            Op::LessEqual => Op::Greater,
            Op::Greater => Op::LessEqual,
            Op::GreaterEqual => Op::Less,
            _ => return None,
        })
    }

    #[inline]
    pub fn is_constant(self) -> bool {
        matches!(self, Op::Constant | Op::Composite | Op::Zero)
    }

    #[inline]
    pub fn is_construct(self) -> bool {
        matches!(self, Op::If | Op::Switch | Op::Loop | Op::Block)
    }

    /// Whether it is a construct, terminator, discard or call.
    #[inline]
    pub fn is_control_flow(self) -> bool {
        (Op::If as u16..=Op::Call as u16).contains(&(self as u16))
    }

    /// Whether it does more than move values about or direct control.
    #[inline]
    pub fn is_computation(self) -> bool {
        self as u16 >= Op::Add as u16
    }

    /// Whether it is a terminator that names a [`Control`](crate::Control).
    #[inline]
    pub fn is_jump(self) -> bool {
        matches!(self, Op::Exit | Op::Continue | Op::NextIteration | Op::BreakIf)
    }
}
