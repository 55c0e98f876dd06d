//! The control-flow graph of a body, and which blocks dominate which.

mod immediate;

use crate::{Analysis, Block, Body, Op, Region};
use immediate::{Edges, immediate_dominators};
use smallvec::SmallVec;

fn regions(body: &Body) -> impl Iterator<Item = Region> + '_ {
    let holders = body.may_have_inner_regions().then(|| body.walk()).into_iter().flatten();
    std::iter::once(body.root()).chain(holders.flat_map(|op| op.regions(body).iter().copied()))
}

/// The edges into each block, and an order in which to visit blocks.
#[derive(PartialEq)]
pub struct Cfg {
    predecessors: Vec<SmallVec<[(Op, u32); 2]>>,
    order: Vec<Block>,
    /// Each block's place in `order`.
    rank: Vec<Option<u32>>,
}

impl Analysis for Cfg {
    fn compute(body: &Body) -> Cfg {
        let size = body.block_capacity();
        let mut cfg =
            Cfg { predecessors: vec![SmallVec::new(); size], order: Vec::new(), rank: vec![None; size] };
        let mut seen = vec![false; size];
        for region in regions(body) {
            for branch in region.blocks(body).filter_map(|block| block.last_op(body)) {
                for (index, successor) in branch.successors(body).enumerate() {
                    cfg.predecessors[successor.index()].push((branch, index as u32));
                }
            }
            let start = cfg.order.len();
            // Last successor first, so that the reversed order has the first successor first.
            let successors = |block: Block| block.successors(body).collect::<SmallVec<[Block; 2]>>();
            let mut path: Vec<_> =
                region.entry(body).map(|entry| (entry, successors(entry))).into_iter().collect();
            while let Some((block, remaining)) = path.last_mut() {
                seen[block.index()] = true;
                match remaining.pop() {
                    Some(next) if !seen[next.index()] => path.push((next, successors(next))),
                    Some(_) => {}
                    None => {
                        cfg.order.push(*block);
                        path.pop();
                    }
                }
            }
            cfg.order[start..].reverse();
        }
        for (rank, block) in cfg.order.iter().enumerate() {
            cfg.rank[block.index()] = Some(rank as u32);
        }
        cfg
    }
}

impl Cfg {
    /// The edges into `block`, each as the branch and the index among its successors.
    pub fn predecessors(&self, block: Block) -> &[(Op, u32)] {
        &self.predecessors[block.index()]
    }

    /// The blocks that their region's entry reaches: outer regions first, each in reverse post-order.
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// Whether the entry of its region reaches `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.rank[block.index()].is_some()
    }
}

/// The dominator tree of each region of a body.
#[derive(PartialEq)]
pub struct Dominators {
    parent: Vec<Option<Block>>,
    children: Vec<SmallVec<[Block; 2]>>,
    /// The numbers, in a walk of the tree, of each reachable block and its descendants.
    subtree: Vec<std::ops::Range<u32>>,
}

impl Analysis for Dominators {
    fn compute(body: &Body) -> Dominators {
        let cfg = body.analysis::<Cfg>();
        let is_entry = |block: Block| block.region(body).and_then(|region| region.entry(body)) == Some(block);
        let sources = |&block: &Block| {
            let edges = cfg.predecessors(block).iter().filter(|_| !is_entry(block));
            edges.filter_map(|(branch, _)| cfg.rank[branch.block(body).index()]).collect()
        };
        let sources: Vec<Edges> = cfg.order.iter().map(sources).collect();
        Dominators::from_parents(&cfg.order, &immediate_dominators(&sources), body.block_capacity())
    }
}

impl Dominators {
    fn from_parents(order: &[Block], idom: &[Option<u32>], size: usize) -> Dominators {
        let mut tree = Dominators {
            parent: vec![None; size],
            children: vec![SmallVec::new(); size],
            subtree: vec![0..0; size],
        };
        for (rank, &block) in order.iter().enumerate() {
            if let Some(parent) = idom[rank].filter(|&parent| (parent as usize) < rank) {
                tree.parent[block.index()] = Some(order[parent as usize]);
                tree.children[order[parent as usize].index()].push(block);
            }
        }
        // A parent comes before its children in `order`, so sizes add up backwards and ranges are dealt forwards.
        let mut sizes = vec![1; size];
        for block in order.iter().rev() {
            if let Some(parent) = tree.parent[block.index()] {
                sizes[parent.index()] += sizes[block.index()];
            }
        }
        let mut next_root = 0;
        for block in order {
            if tree.parent[block.index()].is_none() {
                tree.subtree[block.index()] = next_root..next_root + sizes[block.index()];
                next_root += sizes[block.index()];
            }
            let mut next = tree.subtree[block.index()].start + 1;
            for child in &tree.children[block.index()] {
                tree.subtree[child.index()] = next..next + sizes[child.index()];
                next += sizes[child.index()];
            }
        }
        tree
    }

    /// Whether every path from the entry to `block` goes through `dominator`, which is in the same region.
    /// A block dominates itself, and every block dominates an unreachable one.
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        let inner = &self.subtree[block.index()];
        inner.is_empty() || self.subtree[dominator.index()].contains(&inner.start)
    }

    /// The immediate dominator. An entry block and an unreachable block have none.
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parent[block.index()]
    }

    /// The blocks whose immediate dominator is `block`.
    pub fn children(&self, block: Block) -> &[Block] {
        &self.children[block.index()]
    }
}
