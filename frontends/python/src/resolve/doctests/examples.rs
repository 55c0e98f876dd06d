//! Finds the examples in a module's docstrings, as CPython's `doctest` does.

use ruff_python_ast::{self as ast, Stmt};
use ruff_text_size::Ranged;

use crate::resolve::decorators::is_stub;
use crate::resolve::docstrings::expand_tabs;
use crate::resolve::spelt_out::COMPUTED;

/// The module, or one of its functions or classes.
pub struct Item {
    /// Empty for the module.
    pub name: String,
    pub examples: Vec<Example>,
}

pub struct Example {
    /// Without prompts. Each line ends in a line feed.
    pub source: String,
    pub want: String,
    /// Where each line of the source starts in the file, and whether it stands there as it is.
    pub places: Vec<(usize, bool)>,
}

impl Example {
    /// The words after `# doctest:`.
    pub fn directives(&self) -> String {
        let comments = self
            .source
            .lines()
            .filter_map(|line| line.rsplit_once('#')?.1.trim_start().strip_prefix("doctest:"));
        let words =
            comments.filter(|text| !text.contains(['"', '\''])).flat_map(|text| text.split([',', ' ']));
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn expects_exception(&self) -> bool {
        self.want.starts_with("Traceback (")
    }
}

/// The items in the order of their names.
pub fn find(text: &str, statements: &[Stmt]) -> Vec<Item> {
    let mut items = Vec::new();
    add_item(text, String::new(), statements, true, &mut items);
    items.sort_by(|one, other| one.name.cmp(&other.name));
    items.dedup_by(|later, earlier| later.name == earlier.name && later.examples.is_empty());
    items
}

fn add_item(text: &str, name: String, body: &[Stmt], has_members: bool, items: &mut Vec<Item>) {
    let docstring = body.first().and_then(|first| first.as_expr_stmt()?.value.as_string_literal_expr());
    items.push(Item {
        name: name.clone(),
        examples: docstring.map_or(Vec::new(), |docstring| examples_in(text, docstring)),
    });
    for statement in body.iter().filter(|_| has_members) {
        match statement {
            Stmt::FunctionDef(function) if is_stub(function) => {}
            Stmt::FunctionDef(function) => {
                let own = function.name.strip_prefix(COMPUTED).unwrap_or(&function.name);
                add_item(text, format!("{name}.{own}"), &function.body, false, items)
            }
            Stmt::ClassDef(class) if class.name.contains("<locals>") => {}
            Stmt::ClassDef(class) => {
                add_item(text, format!("{name}.{}", class.name), &class.body, true, items)
            }
            _ => {}
        }
    }
}

fn examples_in(text: &str, docstring: &ast::ExprStringLiteral) -> Vec<Example> {
    let lines: Vec<String> = docstring.value.to_str().split('\n').map(expand_tabs).collect();
    let (mut cursor, end) = (usize::from(docstring.start()), usize::from(docstring.end()));
    let (mut lines, mut examples) = (lines.iter().peekable(), Vec::new());
    while let Some(first) = lines.next() {
        let indent = first.len() - first.trim_start_matches(' ').len();
        if after_prompt(first, ">>>").is_none() {
            continue;
        }
        let mut example = Example { source: String::new(), want: String::new(), places: Vec::new() };
        let more = std::iter::from_fn(|| lines.next_if(|line| after_prompt(line, "...").is_some()));
        for (line, prompt) in std::iter::once((first, ">>>")).chain(more.map(|line| (line, "..."))) {
            let code = after_prompt(line, prompt).unwrap_or_default();
            cursor += text[cursor..end].find(prompt).map_or(0, |offset| offset + prompt.len());
            cursor += usize::from(text[cursor..].starts_with(' '));
            example.places.push((cursor, text[cursor..].starts_with(code)));
            example.source += &format!("{code}\n");
        }
        while let Some(line) =
            lines.next_if(|line| !line.trim_matches(' ').is_empty() && after_prompt(line, ">>>").is_none())
        {
            let spaces = line.len() - line.trim_start_matches(' ').len();
            example.want += &format!("{}\n", &line[indent.min(spaces)..]);
        }
        let first_line = example.source.trim_start_matches(' ');
        let is_blank = example.places.len() == 1 && first_line.starts_with(['\n', '#']);
        examples.extend((!is_blank).then_some(example));
    }
    examples
}

fn after_prompt<'t>(line: &'t str, prompt: &str) -> Option<&'t str> {
    let rest = line.trim_start_matches(' ').strip_prefix(prompt)?;
    Some(rest.strip_prefix(' ').unwrap_or(rest))
}
