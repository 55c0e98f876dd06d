//! Copying IR, within a body or between two, and compaction, which is a copy into fresh arenas.

use super::{Block, Body, Op, OpExtra, OpState, Region, Value};
use rustc_hash::FxHashMap;

/// What the values and blocks of an original became in its copy.
#[derive(Default)]
pub struct Mapping {
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Mapping {
    /// Makes copies use `copy` where the original used `original`.
    pub fn set_value(&mut self, original: Value, copy: Value) {
        self.values.insert(original, copy);
    }

    /// What `original` became.
    pub fn value(&self, original: Value) -> Option<Value> {
        self.values.get(&original).copied()
    }

    /// What `original` became.
    pub fn block(&self, original: Block) -> Option<Block> {
        self.blocks.get(&original).copied()
    }
}

impl Op {
    /// The description of an op of this one's kind and attributes, with no other parts yet.
    #[doc(hidden)]
    pub fn to_empty_state(self, body: &Body) -> OpState {
        let mut state = self.to_state(body);
        state.operands.clear();
        state.result_types.clear();
        if let Some(extra) = &mut state.extra {
            extra.successors.clear();
            extra.segments.clear();
        }
        state
    }

    /// The description of an op like this one, with the same operands and successors, and empty regions.
    pub fn to_state(self, body: &Body) -> OpState {
        let extra = self.extra(body).map(|extra| OpExtra {
            name: extra.name,
            successors: extra.successors.clone(),
            segments: extra.segments.clone(),
            properties: extra.properties,
            attributes: extra.attributes,
            ..OpExtra::default()
        });
        OpState {
            def: self.def(body),
            operands: self.operands(body).into(),
            result_types: self.results(body).map(|result| result.ty(body)).collect(),
            slots: self.slots(body).into(),
            extra: extra.map(Box::new),
        }
    }
}

impl Body {
    /// Copies the blocks of `source`'s region `from` into `into`, before `next`. Values that `from` uses and
    /// does not define must be in `mapping`. Returns each op with its copy. Nested bodies are left empty.
    pub(crate) fn copy_blocks(
        &mut self,
        source: &Body,
        from: Region,
        (into, next): (Region, Option<Block>),
        mapping: &mut Mapping,
    ) -> Vec<(Op, Op)> {
        let mut copies = Vec::new();
        let mut placeholders = FxHashMap::default();
        let mut pending = vec![(from, into, next)];
        while let Some((from, into, next)) = pending.pop() {
            for block in from.blocks(source) {
                let copy = self.create_block();
                self.link_block(copy, into, next);
                mapping.blocks.insert(block, copy);
                for &argument in block.arguments(source) {
                    let new = self.add_argument(copy, argument.ty(source), argument.location(source));
                    mapping.set_value(argument, new);
                }
            }
            for op in from.blocks(source).flat_map(|block| block.ops(source)) {
                let mut state = op.to_state(source);
                for operand in &mut state.operands {
                    let ty = operand.ty(source);
                    let placeholder =
                        || *placeholders.entry(*operand).or_insert_with(|| self.create_placeholder(ty));
                    *operand = mapping.value(*operand).unwrap_or_else(placeholder);
                }
                for successor in state.extra.iter_mut().flat_map(|extra| &mut extra.successors) {
                    successor.0 = mapping.blocks[&successor.0];
                }
                for &region in op.regions(source) {
                    let copy = self.create_region();
                    state.region(copy);
                    pending.push((region, copy, None));
                }
                let copy =
                    self.create_op(state, op.location(source), mapping.blocks[&op.block(source)], None);
                mapping.values.extend(op.results(source).zip(copy.results(self)));
                copies.push((op, copy));
            }
        }
        let mut placeholders: Vec<_> = placeholders.into_iter().collect();
        placeholders.sort_by_key(|(_, placeholder)| placeholder.index());
        for (original, placeholder) in placeholders {
            let copy =
                mapping.value(original).expect("a copied op uses a value from outside that is not mapped");
            self.replace_uses(placeholder, copy, |_| {});
        }
        copies
    }

    /// Gives each copy that [`Body::copy_blocks`] made its own copy of the original's nested body.
    pub(crate) fn copy_nested_bodies(&mut self, source: &Body, copies: &[(Op, Op)]) {
        for &(op, copy) in copies {
            if let Some(nested) = op.body(source) {
                self.edit_extra(copy, |extra| extra.body = Some(Box::new(nested.clone())));
            }
        }
    }

    /// Frees the slots of erased ops, if they are most of the body. This makes all its handles invalid.
    pub(crate) fn compact(&mut self) {
        const WORTHWHILE: usize = 256;
        if self.erased_ops < WORTHWHILE || self.erased_ops * 2 < self.ops.len() {
            return;
        }
        let mut fresh = Body::with_room(self, self.ops.len() - self.erased_ops);
        for (op, copy) in fresh.copy_blocks(self, self.root, (fresh.root, None), &mut Mapping::default()) {
            if let Some(nested) = self.extra_entry(op).and_then(|extra| extra.as_mut()?.body.take()) {
                fresh.edit_extra(copy, |extra| extra.body = Some(nested));
            }
        }
        *self = fresh;
    }
}

impl Clone for Body {
    /// A deep copy, in which the original's handles mean nothing.
    fn clone(&self) -> Body {
        let mut fresh = Body::with_room(self, self.ops.len() - self.erased_ops);
        let copies = fresh.copy_blocks(self, self.root, (fresh.root, None), &mut Mapping::default());
        fresh.copy_nested_bodies(self, &copies);
        fresh
    }
}
