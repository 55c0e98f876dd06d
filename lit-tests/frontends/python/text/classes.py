# RUN: run-both %s | FileCheck %s --match-full-lines
# The `is` methods know all of Unicode.
for text in ["", "aé", "A1", "Ab Cd", "ǅa", "٣", "²", "½", "_x", " \x1c", "\xad", "𐐀"]:
    print(repr(text), text.isalpha(), text.isalnum(), text.isdecimal(), text.isdigit(), text.isnumeric(), end=" ")
    print(text.islower(), text.isupper(), text.istitle(), end=" ")
    print(text.isspace(), text.isascii(), text.isprintable(), text.isidentifier())

# CHECK: '' False False False False False False False False False True True False
# CHECK-NEXT: 'aé' True True False False False True False False False False True True
# CHECK-NEXT: 'A1' False True False False False False True True False True True True
# CHECK-NEXT: 'Ab Cd' False False False False False False False True False True True False
# CHECK-NEXT: 'ǅa' True True False False False False False True False False True True
# CHECK-NEXT: '٣' False True True True True False False False False False True False
# CHECK-NEXT: '²' False True False True True False False False False False True False
# CHECK-NEXT: '½' False True False False True False False False False False True False
# CHECK-NEXT: '_x' False False False False False True False False False True True True
# CHECK-NEXT: ' \x1c' False False False False False False False False True True False False
# CHECK-NEXT: '\xad' False False False False False False False False False False False False
# CHECK-NEXT: '𐐀' True True False False False False True True False False True True
