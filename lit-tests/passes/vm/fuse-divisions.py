# RUN: terrace opt %s -O1 --to vm | FileCheck %s
# RUN: run-both %s -O1 | FileCheck %s --check-prefix=OUT --match-full-lines


# CHECK-LABEL: vm.func @main.by_register
# CHECK-NOT: vm.select
# CHECK: vm.binary floor_div
# CHECK-NOT: vm.select
# CHECK: vm.binary mod
def by_register(a: int, b: int) -> tuple[int, int]:
    return a // b, a % b


# CHECK-LABEL: vm.func @main.by_constant
# CHECK: vm.binary_imm floor_div %arg0, 7
# CHECK: vm.binary_imm mod %arg0, 7
# CHECK: vm.binary_imm mod %arg0, -7
# CHECK: vm.binary mod
def by_constant(a: int) -> tuple[int, int, int, int]:
    return a // 7, a % 7, a % -7, a % 5_000_000_000


def remainder(a: int, b: int) -> int:
    return a % b


# OUT: (3, 1) (-4, 1) (-4, -1) (3, -1) (-3, 0)
print(by_register(7, 2), by_register(-7, 2), by_register(7, -2), by_register(-7, -2), by_register(-6, 2))
# OUT-NEXT: (1, 2, -5, 9) (-2, 5, -2, 4999999991) (-2, 0, 0, 4999999986)
print(by_constant(9), by_constant(-9), by_constant(-14))
# OUT-NEXT: 0 9223372036854775806
print(remainder(-9223372036854775807 - 1, -1), remainder(-9223372036854775807 - 1, 9223372036854775807))
