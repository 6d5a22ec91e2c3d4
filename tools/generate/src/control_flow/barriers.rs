//! Barriers among the control flow, and the values that WGSL can prove to be the same in all invocations.

use super::Barriers;
use super::blocks::Writer;
use super::functions::INVOCATIONS;
use crate::module::{Id, Module};

/// The words of the buffer that is only read. The first is 0.
pub const GIVEN_WORDS: u32 = 4;

pub fn declare(module: &mut Module) {
    module.array_buffer("%given", 1, "%u32", 4);
    module.variable("%ring", "Workgroup", format!("%array_{INVOCATIONS}_u32"), "");
}

impl Writer<'_> {
    pub fn given(&mut self, word: u32) -> Id {
        let pointer = value!(self.module, "%ptr_StorageBuffer_u32", "OpAccessChain %given %u32_0 %u32_{word}");
        value!(self.module, "%u32", "OpLoad {pointer}")
    }

    /// Passes the hash to another invocation, or has the code for that on a path that is never taken.
    pub fn meet(&mut self) {
        if self.barriers == Barriers::Reached {
            return self.pass_hash();
        }
        let never = value!(self.module, "%bool", "OpINotEqual {} %u32_0", self.given(0));
        let [then, merge] = ["meet", "merge"].map(|role| self.label(role));
        emit!(self.module, "OpSelectionMerge {merge} None");
        self.branch_if(&never, &then, &merge);
        self.enter(&then);
        self.pass_hash();
        self.branch(&merge);
        self.enter(&merge);
    }

    fn pass_hash(&mut self) {
        const BARRIER: &str = "OpControlBarrier %u32_2 %u32_2 %u32_264";
        let own = value!(self.module, "%u32", "OpLoad %LocalInvocationIndex");
        let other = value!(self.module, "%u32", "OpISub %u32_{} {own}", INVOCATIONS - 1);
        let [to, from] =
            [&own, &other].map(|index| value!(self.module, "%ptr_Workgroup_u32", "OpAccessChain %ring {index}"));
        emit!(self.module, "OpStore {to} {}\n{BARRIER}", self.mix(&own));
        let received = value!(self.module, "%u32", "OpLoad {from}");
        emit!(self.module, "{BARRIER}");
        self.mix(&received);
    }
}
