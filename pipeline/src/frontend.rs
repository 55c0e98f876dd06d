//! Front ends, which turn a file into a module.

use crate::{BadText, Bindings, HostInterface, decode_utf8};
use std::path::{Path, PathBuf};
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, Source, SourceId};

/// Reads one kind of file.
pub trait Frontend: Send + Sync + 'static {
    /// The name of the language.
    fn name(&self) -> &str;

    /// The extensions of the files that it reads, without the dot.
    fn extensions(&self) -> &[&str];

    /// Translates `input`, or returns every independent error in it.
    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics>;

    /// Translates `input` into a program that runs the tests in it, reports on them, and fails if one does.
    fn compile_tests(&self, _cx: &Context, _input: Input) -> Result<Module, Diagnostics> {
        Err(Diagnostic::error(Location::UNKNOWN, format!("the {} front end knows of no tests", self.name()))
            .into())
    }

    /// Translates `input` as a script that may use `host` and nothing else outside itself, and fills in `bindings`.
    /// The module's `@main` runs the script's top level.
    fn compile_script(
        &self,
        _cx: &Context,
        _input: Input,
        _host: &HostInterface,
        _bindings: &mut Bindings,
    ) -> Result<Module, Diagnostics> {
        Err(Diagnostic::error(
            Location::UNKNOWN,
            format!("the {} front end cannot compile scripts", self.name()),
        )
        .into())
    }
}

/// A file that has been read.
#[derive(Clone)]
pub struct Input {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Input {
    /// The file at `path`, whose contents are `bytes`.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Input {
        Input { path: path.into(), bytes: bytes.into() }
    }

    /// The path, as the user gave it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Adds the file to `cx`, without a byte-order mark and with `\n` for each line ending; or points at its first
    /// byte that is not UTF-8.
    pub fn into_source(self, cx: &Context) -> Result<SourceId, Diagnostic> {
        self.into_source_with(cx, decode_utf8)
    }

    /// As [`Input::into_source`], for a language that has other encodings.
    #[doc(hidden)]
    pub fn into_source_with(
        self,
        cx: &Context,
        decode: impl FnOnce(Vec<u8>) -> Result<String, BadText>,
    ) -> Result<SourceId, Diagnostic> {
        let name = self.path.to_string_lossy();
        match decode(self.bytes) {
            Ok(text) | Err(BadText { text, .. }) if text.len() > Source::MAX_SIZE => {
                Err(Diagnostic::error(Location::UNKNOWN, format!("{name} is larger than 4 GiB")))
            }
            Ok(text) => Ok(cx.add_source(Source::new(name, text))),
            Err(bad) => Err(bad.report(cx, &name)),
        }
    }
}
