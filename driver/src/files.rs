//! Reading and writing files, with errors for the user.

use crate::failure::{Failure, error};
use std::io::{self, Write};
use std::path::Path;
use terrace_ir::Diagnostic;
use terrace_pipeline::{Contents, stream_output};

pub(crate) fn cannot_read(path: &Path, problem: impl std::fmt::Display) -> Diagnostic {
    error(format!("cannot read `{}`: {problem}", path.display()))
}

pub(crate) fn cannot_write(path: &Path, problem: impl std::fmt::Display) -> Diagnostic {
    error(format!("cannot write `{}`: {problem}", path.display()))
}

pub(crate) fn write_text(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    stream_output(path, Contents::Text, write).map_err(|problem| cannot_write(path, problem).into())
}

pub(crate) fn temporary_folder() -> Result<tempfile::TempDir, Diagnostic> {
    let folder = tempfile::Builder::new().prefix("terrace-").tempdir();
    folder.map_err(|problem| error(format!("cannot make a temporary folder: {problem}")))
}
