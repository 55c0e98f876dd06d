//! `parity`: runs a program on each back end at each level, and compares every run with the plainest one.

mod blame;
mod difference;
mod runner;

pub(super) use runner::run_lowered;

use crate::child::{Ending, Outcome};
use crate::cli::Parity;
use crate::failure::{Failure, error};
use crate::session::Session;
use runner::{Runner, Setting};
use terrace_ir::{Diagnostic, Diagnostics, Location, Module};
use terrace_pipeline::{Backend, OptLevel, Request};

const DEFAULT_BACKENDS: &[&str] = if cfg!(feature = "llvm") { &["vm", "llvm"] } else { &["vm"] };

/// The run that the others are held to: with no optimisation, and none of the passes that the user named.
struct Reference<'a> {
    setting: Setting<'a>,
    outcome: Outcome,
}

pub(super) fn parity(session: &Session, options: &Parity) -> Result<(), Failure> {
    let request = session.request(&options.pipeline, None)?;
    let given: Vec<&str> = options.backend.iter().map(String::as_str).collect();
    let names = if given.is_empty() { DEFAULT_BACKENDS } else { &given };
    let distinct = names.iter().enumerate().filter(|&(place, name)| !names[..place].contains(name));
    let backends = distinct.map(|(_, name)| session.backend(name)).collect::<Result<Vec<_>, _>>()?;
    if given.is_empty() && !cfg!(feature = "llvm") {
        super::print("llvm is left out, as this build has no LLVM\n")?;
    }
    let module = session.module(&session.load(&options.input)?)?;
    let runner = Runner::new(session, options)?;
    let reference = find_reference(&runner, &module, &backends, &request)?;
    let mut count = 1;
    for backend in backends {
        for level in
            [OptLevel::O0, OptLevel::O1, OptLevel::O2].into_iter().filter(|&level| level <= request.level)
        {
            let setting = Setting::new(backend, level, &request);
            if setting.is_plain() && backend.name() == reference.setting.backend.name() {
                continue;
            }
            let outcome = runner.run(&module, &setting)?;
            let refuses_anyway = || Ok::<_, Failure>(runner.run(&module, &setting.plain())?.is_err());
            if let Err(Diagnostics(errors)) = &outcome
                && refuses_anyway()?
            {
                let reason = errors.first().map(|first| first.headline(&session.cx)).unwrap_or_default();
                super::print(&format!(
                    "{} is left out, as it cannot run the program: {reason}\n",
                    backend.name()
                ))?;
                break;
            }
            if let Some(notes) = difference::between(&reference.outcome, &outcome, &session.cx) {
                check_comparable(&runner, &module, &reference)?;
                let kind = difference::kind(&reference.outcome, &outcome);
                let problem = match options.each_pass {
                    true => blame::blame(&runner, &module, &setting, &reference)?,
                    false => with_notes(
                        error(format!(
                            "{setting} differs from the reference, {}: it {kind}",
                            reference.setting
                        )),
                        notes,
                    )
                    .with_help("--each-pass finds the pass"),
                };
                return Err(problem.into());
            }
            count += 1;
        }
    }
    if count == 1 {
        return Err(error(format!("there is nothing to compare with {}", reference.setting)).into());
    }
    let Outcome { ending, output, .. } = &reference.outcome;
    super::print(&format!("{count} runs agree: the program prints {} bytes and {ending}\n", output.len()))
}

fn with_notes(problem: Diagnostic, notes: Vec<String>) -> Diagnostic {
    notes.into_iter().fold(problem, |problem, note| problem.with_note(Location::UNKNOWN, note))
}

fn find_reference<'a>(
    runner: &Runner,
    module: &Module,
    backends: &[&'a dyn Backend],
    request: &Request,
) -> Result<Reference<'a>, Failure> {
    let mut first_refusal = None;
    for &backend in backends {
        let setting = Setting::new(backend, OptLevel::O0, request).plain();
        let outcome = match runner.run(module, &setting)? {
            Ok(outcome) => outcome,
            Err(errors) => {
                first_refusal.get_or_insert(errors);
                continue;
            }
        };
        let problem = error(format!("the reference, {setting}, {}", outcome.ending));
        return match outcome.ending {
            Ending::Status(_) => Ok(Reference { setting, outcome }),
            Ending::TooLong(_) => Err(problem.with_help("--timeout gives it more time").into()),
            _ => Err(problem.into()),
        };
    }
    Err(first_refusal.unwrap_or_default().into())
}

/// A difference means nothing if the reference was cut short, or if the program does not agree with itself.
fn check_comparable(runner: &Runner, module: &Module, reference: &Reference) -> Result<(), Failure> {
    if let Some(resource) = difference::exhausted(&reference.outcome) {
        let setting = &reference.setting;
        return Err(error(format!("the runs cannot be compared, as {setting} runs out of {resource}")).into());
    }
    let again = runner.run(module, &reference.setting)?;
    let Some(notes) = difference::between(&reference.outcome, &again, module) else { return Ok(()) };
    let problem = error(format!("the program does not do the same each time, even on {}", reference.setting));
    Err(with_notes(problem, notes)
        .with_help("it must not print addresses, times or unseeded random numbers")
        .into())
}
