//! A model front end: a small dynamic language, compiled to the class dialect. README.md describes it.
#![forbid(unsafe_code)]

mod emit;
mod lexer;
mod parser;
mod resolve;

use terrace::pipeline::{Frontend, Input};
use terrace::prelude::*;

struct BoxLang;

impl Frontend for BoxLang {
    fn name(&self) -> &str {
        "box-lang"
    }

    fn extensions(&self) -> &[&str] {
        &["hako"]
    }

    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        let source = input.into_source(cx)?;
        let tokens = lexer::tokenize(source, cx.source(source).text())?;
        let boxes = parser::parse(&tokens)?;
        let program = resolve::resolve(source, &boxes)?;
        Ok(emit::emit(cx, &program))
    }
}

impl Plugin for BoxLang {
    fn register(&self, registry: &mut Registry) {
        registry.frontend(BoxLang);
    }
}

fn main() -> std::process::ExitCode {
    Driver::new().plugin(BoxLang).main()
}
