//! The classes as the page shows them.

use super::places::{PlaceId, Places};
use crate::class_tables::{Section, Table};
use serde::Serialize;
use terrace_ir::{Context, Symbol};

#[derive(Serialize)]
pub(super) struct Class {
    kind: &'static str,
    name: String,
    place: Option<PlaceId>,
    is_of_library: bool,
    bases: Vec<String>,
    implements: Vec<String>,
    summary: Vec<String>,
    tables: Vec<Table>,
}

impl Class {
    pub(super) fn new(section: Section, places: &Places, cx: &Context) -> Class {
        let names = |symbols: &[Symbol]| symbols.iter().map(|symbol| symbol.text(cx).to_owned()).collect();
        Class {
            kind: section.kind,
            name: section.symbol.text(cx).to_owned(),
            place: places.of(section.location, cx).first().copied(),
            is_of_library: section.is_of_library(cx),
            bases: names(&section.bases),
            implements: names(&section.implements),
            summary: section.summary,
            tables: section.tables,
        }
    }
}
