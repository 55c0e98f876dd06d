namespace Terrace;

internal static partial class Native
{
    internal static extern Str terrace_str_from_f32(double value);
    internal static extern Str terrace_format_f64(double value, Str spec);
    internal static extern long terrace_str_parse_f64(Str text, ref double value);

    internal static extern double terrace_f64_acos(double x);
    internal static extern double terrace_f64_acosh(double x);
    internal static extern double terrace_f64_asin(double x);
    internal static extern double terrace_f64_asinh(double x);
    internal static extern double terrace_f64_atan(double x);
    internal static extern double terrace_f64_atanh(double x);
    internal static extern double terrace_f64_atan2(double y, double x);
    internal static extern double terrace_f64_cbrt(double x);
    internal static extern double terrace_f64_cosh(double x);
    internal static extern double terrace_f64_sinh(double x);
    internal static extern double terrace_f64_tan(double x);
    internal static extern double terrace_f64_tanh(double x);
    internal static extern double terrace_f64_log10(double x);
    internal static extern double terrace_f64_log2(double x);
    internal static extern double terrace_f64_fma(double x, double y, double z);
    internal static extern double terrace_f64_remainder(double x, double y);
    internal static extern double terrace_f64_ldexp(double x, long exponent);

    internal static extern long terrace_clock(long kind);
}
