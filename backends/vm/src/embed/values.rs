//! The Rust types that cross to and from a script.

use super::seal::Seal;
use super::wire::Wire;
use super::{Error, ErrorKind};
use std::sync::Arc;
use terrace_pipeline::HostType;

/// A value that a script can be given: `()`, `bool`, an integer, a float, a string, an [`Object`], a
/// [`Callback`](super::Callback), a [`Coroutine`](super::Coroutine) or a [`host_struct!`](super::host_struct), or a
/// reference, `Option`, `Vec`, slice, array or tuple of such.
///
/// The only way to implement it is [`host_struct!`](super::host_struct).
pub trait ToScript {
    #[doc(hidden)]
    const TYPE: HostType;

    #[doc(hidden)]
    fn give(&self, wire: &Wire) -> Result<(), Error>;
}

/// A value that can be taken from a script: any [`ToScript`] that owns its contents, other than an array.
///
/// The only way to implement it is [`host_struct!`](super::host_struct).
pub trait FromScript: ToScript + Sized {
    #[doc(hidden)]
    fn take(wire: &Wire) -> Result<Self, Error>;
}

/// The arguments of a call: a tuple of up to eight [`ToScript`] values, such as `()` or `(1,)`.
///
/// This trait is sealed.
#[diagnostic::on_unimplemented(
    note = "arguments are a tuple of up to eight values; one is written `(value,)`"
)]
pub trait Arguments: ToScript {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    const TYPES: &'static [HostType];
}

/// An object of a script. It stays alive for as long as the host holds this or a clone. Two are equal if they are the
/// same object.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Object {
    pub(super) load: u64,
    pub(super) address: Arc<i64>,
}

/// Lets a struct cross to and from scripts, as a copy. List all its fields:
///
/// ```
/// # use terrace_vm as terrace;
/// use terrace::embed::host_struct;
///
/// struct Point { x: f64, y: f64 }
/// host_struct!(Point { x: f64, y: f64 });
/// ```
#[macro_export]
macro_rules! host_struct {
    ($name:ident { $($field:ident: $ty:ty),* $(,)? }) => {
        impl $crate::embed::ToScript for $name {
            const TYPE: $crate::embed::hidden::HostType =
                $crate::embed::hidden::HostType::Struct(&$crate::embed::hidden::HostStruct::new(
                    $crate::embed::hidden::name(stringify!($name)),
                    &[$((
                        $crate::embed::hidden::name(stringify!($field)),
                        <$ty as $crate::embed::ToScript>::TYPE,
                    )),*],
                ));

            fn give(&self, _wire: &$crate::embed::hidden::Wire) -> ::core::result::Result<(), $crate::embed::Error> {
                $(<$ty as $crate::embed::ToScript>::give(&self.$field, _wire)?;)*
                ::core::result::Result::Ok(())
            }
        }

        impl $crate::embed::FromScript for $name {
            fn take(_wire: &$crate::embed::hidden::Wire) -> ::core::result::Result<Self, $crate::embed::Error> {
                ::core::result::Result::Ok($name { $($field: <$ty as $crate::embed::FromScript>::take(_wire)?),* })
            }
        }
    };
}

/// Implements the traits for a type, with any type parameter in braces.
macro_rules! crossing {
    ($({$parameter:ident $($rest:tt)*})? $ty:ty: $host:expr, |$this:ident, $wire:ident| $give:expr $(, $take:expr)?) => {
        impl$(<$parameter: ToScript $($rest)*>)? ToScript for $ty {
            const TYPE: HostType = $host;

            fn give(&self, $wire: &Wire) -> Result<(), Error> {
                let $this = self;
                $give
            }
        }

        crossing!(@take [$($parameter)?] $ty, $wire $(, $take)?);
    };
    (@take $parameter:tt $ty:ty, $wire:ident) => {};
    (@take [$($parameter:ident)?] $ty:ty, $wire:ident, $take:expr) => {
        impl$(<$parameter: FromScript>)? FromScript for $ty {
            fn take($wire: &Wire) -> Result<Self, Error> {
                $take
            }
        }
    };
}

fn give_integer<T: TryInto<i64> + Copy + std::fmt::Display>(value: T, wire: &Wire) -> Result<(), Error> {
    let too_large = |_| Error::new(ErrorKind::Type, format!("{value} does not fit a script's integer"));
    value.try_into().map(|number| wire.give_number(number)).map_err(too_large)
}

fn take_integer<T: TryFrom<i64>>(wire: &Wire) -> Result<T, Error> {
    let number = wire.take_number()?;
    let name = std::any::type_name::<T>();
    number
        .try_into()
        .map_err(|_| Error::new(ErrorKind::Type, format!("{number} does not fit the host's {name}")))
}

fn take_single(wire: &Wire) -> Result<f32, Error> {
    let number = f64::take(wire)?;
    let too_large = || Error::new(ErrorKind::Type, format!("{number:e} does not fit the host's f32"));
    Some(number as f32).filter(|single| single.is_finite() == number.is_finite()).ok_or_else(too_large)
}

macro_rules! integers {
    ($($ty:ty)*) => {
        $(crossing!($ty: HostType::Int, |value, wire| give_integer(*value, wire), take_integer(wire));)*
    };
}

integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
crossing!((): HostType::Unit, |_value, _wire| Ok(()), Ok(()));
crossing!(bool: HostType::Bool, |value, wire| give_integer(*value, wire), Ok(wire.take_number()? != 0));
crossing!(f64: HostType::Float, |value, wire| give_integer(value.to_bits() as i64, wire), Ok(f64::from_bits(wire.take_number()? as u64)));
crossing!(f32: HostType::Float, |value, wire| f64::from(*value).give(wire), take_single(wire));
crossing!(str: HostType::Text, |text, wire| wire.give_text(text));
crossing!(String: HostType::Text, |text, wire| wire.give_text(text), wire.take_text());
crossing!(Object: HostType::Object, |object, wire| wire.give_object(object, "object"), wire.take_object());
crossing!({T + ?Sized} &T: T::TYPE, |value, wire| T::give(value, wire));
crossing!({T, const N: usize} [T; N]: <[T]>::TYPE, |items, wire| items[..].give(wire));
crossing!({T} Vec<T>: <[T]>::TYPE, |items, wire| items[..].give(wire), (0..wire.take_number()?).map(|_| T::take(wire)).collect());
crossing!(
    {T} [T]: HostType::List(&T::TYPE),
    |items, wire| items.len().give(wire).and_then(|()| items.iter().try_for_each(|item| item.give(wire)))
);
crossing!(
    {T} Option<T>: HostType::Optional(&T::TYPE),
    |value, wire| {
        wire.give_presence(value.is_some());
        value.iter().try_for_each(|value| value.give(wire))
    },
    wire.take_presence().then(|| T::take(wire)).transpose()
);

impl Arguments for () {
    const SEAL: Seal = Seal;
    const TYPES: &'static [HostType] = &[];
}

macro_rules! tuples {
    ($(($($item:ident $index:tt),*))*) => {$(
        impl<$($item: ToScript),*> Arguments for ($($item,)*) {
            const SEAL: Seal = Seal;
            const TYPES: &'static [HostType] = &[$($item::TYPE),*];
        }

        impl<$($item: ToScript),*> ToScript for ($($item,)*) {
            const TYPE: HostType = HostType::Tuple(Self::TYPES);

            fn give(&self, wire: &Wire) -> Result<(), Error> {
                $(self.$index.give(wire)?;)*
                Ok(())
            }
        }

        impl<$($item: FromScript),*> FromScript for ($($item,)*) {
            fn take(wire: &Wire) -> Result<Self, Error> {
                Ok(($($item::take(wire)?,)*))
            }
        }
    )*};
}

/// Calls a macro with the items of each tuple of one to eight.
macro_rules! for_tuples {
    ($each:ident) => {
        $each! {
            (A 0)
            (A 0, B 1)
            (A 0, B 1, C 2)
            (A 0, B 1, C 2, D 3)
            (A 0, B 1, C 2, D 3, E 4)
            (A 0, B 1, C 2, D 3, E 4, F 5)
            (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
            (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
        }
    };
}
pub(super) use for_tuples;

for_tuples!(tuples);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_with_a_raw_identifier_has_its_plain_name() {
        struct Item {
            r#type: i64,
            rank: i64,
        }
        host_struct!(Item { r#type: i64, rank: i64 });
        let HostType::Struct(item) = Item::TYPE else { panic!("it is a struct") };
        assert_eq!([item.fields[0].0, item.fields[1].0], ["type", "rank"]);
    }
}
