// RUN: terrace opt %s --split-input-file --verify-diagnostics

func.func @handler_without_exception() {
  // expected-error @below {{in its handler the arguments}}
  class.try {
    class.leave
  } catch {
    class.leave
  }
  return
}

// -----

func.func @resume_in_attempt() {
  // expected-error @below {{needs its first region to end with 'class.leave'}}
  class.ensure {
    // expected-note @below {{it ends here}}
    class.resume
  } finally {
  ^bb0(%thrown: !class.union<none, !class.any>):
    class.resume
  }
  return
}

// -----

func.func @stray_leave() {
  // expected-error @below {{must be directly inside a 'class.try' or a 'class.ensure'}}
  class.leave
}

// -----

func.func @yield_without_state(%x: i64) {
  // expected-error @below {{must be in a function whose first parameter is a !class.ref}}
  class.yield() : () -> ()
  return
}

// -----

class.def @Action {
  class.abstract run : () -> ()
}

func.func @action(%self: !class.ref<@Action>) {
  // expected-error @below {{reads past the captured values}}
  %x = class.captured %self[1 of @action] : i64
  return
}

func.func @make(%x: i64, %y: f64) {
  // expected-note @below {{they are these}}
  // expected-note @below {{that one is here}}
  %a = class.closure run = @action(%x) : (i64) -> !class.ref<@Action>
  // expected-error @below {{differs in its types or selector from another closure of its function}}
  %b = class.closure run = @action(%y) : (f64) -> !class.ref<@Action>
  // expected-error @below {{needs a class with a method `walk` to override}}
  %c = class.closure walk = @action(%x) : (i64) -> !class.ref<@Action>
  return
}
