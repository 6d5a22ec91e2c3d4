//! Blocks and edges. Keeps the registers in SSA form by putting phis where edges meet.

use super::{Barriers, REGISTERS};
use crate::module::{Id, Module};
use std::collections::HashMap;

pub type Registers = [Id; REGISTERS.len()];

/// Writes one function.
pub struct Writer<'a> {
    pub module: &'a mut Module,
    pub function_count: usize,
    pub barriers: Barriers,
    pub is_entry_point: bool,
    /// The line that holds the function's `OpVariable`s.
    pub variables_line: usize,
    /// The pointers behind `Place::Variable`.
    pub variables: Vec<Id>,
    pub array: Id,
    pub tally: Id,
    /// The index of this invocation's first word in the buffer.
    pub base: Id,
    /// The open block. There is none after a terminator.
    pub block: Option<Id>,
    pub registers: Registers,
    pub edges: HashMap<Id, Vec<(Id, Registers)>>,
    pub iteration: Option<Id>,
    pub kept: Option<Id>,
    /// Set in a loop header, where no new block may start.
    pub single_block: bool,
}

impl Writer<'_> {
    pub fn label(&mut self, role: &str) -> Id {
        self.module.fresh(role)
    }

    /// Ends the open block, if any.
    pub fn terminate(&mut self, instruction: String, targets: &[&Id]) {
        let Some(block) = self.block.take() else { return };
        self.module.code.push(instruction);
        for &target in targets {
            let edges = self.edges.entry(target.clone()).or_default();
            if edges.iter().all(|(source, _)| *source != block) {
                edges.push((block.clone(), self.registers.clone()));
            }
        }
    }

    pub fn branch(&mut self, target: &Id) {
        self.terminate(format!("OpBranch {target}"), &[target]);
    }

    pub fn branch_if(&mut self, condition: &str, yes: &Id, no: &Id) {
        self.terminate(format!("OpBranchConditional {condition} {yes} {no}"), &[yes, no]);
    }

    /// Opens a block if anything has branched to it.
    pub fn enter(&mut self, label: &Id) -> bool {
        let Some(edges) = self.edges.remove(label) else { return false };
        emit!(self.module, "{label} = OpLabel");
        self.block = Some(label.clone());
        for (index, ty) in REGISTERS.iter().enumerate() {
            let first = &edges[0].1[index];
            // Now and then a phi that is not needed, as an optimizer leaves behind.
            let redundant = (self.module.code.len() + index).is_multiple_of(31);
            self.registers[index] = if redundant || edges.iter().any(|(_, registers)| registers[index] != *first) {
                value!(self.module, ty, "OpPhi {}", phi_operands(&edges, index))
            } else {
                first.clone()
            };
        }
        true
    }

    /// Opens a merge block, which must exist even if nothing reaches it.
    pub fn enter_merge(&mut self, label: &Id) {
        if !self.enter(label) {
            emit!(self.module, "{label} = OpLabel\nOpUnreachable");
        }
    }

    pub fn local(&mut self, pointer_type: &str, initializer: &str) -> Id {
        let id = self.module.fresh("local");
        self.module.code[self.variables_line] += &format!("\n{id} = OpVariable {pointer_type} Function {initializer}");
        id
    }
}

pub fn phi_operands(edges: &[(Id, Registers)], register: usize) -> String {
    edges.iter().map(|(source, registers)| format!("{} {source}", registers[register])).collect::<Vec<_>>().join(" ")
}
