//! Whether two meanings can be about the same op.

use super::{AttrPattern, Rule, is_omissible};
use terrace_ir::Context;

pub(in crate::eqsat) fn overlap(first: &Rule, second: &Rule, cx: &Context) -> bool {
    let (Some(ours), Some(theirs)) = (first.application(0), second.application(0)) else { return false };
    let attrs_agree = |patterns: (&AttrPattern, &AttrPattern)| match patterns {
        (AttrPattern::Exact(ours), AttrPattern::Exact(theirs)) => ours == theirs,
        (AttrPattern::Exact(attr), AttrPattern::Omitted)
        | (AttrPattern::Omitted, AttrPattern::Exact(attr)) => is_omissible(ours.def, *attr, cx),
        _ => true,
    };
    std::ptr::eq(ours.def, theirs.def)
        && ours.operands.len() == theirs.operands.len()
        && ours.attrs.iter().zip(&theirs.attrs).all(attrs_agree)
        && types_agree([first, second])
}

/// Both left sides are the op and then its operands. What one says of a type spreads to the terms that either
/// says have the same, and takes at most one round for each term.
fn types_agree(meanings: [&Rule; 2]) -> bool {
    let count = meanings[0].right;
    let mut sets = meanings[0].types[..count].to_vec();
    (0..=count).all(|_| {
        meanings.iter().all(|meaning| {
            meaning.left().iter().enumerate().all(|(id, term)| {
                let both = sets[id]
                    .intersect(sets[term.slot])
                    .and_then(|set| set.intersect(meaning.types[term.slot]));
                both.inspect(|&both| (sets[id], sets[term.slot]) = (both, both)).is_some()
            })
        })
    })
}
