//! The last stage: writes the program as class-level IR. It reports no errors.

mod boxes;
mod members;
mod methods;
mod values;

use crate::resolve::tree::Program;
use terrace::dialects::{class, func, mem};
use terrace::ir::{Location, ParseOptions, Source, parse};
use terrace::prelude::*;

const SUPPORT: &str = include_str!("support.mlir");

pub fn emit(cx: &Context, program: &Program) -> Module {
    // Tracebacks and `terrace layout` leave out what is located in a library.
    let support = cx.add_source(Source::library("support.mlir", SUPPORT));
    let hidden = Location::span(support, 0..0);
    let mut module =
        parse(cx, support, 0..SUPPORT.len(), ParseOptions::default()).expect("support.mlir is valid");
    let b = &mut module.rewriter();
    members::define_interfaces(b.at(hidden), &program.used);
    (0..program.boxes.len()).for_each(|id| boxes::define(b, program, id, hidden));
    define_main(b.at(hidden), program);
    module
}

/// `@main` makes all static boxes before any `birth` runs, so each can use the others.
fn define_main(b: &mut Rewriter, program: &Program) {
    for &(id, _) in &program.statics {
        mem::global(
            b,
            program.static_global(b, id),
            class::reference_to(b, program.class(b, id)),
            false,
            None,
        );
    }
    let main = func::define(b, b.symbol("main"), (&[], &[]), |b, _| {
        for &(id, _) in &program.statics {
            let (object, address) = (class::new(b, program.class(b, id)), program.static_address(b, id));
            mem::store(b, object, address);
        }
        let births = program.statics.iter().filter_map(|&(id, birth)| Some((id, birth?)));
        for (id, method) in births.chain([program.entry]) {
            let object = program.static_object(b, id);
            program.call_directly(b, method, object, &[]);
        }
        func::r#return(b, &[]);
    });
    b.set_attr(main, class::UNCAUGHT, Some(Attr::symbol(b, b.symbol("hako.report"))));
}

fn new_blocks<const N: usize>(b: &mut Rewriter) -> [Block; N] {
    std::array::from_fn(|_| b.append_block(b.root(), &[]))
}

fn fill_class(b: &mut Rewriter, class: class::Def, fill: impl FnOnce(&mut Rewriter)) {
    b.in_body_of(class, |b| {
        let members = b.entry().unwrap_or_else(|| b.append_block(b.root(), &[]));
        fill(b.at_end(members));
    });
}
