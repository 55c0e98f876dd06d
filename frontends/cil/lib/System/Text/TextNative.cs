namespace Terrace;

internal static partial class Native
{
    internal static extern Str terrace_str_join(Str separator, ref Str parts, long count);
    internal static extern Str terrace_str_repeat(Str text, long count);
    internal static extern Str terrace_str_replace(Str text, Str old, Str replacement, long count);
    internal static extern long terrace_str_find(Str text, Str needle, long start, long stop);
    internal static extern long terrace_str_rfind(Str text, Str needle, long start, long stop);
    internal static extern long terrace_str_starts_with(Str text, Str prefix, long start, long stop);

    internal static extern long terrace_utf8_valid_length(ref byte bytes, long count);
    internal static extern Str terrace_utf8_decode(ref byte bytes, long count);
    internal static extern long terrace_utf8_size(Str text);
    internal static extern void terrace_utf8_encode(Str text, ref byte bytes);
}

internal static partial class Outside
{
    internal static extern long terrace_file_read(ref long descriptor, ref byte bytes, long count);
    internal static extern void terrace_print_bytes(long stream, ref byte bytes, long count);
}
