"""`os.path`, for POSIX."""

from __future__ import annotations

from collections.abc import Iterable

import _system
from _environment import environ
from _machine import Ptr, allocate

sep = "/"
pathsep = ":"
extsep = "."
curdir = "."
pardir = ".."
devnull = "/dev/null"

# Kinds of file, as the top bits of a mode have them.
_DIRECTORY = 4
_REGULAR = 8
_LINK = 10


def isabs(s: str) -> bool:
    return s.startswith("/")


def normcase(s: str) -> str:
    return s


def join(a: str, /, *p: str) -> str:
    for part in p:
        a = part if isabs(part) else a + part if not a or a.endswith("/") else f"{a}/{part}"
    return a


def split(p: str) -> tuple[str, str]:
    cut = p.rfind("/") + 1
    return p[:cut].rstrip("/") or p[:cut], p[cut:]


def dirname(p: str) -> str:
    return split(p)[0]


def basename(p: str) -> str:
    return p[p.rfind("/") + 1 :]


def splitext(p: str) -> tuple[str, str]:
    name = basename(p).lstrip(".")
    cut = p.rfind(".") if "." in name else len(p)
    return p[:cut], p[cut:]


def splitdrive(p: str) -> tuple[str, str]:
    return "", p


def _names(path: str) -> list[str]:
    return [name for name in path.split("/") if name and name != "."]


def normpath(path: str) -> str:
    # POSIX lets exactly two slashes at the start mean something else than one.
    slashes = len(path) - len(path.lstrip("/"))
    root = "/" * (slashes if slashes < 3 else 1)
    kept: list[str] = []
    for name in _names(path):
        if name == ".." and kept and kept[-1] != "..":
            kept.pop()
        elif name != ".." or not root:
            kept.append(name)
    return root + "/".join(kept) or "."


def abspath(path: str) -> str:
    return normpath(path if isabs(path) else join(_system.current_directory(), path))


def _shared(first: list[str], second: list[str]) -> int:
    count = 0
    while count < min(len(first), len(second)) and first[count] == second[count]:
        count += 1
    return count


def relpath(path: str, start: str | None = None) -> str:
    if not path:
        raise ValueError("no path specified")
    goal, base = _names(abspath(path)), _names(abspath(start or "."))
    count = _shared(goal, base)
    return "/".join([".."] * (len(base) - count) + goal[count:]) or "."


def commonprefix(m: Iterable[str]) -> str:
    first, last = min(m, default=""), max(m, default="")
    return first[: _shared(list(first), list(last))]


def commonpath(paths: Iterable[str]) -> str:
    given = list(paths)
    if not given:
        raise ValueError("commonpath() arg is an empty sequence")
    common = _names(given[0])
    for path in given:
        if isabs(path) != isabs(given[0]):
            raise ValueError("Can't mix absolute and relative paths")
        common = common[: _shared(common, _names(path))]
    return ("/" if isabs(given[0]) else "") + "/".join(common)


def expanduser(path: str) -> str:
    if not path.startswith("~"):
        return path
    user, slash, rest = path[1:].partition("/")
    home = None if user else environ.get("HOME")
    if home is None and not (home := _system.process_home(user)):
        return path
    return home.rstrip("/") + slash + rest or "/"


def _kind(path: str, follows: bool) -> int:
    """0 if there is no such file."""
    facts: Ptr[int] = allocate(6)
    return facts[0] >> 12 if _system.path_status(path, follows, facts) == 0 else 0


def _facts(path: str, function: str = "stat") -> Ptr[int]:
    facts: Ptr[int] = allocate(6)
    _system.check_path(_system.path_status(path, function == "stat", facts), function, path)
    return facts


def exists(path: str) -> bool:
    return _kind(path, True) != 0


def lexists(path: str) -> bool:
    return _kind(path, False) != 0


def isfile(path: str) -> bool:
    return _kind(path, True) == _REGULAR


def isdir(s: str) -> bool:
    return _kind(s, True) == _DIRECTORY


def islink(path: str) -> bool:
    return _kind(path, False) == _LINK


def getsize(filename: str) -> int:
    return _facts(filename)[1]


def getmtime(filename: str) -> float:
    facts = _facts(filename)
    return facts[2] + facts[3] * 1e-9


def samefile(f1: str, f2: str) -> bool:
    first, second = _facts(f1), _facts(f2)
    return first[4] == second[4] and first[5] == second[5]


def realpath(filename: str, *, strict: bool = False) -> str:
    return _resolved("/" if isabs(filename) else _system.current_directory(), filename, {}, strict)


def _resolved(base: str, path: str, links: dict[str, str | None], is_strict: bool) -> str:
    """Follows `path` from `base`. `links` has where each link leads, or `None` while that is being found."""
    base = "/" if isabs(path) else base
    for name in _names(path):
        if name == "..":
            base = dirname(base)
            continue
        parent, base = base, join(base, name)
        try:
            if _facts(base, "lstat")[0] >> 12 != _LINK:
                continue
        except OSError:
            if is_strict:
                raise
            continue
        if base not in links:
            links[base] = None
            links[base] = _resolved(parent, _system.link_target(base), links, is_strict)
        elif links[base] is None and is_strict:
            # The system reports the loop.
            _facts(base)
        base = links[base] or base
    return base
