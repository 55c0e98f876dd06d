//! The scheduler: from what a module holds and a target, it derives the passes to run.
//!
//! A state is the set of kinds that may be present. `model` puts the declarations in those terms, `search`
//! finds the lowerings that lead to the target, and `stages` places the optimisations between them.

mod dot;
mod explicit;
mod model;
mod order;
mod search;
mod stages;
mod unreachable;

pub(crate) use explicit::check_reaches;
pub(crate) use stages::{Progress, derive};

use crate::{Inventory, OptLevel, Pipeline, Registry, Target};
use terrace_ir::{Diagnostic, Diagnostics, Location};

/// What the user asks of the scheduler and the pass manager.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// The passes to run first, as written.
    pub passes: Pipeline,
    /// The level to reach.
    pub target: Option<Target>,
    /// Whether `passes` must reach the target alone, rather than have the scheduler finish the job.
    pub is_complete: bool,
    /// Which optimisations to add.
    pub level: OptLevel,
    /// The names of passes that the scheduler must do without.
    pub disabled: Vec<String>,
    /// The names of passes to choose where there are several routes, the most wanted first.
    pub preferred: Vec<String>,
    /// Passes with the options that they are to have wherever they run. Those written in `passes` win.
    pub options: Pipeline,
}

impl Request {
    /// [`Request::passes`] as they run: with what [`Request::options`] adds.
    #[doc(hidden)]
    pub fn named_passes(&self) -> Pipeline {
        let mut passes = self.passes.clone();
        passes.steps.iter_mut().for_each(|step| step.inherit_options(&self.options));
        passes
    }

    /// An error unless each name is that of a pass, and no pass is both wanted and disabled.
    pub fn check(&self, registry: &Registry) -> Result<(), Diagnostic> {
        for name in self.disabled.iter().chain(&self.preferred) {
            registry.find_pass_info(name)?;
        }
        let mut wanted = self.passes.steps().iter().map(|step| &step.info().name).chain(&self.preferred);
        match wanted.find(|name| self.disabled.contains(name)) {
            Some(name) => Err(Diagnostic::error(
                Location::UNKNOWN,
                format!("the pass {name} is both asked for and disabled"),
            )),
            None => Ok(()),
        }
    }
}

/// Derives the passes that take a module which holds `present` to the request's target. These are the ones
/// that follow [`Request::passes`], so `present` is what the module holds after those.
pub fn schedule(
    registry: &Registry,
    present: &Inventory,
    request: &Request,
) -> Result<Pipeline, Diagnostics> {
    match &request.target {
        Some(target) => {
            let derived = derive(registry, present, request, target, &Progress::default())?;
            Ok(derived.into_iter().map(|planned| planned.step).collect())
        }
        None => Ok(Pipeline::default()),
    }
}
