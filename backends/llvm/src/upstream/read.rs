//! Reads what only MLIR's parser can: its dialects' custom syntax, and bytecode.

use std::ops::Range;

use melior::StringRef;
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, ParseOptions, SourceId};
use terrace_pipeline::{Input, Inventory};

use super::job::{Job, full_context};
use super::{hold_off_forks, through_mlir};

/// As [`terrace_ir::parse`], but with MLIR's parser. The ops of dialects that MLIR lacks must be in the generic form.
pub fn read_text(
    cx: &Context,
    source: SourceId,
    bytes: Range<usize>,
    mut options: ParseOptions,
) -> Result<Module, Diagnostics> {
    let file = cx.source(source);
    let part = &file.text()[bytes.clone()];
    // Blank lines stand in for what comes before the part, so that MLIR counts lines as the file does.
    let lines_before = file.line_at(bytes.start).0 as usize - 1;
    let text = "\n".repeat(lines_before) + part.strip_prefix('\u{feff}').unwrap_or(part);
    options.resolve_locations = true;
    let job = Job { input: text.as_bytes(), name: file.name(), pipeline: None };
    read(cx, &job, options, Location::span(source, bytes.start..bytes.start))
}

/// Reads MLIR's bytecode. The result is well formed, but not verified.
pub fn read_bytecode(cx: &Context, input: &Input, options: ParseOptions) -> Result<Module, Diagnostics> {
    let job = Job { input: input.bytes(), name: &input.path().to_string_lossy(), pipeline: None };
    read(cx, &job, options, Location::UNKNOWN)
}

fn read(cx: &Context, job: &Job, options: ParseOptions, fallback: Location) -> Result<Module, Diagnostics> {
    let module = through_mlir(cx, job, options, fallback)?;
    if !options.allow_unregistered {
        check_dialects(&module)?;
    }
    Ok(module)
}

/// MLIR has to allow unknown dialects for the sake of ours, so this finds those that neither side knows.
fn check_dialects(module: &Module) -> Result<(), Diagnostics> {
    let _guard = hold_off_forks();
    let (inventory, mlir) = (Inventory::of(module), std::cell::LazyCell::new(full_context));
    let is_known = |kind: &str| {
        let dialect = kind.trim_start_matches('!').split('.').next().unwrap_or(kind);
        module.dialect(dialect).is_some() || {
            let name = StringRef::new(dialect).to_raw();
            // SAFETY: the context is live, and the name comes with its length. melior would hide the null.
            !unsafe { mlir_sys::mlirContextGetOrLoadDialect(mlir.to_raw(), name) }.ptr.is_null()
        }
    };
    let refuse = |kind: &str| {
        let location = inventory.location(kind).unwrap_or(Location::UNKNOWN);
        Diagnostic::error(location, format!("neither MLIR nor Terrace knows '{kind}'"))
            .with_help("pass --allow-unregistered-dialect to keep what is unknown as it is")
    };
    Diagnostics(inventory.kinds().filter(|kind| !is_known(kind)).map(refuse).collect()).into_result()
}
