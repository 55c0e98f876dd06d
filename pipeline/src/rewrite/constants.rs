//! Keeps one op for each constant, at the start of the function.

use super::key;
use rustc_hash::FxHashMap;
use terrace_ir::{Attr, Body, Op, Region, Rewriter, Type};

#[derive(Default)]
pub(super) struct ConstantPool {
    known: FxHashMap<(Region, usize, Attr, Type), Op>,
    /// The constant of each region that was placed last, which the next one follows.
    last: FxHashMap<Region, Op>,
}

/// The outermost region that `op` may move to. An unknown op may be isolated, so nothing leaves one.
fn home(op: Op, body: &Body) -> Option<Region> {
    let is_open = |parent: &Op| parent.def(body).is_registered();
    let outermost = std::iter::successors(Some(op), |op| op.parent(body).filter(is_open)).last()?;
    outermost.block(body).region(body)
}

impl ConstantPool {
    /// Replaces the constant `op` by an equal one, or moves it to where it can serve all of its region.
    /// Returns whether the IR changed.
    pub(super) fn add(&mut self, op: Op, b: &mut Rewriter) -> bool {
        let (Some(region), &[Some(value)]) = (home(op, b), op.slots(b)) else { return false };
        if op.all_attrs(b).count() > 1 || op.results(b).len() != 1 || !op.operands(b).is_empty() {
            return false;
        }
        let known = self.known.entry((region, key(op.def(b)), value, op.result(b, 0).ty(b))).or_insert(op);
        if *known != op && !known.is_erased(b) && known.slots(b) == [Some(value)] {
            return b.replace_with(op, *known).is_ok();
        }
        *known = op;
        let Some(entry) = region.entry(b) else { return false };
        let is_in_place =
            |op: Op| op.block(b) == entry && op.previous(b).is_none_or(|op| self.is_pooled(op, region, b));
        if is_in_place(op) {
            if op.next(b).is_none_or(|next| !self.is_pooled(next, region, b)) {
                self.last.insert(region, op);
            }
            return false;
        }
        match self.last.insert(region, op).filter(|last| !last.is_erased(b) && *last != op) {
            Some(last) => b.after(last),
            None => b.at_start(entry),
        };
        b.move_here(op);
        true
    }

    fn is_pooled(&self, op: Op, region: Region, body: &Body) -> bool {
        let (&[Some(value)], Some(result)) = (op.slots(body), op.results(body).next()) else { return false };
        self.known.get(&(region, key(op.def(body)), value, result.ty(body))) == Some(&op)
    }
}
