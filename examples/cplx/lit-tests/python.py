# RUN: terrace run %s | FileCheck %s --match-full-lines
# RUN: terrace run %s --backend=vm -O0 | FileCheck %s --match-full-lines
# A plugin's type is used from Python, and kept in a field, a struct, a list and a union.
from terrace import intrinsic, ir_type, struct


@ir_type("!cplx.complex")
class Complex:
    @intrinsic("cplx.mul")
    def __mul__(self, other: "Complex") -> "Complex": ...

    @property
    @intrinsic("cplx.re")
    def real(self) -> float: ...

    @property
    @intrinsic("cplx.im")
    def imag(self) -> float: ...

    def __repr__(self) -> str:
        return f"({self.real}, {self.imag})"


@intrinsic("cplx.make")
def make(real: float, imag: float) -> Complex: ...


@struct
class Turn:
    by: Complex


class Spiral:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.last: Complex | None = None
        self.points = [make(1, 0)]

    def step(self) -> None:
        self.last = self.points[-1] * self.turn.by
        self.points.append(self.last)


spiral = Spiral(Turn(make(0, 2)))
spiral.step()
spiral.step()
# CHECK: [(1.0, 0.0), (0.0, 2.0), (-4.0, 0.0)] (-4.0, 0.0) Turn(by=(0.0, 2.0))
print(spiral.points, spiral.last, spiral.turn)
