"""`time`: its clocks, and `sleep`."""

import _system


def _seconds(nanoseconds: int) -> float:
    return float(nanoseconds) / 1e9


def time_ns() -> int:
    return _system.clock(0)


def time() -> float:
    return _seconds(time_ns())


def monotonic_ns() -> int:
    return _system.clock(1)


def monotonic() -> float:
    return _seconds(monotonic_ns())


def perf_counter_ns() -> int:
    return _system.clock(1)


def perf_counter() -> float:
    return _seconds(perf_counter_ns())


def process_time_ns() -> int:
    return _system.clock(2)


def process_time() -> float:
    return _seconds(process_time_ns())


def sleep(seconds: float, /) -> None:
    if seconds != seconds:
        raise ValueError("Invalid value NaN (not a number)")
    if abs(seconds) * 1e9 >= 9223372036854775808.0:
        raise OverflowError("timestamp out of range for C PyTime_t")
    if seconds < 0.0:
        raise ValueError("sleep length must be non-negative")
    _system.checked(_system.sleep(int(seconds * 1e9) + 1 if seconds else 0))
