//! A body: the arenas that hold everything inside one isolated op.
//!
//! This file has the storage. Reading is in `op` and `block`; the edits that [`crate::Rewriter`] is built
//! from are in `edit`.

mod analysis;
mod block;
mod clone;
mod edit;
mod ids;
mod op;
mod state;

pub use analysis::{Analysis, KeptAnalysis};
pub use block::ValueDef;
pub use clone::Mapping;
pub use ids::{Block, Op, Region, Value};
pub use op::Results;
pub use state::OpState;

use crate::{Attr, Context, Ident, Location, OpDef, OpView, Symbol, Type};
use id_arena::Arena;
use ids::{BlockIds, OpIds, RegionIds, ValueIds};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::num::NonZeroU32;

/// The ops, blocks, regions and values inside one isolated op, such as a function or a module.
pub struct Body {
    context: Context,
    ops: Arena<OpData, OpIds>,
    values: Arena<ValueData, ValueIds>,
    blocks: Arena<BlockData, BlockIds>,
    regions: Arena<RegionData, RegionIds>,
    /// Each op's operands are a run of this list, and `use_links` runs beside it.
    operands: Vec<Value>,
    use_links: Vec<UseLink>,
    /// Each op's declared attributes are a run of this list.
    slots: Vec<Option<Attr>>,
    /// The seldom used parts of ops. An erased op's entry is empty.
    extras: Vec<Option<Box<OpExtra>>>,
    /// The block and index of each block argument.
    argument_places: Vec<(Block, u32)>,
    root: Region,
    /// The ops of the root region that define each symbol: one, except in the middle of an edit.
    symbols: FxHashMap<Symbol, SmallVec<[Op; 1]>>,
    erased_ops: usize,
    analyses: analysis::Cache,
}

struct OpData {
    def: &'static OpDef,
    /// A place in `Body::extras`, counted from 1.
    extra: Option<NonZeroU32>,
    location: Location,
    /// An op is in a block from its making until it is erased.
    block: Option<Block>,
    previous: Option<Op>,
    next: Option<Op>,
    first_operand: u32,
    operand_count: u32,
    first_result: Option<Value>,
    result_count: u32,
    first_slot: u32,
}

#[cfg(not(debug_assertions))]
const _: () =
    assert!(size_of::<OpData>() == 56 && size_of::<ValueData>() == 16 && size_of::<Option<Op>>() == 4);

/// The parts that most ops lack.
#[derive(Default)]
pub(crate) struct OpExtra {
    /// The name of an op that no dialect declares.
    pub(crate) name: Option<Ident>,
    /// Each successor, and how many of the trailing operands are passed to it.
    pub(crate) successors: SmallVec<[(Block, u32); 2]>,
    pub(crate) regions: SmallVec<[Region; 2]>,
    /// The size of each operand group, where several can vary.
    pub(crate) segments: SmallVec<[u32; 2]>,
    pub(crate) body: Option<Box<Body>>,
    /// Properties that the op's declaration does not name.
    pub(crate) properties: Option<Attr>,
    /// The dictionary of discardable attributes.
    pub(crate) attributes: Option<Attr>,
}

struct ValueData {
    ty: Type,
    origin: Origin,
    first_use: Option<UseId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Erased,
    /// The results of an op are neighbours, so the index need not be stored.
    Result(Op),
    /// A place in `Body::argument_places`.
    Argument(u32),
}

/// A place in `Body::operands`, counted from 1.
type UseId = NonZeroU32;

#[derive(Clone, Copy)]
struct UseLink {
    user: Op,
    previous: Option<UseId>,
    next: Option<UseId>,
}

#[derive(Default)]
struct BlockData {
    region: Option<Region>,
    previous: Option<Block>,
    next: Option<Block>,
    first: Option<Op>,
    last: Option<Op>,
    arguments: SmallVec<[Value; 2]>,
    argument_locations: SmallVec<[Location; 1]>,
    erased: bool,
}

#[derive(Default)]
struct RegionData {
    op: Option<Op>,
    first: Option<Block>,
    last: Option<Block>,
}

impl Body {
    /// A body whose root region has no blocks.
    pub fn new(context: &Context) -> Body {
        Body::with_room(context, 0)
    }

    /// An empty body with room for about this many `ops`.
    pub(crate) fn with_room(context: &Context, ops: usize) -> Body {
        let mut regions = Arena::new();
        let root = regions.alloc(RegionData::default());
        Body {
            context: context.clone(),
            ops: Arena::with_capacity(ops),
            values: Arena::with_capacity(ops),
            blocks: Arena::new(),
            regions,
            operands: Vec::with_capacity(2 * ops),
            use_links: Vec::with_capacity(2 * ops),
            slots: Vec::new(),
            extras: Vec::new(),
            argument_places: Vec::new(),
            root,
            symbols: FxHashMap::default(),
            erased_ops: 0,
            analyses: analysis::Cache::default(),
        }
    }

    /// The region of the isolated op that owns this body.
    #[inline]
    pub fn root(&self) -> Region {
        self.root
    }

    /// The first block of the root region. The body of a declaration has none.
    #[inline]
    pub fn entry(&self) -> Option<Block> {
        self.root.entry(self)
    }

    /// The ops that are directly in the root region.
    #[inline]
    pub fn top_level(&self) -> impl Iterator<Item = Op> + '_ {
        self.root.blocks(self).flat_map(|block| block.ops(self))
    }

    /// The ops of kind `T` that are directly in the root region.
    #[inline]
    pub fn top_level_of<T: OpView>(&self) -> impl Iterator<Item = T> + '_ {
        self.top_level().filter_map(|op| op.view(self))
    }

    /// Every op of this body, each before the ops in its regions. Nested bodies are not entered.
    #[inline]
    pub fn walk(&self) -> impl Iterator<Item = Op> + '_ {
        self.root.walk(self)
    }

    /// Calls `visit` on every op of this body and of all bodies nested in it.
    pub fn walk_nested<'a>(&'a self, mut visit: impl FnMut(Op, &'a Body)) {
        let mut pending = vec![(self, self.root.walk(self))];
        while let Some((body, ops)) = pending.last_mut() {
            let body = *body;
            match ops.next() {
                Some(op) => {
                    visit(op, body);
                    pending.extend(op.body(body).map(|nested| (nested, nested.root.walk(nested))));
                }
                None => drop(pending.pop()),
            }
        }
    }

    /// The op of the root region that defines `symbol`.
    #[inline]
    pub fn lookup(&self, symbol: Symbol) -> Option<Op> {
        self.symbols.get(&symbol)?.first().copied()
    }

    /// The op that defines `symbol`, if it is a `T`.
    #[inline]
    pub fn lookup_as<T: OpView>(&self, symbol: Symbol) -> Option<T> {
        self.lookup(symbol)?.view(self)
    }

    /// A symbol that is not defined yet: `stem`, with a number after it if need be.
    pub fn unused_symbol(&self, stem: &str) -> Symbol {
        let mut symbol = self.symbol(stem);
        let mut number = 0;
        while self.lookup(symbol).is_some() {
            number += 1;
            symbol = self.symbol(&format!("{stem}.{number}"));
        }
        symbol
    }

    /// One more than the largest [`Op::index`], for sizing side tables.
    #[inline]
    pub fn op_capacity(&self) -> usize {
        self.ops.len()
    }

    pub(crate) fn may_have_inner_regions(&self) -> bool {
        self.regions.len() > 1
    }

    /// Whether any op owns a body. This is much quicker than a walk.
    #[doc(hidden)]
    pub fn has_nested_bodies(&self) -> bool {
        self.extras.iter().flatten().any(|extra| extra.body.is_some())
    }

    /// The fewest of this body's ops to hand to a thread. On a small module, waking one costs more than it saves.
    #[doc(hidden)]
    pub fn least_share(&self) -> usize {
        const SMALL_MODULE: usize = 20_000;
        let mut totals = self.top_level().filter_map(|op| op.body(self)).scan(0, |total, nested| {
            *total += nested.op_capacity();
            Some(*total)
        });
        if totals.any(|total| total > SMALL_MODULE) { 1 } else { usize::MAX }
    }

    /// One more than the largest [`Value::index`].
    #[inline]
    pub fn value_capacity(&self) -> usize {
        self.values.len()
    }

    /// One more than the largest [`Block::index`].
    #[inline]
    pub fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    #[track_caller]
    fn op_data(&self, op: Op) -> &OpData {
        match self.ops.get(op) {
            Some(data) if data.block.is_some() => data,
            Some(data) => panic!("a `{}` op was used after it was erased", data.def.name),
            None => panic!("an op was used with a body that it is not in"),
        }
    }

    #[inline]
    fn extra_entry(&mut self, op: Op) -> Option<&mut Option<Box<OpExtra>>> {
        Some(&mut self.extras[self.ops[op].extra?.get() as usize - 1])
    }

    #[inline]
    #[track_caller]
    fn value_data(&self, value: Value) -> &ValueData {
        self.values.get(value).expect("a value was used with a body that it is not in")
    }

    #[inline]
    #[track_caller]
    fn block_data(&self, block: Block) -> &BlockData {
        let data = self.blocks.get(block).expect("a block was used with a body that it is not in");
        assert!(!data.erased, "a block was used after it was erased");
        data
    }
}

impl std::ops::Deref for Body {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        &self.context
    }
}
