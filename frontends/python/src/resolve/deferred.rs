//! The library's functions are read only when they are first asked about, so its size costs a program nothing.
//!
//! They are found without a parser, which works because the library is formatted by ruff: a definition runs from
//! its first decorator to the next line that is indented no deeper and does not close its parameters.

use std::ops::Range;

use ruff_python_ast::Stmt;

use super::Notes;
use super::parse::parse_library;
use super::scope::Scope;
use super::tree::{FunctionDef, FunctionDefId, Program};

/// Where a function or method lies in its file.
pub(super) struct Place {
    pub name: Range<usize>,
    /// Whole lines.
    pub lines: Range<usize>,
    /// Where the name of its class starts.
    pub class: Option<usize>,
}

/// The functions of a library file, and its text with them blanked out. Offsets stay as they were.
pub(super) fn split(text: &str) -> (Vec<Place>, String) {
    let (mut places, mut offset) = (Vec::<Place>::new(), 0);
    let (mut class, mut decorators, mut depth) = (0, None, None);
    for line in text.split_inclusive('\n') {
        let (start, code) = (offset, line.trim_ascii_start());
        let indent = line.len() - code.len();
        offset += line.len();
        depth = depth.filter(|&depth| indent > depth || code.is_empty() || code.starts_with(')'));
        if let Some(last) = depth.and(places.last_mut()) {
            last.lines.end = offset;
        } else if let Some(rest) = code.strip_prefix("def ") {
            let name = offset - rest.len()..offset - rest.len() + rest.find(['(', '[']).unwrap_or(0);
            let lines = decorators.take().unwrap_or(start)..offset;
            places.push(Place { name, lines, class: (indent > 0).then_some(class) });
            depth = Some(indent);
        } else if let Some(rest) = line.strip_prefix("class ") {
            (class, decorators) = (offset - rest.len(), None);
        } else if code.starts_with('@') {
            decorators.get_or_insert(start);
        }
    }
    let mut rest = String::with_capacity(text.len());
    for run in places.chunk_by(|one, next| one.lines.end == next.lines.start && one.class == next.class) {
        rest += &text[rest.len()..run[0].lines.start];
        pad(&mut rest, if run[0].class.is_some() { "    pass" } else { "" }, run[run.len() - 1].lines.end);
    }
    rest += &text[rest.len()..];
    (places, rest)
}

/// Adds a line that starts with `code`, and that a comment fills up to the offset `end`.
fn pad(text: &mut String, code: &str, end: usize) {
    *text += code;
    *text += &"#".repeat(end - text.len() - 1);
    text.push('\n');
}

impl Program {
    /// The definition of a function.
    pub fn function(&self, id: FunctionDefId) -> &FunctionDef {
        self.functions[id].definition.get_or_init(|| self.resolve_library_function(id))
    }

    fn resolve_library_function(&self, id: FunctionDefId) -> FunctionDef {
        let head = &self.functions[id];
        let module = head.span.module;
        assert!(self.is_library(module), "`{}` was declared and not defined", head.name);
        let mut text = String::new();
        pad(&mut text, if head.class.is_some() { "class C:" } else { "" }, head.text.start);
        text += &self.modules[module].text[head.text.clone()];
        let statements = parse_library(&text);
        let function = match &statements[0] {
            Stmt::ClassDef(class) => &class.body[0],
            function => function,
        };
        let mut notes = Notes::default();
        let mut scope = Scope::new(self, &mut notes, module, 0);
        if let Some(class) = head.class {
            scope.enter_class(class);
        }
        let function = function.as_function_def_stmt().expect("the lines are those of a function");
        let (definition, deferred) = scope.function(id, (&[], function), 0);
        assert!(
            notes.errors.is_empty() && deferred.defaults.is_empty(),
            "the library's `{}` has {:?}",
            head.name,
            notes.errors
        );
        definition
    }
}
