//! Checks one function.
//!
//! The type of a local depends on all its assignments, and what is known at the head of a loop depends
//! on the loop's end. So the body is checked in passes, each with what the last one learnt, until a pass
//! learns nothing new. Only that pass's errors, calls and tree count.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::dispatch::DispatchId;
use super::flow::{Flow, LocalState, Path};
use super::relations::Promotion;
use super::tree::{Body, Expr, ExprKind, FunctionId, Local, Statement, TemporaryId};
use super::types::Type;
use crate::error::{Error, Span};
use crate::ids::{Id, Table};
use crate::resolve::tree::{self as source, FunctionDef, LocalId};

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
    /// The types of variables that start as `[]`, from how they are used.
    pub list_types: FxHashMap<Path<'p>, Type>,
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
    pub calls: Vec<(FunctionId, Span)>,
    pub dispatches: Vec<(DispatchId, Span)>,
    /// The union of what is assigned to each local.
    pub assigned: FxHashMap<LocalId, Type>,
    pub tested: FxHashSet<LocalId>,
    /// Variables that were assigned `[]` with no known type, and the item types that their uses suggest.
    pub untyped_lists: indexmap::IndexMap<Path<'p>, Vec<Type>>,
    pub loops: Vec<LoopExits<'p>>,
    pub temporaries: usize,
}

#[derive(Default)]
pub struct LoopExits<'p> {
    pub breaks: Flow<'p>,
    pub continues: Flow<'p>,
}

/// The type that the context of an expression wants, which types its list displays.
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
    pub fn check(
        checker: &'c mut Checker<'p>,
        function: FunctionId,
        statements: &'p [source::Statement],
    ) -> Body {
        let instance = &checker.functions[function];
        let (parameters, type_arguments) = (instance.parameters.clone(), instance.type_arguments.clone());
        let definition = checker.program.function(instance.definition);
        let declared = definition.locals.iter().map(|(id, local)| {
            let annotated =
                local.annotation.as_ref().map(|annotation| checker.evaluate(annotation, &type_arguments));
            parameters.get(id.index()).copied().or(annotated)
        });
        let declared: Table<LocalId, Option<Type>> = declared.collect();
        let learnt = Learnt { storage: declared.clone(), ..Learnt::default() };
        let mut body = Self {
            checker,
            function,
            definition,
            declared,
            learnt,
            pass: Pass::default(),
            flow: Flow::default(),
        };
        let mut passes = 0;
        let statements = loop {
            let statements = body.run_pass(statements, &parameters);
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

    fn run_pass(&mut self, statements: &'p [source::Statement], parameters: &[Type]) -> Vec<Statement> {
        self.pass = Pass::default();
        let state = |local: LocalId| LocalState {
            ty: parameters.get(local.index()).copied(),
            is_bound: local.index() < parameters.len(),
        };
        self.flow =
            Flow { is_reachable: true, locals: self.declared.ids().map(state).collect(), ..Flow::default() };
        let mut checked = self.block(statements);
        if self.flow.is_reachable {
            checked.push(self.implicit_return());
        }
        for local in self.declared.ids().filter(|&local| self.declared[local].is_none()) {
            let assigned = self.pass.assigned.get(&local).copied();
            if std::mem::replace(&mut self.learnt.storage[local], assigned) != assigned {
                self.pass.outdated_at.get_or_insert(self.definition.span);
            }
        }
        self.learn_list_types();
        checked
    }

    fn implicit_return(&mut self) -> Statement {
        let (span, result) = (self.definition.span, self.checker.functions[self.function].result);
        if let Some(conversion) = self.checker.widening(Type::NONE, result, Promotion::Forbidden) {
            return Statement::Return(Expr::none(span).converted(conversion, result));
        }
        let (name, result) = (&self.definition.name, self.checker.display(result));
        let error = Error::new(
            span,
            format!("`{name}` must return `{result}`, but can reach its end without a `return`"),
        );
        let is_in_refused_class =
            self.definition.class.is_some_and(|class| self.checker.hierarchy.is_incomplete(class));
        self.report_unless_echo(error, is_in_refused_class);
        Statement::Return(Expr::error(span))
    }

    fn finish(self, statements: Vec<Statement>) -> Body {
        let Self { checker, function, pass, learnt, definition, .. } = self;
        for index in 0..definition.parameters.len() {
            // A literal default must fit its parameter, even if no call uses it.
            if checker.functions[function].type_arguments.is_empty() {
                checker.default_value(function, index);
            }
        }
        if !checker.types.has_overflowed {
            let errors: Vec<Error> =
                pass.errors.into_iter().map(|error| checker.attribute_error(error, function)).collect();
            checker.errors.extend(errors);
        }
        let echoes: Vec<Error> =
            pass.echoes.into_iter().map(|error| checker.attribute_error(error, function)).collect();
        checker.echoes.extend(echoes);
        let inherited = checker.progress[function].origin;
        let origin = |checker: &Checker, span| if checker.is_library(span) { inherited } else { Some(span) };
        for (callee, span) in pass.calls.into_iter().rev() {
            checker.require(callee, origin(checker, span));
        }
        for (dispatch, span) in pass.dispatches {
            checker.require_dispatch(dispatch, origin(checker, span));
        }
        let local = |(id, ty): (LocalId, &Option<Type>)| Local {
            ty: ty.unwrap_or(Type::NEVER),
            is_tested: pass.tested.contains(&id),
        };
        Body::Statements { locals: learnt.storage.iter().map(local).collect(), statements }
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
        let lengths = (self.pass.errors.len(), self.pass.calls.len(), self.pass.dispatches.len());
        let result = check(self);
        if self.pass.errors.len() == lengths.0 {
            return Some(result);
        }
        self.pass.errors.truncate(lengths.0);
        self.pass.calls.truncate(lengths.1);
        self.pass.dispatches.truncate(lengths.2);
        None
    }

    pub fn display(&self, ty: Type) -> String {
        self.checker.display(ty)
    }

    pub fn new_temporary(&mut self) -> TemporaryId {
        self.pass.temporaries += 1;
        TemporaryId::from_index(self.pass.temporaries - 1)
    }

    /// Evaluates `value` now, and returns an expression for the result that may be used many times.
    pub fn hold(&mut self, value: Expr, statements: &mut Vec<Statement>) -> Expr {
        let (ty, span) = (value.ty, value.span);
        match value.kind {
            ExprKind::None
            | ExprKind::Bool(_)
            | ExprKind::Int(_)
            | ExprKind::Float(_)
            | ExprKind::Str(_)
            | ExprKind::Temporary(_) => value,
            ExprKind::Assume { value, conversion, fault, is_fresh } => {
                let value = Box::new(self.hold(*value, statements));
                Expr::new(ExprKind::Assume { value, conversion, fault, is_fresh }, ty, span)
            }
            _ => {
                let temporary = self.new_temporary();
                statements.push(Statement::Let(temporary, value));
                Expr::new(ExprKind::Temporary(temporary), ty, span)
            }
        }
    }

    /// Converts a value to `ty`, or gives it back. Its declared type is used if that will do.
    pub fn try_coerce(&self, value: Expr, ty: Type, promotion: Promotion) -> Result<Expr, Expr> {
        if let Some(conversion) = self.checker.widening(value.widest_type(), ty, promotion) {
            return Ok(value.widest().converted(conversion, ty));
        }
        match self.checker.widening(value.ty, ty, promotion) {
            Some(conversion) => Ok(value.converted(conversion, ty)),
            None => Err(value),
        }
    }

    /// Converts a value to `ty`, or reports that `what` must have that type.
    pub fn coerce(&mut self, value: Expr, ty: Type, what: impl FnOnce(&Self) -> String) -> Expr {
        self.try_coerce(value, ty, Promotion::Allowed).unwrap_or_else(|value| {
            let error = self.checker.mismatch(value.span, &what(self), ty, value.ty);
            self.report(error)
        })
    }

    /// A value, seen as a type that it is known to have.
    pub fn narrowed(&self, value: Expr, ty: Type) -> Expr {
        let conversion = self.checker.narrowing(value.ty, ty);
        value.converted(conversion, ty)
    }

    /// Applies `each` to the value as whichever member of its union it is at run time.
    pub fn by_member(&mut self, value: Expr, each: &mut dyn FnMut(&mut Self, Expr) -> Expr) -> Expr {
        if value.is_error() || value.ty == Type::NEVER {
            return value;
        }
        if !self.checker.types.is_union(value.ty) {
            return each(self, value);
        }
        let mut setup = Vec::new();
        let union = self.hold(value, &mut setup);
        let members = self.checker.types.members(union.ty);
        let unwrap =
            |index: usize| union.clone().converted(super::tree::Conversion::Unwrap(index), members[index]);
        let results: Vec<Expr> = (0..members.len()).map(|index| each(self, unwrap(index))).collect();
        let ty = self.checker.union(results.iter().map(|result| result.ty));
        let mut cases = results.into_iter().map(|result| self.narrowed(result, ty)).enumerate().rev();
        let last = cases.next().map_or(Expr::unreachable(union.span), |(_, last)| last);
        let chain = cases.fold(last, |rest, (index, result)| {
            let test = Expr::new(
                ExprKind::IsVariant { union: Box::new(union.clone()), index },
                Type::BOOL,
                union.span,
            );
            test.choose(result, rest, ty)
        });
        chain.after(setup)
    }
}

impl Checker<'_> {
    pub fn mismatch(&self, span: Span, what: &str, expected: Type, found: Type) -> Error {
        let error = Error::new(
            span,
            format!("{what} must be `{}`, not `{}`", self.display(expected), self.display(found)),
        );
        let fits = |member| self.widening(member, expected, Promotion::Allowed).is_some();
        let is_list = |ty| self.types.object_class(ty) == Some(self.known.list);
        if self.types.members(found).into_iter().any(fits) {
            error.with_help("rule out the other cases first, with `is None` or `isinstance`")
        } else if is_list(expected) && is_list(found) {
            error.with_help(
                "a list can be changed, so its item type must match exactly; annotate it where it is made",
            )
        } else {
            error
        }
    }
}
