# RUN: run-both %s | FileCheck %s --match-full-lines
class Leaf:
    pass


print(Leaf.__mro__, object in Leaf.__mro__, Leaf.__mro__[-1] is object, type(object()) is object)
print([issubclass(Leaf, kind) for kind in Leaf.__mro__], [isinstance(Leaf(), kind) for kind in Leaf.__mro__])
values: list[object] = [["a"], Leaf.__mro__]
print([left == right for left in values for right in values])

# CHECK: (<class '__main__.Leaf'>, <class 'object'>) True True True
# CHECK-NEXT: [True, True] [True, True]
# CHECK-NEXT: [True, False, False, True]
