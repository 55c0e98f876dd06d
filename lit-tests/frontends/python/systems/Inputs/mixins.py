"""Prints a `@novirtual` class of 43 mixins and 120 fields, with a program that checks each field by its address."""

KINDS = ["u8", "i64", "u16", "i32", "u64"]
mixins = [[f"f{mixin}_{place}" for place in range(3 if mixin < 34 else 2)] for mixin in range(43)]
fields = [field for mixin in mixins for field in mixin]
kind = {field: KINDS[index % 5] for index, field in enumerate(fields)}
value = {field: index + 1 for index, field in enumerate(fields)}
# The first field of each mixin is aligned as the whole is, so there is no padding between them.
kind.update({mixin[0]: "i64" for mixin in mixins})

print("from terrace import *")
for number, mixin in enumerate(mixins):
    print(f"@novirtual\nclass M{number}:")
    print(*(f"    {field}: {kind[field]}" for field in mixin), sep="\n")
    print(f"    def fill{number}(self) -> None:")
    print(*(f"        self.{field} += {value[field]}" for field in mixin), sep="\n")
    print(f"def as_base{number}(part: M{number}) -> None:\n    part.fill{number}()")
print(f"class Whole({', '.join(f'M{number}' for number in range(43))}):\n    pass")
print("whole = Whole()")
print(*(f"whole.fill{number}()\nas_base{number}(whole)" for number in range(43)), sep="\n")
print("start = Ptr[u8](id(whole))")
reads = [f"Ptr[{kind[field]}](start + offsetof(Whole, '{field}'))[0] == whole.{field} == {2 * value[field]}" for field in fields]
print(f"print(sum([{', '.join(reads)}]), 'fields are right')")
print(f"print(sizeof(Whole), sum([{', '.join(f'sizeof(M{number})' for number in range(43))}]))")
