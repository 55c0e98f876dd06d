//! `itemgetter`, `attrgetter` and `methodcaller`. What they give depends on the values of their arguments, so each
//! becomes the lambda that it stands for.

use ruff_python_ast as ast;

use super::scope::Scope;
use super::syntax::string_literal;
use super::tree::{Argument, Binding, Expr, ExprKind, FunctionKind, LocalId, Parameter, Role, Special};
use crate::error::Error;
use crate::ids::Id;

impl Scope<'_> {
    /// A call of `itemgetter` with literals. The library serves any other.
    pub fn item_getter(&mut self, call: &ast::ExprCall) -> Option<ExprKind> {
        let Binding::Function(function) = self.peek(&call.func)? else { return None };
        let (head, indices) = (&self.program.functions[function], &call.arguments.args);
        let is_it = head.name == "itemgetter" && self.program.is_library(head.span.module);
        (is_it && are_positional(call) && indices.iter().all(|index| self.is_constant(index)))
            .then_some(())?;
        Some(self.getter(call, |scope, object| {
            let item =
                |index| ExprKind::Index { object: Box::new(object.clone()), index: scope.boxed(index) };
            indices.iter().map(item).map(|item| item.at(object.span)).collect()
        }))
    }

    pub fn member_getter(&mut self, special: Special, call: &ast::ExprCall) -> ExprKind {
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        let names: Vec<&str> = args.iter().map_while(string_literal).collect();
        let mut values = args.iter().chain(keywords.iter().map(|keyword| &keyword.value));
        match special {
            Special::AttributeGetter if are_positional(call) && names.len() == args.len() => {
                self.getter(call, |_, object| {
                    names.iter().map(|path| path.split('.').fold(object.clone(), Expr::attribute)).collect()
                })
            }
            Special::MethodCaller if !names.is_empty() && values.all(|value| self.is_constant(value)) => self
                .getter(call, |scope, object| {
                    let mut arguments: Vec<Argument> =
                        args[1..].iter().map(|value| scope.expression(value).into()).collect();
                    arguments.extend(keywords.iter().map(|keyword| scope.keyword_argument(keyword, false)));
                    vec![
                        ExprKind::Call { callee: Box::new(object.clone().attribute(names[0])), arguments }
                            .at(object.span),
                    ]
                }),
            _ => {
                let message = format!("the arguments of `{}` must be literals", self.text_of(&*call.func));
                self.report(Error::new(self.span(call), message).with_help("write a lambda"));
                ExprKind::Refused
            }
        }
    }

    /// A function of one object. It gives what `parts` makes of that, in a tuple if there are several.
    fn getter(
        &mut self,
        call: &ast::ExprCall,
        parts: impl FnOnce(&mut Self, &Expr) -> Vec<Expr>,
    ) -> ExprKind {
        let span = self.span(call);
        let function = self.program.declare_function("<lambda>", span, None, 0..0);
        let mut signature = self.start_signature(FunctionKind::Closure, span);
        let annotation = Some(self.implicit("object", Role::Argument, None, span));
        signature.parameters.push(Parameter { annotation, ..Parameter::positional("<object>", span) });
        self.enter(&signature, &Default::default());
        let mut parts = parts(self, &ExprKind::Local(LocalId::from_index(1)).at(span));
        let value = if parts.len() == 1 { parts.remove(0) } else { ExprKind::Tuple(parts).at(span) };
        let definition = self.leave(&self.program.functions[function], signature, vec![value.returned()]);
        self.program.define_function(function, definition);
        ExprKind::Closure { function, defaults: Vec::new() }
    }
}

fn are_positional(call: &ast::ExprCall) -> bool {
    !call.arguments.args.is_empty() && call.arguments.keywords.is_empty()
}
