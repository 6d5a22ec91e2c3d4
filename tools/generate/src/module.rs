//! Collects the lines of a module and puts them in SPIR-V's order.

use crate::names::{self, pointer};
use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;

/// Adds a formatted line of code.
macro_rules! emit {
    ($module:expr, $($format:tt)*) => {{
        let line = format!($($format)*);
        $module.code.push(line);
    }};
}

/// Adds a formatted instruction with a result of the given type, and gives its id.
macro_rules! value {
    ($module:expr, $ty:expr, $($format:tt)*) => {{
        let instruction = format!($($format)*);
        let (id, line) = $module.define(&$ty, &instruction);
        $module.code.push(line);
        id
    }};
}

/// The capabilities that need an extension, in the versions of SPIR-V that the programs have.
const EXTENSIONS: [(&str, &str); 10] = [
    ("!4232", "SPV_EXT_ocp_microscaling_types"),
    ("BFloat16TypeKHR", "SPV_KHR_bfloat16"),
    ("DemoteToHelperInvocation", "SPV_EXT_demote_to_helper_invocation"),
    ("Float8EXT", "SPV_EXT_float8"),
    ("FragmentDensityEXT", "SPV_EXT_fragment_invocation_density"),
    ("FragmentShadingRateKHR", "SPV_KHR_fragment_shading_rate"),
    ("SubgroupBallotKHR", "SPV_KHR_shader_ballot"),
    ("SubgroupVoteKHR", "SPV_KHR_subgroup_vote"),
    ("UntypedPointersKHR", "SPV_KHR_untyped_pointers"),
    ("WorkgroupMemoryExplicitLayoutKHR", "SPV_KHR_workgroup_memory_explicit_layout"),
];

/// An id with its `%`.
pub type Id = String;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Compute { invocations: u32 },
    Fragment,
}

/// A module whose entry point is `%main`. The ids of [`names`] are declared where they are first needed.
pub struct Module {
    minor_version: u32,
    stage: Stage,
    capabilities: BTreeSet<&'static str>,
    interface: Vec<Id>,
    /// The execution modes, if they are not those that the stage implies.
    pub modes: Vec<String>,
    annotations: Vec<String>,
    globals: Vec<String>,
    ids: u32,
    pub code: Vec<String>,
}

impl Module {
    /// A module of version 1.`minor_version`.
    pub fn new(minor_version: u32, stage: Stage) -> Self {
        Self {
            minor_version,
            stage,
            capabilities: BTreeSet::from(["Shader"]),
            interface: Vec::new(),
            modes: Vec::new(),
            annotations: Vec::new(),
            globals: Vec::new(),
            ids: 0,
            code: Vec::new(),
        }
    }

    pub fn require(&mut self, capability: &'static str) {
        self.capabilities.insert(capability);
    }

    pub fn fresh(&mut self, prefix: &str) -> Id {
        self.ids += 1;
        format!("%{prefix}{}", self.ids)
    }

    /// A new id, and the line that defines it by `instruction`, which lacks its result type.
    pub fn define(&mut self, ty: &dyn Display, instruction: &str) -> (Id, String) {
        let id = self.fresh("t");
        let (opcode, operands) = instruction.split_once(' ').unwrap_or((instruction, ""));
        let line = format!("{id} = {opcode} {ty} {operands}");
        (id, line)
    }

    pub fn name(&mut self, id: &str, name: &str) {
        // Names go before every decoration.
        self.annotations.insert(0, format!("OpName {id} \"{name}\""));
    }

    pub fn decorate(&mut self, id: &str, decoration: impl Display) {
        self.annotations.push(format!("OpDecorate {id} {decoration}"));
    }

    pub fn decorate_member(&mut self, id: &str, member: usize, decoration: impl Display) {
        self.annotations.push(format!("OpMemberDecorate {id} {member} {decoration}"));
    }

    /// Adds a type or constant, unless the same line is there.
    pub fn global(&mut self, line: String) {
        if !self.globals.contains(&line) {
            self.globals.push(line);
        }
    }

    pub fn variable(&mut self, id: &str, class: &str, ty: impl Display, initializer: &str) {
        self.globals.push(format!("{id} = OpVariable {} {class} {initializer}", pointer(class, ty)));
        if self.minor_version >= 4 || matches!(class, "Input" | "Output") {
            self.interface.push(id.into());
        }
    }

    pub fn resource(&mut self, id: &str, binding: impl Display, class: &str, ty: impl Display) {
        self.variable(id, class, ty, "");
        self.bind(id, binding);
    }

    pub fn untyped_resource(&mut self, id: &str, binding: impl Display, class: &str, ty: impl Display) {
        self.globals.push(format!("{id} = OpUntypedVariableKHR %untyped_{class} {class} {ty}"));
        self.interface.push(id.into());
        self.bind(id, binding);
    }

    fn bind(&mut self, id: &str, binding: impl Display) {
        self.decorate(id, "DescriptorSet 0");
        self.decorate(id, format!("Binding {binding}"));
    }

    /// Opens `%main` for a written-out source, and gives the code that belongs there.
    ///
    /// Blank lines divide a source into declarations, that code, and any other functions. Declarations have two
    /// shorthands: `resource ID BINDING CLASS TYPE` and `variable ID CLASS TYPE`.
    pub fn begin_source(&mut self, source: &str) -> String {
        let mut sections = source.splitn(3, "\n\n");
        let [declarations, main, functions] = [(); 3].map(|()| sections.next().unwrap_or_default());
        for line in declarations.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["resource", id, binding, class, ty] => self.resource(id, binding, class, ty),
                ["variable", id, class, ty] => self.variable(id, class, ty, ""),
                ["OpDecorate" | "OpMemberDecorate", ..] => self.annotations.push(line.into()),
                _ => self.global(line.into()),
            }
        }
        emit!(self, "{functions}");
        let variables_line = self.begin_main();
        let (variables, code): (Vec<_>, Vec<_>) = main.lines().partition(|line| line.contains("OpVariable"));
        self.code[variables_line].extend(variables.into_iter().flat_map(|line| ["\n", line]));
        code.join("\n")
    }

    /// Declares a storage buffer whose only member is a runtime array.
    pub fn array_buffer(&mut self, id: &str, binding: u32, element: impl Display, stride: u32) {
        let (array, block) = (format!("{id}Array"), format!("{id}Block"));
        self.global(format!("{array} = OpTypeRuntimeArray {element}"));
        self.global(format!("{block} = OpTypeStruct {array}"));
        self.decorate(&array, format!("ArrayStride {stride}"));
        self.decorate(&block, "Block");
        self.decorate_member(&block, 0, "Offset 0");
        self.resource(id, binding, "StorageBuffer", block);
    }

    /// Opens `%main`, and gives the line of `code` to which its variables can be added.
    ///
    /// A compute shader has its index in `%invocation`, a fragment shader its position in `%position`.
    pub fn begin_main(&mut self) -> usize {
        let (id, ty, built_in) = match self.stage {
            Stage::Compute { .. } => ("%invocation", "%u32", "LocalInvocationIndex"),
            Stage::Fragment => ("%position", "%v4f32", "FragCoord"),
        };
        self.built_in(ty, built_in);
        emit!(self, "%main = OpFunction %void None %fn_void\n%entry = OpLabel");
        emit!(self, "{id} = OpLoad {ty} %{built_in}");
        self.code.len() - 2
    }

    /// Declares an input variable with the name of its built-in.
    pub fn built_in(&mut self, ty: &str, name: &str) {
        let id = format!("%{name}");
        self.variable(&id, "Input", ty, "");
        self.decorate(&id, format!("BuiltIn {name}"));
    }

    pub fn end_main(&mut self) {
        emit!(self, "OpReturn\nOpFunctionEnd");
    }

    pub fn assembly(mut self) -> String {
        let mut declarations = Declarations::default();
        for line in &self.globals {
            declarations.add(line.clone());
        }
        for line in &self.code {
            declarations.cover(line);
        }
        self.capabilities.extend(declarations.ids.iter().filter_map(|id| names::capability(id)));

        let (model, mode) = match self.stage {
            Stage::Compute { invocations } => ("GLCompute", format!("LocalSize {invocations} 1 1")),
            Stage::Fragment => ("Fragment", "OriginUpperLeft".into()),
        };
        let mut lines = vec![format!("; Version: 1.{}", self.minor_version)];
        lines.extend(self.capabilities.iter().map(|name| format!("OpCapability {name}")));
        let extensions = EXTENSIONS.iter().filter(|(capability, _)| self.capabilities.contains(capability));
        lines.extend(extensions.map(|(_, name)| format!("OpExtension \"{name}\"")));
        let has_addresses = self.capabilities.contains("PhysicalStorageBufferAddresses");
        let addressing = if has_addresses { "PhysicalStorageBuffer64" } else { "Logical" };
        lines.push(format!("%glsl = OpExtInstImport \"GLSL.std.450\"\nOpMemoryModel {addressing} GLSL450"));
        lines.push(format!("OpEntryPoint {model} %main \"main\" {}", self.interface.join(" ")));
        let modes = if self.modes.is_empty() { vec![mode] } else { self.modes };
        lines.extend(modes.iter().map(|mode| format!("OpExecutionMode %main {mode}")));
        lines.extend(self.annotations.into_iter().chain(declarations.lines).chain(self.code));
        lines.iter().filter(|line| !line.is_empty()).flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

/// Global lines, each after the definitions of the ids that it mentions.
#[derive(Default)]
struct Declarations {
    ids: HashSet<Id>,
    lines: Vec<String>,
}

impl Declarations {
    fn add(&mut self, line: String) {
        self.cover(&line);
        self.lines.push(line);
    }

    fn cover(&mut self, text: &str) {
        for id in text.split_whitespace().filter(|word| word.starts_with('%')) {
            if self.ids.insert(id.into())
                && let Some(definition) = names::definition(id)
            {
                self.add(format!("{id} = {definition}"));
            }
        }
    }
}
