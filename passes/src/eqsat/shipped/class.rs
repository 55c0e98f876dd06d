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
    let answer = match t.exact_class_of(object) {
        Some(exact) => test(classes.find(exact)?),
        None => {
            let declared = classes.class_of(object.ty(t))?;
            Some(test(declared))
                .filter(|&answer| classes[declared].subclasses.iter().all(|&class| test(class) == answer))?
        }
    };
    Some(arith::integer(t, answer.into(), Type::I1))
}
