//! IR that verifies must read back, from both of its printed forms, as what it was.
#![no_main]

use fuzz_parsers::{REGISTRY, check_refusal, mutate_tokens};
use terrace::ir::{Context, Diagnostics, Module, ParseOptions, PrintOptions, Source, parse, verify};

fn read(cx: &Context, text: &str) -> Result<Module, Diagnostics> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    let module = parse(cx, cx.add_source(Source::new("input.mlir", text)), 0..text.len(), options)?;
    verify(&module).map(|()| module)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let cx = REGISTRY.context();
    let module = match read(&cx, text) {
        Ok(module) => module,
        Err(errors) => return check_refusal(&cx, errors),
    };
    let mut generic = PrintOptions::default();
    generic.generic = true;
    for printed in [module.to_string(), module.print(generic)] {
        let again =
            read(&cx, &printed).unwrap_or_else(|errors| panic!("{}\n{printed}", errors[0].headline(&cx)));
        assert_eq!(again.print(generic), module.print(generic));
    }
});

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "i0", "i1", "i128", "si8", "f32", "index", "none", "tuple<>", "() -> ()", "vector<2xi32>", "!mem.ptr",
    "!class.any", "!class.union<>", "unit", "0", "-1", "4294967296", "1.0", "\"\"", "[]", "{}", "@main",
];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_tokens(data, size, max_size, seed, WORDS)
});
