//! `update-checks`: writes a test's CHECK lines from what its RUN lines give FileCheck.

mod calls;
mod directives;
mod placement;

use super::lit::Runner;
use crate::cli::UpdateChecks;
use crate::failure::{Failure, error};
use calls::{Call, Test};
use std::path::Path;
use terrace_ir::Diagnostics;
use terrace_pipeline::{Contents, write_output};

/// Output that has line numbers changes once more when CHECK lines are added.
const ROUNDS: usize = 2;

pub(super) fn update_checks(options: &UpdateChecks) -> Result<(), Failure> {
    let (runner, mut errors) = (Runner::new()?, Vec::new());
    for path in &options.files {
        match update(&runner, path, &options.check_prefix) {
            Ok(true) => super::print(&format!("updated {}\n", path.display()))?,
            Ok(false) => super::print(&format!("{} is current\n", path.display()))?,
            Err(problem) => errors.push(error(format!("cannot update `{}`: {problem}", path.display()))),
        }
    }
    Ok(Diagnostics(errors).into_result()?)
}

/// Returns whether the file changed. It only does if the test then passes.
fn update(runner: &Runner, path: &Path, only: &[String]) -> Result<bool, String> {
    let original = std::fs::read_to_string(path).map_err(|problem| problem.to_string())?;
    let test = Test::new(runner, path).map_err(|problem| problem.to_string())?;
    let mut text = original.clone();
    let outcome = rewrite_until_it_passes(&test, &mut text, only);
    if outcome.is_err() && text != original {
        replace(test.path(), &original)?;
    }
    outcome.map(|()| text != original)
}

/// `text` is kept equal to the file's contents.
fn rewrite_until_it_passes(test: &Test, text: &mut String, only: &[String]) -> Result<(), String> {
    let mut outcome = Ok(());
    for _ in 0..ROUNDS {
        let calls = test.record()?;
        let new = placement::rewrite(text, &calls, &choose_prefixes(&calls, only)?);
        if new != *text {
            replace(test.path(), &new)?;
            *text = new;
        }
        outcome = test.run();
        if outcome.is_ok() {
            break;
        }
    }
    outcome.map_err(|report| format!("the test fails with the new lines too\n{report}"))
}

/// Each prefix to rewrite, with the call whose input it is to describe. A call is described under the first of its
/// prefixes that is used for that input alone; the lines of its other prefixes are left as they are.
fn choose_prefixes<'a>(calls: &'a [Call], only: &[String]) -> Result<Vec<(&'a str, &'a Call)>, String> {
    if let Some(unused) = only.iter().find(|&prefix| !calls.iter().any(|call| call.prefixes.contains(prefix)))
    {
        return Err(format!("no RUN line uses the prefix {unused}"));
    }
    let mut chosen: Vec<(&str, &Call)> = Vec::new();
    for call in calls {
        let wanted: Vec<_> =
            call.prefixes.iter().filter(|&prefix| only.is_empty() || only.contains(prefix)).collect();
        let is_for_one_input = |prefix: &&&String| {
            calls
                .iter()
                .filter(|other| other.prefixes.contains(prefix))
                .all(|other| other.input == call.input)
        };
        if wanted.is_empty()
            || chosen.iter().any(|entry| call.prefixes.iter().any(|prefix| prefix == entry.0))
        {
            continue;
        }
        let prefix = wanted.iter().find(is_for_one_input).ok_or_else(|| {
            format!("RUN lines with different output share the prefix {}; give each its own", wanted[0])
        })?;
        if call.input.trim().is_empty() {
            return Err(format!("the RUN line with the prefix {prefix} prints nothing"));
        }
        chosen.push((prefix, call));
    }
    Ok(chosen)
}

fn replace(path: &Path, text: &str) -> Result<(), String> {
    let write = || {
        let permissions = std::fs::metadata(path)?.permissions();
        write_output(path, text.as_bytes(), Contents::Text)?;
        std::fs::set_permissions(path, permissions)
    };
    write().map_err(|problem| problem.to_string())
}
