//! Terrace's LLVM back end.
