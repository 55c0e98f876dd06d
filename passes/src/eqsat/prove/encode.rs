//! The terms of a rule in SMT-LIB.

use super::integers::{self, Integer, Operands, bits};
use super::meanings::Use;
use super::primitives::{self, Symbolic, float_constant, sort};
use super::script::{Script, Unknown, any};
use crate::eqsat::graph::{Heads, Signature};
use crate::eqsat::library::Meaning;
use crate::eqsat::rules::{
    Application, AttrPattern, AttrSource, Operand, Rule, TermId, TermKind, literal_value,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use terrace_ir::{Attr, AttrKind, Type};

pub(super) enum Problem {
    /// Such ops cannot exist, so the rule never applies.
    Invalid,
    Unmodelled(String),
}

impl From<String> for Problem {
    fn from(reason: String) -> Problem {
        Problem::Unmodelled(reason)
    }
}

#[derive(Clone)]
pub(super) enum Slot {
    Known(Option<Attr>),
    Number(Integer),
}

/// The outcome of a term.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) result: Symbolic,
    pub(super) fails: String,
    pub(super) undefined: String,
}

impl Outcome {
    pub(super) fn of(result: Symbolic) -> Outcome {
        Outcome { result, fails: "false".to_owned(), undefined: "false".to_owned() }
    }

    pub(super) fn stops(&self) -> String {
        any([&self.fails, &self.undefined])
    }
}

/// The variables and types of a rule, or of a meaning where it is used.
#[derive(Default)]
pub(super) struct Scope {
    pub(super) values: FxHashMap<TermId, Symbolic>,
    pub(super) attrs: FxHashMap<AttrSource, Slot>,
    pub(super) types: FxHashMap<TermId, Type>,
    /// What the expressions so far need in order to have values.
    pub(super) requirements: Vec<String>,
    pub(super) is_meaning: bool,
}

pub(super) struct Encoder<'e, 'a> {
    pub(super) heads: &'e mut Heads<'a>,
    pub(super) meanings: &'e [Meaning],
    pub(super) script: Script,
    pub(super) scope: Scope,
    pub(super) expansions: usize,
    pub(super) uses: Vec<Use>,
}

impl<'e, 'a> Encoder<'e, 'a> {
    pub(super) fn new(heads: &'e mut Heads<'a>, meanings: &'e [Meaning], scope: Scope) -> Self {
        Encoder { heads, meanings, script: Script::default(), scope, expansions: 0, uses: Vec::new() }
    }

    pub(super) fn term(&mut self, rule: &Rule, id: TermId) -> Result<Outcome, Problem> {
        let term = &rule.terms[id];
        let ty = self.scope.types.get(&term.slot).copied().or(rule.types[term.slot].only());
        let width = ty.and_then(|ty| ty.integer_width(self.heads)).ok_or(Problem::Invalid);
        let value = match &term.kind {
            TermKind::Op(op) => return self.application(rule, op, ty),
            TermKind::Variable(_, first) => return Ok(Outcome::of(self.scope.values[first].clone())),
            TermKind::Integer(value) => width
                .and_then(|width| Ok(bits(literal_value(*value, width).ok_or(Problem::Invalid)?, width)))?,
            TermKind::Computed(expression) => integers::encode(expression, self)?.resized(width?),
            TermKind::Float(value) => {
                match ty.map(|ty| Attr::float(self.heads, *value, ty).kind(self.heads)) {
                    Some(&AttrKind::Float(raw, ty)) => float_constant(raw, ty),
                    _ => return Err(Problem::Invalid),
                }
            }
        };
        Ok(Outcome::of(Symbolic { ty: ty.ok_or(Problem::Invalid)?, value, poison: "false".to_owned() }))
    }

    fn slot(&mut self, pattern: &AttrPattern) -> Result<Slot, Problem> {
        Ok(match pattern {
            AttrPattern::Omitted => Slot::Known(None),
            AttrPattern::Exact(attr) => Slot::Known(*attr),
            AttrPattern::Variable(_, source) => self.scope.attrs[source].clone(),
            AttrPattern::Computed(expression) => {
                let value = integers::encode(expression, self)?;
                self.require(value.fits(64));
                Slot::Number(Integer { text: value.resized(64), width: 64 })
            }
        })
    }

    fn application(&mut self, rule: &Rule, op: &Application, ty: Option<Type>) -> Result<Outcome, Problem> {
        let operands =
            op.operands.iter().map(|&operand| self.term(rule, operand)).collect::<Result<Vec<_>, _>>()?;
        let slots = op.attrs.iter().map(|pattern| self.slot(pattern)).collect::<Result<Vec<_>, _>>()?;
        let known: Option<SmallVec<_>> =
            slots.iter().map(|slot| if let Slot::Known(attr) = slot { Some(*attr) } else { None }).collect();
        let (values, types): (Vec<_>, SmallVec<_>) =
            operands.iter().map(|operand| (operand.result.clone(), operand.result.ty)).unzip();
        let ty = ty
            .or_else(|| op.def.infer_result(self.heads, &types, known.as_ref()?))
            .ok_or_else(|| format!("nothing says what type this '{}' has", op.def.name))?;
        if let Some(slots) = known {
            self.heads
                .intern(Signature { def: op.def, slots, operands: types, result: Some(ty) })
                .ok_or(Problem::Invalid)?;
        }
        // The operands run first.
        let earlier = |stop: fn(&Outcome) -> &String| any(operands.iter().map(stop));
        let (failed, was_undefined) =
            (earlier(|operand| &operand.fails), earlier(|operand| &operand.undefined));
        let primitive = primitives::has_meaning(op.def)
            .then(|| primitives::meaning(op.def, &slots, &values, ty, self.heads));
        let own = match primitive {
            Some(Ok(own)) => own,
            Some(Err(reason)) if self.find_meaning(op, &slots, &values, ty).is_none() => {
                return Err(reason.into());
            }
            _ => self.by_definition(op, &slots, &values, &any([&failed, &was_undefined]), ty)?,
        };
        let (value, poison) = (
            self.script.define(&sort(ty, self.heads), &own.result.value),
            self.script.define("Bool", &own.result.poison),
        );
        Ok(Outcome {
            result: Symbolic { ty, value, poison },
            fails: self
                .script
                .define("Bool", &format!("(or {failed} (and (not {was_undefined}) {}))", own.fails)),
            undefined: self
                .script
                .define("Bool", &format!("(or {was_undefined} (and (not {failed}) {}))", own.undefined)),
        })
    }
}

impl Operands for Encoder<'_, '_> {
    fn integer(&mut self, operand: Operand) -> Result<Integer, String> {
        match operand {
            Operand::Value(term) => {
                let variable = &self.scope.values[&term];
                Ok(Integer {
                    text: variable.value.clone(),
                    width: variable.ty.integer_width(self.heads).unwrap_or(1),
                })
            }
            Operand::Attr(source) => match &self.scope.attrs[&source] {
                Slot::Number(number) => Ok(number.clone()),
                Slot::Known(attr) => {
                    let value = attr.and_then(|attr| attr.as_integer(self.heads));
                    value
                        .map(|value| Integer::number(value.into()))
                        .ok_or("it computes with an attribute that is no number".to_owned())
                }
            },
        }
    }

    fn unknown_truth(&mut self) -> String {
        self.script.fresh(Unknown::Truth(true))
    }

    fn name(&mut self, Integer { text, width }: Integer) -> Integer {
        let sort = if width == 0 { "Bool".to_owned() } else { format!("(_ BitVec {width})") };
        Integer { text: self.script.define(&sort, &text), width }
    }

    fn require(&mut self, truth: String) {
        self.scope.requirements.push(truth);
    }
}
