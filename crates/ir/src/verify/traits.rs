//! Checks that the code in use does not have the traits that passes should have removed.

use super::{Checked, describe};
use crate::analysis::NonUniform;
use crate::traits::survey::{is_missing_cast, is_variable_pointer, of_global};
use crate::traits::{is_chosen_handle, is_missing_from_wgsl, needs_specializing, wanted_sign};
use crate::{
    Contains, Control, Inst, Module, Op, OpSet, RayType, Region, Space, Spelling, Table, Traits, TypeKind, Value,
    limits,
};

pub(super) fn check_absent(module: &Module, absent: Traits) -> Checked {
    let mut search = Search { module, absent, is_closed: Table::of(&module.values), in_root: Table::default() };
    for &value in &module[module.root].insts {
        search.in_root[value] = true;
        search.deny(Traits::MIXED_SIGNS.only_if(wanted_sign(module, &module[value]).is_some()), value)?;
    }
    for &function in &module.call_order {
        for &param in module.params(function) {
            search.deny(Traits::POINTER_PARAMETERS.only_if(module.ty(param).is_pointer()), param)?;
        }
        search.region(module[function].body, Reach::default())?;
    }
    let whole = Traits::SAMPLE_SHADING.only_if(module.entry_points.iter().any(|entry| entry.per_sample))
        | Traits::DERIVATIVE_GROUPS.only_if(module.entry_points.iter().any(|entry| entry.derivative_group.is_some()))
        | Traits::MESH_OUTPUTS.only_if(module.entry_points.iter().any(|entry| entry.mesh_shape.is_some()))
        | Traits::STAGE_VARIABLES.only_if(module.entry_points.iter().any(|entry| !entry.interface.is_empty()))
        | Traits::DIVERGENT_BARRIERS
            .only_if(absent.contains(Traits::DIVERGENT_BARRIERS) && NonUniform::of(module, OpSet::ALL).barriers);
    match whole & absent {
        traits if traits.is_empty() => Ok(()),
        traits => Err(format!("the module has {traits}")),
    }
}

/// The constructs that WGSL can leave from a region: by reaching the region's end, by `break`, and by `continue`.
#[derive(Clone, Copy, Default)]
struct Reach {
    owner: Option<Control>,
    breakable: Option<Control>,
    innermost_loop: Option<Control>,
}

struct Search<'m> {
    module: &'m Module,
    absent: Traits,
    /// Whether the region that defines a value has ended.
    is_closed: Table<Value, bool>,
    in_root: Table<Value, bool>,
}

impl Search<'_> {
    fn deny(&self, shown: Traits, value: Value) -> Checked {
        match shown & self.absent {
            traits if traits.is_empty() => Ok(()),
            traits => Err(format!("the module has {traits}: see {}", describe(self.module, value))),
        }
    }

    fn region(&mut self, region: Region, reach: Reach) -> Checked {
        let (module, mut previous) = (self.module, Op::Absent);
        for &value in &module[region].insts {
            let inst = &module[value];
            let shown = of_instruction(module, inst)
                | module
                    .operands(inst)
                    .iter()
                    .map(|&arg| self.of_operand(arg) | of_variable(module, inst, arg))
                    .collect()
                | Traits::BARRIER_RUNS.only_if(inst.op == Op::Barrier && previous == Op::Barrier)
                | Traits::FAR_JUMPS.only_if(is_far(inst, reach));
            self.deny(shown, value)?;
            previous = inst.op;
            if inst.op.is_construct() {
                let control = Some(inst.control());
                let breakable = if inst.op == Op::If { reach.breakable } else { control };
                let innermost_loop = if inst.op == Op::Loop { control } else { reach.innermost_loop };
                for inner in module[inst.control()].regions() {
                    self.region(inner, Reach { owner: control, breakable, innermost_loop })?;
                }
            }
        }
        module[region].insts.iter().for_each(|&value| self.is_closed[value] = true);
        Ok(())
    }

    fn of_operand(&self, operand: Value) -> Traits {
        let module = self.module;
        of_value(module, &module[operand])
            | Traits::SPECIALIZATION.only_if(self.in_root[operand] && module.named_constant(operand).is_none())
            | Traits::LONG_ARRAYS.only_if(module.is_long_constant(operand))
            | Traits::RISKY_CONSTANTS.only_if(module.is_non_finite(operand))
            | Traits::ESCAPING_VALUES.only_if(self.is_closed[operand])
    }
}

/// The traits of the module-scope variable that an instruction reaches through an operand.
fn of_variable(module: &Module, user: &Inst, operand: Value) -> Traits {
    // An `access` alone is no use of the variable: passes leave unused ones behind for the optimizer to remove.
    let Some(global) = module.as_global(module.root_of(operand)).filter(|_| user.op != Op::Access) else {
        return Traits::empty();
    };
    let (space, resource) = (module.space(operand), module.resource_of(global));
    let is_unnumbered = resource.is_some_and(|resource| resource.slot.is_none()) && space != Some(Space::Immediate);
    of_global(module, global)
        | Traits::SPIRV_LAYOUTS.only_if(space.is_some_and(Space::is_buffer) && resource.is_none())
        | Traits::SPIRV_HANDLES.only_if(space == Some(Space::Handle) && resource.is_none())
        | Traits::UNNUMBERED_RESOURCES.only_if(is_unnumbered)
}

fn is_far(inst: &Inst, reach: Reach) -> bool {
    match inst.op {
        Op::Exit => ![reach.owner, reach.breakable].contains(&Some(inst.control())),
        Op::Continue => reach.innermost_loop != Some(inst.control()),
        Op::NextIteration | Op::BreakIf => reach.owner != Some(inst.control()),
        _ => false,
    }
}

/// The traits that a value shows by its operation and its type.
fn of_value(module: &Module, inst: &Inst) -> Traits {
    let held = inst.ty.pointee();
    let is_spirv_handle = matches!(
        module.types.kind(module.types.innermost(held)),
        TypeKind::Image(_) | TypeKind::SampledImage(_) | TypeKind::Ray(RayType::SpirvStructure)
    );
    let unprintable = if let Spelling::Lowered(shown) = inst.op.spelling() { shown } else { Traits::empty() };
    unprintable
        | Traits::VARIABLE_POINTERS.only_if(is_variable_pointer(inst))
        | Traits::HANDLE_VARIABLES.only_if(is_chosen_handle(module, inst))
        | Traits::SPIRV_HANDLES.only_if(is_spirv_handle)
        | Traits::STAGE_VARIABLES.only_if(inst.ty.is_interface_pointer())
        | Traits::EMULATED_INTEGERS.only_if(module.types.contains(held, Contains::EMULATED_INT))
}

fn of_instruction(module: &Module, inst: &Inst) -> Traits {
    let (op, args) = (inst.op, module.operands(inst));
    let is_plain_atomic =
        OpSet::ATOMIC.has(op) && !module.types.contains(module.pointee(inst.first()), Contains::ATOMIC);
    let is_long =
        op == Op::Construct && args.len() > limits::CONSTRUCTOR_ELEMENTS && module.types.as_array(inst.ty).is_some();
    let passes_values = (op == Op::Loop || op.is_jump()) && module.passed_by(inst).next().is_some();
    of_value(module, inst)
        | Traits::VARIABLES.only_if(op == Op::Var)
        | Traits::INDIRECT_ARGUMENTS.only_if(op == Op::Call && needs_specializing(module, inst))
        | Traits::SPIRV_LAYOUTS.only_if(is_plain_atomic)
        | Traits::MISSING_OPERATIONS.only_if(is_missing_from_wgsl(module, inst))
        | Traits::LONG_ARRAYS.only_if(is_long)
        | Traits::EMULATED_INTEGERS.only_if(is_missing_cast(module, inst))
        | Traits::MIXED_SIGNS.only_if(wanted_sign(module, inst).is_some())
        | Traits::PHIS.only_if(passes_values)
}
