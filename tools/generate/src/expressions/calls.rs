//! Calls: every argument is evaluated, then copied in, and after the call copied out from left to right.

use super::places::Place;
use super::writer::Writer;
use super::{Expression, Form, Mode};
use crate::module::Id;

enum Argument {
    Value(Id),
    /// It is not read until the later arguments have been evaluated.
    Place(Place),
}

impl Writer {
    pub fn call(&mut self, call: &Expression) -> Id {
        let Form::Call { function, modes, by_reference } = &call.form else { unreachable!("it is a call") };
        let evaluate = |(operand, &mode): (&Expression, &Mode)| match mode != Mode::Const && self.is_in_memory(operand)
        {
            true => Argument::Place(self.place(operand)),
            false => Argument::Value(self.value(operand)),
        };
        let arguments: Vec<_> = call.operands.iter().zip(modes).map(evaluate).collect();

        let (mut passed, mut copies) = (Vec::new(), Vec::new());
        for ((argument, &mode), operand) in arguments.iter().zip(modes).zip(&call.operands) {
            let itself = match argument {
                Argument::Value(value) => Some(value).filter(|_| mode == Mode::Const),
                Argument::Place(place) => place.as_local().filter(|_| *by_reference && mode.writes_back()),
            };
            if let Some(itself) = itself {
                passed.push(itself.clone());
                continue;
            }
            let copy = self.temporary("param", operand.ty);
            match argument {
                Argument::Value(value) => emit!(self.module, "OpStore {copy} {value}"),
                Argument::Place(place) => {
                    if mode != Mode::Out {
                        emit!(self.module, "OpStore {copy} {}", self.load(place));
                    }
                    copies.extend(mode.writes_back().then(|| (copy.clone(), operand.ty, place)));
                }
            }
            passed.push(copy);
        }

        let result = value!(self.module, call.ty, "OpFunctionCall %function{function} {}", passed.join(" "));
        for (copy, ty, place) in copies {
            let value = value!(self.module, ty, "OpLoad {copy}");
            self.store(place, &value);
        }
        result
    }
}
