"""How a doctest's output is compared with what it expects."""


def matches(want: str, got: str, *, blank_lines: bool, any_spaces: bool, ellipsis: bool) -> bool:
    if want == got:
        return True
    if blank_lines:
        want = "\n".join(["" if line.rstrip() == "<BLANKLINE>" else line for line in want.split("\n")])
        got = "\n".join([line if line.strip() else "" for line in got.split("\n")])
    if any_spaces:
        want, got = " ".join(want.split()), " ".join(got.split())
    return want == got or ellipsis and _matches_with_gaps(want.split("..."), got)


def _matches_with_gaps(parts: list[str], got: str) -> bool:
    start, stop = len(parts[0]), len(got) - len(parts[-1])
    if len(parts) < 2 or start > stop or not got.startswith(parts[0]) or not got.endswith(parts[-1]):
        return False
    for part in parts[1:-1]:
        start = got.find(part, start, stop)
        if start < 0:
            return False
        start += len(part)
    return True


def expected_exception(want: str) -> str | None:
    """What follows the frames of a traceback. It starts at the first line that begins with a word."""
    lines = want.split("\n")
    if lines[0].rstrip() in ("Traceback (most recent call last):", "Traceback (innermost last):"):
        for index in range(1, len(lines)):
            if lines[index][:1].isalnum() or lines[index].startswith("_"):
                return "\n".join(lines[index:])
    return None


def exception_name(report: str) -> str:
    return report.partition("\n")[0].partition(":")[0].rpartition(".")[2]
