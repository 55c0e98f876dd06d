//! Runs a plan, and holds each pass to its declaration.

use crate::{Inventory, PassInfo, Plan};
use terrace_ir::{Diagnostic, Diagnostics, Location, Module, verify};

/// Runs passes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PassManager {
    /// Verify the module after each pass, and not only after the last.
    pub verify_each: bool,
}

impl Default for PassManager {
    fn default() -> Self {
        PassManager { verify_each: true }
    }
}

impl PassManager {
    /// Runs `plan` on `module`, which must verify. After an error the module may be half converted.
    pub fn run(&self, plan: &Plan, module: &mut Module) -> Result<(), Diagnostics> {
        if plan.steps().is_empty() {
            return Ok(());
        }
        let mut present = Inventory::of(module);
        for (index, step) in plan.steps().iter().enumerate() {
            let info = step.info();
            let has_work = info.removes.is_empty() || present.kinds().any(|kind| info.removes.contains(kind));
            if has_work || step.is_explicit() {
                check_conditions(info, &present)?;
                step.pass.pass.run(module)?;
                module.compact();
                let before = std::mem::replace(&mut present, Inventory::of(module));
                check_declaration(info, &before, &present)?;
            }
            if self.verify_each || index + 1 == plan.steps().len() {
                verify(module).map_err(|errors| self.blame(info, errors))?;
            }
        }
        Ok(())
    }

    fn blame(&self, info: &PassInfo, Diagnostics(errors): Diagnostics) -> Diagnostics {
        let note = match self.verify_each {
            true => format!("the pass {} left the IR like this", info.name),
            false => "a pass left the IR like this; --verify-each names it".to_owned(),
        };
        Diagnostics(errors.into_iter().map(|error| error.with_note(Location::UNKNOWN, &note)).collect())
    }
}

fn errors_at(inventory: &Inventory, problem: impl Fn(&str) -> Option<String>) -> Result<(), Diagnostics> {
    let error = |kind| Some(Diagnostic::error(inventory.location(kind)?, problem(kind)?));
    Diagnostics(inventory.kinds().filter_map(error).collect()).into_result()
}

fn check_conditions(info: &PassInfo, present: &Inventory) -> Result<(), Diagnostics> {
    errors_at(present, |kind| {
        info.needs_absent
            .contains(kind)
            .then(|| format!("the pass {} cannot run until '{kind}' has been lowered", info.name))
    })
}

fn check_declaration(info: &PassInfo, before: &Inventory, after: &Inventory) -> Result<(), Diagnostics> {
    errors_at(after, |kind| {
        if info.removes.contains(kind) {
            Some(format!(
                "the pass {} is declared to remove '{kind}', but has no way to lower this one",
                info.name
            ))
        } else if before.location(kind).is_none() && !info.introduces.contains(kind) {
            Some(format!("the pass {} made a '{kind}', which it is not declared to introduce", info.name))
        } else {
            None
        }
    })
}
