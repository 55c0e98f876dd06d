//! F-strings and `print`, which make text of any number of values of any types.

use super::body::BodyChecker;
use super::tree::{Expr, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::operators::ADD;
use crate::resolve::tree::{Argument, FormatPart};

impl<'p> BodyChecker<'_, 'p> {
    pub fn format(&mut self, parts: &'p [FormatPart], span: Span) -> Expr {
        let mut setup: Vec<Statement> = Vec::new();
        let mut text: Option<Expr> = None;
        for part in parts {
            let value = self.formatted(part);
            text = Some(match text {
                Some(earlier) => {
                    let earlier = self.hold(earlier, &mut setup);
                    self.binary_values(earlier, ADD, value, false, span)
                }
                None => value,
            });
        }
        Expr { ty: Type::STR, ..text.unwrap_or(Expr::str("", span)) }.after(setup)
    }

    fn formatted(&mut self, FormatPart { value, conversion, specification }: &'p FormatPart) -> Expr {
        let (mut value, span) = (self.expression(value), value.span);
        if let Some(function) = conversion {
            value = self.call_builtin(function, vec![value.widest()], span);
        }
        let has_own_format = self.checker.types.members(value.widest_type()).into_iter().any(|ty| {
            let class = self.checker.types.object_class(ty);
            self.checker.types.is_interface(ty)
                || class
                    .is_some_and(|class| !self.checker.hierarchy.providers(class, "__format__").is_empty())
        });
        match specification.as_ref().map(|specification| self.expression(specification)) {
            None if value.widest_type() == Type::STR => value,
            None if !has_own_format => self.call_builtin("_new_str", vec![value.widest()], span),
            specification => {
                self.call_builtin("format", vec![value, specification.unwrap_or(Expr::str("", span))], span)
            }
        }
    }

    pub fn print(&mut self, arguments: &'p [Argument], span: Span) -> Expr {
        let names_stream = |argument: &Argument| {
            argument.keyword.as_ref().is_some_and(|keyword| matches!(&*keyword.text, "file" | "flush"))
        };
        if arguments.iter().any(|argument| super::operands::is_unpacked(argument) || names_stream(argument)) {
            let function = self.function_value(self.checker.program.builtin_function("_print"), span);
            return self.value_call(function, arguments, None, span);
        }
        let mut statements = Vec::new();
        let (mut values, mut separator, mut end) = (Vec::new(), Expr::str(" ", span), Expr::str("\n", span));
        // Every argument is evaluated before anything is written.
        for argument in arguments {
            let value = self.expression(&argument.value).widest();
            let value = self.hold(value, &mut statements);
            let Some(keyword) = &argument.keyword else {
                values.push(value);
                continue;
            };
            match keyword.text.as_str() {
                "sep" => separator = self.print_option(value, "sep", " ", &mut statements),
                "end" => end = self.print_option(value, "end", "\n", &mut statements),
                name => {
                    let error =
                        Error::new(keyword.span, format!("`print` has no keyword parameter `{name}`"));
                    self.report(error.suggesting(name, ["sep", "end", "file", "flush"]));
                }
            }
        }
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                statements.push(self.write(separator.clone(), span));
            }
            statements.push(self.write(value, span));
        }
        statements.push(self.write(end, span));
        Expr::none(span).after(statements)
    }

    fn print_option(
        &mut self,
        value: Expr,
        name: &str,
        default: &str,
        statements: &mut Vec<Statement>,
    ) -> Expr {
        let span = value.span;
        let text = self.by_member(value, &mut |body, value| match value.ty {
            Type::NONE => Expr::str(default, span),
            _ => body.coerce(value, Type::STR, |_| format!("the argument `{name}` of `print`")),
        });
        self.hold(text, statements)
    }

    fn write(&mut self, value: Expr, span: Span) -> Statement {
        Statement::Evaluate(self.call_builtin("_write", vec![value], span))
    }
}
