//! Replaces the private variables that need not be at module scope by function variables, which can then be promoted.
//!
//! ```text
//! main(%uv) { store %private, %uv; call f }          main(%uv) { call f, %uv }
//! f() { ... load %private }                          f(%uv) { ... %uv }
//! ```

use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Edit, Function, Global, GlobalData, Immediate, Inst, Module, Op, Result, Space, Table, Value, Values,
    limits, rewrite_region, rule,
};

/// The most parameters that a function gains.
const MOST_PASSED: usize = 6;

/// How the functions that use a private variable get its value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Fate {
    #[default]
    Stays,
    /// Only entry points use it.
    Local,
    /// It holds an input of the stage, which becomes an argument.
    Passed,
    /// It always has this value, a named constant at module scope.
    Constant(Value),
}

#[derive(Clone, Copy, Default)]
struct Facts {
    is_used: bool,
    is_used_in_callee: bool,
    /// An entry point has read it before any call or branch.
    is_read_at_start: bool,
    stores: u32,
    /// How many of the stores give it an entry point's parameter.
    input_stores: u32,
    /// The constant that an entry point stores in it before any call or branch.
    definition: Value,
}

pub(super) fn localize(b: &mut Builder) -> Result {
    if !b.globals.iter().any(|global| b.space(global.value) == Some(Space::Private)) {
        return Ok(());
    }
    let is_entry = b.entry_functions();
    let (uses, facts, mut fates) = (Uses::of(b), survey(b, &is_entry), Table::<Global, Fate>::of(&b.globals));
    b.globals.handles().for_each(|global| fates[global] = fate(b, global, facts[global]));
    let (passed, mut locals) = (passed_to_each(b, &uses, &is_entry, &mut fates), Table::<Global, Value>::default());

    for function in b.call_order.clone() {
        let (body, mut params) = (b[function].body, Values::from_slice(b.params(function)));
        let own = uses[function].globals.iter().filter(|&&global| !matches!(fates[global], Fate::Stays | Fate::Passed));
        b.prepend(body, |b| {
            for &global in own.chain(&passed[function]) {
                let GlobalData { value, initializer, .. } = b[global];
                let (ty, name) = (b.pointee(value), b[value].name);
                locals[global] = b.var(ty, name);
                let first = match fates[global] {
                    Fate::Constant(constant) => constant,
                    Fate::Passed if !is_entry[function] => {
                        params.push(b.add_parameter(ty, name));
                        params[params.len() - 1]
                    }
                    _ => initializer,
                };
                if first.is_some() {
                    b.store(locals[global], first);
                }
            }
        });
        b[body].params = b.new_list(&params);
        let is_private = |module: &Module, value: Value| module.ty(value).points_into(Space::Private);
        let wants = |module: &Module, inst: &Inst| {
            inst.op == Op::Call || inst.ty.points_into(Space::Private) || is_private(module, inst.first())
        };
        let mut redirect = rule(wants, |b, value| {
            let inst = b[value];
            match b.as_global(inst.first()).map(|global| (fates[global], locals[global])) {
                Some((Fate::Constant(_), _)) if inst.op == Op::Store => return Ok(Edit::Remove),
                Some((Fate::Stays, _)) | None => {}
                Some((_, local)) => b.set_arg(value, 0, local),
            }
            if let (Op::Access, Some(space)) = (inst.op, b.space(b[value].first())) {
                b[value].ty = inst.ty.pointee().pointer(space);
            } else if inst.op == Op::Call {
                let mut args = b.copy_args(value);
                args.extend(passed[inst.callee()].iter().map(|&global| b.load(locals[global])));
                b.set_args(value, &args);
            }
            Ok(Edit::Keep)
        });
        rewrite_region(b, body, &mut redirect)?;
        b.check_budget()?;
    }
    Ok(())
}

fn survey(module: &Module, is_entry: &Table<Function, bool>) -> Table<Global, Facts> {
    let mut all = Table::<Global, Facts>::of(&module.globals);
    for &function in &module.call_order {
        let mut is_at_start = is_entry[function];
        module.visit(module[function].body, &mut |_, inst| {
            is_at_start &= !inst.op.is_construct() && inst.op != Op::Call;
            let Some(global) = module.as_global(module.root_of(inst.first())) else { return };
            let (facts, stored) = (&mut all[global], inst.second());
            facts.is_used = true;
            facts.is_used_in_callee |= !is_entry[function];
            if inst.op == Op::Store {
                let defines = is_at_start && inst.first() == module[global].value;
                let source = if module.op(stored) == Op::Convert { module[stored].first() } else { stored };
                facts.stores += 1;
                facts.input_stores += u32::from(defines && module.op(source) == Op::Parameter);
                let is_definition = defines && !facts.is_read_at_start && module.is_constant(stored);
                facts.definition = if is_definition { stored } else { Value::NONE };
            } else {
                facts.is_read_at_start |= is_at_start;
            }
        });
    }
    all
}

fn fate(module: &mut Module, global: Global, facts: Facts) -> Fate {
    let GlobalData { value, initializer, .. } = module[global];
    let constant = match facts.stores {
        0 => initializer,
        1 if module.entry_points.len() == 1 && !initializer.is_some() => facts.definition,
        _ => Value::NONE,
    };
    let ty = module.pointee(value);
    if module.space(value) != Some(Space::Private) {
        Fate::Stays
    } else if ty.is_numeric() && facts.is_used && constant.is_some() && !module.is_non_finite(constant) {
        let (named, root) = (module.add(Op::Let, ty, &[constant], Immediate::None), module.root);
        module[named].name = module[value].name;
        module[root].insts.push(named);
        Fate::Constant(named)
    } else if facts.stores > 0 && !facts.is_used_in_callee {
        Fate::Local
    } else if ty.is_numeric() && facts.stores > 0 && facts.stores == facts.input_stores {
        Fate::Passed
    } else {
        Fate::Stays
    }
}

/// The inputs that each function needs, for itself or for those that it calls. Where they are too many, they stay.
fn passed_to_each(
    module: &Module,
    uses: &Uses,
    is_entry: &Table<Function, bool>,
    fates: &mut Table<Global, Fate>,
) -> Table<Function, Vec<Global>> {
    let mut passed = Table::<Function, Vec<Global>>::of(&module.functions);
    for &function in &module.call_order {
        let of_callees = uses[function].callees.iter().flat_map(|&callee| &passed[callee]);
        let mut needed: Vec<Global> = uses[function].globals.iter().chain(of_callees).copied().collect();
        needed.retain(|&global| fates[global] == Fate::Passed);
        needed.sort_unstable();
        needed.dedup();
        let room = MOST_PASSED.min(limits::PARAMETERS.saturating_sub(module.params(function).len()));
        if !is_entry[function] && needed.len() > room {
            needed.drain(..).for_each(|global| fates[global] = Fate::Stays);
        }
        passed[function] = needed;
    }
    module.call_order.iter().for_each(|&function| passed[function].retain(|&global| fates[global] == Fate::Passed));
    passed
}
