//! Shows that a replacement is poison only where the op that it replaces was.
//!
//! The terms of a class are equal as long as no part of them is poison. `(x + y) - y` and `x` share one, and so do
//! `c & x` and `select(c, x, false)`, so of each pair only the second may take the place of the first.

use super::draft::Draft;
use super::function::{Function, Source};
use super::graph::{Graph, HeadId, ItemId};
use super::saturate::Saturation;
use egg::Id;
use rustc_hash::FxHashSet;
use terrace_dialects::arith;
use terrace_ir::{Body, Op, OpView, Value};

/// How many values a proof may look at. Nearly all need the first, and none that needs more is found.
const EFFORTS: [usize; 3] = [16, 128, 2048];

/// How many selects within each other a proof looks into.
const MAX_CHOICES: usize = 4;

/// When the result of an op is poison.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Behaviour {
    /// Exactly when an operand is.
    Passes,
    /// When an operand is, and for some values too.
    Makes,
    /// When the condition or the chosen operand is.
    Selects,
    Unknown,
}

fn is<T: OpView>(graph: &Graph, head: HeadId) -> bool {
    std::ptr::eq(graph.analysis.heads[head].signature.def, T::def())
}

impl Behaviour {
    pub(super) fn of(graph: &Graph, head: HeadId, children: &[Id]) -> Behaviour {
        let heads = &graph.analysis.heads;
        let signature = &heads[head].signature;
        let is_shift = is::<arith::Shli>(graph, head)
            || is::<arith::Shrsi>(graph, head)
            || is::<arith::Shrui>(graph, head);
        let has_valid_count = || {
            let width = signature.result.and_then(|ty| ty.integer_width(heads));
            let counts = graph[children[1]].data.range.zip(width);
            counts.is_some_and(|(counts, width)| counts.low >= 0 && counts.high < width.into())
        };
        let mut attrs = signature.def.attrs.iter().zip(&signature.slots);
        let has_promise =
            attrs.any(|(attr, slot)| slot.is_some() && matches!(attr.name, "overflowFlags" | "fastmath"));
        let may_not_fit = is::<arith::Fptosi>(graph, head) || is::<arith::Fptoui>(graph, head);
        if is::<arith::Select>(graph, head) {
            Behaviour::Selects
        } else if signature.def.name.starts_with("llvm.") && !heads[head].is_constant {
            Behaviour::Unknown
        } else if has_promise || may_not_fit || (is_shift && !has_valid_count()) {
            Behaviour::Makes
        } else {
            Behaviour::Passes
        }
    }
}

/// What cannot be poison unless some items are.
#[derive(Default)]
struct Carriers {
    values: FxHashSet<Value>,
    items: Vec<ItemId>,
}

pub(super) struct Proof<'p, 'a> {
    pub(super) body: &'p Body,
    pub(super) function: &'p Function,
    pub(super) saturation: &'p Saturation<'a>,
    /// The proposals for the items before the one in question, each of which has been shown to be safe.
    pub(super) draft: &'p Draft,
}

impl Proof<'_, '_> {
    /// Whether, if `new` is poison, one of the items `old` is.
    pub(super) fn holds(&self, new: Value, old: &[ItemId]) -> bool {
        EFFORTS.into_iter().any(|mut effort| self.holds_given(new, old, &mut Vec::new(), &mut effort))
    }

    /// `choices` are the conditions of the selects that lead to `new`, each with the truth that does.
    fn holds_given(
        &self,
        new: Value,
        old: &[ItemId],
        choices: &mut Vec<(Value, bool)>,
        effort: &mut usize,
    ) -> bool {
        let mut carriers = self.carriers(old, choices, *effort / 2);
        *effort -= carriers.items.len();
        let mut pending = vec![new];
        while let Some(value) = pending.pop() {
            if !carriers.values.insert(value) {
                continue;
            }
            let node = value.defining_op(self.body).and_then(|op| Some((op, *self.draft.nodes.get(&op)?)));
            let (Some((op, node)), Some(left)) = (node, effort.checked_sub(1)) else { return false };
            *effort = left;
            let operands = op.operands(self.body);
            match node.poison {
                Behaviour::Passes => pending.extend(operands),
                _ if carriers.items.iter().any(|&item| self.is_copy(op, node.head, item)) => {}
                Behaviour::Selects if choices.len() < MAX_CHOICES => {
                    pending.push(operands[0]);
                    for (chosen, truth) in [(operands[1], true), (operands[2], false)] {
                        choices.push((operands[0], truth));
                        let holds = self.holds_given(chosen, old, choices, effort);
                        choices.pop();
                        if !holds {
                            return false;
                        }
                    }
                }
                _ => return false,
            }
        }
        true
    }

    /// Finds the `most` nearest.
    fn carriers(&self, old: &[ItemId], choices: &[(Value, bool)], most: usize) -> Carriers {
        let (mut carriers, mut pending) = (Carriers::default(), std::collections::VecDeque::from_iter(old));
        let mut seen = FxHashSet::default();
        while let Some(&item) = pending.pop_front().filter(|_| carriers.items.len() < most) {
            let item = self.function.unpinned(item);
            if !seen.insert(item) {
                continue;
            }
            carriers.items.push(item);
            carriers.values.extend(self.values(item));
            let Source::Op(op, _, operands) = &self.function[item].source else { continue };
            match self.draft.nodes[op].poison {
                Behaviour::Passes | Behaviour::Makes => pending.extend(operands),
                Behaviour::Selects => {
                    pending.push_back(&operands[0]);
                    pending
                        .extend(self.truth(operands[0], choices).map(|truth| &operands[2 - truth as usize]));
                    carriers
                        .values
                        .extend(self.values(operands[1]).filter(|&v| self.stands_for(v, operands[2])));
                }
                Behaviour::Unknown => {}
            }
        }
        carriers
    }

    /// The value of `item`, and what is to replace it.
    fn values(&self, item: ItemId) -> impl Iterator<Item = Value> {
        let item = self.function.unpinned(item);
        self.function[item].value.into_iter().chain(self.draft.proposals[item as usize].value)
    }

    fn stands_for(&self, value: Value, item: ItemId) -> bool {
        self.values(item).any(|own| own == value)
    }

    /// Whether `op` is the op of `item` again, on operands that stand for its own.
    fn is_copy(&self, op: Op, head: HeadId, item: ItemId) -> bool {
        let Source::Op(_, own_head, own) = &self.function[item].source else { return false };
        let has_operands = |mirror: usize| {
            let mut operands = op.operands(self.body).iter().enumerate();
            operands.all(|(index, &operand)| self.stands_for(operand, own[index ^ mirror]))
        };
        let is_commutative = self.saturation.graph.analysis.heads[head].is_commutative;
        *own_head == head && (has_operands(0) || (is_commutative && has_operands(1)))
    }

    fn truth(&self, condition: ItemId, choices: &[(Value, bool)]) -> Option<bool> {
        let graph = &self.saturation.graph;
        let known = |item: ItemId| {
            let range = self.saturation.classes[item as usize].and_then(|class| graph[class].data.range);
            let chosen = choices.iter().find(|choice| self.stands_for(choice.0, item));
            range.and_then(|range| range.as_point()).map(|point| point != 0).or(chosen.map(|choice| choice.1))
        };
        known(condition).or_else(|| match &self.function[self.function.unpinned(condition)].source {
            Source::Op(_, head, operands) if is::<arith::Xori>(graph, *head) => {
                Some(known(operands[0])? != known(operands[1])?)
            }
            _ => None,
        })
    }
}
