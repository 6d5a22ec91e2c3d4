//! Numbers the variables that a variable pointer can lead into. In an array of buffers, each buffer has a number.

use crate::Context;
use crate::common::descriptors::{self, Element};
use crate::common::offsets::laid_out_as;
use spv2wgsl_ir::{Builder, Module, Op, Result, Space, Value, Values, malformed, untranslated};
use spv2wgsl_types::Setting;
use std::ops::Range;

/// The buffers, and then the workgroup variables.
pub(super) struct Targets(Vec<Target>);

pub(super) struct Target {
    /// Whether it is workgroup memory, and its variable.
    key: (bool, Value),
    /// Of an array of buffers, the length of each level.
    dimensions: Vec<u32>,
    numbers: Range<u32>,
}

fn key(module: &Module, variable: Value) -> (bool, Value) {
    (module.space(variable) == Some(Space::Workgroup), variable)
}

impl Targets {
    pub fn new(module: &Module, context: Context<'_>, mut variables: Vec<Value>) -> Result<Self> {
        variables.sort_unstable_by_key(|&variable| key(module, variable));
        variables.dedup();
        let (mut targets, mut next) = (Vec::new(), 0u32);
        for variable in variables {
            let dimensions = match module.as_global(variable).filter(|_| module.space(variable) == Some(Space::Storage))
            {
                Some(buffer) => descriptors::unrolled_dimensions(module, context, buffer)?,
                None => Vec::new(),
            };
            let numbers = next..next.saturating_add(dimensions.iter().product());
            next = numbers.end;
            targets.push(Target { key: key(module, variable), dimensions, numbers });
        }
        Ok(Self(targets))
    }

    pub fn find(&self, module: &Module, variable: Value) -> Option<&Target> {
        self.0.binary_search_by_key(&key(module, variable), |target| target.key).ok().map(|index| &self.0[index])
    }

    fn in_space(&self, space: Space) -> &[Target] {
        let (buffers, others) = self.0.split_at(self.0.partition_point(|target| !target.key.0));
        if space == Space::Workgroup { others } else { buffers }
    }

    pub fn numbers_in(&self, space: Space) -> Range<u32> {
        let targets = self.in_space(space);
        targets.first().zip(targets.last()).map_or(0..0, |(first, last)| first.numbers.start..last.numbers.end)
    }

    /// The pointer to the whole variable, or element of an array of buffers, that has a number.
    pub fn variable(&self, b: &mut Builder, number: u32) -> Value {
        let target = &self.0[self.0.partition_point(|target| target.numbers.end <= number)];
        let (mut element, mut path) = (number - target.numbers.start, Values::new());
        for &length in target.dimensions.iter().rev() {
            path.insert(0, b.u32(element % length));
            element /= length;
        }
        b.access_path(target.key.1, &path)
    }

    /// The address space whose rules lay out all the workgroup memory among them.
    pub fn workgroup_layout(&self, module: &Module) -> Result<Space> {
        let mut layouts = self.in_space(Space::Workgroup).iter().map(|target| laid_out_as(module, target.key.1));
        let first = layouts.next().unwrap_or(Space::Workgroup);
        if layouts.any(|other| other != first) {
            return Err(untranslated(
                "variable pointers into workgroup memory both with and without an explicit layout",
            )
            .with_help("translate each entry point alone")
            .with_fix(|fix| fix.entry_point = Setting::Open));
        }
        Ok(first)
    }
}

impl Target {
    /// The number that a path from its variable leads to, and the rest of that path.
    pub fn number<'p>(&self, b: &mut Builder, path: &'p [Value]) -> Result<(Value, &'p [Value])> {
        let (indices, inside) = path
            .split_at_checked(self.dimensions.len())
            .ok_or_else(|| malformed("an array of buffers is used as a whole"))?;
        let number = match descriptors::element(b, &self.dimensions, indices) {
            Element::Known(element) => b.u32(self.numbers.start.saturating_add(element)),
            Element::Dynamic(element, _) => b.binary_with(Op::Add, element, self.numbers.start.into()),
        };
        Ok((number, inside))
    }
}
