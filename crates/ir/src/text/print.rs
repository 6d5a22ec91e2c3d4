//! Prints a module as IR text. Constants are inline. A named value keeps its name, and the others are numbered.

use super::Detail;
use super::notation::{attributes, decorations, image_arguments, immediate_words, quoted, sampler_arguments};
use super::spelling::Speller;
use crate::{
    Control, Effect, EntryPoint, Family, Function, Global, ImageOperands, Inst, List, MeshShape, Module, Name, Op,
    Override, Region, Resource, ResourceKind, SamplerRole, Scalar, TextureSource, Value,
};
use rustc_hash::FxHashMap;

/// The text of a module at any stage.
pub fn to_text(module: &Module, detail: Detail) -> String {
    let mut printer = Printer {
        module,
        spell: Speller::new(module, detail),
        out: String::new(),
        labels: FxHashMap::default(),
        regions: 0,
        indent: 0,
    };
    printer.root();
    for (index, &function) in module.call_order.iter().enumerate() {
        printer.out += if index > 0 { "\n" } else { "" };
        printer.function(function);
    }
    let native = [Scalar::U16, Scalar::U64].into_iter().filter(|&scalar| module.types.is_native(scalar.into()));
    let enables: String = native.map(|scalar| format!("enable {}\n\n", scalar.name())).collect();
    enables + &printer.spell.declarations + &printer.out
}

struct Printer<'m> {
    module: &'m Module,
    spell: Speller<'m>,
    out: String,
    /// The number of the first region of each construct.
    labels: FxHashMap<Control, u32>,
    /// How many regions have a number.
    regions: u32,
    indent: usize,
}

impl Printer<'_> {
    fn line(&mut self, text: &str) {
        self.out += &format!("{}{text}\n", "  ".repeat(self.indent));
    }

    /// Prints `head`, and in braces what `body` prints.
    fn braced(&mut self, head: &str, comment: &str, body: impl FnOnce(&mut Self)) {
        self.line(&format!("{head} {{{comment}"));
        self.indent += 1;
        body(self);
        self.indent -= 1;
        self.line("}");
    }

    fn root(&mut self) {
        let module = self.module;
        let mut operands: Vec<Value> = module.entry_points.iter().flat_map(|entry| &entry.interface).copied().collect();
        operands.extend(module.entry_points.iter().flat_map(EntryPoint::attached));
        module.visit_functions(|value, _| {
            operands.extend(module.args(value).iter().filter(|&&arg| module.op(arg) == Op::Global))
        });
        let mut globals: Vec<Global> = operands.into_iter().filter_map(|value| module.as_global(value)).collect();
        globals.sort_unstable();
        globals.dedup();
        if globals.is_empty() && module.overrides.is_empty() && module[module.root].insts.is_empty() {
            return;
        }
        self.regions += 1;
        self.braced(&format!("$B{}:", self.regions), "  # root", |p| {
            module.overrides.iter().for_each(|&constant| p.specialization_constant(constant));
            module[module.root].insts.iter().for_each(|&value| p.instruction(value));
            globals.into_iter().for_each(|global| p.global(global));
        });
        self.out += "\n";
    }

    /// A fixed override is printed without an identifier, since nothing refers to it.
    fn specialization_constant(&mut self, Override { id, name, value, default, fixed, required }: Override) {
        let text = match fixed {
            None => format!("{} = override {} @id({id})", self.spell.definition(value), self.spell.value(default)),
            Some(reason) => {
                let name =
                    if name.is_some() { format!(" @name({})", quoted(self.module.text(name))) } else { String::new() };
                format!("override {} @id({id}) @fixed({reason}){name}", self.spell.value(default))
            }
        };
        self.line(&(text + if required { " @required" } else { "" }));
    }

    fn global(&mut self, global: Global) {
        let (data, resource) = (self.module[global], self.module.resource_of(global));
        let definition = self.spell.definition(data.value);
        let initializer = data.initializer.get().map_or("undef".into(), |value| self.spell.value(value));
        let slot = resource.map_or(data.descriptor, |resource| resource.slot);
        let slot = slot.map(|slot| format!(" @binding_point({}, {})", slot.group, slot.binding)).unwrap_or_default();
        let shown = resource.filter(|_| self.spell.detail == Detail::Everything);
        let resource = shown.map(|resource| self.resource(*resource, self.module[data.value].name)).unwrap_or_default();
        self.line(&format!("{definition} = var {initializer}{slot}{resource}{}", decorations(data.decorations)));
    }

    fn resource(&mut self, Resource { kind, source_name, sampler, texels, count, .. }: Resource, name: Name) -> String {
        let mut text = format!(" @resource(\"{}\")", kind.key());
        let source = self.module.text(source_name);
        text.extend((source != self.module.text(name)).then(|| format!(" @source({source:?})")));
        let is_separate = matches!(kind, ResourceKind::Sampler { role: SamplerRole::BesideImage, .. });
        text.extend(is_separate.then_some(" @separate"));
        text.extend(kind.block().map(|block| format!(" @block({})", self.spell.ty(block))));
        if let ResourceKind::Texture(TextureSource { image, emulates, described, holds_depth, .. }) = kind {
            text += &format!(" @image({})", image_arguments(image));
            text.extend(emulates.map(|emulation| format!(" @emulates({emulation})")));
            text.extend(described.then_some(" @described"));
            text.extend(holds_depth.then_some(" @holds_depth"));
        }
        text.extend(sampler.map(|sampler| format!(" @sampler({})", sampler_arguments(sampler))));
        text.extend(texels.map(|texels| format!(" @texels({}, {})", texels.descriptor_type, texels.format)));
        text.extend(count.map(|count| format!(" @count({count})")));
        text
    }

    fn function(&mut self, function: Function) {
        let (module, identifier) = (self.module, self.spell.function(function));
        let entries = || module.entry_points.iter().filter(|entry| entry.function == function);
        let stages: String = entries().map(|entry| self.entry_point(entry, &identifier)).collect();
        let entry = entries().next();
        let params = module.params(function).iter().enumerate().map(|(index, &param)| {
            let own = entry.and_then(|entry| entry.parameters.get(index).copied());
            self.spell.definition(param) + &own.map(attributes).unwrap_or_default()
        });
        let params = params.collect::<Vec<_>>().join(", ");
        let result = self.spell.ty(module[function].result)
            + &entry.and_then(|entry| entry.result).map(attributes).unwrap_or_default();
        self.regions += 1;
        self.braced(&format!("{identifier} = {stages}func({params}):{result}"), "", |p| {
            p.region(module[function].body, p.regions, List::EMPTY);
        });
    }

    fn entry_point(&mut self, entry: &EntryPoint, identifier: &str) -> String {
        let (mut text, name) = (format!("@{} ", entry.stage), self.module.text(entry.name));
        if identifier.strip_prefix('%') != Some(name) {
            text += &format!("@name({}) ", quoted(name));
        }
        if entry.stage.has_workgroups() {
            text += &format!("@workgroup_size({}) ", self.spell.values(&entry.workgroup_size));
            if entry.workgroup_size.map(|size| self.module.index(size)) != entry.default_workgroup_size.map(Some) {
                let [x, y, z] = entry.default_workgroup_size;
                text += &format!("@default_size({x}, {y}, {z}) ");
            }
        }
        text.extend(entry.subgroup_size.map(|size| format!("@subgroup_size({size}) ")));
        text.extend(entry.point_location.map(|location| format!("@point_location({location}) ")));
        if !entry.interface.is_empty() {
            text += &format!("@interface({}) ", self.spell.values(&entry.interface));
        }
        if let Some(MeshShape { corners, vertices, primitives }) = entry.mesh_shape {
            text += &format!("@shape({corners}, {vertices}, {primitives}) ");
        }
        for (attribute, variable) in [("@output", entry.mesh_output), ("@payload", entry.payload)] {
            text.extend(variable.get().map(|variable| format!("{attribute}({}) ", self.spell.value(variable))));
        }
        text.extend(entry.derivative_group.map(|group| format!("{} ", group.name())));
        text.extend(entry.per_sample.then_some("@per_sample "));
        text.extend(entry.early_fragment_tests.map(|_| "@early_fragment_tests "));
        text
    }

    fn region(&mut self, region: Region, number: u32, params: List) {
        let params = if params.is_empty() { String::new() } else { format!(" ({})", self.spell.definitions(params)) };
        let insts = &self.module[region].insts;
        self.braced(&format!("$B{number}{params}:"), "", |p| insts.iter().for_each(|&value| p.instruction(value)));
    }

    fn instruction(&mut self, value: Value) {
        let (module, inst) = (self.module, &self.module[value]);
        if inst.op.is_construct() {
            return self.construct(inst);
        }
        let is_statement = inst.op.effect() == Effect::Terminator
            || matches!(inst.op, Op::Store | Op::Discard | Op::Demote | Op::SetMeshOutputs);
        let mut text = if is_statement { String::new() } else { self.spell.definition(value) + " = " };
        text += inst.op.name();
        if inst.op == Op::Exit {
            text += &format!("_{}", module[inst.control()].op.name());
        }
        let mut operands: Vec<String> =
            (inst.op == Op::Call).then(|| self.spell.function(inst.callee())).into_iter().collect();
        if inst.op.family() == Family::Image {
            let present = ImageOperands::NAMES.iter().zip(module.operands(inst)).filter(|(_, arg)| arg.is_some());
            operands.extend(present.map(|(name, &arg)| format!("{name}: {}", self.spell.value(arg))));
        } else {
            operands.extend(module.operands(inst).iter().map(|&arg| self.spell.value(arg)));
        }
        operands.extend((inst.op == Op::Var && !inst.has_args()).then(|| "undef".into()));
        operands.extend(immediate_words(inst));
        if !operands.is_empty() {
            text += &format!(" {}", operands.join(", "));
        }
        // The first region of the construct tells which one a jump leaves.
        let target = self.labels.get(&inst.control()).filter(|_| inst.op.is_jump());
        text.extend(target.map(|first| format!("  # $B{first}")));
        self.line(&text);
    }

    fn construct(&mut self, inst: &Inst) {
        let (module, control) = (self.module, self.module[inst.control()]);
        let results =
            if control.results.is_empty() { String::new() } else { self.spell.definitions(control.results) + " = " };
        let first = self.regions + 1;
        self.regions += control.regions().len() as u32;
        self.labels.insert(inst.control(), first);
        let labels = (first..).zip(control.regions()).map(|(number, region)| match (control.op, number - first) {
            (Op::Switch, _) => {
                format!(
                    "c: ({}, $B{number})",
                    self.spell.values(module.list(module[region].selectors)).replace(',', "")
                )
            }
            (Op::If, arm) => format!("{}: $B{number}", if arm == 0 { "t" } else { "f" }),
            (_, part) => format!("{}: $B{number}", if part == 0 { "b" } else { "c" }),
        });
        let labels = labels.collect::<Vec<_>>().join(", ");
        let head = match (control.op, self.spell.values(module.operands(inst))) {
            (op, operands) if operands.is_empty() => format!("{} [{labels}]", op.name()),
            (Op::Loop, operands) => format!("loop [i: ({operands}), {labels}]"),
            (op, operands) => format!("{} {operands} [{labels}]", op.name()),
        };
        self.braced(&(results + &head), "", |p| {
            (first..)
                .zip(control.regions())
                .for_each(|(number, region)| p.region(region, number, module[region].params));
        });
    }
}
