//! Errors and remarks about the input.

use crate::{Context, Location};
use std::fmt;

/// How much a diagnostic matters.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input is accepted, but is likely to be wrong.
    Warning,
    /// Something that the user asked to hear about.
    Remark,
    /// More about another diagnostic.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Remark => "remark",
            Severity::Note => "note",
        })
    }
}

/// A message about a place in the input. It is one word wide, so that results which may hold one stay small.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
struct Details {
    severity: Severity,
    location: Location,
    message: String,
    help: Option<String>,
    notes: Vec<Diagnostic>,
}

impl Diagnostic {
    /// A diagnostic of any severity.
    pub fn new(severity: Severity, location: Location, message: impl Into<String>) -> Self {
        Self(Box::new(Details { severity, location, message: message.into(), help: None, notes: Vec::new() }))
    }

    /// An error at `location`.
    pub fn error(location: Location, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, location, message)
    }

    /// Adds what the user can do about it.
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds a note about another place.
    pub fn with_note(mut self, location: Location, message: impl Into<String>) -> Self {
        self.0.notes.push(Self::new(Severity::Note, location, message));
        self
    }

    /// Suggests the candidate nearest to the misspelt `name`, if one is near.
    pub fn suggesting<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match closest_name(name, candidates) {
            Some(closest) => self.with_help(format!("did you mean `{closest}`?")),
            None => self,
        }
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The place that it is about.
    pub fn location(&self) -> Location {
        self.0.location
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What the user can do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The notes about other places.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.0.notes
    }

    /// The headline, then a line for the help and for each note. Only the context knows the places, so there is no `Display`.
    pub fn display(&self, cx: &Context) -> String {
        let help = self.help().map(|help| format!("\nhelp: {help}"));
        let notes = self.notes().iter().map(|note| format!("\n{}", note.headline(cx)));
        std::iter::once(self.headline(cx)).chain(help).chain(notes).collect()
    }

    /// `file:line:column: error: message`
    pub fn headline(&self, cx: &Context) -> String {
        let Details { severity, location, message, .. } = &*self.0;
        match location.position(cx) {
            Some(position) => format!("{position}: {severity}: {message}"),
            None => format!("{severity}: {message}"),
        }
    }
}

/// All the diagnostics of a step that failed. It dereferences to a slice of them.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Diagnostics(#[doc(hidden)] pub Vec<Diagnostic>);

impl Diagnostics {
    /// Adds one.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.0.push(diagnostic);
    }

    /// Each as [`Diagnostic::display`] gives it.
    pub fn display(&self, cx: &Context) -> String {
        self.iter().map(|diagnostic| diagnostic.display(cx)).collect::<Vec<_>>().join("\n")
    }

    /// `Ok` if there are none.
    pub fn into_result(self) -> Result<(), Diagnostics> {
        if self.0.is_empty() { Ok(()) } else { Err(self) }
    }
}

impl std::ops::Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl std::ops::DerefMut for Diagnostics {
    fn deref_mut(&mut self) -> &mut [Diagnostic] {
        &mut self.0
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(all: I) -> Self {
        Self(all.into_iter().collect())
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

/// The candidate that `name` is most likely a misspelling of. Ties go to the first in the alphabet.
#[doc(hidden)]
pub fn closest_name<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = name.len().div_ceil(3).min(3);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != name && candidate.len().abs_diff(name.len()) <= allowed)
        .filter(|candidate| candidate.len() <= 200)
        .map(|candidate| (strsim::osa_distance(name, candidate), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}
