//! Constants and specialization constants.

use crate::binary::{self, Instruction, known};
use crate::ids::{Definition, is_not};
use crate::{Parser, small_floats};
use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Decoration, Op as Spv, SamplerAddressingMode};
use spv2wgsl_ir::{
    ConstantSampler, Immediate, Inst, Name, Op, Override, Result, Scalar, Type, TypeKind, Value, Values, fold, limit,
    limits, malformed, untranslated,
};
use spv2wgsl_types::{AddressMode, ConstantValue, Error, ErrorKind, FilterMode, Fix, FixedBy, Setting};
use std::collections::BTreeMap;

#[derive(Default)]
pub(crate) struct Specialization {
    /// For each value that depends on an override: the constant that it is by default, which array types need, and the
    /// depth of the expression that computes it.
    open: FxHashMap<Value, (Value, usize)>,
    /// The id of the constant that is decorated `WorkgroupSize`.
    pub workgroup_size: Option<u32>,
    /// The `SpecId` of each constant that an option names. The option also counts for the others with that id.
    named_in_options: Vec<(u32, Name)>,
}

impl Specialization {
    /// A module-scope value with every override at its default.
    pub fn default(&self, value: Value) -> Value {
        self.open.get(&value).map_or(value, |&(default, _)| default)
    }
}

impl<'a> Parser<'a> {
    pub(crate) fn constant(&mut self, op: Spv, inst: Instruction<'a>) -> Result {
        let ([type_id, id], operands) = inst.split()?;
        let ty = self.ty(type_id)?;
        if ty == Type::ADDRESS || ty.is_pointer() {
            self.note_pointer(type_id, id);
        }
        self.inherit_encoding(type_id, id);
        let value = match op {
            Spv::Constant | Spv::ConstantTrue | Spv::ConstantFalse => self.scalar_constant(op, ty, operands)?,
            Spv::SpecConstant | Spv::SpecConstantTrue | Spv::SpecConstantFalse => {
                let default = self.scalar_constant(op, ty, operands)?;
                self.specialization_constant(id, default)?
            }
            Spv::ConstantNull | Spv::Undef => self.null(ty)?,
            Spv::ConstantSampler => {
                let described =
                    constant_sampler(operands).filter(|_| matches!(self.b.types.kind(ty), TypeKind::Sampler { .. }));
                let described = described.ok_or_else(|| malformed("these operands describe no sampler"))?;
                let sampler = self.b.add(Op::ConstantSampler, ty, &[], Immediate::Sampler(described));
                (self.b[sampler].name, self.b[sampler].origin) = (self.ids.entry(id).name, inst.offset);
                sampler
            }
            Spv::ConstantComposite | Spv::SpecConstantComposite => {
                self.constant_expression(id, Spv::CompositeConstruct, type_id, operands)?
            }
            Spv::SpecConstantOp => {
                let ([opcode], operands) = binary::split(operands)?;
                self.constant_expression(id, known(Spv::from_u32, opcode, "opcode")?, type_id, operands)?
            }
            _ => self.constant_expression(id, Spv::CompositeConstructReplicateEXT, type_id, operands)?,
        };
        // Only a composite can be a table: WGSL's zero of a large type cannot be split.
        if !ty.is_numeric() && self.b.op(value) != Op::Composite {
            self.check_value_type(ty)?;
        }
        if self.decoration(id, Decoration::BuiltIn) == Some(BuiltIn::WorkgroupSize as u32) {
            // Each would override the size of every entry point.
            let earlier = self.specialization.workgroup_size.replace(id);
            if earlier.is_some_and(|earlier| self.value(earlier).is_ok_and(|earlier| earlier != value)) {
                return Err(untranslated("two different constants that are the built-in WorkgroupSize")
                    .with_help("translate the kernels before they are linked"));
            }
        }
        self.ids.define(id, Definition::Value(value))
    }

    pub(crate) fn null(&mut self, ty: Type) -> Result<Value> {
        if ty == Type::VOID { Err(malformed("a value cannot be void")) } else { Ok(self.b.zero(ty)) }
    }

    fn scalar_constant(&mut self, op: Spv, ty: Type, words: &[u32]) -> Result<Value> {
        let numeric = matches!(op, Spv::Constant | Spv::SpecConstant);
        match (ty.shape(), words) {
            (Some((Scalar::Bool, 1)), []) if !numeric => {
                Ok(self.b.bool(matches!(op, Spv::ConstantTrue | Spv::SpecConstantTrue)))
            }
            (Some((scalar, 1)), _) if numeric && scalar != Scalar::Bool => self.number(scalar, words),
            _ => Err(malformed("the constant does not fit its type")),
        }
    }

    /// A literal of one word, or of two for 64 bits.
    pub(crate) fn number(&mut self, scalar: Scalar, words: &[u32]) -> Result<Value> {
        match (scalar.bits(), words) {
            (..=32, &[bits]) => Ok(self.b.constant(scalar, bits.into())),
            (64, &[low, high]) => Ok(self.b.constant(scalar, u64::from(high) << 32 | u64::from(low))),
            _ => Err(malformed("the literal does not fit its type")),
        }
    }

    /// Notes that the constant `target` has this `SpecId`.
    pub(crate) fn note_spec_id(&mut self, target: u32, id: u32) {
        let name = self.ids.entry(target).name;
        if [&self.options.constants, &self.options.overrides]
            .iter()
            .any(|option| option.contains_key(self.b.text(name)))
        {
            self.specialization.named_in_options.push((id, name));
        }
    }

    fn specialization_constant(&mut self, result: u32, default: Value) -> Result<Value> {
        let Some(id) = self.decoration(result, Decoration::SpecId) else { return Ok(default) };
        if self.encodings.contains_key(&result) {
            return Err(small_floats::specialized());
        }
        let (ty, name) = (self.b.ty(default), self.ids.entry(result).name);
        let options = self.options;
        if let Some(value) = self.chosen_value(&options.constants, |fix| &mut fix.constants, id, name, ty)? {
            let fixed = Some(FixedBy::Option);
            self.b.overrides.push(Override { id, name, value, default: value, fixed, required: false });
            return Ok(value);
        }
        let default = self.chosen_value(&options.overrides, |fix| &mut fix.overrides, id, name, ty)?.unwrap_or(default);
        let value = self.b.add_named(Op::Override, ty, name);
        self.b[value].origin = self.b.origin;
        self.b.overrides.push(Override { id, name, value, default, fixed: None, required: false });
        self.specialization.open.insert(value, (default, 0));
        Ok(value)
    }

    /// The value that one of the options has for a specialization constant. `in_fix` finds that option in a fix.
    fn chosen_value(
        &mut self,
        option: &BTreeMap<String, ConstantValue>,
        in_fix: fn(&mut Fix) -> &mut BTreeMap<String, Setting<ConstantValue>>,
        id: u32,
        name: Name,
        ty: Type,
    ) -> Result<Option<Value>> {
        if option.is_empty() {
            return Ok(None);
        }
        let shared = self.specialization.named_in_options.iter().filter(|named| named.0 == id).map(|named| named.1);
        let by_name = || shared.chain([name]).find_map(|name| option.get(self.b.text(name)));
        let Some(&number) = option.get(&id.to_string()).or_else(by_name) else { return Ok(None) };
        self.given_constant(ty, number).map(Some).ok_or_else(|| {
            let ty = ty.scalar().map_or("", Scalar::name);
            let message = format!("specialization constant {id} is {ty}, and cannot be {number}");
            Error::new(ErrorKind::InvalidOption, message)
                .with_fix(|fix| _ = in_fix(fix).insert(id.to_string(), Setting::Open))
        })
    }

    fn given_constant(&mut self, ty: Type, given: ConstantValue) -> Option<Value> {
        let scalar = ty.scalar()?;
        if scalar.is_float() {
            let number = match given {
                // Going through an f64 would round twice.
                ConstantValue::Integer(integer) if scalar == Scalar::F32 => (integer as f32).into(),
                _ => given.to_f64(),
            };
            let nearest = scalar.decode_float(scalar.encode_float(number));
            let in_range = nearest.is_finite() == number.is_finite() && (nearest == 0.0) == (number == 0.0);
            return in_range.then(|| self.b.float(ty, number));
        }
        let integer = given.to_integer().filter(|integer| scalar.range().contains(integer))?;
        Some(self.b.constant(scalar, integer as u64))
    }

    /// Parses an instruction at module scope. What it emits is folded, or stays in the root.
    fn constant_expression(&mut self, id: u32, op: Spv, type_id: u32, operands: &'a [u32]) -> Result<Value> {
        if matches!(op, Spv::FunctionCall | Spv::Variable) {
            return Err(malformed("a constant cannot be computed with this operation"));
        }
        let first = self.b.emitted().len();
        let result = self.computation(op, type_id, id, operands);
        let steps = self.b.emitted().drain(first..).collect::<Values>();
        let mut result = result?;
        let mut folded = FxHashMap::default();
        for step in steps {
            let args: Values = self.b.args(step).iter().map(|arg| *folded.get(arg).unwrap_or(arg)).collect();
            let Inst { op, ty, immediate, .. } = self.b[step];
            let defaults: Values = args.iter().map(|&arg| self.specialization.default(arg)).collect();
            let default = fold(&mut self.b, op, ty, &defaults, immediate).ok_or_else(|| is_not(id, "a constant"))?;
            match args.iter().filter_map(|arg| self.specialization.open.get(arg)).map(|open| open.1).max() {
                None if step == result => result = default,
                None => _ = folded.insert(step, default),
                Some(limits::CHAIN_LENGTH..) => {
                    return Err(limit("the depth of a specialization constant expression", limits::CHAIN_LENGTH));
                }
                Some(depth) => {
                    self.specialization.open.insert(step, (default, depth + 1));
                    self.b.set_args(step, &args);
                    self.b.keep(step);
                }
            }
        }
        self.b.check_budget()?;

        if self.b.emitted().last() == Some(&result) {
            self.b[result].name = self.ids.entry(id).name;
        }
        if self.b.is_constant(self.specialization.default(result)) { Ok(result) } else { Err(is_not(id, "a constant")) }
    }
}

fn constant_sampler(operands: &[u32]) -> Option<ConstantSampler> {
    let &[address, normalized @ 0..=1, filter @ 0..=1] = operands else { return None };
    let address = match SamplerAddressingMode::from_u32(address)? {
        SamplerAddressingMode::Clamp => None,
        SamplerAddressingMode::Repeat => Some(AddressMode::Repeat),
        SamplerAddressingMode::RepeatMirrored => Some(AddressMode::MirrorRepeat),
        // With the addressing mode `None`, a coordinate out of range is undefined.
        SamplerAddressingMode::None | SamplerAddressingMode::ClampToEdge => Some(AddressMode::ClampToEdge),
    };
    let filter = if filter == 0 { FilterMode::Nearest } else { FilterMode::Linear };
    Some(ConstantSampler { address, filter, normalized: normalized == 1 })
}
