//! Prints the IR as text, in Tint's notation.
//!
//! Constants are inline. A named value keeps its name, and the others are numbered in print order.

mod notation;

use crate::wgsl::texture_name;
use notation::{attributes, decorations, image_arguments, numbered, scalar};
use rustc_hash::FxHashMap;
use spv2wgsl_ir::*;
use spv2wgsl_types::Stage;
use std::fmt::Write;

/// Appends formatted text, whose arguments may borrow the printer.
macro_rules! put {
    ($printer:expr, $($format:tt)*) => {{
        let text = format!($($format)*);
        $printer.out.push_str(&text);
    }};
}

/// The text of a module at any stage.
pub fn to_text(module: &Module) -> String {
    let mut printer = Printer::new(module);
    printer.module();
    printer.structs + &printer.out
}

struct Printer<'m> {
    module: &'m Module,
    out: String,
    /// The declarations of the structs named so far.
    structs: String,
    values: FxHashMap<Value, String>,
    functions: FxHashMap<Function, String>,
    struct_names: FxHashMap<StructId, String>,
    /// How often each name has been handed out.
    taken: FxHashMap<String, u32>,
    /// The array and struct constants that have been written out.
    constants: FxHashMap<Value, usize>,
    /// The number of the first region of each construct.
    labels: FxHashMap<Control, u32>,
    regions: u32,
    indent: usize,
}

impl<'m> Printer<'m> {
    fn new(module: &'m Module) -> Self {
        let (values, functions, struct_names, taken, constants, labels) = Default::default();
        Self {
            module,
            out: String::new(),
            structs: String::new(),
            values,
            functions,
            struct_names,
            taken,
            constants,
            labels,
            regions: 0,
            indent: 0,
        }
    }

    fn unique(&mut self, sigil: &str, name: Name, number: usize) -> String {
        let source = self.module.text(name).split('(').next().unwrap_or_default();
        let mut text: String = source.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        if text.is_empty() {
            return format!("{}{number}", if sigil.is_empty() { "struct_" } else { sigil });
        } else if text.starts_with(|c: char| c.is_ascii_digit()) {
            text.insert(0, '_');
        }
        let stem = format!("{sigil}{text}");
        let mut candidate = stem.clone();
        while self.taken.contains_key(&candidate) {
            let count = self.taken.entry(stem.clone()).or_default();
            *count += 1;
            candidate = format!("{stem}_{count}");
        }
        self.taken.insert(candidate.clone(), 0);
        candidate
    }

    fn next_number(&self) -> usize {
        self.values.len() + self.functions.len() + 1
    }

    fn function_name(&mut self, function: Function) -> String {
        if !self.functions.contains_key(&function) {
            let entry = self.module.entry_points.iter().find(|entry| entry.function == function);
            let name =
                self.unique("%", entry.map_or(self.module[function].name, |entry| entry.name), self.next_number());
            self.functions.insert(function, name);
        }
        self.functions[&function].clone()
    }

    fn value(&mut self, value: Value) -> String {
        let (module, inst) = (self.module, self.module[value]);
        match inst.op {
            Op::Absent => "default".into(),
            Op::Constant => scalar(module, value),
            Op::Zero => format!("{}()", self.ty(inst.ty)),
            Op::Composite => {
                // Writing a large one out at each use could take exponential space.
                let uses = self.constants.entry(value).or_default();
                *uses += usize::from(module.types.nodes(inst.ty) > 8 || module.args(value).len() > 16);
                let parts = module.args(value);
                let splat = inst.ty.lanes() > 1 && parts.iter().all(|&part| part == parts[0]);
                let parts = if *uses > 1 { "...".into() } else { self.values(if splat { &parts[..1] } else { parts }) };
                format!("{}({parts})", self.ty(inst.ty))
            }
            Op::ConstantSampler => format!("{}({:#x})", inst.op.name(), inst.imm),
            _ => {
                if !self.values.contains_key(&value) {
                    let name = self.unique("%", inst.name, self.next_number());
                    self.values.insert(value, name);
                }
                self.values[&value].clone()
            }
        }
    }

    fn values(&mut self, values: &[Value]) -> String {
        values.iter().map(|&value| self.value(value)).collect::<Vec<_>>().join(", ")
    }

    /// `%name:type`.
    fn definition(&mut self, value: Value) -> String {
        let module = self.module;
        let name = self.value(value);
        let Some((space, pointee)) = module.ty(value).as_pointer() else {
            return format!("{name}:{}", self.ty(module.ty(value)));
        };
        // Whether a buffer is written is known only once memory is lowered.
        let variable = module.as_global(module.root_of(value)).map(|global| module[global]);
        let read_only =
            space == Space::Storage && variable.is_some_and(|data| data.resource.is_some() && !data.writable);
        format!("{name}:{}", self.pointer(space, pointee, read_only))
    }

    fn definitions(&mut self, values: List) -> String {
        self.module.list(values).iter().map(|&value| self.definition(value)).collect::<Vec<_>>().join(", ")
    }

    fn pointer(&mut self, space: Space, pointee: Type, read_only: bool) -> String {
        format!(
            "ptr<{}, {}, {}>",
            space.name(),
            self.ty(pointee),
            if read_only || space.is_constant() { "read" } else { "read_write" }
        )
    }

    fn ty(&mut self, ty: Type) -> String {
        match self.module.types.kind(ty) {
            TypeKind::Void => "void".into(),
            TypeKind::Scalar(scalar) => scalar.name().into(),
            TypeKind::Vector(scalar, lanes) => format!("vec{lanes}<{}>", scalar.name()),
            TypeKind::Matrix { scalar, columns, rows } => format!("mat{columns}x{rows}<{}>", scalar.name()),
            TypeKind::Array(Array { element, count, stride, sized_by }) => {
                let sized_by = self.module.resolve(sized_by);
                let length = match count {
                    0 => String::new(),
                    _ if sized_by.is_some() && !self.module.is_constant(sized_by) => {
                        format!(", {}", self.value(sized_by))
                    }
                    _ => format!(", {count}"),
                };
                let stride = if stride > 0 { format!(", stride={stride}") } else { String::new() };
                format!("array<{}{length}{stride}>", self.ty(element))
            }
            TypeKind::Struct(id) => self.structure(id),
            TypeKind::Pointer(space, pointee) => self.pointer(space, pointee, false),
            TypeKind::Atomic(scalar) => format!("atomic<{}>", scalar.name()),
            TypeKind::Image(image) => format!("spirv.image<{}>", image_arguments(image)),
            TypeKind::SampledImage(image) => format!("spirv.sampled_image<{}>", image_arguments(image)),
            TypeKind::Sampler { comparison } => if comparison { "sampler_comparison" } else { "sampler" }.into(),
            TypeKind::Texture(texture) => texture_name(texture).concat(),
        }
    }

    fn structure(&mut self, id: StructId) -> String {
        if let Some(name) = self.struct_names.get(&id) {
            return name.clone();
        }
        let (module, declaration) = (self.module, &self.module.types.structs[id]);
        let name = self.unique("", declaration.name, self.struct_names.len() + 1);
        self.struct_names.insert(id, name.clone());
        let mut text = format!("{name} = struct {{\n");
        for (index, member) in declaration.members.iter().enumerate() {
            let name = if member.name.is_some() {
                module.text(member.name).escape_debug().to_string()
            } else {
                format!("m{index}")
            };
            let numbers = [
                ("offset", member.offset),
                ("size", Some(member.size).filter(|&size| size > 0)),
                ("matrix_stride", Some(member.matrix.stride).filter(|&stride| stride > 0)),
            ];
            let row_major = if member.matrix.row_major { " @row_major" } else { "" };
            let interface = member.attributes.map_or_else(|| decorations(member.decorations), attributes);
            let _ = writeln!(text, "  {name}:{}{}{row_major}{interface}", self.ty(member.ty), numbered(&numbers));
        }
        self.structs.extend([&text, "}\n\n"]);
        name
    }

    fn module(&mut self) {
        let module = self.module;
        let mut globals = Vec::new();
        module.walk_functions(&OpSet::ALL, |value, _| {
            globals.extend(module.args(value).iter().filter_map(|&arg| module.as_global(arg)))
        });
        globals.sort_unstable();
        globals.dedup();
        let overrides = module.overrides.iter().filter(|constant| module.op(constant.value) == Op::Override);
        if !globals.is_empty() || overrides.clone().next().is_some() {
            self.regions += 1;
            put!(self, "$B{}: {{  # root\n", self.regions);
            self.indent = 1;
            for constant in overrides {
                put!(
                    self,
                    "  {} = override {} @id({})\n",
                    self.definition(constant.value),
                    self.value(constant.default),
                    constant.id
                );
            }
            module[module.root].insts.iter().for_each(|&value| self.instruction(value));
            globals.into_iter().for_each(|global| self.global(module[global]));
            put!(self, "}}\n\n");
        }
        for (index, &function) in module.call_order.iter().enumerate() {
            put!(self, "{}", if index > 0 { "\n" } else { "" });
            self.function(function);
        }
    }

    fn global(&mut self, data: GlobalData) {
        let definition = self.definition(data.value);
        let initializer = data.initializer.get().map_or("undef".into(), |value| self.value(value));
        let binding = match (data.resource, data.resource.and_then(|resource| resource.slot).or(data.descriptor)) {
            (_, Some(slot)) => format!(" @binding_point({}, {})", slot.group, slot.binding),
            (Some(resource), None) => format!(" @resource({})", resource.key),
            _ => String::new(),
        };
        put!(self, "  {definition} = var {initializer}{binding}{}\n", decorations(data.decorations));
    }

    fn function(&mut self, function: Function) {
        let module = self.module;
        let entry = module.entry_points.iter().find(|entry| entry.function == function);
        put!(self, "{} = ", self.function_name(function));
        match entry {
            Some(entry) if entry.stage == Stage::Compute => put!(
                self,
                "@compute @workgroup_size({}) ",
                self.values(&entry.workgroup_size.map(|size| module.resolve(size)))
            ),
            Some(entry) => put!(self, "@{} ", entry.stage),
            None => {}
        }
        let params = module.params(function).iter().enumerate().map(|(index, &param)| {
            self.definition(param)
                + &entry.and_then(|entry| entry.parameters.get(index).copied()).map(attributes).unwrap_or_default()
        });
        let params = params.collect::<Vec<_>>().join(", ");
        let result = entry.and_then(|entry| entry.result).map(attributes).unwrap_or_default();
        put!(self, "func({params}):{}{result} {{\n", self.ty(module[function].result));
        self.regions += 1;
        self.indent = 1;
        self.region(module[function].body, self.regions, List::EMPTY);
        put!(self, "}}\n");
    }

    fn region(&mut self, region: Region, number: u32, params: List) {
        let (module, margin) = (self.module, "  ".repeat(self.indent));
        let params = if params.is_empty() { String::new() } else { format!(" ({})", self.definitions(params)) };
        put!(self, "{margin}$B{number}{params}: {{\n");
        self.indent += 1;
        module[region].insts.iter().for_each(|&value| self.instruction(value));
        self.indent -= 1;
        put!(self, "{margin}}}\n");
    }

    fn instruction(&mut self, value: Value) {
        let (module, inst) = (self.module, self.module[value]);
        put!(self, "{}", "  ".repeat(self.indent));
        if inst.op.is_construct() {
            return self.construct(value);
        }
        if inst.op.effect() != Effect::Terminator && !matches!(inst.op, Op::Store | Op::Discard) {
            put!(self, "{} = ", self.definition(value));
        }
        let name = if inst.op == Op::Exit {
            format!("exit_{}", module[inst.control()].op.name())
        } else {
            inst.op.name().into()
        };
        let args = module.args(value);
        let mut operands: Vec<String> = if OpSet::IMAGE.has(inst.op) {
            let present = ImageOperands::NAMES.iter().zip(args).filter(|(_, arg)| arg.is_some());
            present.map(|(name, &arg)| format!("{name}: {}", self.value(arg))).collect()
        } else {
            args.iter().map(|&arg| self.value(arg)).collect()
        };
        match inst.op {
            Op::Call => operands.insert(0, self.function_name(inst.callee())),
            Op::Swizzle => {
                operands.push(Swizzle(inst.imm).letters()[..inst.ty.lanes() as usize].escape_ascii().to_string())
            }
            Op::Var if args.is_empty() => operands.push("undef".into()),
            Op::Barrier => operands.extend(
                BarrierFlags::from_bits_retain(inst.imm).iter_names().map(|(name, _)| name.to_ascii_lowercase()),
            ),
            Op::GroupScan => operands.extend(
                GroupScan::from_immediate(inst.imm)
                    .map(|scan| format!("{}, {:?}", scan.combine.name(), scan.operation)),
            ),
            op if OpSet::IMAGE.has(op) => operands
                .extend(ImageFlags::from_bits_retain(inst.imm).iter_names().map(|(name, _)| name.to_ascii_lowercase())),
            op if inst.imm != 0 && op.effect() == Effect::Pure && op.spelling() == Spelling::Lowered => {
                operands.push(inst.imm.to_string())
            }
            _ => {}
        }
        put!(self, "{name}{}{}", if operands.is_empty() { "" } else { " " }, operands.join(", "));
        // The first region of the construct tells which one a jump leaves.
        match inst.op.is_jump().then(|| self.labels.get(&inst.control()).copied()).flatten() {
            Some(first) => put!(self, "  # $B{first}\n"),
            None => put!(self, "\n"),
        }
    }

    fn construct(&mut self, value: Value) {
        let (module, control) = (self.module, self.module[self.module[value].control()]);
        if !control.results.is_empty() {
            put!(self, "{} = ", self.definitions(control.results));
        }
        let first = self.regions + 1;
        self.regions += control.regions().len() as u32;
        self.labels.insert(module[value].control(), first);
        let labels = (first..).zip(control.regions()).map(|(number, region)| match (control.op, number - first) {
            (Op::Switch, _) => {
                format!("c: ({}, $B{number})", self.values(module.list(module[region].selectors)).replace(',', ""))
            }
            (Op::If, arm) => format!("{}: $B{number}", if arm == 0 { "t" } else { "f" }),
            (_, part) => format!("{}: $B{number}", if part == 0 { "b" } else { "c" }),
        });
        let labels = labels.collect::<Vec<_>>().join(", ");
        match (control.op, self.values(module.args(value))) {
            (op, operands) if operands.is_empty() => put!(self, "{} [{labels}] {{\n", op.name()),
            (Op::Loop, operands) => put!(self, "loop [i: ({operands}), {labels}] {{\n"),
            (op, operands) => put!(self, "{} {operands} [{labels}] {{\n", op.name()),
        }
        self.indent += 1;
        (first..)
            .zip(control.regions())
            .for_each(|(number, region)| self.region(region, number, module[region].params));
        self.indent -= 1;
        put!(self, "{}}}\n", "  ".repeat(self.indent));
    }
}
