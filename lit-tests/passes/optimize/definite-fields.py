# RUN: terrace opt %s -p mem2reg,definite-fields | FileCheck %s
# RUN: run-both %s | FileCheck %s --check-prefix=OUT --match-full-lines


# CHECK-LABEL: class.def @main.Base
# CHECK-NEXT: class.field first : i64{{$}}
class Base:
    def __init__(self) -> None:
        self.first = 1


# CHECK-LABEL: class.def @main.Branching
# CHECK-NEXT: class.field always : i64{{$}}
# CHECK-NEXT: class.field sometimes : i64 unset
class Branching(Base):
    def __init__(self, is_full: bool) -> None:
        super().__init__()
        if is_full:
            self.always = self.first
            self.sometimes = 3
        else:
            self.always = 2


# CHECK-LABEL: class.def @main.Leaking
# CHECK-NEXT: class.field early : i64{{$}}
# CHECK-NEXT: class.field late : i64 unset
class Leaking:
    def __init__(self) -> None:
        self.early = 1
        leaked.append(self)
        show_leaked()
        self.late = 2


# CHECK-LABEL: class.def @main.Hooked
# CHECK-NEXT: class.field size : i64 unset
class Hooked:
    def __init__(self) -> None:
        self.prepare()
        self.size = 1

    def prepare(self) -> None:
        pass


class Curious(Hooked):
    def prepare(self) -> None:
        print(self.size)


def show_leaked() -> None:
    try:
        print(leaked[0].early, leaked[0].late)
    except AttributeError as error:
        print(error)


leaked: list[Leaking] = []
# OUT: 1 2
print(Branching(True).always, Branching(False).always)
# OUT-NEXT: 'Leaking' object has no attribute 'late'
Leaking()
# OUT-NEXT: 'Branching' object has no attribute 'sometimes'
try:
    print(Branching(False).sometimes)
except AttributeError as error:
    print(error)
# OUT-NEXT: 'Curious' object has no attribute 'size'
try:
    print(Hooked().size, Curious().size)
except AttributeError as error:
    print(error)
