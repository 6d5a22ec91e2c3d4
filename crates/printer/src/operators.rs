//! WGSL's binary operators, and what can stand beside each without parentheses.

use spv2wgsl_ir::{Op, Precedence, Spelling, Type};

bitflags::bitflags! {
    /// Forms of expression that need parentheses in some places. A *place* for an expression, such as the right side of
    /// `*`, is described by the set of forms that need no parentheses there.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(crate) struct Forms: u16 {
        /// `!a`, `~a` or `*a`.
        const PREFIX = 1;
        /// `-a`, or a negative literal.
        const MINUS = 1 << 1;
        const MULTIPLICATIVE = 1 << 2;
        const ADDITIVE = 1 << 3;
        const SHIFT = 1 << 4;
        /// `a < b`, which can be mistaken for the start of a template list.
        const LESS = 1 << 5;
        const OTHER_COMPARISON = 1 << 6;
        const AND = 1 << 7;
        const OR = 1 << 8;
        const XOR = 1 << 9;
        const AND_THEN = 1 << 10;
        const OR_ELSE = 1 << 11;
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Operator {
    pub symbol: &'static str,
    pub form: Forms,
    /// The forms that need no parentheses as its left operand, and in `right` as its right one.
    pub left: Forms,
    pub right: Forms,
    /// Whether a scalar operand stands for a vector that repeats it.
    pub spreads_scalars: bool,
    /// Whether it has a compound assignment, such as `+=`.
    pub assigns: bool,
}

static OPERATORS: [Option<Operator>; Op::ALL.len()] = {
    let (mut operators, mut index) = ([None; Op::ALL.len()], 0);
    while index < operators.len() {
        if let Spelling::Infix(symbol, precedence) = Op::ALL[index].spelling() {
            operators[index] = Some(Operator::new(Op::ALL[index], symbol, precedence));
        }
        index += 1;
    }
    operators
};

impl Operator {
    /// The operator of a binary operation with a result of this type.
    pub fn of(op: Op, ty: Type) -> Option<&'static Self> {
        let op = match (ty, op) {
            (Type::BOOL, Op::And) => Op::AndThen,
            (Type::BOOL, Op::Or) => Op::OrElse,
            _ => op,
        };
        OPERATORS[op as usize].as_ref()
    }

    const fn new(op: Op, symbol: &'static str, precedence: Precedence) -> Self {
        const UNARY: Forms = Forms::PREFIX.union(Forms::MINUS);
        const TERM: Forms = UNARY.union(Forms::MULTIPLICATIVE);
        const SUM: Forms = TERM.union(Forms::ADDITIVE);
        const COMPARISON: Forms = SUM.union(Forms::SHIFT).union(Forms::LESS).union(Forms::OTHER_COMPARISON);
        let (form, right, chains) = match (precedence, op) {
            (Precedence::Multiplicative, _) => (Forms::MULTIPLICATIVE, UNARY, true),
            (Precedence::Additive, _) => (Forms::ADDITIVE, TERM, true),
            (Precedence::Shift, _) => (Forms::SHIFT, UNARY, false),
            // A shift could be an operand, but `a < b >> c` reads as a template list.
            (Precedence::Relational, Op::Less) => (Forms::LESS, SUM, false),
            (Precedence::Relational, _) => (Forms::OTHER_COMPARISON, SUM, false),
            (Precedence::Bitwise, Op::And) => (Forms::AND, UNARY, true),
            (Precedence::Bitwise, Op::Or) => (Forms::OR, UNARY, true),
            (Precedence::Bitwise, _) => (Forms::XOR, UNARY, true),
            (Precedence::ShortCircuit, Op::AndThen) => (Forms::AND_THEN, COMPARISON, true),
            (Precedence::ShortCircuit, _) => (Forms::OR_ELSE, COMPARISON, true),
        };
        Self {
            symbol,
            form,
            left: if chains { right.union(form) } else { right },
            right,
            spreads_scalars: matches!(precedence, Precedence::Multiplicative | Precedence::Additive)
                && !matches!(op, Op::Product),
            assigns: !matches!(precedence, Precedence::Relational | Precedence::ShortCircuit),
        }
    }
}
