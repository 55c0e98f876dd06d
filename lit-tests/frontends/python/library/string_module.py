# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
import copy
import string


class Percent(string.Template):
    delimiter = "%"


print(len(string.printable), string.hexdigits, string.capwords(" one  tWO "), string.capwords("a-b", "-"))
for text in ["$a ${b}c $$a", "$missing", "one\n  $1", "${a"]:
    template = string.Template(text)
    print(repr(template.safe_substitute(a=1.5)), template.is_valid(), template.get_identifiers())
    try:
        print(template.substitute({"a": 1, "b": 2}, b="x"))
    except (KeyError, ValueError) as error:
        print(repr(error))
print(copy.copy(Percent("%a %% $a")).substitute(a=1), copy.deepcopy(string.Template("$a")).template)
print(string.Template("$a").safe_substitute({}))

# CHECK: 100 0123456789abcdefABCDEF One Two A-B
# CHECK-NEXT: '1.5 ${b}c $a' True ['a', 'b']
# CHECK-NEXT: 1 xc $a
# CHECK-NEXT: '$missing' True ['missing']
# CHECK-NEXT: KeyError('missing')
# CHECK-NEXT: 'one\n  $1' False []
# CHECK-NEXT: ValueError('Invalid placeholder in string: line 2, col 3')
# CHECK-NEXT: '${a' False []
# CHECK-NEXT: ValueError('Invalid placeholder in string: line 1, col 1')
# CHECK-NEXT: 1 % $a $a
# CHECK-NEXT: $a
