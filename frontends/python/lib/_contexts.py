"""The exception that is being handled. It is kept only for a program that names `__context__`: any other sees
contexts only in tracebacks, for which `_note_context` is enough."""

from __future__ import annotations

from _exceptions import _note_context
from _generators import _generator

# In the running generator, and in those that resumed it.
_handled: BaseException | None
_handled_outside: BaseException | None


def _note_caught(error: BaseException) -> None:
    _note_context(error, _handled_outside if _handled is None else _handled)


def _start_handling(error: BaseException | None) -> BaseException | None:
    """Returns what to go back to."""
    global _handled
    earlier, _handled = _handled, _handled if error is None else error
    return earlier


def _end_handling(earlier: BaseException | None) -> None:
    global _handled
    _handled = earlier


def _resume_with_own_context[Y, S, R](
    generator: _generator[Y, S, R], sent: S | None, thrown: BaseException | None
) -> tuple[Y] | None:
    global _handled, _handled_outside
    inside, outside = _handled, _handled_outside
    _handled, _handled_outside = generator._handled, outside if inside is None else inside
    try:
        return generator._resume(sent, thrown)
    finally:
        generator._handled, _handled, _handled_outside = _handled, inside, outside
