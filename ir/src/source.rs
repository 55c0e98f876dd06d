//! The files that were read, and their lines.

use crate::Context;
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
pub struct SourceId(pub(crate) u32);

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
    pub(crate) fn word_at(&self, (line, column): (u32, u32)) -> Option<Range<usize>> {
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

    /// Makes [`crate::Location::recorded_position`] name files from `folder`. Only the first call has an effect.
    #[doc(hidden)]
    pub fn set_source_folder(&self, folder: &std::path::Path) {
        self.0.source_folder.get_or_init(|| folder.to_owned());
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
