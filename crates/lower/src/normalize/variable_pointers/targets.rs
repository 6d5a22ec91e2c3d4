//! Numbers the variables that a variable pointer can lead into. In an array of buffers, each buffer has a number.

use crate::Context;
use crate::common::descriptors::{self, Element};
use crate::common::offsets::laid_out_as;
use spv2wgsl_ir::{Builder, Module, Op, Result, Space, Value, Values, malformed, untranslated};
use spv2wgsl_types::Setting;
use std::ops::Range;

/// In the order of their variables.
pub(super) struct Targets(Vec<Target>);

pub(super) struct Target {
    variable: Value,
    /// Of an array of buffers, the length of each level.
    dimensions: Vec<u32>,
    numbers: Range<u32>,
}

impl Targets {
    pub fn new(module: &Module, context: Context<'_>, mut variables: Vec<Value>) -> Result<Self> {
        variables.sort_unstable();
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
            targets.push(Target { variable, dimensions, numbers });
        }
        Ok(Self(targets))
    }

    pub fn find(&self, variable: Value) -> Option<&Target> {
        self.0.binary_search_by_key(&variable, |target| target.variable).ok().map(|index| &self.0[index])
    }

    /// The pointer to the whole variable, or element of an array of buffers, that has a number.
    pub fn variable(&self, b: &mut Builder, number: u32) -> Value {
        let target = &self.0[self.0.partition_point(|target| target.numbers.end <= number)];
        let (mut element, mut path) = (number - target.numbers.start, Values::new());
        for &length in target.dimensions.iter().rev() {
            path.insert(0, b.u32(element % length));
            element /= length;
        }
        b.access_path(target.variable, &path)
    }

    /// The address space whose rules lay out all the workgroup memory among them.
    pub fn workgroup_layout(&self, module: &Module) -> Result<Space> {
        let in_workgroup = self.0.iter().filter(|target| module.space(target.variable) == Some(Space::Workgroup));
        let mut layouts = in_workgroup.map(|target| laid_out_as(module, target.variable));
        let first = layouts.next().unwrap_or(Space::Workgroup);
        if layouts.all(|other| other == first) {
            return Ok(first);
        }
        let error = untranslated("variable pointers into workgroup memory both with and without an explicit layout");
        Err(if module.entry_points.len() > 1 { error.with_fix(|fix| fix.entry_point = Setting::Open) } else { error })
    }
}

impl Target {
    pub fn numbers(&self) -> Range<u32> {
        self.numbers.clone()
    }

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
