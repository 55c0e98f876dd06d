//! Chooses the cheapest node of each class, cheapest classes first, so that no choice can depend on itself.

use super::function::{Function, Scope};
use super::graph::{Graph, ItemId, Node};
use super::saturate::Saturation;
use egg::Id;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What running an op of this `cost` comes to inside `depth` loops, each taken to go round 8 times.
pub(super) fn weighted(cost: u64, depth: u32) -> u64 {
    cost.saturating_mul(1 << (3 * depth.min(4)))
}

/// A node, with what it comes to when each of its children is the chosen one.
#[derive(Clone, Copy)]
pub(super) struct Choice<'g> {
    pub(super) node: &'g Node,
    pub(super) cost: u64,
    /// Where all the leaves are in scope.
    scope: Scope,
    /// The deepest loop of a leaf. `licm` moves the op out to there.
    depth: u32,
}

pub(super) struct Extraction<'g, 'a> {
    graph: &'g Graph<'a>,
    function: &'g Function,
    chosen: Vec<Option<Choice<'g>>>,
    /// The classes that the function needs anyway, so that one more use costs nothing.
    is_paid_for: Vec<bool>,
}

impl<'g, 'a> Extraction<'g, 'a> {
    /// `is_shared` says of an item whether more than one op of the graph needs it.
    pub(super) fn new(
        saturation: &'g Saturation<'a>,
        function: &'g Function,
        is_shared: impl Fn(ItemId) -> bool,
    ) -> Self {
        let (graph, size) = (&saturation.graph, saturation.graph.nodes().len());
        let mut this =
            Extraction { graph, function, chosen: vec![None; size], is_paid_for: vec![false; size] };
        let class_of = |id: ItemId| saturation.classes[id as usize].map(|class| graph.find(class));
        let mut written = FxHashSet::default();
        for (id, _, head, operands) in function.ops() {
            class_of(id).into_iter().for_each(|class| this.is_paid_for[usize::from(class)] |= is_shared(id));
            let mut children: smallvec::SmallVec<[Id; 4]> =
                operands.iter().filter_map(|&operand| class_of(operand)).collect();
            if graph.analysis.heads[head].is_commutative {
                written.insert((Some(head), children.clone()));
                children.reverse();
            }
            written.insert((Some(head), children));
        }
        this.choose(|node| !written.contains(&(node.head, node.children.clone())));
        this
    }

    /// Of equal costs, a node that the function has already wins.
    fn choose(&mut self, is_new: impl Fn(&Node) -> bool) {
        let graph = self.graph;
        let nodes: Vec<(&Node, Id)> =
            graph.classes().flat_map(|class| class.nodes.iter().map(|node| (node, class.id))).collect();
        let mut users = vec![smallvec::SmallVec::<[u32; 4]>::new(); self.chosen.len()];
        let mut waiting: Vec<usize> = nodes.iter().map(|(node, _)| node.children.len()).collect();
        for (index, (node, _)) in nodes.iter().enumerate() {
            node.children.iter().for_each(|&child| users[usize::from(child)].push(index as u32));
        }
        let entry = |this: &Self, index: usize| {
            let node = nodes[index].0;
            Reverse((
                this.rate(node).map_or(u64::MAX, |choice| choice.cost),
                node.head.is_some() && is_new(node),
                index,
            ))
        };
        let mut ready: BinaryHeap<_> =
            (0..nodes.len()).filter(|&index| waiting[index] == 0).map(|index| entry(self, index)).collect();
        while let Some(Reverse((_, _, index))) = ready.pop() {
            let (node, class) = (nodes[index].0, usize::from(nodes[index].1));
            if self.chosen[class].is_some() {
                continue;
            }
            self.chosen[class] = self.rate(node).map(|choice| self.as_seen_by_users(choice));
            for user in users[class].iter().map(|&user| user as usize) {
                waiting[user] -= 1;
                if waiting[user] == 0 {
                    ready.push(entry(self, user));
                }
            }
        }
    }

    /// A leaf, and an op that keeps its place, are used through the value that the function has for them.
    fn as_seen_by_users(&self, choice: Choice<'g>) -> Choice<'g> {
        let Some(item) = choice.node.anchor else { return choice };
        let depth = self.function[self.function.unpinned(item)].depth;
        Choice { scope: self.function.scope(item), depth, ..choice }
    }

    /// What `node` comes to, if each of its children has been chosen.
    pub(super) fn rate(&self, node: &'g Node) -> Option<Choice<'g>> {
        let mut all = Choice { node, cost: 0, scope: Scope::EVERYWHERE, depth: 0 };
        for &child in &node.children {
            let (choice, is_free) =
                (self.choice(child)?, self.is_paid_for[usize::from(self.graph.find(child))]);
            all.cost = all.cost.saturating_add(if is_free { 0 } else { choice.cost });
            all.scope = all.scope.intersect(choice.scope);
            all.depth = all.depth.max(choice.depth);
        }
        let own = node.head.map_or(0, |head| self.graph.analysis.heads[head].cost);
        let depth = node.anchor.map_or(all.depth, |item| self.function[item].depth);
        Some(Choice { cost: all.cost.saturating_add(weighted(own, depth)), ..all })
    }

    pub(super) fn choice(&self, class: Id) -> Option<Choice<'g>> {
        self.chosen[usize::from(self.graph.find(class))]
    }

    /// Whether the leaves of `choice` are in scope at the op of `item`.
    pub(super) fn is_in_scope(&self, choice: &Choice, item: ItemId) -> bool {
        choice.scope.contains(self.function[item].position)
    }
}
