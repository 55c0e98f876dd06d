//! Builds the chosen terms in the function, beside the ops that they may replace. Nothing uses them yet.
//!
//! Each goes just before the first op of its class, so it runs no more often than that did, and is used again
//! wherever that place dominates.

use super::extract::{Choice, Extraction, weighted};
use super::function::{Function, Scope, Source};
use super::graph::{Head, HeadId, ItemId, Node};
use super::poison::{Behaviour, Proof};
use super::saturate::Saturation;
use egg::Id;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use terrace_ir::{Op, Rewriter, Value};

/// What is to become of an op of the function.
#[derive(Clone, Copy)]
pub(super) struct Proposal {
    /// What is to be used in place of its result.
    pub(super) value: Option<Value>,
    /// Whether an op that is not pure is to go.
    pub(super) erases: bool,
    /// The op with the same outcome that then takes its place. It may have no result.
    pub(super) successor: Option<Op>,
}

impl Proposal {
    fn of(value: Option<Value>, erases: bool) -> Proposal {
        Proposal { value, erases, successor: None }
    }
}

/// An op that is a node.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) head: HeadId,
    /// Weighted by its loops.
    pub(super) cost: u64,
    pub(super) poison: Behaviour,
}

pub(super) struct Draft {
    /// For each item.
    pub(super) proposals: Vec<Proposal>,
    /// Both old and new.
    pub(super) nodes: FxHashMap<Op, Placed>,
    pub(super) created: Vec<Op>,
}

struct Drafter<'d, 'r, 'a> {
    b: &'d mut Rewriter<'r>,
    function: &'d Function,
    saturation: &'d Saturation<'a>,
    extraction: &'d Extraction<'d, 'a>,
    /// The latest value of each class. An earlier one is out of scope, or this would not have been built.
    built: FxHashMap<Id, (Value, Scope)>,
    /// The deepest loop that each value depends on.
    depths: FxHashMap<Value, u32>,
    draft: Draft,
}

pub(super) fn draft<'a>(
    b: &mut Rewriter,
    function: &Function,
    saturation: &Saturation<'a>,
    extraction: &Extraction<'_, 'a>,
) -> Draft {
    let proposals = function.items.iter().map(|item| Proposal::of(item.value, false)).collect();
    let draft = Draft { proposals, nodes: FxHashMap::default(), created: Vec::new() };
    let depths = function.items.iter().rev().filter_map(|item| Some((item.value?, item.depth))).collect();
    let mut drafter =
        Drafter { b, function, saturation, extraction, built: FxHashMap::default(), depths, draft };
    for (id, op, head, operands) in function.ops() {
        let children: SmallVec<[Id; 4]> =
            operands.iter().filter_map(|&operand| saturation.classes[operand as usize]).collect();
        drafter.place(op, head, &children, id);
        drafter.b.before(op);
        drafter.draft.proposals[id as usize] = drafter.propose(id, op, head);
    }
    drafter.draft
}

impl<'d, 'a> Drafter<'d, '_, 'a> {
    fn head(&self, id: HeadId) -> &'d Head {
        &self.saturation.graph.analysis.heads[id]
    }

    fn place(&mut self, op: Op, head: HeadId, children: &[Id], item: ItemId) {
        let operands = op.operands(self.b).iter().filter_map(|operand| self.depths.get(operand).copied());
        let depth = if self.head(head).is_anchored() {
            self.function[item].depth
        } else {
            operands.max().unwrap_or(0)
        };
        self.depths.extend(op.results(self.b).map(|result| (result, depth)));
        let poison = Behaviour::of(&self.saturation.graph, head, children);
        self.draft.nodes.insert(op, Placed { head, cost: weighted(self.head(head).cost, depth), poison });
    }

    fn propose(&mut self, id: ItemId, op: Op, head: HeadId) -> Proposal {
        let (extraction, own) = (self.extraction, self.function[id].value);
        let (site, kept) = (self.saturation.sites.get(&id), Proposal::of(own, false));
        let erases = site.is_some_and(|site| site.is_removable);
        let class = self.saturation.classes[id as usize].expect("each op is in the graph");
        let is_usable = |choice: &Choice| extraction.is_in_scope(choice, id);
        if own.is_none() && erases {
            return Proposal::of(None, erases);
        } else if extraction.choice(class).is_some_and(|choice| is_usable(&choice)) {
            let new = self.class(class, (id, op, head));
            if Some(new) == own || self.proof().holds(new, &[id]) {
                return Proposal::of(Some(new), erases);
            }
            // What uses this op is then built on it, and not on a term that would be refused there too.
            let kept = own.filter(|_| site.is_none()).map(|own| (own, self.function.scope(id)));
            self.built.extend(kept.map(|kept| (self.saturation.graph.find(class), kept)));
        }
        let forms = site.iter().flat_map(|site| &site.forms).filter_map(|form| extraction.rate(form));
        let Some(form) = forms.filter(is_usable).min_by_key(|choice| choice.cost) else { return kept };
        let operands: SmallVec<[Value; 4]> =
            form.node.children.iter().map(|&child| self.class(child, (id, op, head))).collect();
        if !operands.iter().zip(&form.node.children).all(|(&new, &child)| self.may_use(id, new, child)) {
            return kept;
        }
        match self.reuse_or_build(form.node, &operands, (id, op, head)) {
            new if new == op => kept,
            new => Proposal { value: new.results(self.b).next(), erases: true, successor: Some(new) },
        }
    }

    fn proof(&self) -> Proof<'_, 'a> {
        Proof { body: self.b, function: self.function, saturation: self.saturation, draft: &self.draft }
    }

    /// Whether the op in the place of `site` may have `new`, of `class`, as an operand. Poison is worse in some
    /// places than in others, such as a divisor, so it is compared with the operand of its class if there is one.
    fn may_use(&self, site: ItemId, new: Value, class: Id) -> bool {
        let (Source::Op(_, _, operands), graph) = (&self.function[site].source, &self.saturation.graph)
        else {
            return false;
        };
        let is_equal = |operand: &&ItemId| {
            self.saturation.classes[**operand as usize]
                .is_some_and(|own| graph.find(own) == graph.find(class))
        };
        self.proof().holds(new, operands.iter().find(is_equal).map_or(operands, std::slice::from_ref))
    }

    /// The value that `class` has at the op `at`, if there is one yet.
    fn known(&self, class: Id, at: ItemId) -> Option<Value> {
        let (function, class) = (self.function, self.saturation.graph.find(class));
        match *self.extraction.choice(class)?.node {
            Node { anchor: Some(item), head: Some(_), .. } => function[item].value,
            Node { anchor: Some(item), .. } => {
                let item = function.unpinned(item);
                let is_site = self.saturation.sites.contains_key(&item);
                if is_site { function[item].value } else { self.draft.proposals[item as usize].value }
            }
            _ => self
                .built
                .get(&class)
                .filter(|built| built.1.contains(function[at].position))
                .map(|built| built.0),
        }
    }

    fn class(&mut self, class: Id, at: (ItemId, Op, HeadId)) -> Value {
        let mut pending: SmallVec<[Id; 8]> = smallvec::smallvec![class];
        while let Some(&next) = pending.last() {
            if self.known(next, at.0).is_some() {
                pending.pop();
                continue;
            }
            let node = self.extraction.choice(next).expect("the children of a chosen node are chosen").node;
            let operands: SmallVec<[Value; 4]> =
                node.children.iter().map_while(|&child| self.known(child, at.0)).collect();
            if let Some(&missing) = node.children.get(operands.len()) {
                pending.push(missing);
                continue;
            }
            // The op at this place comes after all that is built for it, so only the last term can be that op.
            let op = if pending.len() == 1 && !self.head(at.2).is_anchored() {
                self.reuse_or_build(node, &operands, at)
            } else {
                self.build(node, &operands, at.0)
            };
            let built = (op.result(self.b, 0), self.function.scope(at.0).with_start());
            self.built.insert(self.saturation.graph.find(next), built);
        }
        self.known(class, at.0).expect("it has just been built")
    }

    fn reuse_or_build(
        &mut self,
        node: &Node,
        operands: &[Value],
        (item, op, head): (ItemId, Op, HeadId),
    ) -> Op {
        let own = op.operands(self.b);
        let is_mirror = || self.head(head).is_commutative && own == [operands[1], operands[0]];
        if node.head == Some(head) && (own == operands || is_mirror()) {
            op
        } else {
            self.build(node, operands, item)
        }
    }

    fn build(&mut self, node: &Node, operands: &[Value], item: ItemId) -> Op {
        let head = node.head.expect("a leaf has a value already");
        let new = self.head(head).signature.build(self.b, operands);
        self.place(new, head, &node.children, item);
        self.draft.created.push(new);
        new
    }
}
