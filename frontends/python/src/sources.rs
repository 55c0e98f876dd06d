//! From the front end's places and errors to the IR's locations and diagnostics.

use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Source, SourceId};

use crate::error::{Error, ModuleId, Span};
use crate::ids::Table;
use crate::resolve::Resolved;
use crate::resolve::tree::{Appended, Module, original_offset};

/// Each module's text, as the IR's context knows it.
pub struct Sources(Table<ModuleId, (SourceId, Vec<Appended>)>);

impl Sources {
    /// Adds the other modules to `cx`, which has the file that was given as `source`.
    pub fn new(cx: &Context, resolved: &Resolved, source: SourceId) -> Sources {
        let register = |(id, module): (ModuleId, &Module)| match module.is_library {
            _ if id == resolved.main => source,
            true => cx.add_source(Source::library(&module.file_name, &module.text)),
            false => cx.add_source(Source::new(&module.file_name, &module.text)),
        };
        Sources(
            resolved
                .program
                .modules
                .iter()
                .map(|(id, module)| (register((id, module)), module.appended.clone()))
                .collect(),
        )
    }

    pub fn diagnostic(&self, error: Error) -> Diagnostic {
        error
            .help
            .into_iter()
            .fold(Diagnostic::error(self.location(error.span), error.message), Diagnostic::with_help)
    }

    pub fn report(&self, errors: Vec<Error>) -> Diagnostics {
        Diagnostics(errors.into_iter().map(|error| self.diagnostic(error)).collect())
    }

    pub fn location(&self, span: Span) -> Location {
        let (source, appended) = &self.0[span.module];
        let [start, end] = [span.start, span.end].map(|offset| original_offset(appended, offset));
        Location::span(*source, start..end.max(start))
    }
}
