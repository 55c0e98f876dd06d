//! The table of runtime functions. None of them throws: the caller checks a condition or gets a sentinel.

use core::ptr::NonNull;

use crate::system::{files, paths, process};
use crate::table::runtime_functions;
use crate::{
    Str, bytes, case, classify, digits, format, hash, heap, math, number, output, parse, repr, search,
    string_operations, traceback, trim, utf8, utf16,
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
    /// `left + right`, with room to grow. Unless `is_own` is 0, `left` came from this function and is used no more, so it may become the result.
    MakesString fn terrace_str_append(left: Str, right: Str, is_own: i64) -> NewStr = string_operations::append;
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
    /// The fewest digits that read back as the `f32` nearest to `value`, in the form `1.5e-7`.
    MakesString fn terrace_str_from_f32(value: f64) -> NewStr = repr::str_from_f32;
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

    /// C's `acos`.
    Pure fn terrace_f64_acos(x: f64) -> f64 = math::acos;
    /// C's `acosh`.
    Pure fn terrace_f64_acosh(x: f64) -> f64 = math::acosh;
    /// C's `asin`.
    Pure fn terrace_f64_asin(x: f64) -> f64 = math::asin;
    /// C's `asinh`.
    Pure fn terrace_f64_asinh(x: f64) -> f64 = math::asinh;
    /// C's `atan`.
    Pure fn terrace_f64_atan(x: f64) -> f64 = math::atan;
    /// C's `atanh`.
    Pure fn terrace_f64_atanh(x: f64) -> f64 = math::atanh;
    /// C's `cbrt`.
    Pure fn terrace_f64_cbrt(x: f64) -> f64 = math::cbrt;
    /// C's `cosh`.
    Pure fn terrace_f64_cosh(x: f64) -> f64 = math::cosh;
    /// C's `erf`.
    Pure fn terrace_f64_erf(x: f64) -> f64 = math::erf;
    /// C's `erfc`.
    Pure fn terrace_f64_erfc(x: f64) -> f64 = math::erfc;
    /// C's `exp2`.
    Pure fn terrace_f64_exp2(x: f64) -> f64 = math::exp2;
    /// C's `expm1`.
    Pure fn terrace_f64_expm1(x: f64) -> f64 = math::expm1;
    /// C's `log10`.
    Pure fn terrace_f64_log10(x: f64) -> f64 = math::log10;
    /// C's `log1p`.
    Pure fn terrace_f64_log1p(x: f64) -> f64 = math::log1p;
    /// C's `log2`.
    Pure fn terrace_f64_log2(x: f64) -> f64 = math::log2;
    /// C's `sinh`.
    Pure fn terrace_f64_sinh(x: f64) -> f64 = math::sinh;
    /// C's `tan`.
    Pure fn terrace_f64_tan(x: f64) -> f64 = math::tan;
    /// C's `tanh`.
    Pure fn terrace_f64_tanh(x: f64) -> f64 = math::tanh;
    /// C's `atan2`.
    Pure fn terrace_f64_atan2(y: f64, x: f64) -> f64 = math::atan2;
    /// C's `fma`.
    Pure fn terrace_f64_fma(x: f64, y: f64, z: f64) -> f64 = math::fma;
    /// C's `fmod`.
    Pure fn terrace_f64_fmod(x: f64, y: f64) -> f64 = math::truncated_remainder;
    /// C's `remainder`.
    Pure fn terrace_f64_remainder(x: f64, y: f64) -> f64 = math::remainder;
    /// `math.ldexp(x, exponent)`. From a finite value, an infinity means overflow.
    Pure fn terrace_f64_ldexp(x: f64, exponent: i64) -> f64 = math::scale;
    /// `math.frexp(x)[1]`.
    Pure fn terrace_f64_exponent(x: f64) -> i64 = math::exponent;
    /// `math.nextafter(x, y, steps=steps)`, or `x` if `steps` is negative.
    Pure fn terrace_f64_nextafter(x: f64, y: f64, steps: i64) -> f64 = math::step_towards;
    /// `math.gamma(x)`. From a finite value, an infinity means overflow, and NaN a pole.
    Pure fn terrace_f64_gamma(x: f64) -> f64 = math::gamma;
    /// `math.lgamma(x)`, likewise.
    Pure fn terrace_f64_lgamma(x: f64) -> f64 = math::log_gamma;
    /// `math.hypot(x, y)`.
    Pure fn terrace_f64_hypot(x: f64, y: f64) -> f64 = math::hypotenuse;
    /// `math.hypot` of `count` floats.
    Reads fn terrace_f64_norm(coordinates: *mut f64, count: i64) -> f64 = math::norm;

    /// The index of the first of `count` bytes that equals `wanted`, or -1.
    Reads fn terrace_bytes_find(bytes: *const u8, count: i64, wanted: i64) -> i64 = bytes::find;
    /// How many of the `count` bytes, from the first on, are whole characters in UTF-8.
    Reads fn terrace_utf8_valid_length(bytes: *const u8, count: i64) -> i64 = utf8::valid_length;
    /// Decodes `count` bytes as UTF-8, with the error handler `surrogateescape`.
    MakesString fn terrace_utf8_decode(bytes: *const u8, count: i64) -> NewStr = utf8::to_string;
    /// How many bytes a string has in UTF-8, or -1 if it has a surrogate.
    Reads fn terrace_utf8_size(string: Str) -> i64 = utf8::size;
    /// Stores a string without surrogates as UTF-8. There must be room.
    Stores fn terrace_utf8_encode(string: Str, bytes: *mut u8) -> () = utf8::store;
    /// The string with a pair of surrogates for each code point beyond U+FFFF.
    MakesString fn terrace_utf16_split(string: Str) -> NewStr = utf16::split;
    /// A string of UTF-16 code units with a code point for each pair of surrogates, and U+FFFD for each lone one.
    MakesString fn terrace_utf16_join(string: Str) -> NewStr = utf16::join;
    /// The string of `count` units of 16 bits, each as it is.
    MakesString fn terrace_utf16_load(units: *const u8, count: i64) -> NewStr = utf16::to_string;
    /// Stores the low 16 bits of each code point. There must be room.
    Stores fn terrace_utf16_store(string: Str, units: *mut u8) -> () = utf16::store;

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
    /// Writes `count` bytes to standard error if `stream` is 2, and else to standard output.
    InputOutput fn terrace_print_bytes(stream: i64, bytes: *const u8, count: i64) -> () = output::print_bytes;
    /// Flushes standard output.
    InputOutput fn terrace_flush() -> () = output::flush;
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

    /// Opens a file in a mode of Python's `open`, and makes `file` its [handle](#files).
    InputOutput fn terrace_file_open(path: Str, mode: Str, file: *mut i64) -> i64 = files::open;
    /// Closes a file, unless it is a standard stream.
    InputOutput fn terrace_file_close(file: *mut i64) -> i64 = files::close;
    /// Reads at most `count` bytes with one system call, and gives their number.
    InputOutput fn terrace_file_read(file: *mut i64, bytes: *mut u8, count: i64) -> i64 = files::read;
    /// Writes `count` bytes, through a buffer.
    InputOutput fn terrace_file_write(file: *mut i64, bytes: *const u8, count: i64) -> i64 = files::write;
    /// Writes out the buffer.
    InputOutput fn terrace_file_flush(file: *mut i64) -> i64 = files::flush;
    /// C's `lseek`.
    InputOutput fn terrace_file_seek(file: *mut i64, offset: i64, whence: i64) -> i64 = files::seek;
    /// C's `ftruncate`.
    InputOutput fn terrace_file_truncate(file: *mut i64, size: i64) -> i64 = files::truncate;
    /// 1 if the descriptor is a terminal's, else 0.
    InputOutput fn terrace_file_is_terminal(descriptor: i64) -> i64 = files::is_terminal;
    /// Stores six words: the mode, the size, the seconds and nanoseconds of the last change, the device and the
    /// inode. If `follows` is 0, they are a link's own.
    InputOutput fn terrace_path_status(path: Str, follows: i64, facts: *mut i64) -> i64 = paths::describe;
    /// `os.remove(path)`.
    InputOutput fn terrace_path_remove(path: Str) -> i64 = paths::remove;
    /// `os.rename(old, new)`.
    InputOutput fn terrace_path_rename(old: Str, new: Str) -> i64 = paths::rename;
    /// `os.mkdir(path, mode)`.
    InputOutput fn terrace_path_mkdir(path: Str, mode: i64) -> i64 = paths::make_directory;
    /// `os.rmdir(path)`.
    InputOutput fn terrace_path_rmdir(path: Str) -> i64 = paths::remove_directory;
    /// `os.chdir(path)`.
    InputOutput fn terrace_path_chdir(path: Str) -> i64 = paths::change_directory;
    /// The names in a directory, each with a `/` after it. Stores the status.
    MakesString fn terrace_path_list(path: Str, status: *mut i64) -> NewStr = paths::list;
    /// `os.readlink(path)`. Stores the status.
    MakesString fn terrace_path_readlink(path: Str, status: *mut i64) -> NewStr = paths::read_link;
    /// `os.getcwd()`. Stores the status.
    MakesString fn terrace_path_current(status: *mut i64) -> NewStr = paths::current_directory;
    /// Each variable of the environment as `NAME=value`, with a NUL after it.
    MakesString fn terrace_process_environment() -> NewStr = process::environment;
    /// A user's home directory, or the empty string. An empty name stands for the process's user.
    MakesString fn terrace_process_home(user: Str) -> NewStr = process::home;
    /// `os.getpid()`.
    InputOutput fn terrace_process_id() -> i64 = process::id;
    /// Waits for at least so long.
    InputOutput fn terrace_sleep(nanoseconds: i64) -> i64 = process::sleep;
    /// Nanoseconds: for 0 since 1970, for 1 on a clock that never goes back, and for 2 of the processor's time.
    InputOutput fn terrace_clock(kind: i64) -> i64 = process::clock;
    /// `os.strerror(error)`.
    MakesString fn terrace_error_text(error: i64) -> NewStr = process::error_text;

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
