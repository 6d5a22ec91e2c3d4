//! The pointers whose type in the IR does not say what they point to: buffer device addresses, which are pairs of
//! words, and untyped pointers, which point to void.
//!
//! An instruction that goes through one first views it as a typed pointer, and an access chain turns its result back.
//! Where a view follows such a chain the two cancel, so the path from the block, and with it the layout, stays known.

use crate::Parser;
use crate::binary::{self, Instruction, known};
use crate::ids::Definition;
use crate::instructions::wrong_types;
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Decoration, Op as Spv, StorageClass};
use spv2wgsl_ir::{
    GlobalData, MemoryFlags, Name, Op, Region, Result, Scalar, Space, Type, TypeKind, Value, Values, malformed,
    untranslated,
};

/// In [`Pointers::pointees`], for an address that is untyped too. No id is 0.
const NO_POINTEE: u32 = 0;

#[derive(Default)]
pub(crate) struct Pointers {
    /// For the id of each type of address, and of each value of such a type, the id of the type that it points to.
    pointees: FxHashMap<u32, u32>,
    /// The ids of the types of addresses, and of the arrays of them.
    pub address_types: FxHashSet<u32>,
    /// The variable that stands for all memory that addresses lead to, once one is followed.
    memory: Value,
    /// How parameters and variables that hold an address share what it leads to.
    sharing: MemoryFlags,
    pub can_be_untyped: bool,
    /// The ids of the variables that are untyped pointers.
    untyped_variables: Vec<u32>,
}

impl Pointers {
    pub fn has_addresses(&self) -> bool {
        !self.address_types.is_empty()
    }
}

impl Parser<'_> {
    /// Only a type of address can be declared ahead, and its type in the IR needs nothing that comes later.
    pub(crate) fn forward_pointer(&mut self, inst: Instruction<'_>) -> Result {
        let ([id, class], _) = inst.split()?;
        if class != StorageClass::PhysicalStorageBuffer as u32 {
            return Err(malformed("only a PhysicalStorageBuffer pointer can be declared forward"));
        }
        self.pointers.address_types.insert(id);
        self.ids.define(id, Definition::Type(Type::ADDRESS))
    }

    /// `OpTypePointer` or `OpTypeUntypedPointerKHR`.
    pub(crate) fn pointer_declaration(&mut self, op: Spv, inst: Instruction<'_>) -> Result {
        let ([id, class], _) = inst.split()?;
        let class = known(StorageClass::from_u32, class, "storage class")?;
        let pointee = (op == Spv::TypePointer).then(|| inst.word(2)).transpose()?;
        if let Some(stride) = self.decoration(id, Decoration::ArrayStride) {
            self.annotations.pointer_strides.insert(id, stride);
        }
        let ty = match (class, pointee) {
            (StorageClass::PhysicalStorageBuffer, _) => {
                self.pointers.pointees.insert(id, pointee.unwrap_or(NO_POINTEE));
                let was_declared_forward = !self.pointers.address_types.insert(id);
                if was_declared_forward {
                    return Ok(());
                }
                Type::ADDRESS
            }
            (_, Some(pointee)) => self.pointer_type(class, pointee)?,
            (_, None) => match crate::types::space(class)? {
                space if space.is_shared() => Type::VOID.pointer(space),
                _ => return Err(untranslated(format_args!("an untyped pointer in the storage class {class:?}"))),
            },
        };
        self.ids.define(id, Definition::Type(ty))
    }

    /// Keeps what the type of a value says beyond its type in the IR.
    pub(crate) fn note_pointer(&mut self, type_id: u32, id: u32) {
        if let Some(&stride) = self.annotations.pointer_strides.get(&type_id) {
            self.annotations.pointer_strides.insert(id, stride);
        }
        if let Some(&pointee) = self.pointers.pointees.get(&type_id) {
            self.pointers.pointees.insert(id, pointee);
        }
        if self.ty(type_id).is_ok_and(|ty| self.b.types.innermost(ty.pointee()) == Type::ADDRESS) {
            for (decoration, flags) in
                [(Decoration::Coherent, MemoryFlags::COHERENT), (Decoration::Volatile, MemoryFlags::VOLATILE)]
            {
                self.pointers.sharing |= self.decoration(id, decoration).map_or(MemoryFlags::empty(), |_| flags);
            }
        }
    }

    /// `OpUntypedVariableKHR`. In the IR the variable has its data type, and each function sees it through a cast.
    pub(crate) fn untyped_variable(&mut self, inst: Instruction<'_>) -> Result {
        let ([type_id, id, class, data_type], initializer) = inst.split()?;
        self.ty(type_id)?;
        let ty = self.pointer_type(known(StorageClass::from_u32, class, "storage class")?, data_type)?;
        if !ty.space().is_some_and(Space::is_shared) {
            return Err(malformed("a variable of this storage class cannot be untyped"));
        }
        self.note_pointer(type_id, id);
        self.declare_global(id, ty, initializer)?;
        self.pointers.untyped_variables.push(id);
        Ok(())
    }

    /// Calls `parse`, which fills `body`, while the id of each untyped variable stands for a cast at the start of that.
    pub(crate) fn with_untyped_variables(&mut self, body: Region, parse: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.pointers.untyped_variables.is_empty() {
            return parse(self);
        }
        self.b.check_budget()?;
        let ids = self.pointers.untyped_variables.clone();
        let outer = self.b.begin();
        let casts: Result<Values> = ids.iter().map(|&id| self.view(self.value(id)?, Type::VOID)).collect();
        self.b.end(outer);
        let casts = casts?;
        for (&id, &cast) in ids.iter().zip(&casts) {
            self.ids.redefine(id, Definition::Value(cast))?;
        }
        let outcome = parse(self);
        for (&id, &cast) in ids.iter().zip(&casts) {
            self.ids.redefine(id, Definition::Value(self.b.arg(cast, 0)))?;
        }
        self.b.prepend(body, |b| b.keep_all(&casts));
        outcome
    }

    /// The typed pointer that an id stands for. If it is untyped, it is taken to point to `accessed`.
    #[inline]
    pub(crate) fn pointer(&mut self, id: u32, accessed: Type) -> Result<Value> {
        let value = self.value(id)?;
        match self.pointee(id, value)? {
            Type::VOID if accessed != Type::VOID => self.view(value, accessed),
            _ if self.b.ty(value).is_pointer() => Ok(value),
            pointee => self.view(value, pointee),
        }
    }

    /// What the value of this id points to; void if it is untyped.
    #[inline]
    pub(crate) fn pointee(&self, id: u32, value: Value) -> Result<Type> {
        if self.b.ty(value).is_pointer() {
            return Ok(self.b.pointee(value));
        }
        match *self.pointers.pointees.get(&id).ok_or_else(wrong_types)? {
            NO_POINTEE => Ok(Type::VOID),
            pointee => self.ty(pointee),
        }
    }

    /// A pointer or an address, as a pointer to `pointee`.
    pub(crate) fn view(&mut self, value: Value, pointee: Type) -> Result<Value> {
        let is_turned = matches!(self.b.op(value), Op::AddressOf | Op::PointerCast);
        let typed = if is_turned { self.b.arg(value, 0) } else { value };
        if self.b.ty(typed).is_pointer() && self.b.pointee(typed) == pointee {
            return Ok(typed);
        }
        self.check_layout(pointee)?;
        self.cast(value, pointee)
    }

    /// No block says how the bytes of a view lie, so its own type must.
    fn check_layout(&mut self, pointee: Type) -> Result {
        if pointee.is_pointer() {
            return Err(wrong_types());
        } else if matches!(self.b.types.kind(self.b.types.innermost(pointee)), TypeKind::Matrix { .. }) {
            return Err(untranslated("a pointer to a matrix that does not come straight from the matrix's struct"));
        }
        self.b.spend_on(pointee)?;
        self.b.types.extent(pointee, Space::Storage).map(drop)
    }

    fn cast(&mut self, value: Value, pointee: Type) -> Result<Value> {
        let sharing = self.b.types.member_flags(pointee) & MemoryFlags::SHARING;
        if let Some(space) = self.b.space(value) {
            let typed = if self.b.op(value) == Op::PointerCast { self.b.arg(value, 0) } else { value };
            self.mark(typed, sharing);
            return self.emit(Op::PointerCast, pointee.pointer(space), &[typed]);
        }
        if !self.pointers.memory.is_some() {
            let (block, mut data) = (self.b.types.block_of_words(0), GlobalData::default());
            data.decorations.memory = self.pointers.sharing;
            self.pointers.memory = self.b.add_global(Space::Storage, block, Name::NONE, data);
            self.b[self.pointers.memory].origin = self.b.origin;
        }
        self.mark(self.pointers.memory, sharing);
        self.emit(Op::AtAddress, pointee.pointer(Space::Storage), &[self.pointers.memory, value])
    }

    /// The pointer to an element of an imagined array of `pointee`s that starts at a pointer or an address.
    pub(crate) fn element_from(&mut self, base: Value, pointee: Type, stride: u32, index: Value) -> Result<Value> {
        if stride == 0 {
            return Err(malformed("the pointer's type has no ArrayStride"));
        }
        self.check_layout(pointee)?;
        let array = self.b.types.strided_array(pointee, 0, stride);
        let array = self.cast(base, array)?;
        self.step(array, index)
    }

    /// A typed pointer as a value of the type that an instruction declares for it.
    pub(crate) fn as_declared(&mut self, type_id: u32, pointer: Value) -> Result<Value> {
        let is_addressed = |parser: &Self| parser.b.op(parser.b.root_of(pointer)) == Op::AtAddress;
        match self.ty(type_id)? {
            Type::ADDRESS if is_addressed(self) => self.emit(Op::AddressOf, Type::ADDRESS, &[pointer]),
            _ if self.pointers.has_addresses() && is_addressed(self) => Err(wrong_types()),
            ty if ty.is_pointer() && ty.pointee() == Type::VOID => self.cast(pointer, Type::VOID),
            ty => self.pointing_to(ty, pointer),
        }
    }

    /// `OpBitcast` between pointers that are no addresses.
    pub(crate) fn cast_pointer(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let pointer = self.value(binary::split::<1>(operands)?.0[0])?;
        if self.b.space(pointer) != ty.space() {
            return Err(wrong_types());
        }
        self.view(pointer, ty.pointee())
    }

    /// `OpCopyMemorySized`. It goes byte by byte, since either pointer can be at any byte.
    pub(crate) fn copy_bytes(&mut self, inst: Instruction<'_>) -> Result {
        let ([target, source, size], access) = inst.split()?;
        let (target, source, size) = (self.value(target)?, self.value(source)?, self.value(size)?);
        if !self.b.ty(size).is_int() || self.b.ty(size).lanes() != 1 {
            return Err(wrong_types());
        } else if [target, source].iter().any(|&pointer| self.b.space(pointer).is_some_and(|space| !space.is_shared()))
        {
            return Err(untranslated("OpCopyMemorySized on memory that has no layout"));
        }
        let bytes = self.b.types.strided_array(Scalar::U8.into(), 0, 1);
        let (target, source) = (self.view(target, bytes)?, self.view(source, bytes)?);
        self.copy_operands(target, source, access)?;
        let (start, size) = (self.b.u32(0), self.b.emit_folded(Op::UConvert, Type::U32, &[size]));
        let each_byte = self.b.repeat(&[start], Type::VOID, |b, control, index| {
            let is_done = b.compare(Op::Equal, index[0], size);
            b.exit_if(is_done, control, &[]);
            let [from, to] = [source, target].map(|array| b.access(array, index[0]));
            let byte = b.load(from);
            b.store(to, byte);
            Ok(Values::from_slice(&[b.binary_with(Op::Add, index[0], 1)]))
        });
        each_byte.map(drop)
    }
}
