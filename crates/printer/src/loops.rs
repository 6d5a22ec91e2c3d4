//! Loops: as `for` or `while` where they have that shape, and otherwise as `loop`.

use crate::inlining::Placement;
use crate::printer::Printer;
use spv2wgsl_ir::{Op, Value};

/// The most variables between a counter and its loop. It keeps a long row of variables from taking quadratic time.
const MOST_BETWEEN: usize = 16;

/// A loop that starts with its test.
struct Shape<'m> {
    condition: Value,
    /// The value of the condition for which the loop goes on.
    goes_on_if: bool,
    body: &'m [Value],
    /// The assignment that ends each iteration, if the loop can be a `for`.
    update: Option<Value>,
}

impl<'m> Printer<'m> {
    /// The parts of a loop, if it can be printed as `for` or `while`. `counter` is the variable declared just before
    /// the loop, if there is one.
    fn shape(&self, value: Value, counter: Value) -> Option<Shape<'m>> {
        let (module, control) = (self.module, self.module[value].control());
        let (mut body, continuing) =
            (self.statements_of(module[control].region(0)), self.statements_of(module[control].region(1)));
        let test = body.split_off_first().copied().filter(|&first| module.op(first) == Op::If)?;
        let arms = [0, 1].map(|arm| self.statements_of(module[module[test].control()].region(arm)));
        let breaks = |arm: &[Value]| matches!(*arm, [exit] if module.op(exit) == Op::Exit);
        let goes_on_if = match arms.map(|arm| arm.is_empty()) {
            [true, false] if breaks(arms[1]) => true,
            [false, true] if breaks(arms[0]) => false,
            _ => return None,
        };
        let condition = module.arg(test, 0);
        let is_update = |&last: &Value| {
            let target = module.arg(last, 0);
            module.op(last) == Op::Store
                && module.op(target) == Op::Var
                && !self.inlining.has_continue(control)
                && (target == counter || self.any_leaf(condition, &|leaf| leaf == target))
                && !module
                    .args(last)
                    .iter()
                    .any(|&arg| self.any_leaf(arg, &|leaf| leaf != counter && self.is_still_to_declare(leaf)))
        };
        let update = match *continuing {
            [] => body.last().copied().filter(is_update).and_then(|_| body.split_off_last().copied()),
            [only] if module.op(only) == Op::Store => Some(only),
            _ => return None,
        };
        Some(Shape { condition, goes_on_if, body, update })
    }

    /// Whether the text of a value has a name or constant in it that passes the test.
    fn any_leaf(&self, value: Value, test: &impl Fn(Value) -> bool) -> bool {
        match self.inlined_op(value) {
            Some(Op::Var) => self
                .inlining
                .short_circuit(value)
                .is_some_and(|circuit| self.any_leaf(circuit.left, test) || self.any_leaf(circuit.right, test)),
            Some(_) => self.module.args(value).iter().any(|&arg| self.any_leaf(arg, test)),
            None => test(value),
        }
    }

    fn is_still_to_declare(&self, value: Value) -> bool {
        self.inlining.placement(value) == Placement::Statement && !self.values[value].is_some()
    }

    /// Prints a variable and a loop as one `for`, if it is that loop's counter, and returns the statements after that.
    /// Variables that need nothing may lie between the two, and are printed first.
    pub(crate) fn counted_loop<'s>(&mut self, counter: Value, after: &'s [Value]) -> Option<&'s [Value]> {
        let module = self.module;
        let needs_nothing = |&&variable: &&Value| {
            let inst = &module[variable];
            inst.op == Op::Var
                && (!inst.has_args() || module.is_constant(inst.first()))
                && self.inlining.short_circuit(variable).is_none()
        };
        let (others, rest) = after.split_at(after.iter().take(MOST_BETWEEN).take_while(needs_nothing).count());
        let (&value, rest) = rest.split_first().filter(|&(&next, _)| module.op(next) == Op::Loop)?;
        let counts = |shape: &Shape<'_>| shape.update.is_some_and(|update| module.arg(update, 0) == counter);
        let shape =
            self.shape(value, counter).filter(|shape| counts(shape) && self.inlining.ends_within(counter, value))?;
        for &other in others {
            self.variable_statement(other, "temp");
            self.push(";");
            self.new_line();
        }
        let mark = self.names.mark();
        self.tested_loop(&shape, Some(counter));
        self.names.release(mark);
        Some(rest)
    }

    fn tested_loop(&mut self, shape: &Shape<'_>, counter: Option<Value>) {
        if let Some(update) = shape.update {
            self.push("for (");
            counter.into_iter().for_each(|counter| self.variable_statement(counter, "i"));
            self.push("; ");
            self.condition(shape.condition, shape.goes_on_if);
            self.push("; ");
            self.simple_statement(update);
            self.push(") ");
        } else {
            self.push("while ");
            self.condition(shape.condition, shape.goes_on_if);
            self.push(" ");
        }
        self.block(2, shape.body);
    }

    pub(crate) fn loop_statement(&mut self, value: Value) {
        if let Some(shape) = self.shape(value, Value::NONE) {
            return self.tested_loop(&shape, None);
        }
        let control = self.module[self.module[value].control()];
        self.push("loop ");
        self.braced(2, |p| {
            p.statements(p.statements_of(control.region(0)));
            let continuing = p.statements_of(control.region(1));
            if !continuing.is_empty() {
                p.new_line();
                p.push("continuing ");
                p.block(1, continuing);
            }
        });
    }
}
