//! Builds constructs, functions, and code that is repeated for each part of a composite.

use crate::{Builder, Control, Effect, Function, Immediate, Name, Op, Result, Type, Value, Values};

impl Builder {
    /// Emits a construct made by [`Module::add_control`].
    pub fn place(&mut self, control: Control, args: &[Value]) -> Value {
        self.emit_with(self[control].op, Type::VOID, args, Immediate::Control(control))
    }

    pub fn jump(&mut self, op: Op, control: Control, args: &[Value]) -> Value {
        self.emit_with(op, Type::VOID, args, Immediate::Control(control))
    }

    pub fn call(&mut self, function: Function, args: &[Value]) -> Value {
        self.emit_with(Op::Call, self[function].result, args, Immediate::Callee(function))
    }

    /// A function that returns what `body` yields, unless `result` is void. It is not yet in `call_order`.
    pub fn define(
        &mut self,
        name: Name,
        result: Type,
        params: &[Value],
        body: &mut dyn FnMut(&mut Self) -> Result<Value>,
    ) -> Result<Function> {
        let function = self.add_function(name, result, params);
        self.fill(self[function].body, |b| {
            let value = body(b)?;
            b.emit(Op::Return, Type::VOID, (result != Type::VOID).then_some(value).as_slice());
            Ok(function)
        })
    }

    /// Makes a construct, not yet emitted, with one result of type `ty`, or none for void. Returns it and that result.
    pub fn control_yielding(&mut self, op: Op, regions: usize, ty: Type) -> (Control, Value) {
        let result = (ty != Type::VOID).then(|| self.add_phi(ty, Name::NONE));
        (self.add_control(op, regions, result.as_slice()), result.unwrap_or_default())
    }

    /// `if condition { then }`, where `then` may end in a terminator of its own.
    pub fn if_then(&mut self, condition: Value, then: impl FnOnce(&mut Self, Control)) {
        let control = self.add_control(Op::If, 2, &[]);
        self.fill(self[control].region(0), |b| {
            then(b, control);
            if b.insts.last().is_none_or(|&last| b.op(last).effect() != Effect::Terminator) {
                b.jump(Op::Exit, control, &[]);
            }
        });
        self.fill(self[control].region(1), |b| b.jump(Op::Exit, control, &[]));
        self.place(control, &[condition]);
    }

    /// `if condition { then } else { otherwise }`, where each arm only yields a value.
    pub fn choose(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        let (control, result) = self.control_yielding(Op::If, 2, self.ty(then));
        for (region, value) in self[control].regions().zip([then, otherwise]) {
            self.fill(region, |b| b.jump(Op::Exit, control, &[value]));
        }
        self.place(control, &[condition]);
        result
    }

    /// A loop that carries `state` and yields a value of type `ty`. `body` gets the loop and the
    /// current state, exits where it is done, and returns the next state.
    pub fn repeat(
        &mut self,
        state: &[Value],
        ty: Type,
        body: impl FnOnce(&mut Self, Control, &[Value]) -> Result<Values>,
    ) -> Result<Value> {
        let (control, result) = self.control_yielding(Op::Loop, 2, ty);
        let params: Values = state
            .iter()
            .map(|&first| {
                let ty = self.ty(first);
                self.add_phi(ty, Name::NONE)
            })
            .collect();
        let (body_region, continuing) = (self[control].region(0), self[control].region(1));
        self[body_region].params = self.new_list(&params);
        self.fill(body_region, |b| {
            let next = body(b, control, &params)?;
            b.jump(Op::NextIteration, control, &next);
            Result::Ok(())
        })?;
        self.fill(continuing, |b| b.emit(Op::Unreachable, Type::VOID, &[]));
        self.place(control, state);
        Ok(result)
    }

    /// `if condition { exit control, args }`.
    pub fn exit_if(&mut self, condition: Value, control: Control, args: &[Value]) {
        self.if_then(condition, |b, _| _ = b.jump(Op::Exit, control, args));
    }

    /// A switch on `selector` with a case for each number below `count`; the last is the default.
    /// Returns what `case` yields, of type `ty`.
    pub fn dispatch(
        &mut self,
        selector: Value,
        count: u32,
        ty: Type,
        mut case: impl FnMut(&mut Self, u32) -> Result<Value>,
    ) -> Result<Value> {
        self.dispatch_among(selector, &Vec::from_iter(0..count), ty, &mut case)
    }

    /// [`Self::dispatch`] with a case for each of these distinct numbers.
    pub fn dispatch_among(
        &mut self,
        selector: Value,
        numbers: &[u32],
        ty: Type,
        case: &mut dyn FnMut(&mut Self, u32) -> Result<Value>,
    ) -> Result<Value> {
        if let [only] = *numbers {
            return case(self, only);
        }
        let (control, result) = self.control_yielding(Op::Switch, numbers.len(), ty);
        for (&number, region) in numbers.iter().zip(self[control].regions()) {
            self.check_budget()?;
            let selector_type = self.ty(selector);
            let label =
                if Some(&number) == numbers.last() { Value::NONE } else { self.splat(selector_type, number.into()) };
            self[region].selectors = self.new_list(&[label]);
            self.fill(region, |b| {
                let value = case(b, number)?;
                b.jump(Op::Exit, control, result.get().map(|_| value).as_slice());
                Result::Ok(())
            })?;
        }
        self.place(control, &[selector]);
        Ok(result)
    }

    /// Runs `body` for each `u32` index below `count`: unrolled if short, else in a loop.
    pub fn for_each_index(&mut self, count: u32, mut body: impl FnMut(&mut Self, Value) -> Result) -> Result {
        self.check_budget()?;
        if count <= UNROLLED {
            return (0..count).try_for_each(|index| {
                let index = self.u32(index);
                body(self, index)
            });
        }
        let zero = self.u32(0);
        self.repeat(&[zero], Type::VOID, |b, control, state| {
            b[state[0]].name = b.add_name("i");
            let more = b.compare_with(Op::Less, state[0], count.into());
            let done = b.unary(Op::Not, more);
            b.exit_if(done, control, &[]);
            body(b, state[0])?;
            Ok(Values::from_slice(&[b.binary_with(Op::Add, state[0], 1)]))
        })
        .map(drop)
    }

    /// A composite of type `ty` whose part at each index is what `part` yields.
    pub fn build_parts(&mut self, ty: Type, mut part: impl FnMut(&mut Self, Value) -> Result<Value>) -> Result<Value> {
        let count = self.types.part_count(ty);
        if count > UNROLLED && self.types.as_array(ty).is_some() {
            let array = self.var(ty, Name::NONE);
            self.for_each_index(count, |b, index| {
                let value = part(b, index)?;
                let element = b.access(array, index);
                b.store(element, value);
                Ok(())
            })?;
            return Ok(self.load(array));
        }
        self.list_parts(ty, part)
    }

    /// [`Self::build_parts`] with constant indices, however many parts there are.
    pub fn list_parts(&mut self, ty: Type, mut part: impl FnMut(&mut Self, Value) -> Result<Value>) -> Result<Value> {
        self.check_budget()?;
        let mut parts = Values::new();
        for index in 0..self.types.part_count(ty) {
            let index = self.u32(index);
            parts.push(part(self, index)?);
        }
        Ok(self.construct(ty, &parts))
    }

    /// Runs `body` for the index of each part of `ty`.
    pub fn for_each_part(&mut self, ty: Type, mut body: impl FnMut(&mut Self, Value) -> Result) -> Result {
        let count = self.types.part_count(ty);
        if self.types.as_array(ty).is_some() {
            return self.for_each_index(count, body);
        }
        self.check_budget()?;
        (0..count).try_for_each(|index| {
            let index = self.u32(index);
            body(self, index)
        })
    }
}

/// The longest array that is handled element by element rather than by a loop.
const UNROLLED: u32 = 8;
