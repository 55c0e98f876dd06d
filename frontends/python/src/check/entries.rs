//! The functions that vtables hold: for one selector and one class, the method itself if it fits, or else one
//! that does what the selector stands for.

use super::Checker;
use super::arguments::Operand;
use super::body::BodyChecker;
use super::dispatch::{Entry, Selector};
use super::members::{Access, Operation};
use super::relations::Promotion;
use super::tree::{
    Body, CallTarget, Conversion, Expr, ExprKind, Function, FunctionId, SelectorId, Statement,
};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::ids::{Id, Table};
use crate::resolve::tree::{FunctionKind, Member, Role};

impl<'p> Checker<'p> {
    pub fn add_entry(&mut self, id: SelectorId, class: Type, origin: Option<Span>) {
        if self.dispatcher.used[&id].1.contains_key(&class) {
            return;
        }
        let selector = self.dispatcher.selectors[id.index()].clone();
        let owner = self.plain_owner(&selector, class).filter(|_| selector.dynamic.is_none());
        let function = match owner {
            _ if selector.dynamic.is_some() => self.dynamic_function(id, &selector, class),
            Some(owner) if let Some(&shared) = self.dispatcher.shared.get(&(id, owner)) => shared,
            Some(owner) => {
                let function = self.entry_function(id, &Selector { after: None, ..selector }, owner, origin);
                *self.dispatcher.shared.entry((id, owner)).or_insert(function)
            }
            None => self.entry_function(id, &selector, class, origin),
        };
        self.require(function, origin);
        self.dispatcher.used[&id].1.insert(class, Entry { owner, function });
    }

    /// The ancestor of `class` whose method the selector runs, if that method is the same for all its objects.
    fn plain_owner(&mut self, selector: &Selector<'p>, class: Type) -> Option<Type> {
        let (Operation::Call(name) | Operation::Get(name)) = selector.operation else { return None };
        let definition = self
            .types
            .object_class(class)
            .filter(|&each| !selector.is_on_class && each != self.known.boxed)?;
        let (owner, method) = self.hierarchy.search(definition, selector.after, name).method()?;
        let method = self.program.function(method);
        let is_for_all = matches!(method.kind, FunctionKind::Method | FunctionKind::Property)
            && method.type_parameters.iter().all(|each| each.role != Role::Receiver);
        is_for_all.then(|| self.ancestor_type(class, owner))
    }

    fn entry_function(
        &mut self,
        id: SelectorId,
        selector: &Selector<'p>,
        class: Type,
        origin: Option<Span>,
    ) -> FunctionId {
        let mut body = BodyChecker::scratch(self);
        let span = body.definition.span;
        let mut result = body.entry_result(selector, class, span);
        let mut errors = std::mem::take(&mut body.pass.errors);
        if let Some(error) = errors.first().filter(|error| error.is_type_error && selector.is_lenient) {
            result = body.raise_type_error(&error.run_time_message(), span);
            errors.clear();
        }
        let result = body.entry_conversion(result, selector, class);
        let echoes = std::mem::take(&mut body.pass.errors);
        if let Some(method) = self.forwarded(&result, selector).filter(|_| errors.is_empty()) {
            return method;
        }
        let function = self.returning(result, id, selector, class);
        let explain = |error: Error| self.explain_entry(error, selector, class);
        // An override with another result is usually reported itself, and then the call needs no error.
        let (errors, echoes) =
            (errors.into_iter().map(explain).collect(), echoes.into_iter().map(explain).collect());
        let progress = &mut self.progress[function];
        (progress.origin, progress.errors, progress.echoes) = (origin, errors, echoes);
        function
    }

    /// The function of an entry that gives `result`.
    fn returning(
        &mut self,
        result: Expr,
        id: SelectorId,
        selector: &Selector<'p>,
        class: Type,
    ) -> FunctionId {
        let definition = self.program.builtin_function("_scratch");
        let symbol = format!("{}.{}.entry", self.types.symbol(class), self.dispatcher.used[&id].0);
        let parameters = [class].into_iter().chain(selector.parameters.iter().map(|&(_, ty)| ty)).collect();
        let body =
            Some(Body::Statements { locals: Table::default(), statements: vec![Statement::Return(result)] });
        let function = self.add_function(Function {
            symbol,
            definition,
            type_arguments: [].into(),
            parameters,
            result: selector.result,
            body,
        });
        self.progress[function].is_started = true;
        function
    }

    /// The entry for a use of `Any`. All classes that lack the operation share one.
    fn dynamic_function(&mut self, id: SelectorId, selector: &Selector<'p>, class: Type) -> FunctionId {
        let root = self.class_type(self.known.object, &[]);
        let mut body = BodyChecker::scratch(self);
        let span = body.definition.span;
        let (receiver, operands) = body.entry_arguments(selector, class, span);
        let (class, mut result) = match body.dynamic_entry(selector, receiver, operands, span) {
            Some(result) => (class, result),
            None if let Some(&shared) = body.checker.dispatcher.shared.get(&(id, Type::NEVER)) => {
                return shared;
            }
            None => (
                Type::NEVER,
                body.dynamic_failure(selector, Expr::new(ExprKind::Parameter(0), root, span), span),
            ),
        };
        if selector.result == Type::NONE {
            result = result.then(Expr::none(span));
        }
        result = body.entry_conversion(result, selector, class);
        if let Some(error) = body.pass.errors.first() {
            let failure = body.raise_type_error(&error.run_time_message(), span);
            result = body.narrowed(failure, selector.result);
        }
        let function = self.returning(result, id, selector, if class == Type::NEVER { root } else { class });
        if class == Type::NEVER {
            self.functions[function].symbol += ".lacking";
            self.dispatcher.shared.insert((id, class), function);
        }
        function
    }

    fn explain_entry(&self, error: Error, selector: &Selector, class: Type) -> Error {
        if !self.is_library(error.span) {
            return error;
        }
        let (class, name) = (self.display(self.unboxed(class)), selector.operation.name());
        let message = match selector.operation {
            Operation::Call("__call__") => format!("this may call a `{class}`, and {}", error.message),
            Operation::Call(_) => format!("this call may run `{class}.{name}`, and {}", error.message),
            _ => format!("this may be a `{class}`, and {}", error.message),
        };
        Error::new(error.span, message).with_help("every method that a call may reach must accept it")
    }

    /// The function that `result` calls, if it does no more than hand on its parameters.
    fn forwarded(&self, result: &Expr, selector: &Selector) -> Option<FunctionId> {
        let ExprKind::Call { target: CallTarget::Direct(method), arguments } = &result.kind else {
            return None;
        };
        let is_handed_on = |(index, argument): (usize, &Expr)| matches!(argument.kind, ExprKind::Parameter(own) if own == index);
        let has_code = matches!(
            self.program.function(self.functions[*method].definition).body,
            crate::resolve::tree::Body::Statements(_)
        );
        let takes_all = arguments.len() == 1 + selector.parameters.len()
            && arguments.iter().enumerate().all(is_handed_on);
        (has_code && takes_all).then_some(*method)
    }
}

impl<'p> BodyChecker<'_, 'p> {
    /// The receiver of an entry, out of its box, and its operands.
    fn entry_arguments(
        &mut self,
        selector: &Selector<'p>,
        class: Type,
        span: Span,
    ) -> (Expr, Vec<Operand<'p>>) {
        let (object, inner) = (Expr::new(ExprKind::Parameter(0), class, span), self.checker.unboxed(class));
        let receiver = if selector.is_on_class {
            let name = match self.checker.types.kind(inner).clone() {
                TypeKind::Object(class, arguments) => {
                    self.checker.types.intern(TypeKind::ClassName(class, arguments))
                }
                _ => self.checker.type_of(inner),
            };
            Expr::new(ExprKind::None, name, span)
        } else if inner == class {
            object
        } else {
            let (class, field) = self.checker.box_for(inner);
            object.converted(Conversion::Unbox { class, field }, inner)
        };
        let operand = |(index, &(keyword, ty)): (usize, _)| Operand {
            keyword,
            value: Expr::new(ExprKind::Parameter(index + 1), ty, span),
        };
        (receiver, selector.parameters.iter().enumerate().map(operand).collect())
    }

    fn entry_result(&mut self, selector: &Selector<'p>, class: Type, span: Span) -> Expr {
        let ((receiver, operands), name) =
            (self.entry_arguments(selector, class, span), selector.operation.name());
        // One class that cannot be hashed must not make it an error to hash its base.
        if let Some((class, _)) = self.checker.class_of(receiver.ty)
            && let Some((_, Member::Disabled)) =
                self.checker.hierarchy.search(class, selector.after, name).member
        {
            let message = format!("unhashable type: '{}'", self.checker.program.classes[class].name);
            return self.raise_type_error(&message, span);
        }
        if let Some(sliced) =
            selector.protocol.and_then(|_| self.slice_by_own_method(&receiver, name, &operands, span))
        {
            return self.cast_value(sliced, selector.result);
        }
        if let Some(protocol) = selector.protocol.filter(|_| !self.checker.has_member(receiver.ty, name))
            && let Some((owner, default)) = self
                .checker
                .class_of(protocol)
                .and_then(|(class, _)| self.checker.hierarchy.find(class, name).method())
        {
            let inherited = self.inherited_arguments(protocol, owner);
            return self.call_with(default, &inherited, Some(receiver), operands, None, span);
        }
        let access = Access {
            operation: selector.operation,
            after: selector.after,
            is_exact: true,
            is_explicit: selector.is_on_class,
        };
        self.perform(access, receiver, operands, Some(selector.result), span)
    }

    fn entry_conversion(&mut self, result: Expr, selector: &Selector<'p>, class: Type) -> Expr {
        let (span, name) = (result.span, selector.operation.name());
        let result = match self.try_coerce(result, selector.result, Promotion::Allowed) {
            Ok(result) => return result,
            Err(result) if selector.result == Type::NONE && name == "__call__" => {
                return result.then(Expr::none(span));
            }
            Err(result) => result,
        };
        // A protocol does not say that its operators may decline.
        self.by_member(result, &mut |body, result| match result.ty {
            Type::NOT_IMPLEMENTED => {
                let failure = body.raise_type_error(&format!("'{name}' declined its operand"), span);
                body.narrowed(failure, selector.result)
            }
            _ => body.coerce(result, selector.result, |body| {
                format!("the result of `{}.{name}`", body.display(class))
            }),
        })
    }
}
