using System.Collections.Generic;
using Terrace;

namespace System.Linq;

public static partial class Enumerable
{
    public static T Min<T>(this IEnumerable<T> source) => Extreme(source, false);
    public static int Min(this IEnumerable<int> source) => Extreme(source, false);
    public static long Min(this IEnumerable<long> source) => Extreme(source, false);
    public static float Min(this IEnumerable<float> source) => Extreme(source, false);
    public static double Min(this IEnumerable<double> source) => Extreme(source, false);
    public static int? Min(this IEnumerable<int?> source) => Extreme(source, false);
    public static long? Min(this IEnumerable<long?> source) => Extreme(source, false);
    public static float? Min(this IEnumerable<float?> source) => Extreme(source, false);
    public static double? Min(this IEnumerable<double?> source) => Extreme(source, false);

    public static TResult Min<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) => source.Select(selector).Min();
    public static int Min<T>(this IEnumerable<T> source, Func<T, int> selector) => source.Select(selector).Min();
    public static long Min<T>(this IEnumerable<T> source, Func<T, long> selector) => source.Select(selector).Min();
    public static float Min<T>(this IEnumerable<T> source, Func<T, float> selector) => source.Select(selector).Min();
    public static double Min<T>(this IEnumerable<T> source, Func<T, double> selector) => source.Select(selector).Min();
    public static int? Min<T>(this IEnumerable<T> source, Func<T, int?> selector) => source.Select(selector).Min();
    public static long? Min<T>(this IEnumerable<T> source, Func<T, long?> selector) => source.Select(selector).Min();
    public static float? Min<T>(this IEnumerable<T> source, Func<T, float?> selector) => source.Select(selector).Min();
    public static double? Min<T>(this IEnumerable<T> source, Func<T, double?> selector) => source.Select(selector).Min();

    public static T Max<T>(this IEnumerable<T> source) => Extreme(source, true);
    public static int Max(this IEnumerable<int> source) => Extreme(source, true);
    public static long Max(this IEnumerable<long> source) => Extreme(source, true);
    public static float Max(this IEnumerable<float> source) => Extreme(source, true);
    public static double Max(this IEnumerable<double> source) => Extreme(source, true);
    public static int? Max(this IEnumerable<int?> source) => Extreme(source, true);
    public static long? Max(this IEnumerable<long?> source) => Extreme(source, true);
    public static float? Max(this IEnumerable<float?> source) => Extreme(source, true);
    public static double? Max(this IEnumerable<double?> source) => Extreme(source, true);

    public static TResult Max<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) => source.Select(selector).Max();
    public static int Max<T>(this IEnumerable<T> source, Func<T, int> selector) => source.Select(selector).Max();
    public static long Max<T>(this IEnumerable<T> source, Func<T, long> selector) => source.Select(selector).Max();
    public static float Max<T>(this IEnumerable<T> source, Func<T, float> selector) => source.Select(selector).Max();
    public static double Max<T>(this IEnumerable<T> source, Func<T, double> selector) => source.Select(selector).Max();
    public static int? Max<T>(this IEnumerable<T> source, Func<T, int?> selector) => source.Select(selector).Max();
    public static long? Max<T>(this IEnumerable<T> source, Func<T, long?> selector) => source.Select(selector).Max();
    public static float? Max<T>(this IEnumerable<T> source, Func<T, float?> selector) => source.Select(selector).Max();
    public static double? Max<T>(this IEnumerable<T> source, Func<T, double?> selector) => source.Select(selector).Max();

    /// Nulls do not count, and NaN is less than any number.
    static T Extreme<T>(IEnumerable<T> source, bool isGreatest)
    {
        T best = default;
        bool isFound = false;
        foreach (T item in Given(source))
        {
            if (item == null) continue;
            if (!isFound || (isGreatest ? Equality.Compare(item, best) > 0 : Equality.Compare(item, best) < 0)) best = item;
            isFound = true;
        }
        return isFound || best == null ? best : throw NoElements();
    }
}
