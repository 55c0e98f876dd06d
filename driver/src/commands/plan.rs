//! `plan`: shows the pipeline that reaches a target, and why each pass is in it.

use crate::cli::{Plan, PlanFormat};
use crate::failure::Failure;
use crate::session::Session;

use crate::watch::Watch;
use terrace_pipeline::{Inventory, Pipeline, schedule};

pub(super) fn plan(session: &Session, options: &Plan) -> Result<(), Failure> {
    let request = session.request(&options.pipeline, Some(&options.to))?;
    // What the named passes leave is only known by running them, as `run` and `build` do.
    let (mut named, quiet) = (request.clone(), Default::default());
    named.target = None;
    let input = session.load(&options.input)?;
    let module = session.transform(&|| session.module(&input), &named, true, &mut Watch::new(&quiet))?;
    let derived = schedule(session.registry, &Inventory::of(&module), &request)?;
    let pipeline: Pipeline = request.named_passes().steps().iter().chain(derived.steps()).cloned().collect();
    let text = match options.format {
        PlanFormat::Text => table(&pipeline, &options.to),
        PlanFormat::Dot => pipeline.to_dot(),
        PlanFormat::Pipeline => format!("{pipeline}\n"),
    };
    super::print(&text)
}

fn table(pipeline: &Pipeline, target: &str) -> String {
    if pipeline.steps().is_empty() {
        return format!("no pass is needed to reach {target}\n");
    }
    let names: Vec<String> = pipeline.steps().iter().map(ToString::to_string).collect();
    let width = names.iter().map(String::len).max().unwrap_or(0);
    let rows = names.iter().zip(pipeline.steps()).zip(1..);
    rows.map(|((name, step), number)| format!("{number:2}. {name:width$}  {}\n", step.reason())).collect()
}
