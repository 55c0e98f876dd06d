//! A plugin file is accepted or refused. Its commands are never run.
#![no_main]

use fuzz_parsers::{REGISTRY, check_refusal};
use terrace::pipeline::Input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cx = REGISTRY.context();
    if let Err(errors) = terrace::check_plugin_file(&REGISTRY, &cx, Input::new("input.toml", bytes)) {
        check_refusal(&cx, errors);
    }
});
