using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source)
    {
        int total = 0;
        foreach (int item in Given(source)) total = checked(total + item);
        return total;
    }

    static double? Mean(IEnumerable<int> source)
    {
        long total = 0, count = 0;
        foreach (int item in Given(source))
        {
            total = checked(total + item);
            count++;
        }
        return count == 0 ? null : (double)total / count;
    }

    public static long Sum(this IEnumerable<long> source)
    {
        long total = 0;
        foreach (long item in Given(source)) total = checked(total + item);
        return total;
    }

    static double? Mean(IEnumerable<long> source)
    {
        long total = 0, count = 0;
        foreach (long item in Given(source))
        {
            total = checked(total + item);
            count++;
        }
        return count == 0 ? null : (double)total / count;
    }

    public static float Sum(this IEnumerable<float> source)
    {
        double total = 0;
        foreach (float item in Given(source)) total += item;
        return (float)total;
    }

    static float? Mean(IEnumerable<float> source)
    {
        double total = 0, count = 0;
        foreach (float item in Given(source))
        {
            total += item;
            count++;
        }
        return count == 0 ? null : (float)(total / count);
    }

    public static double Sum(this IEnumerable<double> source)
    {
        double total = 0;
        foreach (double item in Given(source)) total += item;
        return total;
    }

    static double? Mean(IEnumerable<double> source)
    {
        double total = 0, count = 0;
        foreach (double item in Given(source))
        {
            total += item;
            count++;
        }
        return count == 0 ? null : total / count;
    }

    static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct
    {
        foreach (T? item in Given(source))
            if (item.HasValue) yield return item.GetValueOrDefault();
    }

    public static int? Sum(this IEnumerable<int?> source) => Present(source).Sum();
    public static long? Sum(this IEnumerable<long?> source) => Present(source).Sum();
    public static float? Sum(this IEnumerable<float?> source) => Present(source).Sum();
    public static double? Sum(this IEnumerable<double?> source) => Present(source).Sum();
    public static int Sum<T>(this IEnumerable<T> source, Func<T, int> selector) => source.Select(selector).Sum();
    public static long Sum<T>(this IEnumerable<T> source, Func<T, long> selector) => source.Select(selector).Sum();
    public static float Sum<T>(this IEnumerable<T> source, Func<T, float> selector) => source.Select(selector).Sum();
    public static double Sum<T>(this IEnumerable<T> source, Func<T, double> selector) => source.Select(selector).Sum();
    public static int? Sum<T>(this IEnumerable<T> source, Func<T, int?> selector) => source.Select(selector).Sum();
    public static long? Sum<T>(this IEnumerable<T> source, Func<T, long?> selector) => source.Select(selector).Sum();
    public static float? Sum<T>(this IEnumerable<T> source, Func<T, float?> selector) => source.Select(selector).Sum();
    public static double? Sum<T>(this IEnumerable<T> source, Func<T, double?> selector) => source.Select(selector).Sum();

    public static double Average(this IEnumerable<int> source) => Mean(source) ?? throw NoElements();
    public static double Average(this IEnumerable<long> source) => Mean(source) ?? throw NoElements();
    public static float Average(this IEnumerable<float> source) => Mean(source) ?? throw NoElements();
    public static double Average(this IEnumerable<double> source) => Mean(source) ?? throw NoElements();
    public static double? Average(this IEnumerable<int?> source) => Mean(Present(source));
    public static double? Average(this IEnumerable<long?> source) => Mean(Present(source));
    public static float? Average(this IEnumerable<float?> source) => Mean(Present(source));
    public static double? Average(this IEnumerable<double?> source) => Mean(Present(source));
    public static double Average<T>(this IEnumerable<T> source, Func<T, int> selector) => source.Select(selector).Average();
    public static double Average<T>(this IEnumerable<T> source, Func<T, long> selector) => source.Select(selector).Average();
    public static float Average<T>(this IEnumerable<T> source, Func<T, float> selector) => source.Select(selector).Average();
    public static double Average<T>(this IEnumerable<T> source, Func<T, double> selector) => source.Select(selector).Average();
    public static double? Average<T>(this IEnumerable<T> source, Func<T, int?> selector) => source.Select(selector).Average();
    public static double? Average<T>(this IEnumerable<T> source, Func<T, long?> selector) => source.Select(selector).Average();
    public static float? Average<T>(this IEnumerable<T> source, Func<T, float?> selector) => source.Select(selector).Average();
    public static double? Average<T>(this IEnumerable<T> source, Func<T, double?> selector) => source.Select(selector).Average();
}
