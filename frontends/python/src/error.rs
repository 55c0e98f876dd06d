//! Places in the source, and the errors that the front end reports at them.

use crate::ids::define_ids;

define_ids! {
    /// A source file: one of the user's, or one of the library's.
    ModuleId;
}

/// A range of bytes in one module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub module: ModuleId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn empty(module: ModuleId, offset: usize) -> Self {
        Self { module, start: offset as u32, end: offset as u32 }
    }

    pub fn contains(self, inner: Span) -> bool {
        self.module == inner.module && self.start <= inner.start && inner.end <= self.end
    }
}

/// A reason to refuse the program.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    /// CPython raises `TypeError` here, so code that may never run can do the same.
    pub is_type_error: bool,
    /// A call does not tell its type arguments, which what is done with its result may.
    pub lacks_types: bool,
}

impl Error {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None, is_type_error: false, lacks_types: false }
    }

    /// For valid Python that cannot be compiled. `subject` ends in "is" or "are".
    pub fn unsupported(span: Span, subject: impl AsRef<str>) -> Self {
        Self::new(span, format!("{} not supported yet", subject.as_ref()))
    }

    pub fn raising_type_error(self) -> Self {
        Self { is_type_error: true, ..self }
    }

    pub fn lacking_types(self) -> Self {
        Self { lacks_types: true, ..self }
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// The message as an exception has it, with Python's quotes.
    pub fn run_time_message(&self) -> String {
        self.message.replace('`', "'")
    }

    /// Suggests the candidate that `name` most likely misspells, if any is close.
    pub fn suggesting<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let limit = (name.len() / 3).max(1);
        let nearest = candidates
            .into_iter()
            .filter(|candidate| candidate.len().abs_diff(name.len()) <= limit && name.len() <= 100)
            .map(|candidate| {
                (strsim::osa_distance(&name.to_lowercase(), &candidate.to_lowercase()), candidate)
            })
            .filter(|&(distance, _)| distance <= limit && distance < name.len())
            .min();
        match nearest {
            Some((_, candidate)) => self.with_help(format!("did you mean `{candidate}`?")),
            None => self,
        }
    }
}

/// "1 argument", "2 arguments".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
