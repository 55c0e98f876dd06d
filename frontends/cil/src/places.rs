//! Where in the source an instruction comes from, and how a refusal is told.

use crate::check::Refusal;
use crate::read::Lines;
use crate::tree::Site;
use crate::world::{Origin, Ty, World};
use terrace_ir::{Context, Diagnostic, Location, LocationKind, Source};

pub(crate) struct Places<'p> {
    cx: &'p Context,
    file: &'p str,
    world: &'p World<'p>,
    lines: Lines,
    /// That of all code which is not the program's own. Tracebacks leave it out.
    pub(crate) library: Location,
}

/// A name in an assembly may hold anything, and must not steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// The name of an instance of a generic method can be very long.
fn shortened(name: String) -> String {
    match name.floor_char_boundary(120) {
        end if end < name.len() => format!("{}...", &name[..end]),
        _ => name,
    }
}

impl<'p> Places<'p> {
    pub(crate) fn new(cx: &'p Context, file: &'p str, world: &'p World<'p>) -> Places<'p> {
        let library = Location::span(cx.add_source(Source::library("core.dll", "")), 0..0);
        Places { cx, file, world, lines: world.assembly(Origin::Program).lines(), library }
    }

    fn in_source(&self, site: Site) -> Option<Location> {
        let (document, position) = self.lines.find(self.world[site.method].def.index, site.offset)?;
        Some(Location::new(self.cx, LocationKind::File(self.cx.ident(document), position, None)))
    }

    pub(crate) fn whole_file(&self) -> Location {
        Location::new(self.cx, LocationKind::File(self.cx.ident(self.file), (0, 0), None))
    }

    /// Without a PDB, it is the assembly as a whole.
    pub(crate) fn of(&self, site: Site) -> Location {
        match self.world[site.method].def.origin {
            Origin::Library => self.library,
            Origin::Program => self.in_source(site).unwrap_or_else(|| self.whole_file()),
        }
    }

    /// A PDB has no places for types.
    pub(crate) fn of_type(&self, ty: Ty) -> Location {
        match self.world.def_of(ty).map(|def| def.origin) {
            Some(Origin::Program) => self.whole_file(),
            _ => self.library,
        }
    }

    pub(crate) fn report(&self, refusal: &Refusal) -> Diagnostic {
        let location = refusal.site.and_then(|site| self.in_source(site));
        let mut message = refusal.problem.message.clone();
        if let Some(Site { method, offset }) = refusal.site {
            let within = refusal
                .in_library
                .map(|inner| format!("`{}`, reached from ", shortened(self.world.describe_method(inner))));
            let user = shortened(self.world.describe_method(method));
            message += &format!(" (in {}`{user}` at IL_{offset:04x})", within.unwrap_or_default());
        }
        let error = match location {
            Some(location) => Diagnostic::error(location, printable(&message)),
            None => Diagnostic::error(Location::UNKNOWN, format!("{}: {}", self.file, printable(&message))),
        };
        match refusal.problem.unbound.as_ref().is_some_and(|name| name.ends_with("Span`1")) {
            true => {
                error.with_help("the compiler brings in spans by itself, unless the target is netstandard2.0")
            }
            false => error,
        }
    }
}
