"""`SyntaxError` and its subclasses, which only a program's own code raises."""

from typing import overload


class SyntaxError(Exception):
    # CPython's second argument, the place, changes how the error is shown, and is not taken.
    msg: str | None

    @overload
    def __init__(self) -> None:
        super().__init__()

    @overload
    def __init__(self, message: str, /) -> None:
        super().__init__(message)
        self.msg = message

    def __str__(self) -> str:
        return str(self.msg)


class IndentationError(SyntaxError):
    pass


class TabError(IndentationError):
    pass
