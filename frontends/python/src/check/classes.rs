//! Checks that the members of a class agree with those that it inherits.

use rustc_hash::FxHashMap;

use super::Checker;
use super::relations::Promotion;
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{AttributeKind, ClassDefId, FieldDef, FunctionDefId, FunctionKind, Member};

impl<'p> Checker<'p> {
    /// Checks the user's classes that are not generic. The others are checked for each use.
    pub fn check_classes(&mut self) {
        for (class, definition) in self.program.classes.iter() {
            if !self.is_library_class(class)
                && definition.type_parameters.is_empty()
                && !self.hierarchy.is_incomplete(class)
            {
                let ty = self.class_type(class, &[]);
                self.check_class(ty, None);
                self.reach.types.extend((!definition.is_protocol()).then_some(ty));
            }
        }
    }

    pub fn check_class(&mut self, ty: Type, origin: Option<Span>) {
        let Some((class, _)) = self.class_of(ty) else { return };
        let definition = &self.program.classes[class];
        for (name, &member) in &definition.members {
            self.check_member(ty, class, name, member);
        }
        for (name, field) in &definition.fields {
            self.check_field(ty, class, (name, field), origin);
        }
        if self.hierarchy.has_several_bases(class) {
            self.check_bases_agree(ty, class);
            self.check_exception_order(class);
        }
    }

    fn is_method(&self, member: Option<(ClassDefId, Member)>) -> bool {
        matches!(member, Some((_, Member::Method(method))) if self.program.function(method).kind != FunctionKind::Property)
    }

    fn check_member(&mut self, ty: Type, class: ClassDefId, name: &'p str, member: Member) {
        let Member::Method(method) = member else { return };
        let function = self.program.function(method);
        if matches!(name, "__init__" | "__new__") || function.is_generated {
            return;
        }
        if self.hierarchy.find(class, name).field.is_some() && function.kind != FunctionKind::Property {
            let is_own = self.program.classes[class].fields.contains_key(name);
            let span = if is_own { self.program.classes[class].fields[name].span } else { function.span };
            return self.errors.push(field_and_method(name, span));
        }
        if let Some((_, Member::Method(base))) = self.hierarchy.member_after(class, class, name) {
            self.check_override(ty, method, base);
        }
    }

    fn check_field(
        &mut self,
        ty: Type,
        class: ClassDefId,
        (name, field): (&'p str, &'p FieldDef),
        origin: Option<Span>,
    ) {
        let found = self.hierarchy.find(class, name);
        let problem = match (found.member, found.field) {
            _ if name == "args" && self.hierarchy.is_subclass(class, self.known.exception) => {
                Some(Error::unsupported(field.span, "assigning an exception's `args` is"))
            }
            (member, _) if self.is_method(member) => Some(field_and_method(name, field.span)),
            (Some((_, Member::Method(_))), _) => None,
            (Some((_, Member::Attribute(_, AttributeKind::Final | AttributeKind::EnumMember))), _) => None,
            (_, Some((owner, inherited))) => {
                let (shared, arguments) = (
                    self.field_type(ty, owner, (name, inherited), origin),
                    self.view_as(ty, class).unwrap_or_default(),
                );
                let own = field
                    .annotation
                    .as_ref()
                    .map_or(shared, |annotation| self.evaluate(annotation, &arguments));
                (own != shared && ![own, shared].contains(&Type::ERROR)).then(|| {
                    let (own, shared, owner) =
                        (self.display(own), self.display(shared), &self.program.classes[owner].name);
                    let error = Error::new(
                        field.span,
                        format!("the field `{name}` is `{own}` here, but `{shared}` in `{owner}`"),
                    );
                    error.with_help("a field has one type in all classes that share it")
                })
            }
            _ => None,
        };
        self.errors.extend(problem);
    }

    fn field_type(
        &mut self,
        ty: Type,
        owner: ClassDefId,
        (name, field): (&str, &FieldDef),
        origin: Option<Span>,
    ) -> Type {
        let owner = self.ancestor_type(ty, owner);
        let slot = self.field_slot(owner, name, field);
        self.fixed_slot_type(slot, origin).unwrap_or(Type::ERROR)
    }

    /// Parameters may differ freely: each call is checked against every method that it may reach.
    fn check_override(&mut self, ty: Type, method: FunctionDefId, base: FunctionDefId) {
        let [Some((_, result)), Some((_, base_result))] =
            [method, base].map(|each| self.method_signature(each, ty, ty))
        else {
            return;
        };
        let is_of_library = self.is_library(self.program.function(base).span);
        if !is_of_library && self.widening(result, base_result, Promotion::Allowed).is_none() {
            let message = format!(
                "`{}` returns `{}`, but it overrides `{}`, which returns `{}`",
                self.function_name(method),
                self.display(result),
                self.function_name(base),
                self.display(base_result)
            );
            self.errors.push(Error::new(self.program.function(method).span, message));
        }
    }

    /// Unrelated bases may each have a field of one name, or a generic ancestor, which their subclass then shares.
    fn check_bases_agree(&mut self, ty: Type, class: ClassDefId) {
        let (program, definition) = (self.program, &self.program.classes[class]);
        let mut seen: FxHashMap<&str, ClassDefId> = FxHashMap::default();
        for &owner in self.hierarchy.order(class)[1..].iter().rev() {
            self.check_one_specialisation(ty, class, owner);
            for name in program.classes[owner].fields.keys() {
                let (first, member) =
                    (*seen.entry(name).or_insert(owner), self.hierarchy.find(class, name).member);
                if self.is_method(member) {
                    self.errors.push(field_and_method(name, definition.span));
                }
                let Some((other, field)) =
                    self.hierarchy.find(owner, name).field.filter(|&(other, _)| other != first)
                else {
                    continue;
                };
                let types = [(other, field), (first, &program.classes[first].fields[name])]
                    .map(|(owner, field)| self.field_type(ty, owner, (name, field), None));
                if types[0] != types[1] && !types.contains(&Type::ERROR) {
                    let [one, another] = [(types[0], other), (types[1], first)].map(|(ty, owner)| {
                        format!("`{}` from `{}`", self.display(ty), program.classes[owner].name)
                    });
                    let message = format!(
                        "`{}` inherits the field `{name}` as {one} and as {another}",
                        definition.name
                    );
                    self.errors.push(Error::new(definition.span, message));
                }
            }
        }
    }

    fn check_one_specialisation(&mut self, ty: Type, class: ClassDefId, ancestor: ClassDefId) {
        let definition = &self.program.classes[class];
        if self.program.classes[ancestor].type_parameters.is_empty() {
            return;
        }
        let (first, arguments) =
            (self.ancestor_type(ty, ancestor), self.view_as(ty, class).unwrap_or_default());
        for base in self.base_types(class, &arguments) {
            let other = self.ancestor_type(base, ancestor);
            if other != first && other != Type::ERROR {
                let message = format!(
                    "`{}` inherits from both `{}` and `{}`",
                    definition.name,
                    self.display(first),
                    self.display(other)
                );
                self.errors.push(Error::new(definition.span, message));
            }
        }
    }

    /// The abstract methods that forbid objects of exactly `class`.
    pub fn abstract_methods(&mut self, class: ClassDefId) -> Vec<&'p str> {
        let program = self.program;
        let order =
            if program.classes[class].heeds_abstract_methods { self.hierarchy.order(class) } else { &[] };
        let is_abstract =
            |member: Member| matches!(member, Member::Method(method) if program.function(method).is_abstract);
        let members = order.iter().flat_map(|&owner| &program.classes[owner].members);
        let mut names: Vec<&str> =
            members.filter(|(_, member)| is_abstract(**member)).map(|(name, _)| name.as_str()).collect();
        names.retain(|name| {
            !name.contains('.')
                && self.hierarchy.find(class, name).member.is_some_and(|(_, member)| is_abstract(member))
        });
        names.sort_unstable();
        names.dedup();
        names
    }
}

fn field_and_method(name: &str, span: Span) -> Error {
    Error::new(span, format!("`{name}` cannot be both a field and a method of one class"))
}
