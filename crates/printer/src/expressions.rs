//! Expressions, with parentheses only where WGSL's grammar needs them.

use crate::inlining::Placement;
use crate::names::wrapped_type;
use crate::operators::{Forms, Operator};
use crate::printer::{Printer, not_lowered};
use crate::short_circuits::ShortCircuit;

use spv2wgsl_ir::{Inst, Op, OpSet, Spelling, Swizzle, Type, Value};
use spv2wgsl_types::{Feature, binding_array};

/// The forms that need no parentheses before a `.` or `[`: none.
const BASE: Forms = Forms::empty();
/// The forms that need no parentheses as an argument that another follows. In `f(a < b, c > d)`, WGSL would see a
/// template list.
const BEFORE_COMMA: Forms = Forms::LESS.union(Forms::AND_THEN).union(Forms::OR_ELSE).complement();

impl Printer<'_> {
    /// The operation of a value, if it is printed where it is used and has no `let`.
    pub(crate) fn inlined_op(&self, value: Value) -> Option<Op> {
        (self.inlining.placement(value) == Placement::Inline).then(|| self.module.op(value))
    }

    /// Prints a value where any expression may stand. A pointer is printed as a WGSL reference, without `&`.
    pub(crate) fn value(&mut self, value: Value) {
        self.operand(value, Forms::all());
    }

    fn operand(&mut self, value: Value, place: Forms) {
        let identifier = self.values[value];
        if identifier.is_some() { self.push_identifier(identifier) } else { self.expression(value, place) }
    }

    /// The expression that computes a value which is being declared.
    pub(crate) fn definition(&mut self, value: Value) {
        let inst = &self.module[value];
        if inst.op == Op::Let { self.value(inst.first()) } else { self.expression(value, Forms::all()) }
    }

    fn expression(&mut self, value: Value, place: Forms) {
        let inst = &self.module[value];
        match inst.op {
            Op::Load if self.inlined_op(inst.first()) == Some(Op::Var) => self.short_circuit(inst.first(), place),
            Op::Load => self.dereference(inst.first(), place),
            Op::Access => self.access(inst),
            Op::Element if binding_array::exist() => self.element(inst),
            Op::Swizzle => self.swizzle(inst),
            Op::Constant => self.literal(value, place),
            Op::Let => self.operand(inst.first(), BASE),
            op => match Operator::of(op, inst.ty) {
                Some(operator) => self.binary(operator, inst, place),
                None => self.application(value, place),
            },
        }
    }

    /// Prints what `print` prints, in parentheses if its form cannot stand in this place.
    fn enclosed(&mut self, form: Forms, place: Forms, print: impl FnOnce(&mut Self)) {
        let is_bare = place.intersects(form);
        if !is_bare {
            self.push("(");
        }
        print(self);
        if !is_bare {
            self.push(")");
        }
    }

    fn literal(&mut self, constant: Value, place: Forms) {
        if !place.contains(Forms::MINUS) && self.is_negative(constant) {
            self.enclosed(Forms::MINUS, place, |p| p.scalar_constant(constant));
        } else {
            self.scalar_constant(constant);
        }
    }

    /// What a pointer points to.
    pub(crate) fn reference(&mut self, pointer: Value) {
        self.dereference(pointer, Forms::all());
    }

    #[inline]
    fn dereference(&mut self, pointer: Value, place: Forms) {
        if self.module.op(pointer) == Op::Parameter { self.prefixed("*", pointer, place) } else { self.value(pointer) }
    }

    fn prefixed(&mut self, operator: &str, operand: Value, place: Forms) {
        self.enclosed(if operator == "-" { Forms::MINUS } else { Forms::PREFIX }, place, |p| {
            p.push(operator);
            p.operand(operand, Forms::PREFIX);
        });
    }

    fn access(&mut self, inst: &Inst) {
        // `p.x` for `(*p).x` is a language extension.
        if self.module.ty(inst.first()).is_pointer() {
            self.dereference(inst.first(), BASE);
        } else {
            self.operand(inst.first(), BASE);
        }
        let whole = self.module.pointee(inst.first());
        match self.module.index(inst.second()) {
            Some(lane) if whole.lanes() > 0 => {
                self.push(".");
                self.out.push(Swizzle::LETTERS[lane as usize % 4]);
            }
            known => self.selector(whole, known, inst.second()),
        }
    }

    pub(crate) fn selector(&mut self, whole: Type, known: Option<u32>, index: Value) {
        if let (Some(id), Some(member)) = (self.module.types.struct_id(whole), known) {
            return self.member(id, member);
        }
        self.push("[");
        match known {
            Some(number) => self.push_number(number),
            None => self.value(index),
        }
        self.push("]");
    }

    fn swizzle(&mut self, inst: &Inst) {
        self.operand(inst.first(), BASE);
        self.push(".");
        inst.swizzle().letters(inst.ty.lanes()).for_each(|letter| self.out.push(letter));
    }

    /// A constructor, call or prefix operator, with its operands.
    fn application(&mut self, value: Value, place: Forms) {
        let module = self.module;
        let inst = &module[value];
        match (inst.op, inst.op.spelling()) {
            (Op::Composite, _) => return self.composite_constant(value),
            (Op::Construct | Op::Convert | Op::Zero, _) => return self.constructor(inst.ty, module.operands(inst)),
            (_, Spelling::Prefix(operator)) => return self.prefixed(operator, inst.first(), place),
            (Op::Bitcast, _) => {
                self.push("bitcast<");
                self.ty(inst.ty);
                self.push(">");
            }
            (Op::Call, _) => self.push_identifier(self.functions[inst.callee()]),
            (op, Spelling::Builtin) => {
                if OpSet::SUBGROUP.has(op) {
                    self.require(Feature::Subgroups);
                } else if OpSet::ATOMIC.has(op) {
                    self.note_atomic(value);
                }
                self.push(op.name());
                if op.moves_matrix() {
                    return self.cooperative_arguments(inst);
                }
            }
            (op, Spelling::Helper) => self.helper(op, module.ty(inst.first())),
            (op, _) => return self.fail(not_lowered(op.name()).at(inst.origin)),
        }
        self.arguments(module.operands(inst));
    }

    pub(crate) fn constructor(&mut self, ty: Type, parts: &[Value]) {
        if let (&[only], Some(id)) = (parts, self.module.types.struct_id(ty))
            && wrapped_type(self.module, id).is_some()
        {
            return self.operand(only, BASE);
        }
        if !ty.is_numeric() && !parts.is_empty() && self.module.types.as_array(ty).is_some() {
            self.push("array");
        } else {
            self.ty(ty);
        }
        self.arguments(parts);
    }

    pub(crate) fn arguments(&mut self, args: &[Value]) {
        self.push("(");
        if let [leading @ .., last] = args {
            for &arg in leading {
                self.argument(arg, BEFORE_COMMA);
                self.push(", ");
            }
            self.argument(*last, Forms::all());
        }
        self.push(")");
    }

    fn argument(&mut self, arg: Value, place: Forms) {
        let inst = &self.module[arg];
        if inst.ty.is_pointer() && inst.op != Op::Parameter {
            self.push("&");
        }
        self.operand(arg, place);
    }

    /// The scalar, if a vector operand only repeats one; otherwise the operand itself.
    pub(crate) fn without_splat(&self, operand: Value) -> Value {
        let inst = &self.module[operand];
        match inst.op {
            Op::Composite => self.splatted(operand).unwrap_or(operand),
            Op::Construct if !inst.second().is_some() && self.inlined_op(operand).is_some() => inst.first(),
            _ => operand,
        }
    }

    fn binary(&mut self, operator: &Operator, inst: &Inst, place: Forms) {
        let (mut left, mut right) = (inst.first(), inst.second());
        if operator.spreads_scalars && inst.ty.lanes() > 1 {
            match self.without_splat(right) {
                scalar if scalar != right => right = scalar,
                _ => left = self.without_splat(left),
            }
        }
        self.infix(operator, left, right, place);
    }

    /// The value that a variable gets from the `if` that it has absorbed.
    pub(crate) fn short_circuit(&mut self, variable: Value, place: Forms) {
        if let Some(ShortCircuit { op, left, right }) = self.inlining.short_circuit(variable)
            && let Some(operator) = Operator::of(op, Type::BOOL)
        {
            self.infix(operator, left, right, place);
        }
    }

    fn infix(&mut self, operator: &Operator, left: Value, right: Value, place: Forms) {
        self.enclosed(operator.form, place, |p| {
            p.operand(left, operator.left);
            p.push(" ");
            p.push(operator.symbol);
            p.push(" ");
            p.operand(right, operator.right);
        });
    }

    /// Prints a condition if `holds`, and otherwise its negation.
    pub(crate) fn condition(&mut self, value: Value, holds: bool) {
        let (inst, op) = (&self.module[value], self.inlined_op(value));
        let opposite = op.and_then(|op| Operator::of(op.negated(self.module.ty(inst.first()))?, Type::BOOL));
        match opposite {
            _ if holds => self.value(value),
            _ if inst.op == Op::Constant => self.push(if self.module.is_zero(value) { "true" } else { "false" }),
            _ if op == Some(Op::Not) => self.value(inst.first()),
            Some(opposite) => self.binary(opposite, inst, Forms::all()),
            None => self.prefixed("!", value, Forms::all()),
        }
    }
}
