//! The typed options of passes.

use std::marker::PhantomData;
use std::path::PathBuf;

/// A type that an option can have.
pub trait OptionValue: Sized + 'static {
    /// What lists and messages call the type.
    const KIND: &'static str;

    /// The value that `text` spells, if it spells one.
    fn parse(text: &str) -> Option<Self>;
}

macro_rules! option_values {
    ($($ty:ty, $kind:literal;)*) => {$(
        impl OptionValue for $ty {
            const KIND: &'static str = $kind;

            fn parse(text: &str) -> Option<$ty> {
                text.parse().ok()
            }
        }
    )*};
}

option_values! {
    u32, "count";
    usize, "count";
    i64, "integer";
    f64, "number";
    String, "text";
    PathBuf, "path";
}

impl OptionValue for bool {
    const KIND: &'static str = "bool";

    fn parse(text: &str) -> Option<bool> {
        match text {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }
}

/// Values with commas between them.
impl<T: OptionValue> OptionValue for Vec<T> {
    const KIND: &'static str = "list";

    fn parse(text: &str) -> Option<Vec<T>> {
        text.split(',').filter(|_| !text.is_empty()).map(|item| T::parse(item.trim())).collect()
    }
}

/// An option of a pass, which a pipeline sets as `pass{name=value}`. The pass declares it with
/// [`crate::PassInfo::option`], and reads it with [`crate::PassContext::option`].
///
/// ```
/// # use terrace_pipeline::PassOption;
/// const FACTOR: PassOption<u32> = PassOption::new("factor", "4", "How many copies of a loop's body to make.");
/// ```
pub struct PassOption<T> {
    pub(crate) info: OptionInfo,
    value: PhantomData<fn() -> T>,
}

impl<T: OptionValue> PassOption<T> {
    /// The option `name`, with its `default` spelled as a pipeline would.
    pub const fn new(name: &'static str, default: &'static str, help: &'static str) -> Self {
        let accepts = |text: &str| T::parse(text).is_some();
        PassOption { info: OptionInfo { name, kind: T::KIND, default, help, accepts }, value: PhantomData }
    }
}

/// What is declared about an option.
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    /// What a pipeline calls it.
    pub name: &'static str,
    /// Its type, in a word.
    pub kind: &'static str,
    /// Its value when a pipeline does not set it.
    pub default: &'static str,
    /// One sentence on what it does.
    pub help: &'static str,
    pub(crate) accepts: fn(&str) -> bool,
}
