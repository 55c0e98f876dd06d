//! `list`: shows what the plugins have added, from their declarations.

mod dialects;
mod markdown;
mod text;

use crate::cli::{List, ListFormat, Subject};
use crate::failure::{Failure, error};
use crate::session::Session;
use terrace_ir::DialectDef;
use terrace_pipeline::{PassInfo, Target};

/// One thing that is listed, in a form that any format can show.
#[derive(Default)]
struct Entry {
    name: String,
    /// Paragraphs, in which backticks mark code.
    doc: String,
    facts: Vec<Fact>,
    members: Vec<Entry>,
}

struct Fact {
    label: &'static str,
    values: Vec<Value>,
}

/// Either part may be empty.
struct Value {
    code: String,
    remark: String,
}

impl Entry {
    fn new(name: impl Into<String>, doc: &str) -> Entry {
        // Each line of a doc comment starts with a space.
        let lines: Vec<_> = doc.lines().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
        Entry { name: name.into(), doc: lines.join("\n").trim().to_owned(), ..Entry::default() }
    }

    /// Adds a fact, unless it has no values.
    fn fact(mut self, label: &'static str, values: impl IntoIterator<Item = Value>) -> Entry {
        let values: Vec<_> = values.into_iter().collect();
        self.facts.extend((!values.is_empty()).then_some(Fact { label, values }));
        self
    }

    /// The first sentence of the documentation.
    fn summary(&self) -> String {
        let paragraph = self.doc.split("\n\n").next().unwrap_or_default().replace('\n', " ");
        let is_outside_code = |end: &usize| paragraph[..*end].matches('`').count().is_multiple_of(2);
        let end = paragraph.match_indices(". ").map(|found| found.0 + 1).find(is_outside_code);
        paragraph[..end.unwrap_or(paragraph.len())].to_owned()
    }
}

impl Fact {
    /// Whether the values fit one line, with commas between them.
    fn is_plain_list(&self) -> bool {
        self.values.iter().all(|value| value.remark.is_empty())
    }
}

impl Value {
    fn new(code: impl Into<String>, remark: impl Into<String>) -> Value {
        Value { code: code.into(), remark: remark.into() }
    }

    fn code(code: impl Into<String>) -> Value {
        Value::new(code, "")
    }
}

pub(super) fn list(session: &Session, options: &List) -> Result<(), Failure> {
    let (title, sort, mut entries) = entries(session, options)?;
    let selects = |name: &str, entry: &Entry| {
        entry.name == name || (options.subject == Subject::Ops && entry.name.split('.').next() == Some(name))
    };
    if let Some(name) = options.names.iter().find(|name| !entries.iter().any(|entry| selects(name, entry))) {
        let known = entries.iter().map(|entry| entry.name.as_str());
        return Err(Failure::Usage(
            error(format!("there is no {sort} called `{name}`")).suggesting(name, known),
        ));
    }
    entries.retain(|entry| options.names.is_empty() || options.names.iter().any(|name| selects(name, entry)));
    let is_brief = options.names.is_empty() && matches!(options.subject, Subject::Dialects | Subject::Ops);
    let text = match options.format {
        ListFormat::Text if is_brief => text::summaries(&entries),
        ListFormat::Text => text::details(&entries),
        ListFormat::Markdown => markdown::page(title, &entries),
        ListFormat::Names => entries.iter().map(|entry| format!("{}\n", entry.name)).collect(),
    };
    super::print(&text)
}

/// The title of the list, what one of its entries is, and the entries.
fn entries(session: &Session, options: &List) -> Result<(&'static str, &'static str, Vec<Entry>), Failure> {
    let registry = session.registry;
    let mut plugins = registry.plugins();
    if let Some(name) = options.plugin.as_deref() {
        if !plugins.contains_key(name) {
            let problem = error(format!("there is no plugin called `{name}`"));
            return Err(Failure::Usage(problem.suggesting(name, plugins.keys().copied())));
        }
        plugins.retain(|plugin, _| *plugin == name);
    }
    let added = || plugins.values().flatten();
    let is_chosen =
        |sort, name: &str| options.plugin.is_none() || added().any(|entry| *entry == (sort, name));
    let mut all_dialects: Vec<&DialectDef> = session.cx.dialects().to_vec();
    all_dialects.retain(|dialect| is_chosen("dialect", dialect.name));
    let (title, sort, mut entries): (_, _, Vec<_>) = match options.subject {
        Subject::Passes => {
            let chosen = registry.passes().filter(|info| is_chosen("pass", info.name()));
            ("Passes", "pass", chosen.map(pass).collect())
        }
        Subject::Dialects => {
            ("Dialects", "dialect", all_dialects.into_iter().map(dialects::dialect).collect())
        }
        Subject::Ops => ("Ops", "op", all_dialects.into_iter().flat_map(dialects::ops).collect()),
        Subject::Targets => {
            let chosen = registry.targets().filter(|target| is_chosen("target", target.name()));
            ("Targets", "target", chosen.map(target).collect())
        }
        Subject::Backends => {
            let names = added().filter(|entry| entry.0 == "back end");
            let backends = names.filter_map(|entry| registry.find_backend(entry.1).ok());
            let entries = backends.map(|backend| {
                Entry::new(backend.name(), "").fact("target", [Value::code(backend.target())])
            });
            ("Back ends", "back end", entries.collect())
        }
        Subject::Plugins => {
            ("Plugins", "plugin", plugins.iter().map(|(name, added)| plugin(name, added)).collect())
        }
    };
    entries.sort_by(|left, right| left.name.cmp(&right.name));
    Ok((title, sort, entries))
}

fn pass(info: &PassInfo) -> Entry {
    let options = info.options().iter().map(|option| {
        let default =
            if option.default.is_empty() { "empty".into() } else { format!("`{}`", option.default) };
        Value::new(
            format!("{}=<{}>", option.name, option.kind),
            format!("{} The default is {default}.", option.help),
        )
    });
    let entry = Entry::new(info.name(), info.description()).fact("options", options);
    info.facts().into_iter().fold(entry, |entry, (label, text)| entry.fact(label, [Value::new("", text)]))
}

fn target(target: &Target) -> Entry {
    Entry::new(target.name(), "").fact("allows", target.legal().names().map(Value::code))
}

fn plugin(name: &str, added: &[(&'static str, &str)]) -> Entry {
    added.chunk_by(|left, right| left.0 == right.0).fold(Entry::new(name, ""), |entry, group| {
        entry.fact(group[0].0, group.iter().map(|item| Value::code(item.1)))
    })
}
