//! A quick look for traits, from which the pipeline decides what to skip.

use super::is_plain_initializer;
use crate::analysis::NonUniform;
use crate::types::FIRST_INTERNED;
use crate::{
    Contains, ControlData, Family, FunctionData, Global, GlobalData, Handle, Inst, MemoryFlags, Module, Op, OpSet,
    Scalar, Sign, Space, Spelling, Traits, Type,
};

/// The operations that WGSL has for some types only.
const PARTLY_MISSING: OpSet = {
    use Op::{CountOneBits, FaceForward, IsInf, Ldexp, Normalize, QuantizeToF16, Reflect, Refract, Select};
    OpSet::of(&[Select, Ldexp, CountOneBits, Normalize, FaceForward, Reflect, Refract, QuantizeToF16, IsInf])
        .union(OpSet::family(Family::Derivative))
};

/// The traits that an operation can show.
#[derive(Clone, Copy)]
struct Clues {
    /// Those that it shows whatever its types are.
    always: Traits,
    /// Those that it shows if [`BY_RESULT`] has them for the type of its result.
    by_result: Traits,
    /// Whether the types of its operands can show more.
    by_operands: bool,
}

static BY_OPERATION: [Clues; Op::ALL.len()] = {
    let mut table = [Clues { always: Traits::empty(), by_result: Traits::empty(), by_operands: false }; Op::ALL.len()];
    let mut index = 0;
    while index < table.len() {
        let op = Op::ALL[index];
        let always = match (op, op.spelling()) {
            (Op::Barrier, _) => Traits::SPIRV_BARRIERS.union(Traits::BARRIER_RUNS).union(Traits::COHERENCE),
            (_, Spelling::Lowered(shown)) => shown,
            (Op::Override, _) => Traits::SPECIALIZATION,
            _ if OpSet::ATOMIC.has(op) => Traits::SPIRV_LAYOUTS,
            _ => Traits::empty(),
        };
        let is_cast = matches!(op, Op::Bitcast);
        let ignores_sign = matches!(op.sign(), Sign::Any) && !is_cast;
        let by_result = Traits::all().difference(Traits::MIXED_SIGNS.only_if(ignores_sign));
        let by_operands = is_cast || PARTLY_MISSING.has(op) || OpSet::SIGNED_OPERANDS.has(op);
        table[index] = Clues { always, by_result, by_operands };
        index += 1;
    }
    table
};

/// The traits that a result can show by being a scalar or vector, for each such type.
static BY_RESULT: [Traits; FIRST_INTERNED as usize] = {
    let (mut table, mut index) = ([Traits::empty(); FIRST_INTERNED as usize], 0);
    while index < table.len() {
        if let Some((scalar, _)) = Type(index as u32).shape() {
            // A native integer counts too, since some operations on it are emulated.
            table[index] = Traits::EMULATED_INTEGERS
                .only_if(scalar.is_nonstandard_int())
                .union(Traits::MIXED_SIGNS.only_if(scalar.is_int()))
                .union(Traits::HALVES.only_if(matches!(scalar, Scalar::F16)));
        }
        index += 1;
    }
    table
};

pub struct Survey {
    pub sought: Traits,
    /// Those of them that the module has, and perhaps more: the arenas also hold what is no longer used.
    pub found: Traits,
}

impl Traits {
    /// The traits that a survey always reports: those with no cheap test, and variables, which nearly every module has.
    const ALWAYS_SUSPECTED: Self =
        Self::VARIABLES.union(Self::STAGE_VARIABLES).union(Self::RISKY_CONSTANTS).union(Self::UNNUMBERED_RESOURCES);

    /// The traits that show in a module's constructs, with no look at its other instructions.
    const OF_CONSTRUCTS: Self =
        Self::PHIS.union(Self::FAR_JUMPS).union(Self::ESCAPING_VALUES).union(Self::FLAGGED_PATHS);

    /// Looks for the `wanted` traits, and for any others that cost nothing more.
    pub fn survey(module: &Module, wanted: Self) -> Survey {
        let of_values = (Self::OF_CONSTRUCTS | Self::DIVERGENT_BARRIERS).complement();
        let (mut sought, mut found) = (Self::OF_CONSTRUCTS, Self::survey_constructs(module));
        if wanted.intersects(of_values) {
            (sought, found) = (sought | of_values, found | Self::survey_values(module) & of_values);
        }
        if wanted.contains(Self::DIVERGENT_BARRIERS) {
            sought |= Self::DIVERGENT_BARRIERS;
            found |= Self::DIVERGENT_BARRIERS.only_if(NonUniform::of(module, OpSet::ALL).barriers);
        }
        Survey { sought, found }
    }

    fn survey_constructs(module: &Module) -> Self {
        let has_phis = |control: &ControlData| {
            !control.results.is_empty() || control.regions().any(|region| !module[region].params.is_empty())
        };
        let ends_unreachable = |function: &FunctionData| module.op(module.terminator(function.body)) == Op::Unreachable;
        (Self::OF_CONSTRUCTS - Self::PHIS).only_if(!module.controls.is_empty())
            | Self::PHIS.only_if(module.controls.iter().any(has_phis))
            | Self::FAR_JUMPS.only_if(module.functions.iter().any(ends_unreachable))
    }

    fn survey_values(module: &Module) -> Self {
        let mut found = Self::ALWAYS_SUSPECTED;
        for inst in module.values.iter() {
            let clues = &BY_OPERATION[inst.op as usize];
            found |= clues.always
                | match BY_RESULT.get(inst.ty.index()) {
                    Some(&shown) => shown & clues.by_result,
                    // An access to memory shows nothing that its variable does not.
                    None if inst.op == Op::Access => Self::empty(),
                    None => of_other_result(module, inst),
                };
            if clues.by_operands {
                found |= of_operands(module, inst);
            }
        }
        for ty in module.types.interned() {
            found |= Self::SPIRV_HANDLES.only_if(module.types.contains(ty, Contains::HANDLE))
                | Self::HALVES.only_if(module.types.contains(ty, Contains::F16))
                | Self::RAY_QUERIES.only_if(module.types.contains(ty, Contains::RAY))
                | Self::LONG_ARRAYS.only_if(module.types.contains(ty, Contains::LONG_ARRAY))
                | Self::EMULATED_INTEGERS.only_if(module.types.contains(ty, Contains::EMULATED_INT));
        }
        for global in module.globals.handles() {
            let space = module.space(module[global].value);
            found |= of_global(module, global) | Self::SPIRV_LAYOUTS.only_if(space.is_some_and(Space::is_shared));
            found |= Self::PAYLOADS.only_if(space == Some(Space::TaskPayload));
        }
        for entry in module.entry_points.iter().filter(|entry| entry.stage.is_of_meshes()) {
            found |= Self::PAYLOADS | Self::MESH_OUTPUTS.only_if(entry.mesh_shape.is_some());
        }
        found
            | Self::DERIVATIVE_GROUPS.only_if(module.entry_points.iter().any(|entry| entry.derivative_group.is_some()))
            | Self::SAMPLE_SHADING.only_if(module.entry_points.iter().any(|entry| entry.per_sample))
    }

    #[inline]
    #[must_use]
    pub const fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }
}

/// The traits that a module-scope variable shows by its declaration.
pub(crate) fn of_global(module: &Module, global: Global) -> Traits {
    let GlobalData { value, initializer, .. } = module[global];
    let is_buffer = module.space(value).is_some_and(Space::is_buffer);
    let can_be_shared = matches!(module.space(value), Some(Space::Storage | Space::Handle));
    Traits::COMPUTED_INITIALIZERS.only_if(initializer.is_some() && !is_plain_initializer(module, initializer))
        | Traits::BUFFER_ARRAYS.only_if(
            is_buffer && module[global].resource.is_none() && module.types.as_array(module.pointee(value)).is_some(),
        )
        | Traits::WORKGROUP_BLOCKS.only_if(module[global].decorations.memory.contains(MemoryFlags::BLOCK))
        | Traits::TEXELS_IN_BUFFERS.only_if(!is_buffer && module.texels_of(global).is_some())
        | Traits::COHERENCE.only_if(can_be_shared && module.memory_flags(global).intersects(MemoryFlags::SHARING))
}

/// The traits that an instruction shows by the types of its operands.
fn of_operands(module: &Module, inst: &Inst) -> Traits {
    Traits::MIXED_SIGNS.only_if(OpSet::SIGNED_OPERANDS.has(inst.op) && takes_integers(module, inst))
        | Traits::MISSING_OPERATIONS.only_if(PARTLY_MISSING.has(inst.op) && super::is_missing_from_wgsl(module, inst))
        | Traits::EMULATED_INTEGERS.only_if(is_missing_cast(module, inst))
}

fn takes_integers(module: &Module, inst: &Inst) -> bool {
    module.operands(inst).iter().any(|&arg| module.ty(arg).is_int())
}

/// Whether it is a bit cast that naga lacks: between halves and something else, or to another number of lanes.
pub(crate) fn is_missing_cast(module: &Module, inst: &Inst) -> bool {
    let (from, to) = (module.ty(inst.first()), inst.ty);
    inst.op == Op::Bitcast && (from.is_half() != to.is_half() || from.lanes() != to.lanes())
}

/// The traits that a value shows by being a pointer, a handle or a table.
fn of_other_result(module: &Module, inst: &Inst) -> Traits {
    let (op, ty) = (inst.op, inst.ty);
    let is_indirect_parameter = op == Op::Parameter && !module.types.is_data(ty);
    (Traits::INDIRECT_ARGUMENTS | Traits::POINTER_PARAMETERS).only_if(is_indirect_parameter)
        | Traits::TABLES.only_if(op == Op::Composite && module.types.is_table(ty))
        | Traits::VARIABLE_POINTERS.only_if(is_variable_pointer(inst))
        | Traits::HANDLE_VARIABLES.only_if(super::is_chosen_handle(module, inst))
        | Traits::EMULATED_INTEGERS.only_if(ty.pointee().scalar().is_some_and(Scalar::is_nonstandard_int))
}

/// Whether a value is a pointer that is no plain path into a variable, or is a variable that holds a pointer.
pub(crate) fn is_variable_pointer(inst: &Inst) -> bool {
    let is_path = matches!(
        inst.op,
        Op::Global | Op::Var | Op::Access | Op::Parameter | Op::AtOffset | Op::Element | Op::AtAddress | Op::Alias
    );
    inst.ty.is_pointer() && (!is_path || inst.ty.pointee().is_pointer())
}
