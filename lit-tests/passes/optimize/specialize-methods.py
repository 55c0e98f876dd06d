# RUN: terrace opt %s -p mem2reg,specialize-methods | FileCheck %s
# RUN: terrace opt %s -p 'mem2reg,specialize-methods{growth=0}' | not grep '\.for\.'
# RUN: run-both %s | FileCheck %s --check-prefix=OUT --match-full-lines


class Unit:
    def steps(self) -> str:
        return "unit"


class Moving(Unit):
    def steps(self) -> str:
        return "moving " + super().steps()


class Living(Unit):
    def steps(self) -> str:
        return "living " + super().steps()


# CHECK-LABEL: class.def @main.Scout
# CHECK-NEXT: class.method steps{{.*}} = @main.Moving.steps.for.main.Scout
class Scout(Moving, Living):
    pass


class Mount(Living, Moving):
    pass


# CHECK-LABEL: func.func private @main.Moving.steps.for.main.Scout(%arg0: !class.ref<@main.Scout>)
# CHECK-NOT: class.call_next
# CHECK: call @main.Living.steps.for.main.Scout
units: list[Unit] = [Scout(), Mount(), Moving()]
# OUT: ['moving living unit', 'living moving unit', 'moving unit']
print([unit.steps() for unit in units])
