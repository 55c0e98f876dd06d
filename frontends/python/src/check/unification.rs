//! Finds the types that the variables of a pattern must have for a type to fit it.

use super::Checker;
use super::members::Operation;
use super::relations::Promotion;
use super::types::{Type, TypeKind};
use crate::error::Error;
use crate::resolve::tree::ClassDefId;

#[derive(Clone, Default)]
struct Binding {
    /// Set by a position that allows no other type, such as the items of a list.
    exact: Option<Type>,
    /// Types that it must include.
    included: Vec<Type>,
    /// A type that includes it, which is taken if nothing else is known.
    limit: Option<Type>,
}

pub struct Solver {
    bindings: Vec<Binding>,
    /// The parameters and result of a `Callable`, and a function for it. What that gives depends on what it is
    /// given, so it waits for the other arguments.
    calls: Vec<(Type, Type, Type)>,
    /// Pairs of a recursive pattern and a type that are being unified.
    open: Vec<(Type, Type)>,
    /// It takes no position as exact, since the containers among the arguments may yet grow.
    pub is_loose: bool,
}

impl Solver {
    pub fn new(count: usize) -> Self {
        Self {
            bindings: vec![Binding::default(); count],
            calls: Vec::new(),
            open: Vec::new(),
            is_loose: false,
        }
    }

    pub fn set(&mut self, index: usize, ty: Type) {
        self.bindings[index].exact = Some(ty);
    }

    pub fn exact(&self, index: usize) -> Option<Type> {
        self.bindings[index].exact
    }

    pub fn value(&self, checker: &mut Checker, index: usize) -> Option<Type> {
        let Binding { exact, included, limit } = &self.bindings[index];
        exact.or_else(|| (!included.is_empty()).then(|| checker.union(included.iter().copied()))).or(*limit)
    }

    /// `pattern`, if something is known of each of its variables.
    pub fn so_far(&self, checker: &mut Checker, pattern: Type) -> Option<Type> {
        let known: Vec<Type> =
            (0..self.bindings.len()).map(|index| self.value(checker, index).unwrap_or(Type::ERROR)).collect();
        Some(checker.substitute(pattern, &known)).filter(|&ty| ty != Type::ERROR || pattern == Type::ERROR)
    }

    /// `pattern`, if each of its variables is known exactly.
    pub fn exactly(&self, checker: &mut Checker, pattern: Type) -> Option<Type> {
        let known: Vec<Type> =
            self.bindings.iter().map(|binding| binding.exact.unwrap_or(Type::ERROR)).collect();
        Some(checker.substitute(pattern, &known)).filter(|&ty| ty != Type::ERROR || pattern == Type::ERROR)
    }

    /// Learns that `pattern` must fit in `limit`.
    pub fn bound_above(&mut self, checker: &mut Checker, pattern: Type, limit: Type) {
        let mut other = Solver::new(self.bindings.len());
        other.unify(checker, pattern, limit, false);
        for index in 0..self.bindings.len() {
            self.bindings[index].limit = self.bindings[index].limit.or(other.value(checker, index));
        }
    }

    /// Learns that `actual` must fit in `pattern`, or with `is_exact`, be it.
    pub fn unify(&mut self, checker: &mut Checker, pattern: Type, actual: Type, is_exact: bool) {
        if !checker.types.has_variables(pattern) || self.open.contains(&(pattern, actual)) {
            return;
        }
        if let (Some((alias, patterns)), Some((other, arguments))) =
            (checker.types.recursive.get(&pattern).cloned(), checker.types.recursive.get(&actual).cloned())
            && alias == other
        {
            return self.unify_all(checker, &patterns, &arguments, true);
        }
        self.open.push((pattern, actual));
        match checker.types.kind(pattern).clone() {
            TypeKind::Variable(index) if is_exact && !self.is_loose => {
                _ = self.bindings[index].exact.get_or_insert(actual)
            }
            TypeKind::Variable(index) => self.bindings[index].included.push(actual),
            TypeKind::Union(patterns) => self.unify_union(checker, &patterns, actual, is_exact),
            _ => checker
                .types
                .members(actual)
                .into_iter()
                .for_each(|member| _ = self.unify_member(checker, pattern, member, is_exact)),
        }
        self.open.pop();
    }

    fn unify_all(&mut self, checker: &mut Checker, patterns: &[Type], actual: &[Type], is_exact: bool) {
        patterns
            .iter()
            .zip(actual)
            .for_each(|(&pattern, &each)| self.unify(checker, pattern, each, is_exact));
    }

    /// Neither is a union. Returns whether they are of one kind.
    fn unify_member(&mut self, checker: &mut Checker, pattern: Type, actual: Type, is_exact: bool) -> bool {
        match (checker.types.kind(pattern).clone(), checker.types.kind(actual).clone()) {
            (TypeKind::Pointer(item), TypeKind::Pointer(found)) => self.unify(checker, item, found, true),
            (TypeKind::Tuple(patterns), TypeKind::Tuple(items)) if patterns.len() == items.len() => {
                self.unify_all(checker, &patterns, &items, is_exact)
            }
            (TypeKind::Object(class, item), found)
                if class == checker.known.tuple && checker.is_tuple(actual) =>
            {
                let items = checker.union(found.parts());
                self.unify(checker, item[0], items, is_exact);
            }
            (TypeKind::Object(class, patterns) | TypeKind::Value(class, patterns), _)
                if let Some(arguments) = checker.view_as(actual, class) =>
            {
                self.unify_all(checker, &patterns, &arguments, true)
            }
            (TypeKind::Class(instance), _) if let Some(found) = checker.instance_type(actual) => {
                self.unify(checker, instance, found, is_exact)
            }
            (TypeKind::Interface(class, patterns), _) if class == checker.known.callable => {
                match checker.types.arguments_for(actual, class) {
                    Some(arguments) if is_exact => self.unify_all(checker, &patterns, &arguments, true),
                    _ if checker.has_member(actual, "__call__") => {
                        self.learn_parameters(checker, patterns[0], actual);
                        self.calls.push((patterns[0], patterns[1], actual))
                    }
                    _ => return false,
                }
            }
            (TypeKind::Interface(class, patterns), _) => {
                let arguments = checker.protocol_arguments(actual, class);
                let known = patterns
                    .iter()
                    .zip(arguments.iter())
                    .filter_map(|(&pattern, &found)| Some((pattern, found?)));
                return known.map(|(pattern, found)| self.unify(checker, pattern, found, is_exact)).count()
                    > 0;
            }
            _ => {
                return checker
                    .plain_form(actual)
                    .is_some_and(|(_, plain)| self.unify_member(checker, pattern, plain, is_exact));
            }
        }
        true
    }

    /// A bare variable in a union takes the members that nothing else in it does.
    fn unify_union(&mut self, checker: &mut Checker, patterns: &[Type], actual: Type, is_exact: bool) {
        let (bare, others): (Vec<Type>, Vec<Type>) =
            patterns.iter().partition(|&&each| matches!(checker.types.kind(each), TypeKind::Variable(_)));
        let mut rest = checker.types.members(actual);
        let (open, fixed): (Vec<Type>, Vec<Type>) =
            others.into_iter().partition(|&each| checker.types.has_variables(each));
        rest.retain(|&member| {
            fixed.iter().all(|&fixed| checker.widening(member, fixed, Promotion::Forbidden).is_none())
        });
        rest.retain(|&member| {
            !open.iter().any(|&pattern| self.unify_member(checker, pattern, member, is_exact))
        });
        if let Some(&variable) = bare.first().filter(|_| !rest.is_empty()) {
            let rest = checker.union(rest);
            self.unify(checker, variable, rest, is_exact);
        }
    }

    /// Learns that what `function` is called with must fit the parameters that it declares.
    fn learn_parameters(&mut self, checker: &mut Checker, parameters: Type, function: Type) {
        let stated = checker.types.arguments_for(function, checker.known.callable);
        let declared = match &stated {
            Some(arguments) => Some(arguments[0]),
            None => checker
                .declared_signature(function)
                .map(|(all, ..)| all)
                .or_else(|| Some(checker.own_signature(function, "__call__")?.0))
                .map(|all| checker.types.tuple(all.into_iter().map(|(_, ty)| ty))),
        };
        if let Some(declared) =
            declared.filter(|_| matches!(checker.types.kind(parameters), TypeKind::Variable(_)))
        {
            self.bound_above(checker, parameters, declared);
        }
        let pairs = checker
            .types
            .tuple_items(parameters)
            .zip(declared.and_then(|declared| checker.types.tuple_items(declared)));
        for (patterns, taken) in pairs.iter() {
            patterns
                .iter()
                .zip(taken.iter())
                .for_each(|(&pattern, &taken)| self.bound_above(checker, pattern, taken));
        }
    }

    /// Learns what the functions among the arguments return.
    pub fn finish_calls(&mut self, checker: &mut Checker) -> Result<(), Error> {
        while !self.calls.is_empty() {
            let (parameters, result, function) = self.calls.remove(0);
            let stated = checker.types.arguments_for(function, checker.known.callable);
            let given = self.so_far(checker, parameters).and_then(|given| checker.types.tuple_items(given));
            let found = match given {
                _ if let Some(arguments) = stated => Some(arguments[1]),
                Some(given) => {
                    let (given, expected): (Vec<_>, _) =
                        (given.iter().map(|&ty| (None, ty)).collect(), self.exactly(checker, result));
                    Some(checker.probe(function, Operation::Call("__call__"), &given, expected)?)
                }
                None => checker.declared_result(function),
            };
            if let Some(found) = found {
                self.unify(checker, result, found, false);
            }
        }
        Ok(())
    }
}

impl Checker<'_> {
    /// The type arguments that an object of `class` must have to be an `ancestor`, as far as that decides them.
    pub fn arguments_for_subclass(&mut self, class: ClassDefId, ancestor: Type) -> Vec<Option<Type>> {
        let count = self.program.classes[class].type_parameters.len();
        let (variables, mut solver) = (self.types.variables(count), Solver::new(count));
        let pattern = self.class_type(class, &variables);
        if let Some((base, arguments)) = self.class_of(ancestor)
            && let Some(patterns) = self.view_as(pattern, base)
        {
            solver.unify_all(self, &patterns, &arguments, true);
        }
        (0..count).map(|index| solver.exact(index)).collect()
    }
}
