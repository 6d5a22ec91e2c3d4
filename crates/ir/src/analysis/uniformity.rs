//! WGSL's uniformity analysis, simplified so that it errs only towards finding a problem. It expects WGSL's control
//! flow: no phis, and only the jumps that WGSL has.

use super::Location;
use crate::{
    Control, Effect, Function, Handle, Module, Op, OpSet, Region, Space, Table, Texture, TextureClass, TypeKind, Value,
};
use spv2wgsl_types::Builtin;

const CHECKED: OpSet = OpSet::DERIVATIVE.union(OpSet::SUBGROUP).union(OpSet::BARRIER);

/// The kinds of operation that WGSL may find in non-uniform control flow.
#[derive(Clone, Copy, Default)]
pub struct NonUniform {
    pub derivatives: bool,
    pub subgroups: bool,
    pub barriers: bool,
}

impl NonUniform {
    /// `ops` must include every operation that the module uses. It lets the analysis be skipped where nothing can fail.
    pub fn of(module: &Module, ops: OpSet) -> Self {
        if !ops.has_any(CHECKED) || !ops.has_any(OpSet::CONSTRUCT) {
            return Self::default();
        }
        let failing = non_uniform_operations(module);
        Self {
            derivatives: failing.has_any(OpSet::DERIVATIVE),
            subgroups: failing.has_any(OpSet::SUBGROUP),
            barriers: failing.has_any(OpSet::BARRIER),
        }
    }
}

/// A value, the contents of a variable, or the control flow at some point.
type Node = u32;

/// The source of all that differs between invocations. No real value has this number.
const NON_UNIFORM: Node = Value::NONE.0;

struct Graph<'m> {
    module: &'m Module,
    /// Per node, one more than the index in `edges` of its latest edge, or 0 if it has none.
    last_edge: Vec<u32>,
    nodes: Node,
    /// The nodes that are known to differ between invocations, and those whose edges are yet to be followed.
    varies: Vec<bool>,
    pending: Vec<Node>,
    /// Linked lists of edges. Each has the dependent node, and the previous edge from the same source.
    edges: Vec<(Node, u32)>,
    /// The operations that need a node to be uniform.
    demands: Vec<(Op, Node)>,
    /// Per function, the node for the control flow at its entry. The node after that stands for its result.
    entries: Table<Function, Node>,
    result: Node,
    depths: Table<Control, usize>,
}

fn non_uniform_operations(module: &Module) -> OpSet {
    let nodes = module.values.len() + module.controls.len() + 2 * module.functions.len();
    let mut graph = Graph {
        module,
        last_edge: vec![0; nodes],
        varies: vec![false; nodes],
        pending: Vec::new(),
        nodes: module.values.len() as Node,
        edges: Vec::with_capacity(module.values.len()),
        demands: Vec::new(),
        entries: Table::of(&module.functions),
        result: 0,
        depths: Table::of(&module.controls),
    };
    graph.varies[NON_UNIFORM as usize] = true;
    for entry in &module.entry_points {
        for (param, attributes) in module.params(entry.function).iter().zip(&entry.parameters) {
            if !matches!(attributes.builtin, Some(Builtin::WorkgroupId | Builtin::NumWorkgroups)) {
                graph.edge(NON_UNIFORM, param.0);
            }
        }
    }
    for &function in &module.call_order {
        (graph.entries[function], graph.result) = (graph.node(), graph.node());
        graph.region(module[function].body, graph.entries[function], 1);
    }
    while let Some(node) = graph.pending.pop() {
        let mut edge = graph.last_edge[node as usize];
        while let Some(&(dependent, previous)) = graph.edges.get((edge as usize).wrapping_sub(1)) {
            graph.edge(node, dependent);
            edge = previous;
        }
    }
    let mut failing = OpSet::EMPTY;
    graph.demands.iter().filter(|&&(_, node)| graph.varies[node as usize]).for_each(|&(op, _)| failing.insert(op));
    failing
}

impl Graph<'_> {
    fn node(&mut self) -> Node {
        self.nodes += 1;
        self.nodes - 1
    }

    /// `dependent` is uniform only if `source` is.
    #[inline]
    fn edge(&mut self, source: Node, dependent: Node) {
        if !self.varies[source as usize] {
            self.edges.push((dependent, self.last_edge[source as usize]));
            self.last_edge[source as usize] = self.edges.len() as u32;
        } else if !std::mem::replace(&mut self.varies[dependent as usize], true)
            && self.last_edge[dependent as usize] != 0
        {
            self.pending.push(dependent);
        }
    }

    /// Returns the node for the control flow at the region's end, and the depth of the outermost construct that a jump
    /// in the region leaves.
    fn region(&mut self, region: Region, mut flow: Node, depth: usize) -> (Node, usize) {
        let module = self.module;
        let mut leaves = usize::MAX;
        for &value in &module[region].insts {
            let inst = &module[value];
            if inst.has_args() && self.varies[inst.first().index()] {
                // It varies whatever its other operands do, and has no dependents to tell yet, so it needs no edges.
                self.varies[value.index()] = true;
            } else {
                self.edge(flow, value.0);
                for &arg in module.operands(inst).iter().filter(|&&arg| !module.is_constant(arg)) {
                    self.edge(arg.0, value.0);
                }
            }
            match inst.op {
                op if op.effect() == Effect::Pure => {}
                Op::Return => {
                    self.edge(value.0, self.result);
                    leaves = 0;
                }
                op if op.is_jump() => {
                    leaves = leaves.min(self.depths[inst.control()]);
                    flow = value.0;
                }
                op if op.is_construct() => {
                    let (end, inner_leaves) = self.construct(value, depth);
                    // Invocations meet again after a construct only if all must come out at its end.
                    if inner_leaves < depth {
                        (flow, leaves) = (end, leaves.min(inner_leaves));
                    }
                }
                _ => self.operation(value, flow),
            }
        }
        (flow, leaves)
    }

    /// The construct's own node, which depends on its condition, is the control flow inside it.
    fn construct(&mut self, value: Value, depth: usize) -> (Node, usize) {
        let control = self.module[value].control();
        self.depths[control] = depth;
        let end = if self.module[control].op == Op::Loop { value.0 } else { self.node() };
        let mut leaves = usize::MAX;
        for region in self.module[control].regions() {
            let (flow, region_leaves) = self.region(region, value.0, depth + 1);
            self.edge(flow, end);
            leaves = leaves.min(region_leaves);
        }
        (end, leaves)
    }

    fn operation(&mut self, value: Value, flow: Node) {
        let module = self.module;
        let (inst, first) = (&module[value], module.arg(value, 0));
        if CHECKED.has(inst.op) {
            self.demands.push((inst.op, flow));
        }
        let varies = match inst.op {
            Op::Load => match module.space(first) {
                Some(Space::Private | Space::Workgroup) => true,
                _ => module.as_global(module.root_of(first)).is_some_and(|global| module[global].writable),
            },
            Op::Store => {
                if let Location::Local(variable) = Location::of(module, first) {
                    self.edge(value.0, variable.0);
                }
                false
            }
            Op::Call => {
                self.call(value, flow);
                false
            }
            Op::TextureLoad => matches!(
                module.types.kind(module.ty(first)),
                TypeKind::Texture(Texture { class: TextureClass::Storage(..), .. })
            ),
            op => op.effect() == Effect::Convergent || OpSet::ATOMIC.has(op),
        };
        if varies {
            self.edge(NON_UNIFORM, value.0);
        }
    }

    /// All calls of a function share its nodes, so one non-uniform call makes it non-uniform for every caller.
    fn call(&mut self, call: Value, flow: Node) {
        let (module, callee) = (self.module, self.module[call].callee());
        self.edge(flow, self.entries[callee]);
        self.edge(self.entries[callee] + 1, call.0);
        for (&arg, &param) in module.args(call).iter().zip(module.params(callee)) {
            self.edge(arg.0, param.0);
            if module.space(arg).is_some() {
                self.edge(param.0, arg.0);
            }
        }
    }
}
