//! Calls, where the form of the callee decides what kind of call it is.

use ruff_python_ast as ast;

use super::operators::ABS;
use super::scope::{Meaning, Scope};
use super::tree::{
    Argument, Binding, Callee, Expr, ExprKind, LocalId, Name, Special, TestedClass, TypeExprKind, TypeTest,
};
use crate::error::Error;
use crate::ids::Id;

impl Scope<'_> {
    pub fn call(&mut self, call: &ast::ExprCall) -> ExprKind {
        let callee = match self.meaning(&call.func, true) {
            Some(Meaning::Item(Binding::Function(function))) => Some(Callee::Function(function)),
            Some(Meaning::Item(Binding::Class(class))) => Some(Callee::Class { class, type_arguments: None }),
            Some(Meaning::Item(Binding::Special(Special::Print))) => Some(Callee::Print),
            Some(Meaning::Item(Binding::Special(Special::Abs))) => return self.absolute_value(call),
            Some(Meaning::Item(Binding::Special(test @ (Special::IsInstance | Special::HasAttr)))) => {
                return self.type_test(call, test);
            }
            Some(Meaning::Item(Binding::Special(Special::Super))) => {
                return self.refuse_expression(call, "`super()` without a method call is");
            }
            Some(Meaning::Item(Binding::Special(Special::Tuple))) => {
                return self.refuse_expression(call, "`tuple()` is");
            }
            // Its arguments may well be of kinds that only it takes.
            Some(Meaning::Item(Binding::Refused)) => return ExprKind::Refused,
            Some(meaning) => {
                let value =
                    Expr { kind: self.named_value(meaning, &call.func), span: self.span(&*call.func) };
                Some(Callee::Value(Box::new(value)))
            }
            None => self.compound_callee(&call.func),
        };
        match (callee, self.arguments(&call.arguments)) {
            (Some(callee), Some(arguments)) => ExprKind::Call { callee, arguments },
            _ => ExprKind::Refused,
        }
    }

    /// What `raise` raises: a class stands for a call of it.
    pub fn exception(&mut self, exception: &ast::Expr) -> Expr {
        match self.peek(exception) {
            Some(Binding::Class(_)) => {
                self.after_definitions(exception, |scope| match scope.meaning(exception, true) {
                    Some(Meaning::Item(Binding::Class(class))) => ExprKind::Call {
                        callee: Callee::Class { class, type_arguments: None },
                        arguments: Vec::new(),
                    },
                    _ => ExprKind::Refused,
                })
            }
            _ => self.expression(exception),
        }
    }

    /// The module-level meaning of an expression, without reporting anything.
    fn peek(&mut self, expression: &ast::Expr) -> Option<Binding> {
        let errors_before = self.notes.errors.len();
        let meaning = self.meaning(expression, false);
        self.notes.errors.truncate(errors_before);
        match meaning {
            Some(Meaning::Item(binding)) => Some(binding),
            _ => None,
        }
    }

    fn compound_callee(&mut self, callee: &ast::Expr) -> Option<Callee> {
        match callee {
            ast::Expr::Attribute(method) => {
                let name = self.member_name(&method.attr);
                if let ast::Expr::Call(call) = &*method.value
                    && self.peek(&call.func) == Some(Binding::Special(Special::Super))
                {
                    return self.super_callee(call, name);
                }
                if let Some(Binding::Class(_)) = self.peek(&method.value) {
                    let Meaning::Item(Binding::Class(class)) = self.meaning(&method.value, true)? else {
                        return None;
                    };
                    return Some(Callee::ClassMember { class, name });
                }
                Some(Callee::Method { receiver: self.boxed(&method.value), name })
            }
            ast::Expr::Subscript(subscript)
                if matches!(self.peek(&subscript.value), Some(Binding::Class(_))) =>
            {
                match self.type_expression(callee, true).kind {
                    TypeExprKind::Class(class, arguments) => {
                        Some(Callee::Class { class, type_arguments: Some(arguments) })
                    }
                    _ => None,
                }
            }
            _ => Some(Callee::Value(self.boxed(callee))),
        }
    }

    fn super_callee(&mut self, call: &ast::ExprCall, name: Name) -> Option<Callee> {
        let span = self.span(call);
        let message = match (&call.arguments.args[..], self.class) {
            _ if !call.arguments.keywords.is_empty() => "`super` takes no keyword arguments",
            ([], Some(after)) if self.is_in_function => {
                let receiver = Box::new(Expr { kind: ExprKind::Local(LocalId::from_index(0)), span });
                return Some(Callee::Super { after, receiver, name });
            }
            ([], _) => "`super()` without arguments needs to be inside a method",
            ([class, receiver], _) => match self.meaning(class, true) {
                Some(Meaning::Item(Binding::Class(after))) => {
                    return Some(Callee::Super { after, receiver: self.boxed(receiver), name });
                }
                Some(Meaning::Item(Binding::Refused)) => return None,
                _ => "the first argument of `super` must be the name of a class",
            },
            _ => "`super` takes no arguments, or a class and an object",
        };
        self.report(Error::new(span, message));
        None
    }

    fn arguments(&mut self, arguments: &ast::Arguments) -> Option<Vec<Argument>> {
        let positional =
            arguments.args.iter().map(|value| Argument { keyword: None, value: self.expression(value) });
        let mut resolved: Vec<Argument> = positional.collect();
        for keyword in &arguments.keywords {
            let Some(name) = &keyword.arg else {
                self.unsupported(keyword, "unpacking with `**` is");
                return None;
            };
            let name = Name { text: name.to_string(), span: self.span(name) };
            resolved.push(Argument { keyword: Some(name), value: self.expression(&keyword.value) });
        }
        Some(resolved).filter(|_| !arguments.args.iter().any(ast::Expr::is_starred_expr))
    }

    /// `abs` is an operator in all but spelling: its result is whatever `__abs__` returns.
    fn absolute_value(&mut self, call: &ast::ExprCall) -> ExprKind {
        let ([operand], []) = (&call.arguments.args[..], &call.arguments.keywords[..]) else {
            self.report(Error::new(self.span(call), "`abs` takes one positional argument"));
            return ExprKind::Refused;
        };
        ExprKind::Unary { operator: ABS, operand: self.boxed(operand) }
    }

    fn type_test(&mut self, call: &ast::ExprCall, function: Special) -> ExprKind {
        let ([value, wanted], []) = (&call.arguments.args[..], &call.arguments.keywords[..]) else {
            self.report(Error::new(self.span(call), "`isinstance` takes a value and a class"));
            return ExprKind::Refused;
        };
        let value = self.boxed(value);
        let mut classes = Vec::new();
        match wanted {
            ast::Expr::StringLiteral(name) if function == Special::HasAttr => {
                ExprKind::Test { value, test: TypeTest::HasMethod(name.value.to_string()) }
            }
            _ if self.tested_classes(wanted, false, &mut classes) => {
                ExprKind::Test { value, test: TypeTest::Instance(classes) }
            }
            _ => ExprKind::Refused,
        }
    }

    /// Flattens the second argument of `isinstance`, and says whether it is valid.
    fn tested_classes(
        &mut self,
        wanted: &ast::Expr,
        is_in_union: bool,
        classes: &mut Vec<TestedClass>,
    ) -> bool {
        match wanted {
            ast::Expr::Tuple(tuple) if !is_in_union => {
                return tuple.elts.iter().all(|item| self.tested_classes(item, false, classes));
            }
            ast::Expr::BinOp(union) if union.op == ast::Operator::BitOr => {
                return self.tested_classes(&union.left, true, classes)
                    && self.tested_classes(&union.right, true, classes);
            }
            ast::Expr::NoneLiteral(_) if is_in_union => classes.push(TestedClass::None),
            _ => match self.meaning(wanted, true) {
                Some(Meaning::Item(Binding::Class(class))) => classes.push(TestedClass::Class(class)),
                Some(Meaning::Item(Binding::Special(Special::Tuple))) => classes.push(TestedClass::Tuple),
                Some(Meaning::Item(Binding::Refused)) => return false,
                _ => {
                    let message = "`isinstance` needs the name of a class, or a tuple or union of such names";
                    self.report(Error::new(self.span(wanted), message));
                    return false;
                }
            },
        }
        true
    }
}
