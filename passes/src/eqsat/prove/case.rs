//! One case of a rule: the questions to ask of it.

use super::encode::{Encoder, Outcome, Problem, Scope, Slot};
use super::instances::Instance;
use super::integers::{self, Integer, Operands, bits};
use super::meanings::Use;
use super::primitives::Symbolic;
use super::script::{Script, Unknown, any};
use crate::eqsat::graph::Heads;
use crate::eqsat::library::Meaning;
use crate::eqsat::rules::{AttrPattern, Expression, Rule, TermKind};
use terrace_ir::Type;

pub(super) struct Case {
    pub(super) script: Script,
    /// The truth that the sides differ, given that no operand is poison.
    pub(super) differs: String,
    /// The rule holds if none of these can.
    pub(super) counter_examples: Vec<String>,
    pub(super) uses: Vec<Use>,
    pub(super) variables: Vec<(String, Symbolic)>,
    pub(super) sides: [Outcome; 2],
}

impl Case {
    pub(super) fn new(
        rule: &Rule,
        instance: &Instance,
        meanings: &[Meaning],
        heads: &mut Heads,
    ) -> Result<Case, Problem> {
        let attrs = instance.attrs.iter().map(|&(source, attr)| (source, Slot::Known(attr))).collect();
        let scope = Scope { attrs, types: instance.types.iter().copied().collect(), ..Scope::default() };
        let mut encoder = Encoder::new(heads, meanings, scope);
        let variables = encoder.declare(rule);
        let sides = [encoder.term(rule, 0)?, encoder.term(rule, rule.right)?];
        let condition =
            rule.condition.as_ref().map(|condition| integers::encode(condition, &mut encoder)).transpose()?;
        let splits = encoder.splits(rule)?;
        let Encoder { mut script, scope, uses, .. } = encoder;
        script
            .assumptions
            .extend(condition.map(|condition| condition.text).into_iter().chain(scope.requirements));

        let [left, right] = &sides;
        let (left_poison, right_poison) = (&left.result.poison, &right.result.poison);
        let results = format!(
            "(or (distinct {left_poison} {right_poison}) (distinct {} {}))",
            left.result.value, right.result.value
        );
        let differs = format!(
            "(or (distinct {} {}) (distinct {} {}) (and (not {}) {results}))",
            left.fails,
            right.fails,
            left.undefined,
            right.undefined,
            left.stops()
        );
        let is_worse = format!(
            "(and (not {}) (or {} (and {right_poison} (not {left_poison}))))",
            left.stops(),
            right.stops()
        );
        let poison = any(variables.iter().map(|(_, variable)| &variable.poison));
        let exact = splits.iter().map(|split| format!("(and {split} (not {poison}) {differs})"));
        let counter_examples = exact.chain([is_worse]).collect();
        Ok(Case { script, differs, counter_examples, uses, variables, sides })
    }
}

impl Encoder<'_, '_> {
    /// Declares the variables of the left side, and returns them by name.
    fn declare(&mut self, rule: &Rule) -> Vec<(String, Symbolic)> {
        let mut variables = Vec::new();
        for (id, term) in rule.left().iter().enumerate() {
            if let TermKind::Variable(name, first) = &term.kind
                && *first == id
            {
                let ty = self.scope.types[&term.slot];
                let float = Unknown::Float(if ty == Type::F32 { 32 } else { 64 });
                let value = self.script.fresh(ty.integer_width(self.heads).map_or(float, Unknown::Integer));
                let variable = Symbolic { ty, value, poison: self.script.fresh(Unknown::Truth(false)) };
                self.scope.values.insert(id, variable.clone());
                variables.push((name.clone(), variable));
            }
            for pattern in rule.application(id).into_iter().flat_map(|op| &op.attrs) {
                if let AttrPattern::Variable(name, source) = pattern
                    && !self.scope.attrs.contains_key(source)
                {
                    let value = self.script.fresh(Unknown::Integer(64));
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

    /// Truths of which one holds whenever the condition does. Each power of two is asked about by itself, since
    /// multiplying or dividing by one is easy, and by any is hard.
    fn splits(&mut self, rule: &Rule) -> Result<Vec<String>, Problem> {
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
}
