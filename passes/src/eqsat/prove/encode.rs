//! One case of a rule in SMT-LIB, and the counter-example in words.

use super::instances::Instance;
use super::integers::{self, Integer, Operands, bits};
use super::primitives::{self, Symbolic, float_format, sort};
use super::solver::Solver;
use crate::eqsat::graph::{Heads, Signature};
use crate::eqsat::rules::{
    Application, AttrPattern, AttrSource, Expression, Operand, Rule, TermId, TermKind, float_literal,
    is_omissible, literal_value,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::fmt::Write;
use terrace_ir::{Attr, AttrKind, Context, Diagnostic, Type, traits};

/// How many meanings may be used for one case. More can only come from one that uses itself.
const MAX_EXPANSIONS: usize = 100;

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
enum Slot {
    Known(Option<Attr>),
    Number(Integer),
}

/// The outcome of a term.
#[derive(Clone)]
struct Outcome {
    result: Symbolic,
    fails: String,
    undefined: String,
}

/// The variables and types of a rule, or of a meaning where it is used.
#[derive(Default)]
struct Scope {
    values: FxHashMap<TermId, Symbolic>,
    attrs: FxHashMap<AttrSource, Slot>,
    types: FxHashMap<TermId, Type>,
}

pub(super) struct Encoding {
    pub(super) script: String,
    /// The rule holds if none of these can.
    pub(super) counter_examples: Vec<String>,
    variables: Vec<(String, Symbolic)>,
    sides: [Outcome; 2],
}

struct Encoder<'e, 'a> {
    heads: &'e mut Heads<'a>,
    meanings: &'e [Rule],
    script: String,
    names: usize,
    expansions: usize,
    scope: Scope,
    /// What the expressions so far need in order to have values.
    requirements: Vec<String>,
}

fn any(truths: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    truths.into_iter().fold("(or false".to_owned(), |all, truth| all + " " + truth.as_ref()) + ")"
}

impl Encoding {
    pub(super) fn new(
        rule: &Rule,
        instance: &Instance,
        meanings: &[Rule],
        heads: &mut Heads,
    ) -> Result<Encoding, Problem> {
        let attrs = instance.attrs.iter().map(|&(source, attr)| (source, Slot::Known(attr))).collect();
        let scope =
            Scope { values: FxHashMap::default(), attrs, types: instance.types.iter().copied().collect() };
        let mut encoder = Encoder {
            heads,
            meanings,
            script: String::new(),
            names: 0,
            expansions: 0,
            scope,
            requirements: Vec::new(),
        };
        let variables = encoder.declare(rule);
        let sides = [encoder.term(rule, 0)?, encoder.term(rule, rule.right)?];
        let condition =
            rule.condition.as_ref().map(|condition| integers::encode(condition, &mut encoder)).transpose()?;
        for truth in condition.map(|condition| condition.text).iter().chain(&encoder.requirements) {
            _ = writeln!(encoder.script, "(assert {truth})");
        }
        let [left, right] = &sides;
        let (poison, stops) =
            (any(variables.iter().map(|(_, variable)| &variable.poison)), |side: &Outcome| {
                any([&side.fails, &side.undefined])
            });
        let (left_poison, right_poison) = (&left.result.poison, &right.result.poison);
        let results = format!(
            "(or (distinct {left_poison} {right_poison}) (and (not {left_poison}) (distinct {} {})))",
            left.result.value, right.result.value
        );
        let differ = format!(
            "(or (distinct {} {}) (distinct {} {}) (and (not {}) {results}))",
            left.fails,
            right.fails,
            left.undefined,
            right.undefined,
            stops(left)
        );
        let is_worse = format!(
            "(and (not {}) (or {} (and {right_poison} (not {left_poison}))))",
            stops(left),
            stops(right)
        );
        let cases = encoder.cases(rule)?;
        let exact = cases.iter().map(|case| format!("(and {case} (not {poison}) {differ})"));
        let counter_examples = exact.chain([is_worse]).collect();
        Ok(Encoding { script: encoder.script, counter_examples, variables, sides })
    }

    pub(super) fn describe(&self, solver: &mut Solver, cx: &Context) -> Result<String, Diagnostic> {
        let mut given = Vec::new();
        for (name, variable) in &self.variables {
            given.push(format!("{name} = {} : {}", show(variable, solver, cx)?, variable.ty.display(cx)));
        }
        let mut outcome = |side: &Outcome| match (solver.value(&side.fails)?, solver.value(&side.undefined)?)
        {
            (1, _) => Ok("fails".to_owned()),
            (_, 1) => Ok("is undefined".to_owned()),
            _ => show(&side.result, solver, cx).map(|value| format!("is {value}")),
        };
        let sides = format!(
            "the left side {} and the right side {}",
            outcome(&self.sides[0])?,
            outcome(&self.sides[1])?
        );
        Ok(if given.is_empty() { sides } else { format!("for {}, {sides}", given.join(", ")) })
    }
}

fn show(symbolic: &Symbolic, solver: &mut Solver, cx: &Context) -> Result<String, Diagnostic> {
    let Symbolic { ty, value, poison } = symbolic;
    Ok(match ty.integer_width(cx) {
        _ if solver.value(poison)? == 1 => "poison".to_owned(),
        Some(1) => (solver.value(value)? == 1).to_string(),
        Some(width) => ((solver.value(value)? as i64) << (64 - width) >> (64 - width)).to_string(),
        None if solver.value(&format!("(fp.isNaN {value})"))? == 1 => "NaN".to_owned(),
        None => match solver.value(&format!("(fp.to_ieee_bv {value})"))? {
            bits if *ty == Type::F32 => format!("{:?}", f32::from_bits(bits as u32)),
            bits => format!("{:?}", f64::from_bits(bits)),
        },
    })
}

impl Encoder<'_, '_> {
    fn fresh(&mut self, sort: &str) -> String {
        self.names += 1;
        _ = writeln!(self.script, "(declare-const v{} {sort})", self.names);
        format!("v{}", self.names)
    }

    fn define(&mut self, sort: &str, text: &str) -> String {
        self.names += 1;
        _ = writeln!(self.script, "(define-fun v{} () {sort} {text})", self.names);
        format!("v{}", self.names)
    }

    /// Declares the variables of the left side, and returns them by name.
    fn declare(&mut self, rule: &Rule) -> Vec<(String, Symbolic)> {
        let mut variables = Vec::new();
        for (id, term) in rule.left().iter().enumerate() {
            if let TermKind::Variable(name, first) = &term.kind
                && *first == id
            {
                let ty = self.scope.types[&term.slot];
                let variable =
                    Symbolic { ty, value: self.fresh(&sort(ty, self.heads)), poison: self.fresh("Bool") };
                self.scope.values.insert(id, variable.clone());
                variables.push((name.clone(), variable));
            }
            for pattern in rule.application(id).into_iter().flat_map(|op| &op.attrs) {
                if let AttrPattern::Variable(name, source) = pattern
                    && !self.scope.attrs.contains_key(source)
                {
                    let value = self.fresh("(_ BitVec 64)");
                    self.scope
                        .attrs
                        .insert(*source, Slot::Number(Integer { text: value.clone(), width: 64 }));
                    variables.push((
                        format!("?{name}"),
                        Symbolic { ty: Type::I64, value, poison: "false".to_owned() },
                    ));
                }
            }
        }
        variables
    }

    /// Truths of which one holds whenever the condition does. Each power of two is a case of its own, since
    /// multiplying or dividing by one is easy, and by any is hard.
    fn cases(&mut self, rule: &Rule) -> Result<Vec<String>, Problem> {
        let mut tested = None;
        rule.condition.iter().for_each(|condition| {
            condition.walk(&mut |part| {
                if let Expression::IsPowerOfTwo(inner) = part
                    && let Expression::Operand(operand) = **inner
                {
                    tested = Some(operand);
                }
            })
        });
        let Some(Integer { text, width }) = tested.map(|operand| self.integer(operand)).transpose()? else {
            return Ok(vec!["true".to_owned()]);
        };
        let powers: Vec<_> =
            (0..width - 1).map(|bit| format!("(= {text} {})", bits(1 << bit, width))).collect();
        let rest = format!("(not {})", any(&powers));
        Ok(powers.into_iter().chain([rest]).collect())
    }

    fn term(&mut self, rule: &Rule, id: TermId) -> Result<Outcome, Problem> {
        let term = &rule.terms[id];
        let ty = self.scope.types.get(&term.slot).copied().or(rule.types[term.slot].only());
        let width = ty.and_then(|ty| ty.integer_width(self.heads)).ok_or(Problem::Invalid);
        let value = match &term.kind {
            TermKind::Op(op) => return self.application(rule, op, ty),
            TermKind::Variable(_, first) => return Ok(Outcome::of(self.scope.values[first].clone())),
            TermKind::Integer(value) => width
                .and_then(|width| Ok(bits(literal_value(*value, width).ok_or(Problem::Invalid)?, width)))?,
            TermKind::Computed(expression) => integers::encode(expression, self)?.resized(width?),
            TermKind::Float(value) => match ty
                .and_then(|ty| float_literal(*value, ty, self.heads))
                .map(|attr| attr.kind(self.heads))
            {
                Some(&AttrKind::Float(raw, ty)) => format!(
                    "((_ to_fp {}) {})",
                    float_format(ty),
                    bits(raw.into(), if ty == Type::F32 { 32 } else { 64 })
                ),
                _ => return Err(Problem::Invalid),
            },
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
        let unmodelled = || {
            Problem::Unmodelled(format!("'{}' has no meaning here; `define` gives an op one", op.def.name))
        };
        let ty =
            ty.or_else(|| op.def.infer_result(self.heads, &types, known.as_ref()?)).ok_or_else(unmodelled)?;
        if let Some(slots) = known.clone() {
            self.heads
                .intern(Signature { def: op.def, slots, operands: types, result: Some(ty) })
                .ok_or(Problem::Invalid)?;
        }
        let own =
            match known.and_then(|slots| primitives::meaning(op.def.name, &slots, &values, ty, self.heads)) {
                Some(meaning) => Outcome {
                    undefined: meaning.undefined,
                    ..Outcome::of(Symbolic { ty, value: meaning.value, poison: meaning.poison })
                },
                None => self.by_definition(op, &slots, &values, ty)?.ok_or_else(unmodelled)?,
            };
        // The operands run first.
        let earlier = |stop: fn(&Outcome) -> &String| any(operands.iter().map(stop));
        let (failed, was_undefined) =
            (earlier(|operand| &operand.fails), earlier(|operand| &operand.undefined));
        let (value, poison) =
            (self.define(&sort(ty, self.heads), &own.result.value), self.define("Bool", &own.result.poison));
        Ok(Outcome {
            result: Symbolic { ty, value, poison },
            fails: self.define("Bool", &format!("(or {failed} (and (not {was_undefined}) {}))", own.fails)),
            undefined: self
                .define("Bool", &format!("(or {was_undefined} (and (not {failed}) {}))", own.undefined)),
        })
    }

    /// The variables of `meaning`, if it is about this op.
    fn bind(
        &self,
        meaning: &Rule,
        op: &Application,
        slots: &[Slot],
        operands: &[Symbolic],
        ty: Type,
    ) -> Option<Scope> {
        let defined = meaning.application(0).filter(|defined| {
            std::ptr::eq(defined.def, op.def) && defined.operands.len() == operands.len()
        })?;
        let mut scope = Scope {
            values: defined.operands.iter().copied().zip(operands.iter().cloned()).collect(),
            ..Scope::default()
        };
        for (term, ty) in
            meaning.left().iter().zip(std::iter::once(ty).chain(operands.iter().map(|operand| operand.ty)))
        {
            (meaning.types[term.slot].contains(ty, self.heads)
                && *scope.types.entry(term.slot).or_insert(ty) == ty)
                .then_some(())?;
        }
        for (pattern, slot) in defined.attrs.iter().zip(slots) {
            match (pattern, slot) {
                (AttrPattern::Variable(_, source), _) => scope.attrs.insert(*source, slot.clone()).is_none(),
                (AttrPattern::Exact(wanted), Slot::Known(attr)) => wanted == attr,
                (AttrPattern::Omitted, Slot::Known(attr)) => is_omissible(op.def, *attr, self.heads),
                _ => false,
            }
            .then_some(())?;
        }
        Some(scope)
    }

    fn by_definition(
        &mut self,
        op: &Application,
        slots: &[Slot],
        operands: &[Symbolic],
        ty: Type,
    ) -> Result<Option<Outcome>, Problem> {
        let bound = self
            .meanings
            .iter()
            .find_map(|meaning| Some((meaning, self.bind(meaning, op, slots, operands, ty)?)));
        let Some((meaning, scope)) = bound else { return Ok(None) };
        self.expansions += 1;
        if self.expansions > MAX_EXPANSIONS {
            return Err(format!("the meaning of '{}' never ends", op.def.name).into());
        }
        let outer = (std::mem::replace(&mut self.scope, scope), std::mem::take(&mut self.requirements));
        // A meaning that does not fit the op's types leaves the op unexplained, not impossible.
        let mut outcome = match self.term(meaning, meaning.right) {
            Err(Problem::Invalid) => {
                return Err(format!(
                    "the meaning of '{}' is not valid for {}",
                    op.def.name,
                    ty.display(self.heads)
                )
                .into());
            }
            outcome => outcome?,
        };
        let stops =
            meaning.condition.as_ref().map(|condition| integers::encode(condition, self)).transpose()?;
        let stops = stops.map_or("false".to_owned(), |truth| truth.text);
        let lacks_value = any(self.requirements.iter().map(|truth| format!("(not {truth})")));
        (self.scope, self.requirements) = outer;
        let mut read_poison = Vec::new();
        for expression in meaning.expressions() {
            read_poison.extend(
                expression.integer_variables().into_iter().map(|variable| &operands[variable - 1].poison),
            );
        }
        outcome.result.poison = any(read_poison.into_iter().chain([&outcome.result.poison]));
        outcome.undefined = any([&outcome.undefined, &lacks_value]);
        // To test whether it fails, an op branches on its operands, which is undefined for poison.
        let tested = meaning.condition.iter().flat_map(Expression::integer_variables);
        let tests_poison = any(tested.map(|variable| &operands[variable - 1].poison));
        let stops = format!("(and {stops} (not {tests_poison}))");
        outcome.undefined = any([&outcome.undefined, &tests_poison]);
        if op.def.has::<traits::MayFail>() {
            (outcome.fails, outcome.undefined) =
                (any([&outcome.fails, &stops]), format!("(and (not {stops}) {})", outcome.undefined));
        } else {
            outcome.undefined = any([&outcome.undefined, &stops]);
        }
        Ok(Some(outcome))
    }
}

impl Outcome {
    fn of(result: Symbolic) -> Outcome {
        Outcome { result, fails: "false".to_owned(), undefined: "false".to_owned() }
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
        self.fresh("Bool")
    }

    fn name(&mut self, Integer { text, width }: Integer) -> Integer {
        let sort = if width == 0 { "Bool".to_owned() } else { format!("(_ BitVec {width})") };
        Integer { text: self.define(&sort, &text), width }
    }

    fn require(&mut self, truth: String) {
        self.requirements.push(truth);
    }
}
