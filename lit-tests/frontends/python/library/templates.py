# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
# Templates are held in variables, since the compiler expands a literal one itself.
def percent[T](template: str, values: T) -> None:
    try:
        print(repr(template % values))
    except (TypeError, ValueError, KeyError, OverflowError) as error:
        print(repr(error))


for template in [
    "%5d|%-8.2f|%r",
    "%#06x|%+e|%.1s",
    "%c|%d|%a",
    "%*.1f%%|%s",
    "%s",
    "%s%s%s%s",
    "%x%x",
    "%y",
    "%",
]:
    percent(template, (65, -2.55, "é"))
for template in ["%(a)03d %(a)s", "%(b)s", "%(a", "%s", "none"]:
    percent(template, {"a": 7})
for binary in [b"%5s|%x", b"%r|%c", b"%d|%d", b"%s|%s"]:
    try:
        print(binary % (b"ab", 255))
    except TypeError as error:
        print(error)
for template in [
    "{}|{!r:>8}|{{}}",
    "{0:{w}.2f}|{1[1]}",
    "{0:#b}|{w:,}",
    "{}{0}",
    "{2}",
    "{x}",
    "{0!z}",
    "{",
    "}",
    "{0[0]}",
]:
    try:
        print(template.format(5, [1, 2], w=7))
    except (TypeError, ValueError, LookupError) as error:
        print(repr(error))
for template in ["{a:*^5}", "{b}", "{}"]:
    try:
        print(template.format_map({"a": 1}))
    except (KeyError, ValueError) as error:
        print(repr(error))
print(
    "abcd".translate(str.maketrans("ab", "€a", "c")), "abc".translate(str.maketrans({"a": "xy", "b": None}))
)
print(b"abc".translate(bytes.maketrans(b"a", b"\xff"), b"c"))

# CHECK: "   65|-2.55   |'é'"
# CHECK-NEXT: '0x0041|-2.550000e+00|é'
# CHECK-NEXT: "A|-2|'\\xe9'"
# CHECK-NEXT: '                                                             -2.5%|é'
# CHECK-NEXT: TypeError('not all arguments converted during string formatting')
# CHECK-NEXT: TypeError('not enough arguments for format string')
# CHECK-NEXT: TypeError('%x format: an integer is required, not float')
# CHECK-NEXT: ValueError("unsupported format character 'y' (0x79) at index 1")
# CHECK-NEXT: ValueError('incomplete format')
# CHECK-NEXT: '007 7'
# CHECK-NEXT: KeyError('b')
# CHECK-NEXT: ValueError('incomplete format key')
# CHECK-NEXT: "{'a': 7}"
# CHECK-NEXT: 'none'
# CHECK-NEXT: b'   ab|ff'
# CHECK-NEXT: b"b'ab'|\xff"
# CHECK-NEXT: %d format: a real number is required, not bytes
# CHECK-NEXT: %b requires a bytes-like object, or an object that implements __bytes__, not 'int'
# CHECK-NEXT: 5|  [1, 2]|{}
# CHECK-NEXT:    5.00|2
# CHECK-NEXT: 0b101|7
# CHECK-NEXT: ValueError('cannot switch from automatic field numbering to manual field specification')
# CHECK-NEXT: IndexError('Replacement index 2 out of range for positional args tuple')
# CHECK-NEXT: KeyError('x')
# CHECK-NEXT: ValueError('Unknown conversion specifier z')
# CHECK-NEXT: ValueError("Single '{' encountered in format string")
# CHECK-NEXT: ValueError("Single '}' encountered in format string")
# CHECK-NEXT: TypeError("'int' object is not subscriptable")
# CHECK-NEXT: **1**
# CHECK-NEXT: KeyError('b')
# CHECK-NEXT: ValueError('Format string contains positional fields')
# CHECK-NEXT: €ad xyc
# CHECK-NEXT: b'\xffb'
