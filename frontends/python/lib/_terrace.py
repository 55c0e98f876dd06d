"""`terrace`. `terrace.pyi` describes it, and `src/library.rs` lists the names that the compiler adds."""

from _machine import Ptr
from _sized import f32, i8, i16, i32, i64, u8, u16, u32, u64
from _systems import Array, CFunction, VoidPtr, Volatile, c_string, free, from_c_string
