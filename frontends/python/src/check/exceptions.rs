//! What sets exception classes apart from others.
//!
//! CPython keeps an exception's positional arguments before `__init__` runs, and shows them until
//! `BaseException.__init__` replaces them. The library keeps their text, which is the same only for values
//! that cannot change.

use super::Checker;
use super::arguments::Operand;
use super::body::BodyChecker;
use super::hierarchy::Found;
use super::tree::{Expr, Statement};
use super::types::{Type, TypeKind};
use crate::error::Error;
use crate::ids::Id;
use crate::resolve::tree::{Body, Callee, ClassDefId, ExprKind, FunctionDefId, StatementKind};

/// The built-in exceptions that have a `__str__` of their own in CPython. All have their own `__init__`.
const WITH_OWN_TEXT: [&str; 3] = ["KeyError", "AttributeError", "NameError"];

impl<'p> BodyChecker<'_, 'p> {
    /// Gives a new object of an exception class the arguments for its `initializer`.
    pub fn keep_exception_arguments(
        &mut self,
        object: &Expr,
        initializer: FunctionDefId,
        operands: &mut [Operand<'p>],
        setup: &mut Vec<Statement>,
    ) {
        let Some(class) = self.checker.types.object_class(object.ty) else { return };
        if !self.checker.hierarchy.is_subclass(class, self.checker.known.exception)
            || self.checker.replaces_arguments(class, initializer)
        {
            return;
        }
        for operand in operands.iter_mut().filter(|operand| operand.keyword.is_none()) {
            operand.value = self.hold(operand.value.clone(), setup);
            let is_any_plain = self.checker.is_plain(operand.value.widest_type());
            let value = if is_any_plain { operand.value.clone().widest() } else { operand.value.clone() };
            let span = value.span;
            if self.checker.is_plain(value.ty) {
                let keep = self.call_special(object.clone(), "_BaseException__keep", vec![value], span);
                setup.push(Statement::Evaluate(keep));
            } else {
                let subject =
                    format!("an exception that may keep a `{}` as an argument is", self.display(value.ty));
                let help = "pass it by keyword, or start `__init__` with `super().__init__(message)`";
                self.report(Error::unsupported(span, subject).with_help(help));
            }
        }
    }
}

impl Checker<'_> {
    /// Whether the text of its values never changes, and takes none of the user's code to make.
    fn is_plain(&self, ty: Type) -> bool {
        match self.types.kind(ty) {
            TypeKind::Tuple(parts) | TypeKind::Union(parts) => parts.iter().all(|&part| self.is_plain(part)),
            TypeKind::Object(..) | TypeKind::Pointer(_) => false,
            _ => true,
        }
    }

    /// Whether `initializer` certainly gets to `BaseException.__init__` before the object is seen.
    fn replaces_arguments(&mut self, class: ClassDefId, mut initializer: FunctionDefId) -> bool {
        // A longer chain goes round in a circle.
        for _ in 0..self.hierarchy.order(class).len() {
            if self.program.function(initializer).class == Some(self.known.exception) {
                return true;
            }
            match self.delegate(class, initializer) {
                Some(Found::Method(next)) => initializer = next,
                _ => return false,
            }
        }
        false
    }

    /// The `__init__` that `initializer` starts by calling, for an object of exactly `class`.
    fn delegate(&mut self, class: ClassDefId, initializer: FunctionDefId) -> Option<Found<'_>> {
        let function = self.program.function(initializer);
        let (Body::Statements(statements), true) = (&function.body, function.delegates_first) else {
            return None;
        };
        let (callee, arguments) =
            statements.iter().find_map(|statement| {
                let StatementKind::Evaluate(value) = &statement.kind else { return None };
                let mut value = value;
                while let ExprKind::AfterDefinition { value: inner, .. } = &value.kind {
                    value = inner;
                }
                let ExprKind::Call { callee, arguments } = &value.kind else { return None };
                let (Callee::Super { name, .. }
                | Callee::ClassMember { name, .. }
                | Callee::Method { name, .. }) = callee
                else {
                    return None;
                };
                (name.text == "__init__").then_some((callee, arguments))
            })?;
        let (receiver, found) = match callee {
            Callee::Super { after, receiver, .. } => {
                (&**receiver, self.hierarchy.member_after(class, *after, "__init__"))
            }
            Callee::ClassMember { class, .. } => {
                (&arguments.first()?.value, self.hierarchy.member(*class, "__init__"))
            }
            _ => return None,
        };
        found.filter(|_| matches!(receiver.kind, ExprKind::Local(local) if local.index() == 0))
    }

    /// The library's exceptions inherit methods that CPython's define anew, which shows if another exception
    /// class with such a method comes between one of them and `BaseException`.
    pub fn check_exception_order(&mut self, class: ClassDefId) {
        let (program, root) = (self.program, self.known.exception);
        let order = self
            .hierarchy
            .order(class)
            .iter()
            .filter(|&&each| each != root && self.hierarchy.is_subclass(each, root));
        let mut built_in: Vec<&str> = Vec::new();
        let mut conflict = None;
        for definition in order.map(|&each| &program.classes[each]) {
            let (name, is_library) = (definition.name.as_str(), self.is_library(definition.span));
            let hides = |earlier: &&&str| match is_library {
                true => WITH_OWN_TEXT[1..].contains(earlier) && WITH_OWN_TEXT.contains(&name),
                false => {
                    definition.members.contains_key("__init__")
                        || definition.members.contains_key("__str__") && WITH_OWN_TEXT.contains(earlier)
                }
            };
            conflict = conflict.or(built_in.iter().find(hides).map(|&earlier| (earlier, name)));
            built_in.extend(is_library.then_some(name));
        }
        let span = program.classes[class].span;
        self.errors.extend(conflict.map(|(earlier, later)| {
            Error::unsupported(
                span,
                format!("inheriting from `{earlier}` before `{later}`, whose methods it hides, is"),
            )
            .with_help(format!("list `{later}` first"))
        }));
    }
}
