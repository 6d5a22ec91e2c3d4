//! How the IR text spells values and types, and the declarations that those need.

use super::Detail;
use super::notation::{attributes, decorations, image_arguments, numbered, quoted, scalar};
use crate::{
    Array, ConstantSampler, Function, Immediate, List, Module, Name, Op, RayType, Scalar, Space, Struct, StructId,
    Type, TypeKind, Value,
};
use rustc_hash::FxHashMap;

/// A composite constant with more parts than this, or of a type with more nodes, is declared once and then named.
const LONGEST_INLINE_CONSTANT: usize = 16;
const LARGEST_INLINE_TYPE: usize = 8;

/// What the name of an unnamed struct starts with.
pub(super) const UNNAMED_STRUCT: &str = "struct_";

/// A type, for a message.
pub(crate) fn type_text(module: &Module, ty: Type) -> String {
    Speller::new(module, Detail::Declarations).ty(ty)
}

pub(super) struct Speller<'m> {
    module: &'m Module,
    pub detail: Detail,
    /// The declarations of the structs and large constants named so far.
    pub declarations: String,
    values: FxHashMap<Value, String>,
    functions: FxHashMap<Function, String>,
    structs: FxHashMap<StructId, String>,
    /// Each name that has been handed out, and the last suffix that another of that name got.
    taken: FxHashMap<String, u32>,
}

impl<'m> Speller<'m> {
    pub fn new(module: &'m Module, detail: Detail) -> Self {
        let (declarations, values, functions, structs, taken) = Default::default();
        Self { module, detail, declarations, values, functions, structs, taken }
    }

    /// A word that is close to a name and differs from all earlier ones. `None` if the name is empty.
    fn unique(&mut self, sigil: &str, name: Name) -> Option<String> {
        let source = self.module.text(name).split('(').next().filter(|source| !source.is_empty())?;
        let word: String = source.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        let is_ambiguous = word.starts_with(|c: char| c.is_ascii_digit()) || sigil.is_empty() && is_type_word(&word);
        let stem = format!("{sigil}{}{word}", if is_ambiguous { "_" } else { "" });
        let mut candidate = stem.clone();
        while self.taken.contains_key(&candidate) {
            let count = self.taken.entry(stem.clone()).or_default();
            *count += 1;
            candidate = format!("{stem}{}{count}", if self.detail == Detail::Everything { '.' } else { '_' });
        }
        self.taken.insert(candidate.clone(), 0);
        Some(candidate)
    }

    fn new_identifier(&mut self, name: Name) -> String {
        self.unique("%", name).unwrap_or_else(|| format!("%{}", self.values.len() + self.functions.len() + 1))
    }

    /// A function goes by the name of its first entry point, if it has one.
    pub fn function(&mut self, function: Function) -> String {
        if !self.functions.contains_key(&function) {
            let entry = self.module.entry_points.iter().find(|entry| entry.function == function);
            let identifier = self.new_identifier(entry.map_or(self.module[function].name, |entry| entry.name));
            self.functions.insert(function, identifier);
        }
        self.functions[&function].clone()
    }

    pub fn identifier(&mut self, value: Value, name: Name) -> String {
        if !self.values.contains_key(&value) {
            let identifier = self.new_identifier(name);
            self.values.insert(value, identifier);
        }
        self.values[&value].clone()
    }

    pub fn value(&mut self, value: Value) -> String {
        let inst = self.module[value];
        match (inst.op, inst.immediate) {
            (Op::Absent, _) => "default".into(),
            (Op::Constant, _) => scalar(self.module, value),
            (Op::Zero, _) => format!("{}()", self.ty(inst.ty)),
            (Op::Composite, _) if !self.values.contains_key(&value) => self.composite(value),
            (_, Immediate::Sampler(ConstantSampler { address, filter, normalized })) => {
                let address = address.map_or("clamp-to-border", |address| address.as_str());
                format!("{}({address}, {filter}, {})", inst.op.name(), if normalized { "normalized" } else { "texels" })
            }
            _ => self.identifier(value, inst.name),
        }
    }

    fn composite(&mut self, value: Value) -> String {
        let (ty, parts) = (self.module.ty(value), self.module.args(value));
        let is_splat = ty.lanes() > 1 && parts.iter().all(|&part| part == parts[0]);
        let text = format!("{}({})", self.ty(ty), self.values(if is_splat { &parts[..1] } else { parts }));
        if parts.len() <= LONGEST_INLINE_CONSTANT && self.module.types.nodes(ty) <= LARGEST_INLINE_TYPE {
            return text;
        }
        let identifier = self.identifier(value, Name::NONE);
        self.declarations += &format!("{identifier} = const {text}\n\n");
        identifier
    }

    pub fn values(&mut self, values: &[Value]) -> String {
        values.iter().map(|&value| self.value(value)).collect::<Vec<_>>().join(", ")
    }

    /// `%name:type`.
    pub fn definition(&mut self, value: Value) -> String {
        let (module, name) = (self.module, self.value(value));
        let Some((space, pointee)) = module.ty(value).as_pointer() else {
            return format!("{name}:{}", self.ty(module.ty(value)));
        };
        // Whether a buffer is written is known only once it is a resource.
        let variable = module.as_global(module.root_of(value)).map(|global| module[global]);
        let read_only =
            space == Space::Storage && variable.is_some_and(|data| data.resource.is_some() && !data.writable);
        format!("{name}:{}", self.pointer(space, pointee, read_only))
    }

    pub fn definitions(&mut self, values: List) -> String {
        self.module.list(values).iter().map(|&value| self.definition(value)).collect::<Vec<_>>().join(", ")
    }

    fn pointer(&mut self, space: Space, pointee: Type, read_only: bool) -> String {
        let access = if read_only || space.is_constant() { "read" } else { "read_write" };
        format!("ptr<{}, {}, {access}>", space.name(), self.ty(pointee))
    }

    pub fn ty(&mut self, ty: Type) -> String {
        match self.module.types.kind(ty) {
            TypeKind::Void => "void".into(),
            TypeKind::Scalar(scalar) => scalar.name().into(),
            TypeKind::Vector(scalar, lanes) => format!("vec{lanes}<{}>", scalar.name()),
            TypeKind::Matrix { scalar, columns, rows } => format!("mat{columns}x{rows}<{}>", scalar.name()),
            TypeKind::Array(Array { element, count, stride, sized_by }) => {
                let element = self.ty(element);
                let length = match count {
                    0 => String::new(),
                    _ if sized_by.is_some() => format!(", {}={count}", self.value(sized_by)),
                    _ => format!(", {count}"),
                };
                let stride = if stride > 0 { format!(", stride={stride}") } else { String::new() };
                format!("array<{element}{length}{stride}>")
            }
            TypeKind::Struct(id) => self.structure(id),
            TypeKind::Pointer(space, pointee) => self.pointer(space, pointee, false),
            TypeKind::Cooperative(matrix) => matrix.to_string(),
            TypeKind::Atomic(scalar) => format!("atomic<{}>", scalar.name()),
            TypeKind::Image(image) => format!("spirv.image<{}>", image_arguments(image)),
            TypeKind::SampledImage(image) => format!("spirv.sampled_image<{}>", image_arguments(image)),
            TypeKind::Sampler { comparison } => if comparison { "sampler_comparison" } else { "sampler" }.into(),
            TypeKind::Texture(texture) => texture.to_string(),
            TypeKind::Ray(ray) => ray.name().into(),
        }
    }

    fn structure(&mut self, id: StructId) -> String {
        if let Some(name) = self.structs.get(&id) {
            return name.clone();
        }
        let (module, declaration) = (self.module, &self.module.types.structs[id]);
        let name = self.unique("", declaration.name);
        let name = name.unwrap_or_else(|| format!("{UNNAMED_STRUCT}{}", self.structs.len() + 1));
        self.structs.insert(id, name.clone());
        let kind = match declaration {
            Struct { predeclared: true, .. } => "predeclared ",
            Struct { members, .. } if members.iter().any(|member| member.attributes.is_some()) => "output ",
            _ => "",
        };
        let mut text = format!("{name} = {kind}struct {{\n");
        for (index, member) in declaration.members.iter().enumerate() {
            let name = if member.name.is_some() { quoted(module.text(member.name)) } else { index.to_string() };
            let numbers = numbered(&[
                ("offset", member.offset),
                ("size", Some(member.size).filter(|&size| size > 0)),
                ("matrix_stride", Some(member.matrix.stride).filter(|&stride| stride > 0)),
            ]);
            let row_major = if member.matrix.row_major { " @row_major" } else { "" };
            let address = if member.is_address { " @address" } else { "" };
            let interface = member.attributes.map_or_else(|| decorations(member.decorations), attributes);
            text += &format!("  {name}:{}{numbers}{row_major}{address}{interface}\n", self.ty(member.ty));
        }
        self.declarations += &(text + "}\n\n");
        name
    }
}

/// Whether a struct of this name could be taken for something else.
fn is_type_word(word: &str) -> bool {
    let starts = ["vec", "mat2", "mat3", "mat4", "texture_", "sampler", UNNAMED_STRUCT];
    starts.iter().any(|start| word.starts_with(start))
        || Scalar::from_name(word).is_some()
        || RayType::from_name(word).is_some()
        || ["void", "array", "ptr", "atomic", "true", "false", "default", "undef"].contains(&word)
}
