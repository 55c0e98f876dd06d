//! Checks, before it starts, that a pipeline which the user wrote reaches its target.

use super::Request;
use super::model::{Model, Node};
use super::search::Routes;
use crate::declaration::Foresight;
use crate::{Inventory, Registry, Target};
use terrace_ir::{Diagnostic, Diagnostics, Location};

pub(crate) fn check_reaches(
    registry: &Registry,
    present: &Inventory,
    request: &Request,
    target: &Target,
) -> Result<(), Diagnostics> {
    let model = &Model::new(registry, present, request, target);
    let steps: Vec<&Node> = request.passes.steps().iter().map(|step| model.node_of(step.info())).collect();
    let (routes, mut state) = (Routes::new(model), model.start());
    let refuse = |problem: String, help: String| {
        let message = format!("this pipeline cannot reach the target {}: {problem}", target.name());
        Err(Diagnostic::error(Location::UNKNOWN, message).with_help(help).into())
    };
    for (index, step) in steps.iter().enumerate() {
        if step.info().declared.foresight == Foresight::Nothing {
            return Ok(());
        }
        if let Some(kind) = step.needs_absent.intersection(&state).next() {
            let removes = |node: &&&Node| node.removes[kind] && !node.needs_absent[kind];
            let help = match (steps[index..].iter().find(removes), routes.lowerings.iter().find(removes)) {
                (Some(later), _) => format!("move {} before {}", later.name(), step.name()),
                (None, Some(missing)) => format!("add the pass {} before {}", missing.name(), step.name()),
                (None, None) => "no pass removes it".to_owned(),
            };
            return refuse(format!("{} cannot run until '{}' is gone", step.name(), model.kinds[kind]), help);
        }
        state = step.after(&state);
    }
    let route = routes.find(&state, &[])?;
    let Some(missing) = route.first() else { return Ok(()) };
    let kind = missing.removes.intersection(&state).next().expect("a lowering on a route has work");
    let is_listed = steps.iter().any(|step| step.name() == missing.name());
    let help = match steps.iter().rfind(|step| step.introduces[kind]) {
        Some(source) if is_listed => {
            format!("move {} after {}, which introduces it", missing.name(), source.name())
        }
        _ if route.len() == 1 => format!("add the pass {}", missing.name()),
        _ => format!("add the passes {}", route.iter().map(|node| node.name()).collect::<Vec<_>>().join(",")),
    };
    refuse(format!("it may leave '{}'", model.kinds[kind]), help)
}
