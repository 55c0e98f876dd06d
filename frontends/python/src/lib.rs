//! Terrace's front end for typed Python.
//!
//! A program passes through three stages, each with types of its own: `resolve` binds names, `check`
//! builds a typed tree, and `emit` writes that out in the class dialect. The built-in types and functions
//! are typed Python too, in `lib/`.
#![forbid(unsafe_code)]

mod check;
mod emit;
mod error;
mod ids;
mod library;
mod resolve;
#[cfg(test)]
mod tests;

use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, Source, SourceId};
use terrace_pipeline::{Frontend, Input, Plugin, Registry};

use crate::error::{ModuleId, Span};
use crate::ids::Table;

/// The stages recurse over the program, whose depth is limited to fit in this. Only what is touched
/// takes memory.
const STACK_SIZE: usize = 512 << 20;

/// The plugin that compiles `.py` files.
pub struct Python;

impl Plugin for Python {
    fn register(&self, registry: &mut Registry) {
        registry.frontend(PythonFrontend);
    }
}

struct PythonFrontend;

impl Frontend for PythonFrontend {
    fn name(&self) -> &str {
        "python"
    }

    fn extensions(&self) -> &[&str] {
        &["py"]
    }

    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        let source = input.into_source(cx)?;
        stacker::grow(STACK_SIZE, || compile(cx, source))
    }
}

fn compile(cx: &Context, source: SourceId) -> Result<Module, Diagnostics> {
    let (program, errors) = resolve::resolve(cx.source(source).name(), cx.source(source).text());
    let register = |module: &resolve::tree::Module| match module.is_library {
        true => cx.add_source(Source::library(&module.file_name, &module.text)),
        false => source,
    };
    let sources = Sources(program.modules.values().map(register).collect());
    let report = |error: error::Error| {
        let diagnostic = Diagnostic::error(sources.location(error.span), error.message);
        error.help.into_iter().fold(diagnostic, Diagnostic::with_help)
    };
    match check::check(&program, errors, |module| !module.is_library) {
        Ok(checked) => Ok(emit::emit(cx, &program, &checked, &sources)),
        Err(errors) => Err(Diagnostics(errors.into_iter().map(report).collect())),
    }
}

/// Each module's text, as the IR's context knows it.
struct Sources(Table<ModuleId, SourceId>);

impl Sources {
    fn location(&self, span: Span) -> Location {
        Location::span(self.0[span.module], span.start as usize..span.end as usize)
    }
}
