//! What each command does.

mod compile;
mod completions;
mod depfile;
mod header;
mod layout;
mod list;
mod lit;
mod new_plugin;
mod opt;
mod parity;
mod plan;
mod reduce;
mod rerun;
pub(crate) mod rules;
mod update_checks;

use crate::cli::{Command, RulesCommand, Run};
use crate::failure::Failure;
use crate::files::write_text;
use crate::session::Session;
use crate::{diagnostics, progress};
use std::path::Path;
use std::process::ExitCode;
use terrace_pipeline::Registry;

pub(crate) fn execute(registry: &Registry, command: Command) -> ExitCode {
    let session = Session { registry, cx: registry.context() };
    if matches!(command, Command::RunLowered(_) | Command::Run(Run { is_watched: true, .. })) {
        crate::child::end_with_parent();
    }
    if command.shows_progress() {
        progress::follow(&session.cx);
    }
    let outcome = registry.check().map_err(Failure::Input).and_then(|()| match command {
        Command::Run(run) if run.reruns && !run.is_watched => rerun::rerun_on_save(&session, &run),
        Command::Run(run) | Command::Test(run) => compile::run(&session, run),
        Command::Build(build) => compile::build(&session, &build).map(|()| ExitCode::SUCCESS),
        Command::Check(check) => session
            .load(&check.input)
            .and_then(|input| Ok(session.module(&input).map(|_| ExitCode::SUCCESS)?)),
        Command::Opt(options) => opt::opt(&session, &options).map(|()| ExitCode::SUCCESS),
        Command::Plan(options) => plan::plan(&session, &options).map(|()| ExitCode::SUCCESS),
        Command::Layout(options) => layout::layout(&session, &options).map(|()| ExitCode::SUCCESS),
        Command::Parity(options) => parity::parity(&session, &options).map(|()| ExitCode::SUCCESS),
        Command::RunLowered(run) => parity::run_lowered(&session, &run),
        Command::Reduce(options) => reduce::reduce(&session, &options).map(|()| ExitCode::SUCCESS),
        Command::List(options) => list::list(&session, &options).map(|()| ExitCode::SUCCESS),
        Command::Stub => print(terrace_python::STUB).map(|()| ExitCode::SUCCESS),
        Command::Completions { shell } => {
            print(&completions::script(registry, shell)).map(|()| ExitCode::SUCCESS)
        }
        Command::NewPlugin(options) => new_plugin::new_plugin(&session, &options).map(|()| ExitCode::SUCCESS),
        Command::Lit(options) => lit::lit(&options),
        Command::UpdateChecks(options) => update_checks::update_checks(&options).map(|()| ExitCode::SUCCESS),
        Command::Rules(RulesCommand::Check(options)) => {
            rules::check(&session, &options).map(|()| ExitCode::SUCCESS)
        }
    });
    diagnostics::show(&session.cx, &session.cx.take_reports());
    outcome.unwrap_or_else(|failure| {
        let (errors, status) = match failure {
            Failure::Input(errors) => (errors.0, 1),
            Failure::Usage(error) => (vec![error], 2),
        };
        diagnostics::show(&session.cx, &errors);
        ExitCode::from(status)
    })
}

fn print(text: &str) -> Result<(), Failure> {
    write_text(Path::new("-"), |output| output.write_all(text.as_bytes()))
}
