//! `--rules`, which adds rule files, and `rules check`, which proves rules.

use crate::cli::CheckRules;
use crate::failure::{Failure, error};
use crate::files::{cannot_read, write_text};
use crate::session::Session;
use std::path::{Path, PathBuf};
use terrace_ir::{Diagnostic, Diagnostics};
use terrace_passes::eqsat::{Checked, RuleSet, Verdict, check_rules};
use terrace_pipeline::{Input, Registry};

/// Adds each of `files` as a rule set named by its path. Errors are about sources in `cx`.
pub(crate) fn load(
    registry: &mut Registry,
    cx: &terrace_ir::Context,
    files: &[PathBuf],
) -> Result<(), Diagnostics> {
    let mut errors = Diagnostics::default();
    for (_, path) in files.iter().enumerate().filter(|(index, path)| !files[..*index].contains(path)) {
        let bytes = std::fs::read(path).map_err(|problem| cannot_read(path, problem))?;
        let source = cx.source(Input::new(path, bytes).into_source(cx)?);
        let set = RuleSet::new().text(source.name(), source.text());
        errors.0.extend(set.validate(registry, cx).err().unwrap_or_default().0);
        registry.provide(source.name(), set).provide(source.name(), RuleFile);
    }
    errors.into_result()
}

struct RuleFile;

/// The files that were loaded.
pub(crate) fn paths(registry: &Registry) -> impl Iterator<Item = &str> {
    registry.provided::<RuleFile>().map(|(path, _)| path)
}

pub(super) fn check(session: &Session, options: &CheckRules) -> Result<(), Failure> {
    let is_wanted = |set: &str| {
        let is_named = options.files.iter().any(|file| file.to_string_lossy() == set)
            || options.set.iter().any(|name| name == set);
        is_named || (options.files.is_empty() && options.set.is_empty())
    };
    let sets = || session.registry.provided::<RuleSet>().map(|set| set.0);
    if let Some(unknown) = options.set.iter().find(|name| sets().all(|set| set != *name)) {
        return Err(Failure::Usage(
            error(format!("there is no rule set called `{unknown}`")).suggesting(unknown, sets()),
        ));
    }
    let checked =
        session.cx.log().during("proving rules", || check_rules(session.registry, &session.cx, is_wanted))?;
    write_text(Path::new("-"), |output| {
        for Checked { name, verdict, .. } in &checked {
            let detail = detail(verdict).map_or(String::new(), |detail| format!(": {detail}"));
            writeln!(output, "{:8} {name}{detail}", word(verdict))?;
        }
        let count = |wanted| {
            format!("{} {wanted}", checked.iter().filter(|rule| word(&rule.verdict) == wanted).count())
        };
        writeln!(output, "{}", ["proved", "refuted", "unproved", "inexact"].map(count).join(", "))
    })?;
    let failure = |rule: &Checked| {
        let is_failure = matches!(rule.verdict, Verdict::Refuted(_)) || options.strict;
        let message =
            format!("the rule {} is {}: {}", rule.name, word(&rule.verdict), detail(&rule.verdict)?);
        is_failure.then(|| Diagnostic::error(rule.location, message))
    };
    Ok(Diagnostics(checked.iter().filter_map(failure).collect()).into_result()?)
}

fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Proved => "proved",
        Verdict::Refuted(_) => "refuted",
        Verdict::Inexact => "inexact",
        _ => "unproved",
    }
}

fn detail(verdict: &Verdict) -> Option<&str> {
    match verdict {
        Verdict::Refuted(detail) | Verdict::Unproved(detail) => Some(detail),
        _ => None,
    }
}
