//! Where definitions in different blocks meet, and which of them a block sees.

use rustc_hash::FxHashSet;
use std::ops::Range;
use terrace_ir::{Analysis, Block, Body, Cfg, Dominators};

/// The dominance frontier of each reachable block: the blocks where its dominance just ends.
pub(crate) struct Frontiers {
    frontiers: Vec<Vec<Block>>,
    /// The numbers, in a walk of the dominator trees, of each block and those that it dominates.
    subtrees: Vec<Range<u32>>,
}

impl Analysis for Frontiers {
    fn compute(body: &Body) -> Frontiers {
        let (cfg, dominators) = (body.analysis::<Cfg>(), body.analysis::<Dominators>());
        let mut frontiers = vec![Vec::new(); body.block_capacity()];
        for &join in cfg.order() {
            let sources = cfg.predecessors(join).iter().map(|(branch, _)| branch.block(body));
            for source in sources.filter(|&source| cfg.is_reachable(source)) {
                let ancestors = std::iter::successors(Some(source), |&block| dominators.parent(block));
                for block in ancestors.take_while(|&block| Some(block) != dominators.parent(join)) {
                    if frontiers[block.index()].last() == Some(&join) {
                        break;
                    }
                    frontiers[block.index()].push(join);
                }
            }
        }
        let (mut subtrees, mut next) = (vec![0..0; body.block_capacity()], 0);
        let roots = cfg.order().iter().rev().filter(|&&block| dominators.parent(block).is_none());
        let mut pending: Vec<(Block, bool)> = roots.map(|&root| (root, false)).collect();
        while let Some((block, is_done)) = pending.pop() {
            if is_done {
                subtrees[block.index()].end = next;
            } else {
                subtrees[block.index()].start = next;
                next += 1;
                pending.push((block, true));
                pending.extend(dominators.children(block).iter().map(|&child| (child, false)));
            }
        }
        Frontiers { frontiers, subtrees }
    }
}

impl Frontiers {
    /// A number that is smaller for `block` than for the blocks that it dominates, and those of inner regions.
    pub(crate) fn rank(&self, block: Block) -> u32 {
        self.subtrees[block.index()].start
    }

    /// The blocks at whose start different definitions from `blocks` may arrive: their iterated frontier. The
    /// search goes no further where `matters` is false.
    pub(crate) fn joins(&self, mut blocks: Vec<Block>, matters: impl Fn(Block) -> bool) -> FxHashSet<Block> {
        let mut joins = FxHashSet::default();
        while let Some(block) = blocks.pop() {
            let frontier = self.frontiers[block.index()].iter().copied();
            blocks.extend(frontier.filter(|&join| matters(join) && joins.insert(join)));
        }
        joins
    }

    /// Prepares to find the nearest of `blocks` that dominates a block, in logarithmic time.
    pub(crate) fn nearest_of(&self, mut blocks: Vec<Block>) -> impl Fn(Block) -> Option<Block> + '_ {
        blocks.sort_unstable_by_key(|&block| self.rank(block));
        blocks.dedup();
        // The ranks at which the answer changes, each with the new answer.
        let (mut changes, mut open) = (vec![(0, None)], Vec::<Block>::new());
        for block in blocks.into_iter().map(Some).chain([None]) {
            let start = block.map_or(u32::MAX, |block| self.rank(block));
            while let Some(closed) = open.pop_if(|last| self.subtrees[last.index()].end <= start) {
                changes.push((self.subtrees[closed.index()].end, open.last().copied()));
            }
            changes.push((start, block));
            open.extend(block);
        }
        move |block| changes[changes.partition_point(|change| change.0 <= self.rank(block)) - 1].1
    }
}
