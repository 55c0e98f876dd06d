//! A multi-level compiler framework in the style of MLIR.
