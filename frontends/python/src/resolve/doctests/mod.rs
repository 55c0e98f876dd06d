//! The examples in the docstrings of the file that is run, as functions that run them.
//!
//! Their source is appended to the module's text, so that it has spans like any other code. Each docstring becomes a
//! function, whose locals are the names that its examples assign.

mod doubts;
mod examples;
mod mentions;

use std::ops::Range;

use indexmap::IndexMap;
use ruff_python_ast::Stmt;
use ruff_text_size::Ranged;

use self::doubts::Doubts;
use self::examples::{Example, Item};
use super::Resolver;
use super::assignments::Assignments;
use super::names::Outline;
use super::parse::parse_module;
use super::scope::Scope;
use super::tree::{Appended, Expr, ExprKind, FunctionDefId, Statement, StatementKind};
use crate::error::{ModuleId, Span};

/// Which examples to compile. They are numbered in the order in which they run.
#[derive(Clone, Default)]
pub struct Testing {
    /// The program is to run them after the module, as `terrace test` does.
    pub is_command: bool,
    /// Those that do not compile, with the reasons.
    pub refused: IndexMap<usize, String>,
    /// Only those before this one are compiled.
    pub limit: Option<usize>,
}

pub(super) struct Doctests {
    items: Vec<Item>,
    /// For each example, its bytes in the module's text, or its syntax error.
    pub ranges: Vec<Result<Range<usize>, String>>,
    pub statements: Vec<Stmt>,
}

impl Resolver {
    pub(super) fn read_doctests(&mut self, module: ModuleId, statements: &[Stmt]) -> Doctests {
        let definition = &mut self.program.modules[module];
        let items = examples::find(&definition.text, statements);
        let (mut ranges, original) = (Vec::new(), definition.text.len());
        definition.text.push('\n');
        for example in items.iter().flat_map(|item| &item.examples) {
            if let Err(error) = parse_module(module, &example.source) {
                ranges.push(Err(error.message));
                continue;
            }
            let start = definition.text.len();
            for (line, &(origin, is_verbatim)) in example.source.split_inclusive('\n').zip(&example.places) {
                let length = if is_verbatim { line.len() - 1 } else { 0 };
                definition.appended.push(Appended { start: definition.text.len(), origin, length });
                definition.text += line;
            }
            ranges.push(Ok(start..definition.text.len()));
        }
        let alone = "#".repeat(original) + &definition.text[original..];
        let statements = parse_module(module, &alone).map_err(|error| self.notes.errors.push(error));
        let span = Span::empty(module, 0);
        self.program.examples = Some(self.program.declare_function("<doctests>", span, None, 0..0));
        Doctests { items, ranges, statements: statements.unwrap_or_default() }
    }

    pub(super) fn define_doctests(&mut self, outline: &Outline, doctests: &Doctests, testing: &Testing) {
        let Some(all) = self.program.examples else { return };
        if let Some(&range) = outline.assignments.variables.get("__test__") {
            self.notes.errors.push(crate::error::Error::unsupported(
                super::parse::span_in(outline.module, range),
                "`__test__` is",
            ));
        }
        let position = self.first_runs(outline)[0];
        let (mut scope, mut first, mut calls) = (self.scope(outline.module, position), 0, Vec::new());
        let (span, module) = (scope.program.functions[all].span, &scope.program.modules[outline.module]);
        let mut doubts = Doubts::new(scope.program, outline);
        for item in &doctests.items {
            let name = format!("{}{}", module.import_name, item.name);
            let text = |text: &str| ExprKind::Str(text.to_owned()).at(span);
            calls.push(scope.tell_doctest("_begin_item", [text(&name), text(&module.file_name)], span));
            let numbers = first..(first + item.examples.len()).min(testing.limit.unwrap_or(usize::MAX));
            let plans = plan(item, numbers, doctests, testing, &mut doubts);
            first += item.examples.len();
            calls.extend(
                plans
                    .first()
                    .map(|_| scope.docstring_function(&name, &plans))
                    .map(|function| ExprKind::Function(function).at(span).call([]).evaluated()),
            );
        }
        scope.define_plain(all, |_| calls);
    }
}

/// An example, with its statements or the reason for which it is skipped.
type Plan<'a> = (&'a Example, Result<&'a [Stmt], String>);

fn plan<'a>(
    item: &'a Item,
    numbers: Range<usize>,
    doctests: &'a Doctests,
    testing: &Testing,
    doubts: &mut Doubts<'a>,
) -> Vec<Plan<'a>> {
    doubts.start_docstring();
    let plan = |(example, number): (&'a Example, usize)| {
        if example.directives().split(' ').any(|word| word == "+SKIP") {
            return (example, Err(String::new()));
        }
        let statements = match &doctests.ranges[number] {
            Ok(range) => {
                let before =
                    |offset| doctests.statements.partition_point(|each| usize::from(each.start()) < offset);
                &doctests.statements[before(range.start)..before(range.end)]
            }
            Err(error) => return (example, Err(error.clone())),
        };
        let effects = doubts.effects_of(statements);
        let Some(reason) = doubts.objection(&effects).or_else(|| testing.refused.get(&number).cloned())
        else {
            doubts.note_run(effects);
            return (example, Ok(statements));
        };
        if !example.expects_exception() {
            doubts.note_skipped(effects);
        }
        (example, Err(reason))
    };
    item.examples.iter().zip(numbers).map(plan).collect()
}

impl Scope<'_> {
    /// A call of a function of the library's `doctest`.
    pub fn tell_doctest<const N: usize>(&self, name: &str, arguments: [Expr; N], span: Span) -> Statement {
        let function = self.program.library_function("doctest", name).expect("the library has the function");
        ExprKind::Function(function).at(span).call(arguments).evaluated()
    }

    fn docstring_function(&mut self, name: &str, plans: &[Plan]) -> FunctionDefId {
        let span = Span::empty(self.module, plans[0].0.places[0].0);
        let id =
            self.program.declare_function(&format!("<doctest {name} at {}>", span.start), span, None, 0..0);
        let all: Vec<Stmt> = plans
            .iter()
            .flat_map(|(_, statements)| statements.as_deref().unwrap_or_default())
            .cloned()
            .collect();
        self.define_plain(id, |scope| {
            scope.declare_locals(&Assignments::of(&all));
            scope.frame().shows_values = true;
            let examples = plans.iter().enumerate();
            examples.flat_map(|(index, plan)| scope.example(plan, plans.len() - index - 1)).collect()
        });
        id
    }

    fn example(&mut self, (example, statements): &Plan, following: usize) -> Vec<Statement> {
        let span = Span::empty(self.module, example.places[0].0);
        let text = |text: &str| ExprKind::Str(text.to_owned()).at(span);
        let line = ExprKind::Int(self.program.line_of(span) as i64).at(span);
        let statements = match statements {
            Ok(statements) => statements,
            Err(reason) => return vec![self.tell_doctest("_skip", [line, text(reason)], span)],
        };
        let is_here = |at: Span| {
            statements
                .iter()
                .any(|statement| super::parse::span_in(at.module, statement.range()).contains(at))
        };
        let missing = self.notes.import_errors.iter().filter(|(at, _)| is_here(*at));
        self.notes
            .errors
            .extend(missing.map(|(span, error)| crate::error::Error { span: *span, ..error.clone() }));
        let details = [line, text(&example.source), text(&example.want), text(&example.directives())];
        let (mut body, caught) = (Vec::new(), self.hidden_local("<caught>"));
        let certain = self.frame().certain.len();
        statements.iter().for_each(|statement| self.statement(statement, &mut body));
        let mut handler = vec![self.tell_doctest("_raised", [ExprKind::Local(caught).at(span)], span)];
        // Going on would leave each variable with its earlier type as well as its new one.
        let assignments = Assignments::of(statements);
        if assignments.variables.len() + assignments.functions.len() > 0 && !example.expects_exception() {
            handler.push(self.tell_doctest("_abandon", [ExprKind::Int(following as i64).at(span)], span));
            handler.push(StatementKind::Return(None).at(span));
        } else {
            self.frame().certain.truncate(certain);
        }
        let otherwise = vec![self.tell_doctest("_ended", [], span)];
        vec![
            self.tell_doctest("_start", details, span),
            StatementKind::Try { body, caught, handler, otherwise }.at(span),
        ]
    }
}
