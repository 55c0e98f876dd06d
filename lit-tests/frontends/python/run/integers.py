# RUN: run-both %s | FileCheck %s --match-full-lines
# Integer arithmetic is exact up to the limits of 64 bits, also against floats.
largest = 9223372036854775807
smallest = -9223372036854775808
print(largest / 3, (2**53 + 1) / 1, smallest / -1, 0 / -5)
print(2**53 + 1 == 2.0**53, 2**53 + 1 > 2.0**53, 2.0**53 < 2**53 + 1, largest < 2.0**63, largest == 2.0**63)
print(smallest == -(2.0**63), 2**-2, (-2) ** 63, 0**0, 1 << 62, -1 << 63, 5 >> 200, -5 >> 200, 0 << 99)
nan = float("nan")
print(nan == 1, nan != 1, nan < 1, 1 >= nan, float("inf") > largest)
print(True & 3, 3 | True, True ^ True, ~5, +True, True / 2, 2.5 * True, True < 2.5)
print(int("-12"), int(-3.9), int(True), int(), float(3), float(" 1e3 "), bool(0.0), bool("x"), bool())
print(abs(-3), abs(-2.5), abs(True), divmod(-7, 2), divmod(7.5, -2), divmod(7, 2.0), smallest % -1)
print(min(1, 2.5), max(1, 2.5), min(3, 1, 2), max([4, 9, 2]), min(["b", "a"]), max(True, 1))
print(sum([1, 2, 3]), sum([0.1, 0.2, 0.3]), sum(range(5)), sum([True, True]), sum([1], 10))

# CHECK: 3.0744573456182584e+18 9007199254740992.0 9.223372036854776e+18 -0.0
# CHECK-NEXT: False True True True False
# CHECK-NEXT: True 0.25 -9223372036854775808 1 4611686018427387904 -9223372036854775808 0 -1 0
# CHECK-NEXT: False True False False True
# CHECK-NEXT: 1 3 False -6 1 0.5 2.5 True
# CHECK-NEXT: -12 -3 1 0 3.0 1000.0 False True False
# CHECK-NEXT: 3 2.5 1 (-4, 1) (-4.0, -0.5) (3.0, 1.0) 0
# CHECK-NEXT: 1 2.5 1 9 a True
# CHECK-NEXT: 6 0.6 10 2 11
