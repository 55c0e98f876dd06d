//! Says why a kind cannot reach the target.

use super::search::Routes;
use terrace_ir::{Diagnostic, Location};

impl Routes<'_> {
    /// Follows each pass that removes `kind` to its dead end.
    pub(super) fn no_route(&self, kind: usize) -> Diagnostic {
        let (model, kinds) = (self.model, &self.model.kinds);
        let (mut notes, mut followed, mut next) = (Vec::new(), vec![kind], 0);
        while let Some(&current) = followed.get(next) {
            let (name, before) = (&kinds[current], notes.len());
            for node in model.nodes.iter().filter(|node| node.removes[current]) {
                let pass = node.name();
                let stuck = || node.introduces.intersection(&self.stuck);
                notes.push(match stuck().find(|kind| followed.contains(kind)).or_else(|| stuck().next()) {
                    Some(added) if !node.is_disabled && followed.contains(&added) => {
                        format!(
                            "{pass} removes '{name}', but introduces '{}' again, which is a cycle",
                            kinds[added]
                        )
                    }
                    Some(added) if !node.is_disabled => {
                        followed.push(added);
                        format!("{pass} removes '{name}', but introduces '{}'", kinds[added])
                    }
                    _ => format!("{pass} removes '{name}', but is disabled"),
                });
            }
            if notes.len() == before && current != kind {
                notes.push(format!("no pass removes '{name}'"));
            }
            next += 1;
        }
        let location = model.present.location(&kinds[kind]).unwrap_or(Location::UNKNOWN);
        let message = format!("no passes lower '{}' to the target {}", kinds[kind], model.target.name());
        let error = Diagnostic::error(location, message);
        notes.into_iter().fold(error, |error, note| error.with_note(Location::UNKNOWN, note))
    }
}
