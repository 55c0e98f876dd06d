//! Definitions of functions, methods, nested functions and lambdas.

use std::cell::OnceCell;
use std::ops::Range;

use ruff_python_ast::{self as ast, Stmt};

use super::Resolver;
use super::assignments::Assignments;
use super::closures::Frame;
use super::decorators::Decorators;
use super::scope::Scope;
use super::signatures::Signature;
use super::tree::{
    Binding, Body, ClassDefId, Dispatch, Expr, ExprKind, FunctionDef, FunctionDefId, FunctionHead,
    FunctionKind, GlobalDefId, Program, Statement, TypeExprKind,
};
use crate::error::{Error, Span};
use crate::ids::Table;

/// What a `def` at the top level, or in a class, leaves for its module's statements to do.
#[derive(Default)]
pub(super) struct Deferred<'a> {
    /// The defaults to evaluate, with the variables that keep them.
    pub defaults: Vec<(GlobalDefId, &'a ast::Expr)>,
    pub decorators: Vec<&'a ast::Expr>,
}

/// What a function runs.
#[derive(Clone, Copy)]
pub(super) enum Code<'a> {
    Statements(&'a [Stmt]),
    Value(&'a ast::Expr),
}

impl<'a> Code<'a> {
    pub fn assignments(self) -> Assignments<'a> {
        match self {
            Code::Statements(statements) => Assignments::of(statements),
            Code::Value(value) => Assignments::of_expression(value),
        }
    }
}

impl Program {
    pub(super) fn declare_function(
        &self,
        name: &str,
        span: Span,
        class: Option<ClassDefId>,
        text: Range<usize>,
    ) -> FunctionDefId {
        let (name, definition) = (name.to_owned(), OnceCell::new());
        self.functions.push(FunctionHead {
            name,
            span,
            class,
            next_overload: None,
            is_overloaded: false,
            text,
            definition,
        })
    }

    pub(super) fn define_function(&self, id: FunctionDefId, definition: FunctionDef) {
        self.functions[id].definition.get_or_init(|| definition);
    }
}

impl Resolver {
    /// Chains a library function to the earlier one of its name, and says whether there is one.
    pub(super) fn link_overload(&mut self, id: FunctionDefId) -> bool {
        let function = &self.program.functions[id];
        if !self.program.is_library(function.span.module) {
            return false;
        }
        let previous =
            self.last_overloads.insert((function.span.module, function.class, function.name.clone()), id);
        let Some(previous) = previous else { return false };
        self.program.functions[previous].next_overload = Some(id);
        self.program.functions[previous].is_overloaded = true;
        self.program.functions[id].is_overloaded = true;
        true
    }
}

impl FunctionDef {
    /// The definition of a function that takes nothing and returns `None`.
    pub(super) fn new(head: &FunctionHead, kind: FunctionKind, body: Body) -> FunctionDef {
        FunctionDef {
            name: head.name.clone(),
            span: head.span,
            class: head.class,
            kind,
            type_parameters: Vec::new(),
            inherited: 0,
            parameters: Vec::new(),
            result: Some(TypeExprKind::None.at(head.span)),
            vague_result: None,
            locals: Table::default(),
            captures: Vec::new(),
            wraps: None,
            body,
            export: None,
            stubs: Vec::new(),
            declines: false,
            returns_inside_with: false,
            thawed: Vec::new(),
            is_abstract: false,
            is_final: false,
            dispatch: Dispatch::Static,
            guards: None,
            is_generated: false,
            is_incomplete: false,
        }
    }

    fn refused(head: &FunctionHead) -> FunctionDef {
        let result = Some(TypeExprKind::Refused.at(head.span));
        FunctionDef {
            result,
            is_incomplete: true,
            ..FunctionDef::new(head, FunctionKind::Plain, Body::Refused)
        }
    }
}

impl Scope<'_> {
    /// Resolves a `def` of a module or class, which follows the statements `before`. It cannot be called
    /// before the statement number `first_run` of the module.
    pub fn function<'a>(
        &mut self,
        id: FunctionDefId,
        (before, function): (&[Stmt], &'a ast::StmtFunctionDef),
        first_run: usize,
    ) -> (FunctionDef, Deferred<'a>) {
        let (head, errors_before) = (&self.program.functions[id], self.notes.errors.len());
        let decorators = self.decorators(function, head.class.is_some());
        let kind = match (head.class, function.name.as_str()) {
            (None, _) => FunctionKind::Plain,
            (_, "__new__" | "__init_subclass__") => FunctionKind::ClassMethod,
            _ => decorators.kind.unwrap_or(FunctionKind::Method),
        };
        let receiver = function.parameters.posonlyargs.iter().chain(&function.parameters.args).next();
        if kind != FunctionKind::Plain && receiver.is_none() && self.notes.errors.len() == errors_before {
            let name = if kind == FunctionKind::ClassMethod { "cls" } else { "self" };
            let message = format!("the method `{}` needs a `{name}` parameter", function.name);
            self.report(Error::new(head.span, message));
        }
        if self.refuses_kind(function) || self.notes.errors.len() > errors_before {
            return (FunctionDef::refused(head), Deferred::default());
        }
        let stubs = self.stubs(id, kind, before);
        let is_empty = |each: &Stmt| {
            each.is_pass_stmt() || each.as_expr_stmt().is_some_and(|each| each.value.is_literal_expr())
        };
        if let Some(statement) =
            function.body.iter().find(|each| decorators.body.is_some() && !is_empty(each))
        {
            self.report(
                Error::new(self.span(statement), "this would never run")
                    .with_help("write `...` for the body"),
            );
        }
        let skipped = self.notes.skipped_body(head.span);
        let code = Code::Statements(if skipped.is_some() { &[] } else { &function.body });
        let assignments = code.assignments();
        let mut signature = self.signature(id, kind, function, &assignments);
        let defaults = self.store_defaults(id, &mut signature);
        self.note_docstring(head.span, &function.body);
        self.receiver =
            receiver.filter(|_| kind != FunctionKind::Plain).map(|receiver| self.mangled(receiver.name()));
        self.position = first_run;
        let guards = self.guarded_type(function);
        let Decorators { is_abstract, is_final, dispatch, body, export, calls, .. } = decorators;
        let mut definition = self.define(id, signature, code, &assignments);
        let raise = skipped.map(|reason| Body::Statements(vec![self.raise_skipped(reason, head.span)]));
        definition.body = body.or(raise).unwrap_or(definition.body);
        let is_incomplete = self.notes.errors.len() > errors_before;
        (
            FunctionDef {
                export,
                stubs,
                is_abstract,
                is_final,
                dispatch,
                guards,
                is_incomplete,
                ..definition
            },
            Deferred { defaults, decorators: calls },
        )
    }

    /// Defines a function that takes nothing and returns `None`.
    pub fn define_plain(&mut self, id: FunctionDefId, body: impl FnOnce(&mut Self) -> Vec<Statement>) {
        let head = &self.program.functions[id];
        let mut signature = self.start_signature(FunctionKind::Plain, head.span);
        signature.result = Some(TypeExprKind::None.at(head.span));
        self.enter(&signature, &Assignments::default());
        let statements = body(self);
        let definition = self.leave(head, signature, statements);
        self.program.define_function(id, definition);
    }

    fn refuses_kind(&mut self, function: &ast::StmtFunctionDef) -> bool {
        if function.is_async {
            self.unsupported(&function.name, "`async` functions are");
        }
        function.is_async
    }

    /// A `def` inside a function or another statement, which assigns a closure to its name.
    pub fn nested_function(&mut self, function: &ast::StmtFunctionDef) -> Statement {
        let span = self.span(&function.name);
        let decorators = self.decorators(function, false);
        if decorators.body.is_some() || decorators.export.is_some() {
            self.report(Error::new(
                span,
                "a function that is tied to C or to an op must be defined at the top level",
            ));
        }
        let value = self.decorated(&decorators.calls, |scope| {
            if scope.refuses_kind(function) {
                return ExprKind::Refused.at(span);
            }
            let id = scope.program.declare_function(&function.name, span, None, 0..0);
            let code = Code::Statements(&function.body);
            let assignments = code.assignments();
            scope.note_docstring(span, &function.body);
            let handed_down = scope.handed_down.clone();
            let signature = scope.signature(id, FunctionKind::Closure, function, &assignments);
            let closure = scope.closure(id, signature, (code, &assignments), decorators.wraps);
            scope.handed_down = handed_down;
            closure
        });
        self.named_target(&function.name, span).assigned(value)
    }

    pub fn lambda(&mut self, lambda: &ast::ExprLambda, is_transient: bool) -> ExprKind {
        let (code, signature) = (Code::Value(&lambda.body), self.lambda_signature(lambda));
        let assignments = code.assignments();
        if assignments.yields {
            self.type_parameters.truncate(signature.inherited);
            return self.refuse_expression(lambda, "`yield` in a lambda is");
        }
        let id = self.program.declare_function("<lambda>", self.span(lambda), None, 0..0);
        self.closure(id, Signature { is_transient, ..signature }, (code, &assignments), None).kind
    }

    fn closure(
        &mut self,
        id: FunctionDefId,
        mut signature: Signature,
        (code, assignments): (Code, &Assignments),
        wraps: Option<&ast::Expr>,
    ) -> Expr {
        let (errors_before, mut values) = (self.notes.errors.len(), signature.capture_defaults());
        let class_names = std::mem::take(&mut self.class_names);
        let definition = self.define(id, signature, code, assignments);
        self.class_names = class_names;
        let wraps = wraps.map(|wrapped| {
            values.push(wrapped);
            values.len() - 1
        });
        let is_incomplete = self.notes.errors.len() > errors_before;
        let span = definition.span;
        self.program.define_function(id, FunctionDef { wraps, is_incomplete, ..definition });
        ExprKind::Closure {
            function: id,
            defaults: values.into_iter().map(|value| self.expression(value)).collect(),
        }
        .at(span)
    }

    /// Resolves the body in a frame of its own, and takes the function's type parameters out of scope.
    fn define(
        &mut self,
        id: FunctionDefId,
        signature: Signature,
        code: Code,
        assignments: &Assignments,
    ) -> FunctionDef {
        let (head, awaited) = (&self.program.functions[id], std::mem::take(&mut self.awaited_definitions));
        let unassigned = Assignments::default();
        self.enter(&signature, if assignments.yields { &unassigned } else { assignments });
        self.note_assigned_globals(id, assignments);
        let statements = match code {
            Code::Statements(statements) if assignments.yields => {
                vec![self.generator_function(id, &signature, statements, assignments).returned()]
            }
            Code::Statements(statements) => {
                self.declare_locals(assignments);
                self.block(statements)
            }
            Code::Value(value) => {
                self.declare_locals(assignments);
                vec![self.expression(value).returned()]
            }
        };
        self.awaited_definitions = awaited;
        let declines = assignments.declines && !assignments.yields;
        FunctionDef { declines, ..self.leave(head, signature, statements) }
    }

    /// Starts the frame of a function, with its parameters.
    pub fn enter(&mut self, signature: &Signature, assignments: &Assignments) {
        let mut frame = Frame::new(signature.kind);
        frame.is_transient = signature.is_transient;
        self.frames.push(frame);
        for parameter in &signature.parameters {
            let local = self.add_local(&parameter.name);
            self.frame().locals[local].annotation = self.declared_type(parameter);
            self.frame().classify(local, &parameter.name, assignments, true);
            self.frame().certain.push(local);
        }
        if let Some(receiver) = self.frame().locals.ids().next().filter(|_| signature.takes_address) {
            self.frame().locals[receiver].is_address = true;
        }
    }

    pub fn leave(
        &mut self,
        head: &FunctionHead,
        signature: Signature,
        statements: Vec<Statement>,
    ) -> FunctionDef {
        let Frame { locals, captures, returns_inside_with, thawed, .. } =
            self.frames.pop().expect("the function was entered");
        let Signature { kind, inherited, parameters, result, vague_result, .. } = signature;
        let type_parameters = self.type_parameters.clone();
        self.type_parameters.truncate(inherited);
        let plain = FunctionDef::new(head, kind, Body::Statements(statements));
        FunctionDef {
            type_parameters,
            inherited,
            parameters,
            result,
            vague_result,
            locals,
            captures,
            returns_inside_with,
            thawed,
            ..plain
        }
    }

    /// A function that is checked once may give its type to a module variable that the module does not assign.
    fn note_assigned_globals(&mut self, id: FunctionDefId, assignments: &Assignments) {
        for &name in assignments.declared_global.keys().filter(|name| assignments.binds(name)) {
            if let Some(&Binding::Global(global)) = self.program.modules[self.module].names.get(name)
                && self.type_parameters.is_empty()
                && !assignments.yields
            {
                self.notes.assigned_globals.push((global, id));
            }
        }
    }
}
