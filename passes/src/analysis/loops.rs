//! The natural loops of a body's control-flow graphs.

use std::ops::Range;
use terrace_ir::{Analysis, Block, Body, Cfg, Dominators};

/// One of the [`Loops`] of a body.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct LoopId(usize);

/// A cycle of blocks that can only be entered at one of them.
#[derive(PartialEq, Debug)]
#[non_exhaustive]
pub struct Loop {
    /// The block at which the loop is entered. It dominates the others.
    pub header: Block,
    /// The blocks of the loop that branch to the header.
    pub latches: Vec<Block>,
    /// The blocks that are in this loop and in no inner one, in reverse post-order.
    pub blocks: Vec<Block>,
    /// The next loop out, in the same region.
    pub parent: Option<LoopId>,
    /// How many loops of the region hold the header: 1 for an outermost one.
    pub depth: u32,
    /// The numbers, in a walk of the tree of loops, of this one and those inside it.
    subtree: Range<usize>,
}

/// The natural loops of each region of a body, indexed by [`LoopId`]. Cycles with one header are one loop.
/// A cycle with several ways in is none, and neither is an op that repeats its regions.
#[derive(PartialEq, Debug)]
pub struct Loops {
    /// Each comes before the loops around it.
    loops: Vec<Loop>,
    innermost: Vec<Option<LoopId>>,
}

impl Analysis for Loops {
    fn compute(body: &Body) -> Loops {
        let (cfg, dominators) = (body.analysis::<Cfg>(), body.analysis::<Dominators>());
        let sources = |block: Block| {
            let sources = cfg.predecessors(block).iter().map(|(branch, _)| branch.block(body));
            sources.filter(|&source| cfg.is_reachable(source))
        };
        let mut this = Loops { loops: Vec::new(), innermost: vec![None; body.block_capacity()] };
        // For each loop, one further out that has been found so far, or else itself.
        let mut outer = Vec::new();
        for &header in cfg.order().iter().rev() {
            let mut latches: Vec<Block> =
                sources(header).filter(|&from| dominators.dominates(header, from)).collect();
            latches.dedup();
            if latches.is_empty() {
                continue;
            }
            let (id, mut pending) = (LoopId(this.loops.len()), latches.clone());
            this.loops.push(Loop {
                header,
                latches,
                blocks: Vec::new(),
                parent: None,
                depth: 1,
                subtree: 0..1,
            });
            this.innermost[header.index()] = Some(id);
            outer.push(id.0);
            while let Some(block) = pending.pop() {
                match this.innermost[block.index()].map(|inner| outermost(&mut outer, inner.0)) {
                    None => {
                        this.innermost[block.index()] = Some(id);
                        pending.extend(sources(block));
                    }
                    Some(inner) if inner != id.0 => {
                        (this.loops[inner].parent, outer[inner]) = (Some(id), id.0);
                        this.loops[id.0].subtree.end += this.loops[inner].subtree.len();
                        pending.extend(sources(this.loops[inner].header));
                    }
                    Some(_) => {}
                }
            }
        }
        for &block in cfg.order() {
            if let Some(id) = this.innermost(block) {
                this.loops[id.0].blocks.push(block);
            }
        }
        this.number();
        this
    }
}

/// Follows `outer` to its end, and halves the way for the next time.
fn outermost(outer: &mut [usize], mut index: usize) -> usize {
    while outer[index] != index {
        outer[index] = outer[outer[index]];
        index = outer[index];
    }
    index
}

impl Loops {
    /// Sets the depths, and moves each subtree, which has its length already, to its place.
    fn number(&mut self) {
        let (mut next_child, mut next_root) = (vec![0; self.loops.len()], 0);
        for index in (0..self.loops.len()).rev() {
            let (parent, size) = (self.loops[index].parent, self.loops[index].subtree.len());
            let next = parent.map_or(&mut next_root, |parent| &mut next_child[parent.0]);
            let start = std::mem::replace(next, *next + size);
            next_child[index] = start + 1;
            self.loops[index].subtree = start..start + size;
            self.loops[index].depth = parent.map_or(1, |parent| self[parent].depth + 1);
        }
    }

    /// All loops, with their headers in the order of [`Cfg::order`]: each comes before those inside it.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = LoopId> + use<> {
        (0..self.loops.len()).rev().map(LoopId)
    }

    /// The smallest loop that `block` is in.
    pub fn innermost(&self, block: Block) -> Option<LoopId> {
        self.innermost[block.index()]
    }

    /// Whether `inner` is `outer`, or inside it. This takes constant time.
    pub fn encloses(&self, outer: LoopId, inner: LoopId) -> bool {
        self[outer].subtree.contains(&self[inner].subtree.start)
    }

    /// Whether `block` is in the loop `id`, or in one inside it.
    pub fn contains(&self, id: LoopId, block: Block) -> bool {
        self.innermost(block).is_some_and(|inner| self.encloses(id, inner))
    }
}

impl std::ops::Index<LoopId> for Loops {
    type Output = Loop;

    fn index(&self, id: LoopId) -> &Loop {
        &self.loops[id.0]
    }
}
