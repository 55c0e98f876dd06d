//! The handles into a body's arenas. They have 32 bits; debug builds add the arena's identity, to catch a
//! handle that is used with the wrong body.

use id_arena::ArenaBehavior;
use std::num::NonZeroU32;

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident, $behavior:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name {
            number: NonZeroU32,
            #[cfg(debug_assertions)]
            arena: u32,
        }

        impl $name {
            /// A small number for indexing side tables. Output must not depend on it.
            pub fn index(self) -> usize {
                self.number.get() as usize - 1
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}#{}", stringify!($name), self.index())
            }
        }

        pub(crate) struct $behavior;

        impl ArenaBehavior for $behavior {
            type Id = $name;

            #[inline]
            fn new_id(_arena: u32, index: usize) -> $name {
                let number = u32::try_from(index + 1).ok().and_then(NonZeroU32::new);
                $name {
                    number: number.expect("a body holds over 2^32 items"),
                    #[cfg(debug_assertions)]
                    arena: _arena,
                }
            }

            #[inline]
            fn index(id: $name) -> usize {
                id.index()
            }

            #[cfg(debug_assertions)]
            fn arena_id(id: $name) -> u32 {
                id.arena
            }

            #[cfg(not(debug_assertions))]
            #[inline]
            fn arena_id(_: $name) -> u32 {
                0
            }

            #[cfg(not(debug_assertions))]
            fn new_arena_id() -> u32 {
                0
            }
        }
    )*};
}

handles! {
    /// An operation.
    Op, OpIds;
    /// An SSA value: the result of an op, or the argument of a block.
    Value, ValueIds;
    /// A list of ops, with arguments.
    Block, BlockIds;
    /// A list of blocks, of which the first is the entry.
    Region, RegionIds;
}

impl Value {
    /// The results of an op are neighbours in their arena.
    pub(crate) fn plus(self, offset: usize) -> Value {
        ValueIds::new_id(ValueIds::arena_id(self), self.index() + offset)
    }
}
