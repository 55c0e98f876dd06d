# RUN: run-both %s | FileCheck %s --match-full-lines
import copy


class Counter:
    def __init__(self) -> None:
        self.count = 0
        self.callback = self.step

    def step(self) -> None:
        self.count += 1


class CodedError(Exception):
    def __init__(self, code: int) -> None:
        super().__init__(code)


def show(counter: Counter | None) -> None:
    print(copy.deepcopy(counter) is counter, copy.copy(counter) is counter)


original = Counter()
twin = copy.deepcopy(original)
twin.callback()
print(original.count, twin.count)
show(original)
show(None)
print(repr(copy.deepcopy(ValueError(1))), repr(copy.copy(CodedError(2))), repr(copy.deepcopy(CodedError(3))))

# CHECK: 0 1
# CHECK-NEXT: False False
# CHECK-NEXT: True True
# CHECK-NEXT: ValueError(1) CodedError(2) CodedError(3)
