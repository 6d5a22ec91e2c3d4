//! Copies a module's functions, and adds instructions, types and variables to it.

use super::Hazard;
use crate::module::{Id, Instruction, Module, Type};
use crate::number::{Class, Number};
use crate::place::Place;
use spirv::{Capability, Decoration, Op, StorageClass};
use std::collections::HashMap;

/// The words of the header that hold the version and the id bound.
const VERSION: usize = 1;
pub const BOUND: usize = 3;
/// From this version on there is a storage class for storage buffers.
const VERSION_1_3: u32 = 0x1_0300;
/// From this version on an entry point lists every variable that it uses.
const VERSION_1_4: u32 = 0x1_0400;

pub fn encode(words: &mut Vec<u32>, op: Op, operands: &[u32]) {
    words.push((operands.len() as u32 + 1) << 16 | op as u32);
    words.extend(operands);
}

/// A value, and its type: a scalar or vector of numbers or, without `number`, of booleans.
#[derive(Clone, Copy)]
pub struct Value {
    pub id: Id,
    pub number: Option<Number>,
    pub lanes: u32,
}

/// What an index or a coordinate that is out of range becomes.
#[derive(Clone, Copy)]
pub enum Substitute {
    First,
    Last,
}

pub struct Editor<'a> {
    pub module: &'a Module<'a>,
    pub substitute: Substitute,
    bound: Id,
    capabilities: Vec<Capability>,
    annotations: Vec<u32>,
    globals: Vec<u32>,
    variables: Vec<Id>,
    code: Vec<u32>,
    /// Types and constants, by their operands other than the result.
    declared: HashMap<(Op, Vec<u32>), Id>,
    report: Option<(Id, StorageClass)>,
}

impl<'a> Editor<'a> {
    pub fn new(module: &'a Module<'a>, substitute: Substitute, report: Option<Place>) -> Self {
        // SPIR-V forbids a second declaration of these.
        let unique = module.instructions.iter().filter(|ty| (Op::TypeBool..=Op::TypeVector).contains(&ty.op));
        let declared = unique.map(|ty| ((ty.op, ty.operands[1..].to_vec()), ty.operands[0])).collect();
        let (capabilities, annotations, globals, variables, code) = Default::default();
        let bound = module.header[BOUND];
        let mut editor = Self {
            module,
            substitute,
            bound,
            capabilities,
            annotations,
            globals,
            variables,
            code,
            declared,
            report: None,
        };
        editor.report = report.map(|place| editor.declare_report(place));
        editor
    }

    pub fn finish(self) -> Vec<u32> {
        let mut words = self.module.header.to_vec();
        words[BOUND] = self.bound;
        self.capabilities.iter().for_each(|&capability| encode(&mut words, Op::Capability, &[capability as u32]));
        let mut annotations = Some(self.annotations);
        for &Instruction { op, operands } in self.module.instructions.iter().take_while(|i| i.op != Op::Function) {
            if (Op::TypeVoid..=Op::TypeForwardPointer).contains(&op) {
                words.extend(annotations.take().into_iter().flatten());
            }
            let lists_variables = op == Op::EntryPoint && words[VERSION] >= VERSION_1_4;
            encode(&mut words, op, &[operands, if lists_variables { &self.variables } else { &[] }].concat());
        }
        [words, self.globals, self.code].concat()
    }

    pub fn fresh_id(&mut self) -> Id {
        self.bound += 1;
        self.bound - 1
    }

    pub fn require(&mut self, capability: Capability) {
        if !self.capabilities.contains(&capability) {
            self.capabilities.push(capability);
        }
    }

    pub fn decorate(&mut self, target: Id, decoration: Decoration, operands: &[u32]) {
        encode(&mut self.annotations, Op::Decorate, &[&[target, decoration as u32], operands].concat());
    }

    fn declare_type(&mut self, op: Op, operands: &[u32]) -> Id {
        self.declare(op, operands, 0)
    }

    /// Declares a type or constant once. Its result goes at `position` among the operands.
    fn declare(&mut self, op: Op, operands: &[u32], position: usize) -> Id {
        if let Some(&id) = self.declared.get(&(op, operands.to_vec())) {
            return id;
        }
        let id = self.fresh_id();
        encode(&mut self.globals, op, &[&operands[..position], &[id], &operands[position..]].concat());
        self.declared.insert((op, operands.to_vec()), id);
        id
    }

    pub fn value_type(&mut self, number: Option<Number>, lanes: u32) -> Id {
        let scalar = match number.map(|number| (number.class, 8 * number.bytes as u32)) {
            None => self.declare_type(Op::TypeBool, &[]),
            Some((Class::Float, bits)) => self.declare_type(Op::TypeFloat, &[bits]),
            Some((class, bits)) => self.declare_type(Op::TypeInt, &[bits, (class == Class::Signed).into()]),
        };
        if lanes == 1 { scalar } else { self.declare_type(Op::TypeVector, &[scalar, lanes]) }
    }

    pub fn pointer_type(&mut self, class: StorageClass, pointee: Id) -> Id {
        self.declare_type(Op::TypePointer, &[class as u32, pointee])
    }

    pub fn variable(&mut self, class: StorageClass, ty: Id, initializer: Option<Id>) -> Id {
        let (pointer, id) = (self.pointer_type(class, ty), self.fresh_id());
        encode(&mut self.globals, Op::Variable, &[&[pointer, id, class as u32], initializer.as_slice()].concat());
        self.variables.push(id);
        id
    }

    /// A value of the module, if it is a scalar or vector.
    pub fn value(&self, id: Id) -> Option<Value> {
        match self.module.type_of(id) {
            Type::Bool(lanes) => Some(Value { id, number: None, lanes }),
            _ => self.module.numbers_in(id).map(|(number, lanes)| Value { id, number: Some(number), lanes }),
        }
    }

    /// The constant that has `value` in each lane.
    pub fn constant(&mut self, number: Number, lanes: u32, value: f64) -> Value {
        let (ty, bits) = (self.value_type(Some(number), 1), number.bits_of(value));
        // A signed literal that is narrower than a word is sign-extended.
        let bits = if number.class == Class::Signed { number.integer_of(bits) as u64 } else { bits };
        let words = [ty, bits as u32, (bits >> 32) as u32];
        let mut id = self.declare(Op::Constant, &words[..1 + number.bytes.div_ceil(4)], 1);
        if lanes > 1 {
            let ty = self.value_type(Some(number), lanes);
            id = self.declare(Op::ConstantComposite, &[vec![ty], vec![id; lanes as usize]].concat(), 1);
        }
        Value { id, number: Some(number), lanes }
    }

    /// A constant of the type of `like`, which holds numbers.
    pub fn like(&mut self, like: Value, value: f64) -> Value {
        self.constant(like.number.unwrap_or(Number::U32), like.lanes, value)
    }

    pub fn word(&mut self, value: u32) -> Value {
        self.constant(Number::U32, 1, value.into())
    }

    /// Appends an instruction as it is.
    pub fn copy(&mut self, op: Op, operands: &[u32]) {
        encode(&mut self.code, op, operands);
    }

    pub fn emit_typed(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.fresh_id();
        self.copy(op, &[&[ty, id], operands].concat());
        id
    }

    pub fn emit(&mut self, op: Op, number: Option<Number>, lanes: u32, operands: &[u32]) -> Value {
        let ty = self.value_type(number, lanes);
        Value { id: self.emit_typed(op, ty, operands), number, lanes }
    }

    /// An operation whose result has the type of `a`.
    pub fn combine(&mut self, op: Op, a: Value, b: Value) -> Value {
        self.emit(op, a.number, a.lanes, &[a.id, b.id])
    }

    pub fn compare(&mut self, op: Op, a: Value, b: Value) -> Value {
        self.emit(op, None, a.lanes, &[a.id, b.id])
    }

    pub fn compare_with(&mut self, op: Op, a: Value, b: f64) -> Value {
        let b = self.like(a, b);
        self.compare(op, a, b)
    }

    pub fn not(&mut self, condition: Value) -> Value {
        self.emit(Op::LogicalNot, None, condition.lanes, &[condition.id])
    }

    /// An integer at another width.
    pub fn resize(&mut self, value: Value, like: Value) -> Value {
        match like.number.filter(|wanted| Some(wanted.bytes) != value.number.map(|number| number.bytes)) {
            Some(wanted) => self.emit(Op::UConvert, Some(Number { class: Class::Unsigned, ..wanted }), 1, &[value.id]),
            None => value,
        }
    }

    /// `safe` in the lanes where `bad` holds, which is reported as `hazard`, and `value` in the others.
    pub fn replace(&mut self, hazard: Hazard, mut bad: Value, safe: Value, value: Value) -> Value {
        self.report(hazard, bad);
        if bad.lanes < value.lanes {
            bad = self.emit(Op::CompositeConstruct, None, value.lanes, &vec![bad.id; value.lanes as usize]);
        }
        self.emit(Op::Select, value.number, value.lanes, &[bad.id, safe.id, value.id])
    }

    pub fn replace_with(&mut self, hazard: Hazard, bad: Value, safe: f64, value: Value) -> Value {
        let safe = self.like(value, safe);
        self.replace(hazard, bad, safe, value)
    }

    pub fn report(&mut self, hazard: Hazard, bad: Value) {
        let Some((buffer, class)) = self.report else { return };
        let any = if bad.lanes == 1 { bad } else { self.emit(Op::Any, None, 1, &[bad.id]) };
        let [zero, one, word] = [0, 1, hazard.word() as u32].map(|value| self.word(value).id);
        let index = self.emit(Op::Select, Some(Number::U32), 1, &[any.id, word, zero]);
        let element = self.value_type(Some(Number::U32), 1);
        let ty = self.pointer_type(class, element);
        let pointer = self.emit_typed(Op::AccessChain, ty, &[buffer, zero, index.id]);
        self.copy(Op::Store, &[pointer, one]);
    }

    fn declare_report(&mut self, place: Place) -> (Id, StorageClass) {
        let (class, kind) = match self.module.header[VERSION] {
            ..VERSION_1_3 => (StorageClass::Uniform, Decoration::BufferBlock),
            _ => (StorageClass::StorageBuffer, Decoration::Block),
        };
        let element = self.value_type(Some(Number::U32), 1);
        let words = self.declare_type(Op::TypeRuntimeArray, &[element]);
        let block = self.declare_type(Op::TypeStruct, &[words]);
        let buffer = self.variable(class, block, None);
        self.decorate(words, Decoration::ArrayStride, &[4]);
        self.decorate(block, kind, &[]);
        encode(&mut self.annotations, Op::MemberDecorate, &[block, 0, Decoration::Offset as u32, 0]);
        self.decorate(buffer, Decoration::DescriptorSet, &[place.set]);
        self.decorate(buffer, Decoration::Binding, &[place.binding]);
        (buffer, class)
    }
}
