//! Splits a block of built-ins, such as `gl_PerVertex`, into a variable for each member in use.

use super::is_interface;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{
    Builder, Edit, GlobalData, Inst, Member, Module, Op, Result, Space, Value, Values, rewrite_with, rule,
};

fn is_block(module: &Module, value: Value) -> bool {
    module.op(value) == Op::Global
        && is_interface(module, value)
        && module.types.members(module.pointee(value)).iter().any(|member| member.decorations.builtin.is_some())
}

pub(super) fn split(b: &mut Builder) -> Result {
    let blocks: Vec<Value> = b.globals.iter().map(|global| global.value).filter(|&value| is_block(b, value)).collect();
    if blocks.is_empty() {
        return Ok(());
    }
    let mut members = Members::default();
    for &block in &blocks {
        let initializer = b.as_global(block).map_or(Value::NONE, |global| b[global].initializer);
        for index in 0..b.args(initializer).len() {
            if !b.is_zero(b.arg(initializer, index)) {
                members.variable(b, block, index as u32);
            }
        }
    }
    let reaches_block = |b: &Module, inst: &Inst| {
        is_interface(b, inst.first())
            && blocks.binary_search(&inst.first()).is_ok()
            && matches!(inst.op, Op::Access | Op::Load | Op::Store)
    };
    let mut edits = rule(reaches_block, |b, value| {
        let block = b.arg(value, 0);
        let (ty, second) = (b.pointee(block), b.arg(value, 1));
        let mut member = |b: &mut Builder, index: Value| {
            let index = b.index(index).unwrap_or(0);
            members.variable(b, block, index)
        };
        match b.op(value) {
            Op::Access => Ok(Edit::Replace(member(b, second))),
            Op::Load => b
                .build_parts(ty, |b, index| {
                    let variable = member(b, index);
                    Ok(b.load(variable))
                })
                .map(Edit::Replace),
            _ => b
                .for_each_part(ty, |b, index| {
                    let built_here = b.index(index).filter(|_| b.op(second) == Op::Construct);
                    let part = built_here.and_then(|at| b.arg(second, at as usize).get());
                    let (variable, part) = (member(b, index), part.unwrap_or_else(|| b.access(second, index)));
                    b.store(variable, part);
                    Ok(())
                })
                .map(|()| Edit::Remove),
        }
    });
    rewrite_with(b, &mut edits)?;

    let mut made: Vec<(Value, Value)> = members.0.into_iter().map(|((block, _), variable)| (block, variable)).collect();
    made.sort_unstable();
    for entry in &mut b.entry_points {
        let own: Values =
            made.iter().filter(|(block, _)| entry.interface.contains(block)).map(|&(_, variable)| variable).collect();
        entry.interface.retain(|variable| blocks.binary_search(variable).is_err());
        entry.interface.extend(own);
    }
    Ok(())
}

#[derive(Default)]
struct Members(FxHashMap<(Value, u32), Value>);

impl Members {
    fn variable(&mut self, module: &mut Module, block: Value, index: u32) -> Value {
        *self.0.entry((block, index)).or_insert_with(|| {
            let whole = module.as_global(block).map(|global| module[global]).unwrap_or_default();
            let Member { name, ty, mut decorations, .. } = module.types.members(module.pointee(block))[index as usize];
            decorations.invariant |= whole.decorations.invariant;
            // A zero in the block's initializer is dropped, or members that the shader never uses would count as
            // written.
            let initializer = module.constant_part(whole.initializer, index).filter(|&part| !module.is_zero(part));
            let data =
                GlobalData { decorations, initializer: initializer.unwrap_or_default(), ..GlobalData::default() };
            let variable = module.add_global(module.space(block).unwrap_or(Space::Output), ty, name, data);
            module[variable].origin = module[block].origin;
            variable
        })
    }
}
