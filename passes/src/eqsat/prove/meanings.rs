//! The ops that `define` explains.

use super::encode::{Encoder, Outcome, Problem, Scope, Slot};
use super::integers;
use super::primitives::Symbolic;
use super::script::any;
use crate::eqsat::rules::{Application, AttrPattern, Expression, Rule, is_omissible};
use terrace_ir::{Type, traits};

/// How many meanings may be used for one case. More can only come from one that uses itself.
const MAX_EXPANSIONS: usize = 100;

/// The pass knows how the ops of these treat poison. It takes any other to be poison exactly if an operand is.
const MODELLED_DIALECTS: [&str; 3] = ["arith.", "math.", "llvm."];

/// One place where a case relies on a meaning.
pub(super) struct Use {
    /// Its place in the library.
    pub(super) meaning: usize,
    /// The type of the first operand.
    pub(super) operand: Option<Type>,
    pub(super) poison: String,
    /// The truth that the op gives a result, and that the pass is wrong about whether that is poison.
    pub(super) strays: Option<String>,
}

impl Encoder<'_, '_> {
    fn matches(&self, op: &Application, pattern: &AttrPattern, slot: &Slot) -> bool {
        match (pattern, slot) {
            (AttrPattern::Variable(..), _) => true,
            (AttrPattern::Exact(wanted), Slot::Known(attr)) => wanted == attr,
            (AttrPattern::Omitted, Slot::Known(attr)) => is_omissible(op.def, *attr, self.heads),
            _ => false,
        }
    }

    /// Why no meaning is about this op.
    fn lack(&self, op: &Application, slots: &[Slot]) -> String {
        let defined = self.meanings.iter().filter_map(|meaning| meaning.rule.application(0));
        let defined: Vec<_> = defined.filter(|defined| std::ptr::eq(defined.def, op.def)).collect();
        let is_unmatched = |&index: &usize| {
            defined.iter().all(|defined| !self.matches(op, &defined.attrs[index], &slots[index]))
        };
        let when = match (0..slots.len()).find(is_unmatched) {
            _ if defined.is_empty() => "here".to_owned(),
            Some(index) => format!("with this `{}`", op.def.attrs[index].name),
            None => "for these types and attributes".to_owned(),
        };
        format!("'{}' has no meaning {when}; `define` gives an op one", op.def.name)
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
            self.matches(op, pattern, slot).then_some(())?;
            if let AttrPattern::Variable(_, source) = pattern {
                scope.attrs.insert(*source, slot.clone()).is_none().then_some(())?;
            }
        }
        Some(scope)
    }

    /// The place in the library of the meaning that holds for this op, and its variables.
    pub(super) fn find_meaning(
        &self,
        op: &Application,
        slots: &[Slot],
        operands: &[Symbolic],
        ty: Type,
    ) -> Option<(usize, Scope)> {
        let mut meanings = self.meanings.iter().enumerate();
        meanings
            .find_map(|(index, meaning)| Some((index, self.bind(&meaning.rule, op, slots, operands, ty)?)))
    }

    /// The outcome of the op itself. `stopped` is the truth that an operand fails or is undefined.
    pub(super) fn by_definition(
        &mut self,
        op: &Application,
        slots: &[Slot],
        operands: &[Symbolic],
        stopped: &str,
        ty: Type,
    ) -> Result<Outcome, Problem> {
        let (index, scope) =
            self.find_meaning(op, slots, operands, ty).ok_or_else(|| self.lack(op, slots))?;
        let meaning = &self.meanings[index].rule;
        self.expansions += 1;
        if self.expansions > MAX_EXPANSIONS {
            return Err(format!("the meaning of '{}' never ends", op.def.name).into());
        }
        let outer = std::mem::replace(&mut self.scope, Scope { is_meaning: true, ..scope });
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
        let lacks_value = any(self.scope.requirements.iter().map(|truth| format!("(not {truth})")));
        self.scope = outer;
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
        let is_modelled = MODELLED_DIALECTS.iter().any(|dialect| op.def.name.starts_with(dialect));
        let strays = (!is_modelled && !self.scope.is_meaning).then(|| {
            let (given, made) = (any(operands.iter().map(|operand| &operand.poison)), &outcome.result.poison);
            format!("(and (not {stopped}) (not {}) (distinct {given} {made}))", outcome.stops())
        });
        let operand = operands.first().map(|operand| operand.ty);
        self.uses.push(Use { meaning: index, operand, poison: outcome.result.poison.clone(), strays });
        Ok(outcome)
    }
}
