//! Reference pages. Documentation keeps its code and its paragraphs; all else in it stays text.

use super::{Entry, Fact, Value};
use std::collections::BTreeMap;

pub(super) fn page(title: &str, entries: &[Entry]) -> String {
    let subject = title.to_lowercase().replace(' ', "");
    let mut page = Page::default();
    page.anchor(title);
    let (index, sections) = page.sections(entries, "##");
    format!(
        "# {title}\n\n`terrace list {subject} --format=markdown` writes this page from the declarations.\n{index}{sections}"
    )
}

#[derive(Default)]
struct Page {
    /// How many headings have had each anchor.
    anchors: BTreeMap<String, usize>,
}

impl Page {
    /// The anchor that GitHub and others give the next heading, which is `title`.
    fn anchor(&mut self, title: &str) -> String {
        let is_kept = |c: &char| c.is_alphanumeric() || ['-', '_'].contains(c);
        let stem: String = title.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect();
        let count = self.anchors.entry(stem.clone()).or_default();
        *count += 1;
        if *count == 1 { stem } else { format!("{stem}-{}", *count - 1) }
    }

    /// A table of `entries`, and a section for each.
    fn sections(&mut self, entries: &[Entry], heading: &str) -> (String, String) {
        let (mut rows, mut sections) = (Vec::new(), String::new());
        for entry in entries {
            let name = code(&entry.name);
            rows.push([format!("[{name}](#{})", self.anchor(&entry.name)), inline(&entry.summary())]);
            sections += &format!("\n{heading} {name}\n{}", prose(&entry.doc));
            let facts = entry.facts.iter().map(|fact| [fact.label.to_owned(), cell(fact)]);
            sections += &table(["part", "declared as"], facts.collect());
            let (index, members) = self.sections(&entry.members, &format!("{heading}#"));
            sections += &(index + &members);
        }
        (table(["name", "summary"], rows), sections)
    }
}

fn table(head: [&str; 2], rows: Vec<[String; 2]>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    // A bar ends a cell even in code.
    let rows = rows.iter().map(|row| row.each_ref().map(|cell| cell.replace('|', "\\|")));
    let rows: String = rows.map(|[left, right]| format!("| {left} | {right} |\n")).collect();
    format!("\n| {} | {} |\n| --- | --- |\n{rows}", head[0], head[1])
}

fn cell(fact: &Fact) -> String {
    let value = |value: &Value| match (value.code.is_empty(), value.remark.is_empty()) {
        (true, _) => inline(&value.remark),
        (false, true) => code(&value.code),
        (false, false) => format!("{}: {}", code(&value.code), inline(&value.remark)),
    };
    fact.values.iter().map(value).collect::<Vec<_>>().join(if fact.is_plain_list() { ", " } else { "<br>" })
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

fn code(text: &str) -> String {
    let fence = "`".repeat(longest_backtick_run(text) + 1);
    let space = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{space}{}{space}{fence}", text.replace(['\n', '\r'], " "))
}

/// Paragraphs and blocks of code, each after an empty line.
fn prose(doc: &str) -> String {
    let (mut text, mut lines) = (String::new(), doc.lines().peekable());
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    while let Some(first) = lines.next() {
        if is_fence(first) {
            let block: String =
                lines.by_ref().take_while(|line| !is_fence(line)).flat_map(|line| [line, "\n"]).collect();
            let fence = "`".repeat(longest_backtick_run(&block).max(2) + 1);
            text += &format!("\n{fence}text\n{block}{fence}\n");
        } else if !first.trim().is_empty() {
            let mut paragraph = first.to_owned();
            let goes_on = |line: &&str| !(line.trim().is_empty() || is_fence(line) || line.starts_with("- "));
            while let Some(line) = lines.next_if(goes_on) {
                paragraph.extend([" ", line]);
            }
            text += &format!("\n{}\n", inline(&paragraph));
        }
    }
    text
}

/// `text` on one line, with nothing but its code spans left to have a meaning.
fn inline(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let pieces: Vec<&str> = text.split('`').collect();
    let is_code = |index: usize| index % 2 == 1 && index + 1 < pieces.len() && !pieces[index].is_empty();
    if !(1..pieces.len()).step_by(2).all(is_code)
        || pieces.iter().skip(1).rev().skip(1).any(|piece| piece.is_empty())
    {
        return escape(&text);
    }
    // Rustdoc's links to items would lead nowhere, so they lose their brackets.
    let is_link = |index: usize| {
        is_code(index) && pieces[index - 1].ends_with('[') && pieces[index + 1].starts_with(']')
    };
    let piece = |(index, piece): (usize, &&str)| match is_code(index) {
        true => code(piece),
        false => escape(
            &piece
                [usize::from(index > 0 && is_link(index - 1))..piece.len() - usize::from(is_link(index + 1))],
        ),
    };
    pieces.iter().enumerate().map(piece).collect()
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (index, c) in text.char_indices() {
        let is_within_word = || {
            text[..index].ends_with(char::is_alphanumeric)
                && text[index + 1..].starts_with(char::is_alphanumeric)
        };
        if "\\`*[]<>#&~$".contains(c) || (c == '_' && !is_within_word()) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
