"builtin.module"() ({
  "class.def"() <{display_name = "object", sym_name = "builtins.object"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_objects.py":13:7)
  "class.def"() <{display_name = "Iterator", sym_name = "any:_Iterator[float]"}> ({
    "class.abstract"() <{selector = "__iter__", signature = () -> !class.ref<@"any:_Iterator[float]">}> : () -> () loc("<library>/_protocols.py":49:7)
    "class.abstract"() <{selector = "apply._step", signature = () -> !class.union<none, tuple<f64>>}> : () -> () loc("<library>/_protocols.py":49:7)
  }) : () -> () loc("<library>/_protocols.py":49:7)
  "class.def"() <{bases = [@builtins.object], display_name = "list", sym_name = "builtins.list[main.Shape|None]"}> ({
    "class.field"() <{field = "_items", ty = !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>}> : () -> () loc("<library>/_lists.py":16:7)
    "class.field"() <{field = "_length", ty = i64}> : () -> () loc("<library>/_lists.py":16:7)
    "class.field"() <{field = "_capacity", ty = i64}> : () -> () loc("<library>/_lists.py":16:7)
  }) : () -> () loc("<library>/_lists.py":16:7)
  "class.def"() <{display_name = "Arguments", sym_name = "any:_Arguments"}> ({
    "class.abstract"() <{selector = "listing", signature = () -> !class.str}> : () -> () loc("<library>/_exceptions.py":13:7)
    "class.abstract"() <{selector = "text", signature = () -> !class.str}> : () -> () loc("<library>/_exceptions.py":13:7)
    "class.abstract"() <{selector = "__len__", signature = () -> i64}> : () -> () loc("<library>/_exceptions.py":13:7)
  }) : () -> () loc("<library>/_exceptions.py":13:7)
  "class.def"() <{bases = [@builtins.object], display_name = "Remarks", sym_name = "builtins._Remarks"}> ({
    "class.method"() <{function = @builtins._Remarks.show, selector = "show"}> : () -> () loc("<library>/_exceptions.py":51:7)
  }) : () -> () loc("<library>/_exceptions.py":51:7)
  "class.def"() <{bases = [@builtins.object], display_name = "traceback", sym_name = "builtins._traceback"}> ({
    "class.field"() <{field = "_text_", ty = !class.str}> : () -> () loc("<library>/_exceptions.py":68:7)
    "class.field"() <{field = "_outer_", ty = !class.union<none, !class.ref<@builtins._traceback>>}> : () -> () loc("<library>/_exceptions.py":68:7)
  }) : () -> () loc("<library>/_exceptions.py":68:7)
  "class.def"() <{bases = [@builtins.object], display_name = "BaseException", sym_name = "builtins.BaseException"}> ({
    "class.field"() <{field = "_message_", ty = !class.union<none, !class.str>}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "_arguments_", ty = !class.union<none, !class.ref<@"any:_Arguments">>}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "_innermost_", ty = !class.union<none, !class.ref<@builtins._traceback>>}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "_outermost_", ty = !class.union<none, !class.ref<@builtins._traceback>>}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "_is_reported_", ty = i1}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "_notes_", ty = !class.union<none, !class.ref<@builtins._Remarks>>}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "__cause__", ty = !class.union<none, !class.ref<@builtins.BaseException>>}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "__context__", ty = !class.union<none, !class.ref<@builtins.BaseException>>}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.field"() <{field = "__suppress_context__", ty = i1}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.method"() <{function = @builtins.BaseException._report_, selector = "_report_"}> : () -> () loc("<library>/_exceptions.py":73:7)
    "class.method"() <{function = @builtins.BaseException.__str__, selector = "__str__"}> : () -> () loc("<library>/_exceptions.py":73:7)
  }) : () -> () loc("<library>/_exceptions.py":73:7)
  "class.def"() <{bases = [@builtins.BaseException], display_name = "Exception", sym_name = "builtins.Exception"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":149:7)
  "class.def"() <{bases = [@builtins.Exception], display_name = "ArithmeticError", sym_name = "builtins.ArithmeticError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":153:7)
  "class.def"() <{bases = [@builtins.ArithmeticError], display_name = "OverflowError", sym_name = "builtins.OverflowError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":157:7)
  "class.def"() <{bases = [@builtins.ArithmeticError], display_name = "ZeroDivisionError", sym_name = "builtins.ZeroDivisionError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":161:7)
  "class.def"() <{bases = [@builtins.Exception], display_name = "AttributeError", sym_name = "builtins.AttributeError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":169:7)
  "class.def"() <{bases = [@builtins.Exception], display_name = "LookupError", sym_name = "builtins.LookupError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":173:7)
  "class.def"() <{bases = [@builtins.LookupError], display_name = "KeyError", sym_name = "builtins.KeyError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":181:7)
  "class.def"() <{bases = [@builtins.Exception], display_name = "RuntimeError", sym_name = "builtins.RuntimeError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":197:7)
  "class.def"() <{bases = [@builtins.Exception], display_name = "ValueError", sym_name = "builtins.ValueError"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":213:7)
  "class.def"() <{bases = [@builtins.Exception], display_name = "StopIteration", sym_name = "builtins.StopIteration"}> ({
  ^bb0:
  }) : () -> () loc("<library>/_exceptions.py":257:7)
  "class.def"() <{bases = [@builtins.object], display_name = "generator", interfaces = [@"any:_Iterator[float]"], sym_name = "builtins._generator[float,None,None]"}> ({
    "class.field"() <{field = "_is_started", ty = i1}> : () -> () loc("<library>/_generators.py":14:7)
    "class.field"() <{field = "_is_running", ty = i1}> : () -> () loc("<library>/_generators.py":14:7)
    "class.field"() <{field = "_is_finished", ty = i1}> : () -> () loc("<library>/_generators.py":14:7)
    "class.field"() <{field = "_result", ty = !class.union<none, tuple<none>>}> : () -> () loc("<library>/_generators.py":14:7)
    "class.method"() <{function = @"_generator[float,None,None].__iter__.entry", selector = "__iter__"}> : () -> () loc("<library>/_generators.py":14:7)
    "class.method"() <{function = @"builtins._step[float,_generator[float,None,None]]", selector = "apply._step"}> : () -> () loc("<library>/_generators.py":14:7)
    "class.abstract"() <{selector = "generator.resume", signature = (none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>>}> : () -> () loc("<library>/_generators.py":14:7)
  }) : () -> () loc("<library>/_generators.py":14:7)
  "class.def"() <{bases = [@builtins.object], display_name = "Shape", sym_name = "main.Shape"}> ({
    "class.method"() <{function = @main.Shape.area, selector = "area"}> : () -> () loc("program.py":4:7)
  }) : () -> () loc("program.py":4:7)
  "class.def"() <{bases = [@main.Shape], display_name = "Square", sym_name = "main.Square"}> ({
    "class.field"() <{field = "side", ty = i64}> : () -> () loc("program.py":9:7)
    "class.method"() <{function = @main.Square.area, selector = "area"}> : () -> () loc("program.py":9:7)
  }) : () -> () loc("program.py":9:7)
  "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
    "func.call"() <{callee = @"main.<module>"}> : () -> () loc("<library>/_exceptions.py":301:5)
    "func.return"() : () -> () loc("<library>/_exceptions.py":301:5)
  }) {class.trace = @"builtins.<trace>", class.uncaught = @"builtins.<uncaught>"} : () -> () loc("<library>/_exceptions.py":301:5)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>) -> i32, sym_name = "builtins.<uncaught>", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":301:5)):
    %0 = "func.call"(%arg0) <{callee = @builtins._report_uncaught}> : (!class.ref<@builtins.BaseException>) -> i64 loc("<library>/_exceptions.py":301:5)
    %1 = "arith.trunci"(%0) : (i64) -> i32 loc("<library>/_exceptions.py":301:5)
    "func.return"(%1) : (i32) -> () loc("<library>/_exceptions.py":301:5)
  }) : () -> () loc("<library>/_exceptions.py":301:5)
  "func.func"() <{function_type = (!class.any, !class.str) -> (), sym_name = "builtins.<trace>", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.any loc("<library>/_exceptions.py":301:5), %arg1: !class.str loc("<library>/_exceptions.py":301:5)):
    %0 = "class.downcast"(%arg0) : (!class.any) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":301:5)
    "func.call"(%0, %arg1) <{callee = @builtins._trace}> : (!class.ref<@builtins.BaseException>, !class.str) -> () loc("<library>/_exceptions.py":301:5)
    "func.return"() : () -> () loc("<library>/_exceptions.py":301:5)
  }) : () -> () loc("<library>/_exceptions.py":301:5)
  "func.func"() <{function_type = () -> (), sym_name = "main.<module>", sym_visibility = "private"}> ({
    %0 = "arith.constant"() <{value = 3 : i64}> : () -> i64 loc("program.py":23:27)
    %1 = "class.string"() <{value = "area"}> : () -> !class.str loc("program.py":24:11)
    %2 = "class.string"() <{value = " "}> : () -> !class.str loc("program.py":24:5)
    %3 = "class.string"() <{value = "\0A"}> : () -> !class.str loc("program.py":24:5)
    %4 = "arith.constant"() <{value = 0 : i64}> : () -> i64 loc("program.py":26:24)
    %5 = "arith.constant"() <{value = 1 : i64}> : () -> i64 loc("program.py":26:11)
    %6 = "arith.constant"() <{value = 0 : i32}> : () -> i32 loc("program.py":25:1)
    %7 = "class.string"() <{value = "caught"}> : () -> !class.str loc("program.py":28:11)
    %8 = "arith.constant"() <{value = 1 : i32}> : () -> i32 loc("program.py":25:1)
    %9 = "mem.alloca"() <{element = !class.ref<@builtins.ZeroDivisionError>}> : () -> !mem.ptr<!class.ref<@builtins.ZeroDivisionError>> loc("program.py":1:1)
    %10 = "mem.alloca"() <{element = !class.ref<@builtins.BaseException>}> : () -> !mem.ptr<!class.ref<@builtins.BaseException>> loc("program.py":1:1)
    %11 = "mem.alloca"() <{element = !class.union<none, !class.ref<@builtins.BaseException>>}> : () -> !mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>> loc("program.py":1:1)
    %12 = "class.new"() <{class = @main.Square}> : () -> !class.ref<@main.Square> loc("program.py":23:20)
    "func.call"(%12, %0) <{callee = @main.Square.__init__}> : (!class.ref<@main.Square>, i64) -> () loc("program.py":23:20)
    %13 = "mem.zero"() : () -> none loc("program.py":23:31)
    %14 = "class.upcast"(%12) : (!class.ref<@main.Square>) -> !class.ref<@main.Shape> loc("program.py":23:19)
    %15 = "class.wrap"(%13) <{variant = 0 : i64}> : (none) -> !class.union<none, !class.ref<@main.Shape>> loc("program.py":23:19)
    %16 = "mem.pack"(%14, %15) : (!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>) -> tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>> loc("program.py":23:19)
    %17 = "func.call"(%16) <{callee = @main.areas}> : (tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.ref<@"any:_Iterator[float]"> loc("program.py":23:13)
    %18 = "class.call_virtual"(%17) <{selector = "__iter__"}> : (!class.ref<@"any:_Iterator[float]">) -> !class.ref<@"any:_Iterator[float]"> loc("program.py":23:13)
    "cf.br"()[^bb1] : () -> () loc("program.py":23:13)
  ^bb1:
    %19 = "class.call_virtual"(%18) <{selector = "apply._step"}> : (!class.ref<@"any:_Iterator[float]">) -> !class.union<none, tuple<f64>> loc("program.py":23:13)
    %20 = "class.is"(%19) <{variant = 0 : i64}> : (!class.union<none, tuple<f64>>) -> i1 loc("program.py":23:13)
    "cf.cond_br"(%20)[^bb3, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("program.py":23:13)
  ^bb2:
    %21 = "class.unwrap"(%19) <{variant = 1 : i64}> : (!class.union<none, tuple<f64>>) -> tuple<f64> loc("program.py":23:13)
    %22 = "mem.extract"(%21) <{index = 0 : i64}> : (tuple<f64>) -> f64 loc("program.py":23:13)
    "func.call"(%1) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("program.py":24:5)
    "func.call"(%2) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("program.py":24:5)
    "func.call"(%22) <{callee = @"builtins._write(float)"}> : (f64) -> () loc("program.py":24:5)
    "func.call"(%3) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("program.py":24:5)
    "cf.br"()[^bb1] : () -> () loc("program.py":23:13)
  ^bb3:
    %23 = "class.try"() ({
      %24 = "class.new"() <{class = @main.Square}> : () -> !class.ref<@main.Square> loc("program.py":26:17)
      "func.call"(%24, %4) <{callee = @main.Square.__init__}> : (!class.ref<@main.Square>, i64) -> () loc("program.py":26:17)
      %25 = "class.read"(%24) <{field = "side"}> : (!class.ref<@main.Square>) -> i64 loc("program.py":26:17)
      %26 = "class.floordiv"(%5, %25) <{overflow = @builtins._overflow, zero = @builtins._floor_division_by_zero}> : (i64, i64) -> i64 loc("program.py":26:11)
      "func.call"(%26) <{callee = @"builtins._write(int)"}> : (i64) -> () loc("program.py":26:5)
      "func.call"(%3) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("program.py":26:5)
      "class.leave"(%6) : (i32) -> () loc("program.py":25:1)
    }, {
    ^bb0(%arg0: !class.any loc("program.py":25:1)):
      %27 = "class.downcast"(%arg0) : (!class.any) -> !class.ref<@builtins.BaseException> loc("program.py":25:1)
      "mem.store"(%27, %10) : (!class.ref<@builtins.BaseException>, !mem.ptr<!class.ref<@builtins.BaseException>>) -> () loc("program.py":25:1)
      %28 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("program.py":27:8)
      %29 = "class.isinstance"(%28) <{class = @builtins.ZeroDivisionError}> : (!class.ref<@builtins.BaseException>) -> i1 loc("program.py":27:8)
      "cf.cond_br"(%29)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("program.py":27:8)
    ^bb1:
      %30 = "class.ensure"() ({
        %31 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("program.py":27:8)
        %32 = "class.downcast"(%31) : (!class.ref<@builtins.BaseException>) -> !class.ref<@builtins.ZeroDivisionError> loc("program.py":27:8)
        "mem.store"(%32, %9) : (!class.ref<@builtins.ZeroDivisionError>, !mem.ptr<!class.ref<@builtins.ZeroDivisionError>>) -> () loc("program.py":27:8)
        %33 = "mem.load"(%9) : (!mem.ptr<!class.ref<@builtins.ZeroDivisionError>>) -> !class.ref<@builtins.ZeroDivisionError> loc("program.py":28:21)
        "func.call"(%7) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("program.py":28:5)
        "func.call"(%2) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("program.py":28:5)
        "func.call"(%33) <{callee = @"builtins._write[ZeroDivisionError](ZeroDivisionError)"}> : (!class.ref<@builtins.ZeroDivisionError>) -> () loc("program.py":28:5)
        "func.call"(%3) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("program.py":28:5)
        "class.leave"(%6) : (i32) -> () loc("program.py":27:8)
      }, {
      ^bb0(%arg1: !class.union<none, !class.any> loc("program.py":27:8)):
        %34 = "class.is"(%arg1) <{variant = 1 : i64}> : (!class.union<none, !class.any>) -> i1 loc("program.py":27:8)
        "cf.cond_br"(%34)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("program.py":27:8)
      ^bb1:
        %35 = "class.unwrap"(%arg1) <{variant = 1 : i64}> : (!class.union<none, !class.any>) -> !class.any loc("program.py":27:8)
        %36 = "class.downcast"(%35) : (!class.any) -> !class.ref<@builtins.BaseException> loc("program.py":27:8)
        %37 = "class.wrap"(%36) <{variant = 1 : i64}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("program.py":27:8)
        "cf.br"(%37)[^bb3] : (!class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("program.py":27:8)
      ^bb2:
        %38 = "mem.zero"() : () -> !class.union<none, !class.ref<@builtins.BaseException>> loc("program.py":27:8)
        "cf.br"(%38)[^bb3] : (!class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("program.py":27:8)
      ^bb3(%39: !class.union<none, !class.ref<@builtins.BaseException>> loc("program.py":27:8)):
        "mem.store"(%39, %11) : (!class.union<none, !class.ref<@builtins.BaseException>>, !mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>>) -> () loc("program.py":27:8)
        %40 = "mem.load"(%11) : (!mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("program.py":27:8)
        %41 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("program.py":27:8)
        %42 = "class.wrap"(%41) <{variant = 1 : i64}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("program.py":27:8)
        "func.call"(%40, %42) <{callee = @builtins._note_context}> : (!class.union<none, !class.ref<@builtins.BaseException>>, !class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("program.py":27:8)
        "class.resume"() : () -> () loc("program.py":27:8)
      }) : () -> i32 loc("program.py":27:8)
      "class.leave"(%8) : (i32) -> () loc("program.py":25:1)
    ^bb2:
      "class.rethrow"(%28) : (!class.ref<@builtins.BaseException>) -> () loc("program.py":25:1)
    }) : () -> i32 loc("program.py":25:1)
    "func.return"() : () -> () loc("program.py":1:1)
  }) {class.frame_name = "<module>"} : () -> () loc("program.py":1:1)
  "func.func"() <{function_type = (!class.ref<@main.Shape>) -> f64, sym_name = "main.Shape.area", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@main.Shape> loc("program.py":5:9)):
    %0 = "arith.constant"() <{value = 0.0 : f64}> : () -> f64 loc("program.py":6:16)
    "func.return"(%0) : (f64) -> () loc("program.py":6:16)
  }) {class.debug_name = "Shape.area", class.frame_name = "area"} : () -> () loc("program.py":5:9)
  "func.func"() <{function_type = (!class.ref<@main.Square>, i64) -> (), sym_name = "main.Square.__init__", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@main.Square> loc("program.py":10:9), %arg1: i64 loc("program.py":10:9)):
    "class.set"(%arg0, %arg1) <{field = "side"}> : (!class.ref<@main.Square>, i64) -> () loc("program.py":11:21)
    "func.return"() : () -> () loc("program.py":10:9)
  }) {class.debug_name = "Square.__init__", class.frame_name = "__init__"} : () -> () loc("program.py":10:9)
  "func.func"() <{function_type = (!class.ref<@main.Square>) -> f64, sym_name = "main.Square.area", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@main.Square> loc("program.py":13:9)):
    %0 = "class.upcast"(%arg0) : (!class.ref<@main.Square>) -> !class.ref<@main.Shape> loc("program.py":14:16)
    %1 = "func.call"(%0) <{callee = @main.Shape.area}> : (!class.ref<@main.Shape>) -> f64 loc("program.py":14:16)
    %2 = "class.read"(%arg0) <{field = "side"}> : (!class.ref<@main.Square>) -> i64 loc("program.py":14:33)
    %3 = "class.mul"(%2, %2) <{overflow = @builtins._overflow}> : (i64, i64) -> i64 loc("program.py":14:33)
    %4 = "arith.sitofp"(%3) : (i64) -> f64 loc("program.py":14:33)
    %5 = "arith.addf"(%1, %4) : (f64, f64) -> f64 loc("program.py":14:16)
    "func.return"(%5) : (f64) -> () loc("program.py":14:16)
  }) {class.debug_name = "Square.area", class.frame_name = "area"} : () -> () loc("program.py":13:9)
  "func.func"() <{function_type = (tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.ref<@"any:_Iterator[float]">, sym_name = "main.areas", sym_visibility = "private"}> ({
  ^bb0(%arg0: tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>> loc("program.py":17:5)):
    %0 = "class.closure"(%arg0) <{function = @"main.areas.281.body[main.areas.281.body#0]", selector = "generator.resume"}> : (tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("program.py":17:5)
    %1 = "class.downcast"(%0) : (!class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"any:_Iterator[float]"> loc("program.py":17:5)
    "func.return"(%1) : (!class.ref<@"any:_Iterator[float]">) -> () loc("program.py":17:5)
  }) {class.frame_name = "areas"} : () -> () loc("program.py":17:5)
  "func.func"() <{function_type = (!class.ref<@"builtins._generator[float,None,None]">, none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>>, sym_name = "main.areas.281.body[main.areas.281.body#0]", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins._generator[float,None,None]"> loc("program.py":17:5), %arg1: none loc("program.py":17:5), %arg2: !class.union<none, !class.ref<@builtins.BaseException>> loc("program.py":17:5)):
    %0 = "arith.constant"() <{value = 2 : i64}> : () -> i64 loc("program.py":18:18)
    %1 = "arith.constant"() <{value = 0 : i64}> : () -> i64 loc("program.py":18:18)
    %2 = "arith.constant"() <{value = 1 : i64}> : () -> i64 loc("program.py":18:18)
    %3 = "class.captured"(%arg0) <{function = @"main.areas.281.body[main.areas.281.body#0]", index = 0 : i64}> : (!class.ref<@"builtins._generator[float,None,None]">) -> tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>> loc("program.py":17:5)
    %4 = "class.new"() <{class = @"builtins.list[main.Shape|None]"}> : () -> !class.ref<@"builtins.list[main.Shape|None]"> loc("program.py":18:18)
    "func.call"(%4, %0) <{callee = @"builtins.list[main.Shape|None]._reserve"}> : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> () loc("program.py":18:18)
    %5 = "mem.extract"(%3) <{index = 0 : i64}> : (tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.ref<@main.Shape> loc("program.py":18:18)
    %6 = "class.wrap"(%5) <{variant = 1 : i64}> : (!class.ref<@main.Shape>) -> !class.union<none, !class.ref<@main.Shape>> loc("program.py":18:18)
    "func.call"(%4, %6) <{callee = @"builtins.list[main.Shape|None]._push"}> : (!class.ref<@"builtins.list[main.Shape|None]">, !class.union<none, !class.ref<@main.Shape>>) -> () loc("program.py":18:18)
    %7 = "mem.extract"(%3) <{index = 1 : i64}> : (tuple<!class.ref<@main.Shape>, !class.union<none, !class.ref<@main.Shape>>>) -> !class.union<none, !class.ref<@main.Shape>> loc("program.py":18:18)
    "func.call"(%4, %7) <{callee = @"builtins.list[main.Shape|None]._push"}> : (!class.ref<@"builtins.list[main.Shape|None]">, !class.union<none, !class.ref<@main.Shape>>) -> () loc("program.py":18:18)
    "cf.br"(%1)[^bb1] : (i64) -> () loc("program.py":18:18)
  ^bb1(%8: i64 loc("program.py":18:18)):
    %9 = "func.call"(%4, %8) <{callee = @"builtins.list[main.Shape|None]._has_item"}> : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> i1 loc("program.py":18:18)
    "cf.cond_br"(%9)[^bb2, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("program.py":18:18)
  ^bb2:
    %10 = "func.call"(%4, %8) <{callee = @"builtins.list[main.Shape|None]._item"}> : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> !class.union<none, !class.ref<@main.Shape>> loc("program.py":18:18)
    %11 = "arith.addi"(%8, %2) : (i64, i64) -> i64 loc("program.py":18:18)
    %12 = "class.is"(%10) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@main.Shape>>) -> i1 loc("program.py":19:12)
    "cf.cond_br"(%12, %11)[^bb1, ^bb3] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i64) -> () loc("program.py":19:12)
  ^bb3:
    %13 = "class.unwrap"(%10) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@main.Shape>>) -> !class.ref<@main.Shape> loc("program.py":20:19)
    %14 = "class.call_virtual"(%13) <{selector = "area"}> : (!class.ref<@main.Shape>) -> f64 loc("program.py":20:19)
    %15 = "mem.pack"(%14) : (f64) -> tuple<f64> loc("program.py":20:13)
    %16 = "class.wrap"(%15) <{variant = 1 : i64}> : (tuple<f64>) -> !class.union<none, tuple<f64>> loc("program.py":20:13)
    %17, %18 = "class.yield"(%16) : (!class.union<none, tuple<f64>>) -> (none, !class.union<none, !class.ref<@builtins.BaseException>>) loc("program.py":20:13)
    %19 = "class.is"(%18) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("program.py":20:13)
    "cf.cond_br"(%19, %11)[^bb1, ^bb4] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i64) -> () loc("program.py":20:13)
  ^bb4:
    %20 = "class.unwrap"(%18) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("program.py":20:13)
    "class.throw"(%20) : (!class.ref<@builtins.BaseException>) -> () loc("program.py":20:13)
  ^bb5:
    %21 = "mem.zero"() : () -> none loc("program.py":17:5)
    %22 = "class.wrap"(%21) <{variant = 0 : i64}> : (none) -> !class.union<none, tuple<f64>> loc("program.py":17:5)
    "func.return"(%22) : (!class.union<none, tuple<f64>>) -> () loc("program.py":17:5)
  }) {class.frame_name = "areas"} : () -> () loc("program.py":17:5)
  "func.func"() <{function_type = (!class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"any:_Iterator[float]">, sym_name = "_generator[float,None,None].__iter__.entry", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_objects.py":129:5)):
    %0 = "func.call"(%arg0) <{callee = @"builtins._generator[float,None,None].__iter__"}> : (!class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_objects.py":129:5)
    %1 = "class.downcast"(%0) : (!class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"any:_Iterator[float]"> loc("<library>/_objects.py":129:5)
    "func.return"(%1) : (!class.ref<@"any:_Iterator[float]">) -> () loc("<library>/_objects.py":129:5)
  }) : () -> () loc("<library>/_objects.py":129:5)
  "func.func"() <{function_type = (!class.str) -> !class.str, sym_name = "builtins.repr[str]", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.str loc("<library>/_objects.py":197:5)):
    %0 = "func.call"(%arg0) <{callee = @builtins.str.__repr__}> : (!class.str) -> !class.str loc("<library>/_objects.py":198:12)
    "func.return"(%0) : (!class.str) -> () loc("<library>/_objects.py":198:12)
  }) : () -> () loc("<library>/_objects.py":197:5)
  "func.func"() <{function_type = (!class.str) -> (), sym_name = "builtins._write(str)", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.str loc("<library>/_objects.py":238:5)):
    "func.call"(%arg0) <{callee = @terrace_print_str}> : (!class.str) -> () loc("<library>/_objects.py":246:9)
    "func.return"() : () -> () loc("<library>/_objects.py":238:5)
  }) : () -> () loc("<library>/_objects.py":238:5)
  "func.func"() <{function_type = (i64) -> (), sym_name = "builtins._write(int)", sym_visibility = "private"}> ({
  ^bb0(%arg0: i64 loc("<library>/_objects.py":250:5)):
    "func.call"(%arg0) <{callee = @terrace_print_i64}> : (i64) -> () loc("<library>/_objects.py":251:46)
    "func.return"() : () -> () loc("<library>/_objects.py":250:5)
  }) : () -> () loc("<library>/_objects.py":250:5)
  "func.func"() <{function_type = (f64) -> (), sym_name = "builtins._write(float)", sym_visibility = "private"}> ({
  ^bb0(%arg0: f64 loc("<library>/_objects.py":255:5)):
    "func.call"(%arg0) <{callee = @terrace_print_f64}> : (f64) -> () loc("<library>/_objects.py":256:46)
    "func.return"() : () -> () loc("<library>/_objects.py":255:5)
  }) : () -> () loc("<library>/_objects.py":255:5)
  "func.func"() <{function_type = (!class.ref<@builtins.ZeroDivisionError>) -> (), sym_name = "builtins._write[ZeroDivisionError](ZeroDivisionError)", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.ZeroDivisionError> loc("<library>/_objects.py":260:5)):
    %0 = "func.call"(%arg0) <{callee = @"builtins._new_str[ZeroDivisionError](ZeroDivisionError)"}> : (!class.ref<@builtins.ZeroDivisionError>) -> !class.str loc("<library>/_objects.py":261:12)
    "func.call"(%0) <{callee = @"builtins._write(str)"}> : (!class.str) -> () loc("<library>/_objects.py":261:5)
    "func.return"() : () -> () loc("<library>/_objects.py":260:5)
  }) : () -> () loc("<library>/_objects.py":260:5)
  "func.func"() <{function_type = (!class.str) -> !class.str, sym_name = "terrace_str_repr", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_runtime.py":136:5)
  "func.func"() <{function_type = (!class.str) -> (), sym_name = "terrace_print_str", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_runtime.py":204:5)
  "func.func"() <{function_type = (i64) -> (), sym_name = "terrace_print_i64", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_runtime.py":208:5)
  "func.func"() <{function_type = (f64) -> (), sym_name = "terrace_print_f64", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_runtime.py":212:5)
  "func.func"() <{function_type = (!class.str) -> (), sym_name = "terrace_eprint_str", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_runtime.py":216:5)
  "func.func"() <{function_type = (!class.ref<@"builtins._generator[float,None,None]">) -> !class.union<none, tuple<f64>>, sym_name = "builtins._step[float,_generator[float,None,None]]", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_iterators.py":29:5)):
    %0 = "func.call"(%arg0) <{callee = @"builtins._generator[float,None,None]._step_"}> : (!class.ref<@"builtins._generator[float,None,None]">) -> !class.union<none, tuple<f64>> loc("<library>/_iterators.py":31:16)
    "func.return"(%0) : (!class.union<none, tuple<f64>>) -> () loc("<library>/_iterators.py":31:16)
  }) : () -> () loc("<library>/_iterators.py":29:5)
  "func.func"() <{function_type = (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> i1, sym_name = "builtins.list[main.Shape|None]._has_item", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins.list[main.Shape|None]"> loc("<library>/_lists.py":58:9), %arg1: i64 loc("<library>/_lists.py":58:9)):
    %0 = "class.read"(%arg0) <{field = "_length"}> : (!class.ref<@"builtins.list[main.Shape|None]">) -> i64 loc("<library>/_lists.py":59:24)
    %1 = "arith.cmpi"(%arg1, %0) <{predicate = 2 : i64}> : (i64, i64) -> i1 loc("<library>/_lists.py":59:16)
    "func.return"(%1) : (i1) -> () loc("<library>/_lists.py":59:16)
  }) : () -> () loc("<library>/_lists.py":58:9)
  "func.func"() <{function_type = (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> !class.union<none, !class.ref<@main.Shape>>, sym_name = "builtins.list[main.Shape|None]._item", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins.list[main.Shape|None]"> loc("<library>/_lists.py":61:9), %arg1: i64 loc("<library>/_lists.py":61:9)):
    %0 = "class.read"(%arg0) <{field = "_items"}> : (!class.ref<@"builtins.list[main.Shape|None]">) -> !mem.ptr<!class.union<none, !class.ref<@main.Shape>>> loc("<library>/_lists.py":62:16)
    %1 = "mem.element"(%0, %arg1) : (!mem.ptr<!class.union<none, !class.ref<@main.Shape>>>, i64) -> !mem.ptr<!class.union<none, !class.ref<@main.Shape>>> loc("<library>/_lists.py":62:16)
    %2 = "mem.load"(%1) : (!mem.ptr<!class.union<none, !class.ref<@main.Shape>>>) -> !class.union<none, !class.ref<@main.Shape>> loc("<library>/_lists.py":62:16)
    "func.return"(%2) : (!class.union<none, !class.ref<@main.Shape>>) -> () loc("<library>/_lists.py":62:16)
  }) : () -> () loc("<library>/_lists.py":61:9)
  "func.func"() <{function_type = (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> (), sym_name = "builtins.list[main.Shape|None]._reserve", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins.list[main.Shape|None]"> loc("<library>/_lists.py":138:9), %arg1: i64 loc("<library>/_lists.py":138:9)):
    %0 = "mem.alloc"(%arg1) <{element = !class.union<none, !class.ref<@main.Shape>>}> : (i64) -> !mem.ptr<!class.union<none, !class.ref<@main.Shape>>> loc("<library>/_lists.py":140:25)
    %1 = "class.read"(%arg0) <{field = "_items"}> : (!class.ref<@"builtins.list[main.Shape|None]">) -> !mem.ptr<!class.union<none, !class.ref<@main.Shape>>> loc("<library>/_lists.py":141:27)
    %2 = "class.read"(%arg0) <{field = "_length"}> : (!class.ref<@"builtins.list[main.Shape|None]">) -> i64 loc("<library>/_lists.py":141:40)
    "mem.copy"(%0, %1, %2) : (!mem.ptr<!class.union<none, !class.ref<@main.Shape>>>, !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>, i64) -> () loc("<library>/_lists.py":141:9)
    "class.set"(%arg0, %0) <{field = "_items"}> : (!class.ref<@"builtins.list[main.Shape|None]">, !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>) -> () loc("<library>/_lists.py":142:23)
    "class.set"(%arg0, %arg1) <{field = "_capacity"}> : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> () loc("<library>/_lists.py":143:26)
    "func.return"() : () -> () loc("<library>/_lists.py":138:9)
  }) : () -> () loc("<library>/_lists.py":138:9)
  "func.func"() <{function_type = (!class.ref<@"builtins.list[main.Shape|None]">, !class.union<none, !class.ref<@main.Shape>>) -> (), sym_name = "builtins.list[main.Shape|None]._push", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins.list[main.Shape|None]"> loc("<library>/_lists.py":145:9), %arg1: !class.union<none, !class.ref<@main.Shape>> loc("<library>/_lists.py":145:9)):
    %0 = "arith.constant"() <{value = 1 : i64}> : () -> i64 loc("<library>/_lists.py":148:72)
    %1 = "class.read"(%arg0) <{field = "_length"}> : (!class.ref<@"builtins.list[main.Shape|None]">) -> i64 loc("<library>/_lists.py":147:18)
    %2 = "arith.addi"(%1, %0) : (i64, i64) -> i64 loc("<library>/_lists.py":148:51)
    %3 = "class.read"(%arg0) <{field = "_items"}> : (!class.ref<@"builtins.list[main.Shape|None]">) -> !mem.ptr<!class.union<none, !class.ref<@main.Shape>>> loc("<library>/_lists.py":148:9)
    %4 = "mem.element"(%3, %1) : (!mem.ptr<!class.union<none, !class.ref<@main.Shape>>>, i64) -> !mem.ptr<!class.union<none, !class.ref<@main.Shape>>> loc("<library>/_lists.py":148:9)
    "mem.store"(%arg1, %4) : (!class.union<none, !class.ref<@main.Shape>>, !mem.ptr<!class.union<none, !class.ref<@main.Shape>>>) -> () loc("<library>/_lists.py":148:9)
    "class.set"(%arg0, %2) <{field = "_length"}> : (!class.ref<@"builtins.list[main.Shape|None]">, i64) -> () loc("<library>/_lists.py":148:51)
    "func.return"() : () -> () loc("<library>/_lists.py":145:9)
  }) : () -> () loc("<library>/_lists.py":145:9)
  "func.func"() <{function_type = (!class.ref<@builtins._Remarks>) -> (), sym_name = "builtins._Remarks.show", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins._Remarks> loc("<library>/_exceptions.py":54:9)):
    "func.return"() : () -> () loc("<library>/_exceptions.py":54:9)
  }) : () -> () loc("<library>/_exceptions.py":54:9)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>, !class.str) -> (), sym_name = "builtins.BaseException.__init__(BaseException,str)", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":90:9), %arg1: !class.str loc("<library>/_exceptions.py":90:9)):
    %0 = "class.wrap"(%arg1) <{variant = 1 : i64}> : (!class.str) -> !class.union<none, !class.str> loc("<library>/_exceptions.py":91:44)
    "class.set"(%arg0, %0) <{field = "_message_"}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.str>) -> () loc("<library>/_exceptions.py":91:44)
    %1 = "mem.zero"() : () -> none loc("<library>/_exceptions.py":91:53)
    %2 = "class.wrap"(%1) <{variant = 0 : i64}> : (none) -> !class.union<none, !class.ref<@"any:_Arguments">> loc("<library>/_exceptions.py":91:53)
    "class.set"(%arg0, %2) <{field = "_arguments_"}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@"any:_Arguments">>) -> () loc("<library>/_exceptions.py":91:53)
    "func.return"() : () -> () loc("<library>/_exceptions.py":90:9)
  }) : () -> () loc("<library>/_exceptions.py":90:9)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>) -> i64, sym_name = "builtins.BaseException._report_", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":126:9)):
    %0 = "arith.constant"() <{value = 1 : i64}> : () -> i64 loc("<library>/_exceptions.py":129:16)
    "func.call"(%arg0) <{callee = @builtins._print_exception}> : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_exceptions.py":128:9)
    "func.return"(%0) : (i64) -> () loc("<library>/_exceptions.py":129:16)
  }) : () -> () loc("<library>/_exceptions.py":126:9)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>) -> !class.str, sym_name = "builtins.BaseException.__str__", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":131:9)):
    %0 = "arith.constant"() <{value = 1 : i64}> : () -> i64 loc("<library>/_exceptions.py":136:69)
    %1 = "class.string"() <{value = ""}> : () -> !class.str loc("<library>/_exceptions.py":140:20)
    %2 = "class.read"(%arg0) <{field = "_message_"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.str> loc("<library>/_exceptions.py":132:30)
    %3 = "class.read"(%arg0) <{field = "_arguments_"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@"any:_Arguments">> loc("<library>/_exceptions.py":132:46)
    %4 = "class.is"(%3) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@"any:_Arguments">>) -> i1 loc("<library>/_exceptions.py":133:12)
    "cf.cond_br"(%4)[^bb6, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":133:12)
  ^bb1:
    %5 = "class.isinstance"(%arg0) <{class = @builtins.KeyError}> : (!class.ref<@builtins.BaseException>) -> i1 loc("<library>/_exceptions.py":136:31)
    "cf.cond_br"(%5)[^bb2, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":136:31)
  ^bb2:
    %6 = "class.unwrap"(%3) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@"any:_Arguments">>) -> !class.ref<@"any:_Arguments"> loc("<library>/_exceptions.py":136:55)
    %7 = "func.call"(%6) <{callee = @"builtins.len[any:_Arguments](any:_Arguments)"}> : (!class.ref<@"any:_Arguments">) -> i64 loc("<library>/_exceptions.py":136:51)
    %8 = "arith.cmpi"(%7, %0) <{predicate = 0 : i64}> : (i64, i64) -> i1 loc("<library>/_exceptions.py":136:51)
    "cf.cond_br"(%8)[^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":135:17)
  ^bb3:
    %9 = "class.call_virtual"(%6) <{selector = "listing"}> : (!class.ref<@"any:_Arguments">) -> !class.str loc("<library>/_exceptions.py":135:17)
    "cf.br"(%9)[^bb5] : (!class.str) -> () loc("<library>/_exceptions.py":137:22)
  ^bb4:
    %10 = "class.unwrap"(%3) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@"any:_Arguments">>) -> !class.ref<@"any:_Arguments"> loc("<library>/_exceptions.py":137:22)
    %11 = "class.call_virtual"(%10) <{selector = "text"}> : (!class.ref<@"any:_Arguments">) -> !class.str loc("<library>/_exceptions.py":137:22)
    "cf.br"(%11)[^bb5] : (!class.str) -> () loc("<library>/_exceptions.py":137:22)
  ^bb5(%12: !class.str loc("<library>/_exceptions.py":137:22)):
    "func.return"(%12) : (!class.str) -> () loc("<library>/_exceptions.py":135:17)
  ^bb6:
    %13 = "class.is"(%2) <{variant = 0 : i64}> : (!class.union<none, !class.str>) -> i1 loc("<library>/_exceptions.py":139:12)
    "cf.cond_br"(%13)[^bb7, ^bb8] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":139:12)
  ^bb7:
    "func.return"(%1) : (!class.str) -> () loc("<library>/_exceptions.py":140:20)
  ^bb8:
    %14 = "class.isinstance"(%arg0) <{class = @builtins.KeyError}> : (!class.ref<@builtins.BaseException>) -> i1 loc("<library>/_exceptions.py":141:44)
    "cf.cond_br"(%14)[^bb9, ^bb10] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":141:16)
  ^bb9:
    %15 = "class.unwrap"(%2) <{variant = 1 : i64}> : (!class.union<none, !class.str>) -> !class.str loc("<library>/_exceptions.py":141:21)
    %16 = "func.call"(%15) <{callee = @"builtins.repr[str]"}> : (!class.str) -> !class.str loc("<library>/_exceptions.py":141:16)
    "cf.br"(%16)[^bb11] : (!class.str) -> () loc("<library>/_exceptions.py":141:65)
  ^bb10:
    %17 = "class.unwrap"(%2) <{variant = 1 : i64}> : (!class.union<none, !class.str>) -> !class.str loc("<library>/_exceptions.py":141:65)
    "cf.br"(%17)[^bb11] : (!class.str) -> () loc("<library>/_exceptions.py":141:65)
  ^bb11(%18: !class.str loc("<library>/_exceptions.py":141:65)):
    "func.return"(%18) : (!class.str) -> () loc("<library>/_exceptions.py":141:16)
  }) : () -> () loc("<library>/_exceptions.py":131:9)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>, !class.str) -> (), sym_name = "builtins._trace", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":263:5), %arg1: !class.str loc("<library>/_exceptions.py":263:5)):
    %0 = "class.new"() <{class = @builtins._traceback}> : () -> !class.ref<@builtins._traceback> loc("<library>/_exceptions.py":264:19)
    %1 = "class.read"(%arg0) <{field = "_outermost_"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins._traceback>> loc("<library>/_exceptions.py":264:33)
    "class.set"(%0, %arg1) <{field = "_text_"}> : (!class.ref<@builtins._traceback>, !class.str) -> () loc("<library>/_exceptions.py":265:39)
    %2 = "class.wrap"(%0) <{variant = 1 : i64}> : (!class.ref<@builtins._traceback>) -> !class.union<none, !class.ref<@builtins._traceback>> loc("<library>/_exceptions.py":265:45)
    "class.set"(%arg0, %2) <{field = "_outermost_"}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins._traceback>>) -> () loc("<library>/_exceptions.py":265:45)
    %3 = "class.is"(%1) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins._traceback>>) -> i1 loc("<library>/_exceptions.py":266:8)
    "cf.cond_br"(%3)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":266:8)
  ^bb1:
    "class.set"(%arg0, %2) <{field = "_innermost_"}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins._traceback>>) -> () loc("<library>/_exceptions.py":267:29)
    "cf.br"()[^bb3] : () -> () loc("<library>/_exceptions.py":269:14)
  ^bb2:
    %4 = "class.unwrap"(%1) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins._traceback>>) -> !class.ref<@builtins._traceback> loc("<library>/_exceptions.py":269:9)
    "class.set"(%4, %2) <{field = "_outer_"}> : (!class.ref<@builtins._traceback>, !class.union<none, !class.ref<@builtins._traceback>>) -> () loc("<library>/_exceptions.py":269:24)
    "cf.br"()[^bb3] : () -> () loc("<library>/_exceptions.py":269:14)
  ^bb3:
    "func.return"() : () -> () loc("<library>/_exceptions.py":263:5)
  }) : () -> () loc("<library>/_exceptions.py":263:5)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException>, sym_name = "builtins._caused", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":276:5), %arg1: !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":276:5)):
    %0 = "arith.constant"() <{value = true}> : () -> i1 loc("<library>/_exceptions.py":277:58)
    "class.set"(%arg0, %arg1) <{field = "__cause__"}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("<library>/_exceptions.py":277:51)
    "class.set"(%arg0, %0) <{field = "__suppress_context__"}> : (!class.ref<@builtins.BaseException>, i1) -> () loc("<library>/_exceptions.py":277:58)
    "func.return"(%arg0) : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_exceptions.py":278:12)
  }) : () -> () loc("<library>/_exceptions.py":276:5)
  "func.func"() <{function_type = (!class.union<none, !class.ref<@builtins.BaseException>>, !class.union<none, !class.ref<@builtins.BaseException>>) -> (), sym_name = "builtins._note_context", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":281:5), %arg1: !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":281:5)):
    %0 = "class.is"(%arg0) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("<library>/_exceptions.py":283:8)
    "cf.cond_br"(%0)[^bb8, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":283:8)
  ^bb1:
    %1 = "class.is"(%arg1) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("<library>/_exceptions.py":283:30)
    "cf.cond_br"(%1)[^bb8, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":283:30)
  ^bb2:
    %2 = "class.unwrap"(%arg0) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":283:54)
    %3 = "class.unwrap"(%arg1) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":283:67)
    %4 = "class.same"(%2, %3) : (!class.ref<@builtins.BaseException>, !class.ref<@builtins.BaseException>) -> i1 loc("<library>/_exceptions.py":283:54)
    "cf.cond_br"(%4)[^bb8, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":283:54)
  ^bb3:
    %5 = "class.read"(%2) <{field = "__context__"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":283:79)
    %6 = "class.is"(%5) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("<library>/_exceptions.py":283:79)
    "cf.cond_br"(%6)[^bb4, ^bb8] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":283:8)
  ^bb4:
    %7 = "class.read"(%3) <{field = "__context__"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":284:12)
    %8 = "class.is"(%7) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("<library>/_exceptions.py":284:12)
    "cf.cond_br"(%8)[^bb7, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":284:12)
  ^bb5:
    %9 = "class.unwrap"(%7) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":284:12)
    %10 = "class.same"(%9, %2) : (!class.ref<@builtins.BaseException>, !class.ref<@builtins.BaseException>) -> i1 loc("<library>/_exceptions.py":284:12)
    "cf.cond_br"(%10)[^bb6, ^bb7] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":284:12)
  ^bb6:
    %11 = "mem.zero"() : () -> none loc("<library>/_exceptions.py":285:35)
    %12 = "class.wrap"(%11) <{variant = 0 : i64}> : (none) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":285:35)
    "class.set"(%3, %12) <{field = "__context__"}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("<library>/_exceptions.py":285:35)
    "cf.br"()[^bb7] : () -> () loc("<library>/_exceptions.py":285:21)
  ^bb7:
    "class.set"(%2, %arg1) <{field = "__context__"}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("<library>/_exceptions.py":286:29)
    "cf.br"()[^bb8] : () -> () loc("<library>/_exceptions.py":286:15)
  ^bb8:
    "func.return"() : () -> () loc("<library>/_exceptions.py":281:5)
  }) : () -> () loc("<library>/_exceptions.py":281:5)
  "func.func"() <{function_type = (!class.str) -> (), sym_name = "terrace_trace_push", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_exceptions.py":290:5)
  "func.func"() <{function_type = () -> (), sym_name = "terrace_trace_print", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_exceptions.py":294:5)
  "func.func"() <{function_type = () -> (), sym_name = "terrace_trace_clear", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_exceptions.py":298:5)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>) -> i64, sym_name = "builtins._report_uncaught", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":301:5)):
    %0 = "class.call_virtual"(%arg0) <{selector = "_report_"}> : (!class.ref<@builtins.BaseException>) -> i64 loc("<library>/_exceptions.py":302:12)
    "func.return"(%0) : (i64) -> () loc("<library>/_exceptions.py":302:12)
  }) : () -> () loc("<library>/_exceptions.py":301:5)
  "func.func"() <{function_type = (!class.ref<@builtins.BaseException>) -> (), sym_name = "builtins._print_exception", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":305:5)):
    %0 = "arith.constant"() <{value = true}> : () -> i1 loc("<library>/_exceptions.py":307:27)
    %1 = "arith.constant"() <{value = false}> : () -> i1 loc("<library>/_exceptions.py":309:8)
    %2 = "class.string"() <{value = "\0AThe above exception was the direct cause of the following exception:\0A\0A"}> : () -> !class.str loc("<library>/_exceptions.py":312:33)
    %3 = "class.string"() <{value = "\0ADuring handling of the above exception, another exception occurred:\0A\0A"}> : () -> !class.str loc("<library>/_exceptions.py":314:33)
    %4 = "arith.constant"() <{value = 0 : i32}> : () -> i32 loc("<library>/_exceptions.py":322:5)
    %5 = "class.string"() <{value = "<exception str() failed>"}> : () -> !class.str loc("<library>/_exceptions.py":325:19)
    %6 = "arith.constant"() <{value = 1 : i32}> : () -> i32 loc("<library>/_exceptions.py":322:5)
    %7 = "class.string"() <{value = ": "}> : () -> !class.str loc("<library>/_exceptions.py":327:25)
    %8 = "class.string"() <{value = ""}> : () -> !class.str loc("<library>/_exceptions.py":327:46)
    %9 = "class.string"() <{value = "\0A"}> : () -> !class.str loc("<library>/_exceptions.py":329:25)
    %10 = "mem.alloca"() <{element = !class.ref<@builtins.BaseException>}> : () -> !mem.ptr<!class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":305:5)
    %11 = "mem.alloca"() <{element = !class.str}> : () -> !mem.ptr<!class.str> loc("<library>/_exceptions.py":305:5)
    %12 = "mem.alloca"() <{element = !class.ref<@builtins.BaseException>}> : () -> !mem.ptr<!class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":305:5)
    "mem.store"(%arg0, %10) : (!class.ref<@builtins.BaseException>, !mem.ptr<!class.ref<@builtins.BaseException>>) -> () loc("<library>/_exceptions.py":305:5)
    %13 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":307:5)
    "class.set"(%13, %0) <{field = "_is_reported_"}> : (!class.ref<@builtins.BaseException>, i1) -> () loc("<library>/_exceptions.py":307:27)
    %14 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":308:34)
    %15 = "class.read"(%14) <{field = "__suppress_context__"}> : (!class.ref<@builtins.BaseException>) -> i1 loc("<library>/_exceptions.py":308:34)
    "cf.cond_br"(%15)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":308:15)
  ^bb1:
    %16 = "class.read"(%14) <{field = "__cause__"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":308:15)
    "cf.br"(%16)[^bb3] : (!class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("<library>/_exceptions.py":308:66)
  ^bb2:
    %17 = "class.read"(%14) <{field = "__context__"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":308:66)
    "cf.br"(%17)[^bb3] : (!class.union<none, !class.ref<@builtins.BaseException>>) -> () loc("<library>/_exceptions.py":308:66)
  ^bb3(%18: !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_exceptions.py":308:66)):
    %19 = "class.is"(%18) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("<library>/_exceptions.py":309:8)
    "cf.cond_br"(%19)[^bb8, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":309:8)
  ^bb4:
    %20 = "class.unwrap"(%18) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":309:36)
    %21 = "class.read"(%20) <{field = "_is_reported_"}> : (!class.ref<@builtins.BaseException>) -> i1 loc("<library>/_exceptions.py":309:36)
    "cf.cond_br"(%21)[^bb8, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":309:8)
  ^bb5:
    "func.call"(%20) <{callee = @builtins._print_exception}> : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_exceptions.py":310:9)
    %22 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":311:12)
    %23 = "class.read"(%22) <{field = "__suppress_context__"}> : (!class.ref<@builtins.BaseException>) -> i1 loc("<library>/_exceptions.py":311:12)
    "cf.cond_br"(%23)[^bb6, ^bb7] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":311:12)
  ^bb6:
    "func.call"(%2) <{callee = @terrace_eprint_str}> : (!class.str) -> () loc("<library>/_exceptions.py":312:13)
    "cf.br"()[^bb8] : () -> () loc("<library>/_exceptions.py":314:13)
  ^bb7:
    "func.call"(%3) <{callee = @terrace_eprint_str}> : (!class.str) -> () loc("<library>/_exceptions.py":314:13)
    "cf.br"()[^bb8] : () -> () loc("<library>/_exceptions.py":314:13)
  ^bb8:
    %24 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":315:5)
    "class.set"(%24, %1) <{field = "_is_reported_"}> : (!class.ref<@builtins.BaseException>, i1) -> () loc("<library>/_exceptions.py":315:27)
    "func.call"() <{callee = @terrace_trace_clear}> : () -> () loc("<library>/_exceptions.py":316:5)
    %25 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":317:13)
    %26 = "class.read"(%25) <{field = "_innermost_"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins._traceback>> loc("<library>/_exceptions.py":317:13)
    "cf.br"(%26)[^bb9] : (!class.union<none, !class.ref<@builtins._traceback>>) -> () loc("<library>/_exceptions.py":318:11)
  ^bb9(%27: !class.union<none, !class.ref<@builtins._traceback>> loc("<library>/_exceptions.py":305:5)):
    %28 = "class.is"(%27) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins._traceback>>) -> i1 loc("<library>/_exceptions.py":318:11)
    "cf.cond_br"(%28)[^bb11, ^bb10] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":318:11)
  ^bb10:
    %29 = "class.unwrap"(%27) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins._traceback>>) -> !class.ref<@builtins._traceback> loc("<library>/_exceptions.py":319:21)
    %30 = "class.read"(%29) <{field = "_text_"}> : (!class.ref<@builtins._traceback>) -> !class.str loc("<library>/_exceptions.py":319:21)
    "func.call"(%30) <{callee = @terrace_trace_push}> : (!class.str) -> () loc("<library>/_exceptions.py":319:9)
    %31 = "class.read"(%29) <{field = "_outer_"}> : (!class.ref<@builtins._traceback>) -> !class.union<none, !class.ref<@builtins._traceback>> loc("<library>/_exceptions.py":320:17)
    "cf.br"(%31)[^bb9] : (!class.union<none, !class.ref<@builtins._traceback>>) -> () loc("<library>/_exceptions.py":318:11)
  ^bb11:
    "func.call"() <{callee = @terrace_trace_print}> : () -> () loc("<library>/_exceptions.py":321:5)
    %32 = "class.try"() ({
      %33 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":323:19)
      %34 = "class.call_virtual"(%33) <{selector = "__str__"}> : (!class.ref<@builtins.BaseException>) -> !class.str loc("<library>/_exceptions.py":323:19)
      "mem.store"(%34, %11) : (!class.str, !mem.ptr<!class.str>) -> () loc("<library>/_exceptions.py":323:19)
      "class.leave"(%4) : (i32) -> () loc("<library>/_exceptions.py":322:5)
    }, {
    ^bb0(%arg1: !class.any loc("<library>/_exceptions.py":322:5)):
      %35 = "class.downcast"(%arg1) : (!class.any) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":322:5)
      "mem.store"(%35, %12) : (!class.ref<@builtins.BaseException>, !mem.ptr<!class.ref<@builtins.BaseException>>) -> () loc("<library>/_exceptions.py":322:5)
      "mem.store"(%5, %11) : (!class.str, !mem.ptr<!class.str>) -> () loc("<library>/_exceptions.py":325:19)
      "class.leave"(%6) : (i32) -> () loc("<library>/_exceptions.py":322:5)
    }) : () -> i32 loc("<library>/_exceptions.py":322:5)
    %36 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":326:36)
    %37 = "class.name_of"(%36) : (!class.ref<@builtins.BaseException>) -> !class.str loc("<library>/_exceptions.py":326:25)
    "func.call"(%37) <{callee = @terrace_eprint_str}> : (!class.str) -> () loc("<library>/_exceptions.py":326:5)
    %38 = "mem.load"(%11) : (!mem.ptr<!class.str>) -> !class.str loc("<library>/_exceptions.py":327:33)
    %39 = "func.call"(%38) <{callee = @builtins.str.__bool__}> : (!class.str) -> i1 loc("<library>/_exceptions.py":327:33)
    "cf.cond_br"(%39, %7, %8)[^bb12, ^bb12] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, !class.str, !class.str) -> () loc("<library>/_exceptions.py":327:25)
  ^bb12(%40: !class.str loc("<library>/_exceptions.py":327:46)):
    "func.call"(%40) <{callee = @terrace_eprint_str}> : (!class.str) -> () loc("<library>/_exceptions.py":327:5)
    %41 = "mem.load"(%11) : (!mem.ptr<!class.str>) -> !class.str loc("<library>/_exceptions.py":328:25)
    "func.call"(%41) <{callee = @terrace_eprint_str}> : (!class.str) -> () loc("<library>/_exceptions.py":328:5)
    "func.call"(%9) <{callee = @terrace_eprint_str}> : (!class.str) -> () loc("<library>/_exceptions.py":329:5)
    %42 = "mem.load"(%10) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_exceptions.py":330:18)
    %43 = "class.read"(%42) <{field = "_notes_"}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins._Remarks>> loc("<library>/_exceptions.py":330:18)
    %44 = "class.is"(%43) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins._Remarks>>) -> i1 loc("<library>/_exceptions.py":330:9)
    "cf.cond_br"(%44)[^bb14, ^bb13] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_exceptions.py":330:9)
  ^bb13:
    %45 = "class.unwrap"(%43) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins._Remarks>>) -> !class.ref<@builtins._Remarks> loc("<library>/_exceptions.py":331:9)
    "class.call_virtual"(%45) <{selector = "show"}> : (!class.ref<@builtins._Remarks>) -> () loc("<library>/_exceptions.py":331:9)
    "cf.br"()[^bb14] : () -> () loc("<library>/_exceptions.py":331:9)
  ^bb14:
    "func.return"() : () -> () loc("<library>/_exceptions.py":305:5)
  }) : () -> () loc("<library>/_exceptions.py":305:5)
  "func.func"() <{function_type = (!class.str, !class.str) -> !class.ref<@builtins.AttributeError>, sym_name = "builtins._unset_field", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.str loc("<library>/_faults.py":8:5), %arg1: !class.str loc("<library>/_faults.py":8:5)):
    %0 = "class.string"() <{value = "'"}> : () -> !class.str loc("<library>/_faults.py":9:29)
    %1 = "class.string"() <{value = "' object has no attribute '"}> : () -> !class.str loc("<library>/_faults.py":9:37)
    %2 = "class.new"() <{class = @builtins.AttributeError}> : () -> !class.ref<@builtins.AttributeError> loc("<library>/_faults.py":9:12)
    %3 = "class.upcast"(%2) : (!class.ref<@builtins.AttributeError>) -> !class.ref<@builtins.BaseException> loc("<library>/_faults.py":9:12)
    %4 = "func.call"(%0, %arg0) <{callee = @terrace_str_concat}> : (!class.str, !class.str) -> !class.str loc("<library>/_faults.py":9:27)
    %5 = "func.call"(%4, %1) <{callee = @terrace_str_concat}> : (!class.str, !class.str) -> !class.str loc("<library>/_faults.py":9:27)
    %6 = "func.call"(%5, %arg1) <{callee = @terrace_str_concat}> : (!class.str, !class.str) -> !class.str loc("<library>/_faults.py":9:27)
    %7 = "func.call"(%6, %0) <{callee = @terrace_str_concat}> : (!class.str, !class.str) -> !class.str loc("<library>/_faults.py":9:27)
    "func.call"(%3, %7) <{callee = @"builtins.BaseException.__init__(BaseException,str)"}> : (!class.ref<@builtins.BaseException>, !class.str) -> () loc("<library>/_faults.py":9:12)
    "func.return"(%2) : (!class.ref<@builtins.AttributeError>) -> () loc("<library>/_faults.py":9:12)
  }) : () -> () loc("<library>/_faults.py":8:5)
  "func.func"() <{function_type = () -> !class.ref<@builtins.OverflowError>, sym_name = "builtins._overflow", sym_visibility = "private"}> ({
    %0 = "class.string"() <{value = "the result does not fit in a 64-bit int"}> : () -> !class.str loc("<library>/_integers.py":16:26)
    %1 = "class.new"() <{class = @builtins.OverflowError}> : () -> !class.ref<@builtins.OverflowError> loc("<library>/_integers.py":16:12)
    %2 = "class.upcast"(%1) : (!class.ref<@builtins.OverflowError>) -> !class.ref<@builtins.BaseException> loc("<library>/_integers.py":16:12)
    "func.call"(%2, %0) <{callee = @"builtins.BaseException.__init__(BaseException,str)"}> : (!class.ref<@builtins.BaseException>, !class.str) -> () loc("<library>/_integers.py":16:12)
    "func.return"(%1) : (!class.ref<@builtins.OverflowError>) -> () loc("<library>/_integers.py":16:12)
  }) : () -> () loc("<library>/_integers.py":15:5)
  "func.func"() <{function_type = () -> !class.ref<@builtins.ZeroDivisionError>, sym_name = "builtins._floor_division_by_zero", sym_visibility = "private"}> ({
    %0 = "class.string"() <{value = "integer division or modulo by zero"}> : () -> !class.str loc("<library>/_integers.py":20:30)
    %1 = "class.new"() <{class = @builtins.ZeroDivisionError}> : () -> !class.ref<@builtins.ZeroDivisionError> loc("<library>/_integers.py":20:12)
    %2 = "class.upcast"(%1) : (!class.ref<@builtins.ZeroDivisionError>) -> !class.ref<@builtins.BaseException> loc("<library>/_integers.py":20:12)
    "func.call"(%2, %0) <{callee = @"builtins.BaseException.__init__(BaseException,str)"}> : (!class.ref<@builtins.BaseException>, !class.str) -> () loc("<library>/_integers.py":20:12)
    "func.return"(%1) : (!class.ref<@builtins.ZeroDivisionError>) -> () loc("<library>/_integers.py":20:12)
  }) : () -> () loc("<library>/_integers.py":19:5)
  "func.func"() <{function_type = (!class.str) -> i64, sym_name = "builtins.str.__len__", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.str loc("<library>/_strings.py":29:9)):
    %0 = "mem.cast"(%arg0) : (!class.str) -> !mem.ptr<i64> loc("<library>/_strings.py":31:28)
    %1 = "mem.load"(%0) : (!mem.ptr<i64>) -> i64 loc("<library>/_strings.py":32:16)
    "func.return"(%1) : (i64) -> () loc("<library>/_strings.py":32:16)
  }) : () -> () loc("<library>/_strings.py":29:9)
  "func.func"() <{function_type = (!class.str) -> i1, sym_name = "builtins.str.__bool__", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.str loc("<library>/_strings.py":34:9)):
    %0 = "arith.constant"() <{value = 0 : i64}> : () -> i64 loc("<library>/_strings.py":35:34)
    %1 = "func.call"(%arg0) <{callee = @builtins.str.__len__}> : (!class.str) -> i64 loc("<library>/_strings.py":35:16)
    %2 = "arith.cmpi"(%1, %0) <{predicate = 1 : i64}> : (i64, i64) -> i1 loc("<library>/_strings.py":35:16)
    "func.return"(%2) : (i1) -> () loc("<library>/_strings.py":35:16)
  }) : () -> () loc("<library>/_strings.py":34:9)
  "func.func"() <{function_type = (!class.str) -> !class.str, sym_name = "builtins.str.__repr__", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.str loc("<library>/_strings.py":40:9)):
    %0 = "func.call"(%arg0) <{callee = @terrace_str_repr}> : (!class.str) -> !class.str loc("<library>/_strings.py":41:16)
    "func.return"(%0) : (!class.str) -> () loc("<library>/_strings.py":41:16)
  }) : () -> () loc("<library>/_strings.py":40:9)
  "func.func"() <{function_type = (!class.str, !class.str) -> !class.str, sym_name = "terrace_str_concat", sym_visibility = "private"}> ({
  }) : () -> () loc("<library>/_strings.py":51:9)
  "func.func"() <{function_type = (!class.ref<@builtins.ZeroDivisionError>) -> !class.str, sym_name = "builtins._new_str[ZeroDivisionError](ZeroDivisionError)", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@builtins.ZeroDivisionError> loc("<library>/_strings.py":528:5)):
    %0 = "class.upcast"(%arg0) : (!class.ref<@builtins.ZeroDivisionError>) -> !class.ref<@builtins.BaseException> loc("<library>/_strings.py":529:12)
    %1 = "func.call"(%0) <{callee = @builtins.BaseException.__str__}> : (!class.ref<@builtins.BaseException>) -> !class.str loc("<library>/_strings.py":529:12)
    "func.return"(%1) : (!class.str) -> () loc("<library>/_strings.py":529:12)
  }) : () -> () loc("<library>/_strings.py":528:5)
  "func.func"() <{function_type = (!class.ref<@"builtins._generator[float,None,None]">, none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>>, sym_name = "builtins._generator[float,None,None]._run", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":24:9), %arg1: none loc("<library>/_generators.py":24:9), %arg2: !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_generators.py":24:9)):
    %0 = "class.string"() <{value = "generator already executing"}> : () -> !class.str loc("<library>/_generators.py":26:30)
    %1 = "arith.constant"() <{value = true}> : () -> i1 loc("<library>/_generators.py":27:12)
    %2 = "arith.constant"() <{value = false}> : () -> i1 loc("<library>/_generators.py":27:34)
    %3 = "arith.constant"() <{value = 0 : i32}> : () -> i32 loc("<library>/_generators.py":33:9)
    %4 = "class.string"() <{value = "generator raised StopIteration"}> : () -> !class.str loc("<library>/_generators.py":40:36)
    %5 = "mem.alloca"() <{element = !class.ref<@"builtins._generator[float,None,None]">}> : () -> !mem.ptr<!class.ref<@"builtins._generator[float,None,None]">> loc("<library>/_generators.py":24:9)
    %6 = "mem.alloca"() <{element = !class.union<none, !class.ref<@builtins.BaseException>>}> : () -> !mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>> loc("<library>/_generators.py":24:9)
    %7 = "mem.alloca"() <{element = !class.union<none, tuple<f64>>}> : () -> !mem.ptr<!class.union<none, tuple<f64>>> loc("<library>/_generators.py":24:9)
    %8 = "mem.alloca"() <{element = !class.ref<@builtins.BaseException>}> : () -> !mem.ptr<!class.ref<@builtins.BaseException>> loc("<library>/_generators.py":24:9)
    %9 = "mem.alloca"() <{element = !class.ref<@builtins.BaseException>}> : () -> !mem.ptr<!class.ref<@builtins.BaseException>> loc("<library>/_generators.py":24:9)
    "mem.store"(%arg0, %5) : (!class.ref<@"builtins._generator[float,None,None]">, !mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> () loc("<library>/_generators.py":24:9)
    "mem.store"(%arg2, %6) : (!class.union<none, !class.ref<@builtins.BaseException>>, !mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>>) -> () loc("<library>/_generators.py":24:9)
    %10 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":25:12)
    %11 = "class.read"(%10) <{field = "_is_running"}> : (!class.ref<@"builtins._generator[float,None,None]">) -> i1 loc("<library>/_generators.py":25:12)
    "cf.cond_br"(%11)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_generators.py":25:12)
  ^bb1:
    %12 = "class.new"() <{class = @builtins.ValueError}> : () -> !class.ref<@builtins.ValueError> loc("<library>/_generators.py":26:19)
    %13 = "class.upcast"(%12) : (!class.ref<@builtins.ValueError>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":26:19)
    "func.call"(%13, %0) <{callee = @"builtins.BaseException.__init__(BaseException,str)"}> : (!class.ref<@builtins.BaseException>, !class.str) -> () loc("<library>/_generators.py":26:19)
    "class.throw"(%13) : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_generators.py":26:13)
  ^bb2:
    %14 = "class.read"(%10) <{field = "_is_finished"}> : (!class.ref<@"builtins._generator[float,None,None]">) -> i1 loc("<library>/_generators.py":27:12)
    "cf.cond_br"(%14)[^bb5, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_generators.py":27:12)
  ^bb3:
    %15 = "mem.load"(%6) : (!mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_generators.py":27:34)
    %16 = "class.is"(%15) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("<library>/_generators.py":27:34)
    "cf.cond_br"(%16)[^bb8, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_generators.py":27:34)
  ^bb4:
    %17 = "class.read"(%10) <{field = "_is_started"}> : (!class.ref<@"builtins._generator[float,None,None]">) -> i1 loc("<library>/_generators.py":27:61)
    "cf.cond_br"(%17)[^bb8, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_generators.py":27:12)
  ^bb5:
    %18 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":28:13)
    "class.set"(%18, %1) <{field = "_is_finished"}> : (!class.ref<@"builtins._generator[float,None,None]">, i1) -> () loc("<library>/_generators.py":28:47)
    %19 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":28:32)
    %20 = "mem.zero"() : () -> none loc("<library>/_generators.py":28:53)
    %21 = "class.wrap"(%20) <{variant = 0 : i64}> : (none) -> !class.union<none, tuple<none>> loc("<library>/_generators.py":28:53)
    "class.set"(%19, %21) <{field = "_result"}> : (!class.ref<@"builtins._generator[float,None,None]">, !class.union<none, tuple<none>>) -> () loc("<library>/_generators.py":28:53)
    %22 = "mem.load"(%6) : (!mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_generators.py":29:16)
    %23 = "class.is"(%22) <{variant = 0 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> i1 loc("<library>/_generators.py":29:16)
    "cf.cond_br"(%23)[^bb7, ^bb6] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_generators.py":29:16)
  ^bb6:
    %24 = "class.unwrap"(%22) <{variant = 1 : i64}> : (!class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":30:23)
    "class.throw"(%24) : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_generators.py":30:17)
  ^bb7:
    %25 = "class.wrap"(%20) <{variant = 0 : i64}> : (none) -> !class.union<none, tuple<f64>> loc("<library>/_generators.py":31:20)
    "func.return"(%25) : (!class.union<none, tuple<f64>>) -> () loc("<library>/_generators.py":31:20)
  ^bb8:
    %26 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":32:9)
    "class.set"(%26, %1) <{field = "_is_started"}> : (!class.ref<@"builtins._generator[float,None,None]">, i1) -> () loc("<library>/_generators.py":32:47)
    %27 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":32:28)
    "class.set"(%27, %1) <{field = "_is_running"}> : (!class.ref<@"builtins._generator[float,None,None]">, i1) -> () loc("<library>/_generators.py":32:47)
    %28 = "class.try"() ({
      %29 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":35:85)
      %30 = "mem.zero"() : () -> none loc("<library>/_generators.py":35:98)
      %31 = "mem.load"(%6) : (!mem.ptr<!class.union<none, !class.ref<@builtins.BaseException>>>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_generators.py":35:104)
      %32 = "class.call_virtual"(%29, %30, %31) <{selector = "generator.resume"}> : (!class.ref<@"builtins._generator[float,None,None]">, none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>> loc("<library>/_generators.py":35:85)
      "mem.store"(%32, %7) : (!class.union<none, tuple<f64>>, !mem.ptr<!class.union<none, tuple<f64>>>) -> () loc("<library>/_generators.py":35:17)
      "class.leave"(%3) : (i32) -> () loc("<library>/_generators.py":33:9)
    }, {
    ^bb0(%arg3: !class.any loc("<library>/_generators.py":33:9)):
      %33 = "class.downcast"(%arg3) : (!class.any) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":33:9)
      "mem.store"(%33, %9) : (!class.ref<@builtins.BaseException>, !mem.ptr<!class.ref<@builtins.BaseException>>) -> () loc("<library>/_generators.py":33:9)
      %34 = "class.ensure"() ({
        %35 = "mem.load"(%9) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":37:16)
        "mem.store"(%35, %8) : (!class.ref<@builtins.BaseException>, !mem.ptr<!class.ref<@builtins.BaseException>>) -> () loc("<library>/_generators.py":37:16)
        %36 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":38:13)
        "class.set"(%36, %2) <{field = "_is_running"}> : (!class.ref<@"builtins._generator[float,None,None]">, i1) -> () loc("<library>/_generators.py":38:51)
        %37 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":38:31)
        "class.set"(%37, %1) <{field = "_is_finished"}> : (!class.ref<@"builtins._generator[float,None,None]">, i1) -> () loc("<library>/_generators.py":38:58)
        %38 = "mem.load"(%8) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":39:27)
        %39 = "class.isinstance"(%38) <{class = @builtins.StopIteration}> : (!class.ref<@builtins.BaseException>) -> i1 loc("<library>/_generators.py":39:27)
        "cf.cond_br"(%39)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_generators.py":39:27)
      ^bb1:
        %40 = "class.new"() <{class = @builtins.RuntimeError}> : () -> !class.ref<@builtins.RuntimeError> loc("<library>/_generators.py":40:23)
        %41 = "class.upcast"(%40) : (!class.ref<@builtins.RuntimeError>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":40:23)
        "func.call"(%41, %4) <{callee = @"builtins.BaseException.__init__(BaseException,str)"}> : (!class.ref<@builtins.BaseException>, !class.str) -> () loc("<library>/_generators.py":40:23)
        %42 = "mem.load"(%8) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":40:75)
        %43 = "class.wrap"(%42) <{variant = 1 : i64}> : (!class.ref<@builtins.BaseException>) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_generators.py":40:75)
        %44 = "func.call"(%41, %43) <{callee = @builtins._caused}> : (!class.ref<@builtins.BaseException>, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":40:17)
        "class.throw"(%44) : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_generators.py":40:17)
      ^bb2:
        %45 = "mem.load"(%9) : (!mem.ptr<!class.ref<@builtins.BaseException>>) -> !class.ref<@builtins.BaseException> loc("<library>/_generators.py":41:13)
        "class.rethrow"(%45) : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_generators.py":41:13)
      }, {
      ^bb0(%arg4: !class.union<none, !class.any> loc("<library>/_generators.py":41:13)):
        "class.resume"() : () -> () loc("<library>/_generators.py":37:16)
      }) : () -> i32 loc("<library>/_generators.py":37:16)
      "mem.unreachable"() : () -> () loc("<library>/_generators.py":37:16)
    }) : () -> i32 loc("<library>/_generators.py":33:9)
    %46 = "mem.load"(%7) : (!mem.ptr<!class.union<none, tuple<f64>>>) -> !class.union<none, tuple<f64>> loc("<library>/_generators.py":42:54)
    %47 = "class.is"(%46) <{variant = 0 : i64}> : (!class.union<none, tuple<f64>>) -> i1 loc("<library>/_generators.py":42:54)
    %48 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":42:9)
    "class.set"(%48, %2) <{field = "_is_running"}> : (!class.ref<@"builtins._generator[float,None,None]">, i1) -> () loc("<library>/_generators.py":42:47)
    %49 = "mem.load"(%5) : (!mem.ptr<!class.ref<@"builtins._generator[float,None,None]">>) -> !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":42:27)
    "class.set"(%49, %47) <{field = "_is_finished"}> : (!class.ref<@"builtins._generator[float,None,None]">, i1) -> () loc("<library>/_generators.py":42:54)
    %50 = "mem.load"(%7) : (!mem.ptr<!class.union<none, tuple<f64>>>) -> !class.union<none, tuple<f64>> loc("<library>/_generators.py":43:16)
    "func.return"(%50) : (!class.union<none, tuple<f64>>) -> () loc("<library>/_generators.py":43:16)
  }) : () -> () loc("<library>/_generators.py":24:9)
  "func.func"() <{function_type = (!class.ref<@"builtins._generator[float,None,None]">) -> !class.union<none, tuple<f64>>, sym_name = "builtins._generator[float,None,None]._step_", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":48:9)):
    %0 = "mem.zero"() : () -> none loc("<library>/_generators.py":49:26)
    %1 = "class.wrap"(%0) <{variant = 0 : i64}> : (none) -> !class.union<none, !class.ref<@builtins.BaseException>> loc("<library>/_generators.py":49:32)
    %2 = "func.call"(%arg0, %0, %1) <{callee = @"builtins._generator[float,None,None]._run"}> : (!class.ref<@"builtins._generator[float,None,None]">, none, !class.union<none, !class.ref<@builtins.BaseException>>) -> !class.union<none, tuple<f64>> loc("<library>/_generators.py":49:16)
    "func.return"(%2) : (!class.union<none, tuple<f64>>) -> () loc("<library>/_generators.py":49:16)
  }) : () -> () loc("<library>/_generators.py":48:9)
  "func.func"() <{function_type = (!class.ref<@"builtins._generator[float,None,None]">) -> !class.ref<@"builtins._generator[float,None,None]">, sym_name = "builtins._generator[float,None,None].__iter__", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"builtins._generator[float,None,None]"> loc("<library>/_generators.py":57:9)):
    "func.return"(%arg0) : (!class.ref<@"builtins._generator[float,None,None]">) -> () loc("<library>/_generators.py":58:16)
  }) : () -> () loc("<library>/_generators.py":57:9)
  "func.func"() <{function_type = (!class.ref<@"any:_Arguments">) -> i64, sym_name = "builtins.len[any:_Arguments](any:_Arguments)", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"any:_Arguments"> loc("<library>/_functions.py":18:5)):
    %0 = "arith.constant"() <{value = 0 : i64}> : () -> i64 loc("<library>/_functions.py":20:17)
    %1 = "class.string"() <{value = "__len__() should return >= 0"}> : () -> !class.str loc("<library>/_functions.py":21:26)
    %2 = "func.call"(%arg0) <{callee = @"builtins._stated_length[any:_Arguments]"}> : (!class.ref<@"any:_Arguments">) -> i64 loc("<library>/_functions.py":19:14)
    %3 = "arith.cmpi"(%2, %0) <{predicate = 2 : i64}> : (i64, i64) -> i1 loc("<library>/_functions.py":20:8)
    "cf.cond_br"(%3)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> () loc("<library>/_functions.py":20:8)
  ^bb1:
    %4 = "class.new"() <{class = @builtins.ValueError}> : () -> !class.ref<@builtins.ValueError> loc("<library>/_functions.py":21:15)
    %5 = "class.upcast"(%4) : (!class.ref<@builtins.ValueError>) -> !class.ref<@builtins.BaseException> loc("<library>/_functions.py":21:15)
    "func.call"(%5, %1) <{callee = @"builtins.BaseException.__init__(BaseException,str)"}> : (!class.ref<@builtins.BaseException>, !class.str) -> () loc("<library>/_functions.py":21:15)
    "class.throw"(%5) : (!class.ref<@builtins.BaseException>) -> () loc("<library>/_functions.py":21:9)
  ^bb2:
    "func.return"(%2) : (i64) -> () loc("<library>/_functions.py":22:12)
  }) : () -> () loc("<library>/_functions.py":18:5)
  "func.func"() <{function_type = (!class.ref<@"any:_Arguments">) -> i64, sym_name = "builtins._stated_length[any:_Arguments]", sym_visibility = "private"}> ({
  ^bb0(%arg0: !class.ref<@"any:_Arguments"> loc("<library>/_functions.py":25:5)):
    %0 = "class.call_virtual"(%arg0) <{selector = "__len__"}> : (!class.ref<@"any:_Arguments">) -> i64 loc("<library>/_functions.py":26:12)
    "func.return"(%0) : (i64) -> () loc("<library>/_functions.py":26:12)
  }) : () -> () loc("<library>/_functions.py":25:5)
}) : () -> () loc("program.py":1:1)
