// TimeSpan and Stopwatch.
using System;
using System.Diagnostics;

static class Program
{
    static string Try(Func<object> action)
    {
        try { return action()?.ToString() ?? "null"; }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message; }
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static void Main()
    {
        var hour = new TimeSpan(1, 0, 0);
        var spans = new[]
        {
            TimeSpan.Zero, hour, new TimeSpan(-1), new TimeSpan(1, 2, 3, 4), new TimeSpan(0, -25, 61, 0, 120),
            TimeSpan.FromTicks(123456789), TimeSpan.MinValue, TimeSpan.MaxValue,
        };
        foreach (var t in spans)
        {
            Show(t, t.Ticks, t.Days, t.Hours, t.Minutes, t.Seconds, t.Milliseconds, t.GetHashCode());
            Show(t.TotalDays, t.TotalHours, t.TotalMinutes, t.TotalSeconds, t.TotalMilliseconds);
            Show(t.ToString("c"), t.ToString("g"), $"{t:G}", t.ToString(@"dd\.hh\:mm\:ss\.fff"),
                t.ToString("%d' and 'h\"h\"msFFFF"));
            Show(+t, Try(() => -t), Try(() => t.Negate()), Try(() => t.Duration()));
            Show(Try(() => t + hour), Try(() => t - hour), Try(() => t.Add(t)), Try(() => hour.Subtract(t)));
            Show(t == hour, t != hour, t < hour, t > hour, t <= hour, t >= hour, t.CompareTo(hour), TimeSpan.Compare(hour, t),
                t.Equals(hour), t.Equals((object)hour), TimeSpan.Equals(t, hour), t.CompareTo((object)hour));
        }
        foreach (double x in new[] { 1.5, -0.00012345678, 1e13, double.NaN })
            Show(Try(() => TimeSpan.FromDays(x)), Try(() => TimeSpan.FromHours(x)), Try(() => TimeSpan.FromMinutes(x)),
                Try(() => TimeSpan.FromSeconds(x)), Try(() => TimeSpan.FromMilliseconds(x)));
        foreach (string format in new[] { null, "t", "h", "hhh", "hh:mm", "'open", "%%", "s\\", "ffffffff" })
            Show(Try(() => hour.ToString(format)));
        Show(Try(() => new TimeSpan(int.MaxValue, 0, 0)), Try(() => new TimeSpan(20000000, 0, 0, 0)),
            Try(() => hour.CompareTo(1)));

        var watch = new Stopwatch();
        Show(watch.IsRunning, watch.Elapsed, watch.ElapsedTicks, watch, Stopwatch.Frequency, Stopwatch.IsHighResolution);
        long before = Stopwatch.GetTimestamp();
        watch.Start();
        while (watch.ElapsedMilliseconds < 2) { }
        watch.Stop();
        long ticks = watch.ElapsedTicks;
        Show(watch.IsRunning, ticks == watch.ElapsedTicks, Stopwatch.GetTimestamp() - before >= ticks);
        watch.Restart();
        Show(watch.IsRunning, Stopwatch.StartNew().IsRunning);
        watch.Reset();
        Show(watch.IsRunning, watch.Elapsed);
    }
}
