"""`match`, with patterns that follow the subject's type."""

from ..expressions import expression
from ..scope import Place, Program, Scope
from ..statements import block, indented
from ..value_types import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    STR,
    Class,
    Custom,
    DictOf,
    ListOf,
    Scalar,
    TupleOf,
    Type,
    UnionOf,
)

LITERALS: dict[Type, tuple[str, ...]] = {
    INT: ("0", "1", "-1", "(2 | 3 | 4 | 5 | 6 | 7)", "int()"),
    FLOAT: ("0.0", "1", "-2.5", "float()"),
    BOOL: ("True", "False"),
    STR: ('""', '"a"', '("ab" | "b" | "é")', "str()"),
    NONE: ("None",),
}


def capture(scope: Scope, subject: Type) -> str:
    """Binds a name in `scope`."""
    name = scope.program.fresh_name("m")
    scope.locals += (Place(name, subject, False),)
    return name


def part_pattern(scope: Scope, subject: Type) -> str:
    if scope.dice.chance(0.35) and (pattern := refutable_pattern(scope, subject)):
        return pattern
    return capture(scope, subject) if scope.dice.chance(0.7) else "_"


def refutable_pattern(scope: Scope, subject: Type) -> str | None:
    dice = scope.dice
    match subject:
        case Scalar():
            return dice.pick(LITERALS[subject])
        case UnionOf(members):
            member = dice.pick(members)
            if member != NONE and dice.chance(0.6):
                return f"({member}() as {capture(scope, member)})"
            return refutable_pattern(scope, member)
        case TupleOf(items):
            return f"({', '.join(part_pattern(scope, item) for item in items)})"
        case ListOf(item):
            parts = [part_pattern(scope, item) for _ in range(dice.between(1, 2))]
            if dice.chance(0.6):
                parts.insert(dice.between(0, len(parts)), "*_")
            return f"[{', '.join(parts)}]"
        case DictOf(key, value):
            return f"{{{dice.pick(LITERALS[key][:2])}: {part_pattern(scope, value)}}}"
        case Class():
            tested = dice.pick(scope.program.subclasses(subject))
            attributes = dice.sample(tested.attributes, dice.between(0, 2))
            return f"{tested}({', '.join(f'{each.name}={part_pattern(scope, each.type)}' for each in attributes)})"
        case Custom():
            pattern = dice.pick(subject.patterns)
            used = [each for each in subject.attributes if f"{{{each.name}}}" in pattern]
            return pattern.format_map({each.name: part_pattern(scope, each.type) for each in used})
    return None


def case_clause(scope: Scope, subject: Type, number: int) -> list[str]:
    inner = scope.inner()
    pattern = refutable_pattern(inner, subject)
    guard = f" if {expression(inner, BOOL, 1)}" if pattern is None or scope.dice.chance(0.3) else ""
    state = [str(number), *(each.shown() for each in inner.locals[len(scope.locals) :])]
    return [f"case {pattern or '_'}{guard}:", f"    print({', '.join(state)})", *block(inner)]


def match_statement(scope: Scope) -> list[str]:
    """The subject is a new local that no case names, so no call can undo its narrowing."""
    subject, name = scope.program.pick_type(), scope.program.fresh_name("subject")
    cases = [
        line for number in range(scope.dice.between(1, 3)) for line in case_clause(scope, subject, number)
    ]
    if scope.dice.chance(0.6):
        cases += ["case _:", *block(scope.inner())]
    return [f"{name}: {subject} = {expression(scope, subject, 1)}", f"match {name}:", *indented(cases)]


def add_to(program: Program) -> None:
    program.grammar.compound_statements.append((10, match_statement))
