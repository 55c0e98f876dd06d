"""`string`."""

from __future__ import annotations

from typing import ClassVar, Never, overload

from _compiler import has_method, per_class

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ascii_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
digits = "0123456789"
hexdigits = "0123456789abcdefABCDEF"
octdigits = "01234567"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
whitespace = " \t\n\r\x0b\x0c"
printable: str = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    delimiter: ClassVar[str] = "$"
    idpattern: ClassVar[str] = "(?a:[_a-z][_a-z0-9]*)"
    braceidpattern: ClassVar[str | None] = None
    template: str

    def __init__(self, template: str) -> None:
        self.template = template

    def _copy_into_(self, target: Template) -> None:
        target.template = self.template

    @overload
    def substitute(self, /, **keywords: object) -> str:
        return self._fill(lambda name: _text_for(name, None, keywords), False)

    @overload
    def substitute[T](self, mapping: T, /, **keywords: object) -> str:
        return self._fill(lambda name: _text_for(name, mapping, keywords), False)

    @overload
    def safe_substitute(self, /, **keywords: object) -> str:
        return self._fill(lambda name: _text_for(name, None, keywords), True)

    @overload
    def safe_substitute[T](self, mapping: T, /, **keywords: object) -> str:
        return self._fill(lambda name: _text_for(name, mapping, keywords), True)

    def is_valid(self) -> bool:
        return all([name for _, _, name in self._placeholders()])

    def get_identifiers(self) -> list[str]:
        return list({name: None for _, _, name in self._placeholders() if name and name != "$"})

    def _placeholders(self) -> list[tuple[int, int, str]]:
        """The start, end and name of each. The name is `$` for a doubled delimiter, and empty if it is invalid."""
        text, delimiter = self.template, self.delimiter
        if not delimiter or delimiter.lower() != delimiter.upper():
            raise NotImplementedError("the delimiter of a Template must be symbols, not letters")
        if (
            self.idpattern != "(?a:[_a-z][_a-z0-9]*)"
            or self.braceidpattern is not None
            or _has_own_pattern(self)
        ):
            raise NotImplementedError("a subclass of Template can change `delimiter`, but not the patterns")
        found: list[tuple[int, int, str]] = []
        end = 0
        while (start := text.find(delimiter, end)) >= 0:
            end, name = start + len(delimiter), ""
            if text.startswith(delimiter, end):
                end, name = end + len(delimiter), "$"
            elif text.startswith("{", end):
                stop = _identifier_end(text, end + 1)
                if stop > end + 1 and text.startswith("}", stop):
                    end, name = stop + 1, text[end + 1 : stop]
            else:
                name = text[end : _identifier_end(text, end)]
                end += len(name)
            found.append((start, end, name))
        return found

    def _fill(self, text_for: object, is_safe: bool) -> str:
        text, done = self.template, 0
        parts: list[str] = []
        for start, end, name in self._placeholders():
            if not name:
                if is_safe:
                    continue
                lines = text[:end].splitlines(True)
                raise ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")
            try:
                value: str = self.delimiter if name == "$" else text_for(name)
            except KeyError:
                if is_safe:
                    continue
                raise
            parts.append(text[done:start])
            parts.append(value)
            done = end
        parts.append(text[done:])
        return "".join(parts)


@per_class
def _has_own_pattern[T](template: T) -> bool:
    return has_method(template, "pattern") or has_method(template, "flags")


def _identifier_end(text: str, start: int) -> int:
    end = start
    while end < len(text):
        code = ord(text[end])
        if not (97 <= code | 32 <= 122 or code == 95 or (48 <= code <= 57 and end > start)):
            break
        end += 1
    return end


def _text_for[Mapping, Keywords](name: str, mapping: Mapping, keywords: Keywords) -> str:
    if keywords:
        for known, value in keywords.items():
            if known == name:
                return str(value)
    if mapping is None:
        raise KeyError(name)
    return _entry_text(mapping, name)


@overload
def _entry_text(mapping: dict[Never, Never], name: str) -> str:
    raise KeyError(name)


@overload
def _entry_text[T](mapping: T, name: str) -> str:
    return str(mapping[name])
