//! A method's body: its header, instructions and exception clauses.

use super::{Instruction, Token, opcodes};
use crate::problem::{Checked, refuse, require};
use clrmeta::reader::Reader;
use std::ops::Range;

pub(crate) struct Body {
    pub(crate) max_stack: usize,
    pub(crate) locals: Option<Token>,
    pub(crate) instructions: Vec<Instruction>,
    /// Those that are tried first come first.
    pub(crate) clauses: Vec<Clause>,
    /// How many bytes it takes.
    pub(crate) size: usize,
}

pub(crate) struct Clause {
    pub(crate) kind: ClauseKind,
    pub(crate) attempt: Range<u32>,
    pub(crate) handler: Range<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ClauseKind {
    Catch(Token),
    /// With the offset of the filter, which ends where the handler starts.
    Filter(u32),
    Finally,
    Fault,
}

impl Body {
    pub(super) fn read(bytes: &[u8]) -> Checked<Body> {
        let mut reader = Reader::new(bytes);
        let (flags, max_stack, size, locals) = match reader.peek_u8()? & 3 {
            2 => (0, 8, u32::from(reader.read_u8()? >> 2), 0),
            3 => (reader.read_u16()?, reader.read_u16()?, reader.read_u32()?, reader.read_u32()?),
            _ => refuse!("its body has no header"),
        };
        require!(size as usize <= reader.remaining(), "its body counts more bytes than the file holds");
        let instructions = opcodes::decode(reader.read_bytes(size as usize)?)?;
        let clauses = if flags & 0x8 != 0 { read_clauses(&mut reader)? } else { Vec::new() };
        let locals = (locals != 0).then_some(Token(locals));
        let body =
            Body { max_stack: max_stack.into(), locals, instructions, clauses, size: reader.position() };
        body.check_offsets(size)?;
        Ok(body)
    }

    /// The place of the instruction at `offset`, or of the next one.
    pub(crate) fn index_of(&self, offset: u32) -> usize {
        self.instructions.partition_point(|instruction| instruction.offset < offset)
    }

    fn check_offsets(&self, size: u32) -> Checked<()> {
        let is_start =
            |offset| self.instructions.get(self.index_of(offset)).is_some_and(|at| at.offset == offset);
        require!(is_start(0), "it has no instructions");
        for Instruction { offset, op } in &self.instructions {
            if let Some(&target) = op.targets().iter().find(|&&target| !is_start(target)) {
                let place =
                    if target < size { "into the middle of an instruction" } else { "out of the method" };
                refuse!("the branch at IL_{offset:04x} goes {place}");
            }
        }
        let is_whole = |range: Range<u32>| {
            !range.is_empty() && is_start(range.start) && (range.end == size || is_start(range.end))
        };
        let all_are_whole = self.clauses.iter().flat_map(Clause::ranges).all(is_whole);
        require!(all_are_whole, "an exception clause does not cover whole instructions");
        Ok(())
    }
}

impl Clause {
    pub(crate) fn filter(&self) -> Option<Range<u32>> {
        if let ClauseKind::Filter(start) = self.kind { Some(start..self.handler.start) } else { None }
    }

    pub(crate) fn ranges(&self) -> impl Iterator<Item = Range<u32>> {
        [self.attempt.clone(), self.handler.clone()].into_iter().chain(self.filter())
    }
}

fn read_clauses(reader: &mut Reader) -> Checked<Vec<Clause>> {
    reader.seek(reader.position().next_multiple_of(4))?;
    let header = reader.read_u32()?;
    require!(header & 0xbf == 1, "it has a section of an unknown kind");
    let is_wide = header & 0x40 != 0;
    let count = if is_wide { (header >> 8) / 24 } else { (header >> 8 & 0xff) / 12 };
    let range = |reader: &mut Reader| -> Checked<Range<u32>> {
        let start = reader.read_index(is_wide)?;
        let length = if is_wide { reader.read_u32()? } else { reader.read_u8()?.into() };
        Ok(start..start.saturating_add(length))
    };
    let clause = |_| {
        let (flags, attempt, handler) = (reader.read_index(is_wide)?, range(reader)?, range(reader)?);
        let kind = match (flags, reader.read_u32()?) {
            (0, class) => ClauseKind::Catch(Token(class)),
            (1, start) => ClauseKind::Filter(start),
            (2, _) => ClauseKind::Finally,
            (4, _) => ClauseKind::Fault,
            _ => refuse!("it has an exception clause of an unknown kind"),
        };
        Ok(Clause { kind, attempt, handler })
    };
    (0..count).map(clause).collect()
}
