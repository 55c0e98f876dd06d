//! Terrace's front end for .NET assemblies.
//!
//! An assembly passes through four stages: `read` takes the file apart, `world` resolves its types and members,
//! `check` verifies its methods into a typed `tree`, and `emit` writes that out in the class dialect. The core library
//! is C#, in `lib/`, and takes the same way.
#![forbid(unsafe_code)]

mod check;
mod emit;
mod places;
mod problem;
mod read;
#[cfg(test)]
mod reference;
mod tree;
mod world;

use places::Places;
use problem::Problem;
use read::Assembly;
use std::sync::LazyLock;
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module};
use terrace_pipeline::{Bindings, Frontend, HostInterface, Input, Plugin, Registry};
use world::World;

static LIBRARY: LazyLock<Assembly> =
    LazyLock::new(|| Assembly::read(include_bytes!("../lib/core.dll")).expect("the core library is valid"));

/// The plugin that compiles `.dll` files of CIL.
pub struct Cil;

impl Plugin for Cil {
    fn register(&self, registry: &mut Registry) {
        registry.frontend(CilFrontend);
    }
}

struct CilFrontend;

impl Frontend for CilFrontend {
    fn name(&self) -> &str {
        "cil"
    }

    fn extensions(&self) -> &[&str] {
        &["dll", "exe"]
    }

    fn compile(&self, cx: &Context, input: Input) -> Result<Module, Diagnostics> {
        compile(cx, &input, None, &mut Bindings::default())
    }

    fn compile_script(
        &self,
        cx: &Context,
        input: Input,
        host: &HostInterface,
        bindings: &mut Bindings,
    ) -> Result<Module, Diagnostics> {
        compile(cx, &input, Some(host), bindings)
    }
}

fn compile(
    cx: &Context,
    input: &Input,
    host: Option<&HostInterface>,
    bindings: &mut Bindings,
) -> Result<Module, Diagnostics> {
    let file = input.path().to_string_lossy();
    let invalid = |problem: Problem| {
        let reason = places::printable(&problem.message);
        Diagnostic::error(Location::UNKNOWN, format!("{file} is not a valid assembly: {reason}"))
    };
    let assembly = Assembly::read(input.bytes()).map_err(invalid)?;
    assembly.check_bodies().map_err(invalid)?;
    let mut world = World::new(&LIBRARY, &assembly).map_err(invalid)?;
    let (program, findings) = check::check(&mut world, host);
    let places = Places::new(cx, &file, &world);
    bindings.unbound = findings.unbound.into_iter().collect();
    Diagnostics(findings.errors.iter().map(|error| places.report(error)).collect()).into_result()?;
    for (method, refusal) in &findings.skipped {
        bindings.skipped.push((world.exported_name(*method), places.report(refusal)));
    }
    Ok(emit::emit(cx, &world, &program, &places, host.map(|_| bindings)))
}
