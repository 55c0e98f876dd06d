namespace Terrace;

/// A string of the runtime. Its default is a null pointer, which nothing checks, so only `String` keeps one.
internal struct Str
{
}

/// The functions of `runtime/`, which docs/runtime.md describes. A `ref` or an object stands for a pointer.
internal static partial class Native
{
    internal static extern long terrace_address(object value);

    internal static extern Str terrace_str_concat(Str left, Str right);
    internal static extern long terrace_str_equal(Str left, Str right);
    internal static extern long terrace_str_hash(Str text);
    internal static extern Str terrace_str_slice(Str text, long start, long stop);
    internal static extern Str terrace_str_from_char(long code);
    internal static extern Str terrace_str_from_i64(long value);
    internal static extern Str terrace_str_from_f64(double value);

    internal static extern Str terrace_utf16_split(Str text);
    internal static extern Str terrace_utf16_join(Str text);
    internal static extern Str terrace_utf16_load(ref char units, long count);
    internal static extern void terrace_utf16_store(Str text, ref char units);

    internal static extern void terrace_print_str(Str text);
    internal static extern void terrace_print_newline();
    internal static extern void terrace_eprint_str(Str text);
}

/// Those that lead out of the program. A hosted script that can reach one is refused.
internal static partial class Outside
{
    internal static extern long terrace_arg_count();
    internal static extern Str terrace_arg(long index);
    internal static extern void terrace_exit(int status);
}
