"""Files of text: a layer that decodes a stream of bytes a chunk at a time, and translates line ends."""

from __future__ import annotations

from typing import final

import _runtime
from _binary_files import BUFFER_SIZE
from _bytes import _bytes_at
from _encodings import _codec_name, _decode, _decode_utf8, _encode, _encode_utf8
from _machine import Byte, Ptr, allocate
from _streams import _BufferedIOBase, _TextIOBase, _UnsupportedOperation


def is_newline(newline: str | None) -> bool:
    return newline is None or newline in ("", "\n", "\r", "\r\n")


def with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def line_end(text: str, start: int, newline: str | None) -> int:
    """Where the line that begins at `start` is over, or -1 if nothing ends it."""
    if newline is None or newline:
        ending = newline or "\n"
        index = _runtime.str_find(text, ending, start, len(text))
        return -1 if index < 0 else index + len(ending)
    while (start := _runtime.str_line_end(text, start)) < len(text):
        if text[start] in "\r\n":
            return start + (2 if text.startswith("\r\n", start) else 1)
        start += 1
    return -1


class Codec:
    """UTF-8, which spares most programs the code of all other encodings."""

    # As the program spelt it.
    encoding: str
    errors: str
    is_utf8: bool
    has_mark: bool

    def __init__(self, encoding: str, errors: str) -> None:
        self.encoding, self.errors, self.is_utf8 = encoding, errors, True

    def decode(self, data: bytes) -> str:
        """As standard input does, with `surrogateescape`."""
        return _runtime.utf8_decode(data._items, len(data))

    def encode(self, text: str) -> bytes:
        size = _runtime.utf8_size(text)
        if size < 0:
            return _encode_utf8(text, self.errors)
        items: Ptr[Byte] = allocate(size)
        _runtime.utf8_encode(text, items)
        return _bytes_at(items, size)

    def whole_length(self, data: bytes) -> int:
        """The length of `data` without a last character that lacks bytes."""
        if self.is_utf8:
            for count in range(1, min(len(data), 3) + 1):
                first = data[-count]
                if first & 0xC0 != 0x80:
                    is_short = (0xC2, 0xE0, 0xF0)[count - 1] <= first <= 0xF4
                    return len(data) - count if is_short else len(data)
        return len(data)


class CheckingCodec(Codec):
    """UTF-8 with any error handler."""

    def decode(self, data: bytes) -> str:
        if _runtime.utf8_valid_length(data._items, len(data)) == len(data):
            return super().decode(data)
        return _decode_utf8(data, self.errors)


@final
class NamedCodec(CheckingCodec):
    _name: str

    def __init__(self, encoding: str | None, errors: str | None) -> None:
        self.encoding = "UTF-8" if encoding is None or encoding == "locale" else encoding
        self.errors, name = "strict" if errors is None else errors, _codec_name(self.encoding)
        self.is_utf8, self.has_mark = name.startswith("utf-8"), name == "utf-8-sig"
        if name.startswith("utf") and not self.is_utf8:
            raise NotImplementedError(f"a text file cannot be in {name}: open it as binary, and use `decode`")
        self._name = name

    def decode(self, data: bytes) -> str:
        return super().decode(data) if self.is_utf8 else _decode(data, self._name, self.errors)

    def encode(self, text: str) -> bytes:
        return super().encode(text) if self.is_utf8 else _encode(text, self._name, self.errors)


class TextIOWrapper(_TextIOBase):
    _buffer_: _BufferedIOBase
    _codec_: Codec
    _newline_: str | None
    _mode_: str | None
    _is_readable_: bool
    _is_writable_: bool
    _flushes_lines_: bool
    # A byte order mark may come next in reading, and must in writing.
    _may_read_mark_: bool
    _must_write_mark_: bool
    # The last chunk, as bytes and as text, and how much of the text the program has had.
    _chunk_: bytes
    _text_: str
    _used_: int
    # What was read after the chunk, and means nothing until more follows.
    _rest_: bytes
    _is_iterating_: bool

    def __init__(
        self,
        buffer: _BufferedIOBase,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        line_buffering: bool = False,
        write_through: bool = False,
    ) -> None:
        self._start_(buffer, NamedCodec(encoding, errors), newline, line_buffering)

    def _start_(
        self, buffer: _BufferedIOBase, codec: Codec, newline: str | None, flushes_lines: bool
    ) -> None:
        if not is_newline(newline):
            raise ValueError(f"illegal newline value: {newline}")
        self._attach_(buffer, codec, newline)
        self._flushes_lines_ = flushes_lines
        self._expect_mark_()

    def _attach_(self, buffer: _BufferedIOBase, codec: Codec, newline: str | None) -> None:
        self._buffer_, self._codec_, self._newline_ = buffer, codec, newline
        self._is_readable_, self._is_writable_ = buffer.readable(), buffer.writable()
        self._forget_()

    def _forget_(self) -> None:
        self._chunk_, self._text_, self._used_, self._rest_ = b"", "", 0, b""

    def _expect_mark_(self) -> None:
        is_due = self._codec_.has_mark and not (self._buffer_.seekable() and self._buffer_.tell())
        self._may_read_mark_ = self._must_write_mark_ = is_due

    def reconfigure(self, *, encoding: str | None = None, errors: str | None = None) -> None:
        if encoding is None and errors is None:
            return
        if self._chunk_:
            raise _UnsupportedOperation(
                "It is not possible to set the encoding or newline of stream after the first read"
            )
        self._codec_ = NamedCodec(encoding or self.encoding, errors)
        self._expect_mark_()

    @property
    def buffer(self) -> _BufferedIOBase:
        return self._buffer_

    @property
    def encoding(self) -> str:
        return self._codec_.encoding

    @property
    def errors(self) -> str:
        return self._codec_.errors

    @property
    def name(self) -> str:
        return self._buffer_.name

    @property
    def mode(self) -> str:
        return self._mode_ or self._lacks_("mode")

    @property
    def closed(self) -> bool:
        return self._buffer_.closed

    def __repr__(self) -> str:
        name, mode = self._buffer_._shown_name_(), self._mode_
        facts = (f" name={name}" if name else "") + (f" mode={mode!r}" if mode else "")
        return f"<_io.TextIOWrapper{facts} encoding={self.encoding!r}>"

    def close(self) -> None:
        self._buffer_.close()

    def flush(self) -> None:
        self._check_open_()
        self._is_iterating_ = False
        self._buffer_.flush()

    def readable(self) -> bool:
        return self._buffer_.readable()

    def writable(self) -> bool:
        return self._buffer_.writable()

    def seekable(self) -> bool:
        return self._buffer_.seekable()

    def isatty(self) -> bool:
        return self._buffer_.isatty()

    def fileno(self) -> int:
        return self._buffer_.fileno()

    def write(self, text: str, /) -> int:
        self._check_open_()
        if not self._is_writable_:
            raise _UnsupportedOperation("not writable")
        newline = self._newline_
        data = self._codec_.encode(text.replace("\n", newline) if newline and newline != "\n" else text)
        if self._must_write_mark_:
            self._buffer_.write(b"\xef\xbb\xbf")
            self._must_write_mark_ = False
        self._buffer_.write(data)
        if self._flushes_lines_ and ("\n" in text or "\r" in text):
            self._buffer_.flush()
        if self._chunk_ or self._rest_:
            self._forget_()
        return len(text)

    def _decoded_(self, data: bytes) -> str:
        text = self._codec_.decode(data)
        return with_plain_newlines(text) if self._newline_ is None else text

    def _advance_(self, fresh: bytes, is_last: bool) -> None:
        """Makes a new chunk of the bytes that were read last."""
        data = self._rest_ + fresh if self._rest_ else fresh
        self._forget_()
        length = len(data) if is_last else self._codec_.whole_length(data)
        # A carriage return may be half of a line end.
        if not is_last and length and data[length - 1] == 13 and self._newline_ not in ("\n", "\r"):
            length -= 1
        start = 3 if self._may_read_mark_ and data.startswith(b"\xef\xbb\xbf") else 0
        self._may_read_mark_ &= length == 0
        chunk = _bytes_at(data._items + start, length - start)
        self._text_, self._chunk_ = self._decoded_(chunk), chunk
        self._rest_ = _bytes_at(data._items + length, len(data) - length)

    def _check_readable_(self) -> None:
        self._check_open_()
        if not self._is_readable_:
            raise _UnsupportedOperation("not readable")

    def _take_(self, end: int) -> str:
        start, self._used_ = self._used_, end
        return _runtime.str_slice(self._text_, start, end)

    def _gather_(self, size: int, is_line: bool) -> str:
        """Reads up to `size` characters, or without limit if that is negative."""
        text, is_last = "", False
        earlier: list[str] | None = None
        while True:
            end = line_end(self._text_, self._used_, self._newline_) if is_line else -1
            available = (len(self._text_) if end < 0 else end) - self._used_
            count = available if size < 0 else min(size, available)
            text, size = self._take_(self._used_ + count), size - count
            if end >= 0 or size == 0 or is_last:
                return text if earlier is None else "".join(earlier) + text
            if text:
                earlier = earlier or []
                earlier.append(text)
            fresh = self._buffer_.read1(BUFFER_SIZE)
            is_last = not fresh
            self._advance_(fresh, is_last)

    def read(self, size: int | None = -1, /) -> str:
        self._check_readable_()
        if size is not None and size >= 0:
            return self._gather_(size, False)
        first = self._take_(len(self._text_))
        self._advance_(self._buffer_.read(), True)
        text = first + self._text_
        self._forget_()
        return text

    def readline(self, size: int | None = -1, /) -> str:
        self._check_readable_()
        return self._gather_(-1 if size is None else size, True)

    def _step_(self) -> tuple[str] | None:
        self._check_open_()
        self._is_iterating_ = True
        line = self.readline()
        self._is_iterating_ = line != ""
        return (line,) if line else None

    def _check_seekable_(self) -> None:
        self._check_open_()
        if not self._buffer_.seekable():
            raise _UnsupportedOperation("underlying stream is not seekable")

    def tell(self) -> int:
        self._check_seekable_()
        if self._is_iterating_:
            raise OSError("telling position disabled by next() call")
        return self._buffer_.tell() - len(self._rest_) - len(self._chunk_) + self._bytes_used_()

    def _bytes_used_(self) -> int:
        """The longest start of the chunk that holds no more than the program has had."""
        chunk = self._chunk_
        if len(chunk) == len(self._text_) and self.errors == "strict":
            return self._used_
        if self._used_ == len(self._text_):
            return len(chunk)
        low, high = 0, len(chunk)
        while low < high:
            middle = (low + high + 1) // 2
            length = self._codec_.whole_length(_bytes_at(chunk._items, middle))
            if len(self._decoded_(_bytes_at(chunk._items, length))) <= self._used_:
                low = middle
            else:
                high = middle - 1
        return self._codec_.whole_length(_bytes_at(chunk._items, low))

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self._check_seekable_()
        if not 0 <= whence <= 2:
            raise ValueError(f"invalid whence ({whence}, should be 0, 1 or 2)")
        if whence and offset:
            raise _UnsupportedOperation(f"can't do nonzero {'cur' if whence == 1 else 'end'}-relative seeks")
        if offset < 0:
            raise ValueError(f"negative seek position {offset}")
        if whence == 1:
            offset, whence = self.tell(), 0
        self.flush()
        position = self._buffer_.seek(offset, whence)
        self._forget_()
        self._expect_mark_()
        return position

    def truncate(self, size: int | None = None, /) -> int:
        self.flush()
        return self._buffer_.truncate(size)
