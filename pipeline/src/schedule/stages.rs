//! Walks the route to the target, and places the optimisations along it.
//!
//! A stage is the start, each point where the module first fits a registered target, and, above the first of
//! those, each point where a dialect is gone. Every optimisation whose conditions hold runs at each stage.
//! One whose conditions first hold between stages runs there too.

use super::Request;
use super::model::{Model, Node, State};
use super::order;
use super::search::Routes;
use crate::kinds::dialect_of;
use crate::steps::Reason;
use crate::{Inventory, Kinds, PassInfo, Registry, Step, Target};
use std::collections::BTreeSet;
use std::sync::Arc;
use terrace_ir::Diagnostics;

/// How far a module has come, so that planning again repeats no stage.
#[derive(Clone, Default)]
pub(crate) struct Progress {
    lowerings: Vec<Arc<PassInfo>>,
    optimizations: BTreeSet<String>,
    /// The names of the targets that it has fitted.
    levels: BTreeSet<String>,
    has_started: bool,
}

/// A step, with what is expected once it has run.
pub(crate) struct Planned {
    pub(crate) step: Step,
    pub(crate) progress: Progress,
    /// The kinds that the rest of the plan allows for.
    pub(crate) expected: Kinds,
}

pub(crate) fn derive(
    registry: &Registry,
    present: &Inventory,
    request: &Request,
    target: &Target,
    progress: &Progress,
) -> Result<Vec<Planned>, Diagnostics> {
    let model = &Model::new(registry, present, request, target);
    let is_on = |node: &&Node| {
        let is_optimization = node.info().declared.from_level.is_some_and(|from| from <= request.level);
        is_optimization && !node.is_disabled
    };
    let optimizations: Vec<_> = model.nodes.iter().filter(is_on).collect();
    let routes = Routes::new(model);
    let scheduled = routes.lowerings.iter().filter(|node| !is_on(node)).chain(&optimizations);
    order::check_constraints(&scheduled.copied().collect::<Vec<_>>())?;
    let mut planner = Planner {
        routes,
        optimizations: order::sorted(optimizations, |_, _| false),
        levels: registry.targets().map(|level| (level, model.outside(level))).collect(),
        state: model.start(),
        progress: progress.clone(),
        plan: Vec::new(),
    };
    planner.walk()?;
    for Planned { step, .. } in &mut planner.plan {
        step.inherit_options(&request.options);
    }
    Ok(planner.plan)
}

struct Planner<'m> {
    routes: Routes<'m>,
    optimizations: Vec<&'m Node<'m>>,
    levels: Vec<(&'m Target, State)>,
    state: State,
    progress: Progress,
    plan: Vec<Planned>,
}

impl<'m> Planner<'m> {
    fn walk(&mut self) -> Result<(), Diagnostics> {
        let mut route = self.routes.find(&self.state, &self.progress.lowerings)?;
        let mut stage =
            (!std::mem::replace(&mut self.progress.has_started, true)).then(|| "the input".to_owned());
        loop {
            self.optimize(stage.take(), &mut route);
            if route.is_empty() {
                return Ok(());
            }
            let (node, before) = (route.remove(0), self.dialects());
            let reason = self.lowering_reason(node);
            self.progress.lowerings.push(node.pass.info.clone());
            self.add(node, reason);
            if self.progress.levels.is_empty() {
                stage = before.difference(&self.dialects()).next().map(|gone| format!("once {gone} is gone"));
            }
        }
    }

    fn dialects(&self) -> BTreeSet<&'m str> {
        self.state.ones().map(|kind| dialect_of(&self.routes.model.kinds[kind])).collect()
    }

    fn add(&mut self, node: &Node, reason: Reason) {
        self.state = node.after(&self.state);
        let expected = self.state.ones().map(|kind| &*self.routes.model.kinds[kind]).collect();
        self.plan.push(Planned {
            step: Step::new(node.pass, reason),
            progress: self.progress.clone(),
            expected,
        });
    }

    /// Adds the optimisations that belong at this point. One that introduces kinds changes the `route`.
    fn optimize(&mut self, stage: Option<String>, route: &mut Vec<&'m Node<'m>>) {
        let fitting = self.levels.iter().filter(|(_, illegal)| illegal.is_disjoint(&self.state));
        let fitting: Vec<&Target> = fitting.map(|level| level.0).collect();
        let reached = fitting.iter().filter(|level| self.progress.levels.insert(level.name().to_owned()));
        let stage = reached.last().map(|level| format!("at the {} level", level.name())).or(stage);
        let wants_generic = !fitting.iter().any(|level| level.optimizes_itself);
        for node in self.optimizations.clone() {
            let is_generic = node.info().declared.needs_present.is_empty();
            let is_due = stage.is_some() || !self.progress.optimizations.contains(node.name());
            let is_early = route.iter().any(|later| later.info().must_precede(node.info()));
            let is_late = self.progress.lowerings.iter().any(|earlier| node.info().must_precede(earlier));
            if !is_due || is_early || is_late || (is_generic && !wants_generic) || !node.can_run(&self.state)
            {
                continue;
            }
            let after = node.after(&self.state);
            if after != self.state {
                match self.routes.find(&after, &self.progress.lowerings) {
                    // At the target, it would only make more work.
                    Ok(changed) if changed.is_empty() || !route.is_empty() => *route = changed,
                    _ => continue,
                }
            }
            self.progress.optimizations.insert(node.name().to_owned());
            self.add(node, Reason::Optimizes(stage.clone().unwrap_or("as soon as it can".to_owned())));
        }
    }

    fn lowering_reason(&self, node: &Node) -> Reason {
        let (routes, state) = (&self.routes, &self.state);
        let is_named = |name: &str| node.info().declared.removes.names().any(|named| named == name);
        let kinds = node.removes.intersection(state).map(|kind| &*routes.model.kinds[kind]);
        let kinds: BTreeSet<_> =
            kinds.map(|kind| if is_named(dialect_of(kind)) { dialect_of(kind) } else { kind }).collect();
        let unblocks = routes.unblocked_by(node, state).filter(|_| !routes.is_needed(node, state));
        let rival = |rival: &&Node| {
            let (ours, theirs) = (node.rank(), rival.rank());
            let why = match () {
                () if theirs < ours => "because that cannot run here",
                () if ours.0 != theirs.0 => "as it is preferred",
                () if ours.1 != theirs.1 => "by priority",
                () => "by name",
            };
            rival.competes_with(node, state).then(|| (rival.name().to_owned(), why))
        };
        Reason::Lowers {
            kinds: kinds.into_iter().map(str::to_owned).collect(),
            unblocks: unblocks.map(|waiting| waiting.name().to_owned()),
            rivals: routes.lowerings.iter().filter_map(rival).collect(),
        }
    }
}
