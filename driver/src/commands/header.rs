//! The C header that `build` writes for a module that has one.

use crate::cli::Build;
use crate::failure::{Failure, error};
use crate::files::{cannot_write, write_text};
use crate::outputs::{is_stream, resolved};
use std::path::PathBuf;
use terrace_dialects::mem;
use terrace_ir::Module;

pub(super) struct Header<'m> {
    pub(super) path: PathBuf,
    text: &'m [u8],
}

impl<'m> Header<'m> {
    /// The header that is due, if any. This finds what is wrong with it before anything is written.
    pub(super) fn of(module: &'m Module, build: &Build) -> Result<Option<Header<'m>>, Failure> {
        let (op, outer) = module.op();
        let Some(attr) = op.attr(outer, mem::HEADER) else {
            return match build.header {
                Some(_) => Err(error("there is no header to write, as the program exports nothing").into()),
                None => Ok(None),
            };
        };
        let no_string = || op.error(outer, format!("needs its '{}' to be a string", mem::HEADER));
        let text = attr.as_bytes(outer).ok_or_else(no_string)?;
        let beside = (!is_stream(&build.output)).then(|| build.output.with_extension("h"));
        let Some(path) = build.header.clone().or(beside) else { return Ok(None) };
        if !is_stream(&path) && resolved(&path).is_none() {
            return Err(cannot_write(&path, "its folder does not exist").into());
        }
        Ok(Some(Header { path, text }))
    }

    pub(super) fn write(self) -> Result<(), Failure> {
        write_text(&self.path, |output| output.write_all(self.text))
    }
}
