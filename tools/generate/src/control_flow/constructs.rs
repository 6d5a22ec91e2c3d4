//! Writes statements: selections, switches, loops, and the branches that leave them.

use super::blocks::{Writer, phi_operands};
use super::{Case, Exit, Expression, FLAG, If, Loop, LoopShape, REGISTERS, Statement};
use crate::module::Id;

/// Where SPIR-V's structured rules let a block branch.
#[derive(Clone, Default)]
pub struct Exits {
    selection: Option<Id>,
    case_end: Option<Id>,
    switch: Option<Id>,
    loop_merge: Option<Id>,
    loop_continue: Option<Id>,
    /// A continue construct must reach its back edge, so nothing in it may return or leave a merge unreachable.
    in_continuing: bool,
}

impl Exits {
    fn target(&self, exit: Exit) -> Option<Id> {
        match exit {
            Exit::Selection => self.selection.clone(),
            Exit::CaseEnd => self.case_end.clone(),
            Exit::Switch => self.switch.clone(),
            Exit::Loop => self.loop_merge.clone(),
            Exit::Continue => self.loop_continue.clone(),
        }
    }
}

impl Statement {
    fn writes(&self, register: usize) -> bool {
        match self {
            Self::Assign(target, _) => *target == register,
            Self::SetFlag(_) => register == FLAG,
            Self::Rotate(registers) => registers.contains(&register),
            _ => self.sequences().into_iter().flatten().any(|inner| inner.writes(register)),
        }
    }
}

impl Writer<'_> {
    pub fn sequence(&mut self, statements: &[Statement], exits: &Exits) {
        let kept = self.kept.clone();
        for statement in statements {
            if self.block.is_some() {
                self.statement(statement, exits);
            }
        }
        self.kept = kept;
    }

    /// Writes the block `label`, if it is reached, and what follows up to the branch to `next`.
    fn region(&mut self, label: &Id, statements: &[Statement], exits: &Exits, next: &Id) {
        if self.enter(label) {
            // Some regions stay free of effects, as translators treat those specially.
            if statements.len() > 1 || self.module.code.len().is_multiple_of(2) {
                self.mix(&format!("%u32_{}", self.module.code.len()));
            }
            self.sequence(statements, exits);
            self.branch(next);
        }
    }

    fn statement(&mut self, statement: &Statement, exits: &Exits) {
        match statement {
            Statement::Assign(register, value) => self.assign(*register, value),
            Statement::SetFlag(condition) => self.registers[FLAG] = self.condition(condition),
            Statement::Rotate(registers) => self.registers[registers.clone()].rotate_left(1),
            Statement::Store(place, value) => {
                let (pointer, value) = (self.pointer(*place), self.expression(value));
                emit!(self.module, "OpStore {pointer} {value}");
            }
            Statement::Keep(value) => {
                let (variable, value) = (self.local("%ptr_Function_u32", ""), self.expression(value));
                emit!(self.module, "OpStore {variable} {value}");
                self.kept = Some(variable);
            }
            Statement::Log(value) => {
                let value = self.expression(value);
                self.log(&value);
            }
            _ if self.single_block => {}
            Statement::Barrier => self.meet(),
            Statement::If(selection) => self.selection(selection, exits),
            Statement::Switch(selector, cases) => self.switch(selector, cases, exits),
            Statement::Loop(repetition) => self.repetition(repetition, |register| statement.writes(register), exits),
            Statement::Return(_) | Statement::Branch(_) | Statement::BranchIf(_, [Some(_), Some(_)])
                if exits.in_continuing => {}
            Statement::Branch(exit) => {
                if let Some(target) = exits.target(*exit) {
                    self.branch(&target);
                }
            }
            Statement::BranchIf(condition, targets) => {
                let targets = targets.map(|exit| exits.target(exit?));
                if targets.iter().any(Option::is_some) {
                    let (condition, next) = (self.condition(condition), self.label("next"));
                    let [yes, no] = targets.map(|target| target.unwrap_or(next.clone()));
                    self.branch_if(&condition, &yes, &no);
                    self.enter(&next);
                }
            }
            Statement::Return(value) => self.finish(value),
        }
    }

    fn selection(&mut self, selection: &If, outer: &Exits) {
        let condition = self.condition(&selection.condition);
        let merge = self.label("merge");
        let join = if selection.joined.is_empty() { merge.clone() } else { self.label("join") };
        // SPIR-V allows an early exit from a selection whose arms join before the merge, but Mesa miscompiles it.
        let exits = Exits { selection: (join == merge).then(|| merge.clone()), case_end: None, ..outer.clone() };
        let own = [self.label("then"), self.label("else")];
        // An arm that only branches needs no block.
        let [yes, no] = [0, 1].map(|side| match selection.arms[side][..] {
            [] => join.clone(),
            [Statement::Branch(exit)] if !exits.in_continuing => exits.target(exit).unwrap_or(own[side].clone()),
            _ => own[side].clone(),
        });
        emit!(self.module, "OpSelectionMerge {merge} None");
        self.branch_if(&condition, &yes, &no);

        for (label, arm) in own.iter().zip(&selection.arms) {
            self.region(label, arm, &exits, &join);
        }
        if join != merge {
            self.region(&join, &selection.joined, &exits, &merge);
        }
        self.enter_merge(&merge);
    }

    fn switch(&mut self, selector: &Expression, cases: &[Case], outer: &Exits) {
        let selector = self.expression(selector);
        let mut selector = value!(self.module, "%u32", "OpBitwiseAnd {selector} %u32_7");
        let bias = if cases.len().is_multiple_of(2) { 4 } else { 0 };
        if bias != 0 {
            selector = value!(self.module, "%i32", "OpISub {selector} %u32_{bias}");
        }
        let merge = self.label("merge");
        let labels: Vec<_> = cases.iter().map(|_| self.label("case")).collect();
        let mut targets = vec![&merge];
        let mut operands = String::new();
        for (index, (case, label)) in cases.iter().zip(&labels).enumerate() {
            let fallen_into = index > 0 && cases[index - 1].falls_through;
            let target = if case.body.is_empty() && !case.falls_through && !fallen_into { &merge } else { label };
            if case.default {
                targets[0] = target;
            }
            for &literal in &case.literals {
                operands += &format!(" {} {target}", literal as i32 - bias);
                targets.push(target);
            }
        }
        emit!(self.module, "OpSelectionMerge {merge} None");
        self.terminate(format!("OpSwitch {selector} {}{operands}", targets[0]), &targets);

        for (index, case) in cases.iter().enumerate() {
            let next = labels.get(index + 1).filter(|_| case.falls_through).unwrap_or(&merge);
            let exits =
                Exits { selection: None, case_end: Some(next.clone()), switch: Some(merge.clone()), ..outer.clone() };
            self.region(&labels[index], &case.body, &exits, next);
        }
        self.enter_merge(&merge);
    }

    fn repetition(&mut self, repetition: &Loop, writes: impl Fn(usize) -> bool, outer: &Exits) {
        let trips = self.expression(&repetition.trips);
        let trips = value!(self.module, "%u32", "OpBitwiseAnd {trips} %u32_3");
        let [header, merge] = ["header", "merge"].map(|role| self.label(role));
        self.branch(&header);

        // The header's phis are written last, when the back edge is known.
        emit!(self.module, "{header} = OpLabel");
        let phi_line = self.module.code.len() - 1;
        self.block = Some(header.clone());
        let carried: Vec<_> =
            (0..REGISTERS.len()).filter(|&r| writes(r)).map(|r| (r, self.module.fresh("t"))).collect();
        for (register, phi) in &carried {
            self.registers[*register] = phi.clone();
        }
        let iteration = self.module.fresh("iteration");
        let next = value!(self.module, "%u32", "OpIAdd {iteration} %u32_1");
        let outer_iteration = self.iteration.replace(iteration.clone());

        let reaches_back_edge = self.loop_blocks(repetition, [&header, &merge], &trips, outer);

        let edges = self.edges.remove(&header).expect("the header has an entry and a back edge");
        let next = if reaches_back_edge { &next } else { &iteration };
        let phis = &mut self.module.code[phi_line];
        *phis += &format!("\n{iteration} = OpPhi %u32 %u32_0 {} {next} {}", edges[0].0, edges[1].0);
        for (register, phi) in carried {
            *phis += &format!("\n{phi} = OpPhi {} {}", REGISTERS[register], phi_operands(&edges, register));
        }
        self.iteration = outer_iteration;
        self.enter_merge(&merge);
    }

    /// Writes a loop from after its phis to its back edge, and tells whether that edge is reached.
    fn loop_blocks(&mut self, repetition: &Loop, [header, merge]: [&Id; 2], trips: &Id, outer: &Exits) -> bool {
        self.single_block = true;
        self.sequence(&repetition.header, outer);
        self.single_block = false;
        if repetition.shape == LoopShape::SingleBlock {
            self.loop_test(trips, &format!("OpLoopMerge {merge} {header} None"), header, merge);
            return true;
        }

        let [body, continuing] = ["body", "continue"].map(|role| self.label(role));
        let loop_merge = format!("OpLoopMerge {merge} {continuing} None");
        let exits = Exits {
            loop_merge: Some(merge.clone()),
            loop_continue: Some(continuing.clone()),
            in_continuing: outer.in_continuing,
            ..Exits::default()
        };
        match repetition.shape {
            LoopShape::TestInHeader => self.loop_test(trips, &loop_merge, &body, merge),
            LoopShape::TestAfterHeader => {
                let test = self.label("test");
                self.module.code.push(loop_merge);
                self.branch(&test);
                self.enter(&test);
                self.loop_test(trips, "", &body, merge);
            }
            LoopShape::SkippedBody => {
                self.module.code.push(loop_merge);
                self.branch_if(&self.registers[FLAG].clone(), &continuing, &body);
            }
            LoopShape::TestOnBackEdge | LoopShape::SingleBlock => {
                self.module.code.push(loop_merge);
                self.branch(&body);
            }
        }
        self.region(&body, &repetition.body, &exits, &continuing);

        if !self.enter(&continuing) {
            emit!(self.module, "{continuing} = OpLabel");
            self.block = Some(continuing);
            self.registers = REGISTERS.map(|ty| format!("%undef_{}", &ty[1..]));
            self.branch(header);
            return false;
        }
        self.sequence(&repetition.continuing, &Exits { in_continuing: true, ..Exits::default() });
        match repetition.shape {
            LoopShape::TestInHeader | LoopShape::TestAfterHeader => self.branch(header),
            _ => self.loop_test(trips, "", header, merge),
        }
        true
    }

    fn loop_test(&mut self, trips: &Id, loop_merge: &str, stay: &Id, leave: &Id) {
        let iteration = self.expression(&Expression::Iteration);
        let (opcode, yes, no) = if self.module.code.len().is_multiple_of(2) {
            ("OpULessThan", stay, leave)
        } else {
            ("OpUGreaterThanEqual", leave, stay)
        };
        let condition = value!(self.module, "%bool", "{opcode} {iteration} {trips}");
        self.module.code.push(loop_merge.into());
        self.branch_if(&condition, yes, no);
    }
}
