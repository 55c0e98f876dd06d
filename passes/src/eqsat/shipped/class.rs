//! Instance tests that the hierarchy decides.

use crate::eqsat::{RuleSet, Terms};
use terrace_dialects::arith;
use terrace_dialects::class::{self, ClassId, Hierarchy};
use terrace_ir::{Type, Value};

pub(super) fn add_rules(set: RuleSet) -> RuleSet {
    set.rule("isinstance_by_hierarchy", |op: class::Isinstance, t| {
        let classes = t.module().analysis::<Hierarchy>();
        let tested = classes.find(op.class(t))?;
        decide(op.object(t), |class| classes.is_subclass(class, tested), &classes, t)
    })
    .rule("is_exactly_by_hierarchy", |op: class::IsExactly, t| {
        let classes = t.module().analysis::<Hierarchy>();
        let tested = classes.find(op.class(t))?;
        decide(op.object(t), |class| class == tested, &classes, t)
    })
}

/// The answer to `test`, if it is the same for each class that `object` may have.
fn decide(
    object: Value,
    test: impl Fn(ClassId) -> bool,
    classes: &Hierarchy,
    t: &mut Terms,
) -> Option<Value> {
    let by_type = classes.class_of(object.ty(t)).and_then(|declared| {
        Some(test(declared))
            .filter(|&answer| classes[declared].subclasses.iter().all(|&class| test(class) == answer))
    });
    // The type goes first: after a cast that cannot succeed, the class that is found later would contradict it.
    let answer = by_type.or_else(|| Some(test(classes.find(t.exact_class(object)?)?)))?;
    Some(arith::integer(t, answer.into(), Type::I1))
}
