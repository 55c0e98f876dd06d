//! Checks one function.
//!
//! The type of a local depends on all its assignments, and what is known at the head of a loop depends
//! on the loop's end. So the body is checked in passes, each with what the last one learnt, until a pass
//! learns nothing new. Only that pass's errors and tree count.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::displays::Collector;
use super::flow::{Flow, LocalState};
use super::handlers::Watch;
use super::lessons::Lessons;
use super::relations::Promotion;
use super::teaching::Origin;
use super::tree::{Body, Expr, ExprKind, FunctionId, Local, Statement, TemporaryId};
use super::types::Type;
use crate::error::{Error, Span};
use crate::ids::{Id, Table};
use crate::resolve::tree::{self as source, FunctionDef, FunctionKind, LocalId};

const MAX_PASSES: usize = 200;

pub struct BodyChecker<'c, 'p> {
    pub checker: &'c mut Checker<'p>,
    pub function: FunctionId,
    pub definition: &'p FunctionDef,
    pub declared: Table<LocalId, Option<Type>>,
    pub learnt: Learnt<'p>,
    pub pass: Pass<'p>,
    pub flow: Flow<'p>,
}

/// What each pass hands to the next.
#[derive(Default)]
pub struct Learnt<'p> {
    /// The type in which each local is stored.
    pub storage: Table<LocalId, Option<Type>>,
    /// What is known where each loop repeats.
    pub back_edges: FxHashMap<Span, Flow<'p>>,
    /// The locals whose cells, and so whose types, are another function's.
    pub foreign: FxHashSet<LocalId>,
    /// What it returns or yields, if it does not declare that.
    pub result: Option<Type>,
    /// The types that locals need, by the targets of their assignments.
    pub lessons: Lessons<Span>,
    /// Locals whose tuples keep growing, with the types that they are to be declared as.
    pub grown: Vec<(LocalId, Type)>,
    /// Locals that were assigned something refused.
    pub poisoned: FxHashSet<LocalId>,
}

/// What one pass gathers.
#[derive(Default)]
pub struct Pass<'p> {
    /// The place that shows that this pass relied on something out of date.
    pub outdated_at: Option<Span>,
    pub errors: Vec<Error>,
    pub echoes: Vec<Error>,
    pub result: Option<Type>,
    /// The union of what is assigned to each local.
    pub assigned: FxHashMap<LocalId, Type>,
    pub tested: FxHashSet<LocalId>,
    /// The variables, fields and items that were read, with their types.
    pub places: FxHashMap<Span, (&'p source::Expr, Type)>,
    pub origins: FxHashMap<LocalId, Vec<Origin>>,
    /// The errors for empty containers that nothing gave a type. They count if they may explain others.
    pub untyped: Vec<Error>,
    pub collectors: Vec<Collector>,
    pub watches: Vec<Watch<'p>>,
    /// How many `try` statements with `except` clauses are around this point.
    pub handlers: usize,
    /// A value that the last `match` has no case for.
    pub unmatched: Option<String>,
    pub loops: Vec<LoopExits<'p>>,
    pub temporaries: usize,
    /// The temporaries that hold what a local did.
    pub held_locals: FxHashMap<TemporaryId, LocalId>,
}

#[derive(Default)]
pub struct LoopExits<'p> {
    pub breaks: Flow<'p>,
    pub continues: Flow<'p>,
}

/// The type that the context of an expression wants, which types its displays.
#[derive(Clone, Copy)]
pub struct Expected {
    pub ty: Type,
    pub promotion: Promotion,
}

impl Expected {
    pub fn declared(ty: Type) -> Self {
        Self { ty, promotion: Promotion::Allowed }
    }

    pub fn inferred(ty: Type) -> Self {
        Self { ty, promotion: Promotion::Forbidden }
    }
}

impl<'c, 'p> BodyChecker<'c, 'p> {
    fn new(checker: &'c mut Checker<'p>, function: FunctionId) -> Self {
        let instance = &checker.functions[function];
        let (definition, type_arguments) =
            (checker.program.function(instance.definition), instance.type_arguments.clone());
        let declared = definition
            .locals
            .values()
            .map(|local| Some(checker.evaluate(local.annotation.as_ref()?, &type_arguments)));
        let mut declared: Table<LocalId, Option<Type>> = declared.collect();
        for &position in &checker.progress[function].narrower_parameters {
            declared[LocalId::from_index(position)] = None;
        }
        let learnt = Learnt {
            storage: declared.clone(),
            result: checker.learnt_result(function),
            ..Learnt::default()
        };
        let flow = Flow { is_reachable: true, ..Flow::default() };
        Self { checker, function, definition, declared, learnt, pass: Pass::default(), flow }
    }

    /// A checker for expressions that are in no function of the program.
    pub fn scratch(checker: &'c mut Checker<'p>) -> Self {
        let function = checker.instance(checker.program.builtin_function("_scratch"), &[]);
        Self::new(checker, function)
    }

    pub fn check(
        checker: &'c mut Checker<'p>,
        function: FunctionId,
        statements: &'p [source::Statement],
    ) -> Body {
        let (mut body, mut passes) = (Self::new(checker, function), 0);
        let statements = loop {
            let statements = body.run_pass(statements);
            passes += 1;
            match body.pass.outdated_at {
                Some(span) if passes == MAX_PASSES => {
                    let error = Error::new(span, "the types of the variables here keep changing");
                    body.pass.errors = vec![error.with_help("annotate them")];
                    break statements;
                }
                Some(_) if !body.checker.types.has_overflowed => {}
                _ => break statements,
            }
        };
        body.finish(statements)
    }

    fn run_pass(&mut self, statements: &'p [source::Statement]) -> Vec<Statement> {
        self.pass = Pass { result: self.checker.learnt_result(self.function), ..Pass::default() };
        self.flow = Flow {
            is_reachable: true,
            locals: self.declared.ids().map(|_| LocalState::default()).collect(),
            ..Flow::default()
        };
        let (stored, mut checked) = (self.learnt.storage.clone(), self.prologue());
        checked.extend(self.block(statements));
        if self.flow.is_reachable {
            checked.push(self.implicit_return());
        }
        for local in self
            .declared
            .ids()
            .filter(|local| self.declared[*local].is_none() && !self.learnt.foreign.contains(local))
        {
            let is_in_doubt = !self.pass.errors.is_empty() && self.learnt.poisoned.contains(&local);
            let assigned = if is_in_doubt {
                self.learnt.storage[local]
            } else {
                self.pass.assigned.get(&local).copied()
            };
            let was_known = stored[local] == assigned || !self.definition.locals[local].is_cell;
            if std::mem::replace(&mut self.learnt.storage[local], assigned) != assigned || !was_known {
                self.pass.outdated_at.get_or_insert(self.definition.span);
            }
        }
        if std::mem::replace(&mut self.learnt.result, self.pass.result) != self.pass.result {
            self.pass.outdated_at.get_or_insert(self.definition.span);
        }
        let grown = std::mem::take(&mut self.learnt.grown);
        grown.iter().for_each(|&(local, ty)| self.declared[local] = Some(ty));
        if self.learnt.lessons.settle(self.checker) || !grown.is_empty() {
            // What was found with the narrower types would otherwise go round the loops for ever.
            (self.learnt.storage, self.learnt.back_edges) = (self.declared.clone(), FxHashMap::default());
            self.pass.outdated_at.get_or_insert(self.definition.span);
        }
        checked
    }

    /// Makes the cells, and gives the parameters and what is captured to their variables.
    fn prologue(&mut self) -> Vec<Statement> {
        let (definition, span) = (self.definition, self.definition.span);
        let is_foreign =
            |local| definition.captures.iter().any(|capture| capture.shares_cell && capture.inner == local);
        let cells = definition.locals.iter().filter(|&(id, local)| local.is_cell && !is_foreign(id));
        let mut statements: Vec<Statement> = cells.map(|(local, _)| self.new_cell(local, span)).collect();
        let hidden = match definition.kind {
            FunctionKind::Generator => definition.parameters.len(),
            kind => usize::from(kind == FunctionKind::Closure),
        };
        for (index, ty) in
            self.checker.functions[self.function].parameters.clone().into_iter().enumerate().skip(hidden)
        {
            statements.push(
                self.write_local(LocalId::from_index(index), Expr::new(ExprKind::Parameter(index), ty, span)),
            );
        }
        self.take_captures(&mut statements);
        statements
    }

    fn implicit_return(&mut self) -> Statement {
        let (span, result) = (self.definition.span, self.checker.functions[self.function].result);
        if self.definition.kind == FunctionKind::Generator || self.definition.result.is_none() {
            return Statement::Return(self.returned(None, span));
        }
        if let Some(conversion) = self.checker.widening(Type::NONE, result, Promotion::Forbidden) {
            return Statement::Return(Expr::none(span).converted(conversion, result));
        }
        let (name, class) = (&self.definition.name, self.definition.class);
        if self.definition.is_abstract
            || class.is_some_and(|class| self.checker.program.classes[class].is_protocol())
        {
            return Statement::Evaluate(self.call_builtin(
                "_fail_abstract",
                vec![Expr::str(name, span)],
                span,
            ));
        }
        let declared = self.checker.without(result, Type::NOT_IMPLEMENTED);
        if self.definition.returns_inside_with {
            let message = format!("'{name}' must return '{}', but reached its end", self.display(declared));
            return Statement::Evaluate(self.raise_type_error(&message, span));
        }
        let mut error = Error::new(
            span,
            format!(
                "`{name}` must return `{}`, but can reach its end without a `return`",
                self.display(declared)
            ),
        );
        error.help = self.pass.unmatched.take();
        self.report_unless_echo(
            error,
            class.is_some_and(|class| self.checker.hierarchy.is_incomplete(class)),
        );
        Statement::Return(Expr::error(span))
    }

    /// Widens a result that the function does not declare to take `value`.
    pub fn inferred_result(&mut self, value: Expr) -> Expr {
        if value.is_error() {
            return value;
        }
        self.pass.result = Some(self.joined_result(self.pass.result, value.ty));
        let (earlier, result) = (self.learnt.result, self.joined_result(self.learnt.result, value.ty));
        if earlier.is_some_and(|earlier| earlier != result) {
            self.pass.outdated_at.get_or_insert(value.span);
        }
        self.learnt.result = Some(result);
        self.coerce(value, result, |body| format!("the result of `{}`", body.definition.name))
    }

    fn joined_result(&mut self, earlier: Option<Type>, ty: Type) -> Type {
        let vague = self.definition.vague_result.as_ref();
        if vague.is_none() && self.checker.learnt_result(self.function).is_none() {
            return self.checker.union(earlier.into_iter().chain([ty]));
        }
        let joined = self.checker.merged(earlier.unwrap_or(Type::NEVER), ty);
        // Callers use a result of `Any` without telling its types apart.
        if self.checker.types.is_union(joined) && vague.is_some_and(|vague| self.evaluate(vague) == Type::ANY)
        {
            Type::ANY
        } else {
            joined
        }
    }

    fn finish(mut self, statements: Vec<Statement>) -> Body {
        let (function, definition) = (self.function, self.definition);
        // A default must fit its parameter, even if no call uses it.
        let is_as_declared = self.checker.progress[function].narrower_parameters.is_empty();
        if definition.type_parameters.is_empty()
            && is_as_declared
            && !self.checker.is_library(definition.span)
        {
            self.flow = Flow { is_reachable: true, ..Flow::default() };
            let (id, parameters) = (
                self.checker.functions[function].definition,
                self.checker.functions[function].parameters.clone(),
            );
            parameters
                .into_iter()
                .enumerate()
                .for_each(|(position, ty)| _ = self.default_value(id, position, None, Some(ty)));
        }
        match (&definition.result, definition.kind) {
            (Some(_), _) => {}
            (None, FunctionKind::Generator) => self.settle_generator(),
            (None, _) => self.checker.settle_result(function, self.learnt.result.unwrap_or(Type::NEVER)),
        }
        let locals = self.declared.ids().map(|id| {
            let ty = if definition.locals[id].is_cell {
                self.cell(id, definition.span).ty
            } else {
                self.learnt.storage[id].unwrap_or(Type::NEVER)
            };
            Local { ty, is_tested: self.pass.tested.contains(&id) }
        });
        let locals = locals.collect();
        if !self.pass.errors.is_empty() {
            self.pass.errors.append(&mut self.pass.untyped);
        }
        let errors = if self.checker.types.has_overflowed { Vec::new() } else { self.pass.errors };
        let progress = &mut self.checker.progress[function];
        (progress.errors, progress.echoes) = (errors, self.pass.echoes);
        Body::Statements { locals, statements }
    }

    /// The type of an annotation in this function.
    pub fn evaluate(&mut self, annotation: &source::TypeExpr) -> Type {
        let arguments = self.checker.functions[self.function].type_arguments.clone();
        self.checker.evaluate(annotation, &arguments)
    }

    pub fn report(&mut self, error: Error) -> Expr {
        let span = error.span;
        self.pass.errors.push(error);
        Expr::error(span)
    }

    /// Reports something missing, which is no news if part of the function was refused.
    pub fn report_unless_echo(&mut self, error: Error, is_echo: bool) -> Expr {
        let span = error.span;
        let is_echo = is_echo || self.definition.is_incomplete;
        if is_echo { &mut self.pass.echoes } else { &mut self.pass.errors }.push(error);
        Expr::error(span)
    }

    /// What `check` builds, unless it finds errors; then it leaves no trace.
    pub fn attempt(&mut self, check: impl FnOnce(&mut Self) -> Expr) -> Option<Expr> {
        let before = self.pass.errors.len();
        let result = check(self);
        (self.pass.errors.drain(before..).count() == 0).then_some(result)
    }

    pub fn display(&self, ty: Type) -> String {
        self.checker.display(ty)
    }
}

impl Checker<'_> {
    /// The place of the errors of [`BodyChecker::scratch`].
    pub fn scratch_span(&self) -> Span {
        self.program.functions[self.program.builtin_function("_scratch")].span
    }
}
