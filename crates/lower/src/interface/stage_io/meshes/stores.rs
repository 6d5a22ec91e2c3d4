//! Takes a store to a mesh shader's output apart, into what it writes to each scalar or vector there.

use super::members::Part;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Builder, Module, Op, Result, Space, Value, Values, malformed};

pub(super) struct Store {
    variable: Value,
    /// The index of the vertex or primitive, unless it writes them all.
    element: Option<Value>,
    /// The indices after that one, and each as a number if it is a constant.
    path: Values,
    fixed: Vec<Option<u32>>,
    pub value: Value,
    pub origin: u32,
}

/// Gets the index of a vertex or primitive, the path within a [`Part`] of it, and the value to store there.
type Sink<'a> = &'a dyn Fn(&mut Builder, Value, &[Value], Value);

/// The stores to the outputs of an entry point, which is all that Vulkan lets it do with them.
pub(super) fn find(module: &Module, uses: &Uses, entry: usize) -> Result<Vec<Store>> {
    let (mut stores, mut outcome) = (Vec::new(), Ok(()));
    for function in uses.callees_first([module.entry_points[entry].function]) {
        module.visit(module[function].body, &mut |value, inst| match inst.op {
            _ if !module.ty(inst.first()).points_into(Space::Output) => {}
            Op::Access => {}
            Op::Store => stores.push(Store::of(module, value)),
            _ => outcome = Err(malformed("a mesh shader cannot read its outputs").at(inst.origin)),
        });
    }
    outcome.map(|()| stores)
}

impl Store {
    pub fn of(module: &Module, store: Value) -> Self {
        let (variable, mut path) = module.path_of(module.arg(store, 0));
        let element = (!path.is_empty()).then(|| path.remove(0));
        let fixed = path.iter().map(|&index| module.index(index)).collect();
        Self { variable, element, path, fixed, value: module.arg(store, 1), origin: module[store].origin }
    }

    /// Whether it may write to some of a part.
    pub fn reaches(&self, part: &Part) -> bool {
        self.variable == part.variable
            && self.fixed.iter().zip(&part.path).all(|(index, &wanted)| index.is_none_or(|index| index == wanted))
    }

    /// Whether it may write one lane of a part that is a vector.
    pub fn splits(&self, part: &Part) -> bool {
        self.reaches(part) && self.path.len() > part.path.len() && part.ty.lanes() > 1
    }

    /// Shows `sink` what it writes to a part that it reaches, in the first `count` vertices or primitives.
    pub fn write(&self, b: &mut Builder, part: &Part, count: u32, sink: Sink<'_>) -> Result {
        let (leading, within) = self.path.split_at(self.path.len().min(part.path.len()));
        let write = |b: &mut Builder, element: Value, whole: Value| {
            let value = part.path[leading.len()..].iter().fold(whole, |value, &index| b.part(value, index));
            sink(b, element, within, value);
        };
        let Some(element) = self.element else {
            return b.for_each_index(count.min(b.types.part_count(b.ty(self.value))), |b, element| {
                let whole = b.access(self.value, element);
                write(b, element, whole);
                Ok(())
            });
        };
        let mut is_chosen = None;
        for ((&index, _), &wanted) in
            leading.iter().zip(&self.fixed).zip(&part.path).filter(|((_, at), _)| at.is_none())
        {
            let is_equal = b.compare_with(Op::Equal, index, wanted.into());
            is_chosen = Some(is_chosen.map_or(is_equal, |so_far| b.binary(Op::And, so_far, is_equal)));
        }
        match is_chosen {
            Some(is_chosen) => b.if_then(is_chosen, |b, _| write(b, element, self.value)),
            None => write(b, element, self.value),
        }
        b.check_budget()
    }
}
