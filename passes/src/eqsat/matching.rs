//! Matches the left side of a text rule at a node, and builds the right side for a match.

use super::graph::{self, Graph, Head, HeadId, Node, Signature};
use super::interval::Interval;
use super::rules::{
    Application, AttrPattern, AttrSource, Knowledge, Operand, Rule, TermId, TermKind, is_omissible,
    literal_value,
};
use super::terms::Built;
use egg::Id;
use smallvec::SmallVec;
use terrace_ir::{Attr, Type};

/// What one term of a left side matched.
#[derive(Clone, Copy)]
struct Place {
    class: Id,
    /// For an op: its head and anchor, and whether it matched with its two operands the other way round.
    node: Option<(HeadId, Option<graph::ItemId>, bool)>,
}

#[derive(Clone)]
pub(super) struct Match(SmallVec<[Place; 6]>);

struct Bound<'b, 'a> {
    graph: &'b Graph<'a>,
    rule: &'b Rule,
    places: &'b [Place],
}

impl Bound<'_, '_> {
    fn ty(&self, term: TermId) -> Type {
        self.graph[self.places[term].class].data.ty
    }

    fn attr(&self, (term, index): AttrSource) -> Option<Attr> {
        self.graph.analysis.heads[self.places[term].node?.0].signature.slots[index]
    }

    fn has_attrs(&self, op: &Application, head: &Head) -> bool {
        op.attrs.iter().zip(&head.signature.slots).all(|(pattern, &slot)| match pattern {
            AttrPattern::Omitted => is_omissible(op.def, slot, &self.graph.analysis.heads),
            AttrPattern::Exact(wanted) => *wanted == slot,
            AttrPattern::Variable(_, source) => self.attr(*source) == slot,
            AttrPattern::Computed(_) => false,
        })
    }

    /// The term `id` of the right side, unless it has no value or type for this match.
    fn build(&self, id: TermId) -> Option<(Built, Type)> {
        let (term, cx) = (&self.rule.terms[id], &self.graph.analysis.heads);
        let ty =
            (term.slot < self.rule.right).then(|| self.ty(term.slot)).or(self.rule.types[term.slot].only());
        let integer = |value: i128| Some(Attr::integer(cx, value as i64, ty?));
        let constant = match &term.kind {
            TermKind::Variable(_, first) => {
                return Some((Built::Class(self.places[*first].class), self.ty(*first)));
            }
            TermKind::Op(op) => return self.build_op(op, ty),
            TermKind::Integer(value) => integer(literal_value(*value, ty?.integer_width(cx)?)?)?,
            TermKind::Computed(expression) => integer(expression.evaluate(self)?.as_point()?)?,
            TermKind::Float(value) => Attr::float(cx, *value, ty?),
        };
        Some((Built::Constant(constant, ty?), ty?))
    }

    fn build_op(&self, op: &Application, ty: Option<Type>) -> Option<(Built, Type)> {
        let cx = &self.graph.analysis.heads;
        let slot = |pattern: &AttrPattern| match pattern {
            AttrPattern::Omitted => Some(None),
            AttrPattern::Exact(slot) => Some(*slot),
            AttrPattern::Variable(_, source) => Some(self.attr(*source)),
            AttrPattern::Computed(expression) => Some(Some(Attr::integer(
                cx,
                expression.evaluate(self)?.as_point()?.try_into().ok()?,
                Type::I64,
            ))),
        };
        let slots: SmallVec<_> = op.attrs.iter().map(slot).collect::<Option<_>>()?;
        let (built, operands): (_, SmallVec<_>) =
            op.operands.iter().map(|&operand| self.build(operand)).collect::<Option<_>>()?;
        let ty = ty.or_else(|| op.def.infer_result(cx, &operands, &slots))?;
        Some((Built::Op(Signature { def: op.def, slots, operands, result: Some(ty) }, built), ty))
    }
}

impl Knowledge for Bound<'_, '_> {
    fn range(&self, operand: Operand) -> Option<Interval> {
        match operand {
            Operand::Value(term) => self.graph[self.places[term].class].data.range,
            Operand::Attr(source) => {
                Some(Interval::point(self.attr(source)?.as_integer(&self.graph.analysis.heads)?.into()))
            }
        }
    }

    fn width(&self, variable: TermId) -> Option<u32> {
        self.ty(variable).integer_width(&self.graph.analysis.heads)
    }

    fn is_constant(&self, variable: TermId) -> bool {
        self.graph[self.places[variable].class].data.constant.is_some()
    }
}

/// A search for the matches of one rule at one node.
pub(super) struct Matcher<'m, 'a> {
    graph: &'m Graph<'a>,
    rule: &'m Rule,
    places: SmallVec<[Place; 6]>,
    found: &'m mut dyn FnMut(&[Place]) -> bool,
    /// How many more nodes may be looked at.
    steps: &'m mut usize,
}

impl<'a> Matcher<'_, 'a> {
    /// Calls `found` with each match, for as long as that returns true and there are `steps` left.
    pub(super) fn search(
        graph: &Graph,
        rule: &Rule,
        (node, class): (&Node, Id),
        steps: &mut usize,
        mut found: impl FnMut(Match) -> bool,
    ) {
        let places = smallvec::smallvec![Place { class, node: None }; rule.right];
        if rule.types[0].contains(graph[class].data.ty, &graph.analysis.heads) {
            Matcher { graph, rule, places, found: &mut |places| found(Match(places.into())), steps }
                .node(0, node);
        }
    }

    fn bound(&self) -> Bound<'_, 'a> {
        Bound { graph: self.graph, rule: self.rule, places: &self.places }
    }

    /// Matches the terms from `id` on. Returns whether to go on searching.
    fn term(&mut self, id: TermId) -> bool {
        let (graph, rule) = (self.graph, self.rule);
        if id == rule.right {
            let holds = rule
                .condition
                .as_ref()
                .is_none_or(|condition| condition.evaluate(&self.bound()) == Some(Interval::point(1)));
            return !holds || (self.found)(&self.places);
        }
        let (term, class, cx) = (&rule.terms[id], &graph[self.places[id].class], &graph.analysis.heads);
        let (facts, ty) = (&class.data, class.data.ty);
        let has_type =
            if term.slot == id { rule.types[id].contains(ty, cx) } else { self.bound().ty(term.slot) == ty };
        let is_match = has_type
            && match &term.kind {
                TermKind::Op(_) => return class.nodes.iter().all(|node| self.node(id, node)),
                TermKind::Variable(_, first) => {
                    *first == id || graph.find(self.places[*first].class) == class.id
                }
                TermKind::Integer(value) => {
                    facts.constant.is_some()
                        && facts.range
                            == ty
                                .integer_width(cx)
                                .and_then(|width| literal_value(*value, width))
                                .map(Interval::point)
                }
                TermKind::Float(value) => {
                    facts.constant.is_some_and(|constant| constant == Attr::float(cx, *value, ty))
                }
                TermKind::Computed(_) => false,
            };
        !is_match || self.term(id + 1)
    }

    fn node(&mut self, id: TermId, node: &Node) -> bool {
        let Some(left) = self.steps.checked_sub(1) else { return false };
        *self.steps = left;
        let (Some(op), Some(head_id)) = (self.rule.application(id), node.head) else { return true };
        let head = &self.graph.analysis.heads[head_id];
        if !std::ptr::eq(head.signature.def, op.def) || node.children.len() != op.operands.len() {
            return true;
        }
        let has_mirror = head.is_commutative && node.children[0] != node.children[1];
        [false, true].into_iter().take(1 + usize::from(has_mirror)).all(|is_mirrored| {
            self.places[id].node = Some((head_id, node.anchor, is_mirrored));
            for (index, &operand) in op.operands.iter().enumerate() {
                self.places[operand].class = node.children[index ^ usize::from(is_mirrored)];
            }
            !self.bound().has_attrs(op, head) || self.term(id + 1)
        })
    }
}

impl Match {
    pub(super) fn right_side(&self, graph: &Graph, rule: &Rule) -> Option<Built> {
        Some(Bound { graph, rule, places: &self.0 }.build(rule.right)?.0)
    }

    /// The id of exactly the term that matched, which is what an explanation has to start from.
    pub(super) fn left_side(&self, graph: &mut Graph, rule: &Rule, id: TermId) -> Id {
        match (rule.application(id).zip(self.0[id].node), &rule.terms[id].kind) {
            (Some((op, (head, anchor, is_mirrored))), _) => {
                let mut children: SmallVec<_> =
                    op.operands.iter().map(|&operand| self.left_side(graph, rule, operand)).collect();
                if is_mirrored {
                    children.swap(0, 1);
                }
                graph.add_uncanonical(Node { head: Some(head), anchor, children })
            }
            (None, kind) => {
                let class = self.0[if let TermKind::Variable(_, first) = kind { *first } else { id }].class;
                let constant =
                    graph[class].nodes.first().filter(|_| graph[class].data.constant.is_some()).cloned();
                constant.map_or(class, |constant| graph.add_uncanonical(constant))
            }
        }
    }
}
