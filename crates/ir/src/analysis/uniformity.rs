//! WGSL's uniformity analysis, simplified so that it errs only towards finding a problem. It expects WGSL's control
//! flow: no phis, and only the jumps that WGSL has.

use super::{Location, Node, Spread};
use crate::{
    Control, Effect, Family, Function, Inst, Module, Op, OpSet, Region, Space, Table, Texture, TextureClass, TypeKind,
    Value,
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
        let failing = Uniformity::of(module).failing_operations();
        Self {
            derivatives: failing.has_any(OpSet::DERIVATIVE),
            subgroups: failing.has_any(OpSet::SUBGROUP),
            barriers: failing.has_any(OpSet::BARRIER),
        }
    }
}

/// Which values WGSL may find to differ between invocations. One that is computed in non-uniform control flow does, and
/// so does a variable that is ever given such a value.
pub struct Uniformity {
    /// Besides values, its nodes are the control flow at some points.
    varying: Spread,
    /// The operations that need a node to be uniform.
    demands: Vec<(Op, Node)>,
}

impl Uniformity {
    pub fn of(module: &Module) -> Self {
        let (entries, depths) = (Table::of(&module.functions), Table::of(&module.controls));
        let mut graph = Graph { module, varying: Spread::new(module), demands: Vec::new(), entries, result: 0, depths };
        for entry in &module.entry_points {
            for (param, attributes) in module.params(entry.function).iter().zip(&entry.parameters) {
                use Builtin::{NumSubgroups, NumWorkgroups, SubgroupSize, WorkgroupId};
                let is_of_workgroup =
                    matches!(attributes.builtin, Some(WorkgroupId | NumWorkgroups | SubgroupSize | NumSubgroups));
                if !is_of_workgroup || !entry.stage.has_workgroups() {
                    graph.varying.mark(param.0);
                }
            }
        }
        for &function in &module.call_order {
            (graph.entries[function], graph.result) = (graph.varying.node(), graph.varying.node());
            graph.region(module[function].body, graph.entries[function], 1);
        }
        graph.varying.settle();
        Self { varying: graph.varying, demands: graph.demands }
    }

    /// For a construct, this asks about the control flow inside it.
    pub fn varies(&self, value: Value) -> bool {
        self.varying.is_marked(value.0)
    }

    fn failing_operations(&self) -> OpSet {
        let mut failing = OpSet::EMPTY;
        self.demands.iter().filter(|&&(_, node)| self.varying.is_marked(node)).for_each(|&(op, _)| failing.insert(op));
        failing
    }
}

/// Whether WGSL takes an instruction's result to differ between invocations, whatever its operands.
pub fn is_varying_source(module: &Module, inst: &Inst) -> bool {
    match inst.op {
        Op::Load => match module.space(inst.first()) {
            Some(Space::Private | Space::Workgroup) => true,
            _ => module.as_global(module.root_of(inst.first())).is_some_and(|global| module[global].writable),
        },
        Op::TextureLoad => matches!(
            module.types.kind(module.ty(inst.first())),
            TypeKind::Texture(Texture { class: TextureClass::Storage(..), .. })
        ),
        op => op.effect() == Effect::Convergent || OpSet::ATOMIC.has(op) || op.family() == Family::RayQuery,
    }
}

struct Graph<'m> {
    module: &'m Module,
    varying: Spread,
    demands: Vec<(Op, Node)>,
    /// Per function, the node for the control flow at its entry. The node after that stands for its result.
    entries: Table<Function, Node>,
    result: Node,
    depths: Table<Control, usize>,
}

impl Graph<'_> {
    /// Returns the node for the control flow at the region's end, and the depth of the outermost construct that a jump
    /// in the region leaves.
    fn region(&mut self, region: Region, mut flow: Node, depth: usize) -> (Node, usize) {
        let module = self.module;
        let mut leaves = usize::MAX;
        for &value in &module[region].insts {
            let inst = &module[value];
            if inst.has_args() && self.varying.is_marked(inst.first().0) {
                // It varies whatever its other operands do, so it needs no edges.
                self.varying.mark(value.0);
            } else {
                self.varying.edge(flow, value.0);
                for &arg in module.operands(inst).iter().filter(|&&arg| !module.is_constant(arg)) {
                    self.varying.edge(arg.0, value.0);
                }
            }
            match inst.op {
                op if op.effect() == Effect::Pure => {}
                Op::Return => {
                    self.varying.edge(value.0, self.result);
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
        let end = if self.module[control].op == Op::Loop { value.0 } else { self.varying.node() };
        let mut leaves = usize::MAX;
        for region in self.module[control].regions() {
            let (flow, region_leaves) = self.region(region, value.0, depth + 1);
            self.varying.edge(flow, end);
            leaves = leaves.min(region_leaves);
        }
        (end, leaves)
    }

    fn operation(&mut self, value: Value, flow: Node) {
        let module = self.module;
        let inst = &module[value];
        if CHECKED.has(inst.op) {
            self.demands.push((inst.op, flow));
        }
        if is_varying_source(module, inst) {
            self.varying.mark(value.0);
        } else if inst.op == Op::Call {
            self.call(value, flow);
        } else if inst.op == Op::Store
            && let Location::Local(variable) = Location::of(module, inst.first())
        {
            self.varying.edge(value.0, variable.0);
        }
    }

    /// All calls of a function share its nodes, so one non-uniform call makes it non-uniform for every caller.
    fn call(&mut self, call: Value, flow: Node) {
        let (module, callee) = (self.module, self.module[call].callee());
        self.varying.edge(flow, self.entries[callee]);
        self.varying.edge(self.entries[callee] + 1, call.0);
        for (&arg, &param) in module.args(call).iter().zip(module.params(callee)) {
            self.varying.edge(arg.0, param.0);
            if module.space(arg).is_some() {
                // The call counts as an assignment, even if the callee only reads.
                self.varying.edge(flow, arg.0);
                self.varying.edge(param.0, arg.0);
            }
        }
    }
}
