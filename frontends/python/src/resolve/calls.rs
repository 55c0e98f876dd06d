//! Calls, and the built-in functions that are not functions to the compiler.

use ruff_python_ast as ast;

use super::operators::ABS;
use super::scope::{Meaning, Scope};
use super::spelt_out::CACHED;
use super::tree::{Argument, Binding, ClassKind, ExprKind, Name, Special, TypeTest};
use crate::error::Error;
use crate::library::is_listed;

/// The arguments that a callee is done with by the time it returns.
#[derive(Clone, Copy, Default)]
struct Consumed {
    first: bool,
    key: bool,
}

impl Scope<'_> {
    pub fn call(&mut self, call: &ast::ExprCall) -> ExprKind {
        if let Some(special) = self.special(&call.func) {
            self.meaning(&call.func, true);
            return self.special_call(special, call);
        }
        if let ([value], []) = (&call.arguments.args[..], &call.arguments.keywords[..])
            && !value.is_starred_expr()
            && self.peek(&call.func) == self.builtin("callable")
        {
            let test = TypeTest::Instance(vec![self.program.builtin_class("_Callable")]);
            return self.expression(value).tested(test).kind;
        }
        if let Some(expanded) = self
            .item_getter(call)
            .or_else(|| self.formatted_template(call))
            .or_else(|| self.call_by_its_form(call))
        {
            return expanded;
        }
        let callee = self.boxed(&call.func);
        // Its arguments may well be of kinds that only it takes.
        if matches!(callee.kind, ExprKind::Refused) {
            return ExprKind::Refused;
        }
        let consumed = self.consumed_by(call);
        ExprKind::Call { callee, arguments: self.arguments(&call.arguments, consumed) }
    }

    fn consumed_by(&mut self, call: &ast::ExprCall) -> Consumed {
        let (first, key) = match &*call.func {
            ast::Expr::Name(name) => match name.id.as_str() {
                // Of several arguments, they return one.
                "max" | "min" => (call.arguments.args.len() == 1, true),
                "sorted" => (true, true),
                // `next` leaves a generator expression unfinished, but nothing can reach it afterwards.
                other => (is_listed("all any dict frozenset list next set sum tuple", other), false),
            },
            ast::Expr::Attribute(method) => (method.value.is_string_literal_expr(), false),
            _ => (false, false),
        };
        let is_shadowed = (first || key)
            && call.func.as_name_expr().is_some_and(|name| self.peek(&call.func) != self.builtin(&name.id));
        if is_shadowed { Consumed::default() } else { Consumed { first, key } }
    }

    /// The calls whose meaning their source tells: of a `NewType`, of a named tuple's `_make`, and of `getattr`, `hasattr`
    /// and `object.__setattr__` with a literal name.
    fn call_by_its_form(&mut self, call: &ast::ExprCall) -> Option<ExprKind> {
        let (ast::Arguments { args, keywords, .. }, span) = (&call.arguments, self.span(call));
        let callee = self.peek(&call.func);
        if callee == Some(Binding::Class(self.program.builtin_class("_NamedTuple"))) {
            let error = Error::new(
                span,
                "a named tuple needs literal names for its fields, and a variable of its own name",
            );
            self.report(
                error.with_help("write, for instance, `Point = namedtuple(\"Point\", [\"x\", \"y\"])`"),
            );
            return Some(ExprKind::Refused);
        }
        (keywords.is_empty() && !args.iter().any(ast::Expr::is_starred_expr)).then_some(())?;
        let is = |name| callee == Some(Binding::Function(self.program.builtin_function(name)));
        Some(match (&*call.func, &args[..]) {
            (_, [value])
                if let Some(Binding::Alias(alias)) = callee
                    && self.program.aliases[alias].is_new_type =>
            {
                ExprKind::Cast(self.boxed(value), self.program.aliases[alias].value.clone())
            }
            (ast::Expr::Attribute(method), [items])
                if method.attr.as_str() == "_make"
                    && let Some(Binding::Class(class)) = self.peek(&method.value)
                    && self.program.classes[class].kind == ClassKind::NamedTuple =>
            {
                self.expression(&method.value).call([ExprKind::Starred(self.boxed(items)).at(span)]).kind
            }
            (
                ast::Expr::Attribute(method),
                [object @ ast::Expr::Name(_), ast::Expr::StringLiteral(name), value],
            ) if method.attr.as_str() == "__setattr__"
                && self.peek(&method.value) == self.builtin("object") =>
            {
                let name = Name { text: name.value.to_string(), span: self.span(name) };
                self.frame().thawed.push(name.span);
                let target = ExprKind::Attribute { object: self.boxed(object), name }.at(span);
                ExprKind::None.at(span).after(vec![target.assigned(self.expression(value))]).kind
            }
            (_, [object, ast::Expr::StringLiteral(name), rest @ ..]) if is("getattr") || is("hasattr") => {
                let (name, is_test) = (name.value.to_str(), is("hasattr"));
                match rest {
                    [] if is_test => {
                        self.expression(object).tested(TypeTest::HasAttribute(name.to_owned())).kind
                    }
                    [] => self.expression(object).attribute(name).kind,
                    [default] if !is_test && name.ends_with("__") => {
                        let [held, otherwise] = ["<object>", "<default>"]
                            .map(|name| ExprKind::Local(self.hidden_local(name)).at(span));
                        let statements = vec![
                            held.clone().assigned(self.expression(object)),
                            otherwise.clone().assigned(self.expression(default)),
                        ];
                        let condition =
                            Box::new(held.clone().tested(TypeTest::HasAttribute(name.to_owned())));
                        ExprKind::Conditional {
                            condition,
                            then: Box::new(held.attribute(name)),
                            otherwise: Box::new(otherwise),
                        }
                        .at(span)
                        .after(statements)
                        .kind
                    }
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    fn arguments(&mut self, arguments: &ast::Arguments, consumed: Consumed) -> Vec<Argument> {
        let mut resolved = Vec::new();
        for (index, value) in arguments.args.iter().enumerate() {
            resolved.push(Argument::from(match value {
                ast::Expr::Generator(generator) if index == 0 => {
                    self.generator_expression(generator, consumed.first).at(self.span(value))
                }
                _ => self.item(value),
            }));
        }
        resolved
            .extend(arguments.keywords.iter().map(|keyword| self.keyword_argument(keyword, consumed.key)));
        resolved
    }

    pub fn keyword_argument(&mut self, keyword: &ast::Keyword, consumes_key: bool) -> Argument {
        let text = keyword.arg.as_ref().map_or("**", |name| name.as_str()).to_owned();
        let value = match &keyword.value {
            ast::Expr::Lambda(lambda) if text == "key" => {
                self.lambda(lambda, consumes_key).at(self.span(lambda))
            }
            value => self.expression(value),
        };
        let span = keyword.arg.as_ref().map_or(value.span, |name| self.span(name));
        Argument { keyword: Some(Name { text, span }), value }
    }

    fn special_call(&mut self, special: Special, call: &ast::ExprCall) -> ExprKind {
        let (span, name) = (self.span(call), self.text_of(&*call.func));
        let is_plain =
            call.arguments.keywords.is_empty() && !call.arguments.args.iter().any(ast::Expr::is_starred_expr);
        match (special, &call.arguments.args[..]) {
            (Special::Print, _) => ExprKind::Print(self.arguments(&call.arguments, Consumed::default())),
            (Special::Replace, [original]) if !original.is_starred_expr() => {
                let mut arguments = self.arguments(&call.arguments, Consumed::default());
                let receiver = Box::new(arguments.remove(0).value);
                ExprKind::Special { receiver, name: "__replace__", arguments, problem: "is not a dataclass" }
            }
            // Its result is whatever `__abs__` returns.
            (Special::Abs, [operand]) if is_plain => {
                ExprKind::Unary { operator: ABS, operand: self.boxed(operand) }
            }
            (Special::Type, [value]) if is_plain => ExprKind::TypeOf(self.boxed(value)),
            (Special::AssertNever, [value]) if is_plain => ExprKind::AssertNever(self.boxed(value)),
            (Special::Cast, [ty, value]) if is_plain => {
                let ty = self.type_expression(ty, true);
                ExprKind::Cast(self.boxed(value), ty)
            }
            (Special::CachedProperty, [ty, value @ ast::Expr::Attribute(field)])
                if field.attr.ends_with(CACHED) =>
            {
                let ty = self.type_expression(ty, false);
                ExprKind::Cast(self.boxed(value), ty)
            }
            (Special::HasAttr, [value, ast::Expr::StringLiteral(name)]) => {
                self.expression(value).tested(TypeTest::HasMethod(name.value.to_string())).kind
            }
            (Special::IsInstance, [value, wanted]) if is_plain => {
                let value = self.expression(value);
                self.type_test(value, wanted)
            }
            (Special::IsSubclass, [class, wanted]) if is_plain => {
                let class = self.expression(class);
                match self.type_test(class, wanted) {
                    ExprKind::Test { value, test: TypeTest::Instance(classes) } => {
                        value.tested(TypeTest::Subclass(classes)).kind
                    }
                    ExprKind::Test { value, test: TypeTest::InstanceOf(base) } => {
                        self.library_call("_is_subclass", [*value, *base]).kind
                    }
                    refused => refused,
                }
            }
            (
                Special::SizeOf
                | Special::AlignOf
                | Special::OffsetOf
                | Special::AddressOf
                | Special::Alloc
                | Special::Zeroed,
                _,
            ) => self.systems_call(special, call),
            (Special::AttributeGetter | Special::MethodCaller, _) => self.member_getter(special, call),
            (Special::RunExamples, _) if let Some(examples) = self.program.examples => {
                ExprKind::Function(examples).at(span).call([]).kind
            }
            (Special::Super, _) => self.refuse_expression(call, "`super()` without a member is"),
            (Special::Abs | Special::Type | Special::AssertNever, _) => {
                self.report(Error::new(span, format!("`{name}` takes one positional argument")));
                ExprKind::Refused
            }
            (Special::IsInstance | Special::IsSubclass, _) => {
                self.report(Error::new(span, format!("`{name}` takes a value and a class")));
                ExprKind::Refused
            }
            _ => self.refuse_expression(call, format!("here, calling `{name}` is")),
        }
    }

    /// `super(...).name`
    pub fn after_class(&mut self, call: &ast::ExprCall, name: Name) -> ExprKind {
        let span = self.span(call);
        let message = match (&call.arguments.args[..], self.class.zip(self.receiver.clone())) {
            _ if !call.arguments.keywords.is_empty() => "`super` takes no keyword arguments",
            ([], Some((after, receiver))) if self.is_directly_in_method() => {
                let meaning = self.look_up(&receiver, span, true);
                return ExprKind::Super {
                    after,
                    receiver: Box::new(self.named_value(meaning, span).at(span)),
                    name,
                };
            }
            ([], _) => "`super()` without arguments needs to be directly inside a method",
            ([class, receiver], _) => match self.meaning(class, true) {
                Some(Meaning::Item(Binding::Class(after))) => {
                    return ExprKind::Super { after, receiver: self.boxed(receiver), name };
                }
                Some(Meaning::Item(Binding::Refused)) => return ExprKind::Refused,
                _ => "the first argument of `super` must be the name of a class",
            },
            _ => "`super` takes no arguments, or a class and an object",
        };
        self.report(Error::new(span, message));
        ExprKind::Refused
    }

    /// In a closure, CPython would take that one's first parameter for the object.
    fn is_directly_in_method(&self) -> bool {
        match &self.frames[1..] {
            [_] => true,
            [_, inner] => {
                inner.kind == super::tree::FunctionKind::Generator
                    && self.receiver.as_ref().is_some_and(|name| inner.owns(name))
            }
            _ => false,
        }
    }
}
