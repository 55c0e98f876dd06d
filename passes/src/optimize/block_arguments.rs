//! Erases the block arguments that always get the same value, and those that are unused.

use super::edges;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::collections::VecDeque;
use terrace_ir::{Block, Body, Cfg, Rewriter, Value};

/// Returns how many were erased. No block may be unreachable.
pub(super) fn erase_needless(cfg: &Cfg, b: &mut Rewriter) -> usize {
    let is_open = |block: &Block| !block.arguments(b).is_empty() && edges::has_known_sources(*block, cfg, b);
    let blocks: Vec<Block> = cfg.order().iter().copied().filter(is_open).collect();
    let mut copies = Copies::find(&blocks, cfg, b);
    for argument in copies.originals.keys().copied().collect::<Vec<_>>() {
        b.replace_uses(argument, copies.original(argument));
    }
    erase_unused(blocks, cfg, b)
}

/// The arguments that are copies of another value. They are all found before any is replaced, since moving
/// uses along a chain of copies, one link at a time, would take quadratic time.
#[derive(Default)]
struct Copies {
    originals: IndexMap<Value, Value, FxBuildHasher>,
}

impl Copies {
    fn find(blocks: &[Block], cfg: &Cfg, body: &Body) -> Copies {
        let arguments = |&block: &Block| (0..block.arguments(body).len()).map(move |index| (block, index));
        let mut pending: VecDeque<(Block, usize)> = blocks.iter().flat_map(arguments).collect();
        // For each value, the arguments that are it or get it.
        let mut watchers = FxHashMap::<Value, Vec<(Block, usize)>>::default();
        for &(block, index) in &pending {
            for value in edges::sources(block, index, cfg, body).chain([block.arguments(body)[index]]) {
                watchers.entry(value).or_default().push((block, index));
            }
        }
        let (mut copies, mut idle) = (Copies::default(), FxHashSet::default());
        while let Some((block, index)) = pending.pop_front() {
            let argument = block.arguments(body)[index];
            let sources = edges::sources(block, index, cfg, body).map(|source| copies.original(source));
            let mut others = sources.filter(|&source| source != argument);
            let Some(only) = others.next().filter(|&first| others.all(|other| other == first)) else {
                idle.insert((block, index));
                continue;
            };
            copies.originals.insert(argument, only);
            // Only an argument that watches both values gains by their being one, so either list will do.
            let mut lists = [argument, only].map(|value| watchers.remove(&value).unwrap_or_default());
            lists.sort_by_key(Vec::len);
            let [shorter, mut longer] = lists;
            pending.extend(shorter.iter().filter(|watcher| idle.remove(watcher)));
            longer.extend(shorter);
            watchers.insert(only, longer);
        }
        copies
    }

    fn original(&mut self, mut value: Value) -> Value {
        let chain = std::iter::successors(Some(value), |copy| self.originals.get(copy).copied());
        let original = chain.last().unwrap_or(value);
        while let Some(next) = self.originals.get_mut(&value) {
            value = std::mem::replace(next, original);
        }
        original
    }
}

fn erase_unused(mut pending: Vec<Block>, cfg: &Cfg, b: &mut Rewriter) -> usize {
    let (mut idle, mut count) = (FxHashSet::default(), 0);
    while let Some(block) = pending.pop() {
        idle.insert(block);
        let keep: Vec<bool> = block.arguments(b).iter().map(|argument| argument.is_used(b)).collect();
        for index in (0..keep.len()).filter(|&index| !keep[index]) {
            let arguments =
                edges::sources(block, index, cfg, b).filter(|value| value.defining_op(b).is_none());
            pending.extend(arguments.map(|value| value.block(b)).filter(|source| idle.remove(source)));
            count += 1;
        }
        if keep.contains(&false) {
            edges::retain_passed(block, &keep, cfg, b);
            b.retain_arguments(block, |index| keep[index]);
        }
    }
    count
}
