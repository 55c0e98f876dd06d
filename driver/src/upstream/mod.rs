//! Reading with MLIR's own parser.

#[cfg(not(feature = "llvm"))]
mod absent;

use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, ParseOptions, verify};
use terrace_pipeline::{Frontend, Input};

#[cfg(not(feature = "llvm"))]
pub(crate) use absent::{Absent, read_bytecode, read_text};
#[cfg(feature = "llvm")]
pub(crate) use terrace_llvm::{read_bytecode, read_text};

pub(crate) fn is_bytecode(input: &Input) -> bool {
    input.bytes().starts_with(b"ML\xEFR")
}

/// Reads MLIR's bytecode.
pub(crate) struct Bytecode {
    pub(crate) allow_unregistered: bool,
}

impl Frontend for Bytecode {
    fn name(&self) -> &str {
        "bytecode"
    }

    fn extensions(&self) -> &[&str] {
        &[]
    }

    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        let mut options = ParseOptions::default();
        options.allow_unregistered = self.allow_unregistered;
        let module = read_bytecode(cx, &input, options)?;
        verify(&module).map(|()| module)
    }
}

/// Suggests `--read-with-mlir`, if our parser's `error` is at the bare name of an op that only MLIR may know.
pub(crate) fn with_suggestion(cx: &Context, error: Diagnostic) -> Diagnostic {
    let Some((source, bytes)) = error.location().as_span() else { return error };
    let name = cx.source(source).text().get(bytes).unwrap_or_default();
    let is_bare = name.starts_with(|c: char| c.is_ascii_alphabetic());
    match name.split_once('.') {
        Some((dialect, _)) if is_bare && cx.dialect(dialect).is_none_or(|dialect| dialect.is_upstream) => {
            let note = format!("if '{name}' is one of MLIR's ops, --read-with-mlir reads its custom syntax");
            error.with_note(Location::UNKNOWN, note)
        }
        _ => error,
    }
}
