//! Entry points and their execution modes. They name what comes later, so they are read last.

use crate::binary::{Instruction, known};
use crate::ids::Definition;
use crate::{Parser, meshes};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{BuiltIn, ExecutionMode, ExecutionModel, Op as Spv};
use spv2wgsl_ir::{
    Decorations, DerivativeGroup, EntryPoint, Name, Op, Result, Space, Type, Value, limit, limits, malformed,
    unsupported, untranslated,
};
use spv2wgsl_types::{Allowance, Error, ErrorKind, Sampling, Setting, Stage};

#[derive(Default)]
pub(crate) struct Entries<'a> {
    declared: SmallVec<[Instruction<'a>; 2]>,
    /// The execution modes, by the id of their function.
    modes: FxHashMap<u32, Vec<Instruction<'a>>>,
    /// Whether the code has an instruction that only a mesh or task shader can.
    pub has_mesh_parts: bool,
}

impl<'a> Entries<'a> {
    pub fn defer(&mut self, inst: Instruction<'a>) {
        match *inst.operands {
            _ if inst.is(Spv::EntryPoint) => self.declared.push(inst),
            // Nearly every fragment shader has this mode, and it is how WebGPU works.
            [_, mode] if mode == ExecutionMode::OriginUpperLeft as u32 => {}
            _ => self.modes.entry(inst.word(0).unwrap_or(0)).or_default().push(inst),
        }
    }
}

fn no_such_entry_point<'a>(wanted: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let mut error =
        Error::new(ErrorKind::InvalidOption, format!("no entry point is named `{}`", wanted.escape_debug()));
    let mut listed = Vec::new();
    for name in names {
        let quoted = format!("`{}`", name.escape_debug());
        if !listed.contains(&quoted) {
            listed.push(quoted);
            error = error.with_fix(|fix| fix.entry_point = Setting::Given(name.to_owned()));
        }
    }
    error.with_help(format!("there is {}", listed.join(", ")))
}

impl<'a> Parser<'a> {
    pub(crate) fn entry_points(&mut self) -> Result {
        let Entries { declared, modes, .. } = std::mem::take(&mut self.entries);
        if declared.len() > limits::ENTRY_POINTS {
            return Err(limit("the number of entry points", limits::ENTRY_POINTS));
        }
        let mut names = Vec::new();
        for inst in declared {
            let ([model, function], rest) = inst.split().map_err(|error| error.at(inst.offset))?;
            let (name, interface) = self.name(rest, usize::MAX).map_err(|error| error.at(inst.offset))?;
            if self.options.entry_point.as_ref().is_some_and(|wanted| wanted != self.b.text(name)) {
                names.push(name);
                continue;
            }
            let modes = modes.get(&function).map_or(&[][..], Vec::as_slice);
            match self.entry_point(inst.offset, model, function, name, interface, modes) {
                Ok(entry) => self.b.entry_points.push(entry),
                Err(error) => self.tolerate(inst.offset, error)?,
            }
        }
        match &self.options.entry_point {
            _ if !self.b.entry_points.is_empty() || self.b.refusals.is_some() => {
                self.drop_uncalled_functions();
                self.check_entries_are_not_called()
            }
            Some(wanted) if !names.is_empty() => {
                Err(no_such_entry_point(wanted, names.iter().map(|&name| self.b.text(name))))
            }
            _ => Err(malformed("the module has no entry point")),
        }
    }

    fn entry_point(
        &mut self,
        origin: u32,
        model: u32,
        function: u32,
        name: Name,
        interface: &[u32],
        modes: &[Instruction<'a>],
    ) -> Result<EntryPoint> {
        let stage = match known(ExecutionModel::from_u32, model, "execution model")? {
            ExecutionModel::Vertex => Stage::Vertex,
            ExecutionModel::Fragment => Stage::Fragment,
            ExecutionModel::GLCompute => Stage::Compute,
            ExecutionModel::TaskEXT if self.allows_meshes() => Stage::Task,
            ExecutionModel::MeshEXT if self.allows_meshes() => Stage::Mesh,
            ExecutionModel::Kernel => return Err(crate::capabilities::opencl()),
            other => return Err(unsupported(format_args!("the {} stage", stage_name(other)))),
        };
        let mut entry = EntryPoint::new(name, stage, origin);
        for &mode in modes {
            self.b.origin = mode.offset;
            self.execution_mode(&mut entry, mode).or_else(|error| self.tolerate(mode.offset, error))?;
        }
        for &id in interface {
            match self.ids.get(id) {
                Definition::Value(value) if self.b.op(value) == Op::Global => {
                    entry
                        .interface
                        .extend(matches!(self.b.space(value), Some(Space::Input | Space::Output)).then_some(value));
                    if stage == Stage::Task && self.b.space(value) == Some(Space::TaskPayload) {
                        entry.payload = value;
                    }
                }
                Definition::Refused(_) => {}
                _ if self.b.refusals.is_some() => {}
                _ => return Err(crate::ids::is_not(id, "a module-scope variable")),
            }
        }
        entry.per_sample =
            stage == Stage::Fragment && entry.interface.iter().any(|&variable| self.asks_for_samples(variable));
        if stage.has_workgroups() {
            self.workgroup_size(&mut entry, modes)?;
        }
        if stage == Stage::Mesh && self.allows_meshes() {
            entry.mesh_shape = Some(meshes::shape(modes)?);
        }
        entry.function = self.function_and_callees(function)?;
        if self.b[entry.function].result != Type::VOID || !self.b.params(entry.function).is_empty() {
            return Err(malformed("an entry point takes and returns nothing"));
        }
        Ok(entry)
    }

    /// Whether a variable in a fragment shader's interface turns sample shading on.
    fn asks_for_samples(&self, variable: Value) -> bool {
        let asks = |decorations: Decorations| {
            decorations.sampling == Some(Sampling::Sample)
                || matches!(decorations.builtin, Some(BuiltIn::SampleId | BuiltIn::SamplePosition))
        };
        let members = self.b.types.members(self.b.types.innermost(self.b.pointee(variable)));
        self.b.space(variable) == Some(Space::Input)
            && (asks(self.b.decorations(variable)) || members.iter().any(|member| asks(member.decorations)))
    }

    fn execution_mode(&mut self, entry: &mut EntryPoint, inst: Instruction<'_>) -> Result {
        use ExecutionMode::*;
        let ([_, mode], operands) = inst.split()?;
        let mode = known(ExecutionMode::from_u32, mode, "execution mode")?;
        match (mode, operands) {
            (LocalSize, &[x, y, z]) => entry.workgroup_size = [x, y, z].map(|size| self.b.u32(size)),
            (LocalSizeId, &[x, y, z]) => entry.workgroup_size = [self.value(x)?, self.value(y)?, self.value(z)?],
            (LocalSize | LocalSizeId, _) => return Err(malformed("a workgroup size has three parts")),
            (DerivativeGroupQuadsKHR | DerivativeGroupLinearKHR, _) if !entry.stage.has_workgroups() => {
                return Err(malformed("only a shader with workgroups can have derivative groups"));
            }
            (DerivativeGroupQuadsKHR, _) => entry.derivative_group = Some(DerivativeGroup::Quads),
            (DerivativeGroupLinearKHR, _) => entry.derivative_group = Some(DerivativeGroup::Linear),
            (EarlyFragmentTests, _) if entry.stage != Stage::Fragment => {
                return Err(malformed("only a fragment shader can have early fragment tests"));
            }
            (EarlyFragmentTests, _) => entry.early_fragment_tests = Some(inst.offset),
            // Promises about the depth written, which only allow optimizations.
            (DepthReplacing | DepthGreater | DepthLess | DepthUnchanged, _) => {}
            (DenormPreserve | DenormFlushToZero | SignedZeroInfNanPreserve | RoundingModeRTE | RoundingModeRTZ, _)
            | (FPFastMathDefault, _) => {
                self.require_allowance(Allowance::FloatControls, format_args!("execution mode {mode:?}"));
            }
            _ if entry.stage == Stage::Mesh && meshes::is_of_shape(mode) => {}
            _ => return Err(untranslated(format_args!("execution mode {mode:?}"))),
        }
        Ok(())
    }

    /// Applies the `WorkgroupSize` built-in, which takes precedence over the execution mode, and checks the result.
    fn workgroup_size(&mut self, entry: &mut EntryPoint, modes: &[Instruction<'_>]) -> Result {
        if let Some(builtin) = self.specialization.workgroup_size {
            let builtin = self.value(builtin)?;
            entry.workgroup_size = match (self.b.op(builtin), self.b.args(builtin)) {
                (Op::Composite | Op::Construct, &[x, y, z]) => [x, y, z],
                _ => return Err(untranslated("a WorkgroupSize that is not built of three scalars")),
            };
        }
        entry.default_workgroup_size = entry.workgroup_size.map(|size| {
            let number = self.b.index(self.specialization.default(size));
            number.filter(|_| matches!(self.b.ty(size), Type::U32 | Type::I32)).unwrap_or(0)
        });
        if let Some(axis) = entry.default_workgroup_size.iter().position(|&size| size == 0) {
            let by_id = modes.iter().find(|mode| mode.operands.get(1) == Some(&(ExecutionMode::LocalSizeId as u32)));
            Err(match self.specialization.workgroup_size.or_else(|| by_id?.word(2 + axis).ok()) {
                Some(id) => self.not_positive(id, "the size of the workgroup"),
                None => {
                    malformed(format!("a {} shader needs a workgroup size of three positive constants", entry.stage))
                }
            })
        } else if entry.default_workgroup_size.iter().any(|&size| size as usize > limits::WORKGROUP_SIZE) {
            Err(limit("the size of a workgroup along one axis", limits::WORKGROUP_SIZE))
        } else if entry.default_invocations() > limits::WORKGROUP_INVOCATIONS as u64 {
            Err(limit("the number of invocations in a workgroup", limits::WORKGROUP_INVOCATIONS))
        } else {
            Ok(())
        }
    }

    fn check_entries_are_not_called(&self) -> Result {
        match self.b.entry_points.iter().find(|entry| self.code.called[entry.function]) {
            Some(entry) => Err(malformed("an entry point is also called as a function").at(entry.origin)),
            None => Ok(()),
        }
    }
}

/// The `spirv` crate shows a model by its oldest name, and users know the current one.
fn stage_name(model: ExecutionModel) -> String {
    let name = format!("{model:?}");
    match name.strip_suffix("NV") {
        Some(stem) if !matches!(stem, "Task" | "Mesh") => format!("{stem}KHR"),
        _ => name,
    }
}
