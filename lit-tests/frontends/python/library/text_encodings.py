# RUN: run-both %s | FileCheck %s --match-full-lines
from typing import Callable


def show[T](action: Callable[[], T]) -> None:
    try:
        print(ascii(action()))
    except Exception as error:
        print(type(error).__name__, error)


text = "aé€🙂"
for encoding in ["UTF8", "utf-8-sig", "utf-16", "utf_16_be", "utf-32-le"]:
    data = text.encode(encoding)
    print(data.hex(), str(data, encoding) == text)
    show(lambda: data[:-1].decode(encoding))
    show(lambda: (text + chr(0xD800)).encode(encoding))
for encoding in ["ascii", "ISO-8859-1", "windows-1252", "nonsense"]:
    show(lambda: text.encode(encoding))
    show(lambda: b"a\x80\x81\xe9".decode(encoding))
for errors in ["ignore", "replace", "backslashreplace", "xmlcharrefreplace", "surrogateescape", "other"]:
    show(lambda: text.encode("ascii", errors))
    show(lambda: b"a\xe2\x82b\xff".decode(errors=errors))
for data in [b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xf0\x9fa"]:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        print(error.encoding, error.object, error.start, error.end, error.reason, repr(error))
show(lambda: b"\x00\xd8a\x00".decode("utf-16"))
show(lambda: b"\x00\x00\x11\x00".decode("utf-32"))
print(
    b"\xff".decode("utf-8", "surrogateescape").encode("utf-8", "surrogateescape"), b"\xc3\xa9".decode() == "é"
)

# CHECK: 61c3a9e282acf09f9982 True
# CHECK-NEXT: UnicodeDecodeError 'utf-8' codec can't decode bytes in position 6-8: unexpected end of data
# CHECK-NEXT: UnicodeEncodeError 'utf-8' codec can't encode character '\ud800' in position 4: surrogates not allowed
# CHECK-NEXT: efbbbf61c3a9e282acf09f9982 True
# CHECK-NEXT: UnicodeDecodeError 'utf-8' codec can't decode bytes in position 6-8: unexpected end of data
# CHECK-NEXT: UnicodeEncodeError 'utf-8' codec can't encode character '\ud800' in position 4: surrogates not allowed
# CHECK-NEXT: fffe6100e900ac203dd842de True
# CHECK-NEXT: UnicodeDecodeError 'utf-16-le' codec can't decode bytes in position 8-10: unexpected end of data
# CHECK-NEXT: UnicodeEncodeError 'utf-16' codec can't encode character '\ud800' in position 4: surrogates not allowed
# CHECK-NEXT: 006100e920acd83dde42 True
# CHECK-NEXT: UnicodeDecodeError 'utf-16-be' codec can't decode bytes in position 6-8: unexpected end of data
# CHECK-NEXT: UnicodeEncodeError 'utf-16-be' codec can't encode character '\ud800' in position 4: surrogates not allowed
# CHECK-NEXT: 61000000e9000000ac20000042f60100 True
# CHECK-NEXT: UnicodeDecodeError 'utf-32-le' codec can't decode bytes in position 12-14: truncated data
# CHECK-NEXT: UnicodeEncodeError 'utf-32-le' codec can't encode character '\ud800' in position 4: surrogates not allowed
# CHECK-NEXT: UnicodeEncodeError 'ascii' codec can't encode characters in position 1-3: ordinal not in range(128)
# CHECK-NEXT: UnicodeDecodeError 'ascii' codec can't decode byte 0x80 in position 1: ordinal not in range(128)
# CHECK-NEXT: UnicodeEncodeError 'latin-1' codec can't encode characters in position 2-3: ordinal not in range(256)
# CHECK-NEXT: 'a\x80\x81\xe9'
# CHECK-NEXT: UnicodeEncodeError 'charmap' codec can't encode character '\U0001f642' in position 3: character maps to <undefined>
# CHECK-NEXT: UnicodeDecodeError 'charmap' codec can't decode byte 0x81 in position 2: character maps to <undefined>
# CHECK-NEXT: LookupError unknown encoding: nonsense
# CHECK-NEXT: LookupError unknown encoding: nonsense
# CHECK-NEXT: b'a'
# CHECK-NEXT: 'ab'
# CHECK-NEXT: b'a???'
# CHECK-NEXT: 'a\ufffdb\ufffd'
# CHECK-NEXT: b'a\\xe9\\u20ac\\U0001f642'
# CHECK-NEXT: 'a\\xe2\\x82b\\xff'
# CHECK-NEXT: b'a&#233;&#8364;&#128578;'
# CHECK-NEXT: TypeError don't know how to handle UnicodeDecodeError in error callback
# CHECK-NEXT: UnicodeEncodeError 'ascii' codec can't encode characters in position 1-3: ordinal not in range(128)
# CHECK-NEXT: 'a\udce2\udc82b\udcff'
# CHECK-NEXT: LookupError unknown error handler name 'other'
# CHECK-NEXT: LookupError unknown error handler name 'other'
# CHECK-NEXT: utf-8 b'\xc0\x80' 0 1 invalid start byte UnicodeDecodeError('utf-8', b'\xc0\x80', 0, 1, 'invalid start byte')
# CHECK-NEXT: utf-8 b'\xed\xa0\x80' 0 1 invalid continuation byte UnicodeDecodeError('utf-8', b'\xed\xa0\x80', 0, 1, 'invalid continuation byte')
# CHECK-NEXT: utf-8 b'\xf4\x90\x80\x80' 0 1 invalid continuation byte UnicodeDecodeError('utf-8', b'\xf4\x90\x80\x80', 0, 1, 'invalid continuation byte')
# CHECK-NEXT: utf-8 b'\xf0\x9fa' 0 2 invalid continuation byte UnicodeDecodeError('utf-8', b'\xf0\x9fa', 0, 2, 'invalid continuation byte')
# CHECK-NEXT: UnicodeDecodeError 'utf-16-le' codec can't decode bytes in position 0-1: illegal UTF-16 surrogate
# CHECK-NEXT: UnicodeDecodeError 'utf-32-le' codec can't decode bytes in position 0-3: code point not in range(0x110000)
# CHECK-NEXT: b'\xff' True
