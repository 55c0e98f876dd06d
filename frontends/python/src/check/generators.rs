//! Generators. One is an object of the library's class, whose statements are a function that gives the next item
//! in a tuple, or `None` at the end.

use super::Checker;
use super::body::{BodyChecker, Expected};
use super::tree::{Expr, ExprKind, Statement};
use super::types::{Closure, Type};
use crate::error::{Error, Span};
use crate::resolve::tree as source;

impl Checker<'_> {
    /// The class of the generators of a function that declares this result.
    pub fn generator_for(&mut self, declared: Type) -> Option<Type> {
        let members = self.types.members(declared);
        members.into_iter().find_map(|member| match self.class_of(member)? {
            (class, _) if class == self.known.generator => Some(member),
            (class, item) if class == self.known.iterator || class == self.known.iterable => {
                Some(self.class_type(self.known.generator, &[item[0], Type::NONE, Type::NONE]))
            }
            _ => None,
        })
    }

    /// The parameters and the result of the statements of such a generator.
    pub fn resume_signature(&mut self, generator: Type) -> (Vec<Type>, Type) {
        let Some(arguments) = self.types.arguments_for(generator, self.known.generator) else {
            return (vec![Type::ERROR; 3], Type::ERROR);
        };
        let (exception, item) = (self.exception_type(), self.types.tuple([arguments[0]]));
        (vec![generator, self.optional(arguments[1]), self.optional(exception)], self.optional(item))
    }
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn new_generator(&mut self, closure: &Closure, ty: Type, values: Vec<Expr>, span: Span) -> Expr {
        let function = self.checker.instance(closure.function, &[&closure.inherited[..], &[ty]].concat());
        let declared = self.checker.program.function(closure.function).result.as_ref();
        if let Some(declared) = declared.filter(|&declared| {
            self.evaluate(declared) != Type::ERROR && self.checker.functions[function].result == Type::ERROR
        }) {
            return self.report(Error::new(
                declared.span,
                "a function that yields must return an `Iterator`, an `Iterable` or a `Generator`",
            ));
        }
        self.result_type(function, span);
        Expr::new(
            ExprKind::Generator { function, values },
            self.checker.functions[function].parameters[0],
            span,
        )
    }

    /// What the generator that is being checked yields, is sent and returns, if it declares that.
    fn generator_arguments(&self) -> Option<std::rc::Rc<[Type]>> {
        self.definition.result.as_ref()?;
        let generator = self.checker.functions[self.function].parameters[0];
        self.checker
            .types
            .arguments_for(generator, self.checker.known.generator)
            .or(Some([Type::ERROR; 3].into()))
    }

    /// Gives a generator expression the type of what it has been found to yield.
    pub fn settle_generator(&mut self) {
        let generator = self.checker.class_type(
            self.checker.known.generator,
            &[self.learnt.result.unwrap_or(Type::NEVER), Type::NONE, Type::NONE],
        );
        let (parameters, result) = self.checker.resume_signature(generator);
        let function = &mut self.checker.functions[self.function];
        (function.parameters, function.result) = (parameters, result);
    }

    /// With `is_used`, its value is what was sent.
    pub fn yield_value(&mut self, value: &'p source::Expr, is_raw: bool, is_used: bool, span: Span) -> Expr {
        let arguments = self.generator_arguments();
        let value = match &arguments {
            Some(arguments) => {
                let value = self.expression_for(value, Some(Expected::declared(arguments[0])));
                self.coerce(value, arguments[0], |body| format!("what `{}` yields", body.definition.name))
            }
            None => {
                let value = self.expression(value).settled();
                let value = self.inferred_result(value);
                self.settle_generator();
                value
            }
        };
        self.flow.age();
        let (item, function) = (self.tuple_of(vec![value], span), &self.checker.functions[self.function]);
        let (received, result) = (function.parameters[1..].to_vec(), function.result);
        let received = Expr::new(
            ExprKind::Yield(Box::new(self.narrowed(item, result))),
            self.checker.types.tuple(received),
            span,
        );
        if is_raw || received.is_error() {
            return received;
        }
        let mut setup = Vec::new();
        let [sent, thrown] = <[Expr; 2]>::try_from(self.held_items(received, &mut setup))
            .unwrap_or_else(|_| [Expr::error(span), Expr::error(span)]);
        let is_nothing = self.is_instance(thrown.clone(), self.checker.known.none);
        let exception = self.checker.exception_type();
        let raise = Statement::Raise { exception: self.narrowed(thrown, exception), span };
        setup.push(Statement::If { condition: is_nothing, then: Vec::new(), otherwise: vec![raise] });
        match arguments.map(|arguments| arguments[1]).filter(|_| is_used) {
            Some(declared) if declared != sent.ty => self.call_builtin("_sent", vec![sent], span),
            Some(_) => sent,
            None => Expr::none(span),
        }
        .after(setup)
    }

    /// What a `return` in a generator returns: the end, after the value has been kept.
    pub fn generator_return(&mut self, value: Option<&'p source::Expr>, span: Span) -> Expr {
        let mut setup = Vec::new();
        match self.generator_arguments().map(|arguments| arguments[2]) {
            Some(declared) => {
                let value = value.map_or(Expr::none(span), |value| {
                    self.expression_for(value, Some(Expected::declared(declared)))
                });
                let value = self.coerce(value, declared, |body| {
                    format!("what the generator `{}` returns", body.definition.name)
                });
                let generator = Expr::new(
                    ExprKind::Parameter(0),
                    self.checker.functions[self.function].parameters[0],
                    span,
                );
                setup.push(Statement::Evaluate(match declared {
                    Type::NONE => value,
                    _ => self.call_special(generator, "_finish", vec![value], span),
                }));
            }
            None => self.settle_generator(),
        }
        self.narrowed(Expr::none(span), self.checker.functions[self.function].result).after(setup)
    }
}
