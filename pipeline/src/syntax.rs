//! Reads a pipeline in mlir-opt's syntax: `builtin.module(func.func(canonicalize,cse),inline{threshold=9})`.

use crate::steps::{MODULE, Reason};
use crate::{Pipeline, Registry, Step};
use std::ops::Range;
use terrace_ir::{Context, Diagnostic, Location, MAX_NESTING, Source, SourceId, traits};

impl Pipeline {
    /// Reads `text`, and checks its passes and their options. The outer `builtin.module(...)` may be left out.
    pub fn parse(registry: &Registry, cx: &Context, text: &str) -> Result<Pipeline, Diagnostic> {
        let source = cx.add_source(Source::new("<pipeline>", text));
        let mut reader = Reader { registry, cx, source, text, at: 0, nesting: Vec::new(), steps: Vec::new() };
        reader.list(0)?;
        match reader.peek() {
            None => Ok(Pipeline { steps: reader.steps }),
            Some(_) => Err(reader.expected("`,`")),
        }
    }
}

struct Reader<'a> {
    registry: &'a Registry,
    cx: &'a Context,
    source: SourceId,
    text: &'a str,
    at: usize,
    nesting: Vec<String>,
    steps: Vec<Step>,
}

impl<'a> Reader<'a> {
    fn peek(&mut self) -> Option<char> {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        self.text[self.at..].chars().next()
    }

    fn eat(&mut self, token: char) -> bool {
        let found = self.peek() == Some(token);
        self.at += usize::from(found);
        found
    }

    fn error(&self, bytes: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Location::span(self.source, bytes), message)
    }

    fn expected(&mut self, what: &str) -> Diagnostic {
        let found = self.peek();
        let bytes = self.at..self.at + found.map_or(0, char::len_utf8);
        let found = found.map_or("the pipeline ends".into(), |c| format!("found `{}`", c.escape_debug()));
        self.error(bytes, format!("expected {what}, but {found}"))
    }

    fn word(&mut self, what: &str) -> Result<(&'a str, Range<usize>), Diagnostic> {
        self.peek();
        let (start, rest) = (self.at, &self.text[self.at..]);
        self.at += rest.find(|c| !is_name_character(c)).unwrap_or(rest.len());
        if self.at == start {
            Err(self.expected(what))
        } else {
            Ok((&rest[..self.at - start], start..self.at))
        }
    }

    fn list(&mut self, depth: usize) -> Result<(), Diagnostic> {
        let mut more = !matches!(self.peek(), None | Some(')'));
        while more {
            let (name, bytes) = self.word("the name of a pass")?;
            if self.eat('(') {
                self.nested(name, bytes, depth)?
            } else {
                self.pass(name, bytes)?
            }
            more = self.eat(',');
        }
        Ok(())
    }

    fn nested(&mut self, kind: &str, bytes: Range<usize>, depth: usize) -> Result<(), Diagnostic> {
        let outer = self.nesting.len();
        let is_function = self.cx.op_def(kind).is_some_and(|def| def.has::<traits::FunctionLike>());
        if depth >= MAX_NESTING {
            return Err(self.error(bytes, format!("this is nested more than {MAX_NESTING} deep")));
        } else if self.nesting.last().is_some_and(|outer| outer != MODULE) {
            return Err(self.error(bytes, "nothing can be nested in a function"));
        } else if !is_function && kind != MODULE && kind != "any" {
            let error = self.error(bytes, format!("passes cannot be nested in `{kind}`"));
            let help = "nest them in builtin.module, a function op or any; options go in braces";
            return Err(error.with_help(help));
        } else if depth > 0 || is_function {
            self.nesting.push(kind.to_owned());
        }
        self.list(depth + 1)?;
        self.nesting.truncate(outer);
        if self.eat(')') { Ok(()) } else { Err(self.expected("`,` or `)`")) }
    }

    fn pass(&mut self, name: &str, bytes: Range<usize>) -> Result<(), Diagnostic> {
        let pass = self.registry.find_pass(name, Location::span(self.source, bytes.clone()))?;
        let mut step = Step { nesting: self.nesting.clone(), ..Step::new(pass, Reason::Named) };
        if let Some(kind) = step.function_kind().filter(|_| !pass.info.declared.works_on_functions) {
            let error = self.error(bytes, format!("the pass {name} works on a whole module"));
            return Err(error.with_help(format!("move it out of `{kind}(...)`")));
        }
        if self.eat('{') {
            while !self.eat('}') {
                self.option(&mut step)?;
            }
        }
        self.steps.push(step);
        Ok(())
    }

    fn option(&mut self, step: &mut Step) -> Result<(), Diagnostic> {
        let (pass, options) = (&step.pass.info.name, step.pass.info.options());
        let (name, bytes) = self.word("the name of an option, or `}`")?;
        let Some(option) = options.iter().find(|option| option.name == name) else {
            let names: Vec<_> = options.iter().map(|option| option.name).collect();
            let choices = if names.is_empty() { "none".into() } else { names.join(", ") };
            let error = self.error(bytes, format!("the pass {pass} has no option `{name}`"));
            return Err(error.with_help(format!("its options are: {choices}")).suggesting(name, names));
        };
        let value = match self.eat('=') {
            true => self.value()?,
            false if option.kind == "bool" => "true",
            false => return Err(self.expected("`=` and a value")),
        };
        if !(option.accepts)(value) {
            let message =
                format!("the option `{name}` of {pass} has the type {}, which `{value}` is not", option.kind);
            return Err(self.error(bytes.start..self.at, message));
        }
        step.options.push((option.name, value.to_owned()));
        Ok(())
    }

    /// Takes text up to a blank or `}` that is outside quotes and braces. Those around all of it are dropped.
    fn value(&mut self) -> Result<&'a str, Diagnostic> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let (mut quote, mut depth, mut first_group_end, mut length) = (None, 0usize, None, rest.len());
        for (offset, c) in rest.char_indices() {
            match c {
                _ if quote == Some(c) => quote = None,
                _ if quote.is_some() => {}
                '"' | '\'' => quote = Some(c),
                '{' => depth += 1,
                '}' if depth > 0 => depth -= 1,
                _ if depth == 0 && (c == '}' || c.is_whitespace()) => {
                    length = offset;
                    break;
                }
                _ => {}
            }
            if quote.is_none() && depth == 0 {
                first_group_end.get_or_insert(offset + 1);
            }
        }
        if quote.is_some() || depth > 0 {
            return Err(
                self.error(start..self.text.len(), "this value has a quote or brace that is not closed")
            );
        }
        self.at += length;
        let is_wrapped = rest.starts_with(['"', '\'', '{']) && first_group_end == Some(length);
        Ok(if is_wrapped { &rest[1..length - 1] } else { &rest[..length] })
    }
}

/// Whether `c` may be in the name of a pass, an option or an op.
pub(crate) fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.')
}
