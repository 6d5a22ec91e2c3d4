//! Interned constants: equal handles are equal bits.

use crate::{Contains, Handle, Immediate, Module, Op, Scalar, Type, Value};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::BuildHasher;

#[derive(Clone, Debug)]
pub(crate) struct Constants {
    /// By type and bits; for a composite, by type and a hash of its parts.
    interned: FxHashMap<(Type, u64), Value>,
    /// A cache of the smallest `u32` constants, which nearly every access needs as an index.
    indices: [Value; 8],
    /// The constants that are or hold an infinity or NaN. Searching the parts each time could take exponential time.
    non_finite: FxHashSet<Value>,
}

impl Default for Constants {
    fn default() -> Self {
        Self {
            interned: FxHashMap::with_capacity_and_hasher(28, FxBuildHasher),
            indices: Default::default(),
            non_finite: FxHashSet::default(),
        }
    }
}

impl Module {
    /// The scalar with these bits, cut to its width.
    pub fn constant(&mut self, scalar: Scalar, bits: u64) -> Value {
        let (ty, bits) = (Type::from(scalar), bits & scalar.mask());

        let next = Value::new(self.values.len());
        let value = *self.constants.interned.entry((ty, bits)).or_insert(next);
        if value == next {
            self.add(Op::Constant, ty, &[], Immediate::Bits([bits as u32, (bits >> 32) as u32]));
            if scalar.is_float() && !scalar.decode_float(bits).is_finite() {
                self.constants.non_finite.insert(value);
            }
        }
        value
    }

    #[inline]
    pub fn u32(&mut self, number: u32) -> Value {
        match self.constants.indices.get(number as usize) {
            Some(&known) if known.is_some() => known,
            Some(_) => {
                self.constants.indices[number as usize] = self.constant(Scalar::U32, number.into());
                self.constants.indices[number as usize]
            }
            None => self.constant(Scalar::U32, number.into()),
        }
    }

    pub fn i32(&mut self, number: i32) -> Value {
        self.constant(Scalar::I32, number as u64)
    }

    pub fn bool(&mut self, truth: bool) -> Value {
        self.constant(Scalar::Bool, truth.into())
    }

    /// The scalar or vector with these bits in every lane.
    pub fn splat(&mut self, ty: Type, bits: u64) -> Value {
        let Some((scalar, lanes)) = ty.shape() else { return self.zero(ty) };
        let lane = self.constant(scalar, bits);
        if lanes == 1 { lane } else { self.composite(ty, &[lane; 4][..lanes as usize]) }
    }

    /// The float scalar or vector with this number in every lane.
    pub fn float(&mut self, ty: Type, number: f64) -> Value {
        self.splat(ty, ty.scalar().map_or(0, |scalar| scalar.encode_float(number)))
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        if ty.lanes() > 0 {
            return self.splat(ty, 0);
        }
        self.intern_parts(Op::Zero, ty, &[])
    }

    /// The composite of these constants, one for each part.
    pub fn composite(&mut self, ty: Type, parts: &[Value]) -> Value {
        if ty.lanes() == 0 && parts.iter().all(|&part| self.is_zero(part)) {
            return self.zero(ty);
        }
        self.intern_parts(Op::Composite, ty, parts)
    }

    fn intern_parts(&mut self, op: Op, ty: Type, parts: &[Value]) -> Value {
        let mut hash = FxBuildHasher.hash_one(parts);
        while let Some(&value) = self.constants.interned.get(&(ty, hash)) {
            if self.args(value) == parts {
                return value;
            }
            hash = hash.wrapping_add(1);
        }
        let value = self.add(op, ty, parts, Immediate::None);
        if parts.iter().any(|&part| self.is_non_finite(part)) {
            self.constants.non_finite.insert(value);
        }
        self.constants.interned.insert((ty, hash), value);
        value
    }

    #[inline]
    pub fn is_constant(&self, value: Value) -> bool {
        self.op(value).is_constant()
    }

    /// The constant that a value is a copy of.
    pub fn named_constant(&self, value: Value) -> Option<Value> {
        Some(self[value].first()).filter(|&source| self.op(value) == Op::Let && self.is_constant(source))
    }

    /// The bits of a scalar constant.
    #[inline]
    pub fn bits(&self, value: Value) -> Option<u64> {
        match self[value].immediate {
            Immediate::Bits([low, high]) => Some(u64::from(high) << 32 | u64::from(low)),
            _ => None,
        }
    }

    /// A scalar constant as an index. One that is negative or too large becomes `u32::MAX`.
    #[inline]
    pub fn index(&self, value: Value) -> Option<u32> {
        let bits = self.bits(value)?;
        let is_negative = |scalar: Scalar| scalar.is_signed() && scalar.sign_extend(bits) < 0;
        // No integer is narrower than a byte, so the small numbers need no look at their type.
        let fits = bits < 0x80 || bits <= u32::MAX.into() && !self.ty(value).scalar().is_some_and(is_negative);
        Some(if fits { bits as u32 } else { u32::MAX })
    }

    /// The bits in each lane of a scalar or vector constant.
    pub fn lane_bits(&self, value: Value) -> Option<impl Iterator<Item = u64> + Clone + '_> {
        let lanes = self.ty(value).lanes() as usize;
        let lane = move |index| if lanes == 1 { value } else { self.arg(value, index) };
        (lanes > 0 && self.is_constant(value)).then(|| (0..lanes).filter_map(move |index| self.bits(lane(index))))
    }

    /// Whether it is a constant with no bit set.
    #[inline]
    pub fn is_zero(&self, value: Value) -> bool {
        match self.op(value) {
            Op::Composite => {
                self.ty(value).lanes() > 0 && self.args(value).iter().all(|&lane| self.bits(lane) == Some(0))
            }
            op => op == Op::Zero || self.bits(value) == Some(0),
        }
    }

    /// Whether it is a constant that holds an infinity or NaN, for which WGSL has no literal.
    #[inline]
    pub fn is_non_finite(&self, value: Value) -> bool {
        self.constants.non_finite.contains(&value)
    }

    pub fn has_non_finite_constant(&self) -> bool {
        !self.constants.non_finite.is_empty()
    }

    /// Whether it is a constant that WGSL cannot write as one expression.
    pub fn is_long_constant(&self, value: Value) -> bool {
        self.op(value) == Op::Composite && self.types.contains(self.ty(value), Contains::LONG_ARRAY)
    }

    /// A part of a composite constant, if the index is in range.
    pub fn constant_part(&mut self, value: Value, index: u32) -> Option<Value> {
        match self.op(value) {
            Op::Composite => self.arg(value, index as usize).get(),
            Op::Zero if index < self.types.part_count(self.ty(value)) => {
                let part = self.types.part(self.ty(value), Some(index))?;
                Some(self.zero(part))
            }
            _ => None,
        }
    }
}
