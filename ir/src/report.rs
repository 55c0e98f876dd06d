//! A diagnostic as a miette report, with the line that it is about.

use crate::{Context, Diagnostic, Location, Severity};
use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};
use std::fmt;

impl Diagnostic {
    /// This diagnostic, without its notes, as miette shows it.
    #[doc(hidden)]
    pub fn report<'a>(&'a self, cx: &'a Context) -> impl miette::Diagnostic + 'a {
        Report { diagnostic: self, headline: self.headline(cx), excerpt: Excerpt::at(self.location(), cx) }
    }
}

/// The one line that a report quotes, cut to a readable width.
#[derive(Debug)]
struct Excerpt {
    text: String,
    line: usize,
    marked: SourceSpan,
}

impl Excerpt {
    const MARGIN: usize = 160;

    fn at(location: Location, cx: &Context) -> Option<Excerpt> {
        let (source, bytes) = location.primary(cx).as_span()?;
        let source = cx.source(source);
        let (line, range) = source.line_at(bytes.start);
        let text = source.text();
        let start = text.floor_char_boundary(bytes.start.min(range.end));
        let end = text.ceil_char_boundary(bytes.end.min(range.end).min(start + Self::MARGIN).max(start));
        let first = text.floor_char_boundary(start.saturating_sub(Self::MARGIN).max(range.start));
        let last = text.ceil_char_boundary((end + Self::MARGIN).min(range.end));
        // A control character from the input must not reach the terminal. The blank lets a mark follow the line.
        let printable = |c: char| if c.is_ascii_control() && c != '\t' { '?' } else { c };
        let quoted = text[first..last].chars().map(printable).chain([' ']).collect();
        Some(Excerpt { text: quoted, line: line as usize - 1, marked: (start - first, end - start).into() })
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        Ok(Box::new(MietteSpanContents::new(
            self.text.as_bytes(),
            (0, self.text.len()).into(),
            self.line,
            0,
            1,
        )))
    }
}

#[derive(Debug)]
struct Report<'a> {
    diagnostic: &'a Diagnostic,
    headline: String,
    excerpt: Option<Excerpt>,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline)
    }
}

impl std::error::Error for Report<'_> {}

impl miette::Diagnostic for Report<'_> {
    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity() {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
            Severity::Remark | Severity::Note => miette::Severity::Advice,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(self.diagnostic.help()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.excerpt.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(std::iter::once(LabeledSpan::underline(self.excerpt.as_ref()?.marked))))
    }
}
