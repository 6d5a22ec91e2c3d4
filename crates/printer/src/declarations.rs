//! Module-scope declarations: overrides, variables and functions.

use crate::names::{Kind, type_name};
use crate::printer::Printer;
use crate::types::numbered;

use spv2wgsl_ir::analysis::Reach;
use spv2wgsl_ir::{
    Attributes, EntryPoint, Function, FunctionData, Global, GlobalData, Op, Space, Table, Type, TypeKind, Value, limit,
    limits,
};
use spv2wgsl_types::{Builtin, Feature, Interpolation, ResourceKey, Sampling};

impl Printer<'_> {
    pub(crate) fn module(&mut self, used: &Reach) {
        let module = self.module;
        self.reserve_cooperative_names();
        // The first to ask for a name keeps it unchanged, so what the host refers to is named first.
        let mut entries: Table<Function, Option<&EntryPoint>> = Table::of(&module.functions);
        for entry in &module.entry_points {
            entries[entry.function] = Some(entry);
            self.functions[entry.function] = self.names.declare(Kind::Global, module.text(entry.name), "main");
        }
        if Feature::RayQuery.is_built() && used.ops.has(Op::RayQueryInitialize) {
            self.names.reserve_for_ray_queries();
        }
        let mut globals = used.globals.clone();
        globals.sort_unstable_by_key(|&global| {
            let slot = module.resource_of(global).map(|resource| resource.slot);
            (slot.is_none(), slot, global)
        });

        self.overrides_and_constants();
        globals.iter().for_each(|&global| self.name_variable(global));
        for &function in module.call_order.iter().filter(|&&function| entries[function].is_none()) {
            self.functions[function] = self.names.declare(Kind::Global, module.text(module[function].name), "func");
        }

        globals.iter().for_each(|&global| self.variable(global));
        if !globals.is_empty() {
            self.push("\n");
        }
        module.call_order.iter().for_each(|&function| self.function(function, entries[function]));
    }

    fn overrides_and_constants(&mut self) {
        let module = self.module;
        for constant in module.overrides.iter().filter(|constant| constant.fixed.is_none()) {
            let name = self.declare(constant.value, Kind::Global, &format!("constant{}", constant.id));
            self.push("@id(");
            self.push_number(constant.id);
            self.push(") override ");
            self.push_identifier(name);
            self.push(": ");
            self.ty(module.ty(constant.value));
            if !constant.required {
                self.push(" = ");
                self.value(constant.default);
            }
            self.push(";\n");
        }
        for &value in &module[module.root].insts {
            let is_constant = module.named_constant(value).is_some();
            let name = self.declare(value, Kind::Global, if is_constant { "constant" } else { "size" });
            self.push(if is_constant { "const " } else { "override " });
            self.push_identifier(name);
            self.push(" = ");
            self.definition(value);
            self.push(";\n");
        }
        if !self.out.is_empty() {
            self.push("\n");
        }
    }

    fn name_variable(&mut self, global: Global) {
        let module = self.module;
        let (value, resource) = (module[global].value, module.resource_of(global));
        let ty = module.pointee(value);
        let kind = match module.types.kind(ty) {
            TypeKind::Texture(_) => "texture",
            TypeKind::Sampler { .. } => "sampler",
            TypeKind::Ray(_) => "scene",
            _ if resource.is_some() => "buffer",
            _ => "global",
        };
        let block = type_name(module.text(module.types.name(ty)));
        let fallback = match resource.map(|resource| resource.kind.key()) {
            _ if module[value].name.is_some() => String::new(),
            // GLSL lets a block go without an instance name.
            _ if block.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                lower_camel_case(block.strip_suffix("_t").unwrap_or(block))
            }
            Some(ResourceKey::Descriptor { set, binding, element: 0, .. }) => format!("{kind}_{set}_{binding}"),
            Some(ResourceKey::Descriptor { set, binding, element, .. }) => format!("{kind}_{set}_{binding}_{element}"),
            Some(ResourceKey::ConstantSampler { filter, .. }) => format!("{filter}_sampler"),
            Some(ResourceKey::PushConstants) => "push_constants".to_owned(),
            _ => kind.to_owned(),
        };
        self.declare(value, Kind::Global, if fallback.is_empty() { kind } else { &fallback });
    }

    /// Checks that a variable is not too large. The parser lets through what may be a table, and knows no padding.
    pub(crate) fn check_size(&mut self, variable: Value) {
        if self.module.types.layout(self.module.pointee(variable)).size as usize > limits::VALUE_BYTES {
            self.fail(
                limit("the size in bytes of a variable outside a buffer", limits::VALUE_BYTES)
                    .at(self.module[variable].origin),
            );
        }
    }

    fn variable(&mut self, global: Global) {
        let module = self.module;
        let GlobalData { value, initializer, writable, .. } = module[global];
        if let Some(slot) = module.slot_of(global) {
            self.push("@group(");
            self.push_number(slot.group);
            self.push(") @binding(");
            self.push_number(slot.binding);
            self.push(") ");
        }
        self.memory_attributes(global);
        if module.space(value) == Some(Space::Private) {
            self.check_size(value);
        }
        match module.space(value) {
            Some(Space::Handle) | None => self.push("var "),
            Some(space) => self.out.extend(["var<", space.name(), if writable { ", read_write> " } else { "> " }]),
        }
        self.push_identifier(self.values[value]);
        self.push(": ");
        match module.array_length(global) {
            Some(length) => self.binding_array_type(value, length),
            None => self.ty(module.pointee(value)),
        }
        if initializer.is_some() && !module.is_zero(initializer) {
            self.push(" = ");
            self.value(initializer);
        }
        self.push(";\n");
    }

    fn function(&mut self, function: Function, entry: Option<&EntryPoint>) {
        let (module, mark) = (self.module, self.names.mark());
        let (FunctionData { result, body, .. }, params) = (module[function], module.params(function));
        if params.len() > limits::PARAMETERS {
            self.fail(limit("the number of parameters of a function", limits::PARAMETERS));
        }
        if let Some(entry) = entry {
            self.stage(entry);
        }
        self.push("fn ");
        self.push_identifier(self.functions[function]);
        self.push("(");
        let mut scratch = String::new();
        let one_per_line = entry.is_some() && params.len() > 1;
        for (index, &param) in params.iter().enumerate() {
            if one_per_line {
                self.push("\n  ");
            } else if index > 0 {
                self.push(", ");
            }
            let attributes = entry.and_then(|entry| entry.parameters.get(index).copied());
            attributes.into_iter().for_each(|attributes| self.attributes(attributes));
            let name =
                match attributes.and_then(|attributes| attributes.location).filter(|_| !module[param].name.is_some()) {
                    Some(location) => self.declare(param, Kind::Local, numbered(&mut scratch, "location", location)),
                    None => self.declare(param, Kind::Local, "argument"),
                };
            self.push_identifier(name);
            self.push(": ");
            self.ty(module.ty(param));
            if one_per_line {
                self.push(",");
            }
        }
        self.push(if one_per_line { "\n) " } else { ") " });
        if result != Type::VOID {
            self.push("-> ");
            entry.and_then(|entry| entry.result).into_iter().for_each(|attributes| self.attributes(attributes));
            self.ty(result);
            self.push(" ");
        }
        self.block(1, self.statements_of(body));
        self.push("\n\n");
        self.names.release(mark);
    }

    fn stage(&mut self, entry: &EntryPoint) {
        self.out.extend(["@", entry.stage.as_str()]);
        if entry.stage.is_of_meshes() {
            self.mesh_variables(entry);
        }
        if entry.stage.has_workgroups() {
            let needed =
                1 + entry.workgroup_size.iter().rposition(|&size| self.module.index(size) != Some(1)).unwrap_or(0);
            for (axis, &size) in entry.workgroup_size[..needed].iter().enumerate() {
                self.push(if axis == 0 { " @workgroup_size(" } else { ", " });
                match self.module.index(size) {
                    Some(number) => self.push_number(number),
                    None => self.value(size),
                }
            }
            self.push(")");
        }
        if let Some(size) = entry.subgroup_size {
            self.push(" @subgroup_size(");
            self.push_number(size);
            self.push(")");
            self.require(Feature::SubgroupSizeControl);
        }
        if entry.early_fragment_tests.is_some() {
            self.push(" @early_depth_test(force)");
            self.require(Feature::ShaderEarlyDepthTest);
        }
        self.push("\n");
    }

    /// What follows `@task` or `@mesh`.
    fn mesh_variables(&mut self, entry: &EntryPoint) {
        self.require(Feature::MeshShader);
        for (opening, variable) in [("(", entry.mesh_output), (" @payload(", entry.payload)] {
            if variable.is_some() {
                self.push(opening);
                self.push_identifier(self.values[variable]);
                self.push(")");
            }
        }
    }

    pub(crate) fn attributes(&mut self, attributes: Attributes) {
        if let Some(builtin) = attributes.builtin {
            self.out.extend(["@builtin(", builtin.as_str(), ") "]);
            match builtin {
                Builtin::ClipDistances => self.require(Feature::ClipDistances),
                Builtin::PrimitiveIndex => self.require(Feature::PrimitiveIndex),
                Builtin::PointIndex => self.require(Feature::MeshShaderPoints),
                Builtin::ViewIndex => self.require(Feature::Multiview),
                Builtin::DrawIndex => self.require(Feature::ShaderDrawIndex),
                _ if builtin.is_barycentric() => self.require(Feature::ShaderBarycentrics),
                _ if builtin.is_of_subgroups() => self.require(Feature::Subgroups),
                _ => {}
            }
        }
        if attributes.per_primitive {
            self.push("@per_primitive ");
            self.require(Feature::MeshShader);
        }
        if let Some(location) = attributes.location {
            self.push("@location(");
            self.push_number(location);
            self.push(") ");
        }
        if let Some(source) = attributes.blend_src {
            self.push("@blend_src(");
            self.push_number(source);
            self.push(") ");
            self.require(Feature::DualSourceBlending);
        }
        match (attributes.interpolation, attributes.sampling.filter(|&sampling| sampling != Sampling::Center)) {
            (None, _) | (Some(Interpolation::Perspective), None) => {}
            (Some(how), None) => self.out.extend(["@interpolate(", how.as_str(), ") "]),
            (Some(how), Some(sampling)) => {
                self.out.extend(["@interpolate(", how.as_str(), ", ", sampling.as_str(), ") "])
            }
        }
        if attributes.interpolation == Some(Interpolation::PerVertex) {
            self.require(Feature::ShaderPerVertex);
        }
        if attributes.invariant {
            self.push("@invariant ");
        }
    }
}

/// `UBO` as `ubo`, and `PushConsts` as `pushConsts`.
fn lower_camel_case(name: &str) -> String {
    let capitals = name.bytes().take_while(u8::is_ascii_uppercase).count();
    let starts_word = capitals > 1 && name.as_bytes().get(capitals).is_some_and(u8::is_ascii_lowercase);
    let (first, rest) = name.split_at(capitals - usize::from(starts_word));
    first.to_ascii_lowercase() + rest
}
