//! `match`: each pattern is a condition on a local, which narrows that as any test does.

use super::body::{BodyChecker, Expected};
use super::conditions::Branch;
use super::flow::{Assumption, Flow, Path, Step};
use super::tree::{Expr, Statement};
use super::type_tests::Question;
use super::types::Type;
use crate::error::{Error, Span, counted};
use crate::resolve::operators::{Comparison, EQUAL, GREATER_OR_EQUAL};
use crate::resolve::tree::{self as source, Case, ClassDefId, ExprKind, LocalId, Name, Pattern, PatternKind};

/// One of the conditions that a pattern is made of.
type Test<'t, 'c, 'p> = Box<dyn FnOnce(&mut BodyChecker<'c, 'p>) -> Branch<'p> + 't>;

impl<'c, 'p> BodyChecker<'c, 'p> {
    pub fn match_statement(
        &mut self,
        subject: LocalId,
        origin: Option<&'p source::Expr>,
        cases: &'p [Case],
        span: Span,
    ) -> Vec<Statement> {
        let (ty, mut arms, mut after) = (self.read_local(subject, span).ty, Vec::new(), Flow::unreachable());
        let (mut rows, mut last) = (Vec::new(), Vec::new());
        for (index, case) in cases.iter().enumerate() {
            let mut branch = self.pattern(&case.pattern);
            if let Some(origin) = origin {
                self.mirror_origin(&mut branch, subject, origin);
            }
            let rest: Test<'_, 'c, 'p> = Box::new(|body| {
                let bindings = body.block(&case.bindings);
                let guard =
                    if let Some(guard) = &case.guard { body.condition(guard) } else { body.always(span) };
                Branch { value: guard.value.after(bindings), ..guard }
            });
            let branch = self.conjunction(branch, vec![rest]);
            self.flow = branch.if_true;
            arms.push((branch.value, self.block(&case.body)));
            after = self.checker.join(after, std::mem::replace(&mut self.flow, branch.if_false));
            rows.extend(case.guard.is_none().then_some(&case.pattern));
            let is_fallback =
                |next: &Case| matches!(next.pattern.kind, PatternKind::Any | PatternKind::Capture(..));
            if self.flow.is_reachable && cases.get(index + 1).is_none_or(is_fallback) && ty != Type::ERROR {
                self.pass.unmatched =
                    self.unmatched(&rows, ty).map(|value| format!("no case of the `match` takes {value}"));
                if self.pass.unmatched.is_none() {
                    // A guard or a property may have changed what an earlier pattern looked at.
                    let fault = self.call_builtin("_changed_since_test", Vec::new(), span);
                    last.push(self.raise(fault, None, span));
                }
            }
            if !self.flow.is_reachable {
                last.push(Statement::Evaluate(Expr::unreachable(span)));
                break;
            }
        }
        self.merge(after);
        arms.into_iter()
            .rfold(last, |otherwise, (condition, then)| vec![Statement::If { condition, then, otherwise }])
    }

    fn always(&self, span: Span) -> Branch<'p> {
        Branch { value: Expr::bool(true, span), if_true: self.flow.clone(), if_false: Flow::unreachable() }
    }

    /// `first` and each of `rest`, as far as they can be reached.
    fn conjunction(&mut self, first: Branch<'p>, rest: Vec<Test<'_, 'c, 'p>>) -> Branch<'p> {
        rest.into_iter().fold(first, |branch, test| {
            if !branch.if_true.is_reachable {
                return branch;
            }
            self.flow = branch.if_true;
            let (next, span) = (test(self), branch.value.span);
            let value = branch.value.choose(next.value, Expr::bool(false, span), Type::BOOL);
            Branch {
                value,
                if_true: next.if_true,
                if_false: self.checker.join(branch.if_false, next.if_false),
            }
        })
    }

    /// Has `path` assumed to be what `local`, a copy of it, has been found to be.
    fn mirror(&mut self, branch: &mut Branch<'p>, local: LocalId, path: &Path<'p>) {
        for flow in [&mut branch.if_true, &mut branch.if_false].into_iter().filter(|flow| flow.is_reachable) {
            let found = flow
                .assumptions
                .get(&self.local_path(local))
                .map(|assumption| assumption.ty)
                .or(flow.locals[local].ty);
            flow.assumptions.extend(found.map(|ty| (path.clone(), Assumption { ty, is_fresh: true })));
        }
    }

    fn mirror_origin(&mut self, branch: &mut Branch<'p>, subject: LocalId, origin: &'p source::Expr) {
        if let Some(path) = self.path(origin) {
            self.mirror(branch, subject, &path);
        }
        let ExprKind::Tuple(items) = &origin.kind else { return };
        for (index, path) in (0..).zip(items).filter_map(|(index, item)| Some((index, self.path(item)?))) {
            for flow in [&mut branch.if_true, &mut branch.if_false] {
                let found = flow.assumptions.get(&self.local_path(subject).with(Step::Item(index))).copied();
                flow.assumptions.extend(found.map(|found| (path.clone(), found)));
            }
        }
    }

    fn pattern(&mut self, pattern: &'p Pattern) -> Branch<'p> {
        let (local, span) = (pattern.local, pattern.span);
        match &pattern.kind {
            PatternKind::Any => self.always(span),
            PatternKind::Capture(inner, into) => {
                let keep: Test<'_, 'c, 'p> = Box::new(|body| {
                    let value = body.read_local(local, span);
                    let store = body.write_local(*into, value);
                    Branch { value: Expr::bool(true, span).after(vec![store]), ..body.always(span) }
                });
                let branch = self.pattern(inner);
                self.conjunction(branch, vec![keep])
            }
            PatternKind::Value(wanted) => self.value_pattern(local, wanted, span),
            PatternKind::Or(alternatives) => {
                let never = Branch {
                    value: Expr::bool(false, span),
                    if_true: Flow::unreachable(),
                    if_false: self.flow.clone(),
                };
                alternatives.iter().fold(never, |branch, alternative| {
                    if !branch.if_false.is_reachable {
                        return branch;
                    }
                    self.flow = branch.if_false;
                    let next = self.pattern(alternative);
                    let value = branch.value.or(next.value, span);
                    Branch {
                        value,
                        if_true: self.checker.join(branch.if_true, next.if_true),
                        if_false: next.if_false,
                    }
                })
            }
            PatternKind::Class { class, positional, named } => {
                self.class_pattern(pattern, *class, positional, named)
            }
            PatternKind::Sequence { items, star } => self.sequence_pattern(pattern, items, *star),
            PatternKind::Mapping { entries, rest } => self.mapping_pattern(pattern, entries, rest.as_deref()),
        }
    }

    fn value_pattern(&mut self, local: LocalId, wanted: &'p source::Expr, span: Span) -> Branch<'p> {
        let (value, path) = (self.read_local(local, span), Some(self.local_path(local)));
        let comparison = match wanted.kind {
            ExprKind::None | ExprKind::Bool(_) => Comparison::Is { negated: false },
            _ => Comparison::Rich(EQUAL),
        };
        let wanted = self.expression_for(wanted, Some(Expected::inferred(value.ty)));
        let branch = self.comparison((value, path), comparison, (wanted, None), span);
        Branch { value: self.truth(branch.value), ..branch }
    }

    /// Matches `part` with what `read` gives of the value that `whole` looks at. `step` is the way there.
    fn part<'t>(
        whole: &'p Pattern,
        part: &'p Pattern,
        step: Option<Step<'p>>,
        read: impl FnOnce(&mut Self, Expr) -> Expr + 't,
    ) -> Test<'t, 'c, 'p>
    where
        'p: 't,
    {
        Box::new(move |body| {
            let (value, path) = (
                body.read_local(whole.local, part.span),
                step.map(|step| body.local_path(whole.local).with(step)),
            );
            let value = read(body, value);
            let value = body.with_assumption(value, path.clone());
            let store = body.write_local(part.local, value);
            let mut branch = body.pattern(part);
            if let Some(path) = path {
                body.mirror(&mut branch, part.local, &path);
            }
            Branch { value: branch.value.after(vec![store]), ..branch }
        })
    }

    /// The fields that a class pattern takes by position. A built-in type takes the value itself.
    pub fn match_arguments(&self, class: ClassDefId) -> Option<&'p [String]> {
        let program = self.checker.program;
        let stated = self
            .checker
            .hierarchy
            .order(class)
            .iter()
            .find_map(|&each| program.classes[each].match_arguments.as_deref());
        let is_built_in = self.checker.is_library_class(class) && program.classes[class].is_final;
        stated.or((!is_built_in).then_some(&[]))
    }

    fn class_pattern(
        &mut self,
        whole: &'p Pattern,
        class: ClassDefId,
        positional: &'p [Pattern],
        named: &'p [(Name, Pattern)],
    ) -> Branch<'p> {
        let (value, path) = (self.read_local(whole.local, whole.span), Some(self.local_path(whole.local)));
        let (branch, fields) =
            (self.instance_test(value, path, &[class], whole.span), self.match_arguments(class));
        let most = fields.map_or(1, <[_]>::len);
        if positional.len() > most && !self.checker.hierarchy.is_incomplete(class) {
            let error = Error::new(
                whole.span,
                format!(
                    "`{}` takes {}",
                    self.checker.program.class_name(class),
                    counted(most, "positional pattern")
                ),
            );
            self.report(error.with_help("name the fields, or list them in `__match_args__`"));
        }
        let field = |name: &'p str, part: &'p Pattern| {
            Self::part(whole, part, Some(Step::Field(name)), move |body, value| {
                match body.member_without(value.ty, name) {
                    Some(lacking) => {
                        let error = body.missing_member(lacking, lacking, name, part.span);
                        body.report(error)
                    }
                    None => body.invoke(
                        super::members::Operation::Get(name).into(),
                        value,
                        Vec::new(),
                        None,
                        part.span,
                    ),
                }
            })
        };
        let mut tests: Vec<Test> = Vec::new();
        for (index, part) in positional.iter().enumerate() {
            tests.push(match fields.map(|fields| fields.get(index)) {
                Some(Some(name)) => field(name, part),
                Some(None) => Self::part(whole, part, None, |_, value| Expr::error(value.span)),
                None => Self::part(whole, part, None, |_, value| value),
            });
        }
        tests.extend(named.iter().map(|(name, part)| field(&name.text, part)));
        self.conjunction(branch, tests)
    }

    fn sequence_pattern(
        &mut self,
        whole: &'p Pattern,
        items: &'p [Pattern],
        star: Option<usize>,
    ) -> Branch<'p> {
        let (local, span, count) = (whole.local, whole.span, items.len() - usize::from(star.is_some()));
        let value = self.read_local(local, span);
        let branch = self.ask(value, Some(self.local_path(local)), Question::Sequence(count, star.is_some()));
        let mut tests: Vec<Test> = vec![Box::new(move |body| {
            let value = body.read_local(local, span);
            let members = body.checker.types.members(value.ty);
            let is_fixed =
                |ty| body.checker.plain_form(ty).is_some() || body.checker.types.tuple_items(ty).is_some();
            if star.is_some() && count == 0 || members.into_iter().all(is_fixed) {
                return body.always(span);
            }
            let (length, operator) = (
                body.call_builtin("len", vec![value], span),
                if star.is_some() { GREATER_OR_EQUAL } else { EQUAL },
            );
            let fits = body.compare_values(length, operator, Expr::int(count as i64, span), span);
            body.uninformative(fits)
        })];
        for (index, part) in
            items.iter().enumerate().filter(|(_, part)| !matches!(part.kind, PatternKind::Any))
        {
            let from_end = index as i64 - items.len() as i64;
            tests.push(match star {
                Some(star) if index == star => Self::part(whole, part, None, move |body, value| {
                    body.middle(value, index, items.len() - index - 1)
                }),
                _ => {
                    let place = if star.is_some_and(|star| index > star) { from_end } else { index as i64 };
                    Self::part(whole, part, Some(Step::Item(place)), move |body, value| {
                        body.read_item(value, Expr::int(place, span), span)
                    })
                }
            });
        }
        self.conjunction(branch, tests)
    }

    /// The list of the items of a sequence, without so many at its start and its end.
    pub fn middle(&mut self, sequence: Expr, before: usize, after: usize) -> Expr {
        let span = sequence.span;
        let stop = if after == 0 { Expr::none(span) } else { Expr::int(-(after as i64), span) };
        let part = self.call_special(
            sequence,
            "_slice",
            vec![Expr::int(before as i64, span), stop, Expr::none(span)],
            span,
        );
        match self.checker.types.object_class(part.ty) == Some(self.checker.known.list) {
            true => part,
            false => self.call_builtin("_new_list", vec![part], span),
        }
    }

    fn mapping_pattern(
        &mut self,
        whole: &'p Pattern,
        entries: &'p [(source::Expr, Pattern)],
        rest: Option<&'p Pattern>,
    ) -> Branch<'p> {
        let (local, span) = (whole.local, whole.span);
        let value = self.read_local(local, span);
        let branch =
            self.ask(value, Some(self.local_path(local)), Question::Instance(&[self.checker.known.mapping]));
        let mut tests: Vec<Test> = Vec::new();
        for (key, part) in entries {
            tests.push(Box::new(move |body| {
                let (value, key) = (body.read_local(local, span), body.expression(key));
                let has_key = body.contains(key, value, span);
                body.uninformative(has_key)
            }));
            tests.push(Self::part(whole, part, None, move |body, value| {
                let key = body.expression(key);
                body.read_item(value, key, span)
            }));
        }
        tests.extend(rest.map(|rest| {
            Self::part(whole, rest, None, move |body, value| {
                let keys = entries.iter().map(|(key, _)| body.expression(key)).collect();
                let keys = body.tuple_of(keys, span);
                body.call_builtin("_other_entries", vec![value, keys], span)
            })
        }));
        self.conjunction(branch, tests)
    }
}
