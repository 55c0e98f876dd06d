# RUN: terrace opt %s --verify-diagnostics
# An error in generic code says which use of it is at fault.
def double[T](value: T) -> T:
    return value + value  # expected-error {{`+` is not defined for `None` and `None` (in `double` for `None`, as line 8 uses it)}}


print(double(2))
print(double(None))
