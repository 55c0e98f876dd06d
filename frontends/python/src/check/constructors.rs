//! Calls of classes.

use super::arguments::CallSite;
use super::body::BodyChecker;
use super::generics::Bindings;
use super::hierarchy::Found;
use super::tree::{Expr, ExprKind, Statement};
use super::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{Argument, Binding, ClassDefId, FunctionDefId, TypeExpr};

impl<'p> BodyChecker<'_, 'p> {
    pub fn class_call(
        &mut self,
        class: ClassDefId,
        type_arguments: Option<&'p [TypeExpr]>,
        arguments: &'p [Argument],
        expected: Option<Type>,
        span: Span,
    ) -> Expr {
        if let Some(factory) = self.factory(class).filter(|_| type_arguments.is_none()) {
            return self.function_call(factory, arguments, expected, span);
        }
        if class == self.checker.known.object {
            return self.report(Error::unsupported(span, "the type `object` is"));
        }
        let initializer = match self.checker.hierarchy.member(class, "__init__") {
            Some(Found::Method(initializer)) if !self.checker.hierarchy.is_incomplete(class) => initializer,
            _ => return self.abandon(arguments, span),
        };
        let program = self.checker.program;
        let (name, owner) = (&program.classes[class].name, program.function(initializer).class);
        let type_arguments = match type_arguments {
            Some(stated) => {
                let in_scope = self.checker.functions[self.function].type_arguments.clone();
                Some(stated.iter().map(|each| self.checker.evaluate(each, &in_scope)).collect())
            }
            None if owner == Some(class) || program.classes[class].type_parameters.is_empty() => None,
            None => match self.expected_type_arguments(class, expected, span) {
                Ok(expected) => Some(expected),
                Err(error) => return self.report(error),
            },
        };

        let class_arguments = type_arguments.as_deref();
        let mut bindings = Bindings::new(self.checker, initializer, class_arguments);
        bindings.expect_result(self.checker, true, expected);
        let mut operands = self.operands(initializer, bindings, arguments);
        let call = CallSite { operands: &operands, class_arguments, expected, constructs: Some(name), span };
        let Some(selection) = self.select(initializer, call) else { return Expr::error(span) };

        let inferred = self.checker.functions[selection.function].type_arguments.clone();
        let ty = self.checker.class_type(class, class_arguments.unwrap_or(&inferred));
        let mut setup = Vec::new();
        let object = self.hold(Expr::new(ExprKind::New, ty, span), &mut setup);
        self.keep_exception_arguments(&object, initializer, &mut operands, &mut setup);
        if owner != Some(self.checker.known.object) {
            let result = self.apply(selection, Some(object.clone()), operands, span);
            let result = self.coerce(result, Type::NONE, |_| "the result of `__init__`".to_owned());
            setup.push(Statement::Evaluate(result));
        }
        object.after(setup)
    }

    /// The library makes some of its classes with a function, as `str(value)` needs.
    fn factory(&self, class: ClassDefId) -> Option<FunctionDefId> {
        let definition = &self.checker.program.classes[class];
        match self.checker.program.builtins.get(&format!("_new_{}", definition.name)) {
            Some(&Binding::Function(factory)) if self.checker.is_library(definition.span) => Some(factory),
            _ => None,
        }
    }

    /// The type arguments of a generic class that has no `__init__` to infer them from.
    fn expected_type_arguments(
        &self,
        class: ClassDefId,
        expected: Option<Type>,
        span: Span,
    ) -> Result<Vec<Type>, Error> {
        let members = expected.into_iter().flat_map(|expected| self.checker.types.members(expected));
        let instance =
            members.filter_map(|member| self.checker.class_of(member)).find(|(each, _)| *each == class);
        instance.map(|(_, arguments)| arguments.to_vec()).ok_or_else(|| {
            let name = &self.checker.program.classes[class].name;
            let message = format!("the type arguments of `{name}` cannot be inferred from this call");
            Error::new(span, message).with_help(format!("write, for instance, `{name}[int]()`"))
        })
    }
}
