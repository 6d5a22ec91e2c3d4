//! Grows a random tree.

use super::barriers::GIVEN_WORDS;
use super::{Case, Condition, Exit, Expression, FLAG, Function, If, Loop, LoopShape, Place, REGISTERS, Statement};
use crate::pick;
use fastrand::Rng;

const MAX_DEPTH: u32 = 4;

pub fn functions(seed: u64, has_barriers: bool) -> Vec<Function> {
    let mut rng = Rng::with_seed(seed);
    let count = pick(&mut rng, &[1, 1, 2, 2, 3]);
    let mut grower = Grower { rng, has_barriers, callees: 0..0, constructs: 0, calls: 0 };
    (0..count).map(|index| grower.function(index, count)).collect()
}

struct Grower {
    rng: Rng,
    has_barriers: bool,
    callees: std::ops::Range<u32>,
    /// How many more constructs and calls this function may have. Drivers inline every call.
    constructs: u32,
    calls: u32,
}

impl Grower {
    fn function(&mut self, index: u32, count: u32) -> Function {
        self.callees = index + 1..count;
        (self.constructs, self.calls) = if index == 0 { (self.rng.u32(3..9), 3) } else { (self.rng.u32(..3), 1) };
        let mut body = vec![self.simple()];
        while self.constructs > 0 {
            body.push(self.construct(0, &[]));
            body.extend(self.straight(2));
        }
        // Leave some registers unread, so that some values have a single use.
        let mut result = self.expression(1);
        for register in 0..REGISTERS.len() {
            if self.rng.u32(..3) > 0 {
                result = Expression::Binary("OpISub", Box::new([Expression::Register(register), result]));
            }
        }
        if self.has_barriers && self.rng.bool() {
            result = Expression::Binary("OpIAdd", Box::new([Expression::Load(Place::Tally), result]));
        }
        Function { body, result }
    }

    fn index(&mut self, count: u32) -> usize {
        self.rng.u32(..count) as usize
    }

    fn straight(&mut self, most: u32) -> Vec<Statement> {
        (0..self.rng.u32(..=most)).map(|_| self.simple()).collect()
    }

    /// `exits` are those likely to be legal here.
    fn sequence(&mut self, depth: u32, exits: &[Exit]) -> Vec<Statement> {
        let mut statements = Vec::new();
        for _ in 0..pick(&mut self.rng, &[0, 1, 1, 2, 2, 3, 4]) {
            statements.push(match self.rng.u32(..10) {
                0..4 if self.constructs > 0 && depth < MAX_DEPTH => self.construct(depth, exits),
                4..6 if !exits.is_empty() => {
                    let other = (self.rng.u32(..6) == 0).then(|| pick(&mut self.rng, exits));
                    let mut targets = [Some(pick(&mut self.rng, exits)), other];
                    targets.rotate_left(self.index(2));
                    Statement::BranchIf(self.condition(1), targets)
                }
                _ => self.simple(),
            });
        }
        match self.rng.u32(..16) {
            0..4 if !exits.is_empty() => statements.push(Statement::Branch(pick(&mut self.rng, exits))),
            4 => statements.push(Statement::Return(self.expression(1))),
            _ => {}
        }
        statements
    }

    fn construct(&mut self, depth: u32, outer: &[Exit]) -> Statement {
        self.constructs -= 1;
        let depth = depth + 1;
        let with = |own: &[Exit]| -> Vec<Exit> {
            outer
                .iter()
                .copied()
                .filter(|exit| !matches!(exit, Exit::Selection | Exit::CaseEnd))
                .chain(own.iter().copied())
                .collect()
        };
        match self.rng.u32(..10) {
            0..4 => {
                let exits = with(&[Exit::Selection]);
                let arms = [self.sequence(depth, &exits), self.sequence(depth, &exits)];
                let joined = if self.rng.u32(..4) == 0 { self.sequence(depth, &exits) } else { Vec::new() };
                Statement::If(If { condition: self.condition(2), arms, joined })
            }
            4..7 => Statement::Switch(self.deciding(1), self.cases(depth, &with(&[Exit::Switch, Exit::CaseEnd]))),
            _ => {
                use LoopShape::*;
                let shapes = [TestInHeader, TestAfterHeader, TestOnBackEdge, SkippedBody, SingleBlock];
                let shape = pick(&mut self.rng, &shapes);
                let (trips, header) = (self.deciding(0), self.straight(if shape == SingleBlock { 4 } else { 2 }));
                let (mut body, mut continuing) = (Vec::new(), Vec::new());
                if shape != SingleBlock {
                    body = self.sequence(depth, &[Exit::Loop, Exit::Continue]);
                    continuing = if self.rng.bool() { self.sequence(depth + 1, &[]) } else { self.straight(1) };
                }
                Statement::Loop(Loop { shape, trips, header, body, continuing })
            }
        }
    }

    fn cases(&mut self, depth: u32, exits: &[Exit]) -> Vec<Case> {
        let count = self.rng.u32(1..5);
        // One time in `count + 1` no case is the default, which then goes to the merge.
        let default = self.rng.u32(..=count);
        let mut unused: Vec<u32> = (0..8).collect();
        let case = |index| {
            let literal_count = self.rng.u32(u32::from(index != default)..3);
            let literals = (0..literal_count).map(|_| unused.swap_remove(self.index(unused.len() as u32))).collect();
            Case {
                literals,
                default: index == default,
                body: self.sequence(depth, exits),
                falls_through: self.rng.bool(),
            }
        };
        (0..count).map(case).collect()
    }

    fn simple(&mut self) -> Statement {
        if self.has_barriers && self.rng.bool() {
            return if self.rng.u32(..3) == 0 {
                Statement::Store(Place::Tally, self.uniform(1))
            } else {
                Statement::Barrier
            };
        }
        match self.rng.u32(..16) {
            0..6 => Statement::Assign(self.index(FLAG as u32), self.expression(2)),
            6..9 => Statement::Rotate([0..2, 0..3, 0..4, 2..4, 4..6, 6..8][self.index(6)].clone()),
            9..12 => Statement::Store(self.place(), self.expression(2)),
            12 => Statement::SetFlag(self.condition(1)),
            13 => Statement::Keep(self.expression(1)),
            _ => Statement::Log(self.expression(2)),
        }
    }

    fn place(&mut self) -> Place {
        match self.rng.u32(..10) {
            0..5 => Place::Variable(self.index(4)),
            5..7 => Place::Private(self.rng.u32(..2)),
            7 => Place::Buffer(self.rng.u32(..2)),
            8 => Place::Element(self.index(4)),
            _ => Place::Lane(self.index(4)),
        }
    }

    /// What a construct branches on. Among barriers it is often uniform.
    fn deciding(&mut self, depth: u32) -> Expression {
        if self.has_barriers && self.rng.u32(..3) > 0 { self.uniform(depth) } else { self.expression(depth) }
    }

    /// A value that differs between invocations only through the paths that they take.
    fn uniform(&mut self, depth: u32) -> Expression {
        match self.rng.u32(..if depth == 0 { 5 } else { 8 }) {
            0 => Expression::Load(Place::Tally),
            1..5 => Expression::Given(self.rng.u32(1..GIVEN_WORDS)),
            5 => Expression::Binary("OpIAdd", Box::new([Expression::Iteration, self.uniform(0)])),
            _ => Expression::Binary("OpIAdd", Box::new([Expression::Load(Place::Tally), self.uniform(0)])),
        }
    }

    fn operands(&mut self, depth: u32) -> [Expression; 2] {
        [self.expression(depth), self.expression(depth)]
    }

    fn expression(&mut self, depth: u32) -> Expression {
        match self.rng.u32(..if depth == 0 { 10 } else { 21 }) {
            0 => Expression::Constant(self.rng.u32(..100)),
            1..5 => Expression::Register(self.index(REGISTERS.len() as u32)),
            5 => Expression::Iteration,
            6 => Expression::Kept,
            7..10 => Expression::Load(self.place()),
            10..12 => Expression::Exchange(self.place(), Box::new(self.expression(depth - 1))),
            12 => Expression::Select(Box::new(self.condition(depth - 1)), Box::new(self.operands(depth - 1))),
            13..16 if self.calls > 0 && !self.callees.is_empty() => {
                self.calls -= 1;
                let function = self.rng.u32(self.callees.clone()) as usize;
                let variables = [self.index(4), self.index(4)];
                Expression::Call { function, argument: Box::new(self.expression(depth - 1)), variables }
            }
            _ => {
                let opcode = pick(&mut self.rng, &["OpIAdd", "OpISub", "OpBitwiseXor", "OpIMul"]);
                Expression::Binary(opcode, Box::new(self.operands(depth - 1)))
            }
        }
    }

    fn condition(&mut self, depth: u32) -> Condition {
        if self.has_barriers && self.rng.bool() {
            return Condition::Bit(self.uniform(1), self.rng.u32(..3));
        }
        match self.rng.u32(..if depth == 0 { 15 } else { 20 }) {
            0 => Condition::Constant(self.rng.bool()),
            1..3 => Condition::Flag,
            3..10 => Condition::Bit(self.expression(depth.min(1)), self.rng.u32(..5)),
            10..15 => {
                let opcode = pick(&mut self.rng, &["OpULessThan", "OpSLessThan", "OpUGreaterThanEqual"]);
                Condition::Compare(opcode, self.operands(depth.min(1)))
            }
            15 => Condition::Not(Box::new(self.condition(depth - 1))),
            _ => {
                let operands = Box::new([self.condition(depth - 1), self.condition(depth - 1)]);
                Condition::ShortCircuit { decisive: self.rng.bool(), operands }
            }
        }
    }
}
