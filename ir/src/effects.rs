//! What running an op may do besides giving its results, and what a pass may therefore do with the op.

use crate::interfaces::HasEffects;
use crate::{Body, Op, traits};

/// A set of effects. Combine them with `|`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Effects(u8);

impl Effects {
    /// No effect: the op is [`traits::Pure`].
    pub const NONE: Effects = Effects(0);
    /// See [`traits::ReadsMemory`].
    pub const READS: Effects = Effects(1);
    /// See [`traits::WritesMemory`].
    pub const WRITES: Effects = Effects(2);
    /// See [`traits::Allocates`].
    pub const ALLOCATES: Effects = Effects(4);
    /// See [`traits::MayFail`].
    pub const FAILS: Effects = Effects(8);
    /// See [`traits::Guarded`].
    pub const GUARDED: Effects = Effects(16);
    /// What an op that declares nothing may do.
    pub const ALL: Effects = Effects(31);

    /// Whether the set has any of `effects`.
    pub fn has_any(self, effects: Effects) -> bool {
        self.0 & effects.0 != 0
    }

    /// Whether the op can go when its results are unused.
    pub fn is_removable(self) -> bool {
        !self.has_any(Effects::WRITES | Effects::FAILS)
    }

    /// Whether an equal op that has run before gives the same results, whatever ran between the two.
    pub fn is_repeatable(self) -> bool {
        !self.has_any(Effects::READS | Effects::WRITES | Effects::ALLOCATES)
    }

    /// Whether the op may run where it would not have.
    pub fn is_speculatable(self) -> bool {
        self == Effects::NONE
    }
}

impl std::ops::BitOr for Effects {
    type Output = Effects;

    fn bitor(self, other: Effects) -> Effects {
        Effects(self.0 | other.0)
    }
}

impl Op {
    /// What the op may do, with the ops inside it if it has [`traits::RecursiveEffects`].
    #[inline]
    pub fn effects(self, body: &Body) -> Effects {
        if self.has::<traits::Pure>(body) {
            return Effects::NONE;
        }
        let nested = self.regions(body).iter().filter(|_| self.has::<traits::RecursiveEffects>(body));
        let nested = nested.flat_map(|region| region.walk(body));
        nested.fold(self.own_effects(body), |all, op| all | op.own_effects(body))
    }

    fn own_effects(self, body: &Body) -> Effects {
        if let Some(dynamic) = self.interface::<dyn HasEffects>(body) {
            return dynamic.effects(body);
        }
        let def = self.def(body);
        let declared = [
            (def.has::<traits::Pure>() || def.has::<traits::RecursiveEffects>(), Effects::NONE),
            (def.has::<traits::ReadsMemory>(), Effects::READS),
            (def.has::<traits::WritesMemory>(), Effects::WRITES),
            (def.has::<traits::Allocates>(), Effects::ALLOCATES),
            (def.has::<traits::MayFail>(), Effects::FAILS),
            (def.has::<traits::Guarded>(), Effects::GUARDED),
        ];
        let declared = declared.into_iter().filter_map(|(has, effect)| has.then_some(effect));
        declared.reduce(|all, effect| all | effect).unwrap_or(Effects::ALL)
    }

    /// Whether the op can be erased with no other change: nothing uses it, and it does nothing that lasts.
    #[inline]
    pub fn is_dead(self, body: &Body) -> bool {
        !self.is_used(body) && !self.has::<traits::Terminator>(body) && self.effects(body).is_removable()
    }
}
