//! The locations of a stage's inputs and outputs.

use super::{EntryPoint, Id, Module, Type, Uses, Variable};
use crate::number::{Class, Number};
use anyhow::{Context, Result, bail};
use spirv::{BuiltIn, Decoration, StorageClass};
use spv2wgsl::Interpolation;
use std::collections::BTreeMap;

/// What the variables at one location have in common.
#[derive(Clone, Copy, Debug)]
pub struct Location {
    /// The first of them.
    pub variable: Id,
    pub class: Class,
    pub is_double: bool,
    /// A bit for each component in use.
    pub mask: u32,
    pub interpolation: Interpolation,
    /// Whether an output with `Index` 1 is here too.
    pub dual_source: bool,
}

impl Location {
    /// The narrowest vector that covers the components.
    pub fn width(self) -> u32 {
        u32::BITS - self.mask.leading_zeros()
    }
}

pub type Locations = BTreeMap<u32, Location>;

/// The decorations in force at a part of a variable.
#[derive(Clone, Copy)]
struct Inherited {
    variable: Id,
    component: u32,
    interpolation: Interpolation,
    dual_source: bool,
}

impl Module<'_> {
    pub fn locations(&self, entry_point: &EntryPoint, class: StorageClass) -> Result<Locations> {
        let mut walk = Walk { module: self, next: None, locations: Locations::new() };
        for variable in self.interface(entry_point, class) {
            walk.next = None;
            let interpolation = Interpolation::Perspective;
            let none = Inherited { variable: variable.id, component: 0, interpolation, dual_source: false };
            walk.decorated(variable.id, None, variable.ty, none)?;
        }
        Ok(walk.locations)
    }

    /// The operand of `decoration` on each input that has it, and on each member of one.
    pub fn input_decorations(&self, entry_point: &EntryPoint, decoration: Decoration) -> Vec<u32> {
        self.interface(entry_point, StorageClass::Input)
            .flat_map(|input| self.decorations_in(input, decoration))
            .collect()
    }

    /// Whether the entry point stores to the position, or to a block that holds it.
    pub fn writes_position(&self, entry_point: &EntryPoint, uses: &Uses) -> bool {
        let written =
            self.interface(entry_point, StorageClass::Output).filter(|output| uses.written.contains(&output.id));
        let mut builtins = written.flat_map(|output| self.decorations_in(output, Decoration::BuiltIn));
        builtins.any(|builtin| builtin == BuiltIn::Position as u32)
    }

    fn decorations_in(&self, variable: &Variable, decoration: Decoration) -> impl Iterator<Item = u32> {
        let members = if let Type::Struct(members) = self.ty(variable.ty) { members.len() as u32 } else { 0 };
        let targets = (0..members).map(|member| (variable.ty, Some(member))).chain([(variable.id, None)]);
        targets.filter_map(move |(target, member)| self.decoration(target, member, decoration))
    }

    fn interface(&self, entry_point: &EntryPoint, class: StorageClass) -> impl Iterator<Item = &Variable> {
        self.variables
            .iter()
            .filter(move |variable| variable.class == class && entry_point.interface.contains(&variable.id))
    }
}

struct Walk<'a> {
    module: &'a Module<'a>,
    next: Option<u32>,
    locations: Locations,
}

impl Walk<'_> {
    fn decorated(&mut self, target: Id, member: Option<u32>, ty: Id, mut inherited: Inherited) -> Result<()> {
        let decoration = |decoration| self.module.decoration(target, member, decoration);
        if decoration(Decoration::BuiltIn).is_some() {
            return Ok(());
        }
        self.next = decoration(Decoration::Location).or(self.next);
        inherited.component = decoration(Decoration::Component).unwrap_or(inherited.component);
        inherited.dual_source |= decoration(Decoration::Index) == Some(1);
        if decoration(Decoration::Flat).is_some() {
            inherited.interpolation = Interpolation::Flat;
        } else if decoration(Decoration::NoPerspective).is_some() {
            inherited.interpolation = Interpolation::Linear;
        }
        match self.module.ty(ty) {
            // The stage before has the value of one vertex.
            Type::Array { element, .. } if member.is_none() && decoration(Decoration::PerVertexKHR).is_some() => {
                self.value(element, inherited)
            }
            _ => self.value(ty, inherited),
        }
    }

    fn value(&mut self, ty: Id, inherited: Inherited) -> Result<()> {
        match self.module.ty(ty) {
            Type::Number(number) => self.vector(number, 1, inherited),
            Type::Vector(number, width) => self.vector(number, width, inherited),
            Type::Matrix { number, rows, columns } => {
                (0..columns).try_for_each(|_| self.vector(number, rows, inherited))
            }
            Type::Array { element, length: Some(length) } => {
                (0..self.module.constant(length)?).try_for_each(|_| self.value(element, inherited))
            }
            Type::Struct(members) => {
                (0..).zip(members).try_for_each(|(index, &member)| self.decorated(ty, Some(index), member, inherited))
            }
            other => bail!("a stage passes {other:?}"),
        }
    }

    fn vector(&mut self, number: Number, width: u32, inherited: Inherited) -> Result<()> {
        let (class, is_double) = (number.class, number.class == Class::Float && number.bytes == 8);
        let number = self.next.context("an input or output has no Location")?;
        let interpolation =
            if class == Class::Float && !is_double { inherited.interpolation } else { Interpolation::Flat };
        let empty =
            Location { variable: inherited.variable, class, is_double, mask: 0, interpolation, dual_source: false };
        let location = self.locations.entry(number).or_insert(empty);
        location.mask |= ((1 << width) - 1) << inherited.component;
        location.dual_source |= inherited.dual_source;
        self.next = Some(number + 1);
        Ok(())
    }
}
