//! Infers the type arguments of a call from its arguments, and from the type that is expected of it.

use super::Checker;
use super::relations::Promotion;
use super::tree::Expr;
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{FunctionDef, FunctionDefId, TypeExpr, TypeExprKind};

/// What is known so far about each type parameter of a function and its class.
pub struct Bindings<'p> {
    function: &'p FunctionDef,
    parameters: Vec<Binding>,
    /// How many of them, from the first, the program states rather than leaves to be inferred.
    stated: usize,
}

#[derive(Clone, Default)]
struct Binding {
    /// Set by a position that allows no other type, such as the items of a list.
    exact: Option<Type>,
    /// Types that it must include.
    included: Vec<Type>,
}

impl<'p> Bindings<'p> {
    pub fn new(checker: &Checker<'p>, definition: FunctionDefId, class_arguments: Option<&[Type]>) -> Self {
        let mut parameters = vec![Binding::default(); checker.type_parameter_count(definition)];
        let of_class = parameters.iter_mut().take(checker.class_parameter_count(definition));
        for (binding, &argument) in of_class.zip(class_arguments.unwrap_or_default()) {
            binding.exact = Some(argument);
        }
        let stated = if class_arguments.is_some() { checker.class_parameter_count(definition) } else { 0 };
        Self { function: checker.program.function(definition), parameters, stated }
    }

    /// Learns from the expected type, if the call makes an instance of a generic class.
    pub fn expect_result(&mut self, checker: &mut Checker, is_constructor: bool, expected: Option<Type>) {
        let Some(expected) = expected.filter(|_| !self.parameters.is_empty()) else { return };
        if is_constructor {
            let instances =
                checker.types.members(expected).into_iter().filter_map(|member| checker.class_of(member));
            for (_, arguments) in instances.filter(|(class, _)| Some(*class) == self.function.class) {
                self.stated = arguments.len();
                for (binding, &argument) in self.parameters.iter_mut().zip(arguments.iter()) {
                    binding.exact.get_or_insert(argument);
                }
            }
        } else if let TypeExprKind::Class(..) = self.function.result.kind {
            self.unify(checker, &self.function.result, expected, false);
        }
    }

    /// Learns from an argument for the parameter at `position`.
    pub fn pass(&mut self, checker: &mut Checker, position: usize, argument: &Expr) {
        let Some(annotation) =
            self.function.parameters[position].annotation.as_ref().filter(|_| !self.parameters.is_empty())
        else {
            return;
        };
        // The library relies on what is assumed of an argument, unless a bound says that any will do.
        let takes_any = self.function.type_parameters.iter().any(|parameter| parameter.bound.is_some());
        let ty = match (checker.is_library(self.function.span), takes_any) {
            (true, true) => argument.widest_type(),
            (true, false) => argument.ty,
            (false, _) => argument.settled_type(),
        };
        self.unify(checker, annotation, ty, false);
    }

    /// A number is promoted only to a type that the program states.
    pub fn promotion(&self, position: usize) -> Promotion {
        match &self.function.parameters[position].annotation {
            Some(annotation) if mentions_parameter(annotation, self.stated) => Promotion::Forbidden,
            _ => Promotion::Allowed,
        }
    }

    /// The type of the parameter at `position`, if enough is known exactly.
    pub fn hint(&self, checker: &mut Checker, position: usize) -> Option<Type> {
        let known: Vec<Type> =
            self.parameters.iter().map(|binding| binding.exact.unwrap_or(Type::ERROR)).collect();
        let annotation = self.function.parameters.get(position)?.annotation.as_ref()?;
        let ty = checker.evaluate(annotation, &known);
        (ty != Type::ERROR || !mentions_parameter(annotation, 0)).then_some(ty)
    }

    fn unify(&mut self, checker: &mut Checker, pattern: &TypeExpr, actual: Type, is_exact: bool) {
        match &pattern.kind {
            TypeExprKind::Parameter(index) => match self.parameters.get_mut(*index) {
                Some(binding) if is_exact => drop(binding.exact.get_or_insert(actual)),
                Some(binding) => binding.included.push(actual),
                None => {}
            },
            TypeExprKind::Class(class, patterns) => {
                let members =
                    checker.types.members(actual).into_iter().filter_map(|member| checker.class_of(member));
                if let Some((_, arguments)) = members.into_iter().find(|(actual, _)| actual == class) {
                    patterns
                        .iter()
                        .zip(arguments.iter())
                        .for_each(|(pattern, &argument)| self.unify(checker, pattern, argument, true));
                }
            }
            TypeExprKind::Tuple(patterns) => {
                let mut tuples = checker
                    .types
                    .members(actual)
                    .into_iter()
                    .filter_map(|member| checker.types.tuple_items(member));
                if let Some(items) = tuples.find(|items| items.len() == patterns.len()) {
                    patterns
                        .iter()
                        .zip(items.iter())
                        .for_each(|(pattern, &item)| self.unify(checker, pattern, item, is_exact));
                }
            }
            TypeExprKind::Union(_) => self.unify_union(checker, pattern, actual, is_exact),
            TypeExprKind::None | TypeExprKind::Never | TypeExprKind::Refused => {}
        }
    }

    /// A bare type parameter in a union takes the members that nothing else in it does.
    fn unify_union(&mut self, checker: &mut Checker, union: &TypeExpr, actual: Type, is_exact: bool) {
        let (mut pending, mut bare, mut rest) = (vec![union], Vec::new(), checker.types.members(actual));
        while let Some(pattern) = pending.pop() {
            match &pattern.kind {
                TypeExprKind::Union(members) => pending.extend(members.iter().rev()),
                TypeExprKind::Parameter(_) => bare.push(pattern),
                _ if !mentions_parameter(pattern, 0) => {
                    let fixed = checker.evaluate(pattern, &[]);
                    rest.retain(|&member| checker.widening(member, fixed, Promotion::Forbidden).is_none());
                }
                kind => {
                    self.unify(checker, pattern, actual, is_exact);
                    rest.retain(|&member| match kind {
                        TypeExprKind::Class(class, _) => checker.types.object_class(member) != Some(*class),
                        _ => checker.types.tuple_items(member).is_none(),
                    });
                }
            }
        }
        if let Some(pattern) = bare.first().filter(|_| !rest.is_empty()) {
            let rest = checker.union(rest);
            self.unify(checker, pattern, rest, is_exact);
        }
    }

    pub fn solve(&self, checker: &mut Checker, name: &str, span: Span) -> Result<Vec<Type>, Error> {
        let of_class =
            self.function.class.iter().flat_map(|&class| &checker.program.classes[class].type_parameters);
        let declarations: Vec<_> = of_class.chain(&self.function.type_parameters).collect();
        let mut arguments = Vec::new();
        for (binding, declaration) in self.parameters.iter().zip(&declarations) {
            if binding.exact.is_none() && binding.included.is_empty() {
                if self.function.is_incomplete {
                    arguments.push(Type::ERROR);
                    continue;
                }
                let message = format!(
                    "the type parameter `{}` of `{name}` cannot be inferred from this call",
                    declaration.name
                );
                return Err(
                    Error::new(span, message).with_help("annotate the variable that takes the result")
                );
            }
            arguments.push(binding.exact.unwrap_or_else(|| checker.union(binding.included.iter().copied())));
        }
        for (&argument, declaration) in arguments.iter().zip(&declarations) {
            let Some(bound) = declaration.bound.as_ref().map(|bound| checker.evaluate(bound, &arguments))
            else {
                continue;
            };
            let is_any = checker.types.object_class(bound) == Some(checker.known.object);
            if !is_any && checker.widening(argument, bound, Promotion::Allowed).is_none() {
                return Err(checker.mismatch(
                    span,
                    &format!("the type parameter `{}` of `{name}`", declaration.name),
                    bound,
                    argument,
                ));
            }
        }
        Ok(arguments)
    }
}

/// Whether it mentions a type parameter whose number is at least `first`.
fn mentions_parameter(annotation: &TypeExpr, first: usize) -> bool {
    match &annotation.kind {
        TypeExprKind::Parameter(index) => *index >= first,
        TypeExprKind::Class(_, parts) | TypeExprKind::Tuple(parts) | TypeExprKind::Union(parts) => {
            parts.iter().any(|part| mentions_parameter(part, first))
        }
        TypeExprKind::None | TypeExprKind::Never | TypeExprKind::Refused => false,
    }
}
