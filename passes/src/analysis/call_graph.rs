//! Which functions call which.

use super::references::{References, walk_in_table};
use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_ir::interfaces::CallLike;
use terrace_ir::traits::FunctionLike;
use terrace_ir::{Analysis, Body, Op};

/// The direct calls between the functions of a module, declared ones included. It is an analysis of the module's
/// body with the functions in place, so a function pass cannot use it. Its methods panic on any other op.
pub struct CallGraph {
    /// An edge for each call.
    graph: DiGraph<Op, ()>,
    nodes: FxHashMap<Op, NodeIndex>,
    groups: Vec<Vec<Op>>,
    recursive: FxHashSet<Op>,
    address_taken: FxHashSet<Op>,
}

impl Analysis for CallGraph {
    fn compute(module: &Body) -> CallGraph {
        let mut graph = DiGraph::new();
        let functions = module.top_level().filter(|op| op.has::<FunctionLike>(module));
        let nodes: FxHashMap<Op, NodeIndex> = functions.map(|op| (op, graph.add_node(op))).collect();
        let mut others = References::default();
        for holder in module.top_level() {
            walk_in_table(holder, module, &mut |op, body| {
                let target = op.interface::<dyn CallLike>(body).and_then(|call| call.target(body));
                let callee = target.and_then(|target| nodes.get(&module.lookup(target)?));
                let Some((&caller, &callee)) = nodes.get(&holder).zip(callee) else {
                    return others.add_op(op, body);
                };
                graph.add_edge(caller, callee, ());
                let attrs = op.all_attrs(body).filter(|attr| attr.as_symbol(body) != target);
                attrs.for_each(|attr| others.add_attr(attr, body));
                others.add_values_of(op, body);
            });
        }
        // Unlike Tarjan's in petgraph, this one does not recurse.
        let mut groups = kosaraju_scc(&graph);
        groups.iter_mut().for_each(|group| group.sort_unstable());
        let cycles = groups.iter().filter(|group| group.len() > 1 || graph.contains_edge(group[0], group[0]));
        CallGraph {
            recursive: cycles.flatten().map(|&node| graph[node]).collect(),
            groups: groups.iter().map(|group| group.iter().map(|&node| graph[node]).collect()).collect(),
            address_taken: others.found.iter().filter_map(|&symbol| module.lookup(symbol)).collect(),
            graph,
            nodes,
        }
    }
}

impl CallGraph {
    fn neighbours(&self, function: Op, direction: Direction) -> impl Iterator<Item = Op> + '_ {
        self.graph.neighbors_directed(self.nodes[&function], direction).map(|node| self.graph[node])
    }

    /// The target of each direct call in `function`, in an order that depends only on the module.
    pub fn callees(&self, function: Op) -> impl Iterator<Item = Op> + '_ {
        self.neighbours(function, Outgoing)
    }

    /// The function around each direct call to `function`, in an order that depends only on the module.
    pub fn callers(&self, function: Op) -> impl Iterator<Item = Op> + '_ {
        self.neighbours(function, Incoming)
    }

    /// All functions, in groups that call each other. A group comes after all others that it calls.
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = &[Op]> {
        self.groups.iter().map(Vec::as_slice)
    }

    /// Whether direct calls lead from `function` back to it.
    pub fn is_recursive(&self, function: Op) -> bool {
        self.recursive.contains(&function)
    }

    /// Whether anything but a direct call from a function names `function`, as a method or a pointer does.
    /// Then, and if it is public, it may have more callers than the graph shows.
    pub fn is_address_taken(&self, function: Op) -> bool {
        self.address_taken.contains(&function)
    }

    /// Whether a call of `function` may begin while another is under way.
    pub(crate) fn may_recurse(&self, function: Op) -> bool {
        self.is_recursive(function) || self.is_address_taken(function)
    }
}
