//! Works out which terms of a rule have one type, and which types those can be, from the ops' declarations.
//!
//! The left side decides. The right side must then be right for every type that the left allows.

use super::type_set::{FLOATS, INTEGERS, SCALARS, TypeSet};
use super::{Annotation, Application, AttrPattern, Rule, TermId, TermKind};
use terrace_dialects::arith;
use terrace_ir::{Context, Diagnostic, Location, OpView, Type, traits};

struct Checker<'a> {
    cx: &'a Context,
    rule: &'a Rule,
    /// A union-find over the terms. The root is the earliest, so it is of the left side if any is.
    parents: Vec<TermId>,
    sets: Vec<TypeSet>,
    is_left_settled: bool,
}

pub(super) fn check(mut rule: Rule, cx: &Context) -> Result<Rule, Diagnostic> {
    let (count, right) = (rule.terms.len(), rule.right);
    let (parents, sets) = ((0..count).collect(), vec![TypeSet::ANY; count]);
    let mut checker = Checker { cx, rule: &rule, parents, sets, is_left_settled: false };
    (0..right).rev().try_for_each(|term| checker.term(term))?;
    checker.integer_variables()?;
    checker.is_left_settled = true;
    (right..count).rev().try_for_each(|term| checker.term(term))?;
    checker.unify(0, right, rule.terms[right].location, "the two sides must have one type")?;
    (right..count).try_for_each(|term| checker.settle(term))?;
    let slots: Vec<TermId> = (0..count).map(|term| checker.find(term)).collect();
    rule.types = checker.sets;
    rule.terms.iter_mut().zip(slots).for_each(|(term, slot)| term.slot = slot);
    Ok(rule)
}

impl Checker<'_> {
    fn find(&self, term: TermId) -> TermId {
        std::iter::successors(Some(term), |&term| Some(self.parents[term]).filter(|&parent| parent != term))
            .last()
            .unwrap_or(term)
    }

    /// Whether the left side has fixed what `slot` may be. The types of users' dialects are not known well
    /// enough for that, so they are compared when the rule is applied.
    fn is_fixed(&self, slot: TermId) -> bool {
        self.is_left_settled && slot < self.rule.right && self.sets[slot].is_numeric()
    }

    fn restrict(
        &mut self,
        term: TermId,
        allowed: TypeSet,
        what: impl FnOnce() -> String,
    ) -> Result<(), Diagnostic> {
        let (slot, cx) = (self.find(term), self.cx);
        let known = self.sets[slot];
        self.sets[slot] = known
            .intersect(allowed)
            .filter(|&both| both == known || !self.is_fixed(slot))
            .ok_or_else(|| {
                let message = format!("this is {}, but {}", known.describe(cx), what());
                Diagnostic::error(self.rule.terms[term].location, message)
            })?;
        Ok(())
    }

    fn unify(
        &mut self,
        first: TermId,
        second: TermId,
        location: Location,
        demand: &str,
    ) -> Result<(), Diagnostic> {
        let slots = [self.find(first), self.find(second)];
        let sets = slots.map(|slot| self.sets[slot]);
        let keeps_left = |both: &TypeSet| {
            let are_both_fixed = slots.iter().all(|&slot| self.is_fixed(slot));
            slots.iter().all(|&slot| !self.is_fixed(slot) || self.sets[slot] == *both)
                && (!are_both_fixed || slots[0] == slots[1] || both.only().is_some())
        };
        let Some(both) = sets[0].intersect(sets[1]).filter(keeps_left) else {
            let [first, second] = sets.map(|set| set.describe(self.cx));
            let other = if first == second { "perhaps another".to_owned() } else { second };
            let error =
                Diagnostic::error(location, format!("{demand}, but one is {first} and the other {other}"));
            return Err(match sets[0].intersect(sets[1]) {
                Some(_) => error.with_help(
                    "say which types the rule is for on the side that is matched: `x: i1`, or `x: T` twice",
                ),
                None => error,
            });
        };
        let root = slots[0].min(slots[1]);
        slots.iter().for_each(|&slot| self.parents[slot] = root);
        self.sets[root] = both;
        Ok(())
    }

    fn term(&mut self, id: TermId) -> Result<(), Diagnostic> {
        let (terms, cx) = (&self.rule.terms, self.cx);
        let term = &terms[id];
        match &term.kind {
            &TermKind::Variable(_, first) => {
                self.unify(first, id, term.location, "a variable has one type")?
            }
            TermKind::Integer(_) if term.is_truth => self.sets[id] = TypeSet::exactly(Type::I1),
            TermKind::Integer(_) | TermKind::Computed(_) => self.sets[id] = TypeSet::of(INTEGERS),
            TermKind::Float(_) => self.sets[id] = TypeSet::of(FLOATS),
            TermKind::Op(application) => self.application(id, application)?,
        }
        match &term.annotation {
            Some(Annotation::Type(ty)) => {
                let is_number = ty.integer_width(cx).is_some() || self.sets[self.find(id)].is_numeric();
                if is_number && !SCALARS.contains(ty) {
                    let numbers = TypeSet::of(INTEGERS | FLOATS).describe(cx);
                    let message = format!("a rule cannot be about {} here", ty.display(cx));
                    return Err(Diagnostic::error(term.location, message).with_help(format!(
                        "rules are proved for, and applied to, numbers of type {numbers}"
                    )));
                }
                self.restrict(id, TypeSet::exactly(*ty), || format!("is said to be {}", ty.display(cx)))
            }
            Some(Annotation::Variable(name)) => {
                let is_named = |other: &super::Term| matches!(&other.annotation, Some(Annotation::Variable(same)) if same == name);
                let problem = || {
                    Diagnostic::error(
                        term.location,
                        format!("the type `{name}` is not bound by the side that is matched"),
                    )
                };
                let last = self.rule.left().iter().rposition(is_named).ok_or_else(problem)?;
                self.unify(last, id, term.location, &format!("`{name}` is one type"))
            }
            None => Ok(()),
        }
    }

    fn application(&mut self, id: TermId, op: &Application) -> Result<(), Diagnostic> {
        let (Application { def, operands, .. }, cx, location) = (op, self.cx, self.rule.terms[id].location);
        let groups = def.operand_groups(operands.len()).into_iter().flatten();
        for (&term, group) in operands.iter().zip(groups).chain([(&id, &def.results[0])]) {
            let what = || format!("the `{}` of '{}' must be {}", group.name, def.name, group.description);
            self.restrict(term, TypeSet::accepted_by(group, cx), what)?;
        }
        let demand = format!("the operands of '{}' must have one type", def.name);
        if def.has::<traits::SameOperandsAndResultType>() || def.has::<traits::SameTypeOperands>() {
            operands.windows(2).try_for_each(|pair| self.unify(pair[0], pair[1], location, &demand))?;
        }
        // Only its verifier says so, and the declaration does not.
        if let (true, &[_, first, second]) = (std::ptr::eq(*def, arith::Select::def()), &operands[..]) {
            self.unify(first, second, location, "the choices of 'arith.select' must have one type")?;
        }
        // Two tries with odd types show whether the result's type is an operand's, or always the same.
        let slots: Vec<_> = op
            .attrs
            .iter()
            .map(|attr| if let AttrPattern::Exact(slot) = attr { *slot } else { None })
            .collect();
        let probes = [100, 300].map(|base| {
            (base..).take(operands.len()).map(|width| Type::integer(cx, width)).collect::<Vec<_>>()
        });
        let [Some(first), Some(second)] = [0, 1].map(|index| def.infer_result(cx, &probes[index], &slots))
        else {
            return Ok(());
        };
        match probes[0].iter().position(|&probe| probe == first) {
            Some(index) => {
                self.unify(id, operands[index], location, "the op and its operand must have one type")
            }
            None if first == second => {
                self.restrict(id, TypeSet::exactly(first), || format!("must be {}", first.display(cx)))
            }
            None => Ok(()),
        }
    }

    fn integer_variables(&mut self) -> Result<(), Diagnostic> {
        let mut variables = self.rule.expressions().flat_map(|expression| expression.integer_variables());
        variables.try_for_each(|term| {
            self.restrict(term, TypeSet::of(INTEGERS), || "an expression reads it as an integer".into())
        })
    }

    /// Makes sure that the type of a term of the right side will be known. A constant that nothing else
    /// gives a type has that of its op.
    fn settle(&mut self, id: TermId) -> Result<(), Diagnostic> {
        let (rule, slot) = (self.rule, self.find(id));
        let is_inferred = rule.application(id).is_some_and(|op| op.def.results[0].is_inferred());
        if slot < rule.right || self.sets[slot].only().is_some() || is_inferred {
            return Ok(());
        }
        let parent =
            (rule.right..id).find(|&term| rule.application(term).is_some_and(|op| op.operands.contains(&id)));
        let parent =
            parent.filter(|&parent| rule.application(id).is_none() && self.find(parent) < rule.right);
        match parent.map(|parent| self.unify(parent, id, rule.terms[id].location, "")) {
            Some(Ok(())) => Ok(()),
            _ => Err(Diagnostic::error(rule.terms[id].location, "nothing says what type this has")
                .with_help("add `: i64`, or `: T` with a `T` from the side that is matched")),
        }
    }
}
