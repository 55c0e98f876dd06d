//! Classes as a picture: a record for each, and an arrow to each of its bases and interfaces.

use crate::class_tables::{Section, Table, printable};
use rustc_hash::FxHashMap;
use terrace_ir::{Context, Symbol};

pub(super) fn picture(classes: &[&Section], cx: &Context) -> String {
    let mut text = "digraph classes {\n  rankdir = BT\n  node [shape = record fontname = monospace]\n  edge [arrowhead = empty]\n".to_owned();
    let mut nodes: FxHashMap<Symbol, usize> = classes.iter().map(|class| class.symbol).zip(0..).collect();
    text.extend(
        classes
            .iter()
            .enumerate()
            .map(|(node, class)| format!("  {node} [label = \"{}\"]\n", record(class, cx))),
    );
    for (node, class) in classes.iter().enumerate() {
        let bases = class.bases.iter().map(|base| (base, ""));
        for (&parent, style) in
            bases.chain(class.implements.iter().map(|interface| (interface, " [style = dashed]")))
        {
            let fresh = nodes.len();
            let target = *nodes.entry(parent).or_insert_with(|| {
                // A parent that is not shown still gives the arrow an end.
                text += &format!("  {fresh} [label = \"{}\" style = dotted]\n", name(parent, cx));
                fresh
            });
            text += &format!("  {node} -> {target}{style}\n");
        }
    }
    text + "}\n"
}

fn name(class: Symbol, cx: &Context) -> String {
    escaped(&printable(class.text(cx)))
}

fn record(class: &Section, cx: &Context) -> String {
    let summary = class.summary.iter().map(|line| escaped(line) + "\\l").collect();
    group([name(class.symbol, cx), summary].into_iter().chain(class.tables.iter().map(grid)))
}

/// Cells are grouped by column, as only that lines them up.
fn grid(table: &Table) -> String {
    group(table.columns().enumerate().map(|(column, cells)| {
        let alignment = if column < table.numbers { "\\r" } else { "\\l" };
        // A cell with no text would be lower than the others of its row.
        group(cells.map(|cell| if cell.is_empty() { "&nbsp;".to_owned() } else { escaped(cell) } + alignment))
    }))
}

fn group(parts: impl Iterator<Item = String>) -> String {
    format!("{{{}}}", Vec::from_iter(parts).join("|"))
}

/// A record's label gives a meaning to brackets, bars, blanks, backslashes and HTML's entities.
fn escaped(text: &str) -> String {
    let mut label = String::new();
    for c in text.chars() {
        match c {
            '{' | '}' | '|' | '<' | '>' | '"' | '\\' | ' ' => label.extend(['\\', c]),
            '&' => label += "&amp;",
            _ => label.push(c),
        }
    }
    label
}
