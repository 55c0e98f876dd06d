//! MLIR's text form, generic and custom.
//!
//! [`Parser`] and [`Printer`] handle tokens, types and attributes. [`OpParser`] and [`OpPrinter`] add values,
//! blocks and regions, and are what a custom syntax is written against.

mod deferred;
mod frame;
mod names;
mod parse_attr;
mod parse_format;
mod parse_generic;
mod parse_location;
mod parse_op;
mod parse_opaque;
mod parse_type;
mod parser;
mod print_format;
mod print_generic;
mod print_op;
mod printer;
mod reader;

pub use parse_op::OpParser;
pub use parser::Parser;
pub use print_op::{OpPrinter, PrintOptions};
pub use printer::Printer;
pub use reader::{ParseOptions, RegionArgument, parse, parse_fragment};

pub(crate) use print_op::{print_module, write_module};

/// How deep regions, types, attributes and locations may nest, taken together, in text that is read.
pub const MAX_NESTING: usize = 256;

/// The property that gives the sizes of an op's operand groups in the generic form.
const SEGMENT_SIZES: &str = "operandSegmentSizes";

fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

fn continues_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}
