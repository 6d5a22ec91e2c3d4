//! Grows calls, with arguments and neighbours that collide with what the callee touches.

use super::places::holds;
use super::{Callee, Expression, Form, Grower, LARGEST_COST, Mode, Operator, TRIPS, Type, Variable, pick};

impl Grower {
    /// A call that gives `ty`, or else any call and then a value of `ty`.
    pub fn call(&mut self, ty: Type, size: u32) -> Expression {
        let runs = (TRIPS + 1).pow(self.loops);
        let is_allowed = |callee: &Callee| {
            self.own.cost + runs * callee.cost <= LARGEST_COST && (callee.only_reads || !self.own.only_reads)
        };
        let mut choices: Vec<_> = (0..self.callees.len()).filter(|&number| is_allowed(&self.callees[number])).collect();
        if choices.iter().any(|&number| self.callees[number].result == ty) {
            choices.retain(|&number| self.callees[number].result == ty);
        } else if choices.is_empty() || self.rng.bool() {
            return self.assignment(ty, size);
        }
        let function = pick(&mut self.rng, &choices);
        let Callee { ref parameters, result, cost, .. } = self.callees[function];
        let parameters = parameters.clone();
        self.own.cost += runs * cost;

        let by_reference = self.rng.bool();
        let mut arguments: Vec<Expression> = Vec::new();
        for (&(mode, ty), size) in parameters.iter().zip(self.share(size, parameters.len())) {
            let is_twin = |(earlier, (mode, _)): &(&Expression, &(Mode, Type))| {
                earlier.ty == ty && mode.writes_back() && earlier.operands.is_empty()
            };
            let twin = arguments.iter().zip(&parameters).find(is_twin).map(|(earlier, _)| earlier.clone());
            arguments.push(match twin {
                Some(twin) if self.rng.bool() => twin,
                _ if mode.writes_back() && by_reference && !self.one_in(4) => {
                    Expression::new(ty, Form::Variable(Variable::Local(self.rng.u32(..2))), [])
                }
                _ if mode.writes_back() => self.place(ty, size, true),
                _ => self.expression(ty, size),
            });
        }
        let modes = parameters.iter().map(|&(mode, _)| mode).collect();
        let call = Expression::new(result, Form::Call { function, modes, by_reference }, arguments);
        let mut touched = self.callees[function].touched.clone();
        for (index, argument) in call.operands.iter().enumerate() {
            if let (Form::Variable(variable), true) = (&argument.form, call.writes(index)) {
                touched = vec![(*variable, argument.ty)];
            }
        }
        let call = if result == ty { call } else { Expression::new(ty, Form::Comma, [call, self.expression(ty, 0)]) };
        touched.retain(|&(_, whole)| ty.is_numeric() && holds(whole, ty));
        if touched.is_empty() || self.one_in(3) {
            return call;
        }

        // Chance alone seldom puts a call beside a use of what it touches, as in `x + f(x)` or `f() + (g ^= 1)`.
        let (variable, whole) = pick(&mut self.rng, &touched);
        let place = self.descend(Expression::new(whole, Form::Variable(variable), []), ty, 0);
        let operands = if self.callees[function].only_reads && !self.own.only_reads {
            [call, Expression::new(ty, Form::Assign(Some(Operator::Xor)), [place, self.expression(ty, 0)])]
        } else {
            [place, call]
        };
        Expression::new(ty, Form::Binary(Operator::Add), operands)
    }
}
