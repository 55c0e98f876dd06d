//! Which values are still needed at the start and the end of each block.

use terrace_ir::{Analysis, Block, Body, Cfg, Op, Value};

/// The values that are live into and out of each block, in the order of their definitions.
///
/// A value is followed through the blocks of its own region, and a use inside an op's regions counts as a use
/// by that op. Passing a value to a successor is a use by the branch. Computing this takes time for each pair
/// of a value and a block that it is live in.
#[derive(PartialEq, Debug)]
pub struct Liveness {
    live_in: Vec<Vec<Value>>,
    live_out: Vec<Vec<Value>>,
    /// Each value's place among the definitions, by which the lists are sorted.
    value_order: Vec<u32>,
    op_order: Vec<u32>,
}

/// The ops in the region of `value` that use it, or that hold an op which does.
fn users(value: Value, body: &Body) -> impl Iterator<Item = Op> + '_ {
    let region = value.block(body).region(body);
    value.uses(body).filter_map(move |(user, _)| {
        std::iter::successors(Some(user), |op| op.parent(body))
            .find(|op| op.block(body).region(body) == region)
    })
}

/// Adds `value` unless it is there, which it can only be as the last. Returns whether it was added.
fn add(values: &mut Vec<Value>, value: Value) -> bool {
    let is_new = values.last() != Some(&value);
    values.extend(is_new.then_some(value));
    is_new
}

impl Analysis for Liveness {
    fn compute(body: &Body) -> Liveness {
        let cfg = body.analysis::<Cfg>();
        let lists = vec![Vec::new(); body.block_capacity()];
        let (value_order, op_order) = (vec![0; body.value_capacity()], vec![0; body.op_capacity()]);
        let mut this = Liveness { live_in: lists.clone(), live_out: lists, value_order, op_order };
        body.walk().zip(0..).for_each(|(op, place)| this.op_order[op.index()] = place);
        let defined = cfg.order().iter().flat_map(|block| {
            block.arguments(body).iter().copied().chain(block.ops(body).flat_map(|op| op.results(body)))
        });
        let mut pending = Vec::new();
        for (value, place) in defined.zip(1..) {
            this.value_order[value.index()] = place;
            pending.extend(users(value, body).map(|user| user.block(body)));
            while let Some(block) = pending.pop() {
                let is_inherited = block != value.block(body) && cfg.is_reachable(block);
                if is_inherited && add(&mut this.live_in[block.index()], value) {
                    let sources = cfg.predecessors(block).iter().map(|(branch, _)| branch.block(body));
                    let sources = sources.filter(|&source| cfg.is_reachable(source));
                    pending.extend(sources.filter(|source| add(&mut this.live_out[source.index()], value)));
                }
            }
        }
        this
    }
}

impl Liveness {
    /// The values from other blocks that are needed in `block` or after it. An unreachable block has none.
    pub fn live_in(&self, block: Block) -> &[Value] {
        &self.live_in[block.index()]
    }

    /// The values that are live into a successor of `block`.
    pub fn live_out(&self, block: Block) -> &[Value] {
        &self.live_out[block.index()]
    }

    /// Whether `value`, which is defined by then, is still needed once `op` of the same region has run.
    pub fn is_live_after(&self, value: Value, op: Op, body: &Body) -> bool {
        let (block, order) = (op.block(body), |value: &Value| self.value_order[value.index()]);
        let is_later =
            |user: Op| user.block(body) == block && self.op_order[user.index()] > self.op_order[op.index()];
        self.live_out(block).binary_search_by_key(&order(&value), order).is_ok()
            || users(value, body).any(is_later)
    }
}
