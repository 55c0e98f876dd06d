//! Infers the type arguments of a call from its arguments, and from the type that is expected of it.

use std::rc::Rc;

use super::Checker;
use super::arguments::{Operand, SPREAD};
use super::lessons::Subject;
use super::relations::Promotion;
use super::types::{Type, TypeKind};
use super::unification::Solver;
use crate::error::{Error, Span};
use crate::resolve::tree::{
    Body, FunctionDef, FunctionDefId, ParameterKind, Role, TypeExprKind, TypeParameter,
};

/// An argument whose type nests deeper is passed as `object`, so that recursion on ever larger values ends.
const MAX_ARGUMENT_DEPTH: u32 = 8;

/// A signature with variables for its type parameters.
pub struct Pattern {
    /// For `*args` and `**kwargs`, the type of one item.
    parameters: Vec<Option<Type>>,
    result: Option<Type>,
    bounds: Vec<Option<Type>>,
}

/// What is known so far about each type parameter of a function.
pub struct Bindings<'p> {
    definition: FunctionDefId,
    function: &'p FunctionDef,
    pattern: Rc<Pattern>,
    solver: Solver,
    /// How many of them, from the first, the program states rather than leaves to be inferred.
    stated: usize,
    /// What each parameter that takes any argument, or any number, has been given.
    given: Vec<(usize, Option<&'p str>, Type)>,
    /// Those that a parameter mentions for which the call gives nothing, as in `default: T | None = None`.
    defaulted: Vec<usize>,
    /// Those that a container among the arguments has decided.
    decided: Vec<usize>,
}

impl Checker<'_> {
    fn pattern(&mut self, definition: FunctionDefId) -> Rc<Pattern> {
        if let Some(known) = self.patterns.get(&definition) {
            return known.clone();
        }
        let function = self.program.function(definition);
        let variables = self.types.variables(function.type_parameters.len());
        let mut evaluate = |annotation: &Option<_>| {
            annotation.as_ref().map(|annotation| self.evaluate(annotation, &variables))
        };
        let parameters =
            function.parameters.iter().map(|parameter| evaluate(&parameter.annotation)).collect();
        let bounds = function.type_parameters.iter().map(|parameter| evaluate(&parameter.bound)).collect();
        let pattern = Rc::new(Pattern { parameters, result: evaluate(&function.result), bounds });
        self.patterns.insert(definition, pattern.clone());
        pattern
    }
}

impl<'p> Bindings<'p> {
    /// `inherited` has what is known of the arguments of the function's class, or of the function around it.
    pub fn new(checker: &mut Checker<'p>, definition: FunctionDefId, inherited: &[Option<Type>]) -> Self {
        let function = checker.program.function(definition);
        let mut solver = Solver::new(function.type_parameters.len());
        let known = inherited
            .iter()
            .take(function.inherited)
            .enumerate()
            .filter_map(|(index, &ty)| Some((index, ty?)));
        let count = known.map(|(index, ty)| solver.set(index, ty)).count();
        let stated = if count == function.inherited { count } else { 0 };
        Self {
            definition,
            function,
            pattern: checker.pattern(definition),
            solver,
            stated,
            given: Vec::new(),
            defaulted: Vec::new(),
            decided: Vec::new(),
        }
    }

    /// Bindings that find what a call's containers would have to hold for it to fit.
    pub fn loose(checker: &mut Checker<'p>, definition: FunctionDefId, inherited: &[Option<Type>]) -> Self {
        let mut bindings = Self::new(checker, definition, &[]);
        bindings.solver.is_loose = true;
        for (variable, ty) in checker.types.variables(bindings.function.inherited).into_iter().zip(inherited)
        {
            ty.iter().for_each(|&ty| bindings.solver.unify(checker, variable, ty, false));
        }
        bindings
    }

    pub fn loose_arguments(&self, checker: &mut Checker) -> Vec<Type> {
        let argument = |index| {
            let found = self.solver.value(checker, index).unwrap_or(Type::NEVER);
            let common = checker.common_type([found]);
            checker.merged(common, common)
        };
        (0..self.function.type_parameters.len()).map(argument).collect()
    }

    /// The type of the parameter at `position`, or what it is bound by.
    pub fn parameter(&self, checker: &mut Checker, position: usize, arguments: &[Type]) -> Option<Type> {
        let pattern = self
            .implicit(position)
            .map_or(self.pattern.parameters[position], |(index, _)| self.pattern.bounds[index])?;
        Some(checker.substitute(pattern, arguments))
    }

    /// The type of the parameter at `position`, and whether all of it is known. What is not is `Any`.
    pub fn with_unknowns_as_any(&self, checker: &mut Checker, position: usize) -> (Type, bool) {
        let count = self.function.type_parameters.len();
        let [open, closed] = [Type::ANY, Type::ERROR].map(|unknown| {
            let arguments: Vec<Type> =
                (0..count).map(|index| self.solver.exact(index).unwrap_or(unknown)).collect();
            self.parameter(checker, position, &arguments).unwrap_or(Type::ANY)
        });
        (open, open == closed)
    }

    pub fn is_gradual(&self) -> bool {
        self.function.own_type_parameters().iter().any(|each| matches!(each.role, Role::Gradual { .. }))
    }

    /// The type of a parameter with `Any` for what it leaves open, if its argument should be made so.
    pub fn gradual_hint(&self, checker: &mut Checker, position: usize, is_empty: bool) -> Option<Type> {
        let annotation =
            self.function.parameters.get(position)?.annotation.as_ref().filter(|_| self.is_gradual())?;
        let argument = |(index, each): (usize, &TypeParameter)| match each.role {
            Role::Gradual { prefers_any }
                if (prefers_any || is_empty) && annotation.names_parameter(index) =>
            {
                Type::ANY
            }
            Role::Gradual { .. }
                if let Some(lesson) = checker.lessons.get(&Subject::Gradual(self.definition, index)) =>
            {
                lesson.ty
            }
            _ => self.solver.exact(index).unwrap_or(Type::ERROR),
        };
        let arguments: Vec<Type> = self.function.type_parameters.iter().enumerate().map(argument).collect();
        self.parameter(checker, position, &arguments).filter(|&ty| ty != Type::ERROR)
    }

    fn with_role(&self, role: Role) -> Option<usize> {
        (self.function.inherited..self.function.type_parameters.len())
            .find(|&index| self.function.type_parameters[index].role == role)
    }

    /// The type parameter that the parameter at `position` has to itself, and its role.
    fn implicit(&self, position: usize) -> Option<(usize, Role)> {
        let TypeExprKind::Parameter(index) = self.function.parameters[position].annotation.as_ref()?.kind
        else {
            return None;
        };
        let role = self.function.type_parameters[index].role;
        (index >= self.function.inherited && matches!(role, Role::Argument | Role::Operand | Role::Pack))
            .then_some((index, role))
    }

    pub fn receive(&mut self, checker: &mut Checker<'p>, receiver: Type) {
        let own = if self.function.kind == crate::resolve::tree::FunctionKind::ClassMethod {
            checker.instance_type(receiver)
        } else {
            Some(receiver)
        };
        if let Some((index, own)) = self.with_role(Role::Receiver).zip(own) {
            let variable = checker.types.intern(TypeKind::Variable(index));
            self.solver.unify(checker, variable, own, false);
        }
    }

    /// Learns from the expected type, where that is a container or the like, which no conversion could mend.
    pub fn expect_result(&mut self, checker: &mut Checker, expected: Option<Type>) {
        if let Some((index, expected)) = self.with_role(Role::Hint).zip(expected) {
            self.solver.set(index, expected);
        }
        let Some((pattern, expected)) = self.pattern.result.zip(expected) else { return };
        match checker.types.kind(pattern).clone() {
            TypeKind::Pointer(_) => self.solver.unify(checker, pattern, expected, true),
            TypeKind::Variable(_) if matches!(self.function.body, Body::Intrinsic { .. }) => {
                self.solver.unify(checker, pattern, expected, true)
            }
            TypeKind::Interface(class, _)
                if self.function.parameters.len() == self.function.receivers()
                    && checker.types.arguments_for(expected, class).is_some() =>
            {
                self.solver.unify(checker, pattern, expected, true)
            }
            TypeKind::Object(class, patterns) | TypeKind::Value(class, patterns)
                if checker.types.has_variables(pattern) =>
            {
                let wanted =
                    checker.expected_arguments(class, expected).into_iter().next().unwrap_or_default();
                patterns
                    .iter()
                    .zip(wanted.iter())
                    .for_each(|(&pattern, &wanted)| self.solver.unify(checker, pattern, wanted, true));
            }
            _ => {}
        }
    }

    /// Learns from an argument for the parameter at `position`.
    pub fn pass(&mut self, checker: &mut Checker, position: usize, Operand { keyword, value }: &Operand<'p>) {
        let Some(pattern) =
            self.pattern.parameters[position].filter(|&pattern| checker.types.has_variables(pattern))
        else {
            return;
        };
        let implicit = self.implicit(position);
        let bound = implicit.and_then(|(index, _)| self.pattern.bounds[index]);
        // The library relies on what is assumed of an argument, unless it says that any will do.
        let takes_any =
            implicit.map_or_else(|| self.pattern.bounds.contains(&Some(Type::ANY)), |_| bound.is_none());
        let mut ty = match (checker.is_library(self.function.span), takes_any) {
            (true, true) => value.widest_type(),
            (true, false) => value.ty,
            (false, _) => value.settled_type(),
        };
        if *keyword == Some(SPREAD) || *keyword == Some("**") {
            ty = checker
                .class_of(ty)
                .and_then(|(_, arguments)| arguments.last().copied())
                .unwrap_or(Type::ERROR);
        }
        let open: Vec<usize> = (self.stated..self.function.type_parameters.len())
            .filter(|&index| self.solver.exact(index).is_none())
            .collect();
        match implicit {
            Some((index, _)) => self.given.push((index, *keyword, ty)),
            None => self.solver.unify(checker, pattern, ty, false),
        }
        if checker.is_library(self.function.span) && self.function.class.is_none() {
            self.decided.extend(open.into_iter().filter(|&index| self.solver.exact(index).is_some()));
        }
        if let Some(bound) = bound.filter(|_| ty != Type::NOT_IMPLEMENTED) {
            self.solver.unify(checker, bound, ty, false);
        }
    }

    /// Learns from the default of a parameter that the call leaves out.
    pub fn pass_default(&mut self, checker: &mut Checker, position: usize, ty: Type) {
        match (self.implicit(position), self.pattern.parameters[position]) {
            (Some((index, _)), _) => {
                self.given.push((index, None, ty));
                self.pattern.bounds[index]
                    .into_iter()
                    .for_each(|bound| self.solver.bound_above(checker, bound, ty));
            }
            (None, Some(pattern)) => {
                self.solver.bound_above(checker, pattern, ty);
                let variable = |member| {
                    if let TypeKind::Variable(index) = *checker.types.kind(member) {
                        Some(index)
                    } else {
                        None
                    }
                };
                self.defaulted.extend(checker.types.members(pattern).into_iter().filter_map(variable));
            }
            (None, None) => {}
        }
    }

    /// Whether the type of a parameter is for the call to decide.
    pub fn is_open(&self, position: usize) -> bool {
        self.function.parameters[position]
            .annotation
            .as_ref()
            .is_some_and(|annotation| annotation.mentions_parameter(self.stated))
    }

    /// A number is promoted only to a type that the program states.
    pub fn promotion(&self, position: usize) -> Promotion {
        let stated = match self.implicit(position) {
            Some((index, Role::Operand)) => self.function.type_parameters[index].bound.as_ref(),
            _ => self.function.parameters[position].annotation.as_ref(),
        };
        let is_direct = |each: &crate::resolve::tree::TypeExpr| {
            // The items of an earlier argument may have decided one, as in `heappush(heap, item)`.
            (self.stated..self.function.type_parameters.len())
                .any(|index| each.names_parameter(index) && !self.decided.contains(&index))
        };
        if stated.is_some_and(is_direct) { Promotion::Forbidden } else { Promotion::Allowed }
    }

    /// The type of the parameter at `position`, if enough is known exactly.
    pub fn hint(&self, checker: &mut Checker, position: usize) -> Option<Type> {
        let pattern = (*self.pattern.parameters.get(position)?)?;
        let pattern =
            self.implicit(position).map_or(Some(pattern), |(index, _)| self.pattern.bounds[index])?;
        self.solver.exactly(checker, pattern).or_else(|| {
            // An empty display takes what the earlier arguments have, as in `max(found, [])`.
            self.solver.so_far(checker, pattern).filter(|&ty| checker.types.is_reference(ty))
        })
    }

    /// What the argument for the parameter at `position` must fit, beyond the parameter's own type.
    pub fn bound(&self, checker: &mut Checker, position: usize, arguments: &[Type]) -> Option<Type> {
        let (index, _) = self.implicit(position).filter(|&(_, role)| role == Role::Argument)?;
        Some(checker.substitute(self.pattern.bounds[index]?, arguments))
    }

    /// The type arguments. Those that cannot be inferred are `object`, and the error for them comes along.
    pub fn solve(
        &mut self,
        checker: &mut Checker<'p>,
        name: &str,
        span: Span,
    ) -> Result<(Vec<Type>, Option<Error>), Error> {
        self.solver.finish_calls(checker)?;
        let (mut arguments, mut unknown) = (Vec::new(), None);
        for (index, declaration) in self.function.type_parameters.iter().enumerate() {
            let found = match declaration.role {
                Role::Signature if index < self.function.inherited => {
                    self.solver.value(checker, index).or(Some(Type::NEVER))
                }
                _ if index < self.function.inherited => self.solver.value(checker, index),
                Role::Declared => self
                    .solver
                    .value(checker, index)
                    .or(self.defaulted.contains(&index).then_some(Type::NEVER)),
                Role::Gradual { .. } => {
                    let found = self.solver.value(checker, index).unwrap_or(Type::NEVER);
                    Some(checker.with_any_items(found))
                }
                Role::Receiver => self
                    .solver
                    .value(checker, index)
                    .map(|ty| if checker.types.is_union(ty) { checker.common_type([ty]) } else { ty }),
                Role::Signature | Role::Hint => Some(self.solver.exact(index).unwrap_or(Type::NEVER)),
                Role::Argument | Role::Operand | Role::Pack => {
                    Some(self.given_type(checker, index, &arguments))
                }
            };
            let of_class = || {
                self.function
                    .class
                    .filter(|_| declaration.role == Role::Receiver)
                    .map(|class| checker.class_type(class, &arguments))
            };
            arguments.push(found.or_else(of_class).unwrap_or_else(|| {
                if self.function.is_incomplete {
                    return Type::ERROR;
                }
                let is_needed = self.function.name == "__init__"
                    || index >= self.function.inherited
                    || self.is_mentioned(index);
                let message = format!(
                    "the type parameter `{}` of `{name}` cannot be inferred from this call",
                    declaration.name
                );
                let error = Error::new(span, message)
                    .lacking_types()
                    .with_help("annotate the variable that takes the result");
                unknown = unknown.take().or(is_needed.then_some(error));
                Type::ANY
            }));
        }
        if unknown.is_none() {
            self.check_bounds(checker, &arguments, name, span)?;
        }
        Ok((arguments, unknown))
    }

    fn is_mentioned(&self, index: usize) -> bool {
        let annotations = self
            .function
            .parameters
            .iter()
            .map(|parameter| &parameter.annotation)
            .chain([&self.function.result]);
        annotations.flatten().any(|annotation| annotation.names_parameter(index))
    }

    fn given_type(&self, checker: &mut Checker<'p>, index: usize, earlier: &[Type]) -> Type {
        let (keywords, types): (Vec<_>, Vec<_>) =
            self.given.iter().filter(|given| given.0 == index).map(|given| (given.1, given.2)).unzip();
        let is_it = |parameter: &&crate::resolve::tree::Parameter| {
            parameter.annotation.as_ref().is_some_and(
                |annotation| matches!(annotation.kind, TypeExprKind::Parameter(own) if own == index),
            )
        };
        match (self.function.parameters.iter().find(is_it).map(|parameter| parameter.kind), &types[..]) {
            (Some(ParameterKind::Rest), _) if keywords.contains(&Some(SPREAD)) => {
                let item = checker.union(types);
                checker.class_type(checker.known.tuple, &[item])
            }
            (Some(ParameterKind::Keywords), _) if keywords.contains(&Some("**")) => {
                let value = checker.union(types);
                checker.class_type(checker.known.dict, &[Type::STR, value])
            }
            (Some(ParameterKind::Rest), _) => checker.types.tuple(types),
            (Some(ParameterKind::Keywords), _) => {
                let values = checker.types.tuple(types);
                checker.types.intern(TypeKind::Keywords(keywords.into_iter().flatten().collect(), values))
            }
            (_, &[ty]) => match (self.function.type_parameters[index].role, self.pattern.bounds[index]) {
                (Role::Operand, Some(bound)) => {
                    let bound = checker.substitute(bound, earlier);
                    if bound != Type::ERROR && checker.widening(ty, bound, Promotion::Allowed).is_some() {
                        bound
                    } else {
                        ty
                    }
                }
                (_, None)
                    if checker.types.depth(ty) > MAX_ARGUMENT_DEPTH
                        && self.function.result.is_some()
                        && !checker.is_library(self.function.span) =>
                {
                    Type::ANY
                }
                _ => ty,
            },
            _ => Type::ERROR,
        }
    }

    fn check_bounds(
        &self,
        checker: &mut Checker,
        arguments: &[Type],
        name: &str,
        span: Span,
    ) -> Result<(), Error> {
        for (index, declaration) in self.function.type_parameters.iter().enumerate().skip(self.stated) {
            let (argument, what) =
                (arguments[index], || format!("the type parameter `{}` of `{name}`", declaration.name));
            if let Some(bound) = self.pattern.bounds[index].filter(|_| declaration.role == Role::Declared) {
                let bound = checker.substitute(bound, arguments);
                if checker.widening(argument, bound, Promotion::Allowed).is_none() {
                    return Err(checker.mismatch(span, &what(), bound, argument));
                }
            }
            let choices: Vec<Type> =
                declaration.constraints.iter().map(|choice| checker.evaluate(choice, &[])).collect();
            // A number stays what it is, as in CPython.
            if !choices.is_empty()
                && !choices
                    .iter()
                    .any(|&choice| checker.widening(argument, choice, Promotion::Allowed).is_some())
            {
                let choices: Vec<String> =
                    choices.iter().map(|&choice| format!("`{}`", checker.display(choice))).collect();
                return Err(Error::new(
                    span,
                    format!(
                        "{} must be one of {}, not `{}`",
                        what(),
                        choices.join(", "),
                        checker.display(argument)
                    ),
                ));
            }
            if let Some(owner) = self
                .function
                .class
                .filter(|_| declaration.role == Role::Receiver && index >= self.function.inherited)
                && !checker.program.classes[owner].is_protocol()
                && argument != Type::ERROR
                && checker.view_as(argument, owner).is_none()
            {
                let owner = checker.class_type(owner, arguments);
                return Err(checker.mismatch(span, &format!("`Self` in `{name}`"), owner, argument));
            }
        }
        Ok(())
    }
}
