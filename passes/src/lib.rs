//! Terrace's built-in passes.
