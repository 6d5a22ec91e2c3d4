//! Grows a random tree. Each part is given a size, which it shares out among its own parts.

mod calls;
mod expressions;
mod places;

use super::{Expression, Form, Function, Mode, Operator, Statement, StatementKind, TRIPS, Type, Variable};
use crate::pick;
use fastrand::Rng;

/// The size of all that one function runs, its callees included. It bounds what a driver has to inline.
const LARGEST_COST: u32 = 1500;
/// How deeply loops nest in one function.
const LOOP_DEPTH: u32 = 2;

const TYPES: [Type; 12] = {
    use Type::*;
    [Uint, Uint, Uint, Uint, Int, Bool, Vector(2), Vector(3), Vector(4), Array, Record, Table]
};

struct Callee {
    parameters: Vec<(Mode, Type)>,
    result: Type,
    cost: u32,
    only_reads: bool,
    /// The variables outside it that it writes or, if it only reads, that it reads.
    touched: Vec<(Variable, Type)>,
}

struct Grower {
    rng: Rng,
    /// Whether sizes are shared out unevenly, which nests deeply.
    is_deep: bool,
    callees: Vec<Callee>,
    /// The function being grown.
    own: Callee,
    /// The variables that it has used. Using them again makes reads and writes collide.
    used: Vec<(Variable, Type)>,
    /// How many of each enclose the statement being grown.
    loops: u32,
    switches: u32,
}

pub fn functions(seed: u64) -> Vec<Function> {
    let mut rng = Rng::with_seed(seed);
    let (count, is_deep) = (rng.u32(2..=6), rng.u32(..3) == 0);
    let (mut functions, mut callees, mut used) = (Vec::new(), Vec::new(), Vec::new());
    for number in 1..=count {
        let is_entry_point = number == count;
        let parameter_count = if is_entry_point { 0 } else { rng.u32(..=4) };
        let only_reads = !is_entry_point && rng.u32(..3) == 0;
        let modes = [Mode::Const, Mode::In, Mode::In, Mode::Out, Mode::InOut, Mode::InOut, Mode::InOut];
        // Parameters of one type can be given one variable.
        let types = [Type::Uint, pick(&mut rng, &TYPES), pick(&mut rng, &TYPES)];
        let modes = if only_reads { &modes[..3] } else { &modes };
        let parameters: Vec<_> =
            (0..parameter_count).map(|_| (pick(&mut rng, modes), pick(&mut rng, &types))).collect();
        let (result, size) = (pick(&mut rng, &types), if is_entry_point { rng.u32(80..240) } else { rng.u32(2..50) });

        // A caller starts from a few of its callees' globals, so that the two collide.
        used.retain(|(variable, _)| !matches!(variable, Variable::Local(_) | Variable::Parameter(_)));
        used.drain(..used.len().saturating_sub(3));
        used.push((Variable::Local(0), pick(&mut rng, &TYPES)));
        used.extend(parameters.iter().enumerate().map(|(index, &(_, ty))| (Variable::Parameter(index), ty)));
        let own = Callee { parameters: parameters.clone(), result, cost: size, only_reads, touched: Vec::new() };
        let mut grower = Grower { rng: rng.fork(), is_deep, callees, own, used, loops: 0, switches: 0 };
        let body = [grower.write_back(&parameters), grower.block(size)].concat();
        functions.push(Function { parameters, body, result: grower.expression(result, 6) });
        (callees, used) = (grower.callees, grower.used);
        callees.push(grower.own);
    }
    functions
}

impl Grower {
    fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    /// Shares out all of `size` but one.
    fn share(&mut self, size: u32, count: usize) -> Vec<u32> {
        let mut sizes = vec![0; count];
        let favourite = self.rng.u32(..count.max(1) as u32);
        for _ in (1..size).filter(|_| count > 0) {
            let to_favourite = self.is_deep && !self.one_in(12);
            sizes[if to_favourite { favourite } else { self.rng.u32(..count as u32) } as usize] += 1;
        }
        sizes
    }

    /// Statements that change most `inout` parameters, which a short body might not get round to.
    fn write_back(&mut self, parameters: &[(Mode, Type)]) -> Vec<Statement> {
        let mut statements = Vec::new();
        for (index, &(mode, ty)) in parameters.iter().enumerate() {
            if mode == Mode::InOut && !self.one_in(4) {
                let parameter = Expression::new(ty, Form::Variable(Variable::Parameter(index)), []);
                let form = Form::Assign(ty.is_numeric().then_some(Operator::Add));
                let expressions = vec![Expression::new(ty, form, [parameter, self.expression(ty, 1)])];
                statements.push(Statement { kind: StatementKind::Evaluate, expressions, blocks: Vec::new() });
            }
        }
        statements
    }

    fn block(&mut self, mut size: u32) -> Vec<Statement> {
        let mut block = Vec::new();
        while size > 0 {
            let most = if self.is_deep || self.one_in(4) { size } else { size.min(12) };
            let part = self.rng.u32(most.div_ceil(2)..=most);
            block.push(self.statement(part));
            size -= part;
        }
        block
    }

    fn statement(&mut self, size: u32) -> Statement {
        use StatementKind::*;
        let (any, switch) = (pick(&mut self.rng, &TYPES), Switch { falls_through: self.rng.u32(..16) });
        let kind = match size {
            _ if self.is_deep && size < 60 && self.one_in(4) => Observe,
            ..=12 => pick(&mut self.rng, &[Evaluate, Evaluate, Evaluate, Observe, Observe, Observe, BreakIf, ReturnIf]),
            _ if self.loops < LOOP_DEPTH => pick(&mut self.rng, &[If, If, switch, For, DoWhile]),
            _ => pick(&mut self.rng, &[If, If, switch]),
        };
        let (kind, types, blocks) = match kind {
            Observe if self.own.only_reads => (Evaluate, vec![any], 0),
            Evaluate | Observe => (kind, vec![any], 0),
            BreakIf if self.loops > 0 && self.rng.bool() => (ContinueIf, vec![Type::Bool], 0),
            BreakIf if self.loops + self.switches == 0 => (Evaluate, vec![any], 0),
            BreakIf | ContinueIf => (kind, vec![Type::Bool], 0),
            ReturnIf => (kind, vec![Type::Bool, self.own.result], 0),
            If => (kind, vec![Type::Bool], 2),
            Switch { .. } => (kind, vec![Type::Uint], self.rng.u32(2..=4) as usize),
            For => (kind, vec![Type::Bool, any], 1),
            DoWhile => (kind, vec![Type::Bool], 1),
        };
        let is_loop = u32::from(matches!(kind, For | DoWhile));
        let is_switch = u32::from(kind == switch);
        (self.loops, self.switches) = (self.loops + is_loop, self.switches + is_switch);
        let own_size = if blocks == 0 { size } else { self.rng.u32(2..8) };
        let expressions = match kind {
            Evaluate => vec![self.assignment(any, own_size)],
            _ => self.operands(&types, own_size + 1),
        };
        let blocks = self.share(size - own_size, blocks).into_iter().map(|size| self.block(size)).collect();
        (self.loops, self.switches) = (self.loops - is_loop, self.switches - is_switch);
        Statement { kind, expressions, blocks }
    }
}
