# RUN: run-both %s | FileCheck %s --match-full-lines
from typing import Callable


def show[T](action: Callable[[], T]) -> None:
    try:
        print(ascii(action()))
    except Exception as error:
        print(type(error).__name__, error)


def exercise[B](data: B) -> None:
    print(data, len(data), data[0], data[-1], data[2:5], data[::-4], data[7:2], list(data[:3]))
    print(
        data.find(b"b"), data.rfind(97, 0, -3), data.count(b"a"), data.find(b"", 99), b"Ab" in data, 0 in data
    )
    print(
        data.split(), data.rsplit(None, 1), data.split(b"a", 1), data.splitlines(True), data.partition(b"'")
    )
    print(data.strip(), data.lstrip(b" a"), data.replace(b"a", b"--"), data.removesuffix(b"\n"))
    print(data.title(), data.swapcase(), data.isascii(), data[1:3].islower(), data[4:6].istitle())
    print(data.startswith((b"x", b" a")), data[:2].center(5, b"*"), data[1:2].join([b"1", bytearray(b"2")]))
    print(data[:3] + b"!", 2 * data[:2], data < b"a", data == bytes(data), data[:5].hex(":", 2))
    print(data.translate(bytes.maketrans(b"ab", b"xy"), b" \r\n"))
    show(lambda: data[99])
    show(lambda: data.index(b"z"))
    show(lambda: data.find(256))


exercise(b" ab Ab'\xff\x85a\r\nb\n")
exercise(bytearray(b" ab Ab'\xff\x85a\r\nb\n"))

buffer = bytearray(range(48, 58))
frozen = bytes(buffer)
buffer[1:3] = b"long"
buffer[::5] = [65, 66, 67]
del buffer[:2], buffer[-1], buffer[1::4]
buffer.insert(0, 33)
buffer += buffer[:2]
buffer.extend(buffer)
buffer.reverse()
print(buffer.pop(), buffer.pop(0), buffer, frozen)
show(lambda: buffer.extend([1, 256]))
show(lambda: buffer.remove(0))
print(len(buffer), {b"key": 1}[b"k" + b"ey"], bytes(2), bytes.fromhex("00 Ff"), bytes("é", "latin-1"))

# Many near misses make the search change its method.
haystack = b"a" * 3000 + b"b" + b"a" * 3000
print(haystack.find(b"a" * 200 + b"b"), haystack.rfind(b"ab" + b"a" * 200), b"a" * 200 + b"c" in haystack)

print((258).to_bytes(3, "little"), (-2).to_bytes(9, signed=True), int.from_bytes(b"\xff\x7f", signed=True))
print(
    int(b" 12 "), int(bytearray(b"ff"), 16), float(b"1.5"), ord(b"a"), True.numerator, (3).as_integer_ratio()
)
show(lambda: (128).to_bytes(signed=True))
show(lambda: (-1).to_bytes(2))
show(lambda: int(b"1\xa0"))
show(lambda: bytes([256]))
show(lambda: bytes.fromhex("0 1"))

# CHECK: b" ab Ab'\xff\x85a\r\nb\n" 14 32 10 b'b A' b'\naba' b'' [32, 97, 98]
# CHECK-NEXT: 2 9 2 -1 True False
# CHECK-NEXT: [b'ab', b"Ab'\xff\x85a", b'b'] [b" ab Ab'\xff\x85a", b'b'] [b' ', b"b Ab'\xff\x85a\r\nb\n"] [b" ab Ab'\xff\x85a\r\n", b'b\n'] (b' ab Ab', b"'", b'\xff\x85a\r\nb\n')
# CHECK-NEXT: b"ab Ab'\xff\x85a\r\nb" b"b Ab'\xff\x85a\r\nb\n" b" --b Ab'\xff\x85--\r\nb\n" b" ab Ab'\xff\x85a\r\nb"
# CHECK-NEXT: b" Ab Ab'\xff\x85A\r\nB\n" b" AB aB'\xff\x85A\r\nB\n" False True True
# CHECK-NEXT: True b'** a*' b'1a2'
# CHECK-NEXT: b' ab!' b' a a' True True 20:6162:2041
# CHECK-NEXT: b"xyAy'\xff\x85xy"
# CHECK-NEXT: IndexError index out of range
# CHECK-NEXT: ValueError subsection not found
# CHECK-NEXT: ValueError byte must be in range(0, 256)
# CHECK-NEXT: bytearray(b" ab Ab\'\xff\x85a\r\nb\n") 14 32 10 bytearray(b'b A') bytearray(b'\naba') bytearray(b'') [32, 97, 98]
# CHECK-NEXT: 2 9 2 -1 True False
# CHECK-NEXT: [bytearray(b'ab'), bytearray(b"Ab\'\xff\x85a"), bytearray(b'b')] [bytearray(b" ab Ab\'\xff\x85a"), bytearray(b'b')] [bytearray(b' '), bytearray(b"b Ab\'\xff\x85a\r\nb\n")] [bytearray(b" ab Ab\'\xff\x85a\r\n"), bytearray(b'b\n')] (bytearray(b' ab Ab'), bytearray(b"\'"), bytearray(b'\xff\x85a\r\nb\n'))
# CHECK-NEXT: bytearray(b"ab Ab\'\xff\x85a\r\nb") bytearray(b"b Ab\'\xff\x85a\r\nb\n") bytearray(b" --b Ab\'\xff\x85--\r\nb\n") bytearray(b" ab Ab\'\xff\x85a\r\nb")
# CHECK-NEXT: bytearray(b" Ab Ab\'\xff\x85A\r\nB\n") bytearray(b" AB aB\'\xff\x85A\r\nB\n") False True True
# CHECK-NEXT: True bytearray(b'** a*') bytearray(b'1a2')
# CHECK-NEXT: bytearray(b' ab!') bytearray(b' a a') True True 20:6162:2041
# CHECK-NEXT: bytearray(b"xyAy\'\xff\x85xy")
# CHECK-NEXT: IndexError bytearray index out of range
# CHECK-NEXT: ValueError subsection not found
# CHECK-NEXT: ValueError byte must be in range(0, 256)
# CHECK-NEXT: 33 111 bytearray(b'!C764Bgo!o!C764Bgo') b'0123456789'
# CHECK-NEXT: ValueError byte must be in range(0, 256)
# CHECK-NEXT: ValueError value not found in bytearray
# CHECK-NEXT: 18 1 b'\x00\x00' b'\x00\xff' b'\xe9'
# CHECK-NEXT: 2800 2999 False
# CHECK-NEXT: b'\x02\x01\x00' b'\xff\xff\xff\xff\xff\xff\xff\xff\xfe' -129
# CHECK-NEXT: 12 255 1.5 97 1 (3, 1)
# CHECK-NEXT: OverflowError int too big to convert
# CHECK-NEXT: OverflowError can't convert negative int to unsigned
# CHECK-NEXT: ValueError invalid literal for int() with base 10: b'1\xa0'
# CHECK-NEXT: ValueError bytes must be in range(0, 256)
# CHECK-NEXT: ValueError non-hexadecimal number found in fromhex() arg at position 1
