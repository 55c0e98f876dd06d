// RUN: terrace opt %s -p mem2reg --allow-unregistered-dialect | FileCheck %s

func.func private @use(i64)

// CHECK-LABEL: func.func @diamond
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i64)
// CHECK: cf.br ^bb2(%arg2 : i64)
// CHECK-NEXT: ^bb2([[X:%.*]]: i64):
// CHECK-NEXT: return [[X]]
func.func @diamond(%c: i1, %a: i64, %b: i64) -> i64 {
  %x = mem.alloca i64
  %never_read = mem.alloca i64
  mem.store %a, %x : i64
  cf.cond_br %c, ^side, ^join
^side:
  mem.store %b, %x : i64
  mem.store %b, %never_read : i64
  cf.br ^join
^join:
  %r = mem.load %x : i64
  return %r : i64
}

// CHECK-LABEL: func.func @swap
// CHECK-NEXT: cf.br ^bb1(%arg1, %arg2 : i64, i64)
// CHECK-NEXT: ^bb1([[X:%.*]]: i64, [[Y:%.*]]: i64):
// CHECK-NEXT: cf.cond_br %arg0, ^bb1([[Y]], [[X]] : i64, i64), ^bb2
// CHECK: return [[Y]]
func.func @swap(%c: i1, %a: i64, %b: i64) -> i64 {
  %x = mem.alloca i64
  %y = mem.alloca i64
  mem.store %a, %x : i64
  mem.store %b, %y : i64
  cf.br ^again
^again:
  %old_x = mem.load %x : i64
  %old_y = mem.load %y : i64
  mem.store %old_y, %x : i64
  mem.store %old_x, %y : i64
  cf.cond_br %c, ^again, ^end
^end:
  %r = mem.load %x : i64
  return %r : i64
}

// A slot that is made in a loop keeps its content from one round to the next.
// CHECK-LABEL: func.func @made_in_a_loop
// CHECK-NEXT: [[UNWRITTEN:%.*]] = mem.zero : i64
// CHECK-NEXT: cf.br ^bb1([[UNWRITTEN]] : i64)
// CHECK-NEXT: ^bb1([[X:%.*]]: i64):
// CHECK-NEXT: call @use([[X]])
// CHECK-NEXT: cf.br ^bb1(%arg0 : i64)
func.func @made_in_a_loop(%a: i64) {
  cf.br ^again
^again:
  %x = mem.alloca i64
  %last = mem.load %x : i64
  call @use(%last) : (i64) -> ()
  mem.store %a, %x : i64
  cf.br ^again
}

// CHECK-LABEL: func.func @regions
// CHECK-NEXT: mem.alloca i32
// CHECK-NEXT: scf.for
// CHECK-NEXT: mem.store %arg2
// CHECK-NEXT: call @use(%arg1)
// CHECK-NEXT: mem.alloca i8
// CHECK-NEXT: mem.load
func.func @regions(%n: index, %a: i64, %b: i32) {
  %read_inside = mem.alloca i64
  %written_inside = mem.alloca i32
  mem.store %a, %read_inside : i64
  scf.for %k = %n to %n step %n {
    mem.store %b, %written_inside : i32
    %local = mem.alloca i64
    %v = mem.load %read_inside : i64
    mem.store %v, %local : i64
    %w = mem.load %local : i64
    func.call @use(%w) : (i64) -> ()
    %carried = mem.alloca i8
    %last = mem.load %carried : i8
    mem.store %last, %carried : i8
  }
  return
}

// CHECK-LABEL: func.func @staying
// CHECK-COUNT-4: mem.alloca i64
func.func @staying(%a: i64, %out: !mem.ptr<!mem.ptr<i64>>) -> i64 {
  %escaping = mem.alloca i64
  %volatile = mem.alloca i64
  %read_later = mem.alloca i64
  %past_unknown_branch = mem.alloca i64
  mem.store %escaping, %out : !mem.ptr<i64>
  mem.store volatile %a, %volatile : i64
  "other.closure"() ({ %v = mem.load %read_later : i64 }) : () -> ()
  "other.branch"()[^side, ^join] : () -> ()
^side:
  mem.store %a, %past_unknown_branch : i64
  cf.br ^join
^join:
  %r = mem.load %past_unknown_branch : i64
  return %r : i64
}
