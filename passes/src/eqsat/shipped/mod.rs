//! The rule sets and costs that come with Terrace.

mod class;
mod mem;

use super::RuleSet;
use terrace_ir::{Body, Op, traits};
use terrace_pipeline::Registry;

/// Sets share one space of names with users' sets and files. So each that is added after the first release has a
/// name that starts with this, as no user's may.
pub(super) const PREFIX: &str = "builtin:";

macro_rules! text {
    ($file:literal) => {
        RuleSet { is_shipped: true, ..RuleSet::new() }.text(concat!("<terrace>/", $file), include_str!($file))
    };
}

pub(super) fn register(registry: &mut Registry) {
    registry
        .provide("integers", text!("integers.rules"))
        .provide("comparisons", text!("comparisons.rules"))
        .provide("checked", text!("checked.rules"))
        .provide("floats", text!("floats.rules"))
        .provide("fast-math", text!("fast-math.rules").optional())
        .provide("class", class::add_rules(text!("class.rules")))
        .provide("mem", mem::add_rules(text!("mem.rules")));
}

/// Roughly the time that `op` takes, in quarters of a cycle.
pub(super) fn cost(op: Op, body: &Body) -> u64 {
    match op.name(body) {
        _ if op.has::<traits::ConstantLike>(body) => 0,
        "arith.trunci" | "arith.index_cast" | "class.upcast" | "class.downcast" | "mem.cast" => 1,
        "arith.extui" | "arith.extsi" | "arith.negf" | "math.absf" | "mem.extract" => 2,
        "arith.select" | "class.add" | "class.sub" | "class.is_exactly" => 8,
        "arith.muli" | "arith.addf" | "arith.subf" | "class.isinstance" => 12,
        "arith.mulf" | "class.mul" => 16,
        "arith.divf" | "math.sqrt" => 60,
        "arith.divui" | "arith.remui" => 80,
        "arith.divsi" | "arith.remsi" => 90,
        "class.floordiv" | "class.mod" => 120,
        _ => RuleSet::DEFAULT_COST,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_set_can_clash_with_one_that_a_user_has_stored() {
        let first_release = ["checked", "class", "comparisons", "fast-math", "floats", "integers", "mem"];
        let mut registry = Registry::default();
        register(&mut registry);
        for (name, set) in registry.provided::<RuleSet>() {
            assert!(
                first_release.contains(&name) || name.starts_with(PREFIX),
                "a user may have taken `{name}`"
            );
            assert!(
                set.costs.is_empty(),
                "the costs of `{name}` belong in `cost`, where a user's replace them"
            );
        }
    }
}
