// What each program is compiled with: the operators, printing and errors.

// Null, a boolean, an integer, a string or a box, as in values.rs.
!value = !class.union<none, i1, i64, !class.str, !class.any>
!error = !class.ref<@hako.Error>
!str = !class.str

func.func private @terrace_print_str(!str)
func.func private @terrace_print_newline()
func.func private @terrace_eprint_str(!str)
func.func private @terrace_str_from_i64(i64) -> !str
func.func private @terrace_str_concat(!str, !str) -> !str
func.func private @terrace_str_compare(!str, !str) -> i64

// Text

func.func private @hako.join(%a: !str, %b: !str, %c: !str) -> !str {
  %ab = call @terrace_str_concat(%a, %b) : (!str, !str) -> !str
  %abc = call @terrace_str_concat(%ab, %c) : (!str, !str) -> !str
  return %abc : !str
}

func.func private @hako.text(%value: !value) -> !str {
  %is_null = class.is %value[0] : !value
  %is_boolean = class.is %value[1] : !value
  %is_integer = class.is %value[2] : !value
  %is_string = class.is %value[3] : !value
  cf.cond_br %is_string, ^string, ^not_string
^not_string:
  cf.cond_br %is_integer, ^integer, ^not_integer
^not_integer:
  cf.cond_br %is_boolean, ^boolean, ^not_boolean
^not_boolean:
  cf.cond_br %is_null, ^null, ^box
^string:
  %string = class.unwrap %value[3] : !value
  return %string : !str
^integer:
  %integer = class.unwrap %value[2] : !value
  %digits = call @terrace_str_from_i64(%integer) : (i64) -> !str
  return %digits : !str
^boolean:
  %boolean = class.unwrap %value[1] : !value
  %true = class.string "true"
  %false = class.string "false"
  %word = arith.select %boolean, %true, %false : !str
  return %word : !str
^null:
  %null = class.string "null"
  return %null : !str
^box:
  %box = class.unwrap %value[4] : !value
  %open = class.string "<"
  %name = class.name_of %box
  %close = class.string ">"
  %bracketed = call @hako.join(%open, %name, %close) : (!str, !str, !str) -> !str
  return %bracketed : !str
}

func.func private @hako.print(%value: !value) {
  %text = call @hako.text(%value) : (!value) -> !str
  call @terrace_print_str(%text) : (!str) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

// What an error calls a value: its kind, or for null and a box its text.
func.func private @hako.describe(%value: !value) -> !str {
  %is_boolean = class.is %value[1] : !value
  %is_integer = class.is %value[2] : !value
  %is_string = class.is %value[3] : !value
  %boolean = class.string "a boolean"
  %integer = class.string "an integer"
  %string = class.string "a string"
  %text = call @hako.text(%value) : (!value) -> !str
  %0 = arith.select %is_boolean, %boolean, %text : !str
  %1 = arith.select %is_integer, %integer, %0 : !str
  %2 = arith.select %is_string, %string, %1 : !str
  return %2 : !str
}

// Errors

class.def @hako.Error {
  class.field message : !str
}

func.func private @hako.error(%message: !str) -> !error {
  %error = class.new @hako.Error
  class.set %error[message] = %message : !str
  return %error : !error
}

func.func private @hako.report(%error: !error) -> i32 {
  %prefix = class.string "error: "
  %message = class.get %error[message] : !str
  %newline = class.string "\n"
  %line = call @hako.join(%prefix, %message, %newline) : (!str, !str, !str) -> !str
  call @terrace_eprint_str(%line) : (!str) -> ()
  %status = arith.constant 1 : i32
  return %status : i32
}

func.func private @hako.overflow() -> !error {
  %message = class.string "integer overflow"
  %error = call @hako.error(%message) : (!str) -> !error
  return %error : !error
}

func.func private @hako.zero_divisor() -> !error {
  %message = class.string "division by zero"
  %error = call @hako.error(%message) : (!str) -> !error
  return %error : !error
}

func.func private @hako.missing_member(%value: !value, %member: !str) -> !error {
  %subject = call @hako.describe(%value) : (!value) -> !str
  %has_no = class.string " has no "
  %message = call @hako.join(%subject, %has_no, %member) : (!str, !str, !str) -> !str
  %error = call @hako.error(%message) : (!str) -> !error
  return %error : !error
}

func.func private @hako.wrong_operands(%complaint: !str, %left: !value, %right: !value) -> !error {
  %first = call @hako.describe(%left) : (!value) -> !str
  %and = class.string " and "
  %second = call @hako.describe(%right) : (!value) -> !str
  %operands = call @hako.join(%first, %and, %second) : (!str, !str, !str) -> !str
  %message = call @terrace_str_concat(%complaint, %operands) : (!str, !str) -> !str
  %error = call @hako.error(%message) : (!str) -> !error
  return %error : !error
}

// Arithmetic

func.func private @hako.integers(%complaint: !str, %left: !value, %right: !value) -> (i64, i64) {
  %left_fits = class.is %left[2] : !value
  %right_fits = class.is %right[2] : !value
  %both_fit = arith.andi %left_fits, %right_fits : i1
  cf.cond_br %both_fit, ^integers, ^wrong
^integers:
  %a = class.unwrap %left[2] : !value
  %b = class.unwrap %right[2] : !value
  return %a, %b : i64, i64
^wrong:
  %error = call @hako.wrong_operands(%complaint, %left, %right) : (!str, !value, !value) -> !error
  class.throw %error
}

func.func private @hako.add(%left: !value, %right: !value) -> !value {
  %complaint = class.string "cannot add "
  %left_is_string = class.is %left[3] : !value
  %right_is_string = class.is %right[3] : !value
  %has_string = arith.ori %left_is_string, %right_is_string : i1
  cf.cond_br %has_string, ^string, ^integers
^integers:
  %a, %b = call @hako.integers(%complaint, %left, %right) : (!str, !value, !value) -> (i64, i64)
  %sum = class.add %a, %b else @hako.overflow : i64
  %result = class.wrap %sum as 2 : !value
  return %result : !value
^string:
  %joined = call @hako.concatenate(%complaint, %left, %right) : (!str, !value, !value) -> !value
  return %joined : !value
}

// One of the two is a string. The other may be an integer or a boolean too.
func.func private @hako.concatenate(%complaint: !str, %left: !value, %right: !value) -> !value {
  %left_is_string = class.is %left[3] : !value
  %other = arith.select %left_is_string, %right, %left : !value
  %is_null = class.is %other[0] : !value
  %is_box = class.is %other[4] : !value
  %is_wrong = arith.ori %is_null, %is_box : i1
  cf.cond_br %is_wrong, ^wrong, ^join
^join:
  %a = call @hako.text(%left) : (!value) -> !str
  %b = call @hako.text(%right) : (!value) -> !str
  %joined = call @terrace_str_concat(%a, %b) : (!str, !str) -> !str
  %result = class.wrap %joined as 3 : !value
  return %result : !value
^wrong:
  %error = call @hako.wrong_operands(%complaint, %left, %right) : (!str, !value, !value) -> !error
  class.throw %error
}

func.func private @hako.subtract(%left: !value, %right: !value) -> !value {
  %complaint = class.string "cannot subtract "
  %a, %b = call @hako.integers(%complaint, %left, %right) : (!str, !value, !value) -> (i64, i64)
  %difference = class.sub %a, %b else @hako.overflow : i64
  %result = class.wrap %difference as 2 : !value
  return %result : !value
}

func.func private @hako.multiply(%left: !value, %right: !value) -> !value {
  %complaint = class.string "cannot multiply "
  %a, %b = call @hako.integers(%complaint, %left, %right) : (!str, !value, !value) -> (i64, i64)
  %product = class.mul %a, %b else @hako.overflow : i64
  %result = class.wrap %product as 2 : !value
  return %result : !value
}

func.func private @hako.divide(%left: !value, %right: !value) -> !value {
  %complaint = class.string "cannot divide "
  %a, %b = call @hako.integers(%complaint, %left, %right) : (!str, !value, !value) -> (i64, i64)
  %quotient = class.floordiv %a, %b else @hako.zero_divisor overflow @hako.overflow : i64
  %result = class.wrap %quotient as 2 : !value
  return %result : !value
}

func.func private @hako.remainder(%left: !value, %right: !value) -> !value {
  %complaint = class.string "cannot divide "
  %a, %b = call @hako.integers(%complaint, %left, %right) : (!str, !value, !value) -> (i64, i64)
  %remainder = class.mod %a, %b else @hako.zero_divisor : i64
  %result = class.wrap %remainder as 2 : !value
  return %result : !value
}

func.func private @hako.negate(%value: !value) -> !value {
  %is_integer = class.is %value[2] : !value
  cf.cond_br %is_integer, ^integer, ^wrong
^integer:
  %zero = arith.constant 0 : i64
  %integer = class.unwrap %value[2] : !value
  %negated = class.sub %zero, %integer else @hako.overflow : i64
  %result = class.wrap %negated as 2 : !value
  return %result : !value
^wrong:
  %complaint = class.string "cannot negate "
  %operand = call @hako.describe(%value) : (!value) -> !str
  %message = call @terrace_str_concat(%complaint, %operand) : (!str, !str) -> !str
  %error = call @hako.error(%message) : (!str) -> !error
  class.throw %error
}

// Truth and equality

// Only false and null are false.
func.func private @hako.truth(%value: !value) -> i1 {
  %is_boolean = class.is %value[1] : !value
  cf.cond_br %is_boolean, ^boolean, ^other
^boolean:
  %boolean = class.unwrap %value[1] : !value
  return %boolean : i1
^other:
  %is_null = class.is %value[0] : !value
  %true = arith.constant true
  %is_something = arith.xori %is_null, %true : i1
  return %is_something : i1
}

func.func private @hako.not(%value: !value) -> !value {
  %truth = call @hako.truth(%value) : (!value) -> i1
  %true = arith.constant true
  %opposite = arith.xori %truth, %true : i1
  %result = class.wrap %opposite as 1 : !value
  return %result : !value
}

func.func private @hako.equal(%left: !value, %right: !value) -> !value {
  %l2 = class.is %left[2] : !value
  %r2 = class.is %right[2] : !value
  %are_integers = arith.andi %l2, %r2 : i1
  cf.cond_br %are_integers, ^integers, ^not_integers
^integers:
  %a2 = class.unwrap %left[2] : !value
  %b2 = class.unwrap %right[2] : !value
  %same_integer = arith.cmpi eq, %a2, %b2 : i64
  cf.br ^done(%same_integer : i1)
^not_integers:
  %l3 = class.is %left[3] : !value
  %r3 = class.is %right[3] : !value
  %are_strings = arith.andi %l3, %r3 : i1
  cf.cond_br %are_strings, ^strings, ^not_strings
^strings:
  %a3 = class.unwrap %left[3] : !value
  %b3 = class.unwrap %right[3] : !value
  %order = call @terrace_str_compare(%a3, %b3) : (!str, !str) -> i64
  %zero = arith.constant 0 : i64
  %same_string = arith.cmpi eq, %order, %zero : i64
  cf.br ^done(%same_string : i1)
^not_strings:
  %l1 = class.is %left[1] : !value
  %r1 = class.is %right[1] : !value
  %are_booleans = arith.andi %l1, %r1 : i1
  cf.cond_br %are_booleans, ^booleans, ^not_booleans
^booleans:
  %a1 = class.unwrap %left[1] : !value
  %b1 = class.unwrap %right[1] : !value
  %same_boolean = arith.cmpi eq, %a1, %b1 : i1
  cf.br ^done(%same_boolean : i1)
^not_booleans:
  %l4 = class.is %left[4] : !value
  %r4 = class.is %right[4] : !value
  %are_boxes = arith.andi %l4, %r4 : i1
  cf.cond_br %are_boxes, ^boxes, ^not_boxes
^boxes:
  %a4 = class.unwrap %left[4] : !value
  %b4 = class.unwrap %right[4] : !value
  %same_box = class.same %a4, %b4
  cf.br ^done(%same_box : i1)
^not_boxes:
  %l0 = class.is %left[0] : !value
  %r0 = class.is %right[0] : !value
  %are_null = arith.andi %l0, %r0 : i1
  cf.br ^done(%are_null : i1)
^done(%is_equal: i1):
  %result = class.wrap %is_equal as 1 : !value
  return %result : !value
}

func.func private @hako.not_equal(%left: !value, %right: !value) -> !value {
  %equal = call @hako.equal(%left, %right) : (!value, !value) -> !value
  %result = call @hako.not(%equal) : (!value) -> !value
  return %result : !value
}

// Order

// Two integers that are in the same order as the values.
func.func private @hako.ranks(%left: !value, %right: !value) -> (i64, i64) {
  %left_is_string = class.is %left[3] : !value
  %right_is_string = class.is %right[3] : !value
  %are_strings = arith.andi %left_is_string, %right_is_string : i1
  cf.cond_br %are_strings, ^strings, ^integers
^integers:
  %complaint = class.string "cannot compare "
  %a, %b = call @hako.integers(%complaint, %left, %right) : (!str, !value, !value) -> (i64, i64)
  return %a, %b : i64, i64
^strings:
  %first = class.unwrap %left[3] : !value
  %second = class.unwrap %right[3] : !value
  %order = call @terrace_str_compare(%first, %second) : (!str, !str) -> i64
  %zero = arith.constant 0 : i64
  return %order, %zero : i64, i64
}

func.func private @hako.less(%left: !value, %right: !value) -> !value {
  %a, %b = call @hako.ranks(%left, %right) : (!value, !value) -> (i64, i64)
  %holds = arith.cmpi slt, %a, %b : i64
  %result = class.wrap %holds as 1 : !value
  return %result : !value
}

func.func private @hako.less_or_equal(%left: !value, %right: !value) -> !value {
  %a, %b = call @hako.ranks(%left, %right) : (!value, !value) -> (i64, i64)
  %holds = arith.cmpi sle, %a, %b : i64
  %result = class.wrap %holds as 1 : !value
  return %result : !value
}

func.func private @hako.greater(%left: !value, %right: !value) -> !value {
  %a, %b = call @hako.ranks(%left, %right) : (!value, !value) -> (i64, i64)
  %holds = arith.cmpi sgt, %a, %b : i64
  %result = class.wrap %holds as 1 : !value
  return %result : !value
}

func.func private @hako.greater_or_equal(%left: !value, %right: !value) -> !value {
  %a, %b = call @hako.ranks(%left, %right) : (!value, !value) -> (i64, i64)
  %holds = arith.cmpi sge, %a, %b : i64
  %result = class.wrap %holds as 1 : !value
  return %result : !value
}
