module {
  func.func @twice(%arg0: i64 loc("Inputs/toy.mlir":1:18)) -> i64 {
    %0 = "toy.add"(%arg0, %arg0) : (i64, i64) -> i64 loc("Inputs/toy.mlir":2:10)
    return %0 : i64 loc("Inputs/toy.mlir":3:3)
  } loc("Inputs/toy.mlir":1:1)
  func.func @same(%arg0: f64 loc("Inputs/toy.mlir":6:17)) -> f64 {
    %0 = arith.constant 0.0 : f64 loc("Inputs/toy.mlir":7:11)
    %1 = arith.addf %arg0, %0 : f64 loc("Inputs/toy.mlir":8:10)
    return %1 : f64 loc("Inputs/toy.mlir":9:3)
  } loc("Inputs/toy.mlir":6:1)
} loc("Inputs/toy.mlir":1:1)

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(eqsat{with=absent nodes=9})",
      disable_threading: false,
      verify_each: true
    }
  }
#-}
