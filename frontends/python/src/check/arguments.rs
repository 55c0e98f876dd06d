//! Matches the arguments of a call to the parameters of a function, and picks among overloads.

use super::Checker;
use super::expressions::literal;
use super::generics::Bindings;
use super::relations::Promotion;
use super::tree::{Expr, ExprKind, Function, FunctionId, Storage};
use super::types::Type;
use crate::error::{Error, Span, counted};
use crate::resolve::tree::{DefaultValue, FunctionDefId};

/// An argument that has been checked. A method's receiver is not one.
#[derive(Clone)]
pub struct Operand<'p> {
    pub keyword: Option<&'p str>,
    pub value: Expr,
}

impl From<Expr> for Operand<'_> {
    fn from(value: Expr) -> Self {
        Self { keyword: None, value }
    }
}

/// A call that is to be matched with a function.
#[derive(Clone, Copy)]
pub struct CallSite<'a, 'p> {
    pub operands: &'a [Operand<'p>],
    /// The type arguments of the function's class, unless they are to be inferred too.
    pub class_arguments: Option<&'a [Type]>,
    pub expected: Option<Type>,
    /// The class that is called, if this is its constructor.
    pub constructs: Option<&'a str>,
    pub span: Span,
}

/// The function that a call runs, and the parameter that each operand goes to.
pub struct Selection {
    pub function: FunctionId,
    pub positions: Vec<usize>,
}

impl<'p> Checker<'p> {
    /// The parameter for each argument, given the arguments' keywords.
    pub fn match_parameters(
        &self,
        definition: FunctionDefId,
        name: &str,
        keywords: &[Option<&str>],
        span: Span,
    ) -> Result<Vec<usize>, Error> {
        let function = self.program.function(definition);
        let (parameters, first) = (&function.parameters, usize::from(function.class.is_some()));
        let fail = |problem: String| Error::new(span, format!("`{name}` {problem}"));
        let mut is_given = vec![false; parameters.len()];
        let mut positions = Vec::new();
        for (index, keyword) in keywords.iter().enumerate() {
            let position = match keyword {
                None if parameters.get(first + index).is_some_and(|parameter| parameter.by_position) => {
                    first + index
                }
                None => {
                    let most =
                        parameters.iter().skip(first).filter(|parameter| parameter.by_position).count();
                    let limit = if parameters.iter().any(|each| each.by_position && each.default.is_some()) {
                        "at most "
                    } else {
                        ""
                    };
                    let given = keywords.iter().filter(|keyword| keyword.is_none()).count();
                    return Err(fail(format!(
                        "takes {limit}{}, but is given {given}",
                        counted(most, "positional argument")
                    )));
                }
                Some(keyword) => {
                    let named = parameters
                        .iter()
                        .enumerate()
                        .skip(first)
                        .filter(|(_, parameter)| parameter.by_keyword);
                    let found = named.clone().find(|(_, parameter)| parameter.name == *keyword);
                    let unknown = || {
                        fail(format!("has no keyword parameter `{keyword}`"))
                            .suggesting(keyword, named.map(|(_, each)| each.name.as_str()))
                    };
                    found.ok_or_else(unknown)?.0
                }
            };
            if std::mem::replace(&mut is_given[position], true) {
                return Err(fail(format!("is given `{}` twice", parameters[position].name)));
            }
            positions.push(position);
        }
        let missing = parameters
            .iter()
            .zip(is_given)
            .skip(first)
            .filter(|(parameter, is_given)| !is_given && parameter.default.is_none());
        let missing: Vec<String> = missing.map(|(parameter, _)| format!("`{}`", parameter.name)).collect();
        if missing.is_empty() {
            Ok(positions)
        } else {
            Err(fail(format!("needs an argument for {}", missing.join(", "))))
        }
    }

    /// The first overload that takes the operands as they are, or else the first that can promote them.
    pub fn select(&mut self, first: FunctionDefId, call: CallSite<'_, 'p>) -> Result<Selection, Error> {
        if self.program.functions[first].next_overload.is_none() {
            return self.select_one(first, call, Promotion::Allowed);
        }
        for promotion in [Promotion::Forbidden, Promotion::Allowed] {
            for overload in
                std::iter::successors(Some(first), |&each| self.program.functions[each].next_overload)
                    .collect::<Vec<_>>()
            {
                if let Ok(selection) = self.select_one(overload, call, promotion) {
                    return Ok(selection);
                }
            }
        }
        let given = call.operands.iter().map(|operand| {
            format!(
                "{}{}",
                operand.keyword.map_or(String::new(), |keyword| format!("{keyword}=")),
                self.display(operand.value.ty)
            )
        });
        let given = given.collect::<Vec<_>>().join(", ");
        Err(Error::new(
            call.span,
            format!(
                "`{}` cannot be called with `({given})`, or that is not supported yet",
                call.constructs.map_or_else(|| self.function_name(first), str::to_owned)
            ),
        ))
    }

    fn select_one(
        &mut self,
        definition: FunctionDefId,
        call: CallSite<'_, 'p>,
        promotion: Promotion,
    ) -> Result<Selection, Error> {
        let name = call.constructs.map_or_else(|| self.function_name(definition), str::to_owned);
        let keywords: Vec<Option<&str>> = call.operands.iter().map(|operand| operand.keyword).collect();
        let positions = self.match_parameters(definition, &name, &keywords, call.span)?;
        let mut attempt = |expected: Option<Type>| {
            let mut bindings = Bindings::new(self, definition, call.class_arguments);
            bindings.expect_result(self, call.constructs.is_some(), expected);
            for (operand, &position) in call.operands.iter().zip(&positions) {
                bindings.pass(self, position, &operand.value);
            }
            let type_arguments = bindings.solve(self, &name, call.span)?;
            let function = self.instance(definition, &type_arguments);
            for (operand, &position) in call.operands.iter().zip(&positions) {
                let (value, wanted) = (&operand.value, self.functions[function].parameters[position]);
                let promotion =
                    if promotion == Promotion::Allowed { bindings.promotion(position) } else { promotion };
                if self.widening(value.ty, wanted, promotion).is_none() {
                    return Err(self.argument_mismatch(function, &name, position, value));
                }
            }
            Ok(function)
        };
        // The expected type is only a hint.
        let function = attempt(call.expected)
            .or_else(|error| if call.expected.is_some() { attempt(None) } else { Err(error) })?;
        Ok(Selection { function, positions })
    }

    /// Speaks of items and indices where the program does not spell out the library's method.
    fn argument_mismatch(
        &mut self,
        function: FunctionId,
        name: &str,
        position: usize,
        value: &Expr,
    ) -> Error {
        let Function { definition, parameters, .. } = &self.functions[function];
        let (definition, receiver, wanted) =
            (self.program.function(*definition), parameters[0], parameters[position]);
        let parameter = definition.parameters[position].name.as_str();
        let is_item = parameter == "item" && definition.class == Some(self.known.list);
        let what = match parameter {
            _ if is_item => format!("an item of `{}`", self.display(receiver)),
            "index" if self.is_library(definition.span) && definition.name.ends_with("item__") => {
                format!("an index of `{}`", self.display(receiver))
            }
            _ => format!("the argument `{parameter}` of `{name}`"),
        };
        let error = self.mismatch(value.span, &what, wanted, value.ty);
        if !is_item || error.help.is_some() {
            return error;
        }
        let both = self.union([wanted, value.ty]);
        error.with_help(format!(
            "annotate the list where it is made, for instance as `list[{}]`",
            self.display(both)
        ))
    }

    /// The value of a parameter that a call leaves out, if it has a default.
    pub fn default_value(&mut self, function: FunctionId, position: usize) -> Option<Expr> {
        let (definition, ty) =
            (self.functions[function].definition, self.functions[function].parameters[position]);
        let parameter = &self.program.function(definition).parameters[position];
        Some(match parameter.default.as_ref()? {
            DefaultValue::Stored(global) => {
                Expr::new(ExprKind::Load(Storage::Global(self.global_slot(*global))), ty, parameter.span)
            }
            DefaultValue::Literal(value) => {
                let value = literal(value);
                match self.widening(value.ty, ty, Promotion::Allowed) {
                    Some(conversion) => value.converted(conversion, ty),
                    None => {
                        let error = self.mismatch(
                            value.span,
                            &format!("the default of `{}`", parameter.name),
                            ty,
                            value.ty,
                        );
                        self.errors.push(error);
                        Expr::error(value.span)
                    }
                }
            }
        })
    }

    /// All the arguments of `function` in its order, from those given with their positions.
    pub fn with_defaults(
        &mut self,
        function: FunctionId,
        given: impl IntoIterator<Item = (usize, Expr)>,
        span: Span,
    ) -> Vec<Expr> {
        let mut arguments = vec![None; self.functions[function].parameters.len()];
        for (position, value) in given {
            arguments[position] = Some(value);
        }
        let complete = |(position, value): (usize, Option<Expr>)| {
            value
                .or_else(|| self.default_value(function, position).map(|value| Expr { span, ..value }))
                .unwrap_or(Expr::error(span))
        };
        arguments.into_iter().enumerate().map(complete).collect()
    }
}
