//! Copies the code of a function, into another function or to where it is called.

use spv2wgsl_ir::{Builder, Control, Immediate, List, Op, OpSet, Region, Result, Table, Value, Values};

#[derive(Default)]
pub(crate) struct Copier {
    values: Table<Value, Value>,
    controls: Table<Control, Control>,
}

impl Copier {
    /// Makes copies use `new` where the original has `old`.
    pub fn substitute(&mut self, old: Value, new: Value) {
        self.values[old] = new;
    }

    /// Emits the body of the function that `call` calls. Returns its result, if it has one.
    pub fn inline(&mut self, b: &mut Builder, call: Value) -> Result<Option<Value>> {
        b.check_budget()?;
        let callee = b[call].callee();
        b.params(callee).iter().zip(b.args(call)).for_each(|(&param, &arg)| self.substitute(param, arg));
        let (block, result) = b.control_yielding(Op::Block, 1, b.ty(call));
        let (region, mut returns) = (b[block].region(0), Vec::new());
        b.fill(region, |b| self.instructions(b, b[callee].body));
        b.walk(region, &OpSet::of(&[Op::Return]), &mut |value, _| returns.push(value));
        if returns == [b.terminator(region)] {
            let insts = std::mem::take(&mut b[region].insts);
            b.keep_all(&insts[..insts.len() - 1]);
            return Ok(b[returns[0]].first().get());
        }
        for value in returns {
            (b[value].op, b[value].immediate) = (Op::Exit, Immediate::Control(block));
        }
        b.place(block, &[]);
        Ok(result.get())
    }

    fn parameters(&mut self, b: &mut Builder, list: List) -> Values {
        let old = Values::from_slice(b.list(list));
        let mut copy = |old: Value| {
            self.values[old] = b.add_like(old, &[]);
            self.values[old]
        };
        old.into_iter().map(&mut copy).collect()
    }

    /// Emits a copy of each instruction of a region.
    pub fn instructions(&mut self, b: &mut Builder, region: Region) {
        for index in 0..b[region].insts.len() {
            let old = b[region].insts[index];
            let args: Values = b.args(old).iter().map(|&arg| self.values[arg].get().unwrap_or(arg)).collect();
            let (inst, new) = (b[old], b.add_like(old, &args));
            if inst.op.is_construct() {
                b[new].immediate = Immediate::Control(self.construct(b, inst.control()));
            } else if inst.op.is_jump() {
                b[new].immediate = Immediate::Control(self.controls[inst.control()]);
            } else if let (Op::Access, Some(space)) = (inst.op, b.space(b[new].first())) {
                let part = inst.ty.pointee();
                b[new].ty = part.pointer(space);
            }
            self.values[old] = new;
            b.keep(new);
        }
    }

    fn construct(&mut self, b: &mut Builder, control: Control) -> Control {
        let old = b[control];
        let results = self.parameters(b, old.results);
        let new = b.add_control(old.op, old.regions().len(), &results);
        self.controls[control] = new;
        for (from, to) in old.regions().zip(b[new].regions()) {
            let params = self.parameters(b, b[from].params);
            (b[to].params, b[to].selectors) = (b.new_list(&params), b[from].selectors);
            b.fill(to, |b| self.instructions(b, from));
        }
        new
    }
}
