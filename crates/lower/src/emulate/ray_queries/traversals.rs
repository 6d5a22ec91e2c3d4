//! Cuts the uses of a query into traversals, each of which gets a variable of its own.
//!
//! On Direct3D, naga never lets a variable proceed again once it has finished, even if it is initialized anew. Only its
//! declaration resets it. So a variable is declared as late as can be, and in a loop that starts a ray in each turn.

use spirv::Op as Spv;
use spv2wgsl_ir::{Builder, Control, Immediate, Module, Op, Region, Result, Table, Value, untranslated};
use std::mem::take;

/// Instructions on a query that need nothing of the others but what `state` keeps.
pub(super) struct Traversal {
    /// The instruction before which its variable is declared.
    pub start: Value,
    pub insts: Vec<Value>,
}

/// An instruction on the query, or a place where a construct enters one of its regions or ends.
struct Point {
    value: Value,
    nesting: Nesting,
    /// The points whose state of the query arrives here.
    sources: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Nesting {
    constructs: u32,
    loops: u32,
}

/// The points of a function, in the order of its text.
pub(super) struct Flow(Vec<Point>);

/// The point at which the function is entered.
const ENTRY: usize = 0;

impl Flow {
    pub fn of(b: &mut Builder, body: Region, query: Value) -> Result<Self> {
        let points = vec![Point { value: Value::NONE, nesting: Nesting::default(), sources: Vec::new() }];
        let mut walk = Walk { module: b, query, points, exits: Table::default(), arrivals: Table::default(), steps: 0 };
        walk.region(body, Nesting::default(), ENTRY);
        let Walk { points, steps, .. } = walk;
        // To pass over an instruction costs far less than to make one.
        b.spend(steps / 16).map(|()| Self(points))
    }

    /// Whether an instruction may see what the query was before the function was called.
    pub fn continues_earlier_call(&self, module: &Module) -> bool {
        self.leading_to(|value| module.op(value) == Op::RayQuery)[ENTRY]
    }

    pub fn traversals(&self, module: &Module) -> Result<Vec<Traversal>> {
        // For each point, the last that must have the same variable.
        let mut reach: Vec<Option<usize>> = vec![None; self.0.len()];
        let is_live = self.leading_to(|value| super::state::needs_variable(module, value));
        for (index, point) in self.0.iter().enumerate().skip(1).filter(|&(index, _)| is_live[index]) {
            for &source in point.sources.iter().chain([&index]).filter(|&&source| source != ENTRY) {
                let (first, last) = (source.min(index), source.max(index));
                reach[first] = reach[first].max(Some(last));
            }
        }
        let mut spans: Vec<(usize, usize)> = Vec::new();
        for (first, last) in reach.into_iter().enumerate().filter_map(|(first, last)| Some((first, last?))) {
            match spans.last_mut() {
                Some((_, end)) if first <= *end => *end = last.max(*end),
                _ => spans.push((first, last)),
            }
        }
        spans.into_iter().map(|(first, last)| traversal(module, &self.0[first..=last])).collect()
    }

    /// For each point, whether its state arrives at one that is `wanted`.
    fn leading_to(&self, wanted: impl Fn(Value) -> bool) -> Vec<bool> {
        let mut found = vec![false; self.0.len()];
        let mut pending: Vec<usize> = (0..self.0.len()).filter(|&index| wanted(self.0[index].value)).collect();
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut found[index], true) {
                pending.extend(&self.0[index].sources);
            }
        }
        found
    }
}

fn traversal(module: &Module, points: &[Point]) -> Result<Traversal> {
    let outermost = points.iter().min_by_key(|point| point.nesting.constructs).unwrap_or(&points[0]);
    let mut has_proceeded = false;
    for point in points {
        match module[point.value].immediate {
            Immediate::RayQuery(Spv::RayQueryProceedKHR) => has_proceeded = true,
            Immediate::RayQuery(Spv::RayQueryInitializeKHR)
                if has_proceeded || point.nesting.loops > outermost.nesting.loops =>
            {
                return Err(untranslated(
                    "a ray query that is initialized again on only some of the paths to its next step",
                )
                .with_help("initialize it before each traversal, in the block that holds the traversal")
                .at(module[point.value].origin));
            }
            _ => {}
        }
    }
    let insts = points.iter().map(|point| point.value).filter(|&value| module.op(value) == Op::RayQuery);
    Ok(Traversal { start: outermost.value, insts: insts.collect() })
}

struct Walk<'m> {
    module: &'m Module,
    query: Value,
    points: Vec<Point>,
    /// The points from which jumps lead to the end of each construct, and to the start of each region of a loop.
    exits: Table<Control, Vec<usize>>,
    arrivals: Table<Region, Vec<usize>>,
    steps: usize,
}

impl Walk<'_> {
    fn add(&mut self, value: Value, nesting: Nesting, sources: Vec<usize>) -> usize {
        self.points.push(Point { value, nesting, sources });
        self.points.len() - 1
    }

    fn region(&mut self, region: Region, nesting: Nesting, mut latest: usize) {
        let module = self.module;
        self.steps += module[region].insts.len();
        for &value in &module[region].insts {
            let inst = &module[value];
            if inst.op == Op::RayQuery && inst.first() == self.query {
                let starts = inst.immediate == Immediate::RayQuery(Spv::RayQueryInitializeKHR);
                latest = self.add(value, nesting, if starts { Vec::new() } else { vec![latest] });
            } else if inst.op.is_construct() {
                latest = self.construct(value, nesting, latest);
            } else if inst.op.is_jump() {
                if matches!(inst.op, Op::Exit | Op::BreakIf) {
                    self.exits[inst.control()].push(latest);
                }
                if inst.op != Op::Exit {
                    self.arrivals[module[inst.control()].region((inst.op == Op::Continue).into())].push(latest);
                }
            }
        }
    }

    /// Returns the point at its end.
    fn construct(&mut self, value: Value, nesting: Nesting, before: usize) -> usize {
        let (control, is_loop) = (self.module[value].control(), self.module.op(value) == Op::Loop);
        let inside = Nesting { constructs: nesting.constructs + 1, loops: nesting.loops + u32::from(is_loop) };
        let mut tops = Vec::new();
        for region in self.module[control].regions() {
            let is_continuing = is_loop && !tops.is_empty();
            let top = self.add(value, nesting, if is_continuing { Vec::new() } else { vec![before] });
            tops.push((region, top));
            self.region(region, inside, top);
        }
        tops.into_iter().for_each(|(region, top)| self.points[top].sources.append(&mut self.arrivals[region]));
        let exits = take(&mut self.exits[control]);
        self.add(value, nesting, exits)
    }
}
