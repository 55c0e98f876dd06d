// Multiplies two matrices with MLIR's linalg dialect, and prints the product with Terrace's runtime.
//
//   terrace run examples/matmul.mlir --read-with-mlir -p 'mlir{pipeline="convert-linalg-to-loops,
//       convert-scf-to-cf, finalize-memref-to-llvm, convert-to-llvm, reconcile-unrealized-casts"}'

func.func private @terrace_print_f64(f64)
func.func private @terrace_print_newline()
func.func private @putchar(i32) -> i32

memref.global "private" constant @left : memref<2x3xf64> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>
memref.global "private" constant @right : memref<3x2xf64> = dense<[[7.0, 8.0], [9.0, 10.0], [11.0, 12.0]]>

func.func @main() {
  %left = memref.get_global @left : memref<2x3xf64>
  %right = memref.get_global @right : memref<3x2xf64>
  %product = memref.alloc() : memref<2x2xf64>
  %zero = arith.constant 0.0 : f64
  linalg.fill ins(%zero : f64) outs(%product : memref<2x2xf64>)
  linalg.matmul ins(%left, %right : memref<2x3xf64>, memref<3x2xf64>) outs(%product : memref<2x2xf64>)

  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %tab = arith.constant 9 : i32
  scf.for %row = %c0 to %c2 step %c1 {
    scf.for %column = %c0 to %c2 step %c1 {
      %element = memref.load %product[%row, %column] : memref<2x2xf64>
      %written = func.call @putchar(%tab) : (i32) -> i32
      func.call @terrace_print_f64(%element) : (f64) -> ()
    }
    func.call @terrace_print_newline() : () -> ()
  }
  memref.dealloc %product : memref<2x2xf64>
  return
}
