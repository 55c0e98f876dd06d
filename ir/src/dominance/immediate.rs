//! Immediate dominators by the method of Lengauer and Tarjan, with path compression: O(edges log nodes).
//!
//! Semi-NCA is shorter, but is quadratic on a chain of blocks that are also reached from its top.

use smallvec::SmallVec;

/// The nodes at the other ends of one node's edges.
pub(super) type Edges = SmallVec<[u32; 2]>;

/// The immediate dominator of each node, given the `sources` of the edges into it. A node with no source is a
/// root. A root has none, and neither has a node that several roots reach by separate paths, or that none does.
pub(super) fn immediate_dominators(sources: &[Edges]) -> Vec<Option<u32>> {
    let Search { nodes, numbers, parents } = Search::of(sources);
    let mut forest = Forest::new(parents.clone());
    let (mut idom, mut waiting) = (vec![0; nodes.len()], vec![Edges::new(); nodes.len()]);
    for number in (1..nodes.len()).rev() {
        let parent = parents[number];
        let mut semi = parent;
        for source in sources[nodes[number]].iter().filter_map(|&source| numbers[source as usize]) {
            let best = forest.best_above(source, number + 1);
            semi = semi.min(forest.semi[best]);
        }
        forest.semi[number] = semi;
        waiting[semi].push(number as u32);
        for node in waiting[parent].drain(..).map(|node| node as usize) {
            let best = forest.best_above(node, number);
            idom[node] = if forest.semi[best] < parent { best } else { parent };
        }
    }
    let mut found = vec![None; sources.len()];
    for number in 1..nodes.len() {
        // Anything but the semidominator stands for a node that has the same immediate dominator.
        if idom[number] != forest.semi[number] {
            idom[number] = idom[idom[number]];
        }
        found[nodes[number]] = (idom[number] > 0).then(|| nodes[idom[number]] as u32);
    }
    found
}

/// A depth-first search, which numbers nodes as it meets them. Number 0 is an added node above all roots.
struct Search {
    /// By number.
    nodes: Vec<usize>,
    /// By node.
    numbers: Vec<Option<usize>>,
    /// By number, the number from which the search came.
    parents: Vec<usize>,
}

impl Search {
    fn of(sources: &[Edges]) -> Search {
        let (mut targets, mut pending) = (vec![Edges::new(); sources.len()], Vec::new());
        for (node, sources) in sources.iter().enumerate() {
            sources.iter().for_each(|&source| targets[source as usize].push(node as u32));
            pending.extend(sources.is_empty().then_some((node, 0)));
        }
        let mut search =
            Search { nodes: vec![sources.len()], numbers: vec![None; sources.len()], parents: vec![0] };
        while let Some((node, parent)) = pending.pop() {
            if search.numbers[node].is_none() {
                let number = search.nodes.len();
                search.numbers[node] = Some(number);
                search.nodes.push(node);
                search.parents.push(parent);
                pending.extend(targets[node].iter().map(|&target| (target as usize, number)));
            }
        }
        search
    }
}

/// The part of the search tree whose semidominators are known. All is by number.
struct Forest {
    semi: Vec<usize>,
    ancestor: Vec<usize>,
    /// The node with the least semidominator from each node up to its `ancestor`, which does not count.
    best: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    fn new(parents: Vec<usize>) -> Forest {
        let identity: Vec<usize> = (0..parents.len()).collect();
        Forest { semi: identity.clone(), ancestor: parents, best: identity, path: Vec::new() }
    }

    /// Of `node` and those of its ancestors that are numbered from `first`, the one with the least semidominator.
    fn best_above(&mut self, node: usize, first: usize) -> usize {
        let mut above = node;
        while self.ancestor[above] >= first {
            self.path.push(above);
            above = self.ancestor[above];
        }
        while let Some(below) = self.path.pop() {
            if self.semi[self.best[above]] < self.semi[self.best[below]] {
                self.best[below] = self.best[above];
            }
            self.ancestor[below] = self.ancestor[above];
            above = below;
        }
        self.best[node]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which nodes a root reaches without going through `avoided`.
    fn reached(sources: &[Edges], avoided: Option<usize>) -> Vec<bool> {
        let mut reached = vec![false; sources.len()];
        for node in (0..sources.len()).cycle().take(sources.len().pow(2)) {
            let is_entered = sources[node].iter().any(|&source| reached[source as usize]);
            reached[node] = Some(node) != avoided && (sources[node].is_empty() || is_entered);
        }
        reached
    }

    #[test]
    fn random_graphs_agree_with_the_definition() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let size = rng.u32(1..16);
            let mut edges = |node: u32| {
                let earlier = (node > 0 && rng.u8(..16) > 0).then(|| rng.u32(node.saturating_sub(3)..node));
                earlier.into_iter().chain((0..rng.u32(..3).min(node)).map(|_| rng.u32(..size))).collect()
            };
            let sources: Vec<Edges> = (0..size).map(&mut edges).collect();
            let (idom, all) = (immediate_dominators(&sources), reached(&sources, None));
            for dominator in 0..sources.len() {
                let without = reached(&sources, Some(dominator));
                for node in 0..size {
                    let mut above = std::iter::successors(Some(node), |&node| idom[node as usize]);
                    let found = above.any(|node| node as usize == dominator) && all[node as usize];
                    assert_eq!(found, all[node as usize] && !without[node as usize], "{sources:?}");
                }
            }
        }
    }

    #[test]
    fn a_deep_nest_of_loops_is_a_chain() {
        let size = 200_000;
        let latch = |node: u32| (node < size / 2).then_some(size - node);
        let edges = |node: u32| latch(node).into_iter().chain([node - 1]).collect();
        let sources: Vec<Edges> = std::iter::once(Edges::new()).chain((1..size).map(edges)).collect();
        assert!(immediate_dominators(&sources).into_iter().eq((0..size).map(|node| node.checked_sub(1))));
    }
}
