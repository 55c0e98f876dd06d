# RUN: run-both %s | FileCheck %s --match-full-lines
# Overrides may change defaults, add and reorder parameters, widen them, and narrow the result.
class Base:
    def line(self, text: str, width: int = 4) -> str:
        return text.ljust(width, ".")

    def flags(self, *, bold: bool = False, boxed: bool = False) -> str:
        return f"{bold} {boxed}"

    def measure(self, n: int) -> int | None:
        return None

    def copy(self) -> "Base":
        return Base()


class Wide(Base):
    def line(self, text: str, width: int = 6, fill: str = "_") -> str:
        return text.ljust(width, fill)

    def flags(self, *, boxed: bool = True, faint: bool = False, bold: bool = False) -> str:
        return f"{bold} {boxed} {faint}"

    def measure(self, n: int | str) -> int:
        return len(n) if isinstance(n, str) else n

    def copy(self) -> "Wide":
        return Wide()


class First:
    def __init__(self) -> None:
        super().__init__()
        print("first")


class Second:
    def __init__(self, label: str = "second") -> None:
        super().__init__()
        print(label)


class Both(First, Second):
    pass


for printer in [Base(), Wide()]:
    print(printer.line("a"), printer.line(width=3, text="b"), printer.flags(), printer.flags(bold=True))
    print(printer.measure(3), printer.copy().line("c"))
print(Wide().measure("four") + 1, Wide().copy().line("d", fill="+"))
First()
Both()

# CHECK: a... b.. False False True False
# CHECK-NEXT: None c...
# CHECK-NEXT: a_____ b__ False True False True True False
# CHECK-NEXT: 3 c_____
# CHECK-NEXT: 5 d+++++
# CHECK-NEXT: first
# CHECK-NEXT: second
# CHECK-NEXT: first
