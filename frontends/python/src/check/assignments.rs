//! Assignments, augmented assignments and unpacking.

use super::body::{BodyChecker, Expected};
use super::teaching::Origin;
use super::tree::{Expr, Statement};
use super::types::Type;
use crate::error::{Error, Span, counted};
use crate::resolve::operators::BinaryOperator;
use crate::resolve::tree::{self as source, ExprKind};

impl<'p> BodyChecker<'_, 'p> {
    pub fn assignment(
        &mut self,
        targets: &'p [source::Expr],
        value: &'p source::Expr,
        out: &mut Vec<Statement>,
    ) {
        // `a, b = x, y` builds no tuple, and each value is checked for its own target.
        if let ([source::Expr { kind: ExprKind::Tuple(targets), .. }], ExprKind::Tuple(values)) =
            (targets, &value.kind)
            && targets.len() == values.len()
            && !targets.iter().chain(values).any(|each| matches!(each.kind, ExprKind::Starred(_)))
        {
            let mut held = Vec::new();
            for (target, value) in targets.iter().zip(values) {
                let value = self.value_for(target, value);
                held.push(self.hold(value, out));
            }
            return targets.iter().zip(held).for_each(|(target, value)| self.assign(target, value, out));
        }
        let value = self.columns(targets, value).unwrap_or_else(|| self.value_for(&targets[0], value));
        if let [target] = targets {
            return self.assign(target, value, out);
        }
        let value = self.hold(value, out);
        for target in targets {
            self.assign(target, value.clone(), out);
            // The value is made for the first.
            if let Some(origin) = self.latest_origin(target) {
                origin.target = targets[0].span;
            }
        }
    }

    /// `names, ages = zip(*rows)`, where each column keeps its own type.
    fn columns(&mut self, targets: &'p [source::Expr], value: &'p source::Expr) -> Option<Expr> {
        let ([source::Expr { kind: ExprKind::Tuple(columns), .. }], ExprKind::Call { callee, arguments }) =
            (targets, &value.kind)
        else {
            return None;
        };
        let [source::Argument { keyword: None, value: source::Expr { kind: ExprKind::Starred(rows), .. } }] =
            &arguments[..]
        else {
            return None;
        };
        let is_zip = matches!(callee.kind, ExprKind::Function(function) if function == self.checker.program.builtin_function("zip"));
        (is_zip && columns.iter().all(|column| !matches!(column.kind, ExprKind::Starred(_)))).then_some(())?;
        let flow = self.flow.clone();
        let found = self.attempt(|body| {
            let rows = body.expression(rows);
            let rows = body.call_builtin("_new_list", vec![rows], value.span);
            body.call_builtin("_columns", vec![rows], value.span)
        });
        let found = found.filter(|found| {
            self.checker.types.tuple_items(found.ty).is_some_and(|items| items.len() == columns.len())
        });
        if found.is_none() {
            self.flow = flow;
        }
        found
    }

    fn value_for(&mut self, target: &'p source::Expr, value: &'p source::Expr) -> Expr {
        let learnt = self.learnt.lessons.get(&target.span).map(|lesson| Expected::declared(lesson.ty));
        let expected = learnt.or_else(|| self.expectation(target));
        let mut checked = self.expression_for(value, expected);
        // The call has its error, but a later use may yet tell the type arguments that it lacks.
        if let ExprKind::Call { callee, .. } = &value.kind
            && let ExprKind::Class(class, _) = callee.unguarded().kind
            && let count @ 1.. = self.checker.program.classes[class].type_parameters.len()
            && self.pass.errors.last().is_some_and(|error| error.lacks_types && error.span == value.span)
        {
            checked.ty = self.checker.class_type(class, &vec![Type::NEVER; count]);
        } else if let Some(class) = self.checker.types.object_class(checked.ty)
            && matches!(target.kind, ExprKind::Local(_))
            && (self.empty_container(value).is_some() || super::displays::is_hollow(value))
            && self.checker.is_untyped(checked.ty)
        {
            self.note_untyped(class, value.span);
        }
        checked
    }

    /// The type that a target takes, as far as it can be told before the value is checked.
    fn expectation(&mut self, target: &'p source::Expr) -> Option<Expected> {
        match &target.kind {
            ExprKind::Local(local) => self.local_expectation(*local),
            ExprKind::Global { global, .. } => {
                let slot = self.checker.global_slot(*global);
                self.slot_expectation(slot, target.span)
            }
            ExprKind::Attribute { object, name } => {
                let object = self.peek_type(object);
                if let Some((owner, _)) = self
                    .checker
                    .class_of(object)
                    .and_then(|(class, _)| self.checker.hierarchy.find(class, &name.text).method())
                {
                    let (setter, inherited) =
                        (self.setter(owner, &name.text)?, self.inherited_arguments(object, owner));
                    return super::generics::Bindings::new(self.checker, setter, &inherited)
                        .hint(self.checker, 1)
                        .map(Expected::declared);
                }
                let slot = self.stored_in(object, &name.text)?;
                self.slot_expectation(slot, target.span)
            }
            ExprKind::Index { object, index } => {
                let object = self.peek_type(object);
                if let ExprKind::Slice(_) = index.kind {
                    return Some(Expected::declared(object));
                }
                let key = if let ExprKind::Str(key) = &index.kind {
                    self.key_type(object, &Expr::str(key, index.span))
                } else {
                    None
                };
                let item = self
                    .checker
                    .systems_arguments(object, "Array")
                    .map(|arguments| arguments[0])
                    .or(key)
                    .or((object == Type::ANY).then_some(object));
                item.or_else(|| self.parameter_type(object, "__setitem__", 2)).map(Expected::declared)
            }
            _ => None,
        }
    }

    /// The type of an expression that is evaluated later. Checking it now leaves no trace.
    fn peek_type(&mut self, expression: &'p source::Expr) -> Type {
        let (flow, pass) = (self.flow.clone(), std::mem::take(&mut self.pass));
        let ty = self.expression(expression).ty;
        (self.flow, self.pass) = (flow, pass);
        ty
    }

    /// Stores a value, which is evaluated before any part of the target.
    pub fn assign(&mut self, target: &'p source::Expr, value: Expr, out: &mut Vec<Statement>) {
        match &target.kind {
            ExprKind::Local(local) => {
                self.pass.origins.entry(*local).or_default().push(Origin {
                    target: target.span,
                    ty: value.ty,
                    item_of: None,
                });
                out.push(self.write_local(*local, value))
            }
            ExprKind::Global { global, .. } => out.push(self.write_global(*global, value)),
            ExprKind::Tuple(targets) => self.unpack(targets, value, target.span, out),
            ExprKind::Attribute { object, name } => {
                let value = self.hold(value, out);
                let (object, path) = (self.expression(object), self.path(target));
                out.push(self.write_attribute(object, name, value, path));
            }
            ExprKind::Index { object, index } if let ExprKind::Slice(parts) = &index.kind => {
                let (value, object) = (self.hold(value, out), self.expression(object));
                out.push(Statement::Evaluate(self.slice(
                    object,
                    "__setitem__",
                    &parts[..],
                    Some(value),
                    target.span,
                )));
            }
            ExprKind::Index { object: container, index } => {
                let value = self.hold(value, out);
                let (object, index) = (self.expression(container), self.expression(index));
                out.push(self.write_item(object, index, value, target));
            }
            _ => {}
        }
    }

    fn write_item(&mut self, object: Expr, index: Expr, value: Expr, target: &'p source::Expr) -> Statement {
        if self.has_item_places(object.ty) {
            if let Some(path) = self.path(target) {
                self.forget(&path);
            }
            let what = format!("an item of `{}`", self.display(object.ty));
            let place = self.item_place(object, index, target.span);
            return Statement::Evaluate(self.store_at(place, value, &what));
        }
        let object = match self.member_without(object.ty, "__setitem__") {
            Some(_) => self.as_dynamic(object, "__setitem__").unwrap_or_else(|object| object),
            None => object,
        };
        if let Some(lacking) = self.member_without(object.ty, "__setitem__").filter(|&ty| ty != Type::ANY) {
            let message = format!("the items of `{}` cannot be assigned", self.display(lacking));
            return Statement::Evaluate(self.report(Error::new(target.span, message)));
        }
        let value = match self.key_type(object.ty, &index) {
            Some(ty) => self.coerce(value, ty, |body| format!("this item of `{}`", body.display(object.ty))),
            None => value,
        };
        if let Some(path) = self.path(target) {
            match self.parameter_type(object.ty, "__setitem__", 2).filter(|_| self.is_library_type(object.ty))
            {
                Some(stored) => self.assume_assigned(path, value.settled_type(), stored),
                None => self.forget(&path),
            }
        }
        Statement::Evaluate(self.call_with_index(object, "__setitem__", index, Some(value), target.span))
    }

    pub fn update(
        &mut self,
        target: &'p source::Expr,
        operator: BinaryOperator,
        value: &'p source::Expr,
        span: Span,
        out: &mut Vec<Statement>,
    ) {
        let combine = |body: &mut Self, current: Expr| {
            let current = Expr { span: target.span, ..current };
            body.note_use(target, &current, None);
            let value = body
                .expression_for(value, Some(Expected::inferred(current.ty)).filter(|_| !current.is_error()));
            if let Some(method) = operator.in_place.filter(|_| body.is_library_type(current.ty)) {
                body.learn_from_method(&current, method, &value);
            }
            body.binary_values(current, operator, value, true, span)
        };
        match &target.kind {
            ExprKind::Attribute { object, name } => {
                let object = self.expression(object);
                let object = self.hold_place(object, out);
                let current = self.read_attribute(object.clone(), name, self.path(target), target.span);
                let result = combine(self, current);
                let result = self.hold(result, out);
                out.push(self.write_attribute(object, name, result, self.path(target)));
            }
            ExprKind::Index { index, .. } if let ExprKind::Slice(_) = index.kind => {
                self.report(Error::unsupported(span, "an augmented assignment to a slice is"));
            }
            ExprKind::Index { object, index } => {
                let (object, index) = (self.expression(object), self.expression(index));
                let (object, index) = (self.hold_place(object, out), self.hold(index, out));
                let current = self.read_item(object.clone(), index.clone(), target.span);
                let current = self.with_assumption(current, self.path(target));
                let result = combine(self, current);
                out.push(self.write_item(object, index, result, target));
            }
            _ => {
                let current = self.expression(target);
                let result = combine(self, current);
                self.assign(target, result, out);
            }
        }
    }

    fn unpack(&mut self, targets: &'p [source::Expr], value: Expr, span: Span, out: &mut Vec<Statement>) {
        let star = targets.iter().position(|target| matches!(target.kind, ExprKind::Starred(_)));
        let count = targets.len() - usize::from(star.is_some());
        let tuple = self.by_member(value, &mut |body, value| {
            let value = if body.checker.is_tuple(value.ty) { value } else { body.as_plain(value) };
            let sequence = match body.checker.types.tuple_items(value.ty) {
                Some(items) if items.len() == count && star.is_none() => return value,
                Some(items) if items.len() >= count && star.is_some() => value,
                Some(_) => {
                    let message = format!(
                        "`{}` cannot be unpacked into {}",
                        body.display(value.ty),
                        counted(targets.len(), "target")
                    );
                    return body.report(Error::new(span, message));
                }
                None if star.is_none() && body.is_counted(value.ty) => {
                    return body.list_as_tuple(value, count, "_check_unpacking");
                }
                None => {
                    let (value, count) = (
                        body.able_to(value, "__iter__", "cannot be unpacked", span),
                        Expr::int(count as i64, span),
                    );
                    body.call_builtin(
                        if star.is_some() { "_at_least" } else { "_at_most_one_more" },
                        vec![value, count],
                        span,
                    )
                }
            };
            match star {
                Some(star) => body.around_star(sequence, star, count - star),
                None => body.list_as_tuple(sequence, count, "_check_unpacking"),
            }
        });
        let tuple = self.hold(tuple, out);
        for (index, target) in targets.iter().enumerate() {
            let item = self.tuple_item(tuple.clone(), index);
            self.assign(if let ExprKind::Starred(inner) = &target.kind { inner } else { target }, item, out);
        }
    }

    /// The tuple of the first items of a sequence, the list of those in the middle, and the last.
    fn around_star(&mut self, sequence: Expr, before: usize, after: usize) -> Expr {
        let (span, mut setup) = (sequence.span, Vec::new());
        let sequence = self.hold(sequence, &mut setup);
        let places = (0..before as i64).chain(-(after as i64)..0);
        let mut items: Vec<Expr> =
            places.map(|place| self.read_item(sequence.clone(), Expr::int(place, span), span)).collect();
        items.insert(before, self.middle(sequence, before, after));
        self.tuple_of(items, span).after(setup)
    }

    /// The items of one of the library's sequences, whose number the function `check` compares with `count`.
    pub fn list_as_tuple(&mut self, sequence: Expr, count: usize, check: &str) -> Expr {
        let (span, mut setup) = (sequence.span, Vec::new());
        let sequence = self.hold(sequence, &mut setup);
        let length = self.call_special(sequence.clone(), "__len__", Vec::new(), span);
        setup.push(Statement::Evaluate(self.call_builtin(
            check,
            vec![length, Expr::int(count as i64, span)],
            span,
        )));
        let items = (0..count).map(|index| {
            self.call_special(sequence.clone(), "_item", vec![Expr::int(index as i64, span)], span)
        });
        let items = items.collect();
        self.tuple_of(items, span).after(setup)
    }
}
