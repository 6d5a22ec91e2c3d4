//! Whether every path to a use of a value passes its definition.
//!
//! Structured control flow needs no iteration for this. The walk cuts the code into runs, which are stretches without a
//! branch, and keeps the chain of the runs that dominate the current one. Where jumps meet, the chain goes back to what
//! all of them had in common.

use crate::{Control, Module, Op, Region, Table, Value};

/// The first instruction that can be reached without passing the definition of one of its operands.
pub fn undominated_use(module: &Module) -> Option<Value> {
    let (homes, meetings) = (Table::of(&module.values), Table::of(&module.controls));
    let (runs, chain) = (Vec::with_capacity(2 * module.regions.len()), Vec::with_capacity(16));
    let mut walk = Walk { module, runs, chain, is_reachable: true, homes, meetings };
    module.call_order.iter().find_map(|&function| {
        walk.runs.splice(.., [Run { dominator: ENTRY, depth: 0 }]);
        walk.chain.splice(.., [ENTRY]);
        walk.is_reachable = true;
        walk.region(module[function].body).err()
    })
}

/// An index into [`Walk::runs`].
type RunId = u32;

/// The start of the function, which dominates all of it. Constants and parameters count as defined there.
const ENTRY: RunId = 0;

#[derive(Clone, Copy)]
struct Run {
    dominator: RunId,
    depth: usize,
}

/// For each place that jumps lead to, the last run that dominates all the jumps so far; none before the first.
#[derive(Clone, Copy, Default)]
struct Meetings {
    after: Option<RunId>,
    continuing: Option<RunId>,
}

struct Walk<'m> {
    module: &'m Module,
    runs: Vec<Run>,
    /// The runs that dominate the current point, from the entry on.
    chain: Vec<RunId>,
    /// Whether any path leads to the current point. Uses in unreachable code are not checked.
    is_reachable: bool,
    /// The run that defines each value.
    homes: Table<Value, RunId>,
    meetings: Table<Control, Meetings>,
}

impl Walk<'_> {
    fn dominates(&self, run: RunId) -> bool {
        self.chain.get(self.runs[run as usize].depth) == Some(&run)
    }

    fn current(&self) -> RunId {
        self.chain.last().copied().unwrap_or(ENTRY)
    }

    /// The last run that dominates both this one and the current point.
    fn common_dominator(&self, mut run: RunId) -> RunId {
        while !self.dominates(run) {
            run = self.runs[run as usize].dominator;
        }
        run
    }

    /// Starts a run with this immediate dominator, or an unreachable run if there is none.
    fn start_run(&mut self, dominator: Option<RunId>) {
        self.is_reachable = dominator.is_some();
        let dominator = dominator.unwrap_or(self.current());
        let (common, new) = (self.common_dominator(dominator), self.runs.len() as RunId);
        self.runs.push(Run { dominator, depth: self.runs[dominator as usize].depth + 1 });
        self.chain.resize(self.runs[new as usize].depth + 1, ENTRY);
        let mut run = new;
        while run != common {
            self.chain[self.runs[run as usize].depth] = run;
            run = self.runs[run as usize].dominator;
        }
    }

    fn define(&mut self, values: &[Value]) {
        let run = self.current();
        values.iter().filter(|_| run != ENTRY).for_each(|&value| self.homes[value] = run);
    }

    fn region(&mut self, region: Region) -> std::result::Result<(), Value> {
        let module = self.module;
        self.define(module.list(module[region].params));
        for &value in &module[region].insts {
            let inst = &module[value];
            let is_available = |&arg: &Value| self.homes[arg] == ENTRY || self.dominates(self.homes[arg]);
            if self.is_reachable && !module.operands(inst).iter().all(is_available) {
                return Err(value);
            }
            self.define(&[value]);
            match inst.op {
                op if op.is_construct() => self.construct(inst.control())?,
                Op::Exit | Op::BreakIf => {
                    self.meetings[inst.control()].after = self.meet(self.meetings[inst.control()].after)
                }
                Op::Continue => {
                    self.meetings[inst.control()].continuing = self.meet(self.meetings[inst.control()].continuing)
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The common dominator of the jumps to one place, once a jump from the current point is added to those `so_far`.
    fn meet(&self, so_far: Option<RunId>) -> Option<RunId> {
        if self.is_reachable { Some(self.common_dominator(so_far.unwrap_or(self.current()))) } else { so_far }
    }

    fn construct(&mut self, control: Control) -> std::result::Result<(), Value> {
        let (data, before) = (self.module[control], self.is_reachable.then(|| self.current()));
        for region in data.regions() {
            let is_continuing = data.op == Op::Loop && region == data.region(1);
            self.start_run(if is_continuing { self.meetings[control].continuing } else { before });
            self.region(region)?;
        }
        self.start_run(self.meetings[control].after);
        self.define(self.module.list(data.results));
        Ok(())
    }
}
