//! A function as a list of items, each after all that it depends on: its values, and its ops that can be
//! nodes. All other ops are the skeleton, which stays as it is.
//!
//! What a branch implies of a value belongs to a *pin*: another item for the same value, which the code under
//! the branch uses in its place. In the graph a pin is a leaf of its own, so nothing learnt of it can leak.

mod assume;
mod import;
mod solve;

pub(super) use import::import;

use super::graph::{Facts, HeadId, ItemId};
use smallvec::SmallVec;
use terrace_dialects::arith::IntPredicate;
use terrace_ir::{Block, Op, Symbol, Value};

pub(super) struct Function {
    pub(super) items: Vec<Item>,
    /// For each block, the last position that it dominates.
    block_ends: Vec<u32>,
    /// The operands of the skeleton for which a pin stands: the op, the operand's index, and the pin.
    pub(super) pinned_uses: Vec<(Op, usize, ItemId)>,
}

pub(super) struct Item {
    pub(super) value: Option<Value>,
    pub(super) source: Source,
    /// What holds wherever the item is in scope.
    pub(super) facts: Facts,
    /// For a pin, the item of the value itself.
    unpinned: Option<ItemId>,
    block: Block,
    /// The number of the item's op, or of the one before it, in a walk of the dominator tree.
    pub(super) position: u32,
    /// How many loops hold it.
    pub(super) depth: u32,
}

pub(super) enum Source {
    Opaque,
    /// An argument of a block, with what each predecessor passes.
    Join(Vec<ItemId>),
    /// The counter of a loop from one item up to another.
    Counter(ItemId, ItemId),
    Pin(ItemId, Implied),
    Op(Op, HeadId, SmallVec<[ItemId; 3]>),
}

#[derive(Clone, Copy)]
pub(super) enum Implied {
    Truth(bool),
    /// Comparing the value, on the left, with the item gave this.
    Comparison((IntPredicate, bool), ItemId),
    ExactClass(Symbol),
}

/// The positions at which something may be used: after `start`, up to `end`.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    start: u32,
    end: u32,
}

impl Scope {
    pub(super) const EVERYWHERE: Scope = Scope { start: 0, end: u32::MAX };

    pub(super) fn contains(self, position: u32) -> bool {
        self.start < position && position <= self.end
    }

    /// The scope of what is put just before the op that this one starts after.
    pub(super) fn with_start(self) -> Scope {
        Scope { start: self.start - 1, ..self }
    }

    pub(super) fn intersect(self, other: Scope) -> Scope {
        Scope { start: self.start.max(other.start), end: self.end.min(other.end) }
    }
}

impl std::ops::Index<ItemId> for Function {
    type Output = Item;

    fn index(&self, id: ItemId) -> &Item {
        &self.items[id as usize]
    }
}

impl Function {
    pub(super) fn scope(&self, id: ItemId) -> Scope {
        Scope { start: self[id].position, end: self.block_ends[self[id].block.index()] }
    }

    /// The item that `id` is a pin of, or else itself.
    pub(super) fn unpinned(&self, id: ItemId) -> ItemId {
        self[id].unpinned.unwrap_or(id)
    }

    /// The items that are ops, in order.
    pub(super) fn ops(&self) -> impl DoubleEndedIterator<Item = (ItemId, Op, HeadId, &[ItemId])> {
        self.items.iter().enumerate().filter_map(|(id, item)| match &item.source {
            Source::Op(op, head, operands) => Some((id as ItemId, *op, *head, &operands[..])),
            _ => None,
        })
    }
}
