//! What would still differ between invocations if the waiting ones went on computing.
//!
//! To WGSL, all that follows a divergent jump is non-uniform. But a waiting invocation can compute a value as well as
//! any other, write a variable whose scope ends before it resumes, and take a jump that does not skip its label.

use spv2wgsl_ir::analysis::{Node, Spread, Uniformity, is_varying_source};
use spv2wgsl_ir::{Control, Effect, Function, Inst, Module, Op, Region, Table, Value};

/// The level of the label at a function's end. Below it is one for all the labels of the callers.
const RETURNED: usize = 1;

pub(super) struct Divergence {
    /// Marks a value or variable that differs between invocations, an `if` or `switch` whose condition does, a jump
    /// that only some take, and a loop that such a jump leaves.
    graph: Spread,
    /// For each instruction, the node that is marked if an invocation may be waiting just before it.
    waits_before: Table<Value, Node>,
}

impl Divergence {
    /// Looks at the functions that reach a barrier, and takes WGSL's word for what any call does.
    pub fn of(module: &Module, wgsl: &Uniformity, barriers: &super::Barriers) -> Self {
        let mut graph = Spread::new(module);
        let never = graph.node();
        let mut walk = Walk {
            module,
            wgsl,
            barriers,
            found: Self { graph, waits_before: Table::of(&module.values) },
            never,
            awaited: Vec::new(),
            levels: Table::of(&module.controls),
            scopes: Table::default(),
            loops: Vec::new(),
            entries: Table::default(),
        };
        let entry_params = module.entry_points.iter().flat_map(|entry| module.params(entry.function));
        entry_params.for_each(|&param| walk.follow_wgsl(param));
        for &function in module.call_order.iter().filter(|&&function| barriers.functions[function]) {
            let pointers = module.params(function).iter().filter(|&&param| module.ty(param).is_pointer());
            pointers.for_each(|&param| walk.follow_wgsl(param));
            walk.entries[function] = walk.found.graph.node();
            walk.awaited = vec![walk.entries[function], never];
            walk.region(module[function].body);
        }
        walk.found.graph.settle();
        walk.found
    }

    pub fn varies(&self, value: Value) -> bool {
        self.graph.is_marked(value.0)
    }

    pub fn has_waiting(&self, before: Value) -> bool {
        self.graph.is_marked(self.waits_before[before])
    }
}

struct Walk<'a> {
    module: &'a Module,
    wgsl: &'a Uniformity,
    barriers: &'a super::Barriers,
    found: Divergence,
    never: Node,
    /// For each label that lies ahead, outermost first, the node that is marked if an invocation may be waiting for it
    /// at this point. The index is the label's *level*. A construct adds two: its end, and then one for its continuing
    /// region or its other arms.
    awaited: Vec<Node>,
    /// The level of each construct's end.
    levels: Table<Control, usize>,
    /// For each variable, the first level that lies within its scope.
    scopes: Table<Value, usize>,
    /// The loops around this point.
    loops: Vec<Value>,
    /// For each function, the node that is marked if an invocation may enter it while waiting.
    entries: Table<Function, Node>,
}

impl Walk<'_> {
    fn follow_wgsl(&mut self, value: Value) {
        if self.wgsl.varies(value) {
            self.found.graph.mark(value.0);
        }
    }

    fn follow_operands(&mut self, value: Value) {
        self.module.args(value).iter().for_each(|&arg| self.found.graph.edge(arg.0, value.0));
    }

    /// Makes an instruction vary if an invocation may be waiting for a label at this level or a deeper one.
    fn follow_labels(&mut self, value: Value, level: usize) {
        self.awaited[level..].iter().for_each(|&awaited| self.found.graph.edge(awaited, value.0));
    }

    fn region(&mut self, region: Region) {
        let module = self.module;
        let mut waits = self.found.graph.any(&self.awaited);
        for &value in &module[region].insts {
            let inst = &module[value];
            self.found.waits_before[value] = waits;
            match inst.op {
                op if op.is_construct() => {
                    self.construct(value, inst.control());
                    waits = self.found.graph.any(&self.awaited);
                }
                Op::Return => self.jump(value, RETURNED),
                Op::Exit => self.jump(value, self.levels[inst.control()]),
                Op::Continue => self.jump(value, self.levels[inst.control()] + 1),
                Op::BreakIf => {
                    self.follow_operands(value);
                    self.jump(value, self.levels[inst.control()]);
                }
                Op::NextIteration | Op::Unreachable => {}
                Op::Var => self.scopes[value] = self.awaited.len(),
                _ if self.wgsl.varies(value) => self.operation(value, inst),
                _ => {}
            }
            if inst.op == Op::Call {
                self.call(inst, waits);
            }
        }
    }

    fn operation(&mut self, value: Value, inst: &Inst) {
        let (module, variable) = (self.module, self.module.root_of(inst.first()));
        self.follow_operands(value);
        if inst.op == Op::Store && module.op(variable) == Op::Var {
            self.follow_labels(value, self.scopes[variable]);
            self.found.graph.edge(value.0, variable.0);
        } else if !matches!(inst.op.effect(), Effect::Pure | Effect::Read) || is_varying_source(module, inst) {
            self.found.graph.mark(value.0);
        }
    }

    fn call(&mut self, inst: &Inst, waits: Node) {
        let (module, callee) = (self.module, inst.callee());
        if self.barriers.functions[callee] {
            self.found.graph.edge(waits, self.entries[callee]);
        }
        for (&arg, &param) in module.operands(inst).iter().zip(module.params(callee)) {
            self.found.graph.edge(arg.0, param.0);
            if module.ty(arg).is_pointer() {
                self.follow_wgsl(module.root_of(arg));
            }
        }
    }

    fn jump(&mut self, jump: Value, level: usize) {
        self.follow_labels(jump, level + 1);
        self.awaited[level] = self.found.graph.any(&[self.awaited[level], jump.0]);
        for &around in self.loops.iter().filter(|&&around| self.levels[self.module[around].control()] >= level) {
            self.found.graph.edge(jump.0, around.0);
        }
    }

    fn construct(&mut self, value: Value, control: Control) {
        let (data, end) = (self.module[control], self.awaited.len());
        self.levels[control] = end;
        if data.op == Op::Loop {
            return self.repetition(value, control);
        }
        self.follow_operands(value);
        let before = self.awaited.clone();
        let after: Vec<Node> = before.iter().map(|_| self.found.graph.node()).collect();
        for region in data.regions() {
            self.awaited.clone_from(&before);
            self.awaited.extend([self.never, value.0]);
            self.region(region);
            self.flow_into(&after);
        }
        self.awaited = after;
    }

    fn repetition(&mut self, value: Value, control: Control) {
        // A loop with no barrier stays as it is, so nothing in it becomes any more uniform than WGSL finds it.
        let stays_divergent = !self.barriers.constructs[control] && self.wgsl.varies(value);
        self.awaited.push(if stays_divergent { Spread::MARKED } else { self.never });
        let mut head: Vec<Node> = self.awaited.iter().map(|&awaited| self.found.graph.any(&[awaited])).collect();
        self.awaited.clone_from(&head);
        self.loops.push(value);
        for region in self.module[control].regions() {
            self.awaited.push(self.never);
            self.region(region);
            self.awaited.pop();
        }
        self.loops.pop();
        self.flow_into(&head);
        head.pop();
        self.awaited = head;
    }

    /// Passes the state of the outer labels on to a place where paths meet.
    fn flow_into(&mut self, meeting: &[Node]) {
        self.awaited.iter().zip(meeting).for_each(|(&awaited, &node)| self.found.graph.edge(awaited, node));
    }
}
