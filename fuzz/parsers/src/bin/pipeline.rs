//! A pipeline that is accepted must read back from its printed form, which reproducers hold.
#![no_main]

use fuzz_parsers::{REGISTRY, check_refusal};
use terrace::pipeline::Pipeline;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let cx = REGISTRY.context();
    let printed = match Pipeline::parse(&REGISTRY, &cx, text) {
        Ok(pipeline) => pipeline.to_string(),
        Err(error) => return check_refusal(&cx, error),
    };
    let again = Pipeline::parse(&REGISTRY, &cx, &printed).map_err(|error| error.headline(&cx));
    assert_eq!(again.map(|again| again.to_string()), Ok(printed));
});
