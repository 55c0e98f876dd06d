//! Calls of classes.

use super::arguments::{CallSite, Operand, Selection};
use super::body::BodyChecker;
use super::members::{Access, Operation};
use super::operands::Guide;
use super::tree::{Expr, ExprKind, Statement};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::tree::{Binding, ClassDefId, FunctionDefId, Representation};

impl<'p> BodyChecker<'_, 'p> {
    /// The library makes some of its classes with a function, as `str(value)` needs.
    fn factory(&self, class: ClassDefId) -> Option<FunctionDefId> {
        let (program, definition) = (self.checker.program, &self.checker.program.classes[class]);
        let name = self.checker.is_library_class(class).then(|| format!("_new_{}", definition.name))?;
        let binding =
            program.modules[definition.span.module].names.get(&name).or(program.builtins.get(&name))?;
        if let Binding::Function(factory) = *binding { Some(factory) } else { None }
    }

    /// A constructor's method, unless it is the one of `object`.
    fn own_method(&mut self, class: ClassDefId, name: &'p str) -> Option<(ClassDefId, FunctionDefId)> {
        self.checker
            .hierarchy
            .find(class, name)
            .method()
            .filter(|&(owner, _)| owner != self.checker.known.object)
    }

    /// What the class value `ty` states, or else the context suggests, of the type arguments of `class`.
    fn suggested_arguments(
        &mut self,
        ty: Type,
        class: ClassDefId,
        expected: Option<Type>,
    ) -> Vec<Option<Type>> {
        let members = self
            .checker
            .instance_type(ty)
            .or(expected)
            .map_or(Vec::new(), |expected| self.checker.types.members(expected));
        let mut suggestions =
            members.into_iter().map(|member| self.checker.arguments_for_subclass(class, member));
        suggestions.find(|arguments| arguments.iter().any(Option::is_some)).unwrap_or_default()
    }

    /// What follows for the type arguments of `owner` from what is known of those of its subclass.
    fn owner_arguments(
        &mut self,
        class: ClassDefId,
        known: &[Option<Type>],
        owner: ClassDefId,
    ) -> Vec<Option<Type>> {
        let count = self.checker.program.classes[class].type_parameters.len();
        let variables = self.checker.types.variables(count);
        let partial: Vec<Type> = variables
            .iter()
            .enumerate()
            .map(|(index, &variable)| known.get(index).copied().flatten().unwrap_or(variable))
            .collect();
        let pattern = self.checker.class_type(class, &partial);
        let arguments = self.inherited_arguments(pattern, owner);
        arguments
            .into_iter()
            .map(|argument| argument.filter(|&ty| !self.checker.types.has_variables(ty)))
            .collect()
    }

    pub fn constructor_guide(
        &mut self,
        ty: Type,
        class: ClassDefId,
        expected: Option<Type>,
    ) -> Option<Guide> {
        if let Some(function) = self.factory(class) {
            return Some(Guide { function, inherited: Vec::new(), first: 0 });
        }
        let (owner, function) =
            self.own_method(class, "__init__").or_else(|| self.own_method(class, "__new__"))?;
        let known = self.suggested_arguments(ty, class, expected);
        Some(Guide { function, inherited: self.owner_arguments(class, &known, owner), first: 1 })
    }

    /// A new object of exactly `class`, for which no method has run.
    pub fn allocate(&mut self, class: ClassDefId, ty: Type, span: Span) -> Expr {
        let (name, missing) = (self.checker.program.class_name(class), self.checker.abstract_methods(class));
        let problem = match self.checker.types.object_class(ty) {
            _ if self.checker.program.classes[class].is_protocol() => {
                format!("`{name}` is a protocol, so it has no objects of its own")
            }
            _ if !missing.is_empty() && self.is_guarded() => {
                let plural = if missing.len() == 1 { "" } else { "s" };
                let message = format!(
                    "Can't instantiate abstract class {name} without an implementation for abstract method{plural} '{}'",
                    missing.join("', '")
                );
                let failure = self.raise_type_error(&message, span);
                return self.narrowed(failure, ty);
            }
            _ if !missing.is_empty() => {
                format!("`{name}` is abstract: it does not define `{}`", missing.join("`, `"))
            }
            None if self.checker.is_flat(ty) => return Expr::new(ExprKind::New, ty, span),
            None if self.checker.is_aggregate(ty) => {
                let initializer = self.checker.hierarchy.find(class, "__init__").method();
                let assigns_all = self.own_method(class, "__new__").is_none()
                    && initializer
                        .is_some_and(|(_, method)| self.checker.program.function(method).is_generated);
                if assigns_all || self.checker.facts(ty).has_zero {
                    return Expr::new(ExprKind::Zero, ty, span);
                }
                format!("`{name}` holds a reference, so it must have the `__init__` that `@struct` gives it")
            }
            None if ty != Type::ERROR => format!("an object of `{name}` cannot be made in this way"),
            _ => return Expr::new(ExprKind::New, ty, span),
        };
        self.report(Error::new(span, problem).raising_type_error())
    }

    /// Calls exactly `class`, which is a value of `ty`.
    pub fn construct(
        &mut self,
        ty: Type,
        class: ClassDefId,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let stated = self.checker.instance_type(ty);
        if let Some(factory) = self.factory(class) {
            let is_generic = !self.checker.program.classes[class].type_parameters.is_empty();
            let made =
                self.call_function(factory, operands, stated.filter(|_| is_generic).or(expected), span);
            return stated
                .filter(|_| is_generic)
                .map_or(made.clone(), |stated| self.coerce(made, stated, |_| "the new object".to_owned()));
        }
        if let Some((owner, method)) = self.own_method(class, "__new__") {
            return self.construct_by_new(ty, (class, owner, method), operands, span);
        }
        let Some((owner, initializer)) = self.checker.hierarchy.find(class, "__init__").method() else {
            return Expr::error(span);
        };
        let known = self.suggested_arguments(ty, class, expected);
        let inherited = self.owner_arguments(class, &known, owner);
        let mut setup = Vec::new();
        self.spread_keywords((initializer, &inherited), None, &mut operands, &mut setup);
        let call = CallSite::new(&operands, &inherited, stated, None, span);
        operands = self.converted_for(initializer, call).unwrap_or(operands);
        let Some((selection, ty)) =
            self.select_initializer(ty, (class, owner, initializer), &operands, expected, span)
        else {
            return Expr::error(span);
        };
        let is_union = self.checker.program.classes[class].representation == Some(Representation::Union);
        if is_union && operands.len() > 1 && self.checker.program.function(initializer).is_generated {
            return self.report(Error::new(
                span,
                "the fields of a union share their bytes, so only one can be given",
            ));
        }
        let object = self.allocate(class, ty, span);
        let object = if self.checker.is_aggregate(object.ty) {
            self.spilled(object, &mut setup)
        } else {
            self.hold(object, &mut setup)
        };
        self.keep_exception_arguments(&object, owner, &mut operands, &mut setup);
        if owner != self.checker.known.object && !object.is_error() {
            let result = self.apply(selection, Some(object.clone()), operands, span);
            setup.push(Statement::Evaluate(
                self.coerce(result, Type::NONE, |_| "the result of `__init__`".to_owned()),
            ));
        }
        object.after(setup)
    }

    /// Matches the call with `__init__`, and finds the type of the new object.
    fn select_initializer(
        &mut self,
        ty: Type,
        (class, owner, initializer): (ClassDefId, ClassDefId, FunctionDefId),
        operands: &[Operand<'p>],
        expected: Option<Type>,
        span: Span,
    ) -> Option<(Selection, Type)> {
        let (name, stated) = (self.checker.program.class_name(class), self.checker.instance_type(ty));
        let mut known = self.suggested_arguments(ty, class, expected);
        let mut inherited = self.owner_arguments(class, &known, owner);
        let call = CallSite { constructs: Some(name), ..CallSite::new(operands, &[], stated, None, span) };
        // The expected type is only a hint.
        if stated.is_none()
            && !known.is_empty()
            && self.select(initializer, CallSite { inherited: &inherited, ..call }).is_err()
        {
            (known, inherited) = (Vec::new(), self.owner_arguments(class, &[], owner));
        }
        let selection = self.selected(initializer, CallSite { inherited: &inherited, ..call }, None)?;
        let arguments = self.checker.functions[selection.function].type_arguments.clone();
        let base = self.checker.class_type(owner, &arguments);
        let inferred = self.checker.arguments_for_subclass(class, base).into_iter().enumerate();
        let inferred: Option<Vec<Type>> =
            inferred.map(|(index, found)| known.get(index).copied().flatten().or(found)).collect();
        let Some(ty) =
            stated.or_else(|| inferred.map(|arguments| self.checker.class_type(class, &arguments)))
        else {
            let error =
                Error::new(span, format!("the type arguments of `{name}` cannot be inferred from this call"));
            self.report(error.lacking_types().with_help(format!("write, for instance, `{name}[int]()`")));
            return None;
        };
        Some((selection, ty))
    }

    /// `__init__` runs on what `__new__` gives, if that is an object of the class.
    fn construct_by_new(
        &mut self,
        ty: Type,
        (class, owner, method): (ClassDefId, ClassDefId, FunctionDefId),
        operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        let mut setup = Vec::new();
        let operands = self.hold_operands(operands, &mut setup);
        let Some(instance) = self.checker.instance_type(ty) else {
            let name = self.checker.program.class_name(class);
            let error =
                Error::new(span, format!("`{name}` has a `__new__`, so its type arguments must be stated"));
            return self.report(error.with_help(format!("write, for instance, `{name}[int](...)`")));
        };
        let (inherited, arguments) = (
            self.inherited_arguments(instance, owner),
            self.checker.view_as(instance, class).unwrap_or_default(),
        );
        let receiver =
            Expr::new(ExprKind::None, self.checker.types.intern(TypeKind::ClassName(class, arguments)), span);
        let object = self.call_with(method, &inherited, Some(receiver), operands.clone(), None, span);
        let object = self.hold_place(object, &mut setup);
        if !self.checker.hierarchy.providers(class, "__init__").is_empty() && !object.is_error() {
            let (is_own, own) =
                (self.is_instance(object.clone(), class), self.narrowed(object.clone(), instance));
            let call = self.invoke(Access::from(Operation::Call("__init__")), own, operands, None, span);
            setup.push(Statement::If {
                condition: is_own,
                then: vec![Statement::Evaluate(call)],
                otherwise: Vec::new(),
            });
        }
        object.after(setup)
    }
}
