//! What is known of a value: a constant, a range, and the exact class of an object.

use super::{HeadId, Heads};
use crate::eqsat::interval::Interval;
use smallvec::SmallVec;
use terrace_dialects::{arith, class};
use terrace_ir::{Attr, Context, OpView, Symbol, Type};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(in crate::eqsat) struct Facts {
    pub(in crate::eqsat) ty: Type,
    pub(in crate::eqsat) constant: Option<Attr>,
    /// The signed values, for an integer of 1 to 64 bits. It says nothing of poison.
    pub(in crate::eqsat) range: Option<Interval>,
    pub(in crate::eqsat) class: Option<Symbol>,
}

impl Facts {
    pub(in crate::eqsat) fn unknown(ty: Type, cx: &Context) -> Facts {
        let range = ty.integer_width(cx).filter(|width| (1..=64).contains(width)).map(Interval::of_width);
        Facts { ty, constant: None, range, class: None }
    }

    fn of_constant(constant: Attr, ty: Type, cx: &Context) -> Facts {
        let unknown = Facts::unknown(ty, cx);
        match (unknown.range, constant.as_integer(cx).zip(ty.integer_width(cx))) {
            (Some(_), Some((value, width))) => unknown.within(Interval::point(value.into()).wrap(width), cx),
            (Some(_), None) => unknown,
            (None, _) => Facts { constant: Some(constant), ..unknown },
        }
    }

    /// These facts with another range.
    pub(in crate::eqsat) fn within(self, range: Interval, cx: &Context) -> Facts {
        if self.range == Some(range) {
            return self;
        }
        let constant = range.as_point().map(|value| Attr::integer(cx, value as i64, self.ty));
        Facts { range: Some(range), constant, ..self }
    }

    /// What is known of the result of an op, if it has one and does not fail.
    pub(in crate::eqsat) fn of_op(heads: &Heads, id: HeadId, operands: &[Facts]) -> Facts {
        let (head, signature) = (&heads[id], &heads[id].signature);
        let ty = signature.result.unwrap_or(Type::NONE);
        if let (true, Some(&Some(constant))) = (head.is_constant, signature.slots.first()) {
            return Facts::of_constant(constant, ty, heads);
        }
        let constants: Option<SmallVec<[Attr; 3]>> = operands.iter().map(|facts| facts.constant).collect();
        if let Some(Some(constant)) = constants.and_then(|constants| heads.fold(id, &constants)) {
            return Facts::of_constant(constant, ty, heads);
        }
        let unknown = Facts { class: exact_class(signature.def, operands), ..Facts::unknown(ty, heads) };
        let range = head.transfer.zip(unknown.range).and_then(|(transfer, all)| {
            let ranges: Option<SmallVec<[Interval; 3]>> = operands.iter().map(|facts| facts.range).collect();
            transfer(&ranges?, signature, heads)?.intersect(all)
        });
        range.map_or(unknown, |range| unknown.within(range, heads))
    }

    /// What is known of a value for which both hold, unless there is none.
    pub(in crate::eqsat) fn intersect(self, other: Facts, cx: &Context) -> Option<Facts> {
        fn agree<T: PartialEq>(ours: Option<T>, theirs: Option<T>) -> Option<Option<T>> {
            (ours.is_none() || theirs.is_none() || ours == theirs).then_some(ours.or(theirs))
        }
        let both = Facts { class: agree(self.class, other.class)?, ..self };
        match self.range.zip(other.range) {
            Some((ours, theirs)) => Some(both.within(ours.intersect(theirs)?, cx)),
            None => Some(Facts { constant: agree(self.constant, other.constant)?, ..both }),
        }
    }

    /// What is known of a value for which either holds.
    pub(in crate::eqsat) fn union(self, other: Facts) -> Facts {
        Facts {
            ty: self.ty,
            constant: self.constant.filter(|_| self.constant == other.constant),
            range: self.range.zip(other.range).map(|(ours, theirs)| ours.hull(theirs)),
            class: self.class.filter(|_| self.class == other.class),
        }
    }
}

fn exact_class(def: &terrace_ir::OpDef, operands: &[Facts]) -> Option<Symbol> {
    match operands {
        // Not through a downcast, whose type contradicts the class on a path that is never taken.
        [object] if std::ptr::eq(def, class::Upcast::def()) => object.class,
        [_, if_true, if_false] if std::ptr::eq(def, arith::Select::def()) => if_true.union(*if_false).class,
        _ => None,
    }
}
