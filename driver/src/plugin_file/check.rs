//! Finds the mistakes in a plugin file that TOML's types do not, while they can still be given a line.

use super::LEVELS;
use super::format::{Document, Names, PassEntry, error_at};
use std::collections::BTreeSet;
use terrace_ir::{Diagnostic, Diagnostics, Location, Severity, SourceId};
use terrace_pipeline::Registry;
use toml::Spanned;

/// Returns the warnings, if there is no error.
pub(super) fn check(
    document: &Document,
    source: SourceId,
    registry: &Registry,
) -> Result<Vec<Diagnostic>, Diagnostics> {
    let mut checker = Checker { document, source, registry, errors: Vec::new(), warnings: Vec::new() };
    document.dialects.iter().for_each(|name| checker.dialect(name));
    let mut passes = registry.passes().map(|info| info.name()).collect();
    for entry in &document.passes {
        checker.new_name("pass", &entry.name, &mut passes);
        checker.pass(entry);
    }
    let mut targets = registry.targets().map(|target| target.name()).collect();
    for entry in &document.targets {
        checker.new_name("target", &entry.name, &mut targets);
        checker.kinds(&entry.legal);
    }
    Diagnostics(checker.errors).into_result().map(|()| checker.warnings)
}

struct Checker<'a> {
    document: &'a Document,
    source: SourceId,
    registry: &'a Registry,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

/// Whether `text` is letters and digits, with any of `others` after the first.
fn is_name(text: &str, others: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c))
}

impl Checker<'_> {
    fn refuse<T>(&mut self, value: &Spanned<T>, message: impl Into<String>) {
        self.errors.push(error_at(self.source, value.span(), message));
    }

    fn dialect(&mut self, name: &Spanned<String>) {
        if !is_name(name.get_ref(), "_") {
            self.refuse(name, "a dialect's name has letters, digits and `_`");
        } else if self.registry.dialects().any(|known| known.name == name.get_ref() && !known.is_upstream) {
            self.refuse(
                name,
                format!("the dialect `{name}` is declared in full, so no ops can be added to it"),
            );
        }
    }

    fn name(&mut self, sort: &str, name: &Spanned<String>) {
        if !is_name(name.get_ref(), "-_.") {
            self.refuse(
                name,
                format!("a {sort}'s name starts with a letter or digit, and may also have `-`, `_` and `.`"),
            );
        }
    }

    fn new_name<'n>(&mut self, sort: &str, name: &'n Spanned<String>, taken: &mut BTreeSet<&'n str>) {
        self.name(sort, name);
        if !taken.insert(name.get_ref()) {
            let mut plugins = self.registry.plugins().into_iter();
            let owner = plugins.find(|(_, added)| added.contains(&(sort, name.get_ref())));
            let owner = owner.map_or("this file".to_owned(), |(plugin, _)| format!("the plugin {plugin}"));
            self.refuse(name, format!("{owner} already adds a {sort} called `{name}`"));
        }
    }

    fn pass(&mut self, entry: &PassEntry) {
        if entry.command.get_ref().first().is_none_or(String::is_empty) {
            self.refuse(&entry.command, "a command starts with a program, as in [\"python3\", \"lower.py\"]");
        }
        for kinds in [&entry.removes, &entry.introduces, &entry.needs_absent, &entry.needs_present] {
            self.kinds(kinds);
        }
        entry.before.iter().chain(&entry.after).for_each(|name| self.name("pass", name));
        let is_level = |level: &Spanned<i64>| (0..LEVELS.len() as i64).contains(level.get_ref());
        if let Some(level) = entry.optimizes_from.as_ref().filter(|level| !is_level(level)) {
            self.refuse(level, "a level is 0, 1 or 2");
        }
    }

    fn kinds(&mut self, kinds: &Names) {
        for kind in kinds {
            let text = kind.get_ref().as_str();
            let name = text.strip_prefix('!').unwrap_or(text);
            if !is_name(name, "_.$-") || name.ends_with('.') || (name != text && !name.contains('.')) {
                self.refuse(
                    kind,
                    "expected one dialect, op or type, such as \"cf\", \"cf.br\" or \"!mem.ptr\"",
                );
                continue;
            }
            let Some((dialect, _)) = name.split_once('.') else { continue };
            let Some(known) = self.registry.dialects().find(|known| known.name == dialect) else { continue };
            let types = known.types.iter().map(|ty| format!("!{}", ty.name));
            let members: Vec<String> = known.ops.iter().map(|op| op.name.to_owned()).chain(types).collect();
            if members.iter().any(|member| member == text) {
                continue;
            }
            let names = members.iter().map(String::as_str);
            let is_listed = self.document.dialects.iter().any(|listed| listed.get_ref() == dialect);
            if !known.is_upstream {
                let error =
                    error_at(self.source, kind.span(), format!("the dialect {dialect} has no `{text}`"));
                self.errors.push(error.suggesting(text, names));
            } else if !is_listed && !members.is_empty() {
                // It may be one of MLIR's, which are kept without being declared here.
                let message = format!(
                    "the dialect {dialect} declares no `{text}`; if it is MLIR's, add \"{dialect}\" to `dialects`"
                );
                let place = Location::span(self.source, kind.span());
                self.warnings
                    .push(Diagnostic::new(Severity::Warning, place, message).suggesting(text, names));
            }
        }
    }
}
