//! Rules about packed aggregates.

use crate::eqsat::RuleSet;
use terrace_dialects::mem;

pub(super) fn add_rules(set: RuleSet) -> RuleSet {
    set.rule("extract_packed", |op: mem::Extract, t| {
        let packs = t.forms::<mem::Pack>(op.aggregate(t));
        packs.first()?.elements(t).get(op.index(t) as usize).copied()
    })
    .rule("insert_into_packed", |op: mem::Insert, t| {
        let pack = *t.forms::<mem::Pack>(op.aggregate(t)).first()?;
        let mut elements = pack.elements(t).to_vec();
        *elements.get_mut(op.index(t) as usize)? = op.value(t);
        let ty = op.result(t).ty(t);
        Some(mem::pack(t, &elements, ty))
    })
}
