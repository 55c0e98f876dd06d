"""Random structs, packed structs and unions, each spelt in C and in Python with code that passes it both ways."""

import random
from dataclasses import dataclass

SCALARS = {
    **{f"i{bits}": f"int{bits}_t" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}_t" for bits in (8, 16, 32, 64)},
    "f32": "float",
    "float": "double",
    "bool": "bool",
    "Ptr[u8]": "uint8_t *",
}

C_PRELUDE = "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"

PYTHON_PRELUDE = """\
from terrace import *

def expect(seed: int, what: str, holds: bool) -> None:
    if not holds:
        print(f"seed {seed}: wrong {what}")
"""


@dataclass(frozen=True)
class Field:
    name: str
    item: "Record | str"
    length: int | None


@dataclass(frozen=True)
class Record:
    name: str
    kind: str
    fields: list[Field]


@dataclass(frozen=True)
class Leaf:
    """A scalar with its value. The path starts with a dot."""

    path: str
    c_value: str
    python_value: str


def random_record(choices: random.Random, name: str, depth: int, defined: list[Record]) -> Record:
    # Small records of a few kinds of scalar are those that registers may take.
    scalars = choices.choice([list(SCALARS), ["f32", "float"], ["f32", "i32", "u8"], ["i8", "u16", "float"]])
    fields = []
    for index in range(choices.choice([1, 1, 2, 2, 3, 4, 7])):
        is_nested = depth > 0 and choices.random() < 0.25
        item = (
            random_record(choices, f"{name}_{index}", depth - 1, defined)
            if is_nested
            else choices.choice(scalars)
        )
        fields.append(Field(f"f{index}", item, choices.randint(1, 4) if choices.random() < 0.2 else None))
    defined.append(Record(name, choices.choice(["struct", "struct", "packed", "union"]), fields))
    return defined[-1]


def random_scalar(choices: random.Random, scalar: str, path: str) -> Leaf:
    if scalar == "bool":
        return Leaf(path, "true", "True")
    if scalar == "Ptr[u8]":
        address = choices.getrandbits(47)
        return Leaf(path, f"(uint8_t *){address}", f"Ptr[u8]({address})")
    if scalar.startswith("f"):
        number = choices.randint(-99999, 99999) / 16
        return Leaf(path, repr(number), repr(number))
    bits = int(scalar[1:])
    whole = choices.getrandbits(bits) - (1 << bits - 1 if scalar.startswith("i") else 0)
    return Leaf(path, f"{whole}ull" if whole >= 0 else f"{whole}ll", str(whole))


def random_leaves(choices: random.Random, item: Record | str, path: str) -> list[Leaf]:
    if isinstance(item, str):
        return [random_scalar(choices, item, path)]
    leaves = []
    for field in [choices.choice(item.fields)] if item.kind == "union" else item.fields:
        for index in [""] if field.length is None else [f"[{index}]" for index in range(field.length)]:
            leaves += random_leaves(choices, field.item, f"{path}.{field.name}{index}")
    return leaves


def c_definition(record: Record) -> str:
    lines = []
    for field in record.fields:
        item = SCALARS[field.item] if isinstance(field.item, str) else field.item.name
        lines.append(f"{item} {field.name}{'' if field.length is None else f'[{field.length}]'};")
    head = {"packed": "struct __attribute__((packed))"}.get(record.kind, record.kind)
    return f"typedef {head} {{ {' '.join(lines)} }} {record.name};\n"


def python_definition(record: Record) -> str:
    text = f"@{record.kind}\nclass {record.name}:\n"
    for field in record.fields:
        item = field.item if isinstance(field.item, str) else field.item.name
        text += f"    {field.name}: {item if field.length is None else f'Array[{item}, {field.length}]'}\n"
    return text


class Case:
    """One record. Scalars go before and after it in each call, so that it meets every state of the registers."""

    def __init__(self, seed: int) -> None:
        choices = random.Random(seed)
        self.seed = seed
        self.defined: list[Record] = []
        self.record = random_record(choices, f"R{seed}", 2, self.defined)
        self.leaves = random_leaves(choices, self.record, "")
        around = ["i8", "u16", "i64", "f32", "float", "float"]
        self.scalars = [choices.choice(around) for _ in range(choices.choice([1, 2, 8, 12, 18]))]
        self.place = choices.randrange(len(self.scalars))
        self.values = [random_scalar(choices, each, f"s{index}") for index, each in enumerate(self.scalars)]

    def around(self, scalars: list[str], record: str) -> str:
        return ", ".join([*scalars[: self.place], record, *scalars[self.place :]])

    def measures(self) -> list[tuple[str, str]]:
        """Each as C and as Python spell it."""
        name = self.record.name
        offsets = [
            (f"offsetof({name}, {each.name})", f"offsetof({name}, '{each.name}')")
            for each in self.record.fields
        ]
        return [(f"sizeof({name})",) * 2, (f"_Alignof({name})", f"alignof({name})"), *offsets]

    def c_source(self) -> str:
        name = self.record.name
        named = zip(self.scalars, self.values, strict=True)
        parameters = self.around([f"{SCALARS[each]} {value.path}" for each, value in named], f"{name} v")
        arguments = [value.c_value for value in self.values]
        tests = [f"v{leaf.path} == {leaf.c_value}" for leaf in self.leaves]
        tests += [f"{value.path} == {value.c_value}" for value in self.values]
        stores = "".join(f"v{leaf.path} = {leaf.c_value}; " for leaf in self.leaves)
        measures = ", ".join(measure for measure, _ in self.measures())
        return "".join(map(c_definition, self.defined)) + (
            f"int64_t measure_{name}(int64_t index) {{ return (int64_t[]){{{measures}}}[index]; }}\n"
            f"{name} make_{name}(void) {{ {name} v = {{0}}; {stores}return v; }}\n"
            f"bool check_{name}({parameters}) {{ return {' && '.join(tests)}; }}\n"
            f"bool call_{name}({name} (*back)({parameters})) {{\n"
            f"    {name} v = back({self.around(arguments, f'make_{name}()')});\n"
            f"    return check_{name}({self.around(arguments, 'v')});\n}}\n"
        )

    def python_source(self) -> str:
        name, seed = self.record.name, self.seed
        named = zip(self.scalars, self.values, strict=True)
        parameters = self.around([f"{value.path}: {each}" for each, value in named], f"v: {name}")
        arguments = self.around([value.python_value for value in self.values], f"build_{name}()")
        tests = " and ".join(f"v{leaf.path} == {leaf.python_value}" for leaf in self.leaves)
        scalar_tests = " and ".join(f"{value.path} == {value.python_value}" for value in self.values)
        stores = "".join(f"    v{leaf.path} = {leaf.python_value}\n" for leaf in self.leaves)
        measures = ", ".join(measure for _, measure in self.measures())
        return "".join(map(python_definition, self.defined)) + (
            f"@extern\ndef measure_{name}(index: int) -> int: ...\n"
            f"@extern\ndef make_{name}() -> {name}: ...\n"
            f"@extern\ndef check_{name}({parameters}) -> bool: ...\n"
            f"@extern\ndef call_{name}(back: CFunction[[{self.around(self.scalars, name)}], {name}]) -> bool: ...\n"
            f"def build_{name}() -> {name}:\n    v = zeroed({name})\n{stores}    return v\n"
            f"def holds_{name}(v: {name}) -> bool:\n    return {tests}\n"
            f"def back_{name}({parameters}) -> {name}:\n"
            f"    expect({seed}, 'arguments of a callback', holds_{name}(v) and {scalar_tests})\n"
            f"    return build_{name}()\n"
            f"for index, measure in enumerate([{measures}]):\n"
            f"    expect({seed}, f'measure {{index}}', measure == measure_{name}(index))\n"
            f"expect({seed}, 'result from C', holds_{name}(make_{name}()))\n"
            f"expect({seed}, 'arguments to C', check_{name}({arguments}))\n"
            f"expect({seed}, 'result of a callback', call_{name}(back_{name}))\n"
        )


def c_source(cases: list[Case]) -> str:
    return C_PRELUDE + "".join(case.c_source() for case in cases)


def python_source(cases: list[Case]) -> str:
    """If all is right, it prints only `done`."""
    return PYTHON_PRELUDE + "".join(case.python_source() for case in cases) + "print('done')\n"
