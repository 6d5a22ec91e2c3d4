//! What instructions and functions change, and which pointers can lead to the same memory.

use crate::{Effect, Family, Function, Inst, Module, Op, Space, Table, Value};

/// Where a pointer leads, as far as aliasing goes.
///
/// Once functions are specialized, a pointer parameter is a whole variable that no other name reaches. So two locations
/// overlap only if they are equal, and `Shared` ones always may: the host can bind one buffer twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Memory that no shader writes.
    Constant,
    /// A function variable, or a pointer parameter.
    Local(Value),
    /// A module-scope variable of which each invocation has its own.
    Private(Value),
    /// A storage buffer, workgroup memory or a payload.
    Shared,
}

impl Location {
    #[inline]
    pub fn of(module: &Module, pointer: Value) -> Self {
        match module.space(pointer) {
            Some(Space::Function) => Self::Local(module.root_of(pointer)),
            Some(Space::Private | Space::Output) => Self::Private(module.root_of(pointer)),
            Some(Space::Storage | Space::Workgroup | Space::TaskPayload) => Self::Shared,
            Some(Space::Uniform | Space::Immediate | Space::Handle | Space::Input) | None => Self::Constant,
        }
    }
}

bitflags::bitflags! {
    /// What an instruction or a function may change.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Writes: u8 {
        /// A function variable. For a whole function, this means a variable that its caller passes by pointer.
        const LOCAL = 1;
        const PRIVATE = 1 << 1;
        const WORKGROUP = 1 << 2;
        const BUFFER = 1 << 3;
        const IMAGE = 1 << 4;
        /// Which writes of other invocations are visible. A barrier or an atomic load changes that.
        const ORDER = 1 << 5;
        /// Whether the invocation's later writes take effect. A discard changes that.
        const DISCARD = 1 << 6;
    }
}

impl Writes {
    /// What can change the result of a read from shared memory.
    pub const SHARED: Self = Self::WORKGROUP.union(Self::BUFFER).union(Self::IMAGE).union(Self::ORDER);

    /// What an instruction changes, leaving out what a function that it calls does.
    pub fn of(module: &Module, inst: &Inst) -> Self {
        match inst.op {
            Op::Discard | Op::Demote | Op::Kill | Op::EmitMeshTasks => Self::DISCARD,
            op if op.effect() != Effect::Write || op == Op::Call => Self::empty(),
            op if op.family() == Family::Texel || inst.writes_texel() => Self::IMAGE,
            op if matches!(op, Op::AtomicLoad | Op::ImageAtomic) || op.family() == Family::Barrier => Self::ORDER,
            op if op.loads_matrix() => Self::ORDER,
            _ => match module.space(inst.first()) {
                Some(Space::Function) => Self::LOCAL,
                Some(Space::Workgroup | Space::TaskPayload) => Self::WORKGROUP,
                Some(Space::Storage) => Self::BUFFER,
                _ => Self::PRIVATE,
            },
        }
    }
}

/// What each function may change that its caller can see.
#[derive(Default)]
pub struct Effects(Table<Function, Writes>);

impl Effects {
    /// `functions` must include every function that they call, and list callees first.
    pub fn of(module: &Module, functions: impl IntoIterator<Item = Function>) -> Self {
        let mut effects = Self::default();
        for function in functions {
            let mut writes = Writes::empty();
            module.visit(module[function].body, &mut |_, inst| writes |= effects.of_instruction(module, inst));
            writes.set(Writes::LOCAL, module.params(function).iter().any(|&param| module.ty(param).is_pointer()));
            effects.0[function] = writes;
        }
        effects
    }

    pub fn of_function(&self, function: Function) -> Writes {
        self.0[function]
    }

    pub fn of_instruction(&self, module: &Module, inst: &Inst) -> Writes {
        if inst.op == Op::Call { self.0[inst.callee()] } else { Writes::of(module, inst) }
    }
}
