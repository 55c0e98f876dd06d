//! Why an assembly, or a method of it, is refused.

/// A reason, which is given its place later.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) message: String,
    /// The type or member that neither the library nor the host has, if that is the reason.
    pub(crate) unbound: Option<String>,
}

pub(crate) type Checked<T> = Result<T, Problem>;

impl Problem {
    pub(crate) fn unbound(name: String, message: String) -> Problem {
        Problem { message, unbound: Some(name) }
    }
}

impl From<String> for Problem {
    fn from(message: String) -> Problem {
        Problem { message, unbound: None }
    }
}

impl From<&str> for Problem {
    fn from(message: &str) -> Problem {
        message.to_owned().into()
    }
}

impl From<clrmeta::Error> for Problem {
    fn from(error: clrmeta::Error) -> Problem {
        format!("its data is cut short or damaged ({error})").into()
    }
}

impl From<object::Error> for Problem {
    fn from(error: object::Error) -> Problem {
        format!("it is not a whole PE file ({error})").into()
    }
}

/// Returns a [`Problem`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => { return Err(format!($($message)*).into()) };
}

/// Returns a [`Problem`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*).into());
        }
    };
}

pub(crate) use {refuse, require};
