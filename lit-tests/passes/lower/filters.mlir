// A filter runs before the cleanups between it and the throw, and sees what it captures.
// RUN: run-both %s -O0 | FileCheck %s --match-full-lines
// RUN: run-both %s -O2 --verify-each | FileCheck %s --match-full-lines
// RUN: %roundtrip | FileCheck %s --check-prefix=TEXT
// RUN: terrace plan %s --to mem | FileCheck %s --check-prefix=PLAN
// RUN: terrace plan %S/handlers.mlir --to mem | not grep filters-to-handlers

// PLAN: filters-to-handlers removes class.try_when
// PLAN: throws-to-branches

// CHECK:      inner
// CHECK-NEXT: outer
// CHECK-NEXT: cleanup
// CHECK-NEXT: caught outside

class.def @Error {}
func.func private @terrace_print_str(!class.str)
func.func private @terrace_print_newline()

func.func private @say(%text: !class.str) {
  call @terrace_print_str(%text) : (!class.str) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

func.func private @asks(%exception: !class.any, %name: !class.str, %answer: i1) -> i1 {
  call @say(%name) : (!class.str) -> ()
  return %answer : i1
}

func.func private @fails() {
  class.ensure {
    %error = class.new @Error
    class.throw %error
  } finally {
  ^bb0(%thrown: !class.union<none, !class.any>):
    %text = class.string "cleanup"
    func.call @say(%text) : (!class.str) -> ()
    class.resume
  }
  return
}

func.func @main() {
  %inner = class.string "inner"
  %outer = class.string "outer"
  %yes = arith.constant true
  %no = arith.constant false
  // TEXT: = class.try_when @asks(%{{.+}}, %{{.+}}) : (!class.str, i1) -> !class.str {
  %said = class.try_when @asks(%outer, %yes) : (!class.str, i1) -> !class.str {
    class.try_when @asks(%inner, %no) : (!class.str, i1) -> () {
      func.call @fails() : () -> ()
      class.leave
    } catch {
    ^bb0(%exception: !class.any):
      class.leave
    }
    %text = class.string "caught inside"
    class.leave %text : !class.str
  } catch {
  ^bb0(%exception: !class.any):
    %text = class.string "caught outside"
    class.leave %text : !class.str
  }
  call @say(%said) : (!class.str) -> ()
  return
}
