"""The runtime's functions for files and processes, and how their failures become exceptions."""

from __future__ import annotations

from _compiler import extern
from _encodings import _encode_utf8
from _machine import Byte, Ptr, allocate

# What the runtime gives for a path that has no bytes to stand for it.
_UNENCODABLE = -84
BAD_DESCRIPTOR = -9


def checked(status: int) -> int:
    if status < 0:
        raise OSError(-status, error_text(-status))
    return status


def check_path(status: int, function: str, path: str, other: str | None = None) -> None:
    """Raises what CPython's `function` does if a call on `path` has failed."""
    if status >= 0:
        return
    _check_name(status, function, path, "path" if other is None else "src")
    if other is not None:
        _check_name(status, function, other, "dst")
    raise OSError(-status, error_text(-status), path, None, other)


def _check_name(status: int, function: str, path: str, parameter: str) -> None:
    if status == _UNENCODABLE:
        _encode_utf8(path, "surrogateescape")
    if "\0" in path:
        raise ValueError(
            "embedded null byte"
            if function == "open"
            else f"{function}: embedded null character in {parameter}"
        )


def new_word() -> Ptr[int]:
    return allocate(1)


def handle_of(descriptor: int) -> Ptr[int]:
    handle = new_word()
    handle[0] = descriptor
    return handle


def current_directory() -> str:
    status = new_word()
    path = path_current(status)
    checked(status[0])
    return path


def link_target(path: str) -> str:
    status = new_word()
    target = path_readlink(path, status)
    check_path(status[0], "readlink", path)
    return target


@extern("terrace_arg_count")
def arg_count() -> int: ...


@extern("terrace_arg")
def arg(index: int) -> str: ...


@extern("terrace_file_open")
def file_open(path: str, mode: str, file: Ptr[int]) -> int: ...


@extern("terrace_file_close")
def file_close(file: Ptr[int]) -> int: ...


@extern("terrace_file_read")
def file_read(file: Ptr[int], items: Ptr[Byte], count: int) -> int: ...


@extern("terrace_file_write")
def file_write(file: Ptr[int], items: Ptr[Byte], count: int) -> int: ...


@extern("terrace_file_flush")
def file_flush(file: Ptr[int]) -> int: ...


@extern("terrace_file_seek")
def file_seek(file: Ptr[int], offset: int, whence: int) -> int: ...


@extern("terrace_file_truncate")
def file_truncate(file: Ptr[int], size: int) -> int: ...


@extern("terrace_file_is_terminal")
def file_is_terminal(descriptor: int) -> int: ...


@extern("terrace_path_status")
def path_status(path: str, follows: int, facts: Ptr[int]) -> int: ...


@extern("terrace_path_remove")
def path_remove(path: str) -> int: ...


@extern("terrace_path_rename")
def path_rename(old: str, new: str) -> int: ...


@extern("terrace_path_mkdir")
def path_mkdir(path: str, mode: int) -> int: ...


@extern("terrace_path_rmdir")
def path_rmdir(path: str) -> int: ...


@extern("terrace_path_chdir")
def path_chdir(path: str) -> int: ...


@extern("terrace_path_list")
def path_list(path: str, status: Ptr[int]) -> str: ...


@extern("terrace_path_readlink")
def path_readlink(path: str, status: Ptr[int]) -> str: ...


@extern("terrace_path_current")
def path_current(status: Ptr[int]) -> str: ...


@extern("terrace_process_environment")
def process_environment() -> str: ...


@extern("terrace_process_home")
def process_home(user: str) -> str: ...


@extern("terrace_process_id")
def process_id() -> int: ...


@extern("terrace_sleep")
def sleep(nanoseconds: int) -> int: ...


@extern("terrace_clock")
def clock(kind: int) -> int: ...


@extern("terrace_error_text")
def error_text(error: int) -> str: ...
