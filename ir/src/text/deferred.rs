//! Reading functions in parallel: the reader skips each body to its closing brace, and reads them all once the
//! module around them ends. If anything is amiss, [`super::parse`] reads the file again in order.

use super::frame::Frame;
use super::parser::string_length;
use super::reader::Reader;
use super::{RegionArgument, continues_word, starts_word};
use crate::{Body, Diagnostic, Op, OpDef};
use rayon::prelude::*;
use std::ops::Range;

/// Few ops take fewer bytes than this. Blank lines must not count as ops to make room for.
const SHORT_LINE: usize = 16;

/// The body of a function, which is yet to be read.
pub(super) struct Deferred<'a> {
    def: &'static OpDef,
    arguments: Vec<RegionArgument<'a>>,
    bytes: Range<usize>,
    lines: usize,
    depth: usize,
}

/// The length and the number of lines of the region that `text` starts with. A region that may use an alias
/// has none, as only the reader of the whole file knows those.
fn measure(text: &[u8]) -> Option<(usize, usize)> {
    const MARKS: [bool; 256] = {
        let (mut table, marks, mut index) = ([false; 256], b"{}\"/#!\n", 0);
        while index < marks.len() {
            table[marks[index] as usize] = true;
            index += 1;
        }
        table
    };
    let (mut at, mut depth, mut lines) = (0, 0usize, 0);
    loop {
        at += text[at..].iter().position(|&byte| MARKS[byte as usize])?;
        let rest = &text[at + 1..];
        match text[at] {
            b'\n' => lines += 1,
            b'{' => depth += 1,
            b'}' if depth <= 1 => return Some((at + 1, lines.min(at / SHORT_LINE))),
            b'}' => depth -= 1,
            b'"' => at += string_length(&text[at..])? - 1,
            b'/' if rest.first() == Some(&b'/') => at += rest.iter().position(|&byte| byte == b'\n')?,
            b'#' | b'!' if rest.first().is_some_and(|&first| starts_word(first)) => {
                rest.iter().take_while(|&&byte| continues_word(byte)).find(|&&byte| byte == b'.')?;
            }
            _ => {}
        }
        at += 1;
    }
}

impl<'a> Reader<'a> {
    /// Skips the body of a function of the kind `def`, if it can be read later.
    pub(super) fn defer(
        &mut self,
        def: &'static OpDef,
        arguments: &[RegionArgument<'a>],
    ) -> Option<Deferred<'a>> {
        let parser = &mut self.parser;
        let (length, lines) = parser.is_at("{").then(|| measure(parser.rest()))??;
        let (bytes, depth) = (parser.at..parser.at + length, parser.depth);
        parser.advance(length);
        Some(Deferred { def, arguments: arguments.to_vec(), bytes, lines, depth })
    }

    /// Gives the functions of the current frame their bodies.
    pub(super) fn read_deferred(&mut self) -> Result<(), Diagnostic> {
        let deferred = std::mem::take(&mut self.frame.deferred);
        let read = |(op, deferred): (Op, Deferred<'a>)| {
            let Deferred { def, arguments, bytes, lines, depth } = deferred;
            let mut reader = Reader::new(self.parser.for_part(bytes, depth), false);
            let body = reader.body_in(Frame::with_room(self.parser.cx, lines), def, &arguments)?;
            match reader.parser.peek() {
                Some(_) => Err(reader.parser.expected("the end of the function")),
                None => Ok((op, body)),
            }
        };

        for (op, body) in
            deferred.into_par_iter().map(read).collect::<Result<Vec<(Op, Body)>, Diagnostic>>()?
        {
            self.frame.body.edit_extra(op, |extra| extra.body = Some(Box::new(body)));
        }
        Ok(())
    }
}
