"""The matrix dialect from Python. At -O2, the chain below is multiplied from the right.

usage: cargo run --package matrix -- run examples/matrix/chain.py
"""

from typing import Literal

from terrace import intrinsic, ir_type


@ir_type("!matrix.mat<$Rows, $Columns>")
class Matrix[Rows, Columns]:
    @staticmethod
    @intrinsic("matrix.random")
    def random(seed: int) -> "Matrix[Rows, Columns]": ...

    @intrinsic("matrix.product")
    def __matmul__[Wide](self, other: "Matrix[Columns, Wide]") -> "Matrix[Rows, Wide]": ...

    @intrinsic("matrix.transpose")
    def transposed(self) -> "Matrix[Columns, Rows]": ...

    @property
    @intrinsic("matrix.at", row=0, column=0)
    def corner(self) -> float: ...


Square = Matrix[Literal[200], Literal[200]]
Column = Matrix[Literal[200], Literal[1]]


class Model:
    def __init__(self) -> None:
        self.layers = [Square.random(seed) for seed in (1, 2)]
        self.start = Column.random(3)

    def result(self) -> Column:
        a, b = self.layers
        return a @ b @ a @ self.start


result = Model().result()
print(result.corner, (result.transposed() @ result).corner)
