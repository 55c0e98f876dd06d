# RUN: terrace build %s --emit=obj -o %t.o
# RUN: FileCheck %s < %t.h
# RUN: cc -Wall -Werror -fsyntax-only -x c -include %t.h /dev/null
# RUN: c++ -Wall -Werror -fsyntax-only -x c++ -include %t.h /dev/null
# The header has each type that C can lay out, and leaves the others incomplete.
from terrace import *


@packed
class Tag:
    int: u8
    rows: Array[Array[i16, 3], 2]


@union
class Value:
    tag: Tag
    port: Ptr[Volatile[u32]]
    handlers: Array[CFunction[[bool], Ptr[u8]], 2]


@struct
class Secret:
    name: str


@export("use_value")
def use(value: Value, new: Ptr[Secret], row: Ptr[Array[f32, 4]], text: Ptr[str]) -> float:
    return 0.0


# CHECK: typedef struct Secret Secret;
# CHECK: struct __attribute__((packed)) Tag {
# CHECK-NEXT: uint8_t int_;
# CHECK-NEXT: int16_t rows[2][3];
# CHECK: union Value {
# CHECK-NEXT: Tag tag;
# CHECK-NEXT: uint32_t volatile *port;
# CHECK-NEXT: uint8_t *(*handlers[2])(bool);
# CHECK-NOT: name
# CHECK: double use_value(Value value, Secret *new_, float (*row)[4], void *text);
