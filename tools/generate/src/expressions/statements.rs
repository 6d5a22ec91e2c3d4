//! Statements, and the log that they write.

use super::writer::{LOG_WORDS, Writer};
use super::{Statement, StatementKind, TRIPS, Type};
use crate::module::Id;

/// The labels that `break` and `continue` go to.
#[derive(Clone, Default)]
pub struct Targets {
    merge: Option<Id>,
    continuing: Option<Id>,
}

impl Writer {
    pub fn block(&mut self, block: &[Statement], targets: &Targets) {
        block.iter().for_each(|statement| self.statement(statement, targets));
    }

    fn statement(&mut self, statement: &Statement, targets: &Targets) {
        let Statement { kind, expressions, blocks } = statement;
        if matches!(kind, StatementKind::For | StatementKind::DoWhile) {
            return self.repeat(statement);
        }
        let value = self.value(&expressions[0]);
        match (kind, targets) {
            (StatementKind::Observe, _) => self.observe(expressions[0].ty, &value),
            (StatementKind::If, _) if blocks[1].is_empty() => self.when(&value, |writer, merge| {
                writer.block(&blocks[0], targets);
                format!("OpBranch {merge}")
            }),
            (StatementKind::If, _) => self.branch(&value, |writer, arm| writer.block(&blocks[arm], targets)),
            (StatementKind::Switch { falls_through }, _) => self.switch(&value, *falls_through, blocks, targets),
            (StatementKind::BreakIf, Targets { merge: Some(target), .. })
            | (StatementKind::ContinueIf, Targets { continuing: Some(target), .. }) => {
                self.when(&value, |_, _| format!("OpBranch {target}"));
            }
            (StatementKind::ReturnIf, _) if !self.function.is_entry_point => {
                self.when(&value, |writer, _| format!("OpReturnValue {}", writer.value(&expressions[1])));
            }
            _ => {}
        }
    }

    /// An `if` with no `else`. `arm` is given the merge label, and gives the instruction that ends it.
    fn when(&mut self, condition: &str, arm: impl FnOnce(&mut Self, &str) -> String) {
        let [then, merge] = ["then", "merge"].map(|name| self.module.fresh(name));
        emit!(self.module, "OpSelectionMerge {merge} None\nOpBranchConditional {condition} {then} {merge}");
        self.begin_block(&then);
        emit!(self.module, "{}", arm(self, &merge));
        self.begin_block(&merge);
    }

    /// An `if` whose two arms `write_arm` fills, by number.
    pub fn branch(&mut self, condition: &str, mut write_arm: impl FnMut(&mut Self, usize)) {
        let [then, otherwise, merge] = ["then", "else", "merge"].map(|name| self.module.fresh(name));
        emit!(self.module, "OpSelectionMerge {merge} None\nOpBranchConditional {condition} {then} {otherwise}");
        for (arm, label) in [then, otherwise].iter().enumerate() {
            self.begin_block(label);
            write_arm(self, arm);
            emit!(self.module, "OpBranch {merge}");
        }
        self.begin_block(&merge);
    }

    fn switch(&mut self, selector: &str, falls_through: u32, cases: &[Vec<Statement>], outer: &Targets) {
        let selector = value!(self.module, "%u32", "OpUMod {selector} %u32_{}", cases.len());
        let labels: Vec<_> = cases.iter().map(|_| self.module.fresh("case")).collect();
        let (merge, last) = (self.module.fresh("merge"), cases.len() - 1);
        let literals: String = (0..last).map(|case| format!(" {case} {}", labels[case])).collect();
        emit!(self.module, "OpSelectionMerge {merge} None\nOpSwitch {selector} {}{literals}", labels[last]);
        let targets = Targets { merge: Some(merge.clone()), ..outer.clone() };
        for (case, body) in cases.iter().enumerate() {
            self.begin_block(&labels[case]);
            self.block(body, &targets);
            let next = labels.get(case + 1).filter(|_| falls_through >> case & 1 == 1);
            emit!(self.module, "OpBranch {}", next.unwrap_or(&merge));
        }
        self.begin_block(&merge);
    }

    fn repeat(&mut self, Statement { kind, expressions, blocks }: &Statement) {
        let counter = self.temporary("trips", Type::Uint);
        let [header, test, body, continuing, merge] =
            ["header", "test", "body", "continuing", "merge"].map(|name| self.module.fresh(name));
        // The condition is evaluated on every trip, also on the one where the counter has run out.
        let goes_on = |writer: &mut Self| {
            let condition = writer.value(&expressions[0]);
            let trips = value!(writer.module, "%u32", "OpLoad {counter}");
            let in_time = value!(writer.module, "%bool", "OpULessThan {trips} %u32_{TRIPS}");
            value!(writer.module, "%bool", "OpLogicalAnd {condition} {in_time}")
        };
        emit!(self.module, "OpStore {counter} %u32_0");
        self.go_on_to(&header);
        emit!(self.module, "OpLoopMerge {merge} {continuing} None");
        if *kind == StatementKind::For {
            self.go_on_to(&test);
            emit!(self.module, "OpBranchConditional {} {body} {merge}", goes_on(self));
            self.begin_block(&body);
        } else {
            self.go_on_to(&body);
        }
        self.block(&blocks[0], &Targets { merge: Some(merge.clone()), continuing: Some(continuing.clone()) });
        self.go_on_to(&continuing);
        let trips = value!(self.module, "%u32", "OpLoad {counter}");
        emit!(self.module, "OpStore {counter} {}", value!(self.module, "%u32", "OpIAdd {trips} %u32_1"));
        if *kind == StatementKind::For {
            self.value(&expressions[1]);
            emit!(self.module, "OpBranch {header}");
        } else {
            emit!(self.module, "OpBranchConditional {} {header} {merge}", goes_on(self));
        }
        self.begin_block(&merge);
    }

    /// Folds every component of a value into the next word of the log, which wraps around.
    pub fn observe(&mut self, ty: Type, value: &str) {
        let word = self.observations % LOG_WORDS;
        self.observations += 1;
        let base = value!(self.module, "%u32", "OpIMul {} %u32_{LOG_WORDS}", self.invocation());
        let index = value!(self.module, "%u32", "OpIAdd {base} %u32_{word}");
        let pointer = value!(self.module, "%ptr_StorageBuffer_u32", "OpAccessChain %log %i32_0 {index}");
        let old = value!(self.module, "%u32", "OpLoad {pointer}");
        emit!(self.module, "OpStore {pointer} {} ; word {word} of the log", self.hash(old, ty, value));
    }

    fn hash(&mut self, mut hash: Id, ty: Type, value: &str) -> Id {
        let word = match ty {
            Type::Uint => value.into(),
            Type::Int => value!(self.module, "%u32", "OpBitcast {value}"),
            Type::Bool => value!(self.module, "%u32", "OpSelect {value} %u32_2 %u32_1"),
            _ => {
                for (index, part_type) in ty.parts().into_iter().enumerate() {
                    let part = value!(self.module, part_type, "OpCompositeExtract {value} {index}");
                    hash = self.hash(hash, part_type, &part);
                }
                return hash;
            }
        };
        value!(self.module, "%u32", "OpIAdd {} {word}", value!(self.module, "%u32", "OpIMul {hash} %u32_31"))
    }
}
