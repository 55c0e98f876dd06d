// Names stay text: none ends a label, starts a cell or a port, or reaches the terminal as a control character.
// RUN: terrace layout %s | FileCheck %s --match-full-lines
// RUN: terrace layout %s --format=dot | FileCheck %s --check-prefix=DOT

// CHECK: MRO: a|{b}<c> "d"
// CHECK: \N&lt;\n\u{1b}é  a|{b}<c> "d"  tuple<i8>

// DOT:      [label = "{a\|\{b\}\<c\>\ \"d\"|MRO:
// DOT-SAME: {field\l|\\N&amp;lt;\\n\\u\{1b\}é\l}
// DOT-SAME: {type\l|tuple\<i8\>\l}

class.def @"a|{b}<c> \22d\22" {
  class.field "\\N&lt;\0A\1Bé" : tuple<i8>
}
