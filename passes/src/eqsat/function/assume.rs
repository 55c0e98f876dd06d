//! What taking a branch implies.

use super::Implied;
use super::import::Importer;
use terrace_dialects::arith::{self, IntPredicate};
use terrace_dialects::class;
use terrace_ir::interfaces::Branch;
use terrace_ir::{Attr, Folder, Op, Type, Value};

/// How many parts of one condition are looked at.
const MAX_PARTS: usize = 8;

fn mirrored(predicate: IntPredicate) -> IntPredicate {
    use IntPredicate::*;
    let pairs = [(Slt, Sgt), (Sle, Sge), (Ult, Ugt), (Ule, Uge)];
    let mirror =
        |(first, second)| [(first, second), (second, first)].into_iter().find(|pair| pair.0 == predicate);
    pairs.into_iter().find_map(mirror).map_or(predicate, |pair| pair.1)
}

impl Importer<'_, '_> {
    /// Pins what is implied where `branch` has gone to its successor at `index`.
    pub(super) fn assume_edge(&mut self, branch: Op, index: usize) {
        let (body, module) = (self.body, self.heads.module());
        let (&[condition], Some(branching)) =
            (branch.own_operands(body), branch.interface::<dyn Branch>(body))
        else {
            return;
        };
        let rules_out = |truth: bool| {
            let assumed = |value| (value == condition).then(|| Attr::integer(body, truth.into(), Type::I1));
            branching.taken(&Folder::new(body, module).assuming(&assumed)).is_some_and(|taken| taken != index)
        };
        if let Some(truth) =
            [false, true].into_iter().find(|truth| condition.ty(body) == Type::I1 && rules_out(!truth))
        {
            self.assume(condition, truth);
        }
    }

    pub(super) fn assume(&mut self, condition: Value, truth: bool) {
        let (body, mut parts, mut next) = (self.body, vec![(condition, truth)], 0);
        while let Some(&(condition, truth)) = parts.get(next).filter(|_| next < MAX_PARTS) {
            next += 1;
            self.pin(condition, Implied::Truth(truth));
            let Some(op) = condition.defining_op(body) else { continue };
            let (operands, is_set) =
                (op.operands(body), |value: Value| value.constant(body)?.as_integer(body));
            if if truth { op.is::<arith::Andi>(body) } else { op.is::<arith::Ori>(body) } {
                parts.extend(operands.iter().map(|&operand| (operand, truth)));
            } else if op.is::<arith::Xori>(body) && is_set(operands[1]) == Some(1) {
                parts.push((operands[0], !truth));
            } else if let Some(comparison) = op.view::<arith::Cmpi>(body) {
                let (predicate, items) =
                    (comparison.predicate(body), [self.item(operands[0]), self.item(operands[1])]);
                self.pin(operands[0], Implied::Comparison((predicate, truth), items[1]));
                self.pin(operands[1], Implied::Comparison((mirrored(predicate), truth), items[0]));
            } else if let Some(test) = op.view::<class::IsExactly>(body).filter(|_| truth) {
                self.pin(operands[0], Implied::ExactClass(test.class(body)));
            }
        }
    }
}
