//! Finds the lowerings that lead from a state to a target.
//!
//! The search goes depth first and tries passes in the order of the pass graph, in which a pass comes before
//! those that lower what it introduces. So the first path is nearly always the answer, and repeats no pass
//! without need.

use super::model::{Model, Node, State};
use super::order;
use crate::PassInfo;
use rustc_hash::FxHashSet;
use std::sync::Arc;
use terrace_ir::{Diagnostic, Diagnostics, Location};

/// Only declarations that contradict each other make the search visit this many states.
const MAX_STATES: usize = 5000;

/// The lowerings that can be part of a route to the model's target.
pub(super) struct Routes<'m> {
    pub(super) model: &'m Model<'m>,
    /// In the order in which they are tried.
    pub(super) lowerings: Vec<&'m Node<'m>>,
    /// The kinds that no passes can make legal.
    pub(super) stuck: State,
}

impl<'m> Routes<'m> {
    pub(super) fn new(model: &'m Model<'m>) -> Self {
        let enabled = || model.nodes.iter().filter(|node| node.is_lowering() && !node.is_disabled);
        let mut stuck = model.illegal.clone();
        while let Some(node) =
            enabled().find(|node| node.introduces.is_disjoint(&stuck) && !node.removes.is_disjoint(&stuck))
        {
            stuck.difference_with(&node.removes);
        }
        let feeds = |first: &Node, second: &Node| {
            !first.introduces.is_disjoint(&second.removes)
                || !first.introduces.is_disjoint(&second.needs_absent)
                || !first.removes.is_disjoint(&second.needs_absent)
        };
        let usable = enabled().filter(|node| node.introduces.is_disjoint(&stuck)).collect();
        Routes { model, lowerings: order::sorted(usable, feeds), stuck }
    }

    /// The lowerings from `start` to the target, when the passes `done` have run.
    pub(super) fn find(
        &self,
        start: &State,
        done: &[Arc<PassInfo>],
    ) -> Result<Vec<&'m Node<'m>>, Diagnostics> {
        Diagnostics(start.intersection(&self.stuck).map(|kind| self.no_route(kind)).collect())
            .into_result()?;
        let mut search = Search {
            routes: self,
            done,
            seen: FxHashSet::default(),
            path: Vec::new(),
            obstacles: Vec::new(),
        };
        if search.extend(start) {
            return Ok(search.path);
        }
        let message = format!("no order of the passes reaches the target {}", self.model.target.name());
        let error = Diagnostic::error(Location::UNKNOWN, message);
        Err(search
            .obstacles
            .into_iter()
            .fold(error, |error, note| error.with_note(Location::UNKNOWN, note))
            .into())
    }

    /// Whether `node` removes a kind of `state` that the target forbids.
    pub(super) fn is_needed(&self, node: &Node, state: &State) -> bool {
        node.removes.intersection(state).any(|kind| self.model.illegal[kind])
    }

    /// A pass that is needed, and cannot run until `node` has.
    pub(super) fn unblocked_by(&self, node: &Node, state: &State) -> Option<&'m Node<'m>> {
        let waits = |other: &Node| node.removes.intersection(state).any(|kind| other.needs_absent[kind]);
        self.lowerings.iter().copied().find(|other| waits(other) && self.is_needed(other, state))
    }
}

struct Search<'s, 'm> {
    routes: &'s Routes<'m>,
    done: &'s [Arc<PassInfo>],
    seen: FxHashSet<State>,
    path: Vec<&'m Node<'m>>,
    /// What held up each needed pass at the first dead end.
    obstacles: Vec<String>,
}

impl Search<'_, '_> {
    /// Why `node` cannot run next, if it cannot.
    fn obstacle(&self, node: &Node, state: &State) -> Option<String> {
        let mut earlier =
            self.done.iter().map(|info| &**info).chain(self.path.iter().map(|node| node.info()));
        if let Some(kind) = node.needs_absent.intersection(state).next() {
            Some(format!("{} cannot run until '{}' is gone", node.name(), self.routes.model.kinds[kind]))
        } else if !node.can_run(state) {
            Some(format!("{} needs a kind that is no longer there", node.name()))
        } else {
            let earlier = earlier.find(|earlier| node.info().must_precede(earlier))?;
            Some(format!("{} must come before {}, but is needed after it", node.name(), earlier.name))
        }
    }

    /// Extends the path from `state` to the target, if that is possible.
    fn extend(&mut self, state: &State) -> bool {
        let routes = self.routes;
        if state.is_disjoint(&routes.model.illegal) {
            return true;
        }
        if self.seen.len() >= MAX_STATES || !self.seen.insert(state.clone()) {
            return false;
        }
        let has_work =
            |node: &&Node| routes.is_needed(node, state) || routes.unblocked_by(node, state).is_some();
        let mut candidates: Vec<_> = routes.lowerings.iter().copied().filter(has_work).collect();
        let rivals = candidates.clone();
        candidates.sort_by_cached_key(|node| {
            rivals.iter().any(|rival| rival.rank() < node.rank() && rival.competes_with(node, state))
        });
        let mut obstacles = Vec::new();
        for node in candidates {
            if let Some(obstacle) = self.obstacle(node, state) {
                obstacles.push(obstacle);
                continue;
            }
            self.path.push(node);
            if self.extend(&node.after(state)) {
                return true;
            }
            self.path.pop();
        }
        if self.obstacles.is_empty() {
            self.obstacles = obstacles;
        }
        false
    }
}
