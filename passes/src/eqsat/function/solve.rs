//! Finds the facts of each item. Loops need a hopeful start and widening, which an e-graph cannot do: it only
//! ever learns more. So this runs first, and its results become the facts of the graph's leaves.

use super::{Function, Implied, Item, Source};
use crate::eqsat::graph::{Facts, Heads, ItemId, narrow_by_comparison};
use crate::eqsat::interval::Interval;
use smallvec::SmallVec;

/// After this many sweeps nothing is claimed of any loop's arguments, which settles them all.
const MAX_SWEEPS: usize = 10;

/// Sweeps that win back the bounds which widening gave up.
const NARROWING_SWEEPS: usize = 2;

pub(super) fn solve(function: &mut Function, heads: &Heads) {
    // `None` for an item that no run has been found to reach.
    let mut found: Vec<Option<Facts>> = vec![None; function.items.len()];
    let is_carried = |id: usize| matches!(&function.items[id].source, Source::Join(inputs) if inputs.iter().any(|&input| input as usize >= id));
    let has_loops = (0..found.len()).any(is_carried);
    for sweep in 0.. {
        let mut has_changed = false;
        for (id, item) in function.items.iter().enumerate() {
            let facts = match (found[id], evaluate(item, &found, heads)) {
                _ if sweep >= MAX_SWEEPS && is_carried(id) => Some(item.facts),
                (Some(old), new) if is_carried(id) => {
                    Some(new.map_or(old, |new| widen(old, new, item.facts)))
                }
                (_, new) => new,
            };
            has_changed |= std::mem::replace(&mut found[id], facts) != facts;
        }
        if !has_changed || !has_loops {
            break;
        }
    }
    for _ in 0..if has_loops { NARROWING_SWEEPS } else { 0 } {
        for (id, item) in function.items.iter().enumerate() {
            found[id] = evaluate(item, &found, heads);
        }
    }
    for (item, facts) in function.items.iter_mut().zip(found) {
        item.facts = facts.unwrap_or(item.facts);
    }
}

/// Holds both `old` and `new`. A bound that has moved goes all the way.
fn widen(old: Facts, new: Facts, unknown: Facts) -> Facts {
    let range = old.range.zip(new.range).zip(unknown.range).map(|((old, new), all)| Interval {
        low: if new.low < old.low { all.low } else { old.low },
        high: if new.high > old.high { all.high } else { old.high },
    });
    Facts { range, ..old.union(new) }
}

fn evaluate(item: &Item, found: &[Option<Facts>], heads: &Heads) -> Option<Facts> {
    let facts = |id: &ItemId| found[*id as usize];
    match &item.source {
        Source::Opaque => Some(item.facts),
        Source::Join(inputs) => inputs.iter().filter_map(facts).reduce(Facts::union),
        Source::Counter(lower, upper) => match facts(lower)?.range.zip(facts(upper)?.range) {
            Some((lower, upper)) => Some(item.facts.within(Interval::new(lower.low, upper.high - 1)?, heads)),
            None => Some(item.facts),
        },
        Source::Op(_, head, operands) => Some(Facts::of_op(
            heads,
            *head,
            &operands.iter().map(facts).collect::<Option<SmallVec<[Facts; 3]>>>()?,
        )),
        Source::Pin(pinned, implied) => {
            let known = facts(pinned)?;
            let range = match (*implied, known.range.zip(known.ty.integer_width(heads))) {
                (Implied::ExactClass(class), _) => {
                    return known.intersect(Facts { class: Some(class), ..known }, heads);
                }
                (_, None) => return Some(known),
                (Implied::Truth(truth), Some((range, _))) => {
                    range.intersect(Interval::point(-i128::from(truth)))?
                }
                (Implied::Comparison(outcome, other), Some((range, width))) => {
                    narrow_by_comparison(range, outcome, facts(&other)?.range?, width)?
                }
            };
            Some(known.within(range, heads))
        }
    }
}
