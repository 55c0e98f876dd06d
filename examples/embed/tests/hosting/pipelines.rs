//! Running passes with no command.

use terrace::Driver;
use terrace::ir::{Source, parse, verify};
use terrace::pipeline::{PassManager, Pipeline, Request, with_workers};

fn canonicalized(text: &str) -> Result<String, String> {
    let driver = Driver::new();
    let (registry, cx) = (driver.registry(), driver.registry().context());
    let source = cx.add_source(Source::new("input.mlir", text));
    let mut module = parse(&cx, source, 0..text.len(), Default::default()).map_err(|e| e.display(&cx))?;
    verify(&module).map_err(|errors| errors.display(&cx))?;
    let mut request = Request::default();
    request.passes = Pipeline::parse(registry, &cx, "canonicalize").map_err(|e| e.display(&cx))?;
    PassManager::new(registry).run(&request, &mut module).map_err(|failure| failure.errors.display(&cx))?;
    Ok(module.to_string())
}

#[test]
fn a_program_runs_passes_itself() {
    let text = "func.func @f(%x: i64) -> i64 { %zero = arith.subi %x, %x : i64 return %zero : i64 }";
    let printed = with_workers(1, || canonicalized(text)).unwrap().unwrap();
    assert!(printed.contains("arith.constant 0") && !printed.contains("subi"), "{printed}");
}

#[test]
fn an_error_is_shown_with_its_place_and_notes() {
    let shown = canonicalized("func.func private @f()\nfunc.func private @f()").unwrap_err();
    assert_eq!(shown, "input.mlir:2:1: error: @f is defined twice\ninput.mlir:1:1: note: first here");
}
