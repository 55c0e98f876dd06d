//! The primitive edits. They keep use lists, sibling links and the symbol table right, and tell nobody:
//! only the parser and the rewriter call them.

use super::{
    Block, BlockData, Body, Op, OpData, OpExtra, OpState, Origin, Region, RegionData, UseId, UseLink, Value,
    ValueData,
};
use crate::{Attr, Location, Type, traits};
use std::num::NonZeroU32;

fn use_id(place: usize) -> UseId {
    u32::try_from(place + 1).ok().and_then(UseId::new).expect("a body holds over 2^32 operands")
}

impl Body {
    /// Drops the analyses. Each public edit calls this.
    #[inline]
    pub(crate) fn mark_changed(&mut self) {
        self.analyses.invalidate();
    }

    /// Makes an op, and puts it in `block` before `next`, or at the end.
    pub(crate) fn create_op(
        &mut self,
        state: OpState,
        location: Location,
        block: Block,
        next: Option<Op>,
    ) -> Op {
        let OpState { def, operands, result_types, slots, mut extra } = state;
        let op = self.ops.next_id();
        if def.has::<traits::IsolatedFromAbove>() {
            extra.get_or_insert_default().body.get_or_insert_with(|| Box::new(Body::new(self)));
        } else if !def.regions.is_empty() {
            let regions = &mut extra.get_or_insert_default().regions;
            while regions.len() < def.regions.len() {
                regions.push(self.create_region());
            }
        }
        for &region in extra.iter().flat_map(|extra| &extra.regions) {
            self.regions[region].op = Some(op);
        }
        let first_result = (!result_types.is_empty()).then(|| self.values.next_id());
        for &ty in &result_types {
            self.values.alloc(ValueData { ty, origin: Origin::Result(op), first_use: None });
        }
        let extra = extra.map(|extra| self.add_extra(extra));
        self.ops.alloc(OpData {
            def,
            extra,
            location,
            block: None,
            previous: None,
            next: None,
            first_operand: self.operands.len() as u32,
            operand_count: operands.len() as u32,
            first_result,
            result_count: result_types.len() as u32,
            first_slot: self.slots.len() as u32,
        });
        self.slots.extend_from_slice(&slots);
        self.push_operands(op, &operands);
        self.link_op(op, block, next);
        op
    }

    fn add_extra(&mut self, extra: Box<OpExtra>) -> NonZeroU32 {
        self.extras.push(Some(extra));
        NonZeroU32::new(self.extras.len() as u32).expect("there are fewer extras than ops")
    }

    fn push_operands(&mut self, user: Op, values: &[Value]) {
        for &value in values {
            self.operands.push(value);
            self.use_links.push(UseLink { user, previous: None, next: None });
            self.link_use(self.operands.len() - 1);
        }
    }

    fn link_use(&mut self, place: usize) {
        let value = self.operands[place];
        let data = self.values.get_mut(value).expect("a value was used with a body that it is not in");
        let next = data.first_use.replace(use_id(place));
        (self.use_links[place].previous, self.use_links[place].next) = (None, next);
        if let Some(next) = next {
            self.use_links[next.get() as usize - 1].previous = Some(use_id(place));
        }
    }

    fn unlink_use(&mut self, place: usize) {
        let UseLink { previous, next, .. } = self.use_links[place];
        match previous {
            Some(previous) => self.use_links[previous.get() as usize - 1].next = next,
            None => self.values[self.operands[place]].first_use = next,
        }
        if let Some(next) = next {
            self.use_links[next.get() as usize - 1].previous = previous;
        }
    }

    pub(crate) fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        let data = self.op_data(op);
        assert!(index < data.operand_count as usize, "this `{}` op has no operand {index}", data.def.name);
        let place = data.first_operand as usize + index;
        self.unlink_use(place);
        self.operands[place] = value;
        self.link_use(place);
    }

    /// Replaces all operands. The caller keeps the sizes of groups and successor arguments in step.
    pub(crate) fn set_operands(&mut self, op: Op, values: &[Value]) {
        self.drop_operands(op);
        let first = self.operands.len() as u32;
        let data = &mut self.ops[op];
        (data.first_operand, data.operand_count) = (first, values.len() as u32);
        self.push_operands(op, values);
    }

    fn drop_operands(&mut self, op: Op) {
        let data = self.op_data(op);
        let (first, count) = (data.first_operand as usize, data.operand_count as usize);
        (first..first + count).for_each(|place| self.unlink_use(place));
        self.ops[op].operand_count = 0;
    }

    /// Makes each use of `old` a use of `new`, and calls `on_user` with each op that changes.
    pub(crate) fn replace_uses(&mut self, old: Value, new: Value, mut on_user: impl FnMut(Op)) {
        while let Some(id) = self.value_data(old).first_use.filter(|_| old != new) {
            let place = id.get() as usize - 1;
            self.unlink_use(place);
            self.operands[place] = new;
            self.link_use(place);
            on_user(self.use_links[place].user);
        }
    }

    pub(crate) fn link_op(&mut self, op: Op, block: Block, next: Option<Op>) {
        let previous = match next {
            Some(next) => self.ops[next].previous.replace(op),
            None => self.blocks[block].last.replace(op),
        };
        match previous {
            Some(previous) => self.ops[previous].next = Some(op),
            None => self.blocks[block].first = Some(op),
        }
        let data = &mut self.ops[op];
        (data.block, data.previous, data.next) = (Some(block), previous, next);
        self.enter_symbol(op);
    }

    pub(crate) fn unlink_op(&mut self, op: Op) {
        self.leave_symbol(op);
        let (block, OpData { previous, next, .. }) = (op.block(self), self.op_data(op));
        let (previous, next) = (*previous, *next);
        match previous {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    #[inline]
    fn enter_symbol(&mut self, op: Op) {
        if let Some(symbol) = op.symbol(self)
            && op.block(self).region(self) == Some(self.root)
        {
            self.symbols.entry(symbol).or_default().push(op);
        }
    }

    #[inline]
    fn leave_symbol(&mut self, op: Op) {
        if let Some(definitions) = op.symbol(self).and_then(|symbol| self.symbols.get_mut(&symbol)) {
            definitions.retain(|other| *other != op);
        }
    }

    /// Erases `ops` and all that is inside them. They may use each other's results.
    pub(crate) fn erase_ops(&mut self, ops: &[Op]) {
        if let [op] = *ops
            && op.regions(self).is_empty()
        {
            self.unlink_op(op);
            self.drop_operands(op);
            return self.mark_erased(op);
        }
        let nested = ops.iter().flat_map(|op| op.regions(self)).flat_map(|region| region.walk(self));
        let doomed: Vec<Op> = ops.iter().copied().chain(nested).collect();
        let regions = doomed.iter().flat_map(|op| op.regions(self));
        let blocks: Vec<Block> = regions.flat_map(|region| region.blocks(self)).collect();
        ops.iter().for_each(|&op| self.unlink_op(op));
        doomed.iter().for_each(|&op| self.drop_operands(op));
        doomed.iter().for_each(|&op| self.mark_erased(op));
        blocks.iter().for_each(|&block| self.mark_block_erased(block));
    }

    fn mark_erased(&mut self, op: Op) {
        for result in op.results(self) {
            assert!(!result.is_used(self), "a `{}` op was erased while its result is used", op.name(self));
            self.values[result].origin = Origin::Erased;
        }
        self.extra_entry(op).map(Option::take);
        self.ops[op].block = None;
        self.erased_ops += 1;
    }

    pub(crate) fn set_slot(&mut self, op: Op, index: usize, value: Option<Attr>) {
        let place = self.op_data(op).first_slot as usize + index;
        let renames = op.def(self).symbol_slot == Some(index);
        if renames {
            self.leave_symbol(op);
        }
        self.slots[place] = value;
        if renames {
            self.enter_symbol(op);
        }
    }

    /// Changes the seldom used parts of `op`, which for an unregistered op include its symbol.
    pub(crate) fn edit_extra<T>(&mut self, op: Op, edit: impl FnOnce(&mut OpExtra) -> T) -> T {
        let may_rename = !op.def(self).is_registered();
        if may_rename {
            self.leave_symbol(op);
        }
        if self.ops[op].extra.is_none() {
            self.ops[op].extra = Some(self.add_extra(Box::default()));
        }
        let result = edit(self.extra_entry(op).and_then(Option::as_mut).expect("the op has its extra parts"));
        if may_rename {
            self.enter_symbol(op);
        }
        result
    }

    pub(crate) fn nested_body_mut(&mut self, op: Op) -> Option<&mut Body> {
        self.extra_entry(op)?.as_mut()?.body.as_deref_mut()
    }

    /// The bodies of this body's isolated ops.
    pub(crate) fn nested_bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.extras.iter_mut().filter_map(|extra| extra.as_mut()?.body.as_deref_mut())
    }

    pub(crate) fn set_location(&mut self, op: Op, location: Location) {
        self.ops[op].location = location;
    }

    pub(crate) fn set_type(&mut self, value: Value, ty: Type) {
        self.values[value].ty = ty;
    }

    /// A value with no definition, which stands in for one that is yet to be made.
    pub(crate) fn create_placeholder(&mut self, ty: Type) -> Value {
        self.values.alloc(ValueData { ty, origin: Origin::Erased, first_use: None })
    }

    pub(crate) fn create_region(&mut self) -> Region {
        self.regions.alloc(RegionData::default())
    }

    /// Makes a block that is in no region yet.
    pub(crate) fn create_block(&mut self) -> Block {
        self.blocks.alloc(BlockData::default())
    }

    pub(crate) fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        let origin = Origin::Argument(self.argument_places.len() as u32);
        self.argument_places.push((block, block.arguments(self).len() as u32));
        let value = self.values.alloc(ValueData { ty, origin, first_use: None });
        let data = &mut self.blocks[block];
        data.arguments.push(value);
        data.argument_locations.push(location);
        value
    }

    /// Removes the arguments for whose index `keep` is false. They must be unused.
    pub(crate) fn retain_arguments(&mut self, block: Block, keep: impl Fn(usize) -> bool) {
        let arguments = std::mem::take(&mut self.blocks[block].arguments);
        let locations = std::mem::take(&mut self.blocks[block].argument_locations);
        for (index, (argument, location)) in arguments.into_iter().zip(locations).enumerate() {
            let data = &mut self.blocks[block];
            let value = &mut self.values[argument];
            if let (true, Origin::Argument(place)) = (keep(index), value.origin) {
                self.argument_places[place as usize].1 = data.arguments.len() as u32;
                data.arguments.push(argument);
                data.argument_locations.push(location);
            } else {
                assert!(value.first_use.is_none(), "a block argument was erased while it is used");
                value.origin = Origin::Erased;
            }
        }
    }

    /// Puts `block` in `region` before `next`, or at the end.
    pub(crate) fn link_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        let previous = match next {
            Some(next) => self.blocks[next].previous.replace(block),
            None => self.regions[region].last.replace(block),
        };
        match previous {
            Some(previous) => self.blocks[previous].next = Some(block),
            None => self.regions[region].first = Some(block),
        }
        let data = &mut self.blocks[block];
        (data.region, data.previous, data.next) = (Some(region), previous, next);
    }

    pub(crate) fn unlink_block(&mut self, block: Block) {
        let &BlockData { region: Some(region), previous, next, .. } = self.block_data(block) else { return };
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
        self.blocks[block].region = None;
    }

    /// Erases `blocks` and all that is inside them. They may use each other's values.
    pub(crate) fn erase_blocks(&mut self, blocks: &[Block]) {
        let ops: Vec<Op> = blocks.iter().flat_map(|block| block.ops(self)).collect();
        self.erase_ops(&ops);
        for &block in blocks {
            self.unlink_block(block);
            self.mark_block_erased(block);
        }
    }

    fn mark_block_erased(&mut self, block: Block) {
        self.retain_arguments(block, |_| false);
        self.blocks[block].erased = true;
    }
}
