//! Rust functions that plugins offer to compiled programs. Values cross as 64-bit words, so that any back end can
//! call any of them with no knowledge of a calling convention.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The type of a parameter or the result of a [`RuntimeFunction`], with its width in bits.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Scalar {
    /// A signed integer.
    Signed(u32),
    /// An unsigned integer; `bool` has one bit.
    Unsigned(u32),
    /// A float.
    Float(u32),
}

impl Scalar {
    /// The width in bits.
    pub fn width(self) -> u32 {
        let (Scalar::Signed(width) | Scalar::Unsigned(width) | Scalar::Float(width)) = self;
        width
    }
}

/// A Rust function that a module calls by declaring one of its name and type. Add it with
/// [`crate::Registry::function`].
///
/// ```
/// # use terrace_pipeline::{RuntimeFunction, Scalar};
/// // func.func private @is_multiple(i64, i32) -> i1
/// let function = RuntimeFunction::new("is_multiple", |value: i64, of: i32| value % i64::from(of) == 0);
/// assert_eq!(function.parameters(), [Scalar::Signed(64), Scalar::Signed(32)]);
/// assert_eq!(function.call(&[21, 7]), 1);
/// ```
#[derive(Clone)]
pub struct RuntimeFunction {
    name: String,
    parameters: &'static [Scalar],
    result: Option<Scalar>,
    call: Arc<Erased>,
    library: Option<PathBuf>,
}

type Erased = dyn Fn(&[u64]) -> u64 + Send + Sync;

impl RuntimeFunction {
    /// `function` takes up to eight integers of up to 64 bits, floats and `bool`s, and returns one or nothing.
    pub fn new<Parameters, F: Callable<Parameters>>(name: &str, function: F) -> Self {
        let call = Arc::new(move |arguments: &[u64]| function.call(arguments));
        RuntimeFunction {
            name: name.to_owned(),
            parameters: F::PARAMETERS,
            result: F::RESULT,
            call,
            library: None,
        }
    }

    /// An executable cannot call into the compiler, so it is linked with this object or static library, which
    /// must define a C function of the same name and type.
    pub fn linked_from(self, library: impl Into<PathBuf>) -> Self {
        RuntimeFunction { library: Some(library.into()), ..self }
    }

    /// The symbol by which modules call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The types of its parameters.
    pub fn parameters(&self) -> &[Scalar] {
        self.parameters
    }

    /// The type of its result, if it has one.
    pub fn result(&self) -> Option<Scalar> {
        self.result
    }

    /// What [`RuntimeFunction::linked_from`] was given.
    pub fn library(&self) -> Option<&Path> {
        self.library.as_deref()
    }

    /// Calls it with a word for each parameter. A value's bits are the low bits of its word; the others are ignored
    /// in an argument, and unspecified in the result.
    pub fn call(&self, arguments: &[u64]) -> u64 {
        (self.call)(arguments)
    }
}

impl fmt::Debug for RuntimeFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

// These traits cannot be named from outside, so the set of types stays ours to extend.

#[diagnostic::on_unimplemented(
    message = "a runtime function takes up to eight integers, floats and bools, and returns one or nothing"
)]
pub trait Callable<Parameters>: Send + Sync + 'static {
    const PARAMETERS: &'static [Scalar];
    const RESULT: Option<Scalar>;

    fn call(&self, arguments: &[u64]) -> u64;
}

pub trait Parameter {
    const TYPE: Scalar;

    fn from_word(word: u64) -> Self;
}

pub trait Returned {
    const TYPE: Option<Scalar>;

    fn into_word(self) -> u64;
}

impl Returned for () {
    const TYPE: Option<Scalar> = None;

    fn into_word(self) -> u64 {
        0
    }
}

macro_rules! scalar {
    ($ty:ty, $scalar:expr, |$word:ident| $from:expr, |$value:ident| $into:expr) => {
        impl Parameter for $ty {
            const TYPE: Scalar = $scalar;

            fn from_word($word: u64) -> $ty {
                $from
            }
        }

        impl Returned for $ty {
            const TYPE: Option<Scalar> = Some($scalar);

            fn into_word(self) -> u64 {
                let $value = self;
                $into
            }
        }
    };
    ($kind:ident: $($ty:ty),*) => {
        $(scalar!($ty, Scalar::$kind(<$ty>::BITS), |word| word as $ty, |value| value as u64);)*
    };
}

scalar!(Signed: i8, i16, i32, i64);
scalar!(Unsigned: u8, u16, u32, u64);
scalar!(bool, Scalar::Unsigned(1), |word| word & 1 == 1, |value| value.into());
scalar!(f32, Scalar::Float(32), |word| f32::from_bits(word as u32), |value| value.to_bits().into());
scalar!(f64, Scalar::Float(64), |word| f64::from_bits(word), |value| value.to_bits());

macro_rules! callable {
    ($(($($parameter:ident $index:literal),*))*) => {$(
        impl<Function, Output: Returned, $($parameter: Parameter),*> Callable<($($parameter,)*)> for Function
        where
            Function: Fn($($parameter),*) -> Output + Send + Sync + 'static,
        {
            const PARAMETERS: &'static [Scalar] = &[$($parameter::TYPE),*];
            const RESULT: Option<Scalar> = Output::TYPE;

            fn call(&self, _arguments: &[u64]) -> u64 {
                self($($parameter::from_word(_arguments[$index])),*).into_word()
            }
        }
    )*};
}

callable! {
    ()
    (A 0)
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
}
