//! Random GLSL-like programs, in the shapes that glslang gives them.
//!
//! Expressions assign, increment and call in the middle of being evaluated, and the callees write their arguments,
//! globals and buffers. A translator that moves, merges or drops one load or store gets another result. The values
//! are random 32-bit integers; indices, shifts and divisors are masked, so each program has one defined result.

mod calls;
mod grow;
mod places;
mod simplify;
mod source;
mod statements;
mod types;
mod values;
mod writer;

use crate::Program;
use crate::shrink::Model;
use types::Type;

/// The last function is the entry point. A function calls only earlier ones.
#[derive(Clone)]
pub struct Tree {
    seed: u64,
    functions: Vec<Function>,
}

impl Model for Tree {
    fn random(seed: u64) -> Self {
        Self { seed, functions: grow::functions(seed) }
    }

    fn program(&self) -> Program {
        writer::program(self)
    }
}

impl Tree {
    /// The functions that the entry point reaches, itself last, with their numbers.
    fn used_functions(&self) -> impl Iterator<Item = (usize, &Function)> {
        let mut used = vec![false; self.functions.len()];
        used[self.functions.len() - 1] = true;
        for (number, function) in self.functions.iter().enumerate().rev() {
            if used[number] {
                function.body.iter().for_each(|statement| statement.mark_callees(&mut used));
                function.result.mark_callees(&mut used);
            }
        }
        self.functions.iter().enumerate().filter(move |(number, _)| used[*number])
    }
}

#[derive(Clone)]
struct Function {
    parameters: Vec<(Mode, Type)>,
    body: Vec<Statement>,
    result: Expression,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Passed as a value. The others are passed as pointers.
    Const,
    In,
    Out,
    InOut,
}

impl Mode {
    fn writes_back(self) -> bool {
        matches!(self, Self::Out | Self::InOut)
    }
}

/// A variable is declared, and given a value, by being used.
#[derive(Clone, Copy, PartialEq)]
enum Variable {
    Local(u32),
    Parameter(usize),
    Global(u32),
    /// This invocation's element of a workgroup array.
    Shared,
    /// A member of this invocation's element of a storage buffer.
    Buffer,
}

#[derive(Clone)]
struct Statement {
    kind: StatementKind,
    expressions: Vec<Expression>,
    blocks: Vec<Vec<Statement>>,
}

/// The comments list a statement's expressions, and then its blocks.
#[derive(Clone, Copy, PartialEq)]
enum StatementKind {
    /// Any expression, for its effects.
    Evaluate,
    /// Any expression, whose value is hashed into a word of the log.
    Observe,
    /// The condition; both arms.
    If,
    /// The selector; the cases, of which the last is the default. Bit `n` makes case `n` fall through.
    Switch {
        falls_through: u32,
    },
    /// The condition and the step; the body. A counter also ends it.
    For,
    /// The condition; the body. A counter also ends it.
    DoWhile,
    /// The condition to jump on. Like the next two, it only evaluates that where there is nowhere to jump to.
    BreakIf,
    ContinueIf,
    /// The condition, and the result.
    ReturnIf,
}

/// The most iterations of a loop.
const TRIPS: u32 = 3;

impl Statement {
    fn mark_callees(&self, used: &mut [bool]) {
        self.expressions.iter().for_each(|expression| expression.mark_callees(used));
        self.blocks.iter().flatten().for_each(|statement| statement.mark_callees(used));
    }
}

#[derive(Clone)]
struct Expression {
    ty: Type,
    form: Form,
    operands: Vec<Expression>,
}

/// A place is a variable under any number of parts and indices, and then perhaps a swizzle.
#[derive(Clone, PartialEq)]
enum Form {
    /// The seed of its components.
    Constant(u32),
    Variable(Variable),
    /// A member, element or lane that is known at compile time.
    Part(u32),
    Index,
    Swizzle(Vec<u32>),
    /// `=`, or with an operator `+=` and the like.
    Assign(Option<Operator>),
    /// `++` or `--`.
    Step {
        operator: Operator,
        is_prefix: bool,
    },
    AtomicAdd,
    Binary(Operator),
    Less,
    Equal,
    /// Whether one bit of a `uint` is set.
    Bit(u32),
    Not,
    /// Evaluates the second operand unless the first is `decisive`: `||` for true, `&&` for false.
    ShortCircuit {
        decisive: bool,
    },
    Conditional,
    Comma,
    Construct,
    /// To an integer, from the other integer type or from `bool`.
    Convert,
    /// glslang passes a copy of each argument. With `by_reference`, a whole local variable is itself passed, as DXC
    /// does, and two parameters can then be one variable.
    Call {
        function: usize,
        modes: Vec<Mode>,
        by_reference: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Xor,
    Or,
    ShiftLeft,
    ShiftRight,
}

impl Expression {
    fn new(ty: Type, form: Form, operands: impl Into<Vec<Self>>) -> Self {
        Self { ty, form, operands: operands.into() }
    }

    /// Whether an operand must be a place.
    fn writes(&self, operand: usize) -> bool {
        match &self.form {
            Form::Assign(_) | Form::Step { .. } | Form::AtomicAdd => operand == 0,
            Form::Call { modes, .. } => modes[operand].writes_back(),
            _ => false,
        }
    }

    fn mark_callees(&self, used: &mut [bool]) {
        if let Form::Call { function, .. } = self.form {
            used[function] = true;
        }
        self.operands.iter().for_each(|operand| operand.mark_callees(used));
    }
}
