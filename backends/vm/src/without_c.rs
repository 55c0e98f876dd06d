//! What stands in for the module `c` in a build without libffi.

use crate::machine::Machine;
use crate::stop::Halt;
use std::ops::Range;
use std::path::PathBuf;
use terrace_ir::{Context, Type};

const REASON: &str = "this build cannot call C, as it lacks the feature `c`";

#[derive(Default)]
pub(crate) struct Libraries(());

impl Libraries {
    /// # Safety
    ///
    /// It asks for nothing, and is `unsafe` only to match the real one.
    pub(crate) unsafe fn load(names: &[String], _: &[PathBuf]) -> Result<Libraries, String> {
        if names.is_empty() { Ok(Libraries(())) } else { Err(REASON.into()) }
    }

    pub(crate) fn address(&self, _: &str) -> Option<usize> {
        None
    }
}

pub(crate) fn missing_symbol(name: &str) -> String {
    format!("`{name}` is used, but not defined by the program, the runtime or a plugin; {REASON}")
}

pub(crate) enum Function {}

impl Function {
    pub(crate) fn new(_: Option<usize>, _: Type, _: Option<usize>, _: &Context) -> Result<Function, String> {
        Err(REASON.into())
    }

    pub(crate) fn address(&self) -> Option<usize> {
        match *self {}
    }

    /// # Safety
    ///
    /// It asks for nothing, and is `unsafe` only to match the real one.
    pub(crate) unsafe fn call(&self, _: &Machine, _: *mut i64) -> Result<*const i64, Halt> {
        match *self {}
    }
}

pub(crate) fn entry(_: u64, _: usize, _: Type, _: &Context) -> Result<usize, String> {
    Err(REASON.into())
}

pub(crate) fn with_stack<T>(_: &Machine, work: impl FnOnce(Range<usize>) -> T) -> T {
    work(0..0)
}
