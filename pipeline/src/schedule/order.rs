//! Orders passes on a graph whose edges say which should come first.

use crate::PassInfo;
use crate::registry::Registered;
use petgraph::Direction::Incoming;
use petgraph::algo::{condensation, tarjan_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use terrace_ir::{Diagnostic, Location};

pub(super) fn must_precede(first: &PassInfo, second: &PassInfo) -> bool {
    first.before.contains(&second.name) || second.after.contains(&first.name)
}

fn graph<'a>(
    passes: &[&'a Registered],
    has_edge: impl Fn(&PassInfo, &PassInfo) -> bool,
) -> DiGraph<&'a Registered, ()> {
    let mut graph = DiGraph::new();
    let nodes: Vec<_> = passes.iter().map(|&pass| graph.add_node(pass)).collect();
    for (&from, &to) in nodes.iter().flat_map(|from| nodes.iter().map(move |to| (from, to))) {
        if from != to && has_edge(&graph[from].info, &graph[to].info) {
            graph.add_edge(from, to, ());
        }
    }
    graph
}

/// `passes` in the order that their `before` and `after` demand.
pub(super) fn by_constraints(passes: Vec<&Registered>) -> Result<Vec<&Registered>, Diagnostic> {
    by_constraints_and(passes, |_, _| false)
}

/// As [`by_constraints`], and where that leaves a choice, with each pass before those that it `feeds`.
/// Passes may feed each other in a cycle; constraints may not form one.
pub(super) fn by_constraints_and(
    passes: Vec<&Registered>,
    feeds: impl Fn(&PassInfo, &PassInfo) -> bool,
) -> Result<Vec<&Registered>, Diagnostic> {
    let constraints = graph(&passes, must_precede);
    if let Some(cycle) = tarjan_scc(&constraints).into_iter().find(|component| component.len() > 1) {
        let names: BTreeSet<_> = cycle.iter().map(|&node| constraints[node].info.name()).collect();
        let message = format!(
            "these passes must each come before another of them: {}",
            Vec::from_iter(names).join(", ")
        );
        return Err(Diagnostic::error(Location::UNKNOWN, message));
    }
    let groups =
        sorted_groups(graph(&passes, |first, second| must_precede(first, second) || feeds(first, second)));
    Ok(groups.iter().flat_map(|group| sorted_groups(graph(group, must_precede))).flatten().collect())
}

/// The strongly connected groups in topological order. Ties go to the higher priority, then to the name.
fn sorted_groups(graph: DiGraph<&Registered, ()>) -> Vec<Vec<&Registered>> {
    let groups = condensation(graph, true);
    let rank = |node: NodeIndex| {
        (groups[node].iter().map(|pass| (Reverse(pass.info.priority), pass.info.name())).min(), node)
    };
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
