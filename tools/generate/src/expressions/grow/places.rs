//! Chooses variables, and parts of them.

use super::{Expression, Form, Grower, Mode, TYPES, Type, Variable, pick};
use crate::expressions::types::STATE;

impl Grower {
    /// A place of type `ty`, whose indices share `size`.
    pub fn place(&mut self, ty: Type, size: u32, is_written: bool) -> Expression {
        let may_use = |grower: &Self, variable| match variable {
            Variable::Parameter(index) => !is_written || grower.own.parameters[index].0 != Mode::Const,
            Variable::Local(_) => true,
            _ => !is_written || !grower.own.only_reads,
        };
        let mut known = self.used.clone();
        known.retain(|&(variable, whole)| holds(whole, ty) && may_use(self, variable));
        // Whole variables are what can be passed by reference, and what an optimizer can follow.
        if size == 0 && self.rng.bool() {
            known.retain(|&(_, whole)| whole == ty);
        }
        let (variable, whole) = if known.is_empty() || self.one_in(8) {
            let wholes: Vec<_> = TYPES.into_iter().filter(|&whole| holds(whole, ty)).collect();
            let (whole, number) = (pick(&mut self.rng, &wholes), self.rng.u32(..2));
            let (local, global) = (Variable::Local(number), Variable::Global(number));
            let variable =
                pick(&mut self.rng, &[local, local, local, global, global, Variable::Shared, Variable::Buffer]);
            let exists = variable != Variable::Buffer || STATE.iter().any(|&(member, _)| member == whole);
            (if exists && may_use(self, variable) { variable } else { local }, whole)
        } else {
            pick(&mut self.rng, &known)
        };
        self.used.push((variable, whole));
        // A function that can write is remembered by what it writes.
        if !matches!(variable, Variable::Local(_) | Variable::Parameter(_)) && is_written != self.own.only_reads {
            self.own.touched.push((variable, whole));
        }
        self.descend(Expression::new(whole, Form::Variable(variable), []), ty, size)
    }

    pub fn part_of_value(&mut self, ty: Type, size: u32) -> Expression {
        let wholes: Vec<_> = TYPES.into_iter().filter(|&whole| whole != ty && holds(whole, ty)).collect();
        if wholes.is_empty() {
            return self.assignment(ty, size);
        }
        let (whole, index_size) = (pick(&mut self.rng, &wholes), self.rng.u32(..size.min(3)));
        let value = self.expression(whole, size - 1 - index_size);
        self.descend(value, ty, index_size)
    }

    /// A part of `whole` that has type `ty`.
    pub fn descend(&mut self, whole: Expression, ty: Type, size: u32) -> Expression {
        if let (Type::Vector(from), Type::Vector(to)) = (whole.ty, ty)
            && (from != to || self.one_in(4))
        {
            let mut lanes: Vec<_> = (0..from).collect();
            let mut draw = |_| lanes.remove(self.rng.u32(..lanes.len() as u32) as usize);
            return Expression::new(ty, Form::Swizzle((0..to).map(&mut draw).collect()), [whole]);
        }
        if whole.ty == ty {
            return whole;
        }
        let parts: Vec<_> = (0..).zip(whole.ty.parts()).filter(|&(_, part)| holds(part, ty)).collect();
        let (index, part) = pick(&mut self.rng, &parts);
        if whole.ty == Type::Record || size == 0 {
            return self.descend(Expression::new(part, Form::Part(index), [whole]), ty, size);
        }
        let index = self.expression(Type::Uint, size - 1);
        self.descend(Expression::new(part, Form::Index, [whole, index]), ty, 0)
    }
}

/// Whether a value of type `whole` is one of type `part`, or has one inside.
pub fn holds(whole: Type, part: Type) -> bool {
    matches!((whole, part), (Type::Vector(from), Type::Vector(to)) if from > to)
        || whole == part
        || whole.parts().into_iter().any(|inner| holds(inner, part))
}
