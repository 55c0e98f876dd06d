//! The errors that many kinds of expression share.

use super::Checker;
use super::attributes::is_private;
use super::body::BodyChecker;
use super::relations::Promotion;
use super::tree::{Expr, Function, FunctionId};
use super::types::Type;
use crate::error::{Error, Span};
use crate::library::{MISSING_OBJECT_MEMBERS, is_listed};
use crate::resolve::tree::Member;

/// A message lists at most this many members.
const MAX_LISTED: usize = 24;

impl Checker<'_> {
    pub fn mismatch(&mut self, span: Span, what: &str, expected: Type, found: Type) -> Error {
        let mut error = Error::new(
            span,
            format!("{what} must be `{}`, not `{}`", self.display(expected), self.display(found)),
        );
        if self.systems_arguments(expected, "CFunction").is_some() {
            return error.with_help("C can call only a function of a module that has exactly these types; pass other data by a pointer");
        }
        if self.is_flat(found)
            && self.class_of(expected).is_some_and(|(base, _)| self.view_as(found, base).is_some())
        {
            return error.with_help("this base shares fields with an earlier one, so its own are not in one piece; use a type parameter");
        }
        if self.held_type(expected).1 {
            return error
                .with_help("`Volatile` is for the fields of structs, and the items of pointers and arrays");
        }
        let (members, wanted) = (self.types.members(found), self.types.members(expected));
        if members.iter().any(|&member| self.widening(member, expected, Promotion::Allowed).is_some())
            || found == Type::ANY
        {
            return error.with_help("rule out the other cases first, with `is None` or `isinstance`");
        }
        if let Some((&member, &protocol)) =
            members.first().zip(wanted.iter().find(|&&each| self.types.is_interface(each)))
            && let Err(problem) = self.conformance(member, protocol)
        {
            // An error inside a lambda has a place of its own.
            if !self.is_library(problem.span) {
                return problem;
            }
            error.message += &format!(": {}", problem.message);
        }
        let class =
            self.types.object_class(expected).filter(|&class| Some(class) == self.types.object_class(found));
        match class.filter(|class| [self.known.list, self.known.dict, self.known.set].contains(class)) {
            Some(class) => error.with_help(format!(
                "a {} can be changed, so its item type must match exactly; annotate it where it is made",
                self.program.classes[class].name
            )),
            None => error,
        }
    }

    /// Speaks of items and indices where the program does not spell out the library's method.
    pub fn argument_mismatch(
        &mut self,
        function: FunctionId,
        name: &str,
        (position, wanted): (usize, Type),
        value: &Expr,
    ) -> Error {
        let Function { definition, parameters, .. } = &self.functions[function];
        let (definition, receiver) = (self.program.function(*definition), parameters[0]);
        let parameter = definition.parameters[position].name.as_str();
        let is_of_container = definition.class.is_some_and(|class| self.is_library_class(class));
        let what = match parameter {
            "item" if is_of_container => format!("an item of `{}`", self.display(receiver)),
            "key" | "value" if definition.class == Some(self.known.dict) => {
                format!("a {parameter} of `{}`", self.display(receiver))
            }
            "index" if is_of_container && definition.name.ends_with("item__") => {
                format!("an index of `{}`", self.display(receiver))
            }
            _ => format!("the argument `{parameter}` of `{name}`"),
        };
        let error = self.mismatch(value.span, &what, wanted, value.ty);
        if parameter != "item" || definition.class != Some(self.known.list) || error.help.is_some() {
            return error;
        }
        let both = self.union([wanted, value.ty]);
        error.with_help(format!(
            "annotate the list where it is made, for instance as `list[{}]`",
            self.display(both)
        ))
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// `ty` is the member of `whole` that lacks `wanted`.
    pub fn missing_member(&mut self, ty: Type, whole: Type, wanted: &'p str, span: Span) -> Error {
        let (program, named) = (self.checker.program, self.checker.class_named(ty));
        if is_listed(MISSING_OBJECT_MEMBERS, wanted) && !self.checker.is_library(span) {
            return inherited_from_object(wanted, span);
        }
        if ty != whole || ty == Type::ANY {
            let whole = if ty == whole {
                String::new()
            } else {
                format!(", and this value is `{}`", self.display(whole))
            };
            let test = if ty == Type::NONE { "`is not None`" } else { "`isinstance`" };
            return Error::new(span, format!("`{}` has no member `{wanted}`{whole}", self.display(ty)))
                .with_help(format!("test it with {test} first"));
        }
        let is_described = self.checker.types.is_reference(ty)
            || self.checker.value_class(ty).is_some()
            || [Type::BOOL, Type::INT, Type::FLOAT, Type::STR].contains(&ty);
        let Some(class) =
            named.or(self.checker.class_of(ty).filter(|_| is_described).map(|(class, _)| class))
        else {
            return Error::new(span, format!("`{}` has no member `{wanted}`", self.display(ty)));
        };
        if let Some((owner, Member::Disabled)) = self.checker.hierarchy.find(class, wanted).member {
            let error = Error::new(span, format!("`{}` cannot be hashed", self.display(ty)));
            return if self.checker.is_library_class(owner) {
                error
            } else {
                error.with_help("a class with `__eq__` needs `__hash__`, or `frozen=True`")
            };
        }
        let mut members = indexmap::IndexSet::new();
        for owner in self.checker.hierarchy.order(class).iter().map(|&owner| &program.classes[owner]) {
            let is_listed = |member: &&String| {
                !(member.ends_with('_')
                    || member.contains('.')
                    || is_private(member) && self.checker.is_library(owner.span))
            };
            let fields = owner.fields.keys().filter(|_| named.is_none());
            members.extend(fields.chain(owner.members.keys()).filter(is_listed).map(String::as_str));
        }
        let mut listed: Vec<String> =
            members.iter().take(MAX_LISTED).map(|member| format!("`{member}`")).collect();
        if members.len() > MAX_LISTED {
            listed.push(format!("and {} more", members.len() - MAX_LISTED));
        }
        let module = &program.modules[program.classes[class].span.module];
        let doubt = if module.is_library { ", or it is not supported yet" } else { "" };
        let has = if listed.is_empty() { String::new() } else { format!("; it has {}", listed.join(", ")) };
        let name = if named.is_some() {
            program.class_name(class).to_owned()
        } else {
            self.display(ty).replacen(&format!("{}.", module.name), "", 1)
        };
        let message =
            format!("the class `{name}` of module `{}` has no member `{wanted}`{doubt}{has}", module.name);
        let error = Error::new(span, message).suggesting(wanted, members);
        let owns = |class| {
            program.classes[class].members.contains_key(wanted)
                || program.classes[class].fields.contains_key(wanted)
        };
        match self.checker.hierarchy.topmost(class, owns).first() {
            Some(&own) if own == class => {
                error.with_help("it is a field of each object, and not of the class")
            }
            Some(&subclass) if ty != Type::INT => error.with_help(format!(
                "its subclass `{}` has it; test for that with `isinstance`",
                program.classes[subclass].name
            )),
            _ => error,
        }
    }
}

pub fn inherited_from_object(name: &str, span: Span) -> Error {
    Error::unsupported(span, format!("using the `{name}` that comes from `object` is"))
}
