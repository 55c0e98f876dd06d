//! Classes as values: their attributes, their class methods, and what `type` gives.

use super::Checker;
use super::arguments::{Operand, SPREAD};
use super::attributes::is_final;
use super::body::BodyChecker;
use super::members::{Access, Operation};
use super::operands::Guide;
use super::systems::Obligation;
use super::tree::{Conversion, Expr, ExprKind, Statement, Storage};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::ids::Id;
use crate::resolve::tree::{AttributeKind, ClassDefId, ClassKind, FunctionDefId, FunctionKind, Member};

/// What every class can do. Those with one underscore are for the library.
const OPERATIONS: [&str; 12] = [
    "__call__",
    "__bases__",
    "__doc__",
    "__module__",
    "__mro__",
    "mro",
    "__name__",
    "__qualname__",
    "_allocate_",
    "_class_id_",
    "_full_name_",
    "_has_instance_",
];

/// The class methods by which the library's `Enum` does what CPython's does with a metaclass.
const META_METHODS: [(&str, &str); 6] = [
    ("__call__", "_meta_call_"),
    ("__contains__", "_meta_contains_"),
    ("__getitem__", "_meta_getitem_"),
    ("__iter__", "_meta_iter_"),
    ("__len__", "_meta_len_"),
    ("__reversed__", "_meta_reversed_"),
];

impl<'p> Checker<'p> {
    /// The class that a value of `ty` is, or is a subclass of.
    pub fn class_named(&self, ty: Type) -> Option<ClassDefId> {
        match *self.types.kind(ty) {
            TypeKind::ClassName(class, _) => Some(class),
            TypeKind::Class(instance) => self.class_of(instance).map(|(class, _)| class),
            _ => None,
        }
    }

    /// The class that a program knows `class` as: `object()` makes an instance of a stand-in for the root.
    pub fn class_meant(&self, class: ClassDefId) -> ClassDefId {
        if class == self.program.builtin_class("_object") { self.known.object } else { class }
    }

    fn meta_method(&self, class: ClassDefId, name: &str) -> Option<&'static str> {
        let is_enum = self.program.classes[class].kind == ClassKind::Enum;
        META_METHODS.iter().find(|(special, _)| is_enum && *special == name).map(|&(_, method)| method)
    }

    pub fn class_has(&self, ty: Type, name: &str) -> bool {
        OPERATIONS.contains(&name)
            || self.class_named(ty).is_some_and(|class| self.meta_method(class, name).is_some())
    }

    /// Whether the program's code runs while the members of the enum `ty` are made.
    pub fn has_enum_initializer(&self, ty: Type) -> bool {
        self.types
            .object_class(ty)
            .is_some_and(|class| self.program.classes[class].members.contains_key("__init__"))
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// `type(value)`
    pub fn class_of_value(&mut self, value: Expr) -> Expr {
        self.by_member(value, &mut |body, value| match body.checker.type_of(value.ty) {
            ty if matches!(body.checker.types.kind(ty), TypeKind::Class(_)) => {
                value.converted(Conversion::Reinterpret, ty)
            }
            ty => {
                let span = value.span;
                if body.checker.is_flat(value.ty) {
                    body.oblige(Obligation::AsksClass(value.ty, None, span));
                }
                value.then(Expr::new(ExprKind::None, ty, span))
            }
        })
    }

    /// The type arguments that a class which is a value has for `owner`.
    fn class_arguments(&mut self, ty: Type, owner: ClassDefId) -> Vec<Option<Type>> {
        self.checker
            .instance_type(ty)
            .map_or(Vec::new(), |instance| self.inherited_arguments(instance, owner))
    }

    pub fn class_guide(&mut self, ty: Type, access: Access<'p>, expected: Option<Type>) -> Option<Guide> {
        let (class, name) = (self.checker.class_named(ty)?, access.operation.name());
        let meta = self.checker.meta_method(class, name);
        if name == "__call__" && meta.is_none() {
            return self.constructor_guide(ty, class, expected);
        }
        let (owner, function) =
            self.checker.hierarchy.search(class, access.after, meta.unwrap_or(name)).method()?;
        let is_bound =
            self.checker.program.function(function).kind == FunctionKind::ClassMethod && name != "__new__";
        Some(Guide { function, inherited: self.class_arguments(ty, owner), first: usize::from(is_bound) })
    }

    pub fn class_operation(
        &mut self,
        access: Access<'p>,
        receiver: Expr,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let (ty, name) = (receiver.ty, access.operation.name());
        let Some(class) =
            self.checker.class_named(ty).filter(|&class| !self.checker.hierarchy.is_incomplete(class))
        else {
            return Expr::error(span);
        };
        let instance = self
            .checker
            .instance_type(ty)
            .filter(|_| matches!(self.checker.types.kind(ty), TypeKind::Class(_)));
        let is_open = instance.is_some_and(|instance| self.checker.types.is_interface(instance));
        let may_be_subclass = !access.is_exact
            && instance.is_some()
            && (is_open || self.checker.hierarchy.has_subclasses(class));
        if let Some(method) =
            self.checker.meta_method(class, name).filter(|_| !access.is_explicit || name == "__call__")
        {
            return self.class_operation(
                Access { operation: Operation::Call(method), is_explicit: true, ..access },
                receiver,
                operands,
                expected,
                span,
            );
        }
        let result = match access.operation {
            Operation::Get("__bases__" | "__mro__") | Operation::Call("mro") => {
                let kind = self.checker.type_of(Type::ANY);
                Some(self.checker.class_type(
                    if name == "mro" { self.checker.known.list } else { self.checker.known.tuple },
                    &[kind],
                ))
            }
            Operation::Get("__doc__") if may_be_subclass => Some(self.checker.optional(Type::STR)),
            Operation::Get("__module__" | "__qualname__") if may_be_subclass => Some(Type::STR),
            Operation::Get("__doc__" | "__module__" | "__qualname__") => None,
            Operation::Get("__name__") if may_be_subclass => {
                return self.call_builtin("_name_of", vec![receiver], span);
            }
            Operation::Get("__name__") => {
                return receiver.then(Expr::str(self.checker.program.class_name(class), span));
            }
            Operation::Call("__call__" | "_allocate_") => instance,
            Operation::Call("_class_id_") => Some(Type::INT),
            Operation::Call("_full_name_") => Some(Type::STR),
            Operation::Call("_has_instance_") => Some(Type::BOOL),
            _ => {
                let found = self.checker.hierarchy.search(class, access.after, name);
                let varies =
                    is_open || !self.checker.hierarchy.variants(class, access.after, name).is_empty();
                return match found.member {
                    None | Some((_, Member::Disabled)) => {
                        let error = self.missing_member(ty, ty, name, span);
                        self.report(error)
                    }
                    Some(_) if may_be_subclass && varies && name == "__new__" => self.report(
                        Error::unsupported(span, "a `__new__` that subclasses put another before is"),
                    ),
                    Some(_) if may_be_subclass && varies => {
                        self.dispatch(access, receiver, operands, expected, span)
                    }
                    Some((owner, member)) => self.class_member(
                        access.operation,
                        (class, owner, member),
                        receiver,
                        operands,
                        expected,
                        span,
                    ),
                };
            }
        };
        if let Some(result) = result.filter(|_| may_be_subclass) {
            return self.virtual_call(access, receiver, operands, result, span);
        }
        let result = match name {
            "__call__" => self.construct(ty, class, operands, expected, span),
            "_allocate_" => {
                let instance = self.checker.instance_type(ty).unwrap_or(Type::ERROR);
                self.allocate(class, instance, span)
            }
            "__bases__" | "__mro__" | "mro" => self.relatives(class, name, span),
            "__qualname__" => Expr::str(self.checker.program.qualified_class_name(class), span),
            "__module__" => Expr::str(
                &self.checker.program.modules[self.checker.program.classes[class].span.module].import_name,
                span,
            ),
            "__doc__" => {
                let definition = &self.checker.program.classes[class];
                let is_made_up = self.checker.is_library(definition.span)
                    || definition.members.contains_key("__replace__");
                match self.docstring(definition.span, span) {
                    text if text.ty == Type::NONE && is_made_up => self
                        .report(Error::unsupported(span, "the `__doc__` that CPython gives this class is")),
                    text => text,
                }
            }
            "_full_name_" => {
                let (program, name) =
                    (self.checker.program, self.checker.program.qualified_class_name(class));
                let module = &program.modules[program.classes[class].span.module].import_name;
                let module = if class == program.builtin_class("_ABC") { "abc" } else { module };
                Expr::str(
                    &if module == "builtins" { name.to_owned() } else { format!("{module}.{name}") },
                    span,
                )
            }
            "_class_id_" => Expr::int(self.checker.class_meant(class).index() as i64, span),
            _ => self.is_instance(operands.remove(0).value, self.checker.class_meant(class)),
        };
        receiver.then(result)
    }

    /// `__bases__`, `__mro__` or `mro()`. The library's classes have other ancestors than CPython's, exceptions aside.
    fn relatives(&mut self, class: ClassDefId, name: &str, span: Span) -> Expr {
        let (program, known) = (self.checker.program, self.checker.known);
        let order = &program.classes[class].order;
        let is_plain = |&each: &ClassDefId| {
            let definition = &program.classes[each];
            let is_as_in_cpython = [known.object, program.builtin_class("_ABC")].contains(&each)
                || self.checker.hierarchy.is_subclass(each, known.exception)
                    && !definition.name.starts_with('_');
            definition.type_parameters.is_empty()
                && definition.markers.is_empty()
                && definition.representation.is_none()
                && (is_as_in_cpython || !self.checker.is_library_class(each))
        };
        if !order.iter().all(is_plain) {
            return self.report(Error::unsupported(
                span,
                format!("`{name}` of a class with generic or built-in ancestors is"),
            ));
        }
        let bases: Vec<ClassDefId> = program.classes[class].bases.iter().map(|&(base, _)| base).collect();
        let classes = if name != "__bases__" {
            order
        } else if bases.is_empty() {
            &order[1..]
        } else {
            &bases
        };
        let value = |&each: &ClassDefId| {
            // The root would stand for every class, and bring them all into `Any`.
            let each = if each == known.object { program.builtin_class("_object") } else { each };
            (
                false,
                vec![Expr::new(
                    ExprKind::None,
                    self.checker.types.intern(TypeKind::ClassName(each, [].into())),
                    span,
                )],
            )
        };
        let (entries, kind) = (classes.iter().map(value).collect(), self.checker.type_of(Type::ANY));
        let list = self.container_of(crate::resolve::tree::Container::List, &[kind], entries, span);
        if name == "mro" { list } else { self.call_builtin("_freeze", vec![list], span) }
    }

    fn class_member(
        &mut self,
        operation: Operation<'p>,
        (class, owner, member): (ClassDefId, ClassDefId, Member),
        receiver: Expr,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let (name, class_name) = (operation.name(), self.checker.program.class_name(class));
        let problem = match (operation, member) {
            (_, Member::Refused | Member::Disabled) => return Expr::error(span),
            (Operation::Set(_), Member::Attribute(_, AttributeKind::Final | AttributeKind::EnumMember)) => {
                is_final(name)
            }
            (Operation::Set(_), Member::Attribute(global, _))
                if owner == class && self.checker.program.globals[global].on_demand.is_none() =>
            {
                let slot = self.checker.global_slot(global);
                let value = self.value_for_slot(slot, operands.remove(0).value);
                return receiver.then(
                    Expr::none(span).after(vec![Statement::Store { storage: Storage::Global(slot), value }]),
                );
            }
            (Operation::Set(_), _) => {
                format!("assigning `{name}` through this value of `type[{class_name}]` is not supported yet")
            }
            (Operation::Get(_), Member::Attribute(..)) => {
                return receiver.then(self.load_attribute(owner, name, span));
            }
            (_, Member::Attribute(..)) => {
                let value = receiver.then(self.load_attribute(owner, name, span));
                match self.member_without(value.ty, "__call__") {
                    Some(lacking) => {
                        format!("`{name}` is `{}`, which cannot be called", self.display(lacking))
                    }
                    None => {
                        return self.invoke(
                            Operation::Call("__call__").into(),
                            value,
                            operands,
                            expected,
                            span,
                        );
                    }
                }
            }
            (_, Member::Method(method)) => match (self.checker.program.function(method).kind, operation) {
                (FunctionKind::Property, _) => {
                    format!("the property `{name}` needs an object of `{class_name}`")
                }
                (FunctionKind::ClassMethod, Operation::Get(_)) => {
                    let ty = self.checker.types.intern(TypeKind::Bound(receiver.ty, name));
                    return receiver.converted(Conversion::Reinterpret, ty);
                }
                (_, Operation::Get(_)) => return receiver.then(self.function_value(method, span)),
                (FunctionKind::ClassMethod, _) if name != "__new__" => {
                    let inherited = self.class_arguments(receiver.ty, owner);
                    return self.call_with(method, &inherited, Some(receiver), operands, expected, span);
                }
                (FunctionKind::Plain, _) => {
                    let inherited = self.class_arguments(receiver.ty, owner);
                    return receiver.then(self.call_with(method, &inherited, None, operands, expected, span));
                }
                _ => return receiver.then(self.call_unbound(method, operands, expected, span)),
            },
        };
        self.report(Error::new(span, problem))
    }

    /// `Class.method(receiver, ...)`, which runs that very method.
    pub fn call_unbound(
        &mut self,
        method: FunctionDefId,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let (name, owner) = (self.checker.function_name(method), self.checker.program.function(method).class);
        let mut setup = Vec::new();
        if let Some(Operand { keyword: Some(SPREAD), value }) = operands.first() {
            let first =
                self.call_builtin("_first_argument", vec![value.clone(), Expr::str(&name, span)], span);
            operands.insert(0, self.hold(first, &mut setup).into());
        }
        let Some(owner) = owner.filter(|_| operands.first().is_some_and(|first| first.keyword.is_none()))
        else {
            return self.report(
                Error::new(span, format!("`{name}` needs an object as its first argument"))
                    .raising_type_error(),
            );
        };
        let mut receiver = operands.remove(0).value;
        let own = self.checker.instance_type(receiver.ty).unwrap_or(receiver.ty);
        if self.checker.view_as(own, owner).is_none() {
            let count = self.checker.program.classes[owner].type_parameters.len();
            let wanted = self.checker.class_type(owner, &vec![Type::ANY; count]);
            receiver = self.coerce(receiver, wanted, |_| format!("the first argument of `{name}`"));
        }
        let inherited = self.inherited_arguments(own, owner);
        if receiver.is_error() {
            receiver
        } else {
            self.call_with(method, &inherited, Some(receiver), operands, expected, span).after(setup)
        }
    }
}
