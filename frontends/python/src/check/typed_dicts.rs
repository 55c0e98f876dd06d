//! `TypedDict`. One is a `dict[str, Any]` whose literal keys have types.

use super::body::{BodyChecker, Expected};
use super::tree::{Expr, ExprKind, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, Argument, ClassKind, KeyDef};

/// A key, where the program spells it, and its value. Without a key, the value is unpacked with `**`.
type Entry<'p> = (Option<(&'p str, Span)>, &'p source::Expr);

impl<'p> BodyChecker<'_, 'p> {
    /// The keys of `ty` with their types, if it is a `TypedDict`.
    fn keys(&mut self, ty: Type) -> Option<Vec<(&'p str, &'p KeyDef, Type)>> {
        let classes = &self.checker.program.classes;
        let class = self
            .checker
            .types
            .object_class(ty)
            .filter(|&class| classes[class].kind == ClassKind::TypedDict)?;
        let mut keys = Vec::new();
        for &owner in &classes[class].order {
            let arguments = self.checker.view_as(ty, owner).unwrap_or_default();
            keys.extend(
                classes[owner].keys.iter().map(|(name, key)| {
                    (name.as_str(), key, self.checker.evaluate(&key.annotation, &arguments))
                }),
            );
        }
        Some(keys)
    }

    /// The type of an item of a `TypedDict`, if `key` is a literal that it declares.
    pub fn key_type(&mut self, ty: Type, key: &Expr) -> Option<Type> {
        let ExprKind::Str(key) = &key.kind else { return None };
        self.keys(ty)?.into_iter().find(|(name, ..)| **name == **key).map(|(.., ty)| ty)
    }

    /// A dictionary display, if the context wants a `TypedDict`. Of several, it is the first that has its keys.
    pub fn typed_display(&mut self, items: &'p [source::Expr], expected: Type, span: Span) -> Option<Expr> {
        let members = self.checker.types.members(expected);
        let wanted: Vec<_> = members.iter().filter_map(|&ty| Some((ty, self.keys(ty)?))).collect();
        let entry = |item: &'p source::Expr| match &item.kind {
            source::ExprKind::Tuple(parts) if let source::ExprKind::Str(key) = &parts[0].kind => {
                Some((Some((key.as_str(), parts[0].span)), &parts[1]))
            }
            source::ExprKind::Starred(inner) => Some((None, &**inner)),
            _ => None,
        };
        let entries: Vec<Entry> = wanted.first().and_then(|_| items.iter().map(entry).collect())?;
        let has_keys = |(_, keys): &&(Type, Vec<(&str, &KeyDef, Type)>)| {
            entries.iter().flat_map(|(key, _)| key).all(|(key, _)| keys.iter().any(|(name, ..)| name == key))
                && missing_key(keys, &entries).is_none()
        };
        let is_only_choice = members.iter().filter(|&&ty| ty != Type::NONE).count() == 1;
        let &(ty, _) = wanted.iter().find(has_keys).or(wanted.first().filter(|_| is_only_choice))?;
        Some(self.typed_dict(ty, &entries, span))
    }

    /// A call of a class, if that is a `TypedDict`.
    pub fn typed_call(&mut self, class: Type, arguments: &'p [Argument], span: Span) -> Option<Expr> {
        let ty = self.checker.instance_type(class)?;
        self.keys(ty)?;
        if let [Argument { keyword: None, value }] = arguments {
            let value = self.expression_for(value, Some(Expected::declared(ty)));
            let copy = self.call_builtin("_new_dict", vec![value], span);
            return Some(self.filled(ty, vec![("update", vec![copy])], span));
        }
        let entry = |argument: &'p Argument| {
            let keyword = argument.keyword.as_ref().filter(|keyword| keyword.text != "**");
            (keyword.map(|keyword| (keyword.text.as_str(), keyword.span)), &argument.value)
        };
        Some(self.typed_dict(ty, &arguments.iter().map(entry).collect::<Vec<_>>(), span))
    }

    fn typed_dict(&mut self, ty: Type, entries: &[Entry<'p>], span: Span) -> Expr {
        let (keys, class, mut calls) = (self.keys(ty).unwrap_or_default(), self.display(ty), Vec::new());
        for &(key, value) in entries {
            let Some((key, at)) = key else {
                calls.push(("update", vec![self.expression(value)]));
                continue;
            };
            let Some(&(.., wanted)) = keys.iter().find(|(name, ..)| *name == key) else {
                let error = Error::new(at, format!("`{class}` has no key `{key}`"));
                return self.report(error.suggesting(key, keys.iter().map(|&(name, ..)| name)));
            };
            let value = self.expression_for(value, Some(Expected::declared(wanted)));
            let value = self.coerce(value, wanted, |_| format!("the key `{key}` of `{class}`"));
            calls.push(("__setitem__", vec![Expr::str(key, at), value]));
        }
        match missing_key(&keys, entries) {
            Some(key) => self.report(Error::new(span, format!("`{class}` needs the key `{key}`"))),
            None => self.filled(ty, calls, span),
        }
    }

    fn filled(&mut self, ty: Type, calls: Vec<(&'static str, Vec<Expr>)>, span: Span) -> Expr {
        let mut setup = Vec::new();
        let made = self.hold(Expr::new(ExprKind::New, ty, span), &mut setup);
        for (method, arguments) in calls {
            setup.push(Statement::Evaluate(self.call_special(made.clone(), method, arguments, span)));
        }
        made.after(setup)
    }

    /// What a method of a `TypedDict` gives for a literal key, in place of `Any`.
    pub fn typed_result(&mut self, ty: Type, method: &str, operands: &[&Expr]) -> Option<Type> {
        let (key, default) = operands.split_first()?;
        let item = self.key_type(ty, key)?;
        match (method, default) {
            ("__getitem__" | "pop", []) => Some(item),
            ("get", []) => Some(self.checker.optional(item)),
            ("get" | "pop" | "setdefault", [default]) => Some(self.checker.union([item, default.ty])),
            _ => None,
        }
    }
}

fn missing_key<'p>(keys: &[(&'p str, &KeyDef, Type)], entries: &[Entry]) -> Option<&'p str> {
    let is_given = |name| entries.iter().any(|(key, _)| key.is_none_or(|(key, _)| key == name));
    keys.iter().find(|&&(name, key, _)| key.is_required && !is_given(name)).map(|&(name, ..)| name)
}
