//! The table of runtime functions. None of them throws: the caller checks a condition or gets a sentinel.

use core::ptr::NonNull;

use crate::table::runtime_functions;
use crate::{
    Str, case, classify, digits, format, hash, heap, number, output, parse, repr, search, string_operations,
    traceback, trim,
};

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
    /// The address of an object, which never changes.
    Pure fn terrace_address(object: *const u8) -> i64 = hash::address;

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
    /// `string[start:stop:step]`, or the empty string if `step` is 0.
    MakesString fn terrace_str_stride(string: Str, start: i64, stop: i64, step: i64) -> NewStr = string_operations::stride;
    /// `string * count`.
    MakesString fn terrace_str_repeat(string: Str, count: i64) -> NewStr = string_operations::repeat;
    /// `separator.join(parts)`, where `parts` points to `count` strings.
    MakesString fn terrace_str_join(separator: Str, parts: *const Str, count: i64) -> NewStr = string_operations::join;
    /// `string.expandtabs(size)`.
    MakesString fn terrace_str_expand_tabs(string: Str, size: i64) -> NewStr = string_operations::expand_tabs;
    /// A hash that is never negative, and the same in every run.
    Reads fn terrace_str_hash(string: Str) -> i64 = hash::string;

    /// `string.find(needle, start, stop)`.
    Reads fn terrace_str_find(string: Str, needle: Str, start: i64, stop: i64) -> i64 = search::find;
    /// `string.rfind(needle, start, stop)`.
    Reads fn terrace_str_rfind(string: Str, needle: Str, start: i64, stop: i64) -> i64 = search::rfind;
    /// `string.count(needle, start, stop)`.
    Reads fn terrace_str_count(string: Str, needle: Str, start: i64, stop: i64) -> i64 = search::count;
    /// `string.startswith(prefix, start, stop)`, as 1 or 0.
    Reads fn terrace_str_starts_with(string: Str, prefix: Str, start: i64, stop: i64) -> i64 = search::starts_with;
    /// `string.endswith(suffix, start, stop)`, as 1 or 0.
    Reads fn terrace_str_ends_with(string: Str, suffix: Str, start: i64, stop: i64) -> i64 = search::ends_with;
    /// `string.replace(old, new, count)`.
    MakesString fn terrace_str_replace(string: Str, old: Str, new: Str, count: i64) -> NewStr = search::replace;

    /// Takes the `characters` off the left end unless `left` is 0, and off the right end unless `right` is 0.
    MakesString fn terrace_str_strip(string: Str, characters: Str, left: i64, right: i64) -> NewStr = trim::strip;
    /// The same for whitespace.
    MakesString fn terrace_str_strip_spaces(string: Str, left: i64, right: i64) -> NewStr = trim::strip_spaces;
    /// Where the whitespace that begins at `start` ends; if `spaces` is 0, where the word does.
    Reads fn terrace_str_skip(string: Str, start: i64, spaces: i64) -> i64 = trim::skip;
    /// Where the whitespace that ends at `stop` begins; if `spaces` is 0, where the word does.
    Reads fn terrace_str_skip_back(string: Str, stop: i64, spaces: i64) -> i64 = trim::skip_back;
    /// The index of the first line break from `start` on, or the length.
    Reads fn terrace_str_line_end(string: Str, start: i64) -> i64 = trim::line_end;

    /// `string.capitalize()`.
    MakesString fn terrace_str_capitalize(string: Str) -> NewStr = case::capitalize;
    /// `string.casefold()`.
    MakesString fn terrace_str_casefold(string: Str) -> NewStr = case::casefold;
    /// `string.lower()`.
    MakesString fn terrace_str_lower(string: Str) -> NewStr = case::lower;
    /// `string.swapcase()`.
    MakesString fn terrace_str_swapcase(string: Str) -> NewStr = case::swapcase;
    /// `string.title()`.
    MakesString fn terrace_str_title(string: Str) -> NewStr = case::title;
    /// `string.upper()`.
    MakesString fn terrace_str_upper(string: Str) -> NewStr = case::upper;

    /// `string.isalnum()`, as 1 or 0.
    Reads fn terrace_str_isalnum(string: Str) -> i64 = classify::is_alnum;
    /// `string.isalpha()`, as 1 or 0.
    Reads fn terrace_str_isalpha(string: Str) -> i64 = classify::is_alpha;
    /// `string.isascii()`, as 1 or 0.
    Reads fn terrace_str_isascii(string: Str) -> i64 = classify::is_ascii;
    /// `string.isdecimal()`, as 1 or 0.
    Reads fn terrace_str_isdecimal(string: Str) -> i64 = classify::is_decimal;
    /// `string.isdigit()`, as 1 or 0.
    Reads fn terrace_str_isdigit(string: Str) -> i64 = classify::is_digit;
    /// `string.isidentifier()`, as 1 or 0.
    Reads fn terrace_str_isidentifier(string: Str) -> i64 = classify::is_identifier;
    /// `string.islower()`, as 1 or 0.
    Reads fn terrace_str_islower(string: Str) -> i64 = classify::is_lower;
    /// `string.isnumeric()`, as 1 or 0.
    Reads fn terrace_str_isnumeric(string: Str) -> i64 = classify::is_numeric;
    /// `string.isprintable()`, as 1 or 0.
    Reads fn terrace_str_isprintable(string: Str) -> i64 = classify::is_printable;
    /// `string.isspace()`, as 1 or 0.
    Reads fn terrace_str_isspace(string: Str) -> i64 = classify::is_space;
    /// `string.istitle()`, as 1 or 0.
    Reads fn terrace_str_istitle(string: Str) -> i64 = classify::is_title;
    /// `string.isupper()`, as 1 or 0.
    Reads fn terrace_str_isupper(string: Str) -> i64 = classify::is_upper;

    /// `repr(string)`.
    MakesString fn terrace_str_repr(string: Str) -> NewStr = repr::str_repr;
    /// The string with a backslash escape for each code point beyond ASCII.
    MakesString fn terrace_str_escape_non_ascii(string: Str) -> NewStr = repr::escape_non_ascii;
    /// `str(value)`.
    MakesString fn terrace_str_from_i64(value: i64) -> NewStr = repr::str_from_i64;
    /// `repr(value)`.
    MakesString fn terrace_str_from_f64(value: f64) -> NewStr = repr::str_from_f64;
    /// Stores `int(string, base)` and gives 0; or gives 1 if it or the base is malformed, 2 if it needs over 64
    /// bits, or 3 if it has more digits than CPython reads, and then stores their number.
    Stores fn terrace_str_parse_i64(string: Str, base: i64, value: *mut i64) -> i64 = parse::store_i64;
    /// Stores `float(string)` and gives 0; or gives 1 if it is malformed.
    Stores fn terrace_str_parse_f64(string: Str, value: *mut f64) -> i64 = parse::store_f64;

    /// The message of the `ValueError` that `spec` raises for a `str`, `int`, `bool` or `float`; empty if it is valid.
    MakesString fn terrace_format_error(spec: Str, type_name: Str) -> NewStr = format::error;
    /// `format(value, spec)`, or the empty string if that raises.
    MakesString fn terrace_format_str(value: Str, spec: Str) -> NewStr = format::string;
    /// The same for an integer.
    MakesString fn terrace_format_i64(value: i64, spec: Str) -> NewStr = format::integer;
    /// The same for the bits of an unsigned integer.
    MakesString fn terrace_format_u64(bits: i64, spec: Str) -> NewStr = format::unsigned;
    /// The same for a float.
    MakesString fn terrace_format_f64(value: f64, spec: Str) -> NewStr = format::float;

    /// `left // right`. The caller checks for a zero divisor.
    Pure fn terrace_f64_floordiv(left: f64, right: f64) -> f64 = number::floor_divide;
    /// `left % right`, with the sign of `right`. The caller checks for a zero divisor.
    Pure fn terrace_f64_mod(left: f64, right: f64) -> f64 = number::modulo;
    /// `base ** exponent`. From finite operands, an infinity means overflow or a zero base, and NaN a
    /// complex result.
    Pure fn terrace_f64_pow(base: f64, exponent: f64) -> f64 = number::power;
    /// `round(value, decimals)`. From a finite value, an infinity means overflow.
    Pure fn terrace_f64_round(value: f64, decimals: i64) -> f64 = digits::round;
    /// `hash(value)`, and 0 for NaN.
    Pure fn terrace_f64_hash(value: f64) -> i64 = hash::float;
    /// `value.bit_length()`.
    Pure fn terrace_i64_bit_length(value: i64) -> i64 = number::bit_length;
    /// `value.bit_count()`.
    Pure fn terrace_i64_bit_count(value: i64) -> i64 = number::bit_count;
    /// `pow(base, exponent, abs(modulus))`, or -1 if the modulus is 0 or a needed inverse does not exist.
    Pure fn terrace_i64_power_modulo(base: i64, exponent: i64, modulus: i64) -> i64 = number::power_modulo;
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
    /// 1 in a library that C calls, else 0.
    InputOutput fn terrace_is_library() -> i64 = output::is_library;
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
