//! Operations whose meaning depends on the class that a value has at run time.
//!
//! All methods with one selector have one signature, but Python's overrides may differ in defaults, parameters
//! and result, and an attribute may override a property. So a selector stands for an operation together with the
//! shape and types of its use. Each class then gets an entry that does that operation as it would be done on an
//! object of exactly that class.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Checker;
use super::arguments::{CallSite, Operand};
use super::body::BodyChecker;
use super::dynamic::Dynamic;
use super::members::{Access, Operation};
use super::relations::Promotion;
use super::tree::{CallTarget, Expr, ExprKind, FunctionId, SelectorId};
use super::types::{Type, TypeKind};
use crate::error::Span;
use crate::ids::Id;
use crate::resolve::tree::{ClassDefId, FunctionDefId, FunctionKind, Member, Role};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Selector<'p> {
    pub operation: Operation<'p>,
    pub after: Option<ClassDefId>,
    /// It is done on the class of the object, not on the object.
    pub is_on_class: bool,
    /// One of the library's protocols, whose method stands in for a class that lacks it.
    pub protocol: Option<Type>,
    /// A class that cannot take the arguments raises `TypeError`, since nothing promised that it could.
    pub is_lenient: bool,
    pub dynamic: Option<Dynamic>,
    /// The keyword and type of each argument after the receiver.
    pub parameters: Vec<(Option<&'p str>, Type)>,
    pub result: Type,
}

impl<'p> Selector<'p> {
    /// Whether a class may get an entry that it has no use for. Not all that is stored as `Any` is hashed.
    pub fn may_not_suit(&self) -> bool {
        self.dynamic.is_some() || self.operation == Operation::Call("__hash__")
    }

    pub fn new(operation: Operation<'p>, operands: &[Operand<'p>], result: Type) -> Self {
        let parameters = operands.iter().map(|operand| (operand.keyword, operand.value.ty)).collect();
        Self {
            operation,
            after: None,
            is_on_class: false,
            protocol: None,
            is_lenient: false,
            dynamic: None,
            parameters,
            result,
        }
    }
}

pub struct Entry {
    /// The class that defines what it runs, if that does not depend on the class of the object.
    pub owner: Option<Type>,
    pub function: FunctionId,
}

#[derive(Default)]
pub struct Dispatcher<'p> {
    pub selectors: IndexSet<Selector<'p>, FxBuildHasher>,
    /// Those that the program uses, with their entries by class.
    pub used: IndexMap<SelectorId, (String, IndexMap<Type, Entry, FxBuildHasher>)>,
    name_counts: FxHashMap<String, usize>,
    /// The function of the entries of all classes that find one owner's member.
    pub shared: FxHashMap<(SelectorId, Type), FunctionId>,
    /// What the other members that a search may find add to the result of the first.
    results: FxHashMap<(ClassDefId, Option<ClassDefId>, Operation<'p>, Type), Type>,
}

impl<'p> Checker<'p> {
    pub fn name_selector(&mut self, id: SelectorId) {
        if self.dispatcher.used.contains_key(&id) {
            return;
        }
        let Selector { operation, is_on_class, .. } = self.dispatcher.selectors[id.index()];
        let name = match operation {
            Operation::Call(name) => name.to_owned(),
            Operation::Get(name) => format!("get.{name}"),
            Operation::Set(name) => format!("set.{name}"),
            Operation::Apply(function) => format!("apply.{}", self.program.functions[function].name),
        };
        let name = if is_on_class { format!("class.{name}") } else { name };
        let count = self.dispatcher.name_counts.entry(name.clone()).or_default();
        *count += 1;
        self.dispatcher
            .used
            .insert(id, (if *count == 1 { name } else { format!("{name}.{count}") }, IndexMap::default()));
    }

    /// The result of an operation whose first target gives `declared`. An override's `int` stays one, and an
    /// attribute may be of any type in a subclass.
    fn widest_result(&mut self, class: ClassDefId, access: Access<'p>, declared: Type) -> Type {
        let (key, name) = ((class, access.after, access.operation, declared), access.operation.name());
        if let Some(&known) = self.dispatcher.results.get(&key) {
            return known;
        }
        let (mut results, mut is_complete) = (vec![declared], true);
        for &variant in self.hierarchy.variants(class, access.after, name).iter() {
            match (self.hierarchy.search(variant, access.after, name).member, access.operation) {
                (_, Operation::Set(_)) => {}
                (Some((_, Member::Attribute(global, _))), Operation::Get(_)) => {
                    let slot = self.global_slot(global);
                    let ty = self.fixed_slot_type(slot, None);
                    is_complete &= ty.is_some();
                    results
                        .extend(ty.filter(|&ty| self.widening(ty, declared, Promotion::Forbidden).is_none()));
                }
                (Some((_, Member::Method(method))), _) => results.extend(self.added_result(method, declared)),
                _ => {}
            }
        }
        let result = self.union(results);
        self.dispatcher.results.extend(is_complete.then_some((key, result)));
        result
    }

    fn added_result(&mut self, method: FunctionDefId, declared: Type) -> Vec<Type> {
        let definition = self.program.function(method);
        let own = definition
            .result
            .as_ref()
            .filter(|result| !result.mentions_parameter(0))
            .map(|result| self.evaluate(result, &[]));
        let is_promoted = |&own: &Type| {
            self.widening(own, declared, Promotion::Allowed).is_some()
                && self.widening(own, declared, Promotion::Forbidden).is_none()
        };
        own.filter(is_promoted)
            .into_iter()
            .chain(definition.declines.then_some(Type::NOT_IMPLEMENTED))
            .collect()
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// An operation on an object, or a class, for which subclasses have members of their own.
    pub fn dispatch(
        &mut self,
        access: Access<'p>,
        receiver: Expr,
        mut operands: Vec<Operand<'p>>,
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        let holder = self.checker.instance_type(receiver.ty).unwrap_or(receiver.ty);
        let Some((class, _)) = self.checker.class_of(holder) else { return Expr::error(span) };
        let found = self.checker.hierarchy.search(class, access.after, access.operation.name());
        if let (Operation::Call(_), Some((owner, method))) = (access.operation, found.method())
            && operands.iter().all(|operand| operand.keyword != Some("**"))
            && self.checker.program.function(method).kind != FunctionKind::Property
            && (holder == receiver.ty || self.checker.program.function(method).kind != FunctionKind::Method)
        {
            let inherited = self.inherited_arguments(holder, owner);
            let call = CallSite::new(&operands, &inherited, Some(receiver.ty), expected, span);
            let converted = self.converted_for(method, call);
            let call = CallSite { operands: converted.as_deref().unwrap_or(&operands), ..call };
            let selection = self.selected(method, call, Some(receiver.span));
            operands = converted.unwrap_or(operands);
            let Some(selection) = selection else {
                return Expr::error(span);
            };
            // Fewer selectors are needed if calls agree. Each method promotes a number, or picks an overload, for itself.
            if !self.checker.program.functions[method].is_overloaded {
                let is_promised =
                    self.checker.types.is_interface(holder) && !self.checker.is_library_class(class);
                let promotion = if is_promised { Promotion::Allowed } else { Promotion::Forbidden };
                operands = self.converted_operands(&selection, operands, promotion);
                // Each class's method takes only some of what has the protocol, as in `a < b` on two `Comparable`s.
                if is_promised
                    && operands.iter().any(|operand| operand.value.ty == holder)
                    && self
                        .checker
                        .program
                        .function(method)
                        .own_type_parameters()
                        .iter()
                        .any(|each| each.role == Role::Argument)
                {
                    operands
                        .iter_mut()
                        .filter(|operand| operand.value.ty == holder)
                        .for_each(|operand| operand.value = self.narrowed(operand.value.clone(), Type::ANY));
                }
            }
        }
        let samples = operands.iter().map(|operand| Operand {
            value: Expr::placeholder(operand.value.ty, operand.value.span),
            ..*operand
        });
        let exact = Access { is_exact: true, ..access };
        let declared = self
            .perform(exact, Expr::placeholder(receiver.ty, receiver.span), samples.collect(), expected, span)
            .ty;
        let result = match self.checker.types.is_interface(holder) && self.checker.is_library_class(class) {
            true => declared,
            false => self.checker.widest_result(class, access, declared),
        };
        self.virtual_call(access, receiver, operands, result, span)
    }

    pub fn virtual_call(
        &mut self,
        access: Access<'p>,
        receiver: Expr,
        operands: Vec<Operand<'p>>,
        result: Type,
        span: Span,
    ) -> Expr {
        let (types, known) = (&self.checker.types, self.checker.known);
        let (holder, is_on_class) = if let TypeKind::Class(instance) = *types.kind(receiver.ty) {
            (instance, true)
        } else {
            (receiver.ty, false)
        };
        let is_open_call =
            types.arguments_for(holder, known.callable).is_some_and(|arguments| arguments[0] == Type::NONE);
        let protocol = match *types.kind(holder) {
            TypeKind::Interface(class, _)
                if self.checker.is_library_class(class)
                    && class != known.object
                    && class != known.callable =>
            {
                Some(holder)
            }
            _ => None,
        };
        let selector = Selector {
            after: access.after,
            is_on_class,
            protocol: protocol.filter(|_| !matches!(access.operation, Operation::Apply(_))),
            is_lenient: is_open_call || is_on_class && access.operation == Operation::Call("__call__"),
            ..Selector::new(access.operation, &operands, result)
        };
        let after = access.after.map(|after| self.checker.ancestor_type(holder, after));
        self.call_selector(selector, (holder, after), receiver, operands, span)
    }

    pub fn call_selector(
        &mut self,
        selector: Selector<'p>,
        (holder, after): (Type, Option<Type>),
        receiver: Expr,
        operands: Vec<Operand<'p>>,
        span: Span,
    ) -> Expr {
        let result = selector.result;
        if result == Type::ERROR || operands.iter().any(|operand| operand.value.is_error()) {
            return Expr::error(span);
        }
        self.flow.age();
        let selector = SelectorId::from_index(self.checker.dispatcher.selectors.insert_full(selector).0);
        let arguments =
            [receiver].into_iter().chain(operands.into_iter().map(|operand| operand.value)).collect();
        Expr::new(
            ExprKind::Call { target: CallTarget::Virtual { selector, holder, after }, arguments },
            result,
            span,
        )
    }
}
