//! The macro that declares a Terrace dialect.
