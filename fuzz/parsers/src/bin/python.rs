//! A Python program is refused, or becomes IR that verifies.
#![no_main]

use fuzz_parsers::{REGISTRY, check_refusal};
use terrace::ir::verify;
use terrace::pipeline::Input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cx = REGISTRY.context();
    let python = REGISTRY.find_frontend("py").expect("the plugin reads Python");
    match python.compile(&cx, Input::new("nowhere/input.py", bytes)) {
        Ok(module) => assert_eq!(verify(&module).map_err(|errors| errors.0[0].headline(&cx)), Ok(())),
        Err(errors) => check_refusal(&cx, errors),
    }
});
