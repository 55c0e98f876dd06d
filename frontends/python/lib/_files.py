"""`open` and `input`."""

from __future__ import annotations

from typing import Literal, overload

import _runtime
import _system
from _binary_files import BufferedFile, BufferedRandom, BufferedReader, BufferedWriter
from _standard_streams import stdin
from _streams import _UnsupportedOperation
from _text_files import CheckingCodec, NamedCodec, TextIOWrapper


@overload
def open(
    file: str | int,
    mode: Literal["rb", "br"],
    buffering: int = -1,
    encoding: None = None,
    errors: None = None,
    newline: None = None,
    closefd: bool = True,
) -> BufferedReader:
    return _opened_file(BufferedReader._allocate_(), file, mode, buffering, closefd)


@overload
def open(
    file: str | int,
    mode: Literal["wb", "ab", "xb", "bw", "ba", "bx"],
    buffering: int = -1,
    encoding: None = None,
    errors: None = None,
    newline: None = None,
    closefd: bool = True,
) -> BufferedWriter:
    return _opened_file(BufferedWriter._allocate_(), file, mode, buffering, closefd)


@overload
def open(
    file: str | int,
    mode: Literal["r+b", "w+b", "a+b", "x+b", "rb+", "wb+", "ab+", "xb+", "br+", "bw+", "ba+", "bx+"],
    buffering: int = -1,
    encoding: None = None,
    errors: None = None,
    newline: None = None,
    closefd: bool = True,
) -> BufferedRandom:
    return _opened_file(BufferedRandom._allocate_(), file, mode, buffering, closefd)


@overload
def open(
    file: str | int,
    mode: str = "r",
    buffering: int = -1,
    encoding: Literal["UTF-8", "utf-8", "utf8"] = "UTF-8",
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
) -> TextIOWrapper:
    # The next overload does the same, but brings in every codec.
    _check_text_mode(mode, None, errors, newline)
    codec = CheckingCodec(encoding, "strict" if errors is None else errors)
    return _open_text(file, mode, buffering, lambda: codec, newline, closefd)


@overload
def open(
    file: str | int,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
) -> TextIOWrapper:
    _check_text_mode(mode, encoding, errors, newline)
    return _open_text(file, mode, buffering, lambda: NamedCodec(encoding, errors), newline, closefd)


def _open_text(
    file: str | int, mode: str, buffering: int, codec: object, newline: str | None, closefd: bool
) -> TextIOWrapper:
    """As in CPython, the file is opened before the codec is looked up."""
    kind = BufferedRandom if "+" in mode else BufferedReader if "r" in mode else BufferedWriter
    buffer = _opened_file(kind._allocate_(), file, mode, buffering, closefd)
    try:
        if buffering == 0:
            raise ValueError("can't have unbuffered text I/O")
        flushes_lines = buffering == 1 or buffering < 0 and buffer.writable() and buffer.isatty()
        text = TextIOWrapper._allocate_()
        text._start_(buffer, codec(), newline, flushes_lines)
    except Exception:
        buffer.close()
        raise
    text._mode_ = mode
    return text


def _check_text_mode(mode: str, encoding: str | None, errors: str | None, newline: str | None) -> None:
    kinds = 0
    for letter in mode:
        if letter not in "rwax+tb" or mode.count(letter) > 1:
            raise ValueError(f"invalid mode: '{mode}'")
        kinds += letter in "rwax"
    if "t" in mode and "b" in mode:
        raise ValueError("can't have text and binary mode at once")
    if kinds > 1:
        raise ValueError("must have exactly one of create/read/write/append mode")
    if "b" in mode and (encoding is not None or errors is not None or newline is not None):
        given = "an encoding" if encoding is not None else "an errors" if errors is not None else "a newline"
        raise ValueError(f"binary mode doesn't take {given} argument")
    if kinds == 0:
        raise ValueError("Must have exactly one of create/read/write/append mode and at most one plus")
    if "b" in mode:
        raise TypeError("a binary mode must be a literal in the call: write `open(path, 'rb')` or the like")


def _opened_file[F](opened: F, file: str | int, mode: str, buffering: int, closefd: bool) -> F:
    """Opens a file for an object that is new."""
    _open_file(opened, file, mode, buffering, closefd)
    return opened


def _open_file(opened: BufferedFile, file: str | int, mode: str, buffering: int, closefd: bool) -> None:
    kind = "x" if "x" in mode else "a" if "a" in mode else "r" if "r" in mode or "+" in mode else "w"
    shown = kind + ("b+" if "+" in mode else "b")
    if isinstance(file, int):
        if file < 0:
            raise ValueError("negative file descriptor")
        handle = _system.handle_of(file)
        # Pipes cannot seek, so only this failure tells.
        if (status := _system.file_seek(handle, 0, 1)) == _system.BAD_DESCRIPTOR:
            _system.checked(status)
    else:
        if not closefd:
            raise ValueError("Cannot use closefd=False with file name")
        handle = _system.new_word()
        _system.check_path(_system.file_open(file, mode, handle), "open", file)
    opened._attach(handle, file if isinstance(file, str) else None, shown, closefd)
    opened._is_unbuffered = buffering == 0
    if kind == "a":
        _system.file_seek(handle, 0, 2)
    if "+" in mode and buffering != 0 and not opened.seekable():
        opened.close()
        raise _UnsupportedOperation("File or stream is not seekable.")


def input(prompt: object = "", /) -> str:
    _runtime.print_str(str(prompt))
    line = stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")
