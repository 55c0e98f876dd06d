//! The e-graph: egg's, over nodes that stand for the ops of any dialect, with what is known of each class.

mod facts;
mod heads;
mod ranges;

pub(super) use facts::Facts;
pub(super) use heads::{Head, HeadId, Heads, Signature, why_no_node};
pub(super) use ranges::narrow_by_comparison;

use egg::{DidMerge, EGraph, Id};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(super) type Graph<'a> = EGraph<Node, Domain<'a>>;

/// A place among the items of a [`super::function::Function`].
pub(super) type ItemId = u32;

/// An op on classes, or a leaf: a value of which only facts are known.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(super) struct Node {
    pub(super) head: Option<HeadId>,
    /// For a leaf and for an op that is not pure, the one place in the function that it stands for. So such
    /// nodes never merge just because they look alike.
    pub(super) anchor: Option<ItemId>,
    pub(super) children: SmallVec<[Id; 4]>,
}

impl egg::Language for Node {
    type Discriminant = ();

    fn discriminant(&self) {}

    fn matches(&self, other: &Node) -> bool {
        (self.head, self.anchor, self.children.len()) == (other.head, other.anchor, other.children.len())
    }

    fn children(&self) -> &[Id] {
        &self.children
    }

    fn children_mut(&mut self) -> &mut [Id] {
        &mut self.children
    }
}

/// egg's analysis, with the tables that give nodes their meaning.
pub(super) struct Domain<'a> {
    pub(super) heads: Heads<'a>,
    pub(super) leaves: FxHashMap<ItemId, Facts>,
    /// Two classes were merged that cannot be equal, so nothing in the graph can be trusted.
    pub(super) is_contradictory: bool,
}

impl egg::Analysis<Node> for Domain<'_> {
    type Data = Facts;

    fn make(graph: &mut EGraph<Node, Self>, node: &Node, _: Id) -> Facts {
        match (node.head, node.anchor) {
            (Some(head), _) => {
                let operands: SmallVec<[Facts; 3]> =
                    node.children.iter().map(|&child| graph[child].data).collect();
                Facts::of_op(&graph.analysis.heads, head, &operands)
            }
            (None, anchor) => graph.analysis.leaves[&anchor.expect("a leaf has an anchor")],
        }
    }

    fn merge(&mut self, known: &mut Facts, other: Facts) -> DidMerge {
        let both = known.intersect(other, &self.heads);
        self.is_contradictory |= both.is_none();
        let both = both.unwrap_or(*known);
        DidMerge(std::mem::replace(known, both) != both, other != both)
    }

    /// A class that is a constant keeps only that. No rule then sees it as `x - x`, for any `x` that it met.
    fn modify(graph: &mut EGraph<Node, Self>, id: Id) {
        let Facts { constant: Some(constant), ty, .. } = graph[id].data else { return };
        let is_constant = |node: &Node, heads: &Heads| node.head.is_some_and(|head| heads[head].is_constant);
        if !graph[id].nodes.iter().any(|node| is_constant(node, &graph.analysis.heads)) {
            let Some(head) = graph.analysis.heads.constant(constant, ty) else { return };
            let added =
                graph.add_uncanonical(Node { head: Some(head), anchor: None, children: SmallVec::new() });
            graph.union_trusted(id, added, "constant");
        }
        let mut nodes = std::mem::take(&mut graph[id].nodes);
        nodes.retain(|node| is_constant(node, &graph.analysis.heads));
        graph[id].nodes = nodes;
    }
}

/// Adds `node`. A commutative one joins the class of its mirror image, if that is there.
pub(super) fn add(graph: &mut Graph, mut node: Node) -> Id {
    if node.head.is_some_and(|head| graph.analysis.heads[head].is_commutative) {
        node.children.swap(0, 1);
        if graph.lookup(node.clone()).is_none() {
            node.children.swap(0, 1);
        }
    }
    graph.add_uncanonical(node)
}
