# RUN: terrace opt %s --verify-diagnostics
# A function that calls itself with ever larger types is an error, not a hang.
def nest[T](value: T, depth: int) -> None:
    if depth > 0:
        nest([value], depth - 1)  # expected-error {{the types here grow too large, or without end}}
        nest((value, value), depth - 1)


nest(1, 3)
