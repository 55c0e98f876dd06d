"""The base classes of files and other streams. `io` and `typing` give them their public names."""

from __future__ import annotations

from typing import Never, Self

from _protocols import _Iterable


class _UnsupportedOperation(OSError, ValueError):
    pass


class _IOBase:
    _is_closed_: bool

    @property
    def closed(self) -> bool:
        return self._is_closed_

    def _check_open_(self, message: str = "I/O operation on closed file.") -> None:
        if self.closed:
            raise ValueError(message)

    def close(self) -> None:
        if not self._is_closed_:
            try:
                self.flush()
            finally:
                self._is_closed_ = True

    def flush(self) -> None:
        self._check_open_()

    def readable(self) -> bool:
        return False

    def writable(self) -> bool:
        return False

    def seekable(self) -> bool:
        return False

    def isatty(self) -> bool:
        self._check_open_()
        return False

    def fileno(self) -> int:
        raise _UnsupportedOperation("fileno")

    def seek(self, offset: int, whence: int = 0, /) -> int:
        raise _UnsupportedOperation("seek")

    def tell(self) -> int:
        return self.seek(0, 1)

    def truncate(self, size: int | None = None, /) -> int:
        raise _UnsupportedOperation("truncate")

    def __enter__(self) -> Self:
        self._check_open_()
        return self

    def __exit__(self, kind: object, error: object, traceback: object, /) -> None:
        self.close()

    def _lacks_(self: Self, name: str) -> Never:
        raise AttributeError(f"'_io.{type(self).__name__}' object has no attribute '{name}'")


class _IO[T](_IOBase):
    @property
    def name(self) -> str:
        self._lacks_("name")

    @property
    def mode(self) -> str:
        self._lacks_("mode")

    def read(self, size: int | None = -1, /) -> T:
        raise _UnsupportedOperation("read")

    def readline(self, size: int | None = -1, /) -> T:
        raise _UnsupportedOperation("readline")

    def write(self, data: T, /) -> int:
        raise _UnsupportedOperation("write")

    def readlines(self, hint: int | None = -1, /) -> list[T]:
        lines: list[T] = []
        limit, size = hint or 0, 0
        for line in self:
            lines.append(line)
            size += len(line)
            if 0 < limit < size:
                break
        return lines

    def writelines(self, lines: _Iterable[T], /) -> None:
        self._check_open_()
        for line in lines:
            self.write(line)

    def __iter__(self) -> Self:
        self._check_open_()
        return self

    def __next__(self) -> T:
        line = self._step_()
        if line is None:
            raise StopIteration
        return line[0]

    def _step_(self) -> tuple[T] | None:
        line = self.readline()
        return (line,) if line else None


class _TextIOBase(_IO[str]):
    @property
    def encoding(self) -> str | None:
        return None

    @property
    def errors(self) -> str | None:
        return None

    @property
    def buffer(self) -> _BufferedIOBase:
        self._lacks_("buffer")


class _BufferedIOBase(_IO[bytes]):
    def write(self, data: bytes | bytearray, /) -> int:
        raise _UnsupportedOperation("write")

    def _shown_name_(self) -> str:
        """The `repr` of its name, or nothing."""
        return ""

    def read1(self, size: int = -1, /) -> bytes:
        raise _UnsupportedOperation("read1")

    def readline(self, size: int | None = -1, /) -> bytes:
        line = bytearray()
        while len(line) != size and not line.endswith(b"\n") and (byte := self.read(1)):
            line += byte
        return bytes(line)

    def readinto(self, buffer: bytearray, /) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
