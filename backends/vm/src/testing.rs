//! What the unit tests share.

use terrace_ir::{Module, ParseOptions, Source, parse, verify};
use terrace_pipeline::Registry;

pub(crate) fn module(text: &str) -> Module {
    let mut registry = Registry::default();
    let cx = registry.plugin(crate::Vm).context();
    let source = cx.add_source(Source::new("test.mlir", text));
    let module = parse(&cx, source, 0..text.len(), ParseOptions::default()).expect("the text is a module");
    assert!(verify(&module).is_ok());
    module
}
