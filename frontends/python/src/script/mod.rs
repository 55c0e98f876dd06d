//! Compiles a file as the script of a host. In lenient mode it is compiled again without the functions that have
//! errors, until none has.

mod host_module;

use std::path::Path;

use indexmap::{IndexMap, IndexSet};
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, SourceId};
use terrace_pipeline::{Bindings, HostInterface};

use crate::error::{Error, Span};
use crate::resolve::tree::{FunctionHead, Program};
use crate::resolve::{Hosting, Skip};
use crate::sources::Sources;
use crate::{check, emit, resolve};

pub fn compile(
    cx: &Context,
    source: SourceId,
    host: &HostInterface,
    bindings: &mut Bindings,
) -> Result<Module, Diagnostics> {
    let module =
        host_module::source(host).map_err(|problem| Diagnostic::error(Location::UNKNOWN, problem))?;
    let (file_name, text) = (cx.source(source).name(), cx.source(source).text());
    let name = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut hosting = Hosting { module, name, is_lenient: host.is_lenient, skipped: IndexMap::new() };
    let mut unbound = IndexSet::new();
    loop {
        let resolved = resolve::resolve(file_name, text, Some(&hosting), &Default::default());
        let (program, sources) = (&resolved.program, Sources::new(cx, &resolved, source));
        unbound.extend(resolved.unbound);
        bindings.unbound = unbound.iter().cloned().collect();
        let errors = match check::check(program, resolved.errors, |module| !module.is_library) {
            Ok(checked) => return emit::emit(cx, program, &checked, &sources, Some(bindings)),
            Err(errors) if host.is_lenient => errors,
            Err(errors) => return Err(sources.report(errors)),
        };
        let (mut blamed, mut fatal) = (IndexMap::<Span, (&FunctionHead, Error)>::new(), Vec::new());
        for error in errors {
            match skippable_function(program, &error, &hosting) {
                Some(function) => _ = blamed.entry(function.span).or_insert((function, error)),
                None => fatal.push(error),
            }
        }
        // The other errors may follow from these.
        if blamed.is_empty() {
            return Err(sources.report(fatal));
        }
        for (span, (function, error)) in blamed {
            let (name, reason) = (program.qualified_name(function), sources.diagnostic(error));
            let raised = format!("`{name}` was skipped: {}", reason.headline(cx));
            match hosting.skipped.get_mut(&span) {
                Some(skip) => *skip = Skip::Whole,
                None => {
                    hosting.skipped.insert(span, Skip::Body(raised));
                    bindings.skipped.push((name, reason));
                }
            }
        }
    }
}

/// The function that `error` lies in, if there is more of it to leave out. A method cannot go altogether, as calls
/// would then reach a base's.
fn skippable_function<'p>(
    program: &'p Program,
    error: &Error,
    hosting: &Hosting,
) -> Option<&'p FunctionHead> {
    let holds = |function: &&FunctionHead| {
        function.span.module == error.span.module && function.text.contains(&(error.span.start as usize))
    };
    let function = program.functions.ids().map(|id| &program.functions[id]).find(holds)?;
    match hosting.skipped.get(&function.span) {
        _ if program.is_library(function.span.module) => None,
        None => Some(function),
        Some(Skip::Body(_)) if function.class.is_none() => Some(function),
        Some(_) => None,
    }
}
