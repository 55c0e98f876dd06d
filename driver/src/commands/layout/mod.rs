//! `layout`: lowers a program as `run` does, and shows what became of its classes.

mod dot;
mod text;

use crate::class_tables::{ClassWatch, Section};
use crate::cli::{Layout, LayoutFormat};
use crate::failure::{Failure, error};
use crate::session::Session;
use terrace_ir::{Context, Module};
use terrace_pipeline::{Inventory, Request, schedule};

pub(super) fn layout(session: &Session, options: &Layout) -> Result<(), Failure> {
    let request = session.request(&options.pipeline, Some("mem"))?;
    let mut module = session.module(&session.load(&options.input)?)?;
    let (mut watch, verify_each) = (ClassWatch::default(), options.pipeline.verify_each.unwrap_or(false));
    let mut run = |request: &Request, module: &mut Module| {
        session.run_passes(module, request, verify_each, &mut [&mut watch]).map_err(|failed| failed.errors)
    };
    let (mut named, mut derived) = (request.clone(), request);
    (named.target, derived.passes) = (None, Default::default());
    // A class whose objects are all taken apart would have nothing to show.
    derived
        .disabled
        .extend(session.registry.find_pass_info("fuse-objects").map(|pass| pass.name().to_owned()));
    run(&named, &mut module)?;
    run(&with_reachable_target(session, derived, &module), &mut module)?;
    let (classes, cx) = (watch.finish(&module)?, &session.cx);
    let shown = select(&classes, options, cx)?;
    super::print(&match options.format {
        LayoutFormat::Dot => dot::picture(&shown, cx),
        LayoutFormat::Text if classes.is_empty() => "the program has no classes\n".to_owned(),
        LayoutFormat::Text if shown.is_empty() => {
            "the program has no classes of its own; --all shows those of its library\n".to_owned()
        }
        LayoutFormat::Text => text::listing(&shown, cx),
    })
}

/// Sizes are known at the mem level, but a module that has ops of a lower one cannot stop there.
fn with_reachable_target(session: &Session, request: Request, module: &Module) -> Request {
    let present = Inventory::of(module);
    let lower =
        session.registry.targets().filter(|target| !target.legal().contains("class.def")).map(|target| {
            let mut request = request.clone();
            request.target = Some(target.clone());
            request
        });
    let is_reachable = |request: &Request| schedule(session.registry, &present, request).is_ok();
    std::iter::once(request.clone()).chain(lower).find(is_reachable).unwrap_or(request)
}

fn select<'a>(classes: &'a [Section], options: &Layout, cx: &Context) -> Result<Vec<&'a Section>, Failure> {
    if options.classes.is_empty() {
        return Ok(classes.iter().filter(|class| options.all || !class.is_of_library(cx)).collect());
    }
    let names =
        |class: &Section| std::iter::once(class.symbol.0).chain(class.display_name).map(|name| name.text(cx));
    let known = || classes.iter().flat_map(names);
    if let Some(unknown) = options.classes.iter().find(|wanted| known().all(|name| name != *wanted)) {
        let problem = error(format!("there is no class called `{unknown}`"))
            .with_help("--all shows every class that the program uses");
        return Err(Failure::Usage(problem.suggesting(unknown, known())));
    }
    let is_wanted = |name: &str| options.classes.iter().any(|wanted| wanted == name);
    Ok(classes.iter().filter(|class| names(class).any(is_wanted)).collect())
}
