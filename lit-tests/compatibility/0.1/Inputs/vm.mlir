module {
  vm.global @"builtins.list[main.Shape|None].vtable" size 16 attributes {data = "\00\00\00\00\00\00\00\00", offsets = [8], targets = [@string.0]}
  vm.global @builtins._traceback.vtable size 16 attributes {data = "\00\00\00\00\00\00\00\00", offsets = [8], targets = [@string.1]}
  vm.global @builtins.OverflowError.vtable size 32 attributes {data = "\07\00\00\00\00\00\00\00", offsets = [8, 16, 24], targets = [@string.2, @builtins.BaseException._report_, @builtins.BaseException.__str__]}
  vm.global @builtins.ZeroDivisionError.vtable size 32 attributes {data = "\07\00\00\00\00\00\00\00", offsets = [8, 16, 24], targets = [@string.3, @builtins.BaseException._report_, @builtins.BaseException.__str__]}
  vm.global @builtins.AttributeError.vtable size 32 attributes {data = "\07\00\00\00\00\00\00\00", offsets = [8, 16, 24], targets = [@string.4, @builtins.BaseException._report_, @builtins.BaseException.__str__]}
  vm.global @builtins.RuntimeError.vtable size 32 attributes {data = "\07\00\00\00\00\00\00\00", offsets = [8, 16, 24], targets = [@string.5, @builtins.BaseException._report_, @builtins.BaseException.__str__]}
  vm.global @builtins.ValueError.vtable size 32 attributes {data = "\07\00\00\00\00\00\00\00", offsets = [8, 16, 24], targets = [@string.6, @builtins.BaseException._report_, @builtins.BaseException.__str__]}
  vm.global @main.Square.vtable size 24 attributes {data = "\00\00\00\00\00\00\00\00", offsets = [8, 16], targets = [@string.7, @main.Square.area]}
  vm.func @main.throwing returns 1 attributes {registers = array<i32: 0, 0>} {
    %0 = vm.call @"main.<module>"() -> i64
    vm.br_if_imm eq %0, 0, ^bb1, ^bb2
  ^bb1:
    %1 = vm.constant 0
    vm.return %1
  ^bb2:
    vm.return %0
  }
  vm.func @main returns 0 attributes {registers = array<i32: 0, 1, 2, 0, 0>} {
    %0 = vm.call @main.throwing() -> i64
    vm.br_if_imm eq %0, 0, ^bb1, ^bb2
  ^bb1:
    vm.return
  ^bb2:
    %1 = vm.load b64 %0[0]
    %2 = vm.load b64 %1[0]
    vm.br_if_imm eq %2, 7, ^bb4, ^bb3
  ^bb3:
    %3 = vm.load b64 %1[8]
    vm.call @terrace_abort(%3)
    vm.unreachable
  ^bb4:
    %4 = vm.call @"builtins.<uncaught>"(%0) -> i64
    vm.call @terrace_exit(%4)
    vm.unreachable
  }
  vm.func @"builtins.<uncaught>" returns 1 attributes {registers = array<i32: 0, 0, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.call @builtins._report_uncaught(%arg0) -> i64
    %1 = vm.binary_imm extend %0, 32
    vm.return %1
  }
  vm.func @"builtins.<trace>" returns 0 attributes {registers = array<i32: 0, 1>} {
  ^bb0(%arg0: i64, %arg1: i64):
    vm.call @builtins._trace(%arg0, %arg1)
    vm.return
  }
  vm.func @"main.<module>" returns 1 attributes {class.frame_name = "<module>", registers = array<i32: 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 2, 3, 4, 4, 4, 5, 6, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 6, 6, 0, 0, 1, 1, 0>} {
    %0 = vm.constant 16
    %1 = vm.call @terrace_alloc_atomic(%0) -> i64
    %2 = vm.address @main.Square.vtable
    vm.store b64 %1[0] = %2
    %3 = vm.constant 3
    vm.call @main.Square.__init__(%1, %3)
    %4 = vm.constant 0
    %5 = vm.call @main.areas(%1, %4) -> i64
    %6 = vm.load b64 %5[0]
    %7 = vm.load b64 %6[16]
    %8 = vm.call_indirect %7(%5) -> i64
    %9 = vm.address @string.9
    %10 = vm.address @string.10
    %11 = vm.address @string.11
    vm.br ^bb1
  ^bb1:
    %12 = vm.load b64 %8[0]
    %13 = vm.load b64 %12[24]
    %14, %15, %16 = vm.call_indirect %13(%8) -> i64, i64, i64
    vm.br_if_imm eq %16, 0, ^bb2, ^bb15
  ^bb2:
    vm.br_if_imm eq %14, 0, ^bb4, ^bb3
  ^bb3:
    vm.call @"builtins._write(str)"(%9)
    vm.call @"builtins._write(str)"(%10)
    vm.call @"builtins._write(float)"(%15)
    vm.call @"builtins._write(str)"(%11)
    vm.br ^bb1
  ^bb4:
    %17 = vm.constant 16
    %18 = vm.call @terrace_alloc_atomic(%17) -> i64
    %19 = vm.address @main.Square.vtable
    vm.store b64 %18[0] = %19
    %20 = vm.constant 0
    vm.call @main.Square.__init__(%18, %20)
    %21 = vm.load b64 %18[8]
    vm.br_if_imm eq %21, 0, ^bb13, ^bb5
  ^bb5:
    %22 = vm.constant 1
    %23 = vm.binary floor_div %22, %21
    vm.call @"builtins._write(int)"(%23)
    %24 = vm.address @string.11
    vm.call @"builtins._write(str)"(%24)
    vm.br ^bb6
  ^bb6:
    %25 = vm.constant 0
    vm.return %25
  ^bb7:
    %26 = vm.address @string.12
    vm.call @"builtins._write(str)"(%26)
    %27 = vm.address @string.10
    vm.call @"builtins._write(str)"(%27)
    %28 = vm.call @"builtins._write[ZeroDivisionError](ZeroDivisionError)"(%35) -> i64
    vm.br_if_imm eq %28, 0, ^bb8, ^bb14
  ^bb8:
    %29 = vm.address @string.11
    vm.call @"builtins._write(str)"(%29)
    %30 = vm.constant 0
    vm.br ^bb9(%30 : i64)
  ^bb9(%31: i64):
    vm.br_if_imm eq %31, 0, ^bb10, ^bb11(%31 : i64)
  ^bb10:
    %32 = vm.constant 0
    vm.br ^bb11(%32 : i64)
  ^bb11(%33: i64):
    vm.call @builtins._note_context(%33, %35)
    vm.br_if_imm eq %31, 0, ^bb6, ^bb12(%31 : i64)
  ^bb12(%34: i64):
    vm.return %34
  ^bb13:
    %35 = vm.call @builtins._floor_division_by_zero() -> i64
    %36 = vm.address @string.13
    vm.call @"builtins.<trace>"(%35, %36)
    %37 = vm.load b64 %35[0]
    %38 = vm.address @builtins.ZeroDivisionError.vtable
    vm.br_if eq %37, %38, ^bb7, ^bb12(%35 : i64)
  ^bb14:
    %39 = vm.address @string.14
    vm.call @"builtins.<trace>"(%28, %39)
    vm.br ^bb9(%28 : i64)
  ^bb15:
    %40 = vm.address @string.15
    vm.call @"builtins.<trace>"(%16, %40)
    vm.br ^bb12(%16 : i64)
  }
  vm.func @main.Shape.area returns 2 attributes {class.frame_name = "area", registers = array<i32: 0, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.constant 0
    vm.return %0, %0
  }
  vm.func @main.Square.__init__ returns 0 attributes {class.frame_name = "__init__", registers = array<i32: 0, 1>} {
  ^bb0(%arg0: i64, %arg1: i64):
    vm.store b64 %arg0[8] = %arg1
    vm.return
  }
  vm.func @main.Square.area returns 2 attributes {class.frame_name = "area", registers = array<i32: 0, 1, 2, 0, 0, 0, 0, 1, 2, 3, 2, 3, 0, 3>} {
  ^bb0(%arg0: i64):
    %0, %1 = vm.call @main.Shape.area(%arg0) -> i64, i64
    vm.br_if_imm eq %1, 0, ^bb1, ^bb5
  ^bb1:
    %2 = vm.load b64 %arg0[8]
    vm.br_if mul_overflows %2, %2, ^bb3, ^bb2
  ^bb2:
    %3 = vm.binary mul %2, %2
    %4 = vm.unary from_signed %3
    %5 = vm.binary fadd %0, %4
    %6 = vm.constant 0
    vm.return %5, %6
  ^bb3:
    %7 = vm.call @builtins._overflow() -> i64
    %8 = vm.address @string.16
    vm.br ^bb4(%7, %8 : i64, i64)
  ^bb4(%9: i64, %10: i64):
    vm.call @"builtins.<trace>"(%9, %10)
    %11 = vm.constant 0
    vm.return %11, %9
  ^bb5:
    %12 = vm.address @string.16
    vm.br ^bb4(%1, %12 : i64, i64)
  }
  vm.func @main.areas returns 1 attributes {class.frame_name = "areas", registers = array<i32: 0, 1, 2, 2, 3>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.constant 56
    %1 = vm.call @terrace_alloc(%0) -> i64
    %2 = vm.address @"main.areas.281.body[main.areas.281.body#0].closure.vtable"
    vm.store b64 %1[0] = %2
    vm.store b64 %1[16] = %arg0
    vm.store b64 %1[24] = %arg1
    vm.return %1
  }
  vm.global @"main.areas.281.body[main.areas.281.body#0].closure.vtable" size 40 attributes {data = "\00\00\00\00\00\00\00\00", offsets = [8, 16, 24, 32], targets = [@string.8, @"_generator[float,None,None].__iter__.entry", @"builtins._step[float,_generator[float,None,None]]", @"main.areas.281.body[main.areas.281.body#0]"]}
  vm.func @"main.areas.281.body[main.areas.281.body#0]" returns 3 attributes {class.frame_name = "areas", registers = array<i32: 0, 1, 2, 3, 2, 3, 4, 4, 5, 5, 6, 6, 2, 2, 2, 2, 6, 3, 3, 2, 1, 3, 0, 6, 0, 7, 1, 7, 0, 7>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.load b32 %arg0[48]
    %1 = vm.constant 0
    vm.store b32 %arg0[48] = %1
    vm.br_if_imm ult %0, 1, ^bb1, ^bb6
  ^bb1:
    %2 = vm.load b64 %arg0[16]
    %3 = vm.load b64 %arg0[24]
    %4 = vm.constant 32
    %5 = vm.call @terrace_alloc(%4) -> i64
    %6 = vm.address @"builtins.list[main.Shape|None].vtable"
    vm.store b64 %5[0] = %6
    vm.store b64 %arg0[32] = %5
    %7 = vm.constant 2
    vm.call @"builtins.list[main.Shape|None]._reserve"(%5, %7)
    vm.call @"builtins.list[main.Shape|None]._push"(%5, %2)
    vm.call @"builtins.list[main.Shape|None]._push"(%5, %3)
    %8 = vm.constant 0
    vm.br ^bb2(%8 : i64)
  ^bb2(%9: i64):
    %10 = vm.load b64 %arg0[32]
    %11 = vm.call @"builtins.list[main.Shape|None]._has_item"(%10, %9) -> i64
    vm.br_if_imm ne %11, 0, ^bb3, ^bb7
  ^bb3:
    %12 = vm.load b64 %arg0[32]
    %13 = vm.call @"builtins.list[main.Shape|None]._item"(%12, %9) -> i64
    %14 = vm.binary_imm add %9, 1
    vm.store b64 %arg0[40] = %14
    vm.br_if_imm eq %13, 0, ^bb2(%14 : i64), ^bb4
  ^bb4:
    %15 = vm.load b64 %13[0]
    %16 = vm.load b64 %15[16]
    %17, %18 = vm.call_indirect %16(%13) -> i64, i64
    vm.br_if_imm eq %18, 0, ^bb5, ^bb10
  ^bb5:
    %19 = vm.constant 1
    vm.store b32 %arg0[48] = %19
    %20 = vm.constant 0
    vm.return %19, %17, %20
  ^bb6:
    %21 = vm.load b64 %arg0[40]
    vm.br_if_imm eq %arg1, 0, ^bb2(%21 : i64), ^bb8
  ^bb7:
    %22 = vm.constant 0
    vm.return %22, %22, %22
  ^bb8:
    %23 = vm.address @string.17
    vm.br ^bb9(%arg1, %23 : i64, i64)
  ^bb9(%24: i64, %25: i64):
    vm.call @"builtins.<trace>"(%24, %25)
    %26 = vm.constant 0
    vm.return %26, %26, %24
  ^bb10:
    %27 = vm.address @string.17
    vm.br ^bb9(%18, %27 : i64, i64)
  }
  vm.func @"_generator[float,None,None].__iter__.entry" returns 1 attributes {registers = array<i32: 0, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.call @"builtins._generator[float,None,None].__iter__"(%arg0) -> i64
    vm.return %0
  }
  vm.func @"builtins.repr[str]" returns 1 attributes {registers = array<i32: 0, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.call @builtins.str.__repr__(%arg0) -> i64
    vm.return %0
  }
  vm.func @"builtins._write(str)" returns 0 attributes {registers = array<i32: 0>} {
  ^bb0(%arg0: i64):
    vm.call @terrace_print_str(%arg0)
    vm.return
  }
  vm.func @"builtins._write(int)" returns 0 attributes {registers = array<i32: 0>} {
  ^bb0(%arg0: i64):
    vm.call @terrace_print_i64(%arg0)
    vm.return
  }
  vm.func @"builtins._write(float)" returns 0 attributes {registers = array<i32: 0>} {
  ^bb0(%arg0: i64):
    vm.call @terrace_print_f64(%arg0)
    vm.return
  }
  vm.func @"builtins._write[ZeroDivisionError](ZeroDivisionError)" returns 1 attributes {registers = array<i32: 0, 0, 1, 0>} {
  ^bb0(%arg0: i64):
    %0, %1 = vm.call @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"(%arg0) -> i64, i64
    vm.br_if_imm eq %1, 0, ^bb1, ^bb2
  ^bb1:
    vm.call @"builtins._write(str)"(%0)
    %2 = vm.constant 0
    vm.return %2
  ^bb2:
    vm.return %1
  }
  vm.import @terrace_str_repr : (index) -> index
  vm.import @terrace_print_str : (index) -> ()
  vm.import @terrace_print_i64 : (i64) -> ()
  vm.import @terrace_print_f64 : (f64) -> ()
  vm.import @terrace_eprint_str : (index) -> ()
  vm.func @"builtins._step[float,_generator[float,None,None]]" returns 3 attributes {registers = array<i32: 0, 0, 1, 2, 2, 0>} {
  ^bb0(%arg0: i64):
    %0, %1, %2 = vm.call @"builtins._generator[float,None,None]._step_"(%arg0) -> i64, i64, i64
    vm.br_if_imm eq %2, 0, ^bb1, ^bb2
  ^bb1:
    %3 = vm.constant 0
    vm.return %0, %1, %3
  ^bb2:
    %4 = vm.constant 0
    vm.return %4, %4, %2
  }
  vm.func @"builtins.list[main.Shape|None]._has_item" returns 1 attributes {registers = array<i32: 0, 1, 0, 0>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.load b64 %arg0[16]
    %1 = vm.test lt %arg1, %0
    vm.return %1
  }
  vm.func @"builtins.list[main.Shape|None]._item" returns 1 attributes {registers = array<i32: 0, 1, 0, 0, 0>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.load b64 %arg0[8]
    %1 = vm.element %0[%arg1 * 8]
    %2 = vm.load b64 %1[0]
    vm.return %2
  }
  vm.func @"builtins.list[main.Shape|None]._reserve" returns 0 attributes {registers = array<i32: 0, 1, 2, 2, 3, 4, 4>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.constant 8
    %1 = vm.call @terrace_alloc_array(%arg1, %0) -> i64
    %2 = vm.load b64 %arg0[8]
    %3 = vm.load b64 %arg0[16]
    %4 = vm.binary_imm mul %3, 8
    vm.copy %1, %2, %4
    vm.store b64 %arg0[8] = %1
    vm.store b64 %arg0[24] = %arg1
    vm.return
  }
  vm.func @"builtins.list[main.Shape|None]._push" returns 0 attributes {registers = array<i32: 0, 1, 2, 3, 4, 2>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.load b64 %arg0[16]
    %1 = vm.binary_imm add %0, 1
    %2 = vm.load b64 %arg0[8]
    %3 = vm.element %2[%0 * 8]
    vm.store b64 %3[0] = %arg1
    vm.store b64 %arg0[16] = %1
    vm.return
  }
  vm.func @"builtins.BaseException.__init__(BaseException,str)" returns 0 attributes {registers = array<i32: 0, 1, 1>} {
  ^bb0(%arg0: i64, %arg1: i64):
    vm.store b64 %arg0[8] = %arg1
    %0 = vm.constant 0
    vm.store b64 %arg0[16] = %0
    vm.return
  }
  vm.func @builtins.BaseException._report_ returns 1 attributes {registers = array<i32: 0, 0>} {
  ^bb0(%arg0: i64):
    vm.call @builtins._print_exception(%arg0)
    %0 = vm.constant 1
    vm.return %0
  }
  vm.func @builtins.BaseException.__str__ returns 2 attributes {registers = array<i32: 0, 1, 0, 1, 1, 0, 1, 0, 1, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.load b64 %arg0[8]
    %1 = vm.load b64 %arg0[16]
    vm.br_if_imm eq %1, 0, ^bb2, ^bb1
  ^bb1:
    %2 = vm.load b64 %1[0]
    %3 = vm.load b64 %2[0]
    %4 = vm.call_indirect %3(%1) -> i64
    %5 = vm.constant 0
    vm.return %4, %5
  ^bb2:
    vm.br_if_imm eq %0, 0, ^bb3, ^bb4
  ^bb3:
    %6 = vm.address @string.18
    %7 = vm.constant 0
    vm.return %6, %7
  ^bb4:
    %8 = vm.constant 0
    vm.return %0, %8
  }
  vm.func @builtins._trace returns 0 attributes {registers = array<i32: 0, 1, 2, 2, 3, 3>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.constant 24
    %1 = vm.call @terrace_alloc(%0) -> i64
    %2 = vm.address @builtins._traceback.vtable
    vm.store b64 %1[0] = %2
    %3 = vm.load b64 %arg0[32]
    vm.store b64 %1[8] = %arg1
    vm.store b64 %arg0[32] = %1
    vm.br_if_imm eq %3, 0, ^bb1, ^bb2
  ^bb1:
    vm.store b64 %arg0[24] = %1
    vm.br ^bb3
  ^bb2:
    vm.store b64 %3[16] = %1
    vm.br ^bb3
  ^bb3:
    vm.return
  }
  vm.func @builtins._caused returns 1 attributes {registers = array<i32: 0, 1, 1>} {
  ^bb0(%arg0: i64, %arg1: i64):
    vm.store b64 %arg0[48] = %arg1
    %0 = vm.constant 1
    vm.store b8 %arg0[65] = %0
    vm.return %arg0
  }
  vm.func @builtins._note_context returns 0 attributes {registers = array<i32: 0, 1, 2, 2, 2>} {
  ^bb0(%arg0: i64, %arg1: i64):
    vm.br_if_imm eq %arg0, 0, ^bb8, ^bb1
  ^bb1:
    vm.br_if_imm eq %arg1, 0, ^bb8, ^bb2
  ^bb2:
    vm.br_if eq %arg0, %arg1, ^bb8, ^bb3
  ^bb3:
    %0 = vm.load b64 %arg0[56]
    vm.br_if_imm eq %0, 0, ^bb4, ^bb8
  ^bb4:
    %1 = vm.load b64 %arg1[56]
    vm.br_if_imm eq %1, 0, ^bb7, ^bb5
  ^bb5:
    vm.br_if eq %1, %arg0, ^bb6, ^bb7
  ^bb6:
    %2 = vm.constant 0
    vm.store b64 %arg1[56] = %2
    vm.br ^bb7
  ^bb7:
    vm.store b64 %arg0[56] = %arg1
    vm.br ^bb8
  ^bb8:
    vm.return
  }
  vm.import @terrace_trace_push : (index) -> ()
  vm.import @terrace_trace_print : () -> ()
  vm.import @terrace_trace_clear : () -> ()
  vm.func @builtins._report_uncaught returns 1 attributes {registers = array<i32: 0, 1, 1, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.load b64 %arg0[0]
    %1 = vm.load b64 %0[16]
    %2 = vm.call_indirect %1(%arg0) -> i64
    vm.return %2
  }
  vm.func @builtins._print_exception returns 0 attributes {registers = array<i32: 0, 1, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 3, 3, 1, 3, 1, 1, 4, 1, 5, 4, 1, 1, 1, 6, 5, 6, 1, 0, 1, 1>} {
  ^bb0(%arg0: i64):
    %0 = vm.constant 1
    vm.store b8 %arg0[64] = %0
    %1 = vm.load b8 %arg0[65]
    %2 = vm.binary_imm and %1, 1
    vm.br_if_imm ne %2, 0, ^bb1, ^bb2
  ^bb1:
    %3 = vm.load b64 %arg0[48]
    vm.br ^bb3(%3 : i64)
  ^bb2:
    %4 = vm.load b64 %arg0[56]
    vm.br ^bb3(%4 : i64)
  ^bb3(%5: i64):
    vm.br_if_imm eq %5, 0, ^bb8, ^bb4
  ^bb4:
    %6 = vm.load b8 %5[64]
    %7 = vm.binary_imm and %6, 1
    vm.br_if_imm ne %7, 0, ^bb8, ^bb5
  ^bb5:
    vm.call @builtins._print_exception(%5)
    %8 = vm.load b8 %arg0[65]
    %9 = vm.binary_imm and %8, 1
    vm.br_if_imm ne %9, 0, ^bb6, ^bb7
  ^bb6:
    %10 = vm.address @string.19
    vm.call @terrace_eprint_str(%10)
    vm.br ^bb8
  ^bb7:
    %11 = vm.address @string.20
    vm.call @terrace_eprint_str(%11)
    vm.br ^bb8
  ^bb8:
    %12 = vm.constant 0
    vm.store b8 %arg0[64] = %12
    vm.call @terrace_trace_clear()
    %13 = vm.load b64 %arg0[24]
    vm.br ^bb9(%13 : i64)
  ^bb9(%14: i64):
    vm.br_if_imm eq %14, 0, ^bb11, ^bb10
  ^bb10:
    %15 = vm.load b64 %14[8]
    vm.call @terrace_trace_push(%15)
    %16 = vm.load b64 %14[16]
    vm.br ^bb9(%16 : i64)
  ^bb11:
    vm.call @terrace_trace_print()
    %17 = vm.load b64 %arg0[0]
    %18 = vm.load b64 %17[24]
    %19, %20 = vm.call_indirect %18(%arg0) -> i64, i64
    %21 = vm.address @string.21
    vm.br_if_imm eq %20, 0, ^bb12(%19 : i64), ^bb12(%21 : i64)
  ^bb12(%22: i64):
    %23 = vm.load b64 %arg0[0]
    %24 = vm.load b64 %23[8]
    vm.call @terrace_eprint_str(%24)
    %25 = vm.call @builtins.str.__bool__(%22) -> i64
    %26 = vm.address @string.22
    %27 = vm.address @string.18
    vm.br_if_imm ne %25, 0, ^bb13(%26 : i64), ^bb13(%27 : i64)
  ^bb13(%28: i64):
    vm.call @terrace_eprint_str(%28)
    vm.call @terrace_eprint_str(%22)
    %29 = vm.address @string.11
    vm.call @terrace_eprint_str(%29)
    %30 = vm.load b64 %arg0[40]
    vm.br_if_imm eq %30, 0, ^bb15, ^bb14
  ^bb14:
    %31 = vm.load b64 %30[0]
    %32 = vm.load b64 %31[0]
    vm.call_indirect %32(%30)
    vm.br ^bb15
  ^bb15:
    vm.return
  }
  vm.func @builtins._overflow returns 1 attributes {registers = array<i32: 0, 0, 1, 1>} {
    %0 = vm.constant 72
    %1 = vm.call @terrace_alloc(%0) -> i64
    %2 = vm.address @builtins.OverflowError.vtable
    vm.store b64 %1[0] = %2
    %3 = vm.address @string.25
    vm.call @"builtins.BaseException.__init__(BaseException,str)"(%1, %3)
    vm.return %1
  }
  vm.func @builtins._floor_division_by_zero returns 1 attributes {registers = array<i32: 0, 0, 1, 1>} {
    %0 = vm.constant 72
    %1 = vm.call @terrace_alloc(%0) -> i64
    %2 = vm.address @builtins.ZeroDivisionError.vtable
    vm.store b64 %1[0] = %2
    %3 = vm.address @string.26
    vm.call @"builtins.BaseException.__init__(BaseException,str)"(%1, %3)
    vm.return %1
  }
  vm.func @builtins.str.__len__ returns 1 attributes {registers = array<i32: 0, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.load b64 %arg0[0]
    vm.return %0
  }
  vm.func @builtins.str.__bool__ returns 1 attributes {registers = array<i32: 0, 0, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.call @builtins.str.__len__(%arg0) -> i64
    %1 = vm.test_imm ne %0, 0
    vm.return %1
  }
  vm.func @builtins.str.__repr__ returns 1 attributes {registers = array<i32: 0, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.call @terrace_str_repr(%arg0) -> i64
    vm.return %0
  }
  vm.func @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)" returns 2 attributes {registers = array<i32: 0, 0, 1, 1, 0>} {
  ^bb0(%arg0: i64):
    %0, %1 = vm.call @builtins.BaseException.__str__(%arg0) -> i64, i64
    vm.br_if_imm eq %1, 0, ^bb1, ^bb2
  ^bb1:
    %2 = vm.constant 0
    vm.return %0, %2
  ^bb2:
    %3 = vm.constant 0
    vm.return %3, %1
  }
  vm.func @"builtins._generator[float,None,None]._run" returns 3 attributes {registers = array<i32: 0, 1, 2, 2, 0, 1, 0, 0, 2, 2, 2, 2, 2, 2, 0, 2, 2, 2, 2, 3, 1, 2, 2, 4, 5, 1, 0>} {
  ^bb0(%arg0: i64, %arg1: i64):
    %0 = vm.load b8 %arg0[10]
    %1 = vm.binary_imm and %0, 1
    vm.br_if_imm ne %1, 0, ^bb1, ^bb2
  ^bb1:
    %2 = vm.constant 72
    %3 = vm.call @terrace_alloc(%2) -> i64
    %4 = vm.address @builtins.ValueError.vtable
    vm.store b64 %3[0] = %4
    %5 = vm.address @string.27
    vm.call @"builtins.BaseException.__init__(BaseException,str)"(%3, %5)
    vm.br ^bb10(%3 : i64)
  ^bb2:
    %6 = vm.load b8 %arg0[11]
    %7 = vm.binary_imm and %6, 1
    vm.br_if_imm ne %7, 0, ^bb5, ^bb3
  ^bb3:
    vm.br_if_imm eq %arg1, 0, ^bb7, ^bb4
  ^bb4:
    %8 = vm.load b8 %arg0[9]
    %9 = vm.binary_imm and %8, 1
    vm.br_if_imm ne %9, 0, ^bb7, ^bb5
  ^bb5:
    %10 = vm.constant 1
    vm.store b8 %arg0[11] = %10
    %11 = vm.constant 0
    vm.store b8 %arg0[8] = %11
    vm.br_if_imm eq %arg1, 0, ^bb6, ^bb10(%arg1 : i64)
  ^bb6:
    %12 = vm.constant 0
    vm.return %12, %12, %12
  ^bb7:
    %13 = vm.constant 1
    vm.store b8 %arg0[9] = %13
    vm.store b8 %arg0[10] = %13
    %14 = vm.load b64 %arg0[0]
    %15 = vm.load b64 %14[32]
    %16, %17, %18 = vm.call_indirect %15(%arg0, %arg1) -> i64, i64, i64
    vm.br_if_imm eq %18, 0, ^bb9, ^bb8
  ^bb8:
    %19 = vm.constant 0
    vm.store b8 %arg0[10] = %19
    %20 = vm.constant 1
    vm.store b8 %arg0[11] = %20
    vm.br_if_imm eq %18, 0, ^bb11, ^bb10(%18 : i64)
  ^bb9:
    %21 = vm.test_imm eq %16, 0
    %22 = vm.constant 0
    vm.store b8 %arg0[10] = %22
    vm.store b8 %arg0[11] = %21
    vm.return %16, %17, %22
  ^bb10(%23: i64):
    %24 = vm.constant 0
    vm.return %24, %24, %23
  ^bb11:
    vm.unreachable
  }
  vm.func @"builtins._generator[float,None,None]._step_" returns 3 attributes {registers = array<i32: 0, 1, 0, 1, 2, 2, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.constant 0
    %1, %2, %3 = vm.call @"builtins._generator[float,None,None]._run"(%arg0, %0) -> i64, i64, i64
    vm.br_if_imm eq %3, 0, ^bb1, ^bb2
  ^bb1:
    %4 = vm.constant 0
    vm.return %1, %2, %4
  ^bb2:
    %5 = vm.constant 0
    vm.return %5, %5, %3
  }
  vm.func @"builtins._generator[float,None,None].__iter__" returns 1 attributes {registers = array<i32: 0>} {
  ^bb0(%arg0: i64):
    vm.return %arg0
  }
  vm.func @"builtins.len[any:_Arguments](any:_Arguments)" returns 2 attributes {registers = array<i32: 0, 0, 0, 0, 1, 1, 1, 1>} {
  ^bb0(%arg0: i64):
    %0 = vm.call @"builtins._stated_length[any:_Arguments]"(%arg0) -> i64
    vm.br_if_imm lt %0, 0, ^bb1, ^bb2
  ^bb1:
    %1 = vm.constant 72
    %2 = vm.call @terrace_alloc(%1) -> i64
    %3 = vm.address @builtins.ValueError.vtable
    vm.store b64 %2[0] = %3
    %4 = vm.address @string.29
    vm.call @"builtins.BaseException.__init__(BaseException,str)"(%2, %4)
    %5 = vm.constant 0
    vm.return %5, %2
  ^bb2:
    %6 = vm.constant 0
    vm.return %0, %6
  }
  vm.func @"builtins._stated_length[any:_Arguments]" returns 1 attributes {registers = array<i32: 0, 1, 1, 0>} {
  ^bb0(%arg0: i64):
    %0 = vm.load b64 %arg0[0]
    %1 = vm.load b64 %0[0]
    %2 = vm.call_indirect %1(%arg0) -> i64
    vm.return %2
  }
  vm.import @terrace_exit : (i32) -> ()
  vm.import @terrace_abort : (index) -> ()
  vm.global @string.0 size 24 attributes {data = "\04\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00list"}
  vm.global @string.1 size 32 attributes {data = "\09\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00traceback"}
  vm.global @string.2 size 32 attributes {data = "\0D\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00OverflowError"}
  vm.global @string.3 size 40 attributes {data = "\11\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00ZeroDivisionError"}
  vm.global @string.4 size 32 attributes {data = "\0E\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00AttributeError"}
  vm.global @string.5 size 32 attributes {data = "\0C\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00RuntimeError"}
  vm.global @string.6 size 32 attributes {data = "\0A\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00ValueError"}
  vm.global @string.7 size 24 attributes {data = "\06\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00Square"}
  vm.global @string.8 size 32 attributes {data = "\09\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00generator"}
  vm.global @string.9 size 24 attributes {data = "\04\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00area"}
  vm.global @string.10 size 24 attributes {data = "\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00 "}
  vm.global @string.11 size 24 attributes {data = "\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\0A"}
  vm.global @string.12 size 24 attributes {data = "\06\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00caught"}
  vm.global @string.13 size 96 attributes {data = "K\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00  File \22program.py\22, line 26, in <module>\0A    print(1 // (Square(0).side))\0A"}
  vm.global @string.14 size 88 attributes {data = "E\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00  File \22program.py\22, line 28, in <module>\0A    print(\22caught\22, error)\0A"}
  vm.global @string.15 size 104 attributes {data = "T\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00  File \22program.py\22, line 23, in <module>\0A    for area in areas((Square(3), None)):\0A"}
  vm.global @string.16 size 104 attributes {data = "X\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00  File \22program.py\22, line 14, in area\0A    return super().area() + self.side * self.side\0A"}
  vm.global @string.17 size 80 attributes {data = ">\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00  File \22program.py\22, line 20, in areas\0A    yield shape.area()\0A"}
  vm.global @string.18 size 16 attributes {data = "\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00"}
  vm.global @string.19 size 88 attributes {data = "G\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\0AThe above exception was the direct cause of the following exception:\0A\0A"}
  vm.global @string.20 size 88 attributes {data = "F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\0ADuring handling of the above exception, another exception occurred:\0A\0A"}
  vm.global @string.21 size 40 attributes {data = "\18\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00<exception str() failed>"}
  vm.global @string.22 size 24 attributes {data = "\02\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00: "}
  vm.global @string.23 size 24 attributes {data = "\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00'"}
  vm.global @string.24 size 48 attributes {data = "\1B\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00' object has no attribute '"}
  vm.global @string.25 size 56 attributes {data = "'\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00the result does not fit in a 64-bit int"}
  vm.global @string.26 size 56 attributes {data = "\22\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00integer division or modulo by zero"}
  vm.global @string.27 size 48 attributes {data = "\1B\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00generator already executing"}
  vm.global @string.28 size 48 attributes {data = "\1E\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00generator raised StopIteration"}
  vm.global @string.29 size 48 attributes {data = "\1C\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00__len__() should return >= 0"}
  vm.import @terrace_alloc_atomic : (i64) -> index
  vm.import @terrace_alloc : (i64) -> index
  vm.import @terrace_alloc_array : (i64, i64) -> index
}
