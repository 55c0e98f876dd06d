using Terrace;

namespace System;

public readonly struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable
{
    public const long TicksPerMillisecond = 10_000, TicksPerSecond = 1000 * TicksPerMillisecond;
    public const long TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute, TicksPerDay = 24 * TicksPerHour;

    const long MostMilliseconds = long.MaxValue / TicksPerMillisecond;
    const string TooLong = "TimeSpan overflowed because the duration is too long.";

    public static readonly TimeSpan Zero, MinValue = new(long.MinValue), MaxValue = new(long.MaxValue);

    public TimeSpan(long ticks) => Ticks = ticks;
    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
    {
        long total = (((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
        if (total is > MostMilliseconds or < -MostMilliseconds) throw new ArgumentOutOfRangeException(null, TooLong);
        Ticks = total * TicksPerMillisecond;
    }

    public long Ticks { get; }
    public int Days => (int)(Ticks / TicksPerDay);
    public int Hours => (int)(Ticks / TicksPerHour % 24);
    public int Minutes => (int)(Ticks / TicksPerMinute % 60);
    public int Seconds => (int)(Ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(Ticks / TicksPerMillisecond % 1000);
    public double TotalDays => (double)Ticks / TicksPerDay;
    public double TotalHours => (double)Ticks / TicksPerHour;
    public double TotalMinutes => (double)Ticks / TicksPerMinute;
    public double TotalSeconds => (double)Ticks / TicksPerSecond;
    public double TotalMilliseconds =>
        Math.Max(-MostMilliseconds, Math.Min((double)Ticks / TicksPerMillisecond, MostMilliseconds));

    public static TimeSpan FromTicks(long ticks) => new(ticks);
    public static TimeSpan FromDays(double count) => From(count * TicksPerDay);
    public static TimeSpan FromHours(double count) => From(count * TicksPerHour);
    public static TimeSpan FromMinutes(double count) => From(count * TicksPerMinute);
    public static TimeSpan FromSeconds(double count) => From(count * TicksPerSecond);
    public static TimeSpan FromMilliseconds(double count) => From(count * TicksPerMillisecond);

    public TimeSpan Add(TimeSpan other) => this + other;
    public TimeSpan Subtract(TimeSpan other) => this - other;
    public TimeSpan Negate() => -this;

    public TimeSpan Duration() =>
        Ticks != long.MinValue
            ? new(Math.Abs(Ticks))
            : throw new OverflowException(
                "The duration cannot be returned for TimeSpan.MinValue because the absolute value of TimeSpan.MinValue exceeds "
                + "the value of TimeSpan.MaxValue.");

    public static TimeSpan operator +(TimeSpan span) => span;

    public static TimeSpan operator -(TimeSpan span) =>
        span.Ticks != long.MinValue ? new(-span.Ticks) : throw Math.NoOpposite();

    public static TimeSpan operator +(TimeSpan left, TimeSpan right)
    {
        long sum = left.Ticks + right.Ticks;
        return sum < left.Ticks == right.Ticks < 0 ? new(sum) : throw new OverflowException(TooLong);
    }

    public static TimeSpan operator -(TimeSpan left, TimeSpan right)
    {
        long difference = left.Ticks - right.Ticks;
        return difference > left.Ticks == right.Ticks < 0 ? new(difference) : throw new OverflowException(TooLong);
    }

    public static bool operator ==(TimeSpan left, TimeSpan right) => left.Ticks == right.Ticks;
    public static bool operator !=(TimeSpan left, TimeSpan right) => left.Ticks != right.Ticks;
    public static bool operator <(TimeSpan left, TimeSpan right) => left.Ticks < right.Ticks;
    public static bool operator >(TimeSpan left, TimeSpan right) => left.Ticks > right.Ticks;
    public static bool operator <=(TimeSpan left, TimeSpan right) => left.Ticks <= right.Ticks;
    public static bool operator >=(TimeSpan left, TimeSpan right) => left.Ticks >= right.Ticks;

    public static int Compare(TimeSpan left, TimeSpan right) => left.CompareTo(right);
    public static bool Equals(TimeSpan left, TimeSpan right) => left == right;
    public int CompareTo(TimeSpan other) => Ticks.CompareTo(other.Ticks);
    public int CompareTo(object other) =>
        other is TimeSpan span ? CompareTo(span) : NumberErrors.CompareToOther(other, "TimeSpan");
    public bool Equals(TimeSpan other) => this == other;
    public override bool Equals(object other) => other is TimeSpan span && this == span;
    public override int GetHashCode() => Ticks.GetHashCode();

    public override string ToString() => TimeSpanFormat.Constant(this);
    public string ToString(string format) => TimeSpanFormat.Apply(this, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    static TimeSpan From(double ticks) =>
        double.IsNaN(ticks) ? throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.")
        : Math.Abs(ticks) > long.MaxValue ? throw new OverflowException(TooLong)
        : new((long)ticks);
}
