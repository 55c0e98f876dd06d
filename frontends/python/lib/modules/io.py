"""`io`. The streams in memory are here, and files are built in."""

from __future__ import annotations

import _runtime
from _binary_files import BufferedRandom as BufferedRandom
from _binary_files import BufferedReader as BufferedReader
from _binary_files import BufferedWriter as BufferedWriter
from _binary_files import copied, line_length
from _files import open as open
from _machine import copy_items
from _streams import _BufferedIOBase, _IOBase, _TextIOBase, _UnsupportedOperation
from _text_files import TextIOWrapper as TextIOWrapper
from _text_files import is_newline, line_end, with_plain_newlines

BufferedIOBase = _BufferedIOBase
IOBase = _IOBase
TextIOBase = _TextIOBase
UnsupportedOperation = _UnsupportedOperation

DEFAULT_BUFFER_SIZE = 8192
SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2


def _limited(count: int, size: int | None) -> int:
    return count if size is None or size < 0 else min(count, size)


class StringIO(_TextIOBase):
    _value_: str | None
    _position_: int
    # The writes that led up to the position, and that are not in the value yet, and where the first goes.
    _run_: list[str] | None
    _run_start_: int
    _newline_: str | None

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        if not is_newline(newline):
            raise ValueError(f"illegal newline value: {newline!r}")
        self._newline_, self._position_, self._run_ = newline, 0, None
        self._value_ = self._translated_(initial_value or "")

    def _translated_(self, text: str) -> str:
        newline = self._newline_
        if newline is None:
            return with_plain_newlines(text)
        return text.replace("\n", newline) if newline.startswith("\r") else text

    def _check_usable_(self) -> None:
        if self._value_ is None:
            raise ValueError("I/O operation on uninitialized object")
        self._check_open_("I/O operation on closed file")

    def _contents_(self) -> str:
        self._check_usable_()
        value, run = self._value_ or "", self._run_
        if run is not None:
            value = (
                value[: self._run_start_].ljust(self._run_start_, "\0")
                + "".join(run)
                + value[self._position_ :]
            )
            self._value_, self._run_ = value, None
        return value

    def getvalue(self) -> str:
        return self._contents_()

    def readable(self) -> bool:
        self._check_usable_()
        return True

    def writable(self) -> bool:
        self._check_usable_()
        return True

    def seekable(self) -> bool:
        self._check_usable_()
        return True

    def flush(self) -> None:
        pass

    def close(self) -> None:
        self._is_closed_, self._value_, self._run_ = True, "", None

    def write(self, text: str, /) -> int:
        self._check_usable_()
        if text:
            run, stored = self._run_, self._translated_(text)
            if run is None:
                self._run_, self._run_start_ = [stored], self._position_
            else:
                run.append(stored)
            self._position_ += len(stored)
        return len(text)

    def _take_(self, value: str, end: int, size: int | None) -> str:
        start = self._position_
        self._position_ += _limited(max(end - start, 0), size)
        return _runtime.str_slice(value, start, self._position_)

    def read(self, size: int | None = -1, /) -> str:
        value = self._contents_()
        return self._take_(value, len(value), size)

    def readline(self, size: int | None = -1, /) -> str:
        value = self._contents_()
        end = line_end(value, self._position_, self._newline_)
        return self._take_(value, len(value) if end < 0 else end, size)

    def tell(self) -> int:
        self._check_usable_()
        return self._position_

    def seek(self, offset: int, whence: int = 0, /) -> int:
        value = self._contents_()
        if not 0 <= whence <= 2:
            raise ValueError(f"Invalid whence ({whence}, should be 0, 1 or 2)")
        if whence and offset:
            raise OSError("Can't do nonzero cur-relative seeks")
        if offset < 0:
            raise ValueError(f"Negative seek position {offset}")
        self._position_ = (offset, self._position_, len(value))[whence]
        return self._position_

    def truncate(self, size: int | None = None, /) -> int:
        value = self._contents_()
        if size is None:
            size = self._position_
        if size < 0:
            raise ValueError(f"Negative size value {size}")
        self._value_ = value[:size]
        return size


class BytesIO(_BufferedIOBase):
    _data_: bytearray | None
    _position_: int

    def __init__(self, initial_bytes: bytes | bytearray | None = None) -> None:
        self._data_, self._position_ = None if initial_bytes is None else bytearray(initial_bytes), 0

    def _contents_(self) -> bytearray:
        self._check_open_()
        data = self._data_
        if data is None:
            data = self._data_ = bytearray()
        return data

    def getvalue(self) -> bytes:
        data = self._contents_()
        return copied(data._items, len(data))

    def readable(self) -> bool:
        self._check_open_()
        return True

    def writable(self) -> bool:
        self._check_open_()
        return True

    def seekable(self) -> bool:
        self._check_open_()
        return True

    def close(self) -> None:
        self._is_closed_, self._data_ = True, None

    def write(self, data: bytes | bytearray, /) -> int:
        own, end = self._contents_(), self._position_ + len(data)
        if data:
            if self._position_ > len(own):
                own += bytes(self._position_ - len(own))
            own._reserve(end - len(own))
            copy_items(own._items + self._position_, data._items, len(data))
            own._length, self._position_ = max(len(own), end), end
        return len(data)

    def _take_(self, size: int | None, is_line: bool) -> bytes:
        data = self._contents_()
        count = _limited(len(data) - self._position_, size)
        if count <= 0:
            return b""
        start = data._items + self._position_
        if is_line:
            count = line_length(start, count)
        self._position_ += count
        return copied(start, count)

    def read(self, size: int | None = -1, /) -> bytes:
        return self._take_(size, False)

    def read1(self, size: int | None = -1, /) -> bytes:
        return self._take_(size, False)

    def readline(self, size: int | None = -1, /) -> bytes:
        return self._take_(size, True)

    def readlines(self, hint: int | None = -1, /) -> list[bytes]:
        # Unlike other streams, it stops as soon as it has just so many bytes.
        lines: list[bytes] = []
        limit, size = hint or 0, 0
        while not 0 < limit <= size and (line := self._take_(None, True)):
            lines.append(line)
            size += len(line)
        return lines

    def tell(self) -> int:
        self._check_open_()
        return self._position_

    def seek(self, offset: int, whence: int = 0, /) -> int:
        data = self._contents_()
        if offset < 0 and whence == 0:
            raise ValueError(f"negative seek value {offset}")
        if not 0 <= whence <= 2:
            raise ValueError(f"invalid whence ({whence}, should be 0, 1 or 2)")
        self._position_ = max((0, self._position_, len(data))[whence] + offset, 0)
        return self._position_

    def truncate(self, size: int | None = None, /) -> int:
        data = self._contents_()
        if size is None:
            size = self._position_
        if size < 0:
            raise ValueError(f"negative size value {size}")
        data._length = min(len(data), size)
        return size
