# The divisor may be zero, so its check stays. Past that check, nothing is negative and no correction is left.
# RUN: terrace opt %s --to mem --disable-pass=inline | FileCheck %s
# RUN: run-both %s | FileCheck %s --check-prefix=OUTPUT

# CHECK-LABEL: func.func private @main.split
# CHECK-NOT: arith.select
# CHECK: arith.divui
# CHECK-NOT: arith.select
# CHECK: arith.remui
# CHECK-NOT: arith.select
# CHECK: {{^  }$}}
def split(a: int, b: int) -> tuple[int, int]:
    if a >= 0 and b >= 0:
        return a // b, a % b
    return 0, 0


# OUTPUT: (3, 2) (0, 0)
print(split(17, 5), split(-17, 5))
