//! Generator functions, generator expressions and `yield`.
//!
//! The statements of a generator are a closure, which has the function's parameters as its own variables.

use ruff_python_ast::{self as ast, Stmt};

use super::assignments::Assignments;
use super::scope::{Meaning, Scope};
use super::signatures::Signature;
use super::tree::{
    Capture, Expr, ExprKind, FunctionDef, FunctionDefId, FunctionKind, LocalId, Parameter, Statement,
    StatementKind,
};
use crate::error::{Error, Span};
use crate::ids::Id;

impl Scope<'_> {
    /// What the function `outer`, which is the current one, returns.
    pub fn generator_function(
        &mut self,
        outer: FunctionDefId,
        of_outer: &Signature,
        statements: &[Stmt],
        assignments: &Assignments,
    ) -> Expr {
        let head = &self.program.functions[outer];
        let errors_before = self.notes.errors.len();
        let signature = Signature { result: of_outer.result.clone(), ..self.generator_signature(head.span) };
        self.enter(&signature, assignments);
        for (index, parameter) in
            of_outer.parameters.iter().enumerate().filter(|(_, each)| each.name != "<closure>")
        {
            let inner = self.add_local(&parameter.name);
            self.frame().locals[inner].annotation = self.declared_type(parameter);
            self.frame().classify(inner, &parameter.name, assignments, true);
            self.frame().locals[inner].is_copied = index == 0 && of_outer.kind != FunctionKind::Plain;
            self.frame().captures.push(Capture {
                outer: LocalId::from_index(index),
                inner,
                shares_cell: false,
            });
        }
        self.declare_locals(assignments);
        let statements = self.block(statements);
        let id = self.program.declare_function(&head.name, head.span, None, 0..0);
        self.finish_generator(id, signature, statements, errors_before)
    }

    fn generator_signature<'a>(&mut self, span: Span) -> Signature<'a> {
        let mut signature = self.start_signature(FunctionKind::Generator, span);
        signature.parameters.extend(["<sent>", "<thrown>"].map(|name| Parameter::positional(name, span)));
        signature
    }

    fn finish_generator(
        &mut self,
        id: FunctionDefId,
        signature: Signature,
        statements: Vec<Statement>,
        errors_before: usize,
    ) -> Expr {
        let head = &self.program.functions[id];
        let is_incomplete = self.notes.errors.len() > errors_before;
        let definition = self.leave(head, signature, statements);
        self.program.define_function(id, FunctionDef { is_incomplete, ..definition });
        ExprKind::Closure { function: id, defaults: Vec::new() }.at(head.span)
    }

    /// The first iterable is evaluated at once, and the rest when items are asked for.
    pub fn generator_expression(&mut self, generator: &ast::ExprGenerator, is_transient: bool) -> ExprKind {
        let (span, errors_before) = (self.span(generator), self.notes.errors.len());
        let (outer, iterable) =
            (self.hidden_local("<iterable>"), self.expression(&generator.generators[0].iter));
        let start =
            ExprKind::Local(outer).at(iterable.span).assigned(self.library_call("_to_iterate", [iterable]));
        let class_names = std::mem::take(&mut self.class_names);
        let signature = Signature { is_transient, ..self.generator_signature(span) };
        let whole = ast::Expr::Generator(generator.clone());
        let mut own: Vec<String> =
            Assignments::of_generator(&whole).variables.keys().map(|name| self.mangled(name)).collect();
        let frame = self.frame();
        own.retain(|name| matches!(frame.names.get(name), Some(Meaning::Local(local)) if frame.unnamed.contains(local)));
        self.enter(&signature, &Assignments::default());
        own.iter().for_each(|name| _ = self.add_local(name));
        let inner = self.hidden_local("<iterable>");
        self.frame().captures.push(Capture { outer, inner, shares_cell: false });
        let first = ExprKind::Local(inner).at(start.span);
        let statements = self.clauses(&generator.generators, first, &mut |scope| {
            let value = scope.boxed(&generator.elt);
            ExprKind::Yield { value, is_raw: false }.at(span).evaluated()
        });
        self.class_names = class_names;
        let id = self.program.declare_function("<genexpr>", span, None, 0..0);
        self.finish_generator(id, signature, statements, errors_before).after(vec![start]).kind
    }

    fn may_yield(&mut self, span: Span) -> bool {
        let frame = self.frame();
        let problem = match frame.kind {
            _ if frame.comprehension_depth > 0 => "inside a comprehension",
            FunctionKind::Generator => return true,
            _ => "outside a function",
        };
        self.report(Error::new(span, format!("syntax error: `yield` {problem}")));
        false
    }

    pub fn yielded(&mut self, value: Option<&ast::Expr>, span: Span) -> ExprKind {
        let value = value.map_or(ExprKind::None.at(span), |value| self.expression(value));
        if self.may_yield(span) {
            ExprKind::Yield { value: Box::new(value), is_raw: false }
        } else {
            ExprKind::Refused
        }
    }

    /// `yield from`: a loop that hands on what is sent and thrown.
    pub fn delegated(&mut self, source: &ast::Expr, span: Span) -> ExprKind {
        let source = self.expression(source);
        if !self.may_yield(span) {
            return ExprKind::Refused;
        }
        let [inner, received, item] =
            ["<inner>", "<received>", "<item>"].map(|name| ExprKind::Local(self.hidden_local(name)).at(span));
        let nothing = ExprKind::Tuple(vec![ExprKind::None.at(span); 2]).at(span);
        let next = self
            .library_call("_forward", [inner.clone(), received.clone().item(0), received.clone().item(1)]);
        let body = vec![
            item.clone().assigned(next),
            item.is_none().choosing(vec![StatementKind::Break.at(span)], Vec::new()),
            received
                .clone()
                .assigned(ExprKind::Yield { value: Box::new(item.item(0)), is_raw: true }.at(span)),
        ];
        let statements = vec![
            inner.clone().assigned(self.library_call("_iterator_of", [source])),
            received.assigned(nothing),
            StatementKind::While { condition: ExprKind::Bool(true).at(span), body, otherwise: Vec::new() }
                .at(span),
        ];
        self.library_call("_result_of", [inner]).after(statements).kind
    }
}
