//! Reads what is at module scope: structs, constants, overrides, variables and the heads of functions.

use super::tokens::LINE_END;
use super::{Parsed, Parser};
use crate::text::spelling::UNNAMED_STRUCT;
use crate::{
    DerivativeGroup, Descriptor, EntryPoint, GlobalData, Immediate, MatrixLayout, Member, MeshShape, Name, Op,
    Override, Resource, ResourceKind, SamplerRole, Space, Struct, TextureSource, Type, Value, Values,
};
use spv2wgsl_types::{ResourceKey, Role, Slot, Stage};

impl Parser<'_> {
    pub(super) fn structure(&mut self) -> Parsed {
        let word = self.tokens.take()?;
        self.tokens.expect("=")?;
        let (predeclared, is_output) = (self.tokens.eat("predeclared"), self.tokens.eat("output"));
        self.tokens.expect("struct")?;
        self.tokens.expect("{")?;
        let mut members = Vec::new();
        while self.tokens.next_line() != Some("}") {
            let is_numbered = self.tokens.peek().starts_with(|c: char| c.is_ascii_digit());
            let name = self.tokens.name()?;
            self.tokens.expect(":")?;
            let (name, ty) = (if is_numbered { Name::NONE } else { self.b.add_name(&name) }, self.ty()?);
            let (offset, size) = (self.attribute("@offset")?, self.attribute("@size")?.unwrap_or(0));
            let matrix = MatrixLayout {
                stride: self.attribute("@matrix_stride")?.unwrap_or(0),
                row_major: self.tokens.eat("@row_major"),
            };
            let is_address = self.tokens.eat("@address");
            let attributes = if is_output { self.attributes()? } else { None };
            let decorations = self.decorations()?;
            members.push(Member { name, ty, offset, matrix, decorations, is_address, size, attributes });
            self.tokens.expect(LINE_END)?;
        }
        self.tokens.expect("}")?;
        let name = if word.starts_with(UNNAMED_STRUCT) { Name::NONE } else { self.name_of(word) };
        self.structs.insert(word, self.b.types.new_struct(Struct { name, members, predeclared }));
        Ok(())
    }

    pub(super) fn named_constant(&mut self) -> Parsed {
        let identifier = self.tokens.take()?;
        self.tokens.expect("=")?;
        self.tokens.expect("const")?;
        let constant = self.value()?;
        self.values.insert(identifier, constant);
        Ok(())
    }

    pub(super) fn root(&mut self) -> Parsed {
        self.tokens.take()?;
        self.tokens.expect(":")?;
        self.tokens.expect("{")?;
        while self.tokens.next_line() != Some("}") {
            if self.tokens.eat("override") {
                self.specialization_constant(None)?;
            } else {
                self.root_definition()?;
            }
            self.tokens.expect(LINE_END)?;
        }
        let (root, insts) = (self.b.root, std::mem::take(self.b.emitted()));
        self.b[root].insts = insts;
        self.tokens.expect("}")
    }

    fn root_definition(&mut self) -> Parsed {
        let (identifier, ty) = self.typed_identifier()?;
        let is_writable = self.tokens.was_read("read_write", 2);
        self.tokens.expect("=")?;
        if self.tokens.eat("override") {
            let value = self.b.add(Op::Override, ty, &[], Immediate::None);
            let value = self.define(identifier, value)?;
            self.specialization_constant(Some(value))
        } else if self.tokens.eat("var") {
            let variable = self.global(identifier, ty, is_writable)?;
            self.define(identifier, variable).map(drop)
        } else {
            self.operation(Some((identifier, ty)))
        }
    }

    /// Reads what follows the word `override`. `value` is `None` for a fixed override, which defines no identifier.
    fn specialization_constant(&mut self, value: Option<Value>) -> Parsed {
        let default = self.value()?;
        let (id, fixed) = (self.attribute("@id")?.ok_or("an override needs an @id")?, self.attribute("@fixed")?);
        let required = self.tokens.eat("@required");
        let name = self.given_name()?.unwrap_or(self.b[value.unwrap_or_default()].name);
        self.b.overrides.push(Override { id, name, value: value.unwrap_or(default), default, fixed, required });
        Ok(())
    }

    fn given_name(&mut self) -> Parsed<Option<Name>> {
        let text = self.tokens.eat("@name").then(|| self.argument(|p| p.tokens.name())).transpose()?;
        Ok(text.map(|text| self.b.add_name(&text)))
    }

    fn global(&mut self, identifier: &str, ty: Type, is_writable: bool) -> Parsed<Value> {
        let (space, pointee) = ty.as_pointer().ok_or("a variable is a pointer")?;
        let mut data = GlobalData::default();
        if !self.tokens.eat("undef") {
            data.initializer = self.value()?;
        }
        if self.tokens.eat("@binding_point") {
            let [group, binding] = self.numbers()?;
            data.descriptor = Some(Slot { group, binding });
        }
        if self.tokens.eat("@resource") {
            let key = self.argument(|p| p.tokens.name())?.parse().map_err(|error| format!("{error}"))?;
            let source = self.tokens.eat("@source").then(|| self.argument(|p| p.tokens.name())).transpose()?;
            let source_name = match source {
                Some(text) => self.b.add_name(&text),
                None => self.name_of(identifier),
            };
            let (kind, slot) = (self.resource(key, pointee, source_name)?, data.descriptor.take());
            let sampler = self.tokens.eat("@sampler").then(|| self.argument(Self::sampler)).transpose()?;
            let texels = self.tokens.eat("@texels").then(|| self.argument(Self::texels)).transpose()?;
            let count = self.attribute("@count")?;
            data.resource = Some(self.b.resources.push(Resource { kind, source_name, slot, sampler, texels, count }));
            data.writable = is_writable && space == Space::Storage;
            if let ResourceKey::Descriptor { set, binding, .. } = key {
                data.descriptor = Some(Slot { group: set, binding });
            }
        }
        data.decorations = self.decorations()?;
        Ok(self.b.add_global(space, pointee, Name::NONE, data))
    }

    fn numbers<const N: usize>(&mut self) -> Parsed<[u32; N]> {
        self.tokens.expect("(")?;
        self.list(")", |p| p.tokens.parse("a number"))?.try_into().map_err(|_| format!("expected {N} numbers"))
    }

    /// Reads the attributes after `@resource`. They, the key and the variable's type decide the kind of resource.
    fn resource(&mut self, key: ResourceKey, ty: Type, name: Name) -> Parsed<ResourceKind> {
        let is_separate = self.tokens.eat("@separate");
        let block = self.tokens.eat("@block").then(|| self.argument(Self::ty)).transpose()?;
        let (descriptor, role) = match (key, block) {
            (ResourceKey::Descriptor { set, binding, element, role }, _) => {
                (Descriptor { set, binding, element, name }, role)
            }
            (ResourceKey::PushConstants, Some(block)) => return Ok(ResourceKind::PushConstants { block }),
            (ResourceKey::DrawParameters, Some(block)) => return Ok(ResourceKind::DrawParameters { block }),
            (ResourceKey::Viewport, Some(block)) => return Ok(ResourceKind::Viewport { block }),
            (ResourceKey::AddressBuffer(number), _) => return Ok(ResourceKind::AddressBuffer(number)),
            (ResourceKey::ConstantSampler { address, filter, comparison }, _) => {
                return Ok(ResourceKind::ConstantSampler { address, filter, comparison });
            }
            _ => return Err(format!("{key} needs a @block")),
        };
        if role == Role::Size {
            return Ok(ResourceKind::TexelCount { descriptor });
        } else if let Some(block) = block {
            return Ok(ResourceKind::Buffer { descriptor, block });
        } else if self.b.ray_type(ty).is_some() {
            return Ok(ResourceKind::AccelerationStructure { descriptor });
        } else if self.b.types.as_texture(ty).is_some() {
            self.tokens.expect("@image")?;
            self.tokens.expect("(")?;
            let (image, emulates, described) =
                (self.image(")")?, self.attribute("@emulates")?, self.tokens.eat("@described"));
            let (is_depth_view, holds_depth) = (role == Role::Depth, self.tokens.eat("@holds_depth"));
            let source = TextureSource { descriptor, image, is_depth_view, holds_depth, emulates, described };
            return Ok(ResourceKind::Texture(source));
        }
        let role = match role {
            Role::Sampler if is_separate => SamplerRole::BesideImage,
            Role::Sampler => SamplerRole::Combined,
            Role::Comparison => SamplerRole::Comparison,
            Role::NonFiltering => SamplerRole::NonFiltering,
            _ => SamplerRole::Alone,
        };
        Ok(ResourceKind::Sampler { descriptor, role })
    }

    pub(super) fn function(&mut self) -> Parsed {
        let identifier = self.tokens.take()?;
        self.tokens.expect("=")?;
        let (name, mut entries) = (self.name_of(identifier), Vec::new());
        while !self.tokens.eat("func") {
            entries.push(self.entry_point(name)?);
        }
        self.tokens.expect("(")?;
        let params = self.list(")", |p| Ok((p.leaf(Op::Parameter)?, p.attributes()?)))?;
        self.tokens.expect(":")?;
        let (ty, result) = (self.ty()?, self.attributes()?);
        let function = self.b.add_function(name, ty, &params.iter().map(|&(param, _)| param).collect::<Values>());
        for entry in entries {
            let parameters = params.iter().filter_map(|&(_, attributes)| attributes).collect();
            self.b.entry_points.push(EntryPoint { function, parameters, result, ..entry });
        }
        self.tokens.expect("{")?;
        self.region(self.b[function].body)?;
        self.functions.insert(identifier, function);
        self.b.call_order.push(function);
        self.tokens.next_line();
        self.tokens.expect("}")
    }

    fn entry_point(&mut self, function_name: Name) -> Parsed<EntryPoint> {
        let stage: Stage = self.tokens.word("a stage or `func`", |token| token.strip_prefix('@')?.parse().ok())?;
        let mut entry = EntryPoint::new(self.given_name()?.unwrap_or(function_name), stage, 0);
        if stage.has_workgroups() {
            let sizes = self.value_list("@workgroup_size")?;
            entry.workgroup_size = sizes.try_into().map_err(|_| "this stage needs a @workgroup_size of three")?;
            let constants = entry.workgroup_size.map(|size| self.b.index(size).unwrap_or(0));
            entry.default_workgroup_size = if self.tokens.eat("@default_size") { self.numbers()? } else { constants };
        }
        entry.subgroup_size = self.attribute("@subgroup_size")?;
        entry.point_location = self.attribute("@point_location")?;
        entry.interface = self.value_list("@interface")?;
        if self.tokens.eat("@shape") {
            let [corners, vertices, primitives] = self.numbers()?;
            entry.mesh_shape = Some(MeshShape { corners, vertices, primitives });
        }
        entry.mesh_output = self.value_list("@output")?.pop().unwrap_or_default();
        entry.payload = self.value_list("@payload")?.pop().unwrap_or_default();
        entry.derivative_group = DerivativeGroup::ALL.iter().copied().find(|group| self.tokens.eat(group.name()));
        entry.per_sample = self.tokens.eat("@per_sample");
        entry.early_fragment_tests = self.tokens.eat("@early_fragment_tests").then_some(0);
        Ok(entry)
    }

    /// The values in an attribute; none if it does not come next.
    fn value_list(&mut self, attribute: &str) -> Parsed<Vec<Value>> {
        if !self.tokens.eat(attribute) {
            return Ok(Vec::new());
        }
        self.tokens.expect("(")?;
        self.list(")", Self::value)
    }
}
