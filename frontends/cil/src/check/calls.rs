//! Calls and constructors.

use super::builder::Builder;
use crate::problem::{Checked, refuse, require};
use crate::tree::{Action, Prototype, Routine, Support, Temp};
use crate::world::{Flavor, Method, Ty};

impl Builder<'_, '_, '_> {
    fn pass(&mut self, prototype: &Prototype, arguments: &[Temp]) -> Checked<Vec<Temp>> {
        require!(arguments.len() == prototype.parameters.len(), "a call has the wrong number of arguments");
        arguments
            .iter()
            .zip(&prototype.parameters)
            .map(|(&argument, &ty)| self.coerce(argument, ty))
            .collect()
    }

    /// Calls `method` itself. The `arguments` start with `this`, if it has one.
    pub(super) fn call(&mut self, mut method: Method, arguments: &[Temp]) -> Checked<Option<Temp>> {
        let (owner, def) = (self.world[method].owner, self.world.method_def(method));
        if self.world.is_delegate(owner) {
            return self.call_virtual(method, arguments);
        } else if def.body.is_none() && def.is_static() && !self.is_of_program(method) {
            match (self.world.library_name(owner), def.name, arguments) {
                (_, "InitializeArray", &[array, handle]) => return self.fill(array, handle).map(|()| None),
                (Some("Intrinsic"), ..) => {
                    let prototype = self.prototype(Routine::Method(method))?;
                    let arguments = self.pass(&prototype, arguments)?;
                    return self.intrinsic(method, &arguments, prototype.result);
                }
                (Some("Native" | "Outside"), ..) => {}
                _ => method = self.choose(method)?,
            }
        }
        let prototype = self.request(Routine::Method(method))?;
        let arguments = self.pass(&prototype, arguments)?;
        self.step(Action::Call(Routine::Method(method)), &arguments, prototype.result)
    }

    /// Calls a helper of the library that has a result.
    pub(super) fn ask(&mut self, class: &str, name: &str, types: &[Ty], arguments: &[Temp]) -> Checked<Temp> {
        let helper = self.world.helper(class, name, types)?;
        Ok(self.call(helper, arguments)?.ok_or_else(|| format!("`{name}` has no result"))?)
    }

    /// A generic method of the library with no body, say `Equal<T>`, stands for the first `Equal_…` beside it whose
    /// constraints `T` meets. One whose name ends in `_Nullable` is for a `Nullable<U>`, and takes the `U`.
    fn choose(&mut self, method: Method) -> Checked<Method> {
        let (owner, arguments) = (self.world[method].owner, self.world[method].arguments.clone());
        let prefix = format!("{}_", self.world.method_def(method).name);
        for candidate in self.world.methods_of(owner, |name| name.starts_with(&prefix))? {
            let mut arguments = arguments.to_vec();
            if self.world.method_def(candidate).name.ends_with("_Nullable") {
                let Some(content) = self.world.nullable_content(arguments[0]) else { continue };
                arguments[0] = content;
            }
            if self.world.meets_constraints(candidate, &arguments)? {
                return self.world.apply(candidate, &arguments);
            }
        }
        refuse!("`{}` is not supported", self.world.describe_method(method))
    }

    pub(super) fn call_virtual(&mut self, method: Method, arguments: &[Temp]) -> Checked<Option<Temp>> {
        let (owner, def) = (self.world[method].owner, self.world.method_def(method));
        let is_delegate = self.world.is_delegate(owner);
        require!(
            !def.is_static() && !def.is_constructor(),
            "`{}` is not a method of an object",
            self.world.describe_method(method)
        );
        require!(
            !is_delegate || def.name == "Invoke",
            "`{}` is not supported",
            self.world.describe_method(method)
        );
        if !is_delegate && (!def.is_virtual() || def.is_final() || self.world.is_value(owner)) {
            return self.call(method, arguments);
        }
        let prototype = self.prototype(Routine::Method(method))?;
        let (arguments, slot) =
            (self.pass(&prototype, arguments)?, if is_delegate { method } else { self.world.slot(method)? });
        // Of the two types that the object is known to have, the narrower leaves fewer methods that can run.
        let (known, declarer) = (self.code[arguments[0]], self.world[slot].owner);
        let is_class = self.world.flavor(known) == Some(Flavor::Class)
            && self.world.ancestors(known)?.contains(&declarer);
        let receiver = if is_class { known } else { declarer };
        self.mention(receiver)?;
        self.use_slot(slot)?;
        self.step(Action::CallVirtual(slot, receiver), &arguments, prototype.result)
    }

    /// A virtual call on the value of the type `constraint` whose address comes first. It boxes only if it must.
    pub(super) fn call_constrained(
        &mut self,
        constraint: Ty,
        method: Method,
        mut arguments: Vec<Temp>,
    ) -> Checked<Option<Temp>> {
        let (pointer, owner) = (self.world.pointer_to(constraint)?, self.world[method].owner);
        let address =
            self.coerce(*arguments.first().ok_or("a static method has no object to constrain")?, pointer)?;
        let mut found = None;
        if self.world.is_value(constraint) && self.world.is_subclass(constraint, owner)? {
            let slot =
                self.world.method_def(method).is_virtual().then(|| self.world.slot(method)).transpose()?;
            let method = slot.map_or(Ok(method), |slot| self.world.implementation(constraint, slot))?;
            if self.world[method].owner == constraint {
                return self.call(method, &arguments);
            }
            found = Some(method);
        }
        let value = self.add(Action::Load, &[address], constraint)?;
        arguments[0] = self.make_box(value, constraint)?;
        match found {
            Some(method) => self.call(method, &arguments),
            None => self.call_virtual(method, &arguments),
        }
    }

    pub(super) fn construct(&mut self, constructor: Method, arguments: &[Temp]) -> Checked<Temp> {
        let (class, def) = (self.world[constructor].owner, self.world.method_def(constructor));
        require!(
            def.name == ".ctor" && !def.is_static(),
            "`{}` is not a constructor",
            self.world.describe_method(constructor)
        );
        if self.world.is_delegate(class) {
            return self.new_delegate(class, arguments);
        }
        let is_value = self.world.is_value(class);
        let this = match is_value {
            true => self.add(Action::Zero, &[], class).and_then(|zero| self.spill(zero))?,
            false => self.new_object(class)?,
        };
        self.call(constructor, &[&[this], arguments].concat())?;
        if is_value { self.load(this) } else { Ok(this) }
    }

    /// An object's constructor runs once. Only that of its class, or of a subclass, may call it without `newobj`.
    pub(super) fn check_plain_call(&mut self, caller: Method, callee: Method) -> Checked<()> {
        let (class, owner) = (self.world[caller].owner, self.world[callee].owner);
        let is_allowed = match self.world.method_def(callee).name {
            ".cctor" => false,
            ".ctor" if !self.world.is_value(owner) => {
                self.world.method_def(caller).name == ".ctor"
                    && (owner == class || self.world.base(class)? == Some(owner))
            }
            _ => true,
        };
        require!(
            is_allowed,
            "the constructor of `{}` cannot be called from here",
            self.world.describe(owner)
        );
        Ok(())
    }

    pub(super) fn check_set(&mut self, object: Temp) -> Checked<()> {
        let is_set = self.add(Action::IsSet, &[self.reference(object)?], Ty::TRUTH)?;
        self.run(Action::Check(Support::NullReference), &[is_set])
    }
}
