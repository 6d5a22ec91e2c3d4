//! Expressions, with parentheses only where WGSL's grammar needs them.

use super::inlining::Placement;
use super::{Printer, not_lowered};
use spv2wgsl_ir::*;
use spv2wgsl_types::Feature;

impl Printer<'_> {
    /// The operation of a value that is written in place.
    #[inline]
    pub(super) fn inlined_op(&self, value: Value) -> Option<Op> {
        (self.inlining.placement(value) == Placement::Inline).then(|| self.module.op(value))
    }

    /// The operator and group of a binary operation on this type.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn operator(op: Op, ty: Type) -> Option<(&'static str, Precedence)> {
        match (op, op.spelling()) {
            (Op::And, _) if ty == Type::BOOL => Some(("&&", Precedence::ShortCircuit)),
            (Op::Or, _) if ty == Type::BOOL => Some(("||", Precedence::ShortCircuit)),
            (_, Spelling::Infix(operator, precedence)) => Some((operator, precedence)),
            _ => None,
        }
    }

    /// The operator and group of a value that is written in place as a binary operation.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn infix(&self, value: Value) -> Option<(&'static str, Precedence)> {
        Self::operator(self.inlined_op(value)?, self.module.ty(value))
    }

    /// Whether a value needs parentheses before a `.` or `[`.
    #[inline]
    fn is_compound(&self, value: Value) -> bool {
        match self.inlined_op(value) {
            None | Some(Op::Access) => false,
            Some(Op::Load) => self.module.op(self.module.arg(value, 0)) == Op::Parameter,
            Some(op) => matches!(op.spelling(), Spelling::Prefix(_) | Spelling::Infix(..)),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn enclosed(&mut self, value: Value, parenthesize: bool) {
        if parenthesize {
            self.push_char('(');
        }
        self.value(value);
        if parenthesize {
            self.push_char(')');
        }
    }

    /// A value where any expression may stand. A pointer is printed as the reference that it is.
    #[inline]
    pub(super) fn value(&mut self, value: Value) {
        let identifier = self.values[value];
        if identifier.is_some() { self.push_identifier(identifier) } else { self.definition(value) }
    }

    /// The expression that computes a value.
    pub(super) fn definition(&mut self, value: Value) {
        let module = self.module;
        let (inst, args) = (&module[value], module.args(value));
        match (inst.op, args) {
            (Op::Constant, _) => self.scalar_constant(value),
            (Op::Composite, _) => self.composite_constant(value),
            (Op::Load, &[pointer]) => self.reference(pointer),
            (Op::Access, &[base, index]) => self.access(base, index),
            (Op::Construct | Op::Convert | Op::Zero, _) => self.constructor(inst.ty, args),
            (Op::Let, &[original]) if self.values[value].is_some() => self.value(original),
            (Op::Let, &[original]) => self.enclosed(original, self.is_compound(original)),
            (Op::Swizzle, &[vector]) => {
                self.enclosed(vector, self.is_compound(vector));
                self.push_char('.');
                self.out.extend(Swizzle(inst.imm).letters(inst.ty.lanes()));
            }
            (Op::Bitcast, _) => {
                self.push("bitcast<");
                self.ty(inst.ty);
                self.push_char('>');
                self.arguments(args);
            }
            (Op::Call, _) => {
                self.push_identifier(self.functions[inst.callee()]);
                self.arguments(args);
            }
            (op, _) => match (op.spelling(), args) {
                (Spelling::Infix(..), &[left, right]) => self.binary(op, inst.ty, left, right),
                (Spelling::Prefix(operator), &[operand]) => self.unary(operator, operand),
                (Spelling::Builtin, _) => {
                    if OpSet::SUBGROUP.has(op) {
                        self.require(Feature::Subgroups);
                    }
                    self.push(op.name());
                    self.arguments(args);
                }
                (Spelling::Helper, &[first, ..]) => {
                    self.helper(op, module.ty(first));
                    self.arguments(args);
                }
                _ => self.fail(not_lowered(op.name()).at(inst.origin)),
            },
        }
    }

    /// What a pointer points to.
    pub(super) fn reference(&mut self, pointer: Value) {
        if self.module.op(pointer) == Op::Parameter {
            self.push_char('*');
        }
        self.value(pointer);
    }

    fn access(&mut self, base: Value, index: Value) {
        let module = self.module;
        self.enclosed(base, self.is_compound(base));
        match (module.types.kind(module.pointee(base)), module.index(index)) {
            (TypeKind::Struct(id), Some(member)) => {
                self.push_char('.');
                self.member(id, member);
            }
            (TypeKind::Vector(..), Some(lane)) => {
                self.push_char('.');
                self.push_char(Swizzle::LETTERS[lane as usize % 4]);
            }
            (_, known) => {
                self.push_char('[');
                match known {
                    Some(number) => self.push_number(number),
                    None => self.value(index),
                }
                self.push_char(']');
            }
        }
    }

    pub(super) fn constructor(&mut self, ty: Type, parts: &[Value]) {
        if !ty.is_numeric() && !parts.is_empty() && self.module.types.as_array(ty).is_some() {
            self.push("array");
        } else {
            self.ty(ty);
        }
        self.arguments(parts);
    }

    fn arguments(&mut self, args: &[Value]) {
        self.push_char('(');
        for (index, &arg) in args.iter().enumerate() {
            if index > 0 {
                self.push(", ");
            }
            let ty = self.module.ty(arg);
            if !ty.is_numeric() && self.module.space(arg).is_some() && self.module.op(arg) != Op::Parameter {
                self.push_char('&');
            }
            // In `f(a < b, c > d)`, WGSL would see a template list.
            let opens_template = ty.scalar() == Some(Scalar::Bool)
                && index + 1 < args.len()
                && matches!(self.infix(arg), Some(("<", _) | (_, Precedence::ShortCircuit)));
            self.enclosed(arg, opens_template);
        }
        self.push_char(')');
    }

    fn unary(&mut self, operator: &str, operand: Value) {
        self.push(operator);
        let doubles_minus = self.inlined_op(operand) == Some(Op::Negate) || self.is_negative(operand);
        self.enclosed(operand, self.infix(operand).is_some() || doubles_minus);
    }

    /// The scalar of a vector operand that only repeats it, where the operator takes scalars too.
    pub(super) fn without_splat(&self, operand: Value, precedence: Precedence, op: Op) -> Value {
        let module = self.module;
        match module.op(operand) {
            _ if op == Op::Product || !matches!(precedence, Precedence::Multiplicative | Precedence::Additive) => {
                operand
            }
            Op::Composite => self.splatted(operand).unwrap_or(operand),
            Op::Construct if self.inlined_op(operand).is_some() && module.args(operand).len() == 1 => {
                module.arg(operand, 0)
            }
            _ => operand,
        }
    }

    fn binary(&mut self, op: Op, ty: Type, mut left: Value, mut right: Value) {
        let Some((operator, precedence)) = Self::operator(op, ty) else { return };
        if ty.lanes() > 1 {
            match self.without_splat(right, precedence, op) {
                scalar if scalar != right => right = scalar,
                _ => left = self.without_splat(left, precedence, op),
            }
        }
        let loosest = match precedence {
            Precedence::Additive => Precedence::Multiplicative,
            // A shift could stand here, but `a < b >> c` reads as a template list.
            Precedence::Relational => Precedence::Additive,
            Precedence::ShortCircuit => Precedence::Relational,
            _ => Precedence::Unary,
        };
        let needs_parentheses = |(left_operator, left_precedence): (&str, Precedence)| {
            let chains = match precedence {
                Precedence::Multiplicative | Precedence::Additive => left_precedence == precedence,
                Precedence::Bitwise | Precedence::ShortCircuit => left_operator == operator,
                _ => false,
            };
            left_precedence > loosest && !chains
        };
        self.enclosed(left, self.infix(left).is_some_and(needs_parentheses));
        self.push_char(' ');
        self.push(operator);
        self.push_char(' ');
        self.enclosed(right, self.infix(right).is_some_and(|(_, right_precedence)| right_precedence > loosest));
    }

    /// A condition, or its negation.
    pub(super) fn condition(&mut self, value: Value, holds: bool) {
        let (left, right) = (self.module.arg(value, 0), self.module.arg(value, 1));
        let op = self.inlined_op(value);
        match op.and_then(|op| op.negated(self.module.ty(left))) {
            _ if holds => self.value(value),
            _ if op == Some(Op::Not) => self.value(left),
            Some(opposite) => self.binary(opposite, Type::BOOL, left, right),
            None => self.unary("!", value),
        }
    }
}
