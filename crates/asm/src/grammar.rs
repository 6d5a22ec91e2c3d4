//! Indexes rspirv's instruction tables, and walks the operands that they list.

use rspirv::grammar::{
    ExtInstOp, ExtendedInstruction, INSTRUCTION_TABLE, Instruction, InstructionTable, LogicalOperand, OperandKind,
    OperandQuantifier, ext_inst_table,
};
use spirv::Op;
use std::{collections::HashMap, sync::LazyLock};

pub(crate) type Syntax = &'static Instruction<'static>;

macro_rules! aliases {
    ($($name:ident)*) => { [$((stringify!($name), Op::$name)),*] };
}

static BY_OPCODE: LazyLock<HashMap<u32, Syntax>> =
    LazyLock::new(|| INSTRUCTION_TABLE.iter().map(|syntax| (syntax.opcode as u32, syntax)).collect());

static BY_NAME: LazyLock<HashMap<&str, Op>> = LazyLock::new(|| {
    // The `spirv` crate has these as constants, but no way to find one by name.
    let aliases = aliases![
        SDotKHR UDotKHR SUDotKHR SDotAccSatKHR UDotAccSatKHR SUDotAccSatKHR TypeCooperativeVectorNV
        GroupNonUniformPartitionNV ReportIntersectionNV TypeAccelerationStructureNV RayQueryGetClusterIdNV
        DemoteToHelperInvocationEXT DecorateStringGOOGLE MemberDecorateStringGOOGLE
    ];
    INSTRUCTION_TABLE.iter().map(|syntax| (syntax.opname, syntax.opcode)).chain(aliases).collect()
});

pub(crate) fn by_opcode(opcode: u32) -> Option<Syntax> {
    BY_OPCODE.get(&opcode).copied()
}

/// Looks up a name without its `Op`.
pub(crate) fn by_name(name: &str) -> Option<Syntax> {
    let op = BY_NAME.get(name).or_else(|| BY_NAME.get(altera_name(name)?.as_str()))?;
    by_opcode(*op as u32)
}

/// Intel's FPGA extensions passed to Altera, and each old name is an alias of the new one.
pub(crate) fn altera_name(name: &str) -> Option<String> {
    name.strip_suffix("INTEL").map(|stem| format!("{stem}ALTERA"))
}

/// An extended instruction set.
#[derive(Clone, Copy)]
pub(crate) struct InstructionSet {
    table: Option<&'static InstructionTable<ExtInstOp>>,
    /// The operands of a non-semantic instruction are all ids, so it needs no grammar.
    pub non_semantic: bool,
}

impl InstructionSet {
    pub fn named(name: &str) -> Option<Self> {
        let non_semantic = name.starts_with("NonSemantic.");
        let table = ext_inst_table(match name.rsplit_once('.') {
            // Later revisions of these two only add to them.
            Some(("NonSemantic.Shader.DebugInfo", _)) => "NonSemantic.Shader.DebugInfo.100",
            Some((unversioned @ ("NonSemantic.ClspvReflection" | "NonSemantic.VkspReflection"), _)) => unversioned,
            _ => name,
        });
        (non_semantic || table.is_some()).then_some(Self { table, non_semantic })
    }

    pub fn by_name(self, name: &str) -> Option<&'static ExtendedInstruction<'static>> {
        self.table?.iter().find(|syntax| syntax.opname == name)
    }

    pub fn by_number(self, number: u32) -> Option<&'static ExtendedInstruction<'static>> {
        self.table?.lookup_opcode(number)
    }
}

/// The operands that an instruction has yet to give. Some operands bring others with them.
pub(crate) struct Expected {
    /// The next operand is last.
    stack: Vec<LogicalOperand>,
}

impl Expected {
    pub fn new(syntax: Syntax) -> Self {
        Self { stack: syntax.operands.iter().rev().cloned().collect() }
    }

    /// Expects these operands before the rest.
    pub fn insert(&mut self, operands: &[LogicalOperand]) {
        self.stack.extend(operands.iter().rev().cloned());
    }

    /// Expects the operands of the operation that `OpSpecConstantOp` names.
    pub fn insert_operation(&mut self, operation: Syntax) {
        let is_result =
            |operand: &&LogicalOperand| matches!(operand.kind, OperandKind::IdResultType | OperandKind::IdResult);
        self.insert(&operation.operands[operation.operands.iter().take_while(is_result).count()..]);
    }

    /// Expects the operands of an extended instruction, in place of `OpExtInst`'s list of ids.
    pub fn extend_with(&mut self, set: InstructionSet, syntax: Option<&ExtendedInstruction<'_>>) {
        self.stack.clear();
        match syntax {
            Some(syntax) if !set.non_semantic => self.insert(syntax.operands),
            _ => self.insert(&[LogicalOperand { kind: OperandKind::IdRef, quantifier: OperandQuantifier::ZeroOrMore }]),
        }
    }

    /// The kind of the next operand, never a pair, and whether it must be there.
    pub fn next(&mut self) -> Option<(OperandKind, bool)> {
        let operand = self.stack.pop()?;
        if operand.quantifier == OperandQuantifier::ZeroOrMore {
            self.stack.push(operand.clone());
        }
        let (first, second) = match operand.kind {
            // Only `OpSwitch` has this pair, and its literals are as wide as its selector.
            OperandKind::PairLiteralIntegerIdRef => {
                (OperandKind::LiteralContextDependentNumber, Some(OperandKind::IdRef))
            }
            OperandKind::PairIdRefLiteralInteger => (OperandKind::IdRef, Some(OperandKind::LiteralInteger)),
            OperandKind::PairIdRefIdRef => (OperandKind::IdRef, Some(OperandKind::IdRef)),
            single => (single, None),
        };
        self.stack.extend(second.map(required));
        Some((first, operand.quantifier == OperandQuantifier::One))
    }
}

pub(crate) fn required(kind: OperandKind) -> LogicalOperand {
    LogicalOperand { kind, quantifier: OperandQuantifier::One }
}

pub(crate) fn is_id(kind: OperandKind) -> bool {
    use OperandKind::{IdMemorySemantics, IdRef, IdResult, IdResultType, IdScope};
    matches!(kind, IdResultType | IdResult | IdRef | IdScope | IdMemorySemantics)
}

/// Which word of the instruction is its result id.
pub(crate) fn result_position(syntax: Syntax) -> Option<usize> {
    syntax.operands.iter().position(|operand| operand.kind == OperandKind::IdResult).map(|index| index + 1)
}
