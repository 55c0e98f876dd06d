//! The numbers by which values and blocks are written.

use crate::{Body, Region, Value};

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    values: u32,
    pub(super) arguments: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Name {
    Missing,
    Value(u32),
    Argument(u32),
}

/// The numbers of one body's values and blocks. A nested body goes on counting from its parent's totals,
/// because in the generic form MLIR does not know that it is isolated.
pub(super) struct Names {
    pub(super) values: Vec<Name>,
    pub(super) blocks: Vec<u32>,
    pub(super) totals: Counts,
}

impl Names {
    pub(super) fn new(body: &Body, start: Counts) -> Names {
        let mut names = Names {
            values: vec![Name::Missing; body.value_capacity()],
            blocks: vec![0; body.block_capacity()],
            totals: start,
        };
        names.number_region(body.root(), body);
        names
    }

    fn number_region(&mut self, region: Region, body: &Body) {
        for (block, number) in region.blocks(body).zip(0..) {
            self.blocks[block.index()] = number;
            block.arguments(body).iter().for_each(|&argument| self.number_value(argument, number == 0));
            for op in block.ops(body) {
                op.results(body).for_each(|result| self.number_value(result, false));
                op.regions(body).iter().for_each(|&region| self.number_region(region, body));
            }
        }
    }

    fn number_value(&mut self, value: Value, is_entry_argument: bool) {
        let Counts { values, arguments } = &mut self.totals;
        let (counter, name): (_, fn(u32) -> Name) =
            if is_entry_argument { (arguments, Name::Argument) } else { (values, Name::Value) };
        self.values[value.index()] = name(*counter);
        *counter += 1;
    }
}
