# RUN: terrace layout %s | FileCheck %s
# RUN: terrace layout %s --class Word --format=dot | FileCheck %s --check-prefix=DOT
from terrace import Array, packed, struct, u8, u16, u32, union


@struct
class Padded:
    kind: u8
    size: u32
    name: str


# CHECK: struct main.Padded ({{.*}}layout.py:7)
# CHECK-NEXT: size 16, alignment 8
# CHECK: 0 1 kind main.Padded i8
# CHECK-NEXT: 1 3 (padding)
# CHECK-NEXT: 4 4 size main.Padded i32
# CHECK-NEXT: 8 8 name main.Padded !class.str


@packed
class Tight:
    kind: u8
    size: u32


# CHECK: packed struct main.Tight
# CHECK-NEXT: size 5, alignment 1
# CHECK: 1 4 size


@union
class Word:
    whole: u32
    halves: Array[u16, 3]


# CHECK: union main.Word
# CHECK-NEXT: size 8, alignment 4
# CHECK: 0 4 whole
# CHECK-NEXT: 0 6 halves main.Word !mem.array<i16, 3>
# CHECK-NEXT: 6 2 (padding)
# DOT: 0 [label = "{main.Word|size\ 8,\ alignment\ 4\l|
