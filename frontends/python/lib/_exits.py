"""The exceptions that end a program with a status of their own, and `exit` and `quit`."""

from __future__ import annotations

from typing import Never, overload

import _runtime


class SystemExit(BaseException):
    _code_: bool | int | str | None
    # The code is some other object, which only `args` holds.
    _is_other_: bool

    @overload
    def __init__(self) -> None:
        super().__init__()
        self._code_ = None

    @overload
    def __init__[T](self, code: T, /) -> None:
        super().__init__(code)
        if code is None or isinstance(code, (bool, int, str)):
            self._code_ = code
        else:
            self._is_other_ = True

    @property
    def code(self) -> bool | int | str | None:
        if self._is_other_:
            raise TypeError("this `code` is not an int, a str or None: read `args[0]`")
        return self._code_

    def _report_(self) -> int:
        code = self._code_
        if isinstance(code, str) or self._is_other_:
            _runtime.eprint_str(f"{code if isinstance(code, str) else super().__str__()}\n")
            return 1
        return 0 if code is None else code & 0xFF


class KeyboardInterrupt(BaseException):
    def _report_(self) -> int:
        status = super()._report_()
        # What a shell shows for CPython, which ends itself with the signal.
        return 130 if type(self) is KeyboardInterrupt else status


def exit[T](code: T = None) -> Never:
    raise SystemExit(code)


def quit[T](code: T = None) -> Never:
    raise SystemExit(code)
