//! Compiles a file as a program. It is compiled again without the doctests that have errors, until none has.

use terrace_ir::{Context, Diagnostics, Module, SourceId};

use crate::error::Error;
use crate::resolve::{self, Resolved, Testing};
use crate::sources::Sources;
use crate::{check, emit};

pub fn compile(cx: &Context, source: SourceId, mut testing: Testing) -> Result<Module, Diagnostics> {
    let (name, text) = (cx.source(source).name(), cx.source(source).text());
    loop {
        let resolved = resolve::resolve(name, text, None, &testing);
        let errors = match check_resolved(&resolved) {
            Ok(checked) => {
                return emit::emit(
                    cx,
                    &resolved.program,
                    &checked,
                    &Sources::new(cx, &resolved, source),
                    None,
                );
            }
            Err(errors) => errors,
        };
        let known = testing.refused.len();
        for error in &errors {
            let holds = |range: &std::ops::Range<usize>| {
                error.span.module == resolved.main && range.contains(&(error.span.start as usize))
            };
            if let Some(number) = resolved.examples.iter().position(|range| range.as_ref().is_some_and(holds))
            {
                testing.refused.entry(number).or_insert_with(|| error.message.clone());
            }
        }
        if testing.refused.len() > known {
            continue;
        }
        // An example may be what breaks other code, as by calling a generic function with the wrong type.
        let errors_before = |limit| {
            let resolved =
                resolve::resolve(name, text, None, &Testing { limit: Some(limit), ..testing.clone() });
            check_resolved(&resolved).err()
        };
        let own_errors = if resolved.examples.is_empty() { Some(errors.clone()) } else { errors_before(0) };
        if let Some(errors) = own_errors {
            return Err(Sources::new(cx, &resolved, source).report(errors));
        }
        let (mut sound, mut faulty) = (0, (resolved.examples.len(), errors));
        while faulty.0 - sound > 1 {
            let middle = usize::midpoint(sound, faulty.0);
            match errors_before(middle) {
                Some(errors) => faulty = (middle, errors),
                None => sound = middle,
            }
        }
        if testing.refused.insert(sound, faulty.1[0].message.clone()).is_some() {
            return Err(Sources::new(cx, &resolved, source).report(faulty.1));
        }
    }
}

fn check_resolved(resolved: &Resolved) -> Result<check::tree::CheckedProgram<'_>, Vec<Error>> {
    check::check(&resolved.program, resolved.errors.clone(), |module| !module.is_library)
}
