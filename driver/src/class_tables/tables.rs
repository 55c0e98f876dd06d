//! The words and figures that both formats show for a class.

use terrace_dialects::mem::Address;
use terrace_ir::{Constraint, Context, Symbol};
use terrace_passes::layout::{ClassLayout, Content, Field, Part, Purpose, Slot};

#[derive(serde::Serialize)]
pub(crate) struct Table {
    /// The first row has the headings.
    pub rows: Vec<Vec<String>>,
    /// How many columns, from the left, hold numbers.
    pub numbers: usize,
}

impl Table {
    pub fn new<const N: usize>(
        headings: [&str; N],
        numbers: usize,
        rows: impl Iterator<Item = [String; N]>,
    ) -> Table {
        let rows = std::iter::once(headings.map(str::to_owned)).chain(rows);
        Table { rows: rows.map(|row| row.iter().map(|cell| printable(cell)).collect()).collect(), numbers }
    }

    pub fn columns(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        (0..self.rows[0].len()).map(|column| self.rows.iter().map(move |row| row[column].as_str()))
    }
}

/// A name may hold any character, and must neither break its line nor steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    text.chars().for_each(|c| if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) });
    shown
}

/// The lines between a class's name and its tables.
pub(super) fn summary(class: &ClassLayout, cx: &Context) -> Vec<String> {
    let list = |symbols: &[Symbol]| {
        printable(&Vec::from_iter(symbols.iter().map(|symbol| symbol.text(cx))).join(", "))
    };
    let mut lines = vec![format!("MRO: {}", list(&class.mro))];
    if !class.interfaces.is_empty() {
        lines.push(format!("interfaces: {}", list(&class.interfaces)));
    }
    lines.push(match &class.object {
        Some(object) => format!("size {}, alignment {}", object.layout.size, object.layout.align),
        None => "no objects".to_owned(),
    });
    lines
}

pub(super) fn tables(class: &ClassLayout, cx: &Context) -> Vec<Table> {
    match &class.object {
        Some(object) => vec![
            Table::new(
                ["offset", "size", "field", "from", "type"],
                2,
                object.parts.iter().map(|part| part_row(part, cx)),
            ),
            Table::new(
                ["slot", "for", "holds"],
                1,
                object.vtable.iter().enumerate().map(|slot| slot_row(slot, cx)),
            ),
        ],
        None if class.fields.is_empty() => Vec::new(),
        None => vec![Table::new(
            ["field", "from", "type"],
            0,
            class.fields.iter().map(|field| field_row(field, cx)),
        )],
    }
}

fn field_row(field: &Field, cx: &Context) -> [String; 3] {
    [field.name.text(cx).to_owned(), field.owner.text(cx).to_owned(), field.ty.display(cx)]
}

fn part_row(part: &Part, cx: &Context) -> [String; 5] {
    let [name, owner, ty] = match part.content {
        Content::Header => ["(header)", "", "address of the vtable"].map(str::to_owned),
        Content::Padding => ["(padding)", "", ""].map(str::to_owned),
        Content::Field(field, lowered) if lowered == field.ty || Address::accepts(field.ty, cx) => {
            field_row(&field, cx)
        }
        Content::Field(field, lowered) => {
            let [name, owner, ty] = field_row(&field, cx);
            [name, owner, format!("{ty} as {}", lowered.display(cx))]
        }
        Content::Flag(field, ty) => {
            let [name, owner, _] = field_row(&field, cx);
            [format!("({name} is set)"), owner, ty.display(cx)]
        }
    };
    [part.offset.to_string(), part.size.to_string(), name, owner, ty]
}

fn slot_row((index, slot): (usize, &Slot), cx: &Context) -> [String; 3] {
    let purpose = match slot.purpose {
        Purpose::Method { selector, after: None } => format!("method {}", selector.text(cx)),
        Purpose::Method { selector, after: Some(after) } => {
            format!("super {} after {}", selector.text(cx), after.text(cx))
        }
        Purpose::InstanceOf(class) => format!("instance of {}", class.text(cx)),
        Purpose::FailedTests => "instance tests that fail".to_owned(),
        Purpose::Name => "name".to_owned(),
        Purpose::Offset(cell) => format!("offset of {}", cell.text(cx)),
        Purpose::Given => "class.slot".to_owned(),
        Purpose::Unused => "(unused)".to_owned(),
    };
    let value = slot.value.map_or("0".to_owned(), |value| {
        (value.as_symbol(cx).map(|function| function.text(cx).to_owned()))
            .or_else(|| Some(format!("\"{}\"", value.as_str(cx)?)))
            .or_else(|| Some(value.as_integer(cx)?.to_string()))
            .unwrap_or_else(|| value.display(cx))
    });
    [index.to_string(), purpose, value]
}
