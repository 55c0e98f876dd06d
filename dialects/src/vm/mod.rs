//! The `vm` dialect: the register VM's instructions, still in SSA form.
//!
//! Each value is one register, and has the type `i64`. A narrower integer is extended by its sign, and so are
//! the bits of an `f32`; an `i1` is 0 or 1. An aggregate is one register for each scalar in it.

mod operations;
mod verify;

use crate::func::FunctionType;
use terrace_ir::constraints::I64;
use terrace_ir::interfaces::{Branch, HasEffects};
use terrace_ir::traits::*;
use terrace_ir::{
    Attr, Block, Body, Effects, Folder, Op, Rewriter, Symbol, SymbolName, Type, Value, dialect,
};
use verify::*;

#[doc(inline)]
pub use self::vm::*;
pub use operations::{Binary, Test, Unary};

dialect! {
    /// The register VM's instructions. Each value is one register of 64 bits.
    #[constants(build_constant)]
    #[doc(hidden)]
    vm {
        /// How much memory a load or a store covers. A load extends by the sign.
        enum Width { b8, b16, b32, b64 }

        /// A function. Its `registers`, if it has them, give one to each value, in the order of their definitions.
        #[traits(IsolatedFromAbove, FunctionLike)]
        #[syntax("$sym_name `returns` $result_count attr_dict_with_keyword $body")]
        #[verify(verify_func)]
        op func[sym_name: SymbolName, result_count: u32, registers?: Attr] regions(body);

        /// A function of the runtime, a plugin, the host or C. In its type, `index` stands for any address. An
        /// `indirect` one calls the C function at its first argument.
        #[syntax("(`indirect` $indirect^)? $sym_name `:` $function_type attr_dict_with_keyword")]
        op import[sym_name: SymbolName, function_type: FunctionType, indirect?: bool];

        /// A symbol at whose address C can call `target`. Its type is as an import's.
        #[syntax("$sym_name `for` $target `:` $function_type attr_dict_with_keyword")]
        #[verify(verify_entry)]
        op entry[sym_name: SymbolName, target: Symbol, function_type: FunctionType];

        /// `size` bytes that start as `data` and then zeros, but for the address of each of `targets` at its offset
        /// in `offsets`. The collector looks into it if it is `scanned`.
        #[syntax("$sym_name `size` $size (`scanned` $scanned^)? attr_dict_with_keyword")]
        #[verify(verify_global)]
        op global[sym_name: SymbolName, size: i64, scanned: bool, data: Option<Attr>, offsets: Vec<i64>, targets: Vec<Symbol>];

        /// A number.
        #[traits(Pure, ConstantLike)]
        #[syntax("$value")]
        op constant[value: i64] -> (result: I64);

        /// The address of a global or a function.
        #[traits(Pure)]
        #[syntax("$target")]
        #[verify(verify_address)]
        op address[target: Symbol] -> (result: I64);

        /// The address of `size` bytes in the function's frame. However often the op runs in one call, it is the same.
        #[traits(Allocates)]
        #[syntax("$size")]
        op slot[size: u32] -> (result: I64);

        /// An operation on two registers.
        #[traits(Pure)]
        #[syntax("$operation $lhs `,` $rhs")]
        #[fold(fold_binary)]
        op binary as BinaryOp[operation: Binary](lhs: I64, rhs: I64) -> (result: I64);

        /// An operation on a register and a number.
        #[traits(Pure)]
        #[syntax("$operation $lhs `,` $rhs")]
        #[fold(fold_binary_imm)]
        op binary_imm[operation: Binary, rhs: Immediate](lhs: I64) -> (result: I64);

        /// A loop's counter plus `amount`, wrapped to `bits`. It makes one instruction with a jump that follows it,
        /// to a block that only tests its result.
        #[traits(Pure)]
        #[syntax("$counter `by` $amount `bits` $bits")]
        #[verify(verify_step)]
        op step[amount: Immediate, bits: u32](counter: I64) -> (result: I64);

        /// An operation on one register.
        #[traits(Pure)]
        #[syntax("$operation $operand")]
        op unary as UnaryOp[operation: Unary](operand: I64) -> (result: I64);

        /// 1 if the test holds of two registers, and else 0.
        #[traits(Pure)]
        #[syntax("$test $lhs `,` $rhs")]
        op test as TestOp[test: Test](lhs: I64, rhs: I64) -> (result: I64);

        /// 1 if the test holds of a register and a number, and else 0.
        #[traits(Pure)]
        #[syntax("$test $lhs `,` $rhs")]
        op test_imm[test: Test, rhs: Immediate](lhs: I64) -> (result: I64);

        /// The second operand unless the first is zero, and else the third.
        #[traits(Pure)]
        #[syntax("$condition `,` $if_true `,` $if_false")]
        op select(condition: I64, if_true: I64, if_false: I64) -> (result: I64);

        /// The address that is `index` times `stride` bytes further on. It makes one instruction with a load or a
        /// store of an array's word that follows it, and is its only user.
        #[traits(Pure)]
        #[syntax("$address `[` $index `*` $stride `]`")]
        op element[stride: Immediate](address: I64, index: I64) -> (result: I64);

        /// Reads the bytes at `offset` from an address.
        #[implements(HasEffects)]
        #[syntax("(`volatile` $volatile^)? $width $address `[` $offset `]`")]
        op load[width: Width, offset: Immediate, volatile: bool](address: I64) -> (result: I64);

        /// Writes the low bytes of a register at `offset` from an address.
        #[implements(HasEffects)]
        #[syntax("(`volatile` $volatile^)? $width $address `[` $offset `]` `=` $value")]
        op store[width: Width, offset: Immediate, volatile: bool](address: I64, value: I64);

        /// Copies `size` bytes between runs that may overlap.
        #[traits(ReadsMemory, WritesMemory, Guarded)]
        #[syntax("$target `,` $source `,` $size")]
        op copy as CopyBytes(target: I64, source: I64, size: I64);

        /// Calls a function.
        #[syntax("$callee `(` $arguments `)` (`->` type($outputs)^)?")]
        #[verify(verify_call)]
        op call[callee: Symbol](arguments: [I64]) -> (outputs: [I64]);

        /// Calls the function at an address.
        #[syntax("$callee `(` $arguments `)` (`->` type($outputs)^)?")]
        op call_indirect(callee: I64, arguments: [I64]) -> (outputs: [I64]);

        /// Leaves the function.
        #[traits(Terminator, HasParent<Func>)]
        #[syntax("attr_dict $values")]
        #[verify(verify_return)]
        op return(values: [I64]);

        /// Goes to a block.
        #[traits(Pure, Terminator)]
        #[implements(Branch)]
        #[syntax("$target")]
        op br successors(target);

        /// Goes to the first block if the test holds of two registers, and else to the second.
        #[traits(Pure, Terminator)]
        #[implements(Branch)]
        #[syntax("$test $lhs `,` $rhs `,` $if_true `,` $if_false")]
        op br_if[test: Test](lhs: I64, rhs: I64) successors(if_true, if_false);

        /// Goes to the first block if the test holds of a register and a number, and else to the second.
        #[traits(Pure, Terminator)]
        #[implements(Branch)]
        #[syntax("$test $lhs `,` $rhs `,` $if_true `,` $if_false")]
        op br_if_imm[test: Test, rhs: Immediate](lhs: I64) successors(if_true, if_false);

        /// Ends a block that control never reaches the end of. If it does, the program ends with a message.
        #[traits(Terminator)]
        #[syntax("")]
        op unreachable;
    }
}

/// The codec of a number that an instruction has room for.
pub struct Immediate;

impl terrace_ir::AttrCodec for Immediate {
    type Value = i32;
    const DESCRIPTION: &'static str = "an i64 that fits 32 bits";

    fn read(slot: Option<Attr>, cx: &terrace_ir::Context) -> Option<i32> {
        i64::read(slot, cx)?.try_into().ok()
    }

    fn write(value: i32, cx: &terrace_ir::Context) -> Option<Attr> {
        i64::write(value.into(), cx)
    }

    fn parse(parser: &mut terrace_ir::Parser) -> Result<i32, terrace_ir::Diagnostic> {
        parser.integer()
    }

    fn print(value: i32, printer: &mut terrace_ir::Printer) {
        printer.integer(value);
    }
}

impl Width {
    /// The number of bytes.
    pub fn bytes(self) -> i32 {
        1 << self as u32
    }
}

/// The values of a function's body, in the order in which its `registers` list them.
pub fn values_in_order(body: &Body) -> impl Iterator<Item = Value> + '_ {
    let defined_in = |block: Block| {
        block.arguments(body).iter().copied().chain(block.ops(body).flat_map(|op| op.results(body)))
    };
    body.root().blocks(body).flat_map(defined_in)
}

/// The test of a conditional branch, and its number if it has one in place of a second register.
pub fn branch_test(op: Op, body: &Body) -> Option<(Test, Option<i32>)> {
    match op.view::<BrIfImm>(body) {
        Some(op) => Some((op.test(body), Some(op.rhs(body)))),
        None => op.view::<BrIf>(body).map(|op| (op.test(body), None)),
    }
}

/// Whether `branch` takes its first edge just if `arithmetic` overflows. The two make one instruction if that op
/// starts the block to which only the second edge leads.
pub fn tests_overflow_of(branch: Op, arithmetic: Op, body: &Body) -> bool {
    let computed = match arithmetic.view::<BinaryImm>(body) {
        Some(op) => Some((op.operation(body), Some(op.rhs(body)))),
        None => arithmetic.view::<BinaryOp>(body).map(|op| (op.operation(body), None)),
    };
    branch_test(branch, body).zip(computed).is_some_and(|((test, tested), (operation, number))| {
        Binary::CHECKED.contains(&(operation, test))
            && tested == number
            && branch.own_operands(body) == arithmetic.operands(body)
    })
}

fn build_constant(b: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
    let value = value.as_integer(b).filter(|_| ty == Type::I64)?;
    Some(constant(b, value))
}

fn fold_binary(op: BinaryOp, f: &Folder) -> Option<Attr> {
    Some(Attr::integer(f, op.operation(f).apply(f.integer(op.lhs(f))?, f.integer(op.rhs(f))?), Type::I64))
}

fn fold_binary_imm(op: BinaryImm, f: &Folder) -> Option<terrace_ir::Folded> {
    use Binary::*;
    match (f.integer(op.lhs(f)), op.operation(f), op.rhs(f)) {
        (Some(lhs), operation, rhs) => {
            Some(Attr::integer(f, operation.apply(lhs, rhs.into()), Type::I64).into())
        }
        (None, Add | Sub | Or | Xor | Shl | Shr | Ushr | Extend, 0) | (None, Mul, 1) => {
            Some(op.lhs(f).into())
        }
        _ => None,
    }
}

impl HasEffects for Load {
    fn effects(&self, body: &Body) -> Effects {
        if self.volatile(body) { Effects::ALL } else { Effects::READS | Effects::GUARDED }
    }
}

impl HasEffects for Store {
    fn effects(&self, body: &Body) -> Effects {
        if self.volatile(body) { Effects::ALL } else { Effects::WRITES | Effects::GUARDED }
    }
}

macro_rules! branches {
    ($($op:ident |$this:pat_param, $f:pat_param| $holds:expr;)*) => {$(
        impl Branch for $op {
            fn taken(&self, $f: &Folder) -> Option<usize> {
                let $this = self;
                Some(usize::from(!$holds))
            }

            fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]) {
                br(b, target, arguments);
            }
        }
    )*};
}

branches! {
    Br |_, _| true;
    BrIf |op, f| op.test(f).apply(f.integer(op.lhs(f))?, f.integer(op.rhs(f))?);
    BrIfImm |op, f| op.test(f).apply(f.integer(op.lhs(f))?, op.rhs(f).into());
}
