// RUN: terrace opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{inherits from itself}}
class.def @Chicken : @Egg {}
// expected-error @+1 {{inherits from itself}}
class.def @Egg : @Chicken {}

// -----
class.def @A {}
class.def @B : @A {}
// expected-error @+1 {{has bases that no order of search is consistent with}}
class.def @C : @A, @B {}
// expected-error @+1 {{refers to @Missing, which is not defined}}
class.def @D : @Missing {}
// expected-error @+1 {{uses !class.ref<@Missing>: no such class is defined}}
func.func private @f(!class.ref<@Missing>)
// expected-error @+1 {{a union needs a variant}}
func.func private @g(!class.union)

// -----
class.def @Numbered {
  // expected-note @+1 {{one is here}}
  class.field id : i64
}
class.def @Labelled {
  // expected-note @+1 {{the other is here}}
  class.field id : !class.str
}
// expected-error @+1 {{has two members called `id`, with different types}}
class.def @Both : @Numbered, @Labelled {}

// -----
func.func private @one(!class.any)
func.func private @two(!class.any, i64)
class.def @Base {
  // expected-note @+1 {{the other is here}}
  class.method final run = @one
}
// expected-error @+1 {{has two members called `run`, with different signatures}}
class.def @Wider : @Base {
  // expected-note @+1 {{one is here}}
  class.method run = @two
}
// expected-error @+1 {{the one that is overridden is final}}
class.def @Again : @Base {
  // expected-note @+1 {{one is here}}
  class.method run = @one
}

// -----
func.func private @free(i64)
class.def @A {
  // expected-error @+1 {{needs a function whose first parameter takes an object of this class}}
  class.method run = @free
  // expected-error @+1 {{needs a default that is a number or string of the field's type}}
  class.field x : i64 = 1.5
  // expected-error @+1 {{must hold an i64, a string or the address of a function}}
  class.slot 0 : f64 = 1.5
}
class.def @B {
  // expected-error @+1 {{cannot be a member of a class}}
  %0 = arith.constant 1 : i64
}

// -----
func.func private @no_object() -> i64
class.def @Shape {
  class.field width : i64
  // expected-note @+1 {{it is declared here}}
  class.abstract area : () -> i64
}
class.def @Other {}
func.func @f(%shape: !class.ref<@Shape>, %n: i64, %x: f64) {
  // expected-error @+1 {{makes an object whose method `area` is abstract}}
  %0 = class.new @Shape
  // expected-error @+1 {{names the field `widht`, which @Shape lacks; did you mean `width`?}}
  %1 = class.get %shape[widht] : i64
  // expected-error @+1 {{has a value of type (f64), but needs (i64)}}
  class.set %shape[width] = %x : f64
  // expected-error @+1 {{needs a field that is `unset` or `tracked`}}
  %2 = class.is_set %shape[width]
  // expected-error @+1 {{has arguments (i64), but needs ()}}
  %3 = class.call_virtual %shape[area](%n) : (!class.ref<@Shape>, i64) -> i64
  // expected-error @+1 {{calls `area`, which @Shape lacks after @Shape}}
  %4 = class.call_next %shape[area after @Shape]() : (!class.ref<@Shape>) -> i64
  // expected-error @+1 {{cannot see !class.ref<@Shape> as !class.ref<@Other>}}
  %5 = class.upcast %shape to !class.ref<@Other>
  // expected-error @+1 {{names variant 2, which !class.union<none, i64> lacks}}
  %6 = class.wrap %n as 2 : !class.union<none, i64>
  // expected-error @+1 {{needs its fault @no_object to return one object}}
  %7 = class.add %n, %n else @no_object : i64
  return
}

// -----

func.func @widths(%none: i0, %bit: i1, %wide: i65) {
  // expected-error @+1 {{a signless integer of 2 to 64 bits}}
  %0 = class.add %bit, %bit : i1
  // expected-error @+1 {{a signless integer of 2 to 64 bits}}
  %1 = class.sub %none, %none : i0
  // expected-error @+1 {{a signless integer of 2 to 64 bits}}
  %2 = class.mul %wide, %wide : i65
  // expected-error @+1 {{a signless integer of 2 to 64 bits}}
  %3 = class.floordiv %wide, %wide : i65
  // expected-error @+1 {{a signless integer of 2 to 64 bits}}
  %4 = class.mod %bit, %bit : i1
  return
}
