// Hand-written class-level IR: `terrace run examples/animals.mlir`.
func.func private @terrace_print_str(!class.str)
func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()

class.def @Animal {
  class.field legs : i64 = 4
  class.abstract sound : () -> !class.str
}

class.def @Dog : @Animal {
  class.method sound = @Dog.sound
}

class.def @Hen : @Animal {
  class.field legs : i64 = 2
  class.method sound = @Hen.sound
}

func.func @Dog.sound(%self: !class.ref<@Dog>) -> !class.str {
  %sound = class.string "woof on "
  return %sound : !class.str
}

func.func @Hen.sound(%self: !class.ref<@Hen>) -> !class.str {
  %sound = class.string "cluck on "
  return %sound : !class.str
}

func.func @describe(%animal: !class.ref<@Animal>) {
  %sound = class.call_virtual %animal[sound]() : (!class.ref<@Animal>) -> !class.str
  %legs = class.get %animal[legs] : i64
  call @terrace_print_str(%sound) : (!class.str) -> ()
  call @terrace_print_i64(%legs) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

func.func @main() {
  %dog = class.new @Dog
  %first = class.upcast %dog to !class.ref<@Animal>
  call @describe(%first) : (!class.ref<@Animal>) -> ()
  %hen = class.new @Hen
  %second = class.upcast %hen to !class.ref<@Animal>
  call @describe(%second) : (!class.ref<@Animal>) -> ()
  return
}
