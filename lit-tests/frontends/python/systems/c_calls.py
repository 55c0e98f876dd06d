# RUN: run-both -O0 %s | FileCheck %s --match-full-lines
# RUN: run-both -O2 --gc-stress %s | FileCheck %s --match-full-lines
# Functions of the C library: variadic ones, structs by value, callbacks, and pointers to functions.
from terrace import *


@struct
class Quotient:
    whole: i32
    rest: i32


@extern
def div(dividend: i32, divisor: i32) -> Quotient: ...


@extern("strlen")
def length(text: Ptr[u8]) -> u64: ...


@extern
def printf(format: Ptr[u8], *arguments: object) -> i32: ...


@extern
def cbrtf(number: f32) -> f32: ...


@extern
def qsort(items: Ptr[None], count: u64, size: u64, compare: CFunction[[Ptr[i16], Ptr[i16]], i32]) -> None: ...


def descending(left: Ptr[i16], right: Ptr[i16]) -> i32:
    order.append(f"{left[0]}")
    return i32(right[0]) - left[0]


@struct
class Operations:
    root: CFunction[[f32], f32]


order: list[str] = []
print(div(17, 5), length(c_string("é€😀")), from_c_string(c_string("é€😀!")), from_c_string(c_string("é€"), 4))
printf(c_string("%d %s %.2f %ld %d\n"), i8(-3), c_string("text"), f32(0.5), 1 << 40, True)
numbers = Array[i16, 5](3, -1, 4, -1, 5)
qsort(addressof(numbers), len(numbers), sizeof(i16), descending)
print(numbers, len(order) >= 4, Operations(cbrtf).root(27), bool(zeroed(Operations).root))

# CHECK: Quotient(whole=3, rest=2) 9 é€😀! é�
# CHECK-NEXT: -3 text 0.50 1099511627776 1
# CHECK-NEXT: [5, 4, 3, -1, -1] True 3.0 False
