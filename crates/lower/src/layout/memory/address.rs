//! The byte offset of a pointer as a sum, so that two pointers can be seen to be a fixed distance apart.

use crate::common::offsets::{Cursor, Offset};
use spv2wgsl_ir::{Global, Module, Op, Type, Value};

/// How many operations deep an index is taken apart.
const DEPTH: u32 = 8;

/// The sum wraps as `u32` does, which loses nothing, since no variable is that large.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Address {
    pub variable: Global,
    /// Run-time values in order, each with its factor.
    pub terms: Vec<(Value, u32)>,
    pub fixed: u32,
}

impl Address {
    /// `None` unless the pointer is a path into a module-scope variable.
    pub fn of(module: &Module, pointer: Value) -> Option<Self> {
        let (root, path) = module.path_of(pointer);
        let mut address = Self { variable: module.as_global(root)?, terms: Vec::new(), fixed: 0 };
        let mut cursor = Cursor::new(module.space(root)?, module.pointee(root), Offset::default());
        for index in path {
            let stride;
            (cursor, stride) = cursor.enter(&module.types, module.index(index));
            address.add(module, index, stride, DEPTH);
        }
        Some(Self { fixed: address.fixed.wrapping_add(cursor.offset.fixed_bytes), ..address })
    }

    fn add(&mut self, module: &Module, value: Value, factor: u32, depth: u32) {
        let (x, y) = (module.arg(value, 0), module.arg(value, 1));
        let is_word = |value: Value| matches!(module.ty(value), Type::U32 | Type::I32);
        let constant = |value: Value| module.bits(value).map(|bits| bits as u32);
        let mut add = |part: Value, times: u32| self.add(module, part, factor.wrapping_mul(times), depth - 1);
        match (module.op(value), constant(x), constant(y)) {
            (Op::Constant, ..) => {
                self.fixed = self.fixed.wrapping_add(factor.wrapping_mul(constant(value).unwrap_or(0)))
            }
            _ if depth == 0 || !is_word(value) || !is_word(x) => self.add_term(value, factor),
            (Op::Let | Op::Bitcast | Op::Convert, ..) => add(x, 1),
            (Op::Add, ..) => [x, y].into_iter().for_each(|part| add(part, 1)),
            (Op::Mul, Some(times), _) => add(y, times),
            (Op::Mul, _, Some(times)) => add(x, times),
            (Op::ShiftLeft, _, Some(count @ 0..32)) => add(x, 1 << count),
            _ => self.add_term(value, factor),
        }
    }

    fn add_term(&mut self, value: Value, factor: u32) {
        match self.terms.binary_search_by_key(&value, |term| term.0) {
            Ok(at) => self.terms[at].1 = self.terms[at].1.wrapping_add(factor),
            Err(at) => self.terms.insert(at, (value, factor)),
        }
    }
}
