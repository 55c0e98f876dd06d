"""`io.StringIO`, read and written at any position."""

from ..scope import Program
from ..templates import sequence_of

START = '#stream = io.StringIO(`;$str;"\\n".join($strs);"é\\r\\nb\\n" + $str`)'
STEPS = (
    "print(#stream.write($str))",
    "#stream.writelines($strs)",
    "print($T, $U, file=#stream`;, end=$str;, sep=$str`)",
    "print(#stream.seek(`0;$small;$int % 12;0, 2`))",
    "print(repr(#stream.`read;readline`(`;$step`)))",
    "#stream.seek(0)\nprint(`#stream.readlines();list(#stream)`)",
    "print(#stream.truncate(`;$small`))",
    "with contextlib.redirect_stdout(#stream):\n    print($T, $bool)",
)


def add_to(program: Program) -> None:
    program.define("import contextlib\nimport io")
    end = "print(#stream.tell(), repr(#stream.getvalue()))"
    program.grammar.simple_statements.append((5, sequence_of(START, STEPS, end)))
