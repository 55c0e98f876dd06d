# RUN: terrace opt %s --verify-diagnostics
# Ops and types of the IR that a program names must exist.
from terrace import intrinsic, ir_type


@ir_type("!nowhere.thing<")
class Thing:  # expected-error {{`!nowhere.thing<` is not a type of the IR: no dialect declares `!nowhere.thing`}}
    pass


@intrinsic("nowhere.make")
def make() -> Thing: ...  # expected-error {{no plugin has the op `nowhere.make`}}


@intrinsic("arith.addi")
def add(one: int) -> int: ...  # expected-error {{`arith.addi` cannot take 1 operand}}


@intrinsic("func.return")
def leave() -> None: ...  # expected-error {{`func.return` has regions or ends a block, so it cannot be a function}}


print(add(1))
thing = make()
leave()
