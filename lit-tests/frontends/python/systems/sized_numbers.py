# RUN: run-both -O0 %s | FileCheck %s --match-full-lines
# RUN: run-both -O2 --gc-stress %s | FileCheck %s --match-full-lines
# Sized integers wrap, and meet other numbers by the rules in docs/systems.md.
from terrace import f32, i8, i16, i32, i64, u8, u16, u32, u64

byte: u8 = 250
print(byte + 10, 10 + byte, byte * byte, -byte, ~byte, byte >> 3, byte << 3, byte // 7, byte % 7, byte**2, byte / 4)
print(i8(127) + 1, i8(-128) // -1, i8(-7) // 2, i8(-7) % 2, i8(-7) >> 1, abs(i8(-128)), i16(70000), u16(-1), i32(3.9))
print(u8(1) << 8, i8(-1) >> 100, u64(1) << 63, u32(u8(255)), u32(i8(-1)), i8(u8(200)), u8("300"), u8(True), u8())
count = 1000
print(byte + count, byte + u16(65535), byte + i8(-1), u32(1) + i32(-2), i64(1) << 63, byte * 0.5, f32(0.1) + 1)
byte += count
print(byte, byte == 226, byte < count, byte > -1, byte != 1000, u64(-1) > -1, -1 < u64(0), u64(5) == i8(5))


def fnv(text: str) -> u64:
    state: u64 = 0xCBF29CE484222325
    for letter in text:
        state = (state ^ ord(letter)) * 0x100000001B3
    return state


print(fnv("a"), hex(fnv("a")), f"{fnv('a'):,} {u8(7):03b}", float(u64(-1)), u64(-1) // 10, u64(-1) % 10)
print(i8(-1).bit_count(), u64(-1).bit_count(), u64(-1).bit_length(), hash(u8(5)), {u8(1): "a"}[1], "ab" * u8(2))
values: list[u16] = [1, 2, 65535]
print(values, sum(values), values[u8(2)], sorted(values, reverse=True), max(values), list(range(u8(3))))
print(f32(0.1), float(f32(0.1)), f32(1) / 3, f32(16777217), f32(0.1) == 0.1, f32(2) ** 0.5, int(f32(2.5)), f32(1e40))


def narrow(number: int) -> u8:
    return number


for attempt in [lambda: narrow(255), lambda: narrow(256), lambda: u8(1) // 0, lambda: u8(int(u64(-1)))]:
    try:
        print(attempt())
    except ArithmeticError as error:
        print(repr(error))

# CHECK: 4 4 36 6 5 31 208 35 5 36 62.5
# CHECK-NEXT: -128 -128 -4 1 -4 -128 4464 65535 3
# CHECK-NEXT: 0 -1 9223372036854775808 255 4294967295 -56 44 1 0
# CHECK-NEXT: 1250 249 249 -1 -9223372036854775808 125.0 1.1
# CHECK-NEXT: 226 True True True True True True True
# CHECK-NEXT: 12638187200555641996 0xaf63dc4c8601ec8c 12,638,187,200,555,641,996 111 1.8446744073709552e+19 1844674407370955161 5
# CHECK-NEXT: 8 64 64 5 a abab
# CHECK-NEXT: [1, 2, 65535] 65538 65535 [65535, 2, 1] 65535 [0, 1, 2]
# CHECK-NEXT: 0.1 0.10000000149011612 0.33333334 16777216.0 True 1.4142135 2 inf
# CHECK-NEXT: 255
# CHECK-NEXT: OverflowError('256 does not fit in u8')
# CHECK-NEXT: ZeroDivisionError('integer division or modulo by zero')
# CHECK-NEXT: OverflowError('18446744073709551615 does not fit in int')
