//! Reading values, blocks and regions.

use super::{Block, Body, Op, Origin, Region, Value};
use crate::{Attr, Few, Location, OpView, Type, traits};
use std::iter::successors;

const USED_AFTER_ERASURE: &str = "a value was used after its definition was erased";

/// Where a value is defined.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ValueDef {
    /// As the result of an op at this index.
    Result(Op, u32),
    /// As the argument of a block at this index.
    Argument(Block, u32),
}

impl Value {
    /// The type.
    #[inline]
    pub fn ty(self, body: &Body) -> Type {
        body.value_data(self).ty
    }

    /// Where the value is defined.
    #[inline]
    #[track_caller]
    pub fn def(self, body: &Body) -> ValueDef {
        match body.value_data(self).origin {
            Origin::Result(op) => ValueDef::Result(op, (self.index() - op.result(body, 0).index()) as u32),
            Origin::Argument(place) => {
                let (block, index) = body.argument_places[place as usize];
                ValueDef::Argument(block, index)
            }
            Origin::Erased => panic!("{USED_AFTER_ERASURE}"),
        }
    }

    /// Whether the op or block argument that defined this value is gone.
    #[inline]
    pub fn is_erased(self, body: &Body) -> bool {
        body.value_data(self).origin == Origin::Erased
    }

    /// The op that this value is a result of.
    #[inline]
    pub fn defining_op(self, body: &Body) -> Option<Op> {
        match body.value_data(self).origin {
            Origin::Result(op) => Some(op),
            Origin::Argument(_) => None,
            Origin::Erased => panic!("{USED_AFTER_ERASURE}"),
        }
    }

    /// The op that this value is a result of, if it is a `T`.
    #[inline]
    pub fn defined_by<T: OpView>(self, body: &Body) -> Option<T> {
        self.defining_op(body)?.view(body)
    }

    /// The value as an attribute, if a [`traits::ConstantLike`] op defines it.
    #[inline]
    pub fn constant(self, body: &Body) -> Option<Attr> {
        let op = self.defining_op(body).filter(|op| op.has::<traits::ConstantLike>(body))?;
        *op.slots(body).first()?
    }

    /// The block in which the value is defined.
    pub fn block(self, body: &Body) -> Block {
        match self.def(body) {
            ValueDef::Result(op, _) => op.block(body),
            ValueDef::Argument(block, _) => block,
        }
    }

    /// Where the value's definition comes from.
    pub fn location(self, body: &Body) -> Location {
        match self.def(body) {
            ValueDef::Result(op, _) => op.location(body),
            ValueDef::Argument(block, index) => body.block_data(block).argument_locations[index as usize],
        }
    }

    /// Whether any op uses the value.
    #[inline]
    pub fn is_used(self, body: &Body) -> bool {
        body.value_data(self).first_use.is_some()
    }

    /// Each use, as the op and the index among its operands. The newest comes first.
    pub fn uses(self, body: &Body) -> impl Iterator<Item = (Op, usize)> + '_ {
        let places =
            successors(body.value_data(self).first_use, |id| body.use_links[id.get() as usize - 1].next);
        places.map(|id| {
            let place = id.get() as usize - 1;
            let user = body.use_links[place].user;
            (user, place - body.ops[user].first_operand as usize)
        })
    }
}

impl Block {
    /// Whether the block has been erased, after which nothing else may be asked of it.
    #[inline]
    pub fn is_erased(self, body: &Body) -> bool {
        body.blocks[self].erased
    }

    /// The region that holds the block.
    #[inline]
    pub fn region(self, body: &Body) -> Option<Region> {
        body.block_data(self).region
    }

    /// The next block of the region.
    #[inline]
    pub fn next(self, body: &Body) -> Option<Block> {
        body.block_data(self).next
    }

    /// The arguments.
    #[inline]
    pub fn arguments(self, body: &Body) -> &[Value] {
        &body.block_data(self).arguments
    }

    /// The types of the arguments.
    #[inline]
    pub fn argument_types(self, body: &Body) -> Few<Type> {
        self.arguments(body).iter().map(|argument| argument.ty(body)).collect()
    }

    /// The ops, in order.
    #[inline]
    pub fn ops(self, body: &Body) -> impl Iterator<Item = Op> + '_ {
        successors(self.first_op(body), |op| op.next(body))
    }

    /// The first op.
    #[inline]
    pub fn first_op(self, body: &Body) -> Option<Op> {
        body.block_data(self).first
    }

    /// The last op, which in a finished block is the terminator.
    #[inline]
    pub fn last_op(self, body: &Body) -> Option<Op> {
        body.block_data(self).last
    }

    /// The blocks that the last op may go to.
    #[inline]
    pub fn successors(self, body: &Body) -> impl Iterator<Item = Block> + '_ {
        self.last_op(body).into_iter().flat_map(|op| op.successors(body))
    }
}

impl Region {
    /// The op that holds the region. A body's root region has none in that body.
    #[inline]
    pub fn op(self, body: &Body) -> Option<Op> {
        body.regions[self].op
    }

    /// The first block.
    #[inline]
    pub fn entry(self, body: &Body) -> Option<Block> {
        body.regions[self].first
    }

    /// The blocks, in order.
    #[inline]
    pub fn blocks(self, body: &Body) -> impl Iterator<Item = Block> + '_ {
        successors(self.entry(body), |block| block.next(body))
    }

    /// Every op in the region, each before the ops in its own regions. Nested bodies are not entered.
    pub fn walk(self, body: &Body) -> impl Iterator<Item = Op> + '_ {
        let (mut next, mut pending) = (first_op_from(self.entry(body), body), Vec::new());
        std::iter::from_fn(move || {
            let op = next.or_else(|| pending.pop())?;
            next = op.next(body).or_else(|| first_op_from(op.block(body).next(body), body));
            for region in op.regions(body).iter().rev() {
                pending.extend(next.take().into_iter().chain(first_op_from(region.entry(body), body)));
            }
            Some(op)
        })
    }
}

#[inline]
fn first_op_from(block: Option<Block>, body: &Body) -> Option<Op> {
    successors(block, |block| block.next(body)).find_map(|block| block.first_op(body))
}
