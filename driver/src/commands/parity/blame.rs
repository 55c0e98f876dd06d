//! `--each-pass`: finishes the module after each pass in the plainest way, and runs it.

use super::runner::{Runner, Setting};
use super::{Reference, difference, with_notes};
use crate::failure::{Failure, error};
use similar::{Algorithm, TextDiff};
use std::time::Duration;
use terrace_ir::{Diagnostic, Location, Module};
use terrace_pipeline::{Observer, Step};

struct Search<'a> {
    runner: &'a Runner<'a>,
    setting: &'a Setting<'a>,
    reference: &'a Reference<'a>,
    /// The module before the running pass.
    text: String,
    count: usize,
    found: Option<Result<Diagnostic, Failure>>,
}

/// Says which part of `setting`, which differs from the reference, is at fault. A pass's diff goes to standard output.
pub(super) fn blame(
    runner: &Runner,
    module: &Module,
    setting: &Setting,
    reference: &Reference,
) -> Result<Diagnostic, Failure> {
    let mut search = Search { runner, setting, reference, text: module.to_string(), count: 0, found: None };
    let lowered = runner.lower(module, setting, &mut [&mut search]);
    if let Some(found) = search.found {
        return found;
    }
    lowered?;
    let notes = difference::between(&reference.outcome, &runner.run(module, setting)?, module);
    let problem = match notes {
        Some(_) => format!("no pass changes the behaviour, so the back end does, at {setting}"),
        None => format!("{setting} does not do the same each time"),
    };
    Ok(with_notes(error(problem), notes.unwrap_or_default()))
}

impl Search<'_> {
    fn judge(&self, step: &Step, module: &Module, text: &str) -> Result<Option<Diagnostic>, Failure> {
        let mut finish = self.reference.setting.plain();
        let mut outcome = self.runner.run(module, &finish)?;
        // Past some pass, only the other back end can take the module.
        if outcome.is_err() {
            finish = self.setting.plain();
            outcome = self.runner.run(module, &finish)?;
        }
        let Some(mut notes) = difference::between(&self.reference.outcome, &outcome, module) else {
            return Ok(None);
        };
        let name = step.info().name();
        let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_lines(self.text.as_str(), text);
        crate::commands::print(
            &diff.unified_diff().header(&format!("before {name}"), &format!("after {name}")).to_string(),
        )?;
        if finish.backend.name() != self.reference.setting.backend.name() {
            notes.push(format!(
                "from here on only {finish} can run the module, so the fault may also lie in what that does"
            ));
        }
        let problem = error(format!("the behaviour changes after the pass {name}"));
        let place = format!(
            "it is pass {} of {}, and the reference is {}",
            self.count, self.setting, self.reference.setting
        );
        Ok(Some(with_notes(problem.with_note(Location::UNKNOWN, place), notes)))
    }
}

impl Observer for Search<'_> {
    fn after(&mut self, step: &Step, module: &Module, _: Duration) {
        if self.found.is_none() {
            self.count += 1;
            let text = module.to_string();
            if text != self.text {
                self.found = self.judge(step, module, &text).transpose();
                self.text = text;
            }
        }
    }
}
