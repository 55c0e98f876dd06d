"""Between text and bytes: the codecs, their error handlers and their exceptions."""

from __future__ import annotations

from _binary import _Binary, _is_ascii, _latin1_text
from _bytes import _bytes_at
from _code_points import _code_at, _CodePoints, _units_of, _width_of
from _machine import Byte, Ptr, allocate, from_byte, shift_left, shift_right, to_byte, wrapping_add

# The characters of Windows-1252 from 0x80 to 0x9F, with a space where it has none.
_WINDOWS = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ"


class UnicodeError(ValueError):
    pass


class UnicodeEncodeError(UnicodeError):
    encoding: str
    object: str
    start: int
    end: int
    reason: str

    def __init__(self, encoding: str, text: str, start: int, end: int, reason: str, /) -> None:
        super().__init__(encoding, text, start, end, reason)
        self.encoding, self.object, self.start, self.end, self.reason = encoding, text, start, end, reason

    def __str__(self) -> str:
        what = f"characters in position {self.start}-{self.end - 1}"
        if 0 <= self.start < len(self.object) and self.end == self.start + 1:
            what = f"character '{_escape(ord(self.object[self.start]))}' in position {self.start}"
        return f"'{self.encoding}' codec can't encode {what}: {self.reason}"


class UnicodeDecodeError(UnicodeError):
    encoding: str
    object: bytes
    start: int
    end: int
    reason: str

    def __init__(self, encoding: str, data: bytes, start: int, end: int, reason: str, /) -> None:
        super().__init__(encoding, data, start, end, reason)
        self.encoding, self.object, self.start, self.end, self.reason = encoding, data, start, end, reason

    def __str__(self) -> str:
        what = f"bytes in position {self.start}-{self.end - 1}"
        if 0 <= self.start < len(self.object) and self.end == self.start + 1:
            what = f"byte 0x{self.object[self.start]:02x} in position {self.start}"
        return f"'{self.encoding}' codec can't decode {what}: {self.reason}"


def _escape(code: int) -> str:
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


def _is_surrogate(code: int) -> bool:
    return code & ~0x7FF == 0xD800


def _codec_name(encoding: str) -> str:
    """The one name that this file has for a codec, whichever of CPython's is given."""
    if encoding == "utf-8" or encoding == "ascii" or encoding == "latin-1":
        return encoding
    key = "_".join("".join([c if c.isalnum() or c == "." else " " for c in encoding.lower()]).split())
    for names in (
        "utf-8 utf_8 utf8 u8 utf utf8_ucs2 utf8_ucs4 cp65001 ",
        "utf-8-sig utf_8_sig ",
        "ascii ascii us_ascii us 646 cp367 csascii ibm367 iso646_us iso_ir_6 iso_646.irv_1991 ",
        "ascii ansi_x3.4_1968 ansi_x3_4_1968 ansi_x3.4_1986 ",
        "latin-1 latin_1 latin1 latin l1 iso_8859_1 iso8859_1 iso8859 8859 iso_8859_1_1987 ",
        "latin-1 cp819 ibm819 csisolatin1 iso_ir_100 ",
        "cp1252 cp1252 windows_1252 1252 ",
        "utf-16 utf_16 utf16 u16 ",
        "utf-16-le utf_16_le utf_16le unicodelittleunmarked ",
        "utf-16-be utf_16_be utf_16be unicodebigunmarked ",
        "utf-32 utf_32 utf32 u32 ",
        "utf-32-le utf_32_le utf_32le ",
        "utf-32-be utf_32_be utf_32be ",
    ):
        if f" {key} " in names:
            return names.partition(" ")[0]
    # A program may catch `LookupError`, so that is kept for names that are none of CPython's either.
    families = (
        "arabic asmo base big5 bz2 charmap chinese cp cs cyrillic ebcdic ecma elot euc gb greek hebrew hex hp hz "
        "ibm idna iso jis johab koi8 korean ks kz latin mac ms palmos pt punycode quo r8 raw rk1 roman rot s_jis "
        "shift sjis strk thai tis u7 u_jis uhc ujis undefined unicode utf7 utf_7 uu windows x_mac zip zlib"
    )
    if key.removeprefix("l").isdigit() or any([key.startswith(start) for start in families.split()]):
        raise NotImplementedError(
            f"the encoding {encoding!r} is not supported: use UTF-8, UTF-16, UTF-32, ASCII, Latin-1 or cp1252"
        )
    raise LookupError(f"unknown encoding: {encoding}")


def _check_handler(errors: str) -> None:
    """For a handler that does not mend the fault at hand."""
    if errors == "namereplace":
        raise NotImplementedError("the error handler 'namereplace' is not supported: use 'backslashreplace'")
    if errors != "strict" and errors != "surrogateescape" and errors != "surrogatepass":
        raise LookupError(f"unknown error handler name '{errors}'")


def _encode(text: str, encoding: str, errors: str) -> bytes:
    codec = _codec_name(encoding)
    if codec == "utf-8":
        return _encode_utf8(text, errors)
    if codec == "utf-8-sig":
        return b"\xef\xbb\xbf" + _encode_utf8(text, errors)
    if codec.startswith("utf"):
        return _encode_wide(text, codec, errors)
    return _encode_narrow(text, codec, errors)


def _replacement(text: str, start: int, end: int, codec: str, reason: str, errors: str) -> str:
    """What stands for characters that a codec lacks, with a code point for each unit of that codec."""
    if errors == "ignore":
        return ""
    if errors == "replace":
        return "?" * (end - start)
    parts: list[str] = []
    for index in range(start, end):
        code = _code_at(text, index)
        if errors == "backslashreplace":
            parts.append(_escape(code))
        elif errors == "xmlcharrefreplace":
            parts.append(f"&#{code};")
        elif (
            errors == "surrogateescape"
            and 0xDC80 <= code <= 0xDCFF
            and not codec.startswith(("utf-1", "utf-3"))
        ):
            parts.append(chr(code & 0xFF))
        else:
            _check_handler(errors)
            raise UnicodeEncodeError(codec, text, start if codec == "charmap" else index, end, reason)
    return "".join(parts)


def _encode_utf8(text: str, errors: str) -> bytes:
    length = len(text)
    if _width_of(text) == 1 and text.isascii():
        return _bytes_at(_units_of(text), length)
    size, has_surrogates = length, False
    for index in range(length):
        code = _code_at(text, index)
        size = wrapping_add(size, 0 if code < 0x80 else 1 if code < 0x800 else 2 if code < 0x10000 else 3)
        has_surrogates |= _is_surrogate(code)
    if has_surrogates and errors != "surrogatepass":
        return _encode_mending_surrogates(text, errors)
    start: Ptr[Byte] = allocate(size)
    place = start
    for index in range(length):
        place += _put_utf8(place, _code_at(text, index))
    return _bytes_at(start, size)


def _put_utf8(place: Ptr[Byte], code: int) -> int:
    """Gives the number of bytes that it writes."""
    if code < 0x80:
        place[0] = to_byte(code)
        return 1
    following = 1 if code < 0x800 else 2 if code < 0x10000 else 3
    for index in range(following, 0, -1):
        place[index] = to_byte(0x80 | code & 0x3F)
        code = shift_right(code, 6)
    place[0] = to_byte(shift_right(0xF80, following) | code)
    return following + 1


def _encode_mending_surrogates(text: str, errors: str) -> bytes:
    data, index = bytearray(), 0
    while index < len(text):
        end = index
        while end < len(text) and _is_surrogate(_code_at(text, end)):
            end += 1
        if end > index:
            data._add_text(_replacement(text, index, end, "utf-8", "surrogates not allowed", errors))
        else:
            data._reserve(4)
            data._length += _put_utf8(data._items + data._length, _code_at(text, index))
        index = max(end, index + 1)
    return _bytes_at(data._items, data._length)


def _narrowed(code: int, limit: int, is_windows: bool) -> int:
    """The byte for a character, or -1."""
    if is_windows and code >= 0x80 and not 0xA0 <= code < 0x100:
        index = _WINDOWS.find(chr(code))
        return -1 if index < 0 else 0x80 + index
    return code if code < limit else -1


def _encode_narrow(text: str, codec: str, errors: str) -> bytes:
    if _width_of(text) == 1 and (codec == "latin-1" or text.isascii()):
        return _bytes_at(_units_of(text), len(text))
    limit, is_windows = 128 if codec == "ascii" else 256, codec == "cp1252"
    name = "charmap" if is_windows else codec
    reason = "character maps to <undefined>" if is_windows else f"ordinal not in range({limit})"
    data, index = bytearray(), 0
    while index < len(text):
        value, end = _narrowed(_code_at(text, index), limit, is_windows), index + 1
        if value >= 0:
            data.append(value)
        else:
            while end < len(text) and _narrowed(_code_at(text, end), limit, is_windows) < 0:
                end += 1
            data._add_text(_replacement(text, index, end, name, reason, errors))
        index = end
    return _bytes_at(data._items, data._length)


def _encode_wide(text: str, codec: str, errors: str) -> bytes:
    size, is_big, data = 2 if codec.startswith("utf-16") else 4, codec.endswith("be"), bytearray()
    data._reserve(size * (len(text) + 1))
    if not codec.endswith("e"):
        _add_unit(data, 0xFEFF, size, is_big)
    for index in range(len(text)):
        code = _code_at(text, index)
        if _is_surrogate(code) and errors != "surrogatepass":
            for character in _replacement(text, index, index + 1, codec, "surrogates not allowed", errors):
                _add_unit(data, ord(character), size, is_big)
        elif size == 2 and code >= 0x10000:
            _add_unit(data, 0xD7C0 + (code >> 10), size, is_big)
            _add_unit(data, 0xDC00 | code & 0x3FF, size, is_big)
        else:
            _add_unit(data, code, size, is_big)
    return _bytes_at(data._items, data._length)


def _add_unit(data: bytearray, unit: int, size: int, is_big: bool) -> None:
    for index in range(size):
        data.append(shift_right(unit, 8 * (size - 1 - index if is_big else index)) & 0xFF)


def _decode(data: _Binary, encoding: str, errors: str) -> str:
    if data._length == 0:
        # CPython does not look at the encoding then.
        return ""
    codec = _codec_name(encoding)
    if codec == "utf-8-sig" and data.startswith(b"\xef\xbb\xbf"):
        return _decode_utf8(_bytes_at(data._items + 3, data._length - 3), errors)
    if codec.startswith("utf-8"):
        return _decode_utf8(data, errors)
    if codec.startswith("utf"):
        return _decode_wide(data, codec, errors)
    return _decode_narrow(data, codec, errors)


def _mend(
    text: _CodePoints, data: _Binary, start: int, end: int, codec: str, reason: str, errors: str
) -> int:
    """Adds what stands for bytes that a codec cannot read, and gives the place to go on from."""
    if errors == "replace":
        text.add(0xFFFD)
    elif errors == "backslashreplace":
        for index in range(start, end):
            text.add_text(_escape(data._item(index)))
    elif errors == "surrogateescape" and data._item(start) >= 0x80:
        while start < end and data._item(start) >= 0x80:
            text.add(0xDC00 | data._item(start))
            start += 1
        return start
    elif errors == "xmlcharrefreplace" or errors == "namereplace":
        raise TypeError("don't know how to handle UnicodeDecodeError in error callback")
    elif errors != "ignore":
        _check_handler(errors)
        raise UnicodeDecodeError(codec, b""._from_text(data._text()), start, end, reason)
    return end


def _decode_utf8(data: _Binary, errors: str) -> str:
    items, length = data._items, data._length
    if _is_ascii(items, length):
        return _latin1_text(items, length)
    text, index = _CodePoints(length), 0
    while index < length:
        first, end = from_byte(items[index]), wrapping_add(index, 1)
        if first < 0x80:
            text.add(first)
        elif first < 0xC2 or first > 0xF4:
            end = _mend(text, data, index, end, "utf-8", "invalid start byte", errors)
        else:
            following = 1 if first < 0xE0 else 2 if first < 0xF0 else 3
            code, stop = first & shift_right(0x3F, following), wrapping_add(end, following)
            # The second byte's range rules out long forms, surrogates and what lies beyond Unicode.
            low = 0xA0 if first == 0xE0 else 0x90 if first == 0xF0 else 0x80
            high = 0x8F if first == 0xF4 else 0xBF
            if first == 0xED and not (errors == "surrogatepass" and _continues(data, index + 2)):
                high = 0x9F
            while end < stop and end < length and low <= from_byte(items[end]) <= high:
                code = shift_left(code, 6) | from_byte(items[end]) & 0x3F
                low, high, end = 0x80, 0xBF, wrapping_add(end, 1)
            if end == stop:
                text.add(code)
            else:
                reason = "unexpected end of data" if end == length else "invalid continuation byte"
                end = _mend(text, data, index, end, "utf-8", reason, errors)
        index = end
    return text.finish()


def _continues(data: _Binary, index: int) -> bool:
    return index < data._length and data._item(index) & 0xC0 == 0x80


def _decode_narrow(data: _Binary, codec: str, errors: str) -> str:
    if codec == "latin-1" or data.isascii():
        return data._text()
    text, is_windows = _CodePoints(data._length), codec == "cp1252"
    for index in range(data._length):
        code = data._item(index)
        if code < 0x80 or (is_windows and code >= 0xA0):
            text.add(code)
        elif not is_windows:
            _mend(text, data, index, index + 1, codec, "ordinal not in range(128)", errors)
        elif _WINDOWS[code - 0x80] == " ":
            _mend(text, data, index, index + 1, "charmap", "character maps to <undefined>", errors)
        else:
            text.add(_code_at(_WINDOWS, code - 0x80))
    return text.finish()


def _unit_at(data: _Binary, start: int, size: int, is_big: bool) -> int:
    unit = 0
    for index in range(size):
        unit = shift_left(unit, 8) | data._item(start + (index if is_big else size - 1 - index))
    return unit


def _decode_wide(data: _Binary, codec: str, errors: str) -> str:
    size, is_big = 2 if codec.startswith("utf-16") else 4, codec.endswith("be")
    index, length = 0, data._length
    if not codec.endswith("e"):
        is_big = length >= size and _unit_at(data, 0, size, True) == 0xFEFF
        if length >= size and _unit_at(data, 0, size, is_big) == 0xFEFF:
            index = size
        codec += "-be" if is_big else "-le"
    text = _CodePoints(length // size)
    while index + size <= length:
        code, end, reason = _unit_at(data, index, size, is_big), index + size, ""
        if code > 0x10FFFF:
            reason = "code point not in range(0x110000)"
        elif _is_surrogate(code):
            second = _unit_at(data, end, 2, is_big) if end + 2 <= length else -1
            if size == 2 and code < 0xDC00 and 0xDC00 <= second < 0xE000:
                code, end = (code - 0xD7C0) << 10 | second & 0x3FF, end + 2
            elif errors == "surrogatepass":
                pass
            elif size == 4:
                reason = "code point in surrogate code point range(0xd800, 0xe000)"
            elif code >= 0xDC00:
                reason = "illegal encoding"
            elif second < 0:
                reason, end = "unexpected end of data", length
            else:
                reason = "illegal UTF-16 surrogate"
        if reason:
            end = _mend(text, data, index, end, codec, reason, errors)
        else:
            text.add(code)
        index = end
    while index < length:
        index = _mend(text, data, index, length, codec, "truncated data", errors)
    return text.finish()
