//! Terrace's IR: operations, types, attributes, text form, verifier and rewriter.
