"""Lowers `toy.square`. In the generic form each op has a line, whose location is left as it is."""

import re
import sys

SQUARE = re.compile(r'"toy\.square"\((%\w+)\) : \((\w+)\)')

for line in sys.stdin:
    sys.stdout.write(SQUARE.sub(r'"arith.muli"(\1, \1) : (\2, \2)', line))
