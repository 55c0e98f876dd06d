//! Puts in order the moves that stand for the arguments of a block.

use super::function::Encoder;
use crate::instruction::{MOVE, Register};
use rustc_hash::FxHashMap;

impl Encoder<'_> {
    /// Makes all `(to, from)` moves as if at once.
    pub(super) fn moves(&mut self, moves: Vec<(Register, Register)>) {
        let mut sources: FxHashMap<Register, Register> =
            moves.iter().copied().filter(|(to, from)| to != from).collect();
        let mut readers = FxHashMap::<Register, usize>::default();
        sources.values().for_each(|&from| *readers.entry(from).or_default() += 1);
        let spare = self.spare;
        let mut emit = |to, from| _ = self.row.push(MOVE, [to, from], self.location);
        for &(start, _) in &moves {
            let mut to = start;
            while let Some(from) =
                readers.get(&to).is_none_or(|&count| count == 0).then(|| sources.remove(&to)).flatten()
            {
                emit(to, from);
                readers.entry(from).and_modify(|count| *count -= 1);
                to = from;
            }
        }
        // What is left are cycles.
        for (start, _) in moves {
            let mut to = start;
            if sources.contains_key(&start) {
                emit(spare, start);
            }
            while let Some(from) = sources.remove(&to) {
                emit(to, if from == start { spare } else { from });
                to = from;
            }
        }
    }
}
