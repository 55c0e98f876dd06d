//! Orders passes on a graph whose edges say which should come first.

use super::model::Node;
use petgraph::Direction::Incoming;
use petgraph::algo::{condensation, tarjan_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::BTreeSet;
use terrace_ir::{Diagnostic, Location};

type Passes<'m> = Vec<&'m Node<'m>>;

fn must_precede(first: &Node, second: &Node) -> bool {
    first.info().must_precede(second.info())
}

fn graph<'m>(passes: &[&'m Node<'m>], has_edge: impl Fn(&Node, &Node) -> bool) -> DiGraph<&'m Node<'m>, ()> {
    let mut graph = DiGraph::new();
    let nodes: Vec<_> = passes.iter().map(|&pass| graph.add_node(pass)).collect();
    for (&from, &to) in nodes.iter().flat_map(|from| nodes.iter().map(move |to| (from, to))) {
        if from != to && has_edge(graph[from], graph[to]) {
            graph.add_edge(from, to, ());
        }
    }
    graph
}

/// An error if the `before` and `after` of `passes` form a cycle.
pub(super) fn check_constraints<'m>(passes: &[&'m Node<'m>]) -> Result<(), Diagnostic> {
    let constraints = graph(passes, must_precede);
    let Some(cycle) = tarjan_scc(&constraints).into_iter().find(|component| component.len() > 1) else {
        return Ok(());
    };
    let edges = cycle.iter().flat_map(|&from| constraints.neighbors(from).map(move |to| (from, to)));
    let edges = edges.filter(|(_, to)| cycle.contains(to));
    let demands: BTreeSet<_> = edges
        .map(|(from, to)| format!("{} before {}", constraints[from].name(), constraints[to].name()))
        .collect();
    let message = format!("the order that passes demand is a cycle: {}", Vec::from_iter(demands).join(", "));
    Err(Diagnostic::error(Location::UNKNOWN, message)
        .with_help("drop a `before` or `after`, or use --disable-pass"))
}

/// `passes` in the order that their `before` and `after` demand, and where that leaves a choice, with each
/// before those that it `feeds`. Passes may feed each other in a cycle.
pub(super) fn sorted<'m>(passes: Passes<'m>, feeds: impl Fn(&Node, &Node) -> bool) -> Passes<'m> {
    let groups =
        sorted_groups(graph(&passes, |first, second| must_precede(first, second) || feeds(first, second)));
    groups.iter().flat_map(|group| sorted_groups(graph(group, must_precede))).flatten().collect()
}

/// The strongly connected groups in topological order. Ties go by rank.
fn sorted_groups<'m>(graph: DiGraph<&'m Node<'m>, ()>) -> Vec<Passes<'m>> {
    let groups = condensation(graph, true);
    let rank = |node: NodeIndex| (groups[node].iter().map(|pass| pass.rank()).min(), node);
    let mut waiting: Vec<_> =
        groups.node_indices().map(|node| groups.neighbors_directed(node, Incoming).count()).collect();
    let mut ready: BTreeSet<_> =
        groups.node_indices().filter(|node| waiting[node.index()] == 0).map(rank).collect();
    let mut sorted = Vec::new();
    while let Some((_, node)) = ready.pop_first() {
        sorted.push(groups[node].clone());
        for next in groups.neighbors(node) {
            waiting[next.index()] -= 1;
            if waiting[next.index()] == 0 {
                ready.insert(rank(next));
            }
        }
    }
    sorted
}
