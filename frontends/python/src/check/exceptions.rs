//! What sets exception classes apart from others.

use super::Checker;
use super::arguments::{Operand, SPREAD};
use super::body::BodyChecker;
use super::tree::{Expr, Statement};
use crate::error::Error;
use crate::resolve::tree::ClassDefId;

/// The built-in exceptions that have a `__str__` of their own in CPython. All have their own `__init__`.
const WITH_OWN_TEXT: [&str; 3] = ["KeyError", "AttributeError", "NameError"];

impl<'p> BodyChecker<'_, 'p> {
    /// CPython keeps an exception's positional arguments before the `__init__` of `owner` runs, and shows them
    /// until `BaseException.__init__` replaces them.
    pub fn keep_exception_arguments(
        &mut self,
        object: &Expr,
        owner: ClassDefId,
        operands: &mut [Operand<'p>],
        setup: &mut Vec<Statement>,
    ) {
        let root = self.checker.known.exception;
        if self.checker.is_library_class(owner) || self.checker.view_as(object.ty, root).is_none() {
            return;
        }
        // `OSError` leaves them to such an `__init__`.
        if self.checker.view_as(object.ty, self.checker.program.builtin_class("OSError")).is_some() {
            return;
        }
        let Some((_, keep)) = self.checker.hierarchy.find(root, "__init__").method() else { return };
        operands.iter_mut().for_each(|operand| operand.value = self.hold(operand.value.clone(), setup));
        let positional = operands.iter().filter(|operand| matches!(operand.keyword, None | Some(SPREAD)));
        let kept =
            self.call_with(keep, &[], Some(object.clone()), positional.cloned().collect(), None, object.span);
        setup.push(Statement::Evaluate(kept));
    }
}

impl Checker<'_> {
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
