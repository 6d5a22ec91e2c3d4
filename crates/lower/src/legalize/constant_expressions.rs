//! Hides constants from WGSL's compile-time evaluation wherever that could fail.
//!
//! ```text
//! div %x, 0i          div %x, (runtime 0i)
//! store %p, inf       store %p, (bitcast (runtime 0x7f800000u))
//! ```
//!
//! SPIR-V lets a division by zero, an overflow or an index out of range be undefined when it runs.
//! WGSL rejects it outright, in dead code too, and with an override when the pipeline is made. naga
//! also sees through `let`, and in a module with overrides it evaluates each function a second time.

use crate::Context;
use spv2wgsl_ir::{
    Builder, Edit, Effect, Immediate, Inst, Module, Op, OpSet, Result, Rewriter, Scalar, Spelling, Table, Type, Value,
    Values, fold, limits, rewrite_with,
};

/// What a WGSL compiler can know of a value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Knowledge {
    #[default]
    Runtime,
    /// It is evaluated when the shader or the pipeline is created, to a value that we do not know.
    Early,
    Exactly(Value),
}

/// What an instruction needs so that WGSL accepts it.
enum Guard {
    None,
    /// The operand at this index is wrapped in `runtime`, which hides it from early evaluation.
    Hide(usize),
    /// It is replaced by its result, which we know and WGSL might refuse to compute.
    Fold(Value),
}

const HAS_RISKY_OPERAND: OpSet =
    {
        use Op::*;
        OpSet::of(&[Div, Rem, ShiftLeft, ShiftRight, Access, Clamp, ExtractBits, InsertBits, Ldexp])
            .union(OpSet::of(&[SubgroupShuffle, SubgroupShuffleXor, SubgroupShuffleUp, SubgroupShuffleDown]))
    };

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let has_overrides = b.overrides.iter().any(|constant| constant.fixed.is_none());
    let mut pass =
        Evaluator { knowledge: Table::default(), has_overrides, has_non_finite: b.has_non_finite_constant() };
    for &value in &b[b.root].insts {
        pass.knowledge[value] = b.named_constant(value).map_or(Knowledge::Early, Knowledge::Exactly);
    }
    rewrite_with(b, &mut pass)
}

impl Rewriter for Evaluator {
    #[inline]
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        let is_early = |operand: Value| self.of(module, operand) != Knowledge::Runtime;
        let is_non_finite = |&operand: &Value| module.is_constant(operand) && module.is_non_finite(operand);
        self.has_non_finite && module.operands(inst).iter().any(is_non_finite)
            || is_early(inst.first()) && (is_early(inst.second()) || !inst.second().is_some() || inst.short_circuits())
            || HAS_RISKY_OPERAND.has(inst.op)
                && !picks_fixed_part(module, inst)
                && self.risky_operand(module, inst).is_some()
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        if self.has_non_finite {
            build_non_finite_operands(b, value)?;
        }
        match self.guard(b, value) {
            Guard::Fold(constant) => {
                b.redefine(value, Op::Let, &[constant]);
                return Ok(if b[value].name.is_some() { Edit::Keep } else { Edit::Replace(constant) });
            }
            Guard::Hide(index) => {
                let arg = b.arg(value, index);
                let hidden = b.emit(Op::Runtime, b.ty(arg), &[arg]);
                b.set_arg(value, index, hidden);
            }
            Guard::None => {}
        }
        Ok(Edit::Keep)
    }
}

struct Evaluator {
    knowledge: Table<Value, Knowledge>,
    has_overrides: bool,
    has_non_finite: bool,
}

impl Evaluator {
    fn of(&self, module: &Module, value: Value) -> Knowledge {
        match module.op(value) {
            Op::Constant | Op::Composite | Op::Zero => Knowledge::Exactly(value),
            Op::Override => Knowledge::Early,
            _ => self.knowledge[value],
        }
    }

    /// Decides how to guard an instruction, and records what is known of its result.
    fn guard(&mut self, b: &mut Builder, value: Value) -> Guard {
        let op = b.op(value);
        let evaluated =
            op.effect() == Effect::Pure && op.spelling() != Spelling::Helper || matches!(op, Op::AndThen | Op::OrElse);
        if let Some(index) = self.risky_operand(b, &b[value]) {
            Guard::Hide(index)
        } else if evaluated
            && b[value].has_args()
            && b.args(value).iter().all(|&arg| self.of(b, arg) != Knowledge::Runtime)
        {
            self.evaluate(b, value)
        } else {
            // Dawn takes `false && x` for a constant, whatever `x` is.
            if let left @ Knowledge::Exactly(constant) = self.of(b, b[value].first())
                && b[value].short_circuits()
                && b.is_zero(constant) == matches!(op, Op::And | Op::AndThen)
            {
                self.knowledge[value] = left;
            }
            Guard::None
        }
    }

    fn evaluate(&mut self, b: &mut Builder, value: Value) -> Guard {
        use Op::*;
        let Inst { op, ty, immediate, .. } = b[value];
        let exact =
            |&arg: &Value| if let Knowledge::Exactly(constant) = self.of(b, arg) { Some(constant) } else { None };
        let args: Option<Values> = b.args(value).iter().map(exact).collect();
        let result = args.and_then(|args| if op == Let { Some(args[0]) } else { fold(b, op, ty, &args, immediate) });
        if self.has_overrides && matches!(op, Access | Select) {
            return self.pick(b, value, result);
        }
        let first = b.ty(b.arg(value, 0));
        // naga can evaluate only some operations on wgpu's own scalars.
        let is_standard = [first, ty].iter().all(|&ty| !ty.is_double() && !b.types.is_native(ty));
        let never_fails = match op {
            Let | Construct | Access | Swizzle | Select => true,
            _ if !is_standard => false,
            Not | And | Or | Xor | Complement | AndThen | OrElse | Any | All => true,
            Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual | Min | Max => true,
            Add | Sub | Mul | ShiftRight => first.is_int(),
            Convert => !first.is_float() && ty.scalar() != Some(Scalar::F16),
            _ => false,
        };
        // Dawn rejects a half that is past the largest before it is rounded.
        let harmless = matches!(op, Add | Sub | Mul | Div | Product | Negate | Sqrt | Abs | Round | Floor | Convert)
            && ty.is_float()
            && !ty.is_half()
            && is_standard;
        let finite = result.filter(|&constant| !b.is_non_finite(constant));
        if !never_fails && finite.is_none() {
            return Guard::Hide(0);
        }
        self.knowledge[value] = finite.map_or(Knowledge::Early, Knowledge::Exactly);
        match finite {
            Some(constant) if !never_fails && !harmless => Guard::Fold(constant),
            _ => Guard::None,
        }
    }

    /// Guards an access or a selection whose operands are all known early.
    ///
    /// Once the overrides are set, naga replaces such an expression by the earlier one that it picks, loses track of
    /// which expressions each statement evaluates, and rejects its own result.
    fn pick(&mut self, module: &Module, value: Value, result: Option<Value>) -> Guard {
        let (whole, index) = (module.arg(value, 0), module.index(module.arg(value, 1)));
        let built = std::iter::successors(Some(whole), |&copy| Some(module.arg(copy, 0)))
            .find(|&source| module.op(source) != Op::Let)
            .filter(|&source| module.op(source) == Op::Construct && module.ty(source).lanes() == 0);
        let part = built.zip(index).filter(|_| module.op(value) == Op::Access);
        match result.or_else(|| part.and_then(|(built, index)| module.arg(built, index as usize).get())) {
            Some(picked) => {
                self.knowledge[value] = self.of(module, picked);
                Guard::Fold(picked)
            }
            None if module.ty(whole).is_numeric() => Guard::Hide(0),
            None => Guard::Hide(1),
        }
    }

    /// Whether a lane is known early and may fail the test. naga looks into a vector's constructor too.
    fn has_unsafe_lane(&self, module: &Module, value: Value, is_safe: &dyn Fn(u64) -> bool, depth: u32) -> bool {
        match self.of(module, value) {
            Knowledge::Exactly(constant) => !module.lane_bits(constant).is_some_and(|mut lanes| lanes.all(is_safe)),
            Knowledge::Early => true,
            Knowledge::Runtime
                if module.ty(value).lanes() > 1 && matches!(module.op(value), Op::Construct | Op::Let) =>
            {
                depth > 4
                    || module.args(value).iter().any(|&part| self.has_unsafe_lane(module, part, is_safe, depth + 1))
            }
            Knowledge::Runtime => false,
        }
    }

    /// The operand that WGSL could reject even if the others are known only at run time.
    fn risky_operand(&self, module: &Module, inst: &Inst) -> Option<usize> {
        let (op, ty) = (inst.op, module.ty(inst.first()));
        let operand = |index: usize| module.operands(inst).get(index).copied().unwrap_or_default();
        let known = |index: usize| self.of(module, operand(index));
        let lanes = |index: usize| {
            if let Knowledge::Exactly(constant) = known(index) { module.lane_bits(constant) } else { None }
        };
        let one = |index: usize, is_safe: &dyn Fn(u64) -> bool| {
            self.has_unsafe_lane(module, operand(index), is_safe, 0).then_some(index)
        };
        let two = |index: usize, is_safe: &dyn Fn(u64, u64) -> bool| {
            let safe = lanes(index).zip(lanes(index + 1)).is_some_and(|(a, b)| a.zip(b).all(|(a, b)| is_safe(a, b)));
            (known(index) != Knowledge::Runtime && known(index + 1) != Knowledge::Runtime && !safe).then_some(index)
        };
        let number = |bits: u64| match ty.scalar() {
            Some(scalar) if scalar.is_float() => scalar.decode_float(bits),
            Some(scalar) if scalar.is_signed() => scalar.sign_extend(bits) as f64,
            _ => bits as f64,
        };
        match op {
            Op::Div | Op::Rem if ty.is_int() => one(1, &|divisor| divisor != 0),
            Op::ShiftLeft | Op::ShiftRight => one(1, &|count| count < ty.scalar().map_or(0, Scalar::bits).into()),
            Op::Access => one(1, &|index| index < safe_length(module, ty.pointee()).into()),
            Op::Clamp => two(1, &|low, high| number(low) <= number(high)),
            Op::SmoothStep => two(0, &|low, high| number(low) != number(high)),
            Op::ExtractBits => two(1, &|offset, count| offset + count <= 32),
            Op::InsertBits => two(2, &|offset, count| offset + count <= 32),
            Op::Ldexp => one(1, &|exponent| exponent as i32 <= if ty.scalar() == Some(Scalar::F16) { 16 } else { 128 }),
            Op::SubgroupShuffle | Op::SubgroupShuffleXor | Op::SubgroupShuffleUp | Op::SubgroupShuffleDown => {
                one(1, &|lane| lane < 128)
            }
            _ => None,
        }
    }
}

/// Whether an instruction picks a member, or a lane that its vector has.
fn picks_fixed_part(module: &Module, inst: &Inst) -> bool {
    let whole = module.pointee(inst.first());
    let is_fixed = |index: u32| index < whole.lanes() || module.types.struct_id(whole).is_some();
    inst.op == Op::Access && module.index(inst.second()).is_some_and(is_fixed)
}

/// How many parts of a composite a constant index can reach, whatever the overrides and the binding's size.
fn safe_length(module: &Module, whole: Type) -> u32 {
    match module.types.as_array(whole) {
        Some(array) if array.sized_by.is_some() => 1,
        // No binding is this long, and Dawn checks the byte offset for overflow.
        Some(array) if array.count == 0 => (limits::TYPE_BYTES as u32 / module.types.layout(whole).size.max(1)).max(1),
        _ => module.types.part_count(whole),
    }
}

fn build_non_finite_operands(b: &mut Builder, value: Value) -> Result {
    for index in 0..b.args(value).len() {
        let arg = b.arg(value, index);
        if b.is_non_finite(arg) {
            let built = non_finite(b, arg)?;
            b.set_arg(value, index, built);
        }
    }
    Ok(())
}

/// Computes a constant that holds an infinity or NaN.
fn non_finite(b: &mut Builder, constant: Value) -> Result<Value> {
    let ty = b.ty(constant);
    let (Some(bits), Some(scalar)) = (b.bits(constant), ty.scalar()) else {
        b.check_budget()?;
        let parts = b.copy_args(constant);
        let built = b.add(Op::Construct, ty, &parts, Immediate::None);
        build_non_finite_operands(b, built)?;
        b.keep(built);
        return Ok(built);
    };
    let (carrier, bits) = match scalar {
        Scalar::F16 => (Scalar::F32, Scalar::F32.encode_float(scalar.decode_float(bits))),
        _ => (scalar, bits),
    };
    let integer = b.constant(if carrier.is_double() { Scalar::U64 } else { Scalar::U32 }, bits);
    let hidden = b.emit(Op::Runtime, b.ty(integer), &[integer]);
    let float = b.bitcast(hidden, carrier.into());
    Ok(b.convert(float, scalar))
}
