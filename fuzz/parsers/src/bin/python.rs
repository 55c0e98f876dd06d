//! A Python program is refused, or becomes IR that verifies.
#![no_main]

use fuzz_parsers::{REGISTRY, check_refusal, mutate_tokens};
use terrace::ir::verify;
use terrace::pipeline::Input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cx = REGISTRY.context();
    let python = REGISTRY.find_frontend("py").expect("the plugin reads Python");
    match python.compile(&cx, Input::new("nowhere/input.py", bytes)) {
        Ok(module) => assert_eq!(verify(&module).map_err(|errors| errors[0].headline(&cx)), Ok(())),
        Err(errors) => check_refusal(&cx, errors),
    }
});

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "None", "True", "0", "-1", "1.5", "\"\"", "b\"\"", "[]", "{}", "()", "(1, \"\")", "...", "*[]", "(lambda: 0)",
    "int", "float", "str", "bool", "object", "type", "list", "list[int]", "dict[str, int]", "int | None",
    "self", "super()", "print", "len", "(yield)", "(x := 1)", "[x for x in []]", "f\"{0}\"", "Exception",
];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_tokens(data, size, max_size, seed, WORDS)
});
