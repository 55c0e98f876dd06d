//! Reproducers: a file with the IR just before a faulty pass, and that pass, in the form that MLIR uses.

use crate::commands::rules;
use crate::failure::error;
use crate::plugin_file;
use regex_lite::Regex;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use terrace_ir::{Attr, Context, Diagnostic, Module, Parser, PrintOptions, SourceId, parse_fragment};
use terrace_pipeline::{
    Contents, Observer, PassManager, Pipeline, PipelineError, Registry, Request, Step, write_output,
};

const RESOURCE: &str = "mlir_reproducer";

/// Remembers the steps of a run, at no cost to speak of.
#[derive(Default)]
pub(crate) struct Trail(Vec<Step>);

impl Trail {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Observer for Trail {
    fn before(&mut self, step: &Step, _: &Module) {
        self.0.push(step.clone());
    }
}

#[derive(Default)]
struct Snapshot(Option<(Module, Step)>);

impl Observer for Snapshot {
    fn before(&mut self, step: &Step, module: &Module) {
        self.0 = Some((module.clone(), step.clone()));
    }
}

/// Runs the steps of a failed run again on its `input`, verifying and copying the module at each, which
/// would slow every run down. Returns the reproducer's text, and the error that names the pass if it recurs.
pub(crate) fn narrow(registry: &Registry, input: Module, trail: Trail) -> (String, Option<PipelineError>) {
    let (mut request, mut snapshot) = (Request::default(), Snapshot::default());
    request.passes = trail.0.into_iter().collect();
    let error = PassManager::new(registry).observer(&mut snapshot).run(&request, &mut input.clone()).err();
    match snapshot.0.filter(|_| error.is_some()) {
        Some((module, step)) => (text(module, &Pipeline::from_iter([step])), error),
        None => (text(input, &request.passes), None),
    }
}

fn text(mut module: Module, pipeline: &Pipeline) -> String {
    let mut options = PrintOptions::default();
    options.locations = true;
    let pipeline = Attr::string(&module, &pipeline.to_string()).display(&module);
    forget(&mut module);
    module.resources_mut().push(format!(
        "{{-#\n  external_resources: {{\n    {RESOURCE}: {{\n      pipeline: {pipeline},\n      \
         disable_threading: false,\n      verify_each: true\n    }}\n  }}\n#-}}"
    ));
    module.print(options)
}

/// Writes a reproducer to `path`, or else to a new temporary file. Returns what to tell the user.
pub(crate) fn save(text: &str, path: Option<&Path>, registry: &Registry) -> String {
    let flag = |name, path| format!("--{name} {} ", shlex::try_quote(path).unwrap_or(path.into()));
    let plugins = plugin_file::paths(registry).map(|path| flag("load-plugin", path));
    let flags: String = plugins.chain(rules::paths(registry).map(|path| flag("rules", path))).collect();
    let written = match path {
        Some(path) => write_output(path, text.as_bytes(), Contents::Text).map(|()| path.to_owned()),
        None => write_temporary(text),
    };
    match written {
        Ok(path) => format!("`opt {flags}--run-reproducer {}` replays this", path.display()),
        Err(problem) => format!("a reproducer could not be written: {problem}"),
    }
}

fn write_temporary(text: &str) -> std::io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("terrace-reproducer-").suffix(".mlir").tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(file.keep()?.1)
}

/// The text of the pipeline that the reproducer in the `bytes` of `source` holds.
pub(crate) fn pipeline(cx: &Context, source: SourceId, bytes: Range<usize>) -> Result<&str, Diagnostic> {
    let text = &cx.source(source).text()[bytes.clone()];
    let key = Regex::new(r"\bpipeline\s*:").expect("the pattern is valid");
    let start = text.rfind(RESOURCE).and_then(|section| key.find_at(text, section));
    let start = start.ok_or_else(|| error(format!("`{}` holds no reproducer", cx.source(source).name())))?;
    Ok(parse_fragment(cx, source, bytes.start + start.end()..bytes.end, Parser::string)?.text(cx))
}

/// Takes the section that holds only a reproducer out of `module`.
pub(crate) fn forget(module: &mut Module) {
    module
        .resources_mut()
        .retain(|section| !section.contains(RESOURCE) || section.contains("dialect_resources"));
}
