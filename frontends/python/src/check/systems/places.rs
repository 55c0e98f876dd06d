//! Places in memory. A struct is copied when it is assigned, so a change must reach it where it lies.

use std::rc::Rc;

use super::Obligation;
use crate::check::attributes::is_final;
use crate::check::body::BodyChecker;
use crate::check::hierarchy::Found;
use crate::check::tree::{
    Address, CallTarget, Conversion, Expr, ExprKind, FunctionId, SlotId, SlotPlace, Statement, Storage,
};
use crate::check::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::ids::Id;
use crate::resolve::tree::{self as source, LocalId};

/// What is known of a place besides its address.
#[derive(Clone, Default)]
pub struct Place {
    pub is_volatile: bool,
    /// What it holds may be a null reference. This makes the exception for that.
    pub if_unset: Option<FunctionId>,
    /// It lies in a list, so any call may move it.
    may_move: bool,
    owner: Owner,
}

/// What a change of a place changes.
#[derive(Clone, Default)]
enum Owner {
    #[default]
    Memory,
    /// The struct that the current method is called on.
    Receiver,
    /// A value that is in no variable.
    Nothing,
    /// A copy of a local that holds a union, and the statement that puts the copy back.
    Local(Rc<Statement>),
    /// It has an address, but may not be changed by name.
    Final(Rc<Error>),
    /// It is a copy of what the program means.
    Refused(Rc<Error>),
}

fn refusal(span: Span, message: &str, help: &str) -> Owner {
    Owner::Refused(Rc::new(Error::new(span, message).with_help(help)))
}

fn owned_by(owner: Owner) -> Place {
    Place { owner, ..Place::default() }
}

/// An address that has been computed, as it is now. Its lists and indices are not evaluated a second time.
fn again(mut address: Expr) -> Expr {
    let inner = match &mut address.kind {
        ExprKind::Block { value, .. } => return again((**value).clone()),
        ExprKind::Address(place) => match &mut **place {
            Address::Member { whole, .. } => whole,
            _ => return address,
        },
        ExprKind::Call { arguments, .. } => &mut arguments[0],
        ExprKind::Convert { value, .. } => value,
        _ => return address,
    };
    *inner = again(inner.clone());
    address
}

impl<'p> BodyChecker<'_, 'p> {
    fn address(&mut self, address: Address, ty: Type, span: Span) -> Expr {
        Expr::new(ExprKind::Address(Box::new(address)), self.checker.pointer_to(ty), span)
    }

    /// The value at `address`.
    pub fn at_address(&mut self, address: Expr, place: Place) -> Expr {
        let (TypeKind::Pointer(stored), span) = (self.checker.types.kind(address.ty).clone(), address.span)
        else {
            return if address.ty == Type::NEVER { address } else { Expr::error(address.span) };
        };
        let (ty, is_volatile) = self.checker.held_type(stored);
        let has_volatile = self.checker.is_aggregate(ty) && self.checker.facts(ty).has_volatile;
        let place = Place { is_volatile: is_volatile || place.is_volatile, ..place };
        Expr::new(ExprKind::Deref { address: Box::new(address), place, has_volatile }, ty, span)
    }

    /// A place that starts as `value`, and belongs to nothing.
    pub fn spilled(&mut self, value: Expr, setup: &mut Vec<Statement>) -> Expr {
        let (ty, span) = (value.ty, value.span);
        let address = self.address(Address::Copy(value), ty, span);
        let address = self.hold(address, setup);
        self.at_address(address, Place::default())
    }

    /// The address of a value, which is that of a copy if it is in no place.
    fn place_of(&mut self, value: Expr) -> (Expr, Place) {
        let (ty, span) = (value.ty, value.span);
        let local = self.local_behind(&value);
        let (address, owner) = match value.kind {
            ExprKind::Deref { address, place, .. } => return (*address, Place { if_unset: None, ..place }),
            ExprKind::Block { statements, value } => {
                let (address, place) = self.place_of(*value);
                return (address.after(statements), place);
            }
            _ if let Some(local) = local.filter(|&local| self.definition.locals[local].is_copied) => {
                let name = &self.definition.locals[local].name;
                let help = match self.definition.kind {
                    source::FunctionKind::Generator => {
                        "a generator has a copy of what it is given; pass it a `Ptr`".to_owned()
                    }
                    _ => format!("write `nonlocal {name}` in the closure, so that both have one variable"),
                };
                (
                    Address::Copy(value),
                    refusal(span, &format!("this would change one of two copies of `{name}`"), &help),
                )
            }
            _ if local.is_some_and(|local| self.is_hidden_copy(local, ty)) => {
                let message = format!(
                    "this works on a copy of the `{}`, and calls a method that changes it",
                    self.display(ty)
                );
                (Address::Copy(value), refusal(span, &message, "make it a class, or call the method by name"))
            }
            ExprKind::Load(storage) => (Address::Variable(storage), Owner::Memory),
            ExprKind::Field { object, field } => {
                let owner = self.field_owner(field, span).unwrap_or_default();
                (Address::Field { object: *object, field }, owner)
            }
            ExprKind::Convert { value, conversion: Conversion::Unbox { class, field } } => (
                Address::Field { object: value.converted(Conversion::Downcast(class), class), field },
                Owner::Memory,
            ),
            _ if let Some(local) = local => return self.place_in_local(value, local),
            _ if self.is_copy_of_a_place(&value) => {
                let help = "assign it to a variable, change that, and assign it back";
                (Address::Copy(value), refusal(span, "this would change only a copy of the value", help))
            }
            _ => (Address::Copy(value), Owner::Nothing),
        };
        (self.address(address, ty, span), owned_by(owner))
    }

    /// Whether a local has one of the program's structs, though the program does not name it, as in `next` or `with`.
    fn is_hidden_copy(&self, local: LocalId, ty: Type) -> bool {
        let is_hidden = self.checker.is_library(self.definition.span)
            || self.definition.locals[local].name.starts_with('<');
        is_hidden && self.checker.value_class(ty).is_some_and(|class| !self.checker.is_library(class.span))
    }

    /// The local that `value` was read from, and perhaps narrowed.
    pub fn local_behind(&self, value: &Expr) -> Option<LocalId> {
        match &value.kind {
            ExprKind::Load(Storage::Local(local)) => Some(*local),
            ExprKind::Temporary(temporary) => self.pass.held_locals.get(temporary).copied(),
            ExprKind::Convert { value, conversion: Conversion::Unwrap(_) | Conversion::Cases(_) }
            | ExprKind::Assume { value, .. }
            | ExprKind::Block { value, .. } => self.local_behind(value),
            _ => None,
        }
    }

    fn place_in_local(&mut self, value: Expr, local: LocalId) -> (Expr, Place) {
        let (stored, storage) = (self.learnt.storage[local].unwrap_or(Type::ERROR), Storage::Local(local));
        if stored == value.ty {
            return (self.address(Address::Variable(storage), stored, value.span), Place::default());
        }
        let mut setup = Vec::new();
        let copy = self.spilled(value, &mut setup);
        let back = Statement::Store { storage, value: self.narrowed(copy.clone(), stored) };
        (self.place_of(copy).0.after(setup), owned_by(Owner::Local(Rc::new(back))))
    }

    /// Whether a reader would take it for something that can be changed where it is.
    fn is_copy_of_a_place(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Call { target: CallTarget::Direct(function), .. } => {
                let definition = self.checker.program.function(self.checker.functions[*function].definition);
                definition.name == "__getitem__" || definition.kind == source::FunctionKind::Property
            }
            ExprKind::Call { target: CallTarget::Virtual { selector, .. }, .. } => {
                let operation = self.checker.dispatcher.selectors[selector.index()].operation;
                matches!(operation, crate::check::members::Operation::Get(_))
                    || operation.name() == "__getitem__"
            }
            ExprKind::TupleItem { .. }
            | ExprKind::Convert { .. }
            | ExprKind::Assume { .. }
            | ExprKind::If { .. } => true,
            _ => false,
        }
    }

    /// Why the parts of a field may not be changed here.
    fn field_owner(&self, field: SlotId, span: Span) -> Option<Owner> {
        let SlotPlace::Field { owner, name } = &self.checker.slots[field].place else { return None };
        let problem = if self.is_frozen(*owner, name) && !self.definition.is_generated {
            format!("`{}` is frozen, so its field `{name}` cannot be changed", self.display(*owner))
        } else {
            self.is_final_here(*owner, name).then(|| is_final(name))?
        };
        Some(Owner::Final(Rc::new(Error::new(span, problem))))
    }

    /// As [`Self::hold`], but a struct stays where it is.
    pub fn hold_place(&mut self, value: Expr, setup: &mut Vec<Statement>) -> Expr {
        if !self.checker.is_aggregate(value.ty) {
            return self.hold(value, setup);
        }
        let (address, place) = self.place_of(value);
        if place.may_move {
            setup.push(Statement::Evaluate(address.clone()));
            return self.at_address(again(address), place);
        }
        let address = self.hold(address, setup);
        self.at_address(address, place)
    }

    /// The field of a struct, a union or a `@novirtual` object.
    pub fn member_place(&mut self, found: Found<'p>, object: Expr, name: &'p str, span: Span) -> Expr {
        let Some(slot) = self.field_of(found, object.ty, name) else { return Expr::error(span) };
        let (ty, steps, is_flat) = (
            self.slot_type(slot, span),
            self.checker.steps_to_field(object.ty, name),
            self.checker.is_flat(object.ty),
        );
        let (whole, mut place) = if is_flat { (object, Place::default()) } else { self.place_of(object) };
        if is_flat && self.checker.is_address(ty) && !self.checker.facts(ty).has_zero {
            place.if_unset =
                Some(self.checker.instance(self.checker.program.systems_function("_unset_reference"), &[]));
        }
        if !matches!(place.owner, Owner::Refused(_) | Owner::Nothing) {
            place.owner = self.field_owner(slot, span).unwrap_or(place.owner);
        }
        let address = self.address(Address::Member { whole, steps, name: name.to_owned() }, ty, span);
        self.at_address(address, place)
    }

    /// Whether the items of `ty` are read and written as places.
    pub fn has_item_places(&self, ty: Type) -> bool {
        let item = self.checker.types.arguments_for(ty, self.checker.known.list);
        matches!(self.checker.types.kind(ty), TypeKind::Pointer(_))
            || self.checker.systems_arguments(ty, "Array").is_some()
            || item.is_some_and(|item| self.checker.is_aggregate(item[0]))
    }

    pub fn item_place(&mut self, object: Expr, index: Expr, span: Span) -> Expr {
        let is_receiver =
            self.definition.takes_address() && self.local_behind(&object) == Some(LocalId::from_index(0));
        let mut setup = Vec::new();
        let object =
            if self.checker.types.is_reference(object.ty) { self.hold(object, &mut setup) } else { object };
        let (object, place) = match self.checker.is_aggregate(object.ty) {
            true => {
                let object = self.hold_place(object, &mut setup);
                let (address, place) = self.place_of(object);
                let plain = self.plain_address(address);
                (self.at_address(plain, Place::default()), place)
            }
            false => {
                let (may_move, owner) = (
                    self.checker.types.is_reference(object.ty),
                    if is_receiver { Owner::Receiver } else { Owner::Memory },
                );
                (object, Place { may_move, ..owned_by(owner) })
            }
        };
        let index = if place.may_move { self.hold(index, &mut setup) } else { index };
        let address = self.call_special(object, "_address_", vec![index], span);
        self.at_address(Expr { span, ..address }.after(setup), place)
    }

    /// The same address, without `Volatile`.
    fn plain_address(&mut self, address: Expr) -> Expr {
        let TypeKind::Pointer(stored) = *self.checker.types.kind(address.ty) else { return address };
        let ty = self.checker.pointer_to(self.checker.held_type(stored).0);
        if ty == address.ty { address } else { address.converted(Conversion::Cast, ty) }
    }

    /// Stores `value` in `target`, which is a place.
    pub fn store_at(&mut self, target: Expr, value: Expr, what: &str) -> Expr {
        let (ty, span) = (target.ty, target.span);
        if target.is_error() || ty == Type::NEVER {
            return target;
        }
        let has_volatile = self.checker.is_aggregate(ty) && self.checker.facts(ty).has_volatile;
        let (value, (address, place)) = (self.coerce(value, ty, |_| what.to_owned()), self.place_of(target));
        let mut statements =
            vec![Statement::StoreAt { address, value, is_volatile: place.is_volatile || has_volatile }];
        match place.owner {
            Owner::Memory => {}
            Owner::Receiver => self.oblige(Obligation::ChangesReceiver(None)),
            Owner::Local(back) => statements.push((*back).clone()),
            Owner::Final(error) | Owner::Refused(error) => {
                return self.report(Error { span, ..(*error).clone() });
            }
            Owner::Nothing => {
                return self.report(Error::new(span, "this would change a value that is in no variable"));
            }
        }
        Expr::none(span).after(statements)
    }

    /// `call` of a `method` that takes the address of `receiver`.
    pub fn call_at_address(
        &mut self,
        method: FunctionId,
        receiver: Expr,
        call: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let (span, mut setup) = (receiver.span, Vec::new());
        let (mut address, mut place) = self.place_of(receiver);
        if place.is_volatile {
            let value = self.at_address(address, place);
            address = self.address(Address::Copy(value.clone()), value.ty, span);
            place = owned_by(refusal(
                span,
                "a method cannot change a volatile value",
                "assign its fields here, or declare them `Volatile`",
            ));
        }
        match &place.owner {
            Owner::Receiver => self.oblige(Obligation::ChangesReceiver(Some(method))),
            Owner::Final(error) | Owner::Refused(error) => {
                self.oblige(Obligation::KeepsReceiver(method, Error { span, ..(**error).clone() }))
            }
            _ => {}
        }
        // The method may move the list's items, so it works on a copy. The library's methods move nothing.
        let is_own = !self
            .checker
            .is_library(self.checker.program.functions[self.checker.functions[method].definition].span);
        let back = match place.owner.clone() {
            Owner::Local(back) => (*back).clone(),
            _ if place.may_move && is_own && !place.is_volatile => {
                let (target, value) = (again(address.clone()), self.at_address(address, place));
                let copy = self.spilled(value, &mut setup);
                address = self.place_of(copy.clone()).0;
                Statement::StoreAt { address: target, value: copy, is_volatile: false }
            }
            _ => return call(self, address),
        };
        let condition = Expr::new(ExprKind::Changes(method), Type::BOOL, span);
        let back = Statement::If { condition, then: vec![back], otherwise: Vec::new() };
        let address = self.hold(address, &mut setup);
        let result = call(self, address);
        if result.is_error() {
            return result;
        }
        // The result outlives the region of the call in a place of its own.
        let (kept, body) = if [Type::NONE, Type::NEVER].contains(&result.ty) {
            (Expr::new(ExprKind::None, result.ty, span), result)
        } else {
            let kept = self.spilled(Expr::new(ExprKind::Zero, result.ty, span), &mut setup);
            (kept.clone(), self.store_at(kept, result, "the result"))
        };
        let body = vec![Statement::Evaluate(body)];
        setup.push(Statement::Ensure { body, pending: None, cleanup: vec![back], span });
        kept.after(setup)
    }

    /// `addressof(place)`
    pub fn address_of(&mut self, place: &'p source::Expr, span: Span) -> Expr {
        let value = match &place.unguarded().kind {
            source::ExprKind::Index { object, index }
                if !matches!(index.kind, source::ExprKind::Slice(_)) =>
            {
                let (object, index) = (self.expression(object), self.expression(index));
                match self.checker.has_member(object.ty, "_address_") && !object.is_error() {
                    true => self.item_place(object, index, span),
                    false => self.read_item(object, index, span),
                }
            }
            _ => self.expression(place).widest(),
        };
        if value.is_error() {
            return value;
        }
        let (ty, (address, place)) = (value.ty, self.place_of(value));
        match place.owner {
            Owner::Memory => {}
            Owner::Receiver => self.oblige(Obligation::ChangesReceiver(None)),
            Owner::Final(_) => {}
            Owner::Refused(error) if self.checker.is_aggregate(ty) => {
                return self.report(Error { span, ..(*error).clone() });
            }
            _ => {
                let help = "take that of a variable which has only one type, of a field, or of an item of a list or array";
                return self.report(Error::new(span, "this value has no address").with_help(help));
            }
        }
        // What is stored through the address may be any member of a union.
        if self.checker.types.is_union(ty)
            && matches!(&address.kind, ExprKind::Address(inner) if matches!(**inner, Address::Variable(Storage::Local(_))))
        {
            return self.report(Error::unsupported(span, "the address of a local that holds a union is"));
        }
        let volatile = self.checker.program.systems_name("Volatile").filter(|_| place.is_volatile);
        let Some(source::Binding::Class(volatile)) = volatile else { return address };
        let stored = self.checker.class_type(volatile, &[ty]);
        address.converted(Conversion::Cast, self.checker.pointer_to(stored))
    }

    /// An object of `ty` at the address zero, or that address.
    pub fn nowhere(&mut self, ty: Type, is_value: bool, span: Span) -> Expr {
        if self.checker.is_flat(ty) {
            return Expr::new(ExprKind::Zero, ty, span);
        }
        if is_value && !self.checker.is_aggregate(ty) && ty != Type::ERROR {
            let message = format!(
                "`offsetof` needs a struct, a union or a `@novirtual` class, not `{}`",
                self.display(ty)
            );
            return self.report(Error::new(span, message));
        }
        let address = Expr::new(ExprKind::Zero, self.checker.pointer_to(ty), span);
        if is_value { self.at_address(address, Place::default()) } else { address }
    }
}
