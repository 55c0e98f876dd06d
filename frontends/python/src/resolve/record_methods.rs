//! The methods that a dataclass, a named tuple or a struct gets from its fields.

use super::Resolver;
use super::class_statements::Step;
use super::dataclasses::{Field, Record};
use super::generated::{Shape, comparison_shape};
use super::operators::{Comparison, EQUAL, ORDERINGS};
use super::scope::Scope;
use super::tree::{
    Argument, AttributeKind, ClassDefId, ClassKind, Container, DefaultValue, Expr, ExprKind, FormatPart,
    Member, Name, Parameter, ParameterKind, Representation, Role, Statement, TypeExprKind, TypeTest,
};
use crate::error::{Error, Span};

impl Resolver {
    pub(super) fn finish_record(&mut self, class: ClassDefId, steps: &mut Vec<Step>) {
        let Some(Record { options, fields }) = self.records.get(&class) else { return };
        let (options, fields, span) = (*options, fields.clone(), self.program.classes[class].span);
        let has_own_hash = self.program.classes[class].members.contains_key("__hash__");
        let compared: Vec<&Field> = fields.iter().filter(|field| field.compare).collect();
        if options.init {
            self.add_initializer(class, &fields);
        }
        match self.program.classes[class].representation {
            Some(Representation::Union) => self.add_union_initializer(class, &fields),
            _ => self.add_replace(class, "__replace__", &fields),
        }
        if options.repr {
            let is_inner = !self.notes.inner_classes.is_empty()
                && self.program.classes[class].kind != ClassKind::NamedTuple;
            let name = if is_inner { "__qualname__" } else { "__name__" };
            self.generate(class, "__repr__", returning("str"), |_, this| {
                vec![description(&this[0], name, &fields).returned()]
            });
        }
        for operator in
            [EQUAL].into_iter().filter(|_| options.eq).chain(ORDERINGS.into_iter().filter(|_| options.order))
        {
            self.generate(class, operator.method, comparison_shape, |_, operands| {
                let [left, right] = [0, 1].map(|index| tuple_of(&operands[index], &compared));
                if_of_one_class(class, operands, left.compare(Comparison::Rich(operator), right))
            });
        }
        if !has_own_hash && (options.unsafe_hash || options.eq && options.frozen) {
            self.generate(class, "__hash__", returning("int"), |scope, this| {
                let hashed: Vec<&Field> =
                    fields.iter().filter(|field| field.hash.unwrap_or(field.compare)).collect();
                vec![scope.library_call("hash", [tuple_of(&this[0], &hashed)]).returned()]
            });
        }
        let positional =
            fields.iter().filter(|field| field.init && !field.kw_only).map(|field| field.name.clone());
        let definition = &mut self.program.classes[class];
        if options.match_args {
            definition.match_arguments.get_or_insert_with(|| positional.collect());
        }
        if definition.kind == ClassKind::NamedTuple {
            self.add_tuple_members(class, &fields, span, steps);
        } else if definition.representation.is_none() {
            self.add_field_lists(class, &fields);
        }
    }

    fn add_initializer(&mut self, class: ClassDefId, fields: &[Field]) {
        let mut taken: Vec<&Field> = fields.iter().filter(|field| field.init).collect();
        taken.sort_by_key(|field| field.kw_only);
        let positional = taken.iter().filter(|field| !field.kw_only);
        if let Some(late) =
            positional.skip_while(|field| field.default.is_none()).find(|field| field.default.is_none())
        {
            let message = format!("the field `{}` has no default, but follows one that has", late.name);
            self.notes.errors.push(Error::new(late.span, message));
        }
        let has_more = std::iter::once(&self.program.classes[class])
            .chain(self.ancestors(class))
            .any(|each| matches!(each.members.get("__post_init__"), Some(Member::Method(_))));
        let parameters = taken.iter().map(|field| Parameter {
            kind: if field.kw_only { ParameterKind::Keyword } else { ParameterKind::Either },
            annotation: Some(field.annotation.clone()),
            default: field.default.clone(),
            ..Parameter::positional(&field.name, field.span)
        });
        let shape = |_: &mut Scope, span| Shape {
            parameters: parameters.collect(),
            result: Some(TypeExprKind::None.at(span)),
            ..Shape::default()
        };
        self.generate(class, "__init__", shape, |_, locals| {
            let value =
                |field: &Field| match (taken.iter().position(|each| each.name == field.name), &field.default)
                {
                    (Some(index), _) => Some(locals[index + 1].clone()),
                    (None, Some(DefaultValue::Constant(value))) => Some(value.clone()),
                    _ => None,
                };
            let arguments = fields.iter().filter(|field| field.is_argument).filter_map(value);
            let assignments = fields
                .iter()
                .filter(|field| !field.is_argument)
                .filter_map(|field| Some(locals[0].clone().attribute(&field.name).assigned(value(field)?)));
            assignments
                .chain(
                    has_more
                        .then(|| locals[0].clone().attribute("__post_init__").call(arguments).evaluated()),
                )
                .collect()
        });
    }

    /// Assigns the fields that are given, and leaves the other bytes zero.
    fn add_union_initializer(&mut self, class: ClassDefId, fields: &[Field]) {
        let with_default = fields.iter().filter(|field| field.default.is_some());
        self.notes.errors.extend(with_default.map(|field| {
            Error::new(field.span, "the fields of a union share their bytes, so none can have a default")
        }));
        let shape = |scope: &mut Scope, span| Shape {
            parameters: fields.iter().map(|field| optional_parameter(scope, field, span)).collect(),
            result: Some(TypeExprKind::None.at(span)),
            ..Shape::default()
        };
        self.generate(class, "__init__", shape, |_, locals| {
            let assign = |(field, given): (&Field, &Expr)| {
                given.is_not_implemented().choosing(
                    Vec::new(),
                    vec![locals[0].clone().attribute(&field.name).assigned(given.clone())],
                )
            };
            fields.iter().zip(&locals[1..]).map(assign).collect()
        });
    }

    fn add_replace(&mut self, class: ClassDefId, name: &str, fields: &[Field]) {
        let taken: Vec<&Field> = fields.iter().filter(|field| field.init).collect();
        let shape = |scope: &mut Scope, span| {
            let receiver = Some(scope.implicit("Self", Role::Receiver, None, span));
            let parameters = taken.iter().map(|field| optional_parameter(scope, field, span));
            Shape { parameters: parameters.collect(), result: receiver.clone(), receiver, declines: false }
        };
        self.generate(class, name, shape, |_, locals| {
            let span = locals[0].span;
            let arguments = taken.iter().zip(&locals[1..]).map(|(field, given)| {
                let condition = Box::new(given.is_not_implemented());
                let (then, otherwise) =
                    (Box::new(locals[0].clone().attribute(&field.name)), Box::new(given.clone()));
                let value = ExprKind::Conditional { condition, then, otherwise }.at(span);
                Argument { keyword: Some(Name { text: field.name.clone(), span }), value }
            });
            vec![
                ExprKind::Call {
                    callee: Box::new(locals[0].clone().type_of()),
                    arguments: arguments.collect(),
                }
                .at(span)
                .returned(),
            ]
        });
    }

    /// What `asdict` and its kin go by.
    fn add_field_lists(&mut self, class: ClassDefId, fields: &[Field]) {
        let kept = fields.iter().filter(|field| !field.is_argument);
        for (name, item) in [("_field_names_", "str"), ("_field_values_", "object")] {
            let shape = |scope: &mut Scope, span| Shape {
                result: Some(scope.builtin_type(
                    "list",
                    vec![scope.builtin_type(item, Vec::new(), span)],
                    span,
                )),
                ..Shape::default()
            };
            self.generate(class, name, shape, |_, this| {
                let part = |field: &Field| {
                    if item == "str" {
                        ExprKind::Str(field.name.clone()).at(this[0].span)
                    } else {
                        this[0].clone().attribute(&field.name)
                    }
                };
                vec![
                    ExprKind::Display(Container::List, kept.clone().map(part).collect())
                        .at(this[0].span)
                        .returned(),
                ]
            });
        }
    }

    fn add_tuple_members(&mut self, class: ClassDefId, fields: &[Field], span: Span, steps: &mut Vec<Step>) {
        let name_of = |field: &Field| ExprKind::Str(field.name.clone()).at(span);
        let result =
            Some(TypeExprKind::Tuple(fields.iter().map(|field| field.annotation.clone()).collect()).at(span));
        self.generate(
            class,
            "_plain_",
            |_, _| Shape { result, ..Shape::default() },
            |_, this| vec![tuple_of(&this[0], &Vec::from_iter(fields)).returned()],
        );
        self.generate(
            class,
            "_asdict",
            |_, _| Shape::default(),
            |_, this| {
                let entries = fields.iter().map(|field| {
                    ExprKind::Tuple(vec![name_of(field), this[0].clone().attribute(&field.name)]).at(span)
                });
                vec![ExprKind::Display(Container::Dict, entries.collect()).at(span).returned()]
            },
        );
        self.add_replace(class, "_replace", fields);
        let names = self.add_attribute(class, "_fields", span, None, AttributeKind::Final);
        steps.push(Step::Generated(names, ExprKind::Tuple(fields.iter().map(name_of).collect()).at(span)));
    }
}

/// A keyword that is `NotImplemented` if it is left out, which the checker tells from any other value.
fn optional_parameter(scope: &mut Scope, field: &Field, span: Span) -> Parameter {
    Parameter {
        kind: ParameterKind::Keyword,
        annotation: Some(scope.implicit(&field.name, Role::Operand, Some(field.annotation.clone()), span)),
        default: match field.is_argument {
            true => field.default.clone(),
            false => Some(DefaultValue::Constant(ExprKind::NotImplemented.at(span))),
        },
        ..Parameter::positional(&field.name, span)
    }
}

fn returning(class: &str) -> impl FnOnce(&mut Scope, Span) -> Shape {
    move |scope, span| Shape { result: Some(scope.builtin_type(class, Vec::new(), span)), ..Shape::default() }
}

fn tuple_of(object: &Expr, fields: &[&Field]) -> Expr {
    ExprKind::Tuple(fields.iter().map(|field| object.clone().attribute(&field.name)).collect())
        .at(object.span)
}

/// `Name(field=value, ...)`
fn description(object: &Expr, name: &str, fields: &[Field]) -> Expr {
    let part = |value, conversion| FormatPart { value, conversion, specification: None };
    let text = |text: String| part(ExprKind::Str(text).at(object.span), None);
    let mut parts = vec![part(object.clone().type_of().attribute(name), None)];
    for (index, field) in fields.iter().filter(|field| field.repr).enumerate() {
        parts.push(text(format!("{}{}=", if index == 0 { "(" } else { ", " }, field.name)));
        parts.push(part(object.clone().attribute(&field.name), Some("repr")));
    }
    parts.push(text(if parts.len() == 1 { "()" } else { ")" }.to_owned()));
    ExprKind::Format(parts).at(object.span)
}

/// Returns `answer` if both operands have exactly one class, and else declines.
fn if_of_one_class(class: ClassDefId, operands: &[Expr], answer: Expr) -> Vec<Statement> {
    let are_alike = operands[1]
        .clone()
        .type_of()
        .compare(Comparison::Is { negated: false }, operands[0].clone().type_of());
    let declined = ExprKind::NotImplemented.at(answer.span).returned();
    let answered = are_alike.choosing(vec![answer.returned()], Vec::new());
    vec![
        operands[1].clone().tested(TypeTest::Instance(vec![class])).choosing(vec![answered], Vec::new()),
        declined,
    ]
}
