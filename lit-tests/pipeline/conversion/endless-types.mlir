// RUN: split-file %s %t
// RUN: terrace-test opt %t/endless.mlir --test-endless-types --split-input-file --verify-diagnostics
// RUN: terrace-test opt %t/large.mlir --test-split-nested --verify-diagnostics

//--- endless.mlir
// expected-error @+1 {{(!test.twice<i8>) -> () cannot be lowered: the type rules never finish with it}}
func.func private @declared(!test.twice<i8>)

// -----

func.func @computed(%n: i8) {
  // expected-error @+1 {{!test.twice<i8> cannot be lowered: the type rules never finish with it}}
  %0 = test.repeat %n : i8
  return
}

//--- large.mlir
!x16 = !test.twice<!test.twice<!test.twice<!test.twice<i8>>>>
!x256 = !test.twice<!test.twice<!test.twice<!test.twice<!x16>>>>
!x4096 = !test.twice<!test.twice<!test.twice<!test.twice<!x256>>>>
!x65536 = !test.twice<!test.twice<!test.twice<!test.twice<!x4096>>>>
// expected-error @+1 {{cannot be lowered: a type would have more than 65536 parts}}
func.func private @large(!test.twice<!x65536>)
