"""`os`: files and directories by their names, and the environment."""

from __future__ import annotations

import os.path
from collections.abc import Callable, Iterator
from typing import overload

import _system
from _environment import environ as environ

name = "posix"
sep = "/"
linesep = "\n"
pathsep = ":"
extsep = "."
curdir = "."
pardir = ".."
devnull = "/dev/null"
SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2


@overload
def getenv(key: str) -> str | None:
    return environ.get(key)


@overload
def getenv[T](key: str, default: T) -> str | T:
    return environ[key] if key in environ else default


def getpid() -> int:
    return _system.checked(_system.process_id())


def strerror(code: int, /) -> str:
    return _system.error_text(code)


def getcwd() -> str:
    return _system.current_directory()


def chdir(path: str) -> None:
    _system.check_path(_system.path_chdir(path), "chdir", path)


def listdir(path: str = ".") -> list[str]:
    status = _system.new_word()
    names = _system.path_list(path, status)
    _system.check_path(status[0], "listdir", path)
    return names.split("/")[:-1]


def readlink(path: str) -> str:
    return _system.link_target(path)


def remove(path: str) -> None:
    _system.check_path(_system.path_remove(path), "remove", path)


def unlink(path: str) -> None:
    _system.check_path(_system.path_remove(path), "unlink", path)


def rename(src: str, dst: str) -> None:
    _system.check_path(_system.path_rename(src, dst), "rename", src, dst)


def replace(src: str, dst: str) -> None:
    _system.check_path(_system.path_rename(src, dst), "replace", src, dst)


def mkdir(path: str, mode: int = 0o777) -> None:
    _system.check_path(_system.path_mkdir(path, mode), "mkdir", path)


def rmdir(path: str) -> None:
    _system.check_path(_system.path_rmdir(path), "rmdir", path)


def makedirs(name: str, mode: int = 0o777, exist_ok: bool = False) -> None:
    parent, last = os.path.split(name.rstrip("/"))
    if parent and not os.path.exists(parent):
        try:
            makedirs(parent, exist_ok=exist_ok)
        except FileExistsError:
            # Another process has made it meanwhile.
            pass
        if last == ".":
            return
    try:
        mkdir(name, mode)
    except OSError:
        if not (exist_ok and os.path.isdir(name)):
            raise


def walk(
    top: str,
    topdown: bool = True,
    onerror: Callable[[OSError], object] | None = None,
    followlinks: bool = False,
) -> Iterator[tuple[str, list[str], list[str]]]:
    try:
        names = listdir(top)
    except OSError as error:
        if onerror is not None:
            onerror(error)
        return
    directories: list[str] = []
    files: list[str] = []
    for entry in names:
        (directories if os.path.isdir(os.path.join(top, entry)) else files).append(entry)
    if topdown:
        yield top, directories, files
    for inner in [os.path.join(top, entry) for entry in directories]:
        if followlinks or not os.path.islink(inner):
            yield from walk(inner, topdown, onerror, followlinks)
    if not topdown:
        yield top, directories, files
