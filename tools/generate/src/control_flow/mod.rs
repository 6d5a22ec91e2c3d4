//! Random structured control flow.
//!
//! A tree of statements works on registers, which become SSA values and phis, and on places, which are memory. Each
//! invocation has its own inputs and takes its own path. It folds that path into a hash, which it logs as it goes.

mod barriers;
mod blocks;
mod constructs;
mod expressions;
mod functions;
mod grow;
mod simplify;

use crate::Program;
use crate::shrink::Model;

/// The first function is the entry point. A function calls only later ones.
#[derive(Clone)]
pub struct Tree {
    seed: u64,
    barriers: Barriers,
    functions: Vec<Function>,
}

/// How a program keeps SPIR-V's rule that invocations reach a barrier together. WGSL can prove neither way.
#[derive(Clone, Copy, PartialEq)]
enum Barriers {
    None,
    /// All invocations have the same inputs, and so take the same path.
    Reached,
    /// Each invocation takes its own path, and each barrier is under a condition that never holds.
    Avoided,
}

impl Model for Tree {
    fn random(seed: u64) -> Self {
        let barriers = match seed % 8 {
            3 => Barriers::Reached,
            5 | 7 => Barriers::Avoided,
            _ => Barriers::None,
        };
        Self { seed, barriers, functions: grow::functions(seed, barriers != Barriers::None) }
    }

    fn program(&self) -> Program {
        functions::program(self)
    }
}

#[derive(Clone)]
struct Function {
    body: Vec<Statement>,
    result: Expression,
}

/// The type of each register.
const REGISTERS: [&str; 9] = ["%u32", "%u32", "%u32", "%u32", "%v2u32", "%v2u32", PAIR, PAIR, "%bool"];
const PAIR: &str = "%struct_u32_v2u32";
const FLAG: usize = 8;

#[derive(Clone)]
enum Statement {
    /// Sets a scalar register, or one component of a composite one.
    Assign(usize, Expression),
    SetFlag(Condition),
    /// Rotates registers of one type. That takes no instruction, only phis.
    Rotate(std::ops::Range<usize>),
    Store(Place, Expression),
    /// Stores to a new variable, which nothing else writes and [`Expression::Kept`] reads.
    Keep(Expression),
    Log(Expression),
    Barrier,
    If(If),
    Switch(Expression, Vec<Case>),
    Loop(Loop),
    /// Like every branch, left out where SPIR-V's rules do not allow its target.
    Branch(Exit),
    /// A conditional branch with no merge. `None` carries on with the next statement.
    BranchIf(Condition, [Option<Exit>; 2]),
    Return(Expression),
}

#[derive(Clone)]
struct If {
    condition: Condition,
    arms: [Vec<Statement>; 2],
    /// Runs after the arms have joined, before the merge.
    joined: Vec<Statement>,
}

#[derive(Clone)]
struct Case {
    literals: Vec<u32>,
    default: bool,
    body: Vec<Statement>,
    falls_through: bool,
}

#[derive(Clone)]
struct Loop {
    shape: LoopShape,
    /// Its low two bits bound the number of iterations.
    trips: Expression,
    /// Goes in the header block, so only its straight-line statements count.
    header: Vec<Statement>,
    body: Vec<Statement>,
    continuing: Vec<Statement>,
}

#[derive(Clone, Copy, PartialEq)]
enum LoopShape {
    TestInHeader,
    TestAfterHeader,
    TestOnBackEdge,
    /// On the flag, the header branches straight to the continue target. The test is on the back edge.
    SkippedBody,
    SingleBlock,
}

#[derive(Clone, Copy)]
enum Exit {
    /// The merge of the innermost construct, if that is an `if`.
    Selection,
    /// Where the innermost construct would go on to, if that is a case: the next case, or the merge.
    CaseEnd,
    Switch,
    Loop,
    Continue,
}

/// A `u32`.
#[derive(Clone)]
enum Expression {
    Constant(u32),
    Register(usize),
    /// The number of iterations that the innermost loop has completed.
    Iteration,
    Kept,
    /// A word of a buffer that is only read, and the same for all invocations.
    Given(u32),
    Load(Place),
    /// Loads, then stores, and gives what it loaded.
    Exchange(Place, Box<Expression>),
    Binary(&'static str, Box<[Expression; 2]>),
    Select(Box<Condition>, Box<[Expression; 2]>),
    /// Passes a value and two of the caller's variables, perhaps the same one twice.
    Call {
        function: usize,
        argument: Box<Expression>,
        variables: [usize; 2],
    },
}

#[derive(Clone)]
enum Condition {
    Constant(bool),
    Flag,
    Bit(Expression, u32),
    Compare(&'static str, [Expression; 2]),
    Not(Box<Condition>),
    /// Evaluates the second only if the first is not `decisive`: `||` for true, `&&` for false.
    ShortCircuit {
        decisive: bool,
        operands: Box<[Condition; 2]>,
    },
}

#[derive(Clone, Copy)]
enum Place {
    /// One of four: two local variables, then the two pointer parameters, where there are any.
    Variable(usize),
    /// A local variable that gets no value but those that are the same for all invocations.
    Tally,
    Private(u32),
    Buffer(u32),
    /// An element of a local array, chosen by a scalar register.
    Element(usize),
    /// A lane of a private vector, chosen by a scalar register.
    Lane(usize),
}
