//! The types that a term of a rule may have.

use terrace_ir::{Context, GroupDef, Type};

/// The number types that rules are proved for, and so the only ones that they are applied to. Counter-examples
/// are looked for in this order.
pub(super) const SCALARS: [Type; 8] =
    [Type::I8, Type::I1, Type::I16, Type::I32, Type::I64, Type::INDEX, Type::F32, Type::F64];

pub(super) const INTEGERS: u16 = 0b11_1111;
pub(super) const FLOATS: u16 = 0b1100_0000;
const OTHERS: u16 = 1 << SCALARS.len();

#[derive(Clone, Copy, PartialEq)]
pub(in crate::eqsat) struct TypeSet {
    /// A bit for each of [`SCALARS`], and one for all types that are no numbers.
    bits: u16,
    exact: Option<Type>,
}

impl TypeSet {
    pub(super) const ANY: TypeSet = TypeSet::of(INTEGERS | FLOATS | OTHERS);

    pub(super) const fn of(bits: u16) -> TypeSet {
        TypeSet { bits, exact: None }
    }

    pub(super) fn exactly(ty: Type) -> TypeSet {
        match SCALARS.iter().position(|&scalar| scalar == ty) {
            Some(index) => TypeSet::of(1 << index),
            None => TypeSet { bits: OTHERS, exact: Some(ty) },
        }
    }

    pub(super) fn accepted_by(group: &GroupDef, cx: &Context) -> TypeSet {
        let scalars = SCALARS
            .iter()
            .zip(0..)
            .filter(|(ty, _)| group.accepts(**ty, cx))
            .map(|(_, index)| 1 << index)
            .sum();
        TypeSet::of(if scalars == 0 || group.accepts(Type::NONE, cx) { scalars | OTHERS } else { scalars })
    }

    #[inline]
    pub(in crate::eqsat) fn contains(self, ty: Type, cx: &Context) -> bool {
        match SCALARS.iter().position(|&scalar| scalar == ty) {
            Some(index) => self.bits & 1 << index != 0,
            None => {
                self.bits & OTHERS != 0
                    && self.exact.map_or(ty.integer_width(cx).is_none(), |exact| exact == ty)
            }
        }
    }

    pub(in crate::eqsat) fn scalars(self) -> impl Iterator<Item = Type> + Clone {
        SCALARS
            .into_iter()
            .zip(0..)
            .filter(move |(_, index)| self.bits & 1 << index != 0)
            .map(|entry| entry.0)
    }

    /// The set's one type, if it has no other.
    pub(in crate::eqsat) fn only(self) -> Option<Type> {
        self.exact.or_else(|| self.scalars().next().filter(|_| self.bits.count_ones() == 1))
    }

    /// Whether the set has only types of [`SCALARS`].
    pub(super) fn is_numeric(self) -> bool {
        self.bits & OTHERS == 0
    }

    pub(super) fn intersect(self, other: TypeSet) -> Option<TypeSet> {
        let agree = self.exact.zip(other.exact).is_none_or(|(ours, theirs)| ours == theirs);
        let both = TypeSet { bits: self.bits & other.bits, exact: self.exact.or(other.exact) };
        (agree && both.bits != 0).then_some(both)
    }

    pub(super) fn describe(self, cx: &Context) -> String {
        match (self.only(), self.bits) {
            (Some(only), _) => only.display(cx),
            (_, INTEGERS) => "any integer".into(),
            (_, FLOATS) => "any float".into(),
            (_, OTHERS) => "no number".into(),
            (_, bits) if bits & OTHERS != 0 => "of any type".into(),
            _ => self.scalars().map(|ty| ty.display(cx)).collect::<Vec<_>>().join(" or "),
        }
    }
}
