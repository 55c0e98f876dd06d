# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
# CPython would follow these patterns. Ignoring them would give wrong text.
from string import Template


class Dotted(Template):
    idpattern = "[a-z.]+"


class Braced(Template):
    braceidpattern = "[a-z ]+"


class Whole(Template):
    pattern = "@(?P<named>[a-z]+)"


for template in [Dotted("$a.b"), Braced("${a b}"), Whole("@a")]:
    try:
        template.safe_substitute(a=1)
    except NotImplementedError as error:
        print(error)

# CHECK-COUNT-3: a subclass of Template can change `delimiter`, but not the patterns
