//! Expressions other than calls.

use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::operators;
use super::scope::{Meaning, Scope};
use super::tree::{Binding, Expr, ExprKind, FormatPart, Name, Special};
use crate::error::Error;

impl Scope<'_> {
    pub fn expression(&mut self, expression: &ast::Expr) -> Expr {
        self.after_definitions(expression, |scope| scope.expression_kind(expression))
    }

    /// Guards an expression with a check for each definition that it names and that may not have run.
    pub fn after_definitions(
        &mut self,
        node: &ast::Expr,
        resolve: impl FnOnce(&mut Self) -> ExprKind,
    ) -> Expr {
        let span = self.span(node);
        let outer = std::mem::take(&mut self.awaited_definitions);
        let mut resolved = Expr { kind: resolve(self), span };
        for marker in std::mem::replace(&mut self.awaited_definitions, outer).into_iter().rev() {
            resolved = Expr { kind: ExprKind::AfterDefinition { marker, value: Box::new(resolved) }, span };
        }
        resolved
    }

    pub fn boxed(&mut self, expression: &ast::Expr) -> Box<Expr> {
        Box::new(self.expression(expression))
    }

    pub fn member_name(&self, name: &ast::Identifier) -> Name {
        Name { text: self.mangled(name), span: self.span(name) }
    }

    pub fn refuse_expression(&mut self, node: &impl Ranged, subject: impl AsRef<str>) -> ExprKind {
        self.unsupported(node, subject);
        ExprKind::Refused
    }

    fn expression_kind(&mut self, expression: &ast::Expr) -> ExprKind {
        use ast::Expr as Syntax;
        if let Some(meaning) = self.meaning(expression, true) {
            return self.named_value(meaning, expression);
        }
        match expression {
            Syntax::NoneLiteral(_) => ExprKind::None,
            Syntax::BooleanLiteral(literal) => ExprKind::Bool(literal.value),
            Syntax::NumberLiteral(literal) => self.number(literal, false),
            Syntax::StringLiteral(literal) => self.text(literal.value.to_str(), literal),
            Syntax::FString(format) => self.format(format),
            Syntax::Tuple(ast::ExprTuple { elts, .. }) | Syntax::List(ast::ExprList { elts, .. })
                if let Some(starred) = elts.iter().find(|item| item.is_starred_expr()) =>
            {
                self.expression_kind(starred)
            }
            Syntax::Subscript(subscript) if subscript.slice.is_slice_expr() => {
                self.expression_kind(&subscript.slice)
            }
            Syntax::Tuple(tuple) => {
                ExprKind::Tuple(tuple.elts.iter().map(|item| self.expression(item)).collect())
            }
            Syntax::List(list) => {
                ExprKind::List(list.elts.iter().map(|item| self.expression(item)).collect())
            }
            Syntax::Attribute(attribute) => ExprKind::Attribute {
                object: self.boxed(&attribute.value),
                name: self.member_name(&attribute.attr),
            },
            Syntax::Subscript(subscript) => {
                ExprKind::Index { object: self.boxed(&subscript.value), index: self.boxed(&subscript.slice) }
            }
            Syntax::UnaryOp(unary) => match (operators::unary(unary.op), &*unary.operand) {
                (_, Syntax::NumberLiteral(literal)) if unary.op == ast::UnaryOp::USub => {
                    self.number(literal, true)
                }
                (Some(operator), operand) => ExprKind::Unary { operator, operand: self.boxed(operand) },
                (None, operand) => ExprKind::Not(self.boxed(operand)),
            },
            Syntax::BinOp(binary) => ExprKind::Binary {
                left: self.boxed(&binary.left),
                operator: operators::binary(binary.op),
                right: self.boxed(&binary.right),
            },
            Syntax::Compare(chain) => {
                let first = self.boxed(&chain.left);
                let rest = chain.ops.iter().zip(&chain.comparators);
                let rest =
                    rest.map(|(&operator, right)| (operators::comparison(operator), self.expression(right)));
                ExprKind::Compare { first, rest: rest.collect() }
            }
            Syntax::BoolOp(chain) => {
                let (is_and, span) = (chain.op == ast::BoolOp::And, self.span(chain));
                let operands: Vec<Expr> =
                    chain.values.iter().map(|operand| self.expression(operand)).collect();
                let nested = operands.into_iter().rev().reduce(|right, left| Expr {
                    kind: ExprKind::Logical { is_and, left: Box::new(left), right: Box::new(right) },
                    span,
                });
                nested.map_or(ExprKind::Refused, |nested| nested.kind)
            }
            Syntax::If(choice) => ExprKind::Conditional {
                condition: self.boxed(&choice.test),
                then: self.boxed(&choice.body),
                otherwise: self.boxed(&choice.orelse),
            },
            Syntax::Call(call) => self.call(call),
            Syntax::Named(_) => self.refuse_expression(expression, "the `:=` operator is"),
            Syntax::Lambda(_) => self.refuse_expression(expression, "`lambda` is"),
            Syntax::Dict(_) | Syntax::DictComp(_) => self.refuse_expression(expression, "dictionaries are"),
            Syntax::Set(_) | Syntax::SetComp(_) => self.refuse_expression(expression, "sets are"),
            Syntax::ListComp(_) => self.refuse_expression(expression, "comprehensions are"),
            Syntax::Generator(_) | Syntax::Yield(_) | Syntax::YieldFrom(_) => {
                self.refuse_expression(expression, "generators are")
            }
            Syntax::Await(_) => self.refuse_expression(expression, "`await` is"),
            Syntax::BytesLiteral(_) => self.refuse_expression(expression, "`bytes` is"),
            Syntax::Starred(_) => self.refuse_expression(expression, "unpacking with `*` is"),
            Syntax::Slice(_) => self.refuse_expression(expression, "slices are"),
            Syntax::Name(_)
            | Syntax::EllipsisLiteral(_)
            | Syntax::TString(_)
            | Syntax::IpyEscapeCommand(_) => self.refuse_expression(expression, "this expression is"),
        }
    }

    pub fn named_value(&mut self, meaning: Meaning, name: &ast::Expr) -> ExprKind {
        match meaning {
            Meaning::Local(local) => ExprKind::Local(local),
            Meaning::Item(Binding::Global(global)) => {
                ExprKind::Global { global, is_bound: self.is_bound(&self.program.globals[global].name) }
            }
            Meaning::Item(Binding::Refused | Binding::Unavailable(_)) => ExprKind::Refused,
            Meaning::Item(Binding::Special(Special::ModuleName)) => ExprKind::Str(
                self.notes.hosting.as_ref().map_or("__main__", |hosting| &hosting.name).to_owned(),
            ),
            Meaning::Item(
                Binding::Function(_) | Binding::Special(Special::Print | Special::Abs | Special::IsInstance),
            ) => self.refuse_expression(name, "using a function as a value is"),
            Meaning::Item(Binding::Module(_)) => self.refuse_expression(name, "using a module as a value is"),
            Meaning::Item(Binding::Class(_) | Binding::Special(_)) | Meaning::TypeParameter(_) => {
                self.refuse_expression(name, "using a class or type as a value is")
            }
        }
    }

    fn number(&mut self, literal: &ast::ExprNumberLiteral, is_negated: bool) -> ExprKind {
        match &literal.value {
            ast::Number::Int(digits) => {
                let value =
                    digits.as_u64().map(|value| if is_negated { -i128::from(value) } else { value.into() });
                value.and_then(|value| i64::try_from(value).ok()).map(ExprKind::Int).unwrap_or_else(|| {
                    self.report(Error::new(
                        self.span(literal),
                        "this number does not fit in an `int`, which has 64 bits",
                    ));
                    ExprKind::Refused
                })
            }
            ast::Number::Float(value) => ExprKind::Float(if is_negated { -value } else { *value }),
            ast::Number::Complex { .. } => self.refuse_expression(literal, "complex numbers are"),
        }
    }

    fn text(&mut self, value: &str, node: &impl Ranged) -> ExprKind {
        let source = &self.program.modules[self.module].text[node.range()];
        // The parser replaces a surrogate, which Rust's strings cannot hold.
        if value.contains('\u{fffd}') && source.to_lowercase().replace("\\u0000", "\\u").contains("\\ud") {
            return self.refuse_expression(node, "surrogate code points in strings are");
        }
        // Python reads every line end in a literal as `\n`, but the parser keeps them.
        match (source.contains('\r') && value.contains('\r'), source.contains("\\r")) {
            (false, _) => ExprKind::Str(value.to_owned()),
            (true, false) => ExprKind::Str(value.replace("\r\n", "\n").replace('\r', "\n")),
            (true, true) => self.refuse_expression(node, "a string with both `\\r` and Windows line ends is"),
        }
    }

    fn format(&mut self, format: &ast::ExprFString) -> ExprKind {
        let mut parts = Vec::new();
        for part in format.value.iter() {
            let elements = match part {
                ast::FStringPart::Literal(literal) => {
                    parts.push(self.literal_part(&literal.value, literal));
                    continue;
                }
                ast::FStringPart::FString(part) => &part.elements,
            };
            for element in elements {
                match element {
                    ast::InterpolatedStringElement::Literal(literal) => {
                        parts.push(self.literal_part(&literal.value, literal))
                    }
                    ast::InterpolatedStringElement::Interpolation(field) => {
                        self.replacement_field(field, &mut parts)
                    }
                }
            }
        }
        ExprKind::Format(parts)
    }

    fn literal_part(&mut self, text: &str, node: &impl Ranged) -> FormatPart {
        FormatPart { value: Expr { kind: self.text(text, node), span: self.span(node) }, uses_repr: false }
    }

    fn replacement_field(&mut self, field: &ast::InterpolatedElement, parts: &mut Vec<FormatPart>) {
        if let Some(specification) = &field.format_spec {
            self.unsupported(&**specification, "format specifications are");
        } else if field.debug_text.is_some() {
            self.unsupported(field, "`=` in an f-string is");
        } else if field.conversion == ast::ConversionFlag::Ascii {
            self.unsupported(field, "`!a` in an f-string is");
        }
        let uses_repr = field.conversion == ast::ConversionFlag::Repr;
        parts.push(FormatPart { value: self.expression(&field.expression), uses_repr });
    }
}
