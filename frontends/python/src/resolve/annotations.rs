//! Type annotations.

use ruff_python_ast::{self as ast, Expr};

use super::Notes;
use super::parse::parse_annotation;
use super::scope::{Meaning, Scope};
use super::syntax::split_subscript;
use super::tree::{Binding, ClassDefId, KeyDef, Role, Special, TypeExpr, TypeExprKind, TypeVariableId};
use crate::error::{Error, Span, counted};
use crate::library::is_listed;

/// The annotation of a variable or field. A bare `Final` or `ClassVar` leaves the type to be inferred.
#[derive(Default)]
pub(super) struct Declaration {
    pub annotation: Option<TypeExpr>,
    pub is_final: bool,
    pub is_of_class: bool,
    /// `InitVar`: a dataclass hands it to `__post_init__`, and does not keep it.
    pub is_argument: bool,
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
            return Some(TypeExprKind::Refused.at(later.span));
        }
        earlier.or(later)
    }
}

impl Scope<'_> {
    pub fn declaration(&mut self, annotation: &Expr, is_evaluated: bool) -> Declaration {
        if let Some(inner) =
            annotation.as_string_literal_expr().and_then(|quoted| parse_annotation(quoted.value.to_str()))
        {
            let outer = self.quoted_span.replace(self.span(annotation));
            let declaration = self.declaration(&inner, false);
            self.quoted_span = outer;
            return declaration;
        }
        let (head, arguments) = split_subscript(annotation);
        let qualifier = self
            .special(head)
            .filter(|special| matches!(special, Special::Final | Special::ClassVar | Special::InitVar));
        let inner = match (qualifier, arguments) {
            (Some(_), None) => Declaration::default(),
            (Some(_), Some([inner])) => self.declaration(inner, is_evaluated),
            _ => Declaration {
                annotation: Some(self.annotation(annotation, is_evaluated)),
                ..Declaration::default()
            },
        };
        Declaration {
            is_final: inner.is_final || qualifier == Some(Special::Final),
            is_of_class: inner.is_of_class || qualifier == Some(Special::ClassVar),
            is_argument: qualifier == Some(Special::InitVar),
            ..inner
        }
    }

    /// The annotation of a key of the `TypedDict` that `class` defines.
    pub fn key(&mut self, annotation: &Expr, class: &ast::StmtClassDef) -> KeyDef {
        let (head, arguments) = split_subscript(annotation);
        let total = class.keywords().iter().find_map(|keyword| keyword.value.as_boolean_literal_expr());
        let (annotation, is_required) = match (self.special(head), arguments) {
            (Some(special @ (Special::Required | Special::NotRequired)), Some([inner])) => {
                (inner, special == Special::Required)
            }
            _ => (annotation, total.is_none_or(|total| total.value)),
        };
        KeyDef { annotation: self.annotation(annotation, true), is_required }
    }

    /// The `T` of a function that returns `TypeGuard[T]`, unless that depends on the call.
    pub fn guarded_type(&mut self, function: &ast::StmtFunctionDef) -> Option<TypeExpr> {
        let (head, Some([inner])) = split_subscript(function.returns.as_deref()?) else { return None };
        (self.special(head)? == Special::TypeGuard)
            .then(|| self.quietly(|scope| scope.annotation(inner, false)))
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
        let awaited = self.awaited_definitions.len();
        let meaning = self.meaning(head, is_evaluated);
        self.awaited_definitions.truncate(awaited);
        match (meaning.ok_or_else(not_a_type)?, arguments) {
            (Meaning::TypeParameter(index), None) => Ok(TypeExprKind::Parameter(index)),
            (Meaning::Local(_) | Meaning::Item(Binding::Global(_)), _) => {
                let help = "an alias must be assigned once, at the top level; or write `type Name = ...`";
                Err(Error::new(span, "this is a variable, not a type").with_help(help))
            }
            (Meaning::Item(Binding::Refused), _) => Ok(TypeExprKind::Refused),
            (Meaning::Item(Binding::TypeVariable(variable)), None) => self.type_variable(variable, span),
            (Meaning::Item(Binding::Class(class)), _) => {
                self.class_type(class, arguments, is_evaluated, span)
            }
            (Meaning::Item(Binding::Alias(alias)), _) => {
                let definition = &self.program.aliases[alias];
                let arguments = arguments.map_or_else(
                    || omitted(definition.type_parameters.len(), span),
                    |stated| self.all_types(stated, is_evaluated),
                );
                check_count(&definition.name, definition.type_parameters.len(), arguments.len(), span)?;
                Ok(TypeExprKind::Alias(alias, arguments))
            }
            (Meaning::Item(Binding::Special(special)), _) => {
                self.special_type(special, arguments, is_evaluated, span).ok_or_else(not_a_type)
            }
            _ => Err(not_a_type()),
        }
    }

    fn all_types(&mut self, types: &[Expr], is_evaluated: bool) -> Vec<TypeExpr> {
        types.iter().map(|each| self.type_expression(each, is_evaluated)).collect()
    }

    pub fn builtin_type(&self, name: &str, arguments: Vec<TypeExpr>, span: Span) -> TypeExpr {
        TypeExprKind::Class(self.program.builtin_class(name), arguments).at(span)
    }

    /// The type of the objects of the class that this is in.
    pub fn own_type(&self, class: ClassDefId, span: Span) -> TypeExpr {
        let parameters = 0..self.program.classes[class].type_parameters.len();
        let arguments = parameters.map(|index| TypeExprKind::Parameter(index).at(span));
        TypeExprKind::Class(class, arguments.collect()).at(span)
    }

    fn special_type(
        &mut self,
        special: Special,
        arguments: Option<&[Expr]>,
        is_evaluated: bool,
        span: Span,
    ) -> Option<TypeExprKind> {
        let any = self.builtin_type("object", Vec::new(), span);
        Some(match (special, arguments) {
            (Special::Never, None) => TypeExprKind::Never,
            (Special::TypeGuard, Some([_])) => self.builtin_type("bool", Vec::new(), span).kind,
            (Special::Any, None) => TypeExprKind::Any,
            (Special::Type, None) => TypeExprKind::ClassOf(Box::new(any)),
            (Special::Type, Some([inner])) => {
                TypeExprKind::ClassOf(Box::new(self.type_expression(inner, is_evaluated)))
            }
            (Special::Annotated, Some([inner, _, ..])) => self.type_expression(inner, is_evaluated).kind,
            (Special::Union, Some(members @ [_, ..])) => {
                TypeExprKind::Union(self.all_types(members, is_evaluated))
            }
            (Special::Optional, Some([member])) => TypeExprKind::Union(vec![
                self.type_expression(member, is_evaluated),
                TypeExprKind::None.at(span),
            ]),
            (Special::Literal, Some(values)) => TypeExprKind::Union(
                values.iter().map(|value| self.type_of_literal(value, span)).collect::<Option<_>>()?,
            ),
            (Special::SelfType, None) => {
                let is_own =
                    |each: &super::tree::TypeParameter| each.role == Role::Receiver && each.name == "Self";
                match self.type_parameters.iter().rposition(is_own) {
                    Some(index) => TypeExprKind::Parameter(index),
                    None => self.own_type(self.class?, span).kind,
                }
            }
            _ => return None,
        })
    }

    /// A `Literal` has the type of its values, which nothing checks.
    fn type_of_literal(&mut self, value: &Expr, span: Span) -> Option<TypeExpr> {
        Some(match value {
            Expr::NoneLiteral(_) => TypeExprKind::None.at(span),
            Expr::StringLiteral(_) => self.builtin_type("str", Vec::new(), span),
            Expr::BooleanLiteral(_) => self.builtin_type("bool", Vec::new(), span),
            Expr::NumberLiteral(_) | Expr::UnaryOp(_) => self.builtin_type("int", Vec::new(), span),
            Expr::Attribute(member) => self.type_expression(&member.value, false),
            _ => return None,
        })
    }

    pub fn type_variable_index(&self, variable: TypeVariableId) -> Option<usize> {
        self.type_parameters.iter().position(|each| each.variable == Some(variable))
    }

    fn type_variable(&mut self, variable: TypeVariableId, span: Span) -> Result<TypeExprKind, Error> {
        let definition = &self.program.type_variables[variable];
        if self.takes_type_variables && self.type_variable_index(variable).is_none() {
            self.type_parameters.push(definition.clone());
        }
        let stray = || {
            Error::new(
                span,
                format!("the type variable `{}` is in no signature or class around this", definition.name),
            )
        };
        self.type_variable_index(variable).map(TypeExprKind::Parameter).ok_or_else(stray)
    }

    fn class_type(
        &mut self,
        class: ClassDefId,
        arguments: Option<&[Expr]>,
        is_evaluated: bool,
        span: Span,
    ) -> Result<TypeExprKind, Error> {
        let definition = &self.program.classes[class];
        let name =
            if self.program.is_library(definition.span.module) { definition.name.as_str() } else { "" };
        let none = TypeExprKind::None.at(span);
        let arguments = match (name, arguments) {
            ("object", None) if self.program.host == Some(self.module) => return Ok(TypeExprKind::AnyObject),
            ("_generator", None) => vec![TypeExprKind::Omitted.at(span), none.clone(), none],
            ("tuple", Some([item, Expr::EllipsisLiteral(_)])) => {
                vec![self.type_expression(item, is_evaluated)]
            }
            ("tuple", Some(items)) => return Ok(TypeExprKind::Tuple(self.all_types(items, is_evaluated))),
            ("_Callable", None) => vec![none, self.builtin_type("object", Vec::new(), span)],
            ("_Callable" | "CFunction", Some([parameters, result])) => {
                vec![
                    self.parameter_types(parameters, is_evaluated)?,
                    self.type_expression(result, is_evaluated),
                ]
            }
            ("_generator", Some(stated @ ([_] | [_, _]))) => {
                let mut arguments = self.all_types(stated, is_evaluated);
                arguments.resize(3, none);
                arguments
            }
            (_, Some(arguments)) if self.notes.ir_types.contains(&class) => {
                self.types_and_numbers(class, arguments, is_evaluated)?
            }
            (_, None)
                if definition.representation.is_none()
                    && !self.notes.ir_types.contains(&class)
                    && !is_listed("Ptr CFunction", name) =>
            {
                omitted(definition.type_parameters.len(), span)
            }
            _ => self.all_types(arguments.unwrap_or_default(), is_evaluated),
        };
        check_count(self.program.class_name(class), definition.type_parameters.len(), arguments.len(), span)?;
        Ok(TypeExprKind::Class(class, arguments))
    }

    /// The first argument of `Callable`.
    fn parameter_types(&mut self, parameters: &Expr, is_evaluated: bool) -> Result<TypeExpr, Error> {
        let span = self.span(parameters);
        let role = match self.quietly(|scope| scope.meaning(parameters, false)) {
            Some(Meaning::TypeParameter(index)) => Some(self.type_parameters[index].role),
            Some(Meaning::Item(Binding::TypeVariable(variable))) => {
                Some(self.program.type_variables[variable].role)
            }
            _ => None,
        };
        let kind = match parameters {
            Expr::List(list) => TypeExprKind::Tuple(self.all_types(&list.elts, is_evaluated)),
            Expr::Subscript(list) if self.special(&list.value) == Some(Special::Concatenate) => {
                TypeExprKind::None
            }
            _ if self.is_library() && role == Some(Role::Declared) => {
                self.type_expression(parameters, false).kind
            }
            _ if parameters.is_ellipsis_literal_expr() || role == Some(Role::Signature) => TypeExprKind::None,
            _ => {
                return Err(Error::new(
                    span,
                    "`Callable` takes a list of types, `...` or a `ParamSpec` first",
                ));
            }
        };
        Ok(TypeExpr { kind, span })
    }
}

fn omitted(count: usize, span: Span) -> Vec<TypeExpr> {
    vec![TypeExprKind::Omitted.at(span); count]
}

fn check_count(name: &str, expected: usize, found: usize, span: Span) -> Result<(), Error> {
    if found == expected {
        return Ok(());
    }
    let error =
        Error::new(span, format!("`{name}` takes {}, but has {found}", counted(expected, "type argument")));
    Err(if expected == 1 { error.with_help(format!("write, for instance, `{name}[int]`")) } else { error })
}

fn is_same_annotation(left: &TypeExpr, right: &TypeExpr) -> bool {
    use TypeExprKind::*;
    let have_one_head = match (&left.kind, &right.kind) {
        (Refused, _) | (_, Refused) => return true,
        (Class(left, _), Class(right, _)) => left == right,
        (Alias(left, _), Alias(right, _)) => left == right,
        (Parameter(left), Parameter(right)) => left == right,
        (Number(left), Number(right)) => left == right,
        (left, right) => std::mem::discriminant(left) == std::mem::discriminant(right),
    };
    let (left, right) = (left.parts(), right.parts());
    have_one_head
        && left.len() == right.len()
        && left.iter().zip(right).all(|(left, right)| is_same_annotation(left, right))
}
