//! How a runtime function is described, and the macro that defines and describes it in one go.

use core::fmt;
use core::ptr::NonNull;

use crate::Str;

/// The type of a parameter or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A 32-bit integer.
    I32,
    /// A 64-bit integer.
    I64,
    /// A 64-bit float.
    F64,
    /// A pointer to a string.
    Str,
    /// Any other pointer.
    Pointer,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::F64 => "f64",
            Self::Str => "str",
            Self::Pointer => "ptr",
        })
    }
}

/// What a call does besides giving its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing, and the result depends on the arguments' bits alone.
    Pure,
    /// Reads the strings or memory that it is given. It may note a hash in a string, where compiled code never looks.
    Reads,
    /// Reads what it is given, and stores through a pointer argument.
    Stores,
    /// Returns fresh zeroed memory, of as many bytes as the product of its arguments. May collect.
    Allocates,
    /// Returns a string, which need not be a new one. May collect.
    MakesString,
    /// Deals with the outside: output, files, the program's arguments or a clock.
    InputOutput,
    /// Uses the traceback, which only happens when something was thrown.
    Traces,
    /// Ends the program.
    Exits,
}

/// One function that compiled programs can call.
#[derive(Debug)]
pub struct Function {
    /// The symbol.
    pub name: &'static str,
    /// The name and kind of each parameter.
    pub parameters: &'static [(&'static str, Kind)],
    /// The kind of the result, if there is one.
    pub result: Option<Kind>,
    /// What else a call does.
    pub effect: Effect,
    /// What the function is for, in Markdown.
    pub doc: &'static str,
    /// The address of the `extern "C"` function in this process.
    pub address: fn() -> usize,
    /// Calls the function with each argument's bits in a word, and gives the result's bits, or 0.
    ///
    /// # Safety
    ///
    /// The arguments must be valid for their kinds and meet what `doc` asks. Unless the effect is `Pure`,
    /// `Reads` or `Stores`, the call must be made inside [`with_host`](crate::with_host).
    pub call: unsafe fn(&[u64]) -> u64,
}

/// A Rust type that runtime functions take.
pub(crate) trait Parameter {
    const KIND: Kind;

    /// # Safety
    ///
    /// `bits` must be a valid value of the kind.
    unsafe fn from_bits(bits: u64) -> Self;
}

/// A Rust type that runtime functions return.
pub(crate) trait Returned {
    const KIND: Option<Kind>;

    fn into_bits(self) -> u64;
}

macro_rules! parameters {
    ($($rust:ty: $kind:ident, |$bits:ident| $value:expr;)*) => {$(
        impl Parameter for $rust {
            const KIND: Kind = Kind::$kind;

            unsafe fn from_bits($bits: u64) -> Self {
                $value
            }
        }
    )*};
}

parameters! {
    i32: I32, |bits| bits as i32;
    i64: I64, |bits| bits as i64;
    f64: F64, |bits| f64::from_bits(bits);
    *mut i64: Pointer, |bits| bits as _;
    *mut f64: Pointer, |bits| bits as _;
    *mut u8: Pointer, |bits| bits as _;
    *const u8: Pointer, |bits| bits as _;
    *const Str: Pointer, |bits| bits as _;
}

impl Parameter for Str {
    const KIND: Kind = Kind::Str;

    unsafe fn from_bits(bits: u64) -> Self {
        // SAFETY: the caller promises that the bits are a string's address.
        unsafe { Str::from_raw(bits as *const u8) }
    }
}

macro_rules! results {
    ($($rust:ty: $kind:expr, |$value:pat_param| $bits:expr;)*) => {$(
        impl Returned for $rust {
            const KIND: Option<Kind> = $kind;

            fn into_bits(self) -> u64 {
                let $value = self;
                $bits
            }
        }
    )*};
}

results! {
    (): None, |()| 0;
    i64: Some(Kind::I64), |value| value as u64;
    f64: Some(Kind::F64), |value| value.to_bits();
    Option<Str>: Some(Kind::Str), |value| value.map_or(0, |string| string.as_raw() as u64);
    Option<NonNull<u8>>: Some(Kind::Pointer), |value| value.map_or(0, |memory| memory.as_ptr() as u64);
}

/// Defines each `extern "C"` function as a call of its implementation, and lists them all in `FUNCTIONS`.
macro_rules! runtime_functions {
    ($(
        $(#[doc = $doc:literal])+
        $effect:ident fn $name:ident($($parameter:ident: $rust:ty),*) -> $result:ty = $implementation:path;
    )*) => {
        $(
            #[cfg_attr(terrace_standalone, unsafe(no_mangle))]
            unsafe extern "C" fn $name($($parameter: $rust),*) -> $result {
                let implementation: unsafe fn($($rust),*) -> $result = $implementation;
                // SAFETY: the caller meets the documented conditions, which are the implementation's.
                unsafe { implementation($($parameter),*) }
            }
        )*

        /// Every function that compiled programs can call.
        #[cfg(not(terrace_standalone))]
        pub static FUNCTIONS: &[$crate::Function] = &[$($crate::Function {
            name: stringify!($name),
            parameters: &[$((stringify!($parameter), <$rust as $crate::table::Parameter>::KIND)),*],
            result: <$result as $crate::table::Returned>::KIND,
            effect: $crate::Effect::$effect,
            doc: concat!($($doc),+).trim_ascii(),
            address: || $name as *const () as usize,
            call: |arguments| {
                let &[$($parameter),*] = arguments else {
                    panic!("{} was called with {} arguments", stringify!($name), arguments.len())
                };
                // SAFETY: `Function::call` asks its caller for valid arguments.
                let result = unsafe { $name($(<$rust as $crate::table::Parameter>::from_bits($parameter)),*) };
                $crate::table::Returned::into_bits(result)
            },
        }),*];
    };
}

pub(crate) use runtime_functions;
