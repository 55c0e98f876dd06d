//! Keeps the parts of a draft that are cheaper than what they replace, and erases all that is then dead.
//!
//! A part is a set of ops that use each other, so what is shared is counted once, and a loss in one corner of a
//! function costs no gain in another.

use super::draft::Draft;
use super::function::{Function, Source};
use super::graph::ItemId;
use super::saturate::Saturation;
use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_ir::{Body, Op, Rewriter};

/// How the ops of a function need each other.
pub(super) struct Needs {
    /// How often each item is an operand of an op that is in the graph.
    uses: Vec<u32>,
    /// Whether the skeleton uses the item, or it is an op that keeps its place.
    is_root: Vec<bool>,
    /// Whether it is a root only for its place, and goes once the graph's ops no longer use it.
    is_dispensable: Vec<bool>,
    /// For each item, the one that stands for its part.
    parts: Vec<ItemId>,
}

impl Needs {
    pub(super) fn new(body: &Body, function: &Function, saturation: &Saturation) -> Needs {
        let count = function.items.len();
        let (mut uses, mut parts) = (vec![0; count], UnionFind::new(count));
        for (id, _, _, operands) in function.ops() {
            for operand in operands.iter().map(|&operand| function.unpinned(operand)) {
                uses[operand as usize] += 1;
                if matches!(&function[operand].source, Source::Op(_, _, inputs) if !inputs.is_empty()) {
                    parts.union(id, operand);
                }
            }
        }
        let (mut is_root, mut is_dispensable) = (vec![false; count], vec![false; count]);
        for (id, op, ..) in function.ops() {
            let is_used_outside =
                |value: terrace_ir::Value| value.uses(body).nth(uses[id as usize] as usize).is_some();
            let (is_site, is_wanted) =
                (saturation.sites.contains_key(&id), function[id].value.is_some_and(is_used_outside));
            is_root[id as usize] = is_site || is_wanted;
            is_dispensable[id as usize] = is_site && !is_wanted && op.effects(body).is_removable();
        }
        Needs { uses, is_root, is_dispensable, parts: parts.into_labeling() }
    }

    pub(super) fn is_shared(&self, item: ItemId) -> bool {
        (self.is_root[item as usize] && !self.is_dispensable[item as usize]) || self.uses[item as usize] > 1
    }
}

/// What was kept of a draft.
#[derive(Default)]
pub(super) struct Outcome {
    /// The items that are replaced, in order.
    pub(super) replaced: Vec<ItemId>,
    pub(super) cost_before: u64,
    pub(super) cost_after: u64,
}

pub(super) fn decide(body: &Body, function: &Function, needs: &Needs, draft: &Draft) -> Outcome {
    let (mut parts, mut outcome) = (FxHashMap::<ItemId, Vec<(ItemId, Op)>>::default(), Outcome::default());
    function.ops().for_each(|(id, op, ..)| parts.entry(needs.parts[id as usize]).or_default().push((id, op)));
    let is_changed = |id: ItemId| {
        draft.proposals[id as usize].erases || draft.proposals[id as usize].value != function[id].value
    };
    let is_root =
        |id: ItemId| needs.is_root[id as usize] && (!needs.is_dispensable[id as usize] || is_changed(id));
    let roots: FxHashSet<Op> = function.ops().filter(|op| is_root(op.0)).map(|op| op.1).collect();
    for members in parts.into_values() {
        let own_roots = members.iter().filter(|(id, _)| is_root(*id));
        let changed: Vec<ItemId> =
            own_roots.clone().map(|root| root.0).filter(|&id| is_changed(id)).collect();
        let before = members.iter().filter(|(_, op)| !op.operands(body).is_empty() || roots.contains(op));
        let before = before.fold(0, |sum: u64, (_, op)| sum.saturating_add(draft.nodes[op].cost));
        let needed = own_roots.flat_map(|&(id, op)| {
            let proposal = draft.proposals[id as usize];
            let stays = !is_changed(id) || (!proposal.erases && !op.effects(body).is_removable());
            let new =
                proposal.value.and_then(|value| value.defining_op(body)).filter(|new| !roots.contains(new));
            stays.then_some(op).into_iter().chain(new).chain(proposal.successor)
        });
        let after = if changed.is_empty() { before } else { cost(needed.collect(), &roots, draft, body) };
        outcome.cost_before = outcome.cost_before.saturating_add(before);
        outcome.cost_after = outcome.cost_after.saturating_add(after.min(before));
        outcome.replaced.extend(changed.into_iter().filter(|_| after < before));
    }
    outcome.replaced.sort_unstable();
    outcome
}

/// The cost of `pending` and all that they use, short of the `roots`, which are paid for by themselves.
fn cost(mut pending: Vec<Op>, roots: &FxHashSet<Op>, draft: &Draft, body: &Body) -> u64 {
    let (mut seen, mut total) = (FxHashSet::default(), 0u64);
    while let Some(op) = pending.pop() {
        if let Some(node) = draft.nodes.get(&op).filter(|_| seen.insert(op)) {
            total = total.saturating_add(node.cost);
            let inputs = op.operands(body).iter().filter_map(|operand| operand.defining_op(body));
            pending.extend(inputs.filter(|input| !roots.contains(input)));
        }
    }
    total
}

pub(super) fn commit(b: &mut Rewriter, function: &Function, draft: &Draft, replaced: &[ItemId]) {
    let mut kept = FxHashSet::default();
    // Last first, as a replacement may use an earlier value that is replaced too.
    for &id in replaced.iter().rev() {
        let (proposal, Source::Op(op, ..)) = (draft.proposals[id as usize], &function[id].source) else {
            continue;
        };
        if let Some((old, new)) = function[id].value.zip(proposal.value) {
            b.replace_uses(old, new);
        }
        kept.extend(proposal.successor);
        if proposal.erases {
            b.erase(*op);
        }
    }
    for &(user, index, pin) in &function.pinned_uses {
        let facts = function[pin].facts;
        if let Some(constant) =
            facts.constant.and_then(|constant| b.before(user).constant(constant, facts.ty, "arith"))
        {
            b.set_operand(user, index, constant);
        }
    }
    let is_abandoned = |op: &Op| !kept.contains(op) && !op.effects(b).is_removable();
    for op in draft.created.iter().copied().filter(is_abandoned).collect::<Vec<_>>() {
        b.erase(op);
    }
    let mut pending: Vec<Op> = function.ops().map(|op| op.1).chain(draft.created.iter().copied()).collect();
    while let Some(op) = pending.pop() {
        if !op.is_erased(b) && op.is_dead(b) {
            let inputs = op.operands(b).iter().filter_map(|operand| operand.defining_op(b));
            pending.extend(inputs.filter(|input| draft.nodes.contains_key(input)));
            b.erase(op);
        }
    }
}
