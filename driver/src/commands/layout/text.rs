//! Classes as tables for a terminal.

use super::tables::{Table, printable, summary, tables};
use terrace_ir::Context;
use terrace_passes::layout::ClassLayout;

pub(super) fn listing(classes: &[&ClassLayout], cx: &Context) -> String {
    Vec::from_iter(classes.iter().map(|class| section(class, cx))).join("\n")
}

fn section(class: &ClassLayout, cx: &Context) -> String {
    let place = class.location.position(cx).map(|place| format!(" ({}:{})", place.file, place.line));
    let mut text = printable(&format!("class {}{}", class.symbol.text(cx), place.unwrap_or_default())) + "\n";
    text.extend(summary(class, cx).iter().map(|line| format!("  {line}\n")));
    text.extend(tables(class, cx).iter().map(|table| format!("\n{}", aligned(table))));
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
