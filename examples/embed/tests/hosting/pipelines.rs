//! Running passes with no command.

use terrace::Driver;
use terrace::ir::{Diagnostics, Source, parse, verify};
use terrace::pipeline::{PassManager, Pipeline, Request, with_workers};

fn canonicalized(text: &str) -> Result<String, Diagnostics> {
    let driver = Driver::new();
    let (registry, cx) = (driver.registry(), driver.registry().context());
    let source = cx.add_source(Source::new("input.mlir", text));
    let mut module = parse(&cx, source, 0..text.len(), Default::default())?;
    verify(&module)?;
    let mut request = Request::default();
    request.passes = Pipeline::parse(registry, &cx, "canonicalize")?;
    PassManager::new(registry).run(&request, &mut module).map_err(|failure| failure.errors)?;
    Ok(module.to_string())
}

#[test]
fn a_program_runs_passes_itself() {
    let text = "func.func @f(%x: i64) -> i64 { %zero = arith.subi %x, %x : i64 return %zero : i64 }";
    let printed = with_workers(1, || canonicalized(text)).unwrap().unwrap();
    assert!(printed.contains("arith.constant 0") && !printed.contains("subi"), "{printed}");
}
