func.func @twice(%x: i64) -> i64 {
  %sum = "toy.add"(%x, %x) : (i64, i64) -> i64
  return %sum : i64
}

func.func @same(%x: f64) -> f64 {
  %zero = arith.constant 0.0 : f64
  %sum = arith.addf %x, %zero : f64
  return %sum : f64
}
