"""The templates of `str.format`.

The readers are not generic. Only the few lines that handle a value are compiled for each type.
"""

from __future__ import annotations

from typing import Callable, final

import _runtime
from _code_points import _code_at
from _compiler import has_method
from _machine import wrapping_add
from _templates import _with_item


@final
class _Braces:
    """Reads the template of `str.format`. `supply` hands each field the argument that it names."""

    supply: Callable[[_Field], None]
    next_index: int
    is_manual: bool

    def __init__(self, supply: Callable[[_Field], None]) -> None:
        self.supply, self.next_index, self.is_manual = supply, 0, False

    def expand(self, template: str, depth: int = 0) -> str:
        if depth == 2:
            raise ValueError("Max string recursion exceeded")
        parts: list[str] = []
        parts._reserve(8)
        start, length = 0, len(template)
        while start < length:
            stop = _next_of(template, start, 0x7B, 0x7D)
            is_doubled = stop + 1 < length and _code_at(template, stop + 1) == _code_at(template, stop)
            if stop > start or is_doubled:
                parts.append(_runtime.str_slice(template, start, stop + is_doubled))
            if is_doubled or stop == length:
                start = stop + 2
                continue
            if _code_at(template, stop) == 0x7D or stop + 1 == length:
                raise ValueError(f"Single '{template[stop]}' encountered in format string")
            field = _Field(self, depth)
            start = field.read(template, stop + 1)
            self.number(field)
            self.supply(field)
            parts.append(field.text)
        return "".join(parts)

    def number(self, field: _Field) -> None:
        if not field.name:
            if self.is_manual:
                raise ValueError("cannot switch from manual field specification to automatic field numbering")
            field.index = self.next_index
            self.next_index += 1
            return
        field.index = _field_number(field.name)
        if field.index >= 0:
            if self.next_index:
                raise ValueError("cannot switch from automatic field numbering to manual field specification")
            self.is_manual = True


@final
class _Field:
    """`{name.path!conversion:spec}`. `index` is -1 for a keyword."""

    braces: _Braces
    depth: int
    name: str
    index: int
    path: str
    conversion: int
    spec: str
    is_nested: bool
    text: str

    def __init__(self, braces: _Braces, depth: int) -> None:
        self.braces, self.depth = braces, depth
        self.name = self.path = self.spec = self.text = ""
        self.index, self.conversion, self.is_nested = 0, 0, False

    def read(self, template: str, start: int) -> int:
        """Gives the place after the closing brace."""
        place, length = start, len(template)
        while True:
            if place >= length:
                raise ValueError("expected '}' before end of string")
            code = _code_at(template, place)
            if code == 0x7D or code == 0x3A or code == 0x21:
                break
            if code == 0x7B:
                raise ValueError("unexpected '{' in field name")
            place = _next_of(template, place, 0x5D, 0x5D) if code == 0x5B else place + 1
        if place > start:
            whole = _runtime.str_slice(template, start, place)
            stop = _next_of(whole, 0, 0x2E, 0x5B)
            self.name, self.path = whole[:stop], whole[stop:]
        if code == 0x21:
            if place + 1 == length:
                raise ValueError("end of string while looking for conversion specifier")
            self.conversion = _code_at(template, place + 1)
            place += 2
            code = _code_at(template, place) if place < length else 0x3A
            if code != 0x7D and code != 0x3A:
                raise ValueError("expected ':' after conversion specifier")
        return place + 1 if code == 0x7D else self.read_spec(template, place + 1)

    def read_spec(self, template: str, start: int) -> int:
        place, depth = start, 1
        while depth:
            place = _next_of(template, place, 0x7B, 0x7D)
            if place >= len(template):
                raise ValueError("unmatched '{' in format spec")
            depth += 1 if _code_at(template, place) == 0x7B else -1
            self.is_nested |= depth > 1
            place += 1
        self.spec = _runtime.str_slice(template, start, place - 1)
        return place

    def take[T: object](self, value: T) -> None:
        if self.path:
            key = self.next_key()
            index = _field_number(key)
            if index < 0:
                _with_item(value, key, self)
            else:
                _with_item(value, index, self)
        elif self.conversion:
            self.take_converted(str(value) if self.conversion == 0x73 else repr(value))
        else:
            self.text = format(value, self.expanded_spec())

    def take_item[T: object](self, item: T) -> None:
        self.take(item)

    def take_converted(self, text: str) -> None:
        code = self.conversion
        if code != 0x73 and code != 0x72 and code != 0x61:
            shown = chr(code) if 32 < code < 127 else f"\\x{code:x}"
            raise ValueError(f"Unknown conversion specifier {shown}")
        self.text = format(_runtime.ascii_of(text) if code == 0x61 else text, self.expanded_spec())

    def expanded_spec(self) -> str:
        return self.braces.expand(self.spec, self.depth + 1) if self.is_nested else self.spec

    def next_key(self) -> str:
        path = self.path
        if path[0] != "." and path[0] != "[":
            raise ValueError("Only '.' or '[' may follow ']' in format field specifier")
        stop = _next_of(path, 1, 0x2E, 0x5B) if path[0] == "." else path.find("]")
        if stop < 0:
            raise ValueError("Missing ']' in format string")
        if stop == 1:
            raise ValueError("Empty attribute in format string")
        if path[0] == ".":
            raise NotImplementedError(
                f"only a literal template can read the attribute '{path[1:stop]}': pass its value as an argument"
            )
        self.path = path[stop + 1 :]
        return path[1:stop]


def _next_of(text: str, place: int, one: int, other: int) -> int:
    """Where either code point next is, or else the end."""
    while place < len(text) and _code_at(text, place) != one and _code_at(text, place) != other:
        place = wrapping_add(place, 1)
    return place


def _field_number(name: str) -> int:
    if not name.isdecimal():
        return -1
    try:
        return int(name)
    except OverflowError:
        pass
    raise ValueError("Too many decimal digits in format string")


def _supply_argument[Arguments, Keywords](field: _Field, arguments: Arguments, keywords: Keywords) -> None:
    if field.index < 0:
        if keywords:
            for name, named in keywords.items():
                if name == field.name:
                    field.take(named)
                    return
        raise KeyError(field.name)
    if field.index >= len(arguments):
        raise IndexError(f"Replacement index {field.index} out of range for positional args tuple")
    if has_method(arguments, "_view"):
        field.take(arguments[field.index])
        return
    # This loop is unrolled, so each argument keeps its own type.
    index = 0
    for value in arguments:
        if index == field.index:
            field.take(value)
        index += 1


def _supply_item[T](field: _Field, mapping: T) -> None:
    if field.index >= 0:
        raise ValueError("Format string contains positional fields")
    _with_item(mapping, field.name, field)
