module {
  mem.struct @"builtins.list[main.Shape|None]" {class.vtable: !mem.ptr, _items: !mem.ptr<!mem.ptr>, _length: i64, _capacity: i64} attributes {mem.static_header}
  mem.global constant @"builtins.list[main.Shape|None].vtable" : tuple<i64, !mem.ptr> = [0, @string.0]
  mem.struct @builtins._traceback {class.vtable: !mem.ptr, _text_: !mem.ptr, _outer_: !mem.ptr} attributes {mem.static_header}
  mem.global constant @builtins._traceback.vtable : tuple<i64, !mem.ptr> = [0, @string.1]
  mem.struct @builtins.OverflowError {class.vtable: !mem.ptr, _message_: !mem.ptr, _arguments_: !mem.ptr, _innermost_: !mem.ptr, _outermost_: !mem.ptr, _notes_: !mem.ptr, __cause__: !mem.ptr, __context__: !mem.ptr, _is_reported_: i1, __suppress_context__: i1} attributes {mem.static_header}
  mem.global constant @builtins.OverflowError.vtable : tuple<i64, !mem.ptr, !mem.ptr, !mem.ptr> = [7, @string.2, @builtins.BaseException._report_, @builtins.BaseException.__str__]
  mem.struct @builtins.ZeroDivisionError {class.vtable: !mem.ptr, _message_: !mem.ptr, _arguments_: !mem.ptr, _innermost_: !mem.ptr, _outermost_: !mem.ptr, _notes_: !mem.ptr, __cause__: !mem.ptr, __context__: !mem.ptr, _is_reported_: i1, __suppress_context__: i1} attributes {mem.static_header}
  mem.global constant @builtins.ZeroDivisionError.vtable : tuple<i64, !mem.ptr, !mem.ptr, !mem.ptr> = [7, @string.3, @builtins.BaseException._report_, @builtins.BaseException.__str__]
  mem.struct @builtins.AttributeError {class.vtable: !mem.ptr, _message_: !mem.ptr, _arguments_: !mem.ptr, _innermost_: !mem.ptr, _outermost_: !mem.ptr, _notes_: !mem.ptr, __cause__: !mem.ptr, __context__: !mem.ptr, _is_reported_: i1, __suppress_context__: i1} attributes {mem.static_header}
  mem.global constant @builtins.AttributeError.vtable : tuple<i64, !mem.ptr, !mem.ptr, !mem.ptr> = [7, @string.4, @builtins.BaseException._report_, @builtins.BaseException.__str__]
  mem.struct @builtins.RuntimeError {class.vtable: !mem.ptr, _message_: !mem.ptr, _arguments_: !mem.ptr, _innermost_: !mem.ptr, _outermost_: !mem.ptr, _notes_: !mem.ptr, __cause__: !mem.ptr, __context__: !mem.ptr, _is_reported_: i1, __suppress_context__: i1} attributes {mem.static_header}
  mem.global constant @builtins.RuntimeError.vtable : tuple<i64, !mem.ptr, !mem.ptr, !mem.ptr> = [7, @string.5, @builtins.BaseException._report_, @builtins.BaseException.__str__]
  mem.struct @builtins.ValueError {class.vtable: !mem.ptr, _message_: !mem.ptr, _arguments_: !mem.ptr, _innermost_: !mem.ptr, _outermost_: !mem.ptr, _notes_: !mem.ptr, __cause__: !mem.ptr, __context__: !mem.ptr, _is_reported_: i1, __suppress_context__: i1} attributes {mem.static_header}
  mem.global constant @builtins.ValueError.vtable : tuple<i64, !mem.ptr, !mem.ptr, !mem.ptr> = [7, @string.6, @builtins.BaseException._report_, @builtins.BaseException.__str__]
  mem.struct @main.Square {class.vtable: !mem.ptr, side: i64} attributes {mem.static_header}
  mem.global constant @main.Square.vtable : tuple<i64, !mem.ptr, !mem.ptr> = [0, @string.7, @main.Square.area]
  func.func private @main.throwing() -> !mem.ptr {
    %0 = call @"main.<module>"() : () -> !mem.ptr
    %1 = mem.zero : !mem.ptr
    %2 = mem.equal %0, %1 : !mem.ptr
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:
    return %1 : !mem.ptr
  ^bb2:
    return %0 : !mem.ptr
  }
  func.func @main() {
    %0 = arith.constant 7 : i64
    %1 = arith.constant 1 : i64
    %2 = call @main.throwing() : () -> !mem.ptr
    %3 = mem.zero : !mem.ptr
    %4 = mem.equal %2, %3 : !mem.ptr
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:
    return
  ^bb2:
    %5 = mem.cast %2 : !mem.ptr to !mem.ptr<!mem.ptr>
    %6 = mem.load %5 : !mem.ptr
    %7 = mem.cast %6 : !mem.ptr to !mem.ptr<i64>
    %8 = mem.load %7 : i64
    %9 = arith.cmpi eq, %8, %0 : i64
    cf.cond_br %9, ^bb4, ^bb3
  ^bb3:
    %10 = mem.cast %6 : !mem.ptr to !mem.ptr<!mem.ptr>
    %11 = mem.element %10[%1] : !mem.ptr<!mem.ptr>
    %12 = mem.load %11 : !mem.ptr
    call @terrace_abort(%12) : (!mem.ptr) -> ()
    mem.unreachable
  ^bb4:
    %13 = call @"builtins.<uncaught>"(%2) : (!mem.ptr) -> i32
    call @terrace_exit(%13) : (i32) -> ()
    mem.unreachable
  }
  func.func private @"builtins.<uncaught>"(%arg0: !mem.ptr) -> i32 {
    %0 = call @builtins._report_uncaught(%arg0) : (!mem.ptr) -> i64
    %1 = arith.trunci %0 : i64 to i32
    return %1 : i32
  }
  func.func private @"builtins.<trace>"(%arg0: !mem.ptr, %arg1: !mem.ptr) attributes {mem.cold, no_inline} {
    call @builtins._trace(%arg0, %arg1) : (!mem.ptr, !mem.ptr) -> ()
    return
  }
  func.func private @"main.<module>"() -> !mem.ptr attributes {class.frame_name = "<module>"} {
    %0 = arith.constant 3 : i64
    %1 = arith.constant 0 : i64
    %2 = arith.constant 1 : i64
    %3 = arith.constant 2 : i64
    %4 = arith.constant 0 : i8
    %5 = mem.address_of @string.9 : !mem.ptr
    %6 = mem.address_of @string.10 : !mem.ptr
    %7 = mem.address_of @string.11 : !mem.ptr
    %8 = mem.address_of @string.12 : !mem.ptr
    %9 = mem.alloc !mem.struct<@main.Square>
    %10 = mem.address_of @main.Square.vtable : !mem.ptr
    %11 = mem.field %9[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %10, %11 : !mem.ptr
    %12 = mem.cast %9 : !mem.ptr<!mem.struct<@main.Square>> to !mem.ptr
    call @main.Square.__init__(%12, %0) : (!mem.ptr, i64) -> ()
    %13 = mem.zero : !mem.ptr
    %14 = mem.pack %12, %13 : tuple<!mem.ptr, !mem.ptr>
    %15 = call @main.areas(%14) : (tuple<!mem.ptr, !mem.ptr>) -> !mem.ptr
    %16 = mem.cast %15 : !mem.ptr to !mem.ptr<!mem.ptr>
    %17 = mem.load %16 : !mem.ptr
    %18 = mem.cast %17 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> !mem.ptr>>
    %19 = mem.element %18[%3] : !mem.ptr<!mem.ptr<(!mem.ptr) -> !mem.ptr>>
    %20 = mem.load %19 : !mem.ptr<(!mem.ptr) -> !mem.ptr>
    %21 = mem.call_indirect %20(%15) : (!mem.ptr<(!mem.ptr) -> !mem.ptr>, !mem.ptr) -> !mem.ptr
    cf.br ^bb1
  ^bb1:
    %22 = mem.cast %21 : !mem.ptr to !mem.ptr<!mem.ptr>
    %23 = mem.load %22 : !mem.ptr
    %24 = mem.cast %23 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>>
    %25 = mem.element %24[%0] : !mem.ptr<!mem.ptr<(!mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>>
    %26 = mem.load %25 : !mem.ptr<(!mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>
    %27, %28 = mem.call_indirect %26(%21) : (!mem.ptr<(!mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>, !mem.ptr) -> (tuple<i8, f64>, !mem.ptr)
    %29 = mem.equal %28, %13 : !mem.ptr
    cf.cond_br %29, ^bb2, ^bb15
  ^bb2:
    %30 = mem.extract %27[0] : i8
    %31 = arith.cmpi eq, %30, %4 : i8
    cf.cond_br %31, ^bb4, ^bb3
  ^bb3:
    %32 = mem.extract %27[1] : f64
    call @"builtins._write(str)"(%5) : (!mem.ptr) -> ()
    call @"builtins._write(str)"(%6) : (!mem.ptr) -> ()
    call @"builtins._write(float)"(%32) : (f64) -> ()
    call @"builtins._write(str)"(%7) : (!mem.ptr) -> ()
    cf.br ^bb1
  ^bb4:
    %33 = mem.alloc !mem.struct<@main.Square>
    %34 = mem.field %33[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %10, %34 : !mem.ptr
    %35 = mem.cast %33 : !mem.ptr<!mem.struct<@main.Square>> to !mem.ptr
    call @main.Square.__init__(%35, %1) : (!mem.ptr, i64) -> ()
    %36 = mem.field %33[side] : !mem.ptr<i64>
    %37 = mem.load %36 : i64
    %38 = arith.cmpi eq, %37, %1 : i64
    cf.cond_br %38, ^bb13, ^bb5
  ^bb5:
    %39 = arith.divsi %2, %37 : i64
    %40 = arith.remsi %2, %37 : i64
    %41 = arith.xori %40, %37 : i64
    %42 = arith.cmpi slt, %41, %1 : i64
    %43 = arith.cmpi ne, %40, %1 : i64
    %44 = arith.andi %42, %43 : i1
    %45 = arith.subi %39, %2 : i64
    %46 = arith.select %44, %45, %39 : i64
    call @"builtins._write(int)"(%46) : (i64) -> ()
    call @"builtins._write(str)"(%7) : (!mem.ptr) -> ()
    cf.br ^bb6
  ^bb6:
    return %13 : !mem.ptr
  ^bb7:
    call @"builtins._write(str)"(%8) : (!mem.ptr) -> ()
    call @"builtins._write(str)"(%6) : (!mem.ptr) -> ()
    %47 = call @"builtins._write[ZeroDivisionError](ZeroDivisionError)"(%53) : (!mem.ptr) -> !mem.ptr
    %48 = mem.equal %47, %13 : !mem.ptr
    cf.cond_br %48, ^bb8, ^bb14
  ^bb8:
    call @"builtins._write(str)"(%7) : (!mem.ptr) -> ()
    cf.br ^bb9(%13 : !mem.ptr)
  ^bb9(%49: !mem.ptr):
    %50 = mem.equal %49, %13 : !mem.ptr
    cf.cond_br %50, ^bb10, ^bb11(%49 : !mem.ptr)
  ^bb10:
    cf.br ^bb11(%13 : !mem.ptr)
  ^bb11(%51: !mem.ptr):
    call @builtins._note_context(%51, %53) : (!mem.ptr, !mem.ptr) -> ()
    cf.cond_br %50, ^bb6, ^bb12(%49 : !mem.ptr)
  ^bb12(%52: !mem.ptr):
    return %52 : !mem.ptr
  ^bb13:
    %53 = call @builtins._floor_division_by_zero() : () -> !mem.ptr
    %54 = mem.address_of @string.13 : !mem.ptr
    call @"builtins.<trace>"(%53, %54) : (!mem.ptr, !mem.ptr) -> ()
    %55 = mem.cast %53 : !mem.ptr to !mem.ptr<!mem.ptr>
    %56 = mem.load %55 : !mem.ptr
    %57 = mem.address_of @builtins.ZeroDivisionError.vtable : !mem.ptr
    %58 = mem.equal %56, %57 : !mem.ptr
    cf.cond_br %58, ^bb7, ^bb12(%53 : !mem.ptr)
  ^bb14:
    %59 = mem.address_of @string.14 : !mem.ptr
    call @"builtins.<trace>"(%47, %59) : (!mem.ptr, !mem.ptr) -> ()
    cf.br ^bb9(%47 : !mem.ptr)
  ^bb15:
    %60 = mem.address_of @string.15 : !mem.ptr
    call @"builtins.<trace>"(%28, %60) : (!mem.ptr, !mem.ptr) -> ()
    cf.br ^bb12(%28 : !mem.ptr)
  }
  func.func private @main.Shape.area(%arg0: !mem.ptr) -> (f64, !mem.ptr) attributes {class.debug_name = "Shape.area", class.frame_name = "area"} {
    %0 = arith.constant 0.0 : f64
    %1 = mem.zero : !mem.ptr
    return %0, %1 : f64, !mem.ptr
  }
  func.func private @main.Square.__init__(%arg0: !mem.ptr, %arg1: i64) attributes {class.debug_name = "Square.__init__", class.frame_name = "__init__"} {
    %0 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@main.Square>>
    %1 = mem.field %0[side] : !mem.ptr<i64>
    mem.store %arg1, %1 : i64
    return
  }
  func.func private @main.Square.area(%arg0: !mem.ptr) -> (f64, !mem.ptr) attributes {class.debug_name = "Square.area", class.frame_name = "area"} {
    %0 = arith.constant 0.0 : f64
    %1, %2 = call @main.Shape.area(%arg0) : (!mem.ptr) -> (f64, !mem.ptr)
    %3 = mem.zero : !mem.ptr
    %4 = mem.equal %2, %3 : !mem.ptr
    cf.cond_br %4, ^bb1, ^bb5
  ^bb1:
    %5 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@main.Square>>
    %6 = mem.field %5[side] : !mem.ptr<i64>
    %7 = mem.load %6 : i64
    %8, %9 = mem.mul_overflow %7, %7 : i64
    cf.cond_br %9, ^bb3, ^bb2
  ^bb2:
    %10 = arith.sitofp %8 : i64 to f64
    %11 = arith.addf %1, %10 : f64
    return %11, %3 : f64, !mem.ptr
  ^bb3:
    %12 = call @builtins._overflow() : () -> !mem.ptr
    %13 = mem.address_of @string.16 : !mem.ptr
    cf.br ^bb4(%12, %13 : !mem.ptr, !mem.ptr)
  ^bb4(%14: !mem.ptr, %15: !mem.ptr):
    call @"builtins.<trace>"(%14, %15) : (!mem.ptr, !mem.ptr) -> ()
    return %0, %14 : f64, !mem.ptr
  ^bb5:
    %16 = mem.address_of @string.16 : !mem.ptr
    cf.br ^bb4(%2, %16 : !mem.ptr, !mem.ptr)
  }
  func.func private @main.areas(%arg0: tuple<!mem.ptr, !mem.ptr>) -> !mem.ptr attributes {class.frame_name = "areas"} {
    %0 = mem.alloc !mem.struct<@"main.areas.281.body[main.areas.281.body#0].closure">
    %1 = mem.address_of @"main.areas.281.body[main.areas.281.body#0].closure.vtable" : !mem.ptr
    %2 = mem.field %0[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %1, %2 : !mem.ptr
    %3 = mem.cast %0 : !mem.ptr<!mem.struct<@"main.areas.281.body[main.areas.281.body#0].closure">> to !mem.ptr
    %4 = mem.field %0[captured.0] : !mem.ptr<tuple<!mem.ptr, !mem.ptr>>
    mem.store %arg0, %4 : tuple<!mem.ptr, !mem.ptr>
    return %3 : !mem.ptr
  }
  mem.struct @"main.areas.281.body[main.areas.281.body#0].closure" {class.vtable: !mem.ptr, _result: tuple<i8>, _is_started: i1, _is_running: i1, _is_finished: i1, captured.0: tuple<!mem.ptr, !mem.ptr>, "main.areas.281.body[main.areas.281.body#0].1": !mem.ptr, "main.areas.281.body[main.areas.281.body#0].2": i64, "main.areas.281.body[main.areas.281.body#0].0": i32} attributes {mem.static_header}
  mem.global constant @"main.areas.281.body[main.areas.281.body#0].closure.vtable" : tuple<i64, !mem.ptr, !mem.ptr, !mem.ptr, !mem.ptr> = [0, @string.8, @"_generator[float,None,None].__iter__.entry", @"builtins._step[float,_generator[float,None,None]]", @"main.areas.281.body[main.areas.281.body#0]"]
  func.func private @"main.areas.281.body[main.areas.281.body#0]"(%arg0: !mem.ptr, %arg1: none, %arg2: !mem.ptr) -> (tuple<i8, f64>, !mem.ptr) attributes {class.frame_name = "areas"} {
    %0 = arith.constant 0 : i32
    %1 = arith.constant 1 : i32
    %2 = arith.constant 2 : i64
    %3 = arith.constant 0 : i64
    %4 = arith.constant 1 : i64
    %5 = arith.constant 1 : i8
    %6 = arith.constant 0 : i8
    %7 = arith.constant 0.0 : f64
    %8 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@"main.areas.281.body[main.areas.281.body#0].closure">>
    %9 = mem.field %8["main.areas.281.body[main.areas.281.body#0].0"] : !mem.ptr<i32>
    %10 = mem.load %9 : i32
    mem.store %0, %9 : i32
    %11 = arith.cmpi ult, %10, %1 : i32
    cf.cond_br %11, ^bb1, ^bb6
  ^bb1:
    %12 = mem.field %8[captured.0] : !mem.ptr<tuple<!mem.ptr, !mem.ptr>>
    %13 = mem.load %12 : tuple<!mem.ptr, !mem.ptr>
    %14 = mem.alloc !mem.struct<@"builtins.list[main.Shape|None]">
    %15 = mem.address_of @"builtins.list[main.Shape|None].vtable" : !mem.ptr
    %16 = mem.field %14[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %15, %16 : !mem.ptr
    %17 = mem.cast %14 : !mem.ptr<!mem.struct<@"builtins.list[main.Shape|None]">> to !mem.ptr
    %18 = mem.field %8["main.areas.281.body[main.areas.281.body#0].1"] : !mem.ptr<!mem.ptr>
    mem.store %17, %18 : !mem.ptr
    call @"builtins.list[main.Shape|None]._reserve"(%17, %2) : (!mem.ptr, i64) -> ()
    %19 = mem.extract %13[0] : !mem.ptr
    call @"builtins.list[main.Shape|None]._push"(%17, %19) : (!mem.ptr, !mem.ptr) -> ()
    %20 = mem.extract %13[1] : !mem.ptr
    call @"builtins.list[main.Shape|None]._push"(%17, %20) : (!mem.ptr, !mem.ptr) -> ()
    cf.br ^bb2(%3 : i64)
  ^bb2(%21: i64):
    %22 = mem.field %8["main.areas.281.body[main.areas.281.body#0].1"] : !mem.ptr<!mem.ptr>
    %23 = mem.load %22 : !mem.ptr
    %24 = call @"builtins.list[main.Shape|None]._has_item"(%23, %21) : (!mem.ptr, i64) -> i1
    cf.cond_br %24, ^bb3, ^bb7
  ^bb3:
    %25 = mem.load %22 : !mem.ptr
    %26 = call @"builtins.list[main.Shape|None]._item"(%25, %21) : (!mem.ptr, i64) -> !mem.ptr
    %27 = arith.addi %21, %4 : i64
    %28 = mem.field %8["main.areas.281.body[main.areas.281.body#0].2"] : !mem.ptr<i64>
    mem.store %27, %28 : i64
    %29 = mem.zero : !mem.ptr
    %30 = mem.equal %26, %29 : !mem.ptr
    cf.cond_br %30, ^bb2(%27 : i64), ^bb4
  ^bb4:
    %31 = mem.cast %26 : !mem.ptr to !mem.ptr<!mem.ptr>
    %32 = mem.load %31 : !mem.ptr
    %33 = mem.cast %32 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> (f64, !mem.ptr)>>
    %34 = mem.element %33[%2] : !mem.ptr<!mem.ptr<(!mem.ptr) -> (f64, !mem.ptr)>>
    %35 = mem.load %34 : !mem.ptr<(!mem.ptr) -> (f64, !mem.ptr)>
    %36, %37 = mem.call_indirect %35(%26) : (!mem.ptr<(!mem.ptr) -> (f64, !mem.ptr)>, !mem.ptr) -> (f64, !mem.ptr)
    %38 = mem.equal %37, %29 : !mem.ptr
    cf.cond_br %38, ^bb5, ^bb10
  ^bb5:
    %39 = mem.pack %5, %36 : tuple<i8, f64>
    mem.store %1, %9 : i32
    return %39, %29 : tuple<i8, f64>, !mem.ptr
  ^bb6:
    %40 = mem.zero : !mem.ptr
    %41 = mem.equal %arg2, %40 : !mem.ptr
    %42 = mem.field %8["main.areas.281.body[main.areas.281.body#0].2"] : !mem.ptr<i64>
    %43 = mem.load %42 : i64
    cf.cond_br %41, ^bb2(%43 : i64), ^bb8
  ^bb7:
    %44 = mem.pack %6, %7 : tuple<i8, f64>
    %45 = mem.zero : !mem.ptr
    return %44, %45 : tuple<i8, f64>, !mem.ptr
  ^bb8:
    %46 = mem.address_of @string.17 : !mem.ptr
    cf.br ^bb9(%arg2, %46 : !mem.ptr, !mem.ptr)
  ^bb9(%47: !mem.ptr, %48: !mem.ptr):
    call @"builtins.<trace>"(%47, %48) : (!mem.ptr, !mem.ptr) -> ()
    %49 = mem.zero : tuple<i8, f64>
    return %49, %47 : tuple<i8, f64>, !mem.ptr
  ^bb10:
    %50 = mem.address_of @string.17 : !mem.ptr
    cf.br ^bb9(%37, %50 : !mem.ptr, !mem.ptr)
  }
  func.func private @"_generator[float,None,None].__iter__.entry"(%arg0: !mem.ptr) -> !mem.ptr {
    %0 = call @"builtins._generator[float,None,None].__iter__"(%arg0) : (!mem.ptr) -> !mem.ptr
    return %0 : !mem.ptr
  }
  func.func private @"builtins.repr[str]"(%arg0: !mem.ptr) -> !mem.ptr {
    %0 = call @builtins.str.__repr__(%arg0) : (!mem.ptr) -> !mem.ptr
    return %0 : !mem.ptr
  }
  func.func private @"builtins._write(str)"(%arg0: !mem.ptr) {
    call @terrace_print_str(%arg0) : (!mem.ptr) -> ()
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
  func.func private @"builtins._write[ZeroDivisionError](ZeroDivisionError)"(%arg0: !mem.ptr) -> !mem.ptr {
    %0, %1 = call @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"(%arg0) : (!mem.ptr) -> (!mem.ptr, !mem.ptr)
    %2 = mem.zero : !mem.ptr
    %3 = mem.equal %1, %2 : !mem.ptr
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:
    call @"builtins._write(str)"(%0) : (!mem.ptr) -> ()
    return %2 : !mem.ptr
  ^bb2:
    return %1 : !mem.ptr
  }
  func.func private @terrace_str_repr(!mem.ptr) -> !mem.ptr
  func.func private @terrace_print_str(!mem.ptr)
  func.func private @terrace_print_i64(i64)
  func.func private @terrace_print_f64(f64)
  func.func private @terrace_eprint_str(!mem.ptr)
  func.func private @"builtins._step[float,_generator[float,None,None]]"(%arg0: !mem.ptr) -> (tuple<i8, f64>, !mem.ptr) {
    %0, %1 = call @"builtins._generator[float,None,None]._step_"(%arg0) : (!mem.ptr) -> (tuple<i8, f64>, !mem.ptr)
    %2 = mem.zero : !mem.ptr
    %3 = mem.equal %1, %2 : !mem.ptr
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:
    return %0, %2 : tuple<i8, f64>, !mem.ptr
  ^bb2:
    %4 = mem.zero : tuple<i8, f64>
    return %4, %1 : tuple<i8, f64>, !mem.ptr
  }
  func.func private @"builtins.list[main.Shape|None]._has_item"(%arg0: !mem.ptr, %arg1: i64) -> i1 {
    %0 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@"builtins.list[main.Shape|None]">>
    %1 = mem.field %0[_length] : !mem.ptr<i64>
    %2 = mem.load %1 : i64
    %3 = arith.cmpi slt, %arg1, %2 : i64
    return %3 : i1
  }
  func.func private @"builtins.list[main.Shape|None]._item"(%arg0: !mem.ptr, %arg1: i64) -> !mem.ptr {
    %0 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@"builtins.list[main.Shape|None]">>
    %1 = mem.field %0[_items] : !mem.ptr<!mem.ptr<!mem.ptr>>
    %2 = mem.load %1 : !mem.ptr<!mem.ptr>
    %3 = mem.element %2[%arg1] : !mem.ptr<!mem.ptr>
    %4 = mem.load %3 : !mem.ptr
    return %4 : !mem.ptr
  }
  func.func private @"builtins.list[main.Shape|None]._reserve"(%arg0: !mem.ptr, %arg1: i64) {
    %0 = mem.alloc !mem.ptr, %arg1
    %1 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@"builtins.list[main.Shape|None]">>
    %2 = mem.field %1[_items] : !mem.ptr<!mem.ptr<!mem.ptr>>
    %3 = mem.load %2 : !mem.ptr<!mem.ptr>
    %4 = mem.field %1[_length] : !mem.ptr<i64>
    %5 = mem.load %4 : i64
    mem.copy %0, %3, %5 : !mem.ptr<!mem.ptr>
    mem.store %0, %2 : !mem.ptr<!mem.ptr>
    %6 = mem.field %1[_capacity] : !mem.ptr<i64>
    mem.store %arg1, %6 : i64
    return
  }
  func.func private @"builtins.list[main.Shape|None]._push"(%arg0: !mem.ptr, %arg1: !mem.ptr) {
    %0 = arith.constant 1 : i64
    %1 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@"builtins.list[main.Shape|None]">>
    %2 = mem.field %1[_length] : !mem.ptr<i64>
    %3 = mem.load %2 : i64
    %4 = arith.addi %3, %0 : i64
    %5 = mem.field %1[_items] : !mem.ptr<!mem.ptr<!mem.ptr>>
    %6 = mem.load %5 : !mem.ptr<!mem.ptr>
    %7 = mem.element %6[%3] : !mem.ptr<!mem.ptr>
    mem.store %arg1, %7 : !mem.ptr
    mem.store %4, %2 : i64
    return
  }
  func.func private @"builtins.BaseException.__init__(BaseException,str)"(%arg0: !mem.ptr, %arg1: !mem.ptr) {
    %0 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %1 = mem.field %0[_message_] : !mem.ptr<!mem.ptr>
    mem.store %arg1, %1 : !mem.ptr
    %2 = mem.zero : !mem.ptr
    %3 = mem.field %0[_arguments_] : !mem.ptr<!mem.ptr>
    mem.store %2, %3 : !mem.ptr
    return
  }
  func.func private @builtins.BaseException._report_(%arg0: !mem.ptr) -> i64 {
    %0 = arith.constant 1 : i64
    call @builtins._print_exception(%arg0) : (!mem.ptr) -> ()
    return %0 : i64
  }
  func.func private @builtins.BaseException.__str__(%arg0: !mem.ptr) -> (!mem.ptr, !mem.ptr) {
    %0 = mem.address_of @string.18 : !mem.ptr
    %1 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %2 = mem.field %1[_message_] : !mem.ptr<!mem.ptr>
    %3 = mem.load %2 : !mem.ptr
    %4 = mem.field %1[_arguments_] : !mem.ptr<!mem.ptr>
    %5 = mem.load %4 : !mem.ptr
    %6 = mem.zero : !mem.ptr
    %7 = mem.equal %5, %6 : !mem.ptr
    cf.cond_br %7, ^bb2, ^bb1
  ^bb1:
    %8 = mem.cast %5 : !mem.ptr to !mem.ptr<!mem.ptr>
    %9 = mem.load %8 : !mem.ptr
    %10 = mem.cast %9 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> !mem.ptr>>
    %11 = mem.load %10 : !mem.ptr<(!mem.ptr) -> !mem.ptr>
    %12 = mem.call_indirect %11(%5) : (!mem.ptr<(!mem.ptr) -> !mem.ptr>, !mem.ptr) -> !mem.ptr
    return %12, %6 : !mem.ptr, !mem.ptr
  ^bb2:
    %13 = mem.equal %3, %6 : !mem.ptr
    cf.cond_br %13, ^bb3, ^bb4
  ^bb3:
    return %0, %6 : !mem.ptr, !mem.ptr
  ^bb4:
    return %3, %6 : !mem.ptr, !mem.ptr
  }
  func.func private @builtins._trace(%arg0: !mem.ptr, %arg1: !mem.ptr) {
    %0 = mem.alloc !mem.struct<@builtins._traceback>
    %1 = mem.address_of @builtins._traceback.vtable : !mem.ptr
    %2 = mem.field %0[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %1, %2 : !mem.ptr
    %3 = mem.cast %0 : !mem.ptr<!mem.struct<@builtins._traceback>> to !mem.ptr
    %4 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %5 = mem.field %4[_outermost_] : !mem.ptr<!mem.ptr>
    %6 = mem.load %5 : !mem.ptr
    %7 = mem.field %0[_text_] : !mem.ptr<!mem.ptr>
    mem.store %arg1, %7 : !mem.ptr
    mem.store %3, %5 : !mem.ptr
    %8 = mem.zero : !mem.ptr
    %9 = mem.equal %6, %8 : !mem.ptr
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:
    %10 = mem.field %4[_innermost_] : !mem.ptr<!mem.ptr>
    mem.store %3, %10 : !mem.ptr
    cf.br ^bb3
  ^bb2:
    %11 = mem.cast %6 : !mem.ptr to !mem.ptr<!mem.struct<@builtins._traceback>>
    %12 = mem.field %11[_outer_] : !mem.ptr<!mem.ptr>
    mem.store %3, %12 : !mem.ptr
    cf.br ^bb3
  ^bb3:
    return
  }
  func.func private @builtins._caused(%arg0: !mem.ptr, %arg1: !mem.ptr) -> !mem.ptr {
    %0 = arith.constant true
    %1 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %2 = mem.field %1[__cause__] : !mem.ptr<!mem.ptr>
    mem.store %arg1, %2 : !mem.ptr
    %3 = mem.field %1[__suppress_context__] : !mem.ptr<i1>
    mem.store %0, %3 : i1
    return %arg0 : !mem.ptr
  }
  func.func private @builtins._note_context(%arg0: !mem.ptr, %arg1: !mem.ptr) {
    %0 = mem.zero : !mem.ptr
    %1 = mem.equal %arg0, %0 : !mem.ptr
    cf.cond_br %1, ^bb8, ^bb1
  ^bb1:
    %2 = mem.equal %arg1, %0 : !mem.ptr
    cf.cond_br %2, ^bb8, ^bb2
  ^bb2:
    %3 = mem.equal %arg0, %arg1 : !mem.ptr
    cf.cond_br %3, ^bb8, ^bb3
  ^bb3:
    %4 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %5 = mem.field %4[__context__] : !mem.ptr<!mem.ptr>
    %6 = mem.load %5 : !mem.ptr
    %7 = mem.equal %6, %0 : !mem.ptr
    cf.cond_br %7, ^bb4, ^bb8
  ^bb4:
    %8 = mem.cast %arg1 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %9 = mem.field %8[__context__] : !mem.ptr<!mem.ptr>
    %10 = mem.load %9 : !mem.ptr
    %11 = mem.equal %10, %0 : !mem.ptr
    cf.cond_br %11, ^bb7, ^bb5
  ^bb5:
    %12 = mem.equal %10, %arg0 : !mem.ptr
    cf.cond_br %12, ^bb6, ^bb7
  ^bb6:
    mem.store %0, %9 : !mem.ptr
    cf.br ^bb7
  ^bb7:
    mem.store %arg1, %5 : !mem.ptr
    cf.br ^bb8
  ^bb8:
    return
  }
  func.func private @terrace_trace_push(!mem.ptr)
  func.func private @terrace_trace_print()
  func.func private @terrace_trace_clear()
  func.func private @builtins._report_uncaught(%arg0: !mem.ptr) -> i64 {
    %0 = arith.constant 2 : i64
    %1 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.ptr>
    %2 = mem.load %1 : !mem.ptr
    %3 = mem.cast %2 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> i64>>
    %4 = mem.element %3[%0] : !mem.ptr<!mem.ptr<(!mem.ptr) -> i64>>
    %5 = mem.load %4 : !mem.ptr<(!mem.ptr) -> i64>
    %6 = mem.call_indirect %5(%arg0) : (!mem.ptr<(!mem.ptr) -> i64>, !mem.ptr) -> i64
    return %6 : i64
  }
  func.func private @builtins._print_exception(%arg0: !mem.ptr) {
    %0 = arith.constant true
    %1 = arith.constant false
    %2 = arith.constant 3 : i64
    %3 = arith.constant 1 : i64
    %4 = mem.address_of @string.19 : !mem.ptr
    %5 = mem.address_of @string.20 : !mem.ptr
    %6 = mem.address_of @string.21 : !mem.ptr
    %7 = mem.address_of @string.22 : !mem.ptr
    %8 = mem.address_of @string.18 : !mem.ptr
    %9 = mem.address_of @string.11 : !mem.ptr
    %10 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %11 = mem.field %10[_is_reported_] : !mem.ptr<i1>
    mem.store %0, %11 : i1
    %12 = mem.field %10[__suppress_context__] : !mem.ptr<i1>
    %13 = mem.load %12 : i1
    cf.cond_br %13, ^bb1, ^bb2
  ^bb1:
    %14 = mem.field %10[__cause__] : !mem.ptr<!mem.ptr>
    %15 = mem.load %14 : !mem.ptr
    cf.br ^bb3(%15 : !mem.ptr)
  ^bb2:
    %16 = mem.field %10[__context__] : !mem.ptr<!mem.ptr>
    %17 = mem.load %16 : !mem.ptr
    cf.br ^bb3(%17 : !mem.ptr)
  ^bb3(%18: !mem.ptr):
    %19 = mem.zero : !mem.ptr
    %20 = mem.equal %18, %19 : !mem.ptr
    cf.cond_br %20, ^bb8, ^bb4
  ^bb4:
    %21 = mem.cast %18 : !mem.ptr to !mem.ptr<!mem.struct<@builtins.OverflowError>>
    %22 = mem.field %21[_is_reported_] : !mem.ptr<i1>
    %23 = mem.load %22 : i1
    cf.cond_br %23, ^bb8, ^bb5
  ^bb5:
    call @builtins._print_exception(%18) : (!mem.ptr) -> ()
    %24 = mem.load %12 : i1
    cf.cond_br %24, ^bb6, ^bb7
  ^bb6:
    call @terrace_eprint_str(%4) : (!mem.ptr) -> ()
    cf.br ^bb8
  ^bb7:
    call @terrace_eprint_str(%5) : (!mem.ptr) -> ()
    cf.br ^bb8
  ^bb8:
    mem.store %1, %11 : i1
    call @terrace_trace_clear() : () -> ()
    %25 = mem.field %10[_innermost_] : !mem.ptr<!mem.ptr>
    %26 = mem.load %25 : !mem.ptr
    cf.br ^bb9(%26 : !mem.ptr)
  ^bb9(%27: !mem.ptr):
    %28 = mem.equal %27, %19 : !mem.ptr
    cf.cond_br %28, ^bb11, ^bb10
  ^bb10:
    %29 = mem.cast %27 : !mem.ptr to !mem.ptr<!mem.struct<@builtins._traceback>>
    %30 = mem.field %29[_text_] : !mem.ptr<!mem.ptr>
    %31 = mem.load %30 : !mem.ptr
    call @terrace_trace_push(%31) : (!mem.ptr) -> ()
    %32 = mem.field %29[_outer_] : !mem.ptr<!mem.ptr>
    %33 = mem.load %32 : !mem.ptr
    cf.br ^bb9(%33 : !mem.ptr)
  ^bb11:
    call @terrace_trace_print() : () -> ()
    %34 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.ptr>
    %35 = mem.load %34 : !mem.ptr
    %36 = mem.cast %35 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> (!mem.ptr, !mem.ptr)>>
    %37 = mem.element %36[%2] : !mem.ptr<!mem.ptr<(!mem.ptr) -> (!mem.ptr, !mem.ptr)>>
    %38 = mem.load %37 : !mem.ptr<(!mem.ptr) -> (!mem.ptr, !mem.ptr)>
    %39, %40 = mem.call_indirect %38(%arg0) : (!mem.ptr<(!mem.ptr) -> (!mem.ptr, !mem.ptr)>, !mem.ptr) -> (!mem.ptr, !mem.ptr)
    %41 = mem.equal %40, %19 : !mem.ptr
    cf.cond_br %41, ^bb12(%39 : !mem.ptr), ^bb12(%6 : !mem.ptr)
  ^bb12(%42: !mem.ptr):
    %43 = mem.load %34 : !mem.ptr
    %44 = mem.cast %43 : !mem.ptr to !mem.ptr<!mem.ptr>
    %45 = mem.element %44[%3] : !mem.ptr<!mem.ptr>
    %46 = mem.load %45 : !mem.ptr
    call @terrace_eprint_str(%46) : (!mem.ptr) -> ()
    %47 = call @builtins.str.__bool__(%42) : (!mem.ptr) -> i1
    cf.cond_br %47, ^bb13(%7 : !mem.ptr), ^bb13(%8 : !mem.ptr)
  ^bb13(%48: !mem.ptr):
    call @terrace_eprint_str(%48) : (!mem.ptr) -> ()
    call @terrace_eprint_str(%42) : (!mem.ptr) -> ()
    call @terrace_eprint_str(%9) : (!mem.ptr) -> ()
    %49 = mem.field %10[_notes_] : !mem.ptr<!mem.ptr>
    %50 = mem.load %49 : !mem.ptr
    %51 = mem.equal %50, %19 : !mem.ptr
    cf.cond_br %51, ^bb15, ^bb14
  ^bb14:
    %52 = mem.cast %50 : !mem.ptr to !mem.ptr<!mem.ptr>
    %53 = mem.load %52 : !mem.ptr
    %54 = mem.cast %53 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> ()>>
    %55 = mem.load %54 : !mem.ptr<(!mem.ptr) -> ()>
    mem.call_indirect %55(%50) : (!mem.ptr<(!mem.ptr) -> ()>, !mem.ptr) -> ()
    cf.br ^bb15
  ^bb15:
    return
  }
  func.func private @builtins._overflow() -> !mem.ptr attributes {mem.cold, no_inline} {
    %0 = mem.address_of @string.25 : !mem.ptr
    %1 = mem.alloc !mem.struct<@builtins.OverflowError>
    %2 = mem.address_of @builtins.OverflowError.vtable : !mem.ptr
    %3 = mem.field %1[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %2, %3 : !mem.ptr
    %4 = mem.cast %1 : !mem.ptr<!mem.struct<@builtins.OverflowError>> to !mem.ptr
    call @"builtins.BaseException.__init__(BaseException,str)"(%4, %0) : (!mem.ptr, !mem.ptr) -> ()
    return %4 : !mem.ptr
  }
  func.func private @builtins._floor_division_by_zero() -> !mem.ptr attributes {mem.cold, no_inline} {
    %0 = mem.address_of @string.26 : !mem.ptr
    %1 = mem.alloc !mem.struct<@builtins.ZeroDivisionError>
    %2 = mem.address_of @builtins.ZeroDivisionError.vtable : !mem.ptr
    %3 = mem.field %1[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %2, %3 : !mem.ptr
    %4 = mem.cast %1 : !mem.ptr<!mem.struct<@builtins.ZeroDivisionError>> to !mem.ptr
    call @"builtins.BaseException.__init__(BaseException,str)"(%4, %0) : (!mem.ptr, !mem.ptr) -> ()
    return %4 : !mem.ptr
  }
  func.func private @builtins.str.__len__(%arg0: !mem.ptr) -> i64 {
    %0 = mem.cast %arg0 : !mem.ptr to !mem.ptr<i64>
    %1 = mem.load %0 : i64
    return %1 : i64
  }
  func.func private @builtins.str.__bool__(%arg0: !mem.ptr) -> i1 {
    %0 = arith.constant 0 : i64
    %1 = call @builtins.str.__len__(%arg0) : (!mem.ptr) -> i64
    %2 = arith.cmpi ne, %1, %0 : i64
    return %2 : i1
  }
  func.func private @builtins.str.__repr__(%arg0: !mem.ptr) -> !mem.ptr {
    %0 = call @terrace_str_repr(%arg0) : (!mem.ptr) -> !mem.ptr
    return %0 : !mem.ptr
  }
  func.func private @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"(%arg0: !mem.ptr) -> (!mem.ptr, !mem.ptr) {
    %0, %1 = call @builtins.BaseException.__str__(%arg0) : (!mem.ptr) -> (!mem.ptr, !mem.ptr)
    %2 = mem.zero : !mem.ptr
    %3 = mem.equal %1, %2 : !mem.ptr
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:
    return %0, %2 : !mem.ptr, !mem.ptr
  ^bb2:
    return %2, %1 : !mem.ptr, !mem.ptr
  }
  func.func private @"builtins._generator[float,None,None]._run"(%arg0: !mem.ptr, %arg1: none, %arg2: !mem.ptr) -> (tuple<i8, f64>, !mem.ptr) {
    %0 = arith.constant true
    %1 = arith.constant false
    %2 = arith.constant 0 : i8
    %3 = arith.constant 4 : i64
    %4 = arith.constant 0.0 : f64
    %5 = mem.address_of @string.27 : !mem.ptr
    %6 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.struct<@"main.areas.281.body[main.areas.281.body#0].closure">>
    %7 = mem.field %6[_is_running] : !mem.ptr<i1>
    %8 = mem.load %7 : i1
    cf.cond_br %8, ^bb1, ^bb2
  ^bb1:
    %9 = mem.alloc !mem.struct<@builtins.ValueError>
    %10 = mem.address_of @builtins.ValueError.vtable : !mem.ptr
    %11 = mem.field %9[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %10, %11 : !mem.ptr
    %12 = mem.cast %9 : !mem.ptr<!mem.struct<@builtins.ValueError>> to !mem.ptr
    call @"builtins.BaseException.__init__(BaseException,str)"(%12, %5) : (!mem.ptr, !mem.ptr) -> ()
    cf.br ^bb10(%12 : !mem.ptr)
  ^bb2:
    %13 = mem.field %6[_is_finished] : !mem.ptr<i1>
    %14 = mem.load %13 : i1
    cf.cond_br %14, ^bb5, ^bb3
  ^bb3:
    %15 = mem.zero : !mem.ptr
    %16 = mem.equal %arg2, %15 : !mem.ptr
    cf.cond_br %16, ^bb7, ^bb4
  ^bb4:
    %17 = mem.field %6[_is_started] : !mem.ptr<i1>
    %18 = mem.load %17 : i1
    cf.cond_br %18, ^bb7, ^bb5
  ^bb5:
    mem.store %0, %13 : i1
    %19 = mem.pack %2 : tuple<i8>
    %20 = mem.field %6[_result] : !mem.ptr<tuple<i8>>
    mem.store %19, %20 : tuple<i8>
    %21 = mem.zero : !mem.ptr
    %22 = mem.equal %arg2, %21 : !mem.ptr
    cf.cond_br %22, ^bb6, ^bb10(%arg2 : !mem.ptr)
  ^bb6:
    %23 = mem.pack %2, %4 : tuple<i8, f64>
    return %23, %21 : tuple<i8, f64>, !mem.ptr
  ^bb7:
    %24 = mem.field %6[_is_started] : !mem.ptr<i1>
    mem.store %0, %24 : i1
    mem.store %0, %7 : i1
    %25 = mem.zero : none
    %26 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.ptr>
    %27 = mem.load %26 : !mem.ptr
    %28 = mem.cast %27 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr, none, !mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>>
    %29 = mem.element %28[%3] : !mem.ptr<!mem.ptr<(!mem.ptr, none, !mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>>
    %30 = mem.load %29 : !mem.ptr<(!mem.ptr, none, !mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>
    %31, %32 = mem.call_indirect %30(%arg0, %25, %arg2) : (!mem.ptr<(!mem.ptr, none, !mem.ptr) -> (tuple<i8, f64>, !mem.ptr)>, !mem.ptr, none, !mem.ptr) -> (tuple<i8, f64>, !mem.ptr)
    %33 = mem.equal %32, %15 : !mem.ptr
    cf.cond_br %33, ^bb9, ^bb8
  ^bb8:
    mem.store %1, %7 : i1
    mem.store %0, %13 : i1
    cf.cond_br %33, ^bb11, ^bb10(%32 : !mem.ptr)
  ^bb9:
    %34 = mem.extract %31[0] : i8
    %35 = arith.cmpi eq, %34, %2 : i8
    mem.store %1, %7 : i1
    mem.store %35, %13 : i1
    return %31, %15 : tuple<i8, f64>, !mem.ptr
  ^bb10(%36: !mem.ptr):
    %37 = mem.zero : tuple<i8, f64>
    return %37, %36 : tuple<i8, f64>, !mem.ptr
  ^bb11:
    mem.unreachable
  }
  func.func private @"builtins._generator[float,None,None]._step_"(%arg0: !mem.ptr) -> (tuple<i8, f64>, !mem.ptr) {
    %0 = mem.zero : none
    %1 = mem.zero : !mem.ptr
    %2, %3 = call @"builtins._generator[float,None,None]._run"(%arg0, %0, %1) : (!mem.ptr, none, !mem.ptr) -> (tuple<i8, f64>, !mem.ptr)
    %4 = mem.equal %3, %1 : !mem.ptr
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:
    return %2, %1 : tuple<i8, f64>, !mem.ptr
  ^bb2:
    %5 = mem.zero : tuple<i8, f64>
    return %5, %3 : tuple<i8, f64>, !mem.ptr
  }
  func.func private @"builtins._generator[float,None,None].__iter__"(%arg0: !mem.ptr) -> !mem.ptr {
    return %arg0 : !mem.ptr
  }
  func.func private @"builtins.len[any:_Arguments](any:_Arguments)"(%arg0: !mem.ptr) -> (i64, !mem.ptr) {
    %0 = arith.constant 0 : i64
    %1 = mem.address_of @string.29 : !mem.ptr
    %2 = call @"builtins._stated_length[any:_Arguments]"(%arg0) : (!mem.ptr) -> i64
    %3 = arith.cmpi slt, %2, %0 : i64
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:
    %4 = mem.alloc !mem.struct<@builtins.ValueError>
    %5 = mem.address_of @builtins.ValueError.vtable : !mem.ptr
    %6 = mem.field %4[class.vtable] : !mem.ptr<!mem.ptr>
    mem.store %5, %6 : !mem.ptr
    %7 = mem.cast %4 : !mem.ptr<!mem.struct<@builtins.ValueError>> to !mem.ptr
    call @"builtins.BaseException.__init__(BaseException,str)"(%7, %1) : (!mem.ptr, !mem.ptr) -> ()
    return %0, %7 : i64, !mem.ptr
  ^bb2:
    %8 = mem.zero : !mem.ptr
    return %2, %8 : i64, !mem.ptr
  }
  func.func private @"builtins._stated_length[any:_Arguments]"(%arg0: !mem.ptr) -> i64 {
    %0 = mem.cast %arg0 : !mem.ptr to !mem.ptr<!mem.ptr>
    %1 = mem.load %0 : !mem.ptr
    %2 = mem.cast %1 : !mem.ptr to !mem.ptr<!mem.ptr<(!mem.ptr) -> i64>>
    %3 = mem.load %2 : !mem.ptr<(!mem.ptr) -> i64>
    %4 = mem.call_indirect %3(%arg0) : (!mem.ptr<(!mem.ptr) -> i64>, !mem.ptr) -> i64
    return %4 : i64
  }
  func.func private @terrace_exit(i32)
  func.func private @terrace_abort(!mem.ptr)
  mem.global constant @string.0 : tuple<i64, i32, i32, !mem.array<i8, 4>> = [4, 0 : i32, 1 : i32, "list"]
  mem.global constant @string.1 : tuple<i64, i32, i32, !mem.array<i8, 9>> = [9, 0 : i32, 1 : i32, "traceback"]
  mem.global constant @string.2 : tuple<i64, i32, i32, !mem.array<i8, 13>> = [13, 0 : i32, 1 : i32, "OverflowError"]
  mem.global constant @string.3 : tuple<i64, i32, i32, !mem.array<i8, 17>> = [17, 0 : i32, 1 : i32, "ZeroDivisionError"]
  mem.global constant @string.4 : tuple<i64, i32, i32, !mem.array<i8, 14>> = [14, 0 : i32, 1 : i32, "AttributeError"]
  mem.global constant @string.5 : tuple<i64, i32, i32, !mem.array<i8, 12>> = [12, 0 : i32, 1 : i32, "RuntimeError"]
  mem.global constant @string.6 : tuple<i64, i32, i32, !mem.array<i8, 10>> = [10, 0 : i32, 1 : i32, "ValueError"]
  mem.global constant @string.7 : tuple<i64, i32, i32, !mem.array<i8, 6>> = [6, 0 : i32, 1 : i32, "Square"]
  mem.global constant @string.8 : tuple<i64, i32, i32, !mem.array<i8, 9>> = [9, 0 : i32, 1 : i32, "generator"]
  mem.global constant @string.9 : tuple<i64, i32, i32, !mem.array<i8, 4>> = [4, 0 : i32, 1 : i32, "area"]
  mem.global constant @string.10 : tuple<i64, i32, i32, !mem.array<i8, 1>> = [1, 0 : i32, 1 : i32, " "]
  mem.global constant @string.11 : tuple<i64, i32, i32, !mem.array<i8, 1>> = [1, 0 : i32, 1 : i32, "\0A"]
  mem.global constant @string.12 : tuple<i64, i32, i32, !mem.array<i8, 6>> = [6, 0 : i32, 1 : i32, "caught"]
  mem.global constant @string.13 : tuple<i64, i32, i32, !mem.array<i8, 75>> = [75, 0 : i32, 1 : i32, "  File \22program.py\22, line 26, in <module>\0A    print(1 // (Square(0).side))\0A"]
  mem.global constant @string.14 : tuple<i64, i32, i32, !mem.array<i8, 69>> = [69, 0 : i32, 1 : i32, "  File \22program.py\22, line 28, in <module>\0A    print(\22caught\22, error)\0A"]
  mem.global constant @string.15 : tuple<i64, i32, i32, !mem.array<i8, 84>> = [84, 0 : i32, 1 : i32, "  File \22program.py\22, line 23, in <module>\0A    for area in areas((Square(3), None)):\0A"]
  mem.global constant @string.16 : tuple<i64, i32, i32, !mem.array<i8, 88>> = [88, 0 : i32, 1 : i32, "  File \22program.py\22, line 14, in area\0A    return super().area() + self.side * self.side\0A"]
  mem.global constant @string.17 : tuple<i64, i32, i32, !mem.array<i8, 62>> = [62, 0 : i32, 1 : i32, "  File \22program.py\22, line 20, in areas\0A    yield shape.area()\0A"]
  mem.global constant @string.18 : tuple<i64, i32, i32, !mem.array<i8, 0>> = [0, 0 : i32, 1 : i32, ""]
  mem.global constant @string.19 : tuple<i64, i32, i32, !mem.array<i8, 71>> = [71, 0 : i32, 1 : i32, "\0AThe above exception was the direct cause of the following exception:\0A\0A"]
  mem.global constant @string.20 : tuple<i64, i32, i32, !mem.array<i8, 70>> = [70, 0 : i32, 1 : i32, "\0ADuring handling of the above exception, another exception occurred:\0A\0A"]
  mem.global constant @string.21 : tuple<i64, i32, i32, !mem.array<i8, 24>> = [24, 0 : i32, 1 : i32, "<exception str() failed>"]
  mem.global constant @string.22 : tuple<i64, i32, i32, !mem.array<i8, 2>> = [2, 0 : i32, 1 : i32, ": "]
  mem.global constant @string.23 : tuple<i64, i32, i32, !mem.array<i8, 1>> = [1, 0 : i32, 1 : i32, "'"]
  mem.global constant @string.24 : tuple<i64, i32, i32, !mem.array<i8, 27>> = [27, 0 : i32, 1 : i32, "' object has no attribute '"]
  mem.global constant @string.25 : tuple<i64, i32, i32, !mem.array<i8, 39>> = [39, 0 : i32, 1 : i32, "the result does not fit in a 64-bit int"]
  mem.global constant @string.26 : tuple<i64, i32, i32, !mem.array<i8, 34>> = [34, 0 : i32, 1 : i32, "integer division or modulo by zero"]
  mem.global constant @string.27 : tuple<i64, i32, i32, !mem.array<i8, 27>> = [27, 0 : i32, 1 : i32, "generator already executing"]
  mem.global constant @string.28 : tuple<i64, i32, i32, !mem.array<i8, 30>> = [30, 0 : i32, 1 : i32, "generator raised StopIteration"]
  mem.global constant @string.29 : tuple<i64, i32, i32, !mem.array<i8, 28>> = [28, 0 : i32, 1 : i32, "__len__() should return >= 0"]
}
