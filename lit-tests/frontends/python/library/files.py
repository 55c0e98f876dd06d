# RUN: rm -rf %t && mkdir %t && cd %t
# RUN: run-both %s | FileCheck %s --match-full-lines
import io
import os
from collections.abc import Callable
from typing import IO, BinaryIO, TextIO


def attempt(action: Callable[[], object]) -> None:
    try:
        print(repr(action()))
    except (OSError, ValueError) as error:
        print(type(error).__name__, error)


def lines_of(file: TextIO) -> list[str]:
    return [line for line in file]


def patch(file: BinaryIO) -> bytes:
    file.read(2)
    file.write(b"\0")
    file.seek(-3, os.SEEK_CUR)
    return file.readline()


def size_of(file: IO[str] | IO[bytes]) -> int:
    return file.seek(0, io.SEEK_END)


with open("text", "w", encoding="utf-8-sig", newline="") as out:
    print("é", 1, sep="\r\n", end="\r", file=out)
    out.writelines(["x" * 8181, "€\r\n", "last"])
print(out.closed, out.name, out.mode, open("text", "rb").read(9), size_of(open("text")))
for newline in (None, "", "\r\n"):
    print([line[-3:] for line in lines_of(open("text", encoding="utf-8-sig", newline=newline))])
with open("text", "r+", encoding="utf-8") as both:
    both.readline()
    place = both.tell()
    print(place, repr(both.read(3)), both.seek(place), both.write("two"), both.truncate(), both.seek(0))
    print(both.readlines())
attempt(lambda: open("text", encoding="ascii").read())
attempt(lambda: open("text", encoding="ascii", errors="replace").readline())
attempt(lambda: open("text", "a", encoding="latin-1").write("€"))
attempt(lambda: open("text").write(""))
attempt(lambda: open("text", "x"))
attempt(lambda: open("text", "rw"))
attempt(lambda: open("."))
attempt(out.flush)

open("data", "wb").write(b"abcd\nef")
print(patch(open("data", "r+b")), patch(io.BytesIO(b"12345")), open("data", "ab").tell())
memory = io.StringIO("one\ntwo\n")
print(memory.readline(2), memory.write("E"), memory.seek(10), memory.write("!"), repr(memory.getvalue()))
print(lines_of(io.TextIOWrapper(io.BytesIO(b"\xe9\r\xe8"), encoding="latin-1")))
os.remove("text")
os.remove("data")

# CHECK: True text w b'\xef\xbb\xbf\xc3\xa9\r\n1\r' 8199
# CHECK-NEXT: ['é\n', '1\n', 'x€\n', 'ast']
# CHECK-NEXT: ['é\r\n', '1\r', '€\r\n', 'ast']
# CHECK-NEXT: ['é\r\n', '€\r\n', 'ast']
# CHECK-NEXT: 7 '1\nx' 7 3 10 0
# CHECK-NEXT: ['\ufeffé\n', 'two']
# CHECK-NEXT: UnicodeDecodeError 'ascii' codec can't decode byte 0xef in position 0: ordinal not in range(128)
# CHECK-NEXT: '�����\n'
# CHECK-NEXT: UnicodeEncodeError 'latin-1' codec can't encode character '\u20ac' in position 0: ordinal not in range(256)
# CHECK-NEXT: UnsupportedOperation not writable
# CHECK-NEXT: FileExistsError [Errno 17] File exists: 'text'
# CHECK-NEXT: ValueError must have exactly one of create/read/write/append mode
# CHECK-NEXT: IsADirectoryError [Errno 21] Is a directory: '.'
# CHECK-NEXT: ValueError I/O operation on closed file.
# CHECK-NEXT: b'ab\x00d\n' b'12\x0045' 7
# CHECK-NEXT: on 1 10 1 'onE\ntwo\n\x00\x00!'
# CHECK-NEXT: ['é\n', 'è']
