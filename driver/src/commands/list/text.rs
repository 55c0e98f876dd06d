//! Lists for a terminal. Lines are not wrapped, so that `grep` finds whole entries.

use super::{Entry, Value};

/// One line for each entry.
pub(super) fn summaries(entries: &[Entry]) -> String {
    columns("", &entries.iter().map(|entry| (entry.name.as_str(), entry.summary())).collect::<Vec<_>>())
}

/// All that is known of each entry, and a line for each of its members.
pub(super) fn details(entries: &[Entry]) -> String {
    entries.iter().map(detail).collect::<Vec<_>>().join("\n")
}

fn detail(entry: &Entry) -> String {
    let mut text = format!("{}\n", entry.name);
    text.extend(entry.doc.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n"));
    let mut rows = Vec::new();
    for fact in &entry.facts {
        let values: Vec<_> = fact.values.iter().map(value).collect();
        let lines = if fact.is_plain_list() { vec![values.join(", ")] } else { values };
        rows.extend(std::iter::once(fact.label).chain(std::iter::repeat("")).zip(lines));
    }
    rows.extend(entry.members.iter().map(|member| (member.name.as_str(), member.summary())));
    text + &columns("    ", &rows)
}

fn value(Value { code, remark }: &Value) -> String {
    let separator = if code.is_empty() || remark.is_empty() { "" } else { ": " };
    format!("{code}{separator}{}", remark.replace('\n', " "))
}

fn columns(indent: &str, rows: &[(&str, String)]) -> String {
    let width = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
    let lines = rows.iter().map(|(left, right)| format!("{indent}{left:width$}  {right}"));
    lines.map(|line| line.trim_end().to_owned() + "\n").collect()
}
