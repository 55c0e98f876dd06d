"""`terrace`. `terrace.pyi` describes it, and `src/library.rs` lists the names that the compiler adds."""

from _machine import Ptr as Ptr
from _sized import f32 as f32
from _sized import i8 as i8
from _sized import i16 as i16
from _sized import i32 as i32
from _sized import i64 as i64
from _sized import u8 as u8
from _sized import u16 as u16
from _sized import u32 as u32
from _sized import u64 as u64
from _systems import Array as Array
from _systems import CFunction as CFunction
from _systems import VoidPtr as VoidPtr
from _systems import Volatile as Volatile
from _systems import c_string as c_string
from _systems import free as free
from _systems import from_c_string as from_c_string
