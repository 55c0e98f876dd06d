//! Finds the lowerings that lead from a state to a target.
//!
//! The search goes depth first and tries passes in the order of the pass graph, in which a pass comes before
//! those that lower what it introduces. So the first path is nearly always the answer, and repeats no pass
//! without need.

use super::order::{by_constraints_and, must_precede};
use super::{Scheduler, State, can_run};
use crate::registry::Registered;
use crate::{PassInfo, Target};
use std::collections::BTreeSet;
use terrace_ir::{Diagnostic, Diagnostics, Location};

/// Only declarations that contradict each other make the search visit this many states.
const MAX_STATES: usize = 5000;

impl<'a> Scheduler<'a> {
    pub(super) fn find_lowerings(
        &self,
        start: &State,
        target: &Target,
    ) -> Result<Vec<&'a Registered>, Diagnostics> {
        let usable = self.usable_lowerings(target);
        let stuck = start.iter().filter(|kind| !can_discharge(kind, &usable, target));
        Diagnostics(stuck.map(|kind| self.no_route(kind, target, &usable)).collect()).into_result()?;
        let feeds = |first: &PassInfo, second: &PassInfo| {
            let wanted = |kind: &String| second.removes.contains(kind) || second.needs_absent.contains(kind);
            self.introduced(first).iter().any(wanted)
                || first.removes.names().any(|kind| second.needs_absent.contains(kind))
        };
        let mut search = Search {
            scheduler: self,
            target,
            passes: by_constraints_and(usable, feeds)?,
            seen: BTreeSet::new(),
            path: Vec::new(),
        };
        if search.extend(start) {
            return Ok(search.path);
        }
        let involved = search
            .passes
            .iter()
            .filter(|pass| search.seen.iter().any(|state| search.has_work(&pass.info, state)));
        let names = involved.map(|pass| pass.info.name()).collect::<Vec<_>>().join(", ");
        let message = format!("no order of these passes reaches the target {}: {names}", target.name());
        let help = "they undo each other's work, or their conditions cannot all be met";
        Err(Diagnostic::error(Location::UNKNOWN, message).with_help(help).into())
    }

    /// The lowerings that introduce nothing which is a dead end.
    fn usable_lowerings(&self, target: &Target) -> Vec<&'a Registered> {
        let mut usable: Vec<_> =
            self.registry.registered_passes().filter(|pass| !pass.info.removes.is_empty()).collect();
        loop {
            let before = usable.clone();
            usable.retain(|pass| {
                self.introduced(&pass.info).iter().all(|kind| can_discharge(kind, &before, target))
            });
            if usable.len() == before.len() {
                return usable;
            }
        }
    }

    fn no_route(&self, kind: &str, target: &Target, usable: &[&Registered]) -> Diagnostic {
        let location = self.present.location(kind).unwrap_or(Location::UNKNOWN);
        let error =
            Diagnostic::error(location, format!("no passes lower '{kind}' to the target {}", target.name()));
        self.registry.passes().filter(|info| info.removes.contains(kind)).fold(error, |error, info| {
            let dead_end =
                self.introduced(info).into_iter().find(|kind| !can_discharge(kind, usable, target));
            let note = format!(
                "{} removes it, but introduces '{}', which cannot reach the target",
                info.name,
                dead_end.unwrap_or_default()
            );
            error.with_note(Location::UNKNOWN, note)
        })
    }
}

fn can_discharge(kind: &str, passes: &[&Registered], target: &Target) -> bool {
    target.legal().contains(kind) || passes.iter().any(|pass| pass.info.removes.contains(kind))
}

struct Search<'s, 'a> {
    scheduler: &'s Scheduler<'a>,
    target: &'s Target,
    passes: Vec<&'a Registered>,
    seen: BTreeSet<State>,
    path: Vec<&'a Registered>,
}

impl Search<'_, '_> {
    fn is_illegal(&self, kind: &str) -> bool {
        !self.target.legal().contains(kind)
    }

    /// Whether `info` removes a kind that the target forbids, or that holds up a pass which does.
    fn has_work(&self, info: &PassInfo, state: &State) -> bool {
        let is_needed =
            |other: &PassInfo| state.iter().any(|kind| other.removes.contains(kind) && self.is_illegal(kind));
        let holds_up = |kind: &str| {
            self.passes.iter().any(|other| other.info.needs_absent.contains(kind) && is_needed(&other.info))
        };
        is_needed(info) || state.iter().any(|kind| info.removes.contains(kind) && holds_up(kind))
    }

    /// Extends the path from `state` to the target, if that is possible.
    fn extend(&mut self, state: &State) -> bool {
        if !state.iter().any(|kind| self.is_illegal(kind)) {
            return true;
        }
        if self.seen.len() >= MAX_STATES || !self.seen.insert(state.clone()) {
            return false;
        }
        for pass in self.passes.clone() {
            let is_too_late = self.path.iter().any(|done| must_precede(&pass.info, &done.info));
            if !is_too_late && can_run(&pass.info, state) && self.has_work(&pass.info, state) {
                self.path.push(pass);
                if self.extend(&self.scheduler.after(&pass.info, state)) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }
}
