//! Writing an op as its declared syntax says.

use super::OpPrinter;
use crate::define::{Element, TypeSource};
use crate::{Body, Multiplicity, Op};

fn contains(elements: &[Element], test: &impl Fn(Element) -> bool) -> bool {
    elements.iter().any(|&element| match element {
        Element::Optional(_, inner) => contains(inner, test),
        _ => test(element),
    })
}

fn has_value(op: Op, body: &Body, anchor: Element) -> bool {
    match anchor {
        Element::Attr(index) => op.slots(body)[index].is_some(),
        Element::Operand(group) | Element::Types(TypeSource::Operand(group)) => {
            !op.operand_group(body, group).is_empty()
        }
        Element::Types(TypeSource::Result(group)) => op.result_group(body, group).len() > 0,
        Element::Region(index) => match op.body(body) {
            Some(nested) => nested.entry().is_some(),
            None => op.regions(body).get(index).is_some_and(|region| region.entry(body).is_some()),
        },
        _ => true,
    }
}

impl OpPrinter<'_> {
    /// Whether a reader would find the types of the results that `elements` do not spell.
    pub(super) fn can_format(&self, op: Op, elements: &[Element]) -> bool {
        op.def(self.body).results.iter().enumerate().all(|(index, group)| {
            let spells = |element| match element {
                Element::Types(TypeSource::Result(spelled)) => spelled == index,
                other => matches!(other, Element::Signature),
            };
            contains(elements, &spells)
                || (group.multiplicity == Multiplicity::One && group.inferred(op, self.body).is_some())
        })
    }

    pub(super) fn format(&mut self, op: Op, elements: &[Element]) {
        elements.iter().for_each(|&element| self.element(op, element, elements));
    }

    fn element(&mut self, op: Op, element: Element, whole: &[Element]) {
        let (body, def) = (self.body, op.def(self.body));
        match element {
            Element::Literal(token) => _ = self.token(token),
            Element::AttrDict(keyword) => self.attr_dict(op, keyword, |name| {
                contains(
                    whole,
                    &|element| matches!(element, Element::Attr(index) if def.attrs[index].name == name),
                )
            }),
            Element::Optional(anchor, inner) if has_value(op, body, inner[anchor]) => {
                inner.iter().for_each(|&element| self.element(op, element, whole));
            }
            Element::Optional(..) => {}
            _ => {
                let before = self.out.len();
                let after_gap = self.gap().out.len();
                self.variable(op, element);
                if self.out.len() == after_gap {
                    self.out.truncate(before);
                }
            }
        }
    }

    fn variable(&mut self, op: Op, element: Element) {
        let body = self.body;
        match element {
            Element::Operand(group) => _ = self.values(op.operand_group(body, group).iter().copied()),
            Element::Attr(index) => (op.def(body).attrs[index].print)(op.slots(body)[index], self),
            Element::Types(TypeSource::Operand(group)) => {
                _ = self.types(op.operand_group(body, group).iter().map(|value| value.ty(body)))
            }
            Element::Types(TypeSource::Result(group)) => {
                _ = self.types(op.result_group(body, group).map(|value| value.ty(body)))
            }
            Element::Signature => {
                _ = self
                    .signature(&op.operand_types(body)[..op.own_operands(body).len()], &op.result_types(body))
            }
            Element::Successor(index) => {
                let (block, arguments) = op.successor(body, index);
                self.block_name(block);
                if !arguments.is_empty() {
                    self.text("(");
                    self.values(arguments.iter().copied())
                        .text(" : ")
                        .types(arguments.iter().map(|value| value.ty(body)))
                        .text(")");
                }
            }
            Element::Region(index) => self.region(op, index, true),
            Element::Literal(_) | Element::AttrDict(_) | Element::Optional(..) => {}
        }
    }
}
