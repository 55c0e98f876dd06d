# The checks of a loop over lists leave LLVM free to use the processor's widest registers.
# RUN: terrace build %s --emit=asm -o - | FileCheck %s --check-prefix=GENERIC
# RUN: terrace build %s --emit=asm -o - --target-cpu=x86-64-v3 | FileCheck %s --check-prefix=WIDE
# RUN: terrace run %s --target-cpu=generic | FileCheck %s
# RUN: terrace build %s --target-cpu=native -o %t && %t | FileCheck %s
# RUN: not terrace run %s --target-cpu=pentium-9 2>&1 | FileCheck %s --check-prefix=UNKNOWN
# RUN: not terrace run %s --target-cpu=i386 2>&1 | FileCheck %s --check-prefix=UNKNOWN
# GENERIC-NOT: ymm
# GENERIC: {{^.}}mulpd
# GENERIC-NOT: ymm
# WIDE: vmulpd {{.*}}ymm
# UNKNOWN: error: --target-cpu: LLVM knows no 64-bit processor called
# UNKNOWN-NOT: ignoring
import sys


def scale(target: list[float], source: list[float], count: int) -> None:
    for index in range(count):
        target[index] += source[index] * 3.0


ones, sums = [1.0] * 100 * len(sys.argv), [0.5] * 101 * len(sys.argv)
try:
    scale(sums, ones, 101 * len(sys.argv))
except IndexError:
    # CHECK: 350.5
    print(sum(sums))
