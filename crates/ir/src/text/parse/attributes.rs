//! Reads the `@` attributes that variables, members, parameters and results have in common.

use super::{Parsed, Parser};
use crate::{Attributes, Decorations, MemoryFlags};
use spv2wgsl_types::{SamplerDescriptor, Texels};

impl Parser<'_> {
    /// Calls `read` between an opening and a closing parenthesis.
    pub(super) fn argument<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.tokens.expect("(")?;
        let argument = read(self)?;
        self.tokens.expect(")").map(|()| argument)
    }

    /// The word or number in an attribute, if this attribute comes next.
    pub(super) fn attribute<T: std::str::FromStr>(&mut self, name: &str) -> Parsed<Option<T>> {
        self.tokens.eat(name).then(|| self.argument(|p| p.tokens.parse(&format!("the argument of {name}")))).transpose()
    }

    /// A set of flags, from the name of one in lower case.
    pub(super) fn flag<F: bitflags::Flags>(&mut self) -> Parsed<F> {
        self.tokens.word("a flag", |token| F::from_name(&token.to_ascii_uppercase()))
    }

    /// WGSL's attributes, which must come in the order in which they are printed. `None` if no attribute comes next.
    pub(super) fn attributes(&mut self) -> Parsed<Option<Attributes>> {
        let builtin = self.attribute("@builtin")?;
        let attributes = Attributes { builtin, ..self.placement()? };
        Ok(Some(attributes).filter(|&attributes| attributes != Attributes::default()))
    }

    /// SPIR-V's decorations, in the order in which they are printed.
    pub(super) fn decorations(&mut self) -> Parsed<Decorations> {
        let builtin = self.attribute("@builtin")?;
        let Attributes { location, blend_src, interpolation, sampling, invariant, per_primitive, .. } =
            self.placement()?;
        let (component, mut memory) = (self.attribute("@component")?, MemoryFlags::empty());
        if self.tokens.eat("@memory") {
            self.tokens.expect("(")?;
            memory = self.list(")", Self::flag)?.into_iter().collect();
        }
        let index = blend_src.map(|index| index as u8);
        Ok(Decorations {
            builtin,
            location,
            component,
            index,
            interpolation,
            sampling,
            invariant,
            per_primitive,
            memory,
        })
    }

    /// The arguments of `@sampler`.
    pub(super) fn sampler(&mut self) -> Parsed<SamplerDescriptor> {
        Ok(SamplerDescriptor {
            address_mode_u: self.tokens.parse("an address mode")?,
            address_mode_v: self.next_argument()?,
            address_mode_w: self.next_argument()?,
            mag_filter: self.next_argument()?,
            min_filter: self.next_argument()?,
            mipmap_filter: self.next_argument()?,
            lod_min_clamp: self.next_argument()?,
            lod_max_clamp: self.next_argument()?,
            max_anisotropy: self.next_argument()?,
            compare: (self.tokens.peek() == ",").then(|| self.next_argument()).transpose()?,
        })
    }

    /// The arguments of `@texels`.
    pub(super) fn texels(&mut self) -> Parsed<Texels> {
        Ok(Texels::new(self.tokens.parse("a type of descriptor")?, self.next_argument()?))
    }

    fn next_argument<T: std::str::FromStr>(&mut self) -> Parsed<T> {
        self.tokens.expect(",")?;
        self.tokens.parse("an argument")
    }

    fn placement(&mut self) -> Parsed<Attributes> {
        let (location, blend_src) = (self.attribute("@location")?, self.attribute("@blend_src")?);
        let mut attributes = Attributes { location, blend_src, ..Attributes::default() };
        if self.tokens.eat("@interpolate") {
            self.tokens.expect("(")?;
            for word in self.list(")", |p| p.tokens.take())? {
                match word.parse() {
                    Ok(interpolation) => attributes.interpolation = Some(interpolation),
                    Err(_) => attributes.sampling = Some(word.parse().map_err(|error| format!("{error}"))?),
                }
            }
        }
        attributes.invariant = self.tokens.eat("@invariant");
        attributes.per_primitive = self.tokens.eat("@per_primitive");
        Ok(attributes)
    }
}
