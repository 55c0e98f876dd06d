# RUN: run-both %s | FileCheck %s --check-prefix=OUTPUT --match-full-lines
# RUN: terrace build -O2 --emit=llvm-ir %s -o - | FileCheck %s --implicit-check-not=' volatile '
# RUN: terrace opt -O2 --to vm %s | FileCheck %s --check-prefix=VM --implicit-check-not=' volatile '
# No pass drops, merges or reorders a volatile access. The plain field beside it needs no access at all.
from terrace import Ptr, Volatile, addressof, struct, u8, u16, u32, zeroed


@struct
class Device:
    control: Volatile[u32]
    plain: u16


def drive() -> int:
    device = zeroed(Device)
    device.control = 2
    device.control = 2
    device.plain = 3
    device.control
    port = Ptr[Volatile[u8]](addressof(device.control))
    port[0] = 4
    return device.control + device.control + port[0]


print(drive())

# OUTPUT: 12

# CHECK-COUNT-2: store volatile i32 2
# CHECK: load volatile i32
# CHECK: store volatile i8 4
# CHECK-COUNT-2: load volatile i32
# CHECK: load volatile i8

# VM-COUNT-2: vm.store volatile b32
# VM: vm.load volatile b32
# VM: vm.store volatile b8
# VM-COUNT-2: vm.load volatile b32
# VM: vm.load volatile b8
