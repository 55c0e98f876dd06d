// Prints 144, once toy.toml has been loaded.

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()

func.func @main() {
  %twelve = arith.constant 12 : i64
  %square = "toy.square"(%twelve) : (i64) -> i64
  call @terrace_print_i64(%square) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}
