"""`doctest`. The compiler makes a function of each docstring's examples, which reports to the private ones here."""

from __future__ import annotations

import sys
from typing import Callable, final

import _runtime
from _compiler import run_examples
from _expectations import exception_name, expected_exception, matches
from _printing import _redirect

DONT_ACCEPT_TRUE_FOR_1 = 1
DONT_ACCEPT_BLANKLINE = 2
NORMALIZE_WHITESPACE = 4
ELLIPSIS = 8
SKIP = 16
IGNORE_EXCEPTION_DETAIL = 32
REPORT_ONLY_FIRST_FAILURE = 512


@final
class TestResults:
    failed: int
    attempted: int
    skipped: int

    def __init__(self, failed: int, attempted: int, *, skipped: int = 0) -> None:
        self.failed, self.attempted, self.skipped = failed, attempted, skipped

    def _plain_(self) -> tuple[int, int]:
        return self.failed, self.attempted

    def __repr__(self) -> str:
        skipped = f", skipped={self.skipped}" if self.skipped else ""
        return f"TestResults(failed={self.failed}, attempted={self.attempted}{skipped})"


@final
class _Item:
    """The module, or one of its functions or classes, with the counts of its examples."""

    name: str
    file: str
    failed: int
    attempted: int
    skipped: int

    def __init__(self, name: str, file: str) -> None:
        self.name, self.file = name, file


@final
class _Run:
    items: list[_Item]
    flags: int
    is_verbose: bool
    # The example that is running.
    line: int
    source: str
    want: str
    example_flags: int
    output: list[str]
    earlier_sink: Callable[[str], object] | None

    def __init__(self, flags: int, is_verbose: bool) -> None:
        self.items, self.flags, self.is_verbose = [], flags, is_verbose


_run: _Run


def testmod(*, verbose: bool | None = None, report: bool = True, optionflags: int = 0) -> TestResults:
    global _run
    _run = _Run(optionflags, "-v" in sys.argv if verbose is None else verbose)
    run_examples()
    items = _run.items
    results = TestResults(
        sum([item.failed for item in items]),
        sum([item.attempted for item in items]),
        skipped=sum([item.skipped for item in items]),
    )
    if report:
        _summarize(results)
    return results


def _test_command() -> None:
    results = testmod(verbose=False, report=False)
    failed, attempted, skipped = results.failed, results.attempted, results.skipped
    print(f"{attempted - failed - skipped} passed, {failed} failed, {skipped} skipped")
    if failed:
        raise SystemExit(1)


def _begin_item(name: str, file: str) -> None:
    _run.items.append(_Item(name, file))


def _skip(line: int, reason: str) -> None:
    """There is no reason if the example asks to be skipped."""
    item = _run.items[-1]
    item.attempted += 1
    item.skipped += 1
    if reason:
        _runtime.eprint_str(f"{item.file}:{line}: example skipped: {reason}\n")


def _abandon(following: int) -> None:
    item = _run.items[-1]
    item.attempted += following
    item.skipped += following
    if following:
        reason = "this example raised, and so left a variable unassigned"
        _runtime.eprint_str(
            f"{item.file}:{_run.line}: the next {_counted(following, 'example')} skipped: {reason}\n"
        )


def _start(line: int, source: str, want: str, directives: str) -> None:
    _run.line, _run.source, _run.want, _run.output = line, source, want, []
    _run.example_flags = _run.flags
    for word in directives.split():
        flag = _flag_named(word[1:])
        _run.example_flags = _run.example_flags | flag if word[0] == "+" else _run.example_flags & ~flag
    if _run.is_verbose:
        expecting = f"Expecting:\n{_indented(want)}" if want else "Expecting nothing\n"
        print(f"Trying:\n{_indented(source)}{expecting}", end="")
    _run.earlier_sink = _redirect(_run.output.append)


def _flag_named(name: str) -> int:
    flags = {
        "DONT_ACCEPT_TRUE_FOR_1": DONT_ACCEPT_TRUE_FOR_1,
        "DONT_ACCEPT_BLANKLINE": DONT_ACCEPT_BLANKLINE,
        "NORMALIZE_WHITESPACE": NORMALIZE_WHITESPACE,
        "ELLIPSIS": ELLIPSIS,
        "IGNORE_EXCEPTION_DETAIL": IGNORE_EXCEPTION_DETAIL,
    }
    return flags.get(name, 0)


def _show(value: object) -> None:
    if value is not None:
        print(repr(value))


def _captured() -> str:
    _redirect(_run.earlier_sink)
    output = "".join(_run.output)
    return output + "\n" if output and not output.endswith("\n") else output


def _agrees(want: str, got: str) -> bool:
    flags = _run.example_flags
    if not flags & DONT_ACCEPT_TRUE_FOR_1 and (want, got) in [("1\n", "True\n"), ("0\n", "False\n")]:
        return True
    return matches(
        want,
        got,
        blank_lines=not flags & DONT_ACCEPT_BLANKLINE,
        any_spaces=flags & NORMALIZE_WHITESPACE != 0,
        ellipsis=flags & ELLIPSIS != 0,
    )


def _ended() -> None:
    got = _captured()
    _count(None if _agrees(_run.want, got) else _difference(got))


def _raised(error: BaseException) -> None:
    output = _captured()
    if isinstance(error, KeyboardInterrupt):
        raise error
    name, message = type(error)._full_name_().removeprefix("__main__."), str(error)
    got = f"{name}: {message}\n" if message else f"{name}\n"
    got += "".join([note + "\n" for note in error.__notes__]) if error._notes_ is not None else ""
    want, traceback = expected_exception(_run.want), _frames(error) + got
    if want is None:
        _count(f"Exception raised:\n{_indented(traceback)}")
        return
    only_names = _run.example_flags & IGNORE_EXCEPTION_DETAIL != 0
    is_right = _agrees(want, got) or only_names and _agrees(exception_name(want), exception_name(got))
    _count(None if is_right else _difference(output + traceback))


def _frames(error: BaseException) -> str:
    text, frame = "", error._innermost_
    while frame is not None:
        text, frame = frame._text_ + text, frame._outer_
    return "Traceback (most recent call last):\n" + text


def _difference(got: str) -> str:
    if not _run.example_flags & DONT_ACCEPT_BLANKLINE:
        got = "".join([line if line.strip(" \n") else "<BLANKLINE>\n" for line in _lines(got)])
    expected = f"Expected:\n{_indented(_run.want)}" if _run.want else "Expected nothing\n"
    return expected + (f"Got:\n{_indented(got)}" if got else "Got nothing\n")


def _count(failure: str | None) -> None:
    item = _run.items[-1]
    item.attempted += 1
    if failure is None:
        if _run.is_verbose:
            print("ok")
        return
    item.failed += 1
    if item.failed == 1 or not _run.flags & REPORT_ONLY_FIRST_FAILURE:
        print("*" * 70, f'File "{item.file}", line {_run.line}, in {item.name}', "Failed example:", sep="\n")
        print(_indented(_run.source) + failure, end="")


def _lines(text: str) -> list[str]:
    return [line + "\n" for line in text.split("\n")[:-1]]


def _indented(text: str) -> str:
    return "".join([line if line == "\n" else "    " + line for line in _lines(text)])


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _summarize(results: TestResults) -> None:
    empty = [item for item in _run.items if item.attempted == 0]
    passed = [item for item in _run.items if item.attempted and not item.failed]
    failed = [item for item in _run.items if item.failed]
    if _run.is_verbose and empty:
        print(f"{_counted(len(empty), 'item')} had no tests:")
        for item in empty:
            print(f"    {item.name}")
    if _run.is_verbose and passed:
        print(f"{_counted(len(passed), 'item')} passed all tests:")
        for item in passed:
            print(
                f" {_counted(item.attempted, 'test').rjust(8 if item.attempted == 1 else 9)} in {item.name}"
            )
    if failed:
        print("*" * 70, f"{_counted(len(failed), 'item')} had failures:", sep="\n")
        for item in failed:
            print(f" {item.failed:3} of {item.attempted:3} in {item.name}")
    if _run.is_verbose:
        print(f"{_counted(results.attempted, 'test')} in {_counted(len(_run.items), 'item')}.")
        print(f"{results.attempted - results.failed} passed", end="")
        print(f" and {results.failed} failed." if results.failed else ".")
    if results.failed:
        skipped = f" and {_counted(results.skipped, 'skipped test')}" if results.skipped else ""
        print(f"***Test Failed*** {_counted(results.failed, 'failure')}{skipped}.")
    elif _run.is_verbose:
        print("Test passed.")
