//! Checks an expression by handing it to the file that knows its kind.

use super::body::{BodyChecker, Expected};
use super::displays::is_hollow;
use super::members::Operation;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind as Typed, Statement};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, AttributeKind, ExprKind, Member};

impl<'p> BodyChecker<'_, 'p> {
    pub fn expression(&mut self, expression: &'p source::Expr) -> Expr {
        self.expression_for(expression, None)
    }

    /// `expected` is only a hint: the caller converts the result, and reports a mismatch.
    pub fn expression_for(&mut self, expression: &'p source::Expr, expected: Option<Expected>) -> Expr {
        let span = expression.span;
        if !self.flow.is_reachable {
            return Expr::unreachable(span);
        }

        let value = match &expression.kind {
            ExprKind::None => Expr::none(span),
            ExprKind::NotImplemented => Expr::new(Typed::None, Type::NOT_IMPLEMENTED, span),
            ExprKind::Bool(value) => Expr::bool(*value, span),
            ExprKind::Int(value) => Expr::int(*value, span),
            ExprKind::Unsigned(bits) => match self.checker.program.systems_name("u64") {
                Some(source::Binding::Class(class)) => {
                    Expr::new(Typed::Int(*bits), self.checker.class_type(class, &[]), span)
                }
                _ => unreachable!("such a literal is refused without the module `terrace`"),
            },
            ExprKind::AddressOf(place) => self.address_of(place, span),
            ExprKind::Nowhere { ty, is_value } => {
                let ty = self.evaluate(ty);
                self.nowhere(ty, *is_value, span)
            }
            ExprKind::Float(value) => Expr::new(Typed::Float(*value), Type::FLOAT, span),
            ExprKind::Str(value) => Expr::str(value, span),
            ExprKind::Refused | ExprKind::Starred(_) | ExprKind::Slice(_) => Expr::error(span),
            ExprKind::Format(parts) => self.format(parts, span),
            ExprKind::Local(local) => self.read_local(*local, span),
            ExprKind::Global { global, is_bound } => self.read_global(*global, *is_bound, span),
            ExprKind::Function(function) => self.function_value(*function, span),
            ExprKind::Class(class, _) if self.checker.hierarchy.is_incomplete(*class) => Expr::error(span),
            ExprKind::Class(class, stated) => {
                let arguments = stated.iter().map(|each| self.evaluate(each)).collect();
                Expr::new(
                    Typed::None,
                    self.checker.types.intern(TypeKind::ClassName(*class, arguments)),
                    span,
                )
            }
            ExprKind::Closure { function, defaults } => self.closure(*function, defaults, span),
            ExprKind::Tuple(items) => self.tuple_display(items, expected, span),
            ExprKind::Display(container, items) => self.container_display(*container, items, expected, span),
            ExprKind::Comprehension(container, statements) => {
                self.comprehension(*container, statements, expected, span)
            }
            ExprKind::Attribute { object, name } => {
                let object = self.expression(object);
                self.read_attribute(object, name, self.path(expression), span)
            }
            ExprKind::Super { after, receiver, name } => {
                self.super_access(*after, receiver, name, None, span)
            }
            ExprKind::Index { object, index } => self.subscript(expression, object, index),
            ExprKind::Unary { operator, operand } => self.unary(*operator, operand, span),
            ExprKind::Binary { left, operator, right } => self.binary(left, *operator, right, expected, span),
            ExprKind::Compare { .. }
            | ExprKind::Not(_)
            | ExprKind::Logical { .. }
            | ExprKind::Test { .. } => {
                let branch = self.branch(expression, super::conditions::Use::Value(expected));
                self.flow = self.checker.join(branch.if_true, branch.if_false);
                branch.value
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                self.conditional(condition, then, otherwise, expected)
            }
            ExprKind::Call { callee, arguments } => {
                // A call may convert its arguments to suit a hint, which only a declared type allows.
                let hint = expected.filter(|expected| {
                    expected.promotion == Promotion::Allowed
                        || arguments.iter().all(|each| is_hollow(&each.value))
                });
                self.call(callee, arguments, hint.map(|hint| hint.ty), span)
            }
            ExprKind::Special { receiver, name, arguments, problem } => {
                let receiver = self.expression(receiver);
                let receiver = self.able_to(receiver, name, problem, span);
                self.call_member(Operation::Call(name).into(), receiver, arguments, None, span)
            }
            ExprKind::Print(arguments) => self.print(arguments, span),
            ExprKind::TypeOf(value) => {
                let value = self.expression(value).settled();
                self.class_of_value(value)
            }
            ExprKind::Cast(value, ty) => self.cast(value, ty),
            ExprKind::AssertNever(value) => self.assert_never(value, span),
            ExprKind::Named { target, value } => {
                let mut setup = Vec::new();
                self.assignment(std::slice::from_ref(target), value, &mut setup);
                self.expression(target).after(setup)
            }
            ExprKind::After { statements, value } => {
                let statements = self.block(statements);
                self.expression_for(value, expected).after(statements)
            }
            ExprKind::Yield { value, is_raw } => self.yield_value(value, *is_raw, true, span),
            ExprKind::AfterDefinition { marker, fault, value } => {
                let check = self.require_global(*marker, fault, span);
                self.expression_for(value, expected).after(check.into_iter().collect())
            }
        };
        let is_made_here = matches!(
            expression.kind,
            ExprKind::Display(..) | ExprKind::Comprehension(..) | ExprKind::Call { .. }
        );
        if is_made_here
            && expected.is_some_and(|expected| expected.ty == Type::ANY)
            && self.checker.is_untyped(value.ty)
        {
            let filled = self.checker.with_any_items(value.ty);
            return self.expression_for(expression, Some(Expected::declared(filled)));
        }
        self.note_use(expression, &value, expected);
        Expr { span, ..value }
    }

    /// `value`, if each member of its type has the method. Otherwise an error that ends in `problem`.
    pub fn able_to(&mut self, value: Expr, method: &'p str, problem: &str, span: Span) -> Expr {
        let Some(lacking) = self.member_without(value.ty, method) else { return value };
        if method == "__iter__"
            && lacking == value.ty
            && self
                .checker
                .types
                .object_class(lacking)
                .is_some_and(|class| self.checker.hierarchy.providers(class, method).is_empty())
            && self.is_iterated_by_index(lacking)
        {
            return self.call_builtin("_by_index", vec![value], span);
        }
        match self.as_dynamic(value, method) {
            Ok(value) if method == "__iter__" => {
                let iterable = self.checker.named_type(self.checker.known.iterable, &[Type::ANY]);
                self.dynamic_iterable(value, iterable)
            }
            Ok(value) => value,
            Err(_) => self.report(Error::new(span, format!("`{}` {problem}", self.display(lacking)))),
        }
    }

    fn subscript(
        &mut self,
        whole: &'p source::Expr,
        object: &'p source::Expr,
        index: &'p source::Expr,
    ) -> Expr {
        let (object, span) = (self.expression(object), whole.span);
        if let ExprKind::Slice(parts) = &index.kind {
            return self.slice(object, "__getitem__", &parts[..], None, span);
        }
        let index = self.expression(index);
        let item = self.read_item(object, index, span);
        self.with_assumption(item, self.path(whole))
    }

    fn cast(&mut self, value: &'p source::Expr, ty: &source::TypeExpr) -> Expr {
        let ty = self.evaluate(ty);
        let value = self.expression_for(value, Some(Expected::inferred(ty)));
        self.cast_value(value, ty)
    }

    /// A value keeps its type if that is the wanted one, or is narrower, since CPython would not convert it.
    pub fn cast_value(&mut self, value: Expr, ty: Type) -> Expr {
        match self.checker.widening(value.ty, ty, Promotion::Allowed) {
            Some(_) => value,
            // A decorator says so of its wrapper, whose own type tells more.
            None if self
                .checker
                .class_of(ty)
                .is_some_and(|(class, _)| class == self.checker.known.function) =>
            {
                value
            }
            None if self.checker.narrowing(value.widest_type(), ty)
                == super::tree::Conversion::Impossible =>
            {
                self.report(Error::new(
                    value.span,
                    format!("a `{}` is never a `{}`", self.display(value.ty), self.display(ty)),
                ))
            }
            None => {
                let mut setup = Vec::new();
                let checked = self.assumed(value.widest(), ty, true);
                let temporary = self.new_temporary();
                let result = Expr::new(Typed::Temporary(temporary), checked.ty, checked.span);
                setup.push(Statement::Let(temporary, checked));
                result.after(setup)
            }
        }
    }

    /// Reaching it is an error. Narrowing does not follow the members of an enum, so those are left to run time.
    fn assert_never(&mut self, value: &'p source::Expr, span: Span) -> Expr {
        let (value, program) = (self.expression(value), self.checker.program);
        let has_members = |ty| {
            self.checker.types.object_class(ty).is_some_and(|class| {
                program.classes[class]
                    .members
                    .values()
                    .any(|member| matches!(member, Member::Attribute(_, AttributeKind::EnumMember)))
            })
        };
        let is_unknown = value.settled_type() != value.ty
            || self.checker.types.members(value.ty).into_iter().all(|ty| {
                has_members(ty)
                    || [Type::BOOL, Type::INT, Type::STR].contains(&ty) && ty == self.declared_type_of(&value)
            });
        if !value.is_error() && (!is_unknown || self.pass.unmatched.is_some() && has_members(value.ty)) {
            let error = Error::new(span, format!("this can be reached, with a `{}`", self.display(value.ty)));
            let help = self.pass.unmatched.take();
            return Expr { ty: Type::NEVER, ..self.report(Error { help, ..error }) };
        }
        self.call_builtin("_fail_unreachable", vec![value.widest()], span)
    }

    /// The type of the variable or field that `value` was read from.
    fn declared_type_of(&self, value: &Expr) -> Type {
        match &value.kind {
            Typed::Convert { value, .. } | Typed::Assume { value, .. } => self.declared_type_of(value),
            _ => value.ty,
        }
    }

    pub fn read_item(&mut self, object: Expr, index: Expr, span: Span) -> Expr {
        if self.has_item_places(object.ty) {
            return self.item_place(object, index, span);
        }
        let object = self.able_to(object, "__getitem__", "cannot be indexed", span);
        self.call_with_index(object, "__getitem__", index, None, span)
    }

    fn conditional(
        &mut self,
        condition: &'p source::Expr,
        then: &'p source::Expr,
        otherwise: &'p source::Expr,
        expected: Option<Expected>,
    ) -> Expr {
        let branch = self.condition(condition);
        let mut arms = [(then, branch.if_true), (otherwise, branch.if_false)];
        let is_swapped = is_hollow(then);
        arms.rotate_left(is_swapped.into());
        let [(first, first_flow), (second, second_flow)] = arms;
        self.flow = first_flow;
        let first = self.alternative(first, expected);
        let after_first = std::mem::replace(&mut self.flow, second_flow);
        let second = self.alternative(second, expected.or(Some(Expected::inferred(first.ty))));
        self.merge(after_first);
        let (then, otherwise) = if is_swapped { (second, first) } else { (first, second) };
        self.either(branch.value, then, otherwise)
    }

    /// One of several values that are joined or packed, at the widest type that suits the context.
    pub fn alternative(&mut self, expression: &'p source::Expr, expected: Option<Expected>) -> Expr {
        let value = self.expression_for(expression, expected);
        match expected.filter(|expected| {
            expected.promotion == Promotion::Allowed
                && self.is_dynamic(value.ty)
                && !self.checker.is_untyped(expected.ty)
        }) {
            Some(expected) => {
                self.try_coerce(value, expected.ty, Promotion::Allowed).unwrap_or_else(|value| value)
            }
            None => self.suited(value, expected),
        }
    }

    pub fn suited(&mut self, value: Expr, expected: Option<Expected>) -> Expr {
        let mut fits = |ty| {
            expected
                .is_some_and(|expected| self.checker.widening(ty, expected.ty, expected.promotion).is_some())
        };
        match (fits(value.widest_type()), fits(value.ty)) {
            (true, _) => value.widest(),
            (false, true) => value,
            (false, false) => value.settled(),
        }
    }
}
