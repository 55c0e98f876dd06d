module {
  llvm.mlir.global internal constant @"builtins.list[main.Shape|None].vtable"() {alignment = 8 : i64} : !llvm.struct<(i64, ptr)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.addressof @string.0 : !llvm.ptr
    %2 = llvm.mlir.zero : !llvm.struct<(i64, ptr)>
    %3 = llvm.insertvalue %0, %2[0] : !llvm.struct<(i64, ptr)>
    %4 = llvm.insertvalue %1, %3[1] : !llvm.struct<(i64, ptr)>
    llvm.return %4 : !llvm.struct<(i64, ptr)>
  }
  llvm.mlir.global internal constant @builtins._traceback.vtable() {alignment = 8 : i64} : !llvm.struct<(i64, ptr)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.addressof @string.1 : !llvm.ptr
    %2 = llvm.mlir.zero : !llvm.struct<(i64, ptr)>
    %3 = llvm.insertvalue %0, %2[0] : !llvm.struct<(i64, ptr)>
    %4 = llvm.insertvalue %1, %3[1] : !llvm.struct<(i64, ptr)>
    llvm.return %4 : !llvm.struct<(i64, ptr)>
  }
  llvm.mlir.global internal constant @builtins.OverflowError.vtable() {alignment = 8 : i64} : !llvm.struct<(i64, ptr, ptr, ptr)> {
    %0 = llvm.mlir.constant(7 : i64) : i64
    %1 = llvm.mlir.addressof @string.2 : !llvm.ptr
    %2 = llvm.mlir.addressof @builtins.BaseException._report_ : !llvm.ptr
    %3 = llvm.mlir.addressof @builtins.BaseException.__str__ : !llvm.ptr
    %4 = llvm.mlir.zero : !llvm.struct<(i64, ptr, ptr, ptr)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, ptr, ptr, ptr)>
    llvm.return %8 : !llvm.struct<(i64, ptr, ptr, ptr)>
  }
  llvm.mlir.global internal constant @builtins.ZeroDivisionError.vtable() {alignment = 8 : i64} : !llvm.struct<(i64, ptr, ptr, ptr)> {
    %0 = llvm.mlir.constant(7 : i64) : i64
    %1 = llvm.mlir.addressof @string.3 : !llvm.ptr
    %2 = llvm.mlir.addressof @builtins.BaseException._report_ : !llvm.ptr
    %3 = llvm.mlir.addressof @builtins.BaseException.__str__ : !llvm.ptr
    %4 = llvm.mlir.zero : !llvm.struct<(i64, ptr, ptr, ptr)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, ptr, ptr, ptr)>
    llvm.return %8 : !llvm.struct<(i64, ptr, ptr, ptr)>
  }
  llvm.mlir.global internal constant @builtins.AttributeError.vtable() {alignment = 8 : i64} : !llvm.struct<(i64, ptr, ptr, ptr)> {
    %0 = llvm.mlir.constant(7 : i64) : i64
    %1 = llvm.mlir.addressof @string.4 : !llvm.ptr
    %2 = llvm.mlir.addressof @builtins.BaseException._report_ : !llvm.ptr
    %3 = llvm.mlir.addressof @builtins.BaseException.__str__ : !llvm.ptr
    %4 = llvm.mlir.zero : !llvm.struct<(i64, ptr, ptr, ptr)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, ptr, ptr, ptr)>
    llvm.return %8 : !llvm.struct<(i64, ptr, ptr, ptr)>
  }
  llvm.mlir.global internal constant @builtins.RuntimeError.vtable() {alignment = 8 : i64} : !llvm.struct<(i64, ptr, ptr, ptr)> {
    %0 = llvm.mlir.constant(7 : i64) : i64
    %1 = llvm.mlir.addressof @string.5 : !llvm.ptr
    %2 = llvm.mlir.addressof @builtins.BaseException._report_ : !llvm.ptr
    %3 = llvm.mlir.addressof @builtins.BaseException.__str__ : !llvm.ptr
    %4 = llvm.mlir.zero : !llvm.struct<(i64, ptr, ptr, ptr)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, ptr, ptr, ptr)>
    llvm.return %8 : !llvm.struct<(i64, ptr, ptr, ptr)>
  }
  llvm.mlir.global internal constant @builtins.ValueError.vtable() {alignment = 8 : i64} : !llvm.struct<(i64, ptr, ptr, ptr)> {
    %0 = llvm.mlir.constant(7 : i64) : i64
    %1 = llvm.mlir.addressof @string.6 : !llvm.ptr
    %2 = llvm.mlir.addressof @builtins.BaseException._report_ : !llvm.ptr
    %3 = llvm.mlir.addressof @builtins.BaseException.__str__ : !llvm.ptr
    %4 = llvm.mlir.zero : !llvm.struct<(i64, ptr, ptr, ptr)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, ptr, ptr, ptr)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, ptr, ptr, ptr)>
    llvm.return %8 : !llvm.struct<(i64, ptr, ptr, ptr)>
  }
  llvm.mlir.global internal constant @main.Square.vtable() {alignment = 8 : i64} : !llvm.struct<(i64, ptr, ptr)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.addressof @string.7 : !llvm.ptr
    %2 = llvm.mlir.addressof @main.Square.area : !llvm.ptr
    %3 = llvm.mlir.zero : !llvm.struct<(i64, ptr, ptr)>
    %4 = llvm.insertvalue %0, %3[0] : !llvm.struct<(i64, ptr, ptr)>
    %5 = llvm.insertvalue %1, %4[1] : !llvm.struct<(i64, ptr, ptr)>
    %6 = llvm.insertvalue %2, %5[2] : !llvm.struct<(i64, ptr, ptr)>
    llvm.return %6 : !llvm.struct<(i64, ptr, ptr)>
  }
  llvm.func @main.throwing() -> !llvm.ptr {
    %0 = llvm.call @"main.<module>"() : () -> !llvm.ptr
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.icmp "eq" %0, %1 : !llvm.ptr
    llvm.cond_br %2, ^bb1, ^bb2
  ^bb1:
    llvm.return %1 : !llvm.ptr
  ^bb2:
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @main() {
    %0 = llvm.mlir.constant(7 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.call @main.throwing() : () -> !llvm.ptr
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.icmp "eq" %2, %3 : !llvm.ptr
    llvm.cond_br %4, ^bb1, ^bb2
  ^bb1:
    llvm.return
  ^bb2:
    %5 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
    %6 = llvm.load %5 : !llvm.ptr -> i64
    %7 = llvm.icmp "eq" %6, %0 : i64
    llvm.cond_br %7, ^bb4, ^bb3
  ^bb3:
    %8 = llvm.getelementptr %5[%1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %9 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
    llvm.call @terrace_abort(%9) : (!llvm.ptr) -> ()
    llvm.unreachable
  ^bb4:
    %10 = llvm.call @"builtins.<uncaught>"(%2) : (!llvm.ptr) -> i32
    llvm.call @terrace_exit(%10) : (i32) -> ()
    llvm.unreachable
  }
  llvm.func @"builtins.<uncaught>"(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.call @builtins._report_uncaught(%arg0) : (!llvm.ptr) -> i64
    %1 = llvm.trunc %0 : i64 to i32
    llvm.return %1 : i32
  }
  llvm.func @"builtins.<trace>"(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {passthrough = ["cold", "noinline"]} {
    llvm.call @builtins._trace(%arg0, %arg1) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @"main.<module>"() -> !llvm.ptr attributes {class.debug_name = "<module>"} {
    %0 = llvm.mlir.constant(3 : i64) : i64
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(2 : i64) : i64
    %4 = llvm.mlir.constant(0 : i8) : i8
    %5 = llvm.mlir.addressof @string.9 : !llvm.ptr
    %6 = llvm.mlir.addressof @string.10 : !llvm.ptr
    %7 = llvm.mlir.addressof @string.11 : !llvm.ptr
    %8 = llvm.mlir.addressof @string.12 : !llvm.ptr
    %9 = llvm.mlir.constant(16 : i64) : i64
    %10 = llvm.call @terrace_alloc_atomic(%9) : (i64) -> !llvm.ptr
    %11 = llvm.mlir.addressof @main.Square.vtable : !llvm.ptr
    llvm.store %11, %10 : !llvm.ptr, !llvm.ptr
    llvm.call @main.Square.__init__(%10, %0) : (!llvm.ptr, i64) -> ()
    %12 = llvm.mlir.zero : !llvm.ptr
    %13 = llvm.mlir.zero : !llvm.struct<(ptr, ptr)>
    %14 = llvm.insertvalue %10, %13[0] : !llvm.struct<(ptr, ptr)>
    %15 = llvm.insertvalue %12, %14[1] : !llvm.struct<(ptr, ptr)>
    %16 = llvm.call @main.areas(%15) : (!llvm.struct<(ptr, ptr)>) -> !llvm.ptr
    %17 = llvm.load %16 : !llvm.ptr -> !llvm.ptr
    %18 = llvm.getelementptr %17[%3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %19 = llvm.load %18 : !llvm.ptr -> !llvm.ptr
    %20 = llvm.call %19(%16) : !llvm.ptr, (!llvm.ptr) -> !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %21 = llvm.load %20 : !llvm.ptr -> !llvm.ptr
    %22 = llvm.getelementptr %21[%0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %23 = llvm.load %22 : !llvm.ptr -> !llvm.ptr
    %24 = llvm.call %23(%20) : !llvm.ptr, (!llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)>
    %25 = llvm.extractvalue %24[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %26 = llvm.extractvalue %24[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %27 = llvm.icmp "eq" %26, %12 : !llvm.ptr
    llvm.cond_br %27, ^bb2, ^bb15
  ^bb2:
    %28 = llvm.extractvalue %25[0] : !llvm.struct<(i8, f64)>
    %29 = llvm.icmp "eq" %28, %4 : i8
    llvm.cond_br %29, ^bb4, ^bb3
  ^bb3:
    %30 = llvm.extractvalue %25[1] : !llvm.struct<(i8, f64)>
    llvm.call @"builtins._write(str)"(%5) : (!llvm.ptr) -> ()
    llvm.call @"builtins._write(str)"(%6) : (!llvm.ptr) -> ()
    llvm.call @"builtins._write(float)"(%30) : (f64) -> ()
    llvm.call @"builtins._write(str)"(%7) : (!llvm.ptr) -> ()
    llvm.br ^bb1
  ^bb4:
    %31 = llvm.mlir.constant(16 : i64) : i64
    %32 = llvm.call @terrace_alloc_atomic(%31) : (i64) -> !llvm.ptr
    llvm.store %11, %32 : !llvm.ptr, !llvm.ptr
    llvm.call @main.Square.__init__(%32, %1) : (!llvm.ptr, i64) -> ()
    %33 = llvm.getelementptr %32[8] : (!llvm.ptr) -> !llvm.ptr, i8
    %34 = llvm.load %33 : !llvm.ptr -> i64
    %35 = llvm.icmp "eq" %34, %1 : i64
    llvm.cond_br %35, ^bb13, ^bb5
  ^bb5:
    %36 = llvm.sdiv %2, %34 : i64
    %37 = llvm.srem %2, %34 : i64
    %38 = llvm.xor %37, %34 : i64
    %39 = llvm.icmp "slt" %38, %1 : i64
    %40 = llvm.icmp "ne" %37, %1 : i64
    %41 = llvm.and %39, %40 : i1
    %42 = llvm.sub %36, %2 : i64
    %43 = llvm.select %41, %42, %36 : i1, i64
    llvm.call @"builtins._write(int)"(%43) : (i64) -> ()
    llvm.call @"builtins._write(str)"(%7) : (!llvm.ptr) -> ()
    llvm.br ^bb6
  ^bb6:
    llvm.return %12 : !llvm.ptr
  ^bb7:
    llvm.call @"builtins._write(str)"(%8) : (!llvm.ptr) -> ()
    llvm.call @"builtins._write(str)"(%6) : (!llvm.ptr) -> ()
    %44 = llvm.call @"builtins._write[ZeroDivisionError](ZeroDivisionError)"(%50) : (!llvm.ptr) -> !llvm.ptr
    %45 = llvm.icmp "eq" %44, %12 : !llvm.ptr
    llvm.cond_br %45, ^bb8, ^bb14
  ^bb8:
    llvm.call @"builtins._write(str)"(%7) : (!llvm.ptr) -> ()
    llvm.br ^bb9(%12 : !llvm.ptr)
  ^bb9(%46: !llvm.ptr):
    %47 = llvm.icmp "eq" %46, %12 : !llvm.ptr
    llvm.cond_br %47, ^bb10, ^bb11(%46 : !llvm.ptr)
  ^bb10:
    llvm.br ^bb11(%12 : !llvm.ptr)
  ^bb11(%48: !llvm.ptr):
    llvm.call @builtins._note_context(%48, %50) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.cond_br %47, ^bb6, ^bb12(%46 : !llvm.ptr)
  ^bb12(%49: !llvm.ptr):
    llvm.return %49 : !llvm.ptr
  ^bb13:
    %50 = llvm.call @builtins._floor_division_by_zero() : () -> !llvm.ptr
    %51 = llvm.mlir.addressof @string.13 : !llvm.ptr
    llvm.call @"builtins.<trace>"(%50, %51) : (!llvm.ptr, !llvm.ptr) -> ()
    %52 = llvm.load %50 : !llvm.ptr -> !llvm.ptr
    %53 = llvm.mlir.addressof @builtins.ZeroDivisionError.vtable : !llvm.ptr
    %54 = llvm.icmp "eq" %52, %53 : !llvm.ptr
    llvm.cond_br %54, ^bb7, ^bb12(%50 : !llvm.ptr)
  ^bb14:
    %55 = llvm.mlir.addressof @string.14 : !llvm.ptr
    llvm.call @"builtins.<trace>"(%44, %55) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb9(%44 : !llvm.ptr)
  ^bb15:
    %56 = llvm.mlir.addressof @string.15 : !llvm.ptr
    llvm.call @"builtins.<trace>"(%26, %56) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12(%26 : !llvm.ptr)
  }
  llvm.func @main.Shape.area(%arg0: !llvm.ptr) -> !llvm.struct<(f64, ptr)> attributes {class.debug_name = "Shape.area"} {
    %0 = llvm.mlir.constant(0.0 : f64) : f64
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.mlir.zero : !llvm.struct<(f64, ptr)>
    %3 = llvm.insertvalue %0, %2[0] : !llvm.struct<(f64, ptr)>
    %4 = llvm.insertvalue %1, %3[1] : !llvm.struct<(f64, ptr)>
    llvm.return %4 : !llvm.struct<(f64, ptr)>
  }
  llvm.func @main.Square.__init__(%arg0: !llvm.ptr, %arg1: i64) attributes {class.debug_name = "Square.__init__"} {
    %0 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg1, %0 : i64, !llvm.ptr
    llvm.return
  }
  llvm.func @main.Square.area(%arg0: !llvm.ptr) -> !llvm.struct<(f64, ptr)> attributes {class.debug_name = "Square.area"} {
    %0 = llvm.mlir.constant(0.0 : f64) : f64
    %1 = llvm.call @main.Shape.area(%arg0) : (!llvm.ptr) -> !llvm.struct<(f64, ptr)>
    %2 = llvm.extractvalue %1[0] : !llvm.struct<(f64, ptr)>
    %3 = llvm.extractvalue %1[1] : !llvm.struct<(f64, ptr)>
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.icmp "eq" %3, %4 : !llvm.ptr
    llvm.cond_br %5, ^bb1, ^bb5
  ^bb1:
    %6 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    %7 = llvm.load %6 : !llvm.ptr -> i64
    %8 = "llvm.intr.smul.with.overflow"(%7, %7) : (i64, i64) -> !llvm.struct<(i64, i1)>
    %9 = llvm.extractvalue %8[0] : !llvm.struct<(i64, i1)>
    %10 = llvm.extractvalue %8[1] : !llvm.struct<(i64, i1)>
    llvm.cond_br %10, ^bb3, ^bb2
  ^bb2:
    %11 = llvm.sitofp %9 : i64 to f64
    %12 = llvm.fadd %2, %11 : f64
    %13 = llvm.mlir.zero : !llvm.struct<(f64, ptr)>
    %14 = llvm.insertvalue %12, %13[0] : !llvm.struct<(f64, ptr)>
    %15 = llvm.insertvalue %4, %14[1] : !llvm.struct<(f64, ptr)>
    llvm.return %15 : !llvm.struct<(f64, ptr)>
  ^bb3:
    %16 = llvm.call @builtins._overflow() : () -> !llvm.ptr
    %17 = llvm.mlir.addressof @string.16 : !llvm.ptr
    llvm.br ^bb4(%16, %17 : !llvm.ptr, !llvm.ptr)
  ^bb4(%18: !llvm.ptr, %19: !llvm.ptr):
    llvm.call @"builtins.<trace>"(%18, %19) : (!llvm.ptr, !llvm.ptr) -> ()
    %20 = llvm.mlir.zero : !llvm.struct<(f64, ptr)>
    %21 = llvm.insertvalue %0, %20[0] : !llvm.struct<(f64, ptr)>
    %22 = llvm.insertvalue %18, %21[1] : !llvm.struct<(f64, ptr)>
    llvm.return %22 : !llvm.struct<(f64, ptr)>
  ^bb5:
    %23 = llvm.mlir.addressof @string.16 : !llvm.ptr
    llvm.br ^bb4(%3, %23 : !llvm.ptr, !llvm.ptr)
  }
  llvm.func @main.areas(%arg0: !llvm.struct<(ptr, ptr)>) -> !llvm.ptr attributes {class.debug_name = "areas"} {
    %0 = llvm.mlir.constant(56 : i64) : i64
    %1 = llvm.call @terrace_alloc(%0) : (i64) -> !llvm.ptr
    %2 = llvm.mlir.addressof @"main.areas.281.body[main.areas.281.body#0].closure.vtable" : !llvm.ptr
    llvm.store %2, %1 : !llvm.ptr, !llvm.ptr
    %3 = llvm.getelementptr %1[16] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg0, %3 : !llvm.struct<(ptr, ptr)>, !llvm.ptr
    llvm.return %1 : !llvm.ptr
  }
  llvm.mlir.global internal constant @"main.areas.281.body[main.areas.281.body#0].closure.vtable"() {alignment = 8 : i64} : !llvm.struct<(i64, ptr, ptr, ptr, ptr)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.addressof @string.8 : !llvm.ptr
    %2 = llvm.mlir.addressof @"_generator[float,None,None].__iter__.entry" : !llvm.ptr
    %3 = llvm.mlir.addressof @"builtins._step[float,_generator[float,None,None]]" : !llvm.ptr
    %4 = llvm.mlir.addressof @"main.areas.281.body[main.areas.281.body#0]" : !llvm.ptr
    %5 = llvm.mlir.zero : !llvm.struct<(i64, ptr, ptr, ptr, ptr)>
    %6 = llvm.insertvalue %0, %5[0] : !llvm.struct<(i64, ptr, ptr, ptr, ptr)>
    %7 = llvm.insertvalue %1, %6[1] : !llvm.struct<(i64, ptr, ptr, ptr, ptr)>
    %8 = llvm.insertvalue %2, %7[2] : !llvm.struct<(i64, ptr, ptr, ptr, ptr)>
    %9 = llvm.insertvalue %3, %8[3] : !llvm.struct<(i64, ptr, ptr, ptr, ptr)>
    %10 = llvm.insertvalue %4, %9[4] : !llvm.struct<(i64, ptr, ptr, ptr, ptr)>
    llvm.return %10 : !llvm.struct<(i64, ptr, ptr, ptr, ptr)>
  }
  llvm.func @"main.areas.281.body[main.areas.281.body#0]"(%arg0: !llvm.ptr, %arg1: !llvm.struct<()>, %arg2: !llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)> attributes {class.debug_name = "areas"} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(1 : i8) : i8
    %6 = llvm.mlir.constant(0 : i8) : i8
    %7 = llvm.mlir.constant(0.0 : f64) : f64
    %8 = llvm.getelementptr %arg0[48] : (!llvm.ptr) -> !llvm.ptr, i8
    %9 = llvm.load %8 : !llvm.ptr -> i32
    llvm.store %0, %8 : i32, !llvm.ptr
    %10 = llvm.icmp "ult" %9, %1 : i32
    llvm.cond_br %10, ^bb1, ^bb6
  ^bb1:
    %11 = llvm.getelementptr %arg0[16] : (!llvm.ptr) -> !llvm.ptr, i8
    %12 = llvm.load %11 : !llvm.ptr -> !llvm.struct<(ptr, ptr)>
    %13 = llvm.mlir.constant(32 : i64) : i64
    %14 = llvm.call @terrace_alloc(%13) : (i64) -> !llvm.ptr
    %15 = llvm.mlir.addressof @"builtins.list[main.Shape|None].vtable" : !llvm.ptr
    llvm.store %15, %14 : !llvm.ptr, !llvm.ptr
    %16 = llvm.getelementptr %arg0[32] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %14, %16 : !llvm.ptr, !llvm.ptr
    llvm.call @"builtins.list[main.Shape|None]._reserve"(%14, %2) : (!llvm.ptr, i64) -> ()
    %17 = llvm.extractvalue %12[0] : !llvm.struct<(ptr, ptr)>
    llvm.call @"builtins.list[main.Shape|None]._push"(%14, %17) : (!llvm.ptr, !llvm.ptr) -> ()
    %18 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr)>
    llvm.call @"builtins.list[main.Shape|None]._push"(%14, %18) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb2(%3 : i64)
  ^bb2(%19: i64):
    %20 = llvm.getelementptr %arg0[32] : (!llvm.ptr) -> !llvm.ptr, i8
    %21 = llvm.load %20 : !llvm.ptr -> !llvm.ptr
    %22 = llvm.call @"builtins.list[main.Shape|None]._has_item"(%21, %19) : (!llvm.ptr, i64) -> i1
    llvm.cond_br %22, ^bb3, ^bb7
  ^bb3:
    %23 = llvm.load %20 : !llvm.ptr -> !llvm.ptr
    %24 = llvm.call @"builtins.list[main.Shape|None]._item"(%23, %19) : (!llvm.ptr, i64) -> !llvm.ptr
    %25 = llvm.add %19, %4 : i64
    %26 = llvm.getelementptr %arg0[40] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %25, %26 : i64, !llvm.ptr
    %27 = llvm.mlir.zero : !llvm.ptr
    %28 = llvm.icmp "eq" %24, %27 : !llvm.ptr
    llvm.cond_br %28, ^bb2(%25 : i64), ^bb4
  ^bb4:
    %29 = llvm.load %24 : !llvm.ptr -> !llvm.ptr
    %30 = llvm.getelementptr %29[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %31 = llvm.load %30 : !llvm.ptr -> !llvm.ptr
    %32 = llvm.call %31(%24) : !llvm.ptr, (!llvm.ptr) -> !llvm.struct<(f64, ptr)>
    %33 = llvm.extractvalue %32[0] : !llvm.struct<(f64, ptr)>
    %34 = llvm.extractvalue %32[1] : !llvm.struct<(f64, ptr)>
    %35 = llvm.icmp "eq" %34, %27 : !llvm.ptr
    llvm.cond_br %35, ^bb5, ^bb10
  ^bb5:
    %36 = llvm.mlir.zero : !llvm.struct<(i8, f64)>
    %37 = llvm.insertvalue %5, %36[0] : !llvm.struct<(i8, f64)>
    %38 = llvm.insertvalue %33, %37[1] : !llvm.struct<(i8, f64)>
    llvm.store %1, %8 : i32, !llvm.ptr
    %39 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %40 = llvm.insertvalue %38, %39[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %41 = llvm.insertvalue %27, %40[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %41 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb6:
    %42 = llvm.mlir.zero : !llvm.ptr
    %43 = llvm.icmp "eq" %arg2, %42 : !llvm.ptr
    %44 = llvm.getelementptr %arg0[40] : (!llvm.ptr) -> !llvm.ptr, i8
    %45 = llvm.load %44 : !llvm.ptr -> i64
    llvm.cond_br %43, ^bb2(%45 : i64), ^bb8
  ^bb7:
    %46 = llvm.mlir.zero : !llvm.struct<(i8, f64)>
    %47 = llvm.insertvalue %6, %46[0] : !llvm.struct<(i8, f64)>
    %48 = llvm.insertvalue %7, %47[1] : !llvm.struct<(i8, f64)>
    %49 = llvm.mlir.zero : !llvm.ptr
    %50 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %51 = llvm.insertvalue %48, %50[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %52 = llvm.insertvalue %49, %51[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %52 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb8:
    %53 = llvm.mlir.addressof @string.17 : !llvm.ptr
    llvm.br ^bb9(%arg2, %53 : !llvm.ptr, !llvm.ptr)
  ^bb9(%54: !llvm.ptr, %55: !llvm.ptr):
    llvm.call @"builtins.<trace>"(%54, %55) : (!llvm.ptr, !llvm.ptr) -> ()
    %56 = llvm.mlir.zero : !llvm.struct<(i8, f64)>
    %57 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %58 = llvm.insertvalue %56, %57[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %59 = llvm.insertvalue %54, %58[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %59 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb10:
    %60 = llvm.mlir.addressof @string.17 : !llvm.ptr
    llvm.br ^bb9(%34, %60 : !llvm.ptr, !llvm.ptr)
  }
  llvm.func @"_generator[float,None,None].__iter__.entry"(%arg0: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.call @"builtins._generator[float,None,None].__iter__"(%arg0) : (!llvm.ptr) -> !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @"builtins.repr[str]"(%arg0: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.call @builtins.str.__repr__(%arg0) : (!llvm.ptr) -> !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @"builtins._write(str)"(%arg0: !llvm.ptr) {
    llvm.call @terrace_print_str(%arg0) : (!llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @"builtins._write(int)"(%arg0: i64) {
    llvm.call @terrace_print_i64(%arg0) : (i64) -> ()
    llvm.return
  }
  llvm.func @"builtins._write(float)"(%arg0: f64) {
    llvm.call @terrace_print_f64(%arg0) : (f64) -> ()
    llvm.return
  }
  llvm.func @"builtins._write[ZeroDivisionError](ZeroDivisionError)"(%arg0: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.call @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"(%arg0) : (!llvm.ptr) -> !llvm.struct<(ptr, ptr)>
    %1 = llvm.extractvalue %0[0] : !llvm.struct<(ptr, ptr)>
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr)>
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.icmp "eq" %2, %3 : !llvm.ptr
    llvm.cond_br %4, ^bb1, ^bb2
  ^bb1:
    llvm.call @"builtins._write(str)"(%1) : (!llvm.ptr) -> ()
    llvm.return %3 : !llvm.ptr
  ^bb2:
    llvm.return %2 : !llvm.ptr
  }
  llvm.func @terrace_str_repr(!llvm.ptr) -> !llvm.ptr
  llvm.func @terrace_print_str(!llvm.ptr)
  llvm.func @terrace_print_i64(i64)
  llvm.func @terrace_print_f64(f64)
  llvm.func @terrace_eprint_str(!llvm.ptr)
  llvm.func @"builtins._step[float,_generator[float,None,None]]"(%arg0: !llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)> {
    %0 = llvm.call @"builtins._generator[float,None,None]._step_"(%arg0) : (!llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)>
    %1 = llvm.extractvalue %0[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.icmp "eq" %2, %3 : !llvm.ptr
    llvm.cond_br %4, ^bb1, ^bb2
  ^bb1:
    %5 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %6 = llvm.insertvalue %1, %5[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %7 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb2:
    %8 = llvm.mlir.zero : !llvm.struct<(i8, f64)>
    %9 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %10 = llvm.insertvalue %8, %9[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %11 = llvm.insertvalue %2, %10[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %11 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  }
  llvm.func @"builtins.list[main.Shape|None]._has_item"(%arg0: !llvm.ptr, %arg1: i64) -> i1 {
    %0 = llvm.getelementptr %arg0[16] : (!llvm.ptr) -> !llvm.ptr, i8
    %1 = llvm.load %0 : !llvm.ptr -> i64
    %2 = llvm.icmp "slt" %arg1, %1 : i64
    llvm.return %2 : i1
  }
  llvm.func @"builtins.list[main.Shape|None]._item"(%arg0: !llvm.ptr, %arg1: i64) -> !llvm.ptr {
    %0 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    %1 = llvm.load %0 : !llvm.ptr -> !llvm.ptr
    %2 = llvm.getelementptr %1[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %3 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
    llvm.return %3 : !llvm.ptr
  }
  llvm.func @"builtins.list[main.Shape|None]._reserve"(%arg0: !llvm.ptr, %arg1: i64) {
    %0 = llvm.mlir.constant(8 : i64) : i64
    %1 = llvm.call @terrace_alloc_array(%arg1, %0) : (i64, i64) -> !llvm.ptr
    %2 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    %3 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
    %4 = llvm.getelementptr %arg0[16] : (!llvm.ptr) -> !llvm.ptr, i8
    %5 = llvm.load %4 : !llvm.ptr -> i64
    %6 = llvm.mlir.constant(8 : i64) : i64
    %7 = llvm.mul %5, %6 : i64
    "llvm.intr.memmove"(%1, %3, %7) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.store %1, %2 : !llvm.ptr, !llvm.ptr
    %8 = llvm.getelementptr %arg0[24] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg1, %8 : i64, !llvm.ptr
    llvm.return
  }
  llvm.func @"builtins.list[main.Shape|None]._push"(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.getelementptr %arg0[16] : (!llvm.ptr) -> !llvm.ptr, i8
    %2 = llvm.load %1 : !llvm.ptr -> i64
    %3 = llvm.add %2, %0 : i64
    %4 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    %5 = llvm.load %4 : !llvm.ptr -> !llvm.ptr
    %6 = llvm.getelementptr %5[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    llvm.store %arg1, %6 : !llvm.ptr, !llvm.ptr
    llvm.store %3, %1 : i64, !llvm.ptr
    llvm.return
  }
  llvm.func @"builtins.BaseException.__init__(BaseException,str)"(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg1, %0 : !llvm.ptr, !llvm.ptr
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.getelementptr %arg0[16] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %1, %2 : !llvm.ptr, !llvm.ptr
    llvm.return
  }
  llvm.func @builtins.BaseException._report_(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.mlir.constant(1 : i64) : i64
    llvm.call @builtins._print_exception(%arg0) : (!llvm.ptr) -> ()
    llvm.return %0 : i64
  }
  llvm.func @builtins.BaseException.__str__(%arg0: !llvm.ptr) -> !llvm.struct<(ptr, ptr)> {
    %0 = llvm.mlir.addressof @string.18 : !llvm.ptr
    %1 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    %2 = llvm.load %1 : !llvm.ptr -> !llvm.ptr
    %3 = llvm.getelementptr %arg0[16] : (!llvm.ptr) -> !llvm.ptr, i8
    %4 = llvm.load %3 : !llvm.ptr -> !llvm.ptr
    %5 = llvm.mlir.zero : !llvm.ptr
    %6 = llvm.icmp "eq" %4, %5 : !llvm.ptr
    llvm.cond_br %6, ^bb2, ^bb1
  ^bb1:
    %7 = llvm.load %4 : !llvm.ptr -> !llvm.ptr
    %8 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
    %9 = llvm.call %8(%4) : !llvm.ptr, (!llvm.ptr) -> !llvm.ptr
    %10 = llvm.mlir.zero : !llvm.struct<(ptr, ptr)>
    %11 = llvm.insertvalue %9, %10[0] : !llvm.struct<(ptr, ptr)>
    %12 = llvm.insertvalue %5, %11[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %12 : !llvm.struct<(ptr, ptr)>
  ^bb2:
    %13 = llvm.icmp "eq" %2, %5 : !llvm.ptr
    llvm.cond_br %13, ^bb3, ^bb4
  ^bb3:
    %14 = llvm.mlir.zero : !llvm.struct<(ptr, ptr)>
    %15 = llvm.insertvalue %0, %14[0] : !llvm.struct<(ptr, ptr)>
    %16 = llvm.insertvalue %5, %15[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %16 : !llvm.struct<(ptr, ptr)>
  ^bb4:
    %17 = llvm.mlir.zero : !llvm.struct<(ptr, ptr)>
    %18 = llvm.insertvalue %2, %17[0] : !llvm.struct<(ptr, ptr)>
    %19 = llvm.insertvalue %5, %18[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %19 : !llvm.struct<(ptr, ptr)>
  }
  llvm.func @builtins._trace(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.constant(24 : i64) : i64
    %1 = llvm.call @terrace_alloc(%0) : (i64) -> !llvm.ptr
    %2 = llvm.mlir.addressof @builtins._traceback.vtable : !llvm.ptr
    llvm.store %2, %1 : !llvm.ptr, !llvm.ptr
    %3 = llvm.getelementptr %arg0[32] : (!llvm.ptr) -> !llvm.ptr, i8
    %4 = llvm.load %3 : !llvm.ptr -> !llvm.ptr
    %5 = llvm.getelementptr %1[8] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg1, %5 : !llvm.ptr, !llvm.ptr
    llvm.store %1, %3 : !llvm.ptr, !llvm.ptr
    %6 = llvm.mlir.zero : !llvm.ptr
    %7 = llvm.icmp "eq" %4, %6 : !llvm.ptr
    llvm.cond_br %7, ^bb1, ^bb2
  ^bb1:
    %8 = llvm.getelementptr %arg0[24] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %1, %8 : !llvm.ptr, !llvm.ptr
    llvm.br ^bb3
  ^bb2:
    %9 = llvm.getelementptr %4[16] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %1, %9 : !llvm.ptr, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    llvm.return
  }
  llvm.func @builtins._caused(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.mlir.constant(true) : i1
    %1 = llvm.getelementptr %arg0[48] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg1, %1 : !llvm.ptr, !llvm.ptr
    %2 = llvm.getelementptr %arg0[65] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %0, %2 : i1, !llvm.ptr
    llvm.return %arg0 : !llvm.ptr
  }
  llvm.func @builtins._note_context(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
    llvm.cond_br %1, ^bb8, ^bb1
  ^bb1:
    %2 = llvm.icmp "eq" %arg1, %0 : !llvm.ptr
    llvm.cond_br %2, ^bb8, ^bb2
  ^bb2:
    %3 = llvm.icmp "eq" %arg0, %arg1 : !llvm.ptr
    llvm.cond_br %3, ^bb8, ^bb3
  ^bb3:
    %4 = llvm.getelementptr %arg0[56] : (!llvm.ptr) -> !llvm.ptr, i8
    %5 = llvm.load %4 : !llvm.ptr -> !llvm.ptr
    %6 = llvm.icmp "eq" %5, %0 : !llvm.ptr
    llvm.cond_br %6, ^bb4, ^bb8
  ^bb4:
    %7 = llvm.getelementptr %arg1[56] : (!llvm.ptr) -> !llvm.ptr, i8
    %8 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
    %9 = llvm.icmp "eq" %8, %0 : !llvm.ptr
    llvm.cond_br %9, ^bb7, ^bb5
  ^bb5:
    %10 = llvm.icmp "eq" %8, %arg0 : !llvm.ptr
    llvm.cond_br %10, ^bb6, ^bb7
  ^bb6:
    llvm.store %0, %7 : !llvm.ptr, !llvm.ptr
    llvm.br ^bb7
  ^bb7:
    llvm.store %arg1, %4 : !llvm.ptr, !llvm.ptr
    llvm.br ^bb8
  ^bb8:
    llvm.return
  }
  llvm.func @terrace_trace_push(!llvm.ptr)
  llvm.func @terrace_trace_print()
  llvm.func @terrace_trace_clear()
  llvm.func @builtins._report_uncaught(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.mlir.constant(2 : i64) : i64
    %1 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %2 = llvm.getelementptr %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %3 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
    %4 = llvm.call %3(%arg0) : !llvm.ptr, (!llvm.ptr) -> i64
    llvm.return %4 : i64
  }
  llvm.func @builtins._print_exception(%arg0: !llvm.ptr) {
    %0 = llvm.mlir.constant(true) : i1
    %1 = llvm.mlir.constant(false) : i1
    %2 = llvm.mlir.constant(3 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.addressof @string.19 : !llvm.ptr
    %5 = llvm.mlir.addressof @string.20 : !llvm.ptr
    %6 = llvm.mlir.addressof @string.21 : !llvm.ptr
    %7 = llvm.mlir.addressof @string.22 : !llvm.ptr
    %8 = llvm.mlir.addressof @string.18 : !llvm.ptr
    %9 = llvm.mlir.addressof @string.11 : !llvm.ptr
    %10 = llvm.getelementptr %arg0[64] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %0, %10 : i1, !llvm.ptr
    %11 = llvm.getelementptr %arg0[65] : (!llvm.ptr) -> !llvm.ptr, i8
    %12 = llvm.load %11 : !llvm.ptr -> i1
    llvm.cond_br %12, ^bb1, ^bb2
  ^bb1:
    %13 = llvm.getelementptr %arg0[48] : (!llvm.ptr) -> !llvm.ptr, i8
    %14 = llvm.load %13 : !llvm.ptr -> !llvm.ptr
    llvm.br ^bb3(%14 : !llvm.ptr)
  ^bb2:
    %15 = llvm.getelementptr %arg0[56] : (!llvm.ptr) -> !llvm.ptr, i8
    %16 = llvm.load %15 : !llvm.ptr -> !llvm.ptr
    llvm.br ^bb3(%16 : !llvm.ptr)
  ^bb3(%17: !llvm.ptr):
    %18 = llvm.mlir.zero : !llvm.ptr
    %19 = llvm.icmp "eq" %17, %18 : !llvm.ptr
    llvm.cond_br %19, ^bb8, ^bb4
  ^bb4:
    %20 = llvm.getelementptr %17[64] : (!llvm.ptr) -> !llvm.ptr, i8
    %21 = llvm.load %20 : !llvm.ptr -> i1
    llvm.cond_br %21, ^bb8, ^bb5
  ^bb5:
    llvm.call @builtins._print_exception(%17) : (!llvm.ptr) -> ()
    %22 = llvm.load %11 : !llvm.ptr -> i1
    llvm.cond_br %22, ^bb6, ^bb7
  ^bb6:
    llvm.call @terrace_eprint_str(%4) : (!llvm.ptr) -> ()
    llvm.br ^bb8
  ^bb7:
    llvm.call @terrace_eprint_str(%5) : (!llvm.ptr) -> ()
    llvm.br ^bb8
  ^bb8:
    llvm.store %1, %10 : i1, !llvm.ptr
    llvm.call @terrace_trace_clear() : () -> ()
    %23 = llvm.getelementptr %arg0[24] : (!llvm.ptr) -> !llvm.ptr, i8
    %24 = llvm.load %23 : !llvm.ptr -> !llvm.ptr
    llvm.br ^bb9(%24 : !llvm.ptr)
  ^bb9(%25: !llvm.ptr):
    %26 = llvm.icmp "eq" %25, %18 : !llvm.ptr
    llvm.cond_br %26, ^bb11, ^bb10
  ^bb10:
    %27 = llvm.getelementptr %25[8] : (!llvm.ptr) -> !llvm.ptr, i8
    %28 = llvm.load %27 : !llvm.ptr -> !llvm.ptr
    llvm.call @terrace_trace_push(%28) : (!llvm.ptr) -> ()
    %29 = llvm.getelementptr %25[16] : (!llvm.ptr) -> !llvm.ptr, i8
    %30 = llvm.load %29 : !llvm.ptr -> !llvm.ptr
    llvm.br ^bb9(%30 : !llvm.ptr)
  ^bb11:
    llvm.call @terrace_trace_print() : () -> ()
    %31 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %32 = llvm.getelementptr %31[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %33 = llvm.load %32 : !llvm.ptr -> !llvm.ptr
    %34 = llvm.call %33(%arg0) : !llvm.ptr, (!llvm.ptr) -> !llvm.struct<(ptr, ptr)>
    %35 = llvm.extractvalue %34[0] : !llvm.struct<(ptr, ptr)>
    %36 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr)>
    %37 = llvm.icmp "eq" %36, %18 : !llvm.ptr
    llvm.cond_br %37, ^bb12(%35 : !llvm.ptr), ^bb12(%6 : !llvm.ptr)
  ^bb12(%38: !llvm.ptr):
    %39 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %40 = llvm.getelementptr %39[%3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %41 = llvm.load %40 : !llvm.ptr -> !llvm.ptr
    llvm.call @terrace_eprint_str(%41) : (!llvm.ptr) -> ()
    %42 = llvm.call @builtins.str.__bool__(%38) : (!llvm.ptr) -> i1
    llvm.cond_br %42, ^bb13(%7 : !llvm.ptr), ^bb13(%8 : !llvm.ptr)
  ^bb13(%43: !llvm.ptr):
    llvm.call @terrace_eprint_str(%43) : (!llvm.ptr) -> ()
    llvm.call @terrace_eprint_str(%38) : (!llvm.ptr) -> ()
    llvm.call @terrace_eprint_str(%9) : (!llvm.ptr) -> ()
    %44 = llvm.getelementptr %arg0[40] : (!llvm.ptr) -> !llvm.ptr, i8
    %45 = llvm.load %44 : !llvm.ptr -> !llvm.ptr
    %46 = llvm.icmp "eq" %45, %18 : !llvm.ptr
    llvm.cond_br %46, ^bb15, ^bb14
  ^bb14:
    %47 = llvm.load %45 : !llvm.ptr -> !llvm.ptr
    %48 = llvm.load %47 : !llvm.ptr -> !llvm.ptr
    llvm.call %48(%45) : !llvm.ptr, (!llvm.ptr) -> ()
    llvm.br ^bb15
  ^bb15:
    llvm.return
  }
  llvm.func @builtins._overflow() -> !llvm.ptr attributes {passthrough = ["cold", "noinline"]} {
    %0 = llvm.mlir.addressof @string.25 : !llvm.ptr
    %1 = llvm.mlir.constant(72 : i64) : i64
    %2 = llvm.call @terrace_alloc(%1) : (i64) -> !llvm.ptr
    %3 = llvm.mlir.addressof @builtins.OverflowError.vtable : !llvm.ptr
    llvm.store %3, %2 : !llvm.ptr, !llvm.ptr
    llvm.call @"builtins.BaseException.__init__(BaseException,str)"(%2, %0) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.return %2 : !llvm.ptr
  }
  llvm.func @builtins._floor_division_by_zero() -> !llvm.ptr attributes {passthrough = ["cold", "noinline"]} {
    %0 = llvm.mlir.addressof @string.26 : !llvm.ptr
    %1 = llvm.mlir.constant(72 : i64) : i64
    %2 = llvm.call @terrace_alloc(%1) : (i64) -> !llvm.ptr
    %3 = llvm.mlir.addressof @builtins.ZeroDivisionError.vtable : !llvm.ptr
    llvm.store %3, %2 : !llvm.ptr, !llvm.ptr
    llvm.call @"builtins.BaseException.__init__(BaseException,str)"(%2, %0) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.return %2 : !llvm.ptr
  }
  llvm.func @builtins.str.__len__(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return %0 : i64
  }
  llvm.func @builtins.str.__bool__(%arg0: !llvm.ptr) -> i1 {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.call @builtins.str.__len__(%arg0) : (!llvm.ptr) -> i64
    %2 = llvm.icmp "ne" %1, %0 : i64
    llvm.return %2 : i1
  }
  llvm.func @builtins.str.__repr__(%arg0: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.call @terrace_str_repr(%arg0) : (!llvm.ptr) -> !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"(%arg0: !llvm.ptr) -> !llvm.struct<(ptr, ptr)> {
    %0 = llvm.call @builtins.BaseException.__str__(%arg0) : (!llvm.ptr) -> !llvm.struct<(ptr, ptr)>
    %1 = llvm.extractvalue %0[0] : !llvm.struct<(ptr, ptr)>
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr)>
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.icmp "eq" %2, %3 : !llvm.ptr
    llvm.cond_br %4, ^bb1, ^bb2
  ^bb1:
    %5 = llvm.mlir.zero : !llvm.struct<(ptr, ptr)>
    %6 = llvm.insertvalue %1, %5[0] : !llvm.struct<(ptr, ptr)>
    %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %7 : !llvm.struct<(ptr, ptr)>
  ^bb2:
    %8 = llvm.mlir.zero : !llvm.struct<(ptr, ptr)>
    %9 = llvm.insertvalue %3, %8[0] : !llvm.struct<(ptr, ptr)>
    %10 = llvm.insertvalue %2, %9[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %10 : !llvm.struct<(ptr, ptr)>
  }
  llvm.func @"builtins._generator[float,None,None]._run"(%arg0: !llvm.ptr, %arg1: !llvm.struct<()>, %arg2: !llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)> {
    %0 = llvm.mlir.constant(true) : i1
    %1 = llvm.mlir.constant(false) : i1
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(4 : i64) : i64
    %4 = llvm.mlir.constant(0.0 : f64) : f64
    %5 = llvm.mlir.addressof @string.27 : !llvm.ptr
    %6 = llvm.getelementptr %arg0[10] : (!llvm.ptr) -> !llvm.ptr, i8
    %7 = llvm.load %6 : !llvm.ptr -> i1
    llvm.cond_br %7, ^bb1, ^bb2
  ^bb1:
    %8 = llvm.mlir.constant(72 : i64) : i64
    %9 = llvm.call @terrace_alloc(%8) : (i64) -> !llvm.ptr
    %10 = llvm.mlir.addressof @builtins.ValueError.vtable : !llvm.ptr
    llvm.store %10, %9 : !llvm.ptr, !llvm.ptr
    llvm.call @"builtins.BaseException.__init__(BaseException,str)"(%9, %5) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb10(%9 : !llvm.ptr)
  ^bb2:
    %11 = llvm.getelementptr %arg0[11] : (!llvm.ptr) -> !llvm.ptr, i8
    %12 = llvm.load %11 : !llvm.ptr -> i1
    llvm.cond_br %12, ^bb5, ^bb3
  ^bb3:
    %13 = llvm.mlir.zero : !llvm.ptr
    %14 = llvm.icmp "eq" %arg2, %13 : !llvm.ptr
    llvm.cond_br %14, ^bb7, ^bb4
  ^bb4:
    %15 = llvm.getelementptr %arg0[9] : (!llvm.ptr) -> !llvm.ptr, i8
    %16 = llvm.load %15 : !llvm.ptr -> i1
    llvm.cond_br %16, ^bb7, ^bb5
  ^bb5:
    llvm.store %0, %11 : i1, !llvm.ptr
    %17 = llvm.mlir.zero : !llvm.struct<(i8)>
    %18 = llvm.insertvalue %2, %17[0] : !llvm.struct<(i8)>
    %19 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %18, %19 : !llvm.struct<(i8)>, !llvm.ptr
    %20 = llvm.mlir.zero : !llvm.ptr
    %21 = llvm.icmp "eq" %arg2, %20 : !llvm.ptr
    llvm.cond_br %21, ^bb6, ^bb10(%arg2 : !llvm.ptr)
  ^bb6:
    %22 = llvm.mlir.zero : !llvm.struct<(i8, f64)>
    %23 = llvm.insertvalue %2, %22[0] : !llvm.struct<(i8, f64)>
    %24 = llvm.insertvalue %4, %23[1] : !llvm.struct<(i8, f64)>
    %25 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %26 = llvm.insertvalue %24, %25[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %27 = llvm.insertvalue %20, %26[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %27 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb7:
    %28 = llvm.getelementptr %arg0[9] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %0, %28 : i1, !llvm.ptr
    llvm.store %0, %6 : i1, !llvm.ptr
    %29 = llvm.mlir.zero : !llvm.struct<()>
    %30 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %31 = llvm.getelementptr %30[%3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %32 = llvm.load %31 : !llvm.ptr -> !llvm.ptr
    %33 = llvm.call %32(%arg0, %29, %arg2) : !llvm.ptr, (!llvm.ptr, !llvm.struct<()>, !llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)>
    %34 = llvm.extractvalue %33[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %35 = llvm.extractvalue %33[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %36 = llvm.icmp "eq" %35, %13 : !llvm.ptr
    llvm.cond_br %36, ^bb9, ^bb8
  ^bb8:
    llvm.store %1, %6 : i1, !llvm.ptr
    llvm.store %0, %11 : i1, !llvm.ptr
    llvm.cond_br %36, ^bb11, ^bb10(%35 : !llvm.ptr)
  ^bb9:
    %37 = llvm.extractvalue %34[0] : !llvm.struct<(i8, f64)>
    %38 = llvm.icmp "eq" %37, %2 : i8
    llvm.store %1, %6 : i1, !llvm.ptr
    llvm.store %38, %11 : i1, !llvm.ptr
    %39 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %40 = llvm.insertvalue %34, %39[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %41 = llvm.insertvalue %13, %40[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %41 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb10(%42: !llvm.ptr):
    %43 = llvm.mlir.zero : !llvm.struct<(i8, f64)>
    %44 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %45 = llvm.insertvalue %43, %44[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %46 = llvm.insertvalue %42, %45[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %46 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb11:
    llvm.unreachable
  }
  llvm.func @"builtins._generator[float,None,None]._step_"(%arg0: !llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)> {
    %0 = llvm.mlir.zero : !llvm.struct<()>
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.call @"builtins._generator[float,None,None]._run"(%arg0, %0, %1) : (!llvm.ptr, !llvm.struct<()>, !llvm.ptr) -> !llvm.struct<(struct<(i8, f64)>, ptr)>
    %3 = llvm.extractvalue %2[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %4 = llvm.extractvalue %2[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %5 = llvm.icmp "eq" %4, %1 : !llvm.ptr
    llvm.cond_br %5, ^bb1, ^bb2
  ^bb1:
    %6 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %7 = llvm.insertvalue %3, %6[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %8 = llvm.insertvalue %1, %7[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %8 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  ^bb2:
    %9 = llvm.mlir.zero : !llvm.struct<(i8, f64)>
    %10 = llvm.mlir.zero : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %11 = llvm.insertvalue %9, %10[0] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    %12 = llvm.insertvalue %4, %11[1] : !llvm.struct<(struct<(i8, f64)>, ptr)>
    llvm.return %12 : !llvm.struct<(struct<(i8, f64)>, ptr)>
  }
  llvm.func @"builtins._generator[float,None,None].__iter__"(%arg0: !llvm.ptr) -> !llvm.ptr {
    llvm.return %arg0 : !llvm.ptr
  }
  llvm.func @"builtins.len[any:_Arguments](any:_Arguments)"(%arg0: !llvm.ptr) -> !llvm.struct<(i64, ptr)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.addressof @string.29 : !llvm.ptr
    %2 = llvm.call @"builtins._stated_length[any:_Arguments]"(%arg0) : (!llvm.ptr) -> i64
    %3 = llvm.icmp "slt" %2, %0 : i64
    llvm.cond_br %3, ^bb1, ^bb2
  ^bb1:
    %4 = llvm.mlir.constant(72 : i64) : i64
    %5 = llvm.call @terrace_alloc(%4) : (i64) -> !llvm.ptr
    %6 = llvm.mlir.addressof @builtins.ValueError.vtable : !llvm.ptr
    llvm.store %6, %5 : !llvm.ptr, !llvm.ptr
    llvm.call @"builtins.BaseException.__init__(BaseException,str)"(%5, %1) : (!llvm.ptr, !llvm.ptr) -> ()
    %7 = llvm.mlir.zero : !llvm.struct<(i64, ptr)>
    %8 = llvm.insertvalue %0, %7[0] : !llvm.struct<(i64, ptr)>
    %9 = llvm.insertvalue %5, %8[1] : !llvm.struct<(i64, ptr)>
    llvm.return %9 : !llvm.struct<(i64, ptr)>
  ^bb2:
    %10 = llvm.mlir.zero : !llvm.ptr
    %11 = llvm.mlir.zero : !llvm.struct<(i64, ptr)>
    %12 = llvm.insertvalue %2, %11[0] : !llvm.struct<(i64, ptr)>
    %13 = llvm.insertvalue %10, %12[1] : !llvm.struct<(i64, ptr)>
    llvm.return %13 : !llvm.struct<(i64, ptr)>
  }
  llvm.func @"builtins._stated_length[any:_Arguments]"(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %1 = llvm.load %0 : !llvm.ptr -> !llvm.ptr
    %2 = llvm.call %1(%arg0) : !llvm.ptr, (!llvm.ptr) -> i64
    llvm.return %2 : i64
  }
  llvm.func @terrace_exit(i32)
  llvm.func @terrace_abort(!llvm.ptr)
  llvm.mlir.global internal constant @string.0() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<4 x i8>)> {
    %0 = llvm.mlir.constant(4 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("list") : !llvm.array<4 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
  }
  llvm.mlir.global internal constant @string.1() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<9 x i8>)> {
    %0 = llvm.mlir.constant(9 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("traceback") : !llvm.array<9 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
  }
  llvm.mlir.global internal constant @string.2() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<13 x i8>)> {
    %0 = llvm.mlir.constant(13 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("OverflowError") : !llvm.array<13 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<13 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<13 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<13 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<13 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<13 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<13 x i8>)>
  }
  llvm.mlir.global internal constant @string.3() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<17 x i8>)> {
    %0 = llvm.mlir.constant(17 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("ZeroDivisionError") : !llvm.array<17 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<17 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<17 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<17 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<17 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<17 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<17 x i8>)>
  }
  llvm.mlir.global internal constant @string.4() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<14 x i8>)> {
    %0 = llvm.mlir.constant(14 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("AttributeError") : !llvm.array<14 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<14 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<14 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<14 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<14 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<14 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<14 x i8>)>
  }
  llvm.mlir.global internal constant @string.5() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<12 x i8>)> {
    %0 = llvm.mlir.constant(12 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("RuntimeError") : !llvm.array<12 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<12 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<12 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<12 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<12 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<12 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<12 x i8>)>
  }
  llvm.mlir.global internal constant @string.6() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<10 x i8>)> {
    %0 = llvm.mlir.constant(10 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("ValueError") : !llvm.array<10 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<10 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<10 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<10 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<10 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<10 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<10 x i8>)>
  }
  llvm.mlir.global internal constant @string.7() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<6 x i8>)> {
    %0 = llvm.mlir.constant(6 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("Square") : !llvm.array<6 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
  }
  llvm.mlir.global internal constant @string.8() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<9 x i8>)> {
    %0 = llvm.mlir.constant(9 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("generator") : !llvm.array<9 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<9 x i8>)>
  }
  llvm.mlir.global internal constant @string.9() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<4 x i8>)> {
    %0 = llvm.mlir.constant(4 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("area") : !llvm.array<4 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<4 x i8>)>
  }
  llvm.mlir.global internal constant @string.10() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<1 x i8>)> {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant(" ") : !llvm.array<1 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
  }
  llvm.mlir.global internal constant @string.11() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<1 x i8>)> {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("\0A") : !llvm.array<1 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
  }
  llvm.mlir.global internal constant @string.12() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<6 x i8>)> {
    %0 = llvm.mlir.constant(6 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("caught") : !llvm.array<6 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<6 x i8>)>
  }
  llvm.mlir.global internal constant @string.13() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<75 x i8>)> {
    %0 = llvm.mlir.constant(75 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("  File \22program.py\22, line 26, in <module>\0A    print(1 // (Square(0).side))\0A") : !llvm.array<75 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<75 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<75 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<75 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<75 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<75 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<75 x i8>)>
  }
  llvm.mlir.global internal constant @string.14() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<69 x i8>)> {
    %0 = llvm.mlir.constant(69 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("  File \22program.py\22, line 28, in <module>\0A    print(\22caught\22, error)\0A") : !llvm.array<69 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<69 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<69 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<69 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<69 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<69 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<69 x i8>)>
  }
  llvm.mlir.global internal constant @string.15() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<84 x i8>)> {
    %0 = llvm.mlir.constant(84 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("  File \22program.py\22, line 23, in <module>\0A    for area in areas((Square(3), None)):\0A") : !llvm.array<84 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<84 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<84 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<84 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<84 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<84 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<84 x i8>)>
  }
  llvm.mlir.global internal constant @string.16() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<88 x i8>)> {
    %0 = llvm.mlir.constant(88 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("  File \22program.py\22, line 14, in area\0A    return super().area() + self.side * self.side\0A") : !llvm.array<88 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<88 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<88 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<88 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<88 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<88 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<88 x i8>)>
  }
  llvm.mlir.global internal constant @string.17() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<62 x i8>)> {
    %0 = llvm.mlir.constant(62 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("  File \22program.py\22, line 20, in areas\0A    yield shape.area()\0A") : !llvm.array<62 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<62 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<62 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<62 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<62 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<62 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<62 x i8>)>
  }
  llvm.mlir.global internal constant @string.18() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<0 x i8>)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("") : !llvm.array<0 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<0 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<0 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<0 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<0 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<0 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<0 x i8>)>
  }
  llvm.mlir.global internal constant @string.19() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<71 x i8>)> {
    %0 = llvm.mlir.constant(71 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("\0AThe above exception was the direct cause of the following exception:\0A\0A") : !llvm.array<71 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<71 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<71 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<71 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<71 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<71 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<71 x i8>)>
  }
  llvm.mlir.global internal constant @string.20() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<70 x i8>)> {
    %0 = llvm.mlir.constant(70 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("\0ADuring handling of the above exception, another exception occurred:\0A\0A") : !llvm.array<70 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<70 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<70 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<70 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<70 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<70 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<70 x i8>)>
  }
  llvm.mlir.global internal constant @string.21() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<24 x i8>)> {
    %0 = llvm.mlir.constant(24 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("<exception str() failed>") : !llvm.array<24 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<24 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<24 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<24 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<24 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<24 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<24 x i8>)>
  }
  llvm.mlir.global internal constant @string.22() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<2 x i8>)> {
    %0 = llvm.mlir.constant(2 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant(": ") : !llvm.array<2 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<2 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<2 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<2 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<2 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<2 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<2 x i8>)>
  }
  llvm.mlir.global internal constant @string.23() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<1 x i8>)> {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("'") : !llvm.array<1 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<1 x i8>)>
  }
  llvm.mlir.global internal constant @string.24() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<27 x i8>)> {
    %0 = llvm.mlir.constant(27 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("' object has no attribute '") : !llvm.array<27 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
  }
  llvm.mlir.global internal constant @string.25() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<39 x i8>)> {
    %0 = llvm.mlir.constant(39 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("the result does not fit in a 64-bit int") : !llvm.array<39 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<39 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<39 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<39 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<39 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<39 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<39 x i8>)>
  }
  llvm.mlir.global internal constant @string.26() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<34 x i8>)> {
    %0 = llvm.mlir.constant(34 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("integer division or modulo by zero") : !llvm.array<34 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<34 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<34 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<34 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<34 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<34 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<34 x i8>)>
  }
  llvm.mlir.global internal constant @string.27() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<27 x i8>)> {
    %0 = llvm.mlir.constant(27 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("generator already executing") : !llvm.array<27 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<27 x i8>)>
  }
  llvm.mlir.global internal constant @string.28() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<30 x i8>)> {
    %0 = llvm.mlir.constant(30 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("generator raised StopIteration") : !llvm.array<30 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<30 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<30 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<30 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<30 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<30 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<30 x i8>)>
  }
  llvm.mlir.global internal constant @string.29() {alignment = 8 : i64} : !llvm.struct<(i64, i32, i32, array<28 x i8>)> {
    %0 = llvm.mlir.constant(28 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant("__len__() should return >= 0") : !llvm.array<28 x i8>
    %4 = llvm.mlir.zero : !llvm.struct<(i64, i32, i32, array<28 x i8>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(i64, i32, i32, array<28 x i8>)>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.struct<(i64, i32, i32, array<28 x i8>)>
    %7 = llvm.insertvalue %2, %6[2] : !llvm.struct<(i64, i32, i32, array<28 x i8>)>
    %8 = llvm.insertvalue %3, %7[3] : !llvm.struct<(i64, i32, i32, array<28 x i8>)>
    llvm.return %8 : !llvm.struct<(i64, i32, i32, array<28 x i8>)>
  }
  llvm.func @terrace_alloc_atomic(i64) -> !llvm.ptr
  llvm.func @terrace_alloc(i64) -> !llvm.ptr
  llvm.func @terrace_alloc_array(i64, i64) -> !llvm.ptr
}
