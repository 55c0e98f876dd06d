module {
  class.def @builtins.object as "object" {
  }
  class.def @"any:_Iterator[float]" as "Iterator" {
    class.abstract __iter__ : () -> !class.ref<@"any:_Iterator[float]">
    class.abstract apply._step : () -> !class.union<none, tuple<f64>>
  }
  class.def @"builtins.list[main.Shape|None]" as "list" : @builtins.object {
    class.field _items : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    class.field _length : i64
    class.field _capacity : i64
  }
  class.def @"any:_Arguments" as "Arguments" {
    class.abstract listing : () -> !class.str
    class.abstract text : () -> !class.str
    class.abstract __len__ : () -> i64
  }
  class.def @builtins._Remarks as "Remarks" : @builtins.object {
    class.method show = @builtins._Remarks.show
  }
  class.def @builtins._traceback as "traceback" : @builtins.object {
    class.field _text_ : !class.str
    class.field _outer_ : !class.union<none, !class.ref<@builtins._traceback>>
  }
  class.def @builtins.BaseException as "BaseException" : @builtins.object {
    class.field _message_ : !class.union<none, !class.str>
    class.field _arguments_ : !class.union<none, !class.ref<@"any:_Arguments">>
    class.field _innermost_ : !class.union<none, !class.ref<@builtins._traceback>>
    class.field _outermost_ : !class.union<none, !class.ref<@builtins._traceback>>
    class.field _is_reported_ : i1
    class.field _notes_ : !class.union<none, !class.ref<@builtins._Remarks>>
    class.field __cause__ : !class.union<none, !class.ref<@builtins.BaseException>>
    class.field __context__ : !class.union<none, !class.ref<@builtins.BaseException>>
    class.field __suppress_context__ : i1
    class.method _report_ = @builtins.BaseException._report_
    class.method __str__ = @builtins.BaseException.__str__
  }
  class.def @builtins.Exception as "Exception" : @builtins.BaseException {
  }
  class.def @builtins.ArithmeticError as "ArithmeticError" : @builtins.Exception {
  }
  class.def @builtins.OverflowError as "OverflowError" : @builtins.ArithmeticError {
  }
  class.def @builtins.ZeroDivisionError as "ZeroDivisionError" : @builtins.ArithmeticError {
  }
  class.def @builtins.AttributeError as "AttributeError" : @builtins.Exception {
  }
  class.def @builtins.LookupError as "LookupError" : @builtins.Exception {
  }
  class.def @builtins.KeyError as "KeyError" : @builtins.LookupError {
  }
  class.def @builtins.RuntimeError as "RuntimeError" : @builtins.Exception {
  }
  class.def @builtins.ValueError as "ValueError" : @builtins.Exception {
  }
  class.def @builtins.StopIteration as "StopIteration" : @builtins.Exception {
  }
  class.def @"builtins._generator[float,None,None]" as "generator" : @builtins.object implements @"any:_Iterator[float]" {
    class.field _is_started : i1
    class.field _is_running : i1
    class.field _is_finished : i1
    class.field _result : !class.union<none, tuple<none>>
    class.method __iter__ = @"_generator[float,None,None].__iter__.entry"
    class.method apply._step = @"builtins._step[float,_generator[float,None,None]]"
    class.abstract generator.resume : (none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>>
  }
  class.def @main.Shape as "Shape" : @builtins.object {
    class.method area = @main.Shape.area
  }
  class.def @main.Square as "Square" : @main.Shape {
    class.field side : i64
    class.method area = @main.Square.area
  }
  func.func @main() attributes {class.trace = @"builtins.<trace>", class.uncaught = @"builtins.<uncaught>"} {
    call @"main.<module>"() : () -> ()
    return
  }
  func.func private @"builtins.<uncaught>"(%arg0: !class.ref<@builtins.BaseException>) -> i32 {
    %0 = call @builtins._report_uncaught(%arg0) : (!class.ref<@builtins.BaseException>) -> i64
    %1 = arith.trunci %0 : i64 to i32
    return %1 : i32
  }
  func.func private @"builtins.<trace>"(%arg0: !class.any, %arg1: !class.str) {
    %0 = class.downcast %arg0 to !class.ref<@builtins.BaseException>
    call @builtins._trace(%0, %arg1) : (!class.ref<@builtins.BaseException>, !class.str) -> ()
    return
  }
  func.func private @"main.<module>"() attributes {class.frame_name = "<module>"} {
    %0 = arith.constant 3 : i64
    %1 = class.string "area"
    %2 = class.string " "
    %3 = class.string "\0A"
    %4 = arith.constant 0 : i64
    %5 = arith.constant 1 : i64
    %6 = arith.constant 0 : i32
    %7 = class.string "caught"
    %8 = arith.constant 1 : i32
    %9 = mem.alloca !class.ref<@builtins.ZeroDivisionError>
    %10 = mem.alloca !class.ref<@builtins.BaseException>
    %11 = mem.alloca !class.union<none, !class.ref<@builtins.BaseException>>
    %12 = class.new @main.Square
    call @main.Square.__init__(%12, %0) : (!class.ref<@main.Square>, i64) -> ()
    %13 = mem.zero : none
    %14 = class.upcast %12 to !class.ref<@main.Shape>
    %15 = class.wrap %13 as 0 : !class.union<none, !class.ref<@main.Shape>>
    %16 = mem.pack %14, %15 : tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>
    %17 = call @main.areas(%16) : (tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.ref<@"any:_Iterator[float]">
    %18 = class.call_virtual %17[__iter__]() : (!class.ref<@"any:_Iterator[float]">) -> !class.ref<@"any:_Iterator[float]">
    cf.br ^bb1
  ^bb1:
    %19 = class.call_virtual %18[apply._step]() : (!class.ref<@"any:_Iterator[float]">) -> !class.union<none, tuple<f64>>
    %20 = class.is %19[0] : !class.union<none, tuple<f64>>
    cf.cond_br %20, ^bb3, ^bb2
  ^bb2:
    %21 = class.unwrap %19[1] : !class.union<none, tuple<f64>>
    %22 = mem.extract %21[0] : f64
    call @"builtins._write(str)"(%1) : (!class.str) -> ()
    call @"builtins._write(str)"(%2) : (!class.str) -> ()
    call @"builtins._write(float)"(%22) : (f64) -> ()
    call @"builtins._write(str)"(%3) : (!class.str) -> ()
    cf.br ^bb1
  ^bb3:
    %23 = class.try -> i32 {
      %24 = class.new @main.Square
      func.call @main.Square.__init__(%24, %4) : (!class.ref<@main.Square>, i64) -> ()
      %25 = class.read %24[side] : i64
      %26 = class.floordiv %5, %25 else @builtins._floor_division_by_zero overflow @builtins._overflow : i64
      func.call @"builtins._write(int)"(%26) : (i64) -> ()
      func.call @"builtins._write(str)"(%3) : (!class.str) -> ()
      class.leave %6 : i32
    } catch {
    ^bb0(%arg0: !class.any):
      %27 = class.downcast %arg0 to !class.ref<@builtins.BaseException>
      mem.store %27, %10 : !class.ref<@builtins.BaseException>
      %28 = mem.load %10 : !class.ref<@builtins.BaseException>
      %29 = class.isinstance %28, @builtins.ZeroDivisionError
      cf.cond_br %29, ^bb1, ^bb2
    ^bb1:
      %30 = class.ensure -> i32 {
        %31 = mem.load %10 : !class.ref<@builtins.BaseException>
        %32 = class.downcast %31 to !class.ref<@builtins.ZeroDivisionError>
        mem.store %32, %9 : !class.ref<@builtins.ZeroDivisionError>
        %33 = mem.load %9 : !class.ref<@builtins.ZeroDivisionError>
        func.call @"builtins._write(str)"(%7) : (!class.str) -> ()
        func.call @"builtins._write(str)"(%2) : (!class.str) -> ()
        func.call @"builtins._write[ZeroDivisionError](ZeroDivisionError)"(%33) : (!class.ref<@builtins.ZeroDivisionError>) -> ()
        func.call @"builtins._write(str)"(%3) : (!class.str) -> ()
        class.leave %6 : i32
      } finally {
      ^bb0(%arg1: !class.union<none, !class.any>):
        %34 = class.is %arg1[1] : !class.union<none, !class.any>
        cf.cond_br %34, ^bb1, ^bb2
      ^bb1:
        %35 = class.unwrap %arg1[1] : !class.union<none, !class.any>
        %36 = class.downcast %35 to !class.ref<@builtins.BaseException>
        %37 = class.wrap %36 as 1 : !class.union<none, !class.ref<@builtins.BaseException>>
        cf.br ^bb3(%37 : !class.union<none, !class.ref<@builtins.BaseException>>)
      ^bb2:
        %38 = mem.zero : !class.union<none, !class.ref<@builtins.BaseException>>
        cf.br ^bb3(%38 : !class.union<none, !class.ref<@builtins.BaseException>>)
      ^bb3(%39: !class.union<none, !class.ref<@builtins.BaseException>>):
        mem.store %39, %11 : !class.union<none, !class.ref<@builtins.BaseException>>
        %40 = mem.load %11 : !class.union<none, !class.ref<@builtins.BaseException>>
        %41 = mem.load %10 : !class.ref<@builtins.BaseException>
        %42 = class.wrap %41 as 1 : !class.union<none, !class.ref<@builtins.BaseException>>
        func.call @builtins._note_context(%40, %42) : (!class.union<none, !class.ref<@builtins.BaseException>>, !class.union<none, !class.ref<@builtins.BaseException>>) -> ()
        class.resume
      }
      class.leave %8 : i32
    ^bb2:
      class.rethrow %28
    }
    return
  }
  func.func private @main.Shape.area(%arg0: !class.ref<@main.Shape>) -> f64 attributes {class.debug_name = "Shape.area", class.frame_name = "area"} {
    %0 = arith.constant 0.0 : f64
    return %0 : f64
  }
  func.func private @main.Square.__init__(%arg0: !class.ref<@main.Square>, %arg1: i64) attributes {class.debug_name = "Square.__init__", class.frame_name = "__init__"} {
    class.set %arg0[side] = %arg1 : i64
    return
  }
  func.func private @main.Square.area(%arg0: !class.ref<@main.Square>) -> f64 attributes {class.debug_name = "Square.area", class.frame_name = "area"} {
    %0 = class.upcast %arg0 to !class.ref<@main.Shape>
    %1 = call @main.Shape.area(%0) : (!class.ref<@main.Shape>) -> f64
    %2 = class.read %arg0[side] : i64
    %3 = class.mul %2, %2 else @builtins._overflow : i64
    %4 = arith.sitofp %3 : i64 to f64
    %5 = arith.addf %1, %4 : f64
    return %5 : f64
  }
  func.func private @main.areas(%arg0: tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.ref<@"any:_Iterator[float]"> attributes {class.frame_name = "areas"} {
    %0 = class.closure generator.resume = @"main.areas.281.body[main.areas.281.body#0]"(%arg0) : (tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.ref<@"builtins._generator[float,None,None]">
    %1 = class.downcast %0 to !class.ref<@"any:_Iterator[float]">
    return %1 : !class.ref<@"any:_Iterator[float]">
  }
  func.func private @"main.areas.281.body[main.areas.281.body#0]"(%arg0: !class.ref<@"builtins._generator[float,None,None]">, %arg1: none, %arg2: !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>> attributes {class.frame_name = "areas"} {
    %0 = arith.constant 2 : i64
    %1 = arith.constant 0 : i64
    %2 = arith.constant 1 : i64
    %3 = class.captured %arg0[0 of @"main.areas.281.body[main.areas.281.body#0]"] : tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>
    %4 = class.new @"builtins.list[main.Shape|None]"
    call @"builtins.list[main.Shape|None]._reserve"(%4, %0) : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> ()
    %5 = mem.extract %3[0] : !class.ref<@main.Shape>
    %6 = class.wrap %5 as 1 : !class.union<none, !class.ref<@main.Shape>>
    call @"builtins.list[main.Shape|None]._push"(%4, %6) : (!class.ref<@"builtins.list[main.Shape|None]">, !class.union<none, !class.ref<@main.Shape>>) -> ()
    %7 = mem.extract %3[1] : !class.union<none, !class.ref<@main.Shape>>
    call @"builtins.list[main.Shape|None]._push"(%4, %7) : (!class.ref<@"builtins.list[main.Shape|None]">, !class.union<none, !class.ref<@main.Shape>>) -> ()
    cf.br ^bb1(%1 : i64)
  ^bb1(%8: i64):
    %9 = call @"builtins.list[main.Shape|None]._has_item"(%4, %8) : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> i1
    cf.cond_br %9, ^bb2, ^bb5
  ^bb2:
    %10 = call @"builtins.list[main.Shape|None]._item"(%4, %8) : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> !class.union<none, !class.ref<@main.Shape>>
    %11 = arith.addi %8, %2 : i64
    %12 = class.is %10[0] : !class.union<none, !class.ref<@main.Shape>>
    cf.cond_br %12, ^bb1(%11 : i64), ^bb3
  ^bb3:
    %13 = class.unwrap %10[1] : !class.union<none, !class.ref<@main.Shape>>
    %14 = class.call_virtual %13[area]() : (!class.ref<@main.Shape>) -> f64
    %15 = mem.pack %14 : tuple<f64>
    %16 = class.wrap %15 as 1 : !class.union<none, tuple<f64>>
    %17, %18 = class.yield(%16) : (!class.union<none, tuple<f64>>) -> (none, !class.union<none, !class.ref<@builtins.BaseException>>)
    %19 = class.is %18[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %19, ^bb1(%11 : i64), ^bb4
  ^bb4:
    %20 = class.unwrap %18[1] : !class.union<none, !class.ref<@builtins.BaseException>>
    class.throw %20
  ^bb5:
    %21 = mem.zero : none
    %22 = class.wrap %21 as 0 : !class.union<none, tuple<f64>>
    return %22 : !class.union<none, tuple<f64>>
  }
  func.func private @"_generator[float,None,None].__iter__.entry"(%arg0: !class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"any:_Iterator[float]"> {
    %0 = call @"builtins._generator[float,None,None].__iter__"(%arg0) : (!class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"builtins._generator[float,None,None]">
    %1 = class.downcast %0 to !class.ref<@"any:_Iterator[float]">
    return %1 : !class.ref<@"any:_Iterator[float]">
  }
  func.func private @"builtins.repr[str]"(%arg0: !class.str) -> !class.str {
    %0 = call @builtins.str.__repr__(%arg0) : (!class.str) -> !class.str
    return %0 : !class.str
  }
  func.func private @"builtins._write(str)"(%arg0: !class.str) {
    call @terrace_print_str(%arg0) : (!class.str) -> ()
    return
  }
  func.func private @"builtins._write(int)"(%arg0: i64) {
    call @terrace_print_i64(%arg0) : (i64) -> ()
    return
  }
  func.func private @"builtins._write(float)"(%arg0: f64) {
    call @terrace_print_f64(%arg0) : (f64) -> ()
    return
  }
  func.func private @"builtins._write[ZeroDivisionError](ZeroDivisionError)"(%arg0: !class.ref<@builtins.ZeroDivisionError>) {
    %0 = call @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"(%arg0) : (!class.ref<@builtins.ZeroDivisionError>) -> !class.str
    call @"builtins._write(str)"(%0) : (!class.str) -> ()
    return
  }
  func.func private @terrace_str_repr(!class.str) -> !class.str
  func.func private @terrace_print_str(!class.str)
  func.func private @terrace_print_i64(i64)
  func.func private @terrace_print_f64(f64)
  func.func private @terrace_eprint_str(!class.str)
  func.func private @"builtins._step[float,_generator[float,None,None]]"(%arg0: !class.ref<@"builtins._generator[float,None,None]">) -> !class.union<none, tuple<f64>> {
    %0 = call @"builtins._generator[float,None,None]._step_"(%arg0) : (!class.ref<@"builtins._generator[float,None,None]">) -> !class.union<none, tuple<f64>>
    return %0 : !class.union<none, tuple<f64>>
  }
  func.func private @"builtins.list[main.Shape|None]._has_item"(%arg0: !class.ref<@"builtins.list[main.Shape|None]">, %arg1: i64) -> i1 {
    %0 = class.read %arg0[_length] : i64
    %1 = arith.cmpi slt, %arg1, %0 : i64
    return %1 : i1
  }
  func.func private @"builtins.list[main.Shape|None]._item"(%arg0: !class.ref<@"builtins.list[main.Shape|None]">, %arg1: i64) -> !class.union<none, !class.ref<@main.Shape>> {
    %0 = class.read %arg0[_items] : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    %1 = mem.element %0[%arg1] : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    %2 = mem.load %1 : !class.union<none, !class.ref<@main.Shape>>
    return %2 : !class.union<none, !class.ref<@main.Shape>>
  }
  func.func private @"builtins.list[main.Shape|None]._reserve"(%arg0: !class.ref<@"builtins.list[main.Shape|None]">, %arg1: i64) {
    %0 = mem.alloc !class.union<none, !class.ref<@main.Shape>>, %arg1
    %1 = class.read %arg0[_items] : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    %2 = class.read %arg0[_length] : i64
    mem.copy %0, %1, %2 : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    class.set %arg0[_items] = %0 : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    class.set %arg0[_capacity] = %arg1 : i64
    return
  }
  func.func private @"builtins.list[main.Shape|None]._push"(%arg0: !class.ref<@"builtins.list[main.Shape|None]">, %arg1: !class.union<none, !class.ref<@main.Shape>>) {
    %0 = arith.constant 1 : i64
    %1 = class.read %arg0[_length] : i64
    %2 = arith.addi %1, %0 : i64
    %3 = class.read %arg0[_items] : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    %4 = mem.element %3[%1] : !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>
    mem.store %arg1, %4 : !class.union<none, !class.ref<@main.Shape>>
    class.set %arg0[_length] = %2 : i64
    return
  }
  func.func private @builtins._Remarks.show(%arg0: !class.ref<@builtins._Remarks>) {
    return
  }
  func.func private @"builtins.BaseException.__init__(BaseException,str)"(%arg0: !class.ref<@builtins.BaseException>, %arg1: !class.str) {
    %0 = class.wrap %arg1 as 1 : !class.union<none, !class.str>
    class.set %arg0[_message_] = %0 : !class.union<none, !class.str>
    %1 = mem.zero : none
    %2 = class.wrap %1 as 0 : !class.union<none, !class.ref<@"any:_Arguments">>
    class.set %arg0[_arguments_] = %2 : !class.union<none, !class.ref<@"any:_Arguments">>
    return
  }
  func.func private @builtins.BaseException._report_(%arg0: !class.ref<@builtins.BaseException>) -> i64 {
    %0 = arith.constant 1 : i64
    call @builtins._print_exception(%arg0) : (!class.ref<@builtins.BaseException>) -> ()
    return %0 : i64
  }
  func.func private @builtins.BaseException.__str__(%arg0: !class.ref<@builtins.BaseException>) -> !class.str {
    %0 = arith.constant 1 : i64
    %1 = class.string ""
    %2 = class.read %arg0[_message_] : !class.union<none, !class.str>
    %3 = class.read %arg0[_arguments_] : !class.union<none, !class.ref<@"any:_Arguments">>
    %4 = class.is %3[0] : !class.union<none, !class.ref<@"any:_Arguments">>
    cf.cond_br %4, ^bb6, ^bb1
  ^bb1:
    %5 = class.isinstance %arg0, @builtins.KeyError
    cf.cond_br %5, ^bb2, ^bb4
  ^bb2:
    %6 = class.unwrap %3[1] : !class.union<none, !class.ref<@"any:_Arguments">>
    %7 = call @"builtins.len[any:_Arguments](any:_Arguments)"(%6) : (!class.ref<@"any:_Arguments">) -> i64
    %8 = arith.cmpi eq, %7, %0 : i64
    cf.cond_br %8, ^bb3, ^bb4
  ^bb3:
    %9 = class.call_virtual %6[listing]() : (!class.ref<@"any:_Arguments">) -> !class.str
    cf.br ^bb5(%9 : !class.str)
  ^bb4:
    %10 = class.unwrap %3[1] : !class.union<none, !class.ref<@"any:_Arguments">>
    %11 = class.call_virtual %10[text]() : (!class.ref<@"any:_Arguments">) -> !class.str
    cf.br ^bb5(%11 : !class.str)
  ^bb5(%12: !class.str):
    return %12 : !class.str
  ^bb6:
    %13 = class.is %2[0] : !class.union<none, !class.str>
    cf.cond_br %13, ^bb7, ^bb8
  ^bb7:
    return %1 : !class.str
  ^bb8:
    %14 = class.isinstance %arg0, @builtins.KeyError
    cf.cond_br %14, ^bb9, ^bb10
  ^bb9:
    %15 = class.unwrap %2[1] : !class.union<none, !class.str>
    %16 = call @"builtins.repr[str]"(%15) : (!class.str) -> !class.str
    cf.br ^bb11(%16 : !class.str)
  ^bb10:
    %17 = class.unwrap %2[1] : !class.union<none, !class.str>
    cf.br ^bb11(%17 : !class.str)
  ^bb11(%18: !class.str):
    return %18 : !class.str
  }
  func.func private @builtins._trace(%arg0: !class.ref<@builtins.BaseException>, %arg1: !class.str) {
    %0 = class.new @builtins._traceback
    %1 = class.read %arg0[_outermost_] : !class.union<none, !class.ref<@builtins._traceback>>
    class.set %0[_text_] = %arg1 : !class.str
    %2 = class.wrap %0 as 1 : !class.union<none, !class.ref<@builtins._traceback>>
    class.set %arg0[_outermost_] = %2 : !class.union<none, !class.ref<@builtins._traceback>>
    %3 = class.is %1[0] : !class.union<none, !class.ref<@builtins._traceback>>
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:
    class.set %arg0[_innermost_] = %2 : !class.union<none, !class.ref<@builtins._traceback>>
    cf.br ^bb3
  ^bb2:
    %4 = class.unwrap %1[1] : !class.union<none, !class.ref<@builtins._traceback>>
    class.set %4[_outer_] = %2 : !class.union<none, !class.ref<@builtins._traceback>>
    cf.br ^bb3
  ^bb3:
    return
  }
  func.func private @builtins._caused(%arg0: !class.ref<@builtins.BaseException>, %arg1: !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> {
    %0 = arith.constant true
    class.set %arg0[__cause__] = %arg1 : !class.union<none, !class.ref<@builtins.BaseException>>
    class.set %arg0[__suppress_context__] = %0 : i1
    return %arg0 : !class.ref<@builtins.BaseException>
  }
  func.func private @builtins._note_context(%arg0: !class.union<none, !class.ref<@builtins.BaseException>>, %arg1: !class.union<none, !class.ref<@builtins.BaseException>>) {
    %0 = class.is %arg0[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %0, ^bb8, ^bb1
  ^bb1:
    %1 = class.is %arg1[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %1, ^bb8, ^bb2
  ^bb2:
    %2 = class.unwrap %arg0[1] : !class.union<none, !class.ref<@builtins.BaseException>>
    %3 = class.unwrap %arg1[1] : !class.union<none, !class.ref<@builtins.BaseException>>
    %4 = class.same %2, %3
    cf.cond_br %4, ^bb8, ^bb3
  ^bb3:
    %5 = class.read %2[__context__] : !class.union<none, !class.ref<@builtins.BaseException>>
    %6 = class.is %5[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %6, ^bb4, ^bb8
  ^bb4:
    %7 = class.read %3[__context__] : !class.union<none, !class.ref<@builtins.BaseException>>
    %8 = class.is %7[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %8, ^bb7, ^bb5
  ^bb5:
    %9 = class.unwrap %7[1] : !class.union<none, !class.ref<@builtins.BaseException>>
    %10 = class.same %9, %2
    cf.cond_br %10, ^bb6, ^bb7
  ^bb6:
    %11 = mem.zero : none
    %12 = class.wrap %11 as 0 : !class.union<none, !class.ref<@builtins.BaseException>>
    class.set %3[__context__] = %12 : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.br ^bb7
  ^bb7:
    class.set %2[__context__] = %arg1 : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.br ^bb8
  ^bb8:
    return
  }
  func.func private @terrace_trace_push(!class.str)
  func.func private @terrace_trace_print()
  func.func private @terrace_trace_clear()
  func.func private @builtins._report_uncaught(%arg0: !class.ref<@builtins.BaseException>) -> i64 {
    %0 = class.call_virtual %arg0[_report_]() : (!class.ref<@builtins.BaseException>) -> i64
    return %0 : i64
  }
  func.func private @builtins._print_exception(%arg0: !class.ref<@builtins.BaseException>) {
    %0 = arith.constant true
    %1 = arith.constant false
    %2 = class.string "\0AThe above exception was the direct cause of the following exception:\0A\0A"
    %3 = class.string "\0ADuring handling of the above exception, another exception occurred:\0A\0A"
    %4 = arith.constant 0 : i32
    %5 = class.string "<exception str() failed>"
    %6 = arith.constant 1 : i32
    %7 = class.string ": "
    %8 = class.string ""
    %9 = class.string "\0A"
    %10 = mem.alloca !class.ref<@builtins.BaseException>
    %11 = mem.alloca !class.str
    %12 = mem.alloca !class.ref<@builtins.BaseException>
    mem.store %arg0, %10 : !class.ref<@builtins.BaseException>
    %13 = mem.load %10 : !class.ref<@builtins.BaseException>
    class.set %13[_is_reported_] = %0 : i1
    %14 = mem.load %10 : !class.ref<@builtins.BaseException>
    %15 = class.read %14[__suppress_context__] : i1
    cf.cond_br %15, ^bb1, ^bb2
  ^bb1:
    %16 = class.read %14[__cause__] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.br ^bb3(%16 : !class.union<none, !class.ref<@builtins.BaseException>>)
  ^bb2:
    %17 = class.read %14[__context__] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.br ^bb3(%17 : !class.union<none, !class.ref<@builtins.BaseException>>)
  ^bb3(%18: !class.union<none, !class.ref<@builtins.BaseException>>):
    %19 = class.is %18[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %19, ^bb8, ^bb4
  ^bb4:
    %20 = class.unwrap %18[1] : !class.union<none, !class.ref<@builtins.BaseException>>
    %21 = class.read %20[_is_reported_] : i1
    cf.cond_br %21, ^bb8, ^bb5
  ^bb5:
    call @builtins._print_exception(%20) : (!class.ref<@builtins.BaseException>) -> ()
    %22 = mem.load %10 : !class.ref<@builtins.BaseException>
    %23 = class.read %22[__suppress_context__] : i1
    cf.cond_br %23, ^bb6, ^bb7
  ^bb6:
    call @terrace_eprint_str(%2) : (!class.str) -> ()
    cf.br ^bb8
  ^bb7:
    call @terrace_eprint_str(%3) : (!class.str) -> ()
    cf.br ^bb8
  ^bb8:
    %24 = mem.load %10 : !class.ref<@builtins.BaseException>
    class.set %24[_is_reported_] = %1 : i1
    call @terrace_trace_clear() : () -> ()
    %25 = mem.load %10 : !class.ref<@builtins.BaseException>
    %26 = class.read %25[_innermost_] : !class.union<none, !class.ref<@builtins._traceback>>
    cf.br ^bb9(%26 : !class.union<none, !class.ref<@builtins._traceback>>)
  ^bb9(%27: !class.union<none, !class.ref<@builtins._traceback>>):
    %28 = class.is %27[0] : !class.union<none, !class.ref<@builtins._traceback>>
    cf.cond_br %28, ^bb11, ^bb10
  ^bb10:
    %29 = class.unwrap %27[1] : !class.union<none, !class.ref<@builtins._traceback>>
    %30 = class.read %29[_text_] : !class.str
    call @terrace_trace_push(%30) : (!class.str) -> ()
    %31 = class.read %29[_outer_] : !class.union<none, !class.ref<@builtins._traceback>>
    cf.br ^bb9(%31 : !class.union<none, !class.ref<@builtins._traceback>>)
  ^bb11:
    call @terrace_trace_print() : () -> ()
    %32 = class.try -> i32 {
      %33 = mem.load %10 : !class.ref<@builtins.BaseException>
      %34 = class.call_virtual %33[__str__]() : (!class.ref<@builtins.BaseException>) -> !class.str
      mem.store %34, %11 : !class.str
      class.leave %4 : i32
    } catch {
    ^bb0(%arg1: !class.any):
      %35 = class.downcast %arg1 to !class.ref<@builtins.BaseException>
      mem.store %35, %12 : !class.ref<@builtins.BaseException>
      mem.store %5, %11 : !class.str
      class.leave %6 : i32
    }
    %36 = mem.load %10 : !class.ref<@builtins.BaseException>
    %37 = class.name_of %36
    call @terrace_eprint_str(%37) : (!class.str) -> ()
    %38 = mem.load %11 : !class.str
    %39 = call @builtins.str.__bool__(%38) : (!class.str) -> i1
    cf.cond_br %39, ^bb12(%7 : !class.str), ^bb12(%8 : !class.str)
  ^bb12(%40: !class.str):
    call @terrace_eprint_str(%40) : (!class.str) -> ()
    %41 = mem.load %11 : !class.str
    call @terrace_eprint_str(%41) : (!class.str) -> ()
    call @terrace_eprint_str(%9) : (!class.str) -> ()
    %42 = mem.load %10 : !class.ref<@builtins.BaseException>
    %43 = class.read %42[_notes_] : !class.union<none, !class.ref<@builtins._Remarks>>
    %44 = class.is %43[0] : !class.union<none, !class.ref<@builtins._Remarks>>
    cf.cond_br %44, ^bb14, ^bb13
  ^bb13:
    %45 = class.unwrap %43[1] : !class.union<none, !class.ref<@builtins._Remarks>>
    class.call_virtual %45[show]() : (!class.ref<@builtins._Remarks>) -> ()
    cf.br ^bb14
  ^bb14:
    return
  }
  func.func private @builtins._unset_field(%arg0: !class.str, %arg1: !class.str) -> !class.ref<@builtins.AttributeError> {
    %0 = class.string "'"
    %1 = class.string "' object has no attribute '"
    %2 = class.new @builtins.AttributeError
    %3 = class.upcast %2 to !class.ref<@builtins.BaseException>
    %4 = call @terrace_str_concat(%0, %arg0) : (!class.str, !class.str) -> !class.str
    %5 = call @terrace_str_concat(%4, %1) : (!class.str, !class.str) -> !class.str
    %6 = call @terrace_str_concat(%5, %arg1) : (!class.str, !class.str) -> !class.str
    %7 = call @terrace_str_concat(%6, %0) : (!class.str, !class.str) -> !class.str
    call @"builtins.BaseException.__init__(BaseException,str)"(%3, %7) : (!class.ref<@builtins.BaseException>, !class.str) -> ()
    return %2 : !class.ref<@builtins.AttributeError>
  }
  func.func private @builtins._overflow() -> !class.ref<@builtins.OverflowError> {
    %0 = class.string "the result does not fit in a 64-bit int"
    %1 = class.new @builtins.OverflowError
    %2 = class.upcast %1 to !class.ref<@builtins.BaseException>
    call @"builtins.BaseException.__init__(BaseException,str)"(%2, %0) : (!class.ref<@builtins.BaseException>, !class.str) -> ()
    return %1 : !class.ref<@builtins.OverflowError>
  }
  func.func private @builtins._floor_division_by_zero() -> !class.ref<@builtins.ZeroDivisionError> {
    %0 = class.string "integer division or modulo by zero"
    %1 = class.new @builtins.ZeroDivisionError
    %2 = class.upcast %1 to !class.ref<@builtins.BaseException>
    call @"builtins.BaseException.__init__(BaseException,str)"(%2, %0) : (!class.ref<@builtins.BaseException>, !class.str) -> ()
    return %1 : !class.ref<@builtins.ZeroDivisionError>
  }
  func.func private @builtins.str.__len__(%arg0: !class.str) -> i64 {
    %0 = mem.cast %arg0 : !class.str to !mem.ptr<i64>
    %1 = mem.load %0 : i64
    return %1 : i64
  }
  func.func private @builtins.str.__bool__(%arg0: !class.str) -> i1 {
    %0 = arith.constant 0 : i64
    %1 = call @builtins.str.__len__(%arg0) : (!class.str) -> i64
    %2 = arith.cmpi ne, %1, %0 : i64
    return %2 : i1
  }
  func.func private @builtins.str.__repr__(%arg0: !class.str) -> !class.str {
    %0 = call @terrace_str_repr(%arg0) : (!class.str) -> !class.str
    return %0 : !class.str
  }
  func.func private @terrace_str_concat(!class.str, !class.str) -> !class.str
  func.func private @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"(%arg0: !class.ref<@builtins.ZeroDivisionError>) -> !class.str {
    %0 = class.upcast %arg0 to !class.ref<@builtins.BaseException>
    %1 = call @builtins.BaseException.__str__(%0) : (!class.ref<@builtins.BaseException>) -> !class.str
    return %1 : !class.str
  }
  func.func private @"builtins._generator[float,None,None]._run"(%arg0: !class.ref<@"builtins._generator[float,None,None]">, %arg1: none, %arg2: !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>> {
    %0 = class.string "generator already executing"
    %1 = arith.constant true
    %2 = arith.constant false
    %3 = arith.constant 0 : i32
    %4 = class.string "generator raised StopIteration"
    %5 = mem.alloca !class.ref<@"builtins._generator[float,None,None]">
    %6 = mem.alloca !class.union<none, !class.ref<@builtins.BaseException>>
    %7 = mem.alloca !class.union<none, tuple<f64>>
    %8 = mem.alloca !class.ref<@builtins.BaseException>
    %9 = mem.alloca !class.ref<@builtins.BaseException>
    mem.store %arg0, %5 : !class.ref<@"builtins._generator[float,None,None]">
    mem.store %arg2, %6 : !class.union<none, !class.ref<@builtins.BaseException>>
    %10 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
    %11 = class.read %10[_is_running] : i1
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:
    %12 = class.new @builtins.ValueError
    %13 = class.upcast %12 to !class.ref<@builtins.BaseException>
    call @"builtins.BaseException.__init__(BaseException,str)"(%13, %0) : (!class.ref<@builtins.BaseException>, !class.str) -> ()
    class.throw %13
  ^bb2:
    %14 = class.read %10[_is_finished] : i1
    cf.cond_br %14, ^bb5, ^bb3
  ^bb3:
    %15 = mem.load %6 : !class.union<none, !class.ref<@builtins.BaseException>>
    %16 = class.is %15[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %16, ^bb8, ^bb4
  ^bb4:
    %17 = class.read %10[_is_started] : i1
    cf.cond_br %17, ^bb8, ^bb5
  ^bb5:
    %18 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
    class.set %18[_is_finished] = %1 : i1
    %19 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
    %20 = mem.zero : none
    %21 = class.wrap %20 as 0 : !class.union<none, tuple<none>>
    class.set %19[_result] = %21 : !class.union<none, tuple<none>>
    %22 = mem.load %6 : !class.union<none, !class.ref<@builtins.BaseException>>
    %23 = class.is %22[0] : !class.union<none, !class.ref<@builtins.BaseException>>
    cf.cond_br %23, ^bb7, ^bb6
  ^bb6:
    %24 = class.unwrap %22[1] : !class.union<none, !class.ref<@builtins.BaseException>>
    class.throw %24
  ^bb7:
    %25 = class.wrap %20 as 0 : !class.union<none, tuple<f64>>
    return %25 : !class.union<none, tuple<f64>>
  ^bb8:
    %26 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
    class.set %26[_is_started] = %1 : i1
    %27 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
    class.set %27[_is_running] = %1 : i1
    %28 = class.try -> i32 {
      %29 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
      %30 = mem.zero : none
      %31 = mem.load %6 : !class.union<none, !class.ref<@builtins.BaseException>>
      %32 = class.call_virtual %29[generator.resume](%30, %31) : (!class.ref<@"builtins._generator[float,None,None]">, none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>>
      mem.store %32, %7 : !class.union<none, tuple<f64>>
      class.leave %3 : i32
    } catch {
    ^bb0(%arg3: !class.any):
      %33 = class.downcast %arg3 to !class.ref<@builtins.BaseException>
      mem.store %33, %9 : !class.ref<@builtins.BaseException>
      %34 = class.ensure -> i32 {
        %35 = mem.load %9 : !class.ref<@builtins.BaseException>
        mem.store %35, %8 : !class.ref<@builtins.BaseException>
        %36 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
        class.set %36[_is_running] = %2 : i1
        %37 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
        class.set %37[_is_finished] = %1 : i1
        %38 = mem.load %8 : !class.ref<@builtins.BaseException>
        %39 = class.isinstance %38, @builtins.StopIteration
        cf.cond_br %39, ^bb1, ^bb2
      ^bb1:
        %40 = class.new @builtins.RuntimeError
        %41 = class.upcast %40 to !class.ref<@builtins.BaseException>
        func.call @"builtins.BaseException.__init__(BaseException,str)"(%41, %4) : (!class.ref<@builtins.BaseException>, !class.str) -> ()
        %42 = mem.load %8 : !class.ref<@builtins.BaseException>
        %43 = class.wrap %42 as 1 : !class.union<none, !class.ref<@builtins.BaseException>>
        %44 = func.call @builtins._caused(%41, %43) : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException>
        class.throw %44
      ^bb2:
        %45 = mem.load %9 : !class.ref<@builtins.BaseException>
        class.rethrow %45
      } finally {
      ^bb0(%arg4: !class.union<none, !class.any>):
        class.resume
      }
      mem.unreachable
    }
    %46 = mem.load %7 : !class.union<none, tuple<f64>>
    %47 = class.is %46[0] : !class.union<none, tuple<f64>>
    %48 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
    class.set %48[_is_running] = %2 : i1
    %49 = mem.load %5 : !class.ref<@"builtins._generator[float,None,None]">
    class.set %49[_is_finished] = %47 : i1
    %50 = mem.load %7 : !class.union<none, tuple<f64>>
    return %50 : !class.union<none, tuple<f64>>
  }
  func.func private @"builtins._generator[float,None,None]._step_"(%arg0: !class.ref<@"builtins._generator[float,None,None]">) -> !class.union<none, tuple<f64>> {
    %0 = mem.zero : none
    %1 = class.wrap %0 as 0 : !class.union<none, !class.ref<@builtins.BaseException>>
    %2 = call @"builtins._generator[float,None,None]._run"(%arg0, %0, %1) : (!class.ref<@"builtins._generator[float,None,None]">, none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>>
    return %2 : !class.union<none, tuple<f64>>
  }
  func.func private @"builtins._generator[float,None,None].__iter__"(%arg0: !class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"builtins._generator[float,None,None]"> {
    return %arg0 : !class.ref<@"builtins._generator[float,None,None]">
  }
  func.func private @"builtins.len[any:_Arguments](any:_Arguments)"(%arg0: !class.ref<@"any:_Arguments">) -> i64 {
    %0 = arith.constant 0 : i64
    %1 = class.string "__len__() should return >= 0"
    %2 = call @"builtins._stated_length[any:_Arguments]"(%arg0) : (!class.ref<@"any:_Arguments">) -> i64
    %3 = arith.cmpi slt, %2, %0 : i64
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:
    %4 = class.new @builtins.ValueError
    %5 = class.upcast %4 to !class.ref<@builtins.BaseException>
    call @"builtins.BaseException.__init__(BaseException,str)"(%5, %1) : (!class.ref<@builtins.BaseException>, !class.str) -> ()
    class.throw %5
  ^bb2:
    return %2 : i64
  }
  func.func private @"builtins._stated_length[any:_Arguments]"(%arg0: !class.ref<@"any:_Arguments">) -> i64 {
    %0 = class.call_virtual %arg0[__len__]() : (!class.ref<@"any:_Arguments">) -> i64
    return %0 : i64
  }
}
