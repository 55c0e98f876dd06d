//! Finds what a token stands for. Every reference to another assembly leads to the core library, and only to what
//! is public there.

use super::{Def, Field, Method, Origin, Ty, World};
use crate::problem::{Checked, Problem, require};
use crate::read::{Access, Item, MAX_ENCLOSING, Token};
use clrmeta::{MemberRefRow, TableId};
use std::rc::Rc;

/// The type arguments in scope. Without a method's, its parameters stay as they are.
#[derive(Clone)]
pub(crate) struct Generics {
    pub(super) of_type: Rc<[Ty]>,
    pub(super) of_method: Option<Rc<[Ty]>>,
}

/// Where a token is used.
struct Site {
    origin: Origin,
    class: Ty,
    generics: Generics,
}

fn no_such(token: Token, what: &str) -> Problem {
    format!("the token {:#010x} is not that of {what}", token.0).into()
}

fn not_in_library(name: String) -> Problem {
    let message = format!("the core library has no `{name}`");
    Problem::unbound(name, message)
}

impl<'a> World<'a> {
    pub(super) fn generics_of(&self, ty: Ty) -> Generics {
        Generics { of_type: self.arguments(ty), of_method: None }
    }

    /// What is in scope in the definition of `ty`, outside its methods.
    pub(super) fn generics_within(&self, ty: Ty) -> Generics {
        Generics { of_method: Some(Rc::default()), ..self.generics_of(ty) }
    }

    pub(super) fn generics_in(&self, method: Method) -> Generics {
        Generics { of_method: Some(self[method].arguments.clone()), ..self.generics_of(self[method].owner) }
    }

    fn site(&self, method: Method) -> Site {
        Site {
            origin: self[method].def.origin,
            class: self[method].owner,
            generics: self.generics_in(method),
        }
    }

    pub(super) fn def_at(&self, origin: Origin, token: Token) -> Checked<Def> {
        let assembly = self.assembly(origin);
        if let Some(index) = token.index_in(TableId::TypeDef, &assembly.types) {
            return Ok(Def { origin, index });
        }
        let (mut path, mut scope) = (Vec::new(), token);
        while let Some(row) = scope.row_in(TableId::TypeRef, &assembly.tables.type_refs) {
            require!(path.len() <= MAX_ENCLOSING, "a reference to a type is nested in itself");
            path.insert(0, (assembly.name(row.type_namespace)?, assembly.name(row.type_name)?));
            scope = row.resolution_scope.into();
        }
        let namespace = path.first().ok_or_else(|| no_such(token, "a type"))?.0;
        let home = if scope.is_in(TableId::Module) { origin } else { Origin::Library };
        let types = self.assembly(home);
        let step = |outer, &(namespace, name): &(&str, &str)| {
            types
                .find((outer, namespace, name))
                .filter(|&index| home == origin || types.types[index].is_public())
                .map(Some)
        };
        path.iter().try_fold(None, step).flatten().map(|index| Def { origin: home, index }).ok_or_else(|| {
            let names = path.iter().map(|part| part.1);
            not_in_library(
                [namespace]
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .chain(names)
                    .collect::<Vec<_>>()
                    .join("."),
            )
        })
    }

    pub(super) fn open_type_at(&mut self, origin: Origin, token: Token) -> Checked<Ty> {
        let assembly = self.assembly(origin);
        match token.row_in(TableId::TypeSpec, &assembly.tables.type_specs) {
            Some(row) => self.decode_type(origin, assembly.blob(row.signature)?),
            None => self.named(self.def_at(origin, token)?, &[]),
        }
    }

    pub(super) fn type_with(&mut self, origin: Origin, token: Token, generics: &Generics) -> Checked<Ty> {
        let open = self.open_type_at(origin, token)?;
        self.substitute(open, generics)
    }

    /// The type that `token` stands for in the body of `method`.
    pub(crate) fn type_at(&mut self, method: Method, token: Token) -> Checked<Ty> {
        let ty = self.type_with(self[method].def.origin, token, &self.generics_in(method))?;
        self.storable(ty)
    }

    /// The type that an instruction of `method` says memory holds.
    pub(crate) fn item_at(&mut self, method: Method, item: Item) -> Checked<Ty> {
        match item {
            Item::Primitive(primitive) => Ok(primitive.into()),
            Item::Reference => Ok(Ty::OBJECT),
            Item::Named(token) => self.type_at(method, token),
        }
    }

    /// Whether `token`, in the body of `method`, stands for something that no value has as its type.
    pub(crate) fn is_no_whole_type(&self, method: Method, token: Token) -> bool {
        let def = self.def_at(self[method].def.origin, token).ok();
        def == self.def_of(Ty::VOID) || def.is_some_and(|def| !self.type_def(def).parameters.is_empty())
    }

    pub(crate) fn locals_at(&mut self, method: Method, token: Token) -> Checked<Vec<Ty>> {
        let Site { origin, generics, .. } = self.site(method);
        let assembly = self.assembly(origin);
        let row = token.row_in(TableId::StandAloneSig, &assembly.tables.stand_alone_sigs);
        let open = self.decode_list(
            origin,
            assembly.blob(row.ok_or_else(|| no_such(token, "locals"))?.signature)?,
            0x07,
        )?;
        self.substitute_all(&open, &generics)
    }

    pub(crate) fn method_at(&mut self, user: Method, token: Token) -> Checked<Method> {
        let site = self.site(user);
        let assembly = self.assembly(site.origin);
        let (method, arguments) = match token.row_in(TableId::MethodSpec, &assembly.tables.method_specs) {
            Some(row) => {
                let open = self.decode_list(site.origin, assembly.blob(row.instantiation)?, 0x0a)?;
                (row.method.into(), self.substitute_all(&open, &site.generics)?)
            }
            None => (token, Vec::new()),
        };
        let method = self.unapplied_method_at(&site, method)?;
        self.apply(method, &arguments)
    }

    /// The method that `token` stands for in the definition of `class`, without type arguments of its own.
    pub(super) fn member_at(&mut self, class: Ty, token: Token) -> Checked<Method> {
        let def = self.def_of(class).ok_or("only a named type has members")?;
        match token.index_in(TableId::MethodDef, &self.assembly(def.origin).methods) {
            Some(index) if self.type_def(def).methods.contains(&index) => {
                Ok(self.method(class, Def { index, ..def }))
            }
            _ => self.unapplied_method_at(
                &Site { origin: def.origin, class, generics: self.generics_within(class) },
                token,
            ),
        }
    }

    /// A method that the program defines, in a type that is not generic.
    pub(crate) fn defined_method(&mut self, origin: Origin, token: Token) -> Checked<Method> {
        let methods = &self.assembly(origin).methods;
        let index = token.index_in(TableId::MethodDef, methods).ok_or_else(|| no_such(token, "a method"))?;
        let owner = self.named(Def { origin, index: methods[index].owner }, &[])?;
        Ok(self.method(owner, Def { origin, index }))
    }

    fn reference(&mut self, site: &Site, row: &MemberRefRow) -> Checked<(Ty, &'a str, &'a [u8])> {
        let assembly = self.assembly(site.origin);
        let parent = self.type_with(site.origin, row.class.into(), &site.generics)?;
        Ok((parent, assembly.name(row.name)?, assembly.blob(row.signature)?))
    }

    fn unapplied_method_at(&mut self, site: &Site, token: Token) -> Checked<Method> {
        let Some(row) = token.row_in(TableId::MemberRef, &self.assembly(site.origin).tables.member_refs)
        else {
            return self.defined_method(site.origin, token);
        };
        let (parent, name, blob) = self.reference(site, row)?;
        let signature = self.decode_method(site.origin, blob)?;
        let spelled =
            self.substitute_signature(&signature, &self.generics_of(parent)).unwrap_or(signature.clone());
        let missing =
            |world: &World| world.missing(parent, &world.describe_signature(parent, name, &spelled));
        let method = self.find_method(parent, name, &signature)?.ok_or_else(|| missing(self))?;
        let may_use = self.may_use(site, self[method].owner, self.method_def(method).access())?;
        may_use.then_some(method).ok_or_else(|| missing(self))
    }

    pub(crate) fn field_at(&mut self, user: Method, token: Token) -> Checked<Field> {
        let site = self.site(user);
        let (origin, assembly) = (site.origin, self.assembly(site.origin));
        if let Some(index) = token.index_in(TableId::Field, &assembly.fields) {
            let owner = self.named(Def { origin, index: assembly.fields[index].owner }, &[])?;
            return self.field(owner, Def { origin, index });
        }
        let row = token.row_in(TableId::MemberRef, &assembly.tables.member_refs);
        let (parent, name, blob) = self.reference(&site, row.ok_or_else(|| no_such(token, "a field"))?)?;
        let missing = |world: &World| world.missing(parent, &format!("{}.{name}", world.describe(parent)));
        let field = self.find_field(parent, name)?.ok_or_else(|| missing(self))?;
        let (found, wanted) = (
            self.decode_field(self[field].def.origin, self.field_def(field).signature)?,
            self.decode_field(origin, blob)?,
        );
        let may_use = found == wanted && self.may_use(&site, parent, self.field_def(field).access())?;
        may_use.then_some(field).ok_or_else(|| missing(self))
    }

    fn missing(&self, parent: Ty, member: &str) -> Problem {
        match self.library_name(parent) {
            Some(_) => not_in_library(member.to_owned()),
            None => format!("there is no `{member}`").into(),
        }
    }

    /// The library's safety rests on what it hides. What a program hides from itself is its compiler's concern.
    fn may_use(&mut self, site: &Site, owner: Ty, access: Access) -> Checked<bool> {
        match access {
            _ if site.origin == Origin::Library || self.library_name(owner).is_none() => Ok(true),
            Access::Subclasses => self.is_subclass(site.class, owner),
            _ => Ok(access == Access::Everybody),
        }
    }

    /// Whether `arguments` meet the constraints of a generic `method` of the library.
    pub(crate) fn meets_constraints(&mut self, method: Method, arguments: &[Ty]) -> Checked<bool> {
        let generics = Generics { of_method: Some(arguments.into()), ..self.generics_of(self[method].owner) };
        for (parameter, &argument) in self.method_def(method).parameters.iter().zip(arguments) {
            let is_value = self.is_value(argument);
            if parameter.needs_reference() && is_value || parameter.needs_value() && !is_value {
                return Ok(false);
            }
            for &constraint in &parameter.constraints {
                let bound = self.type_with(Origin::Library, constraint, &generics)?;
                if !self.is_subclass(argument, bound)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
