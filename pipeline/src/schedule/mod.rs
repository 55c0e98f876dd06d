//! The scheduler: from what a module holds and a target, it derives the passes to run.
//!
//! A state is the set of kinds that may be present. Passes that the user named come first, as written. Then
//! `search` finds lowerings that lead to the target, and optimisations are placed between them.

mod order;
mod search;

use crate::kinds::members_of;
use crate::registry::Registered;
use crate::{Inventory, OptLevel, PassInfo, Registry, Target};
use std::collections::BTreeSet;
use terrace_ir::{Diagnostic, Diagnostics, Location};

/// The kinds that a module may hold at some point of a plan.
type State = BTreeSet<String>;

/// What the user asks of the scheduler.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// The names of the passes to run first, in order.
    pub passes: Vec<String>,
    /// The level to reach.
    pub target: Option<Target>,
    /// Whether `passes` must reach the target alone, rather than have the scheduler finish the job.
    pub is_complete: bool,
    /// Which optimisations to add.
    pub level: OptLevel,
}

/// Passes in the order in which they run.
#[derive(Clone, Default)]
pub struct Plan {
    steps: Vec<Step>,
}

impl Plan {
    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// One run of one pass.
#[derive(Clone)]
pub struct Step {
    pub(crate) pass: Registered,
    is_explicit: bool,
}

impl Step {
    /// The pass's declaration.
    pub fn info(&self) -> &PassInfo {
        &self.pass.info
    }

    /// Whether the user named the pass.
    pub fn is_explicit(&self) -> bool {
        self.is_explicit
    }
}

/// Derives the plan for a module that holds `present`.
pub fn schedule(registry: &Registry, present: &Inventory, request: &Request) -> Result<Plan, Diagnostics> {
    let scheduler = Scheduler { registry, present };
    let mut state: State = present.kinds().map(str::to_owned).collect();
    let mut plan = Plan::default();
    for name in &request.passes {
        let pass = registry.find_pass(name)?.clone();
        state = scheduler.after(&pass.info, &state);
        plan.steps.push(Step { pass, is_explicit: true });
    }
    let Some(target) = &request.target else { return Ok(plan) };
    let lowerings = scheduler.find_lowerings(&state, target)?;
    match lowerings.first() {
        Some(missing) if request.is_complete => Err(incomplete(&plan, &missing.info, &state, target).into()),
        None if request.is_complete => Ok(plan),
        _ => {
            scheduler.add_with_optimizations(&mut plan, state, lowerings, request.level)?;
            Ok(plan)
        }
    }
}

fn incomplete(plan: &Plan, missing: &PassInfo, state: &State, target: &Target) -> Diagnostic {
    let kind = state.iter().find(|kind| missing.removes.contains(kind)).map_or("", String::as_str);
    let is_listed = plan.steps.iter().any(|step| step.info().name == missing.name);
    let help = match plan.steps.iter().rfind(|step| step.info().introduces.contains(kind)) {
        Some(source) if is_listed => {
            format!("move {} after {}, which introduces it", missing.name, source.info().name)
        }
        _ => format!("add the pass {}", missing.name),
    };
    let message = format!("this pipeline cannot reach the target {}: it may leave '{kind}'", target.name());
    Diagnostic::error(Location::UNKNOWN, message).with_help(help)
}

struct Scheduler<'a> {
    registry: &'a Registry,
    present: &'a Inventory,
}

impl<'a> Scheduler<'a> {
    /// Each kind that `info` may introduce, with dialects spelled out.
    fn introduced(&self, info: &PassInfo) -> Vec<String> {
        let spell_out = |name: &str| match self.registry.dialects().find(|dialect| dialect.name == name) {
            Some(dialect) => members_of(dialect).collect(),
            None => vec![name.to_owned()],
        };
        info.introduces.names().flat_map(spell_out).filter(|kind| !info.removes.contains(kind)).collect()
    }

    fn after(&self, info: &PassInfo, state: &State) -> State {
        if !info.removes.is_empty() && !state.iter().any(|kind| info.removes.contains(kind)) {
            return state.clone();
        }
        state
            .iter()
            .filter(|kind| !info.removes.contains(kind))
            .cloned()
            .chain(self.introduced(info))
            .collect()
    }

    fn add_with_optimizations(
        &self,
        plan: &mut Plan,
        mut state: State,
        lowerings: Vec<&'a Registered>,
        level: OptLevel,
    ) -> Result<(), Diagnostic> {
        let is_on = |pass: &&Registered| pass.info.from_level.is_some_and(|from| from <= level);
        let optimizations = order::by_constraints(self.registry.registered_passes().filter(is_on).collect())?;
        for lowering in lowerings.into_iter().map(Some).chain([None]) {
            for &pass in &optimizations {
                // An optimisation that adds a new kind would undo what the search has settled.
                if can_run(&pass.info, &state)
                    && self.introduced(&pass.info).iter().all(|kind| state.contains(kind))
                {
                    plan.steps.push(Step { pass: pass.clone(), is_explicit: false });
                }
            }
            if let Some(pass) = lowering {
                state = self.after(&pass.info, &state);
                plan.steps.push(Step { pass: pass.clone(), is_explicit: false });
            }
        }
        Ok(())
    }
}

fn can_run(info: &PassInfo, state: &State) -> bool {
    let has_any = |kinds: &crate::Kinds| state.iter().any(|kind| kinds.contains(kind));
    !has_any(&info.needs_absent) && (info.needs_present.is_empty() || has_any(&info.needs_present))
}
