//! Source files, and the places in them that ops come from.

use crate::{Attr, Context, Ident};
use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::OnceLock;

/// A file that was read.
pub struct Source {
    name: String,
    text: String,
    is_library: bool,
    line_starts: OnceLock<Vec<u32>>,
}

/// A [`Source`] that a context holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct SourceId(u32);

impl Source {
    /// The most bytes that a source may have, because locations keep offsets in 32 bits.
    pub const MAX_SIZE: usize = u32::MAX as usize;

    /// A user's file. `name` is what messages call it.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Source {
        Source { name: name.into(), text: text.into(), is_library: false, line_starts: OnceLock::new() }
    }

    /// A file of a front end's own library, which tracebacks leave out.
    pub fn library(name: impl Into<String>, text: impl Into<String>) -> Source {
        Source { is_library: true, ..Source::new(name, text) }
    }

    /// What messages call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The contents.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the file belongs to a front end's library.
    pub fn is_library(&self) -> bool {
        self.is_library
    }

    /// The line, counted from 1, that holds byte `offset`, and that line's bytes without its ending.
    pub fn line_at(&self, offset: usize) -> (u32, Range<usize>) {
        let starts = self.line_starts();
        let line = starts.partition_point(|&start| start as usize <= offset);
        let start = starts[line - 1] as usize;
        let end = starts.get(line).map_or(self.text.len(), |&next| next as usize);
        (line as u32, start..start + self.text[start..end].trim_end_matches(['\n', '\r']).len())
    }

    /// The bytes of the word at a line and column, which count from 1. MLIR writes 0:0 for a whole file.
    fn word_at(&self, (line, column): (u32, u32)) -> Option<Range<usize>> {
        if (line, column) == (0, 0) {
            return Some(0..0);
        }
        let (_, line) = self.line_at(*self.line_starts().get(line.checked_sub(1)? as usize)? as usize);
        let mut characters = self.text[line.clone()].char_indices();
        let (start, _) = characters.nth(column.checked_sub(1)? as usize)?;
        let end = characters.find(|&(_, c)| !c.is_alphanumeric() && !"_.\"".contains(c));
        Some(line.start + start..end.map_or(line.end, |(end, _)| line.start + end))
    }

    fn line_starts(&self) -> &[u32] {
        let bytes = self.text.as_bytes();
        self.line_starts.get_or_init(|| {
            let ends_line =
                |at: usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
            std::iter::once(0)
                .chain((0..bytes.len()).filter(|&at| ends_line(at)).map(|at| at as u32 + 1))
                .collect()
        })
    }
}

impl Context {
    /// Keeps `source`, so that locations can point into it.
    pub fn add_source(&self, source: Source) -> SourceId {
        SourceId(self.0.sources.push(source) as u32)
    }

    /// Every source, in the order in which they were added.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.0.sources.iter().map(|(_, source)| source)
    }

    /// The source that `id` stands for.
    pub fn source(&self, id: SourceId) -> &Source {
        &self.0.sources[id.0 as usize]
    }
}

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
    pub fn resolved(self, cx: &Context) -> Location {
        let Some(&LocationKind::File(file, place, None)) = self.kind(cx) else { return self };
        let source = cx.0.sources.iter().find(|(_, source)| source.name == file.text(cx));
        let span = |(index, source): (usize, &Source)| {
            Some(Location::span(SourceId(index as u32), source.word_at(place)?))
        };
        source.and_then(span).unwrap_or(self)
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
