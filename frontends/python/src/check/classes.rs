//! Checks that the members of a class agree with those that it inherits.

use rustc_hash::FxHashMap;

use super::Checker;
use super::hierarchy::Found;
use super::relations::Promotion;
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{ClassDefId, FieldDef, FunctionDefId, Member};

impl<'p> Checker<'p> {
    /// Checks the user's classes that are not generic, and returns them.
    pub fn check_classes(&mut self) -> Vec<Type> {
        let mut checked = Vec::new();
        for (class, definition) in self.program.classes.iter() {
            if self.is_library(definition.span)
                || !definition.type_parameters.is_empty()
                || self.hierarchy.is_incomplete(class)
            {
                continue;
            }
            for (name, member) in &definition.members {
                self.check_member(class, name, member);
            }
            if self.hierarchy.has_several_bases(class) {
                self.check_bases_agree(class);
                self.check_exception_order(class);
            }
            checked.push(self.class_type(class, &[]));
        }
        checked
    }

    pub fn base_types(&mut self, class: ClassDefId) -> Vec<Type> {
        let bases = match &self.program.classes[class].bases[..] {
            [] if class != self.known.object => &[self.known.object],
            bases => bases,
        };
        bases.iter().map(|&base| self.class_type(base, &[])).collect()
    }

    fn check_member(&mut self, class: ClassDefId, name: &'p str, member: &'p Member) {
        match (member, self.hierarchy.member_after(class, class, name)) {
            (Member::Method(_), _) if name == "__init__" => {}
            (&Member::Method(method), Some(Found::Method(base))) => self.check_override(method, base),
            (&Member::Method(method), Some(Found::Field { .. })) => {
                self.errors.push(field_and_method(name, self.program.function(method).span));
            }
            (Member::Field(field), _)
                if name == "args" && self.hierarchy.is_subclass(class, self.known.exception) =>
            {
                self.errors.push(Error::unsupported(field.span, "assigning an exception's `args` is"));
            }
            (Member::Field(field), Some(Found::Method(_))) => {
                self.errors.push(field_and_method(name, field.span))
            }
            (Member::Field(field), Some(Found::Field { owner, field: inherited })) => {
                let Some(annotation) = &field.annotation else { return };
                let (ty, inherited) =
                    (self.evaluate(annotation, &[]), self.field_type(owner, name, inherited));
                if ty != inherited && ![ty, inherited].contains(&Type::ERROR) {
                    let (ty, inherited, owner) =
                        (self.display(ty), self.display(inherited), &self.program.classes[owner].name);
                    let message =
                        format!("the field `{name}` is `{ty}` here, but `{inherited}` in `{owner}`");
                    self.errors.push(
                        Error::new(field.span, message)
                            .with_help("a field has one type in all classes that share it"),
                    );
                }
            }
            (Member::Field(field), None) => drop(self.field_type(class, name, field)),
            _ => {}
        }
    }

    fn field_type(&mut self, owner: ClassDefId, name: &str, field: &FieldDef) -> Type {
        let owner = self.class_type(owner, &[]);
        let slot = self.field_slot(owner, name, field);
        self.fixed_slot_type(slot, None).unwrap_or(Type::ERROR)
    }

    /// Parameters may differ freely: each call is checked against every method that it may reach.
    fn check_override(&mut self, method: FunctionDefId, base: FunctionDefId) {
        if self.type_parameter_count(method) + self.type_parameter_count(base) > 0 {
            return;
        }
        let [result, base_result] = [method, base].map(|each| {
            let function = self.instance(each, &[]);
            self.functions[function].result
        });
        if self.widening(result, base_result, Promotion::Allowed).is_none() {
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

    /// Unrelated bases may each have a member of one name, which their subclass then shares.
    fn check_bases_agree(&mut self, class: ClassDefId) {
        let (program, span) = (self.program, self.program.classes[class].span);
        let mut seen: FxHashMap<&str, (ClassDefId, &Member)> = FxHashMap::default();
        for owner in self.hierarchy.order(class).to_vec().into_iter().skip(1).rev() {
            for (name, member) in &program.classes[owner].members {
                let &mut (first, first_member) = seen.entry(name).or_insert((owner, member));
                if self.hierarchy.is_subclass(owner, first) {
                    continue;
                }
                match (first_member, member, self.hierarchy.member(owner, name)) {
                    (Member::Field(one), Member::Field(_), Some(Found::Field { owner, field: other })) => {
                        let types = [self.field_type(owner, name, other), self.field_type(first, name, one)];
                        if types[0] != types[1] && !types.contains(&Type::ERROR) {
                            let message = format!(
                                "`{}` inherits the field `{name}` as `{}` from `{}` and as `{}` from `{}`",
                                program.classes[class].name,
                                self.display(types[0]),
                                program.classes[owner].name,
                                self.display(types[1]),
                                program.classes[first].name
                            );
                            self.errors.push(Error::new(span, message));
                        }
                    }
                    (Member::Field(_), Member::Method(_), _) | (Member::Method(_), Member::Field(_), _) => {
                        self.errors.push(field_and_method(name, span));
                    }
                    _ => {}
                }
            }
        }
    }
}

fn field_and_method(name: &str, span: Span) -> Error {
    Error::new(span, format!("`{name}` cannot be both a field and a method of one class"))
}
