//! Reads types, constants and identifiers.

use super::{Parsed, Parser};
use crate::{
    Array, ConstantSampler, CooperativeMatrix, Dim, Image, Immediate, MatrixRole, Name, Op, RayType, Scalar, Space,
    Texture, TextureClass, Type, TypeKind, Value,
};
use spv2wgsl_types::{StorageFormat, TextureAccess, ViewDimension};

impl<'t> Parser<'t> {
    /// The name that an identifier gives its value. A number gives none.
    pub(super) fn name_of(&mut self, identifier: &str) -> Name {
        let word = identifier.trim_start_matches('%');
        let word = word.split_once('.').map_or(word, |(name, _number)| name);
        if word.starts_with(|c: char| c.is_ascii_digit()) { Name::NONE } else { self.b.add_name(word) }
    }

    /// `%name:type`.
    pub(super) fn typed_identifier(&mut self) -> Parsed<(&'t str, Type)> {
        let identifier = self.tokens.word("an identifier", |token| token.starts_with('%').then_some(token))?;
        self.tokens.expect(":")?;
        Ok((identifier, self.ty()?))
    }

    /// Gives an identifier to a new value. If the identifier was used before this, the value is copied into the
    /// placeholder that those uses got, and the placeholder is returned.
    pub(super) fn define(&mut self, identifier: &'t str, value: Value) -> Parsed<Value> {
        self.b[value].name = self.name_of(identifier);
        let place = *self.values.entry(identifier).or_insert(value);
        if place != value {
            let early = self.undefined.iter().position(|&used| used == identifier);
            self.undefined.remove(early.ok_or_else(|| format!("{identifier} is defined twice"))?);
            self.b[place] = self.b[value];
        }
        Ok(place)
    }

    /// A new parameter or phi.
    pub(super) fn leaf(&mut self, op: Op) -> Parsed<Value> {
        let (identifier, ty) = self.typed_identifier()?;
        let value = self.b.add(op, ty, &[], Immediate::None);
        self.define(identifier, value)
    }

    pub(super) fn is_at_value(&self) -> bool {
        let token = self.tokens.peek();
        token.starts_with(|c: char| c == '%' || c == '-' || c.is_ascii_digit())
            || matches!(token, "true" | "false" | "default")
            || matches!(self.tokens.peek_at(1), "(" | "<")
    }

    pub(super) fn value(&mut self) -> Parsed<Value> {
        let token = self.tokens.peek();
        if token == Op::ConstantSampler.name() {
            return self.constant_sampler();
        } else if matches!(self.tokens.peek_at(1), "(" | "<") {
            return self.constructed();
        }
        self.tokens.take()?;
        Ok(match token {
            "default" => Value::NONE,
            "true" | "false" => self.b.bool(token == "true"),
            _ if token.starts_with('%') => *self.values.entry(token).or_insert_with(|| {
                self.undefined.push(token);
                self.b.add(Op::Absent, Type::VOID, &[], Immediate::None)
            }),
            _ => {
                let (scalar, bits) = number(token).ok_or_else(|| format!("expected a value, found {token:?}"))?;
                self.b.constant(scalar, bits)
            }
        })
    }

    /// A constant written as a type with parentheses. They hold its parts, one value for all lanes, the bits of a
    /// scalar, or nothing for a zero.
    fn constructed(&mut self) -> Parsed<Value> {
        let ty = self.ty()?;
        self.tokens.expect("(")?;
        if let Some((scalar, 1)) = ty.shape() {
            let bits = self.tokens.word("bits", |token| u64::from_str_radix(token.strip_prefix("0x")?, 16).ok())?;
            return self.tokens.expect(")").map(|()| self.b.constant(scalar, bits));
        }
        let parts = self.list(")", Self::repeated_value)?.concat();
        Ok(match parts[..] {
            [] => self.b.zero(ty),
            [lane] if ty.lanes() > 1 => self.b.composite(ty, &vec![lane; ty.lanes() as usize]),
            _ => self.b.composite(ty, &parts),
        })
    }

    /// A part of a composite, or `part * count` for a run of equal ones, which keeps a test of a long array short.
    fn repeated_value(&mut self) -> Parsed<Vec<Value>> {
        let part = self.value()?;
        let count: u16 = if self.tokens.eat("*") { self.tokens.parse("a count")? } else { 1 };
        Ok(vec![part; count.into()])
    }

    fn constant_sampler(&mut self) -> Parsed<Value> {
        self.tokens.take()?;
        self.tokens.expect("(")?;
        let address =
            if self.tokens.eat("clamp-to-border") { None } else { Some(self.tokens.parse("an address mode")?) };
        self.tokens.expect(",")?;
        let filter = self.tokens.parse("a filter")?;
        self.tokens.expect(",")?;
        let normalized = !self.tokens.eat("texels") && self.tokens.expect("normalized").map(|()| true)?;
        self.tokens.expect(")")?;
        let (sampler, ty) = (
            ConstantSampler { address, filter, normalized },
            self.b.types.intern(TypeKind::Sampler { comparison: false }),
        );
        Ok(*self
            .samplers
            .entry(sampler)
            .or_insert_with(|| self.b.add(Op::ConstantSampler, ty, &[], Immediate::Sampler(sampler))))
    }

    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let word = self.tokens.take()?;
        let kind = if self.tokens.eat("<") { self.templated(word)? } else { self.plain_type(word) };
        match kind {
            Some(kind) => Ok(self.b.types.intern(kind)),
            None => self.structs.get(word).copied().ok_or_else(|| format!("expected a type, found {word:?}")),
        }
    }

    fn plain_type(&self, word: &str) -> Option<TypeKind> {
        Some(match word {
            "void" => TypeKind::Void,
            "sampler" | "sampler_comparison" => TypeKind::Sampler { comparison: word != "sampler" },
            _ => match word.strip_prefix("texture_depth_") {
                Some(shape) => texture(shape, TextureClass::Depth)?,
                None => RayType::from_name(word).map(TypeKind::Ray).or(Scalar::from_name(word).map(TypeKind::Scalar))?,
            },
        })
    }

    /// A type with arguments, from just after its `<`.
    fn templated(&mut self, word: &str) -> Parsed<Option<TypeKind>> {
        let size = |digit: u8| matches!(digit, b'2'..=b'4').then(|| u32::from(digit - b'0'));
        let kind = match word.as_bytes() {
            b"array" => Some(TypeKind::Array(self.array()?)),
            b"ptr" => {
                let space = self.tokens.word("an address space", Space::from_name)?;
                self.tokens.expect(",")?;
                let pointee = self.ty()?;
                self.tokens.expect(",")?;
                self.access()?;
                Some(TypeKind::Pointer(space, pointee))
            }
            b"spirv.image" => return self.image(">").map(|image| Some(TypeKind::Image(image))),
            b"spirv.sampled_image" => return self.image(">").map(|image| Some(TypeKind::SampledImage(image))),
            b"acceleration_structure" | b"ray_query" => {
                RayType::from_name(&format!("{word}<{}>", self.tokens.take()?)).map(TypeKind::Ray)
            }
            b"atomic" => Some(TypeKind::Atomic(self.scalar()?)),
            _ if word.starts_with("coop_") => {
                let scalar = self.scalar()?;
                self.tokens.expect(",")?;
                let role = self.tokens.word("a role", MatrixRole::from_name)?;
                let shape = CooperativeMatrix::SHAPES.into_iter().find(|&(_, name)| name == word);
                shape.map(|(size, _)| TypeKind::Cooperative(CooperativeMatrix { scalar, size, role }))
            }
            &[b'v', b'e', b'c', lanes] => {
                Some(self.scalar()?).zip(size(lanes)).map(|(scalar, lanes)| TypeKind::Vector(scalar, lanes))
            }
            &[b'm', b'a', b't', columns, b'x', rows] => {
                let scalar = self.scalar()?;
                size(columns).zip(size(rows)).map(|(columns, rows)| TypeKind::Matrix { scalar, columns, rows })
            }
            _ => match (word.strip_prefix("texture_storage_"), word.strip_prefix("texture_")) {
                (Some(shape), _) => {
                    let format = self.tokens.parse("a format")?;
                    self.tokens.expect(",")?;
                    texture(shape, TextureClass::Storage(format, self.access()?))
                }
                (_, Some(shape)) => texture(shape, TextureClass::Sampled(self.scalar()?)),
                _ => return Ok(None),
            },
        };
        self.tokens.expect(">").map(|()| kind)
    }

    fn scalar(&mut self) -> Parsed<Scalar> {
        self.tokens.word("a scalar type", Scalar::from_name)
    }

    fn access(&mut self) -> Parsed<TextureAccess> {
        self.tokens.word("an access mode", |token| match token {
            "read" => Some(TextureAccess::ReadOnly),
            "atomic" => Some(TextureAccess::Atomic),
            "write" => Some(TextureAccess::WriteOnly),
            _ => (token == "read_write").then_some(TextureAccess::ReadWrite),
        })
    }

    fn array(&mut self) -> Parsed<Array> {
        let mut array = Array { element: self.ty()?, count: 0, stride: 0, sized_by: Value::NONE };
        while self.tokens.eat(",") {
            if self.tokens.eat("stride") {
                self.tokens.expect("=")?;
                array.stride = self.tokens.parse("a stride")?;
                continue;
            } else if self.tokens.peek().starts_with('%') {
                array.sized_by = self.value()?;
                self.tokens.expect("=")?;
            }
            array.count = self.tokens.parse("a length")?;
        }
        Ok(array)
    }

    /// The arguments of an image type, up to and including `close`.
    pub(super) fn image(&mut self, close: &str) -> Parsed<Image> {
        let sampled_type = self.scalar()?;
        self.tokens.expect(",")?;
        let dim = self.tokens.word("a dimension", Dim::from_name)?;
        let mut image = Image { sampled_type, dim, arrayed: false, multisampled: false, storage: false, format: None };
        while self.tokens.eat(",") {
            if self.tokens.eat("arrayed") {
                image.arrayed = true;
            } else if self.tokens.eat("multisampled") {
                image.multisampled = true;
            } else if self.tokens.eat("storage") {
                image.storage = true;
            } else {
                image.format = Some(self.tokens.parse::<StorageFormat>("a property of an image")?);
            }
        }
        self.tokens.expect(close).map(|()| image)
    }
}

fn texture(shape: &str, class: TextureClass) -> Option<TypeKind> {
    let multisampled = shape == "multisampled_2d";
    let dimension = if multisampled { ViewDimension::D2 } else { shape.replace('_', "-").parse().ok()? };
    Some(TypeKind::Texture(Texture { dimension, multisampled, class }))
}

/// The type and bits of a literal such as `1u`, `-3i8` or `0.5f`.
fn number(token: &str) -> Option<(Scalar, u64)> {
    let (digits, suffix) = token.split_at(token.find(['i', 'u', 'f', 'h'])?);
    let scalar = match suffix {
        "i" => Scalar::I32,
        "u" => Scalar::U32,
        "f" => Scalar::F32,
        "h" => Scalar::F16,
        _ => Scalar::from_name(suffix)?,
    };
    let bits = match scalar {
        Scalar::F32 => digits.parse::<f32>().ok()?.to_bits().into(),
        _ if scalar.is_float() => scalar.encode_float(digits.parse().ok()?),
        _ => digits.parse::<i128>().ok()? as u64,
    };
    Some((scalar, bits))
}
