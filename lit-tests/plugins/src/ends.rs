//! A front end, a target and a back end.

use crate::dialect as test;
use std::ffi::OsString;
use terrace::dialects::{arith, func};
use terrace::ir::Location;
use terrace::pipeline::{Backend, CodeOptions, Frontend, Input, Target};
use terrace::prelude::*;

pub struct Ends;

impl Plugin for Ends {
    fn register(&self, r: &mut Registry) {
        r.plugin(crate::conversions::Conversions).frontend(Numbers).backend(Census);
        r.target(Target::new("calls", [func::DIALECT, arith::DIALECT]));
    }
}

/// A program is numbers, which it prints.
struct Numbers;

impl Frontend for Numbers {
    fn name(&self) -> &str {
        "numbers"
    }

    fn extensions(&self) -> &[&str] {
        &["numbers"]
    }

    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        let start = Location::span(input.clone().into_source(cx)?, 0..0);
        let text = String::from_utf8_lossy(input.bytes());
        let numbers: Result<Vec<i64>, _> = text.split_whitespace().map(str::parse).collect();
        let numbers = numbers.map_err(|problem| Diagnostic::error(start, problem.to_string()))?;
        let mut module = Module::new(cx, start);
        func::define(module.rewriter().at(start), cx.symbol("main"), (&[], &[]), |b, _| {
            for number in numbers {
                let value = arith::integer(b, number, Type::I64);
                test::emit(b, cx.ident("number"), None, &[value]);
            }
            func::r#return(b, &[]);
        });
        Ok(module)
    }
}

/// Running a program prints how many calls it has.
struct Census;

impl Backend for Census {
    fn name(&self) -> &str {
        "census"
    }

    fn target(&self) -> &str {
        "calls"
    }

    fn run(&self, module: &Module, _: &CodeOptions, _: &[OsString]) -> Result<i32, Diagnostics> {
        let mut calls = 0;
        module.walk_nested(|op, body| calls += usize::from(op.is::<func::Call>(body)));
        println!("{calls} calls");
        Ok(0)
    }
}
