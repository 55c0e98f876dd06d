//! What MLIR is asked to do: read a module, run a pipeline on it, and print it in the generic form.

use std::ffi::c_void;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::ExitStatus;

use melior::Context;
use melior::diagnostic::{Diagnostic, DiagnosticSeverity};
use melior::dialect::DialectRegistry;
use melior::ir::Module;
use melior::ir::operation::OperationPrintingFlags;
use melior::pass::PassManager;
use melior::utility::{
    parse_pass_pipeline, register_all_dialects, register_all_llvm_translations, register_all_passes,
};
use mlir_sys::MlirStringRef;
use tempfile::{NamedTempFile, tempfile};
use terrace_ir::Severity;

use super::isolation::in_child_process;

const SEVERITIES: [Severity; 4] = [Severity::Error, Severity::Warning, Severity::Remark, Severity::Note];

pub(super) struct Job<'a> {
    /// Text or bytecode.
    pub(super) input: &'a [u8],
    /// What locations are to call the input.
    pub(super) name: &'a str,
    /// A pipeline with its outer `builtin.module(...)`.
    pub(super) pipeline: Option<&'a str>,
}

/// One of MLIR's diagnostics. A note belongs to the last one that is not a note.
pub(super) struct Message {
    pub(super) severity: Severity,
    /// As MLIR prints it: `loc(...)`.
    pub(super) location: String,
    pub(super) text: String,
}

pub(super) struct Outcome {
    /// The module, or nothing if MLIR failed.
    pub(super) text: String,
    pub(super) messages: Vec<Message>,
    /// What MLIR wrote to standard error.
    pub(super) printed: String,
    pub(super) crash: Option<ExitStatus>,
}

/// A context that can load all of MLIR's dialects. It starts no threads.
pub(super) fn full_context() -> Context {
    let dialects = DialectRegistry::new();
    register_all_dialects(&dialects);
    let context = Context::new_with_registry(&dialects, false);
    register_all_llvm_translations(&context);
    context.set_allow_unregistered_dialects(true);
    context
}

impl Job<'_> {
    pub(super) fn activity(&self) -> String {
        match self.pipeline {
            Some(pipeline) => format!("running `{pipeline}`"),
            None => format!("reading `{}`", self.name),
        }
    }

    pub(super) fn perform(&self) -> io::Result<Outcome> {
        // Only from a file does MLIR take both bytecode and several ops outside a module.
        let mut input = NamedTempFile::new()?;
        input.write_all(self.input)?;
        let (output, messages, printed) = (tempfile()?, tempfile()?, tempfile()?);
        let status = in_child_process(&printed, || {
            (&output).write_all(&self.work(input.path(), &messages).unwrap_or_default())
        })?;
        // The temporary name is random, so it occurs nowhere but in locations.
        let (temporary, name) = (quoted(input.path().as_os_str().as_bytes()), quoted(self.name.as_bytes()));
        let read = |mut file: File| {
            let mut bytes = Vec::new();
            file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
            io::Result::Ok(String::from_utf8_lossy(&bytes).replace(&temporary, &name))
        };
        Ok(Outcome {
            text: read(output)?,
            messages: read_messages(&read(messages)?),
            printed: read(printed)?,
            crash: (!status.success()).then_some(status),
        })
    }

    fn work(&self, input: &Path, messages: &File) -> Option<Vec<u8>> {
        let context = full_context();
        context.attach_diagnostic_handler(|diagnostic| {
            write_diagnostic(messages, &diagnostic);
            true
        });
        let passes = PassManager::new(&context);
        if let Some(pipeline) = self.pipeline {
            register_all_passes();
            if let Err(error) = parse_pass_pipeline(passes.as_operation_pass_manager(), pipeline) {
                let text = format!("MLIR refuses the pipeline `{pipeline}`: {}", pipeline_problem(error));
                write_message(messages, Severity::Error, "", &text);
                return None;
            }
        }
        let path = input.as_os_str().as_bytes();
        let path = MlirStringRef { data: path.as_ptr().cast(), length: path.len() };
        // SAFETY: the path comes with its length, and the result is null or a module that is ours. It is dropped
        // before its context.
        let mut module = unsafe {
            Module::from_option_raw(mlir_sys::mlirModuleCreateParseFromFile(context.to_raw(), path))
        }?;
        if self.pipeline.is_some() {
            passes.run(&mut module).ok()?;
        }
        Some(print(&module))
    }
}

/// melior's own printing refuses a piece that ends within a character, and MLIR hands over empty, null pieces.
fn print(module: &Module) -> Vec<u8> {
    unsafe extern "C" fn append(piece: MlirStringRef, text: *mut c_void) {
        if piece.length > 0 {
            // SAFETY: MLIR passes bytes with their length, and the pointer to the vector below.
            unsafe {
                (*text.cast::<Vec<u8>>())
                    .extend_from_slice(std::slice::from_raw_parts(piece.data.cast(), piece.length));
            }
        }
    }
    let flags = OperationPrintingFlags::new().print_generic_operation_form().enable_debug_info(true, false);
    let (operation, mut text) = (module.as_operation().to_raw(), Vec::new());
    // SAFETY: the operation, the flags and the vector outlive the call.
    unsafe {
        mlir_sys::mlirOperationPrintWithFlags(operation, flags.to_raw(), Some(append), (&raw mut text).cast())
    };
    text
}

/// A string as MLIR prints it.
fn quoted(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'\\' => r"\\".to_owned(),
        b' '..=b'~' if byte != b'"' => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    format!("\"{}\"", bytes.iter().map(escape).collect::<String>())
}

/// The reasons in MLIR's complaint, without the excerpt of a file that does not exist.
fn pipeline_problem(error: melior::Error) -> String {
    let melior::Error::ParsePassPipeline(text) = error else { return error.to_string() };
    match text.split_once(": error: ") {
        Some((_, reason)) => reason.lines().next().unwrap_or_default().to_owned(),
        None => text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; "),
    }
}

fn write_diagnostic(messages: &File, diagnostic: &Diagnostic) {
    let severity = match diagnostic.severity() {
        DiagnosticSeverity::Error => Severity::Error,
        DiagnosticSeverity::Warning => Severity::Warning,
        DiagnosticSeverity::Remark => Severity::Remark,
        DiagnosticSeverity::Note => Severity::Note,
    };
    // Formatting stops at a byte that is not UTF-8, where `to_string` would panic.
    let lossy = |what: &dyn std::fmt::Display| {
        let mut text = String::new();
        _ = std::fmt::write(&mut text, format_args!("{what}"));
        text
    };
    let text = lossy(diagnostic);
    // That note dumps the op with all that is in it, where we quote its line.
    if !text.starts_with("see current operation:") {
        write_message(messages, severity, &lossy(&diagnostic.location()), text.trim_end());
    }
    let notes = (0..diagnostic.note_count()).filter_map(|index| diagnostic.note(index).ok());
    notes.for_each(|note| write_diagnostic(messages, &note));
}

/// Each is written at once, so that those before a crash are seen. If that fails, the job still fails, unexplained.
fn write_message(mut messages: &File, severity: Severity, location: &str, text: &str) {
    _ = messages.write_all(format!("{severity}\0{location}\0{}\0", text.replace('\0', "\\00")).as_bytes());
}

fn read_messages(text: &str) -> Vec<Message> {
    let fields: Vec<&str> = text.split('\0').collect();
    let message = |&[severity, location, text]: &[&str; 3]| Message {
        severity: SEVERITIES
            .into_iter()
            .find(|known| known.to_string() == severity)
            .unwrap_or(Severity::Error),
        location: location.to_owned(),
        text: text.to_owned(),
    };
    fields.as_chunks().0.iter().map(message).collect()
}
