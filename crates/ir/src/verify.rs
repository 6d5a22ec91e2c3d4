//! Checks the invariants that passes rely on. It runs after every pass in debug builds.

use crate::*;

/// Says which invariant the module breaks, if any.
pub fn verify(module: &Module) -> std::result::Result<(), String> {
    let mut verifier = Verifier { module, defined: Table::of(&module.values), open: Vec::new(), result: Type::VOID };
    module[module.root].insts.iter().try_for_each(|&value| verifier.instruction(value))?;
    let mut earlier: Table<Function, bool> = Table::of(&module.functions);
    for &function in &module.call_order {
        verifier.result = module[function].result;
        verifier.region(module[function].body)?;
        let mut ordered = true;
        module.walk(module[function].body, &OpSet::of(&[Op::Call]), &mut |_, inst| ordered &= earlier[inst.callee()]);
        if !ordered {
            return Err(format!("{function:?} comes before a function that it calls"));
        }
        earlier[function] = true;
    }
    Ok(())
}

struct Verifier<'m> {
    module: &'m Module,
    defined: Table<Value, bool>,
    /// The constructs around the current instruction.
    open: Vec<Control>,
    result: Type,
}

impl Verifier<'_> {
    fn define(&mut self, values: List) {
        for &value in self.module.list(values) {
            self.defined[value] = true;
        }
    }

    fn region(&mut self, region: Region) -> std::result::Result<(), String> {
        let RegionData { params, insts, .. } = &self.module[region];
        self.define(*params);
        let first_terminator = insts.iter().position(|&value| self.module.op(value).effect() == Effect::Terminator);
        if first_terminator.map(|index| index + 1) != Some(insts.len()) {
            return Err(format!("{region:?} does not end at its first terminator"));
        }
        insts.iter().try_for_each(|&value| self.instruction(value))
    }

    fn instruction(&mut self, value: Value) -> std::result::Result<(), String> {
        let module = self.module;
        let inst = &module[value];
        let available = |&arg: &Value| match module.op(arg) {
            Op::Alias => false,
            op => self.defined[arg] || op.effect() == Effect::Leaf && op != Op::Parameter,
        };
        let problem = if inst.op.effect() == Effect::Leaf || self.defined[value] {
            "is listed twice, or is no instruction"
        } else if !module.args(value).iter().all(available) {
            "uses a value before its definition"
        } else if inst.op.is_jump() && !self.open.contains(&inst.control()) {
            "jumps to a construct that it is not in"
        } else if !check(module, inst) || inst.op == Op::Return && module.ty(module.arg(value, 0)) != self.result {
            "has the wrong types"
        } else {
            self.defined[value] = true;
            if inst.op.is_construct() {
                self.open.push(inst.control());
                module[inst.control()].regions().try_for_each(|region| self.region(region))?;
                self.open.pop();
                self.define(module[inst.control()].results);
            }
            return Ok(());
        };
        let operands: Vec<_> = module.args(value).iter().map(|&arg| (module.op(arg), module.ty(arg))).collect();
        Err(format!("{inst:?} {problem}; its operands are {operands:?}"))
    }
}
