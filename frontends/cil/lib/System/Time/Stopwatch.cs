using Terrace;

namespace System.Diagnostics;

/// Its ticks are nanoseconds, as those of .NET on Linux are.
public class Stopwatch
{
    const long MonotonicClock = 1, NanosecondsPerTimeSpanTick = 100;

    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;

    long startedAt, earlierRuns;

    public bool IsRunning { get; private set; }
    public long ElapsedTicks => IsRunning ? earlierRuns + GetTimestamp() - startedAt : earlierRuns;
    public TimeSpan Elapsed => new(ElapsedTicks / NanosecondsPerTimeSpanTick);
    public long ElapsedMilliseconds => Elapsed.Ticks / TimeSpan.TicksPerMillisecond;

    public static long GetTimestamp() => Native.terrace_clock(MonotonicClock);

    public static Stopwatch StartNew()
    {
        var watch = new Stopwatch();
        watch.Start();
        return watch;
    }

    public void Start()
    {
        if (!IsRunning) startedAt = GetTimestamp();
        IsRunning = true;
    }

    public void Stop()
    {
        earlierRuns = ElapsedTicks;
        IsRunning = false;
    }

    public void Reset()
    {
        earlierRuns = 0;
        IsRunning = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }

    public override string ToString() => Elapsed.ToString();
}
