# RUN: run-both %s | FileCheck %s --match-full-lines
# Every way into and out of `try`, and what is known of variables in a handler.
from collections.abc import Iterator


class Problem(Exception):
    def __init__(self, code: int, items: list[int]) -> None:
        self.code = code


def overriding() -> int:
    for n in range(3):
        try:
            try:
                return n
            finally:
                if n < 2:
                    continue
        finally:
            print("outer", n)
    return -1


def kept() -> str:
    try:
        return "first"
    finally:
        try:
            try:
                return "second"
            finally:
                raise KeyError("lost")
        except KeyError:
            pass


def partly(text: str) -> str:
    value = None
    try:
        value = 1
        value = int(text) / 2
        value = "done"
    except ValueError:
        return f"failed with {value}"
    else:
        print("else")
    finally:
        print("finally", value)
    return value.upper()


def unbound(fails: bool) -> None:
    try:
        if fails:
            raise Problem(3, [1, 2])
        made = 1
    except Problem as error:
        print(error, error.args, error.code, repr(error))
    try:
        print(made)
    except UnboundLocalError as error:
        print(error)


def chained() -> Iterator[str]:
    try:
        try:
            [1][2]
        except IndexError:
            try:
                {"a": 1}["b"]
            except KeyError as inner:
                yield repr(inner.__context__)
                raise TypeError("x", 2) from inner
    except (TypeError, OSError) as error:
        yield f"{error} {error.__cause__!r} {error.__suppress_context__}"


def catches(kind: type[Exception]) -> bool:
    try:
        raise ZeroDivisionError
    except kind:
        return True
    except Exception:
        return False


print(overriding(), kept(), partly("4"), partly("x"))
unbound(True)
unbound(False)
print(list(chained()), catches(ArithmeticError), catches(KeyError))
count = 0
while True:
    try:
        count += 1
        if count == 3:
            break
        assert count > 1, (count, "low")
    except AssertionError as error:
        print(error)
    finally:
        count += 0
print(
    count,
    str(KeyError("k")),
    str(KeyError(1)),
    str(Exception()),
    repr(ValueError(None)),
    ValueError(1.5).args,
)
errors: list[Exception] = [ValueError("a"), StopIteration(4), Problem(1, [])]
for stored in errors:
    try:
        raise stored
    except StopIteration as stop:
        print("stop", stop.value)
    except Exception as error:
        print(type(error).__name__, error is stored, type(error))

# CHECK: outer 0
# CHECK-NEXT: outer 1
# CHECK-NEXT: outer 2
# CHECK-NEXT: else
# CHECK-NEXT: finally done
# CHECK-NEXT: finally 1
# CHECK-NEXT: 2 first DONE failed with 1
# CHECK-NEXT: (3, [1, 2]) (3, [1, 2]) 3 Problem(3, [1, 2])
# CHECK-NEXT: cannot access local variable 'made' where it is not associated with a value
# CHECK-NEXT: 1
# CHECK-NEXT: ["IndexError('list index out of range')", "('x', 2) KeyError('b') True"] True False
# CHECK-NEXT: (1, 'low')
# CHECK-NEXT: 3 'k' 1  ValueError(None) (1.5,)
# CHECK-NEXT: ValueError True <class 'ValueError'>
# CHECK-NEXT: stop 4
# CHECK-NEXT: Problem True <class '__main__.Problem'>
