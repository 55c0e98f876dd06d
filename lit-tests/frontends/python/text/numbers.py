# RUN: run-both %s | FileCheck %s --match-full-lines
# Rounding, hashes, bits and other bases.
print(0.5.__round__(), 1.5.__round__(), (-2.5).__round__(None), 2.675.__round__(2), 1250.0.__round__(-2))
print((25).__round__(-1), (-35).__round__(-1), (26).__round__(-1), (7).__round__(), (7).__round__(2), (7).__round__(-30))
for digits in [1, None]:
    print(2.25.__round__(digits))
for number in [0, -1, 255, 2305843009213693951, -2305843009213693952, -9223372036854775808]:
    print(number.__hash__(), number.bit_length(), number.bit_count(), hex(number), oct(number))
for value in [-0.0, -1.0, 0.1, 1e300, 5e-324, float("-inf")]:
    print(value.__hash__(), value.is_integer())
print(True.__hash__(), True.__index__(), True.__round__(), (3).is_integer(), bin(True), bin(-5))
print("ab".__hash__() == "AB".lower().__hash__(), "ab".__hash__() == "ba".__hash__())
print(int("ff", 16), int(" -0b1_1 ", 0), int("z", base=36), int("0o17", 8))


class Seven:
    def __index__(self) -> int:
        return 7


print(bin(Seven()))

# CHECK: 0 2 -2 2.67 1200.0
# CHECK-NEXT: 20 -40 30 7 7 0
# CHECK-NEXT: 2.2
# CHECK-NEXT: 2
# CHECK-NEXT: 0 0 0 0x0 0o0
# CHECK-NEXT: -2 1 1 -0x1 -0o1
# CHECK-NEXT: 255 8 8 0xff 0o377
# CHECK-NEXT: 0 61 61 0x1fffffffffffffff 0o177777777777777777777
# CHECK-NEXT: -2 62 1 -0x2000000000000000 -0o200000000000000000000
# CHECK-NEXT: -4 64 1 -0x8000000000000000 -0o1000000000000000000000
# CHECK-NEXT: 0 True
# CHECK-NEXT: -2 True
# CHECK-NEXT: 230584300921369408 False
# CHECK-NEXT: 1224995262755759164 True
# CHECK-NEXT: 16777216 False
# CHECK-NEXT: -314159 False
# CHECK-NEXT: 1 1 1 True 0b1 -0b101
# CHECK-NEXT: True False
# CHECK-NEXT: 255 -3 35 15
# CHECK-NEXT: 0b111
