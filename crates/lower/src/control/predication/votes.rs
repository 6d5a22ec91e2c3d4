//! Finds out whether any invocation of the workgroup is running, in a way that WGSL knows to be uniform.

use spv2wgsl_ir::{Builder, Op, Scalar, Space, Type, TypeKind, Value};

pub(super) struct Votes {
    /// How many votes so far have found a running invocation.
    rounds: Value,
    ballot: Value,
}

impl Votes {
    pub fn declare(b: &mut Builder) -> Self {
        let atomic = b.types.intern(TypeKind::Atomic(Scalar::U32));
        let rounds = b.add_own_global(Space::Workgroup, Type::U32, "rounds");
        Self { rounds, ballot: b.add_own_global(Space::Workgroup, atomic, "votes") }
    }

    /// The number of rounds before and after a vote. They differ if `condition` holds in any invocation. The atomic
    /// exchange gives the votes to a single one, so the write to `rounds` has no race.
    pub fn hold(&self, b: &mut Builder, condition: Value) -> (Value, Value) {
        let (zero, one) = (b.u32(0), b.u32(1));
        b.if_then(condition, |b, _| _ = b.emit(Op::AtomicStore, Type::VOID, &[self.ballot, one]));
        let before = b.emit(Op::WorkgroupUniformLoad, Type::U32, &[self.rounds]);
        let votes = b.emit(Op::AtomicExchange, Type::U32, &[self.ballot, zero]);
        let counts = b.compare(Op::NotEqual, votes, zero);
        b.if_then(counts, |b, _| {
            let next = b.binary(Op::Add, before, one);
            b.store(self.rounds, next);
        });
        (before, b.emit(Op::WorkgroupUniformLoad, Type::U32, &[self.rounds]))
    }
}
