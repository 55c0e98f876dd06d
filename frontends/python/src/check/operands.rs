//! Checks the arguments of a call in their order, and takes apart those that are unpacked.

use super::arguments::{Operand, SPREAD};
use super::body::{BodyChecker, Expected};
use super::displays::is_hollow;
use super::generics::Bindings;
use super::relations::Promotion;
use super::tree::{Conversion, Expr, Statement};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, Argument, FunctionDefId, ParameterKind};

/// The function whose parameters tell what the arguments of a call are expected to be.
pub struct Guide {
    pub function: FunctionDefId,
    pub inherited: Vec<Option<Type>>,
    /// The parameter of the first argument.
    pub first: usize,
}

impl<'p> BodyChecker<'_, 'p> {
    /// Checks arguments in their order, each with what is known of its parameter's type. If any is unpacked,
    /// all are evaluated in `setup`.
    pub fn operands(
        &mut self,
        guide: Option<Guide>,
        arguments: &'p [Argument],
        expected: Option<Type>,
        setup: &mut Vec<Statement>,
    ) -> Vec<Operand<'p>> {
        let keywords: Vec<Option<&'p str>> = arguments
            .iter()
            .map(|argument| argument.keyword.as_ref().map(|keyword| keyword.text.as_str()))
            .collect();
        if arguments.iter().any(is_unpacked) {
            return self.unpacked_operands(guide, arguments, setup);
        }
        let fitting = guide.iter().flat_map(|guide| {
            let matched =
                |each| Some((each, self.checker.match_parameters(each, guide.first, &keywords).ok()?));
            self.checker.overloads(guide.function).filter_map(matched).take(2).collect::<Vec<_>>()
        });
        let fitting: Vec<_> = fitting.collect();
        let Some((guide, (function, positions))) = guide.as_ref().zip(fitting.first()) else {
            return self.unguided_operands(arguments, None);
        };
        let mut bindings = Bindings::new(self.checker, *function, &guide.inherited);
        bindings.expect_result(self.checker, expected);
        let mut operands = Vec::new();
        for ((argument, keyword), &position) in arguments.iter().zip(keywords).zip(positions) {
            let promotion =
                if fitting.len() == 1 { bindings.promotion(position) } else { Promotion::Forbidden };
            let hint = bindings.hint(self.checker, position).map(|ty| Expected { ty, promotion });
            let is_empty = is_hollow(&argument.value) || self.empty_container(&argument.value).is_some();
            let hint = hint
                .or_else(|| bindings.gradual_hint(self.checker, position, is_empty).map(Expected::declared));
            operands.push(Operand { keyword, value: self.expression_for(&argument.value, hint) });
            bindings.pass(self.checker, position, &operands[operands.len() - 1]);
        }
        operands
    }

    /// Evaluates the operands in `setup`, so that they can be used more than once.
    pub fn hold_operands(
        &mut self,
        operands: Vec<Operand<'p>>,
        setup: &mut Vec<Statement>,
    ) -> Vec<Operand<'p>> {
        operands
            .into_iter()
            .map(|operand| Operand { value: self.hold(operand.value, setup), ..operand })
            .collect()
    }

    pub fn unguided_operands(
        &mut self,
        arguments: &'p [Argument],
        expected: Option<Expected>,
    ) -> Vec<Operand<'p>> {
        let operand = |argument: &'p Argument| {
            let value = if let source::ExprKind::Starred(inner) = &argument.value.kind {
                inner
            } else {
                &argument.value
            };
            Operand {
                keyword: argument.keyword.as_ref().map(|keyword| keyword.text.as_str()),
                value: self.expression_for(value, expected),
            }
        };
        arguments.iter().map(operand).collect()
    }

    /// A tuple or `**kwargs` of known shape becomes so many operands. Anything else that is unpacked is one list,
    /// unless the function has just so many parameters left.
    fn unpacked_operands(
        &mut self,
        guide: Option<Guide>,
        arguments: &'p [Argument],
        setup: &mut Vec<Statement>,
    ) -> Vec<Operand<'p>> {
        let mut operands: Vec<Operand> = Vec::new();
        // The number of items is checked by the call, once all its arguments are evaluated.
        let mut unpacking = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let Operand { keyword, value } =
                self.unguided_operands(std::slice::from_ref(argument), None).remove(0);
            let value = if is_unpacked(argument) { self.as_plain(value) } else { value };
            match (self.checker.types.kind(value.ty).clone(), keyword) {
                (TypeKind::Keywords(names, values), Some("**")) => {
                    let values = self.held_items(value.converted(Conversion::Reinterpret, values), setup);
                    // The library's `partial` lets later keywords replace earlier ones.
                    if self.checker.is_library(argument.value.span) {
                        operands.retain(|earlier| {
                            earlier.keyword.is_none_or(|keyword| !names.contains(&keyword))
                        });
                    }
                    operands.extend(
                        names.iter().zip(values).map(|(&name, value)| Operand { keyword: Some(name), value }),
                    );
                }
                (_, Some("**")) if !value.is_error() => {
                    let earlier = operands
                        .iter()
                        .position(|operand| operand.keyword == Some("**"))
                        .map(|place| operands.remove(place).value);
                    let entries = self.keywords_from(earlier, value);
                    operands.push(Operand { keyword, value: self.hold(entries, setup) });
                }
                _ if keyword.is_some() || !is_unpacked(argument) => {
                    operands.push(Operand { keyword, value: self.hold(value, setup) })
                }
                (TypeKind::Tuple(_), _) => {
                    operands.extend(self.held_items(value, setup).into_iter().map(Operand::from))
                }
                _ => {
                    let (span, count) = (
                        value.span,
                        guide.as_ref().and_then(|guide| {
                            self.open_places(guide, operands.len(), &arguments[index + 1..])
                        }),
                    );
                    let list = self.call_builtin("_new_list", vec![value], span);
                    match count {
                        Some(count) => {
                            let list = self.hold(list, setup);
                            let tuple = self.list_as_tuple(list, count, "_check_argument_count");
                            operands.extend(
                                self.held_items(tuple, &mut unpacking).into_iter().map(Operand::from),
                            );
                        }
                        None => {
                            operands.push(Operand { keyword: Some(SPREAD), value: self.hold(list, setup) })
                        }
                    }
                }
            }
        }

        setup.extend(unpacking);
        operands
    }

    /// The one dictionary that has all that a call unpacks with `**`.
    fn keywords_from(&mut self, earlier: Option<Expr>, value: Expr) -> Expr {
        let (span, ty) = (value.span, value.ty);
        let is_plain = self.checker.types.object_class(ty) == Some(self.checker.known.dict);
        let entries = match self.member_without(ty, "keys") {
            _ if is_plain => value,
            Some(_) if !self.is_dynamic(ty) => {
                return self
                    .report(Error::new(span, format!("`**` needs a mapping, not `{}`", self.display(ty))));
            }
            _ => self.call_builtin("_keywords_of", vec![value], span),
        };
        match earlier {
            Some(earlier) => self.call_builtin("_joined_keywords", vec![earlier, entries], span),
            None => entries,
        }
    }

    /// How many parameters are left for an unpacked argument, if that is certain.
    fn open_places(&self, guide: &Guide, given: usize, later: &[Argument]) -> Option<usize> {
        let parameters = &self.checker.program.function(guide.function).parameters;
        let is_named = |name: &str| {
            later.iter().any(|argument| argument.keyword.as_ref().is_some_and(|keyword| keyword.text == name))
        };
        let open: Vec<_> = parameters
            .iter()
            .skip(guide.first + given)
            .filter(|each| each.by_position() && !is_named(&each.name))
            .collect();
        let is_certain = !self.checker.program.functions[guide.function].is_overloaded
            && open.iter().all(|each| each.default.is_none())
            && parameters.iter().all(|each| each.kind != ParameterKind::Rest)
            && !later.iter().any(is_unpacked);
        open.len()
            .checked_sub(later.iter().filter(|argument| argument.keyword.is_none()).count())
            .filter(|_| is_certain)
    }

    /// Checks the arguments of a call that failed, for errors of their own.
    pub fn abandon(&mut self, arguments: &'p [Argument], span: Span) -> Expr {
        self.unguided_operands(arguments, Some(Expected::declared(Type::ERROR)));
        Expr::error(span)
    }
}

pub fn is_unpacked(argument: &Argument) -> bool {
    matches!(argument.value.kind, source::ExprKind::Starred(_))
        || argument.keyword.as_ref().is_some_and(|keyword| keyword.text == "**")
}
