// Each function gets a file of its own. Here LONG becomes 300 characters.
// RUN: sed -e 's/LONG/TENTENTENTENTENTENTENTENTENTEN/; s/TEN/abcdefghijabcdefghijabcdefghij/g' %s > %t.mlir
// RUN: rm -rf %t && terrace opt %t.mlir -p 'eqsat{dot=%t}' -o /dev/null
// RUN: env LC_ALL=C ls %t | FileCheck %s --match-full-lines
// RUN: FileCheck %s --check-prefix=INNER < %t/f~2.dot
// CHECK-COUNT-2: {{[a-j]{100}-[0-9a-f]{16}[.]dot}}
// CHECK-NEXT: f.dot
// CHECK-NEXT: f~2.dot
// INNER: arith.xori
module @m {
  func.func @f(%x: i32, %y: i32) -> i32 {
    %a = arith.xori %x, %y : i32
    return %a : i32
  }
}
func.func @f() { return }
func.func @LONG1() { return }
func.func @LONG2() { return }
