//! Delegates. Each target gets a subclass of the delegate's type, whose `Invoke` calls it, so no address of code is
//! ever a value. An object of the type itself joins two others, and calls them in turn.

use super::Checker;
use super::builder::Builder;
use crate::problem::{Checked, refuse, require};
use crate::tree::{Action, Routine, Temp};
use crate::world::{Kind, Method, Target, Ty};

impl Checker<'_, '_> {
    pub(super) fn invoke_of(&mut self, delegate: Ty) -> Checked<Method> {
        let invoke = self.world.method_named(delegate, "Invoke")?;
        require!(!self.world.method_def(invoke).is_static(), "the `Invoke` of a delegate cannot be static");
        self.world.apply(invoke, &[])
    }

    /// The type of the object that a `delegate` must hold to call `target`, if it needs one.
    fn held_type(&mut self, delegate: Ty, target: Target) -> Checked<Option<Ty>> {
        let (invoke, owner) = (self.invoke_of(delegate)?, self.world[target.method].owner);
        let (wanted, mut given) = (self.world.signature(invoke)?, self.world.signature(target.method)?);
        let held = match given.has_this {
            true => Some(self.world.reference_to(owner)?),
            // An extension method is bound to its first argument.
            false => (given.parameters.len() > wanted.parameters.len()).then(|| given.parameters.remove(0)),
        };
        let fits = held.is_none_or(|held| self.world.is_reference(held))
            && self.world.can_stand_for(&given, &wanted)?;
        let [method, delegate] = [self.world.describe_method(target.method), self.world.describe(delegate)];
        require!(fits, "`{method}` does not have the signature of the delegate `{delegate}`");
        Ok(held)
    }
}

impl Builder<'_, '_, '_> {
    pub(super) fn function(&mut self, mut method: Method, object: Option<Temp>) -> Checked<Temp> {
        let def = self.world.method_def(method);
        require!(!def.is_constructor(), "no delegate can call a constructor");
        if let Some(object) = object {
            require!(!def.is_static(), "`{}` is static", self.world.describe_method(method));
            self.check_set(object)?;
        }
        let is_virtual = object.is_some() && def.is_virtual() && !def.is_final();
        if is_virtual && !self.world.is_delegate(self.world[method].owner) {
            method = self.world.slot(method)?;
        }
        require!(is_virtual || !def.is_abstract(), "`{}` is abstract", self.world.describe_method(method));
        let ty = self.world.intern(Kind::Function(Target { method, is_virtual }))?;
        self.temp(ty)
    }

    pub(super) fn new_delegate(&mut self, delegate: Ty, arguments: &[Temp]) -> Checked<Temp> {
        let (object, target) = match *arguments {
            [object, function] if let Kind::Function(target) = self.world[self.code[function]] => {
                (object, target)
            }
            _ => refuse!("a delegate can only be made from what `ldftn` or `ldvirtftn` has just given"),
        };
        let (held, class) =
            (self.held_type(delegate, target)?, self.world.intern(Kind::Bound(delegate, target))?);
        // What is wrong with the target is an error here, whether or not anything invokes the delegate.
        if !target.is_virtual && self.is_of_program(target.method) {
            self.request(Routine::Method(target.method))?;
        }
        let made = self.new_object(class)?;
        if let Some(held) = held {
            let (object, field) =
                (self.coerce(object, held)?, self.world.field_named(Ty::DELEGATE, "target")?);
            if !self.world.method_def(target.method).is_static() {
                self.check_set(object)?;
            }
            self.set(made, field, object)?;
        }
        let (number, field) = (
            self.integer(target.method.number().into(), Ty::INT32)?,
            self.world.field_named(Ty::DELEGATE, "method")?,
        );
        self.set(made, field, number)?;
        self.add(Action::Retype, &[made], delegate)
    }

    /// The body of `Invoke` for a delegate with one target.
    pub(super) fn invoke_target(&mut self, mut parameters: Vec<Temp>) -> Checked<Option<Temp>> {
        let this = parameters.remove(0);
        let Kind::Bound(delegate, target) = self.world[self.code[this]] else {
            refuse!("only a delegate is invoked")
        };
        if let Some(held) = self.held_type(delegate, target)? {
            let field = self.world.field_named(Ty::DELEGATE, "target")?;
            let object =
                self.get(this, field).and_then(|object| self.add(Action::Retype, &[object], held))?;
            let first = if let Kind::Boxed(content) = self.world[held] {
                self.content_address(object, content)?
            } else {
                object
            };
            parameters.insert(0, first);
        }
        if target.is_virtual {
            self.call_virtual(target.method, &parameters)
        } else {
            self.call(target.method, &parameters)
        }
    }

    /// The body of `Invoke` for one that joins two.
    pub(super) fn invoke_both(&mut self, invoke: Method, parameters: &[Temp]) -> Checked<Option<Temp>> {
        let mut result = None;
        for name in ["first", "second"] {
            let field = self.world.field_named(Ty::DELEGATE, name)?;
            let part =
                self.get(parameters[0], field).and_then(|part| self.cast(part, self.world[invoke].owner))?;
            result = self.call_virtual(invoke, &[&[part], &parameters[1..]].concat())?;
        }
        Ok(result)
    }
}
