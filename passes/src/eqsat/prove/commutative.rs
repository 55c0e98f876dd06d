//! Matching takes the operands of a `Commutative` op in both orders, so its meaning has to allow that.

use super::{Prover, Verdict, instances};
use crate::eqsat::rules::{Rule, TermKind};
use terrace_ir::{Diagnostic, Type, traits};

/// The operand types for which a meaning is not known to be commutative, or `None` for all, with the verdict.
pub(super) type Faults = Vec<(Option<Type>, Verdict)>;

/// `op(x, y) => op(y, x)`, for the op that `meaning` is about, if matching would swap its operands.
fn mirror(meaning: &Rule) -> Option<Rule> {
    let mut op = meaning.application(0)?.clone();
    (op.def.has::<traits::Commutative>() && op.operands.len() == 2).then_some(())?;
    op.operands.reverse();
    let mut terms = meaning.left().to_vec();
    terms.push(crate::eqsat::rules::Term { kind: TermKind::Op(op), ..terms[0].clone() });
    Some(Rule { terms, condition: None, ..meaning.clone() })
}

impl Prover<'_> {
    /// What is wrong with the meaning at `index` in the library.
    pub(super) fn commutativity(&self, index: usize) -> Result<&Faults, Diagnostic> {
        let find = || self.find_faults(&self.library.meanings[index].rule);
        self.commutativity[index].get_or_init(find).as_ref().map_err(Diagnostic::clone)
    }

    fn find_faults(&self, meaning: &Rule) -> Result<Faults, Diagnostic> {
        let Some(rule) = mirror(meaning) else { return Ok(Vec::new()) };
        let declared = format!("'{}' is `Commutative`, but its meaning", meaning.name);
        let unproved = |reason| Verdict::Unproved(format!("{declared} is not proved to be: {reason}"));
        let instances = match instances::all(&rule, self.cx) {
            Ok(instances) => instances,
            Err(reason) => return Ok(vec![(None, unproved(reason))]),
        };
        let (slots, mut faults) = ([1, 2].map(|operand| rule.terms[operand].slot), Vec::new());
        let mut solver = None;
        for ty in rule.types[slots[0]].scalars() {
            let of_type =
                instances.iter().filter(|case| slots.iter().all(|&slot| case.types.contains(&(slot, ty))));
            let (cases, doubt) = self.cases(&rule, of_type);
            match self.decide(&cases, &mut solver)?.or(doubt.map(Verdict::Unproved)) {
                Some(Verdict::Refuted(values)) => {
                    return Ok(vec![(None, Verdict::Refuted(format!("{declared} is not: {values}")))]);
                }
                Some(Verdict::Unproved(reason)) => faults.push((Some(ty), unproved(reason))),
                _ => {}
            }
        }
        Ok(faults)
    }
}
