"""The templates of `%`.

The reader is not generic. Only the few lines that handle a value are compiled for each type.
"""

from __future__ import annotations

from typing import Never, final

import _runtime
from _binary import _Binary
from _code_points import _code_at
from _compiler import dynamic, has_method
from _floats import _is_finite
from _machine import wrapping_add
from _templates import _has_items, _with_item

# What a `%` template is waiting for.
_NOTHING = 0
_LOOKUP = 1
_WIDTH = 2
_PRECISION = 3
_VALUE = 4


@final
class _Percent:
    """Reads a template up to each place where it needs a value."""

    template: str
    is_binary: bool
    has_mapping: bool
    place: int
    parts: list[str]
    stage: int
    key: str
    is_left: bool
    is_zeroed: bool
    is_alternate: bool
    plus: str
    width: int
    precision: int
    kind: str

    def __init__(self, template: str, is_binary: bool, has_mapping: bool) -> None:
        self.template, self.is_binary, self.has_mapping = template, is_binary, has_mapping
        self.place, self.parts, self.stage = 0, [], _NOTHING
        self.parts._reserve(8)

    def peek(self) -> int:
        return _code_at(self.template, self.place) if self.place < len(self.template) else -1

    def skips(self, code: int) -> bool:
        is_next = self.peek() == code
        self.place += is_next
        return is_next

    def wants_value(self) -> bool:
        """Goes on from the stage that was last served. False at the end of the template."""
        if self.stage == _NOTHING:
            if not self.read_text():
                return False
            if self.skips(0x28):
                self.read_key()
                self.stage = _LOOKUP
                return True
        if self.stage <= _LOOKUP:
            self.read_flags()
            if self.skips(0x2A):
                self.stage = _WIDTH
                return True
            self.width = self.read_number(0x7FFFFFFFFFFFFFFF, "width too big")
        if self.stage <= _WIDTH:
            self.precision = -1
            if self.skips(0x2E):
                if self.skips(0x2A):
                    self.stage = _PRECISION
                    return True
                self.precision = self.read_number(
                    0x7FFFFFFF, "prec too big" if self.is_binary else "precision too big"
                )
        # C's `h`, `l` and `L` mean nothing.
        code = self.peek()
        self.place += code == 0x68 or code == 0x6C or code == 0x4C
        if self.peek() < 0:
            raise ValueError("incomplete format")
        self.kind, self.stage = self.template._item(self.place), _VALUE
        self.place += 1
        return True

    def read_text(self) -> bool:
        template = self.template
        while True:
            start = stop = self.place
            while stop < len(template) and _code_at(template, stop) != 0x25:
                stop = wrapping_add(stop, 1)
            self.place = stop + 1
            is_doubled = self.skips(0x25)
            if stop > start or is_doubled:
                self.parts.append(_runtime.str_slice(template, start, stop + is_doubled))
            if not is_doubled:
                return stop < len(template)

    def read_key(self) -> None:
        if not self.has_mapping:
            raise TypeError("format requires a mapping")
        start, depth = self.place, 1
        while depth:
            code = self.peek()
            if code < 0:
                raise ValueError("incomplete format key")
            depth += (code == 0x28) - (code == 0x29)
            self.place += 1
        self.key = _runtime.str_slice(self.template, start, self.place - 1)

    def read_flags(self) -> None:
        self.is_left = self.is_zeroed = self.is_alternate = False
        self.plus = ""
        while True:
            code = self.peek()
            if code == 0x2D:
                self.is_left = True
            elif code == 0x30:
                self.is_zeroed = True
            elif code == 0x23:
                self.is_alternate = True
            elif code == 0x2B:
                self.plus = "+"
            elif code == 0x20:
                self.plus = self.plus or " "
            else:
                return
            self.place += 1

    def read_number(self, limit: int, complaint: str) -> int:
        number = 0
        while 0 <= (digit := self.peek() - 0x30) <= 9:
            if number > (limit - digit) // 10:
                raise ValueError(complaint)
            number = 10 * number + digit
            self.place += 1
        return number

    def take[T: object](self, value: T) -> None:
        if self.stage != _VALUE:
            self.take_size(_size_from(value))
            return
        self.stage = _NOTHING
        kind = _code_at(self.kind, 0)
        if self.is_binary and (kind == 0x73 or kind == 0x62):
            self.add_text(_as_binary(value)._text())
        elif kind == 0x73:
            self.add_text(str(value))
        elif kind == 0x72 or kind == 0x61:
            text = repr(value)
            self.add_text(_runtime.ascii_of(text) if self.is_binary or kind == 0x61 else text)
        else:
            _take_number(value, self)

    def take_item[T: object](self, item: T) -> None:
        """Takes what the key stands for, once the rest of its specification has been read."""
        self.wants_value()
        self.take(item)

    def take_size(self, size: int) -> None:
        if self.stage == _WIDTH:
            self.width, self.is_left = abs(size), self.is_left or size < 0
        elif -0x80000000 <= size <= 0x7FFFFFFF:
            self.precision = max(size, 0)
        else:
            raise OverflowError("Python int too large to convert to C int")

    def refuse(self, type_name: str) -> Never:
        kind = self.kind
        if kind in "diuxXo":
            wanted = "a real number" if kind in "diu" else "an integer"
            shown = "d" if kind == "i" and self.is_binary else kind
            raise TypeError(f"%{shown} format: {wanted} is required, not {type_name}")
        if kind in "eEfFgG":
            wanted = "float argument required" if self.is_binary else "must be real number"
            raise TypeError(f"{wanted}, not {type_name}")
        if kind == "c":
            wanted = "an integer in range(256) or a single byte" if self.is_binary else "int or char"
            raise TypeError(f"%c requires {wanted}")
        if self.is_binary and ord(kind) > 127:
            # CPython fails to word its own message, since it takes the byte as signed.
            raise OverflowError("character argument not in range(0x110000)")
        shown = kind if self.is_binary or 31 <= ord(kind) <= 126 else "?"
        raise ValueError(f"unsupported format character '{shown}' ({ord(kind):#x}) at index {self.place - 1}")

    def add_text(self, text: str) -> None:
        self.add_padded(
            "", text if self.precision < 0 else _runtime.str_slice(text, 0, self.precision), False
        )

    def integer_spec(self) -> str:
        return self.kind if self.kind in "xXo" else "d"

    def add_integer(self, value: int) -> None:
        kind = self.kind
        if kind == "d" or kind in "iu":
            self.add_digits(repr(value))
        elif kind in "xXo":
            self.add_digits(_runtime.format_i64(value, kind))
        elif kind != "c":
            self.add_float(float(value), "int")
        elif 0 <= value < (256 if self.is_binary else 0x110000):
            self.add_padded("", chr(value), False)
        else:
            raise OverflowError(f"%c arg not in range({'256' if self.is_binary else '0x110000'})")

    def add_float(self, value: float, type_name: str) -> None:
        if self.kind in "eEfFgG":
            precision = "." + repr(self.precision) if self.precision >= 0 else ""
            self.add_number(
                _runtime.format_f64(value, ("#" if self.is_alternate else "") + precision + self.kind)
            )
        elif self.kind not in "diu":
            self.refuse(type_name)
        elif _is_finite(value) and abs(value) > 1e18:
            self.add_digits(_runtime.format_f64(value, ".0f"))
        else:
            self.add_digits(repr(int(value)))

    def add_digits(self, text: str) -> None:
        if self.precision > 0:
            text = text.zfill(self.precision + text.startswith("-"))
        self.add_number(text, "0" + self.kind if self.is_alternate and self.kind in "xXo" else "")

    def add_number(self, text: str, base: str = "") -> None:
        if _code_at(text, 0) == 0x2D:
            self.add_padded("-" + base, _runtime.str_slice(text, 1, len(text)), self.is_zeroed)
        else:
            self.add_padded(self.plus + base if base else self.plus, text, self.is_zeroed)

    def add_padded(self, prefix: str, text: str, is_zeroed: bool) -> None:
        parts, margin = self.parts, self.width - len(prefix) - len(text)
        if margin > 0 and not self.is_left and not is_zeroed:
            parts.append(" " * margin)
        if prefix:
            parts.append(prefix)
        if margin > 0 and not self.is_left and is_zeroed:
            parts.append("0" * margin)
        parts.append(text)
        if margin > 0 and self.is_left:
            parts.append(" " * margin)

    def fail_unused(self) -> Never:
        raise TypeError(
            f"not all arguments converted during {'bytes' if self.is_binary else 'string'} formatting"
        )


@dynamic
def _take_number[T](value: T, reader: _Percent) -> None:
    if has_method(value, "_bits_") and reader.kind in "diuxXo":
        reader.add_digits(format(value, reader.integer_spec()))
    elif isinstance(value, int):
        reader.add_integer(value)
    elif isinstance(value, float):
        reader.add_float(value, "float")
    elif isinstance(value, str) and reader.kind == "c" and len(value) == 1 and not reader.is_binary:
        reader.add_padded("", str(value), False)
    elif isinstance(value, _Binary) and reader.kind == "c" and len(value) == 1 and reader.is_binary:
        reader.add_padded("", value._text(), False)
    elif has_method(value, "__float__") and reader.kind in "eEfFgG":
        reader.add_float(value.__float__(), "float")
    elif has_method(value, "__int__") and reader.kind in "diu":
        reader.add_integer(value.__int__())
    elif has_method(value, "__index__"):
        reader.add_integer(value.__index__())
    else:
        reader.refuse(type(value).__name__)


@dynamic
def _size_from[T](value: T) -> int:
    if isinstance(value, int):
        return value
    raise TypeError("* wants int")


@dynamic
def _as_binary[T](value: T) -> _Binary:
    if isinstance(value, _Binary):
        return value
    if has_method(value, "__bytes__"):
        return value.__bytes__()
    raise TypeError(
        f"%b requires a bytes-like object, or an object that implements __bytes__, not '{type(value).__name__}'"
    )


def _too_few() -> TypeError:
    return TypeError("not enough arguments for format string")


def _percent[Template, Values: object](template: Template, values: Values) -> str:
    """`template % values`. The result for bytes has a code point for each."""
    text, is_binary = (template, False) if isinstance(template, str) else (template._text(), True)
    if isinstance(values, tuple):
        reader = _Percent(text, is_binary, False)
        for value in values:
            if not reader.wants_value():
                reader.fail_unused()
            reader.take(value)
        if reader.wants_value():
            raise _too_few()
        return "".join(reader.parts)
    # CPython takes whatever else has items for a mapping, which need not be used.
    is_text = isinstance(values, str) or (is_binary and isinstance(values, _Binary))
    reader, is_used = _Percent(text, is_binary, _has_items(values) and not is_text), False
    while reader.wants_value():
        if reader.stage == _LOOKUP:
            key = reader.key if isinstance(template, str) else b""._from_text(reader.key)
            _with_item(values, key, reader)
        elif is_used:
            raise _too_few()
        else:
            reader.take(values)
        is_used = True
    if not is_used and not reader.has_mapping:
        reader.fail_unused()
    return "".join(reader.parts)
