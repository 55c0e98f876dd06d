//! Classes as tables for a terminal.

use crate::class_tables::{Section, Table, printable};
use terrace_ir::Context;

pub(super) fn listing(classes: &[&Section], cx: &Context) -> String {
    Vec::from_iter(classes.iter().map(|class| section(class, cx))).join("\n")
}

fn section(class: &Section, cx: &Context) -> String {
    let place = class.location.position(cx).map(|place| format!(" ({}:{})", place.file, place.line));
    let mut text =
        printable(&format!("{} {}{}", class.kind, class.symbol.text(cx), place.unwrap_or_default())) + "\n";
    text.extend(class.summary.iter().map(|line| format!("  {line}\n")));
    text.extend(class.tables.iter().map(|table| format!("\n{}", aligned(table))));
    text
}

fn aligned(table: &Table) -> String {
    let width = |cell: &str| cell.chars().count();
    let widths: Vec<usize> = table.columns().map(|cells| cells.map(width).max().unwrap_or(0)).collect();
    let padded = |(column, cell): (usize, &String)| {
        let blanks = " ".repeat(widths[column] - width(cell));
        if column < table.numbers { format!("  {blanks}{cell}") } else { format!("  {cell}{blanks}") }
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(padded).collect::<String>().trim_end().to_owned() + "\n"
    };
    table.rows.iter().map(line).collect()
}
