"""Standard input, output and error. The last two write where `print` does, and need no access to files."""

from __future__ import annotations

from collections.abc import Callable
from typing import final

import _printing
import _runtime
import _system
from _binary_files import BufferedReader
from _compiler import CAN_REDIRECT
from _encodings import _codec_name
from _streams import _BufferedIOBase, _UnsupportedOperation
from _text_files import Codec, TextIOWrapper


@final
class _BufferedWriter(_BufferedIOBase):
    _descriptor: int

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    @property
    def name(self) -> str:
        return "<stdout>" if self._descriptor == 1 else "<stderr>"

    @property
    def mode(self) -> str:
        return "wb"

    def _shown_name_(self) -> str:
        return repr(self.name)

    def __repr__(self) -> str:
        return f"<_io.BufferedWriter name={self.name!r}>"

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return _system.file_is_terminal(self._descriptor) != 0

    def write(self, data: bytes | bytearray, /) -> int:
        self._check_open_("write to closed file")
        _runtime.print_bytes(self._descriptor, data._items, data._length)
        return data._length

    def flush(self) -> None:
        self._check_open_("flush of closed file")
        _runtime.flush()


@final
class _TextIOWrapper(TextIOWrapper):
    _is_error: bool
    # What takes the text instead, if this stands for the target of a redirection.
    _sink: Callable[[str], object] | None

    def __init__(self, descriptor: int) -> None:
        self._is_error, self._mode_ = descriptor == 2, "w"
        codec = Codec("utf-8", "backslashreplace" if self._is_error else "surrogateescape")
        self._attach_(_BufferedWriter(descriptor), codec, "\n")

    def write(self, text: str, /) -> int:
        self._check_open_()
        if CAN_REDIRECT and (sink := self._sink) is not None:
            sink(text)
        elif self._is_error:
            _runtime.eprint_str(text)
        else:
            _runtime.print_str(text)
        return len(text)

    def reconfigure(self, *, encoding: str | None = None) -> None:
        if encoding is not None and _codec_name(encoding) != "utf-8":
            raise _UnsupportedOperation("standard output and error can only be in UTF-8")


def _open_input() -> TextIOWrapper:
    stream = TextIOWrapper._allocate_()
    buffer = BufferedReader._allocate_()
    buffer._attach(_system.handle_of(0), "<stdin>", "rb", False)
    stream._attach_(buffer, Codec("utf-8", "surrogateescape"), "\n")
    stream._mode_ = "r"
    return stream


def _current_output() -> _TextIOWrapper:
    """A stream that is kept goes on writing to the same place, whatever is redirected later."""
    if CAN_REDIRECT and _printing._sink is not None:
        stream = _TextIOWrapper(1)
        stream._sink = _printing._sink
        return stream
    return _real_output


_real_output: _TextIOWrapper = _TextIOWrapper(1)

stdin: TextIOWrapper = _open_input()
stdout: _TextIOWrapper = property(_current_output)
stderr: _TextIOWrapper = _TextIOWrapper(2)
