# RUN: run-both %s | FileCheck %s --match-full-lines
# A closure sees what is assigned after it is made, also by `:=` in a default.
def kept_by_builtins() -> None:
    x = 1
    entries = dict(key=lambda: x)
    least = min((x + i for i in range(2)), (x for _ in range(2)), key=lambda _: 0)
    x = 10
    print(entries["key"](), list(least))


def assigned_in_defaults() -> None:
    x = y = 1
    both = lambda: (x, y)
    first = lambda a=(x := 5): a

    def second(a: int = (y := 7)) -> int:
        return a

    print(both(), first(), second())


kept_by_builtins()
assigned_in_defaults()

# CHECK: 10 [10, 11]
# CHECK-NEXT: (5, 7) 5 7
