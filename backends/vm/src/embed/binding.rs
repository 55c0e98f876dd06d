//! Matches what a script exports and imports with what its host has.

use super::script::{Entries, Export};
use super::shape::Shapes;
use super::thunks;
use terrace_dialects::func;
use terrace_ir::{Diagnostic, Location, Module, Symbol};
use terrace_pipeline::{Bindings, CoroutineClass, HostInterface};

/// Adds the thunks for both directions to `module`.
pub(super) fn bind(
    module: &mut Module,
    interface: &HostInterface,
    bindings: &Bindings,
) -> Result<Entries, Diagnostic> {
    let shapes = Shapes { module, classes: module.analysis(), host: interface, bindings };
    let export = |(place, (name, function)): (usize, &(String, _))| Export {
        name: name.clone(),
        thunk: module.symbol(&format!("<host>.export.{place}.{name}")),
        signature: shapes.signature(*function),
    };
    let exports: Vec<Export> = bindings.exports.iter().enumerate().map(export).collect();
    let mut operations = Vec::new();
    let mut operation = |target: Symbol| {
        let thunk = module.symbol(&format!("<host>.handle.{}", target.text(module)));
        operations.extend(shapes.signature(target).map(|signature| (thunk, target, signature)));
        thunk
    };
    let callbacks = bindings.callbacks.iter().map(|&call| operation(call)).collect();
    let coroutines = bindings
        .coroutines
        .iter()
        .map(|class| CoroutineClass::new(operation(class.resume), operation(class.close)))
        .collect();
    let failure = bindings.failure.and_then(|failure| module.lookup_as::<func::Func>(failure));
    let mut imports = Vec::new();
    for (name, symbol) in &bindings.imports {
        let bound = || {
            let (number, host) =
                interface.functions.iter().enumerate().find(|(_, host)| host.name == *name)?;
            let signature =
                shapes.signature(*symbol).filter(|found| found.fits(host.parameters, host.result))?;
            Some((module.lookup_as::<func::Func>(*symbol)?, number, signature, failure?))
        };
        let unfit = || {
            let message = match shapes.signature(*symbol) {
                Some(found) => format!("the host's function `{name}` does not have the type {found}"),
                None => {
                    format!("the script's type for the host's function `{name}` cannot pass to the host")
                }
            };
            Diagnostic::error(
                module.lookup(*symbol).map_or(Location::UNKNOWN, |op| op.location(module)),
                message,
            )
        };
        imports.push(bound().ok_or_else(unfit)?);
    }
    let b = &mut module.rewriter();
    b.at(Location::UNKNOWN);
    for (import, number, signature, failure) in imports {
        thunks::import(b, import, number, &signature, failure);
    }
    let mut built = Vec::new();
    for (export, (_, target)) in exports.iter().zip(&bindings.exports) {
        if let Some(signature) = &export.signature {
            thunks::export(b, export.thunk, *target, signature);
            built.push(export.thunk);
        }
    }
    for (thunk, target, signature) in operations {
        thunks::export(b, thunk, target, &signature);
        built.push(thunk);
    }
    thunks::list_exports(b, built.into_iter());
    Ok(Entries { exports, callbacks, coroutines })
}
