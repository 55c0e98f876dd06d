//! The table of runtime functions. None of them throws: the caller checks a condition or gets a sentinel.

use core::ptr::NonNull;

use crate::table::runtime_functions;
use crate::{Str, format, heap, number, output, parse, string_operations, traceback};

/// Null only if the host refused an allocation and carried on, which the native host never does.
type Memory = Option<NonNull<u8>>;
/// Null under the same condition as `Memory`.
type NewStr = Option<Str>;

runtime_functions! {
    /// Zeroed memory that may hold references.
    Allocates fn terrace_alloc(size: i64) -> Memory = heap::scanned;
    /// Zeroed memory that the collector does not scan.
    Allocates fn terrace_alloc_atomic(size: i64) -> Memory = heap::atomic;
    /// A zeroed array that may hold references. A negative or overflowing size is out of memory.
    Allocates fn terrace_alloc_array(count: i64, element_size: i64) -> Memory = heap::scanned_array;
    /// The same, but not scanned.
    Allocates fn terrace_alloc_array_atomic(count: i64, element_size: i64) -> Memory = heap::atomic_array;

    /// `left + right`.
    MakesString fn terrace_str_concat(left: Str, right: Str) -> NewStr = string_operations::concat;
    /// 1 if the strings are equal, else 0.
    Reads fn terrace_str_equal(left: Str, right: Str) -> i64 = string_operations::equal;
    /// -1, 0 or 1, by code points.
    Reads fn terrace_str_compare(left: Str, right: Str) -> i64 = string_operations::compare;
    /// The code point at `index`, or -1 unless `0 <= index < length`.
    Reads fn terrace_str_char_at(string: Str, index: i64) -> i64 = string_operations::char_at;
    /// `chr(code)`, or U+FFFD unless `0 <= code <= 0x10FFFF`.
    MakesString fn terrace_str_from_char(code: i64) -> NewStr = string_operations::from_char;
    /// `string[start:stop]`: negative bounds count from the end, and all are clamped.
    MakesString fn terrace_str_slice(string: Str, start: i64, stop: i64) -> NewStr = string_operations::slice;
    /// `string * count`.
    MakesString fn terrace_str_repeat(string: Str, count: i64) -> NewStr = string_operations::repeat;
    /// `string.find(needle, start)`.
    Reads fn terrace_str_find(string: Str, needle: Str, start: i64) -> i64 = string_operations::find;
    /// `separator.join(parts)`, where `parts` points to `count` strings.
    MakesString fn terrace_str_join(separator: Str, parts: *const Str, count: i64) -> NewStr = string_operations::join;
    /// `repr(string)`.
    MakesString fn terrace_str_repr(string: Str) -> NewStr = format::str_repr;
    /// `str(value)`.
    MakesString fn terrace_str_from_i64(value: i64) -> NewStr = format::str_from_i64;
    /// `repr(value)`.
    MakesString fn terrace_str_from_f64(value: f64) -> NewStr = format::str_from_f64;
    /// Stores `int(string)` and gives 0; or gives 1 if it is malformed, 2 if it needs over 64 bits.
    Stores fn terrace_str_parse_i64(string: Str, value: *mut i64) -> i64 = parse::store_i64;
    /// Stores `float(string)` and gives 0; or gives 1 if it is malformed.
    Stores fn terrace_str_parse_f64(string: Str, value: *mut f64) -> i64 = parse::store_f64;

    /// `left // right`. The caller checks for a zero divisor.
    Pure fn terrace_f64_floordiv(left: f64, right: f64) -> f64 = number::floor_divide;
    /// `left % right`, with the sign of `right`. The caller checks for a zero divisor.
    Pure fn terrace_f64_mod(left: f64, right: f64) -> f64 = number::modulo;
    /// `base ** exponent`. From finite operands, an infinity means overflow or a zero base, and NaN a
    /// complex result.
    Pure fn terrace_f64_pow(base: f64, exponent: f64) -> f64 = number::power;
    /// `left / right`, correctly rounded. The caller checks for a zero divisor.
    Pure fn terrace_i64_truediv(left: i64, right: i64) -> f64 = number::true_divide;
    /// -1, 0 or 1 as `left` is exactly below, at or above `right`; 2 if `right` is NaN.
    Pure fn terrace_compare_i64_f64(left: i64, right: f64) -> i64 = number::compare_i64_f64;

    /// Writes a string to standard output, as UTF-8.
    InputOutput fn terrace_print_str(string: Str) -> () = output::print_str;
    /// Writes `str(value)` to standard output.
    InputOutput fn terrace_print_i64(value: i64) -> () = output::print_i64;
    /// Writes `repr(value)` to standard output.
    InputOutput fn terrace_print_f64(value: f64) -> () = output::print_f64;
    /// Writes a newline to standard output; the other print functions add none.
    InputOutput fn terrace_print_newline() -> () = output::print_newline;
    /// Writes a string to standard error.
    InputOutput fn terrace_eprint_str(string: Str) -> () = output::eprint_str;
    /// `len(sys.argv)`, which counts the program's name.
    InputOutput fn terrace_arg_count() -> i64 = output::argument_count;
    /// `sys.argv[index]`, or the empty string unless `0 <= index < count`.
    MakesString fn terrace_arg(index: i64) -> NewStr = output::argument;
    /// Flushes output and ends the program.
    Exits fn terrace_exit(status: i32) -> () = output::exit;
    /// Writes the message and a newline to standard error, and ends the program with status 1.
    Exits fn terrace_abort(message: Str) -> () = output::abort;

    /// Records a frame that an exception leaves, innermost first. `site` must be a constant.
    Traces fn terrace_trace_push(site: Str) -> () = traceback::push;
    /// Forgets the recorded frames.
    Traces fn terrace_trace_clear() -> () = traceback::clear;
    /// Writes the heading and the recorded frames, outermost first, to standard error.
    Traces fn terrace_trace_print() -> () = traceback::print;
}

/// The runtime function with this symbol.
#[cfg(not(terrace_standalone))]
pub fn function(name: &str) -> Option<&'static crate::Function> {
    FUNCTIONS.iter().find(|function| function.name == name)
}
