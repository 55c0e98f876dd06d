//! Expressions other than calls and text.

use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::operators;
use super::scope::{Meaning, Scope};
use super::tree::{Binding, Container, Expr, ExprKind, Name, Special, TypeExprKind};
use crate::error::{Error, Span};

impl Scope<'_> {
    pub fn expression(&mut self, expression: &ast::Expr) -> Expr {
        let awaited = self.awaited_definitions.len();
        let resolved = self.expression_kind(expression).at(self.span(expression));
        self.guarded(resolved, awaited)
    }

    /// Puts a check before `value` for each definition, after the first `kept`, that may not have run.
    pub fn guarded(&mut self, value: Expr, kept: usize) -> Expr {
        let span = value.span;
        self.awaited_definitions.drain(kept..).rfold(value, |value, (marker, fault)| {
            ExprKind::AfterDefinition { marker, fault, value: Box::new(value) }.at(span)
        })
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

    /// A call of one of the library's functions, at the place of its first argument.
    pub fn library_call<const N: usize>(&self, name: &str, arguments: [Expr; N]) -> Expr {
        ExprKind::Function(self.program.builtin_function(name)).at(arguments[0].span).call(arguments)
    }

    /// An item of a display, or an argument: it may be starred.
    pub fn item(&mut self, item: &ast::Expr) -> Expr {
        match item {
            ast::Expr::Starred(starred) => ExprKind::Starred(self.boxed(&starred.value)).at(self.span(item)),
            _ => self.expression(item),
        }
    }

    fn items(&mut self, items: &[ast::Expr]) -> Vec<Expr> {
        items.iter().map(|item| self.item(item)).collect()
    }

    fn expression_kind(&mut self, expression: &ast::Expr) -> ExprKind {
        use ast::Expr as Syntax;
        let span = self.span(expression);
        if let Some(meaning) = self.meaning(expression, true) {
            return self.named_value(meaning, span);
        }
        match expression {
            Syntax::NoneLiteral(_) => ExprKind::None,
            Syntax::BooleanLiteral(literal) => ExprKind::Bool(literal.value),
            Syntax::NumberLiteral(literal) => self.number(literal, false),
            Syntax::StringLiteral(literal) => self.text(literal.value.to_str(), literal),
            Syntax::FString(format) => self.format(format),
            Syntax::Tuple(tuple) => ExprKind::Tuple(self.items(&tuple.elts)),
            Syntax::List(list) => ExprKind::Display(Container::List, self.items(&list.elts)),
            Syntax::Set(set) => ExprKind::Display(Container::Set, self.items(&set.elts)),
            Syntax::Dict(dictionary) => ExprKind::Display(
                Container::Dict,
                dictionary.items.iter().map(|entry| self.entry(entry)).collect(),
            ),
            Syntax::ListComp(list) => self.comprehension(Container::List, &[&list.elt], &list.generators),
            Syntax::SetComp(set) => self.comprehension(Container::Set, &[&set.elt], &set.generators),
            Syntax::DictComp(dictionary) if let Some(key) = &dictionary.key => {
                self.comprehension(Container::Dict, &[key, &dictionary.value], &dictionary.generators)
            }
            Syntax::Attribute(attribute) => self.attribute(attribute),
            Syntax::Subscript(subscript) => self.subscript(expression, subscript),
            Syntax::UnaryOp(unary) => match (operators::unary(unary.op), &*unary.operand) {
                (_, Syntax::NumberLiteral(literal)) if unary.op == ast::UnaryOp::USub => {
                    self.number(literal, true)
                }
                (Some(operator), operand) => ExprKind::Unary { operator, operand: self.boxed(operand) },
                (None, operand) => ExprKind::Not(self.boxed(operand)),
            },
            Syntax::BinOp(binary) if let Some(text) = self.simple_percent(binary) => text,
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
            Syntax::Named(named) => {
                let (value, certain) = (self.boxed(&named.value), self.frame().certain.len());
                let target = Box::new(self.target(&named.target));
                self.frame().certain.truncate(certain);
                ExprKind::Named { target, value }
            }
            Syntax::Lambda(lambda) => self.lambda(lambda, false),
            Syntax::Generator(generator) => self.generator_expression(generator, false),
            Syntax::Yield(yielded) => self.yielded(yielded.value.as_deref(), span),
            Syntax::YieldFrom(yielded) => self.delegated(&yielded.value, span),
            Syntax::Await(_) => self.refuse_expression(expression, "`await` is"),
            Syntax::BytesLiteral(literal) => {
                let text: String = literal.value.bytes().map(char::from).collect();
                let text = self.text(&text, literal).at(span);
                self.library_call("_bytes_literal", [text]).kind
            }
            Syntax::Starred(_) => self.refuse_expression(expression, "here, unpacking with `*` is"),
            Syntax::Slice(_) => self.refuse_expression(expression, "a slice among several indices is"),
            Syntax::Name(_)
            | Syntax::DictComp(_)
            | Syntax::EllipsisLiteral(_)
            | Syntax::TString(_)
            | Syntax::IpyEscapeCommand(_) => self.refuse_expression(expression, "this expression is"),
        }
    }

    fn entry(&mut self, entry: &ast::DictItem) -> Expr {
        let kind = match &entry.key {
            Some(key) => ExprKind::Tuple(vec![self.expression(key), self.expression(&entry.value)]),
            None => ExprKind::Starred(self.boxed(&entry.value)),
        };
        kind.at(self.span(entry))
    }

    fn attribute(&mut self, attribute: &ast::ExprAttribute) -> ExprKind {
        let name = self.member_name(&attribute.attr);
        match (&*attribute.value, name.text.as_str()) {
            (ast::Expr::Call(call), _) if self.special(&call.func) == Some(Special::Super) => {
                self.after_class(call, name)
            }
            (object, "__members__") => self.expression(object).attribute("_meta_members_").call([]).kind,
            (object, "__class__") => ExprKind::TypeOf(self.boxed(object)),
            (object, "__name__") if let Some(Binding::Module(module)) = self.peek(object) => {
                ExprKind::Str(self.program.modules[module].import_name.clone())
            }
            (object, _) => ExprKind::Attribute { object: self.boxed(object), name },
        }
    }

    fn subscript(&mut self, whole: &ast::Expr, subscript: &ast::ExprSubscript) -> ExprKind {
        let is_type = match self.peek(&subscript.value) {
            Some(Binding::Class(class)) => !self.program.classes[class].type_parameters.is_empty(),
            other => matches!(other, Some(Binding::Alias(_))),
        };
        if is_type {
            let ty = self.type_expression(whole, true);
            return self.class_value(ty);
        }
        let (object, span) = (self.boxed(&subscript.value), self.span(&*subscript.slice));
        let ast::Expr::Slice(slice) = &*subscript.slice else {
            return ExprKind::Index { object, index: self.boxed(&subscript.slice) };
        };
        let parts = [&slice.lower, &slice.upper, &slice.step]
            .map(|part| part.as_deref().map_or(ExprKind::None.at(span), |part| self.expression(part)));
        ExprKind::Index { object, index: Box::new(ExprKind::Slice(Box::new(parts)).at(span)) }
    }

    /// The class that a type stands for when it is used as a value.
    fn class_value(&mut self, mut ty: super::tree::TypeExpr) -> ExprKind {
        let span = ty.span;
        // An alias may stand for itself.
        for _ in 0..=self.program.aliases.len() {
            match ty.kind {
                TypeExprKind::Class(class, arguments) => return ExprKind::Class(class, arguments),
                TypeExprKind::Alias(alias, arguments) => {
                    ty = self.program.aliases[alias].value.substituted(&arguments)
                }
                TypeExprKind::Refused => return ExprKind::Refused,
                _ => break,
            }
        }
        self.report(Error::unsupported(span, "using this type as a value is"));
        ExprKind::Refused
    }

    pub fn named_value(&mut self, meaning: Meaning, span: Span) -> ExprKind {
        let function = |name| ExprKind::Function(self.program.builtin_function(name));
        let subject = match meaning {
            Meaning::Local(local) if self.frame().locals[local].is_address => {
                if self.frame().may_outlive_address {
                    let error =
                        Error::new(span, "this closure may outlive the struct that its method was called on");
                    self.report(error.with_help("capture a copy, as in `this = self`"));
                }
                return ExprKind::Local(local).at(span).item(0).kind;
            }
            Meaning::Local(local) => return ExprKind::Local(local),
            Meaning::TypeParameter(_) => "a type parameter",
            Meaning::Item(binding) => match binding {
                Binding::Global(global) => {
                    let definition = &self.program.globals[global];
                    // Another module's has been checked, and a class's attributes are assigned in order.
                    let is_bound = definition.span.module != self.module
                        || self.class_names.values().any(|&each| each == binding)
                        || self.is_bound(&definition.name);
                    return ExprKind::Global { global, is_bound };
                }
                Binding::Function(function) => return ExprKind::Function(function),
                Binding::Class(class) => return ExprKind::Class(class, Vec::new()),
                Binding::Alias(alias) => {
                    return self.class_value(TypeExprKind::Alias(alias, Vec::new()).at(span));
                }
                Binding::Refused | Binding::Unavailable(_) => return ExprKind::Refused,
                Binding::Special(Special::ModuleName) => return self.module_name(span),
                Binding::Special(Special::Debug) => return ExprKind::Bool(true),
                Binding::Special(Special::ModuleDoc) => {
                    let docstring = self.program.docstrings.get(&Span::empty(self.module, 0));
                    return docstring.map_or(ExprKind::None, |text| ExprKind::Str(text.to_owned()));
                }
                Binding::Special(Special::ModuleFile) => {
                    let name = &self.program.modules[self.module].file_name;
                    return ExprKind::Str(
                        std::path::absolute(name)
                            .map_or(name.clone(), |path| path.to_string_lossy().into_owned()),
                    );
                }
                Binding::Special(Special::NotImplemented) => return ExprKind::NotImplemented,
                Binding::Special(Special::TypeChecking) => return ExprKind::Bool(false),
                Binding::Special(Special::CanRedirect) => {
                    return ExprKind::Bool(
                        self.program.examples.is_some() || self.program.spells("redirect_stdout"),
                    );
                }
                Binding::Special(Special::ShowsContexts) => {
                    return ExprKind::Bool(self.program.shows_contexts);
                }
                Binding::Special(Special::Print) => return function("_print"),
                Binding::Special(Special::Abs) => return function("_abs"),
                Binding::Special(Special::Type) => return function("_type"),
                Binding::Module(_) => "a module",
                Binding::TypeVariable(_) | Binding::Special(_) => "this name",
            },
        };
        self.report(Error::unsupported(span, format!("using {subject} as a value is")));
        ExprKind::Refused
    }

    fn number(&mut self, literal: &ast::ExprNumberLiteral, is_negated: bool) -> ExprKind {
        match &literal.value {
            ast::Number::Int(digits) => {
                let value =
                    digits.as_u64().map(|value| if is_negated { -i128::from(value) } else { value.into() });
                let unsigned = digits.as_u64().filter(|_| !is_negated && self.program.systems.is_some());
                let signed = value.and_then(|value| i64::try_from(value).ok()).map(ExprKind::Int);
                signed.or(unsigned.map(|value| ExprKind::Unsigned(value.cast_signed()))).unwrap_or_else(
                    || {
                        self.report(Error::new(
                            self.span(literal),
                            "this number does not fit in an `int`, which has 64 bits",
                        ));
                        ExprKind::Refused
                    },
                )
            }
            ast::Number::Float(value) => ExprKind::Float(if is_negated { -value } else { *value }),
            ast::Number::Complex { imag, .. } => {
                let parts = [0.0, *imag].map(|part| {
                    ExprKind::Float(if is_negated { -part } else { part }).at(self.span(literal))
                });
                self.library_call("_of_parts", parts).kind
            }
        }
    }
}
