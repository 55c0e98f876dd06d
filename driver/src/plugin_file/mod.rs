//! `--load-plugin`: plugins that are TOML files, and whose passes are outside commands.

mod check;
mod command;
mod format;

use self::command::CommandPass;
use self::format::{Document, Form, Names, PassEntry};
use crate::diagnostics;
use crate::failure::error;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use terrace_ir::{Context, Diagnostic, Diagnostics, DialectDef, PrintOptions};
use terrace_pipeline::{Input, Kinds, OptLevel, PassInfo, Plugin, Registry, Target};

/// By the number after `-O`.
const LEVELS: [OptLevel; 3] = [OptLevel::O0, OptLevel::O1, OptLevel::O2];

/// Provided to the registry under the path of each file that was loaded.
struct Loaded;

/// Registers the plugins in the files at `paths`. Errors point into sources of `cx`.
pub(crate) fn load(registry: &mut Registry, cx: &Context, paths: &[PathBuf]) -> Result<(), Diagnostics> {
    let mut seen = BTreeSet::new();
    for path in paths {
        let unreadable =
            |problem| error(format!("cannot read the plugin file `{}`: {problem}", path.display()));
        let full_path = path.canonicalize().or_else(|_| std::path::absolute(path)).map_err(unreadable)?;
        if seen.insert(full_path.clone()) {
            let input = Input::new(path, std::fs::read(path).map_err(unreadable)?);
            let (document, warnings) = read(registry, cx, input)?;
            diagnostics::show(cx, &warnings);
            let folder = full_path.parent().unwrap_or(&full_path).to_owned();
            registry.plugin(PluginFile { name: path.display().to_string(), folder, document });
        }
    }
    Ok(())
}

fn read(registry: &Registry, cx: &Context, input: Input) -> Result<(Document, Vec<Diagnostic>), Diagnostics> {
    let source = input.into_source(cx)?;
    let document = Document::parse(cx, source)?;
    check::check(&document, source, registry).map(|warnings| (document, warnings))
}

/// Reads a plugin file without loading it, for the fuzzer.
pub fn check_plugin_file(registry: &Registry, cx: &Context, input: Input) -> Result<(), Diagnostics> {
    read(registry, cx, input).map(drop)
}

/// The files that were loaded.
pub(crate) fn paths(registry: &Registry) -> impl Iterator<Item = &str> {
    registry.provided::<Loaded>().map(|(path, _)| path)
}

struct PluginFile {
    name: String,
    folder: PathBuf,
    document: Document,
}

impl Plugin for PluginFile {
    fn name(&self) -> &str {
        &self.name
    }

    fn register(&self, registry: &mut Registry) {
        registry.provide(&self.name, Loaded);
        for name in texts(&self.document.dialects) {
            if !registry.dialects().any(|known| known.name == name) {
                // Dialects last as long as the process.
                let dialect =
                    DialectDef::open(name.to_owned().leak(), "Named by a plugin file, and kept as it is.");
                registry.dialect(Box::leak(Box::new(dialect)));
            }
        }
        for entry in &self.document.passes {
            registry.pass(pass(entry, &self.folder));
        }
        for entry in &self.document.targets {
            registry.target(Target::new(entry.name.get_ref(), kinds(&entry.legal)));
        }
    }
}

fn texts(names: &Names) -> impl Iterator<Item = &str> {
    names.iter().map(|name| name.get_ref().as_str())
}

fn kinds(names: &Names) -> Kinds {
    texts(names).collect()
}

fn pass(entry: &PassEntry, folder: &Path) -> CommandPass {
    let mut info = PassInfo::new(entry.name.get_ref())
        .summary(&entry.summary)
        .removes(kinds(&entry.removes))
        .introduces(kinds(&entry.introduces))
        .needs_absent(kinds(&entry.needs_absent))
        .needs_present(kinds(&entry.needs_present))
        .priority(entry.priority);
    info = texts(&entry.before).fold(info, PassInfo::before);
    info = texts(&entry.after).fold(info, PassInfo::after);
    if let Some(level) = &entry.optimizes_from {
        info = info.optimizes_from(LEVELS[*level.get_ref() as usize]);
    }
    let mut print = PrintOptions::default();
    (print.generic, print.locations) = (entry.form == Form::Generic, entry.locations.unwrap_or(true));
    CommandPass { info, words: entry.command.get_ref().clone(), folder: folder.to_owned(), print }
}
