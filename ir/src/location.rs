//! The places that ops come from.

use crate::{Attr, Context, Ident, Source, SourceId};
use std::num::NonZeroU32;
use std::ops::Range;

/// Where an op comes from. The common case, a span of a source, is stored in the handle itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Location {
    /// A source's index, or one of the two marks below.
    source: u32,
    start: u32,
    end: u32,
}

const UNKNOWN: u32 = u32::MAX;
const INTERNED: u32 = u32::MAX - 1;

/// The locations that are not spans of a source: those of MLIR's `loc(...)`.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum LocationKind {
    /// A file, a line and column in it, and the line and column where the range ends, if it is one.
    File(Ident, (u32, u32), Option<(u32, u32)>),
    /// A name for another location.
    Named(Ident, Location),
    /// Code from the first location, inlined at the second.
    CallSite(Location, Location),
    /// Several locations merged into one, with optional data.
    Fused(Box<[Location]>, Option<Attr>),
}

/// A location as `file:line:column`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Position<'a> {
    /// The file's name.
    pub file: &'a str,
    /// The line, counted from 1.
    pub line: u32,
    /// The column in characters, counted from 1.
    pub column: u32,
}

impl std::fmt::Display for Position<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl Location {
    /// No known place.
    pub const UNKNOWN: Location = Location { source: UNKNOWN, start: 0, end: 0 };

    /// The `bytes` of `source`.
    pub fn span(source: SourceId, bytes: Range<usize>) -> Location {
        Location { source: source.0, start: bytes.start as u32, end: bytes.end as u32 }
    }

    /// Interns `kind`.
    pub fn new(cx: &Context, kind: LocationKind) -> Location {
        Location { source: INTERNED, start: cx.0.locations.intern(kind).get(), end: 0 }
    }

    /// The source and bytes, if this is a plain span.
    pub fn as_span(self) -> Option<(SourceId, Range<usize>)> {
        (self.source < INTERNED).then_some((SourceId(self.source), self.start as usize..self.end as usize))
    }

    /// What this location is, unless it is a span or unknown.
    pub fn kind(self, cx: &Context) -> Option<&LocationKind> {
        NonZeroU32::new(self.start).filter(|_| self.source == INTERNED).map(|id| cx.0.locations.get(id))
    }

    /// The span or file position that best stands for this location.
    pub fn primary(mut self, cx: &Context) -> Location {
        loop {
            self = match self.kind(cx) {
                Some(LocationKind::Named(_, inner) | LocationKind::CallSite(inner, _)) => *inner,
                Some(LocationKind::Fused(parts, _)) => parts.first().copied().unwrap_or(Location::UNKNOWN),
                Some(LocationKind::File(..)) | None => return self,
            };
        }
    }

    /// This location as a span, if it is a line and column of one of the context's sources.
    #[doc(hidden)]
    pub fn resolved(self, cx: &Context) -> Location {
        let Some(&LocationKind::File(file, place, None)) = self.kind(cx) else { return self };
        let source = cx.0.sources.iter().find(|(_, source)| source.name() == file.text(cx));
        let span = |(index, source): (usize, &Source)| {
            Some(Location::span(SourceId(index as u32), source.word_at(place)?))
        };
        source.and_then(span).unwrap_or(self)
    }

    /// The position as a compiled program should hold it: in a build, without the folder of the input, so that the
    /// output is the same wherever that lies.
    pub fn recorded_position(self, cx: &Context) -> Option<Position<'_>> {
        let whole = self.position(cx)?;
        let within = |folder| std::path::Path::new(whole.file).strip_prefix(folder).ok()?.to_str();
        Some(Position { file: cx.0.source_folder.get().and_then(within).unwrap_or(whole.file), ..whole })
    }

    /// The file, line and column, if they are known.
    pub fn position(self, cx: &Context) -> Option<Position<'_>> {
        let primary = self.primary(cx);
        if let Some(&LocationKind::File(file, (line, column), _)) = primary.kind(cx) {
            return Some(Position { file: file.text(cx), line, column });
        }
        let (source, bytes) = primary.as_span()?;
        let source = cx.source(source);
        let (line, text) = source.line_at(bytes.start);
        let before = source.text().get(text.start..bytes.start).unwrap_or("");
        Some(Position { file: source.name(), line, column: before.chars().count() as u32 + 1 })
    }
}
