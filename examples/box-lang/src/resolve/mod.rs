//! The third stage: binds names, and reports all that can be known to be wrong before the program runs.

mod boxes;
mod methods;
pub mod tree;

use crate::parser::tree as syntax;
use boxes::Boxes;
pub use boxes::wrong_arity;
use terrace::ir::{Diagnostic, Diagnostics, Location, SourceId};
use tree::{BoxDefinition, BoxId, MethodId, Name, Program, UsedMembers};

/// Each suggestion looks at all names, so making one for every error could take quadratic time.
const MAX_SUGGESTIONS: usize = 100;

#[derive(Default)]
pub struct Errors(Vec<Diagnostic>);

impl Errors {
    fn report(&mut self, location: Location, message: impl Into<String>) {
        self.0.push(Diagnostic::error(location, message));
    }

    fn unknown<'a>(&mut self, name: Name, message: String, known: impl Iterator<Item = &'a str>) {
        let error = Diagnostic::error(name.location, message);
        self.0.push(if self.0.len() < MAX_SUGGESTIONS { error.suggesting(name.text, known) } else { error });
    }

    fn repeated(&mut self, name: Name, first: Location) {
        let error = Diagnostic::error(name.location, format!("`{}` is declared twice", name.text));
        self.0.push(error.with_note(first, "the first is here"));
    }
}

pub fn resolve<'a>(
    source: SourceId,
    definitions: &'a [syntax::BoxDefinition<'a>],
) -> Result<Program<'a>, Diagnostics> {
    let (mut errors, mut used) = (Errors::default(), UsedMembers::default());
    let table = Boxes::new(definitions, &mut errors);
    let resolve_box = |(id, definition): (BoxId, &'a syntax::BoxDefinition)| BoxDefinition {
        name: definition.name,
        bases: table.bases[id].clone(),
        fields: definition.fields.clone(),
        methods: Vec::from_iter(
            definition
                .methods
                .iter()
                .map(|method| methods::resolve(method, id, &table, &mut used, &mut errors)),
        ),
    };
    let boxes = definitions.iter().enumerate().map(resolve_box).collect();
    let statics = (0..definitions.len()).filter(|&id| definitions[id].is_static);
    let statics =
        statics.map(|id| (id, table.birth(id, 0, definitions[id].name.location, &mut errors))).collect();
    match entry(source, &table, &mut errors) {
        Some(entry) if errors.0.is_empty() => Ok(Program { boxes, statics, entry, used }),
        _ => {
            errors.0.sort_by_key(|error| error.location().as_span().map(|(_, bytes)| bytes.start));
            Err(errors.0.into_iter().collect())
        }
    }
}

fn entry<'a>(source: SourceId, table: &Boxes<'a>, errors: &mut Errors) -> Option<(BoxId, MethodId<'a>)> {
    let Some(id) = table.find_static("Main") else {
        errors.report(
            Location::span(source, 0..0),
            "the program needs a `static box Main` with a method `main`",
        );
        return None;
    };
    let main = Name { text: "main", location: table.definitions[id].name.location };
    Some((id, table.callee(id, main, 0, errors)?))
}
