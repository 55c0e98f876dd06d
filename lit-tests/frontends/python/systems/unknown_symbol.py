# RUN: not terrace run %s 2>&1 | FileCheck %s
# RUN: not terrace run --backend=vm %s 2>&1 | FileCheck %s
# RUN: not terrace build %s -o %t 2>&1 | FileCheck %s
from terrace import extern


@extern
def no_library_has_this() -> int: ...


# CHECK: unknown_symbol.py:[[@LINE-3]]:5: error: {{.*}}`no_library_has_this`
print(no_library_has_this())
