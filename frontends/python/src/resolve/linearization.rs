//! Method resolution orders.
//!
//! `Generic` and `Protocol` are no classes here, but in CPython they take part in the merge. That can change the
//! order of the others, or leave them none.

use indexmap::IndexSet;
use ruff_python_ast::{self as ast, Expr};
use terrace_dialects::class::c3;

use super::Resolver;
use super::scope::Scope;
use super::syntax::split_subscript;
use super::tree::{Ancestor, ClassDefId, Representation, Special};
use crate::error::Error;

const MAX_ANCESTORS: usize = 5000;

impl Scope<'_> {
    /// `Generic` and `Protocol`, where CPython has them among the bases, each with the number of classes before it.
    pub fn marker_bases(&mut self, class: &ast::StmtClassDef) -> Vec<(usize, Ancestor)> {
        let (mut markers, mut classes) = (Vec::new(), 0);
        let has_bare_protocol =
            class.bases().iter().any(|base| self.special(base) == Some(Special::Protocol));
        for (index, base) in class.bases().iter().enumerate() {
            match self.special(split_subscript(base).0) {
                Some(Special::Protocol) => markers.push((classes, Ancestor::Protocol)),
                Some(Special::Generic) => {
                    let is_implied =
                        has_bare_protocol || class.bases()[index + 1..].iter().any(Expr::is_subscript_expr);
                    markers.extend((!is_implied).then_some((classes, Ancestor::Generic)));
                }
                _ => classes += 1,
            }
        }
        markers.extend(
            (class.type_params.is_some() && !has_bare_protocol).then_some((classes, Ancestor::Generic)),
        );
        if self.is_library() { Vec::new() } else { markers }
    }
}

impl Resolver {
    /// Gives a class its order. Its bases have theirs.
    pub(super) fn linearize(&mut self, class: ClassDefId) {
        let root = self.program.builtin_class("object");
        let definition = &self.program.classes[class];
        let (order, problem) = match self.merged(class, root) {
            _ if definition.is_incomplete => (None, None),
            None => (None, Some("has no consistent method resolution order")),
            Some(order) if order.len() > MAX_ANCESTORS => (None, Some("has too many ancestors")),
            order => (order, None),
        };
        let errors = problem
            .map(|problem| Error::new(definition.span, format!("the class `{}` {problem}", definition.name)));
        self.notes.errors.extend(errors);
        let definition = &mut self.program.classes[class];
        definition.is_incomplete |= order.is_none();
        let order = order.unwrap_or_else(|| vec![Ancestor::Class(class)]);
        let classes = order
            .iter()
            .filter_map(|each| if let &Ancestor::Class(class) = each { Some(class) } else { None });
        definition.order = classes.collect();
        self.full_orders.insert(class, order);
    }

    fn merged(&self, class: ClassDefId, root: ClassDefId) -> Option<Vec<Ancestor>> {
        let definition = &self.program.classes[class];
        let of_protocol = [Ancestor::Protocol, Ancestor::Generic, Ancestor::Class(root)];
        let mut orders: Vec<&[Ancestor]> =
            definition.bases.iter().map(|(base, _)| &self.full_orders[base][..]).collect();
        for &(place, marker) in definition.markers.iter().rev() {
            orders.insert(place.min(orders.len()), &of_protocol[usize::from(marker == Ancestor::Generic)..]);
        }
        orders.extend((orders.is_empty() && class != root).then_some(&of_protocol[2..]));
        if definition.representation != Some(Representation::Flat { is_depth_first: true }) {
            return c3(Ancestor::Class(class), &orders);
        }
        let others = orders.concat().into_iter().filter(|&each| each != Ancestor::Class(root));
        let order: IndexSet<Ancestor> =
            [Ancestor::Class(class)].into_iter().chain(others).chain([Ancestor::Class(root)]).collect();
        Some(order.into_iter().collect())
    }
}
