//! Variables, pointers, loads and stores, atomics and barriers.

use crate::Parser;
use crate::annotations::{self, Note};
use crate::binary::{self, Instruction, known};
use crate::ids::{Definition, is_not};
use crate::instructions::wrong_types;
use spirv::{Decoration, MemoryAccess, MemorySemantics, Op as Spv, Scope};
use spv2wgsl_ir::{
    BarrierFlags, Contains, GlobalData, Immediate, MemoryFlags, Op, Result, Space, Type, Value, Values, malformed,
    unsupported, untranslated,
};
use spv2wgsl_types::{Allowance, Feature, Slot};

const ORDERING: MemorySemantics = MemorySemantics::ACQUIRE
    .union(MemorySemantics::RELEASE)
    .union(MemorySemantics::ACQUIRE_RELEASE)
    .union(MemorySemantics::SEQUENTIALLY_CONSISTENT);

/// The flags of accesses whose variable is not known, as through a parameter. Every buffer, or every image, gets them.
#[derive(Default)]
pub(crate) struct Untraced {
    buffers: MemoryFlags,
    images: MemoryFlags,
}

impl Parser<'_> {
    pub(crate) fn global_variable(&mut self, inst: Instruction<'_>) -> Result {
        let ([type_id, id, _class], initializer) = inst.split()?;
        let ty = self.ty(type_id)?;
        if self.pointers.has_addresses() {
            self.note_pointer(type_id, id);
        }
        self.declare_global(id, ty, initializer)
    }

    pub(crate) fn declare_global(&mut self, id: u32, pointer: Type, initializer: &[u32]) -> Result {
        let (space, ty) = pointer.as_pointer().ok_or_else(|| is_not(id, "of a pointer type"))?;
        if space == Space::Function {
            return Err(malformed("a Function variable is outside any function"));
        }
        let mut data = GlobalData::default();
        if space == Space::Workgroup && self.annotations.blocks[ty] {
            // Where pointers can be untyped, a block need not share its bytes to be read as another type.
            let is_apart = self.pointers.can_be_untyped && self.decoration(id, Decoration::Aliased).is_none();
            data.decorations.memory =
                if is_apart { MemoryFlags::BLOCK } else { MemoryFlags::BLOCK | MemoryFlags::ALIASED };
        } else {
            self.check_variable_type(space, ty)?;
        }
        if space == Space::TaskPayload && self.allows_meshes() {
            self.note_payload(ty)?;
        }
        let (mut set, mut binding) = (None, None);
        for annotation in self.annotations_of(id) {
            match annotation.note {
                Note::Decoration(Decoration::DescriptorSet, operand) => set = Some(operand),
                Note::Decoration(Decoration::Binding, operand) => binding = Some(operand),
                Note::Decoration(decoration, operand) => {
                    annotations::apply(&mut data.decorations, decoration, operand)?
                }
                Note::MemberName(_) => {}
            }
        }
        data.descriptor = binding.map(|binding| Slot { group: set.unwrap_or(0), binding });
        let is_table = self.options.target.has(Feature::TextureBindingArray) && self.b.types.as_array(ty).is_some();
        data.decorations
            .memory
            .set(MemoryFlags::NON_UNIFORM, is_table && binding.is_some() && self.annotations.has_non_uniform);
        if let Some(&initializer) = initializer.first() {
            let initializer = self.having_type(ty, self.value(initializer)?)?;
            match space {
                Space::Private | Space::Output => data.initializer = initializer,
                // WGSL zeroes workgroup memory itself.
                Space::Workgroup if self.b.is_zero(initializer) => {}
                _ => return Err(malformed("a variable of this storage class cannot have this initializer")),
            }
        }
        let variable = self.b.add_global(space, ty, self.ids.entry(id).name, data);
        self.b[variable].origin = self.b.origin;
        self.ids.define(id, Definition::Value(variable))
    }

    fn check_variable_type(&self, space: Space, ty: Type) -> Result {
        let types = &self.b.types;
        let holds_pointer = ty.as_pointer().is_some_and(|(_, pointee)| pointee.space().is_none());
        match space {
            // Nothing can load or store it, so it is dropped.
            Space::Function if ty == Type::VOID => Ok(()),
            _ if ty == Type::VOID => Err(malformed("a variable cannot be void")),
            Space::Handle if types.contains(ty, Contains::HANDLE) => match types.as_struct(types.innermost(ty)) {
                Some(_) => Err(untranslated("a descriptor that is a struct of textures or samplers")
                    .with_help("give each member a variable and a binding of its own")),
                None => Ok(()),
            },
            Space::Function | Space::Private if types.contains(ty, Contains::HANDLE) => self.check_value_type(ty),
            _ if types.contains(ty, Contains::HANDLE) => {
                Err(malformed("this variable cannot hold a texture or sampler"))
            }
            Space::Handle => Err(untranslated("a uniform outside a block").with_help("compile for Vulkan, not OpenGL")),
            Space::Uniform | Space::Storage if types.as_struct(types.innermost(ty)).is_some() => Ok(()),
            Space::Immediate if types.as_struct(ty).is_some() => Ok(()),
            Space::Uniform | Space::Storage | Space::Immediate => Err(malformed("a buffer must be a block")),
            Space::Function | Space::Private if types.contains(ty, Contains::RAY) => Ok(()),
            Space::Function | Space::Private if holds_pointer => Ok(()),
            _ if types.contains(ty, Contains::POINTER) => Err(malformed("this variable cannot hold a pointer")),
            Space::Function | Space::Private => self.check_table_type(ty),
            _ => self.check_value_type(ty),
        }
    }

    pub(crate) fn local_variable(&mut self, ty: Type, id: u32, operands: &[u32]) -> Result<Value> {
        let ([_class], initializer) = binary::split(operands)?;
        if self.scope.depth > 1 {
            return Err(malformed(format!("the variable %{id} is not in its function's first block")));
        }
        self.check_variable_type(Space::Function, ty.pointee())?;
        let variable = self.emit(Op::Var, ty, &[])?;
        self.b[variable].name = self.ids.entry(id).name;
        if let Some(&initializer) = initializer.first() {
            self.emit(Op::Store, Type::VOID, &[variable, self.value(initializer)?])?;
        }
        Ok(variable)
    }

    pub(crate) fn load(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([pointer], access) = binary::split(operands)?;
        let pointer = self.pointer(pointer, ty)?;
        self.memory_operands(pointer, access)?;
        self.emit(Op::Load, ty, &[pointer])
    }

    pub(crate) fn store(&mut self, operands: &[u32]) -> Result {
        let ([pointer, value], access) = binary::split(operands)?;
        let value = self.value(value)?;
        let pointer = self.pointer(pointer, self.b.ty(value))?;
        self.memory_operands(pointer, access)?;
        self.emit(Op::Store, Type::VOID, &[pointer, value]).map(drop)
    }

    pub(crate) fn copy_memory(&mut self, inst: Instruction<'_>) -> Result {
        let ([target, source], access) = inst.split()?;
        let declared = self.pointee(source, self.value(source)?)?;
        let target = self.pointer(target, declared)?;
        let source = self.pointer(source, self.b.pointee(target))?;
        self.copy_operands(target, source, access)?;
        self.check_value_type(self.b.pointee(source))?;
        let value = self.emit(Op::Load, self.b.pointee(source), &[source])?;
        self.emit(Op::Store, Type::VOID, &[target, value]).map(drop)
    }

    /// A copy has a set of memory operands for each of its pointers, or one for both.
    pub(crate) fn copy_operands(&mut self, target: Value, source: Value, access: &[u32]) -> Result {
        let second = self.memory_operands(target, access)?;
        self.memory_operands(source, if second.is_empty() { access } else { second }).map(drop)
    }

    /// The Vulkan memory model marks each coherent access, where the older one marks the variable. Returns the words
    /// after these operands.
    #[inline]
    pub(crate) fn memory_operands<'w>(&mut self, pointer: Value, operands: &'w [u32]) -> Result<&'w [u32]> {
        operands.split_first().map_or(Ok(operands), |(&mask, rest)| self.memory_access(pointer, mask, rest))
    }

    fn memory_access<'w>(&mut self, pointer: Value, mask: u32, mut rest: &'w [u32]) -> Result<&'w [u32]> {
        let scoped = [MemoryAccess::MAKE_POINTER_AVAILABLE, MemoryAccess::MAKE_POINTER_VISIBLE];
        let others = MemoryAccess::VOLATILE
            | MemoryAccess::ALIGNED
            | MemoryAccess::NONTEMPORAL
            | MemoryAccess::NON_PRIVATE_POINTER;
        let access = MemoryAccess::from_bits_retain(mask);
        if !(scoped[0] | scoped[1] | others).contains(access) {
            return Err(untranslated(format_args!("the memory operands {mask:#x}")));
        }
        if access.contains(MemoryAccess::ALIGNED) {
            (_, rest) = binary::split::<1>(rest)?;
        }
        let mut flags = MemoryFlags::empty();
        flags.set(MemoryFlags::VOLATILE, access.contains(MemoryAccess::VOLATILE));
        flags.set(MemoryFlags::NON_PRIVATE, access.contains(MemoryAccess::NON_PRIVATE_POINTER));
        for _ in scoped.into_iter().filter(|&operand| access.contains(operand)) {
            (_, rest) = binary::split::<1>(rest)?;
            flags |= MemoryFlags::COHERENT;
        }
        self.mark(pointer, flags);
        Ok(rest)
    }

    /// Gives flags to the variable that a pointer or an image comes from. Where that is not known yet, as for a
    /// parameter, every buffer or every image gets them.
    pub(crate) fn mark(&mut self, source: Value, flags: MemoryFlags) {
        let is_image = self.b.types.contains(self.b.pointee(source), Contains::HANDLE);
        let pointer = if is_image && self.b.op(source) == Op::Load { self.b.arg(source, 0) } else { source };
        let root = self.b.root_of(pointer);
        match self.b.as_global(if self.b.op(root) == Op::AtAddress { self.b.arg(root, 0) } else { root }) {
            Some(global) => self.b[global].decorations.memory |= flags,
            None if is_image => self.untraced.images |= flags,
            // A `Uniform` parameter can point into a `BufferBlock`.
            None if self.b.space(pointer).is_some_and(Space::is_buffer) => self.untraced.buffers |= flags,
            None => {}
        }
    }

    pub(crate) fn mark_untraced(&mut self) {
        for global in self.b.globals.handles() {
            let flags = match self.b.space(self.b[global].value) {
                Some(Space::Handle) => self.untraced.images,
                Some(Space::Storage) => self.untraced.buffers,
                _ => continue,
            };
            self.b[global].decorations.memory |= flags;
        }
    }

    /// Checks that a pointer has the declared pointee. The address space is not compared, since a pointer into a
    /// `BufferBlock` is declared `Uniform` and is a storage pointer here.
    pub(crate) fn pointing_to(&self, ty: Type, pointer: Value) -> Result<Value> {
        match (ty.as_pointer(), self.b.ty(pointer).as_pointer()) {
            (Some((_, declared)), Some((_, actual))) if declared == actual => Ok(pointer),
            _ => Err(wrong_types()),
        }
    }

    /// `base_type` is that of an untyped chain. With `has_element`, the first index moves the base itself.
    pub(crate) fn access_chain(
        &mut self,
        type_id: u32,
        base_type: Option<Type>,
        has_element: bool,
        operands: &[u32],
    ) -> Result<Value> {
        let ([base_id], mut indices) = binary::split(operands)?;
        let (base, mut element) = (self.value(base_id)?, None);
        if has_element {
            let [index];
            ([index], indices) = binary::split(indices)?;
            let index = self.value(index)?;
            // It counts backwards if its top bit is set, whatever its type, and later passes compute in 32 bits or more.
            let is_narrow = self.b.ty(index).is_int() && self.b.types.contains(self.b.ty(index), Contains::NARROW);
            let index =
                if is_narrow && !self.b.is_zero(index) { self.emit(Op::SConvert, Type::I32, &[index])? } else { index };
            element = Some(index).filter(|&index| !self.b.is_zero(index));
        }
        let is_typed = base_type.is_none() && self.b.ty(base).is_pointer();
        let pointee = base_type.map_or_else(|| self.pointee(base_id, base), Ok)?;
        let mut pointer = match element {
            None if is_typed => base,
            None => self.view(base, pointee)?,
            Some(element) if is_typed => {
                let stride = Immediate::Stride(self.pointer_stride(base_id));
                self.emit_with(Op::PointerOffset, self.b.ty(base), &[base, element], stride)?
            }
            Some(element) => self.element_from(base, pointee, self.pointer_stride(base_id), element)?,
        };
        for &index in indices {
            pointer = self.step(pointer, self.value(index)?)?;
        }
        self.as_declared(type_id, pointer)
    }

    pub(crate) fn step(&mut self, pointer: Value, index: Value) -> Result<Value> {
        let index_type = self.b.ty(index);
        if !self.b.ty(pointer).is_pointer() || !index_type.is_int() || index_type.lanes() != 1 {
            return Err(wrong_types());
        }
        let part = self.b.try_access(pointer, index);
        part.ok_or_else(|| {
            self.no_such_part(self.b.pointee(pointer), "an index does not select a part of its composite".into())
        })
    }

    fn pointer_stride(&self, pointer: u32) -> u32 {
        self.annotations.pointer_strides.get(&pointer).copied().unwrap_or(0)
    }

    pub(crate) fn compare_pointers(&mut self, op: Spv, ty: Type, operands: &[u32]) -> Result<Value> {
        let mut args = self.values(operands)?;
        let is_untyped = args.iter().any(|&pointer| self.b.pointee(pointer) == Type::VOID);
        for pointer in args.iter_mut().filter(|_| is_untyped) {
            *pointer = self.view(*pointer, Type::VOID)?;
        }
        if op == Spv::PtrDiff {
            let ([first], _) = binary::split(operands)?;
            // Untyped pointers count bytes. Without a stride on its type, a pointer to an element has that of its array.
            let (pointer, declared) = (self.value(first)?, if is_untyped { 1 } else { self.pointer_stride(first) });
            let array = self.b.types.as_array(self.b.pointee(self.b.arg(pointer, 0)));
            let stride = array
                .filter(|_| declared == 0 && self.b.op(pointer) == Op::Access)
                .map_or(declared, |array| array.stride);
            return self.emit_with(Op::PointerDifference, ty, &args, Immediate::Stride(stride));
        }
        let equal = self.emit(Op::PointerEqual, ty, &args)?;
        if op == Spv::PtrEqual { Ok(equal) } else { self.emit(Op::Not, ty, &[equal]) }
    }

    pub(crate) fn array_length(&mut self, ty: Type, block_type: Type, operands: &[u32]) -> Result<Value> {
        let ([block, member], _) = binary::split(operands)?;
        let (block, member) = (self.pointer(block, block_type)?, self.b.u32(member));
        let array = self.step(block, member)?;
        self.emit(Op::ArrayLength, ty, &[array])
    }

    pub(crate) fn atomic(&mut self, op: Spv, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([pointer, _scope, semantics], rest) = binary::split(operands)?;
        let semantics = MemorySemantics::from_bits_retain(self.literal(semantics)?);
        if !ordered_memory(semantics).is_empty() {
            self.require_allowance(Allowance::RelaxedMemory, "an atomic that acquires or releases other memory");
        }
        let mut args = match (op, rest) {
            (Spv::AtomicCompareExchange, &[_, new, expected]) => self.values(&[expected, new])?,
            (Spv::AtomicIIncrement | Spv::AtomicIDecrement, []) => Values::from_slice(&[self.b.splat(ty, 1)]),
            _ => self.values(rest)?,
        };
        let op = match op {
            Spv::AtomicLoad => Op::AtomicLoad,
            Spv::AtomicStore => Op::AtomicStore,
            Spv::AtomicExchange => Op::AtomicExchange,
            Spv::AtomicCompareExchange => Op::AtomicCompareExchange,
            Spv::AtomicIAdd | Spv::AtomicIIncrement => Op::AtomicAdd,
            Spv::AtomicISub | Spv::AtomicIDecrement => Op::AtomicSub,
            Spv::AtomicSMin => Op::AtomicSMin,
            Spv::AtomicUMin => Op::AtomicUMin,
            Spv::AtomicSMax => Op::AtomicSMax,
            Spv::AtomicUMax => Op::AtomicUMax,
            Spv::AtomicAnd => Op::AtomicAnd,
            Spv::AtomicOr => Op::AtomicOr,
            Spv::AtomicFAddEXT => Op::AtomicFAdd,
            Spv::AtomicFMinEXT => Op::AtomicFMin,
            Spv::AtomicFMaxEXT => Op::AtomicFMax,
            Spv::AtomicXor => Op::AtomicXor,
            _ => return Err(untranslated(format_args!("Op{op:?}"))),
        };
        if let Definition::TexelPointer(offset) = self.ids.get(pointer) {
            return self.image_atomic(op, ty, Instruction::at(self.words, offset as usize)?, &args);
        }
        let word = match args[..] {
            [stored] if op == Op::AtomicStore => self.b.ty(stored),
            _ => ty,
        };
        args.insert(0, self.pointer(pointer, word)?);
        if let Some(scalar) = self.b.pointee(args[0]).scalar().filter(|scalar| scalar.bits() != 32) {
            if scalar.bits() != 64 || !self.options.target.has(Feature::ShaderInt64AtomicAllOps) {
                return Err(unsupported(format_args!("{}-bit atomics", scalar.bits())));
            }
            self.b.types.make_native(scalar);
        }
        self.emit(op, ty, &args)
    }

    pub(crate) fn barrier(&mut self, op: Spv, inst: Instruction<'_>) -> Result {
        let waits = op == Spv::ControlBarrier;
        let ([memory_scope, semantics], _) = binary::split(inst.operands.get(usize::from(waits)..).unwrap_or(&[]))?;
        let scope = |id: u32| known(Scope::from_u32, self.literal(id)?, "scope");
        let mut flags = ordered_memory(MemorySemantics::from_bits_retain(self.literal(semantics)?));
        if waits {
            match scope(inst.word(0)?)? {
                Scope::Workgroup | Scope::Subgroup => flags |= BarrierFlags::EXECUTION,
                other => return Err(unsupported(format_args!("a barrier that waits at {other:?} scope"))),
            }
        }
        match scope(memory_scope)? {
            Scope::Invocation => flags &= BarrierFlags::EXECUTION,
            Scope::Workgroup | Scope::Subgroup => {}
            _ => flags.set(
                BarrierFlags::DEVICE_SCOPE,
                flags.intersects(BarrierFlags::BUFFER_MEMORY | BarrierFlags::IMAGE_MEMORY),
            ),
        }
        if !flags.is_empty() {
            self.b.emit_with(Op::Barrier, Type::VOID, &[], Immediate::Barrier(flags));
        }
        Ok(())
    }
}

/// The kinds of memory whose accesses the semantics order.
fn ordered_memory(semantics: MemorySemantics) -> BarrierFlags {
    let mut flags = BarrierFlags::empty();
    if semantics.intersects(ORDERING) {
        // The outputs of a mesh shader become workgroup memory.
        let of_workgroup = MemorySemantics::WORKGROUP_MEMORY | MemorySemantics::OUTPUT_MEMORY;
        flags.set(BarrierFlags::WORKGROUP_MEMORY, semantics.intersects(of_workgroup));
        flags.set(BarrierFlags::BUFFER_MEMORY, semantics.contains(MemorySemantics::UNIFORM_MEMORY));
        flags.set(BarrierFlags::IMAGE_MEMORY, semantics.contains(MemorySemantics::IMAGE_MEMORY));
    }
    flags
}
