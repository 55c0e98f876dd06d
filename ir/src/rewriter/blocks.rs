//! Edits to blocks and regions.

use super::{Change, Rewriter};
use crate::{Block, Body, Cfg, Mapping, Op, Region, Type, Value};

impl Rewriter<'_> {
    /// Adds a block at the end of `region`.
    pub fn append_block(&mut self, region: Region, argument_types: &[Type]) -> Block {
        self.insert_block(region, None, argument_types)
    }

    /// Adds a block after `block`.
    pub fn block_after(&mut self, block: Block, argument_types: &[Type]) -> Block {
        let region = block.region(self).expect("the block is in no region");
        self.insert_block(region, block.next(self), argument_types)
    }

    fn insert_block(&mut self, region: Region, next: Option<Block>, argument_types: &[Type]) -> Block {
        self.body.mark_changed();
        let block = self.body.create_block();
        self.body.link_block(block, region, next);
        for &ty in argument_types {
            self.add_argument(block, ty);
        }
        block
    }

    /// Adds an argument to `block`. The caller passes a value for it from each predecessor.
    pub fn add_argument(&mut self, block: Block, ty: Type) -> Value {
        self.body.mark_changed();
        self.body.add_argument(block, ty, self.location)
    }

    /// Removes the unused arguments of `block` for whose index `keep` is false.
    pub fn retain_arguments(&mut self, block: Block, keep: impl Fn(usize) -> bool) {
        self.body.mark_changed();
        self.body.retain_arguments(block, keep);
    }

    /// Moves the ops from the insertion point on into a new block, and returns it. The insertion point is
    /// left at the end of the old block, which now lacks a terminator.
    ///
    /// It takes time for each op moved, so to split one block many times, work from its end.
    pub fn split_block(&mut self) -> Block {
        let (block, mut next) = self.insertion_point();
        let tail = self.block_after(block, &[]);
        while let Some(op) = next {
            next = op.next(self);
            self.body.unlink_op(op);
            self.body.link_op(op, tail, None);
        }
        self.at_end(block);
        tail
    }

    /// Moves the ops of `block` to the insertion point, with `arguments` for its arguments, and erases it.
    pub fn inline_block(&mut self, block: Block, arguments: &[Value]) {
        for (index, &argument) in arguments.iter().enumerate() {
            self.replace_uses(block.arguments(self)[index], argument);
        }
        while let Some(op) = block.first_op(self) {
            self.move_here(op);
        }
        self.erase_blocks(&[block]);
    }

    /// Makes `block` the last of its region. It must not be the first, unless it is the only one.
    pub fn move_block_to_end(&mut self, block: Block) {
        self.body.mark_changed();
        let region = block.region(self).expect("the block is in no region");
        self.body.unlink_block(block);
        self.body.link_block(block, region, None);
    }

    /// Moves all blocks of `region` to just before `next`.
    pub fn inline_region(&mut self, region: Region, next: Block) {
        self.body.mark_changed();
        let target = next.region(self).expect("the block is in no region");
        while let Some(block) = region.entry(self) {
            self.body.unlink_block(block);
            self.body.link_block(block, target, Some(next));
        }
    }

    /// Copies all blocks of another body's `region` to just before `next`, and returns the new ops. Values
    /// from outside the region must be in `mapping`.
    pub fn copy_region(
        &mut self,
        source: &Body,
        region: Region,
        next: Block,
        mapping: &mut Mapping,
    ) -> Vec<Op> {
        let target = next.region(self).expect("the block is in no region");
        let copies = self.body.copy_blocks(source, region, (target, Some(next)), mapping);
        self.body.copy_nested_bodies(source, &copies);
        self.body.mark_changed();
        copies.iter().for_each(|&(_, copy)| self.record(Change::Created(copy)));
        copies.into_iter().map(|(_, copy)| copy).collect()
    }

    /// Erases `blocks`, which nothing outside them may use or branch to.
    pub fn erase_blocks(&mut self, blocks: &[Block]) {
        self.body.mark_changed();
        if self.changes.is_some() {
            let ops: Vec<Op> = blocks.iter().flat_map(|block| block.ops(self)).collect();
            ops.into_iter().for_each(|op| self.record_lost_uses(op));
        }
        self.body.erase_blocks(blocks);
    }

    /// Erases the blocks that the entry of their region does not reach. Returns whether there were any.
    pub fn erase_unreachable_blocks(&mut self) -> bool {
        let cfg = self.analysis::<Cfg>();
        let nested = cfg
            .order()
            .iter()
            .filter_map(|block| block.region(self).filter(|region| region.entry(self) == Some(*block)));
        let mut has_erased = false;
        for region in nested.collect::<Vec<_>>() {
            // A region inside a block that has just gone has gone with it.
            if region.op(self).is_none_or(|op| !op.is_erased(self)) {
                let unreachable: Vec<Block> =
                    region.blocks(self).filter(|&block| !cfg.is_reachable(block)).collect();
                if !unreachable.is_empty() {
                    self.erase_blocks(&unreachable);
                    has_erased = true;
                }
            }
        }
        has_erased
    }

    /// Moves what is in the regions, or the body, of `from` into those of `to`, which are as many and empty.
    pub fn move_contents(&mut self, from: impl Into<Op>, to: impl Into<Op>) {
        let (from, to) = (from.into(), to.into());
        self.body.mark_changed();
        if from.body(self).is_some() {
            let body = self.take_body(from);
            self.set_body(to, body);
        }
        for index in 0..from.regions(self).len() {
            let (source, target) = (from.regions(self)[index], to.regions(self)[index]);
            while let Some(block) = source.entry(self) {
                self.body.unlink_block(block);
                self.body.link_block(block, target, None);
            }
        }
    }
}
