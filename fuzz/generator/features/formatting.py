"""`%`, `str.format` and f-strings, with random specs."""

from ..dice import Dice
from ..expressions import expression
from ..scope import Program, Scope
from ..templates import printable_type
from ..value_types import BOOL, FLOAT, INT, STR, Type

SCALARS = (INT, INT, FLOAT, FLOAT, STR, BOOL)
FILLERS = ("", "", " ", "|", "é=", "a ")


def perhaps(dice: Dice, *choices: str) -> str:
    return dice.pick(choices) if dice.chance(0.4) else ""


def format_spec(dice: Dice, subject: Type) -> str:
    align = perhaps(dice, "<", ">", "^", "*<", "é^", "0>", *([] if subject == STR else ["=", "_="]))
    width, precision = perhaps(dice, "1", "4", "9", "14"), perhaps(dice, ".0", ".1", ".3", ".12")
    if subject == STR:
        return align + width + precision + perhaps(dice, "s")
    kind = dice.pick(["", *"eEfFgG%"] if subject == FLOAT else ["", "", *"ddbxXof"])
    is_real = subject == FLOAT or kind == "f"
    flags = (
        perhaps(dice, *"+- ")
        + (perhaps(dice, "z") if is_real else "")
        + perhaps(dice, "#")
        + perhaps(dice, "0")
    )
    grouping = perhaps(dice, *("_" if kind and kind in "bxXo" else ",_"))
    return align + flags + width + grouping + (precision if is_real else "") + kind


def field_suffix(dice: Dice, subject: Type) -> str:
    if subject in SCALARS and dice.chance(0.75):
        return f":{format_spec(dice, subject)}"
    return dice.pick(["", *(f"!{each}{perhaps(dice, ':' + format_spec(dice, STR))}" for each in "rsa")])


def field_types(scope: Scope) -> list[Type]:
    choices = [*SCALARS, printable_type(scope.program)]
    return [scope.dice.pick(choices) for _ in range(scope.dice.between(1, 3))]


def template(dice: Dice, fields: list[str], escaped: str) -> str:
    """A literal, or an expression that the compiler cannot read."""
    text = "".join(dice.pick([*FILLERS, escaped]) + each for each in fields)
    return f'at_run_time("{text}")' if dice.chance(0.35) else f'"{text}"'


def percent_spec(dice: Dice, subject: Type) -> str:
    kinds: dict[Type, str] = {INT: "ddixXofes", BOOL: "dsr", FLOAT: "eEfFgGsr"}
    flags = "".join(dice.sample("-+ #0", dice.between(0, 2)))
    return (
        flags
        + perhaps(dice, "1", "5", "12")
        + perhaps(dice, ".0", ".2", ".7")
        + dice.pick(kinds.get(subject, "sra"))
    )


def percent(scope: Scope) -> str:
    dice, types = scope.dice, field_types(scope)
    values = [expression(scope, each, 1) for each in types]
    specs = [percent_spec(dice, each) for each in types]
    if dice.chance(0.2):
        fields = [f"%(k{index}){spec}" for index, spec in enumerate(specs)]
        given = "{" + ", ".join(f'"k{index}": {value}' for index, value in enumerate(values)) + "}"
    else:
        fields = [f"%{spec}" for spec in specs]
        given = values[0] if len(types) == 1 and types[0] in SCALARS else f"({', '.join(values)},)"
    return f"({template(dice, fields, '%%')} % {given})"


def format_call(scope: Scope) -> str:
    dice, types = scope.dice, field_types(scope)
    values = [expression(scope, each, 1) for each in types]
    prefix, order = dice.pick([None, "", "k"]), list(range(len(types)))
    if prefix is not None:
        order = [dice.pick(order) for _ in range(dice.between(1, 3))]
    if prefix:
        values = [f"k{index}={value}" for index, value in enumerate(values)]
    fields = [
        f"{{{'' if prefix is None else prefix + str(index)}{field_suffix(dice, types[index])}}}"
        for index in order
    ]
    return f"{template(dice, fields, '{{}}')}.format({', '.join(values)})"


def f_string(scope: Scope) -> str:
    """CPython 3.11 allows no quotes in a field, so each is a place."""
    dice, fields = scope.dice, []
    for subject in field_types(scope):
        if place := scope.readable(subject):
            suffix, size = field_suffix(dice, subject), f"{{{scope.readable(INT) or 5} % 9}}"
            if subject in (INT, FLOAT, STR) and dice.chance(0.3):
                suffix = dice.pick([f":>{size}", f":^{size}" if subject == INT else f":{size}.{size}"])
            fields.append(f"{dice.pick(FILLERS)}{{{place}{perhaps(dice, '=', ' = ')}{suffix}}}")
    return f'f"{"".join(fields)}"'


def format_builtin(scope: Scope) -> str:
    subject = scope.dice.pick(SCALARS)
    return f'format({expression(scope, subject, 1)}, "{format_spec(scope.dice, subject)}")'


FORMS = (percent, percent, format_call, format_call, f_string, f_string, format_builtin)


def formatted(scope: Scope, wanted: Type, depth: int) -> str | None:
    return scope.dice.pick(FORMS)(scope) if wanted == STR and depth > 0 else None


def print_formatted(scope: Scope) -> list[str]:
    return [f"print({scope.dice.pick(FORMS)(scope)})"]


def add_to(program: Program) -> None:
    program.define("def at_run_time(text: str) -> str:\n    return text")
    program.grammar.expressions.append((4, formatted))
    program.grammar.simple_statements.append((10, print_formatted))
