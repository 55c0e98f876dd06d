//! Lists, sets and dictionaries: displays, comprehensions, and the types of variables that start empty.

use std::rc::Rc;

use super::Checker;
use super::body::{BodyChecker, Expected};
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, Statement, TemporaryId};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, ClassDefId, Container};

/// An item, or a key and a value; or if the flag is set, a container of such.
pub type Entry = (bool, Vec<Expr>);

/// A comprehension that is being checked.
pub struct Collector {
    container: Container,
    temporary: TemporaryId,
    expected: Option<Expected>,
    arguments: Option<Rc<[Type]>>,
}

/// Whether it is an empty display, or a list of such. It has no type of its own and no effect, so it may be
/// checked late.
pub fn is_hollow(expression: &source::Expr) -> bool {
    matches!(&expression.kind, source::ExprKind::Display(_, items) if items.iter().all(is_hollow))
}

impl Checker<'_> {
    fn container_class(&self, container: Container) -> ClassDefId {
        match container {
            Container::List => self.known.list,
            Container::Set => self.known.set,
            Container::Dict => self.known.dict,
        }
    }

    /// Each list of type arguments with which the context would take an object of the generic class `class`.
    pub fn expected_arguments(&mut self, class: ClassDefId, expected: Type) -> Vec<Rc<[Type]>> {
        let count = self.program.classes[class].type_parameters.len();
        let members = self.types.members(expected);
        let arguments = |member: Type| match self.class_of(member) {
            None => (member == Type::ERROR).then(|| vec![member; count].into()),
            Some((wanted, arguments))
                if self.types.is_interface(member)
                    && self.is_library_class(wanted)
                    && self.is_library_class(class) =>
            {
                (arguments.len() == count && wanted != self.known.callable).then_some(arguments)
            }
            Some(_) => self.arguments_for_subclass(class, member).into_iter().collect(),
        };
        members.into_iter().filter_map(arguments).collect()
    }
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn candidates(&mut self, container: Container, expected: Option<Expected>) -> Vec<Rc<[Type]>> {
        expected.map_or(Vec::new(), |expected| {
            self.checker.expected_arguments(self.checker.container_class(container), expected.ty)
        })
    }

    pub fn container_display(
        &mut self,
        container: Container,
        items: &'p [source::Expr],
        expected: Option<Expected>,
        span: Span,
    ) -> Expr {
        if let Some(made) = expected
            .filter(|_| container == Container::Dict)
            .and_then(|expected| self.typed_display(items, expected.ty, span))
        {
            return made;
        }
        let candidates = self.candidates(container, expected);
        let promotion = expected.map_or(Promotion::Forbidden, |expected| expected.promotion);
        let mut entries: Vec<Option<Entry>> = vec![None; items.len()];
        let (mut hints, mut solid) = (self.hints(&candidates, promotion), Vec::new());
        // Without a hint, items take theirs from each other. Hollow ones go last, since they only take.
        for is_late in [false, true] {
            for (index, item) in items
                .iter()
                .enumerate()
                .filter(|(_, item)| entry_parts(container, item).iter().any(is_hollow) == is_late)
            {
                let entry = self.entry(container, item, &hints, span);
                solid.push(self.entry_types(container, &entry));
                if hints.is_empty() {
                    hints = solid[0].iter().copied().map(Expected::inferred).collect();
                }
                entries[index] = Some(entry);
            }
            if let ([], [first, ..], false) = (&candidates[..], &solid[..], is_late) {
                hints = (0..first.len())
                    .map(|part| Expected::inferred(self.checker.union(solid.iter().map(|types| types[part]))))
                    .collect();
            }
        }
        let is_any = expected.is_some_and(|expected| expected.ty == Type::ANY);
        let arguments = self.container_arguments(container, &solid, (&candidates, promotion), is_any);
        // What is stored as `Any` may be given anything later.
        if arguments.last() == Some(&Type::ANY) && hints.last().is_none_or(|hint| hint.ty != Type::ANY) {
            let hints: Vec<Expected> = arguments.iter().copied().map(Expected::inferred).collect();
            for (item, entry) in items.iter().zip(&mut entries) {
                if entry
                    .as_ref()
                    .is_some_and(|(_, parts)| parts.iter().any(|part| self.checker.is_untyped(part.ty)))
                {
                    *entry = Some(self.entry(container, item, &hints, span));
                }
            }
        }
        self.container_of(container, &arguments, entries.into_iter().flatten().collect(), span)
    }

    fn hints(&self, candidates: &[Rc<[Type]>], promotion: Promotion) -> Vec<Expected> {
        if let [only] = candidates {
            only.iter().map(|&ty| Expected { ty, promotion }).collect()
        } else {
            Vec::new()
        }
    }

    fn entry(
        &mut self,
        container: Container,
        item: &'p source::Expr,
        hints: &[Expected],
        span: Span,
    ) -> Entry {
        let source::ExprKind::Starred(inner) = &item.kind else {
            return (
                false,
                entry_parts(container, item)
                    .iter()
                    .enumerate()
                    .map(|(index, part)| self.alternative(part, hints.get(index).copied()))
                    .collect(),
            );
        };
        let value = self.expression(inner);
        (
            true,
            vec![self.call_builtin(
                if container == Container::Dict { "_new_dict" } else { "_new_list" },
                vec![value],
                span,
            )],
        )
    }

    fn entry_types(&self, container: Container, (is_spread, parts): &Entry) -> Vec<Type> {
        let refused = || vec![Type::ERROR; if container == Container::Dict { 2 } else { 1 }];
        match is_spread {
            true => {
                self.checker.class_of(parts[0].ty).map_or_else(refused, |(_, arguments)| arguments.to_vec())
            }
            false => parts.iter().map(|part| part.ty).collect(),
        }
    }

    /// The first candidate that takes all the entries, or else what those have in common.
    fn container_arguments(
        &mut self,
        container: Container,
        entries: &[Vec<Type>],
        (candidates, promotion): (&[Rc<[Type]>], Promotion),
        is_any: bool,
    ) -> Rc<[Type]> {
        for promotion in [Promotion::Forbidden, promotion] {
            let mut takes_all = |wanted: &[Type]| {
                entries
                    .iter()
                    .flat_map(|types| types.iter().zip(wanted))
                    .all(|(&ty, &wanted)| self.checker.widening(ty, wanted, promotion).is_some())
            };
            // A refused context takes anything, so it says nothing about entries that have types.
            let says_more = |candidate: &[Type]| entries.is_empty() || !candidate.contains(&Type::ERROR);
            if let Some(fitting) = candidates.iter().find(|each| says_more(each) && takes_all(each)) {
                return fitting.clone();
            }
        }
        let common = |part: usize| {
            if entries.is_empty() && is_any {
                Type::ANY
            } else {
                self.checker.common_type(entries.iter().map(|types| types[part]))
            }
        };
        let arguments: Vec<Type> =
            (0..if container == Container::Dict { 2 } else { 1 }).map(common).collect();
        match arguments[..] {
            [Type::STR, value]
                if self.checker.is_mixed(value) && !self.checker.is_library(self.definition.span) =>
            {
                [Type::STR, Type::ANY].into()
            }
            // A function that leaves its types open may mean such a list as a record too.
            [item]
                if container == Container::List
                    && self.definition.vague_result.is_some()
                    && self.checker.is_mixed(item) =>
            {
                [Type::ANY].into()
            }
            _ => arguments.into(),
        }
    }

    pub fn container_of(
        &mut self,
        container: Container,
        arguments: &[Type],
        entries: Vec<Entry>,
        span: Span,
    ) -> Expr {
        let (ty, mut setup) =
            (self.checker.class_type(self.checker.container_class(container), arguments), Vec::new());
        // A zeroed container is an empty one.
        let made = self.hold(Expr::new(ExprKind::New, ty, span), &mut setup);
        let has_room = container == Container::List
            && !entries.is_empty()
            && entries.iter().all(|(is_spread, _)| !is_spread);
        if has_room {
            setup.push(Statement::Evaluate(self.call_special(
                made.clone(),
                "_reserve",
                vec![Expr::int(entries.len() as i64, span)],
                span,
            )));
        }
        for (is_spread, parts) in entries {
            let method = if has_room { "_push" } else { adding_method(container, is_spread) };
            setup.push(Statement::Evaluate(self.call_special(made.clone(), method, parts, span)));
        }
        made.after(setup)
    }

    pub fn comprehension(
        &mut self,
        container: Container,
        statements: &'p [source::Statement],
        expected: Option<Expected>,
        span: Span,
    ) -> Expr {
        let temporary = self.new_temporary();
        self.pass.collectors.push(Collector { container, temporary, expected, arguments: None });
        let statements = self.block(statements);
        let arguments =
            self.pass.collectors.pop().and_then(|collector| collector.arguments).unwrap_or_else(|| {
                let candidates = self.candidates(container, expected);
                self.container_arguments(container, &[], (&candidates, Promotion::Forbidden), false)
            });
        let ty = self.checker.class_type(self.checker.container_class(container), &arguments);
        let start = Statement::Let(temporary, Expr::new(ExprKind::New, ty, span));
        Expr::new(ExprKind::Temporary(temporary), ty, span)
            .after([start].into_iter().chain(statements).collect())
    }

    /// Adds to the innermost comprehension, which takes its type from that.
    pub fn collect(&mut self, parts: &'p [source::Expr], span: Span) -> Statement {
        let Some(&Collector { container, temporary, expected, .. }) = self.pass.collectors.last() else {
            return Statement::Evaluate(Expr::error(span));
        };
        let (candidates, promotion) = (
            self.candidates(container, expected),
            expected.map_or(Promotion::Forbidden, |expected| expected.promotion),
        );
        let hints = self.hints(&candidates, promotion);
        let values: Vec<Expr> = parts
            .iter()
            .enumerate()
            .map(|(index, part)| self.alternative(part, hints.get(index).copied()))
            .collect();
        let arguments = self.container_arguments(
            container,
            &[values.iter().map(|value| value.ty).collect()],
            (&candidates, promotion),
            false,
        );
        let made = Expr::new(
            ExprKind::Temporary(temporary),
            self.checker.class_type(self.checker.container_class(container), &arguments),
            span,
        );
        if let Some(collector) = self.pass.collectors.last_mut() {
            collector.arguments = Some(arguments);
        }
        Statement::Evaluate(self.call_special(made, adding_method(container, false), values, span))
    }

    /// The class of `[]`, `{}`, or a call of a built-in container with no arguments.
    pub fn empty_container(&self, value: &source::Expr) -> Option<ClassDefId> {
        let known = self.checker.known;
        match &value.kind {
            source::ExprKind::Display(container, items) if items.is_empty() => {
                Some(self.checker.container_class(*container))
            }
            source::ExprKind::Call { callee, arguments }
                if let source::ExprKind::Class(class, stated) = &callee.kind =>
            {
                (arguments.is_empty()
                    && stated.is_empty()
                    && [known.list, known.set, known.dict].contains(class))
                .then_some(*class)
            }
            _ => None,
        }
    }

    pub fn note_untyped(&mut self, class: ClassDefId, span: Span) {
        let name = &self.checker.program.classes[class].name;
        let example = match name.as_str() {
            "dict" => "dict[str, int] = {}".to_owned(),
            "list" => "list[int] = []".to_owned(),
            _ => format!("{name}[...] = {name}()"),
        };
        let error = Error::new(span, format!("the item type of this empty {name} is not known"));
        self.pass.untyped.push(error.with_help(format!("annotate the variable, as in `items: {example}`")));
    }
}

fn entry_parts(container: Container, item: &source::Expr) -> &[source::Expr] {
    match (container, &item.kind) {
        (Container::Dict, source::ExprKind::Tuple(parts)) => parts,
        _ => std::slice::from_ref(item),
    }
}

fn adding_method(container: Container, is_spread: bool) -> &'static str {
    match (container, is_spread) {
        (Container::List, false) => "append",
        (Container::List, true) => "extend",
        (Container::Set, false) => "add",
        (Container::Dict, false) => "__setitem__",
        (_, true) => "update",
    }
}
