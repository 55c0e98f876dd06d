"""Files of bytes. They read ahead by themselves, and the runtime buffers what they write."""

from __future__ import annotations

from typing import Self, final

import _runtime
import _system
from _binary import _copy_of
from _bytes import _bytes_at
from _compiler import intrinsic
from _machine import Byte, Ptr, allocate, copy_items
from _streams import _BufferedIOBase, _UnsupportedOperation

BUFFER_SIZE = 8192


def copied(items: Ptr[Byte], count: int) -> bytes:
    return _bytes_at(_copy_of(items, count), count)


def line_length(items: Ptr[Byte], count: int) -> int:
    index = _runtime.bytes_find(items, count, 10)
    return count if index < 0 else index + 1


class BufferedFile(_BufferedIOBase):
    _handle: Ptr[int]
    # None for a file that was opened by its descriptor.
    _path: str | None
    _mode: str
    _closes_descriptor: bool
    _is_unbuffered: bool
    # The bytes from `_start` to `_end` have been read from the file, but not by the program.
    _ahead: Ptr[Byte]
    _start: int
    _end: int

    @intrinsic("refuse: this class cannot be called yet; use `open` with a binary mode")
    def __init__(self, *arguments: object, **keywords: object) -> None: ...

    def _attach(self, handle: Ptr[int], path: str | None, mode: str, closes_descriptor: bool) -> None:
        self._handle, self._path, self._mode, self._closes_descriptor = handle, path, mode, closes_descriptor

    @property
    def name(self) -> str:
        path = self._path
        return str(self._handle[0]) if path is None else path

    @property
    def mode(self) -> str:
        return self._mode

    def _shown_name_(self) -> str:
        return self.name if self._path is None else repr(self.name)

    def __repr__(self: Self) -> str:
        return f"<_io.{type(self).__name__} name={self._shown_name_()}>"

    def fileno(self) -> int:
        self._check_open_("I/O operation on closed file")
        return self._handle[0]

    def isatty(self) -> bool:
        return _system.file_is_terminal(self.fileno()) != 0

    def readable(self) -> bool:
        if isinstance(self, BufferedWriter):
            return False
        self._check_open_("I/O operation on closed file")
        return True

    def writable(self) -> bool:
        if isinstance(self, BufferedReader):
            return False
        self._check_open_("I/O operation on closed file")
        return True

    def seekable(self) -> bool:
        self._check_open_("I/O operation on closed file")
        return self._handle[0] != 1 and _system.file_seek(self._handle, 0, 1) >= 0

    def _check_readable(self, name: str, message: str) -> None:
        if isinstance(self, BufferedWriter):
            raise _UnsupportedOperation(name)
        if self._is_closed_:
            raise ValueError(message)

    def _available(self) -> int:
        """How many bytes are ahead, after a read if there were none. At the end of the file, that is 0."""
        if self._start == self._end:
            if not self._ahead:
                self._ahead = allocate(BUFFER_SIZE)
            self._start, self._end = (
                0,
                _system.checked(_system.file_read(self._handle, self._ahead, BUFFER_SIZE)),
            )
        return self._end - self._start

    def _take(self, count: int) -> bytes:
        self._start += count
        return copied(self._ahead + (self._start - count), count)

    def _gather(self, size: int, is_line: bool) -> bytes:
        """Reads up to `size` bytes, or without limit if that is negative."""
        data = bytearray()
        while len(data) != size and (count := self._available()):
            start = self._ahead + self._start
            if size >= 0:
                count = min(count, size - len(data))
            if is_line:
                count = line_length(start, count)
            data._reserve(count)
            copy_items(data._items + len(data), start, count)
            data._length += count
            self._start += count
            if is_line and data[-1] == 10:
                break
        return _bytes_at(data._items, len(data))

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size < -1 and not isinstance(self, BufferedWriter):
            raise ValueError("read length must be non-negative or -1")
        self._check_readable("read", "read of closed file")
        return self._gather(-1 if size is None else size, False)

    def read1(self, size: int = -1, /) -> bytes:
        self._check_readable("read1", "read of closed file")
        return self._take(self._available() if size < 0 else size and min(size, self._available()))

    def peek(self, size: int = 0, /) -> bytes:
        self._check_readable("peek", "peek of closed file")
        count = self._available()
        return copied(self._ahead + self._start, count)

    def readline(self, size: int | None = -1, /) -> bytes:
        self._check_readable("read", "readline of closed file")
        return self._gather(-1 if size is None else size, True)

    def _drop_ahead(self) -> None:
        """Puts the file's own position where the program takes it to be."""
        if self._start != self._end:
            _system.checked(_system.file_seek(self._handle, self._start - self._end, 1))
            self._start = self._end

    def write(self, data: bytes | bytearray, /) -> int:
        if isinstance(self, BufferedReader):
            raise _UnsupportedOperation("write")
        if self._is_closed_:
            raise ValueError("write to closed file")
        self._drop_ahead()
        _system.checked(_system.file_write(self._handle, data._items, data._length))
        if self._is_unbuffered:
            self.flush()
        return data._length

    def flush(self) -> None:
        self._check_open_("I/O operation on closed file." if self._mode == "rb" else "flush of closed file")
        _system.checked(_system.file_flush(self._handle))
        if isinstance(self, BufferedRandom):
            self._drop_ahead()

    def close(self) -> None:
        if not self._is_closed_:
            self._is_closed_ = True
            closes = self._closes_descriptor
            _system.checked(_system.file_close(self._handle) if closes else _system.file_flush(self._handle))

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if not 0 <= whence <= 4:
            raise ValueError(f"whence value {whence} unsupported")
        self._check_open_("seek of closed file")
        if not self.seekable():
            raise _UnsupportedOperation("File or stream is not seekable.")
        self._drop_ahead()
        return _system.checked(_system.file_seek(self._handle, offset, whence))

    def tell(self) -> int:
        self._check_open_("I/O operation on closed file")
        return _system.checked(_system.file_seek(self._handle, 0, 1)) - (self._end - self._start)

    def truncate(self, size: int | None = None, /) -> int:
        self._check_open_("truncate of closed file")
        if not self.writable():
            raise _UnsupportedOperation("truncate")
        self._drop_ahead()
        if size is None:
            size = self.tell()
        _system.checked(_system.file_truncate(self._handle, size))
        return size


@final
class BufferedReader(BufferedFile):
    pass


@final
class BufferedWriter(BufferedFile):
    pass


@final
class BufferedRandom(BufferedFile):
    pass
