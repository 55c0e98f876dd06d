//! Rule sets for `eqsat`: one that docs/rewriting.md quotes, and optional ones with costs and with faults.

use crate::dialect::test::{self, Scale};
use terrace::dialects::arith;
use terrace::eqsat::RuleSet;
use terrace::prelude::*;

pub struct RuleSets;

impl Plugin for RuleSets {
    fn register(&self, registry: &mut Registry) {
        let rules = RuleSet::new().rule("scale_twice", |outer: Scale, t| {
            let inner = *t.forms::<Scale>(outer.value(t)).first()?;
            let (factor, value) = (outer.factor(t).checked_mul(inner.factor(t))?, inner.value(t));
            Some(test::scale(t, factor, value))
        });
        registry.provide("scales", rules);

        let scale_costs = |cost| RuleSet::new().cost(move |_: Scale, _| cost);
        registry.provide("usual-cost", scale_costs(3));
        registry
            .provide("dear", scale_costs(100).optional())
            .provide("very-dear", scale_costs(900).optional());
        registry.provide("faulty", faulty().optional());
    }
}

fn faulty() -> RuleSet {
    RuleSet::new()
        .rule("narrows", |op: Scale, t| {
            let value = op.value(t);
            Some(arith::trunci(t, value, Type::I8))
        })
        .rule("narrows_to_self", |op: Scale, t| {
            let value = op.value(t);
            Some(arith::trunci(t, value, Type::I64))
        })
        .rule("divides", |op: Scale, t| {
            let value = op.value(t);
            Some(arith::divui(t, value, value))
        })
        .rule("groups", |op: Scale, t| {
            let value = op.value(t);
            Some(test::difference(t, &[value], &[]))
        })
}
