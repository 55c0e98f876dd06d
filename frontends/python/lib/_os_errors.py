"""`OSError` and its subclasses."""

from __future__ import annotations

from typing import overload


class OSError(Exception):
    errno: int | None
    strerror: str | None
    filename: str | None
    filename2: str | None
    _is_numbered_: bool

    @overload
    def __init__(self) -> None:
        super().__init__()

    @overload
    def __init__[T](self, message: T, /) -> None:
        super().__init__(message)

    @overload
    def __init__(self, errno: int | None, strerror: str | None, /) -> None:
        self._number_(errno, strerror)

    @overload
    def __init__(self, errno: int | None, strerror: str | None, filename: str | None, /) -> None:
        self._locate_(errno, strerror, filename)

    @overload
    def __init__(
        self, errno: int | None, strerror: str | None, filename: str, winerror: None, filename2: str | None, /
    ) -> None:
        self._number_(errno, strerror)
        self.filename, self.filename2 = filename, filename2

    def _describe_[T](self, message: T) -> None:
        super().__init__(message)

    def _number_(self, errno: int | None, strerror: str | None) -> None:
        super().__init__(errno, strerror)
        self.errno, self.strerror, self._is_numbered_ = errno, strerror, True

    def _locate_(self, errno: int | None, strerror: str | None, filename: str | None) -> None:
        self._number_(errno, strerror)
        self.filename = filename
        if filename is None:
            super().__init__(errno, strerror, None)

    def __str__(self) -> str:
        filename, filename2 = self.filename, self.filename2
        if filename is None and not self._is_numbered_:
            return super().__str__()
        text = f"[Errno {self.errno}] {self.strerror}"
        if filename is None:
            return text
        return f"{text}: {filename!r}" if filename2 is None else f"{text}: {filename!r} -> {filename2!r}"


class BlockingIOError(OSError):
    pass


class ChildProcessError(OSError):
    pass


class ConnectionError(OSError):
    pass


class BrokenPipeError(ConnectionError):
    pass


class ConnectionAbortedError(ConnectionError):
    pass


class ConnectionRefusedError(ConnectionError):
    pass


class ConnectionResetError(ConnectionError):
    pass


class FileExistsError(OSError):
    pass


class FileNotFoundError(OSError):
    pass


class InterruptedError(OSError):
    pass


class IsADirectoryError(OSError):
    pass


class NotADirectoryError(OSError):
    pass


class PermissionError(OSError):
    pass


class ProcessLookupError(OSError):
    pass


class TimeoutError(OSError):
    pass


@overload
def _new_OSError() -> OSError:
    return OSError._allocate_()


@overload
def _new_OSError[T](message: T, /) -> OSError:
    error = OSError._allocate_()
    error._describe_(message)
    return error


@overload
def _new_OSError(errno: int | None, strerror: str | None, /) -> OSError:
    error = _blank_os_error(errno or 0)
    error._number_(errno, strerror)
    return error


@overload
def _new_OSError(errno: int | None, strerror: str | None, filename: str | None, /) -> OSError:
    error = _blank_os_error(errno or 0)
    error._locate_(errno, strerror, filename)
    return error


@overload
def _new_OSError(
    errno: int | None, strerror: str | None, filename: str, winerror: None, filename2: str | None, /
) -> OSError:
    error = OSError(errno, strerror)
    error.filename, error.filename2 = filename, filename2
    return error


def _blank_os_error(errno: int) -> OSError:
    """An object of the class that stands for one of Linux's numbers."""
    match errno:
        case 11 | 114 | 115:
            return BlockingIOError._allocate_()
        case 10:
            return ChildProcessError._allocate_()
        case 32 | 108:
            return BrokenPipeError._allocate_()
        case 103:
            return ConnectionAbortedError._allocate_()
        case 111:
            return ConnectionRefusedError._allocate_()
        case 104:
            return ConnectionResetError._allocate_()
        case 17:
            return FileExistsError._allocate_()
        case 2:
            return FileNotFoundError._allocate_()
        case 4:
            return InterruptedError._allocate_()
        case 21:
            return IsADirectoryError._allocate_()
        case 20:
            return NotADirectoryError._allocate_()
        case 1 | 13:
            return PermissionError._allocate_()
        case 3:
            return ProcessLookupError._allocate_()
        case 110:
            return TimeoutError._allocate_()
        case _:
            return OSError._allocate_()
