//! A rule file is accepted or refused.
#![no_main]

use fuzz_parsers::{REGISTRY, check_refusal};
use terrace::eqsat::RuleSet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let cx = REGISTRY.context();
    if let Err(errors) = RuleSet::new().text("input.rules", text).validate(&REGISTRY, &cx) {
        check_refusal(&cx, errors);
    }
});
