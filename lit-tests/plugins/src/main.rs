//! The command with plugins for the lit suite. They use the public API alone.
#![forbid(unsafe_code)]

mod conversions;
mod dialect;
mod documented;
mod ends;
mod faults;
mod inspections;
mod rule_sets;
mod samples;

use terrace::prelude::*;

struct Test;

impl Plugin for Test {
    fn register(&self, r: &mut Registry) {
        r.plugin(conversions::Conversions).plugin(documented::Documented).plugin(ends::Ends);
        r.plugin(faults::Faults).plugin(inspections::Inspections).plugin(rule_sets::RuleSets);
        r.plugin(samples::Samples);
        r.function(RuntimeFunction::new("test_hypot", f64::hypot));
    }
}

fn main() -> std::process::ExitCode {
    Driver::new().plugin(Test).main()
}
