//! Methods and fields, each with the type arguments of its owner.

use super::{Def, Set, Signature, Ty, World};
use crate::problem::{Checked, require};
use std::ops::Index;
use std::rc::Rc;

/// An interned [`MethodInstance`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Method(u32);

/// An interned [`FieldInstance`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Field(u32);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct MethodInstance {
    pub(crate) owner: Ty,
    pub(crate) def: Def,
    /// A generic method has none until they are applied.
    pub(crate) arguments: Rc<[Ty]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FieldInstance {
    pub(crate) owner: Ty,
    pub(crate) def: Def,
    pub(crate) ty: Ty,
}

/// What a delegate calls.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Target {
    pub(crate) method: Method,
    pub(crate) is_virtual: bool,
}

#[derive(Default)]
pub(super) struct Members {
    methods: Set<MethodInstance>,
    fields: Set<FieldInstance>,
}

impl Method {
    /// No other method of the program has it.
    pub(crate) fn number(self) -> u32 {
        self.0
    }
}

impl Index<Method> for World<'_> {
    type Output = MethodInstance;

    fn index(&self, method: Method) -> &MethodInstance {
        &self.members.methods[method.0 as usize]
    }
}

impl Index<Field> for World<'_> {
    type Output = FieldInstance;

    fn index(&self, field: Field) -> &FieldInstance {
        &self.members.fields[field.0 as usize]
    }
}

impl World<'_> {
    fn intern_method(&mut self, instance: MethodInstance) -> Method {
        Method(self.members.methods.insert_full(instance).0 as u32)
    }

    pub(super) fn method(&mut self, owner: Ty, def: Def) -> Method {
        self.intern_method(MethodInstance { owner, def, arguments: Rc::default() })
    }

    pub(crate) fn apply(&mut self, method: Method, arguments: &[Ty]) -> Checked<Method> {
        let count = self.method_def(method).parameters.len();
        require!(arguments.len() == count, "`{}` takes {count} type arguments", self.describe_method(method));
        arguments.iter().try_for_each(|&argument| self.storable(argument).map(drop))?;
        Ok(self.intern_method(MethodInstance { arguments: arguments.into(), ..self[method] }))
    }

    pub(super) fn field(&mut self, owner: Ty, def: Def) -> Checked<Field> {
        let open = self.decode_field(def.origin, self.assembly(def.origin).fields[def.index].signature)?;
        let ty = self.substitute(open, &self.generics_within(owner))?;
        Ok(Field(self.members.fields.insert_full(FieldInstance { owner, def, ty }).0 as u32))
    }

    /// The signature of `method` in terms of its own type parameters, and its owner's.
    pub(super) fn open_signature(&mut self, method: Method) -> Checked<Rc<Signature>> {
        let (def, declared) = (self[method].def, self.method_def(method));
        if let Some(known) = self.signatures.get(&def) {
            return Ok(known.clone());
        }
        let signature = Rc::new(self.decode_method(def.origin, declared.signature)?);
        let agrees = signature.has_this != declared.is_static()
            && signature.type_parameters == declared.parameters.len();
        require!(agrees, "`{}` does not agree with its signature", declared.name);
        Ok(self.signatures.entry(def).or_insert(signature).clone())
    }

    pub(crate) fn signature(&mut self, method: Method) -> Checked<Signature> {
        let open = self.open_signature(method)?;
        self.substitute_signature(&open, &self.generics_in(method))
    }

    /// The methods that `owner` itself defines and that are `wanted` by their names.
    pub(crate) fn methods_of(&mut self, owner: Ty, wanted: impl Fn(&str) -> bool) -> Checked<Vec<Method>> {
        let Some(Def { origin, index }) = self.def_of(owner) else { return Ok(Vec::new()) };
        let assembly = self.assembly(origin);
        self.spend(assembly.types[index].methods.len() / 64)?;
        let found =
            assembly.types[index].methods.clone().filter(|&index| wanted(assembly.methods[index].name));
        Ok(found.map(|index| self.method(owner, Def { origin, index })).collect())
    }

    /// The first method of `owner` itself that is called `name`, without type arguments of its own.
    pub(crate) fn method_named(&mut self, owner: Ty, name: &str) -> Checked<Method> {
        let found = self.methods_of(owner, |found| found == name)?;
        Ok(*found.first().ok_or_else(|| format!("`{}` has no method `{name}`", self.describe(owner)))?)
    }

    /// A method of a static class in the library's namespace `Terrace`.
    pub(crate) fn helper(&mut self, class: &str, name: &str, arguments: &[Ty]) -> Checked<Method> {
        let owner = self.library_type("Terrace", class, &[])?;
        let method = self.method_named(owner, name)?;
        self.apply(method, arguments)
    }

    /// The method of `owner` itself which has `signature` once the owner's parameters are read as those of `view`.
    pub(super) fn method_like(
        &mut self,
        (owner, view): (Ty, Ty),
        name: &str,
        signature: &Signature,
    ) -> Checked<Option<Method>> {
        for method in self.methods_of(owner, |found| found == name)? {
            self.spend(1)?;
            // One that mentions an unknown type is not the one.
            let Ok(open) = self.open_signature(method) else { continue };
            if open.parameters.len() == signature.parameters.len()
                && self.substitute_signature(&open, &self.generics_of(view))? == *signature
            {
                return Ok(Some(method));
            }
        }
        Ok(None)
    }

    /// The method that a reference means: one of `parent`, or else of a base.
    pub(super) fn find_method(
        &mut self,
        parent: Ty,
        name: &str,
        signature: &Signature,
    ) -> Checked<Option<Method>> {
        // A reference to a method of an array of several dimensions spells out the element's type.
        if self.grid_rank(parent).is_some() {
            let has_as_many = |world: &mut World, method| {
                world
                    .open_signature(method)
                    .is_ok_and(|own| own.parameters.len() == signature.parameters.len())
            };
            return Ok(self
                .methods_of(parent, |found| found == name)?
                .into_iter()
                .find(|&method| has_as_many(self, method)));
        }
        for level in self.levels(parent)?.into_iter().take(if name == ".ctor" { 1 } else { usize::MAX }) {
            if let Some(method) = self.method_like(level, name, signature)? {
                return Ok(Some(method));
            }
        }
        Ok(None)
    }

    pub(super) fn find_field(&mut self, owner: Ty, name: &str) -> Checked<Option<Field>> {
        let Some(Def { origin, index }) = self.def_of(owner) else { return Ok(None) };
        let assembly = self.assembly(origin);
        self.spend(assembly.types[index].fields.len() / 64)?;
        let found = assembly.types[index].fields.clone().find(|&index| assembly.fields[index].name == name);
        found.map(|index| self.field(owner, Def { origin, index })).transpose()
    }

    pub(crate) fn field_named(&mut self, owner: Ty, name: &str) -> Checked<Field> {
        Ok(self
            .find_field(owner, name)?
            .ok_or_else(|| format!("`{}` has no field `{name}`", self.describe(owner)))?)
    }

    /// The fields that each value or object of `owner` has from that type itself.
    pub(crate) fn instance_fields(&mut self, owner: Ty) -> Checked<Vec<Field>> {
        let Some(Def { origin, index }) = self.def_of(owner) else { return Ok(Vec::new()) };
        let assembly = self.assembly(origin);
        self.spend(assembly.types[index].fields.len())?;
        let own = assembly.types[index].fields.clone().filter(|&index| !assembly.fields[index].is_static());
        own.map(|index| self.field(owner, Def { origin, index })).collect()
    }

    /// The names of the constants of an enum, each with its value, which is extended by its sign.
    pub(crate) fn enumerators(&self, ty: Ty) -> impl Iterator<Item = (&str, u64)> {
        let (def, is_signed) =
            (self.def_of(ty), self.primitive(ty).is_some_and(|integer| integer.is_signed()));
        let fields = def
            .into_iter()
            .flat_map(|def| &self.assembly(def.origin).fields[self.type_def(def).fields.clone()]);
        fields.filter_map(move |field| {
            let bytes = field.constant?;
            let start = if is_signed && *bytes.last()? >= 0x80 { u64::MAX } else { 0 };
            Some((
                field.name,
                bytes.iter().rev().take(8).fold(start, |high, &byte| high << 8 | u64::from(byte)),
            ))
        })
    }

    /// The field of the box of `ty`. An enum's is that of its integer, so either can be unboxed as the other.
    pub(crate) fn payload(&mut self, ty: Ty) -> Checked<Field> {
        let content = self.primitive(ty).map_or(ty, Ty::from);
        let holder = self.library_type("Terrace", "Payload`1", &[content])?;
        self.field_named(holder, "value")
    }
}
