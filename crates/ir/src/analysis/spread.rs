//! A graph along whose edges a mark spreads.

use crate::{Module, Value};

/// The first nodes are the module's values, by their numbers. An analysis adds what others it needs.
pub type Node = u32;

/// Which nodes a marked node leads to. The answer is complete once [`Self::settle`] has run.
pub struct Spread {
    is_marked: Vec<bool>,
    /// Per node, one more than the index in `edges` of its latest edge, or 0 if it has none.
    last_edge: Vec<u32>,
    /// Linked lists of edges. Each has the dependent node, and the previous edge from the same source.
    edges: Vec<(Node, u32)>,
    /// The marked nodes whose edges are yet to be followed.
    pending: Vec<Node>,
}

impl Spread {
    /// A node that is marked from the start. No real value has this number.
    pub const MARKED: Node = Value::NONE.0;

    pub fn new(module: &Module) -> Self {
        let room = module.values.len() + module.controls.len() + 2 * module.functions.len();
        let (mut is_marked, mut last_edge) = (Vec::with_capacity(room), Vec::with_capacity(room));
        is_marked.resize(module.values.len(), false);
        last_edge.resize(module.values.len(), 0);
        is_marked[Self::MARKED as usize] = true;
        Self { is_marked, last_edge, edges: Vec::with_capacity(module.values.len()), pending: Vec::new() }
    }

    pub fn node(&mut self) -> Node {
        self.is_marked.push(false);
        self.last_edge.push(0);
        self.last_edge.len() as Node - 1
    }

    #[inline]
    pub fn is_marked(&self, node: Node) -> bool {
        self.is_marked[node as usize]
    }

    #[inline]
    pub fn mark(&mut self, node: Node) {
        if !std::mem::replace(&mut self.is_marked[node as usize], true) && self.last_edge[node as usize] != 0 {
            self.pending.push(node);
        }
    }

    /// `dependent` is marked if `source` ever is.
    #[inline]
    pub fn edge(&mut self, source: Node, dependent: Node) {
        if self.is_marked(source) {
            self.mark(dependent);
        } else {
            self.edges.push((dependent, self.last_edge[source as usize]));
            self.last_edge[source as usize] = self.edges.len() as u32;
        }
    }

    /// A new node that is marked if any of these is.
    pub fn any(&mut self, sources: &[Node]) -> Node {
        let node = self.node();
        sources.iter().for_each(|&source| self.edge(source, node));
        node
    }

    pub fn settle(&mut self) {
        while let Some(node) = self.pending.pop() {
            let mut edge = self.last_edge[node as usize];
            while let Some(&(dependent, previous)) = self.edges.get((edge as usize).wrapping_sub(1)) {
                self.mark(dependent);
                edge = previous;
            }
        }
    }
}
