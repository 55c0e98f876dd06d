# RUN: run-both %s | FileCheck %s --match-full-lines
# Stripping and padding.
text = "\xa0 a b\t\n"
print([text.strip(), text.lstrip(), text.rstrip(None), "xyaxy".strip("yx"), "xax".lstrip("x"), "xax".rstrip("")])
print("one €2 two".strip("abcdefghijklmnopqrstuvwxyz €"))
print("a".center(4, "*"), "ab".center(5, "€"), "ab".center(-9223372036854775808), "a".ljust(3, "."), "a".rjust(3, "."))
print("42".zfill(5), "-42".zfill(5), "+".zfill(2), "42".zfill(1), "".zfill(2))
print(["a\tbc\td\ne\t".expandtabs(tabsize=4).replace(" ", "."), "a\tb".expandtabs(0), "\t".expandtabs().count(" ")])

# CHECK: ['a b', 'a b\t\n', '\xa0 a b', 'a', 'ax', 'xax']
# CHECK-NEXT: 2
# CHECK-NEXT: *a** €€ab€ ab a.. ..a
# CHECK-NEXT: 00042 -0042 +0 42 00
# CHECK-NEXT: ['a...bc..d\ne...', 'ab', 8]
