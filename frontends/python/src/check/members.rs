//! What calling, reading or assigning a member does, for a value of any type.

use super::Checker;
use super::arguments::{CallSite, Operand};
use super::body::BodyChecker;
use super::closures::FUNCTION_MEMBERS;
use super::hierarchy::Found;
use super::operands::Guide;
use super::systems::Obligation;
use super::tree::{Conversion, Expr};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::tree::{AttributeKind, ClassDefId, Dispatch, FunctionDefId, FunctionKind, Member};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operation<'p> {
    Call(&'p str),
    Get(&'p str),
    /// Its one operand is the value.
    Set(&'p str),
    /// Calls a function of the library with the value first.
    Apply(FunctionDefId),
}

#[derive(Clone, Copy)]
pub struct Access<'p> {
    pub operation: Operation<'p>,
    /// The class that `super` names.
    pub after: Option<ClassDefId>,
    /// The value is of its type's own class, and of no subclass.
    pub is_exact: bool,
    /// The program spells the member out. For a class, `C.__repr__` is then its method, where `repr(C)` is not.
    pub is_explicit: bool,
}

impl<'p> Operation<'p> {
    pub fn name(self) -> &'p str {
        match self {
            Operation::Call(name) | Operation::Get(name) | Operation::Set(name) => name,
            Operation::Apply(_) => "",
        }
    }
}

impl<'p> From<Operation<'p>> for Access<'p> {
    fn from(operation: Operation<'p>) -> Self {
        Self { operation, after: None, is_exact: false, is_explicit: false }
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// A member of `ty` that lacks the method.
    pub fn member_without(&mut self, ty: Type, name: &'p str) -> Option<Type> {
        self.checker.types.members(ty).into_iter().find(|&member| !self.checker.has_member(member, name))
    }

    /// Whether all methods of `ty` are the library's.
    pub fn is_library_type(&self, ty: Type) -> bool {
        let Checker { hierarchy, types, known, .. } = &*self.checker;
        !types.is_interface(ty)
            && types.value_class(ty).is_none_or(|class| self.checker.is_library(class.span))
            && types.object_class(ty).is_none_or(|class| {
                (hierarchy.is_of_library_alone(class) || hierarchy.has_library_methods(class))
                    && !hierarchy.is_subclass(class, known.exception)
            })
    }

    pub fn find_method(&mut self, ty: Type, name: &'p str) -> Option<Guide> {
        let (owner, function) = self.checker.hierarchy.find(self.checker.class_of(ty)?.0, name).method()?;
        Some(self.method_guide(ty, owner, function))
    }

    pub fn method_guide(&mut self, ty: Type, owner: ClassDefId, function: FunctionDefId) -> Guide {
        Guide {
            function,
            inherited: self.inherited_arguments(ty, owner),
            first: self.checker.program.function(function).receivers(),
        }
    }

    /// The type arguments of `owner`, for a value of `ty`.
    pub fn inherited_arguments(&mut self, ty: Type, owner: ClassDefId) -> Vec<Option<Type>> {
        self.checker
            .view_as(ty, owner)
            .iter()
            .flat_map(|arguments| arguments.iter().copied().map(Some))
            .collect()
    }

    /// The function that a call of a member of `ty` is first matched with.
    pub fn guide(&mut self, ty: Type, access: Access<'p>, expected: Option<Type>) -> Option<Guide> {
        let name = access.operation.name();
        match self.checker.types.kind(ty).clone() {
            TypeKind::Function(function) if name == "__call__" => {
                Some(Guide { function, inherited: Vec::new(), first: 0 })
            }
            TypeKind::Closure(closure) if name == "__call__" => Some(Guide {
                function: closure.function,
                inherited: closure.inherited.iter().copied().map(Some).collect(),
                first: 1,
            }),
            TypeKind::Bound(receiver, method) if name == "__call__" => {
                self.guide(receiver, bound_call(method), expected)
            }
            TypeKind::Class(_) | TypeKind::ClassName(..) => self.class_guide(ty, access, expected),
            _ => {
                let (owner, method) = self
                    .checker
                    .hierarchy
                    .search(self.checker.class_of(ty)?.0, access.after, name)
                    .method()?;
                Some(self.method_guide(ty, owner, method))
            }
        }
    }

    pub fn method_accepts(&mut self, ty: Type, name: &'p str, operand: &Expr) -> bool {
        if self.checker.types.tuple_items(ty).is_some() && super::tuples::METHODS.contains(&name) {
            return self.checker.types.tuple_items(operand.ty).is_some();
        }
        let Some(Guide { function, inherited, .. }) = self.find_method(ty, name) else { return false };
        let operands = [Expr::placeholder(operand.ty, operand.span).into()];
        let call = CallSite::new(&operands, &inherited, Some(ty), None, operand.span);
        self.select(function, call).is_ok()
    }

    /// The type of a method's parameter, if the receiver's type alone decides it.
    pub fn parameter_type(&mut self, ty: Type, name: &'p str, position: usize) -> Option<Type> {
        let guide = self.find_method(ty, name)?;
        super::generics::Bindings::new(self.checker, guide.function, &guide.inherited)
            .hint(self.checker, position)
    }

    /// Calls a method on the compiler's behalf. Every member of the receiver's type has it.
    pub fn call_special(&mut self, receiver: Expr, name: &'p str, arguments: Vec<Expr>, span: Span) -> Expr {
        self.invoke(
            Operation::Call(name).into(),
            receiver,
            arguments.into_iter().map(Operand::from).collect(),
            None,
            span,
        )
    }

    pub fn invoke(
        &mut self,
        access: Access<'p>,
        receiver: Expr,
        operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        if receiver.is_error() || receiver.ty == Type::NEVER {
            return receiver;
        }
        if !self.checker.types.is_union(receiver.ty) {
            let values: Vec<&Expr> = operands.iter().map(|operand| &operand.value).collect();
            let stated = self.typed_result(receiver.ty, access.operation.name(), &values);
            let result = self.perform(access, receiver, operands, expected, span);
            return match stated {
                Some(ty) => self.coerce(result, ty, |_| "the item".to_owned()),
                None => result,
            };
        }
        let mut setup = Vec::new();
        let receiver = self.hold(receiver, &mut setup);
        let operands = self.hold_operands(operands, &mut setup);
        self.by_member(receiver, &mut |body, receiver| {
            body.invoke(access, receiver, operands.clone(), expected, span)
        })
        .after(setup)
    }

    /// Does an operation on a value whose type is not a union.
    pub fn perform(
        &mut self,
        access: Access<'p>,
        receiver: Expr,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let (ty, name) = (receiver.ty, access.operation.name());
        if let Operation::Apply(function) = access.operation {
            operands.insert(0, receiver.into());
            return self.apply_dynamically((function, access.is_exact), operands, expected, span);
        }
        let is_about_calls = FUNCTION_MEMBERS.contains(&name);
        match self.checker.types.kind(ty).clone() {
            TypeKind::Function(_) | TypeKind::Closure(_) | TypeKind::Bound(..) if is_about_calls => {
                return self.function_operation(access.operation, receiver, operands, expected, span);
            }
            TypeKind::Interface(class, signature)
                if class == self.checker.known.callable && is_about_calls =>
            {
                return self.callable_operation(access, receiver, &signature, operands, span);
            }
            TypeKind::Class(_) | TypeKind::ClassName(..)
                if access.is_explicit || self.checker.class_has(ty, name) =>
            {
                return self.class_operation(access, receiver, operands, expected, span);
            }
            TypeKind::Tuple(_)
                if access.operation == Operation::Call(name) && super::tuples::METHODS.contains(&name) =>
            {
                return self.tuple_method(
                    receiver,
                    name,
                    operands.into_iter().map(|operand| operand.value).collect(),
                    span,
                );
            }
            TypeKind::Value(..)
                if access.operation == Operation::Call("__call__")
                    && let Some(signature) = self.checker.systems_arguments(ty, "CFunction") =>
            {
                return self.call_c(receiver, &signature, operands, span);
            }
            TypeKind::Value(..) if self.checker.is_flat(ty) => {
                self.oblige(Obligation::Binds(ty, access.after, name))
            }
            TypeKind::Keywords(..) => {
                let dictionary = self.keywords_as_dictionary(receiver);
                return self.invoke(access, dictionary, operands, expected, span);
            }
            _ => {}
        }
        let Some((class, _)) = self.checker.class_of(ty) else { return Expr::error(span) };
        let found = self.checker.hierarchy.search(class, access.after, name);
        if !found.exists() && ty == Type::ANY {
            return self.dynamic_member(access.operation, receiver, operands, span);
        }
        if !found.exists() {
            if self.checker.has_member(ty, name) && self.checker.plain_form(ty).is_some() {
                let plain = self.as_plain(receiver);
                return self.invoke(access.operation.into(), plain, operands, expected, span);
            }
            let error = self.missing_member(ty, ty, name, span);
            return self.report(error);
        }
        match self.depends_on_class(ty, class, access, found) {
            true => self.dispatch(access, receiver, operands, expected, span),
            false => self.perform_directly(access.operation, found, receiver, operands, expected, span),
        }
    }

    pub fn is_property(&self, member: Option<(ClassDefId, Member)>) -> bool {
        matches!(member, Some((_, Member::Method(method))) if self.checker.program.function(method).kind == FunctionKind::Property)
    }

    fn depends_on_class(
        &mut self,
        ty: Type,
        class: ClassDefId,
        access: Access<'p>,
        found: Found<'p>,
    ) -> bool {
        let name = access.operation.name();
        let is_bound_method = found.method().is_some() && !self.is_property(found.member);
        if access.is_exact
            || matches!(access.operation, Operation::Get(_)) && is_bound_method
            || !self.checker.types.is_reference(ty)
        {
            return false;
        }
        let variants = self.checker.hierarchy.variants(class, access.after, name);
        self.checker.types.is_interface(ty)
            || match access.operation {
                Operation::Set(_) if !self.is_property(found.member) => variants.iter().any(|&variant| {
                    let member = self.checker.hierarchy.find(variant, name).member;
                    self.is_property(member)
                }),
                _ => !variants.is_empty(),
            }
    }

    fn apply_dynamically(
        &mut self,
        (function, is_exact): (FunctionDefId, bool),
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        if is_exact || !self.checker.dispatches_on(function, operands[0].value.ty) {
            return self.call_with(function, &[], None, operands, expected, span);
        }
        let call = CallSite::new(&operands, &[], None, expected, span);
        let Some(selection) = self.selected(function, call, None) else { return Expr::error(span) };
        let (result, receiver) =
            (self.checker.functions[selection.function].result, operands.remove(0).value);
        self.virtual_call(Operation::Apply(function).into(), receiver, operands, result, span)
    }

    fn perform_directly(
        &mut self,
        operation: Operation<'p>,
        found: Found<'p>,
        receiver: Expr,
        operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let name = operation.name();
        match (operation, found.member) {
            (_, Some((_, Member::Refused))) => Expr::error(span),
            (Operation::Set(_), _) => self.store_member(found, receiver, name, operands, span),
            (Operation::Get(_), Some((owner, Member::Method(getter)))) if self.is_property(found.member) => {
                let inherited = self.inherited_arguments(receiver.ty, owner);
                self.call_with(getter, &inherited, Some(receiver), Vec::new(), None, span)
            }
            (Operation::Call(_), Some((owner, Member::Method(method))))
                if !self.is_property(found.member) =>
            {
                let inherited = self.inherited_arguments(receiver.ty, owner);
                match self.checker.program.function(method).kind {
                    FunctionKind::Plain => {
                        receiver.then(self.call_with(method, &inherited, None, operands, expected, span))
                    }
                    FunctionKind::ClassMethod => {
                        let class = self.class_of_value(receiver);
                        self.call_with(method, &inherited, Some(class), operands, expected, span)
                    }
                    _ => self.call_with(method, &inherited, Some(receiver), operands, expected, span),
                }
            }
            (Operation::Get(_), _) if found.method().is_some() || self.binds_its_object(found, span) => {
                let ty = self.checker.types.intern(TypeKind::Bound(receiver.ty, name));
                receiver.converted(Conversion::Reinterpret, ty)
            }
            (Operation::Get(_), _) => self.load_member(found, receiver, name, span),
            (_, Some((owner, Member::Attribute(..)))) if self.binds_its_object(found, span) => {
                let function = self.load_attribute(owner, name, span);
                self.invoke(
                    Operation::Call("__call__").into(),
                    function,
                    [receiver.into()].into_iter().chain(operands).collect(),
                    expected,
                    span,
                )
            }
            _ => {
                let value =
                    self.perform_directly(Operation::Get(name), found, receiver, Vec::new(), None, span);
                match self.member_without(value.ty, "__call__").filter(|_| value.ty != Type::ANY) {
                    Some(lacking) => self.report(Error::new(
                        span,
                        format!("`{name}` is `{}`, which cannot be called", self.display(lacking)),
                    )),
                    None => self.invoke(Operation::Call("__call__").into(), value, operands, expected, span),
                }
            }
        }
    }

    /// Whether it is an attribute that holds a function, which Python makes a method of.
    pub fn binds_its_object(&mut self, found: Found<'p>, span: Span) -> bool {
        let Some((_, Member::Attribute(global, kind))) = found.member else { return false };
        if kind == AttributeKind::DecoratedStatic {
            return false;
        }
        let slot = self.checker.global_slot(global);
        let ty = self.slot_type(slot, span);
        let binds = self.checker.has_member(ty, "_binds_");
        let is_function =
            |ty| matches!(self.checker.types.kind(ty), TypeKind::Function(_) | TypeKind::Closure(_));
        let members = self.checker.types.members(ty);
        let is_method = kind == AttributeKind::Decorated
            && (self.checker.types.object_class(ty).is_none() || binds)
            || found.field.is_none() && members.iter().all(|&each| is_function(each));
        if !is_method
            && members.iter().any(|&each| {
                is_function(each)
                    || self.checker.types.arguments_for(each, self.checker.known.callable).is_some()
            })
        {
            let error = Error::unsupported(
                span,
                "using, through an object, an attribute of a class that may hold a function is",
            );
            self.report(error.with_help(
                "Python would pass the object to it; assign it in `__init__`, or use it through the class",
            ));
        }
        is_method
    }

    /// A named tuple as a tuple, or a member of an enum that acts as its value as that. Other values stay.
    pub fn as_plain(&mut self, value: Expr) -> Expr {
        match self.checker.plain_form(value.ty) {
            Some((function, plain)) => {
                value.converted(Conversion::Through { function, then: Box::new(Conversion::Identity) }, plain)
            }
            None => value,
        }
    }
}

impl Checker<'_> {
    /// Whether a call of `function` depends on the class that its first argument, a `ty`, has at run time.
    pub fn dispatches_on(&self, function: FunctionDefId, ty: Type) -> bool {
        match self.program.function(function).dispatch {
            Dispatch::Static => false,
            Dispatch::OnClasses if let Some(class) = self.types.object_class(ty) => {
                self.hierarchy.has_subclasses(class)
            }
            _ => self.types.is_interface(ty),
        }
    }
}

pub fn bound_call(method: &str) -> Access<'_> {
    Access { is_explicit: true, ..Operation::Call(method).into() }
}
