//! The pass `mlir`, which runs a pipeline of MLIR's own passes.

use terrace_ir::{Diagnostics, Location, Module, ParseOptions, PrintOptions};
use terrace_pipeline::{Pass, PassContext, PassInfo, PassOption};

use super::job::Job;
use super::through_mlir;

const PIPELINE: PassOption<String> = PassOption::new(
    "pipeline",
    "",
    "The passes, as for mlir-opt; the outer builtin.module(...) may be left out.",
);

pub(crate) struct UpstreamPasses;

impl Pass for UpstreamPasses {
    fn info(&self) -> PassInfo {
        PassInfo::new("mlir").summary("Runs MLIR's own passes.").option(PIPELINE).unpredictable()
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        *module = round_trip(module, &cx.option(PIPELINE))?;
        Ok(())
    }
}

/// `module` after MLIR has verified it and run `pipeline`.
pub(crate) fn round_trip(module: &Module, pipeline: &str) -> Result<Module, Diagnostics> {
    let (mut print, mut parse) = (PrintOptions::default(), ParseOptions::default());
    (print.generic, print.locations, print.for_mlir) = (true, true, true);
    (parse.resolve_locations, parse.from_mlir) = (true, true);
    let (text, pipeline) = (module.print(print), anchored(pipeline.trim()));
    let job = Job { input: text.as_bytes(), name: "<input of MLIR>", pipeline: Some(&pipeline) };
    through_mlir(module, &job, parse, Location::UNKNOWN)
}

fn anchored(pipeline: &str) -> String {
    let is_anchor =
        |(name, rest): (&str, &str)| ["builtin.module", "any"].contains(&name.trim_end()) && !goes_on(rest);
    match pipeline.split_once('(').is_some_and(is_anchor) {
        true => pipeline.to_owned(),
        false => format!("builtin.module({pipeline})"),
    }
}

/// Whether more follows the `)` that closes the list with which `text` starts.
fn goes_on(text: &str) -> bool {
    let mut depth = 1;
    let mut rest = text.chars().skip_while(|c| {
        depth += i64::from("({".contains(*c)) - i64::from(")}".contains(*c));
        depth > 0
    });
    rest.nth(1).is_some()
}
