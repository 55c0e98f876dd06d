//! What both formats show of a class, a struct or a union.

use super::tables::{self, Table, printable};
use terrace_ir::{Context, Ident, Location, Symbol};
use terrace_passes::layout::{ClassLayout, RecordLayout};

pub(crate) struct Section {
    pub kind: &'static str,
    pub symbol: Symbol,
    pub display_name: Option<Ident>,
    pub location: Location,
    pub bases: Vec<Symbol>,
    pub implements: Vec<Symbol>,
    pub summary: Vec<String>,
    pub tables: Vec<Table>,
}

impl Section {
    pub fn of_class(class: &ClassLayout, cx: &Context) -> Section {
        Section {
            kind: "class",
            symbol: class.symbol,
            display_name: class.display_name,
            location: class.location,
            bases: class.bases.clone(),
            implements: class.implements.clone(),
            summary: tables::summary(class, cx),
            tables: tables::tables(class, cx),
        }
    }

    pub fn is_of_library(&self, cx: &Context) -> bool {
        self.location.primary(cx).as_span().is_some_and(|(source, _)| cx.source(source).is_library())
    }

    pub fn of_record(record: &RecordLayout, cx: &Context) -> Section {
        let order = Vec::from_iter(record.mro.iter().map(|name| name.text(cx))).join(", ");
        let size = match record.layout {
            Some(layout) => format!("size {}, alignment {}", layout.size, layout.align),
            None => "not used".to_owned(),
        };
        Section {
            kind: record.kind,
            symbol: record.symbol,
            display_name: record.display_name,
            location: record.location,
            bases: record.bases.clone(),
            implements: Vec::new(),
            summary: (!order.is_empty())
                .then(|| printable(&format!("MRO: {order}")))
                .into_iter()
                .chain([size])
                .collect(),
            tables: Vec::from_iter((!record.fields.is_empty()).then(|| record_table(record, cx))),
        }
    }
}

fn record_table(record: &RecordLayout, cx: &Context) -> Table {
    let padding = |start: u64, end: u64| {
        (start < end).then(|| {
            [
                start.to_string(),
                (end - start).to_string(),
                "(padding)".to_owned(),
                String::new(),
                String::new(),
            ]
        })
    };
    let (mut rows, mut end) = (Vec::new(), 0);
    for field in &record.fields {
        let [offset, size] = field
            .bytes
            .map_or(Default::default(), |(offset, size)| [offset, size].map(|each| each.to_string()));
        if let Some((offset, size)) = field.bytes {
            rows.extend(padding(end, offset));
            end = end.max(offset + size);
        }
        rows.push([
            offset,
            size,
            field.name.text(cx).to_owned(),
            field.owner.text(cx).to_owned(),
            field.ty.display(cx),
        ]);
    }
    rows.extend(record.layout.and_then(|layout| padding(end, layout.size)));
    Table::new(["offset", "size", "field", "from", "type"], 2, rows.into_iter())
}
