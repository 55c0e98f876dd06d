//! Type annotations.

use ruff_python_ast::{self as ast, Expr};

use super::Notes;
use super::parse::parse_annotation;
use super::scope::{Meaning, Scope};
use super::tree::{Binding, ClassDefId, Special, TypeExpr, TypeExprKind};
use crate::error::{Error, Span, counted};

/// The annotation of a variable or field. A bare `Final` leaves the type to be inferred.
pub(super) struct Declaration {
    pub annotation: Option<TypeExpr>,
    pub is_final: bool,
}

impl Notes {
    /// A variable has one type, so all its annotations must agree.
    pub fn merge_annotations(
        &mut self,
        name: &str,
        earlier: Option<TypeExpr>,
        later: Option<TypeExpr>,
    ) -> Option<TypeExpr> {
        if let (Some(earlier), Some(later)) = (&earlier, &later)
            && !is_same_annotation(earlier, later)
        {
            let error = Error::new(later.span, format!("`{name}` already has a different annotation"));
            self.errors.push(error.with_help("use another name, or annotate it once with a union"));
            return Some(TypeExpr { kind: TypeExprKind::Refused, span: later.span });
        }
        earlier.or(later)
    }
}

impl Scope<'_> {
    pub fn declaration(&mut self, annotation: &Expr, is_evaluated: bool) -> Declaration {
        let (head, arguments) = split_subscript(annotation);
        let errors_before = self.notes.errors.len();
        let is_final =
            matches!(self.meaning(head, false), Some(Meaning::Item(Binding::Special(Special::Final))));
        self.notes.errors.truncate(errors_before);
        let annotation = match arguments {
            None if is_final => None,
            Some([inner]) if is_final => Some(inner),
            _ => Some(annotation),
        };
        Declaration {
            annotation: annotation.map(|annotation| self.annotation(annotation, is_evaluated)),
            is_final,
        }
    }

    /// `is_evaluated` says that CPython evaluates the annotation, unless the module defers them all.
    pub fn annotation(&mut self, annotation: &Expr, is_evaluated: bool) -> TypeExpr {
        let is_evaluated = is_evaluated && !self.notes.lazy_annotations.contains(&self.module);
        self.type_expression(annotation, is_evaluated)
    }

    pub fn type_expression(&mut self, annotation: &Expr, is_evaluated: bool) -> TypeExpr {
        let span = self.span(annotation);
        let kind = self.type_kind(annotation, is_evaluated, span).unwrap_or_else(|error| {
            self.report(error);
            TypeExprKind::Refused
        });
        TypeExpr { kind, span }
    }

    fn type_kind(
        &mut self,
        annotation: &Expr,
        is_evaluated: bool,
        span: Span,
    ) -> Result<TypeExprKind, Error> {
        let not_a_type = || Error::new(span, "this is not a type");
        match annotation {
            Expr::NoneLiteral(_) => return Ok(TypeExprKind::None),
            Expr::StringLiteral(quoted) => {
                let inner = parse_annotation(quoted.value.to_str()).ok_or_else(not_a_type)?;
                let outer = self.quoted_span.replace(span);
                let kind = self.type_expression(&inner, false).kind;
                self.quoted_span = outer;
                return Ok(kind);
            }
            Expr::BinOp(union) if union.op == ast::Operator::BitOr => {
                let sides = [&*union.left, &*union.right];
                if is_evaluated && sides.iter().any(|side| side.is_string_literal_expr()) {
                    let error =
                        Error::new(span, "`|` cannot join a quoted type: Python raises TypeError here");
                    return Err(error.with_help("put the whole annotation in quotes"));
                }
                return Ok(TypeExprKind::Union(
                    sides.map(|side| self.type_expression(side, is_evaluated)).into(),
                ));
            }
            _ => {}
        }
        let (head, arguments) = split_subscript(annotation);
        let binding = match self.meaning(head, is_evaluated).ok_or_else(not_a_type)? {
            Meaning::TypeParameter(index) if arguments.is_none() => {
                return Ok(TypeExprKind::Parameter(index));
            }
            Meaning::Local(_) | Meaning::Item(Binding::Global(_)) => {
                return Err(Error::unsupported(span, "this is a variable, and type aliases are"));
            }
            Meaning::TypeParameter(_) => return Err(not_a_type()),
            Meaning::Item(Binding::Refused) => return Ok(TypeExprKind::Refused),
            Meaning::Item(binding) => binding,
        };
        if arguments.is_some_and(|arguments| arguments.iter().any(Expr::is_ellipsis_literal_expr)) {
            return Err(Error::unsupported(span, "tuples of any length are").with_help("use a list"));
        }
        let arguments: Option<Vec<TypeExpr>> = arguments
            .map(|arguments| arguments.iter().map(|each| self.type_expression(each, is_evaluated)).collect());
        match (binding, arguments) {
            (Binding::Class(class), arguments) => self.class_type(class, arguments.unwrap_or_default(), span),
            (Binding::Special(Special::Never), None) => Ok(TypeExprKind::Never),
            (Binding::Special(Special::Tuple), Some(items)) => Ok(TypeExprKind::Tuple(items)),
            (Binding::Special(Special::Tuple), None) => {
                Err(Error::new(span, "`tuple` needs the types of its items")
                    .with_help("write, for instance, `tuple[int, str]`"))
            }
            (Binding::Special(Special::Union), Some(members)) if !members.is_empty() => {
                Ok(TypeExprKind::Union(members))
            }
            (Binding::Special(Special::Optional), Some(mut members)) if members.len() == 1 => {
                members.push(TypeExpr { kind: TypeExprKind::None, span });
                Ok(TypeExprKind::Union(members))
            }
            _ => Err(not_a_type()),
        }
    }

    fn class_type(
        &self,
        class: ClassDefId,
        arguments: Vec<TypeExpr>,
        span: Span,
    ) -> Result<TypeExprKind, Error> {
        let program = self.program;
        if program.builtins.get("object") == Some(&Binding::Class(class)) && !self.is_library() {
            return Err(
                Error::unsupported(span, "the type `object` is").with_help("use a union or a base class")
            );
        }
        if program.classes[class].is_incomplete {
            return Ok(TypeExprKind::Refused);
        }
        let (name, expected) = (&program.classes[class].name, program.classes[class].type_parameters.len());
        if arguments.len() == expected {
            return Ok(TypeExprKind::Class(class, arguments));
        }
        let message =
            format!("`{name}` takes {}, but has {}", counted(expected, "type argument"), arguments.len());
        let error = Error::new(span, message);
        Err(if expected == 1 {
            error.with_help(format!("write, for instance, `{name}[int]`"))
        } else {
            error
        })
    }
}

/// `head[arguments]`, or an expression alone.
fn split_subscript(expression: &Expr) -> (&Expr, Option<&[Expr]>) {
    match expression {
        Expr::Subscript(subscript) => match &*subscript.slice {
            Expr::Tuple(tuple) => (&subscript.value, Some(&tuple.elts)),
            single => (&subscript.value, Some(std::slice::from_ref(single))),
        },
        _ => (expression, None),
    }
}

fn is_same_annotation(left: &TypeExpr, right: &TypeExpr) -> bool {
    use TypeExprKind::*;
    let are_same = |left: &[TypeExpr], right: &[TypeExpr]| {
        left.len() == right.len()
            && left.iter().zip(right).all(|(left, right)| is_same_annotation(left, right))
    };
    match (&left.kind, &right.kind) {
        (None, None) | (Never, Never) | (Refused, _) | (_, Refused) => true,
        (Class(left, left_arguments), Class(right, right_arguments)) => {
            left == right && are_same(left_arguments, right_arguments)
        }
        (Tuple(left), Tuple(right)) | (Union(left), Union(right)) => are_same(left, right),
        (Parameter(left), Parameter(right)) => left == right,
        _ => false,
    }
}
