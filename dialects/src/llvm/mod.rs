//! MLIR's `llvm` dialect: the ops that lowering makes. MLIR verifies them in full when the back end hands
//! them over, and other ops and forms of the dialect are kept as they are.

mod interfaces;
mod syntax;

use crate::arith::{IntPredicate, truth_type};
use syntax::*;
use terrace_ir::constraints::*;
use terrace_ir::interfaces::{Branch, CallLike, HasEffects, ReturnLike};
use terrace_ir::traits::*;
use terrace_ir::{Attr, Context, Symbol, SymbolName, Type, dialect};

#[doc(inline)]
pub use self::llvm::*;
pub use syntax::{Integers, Linkage, Quoted};

/// In the constant indices of a `getelementptr`, the mark for an index that is an operand.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

macro_rules! declare {
    (
        pure { $($pure:ident)* } trapping { $($trapping:ident)* } cast { $($cast:ident)* }
        intrinsic { $($intrinsic:ident)* } overflow { $($overflow:ident)* }
        $($rest:tt)*
    ) => { dialect! {
        /// LLVM's instructions and types.
        #[upstream]
        #[constants(interfaces::build_constant)]
        #[doc(hidden)]
        llvm {
            $($rest)*
            $(
                /// LLVM's instruction of this name.
                #[traits(Pure, SameOperandsAndResultType)]
                #[syntax("$lhs `,` $rhs `:` type($result)")]
                op $pure(lhs: Any, rhs: Any) -> (result: Any);
            )*
            $(
                /// LLVM's instruction of this name, which is undefined for a zero divisor.
                #[traits(Guarded, SameOperandsAndResultType)]
                #[syntax("$lhs `,` $rhs `:` type($result)")]
                op $trapping(lhs: Any, rhs: Any) -> (result: Any);
            )*
            $(
                /// LLVM's cast of this name.
                #[traits(Pure)]
                #[syntax("$value `:` type($value) `to` type($result)")]
                op $cast(value: Any) -> (result: Any);
            )*
            $(
                /// LLVM's intrinsic of this name.
                #[traits(Pure, SameOperandsAndResultType)]
                #[syntax("`(` $arguments `)` `:` signature")]
                op intr.$intrinsic(arguments: [Any]) -> (result: Any);
            )*
            $(
                /// The wrapped result, and whether it overflowed, as a struct.
                #[traits(Pure)]
                op intr.$overflow.with.overflow(lhs: Any, rhs: Any) -> (result: Any);
            )*
        }
    } };
}

declare! {
    pure { add sub mul and or xor shl ashr lshr fadd fsub fmul fdiv frem }
    trapping { sdiv udiv srem urem }
    cast { sext zext trunc fpext fptrunc sitofp uitofp fptosi fptoui bitcast ptrtoint inttoptr }
    intrinsic { smin smax umin umax fabs sqrt floor ceil trunc roundeven exp log sin cos pow copysign }
    overflow { sadd ssub smul }

    /// How `fcmp` compares. The cases are in the order of those of `arith.cmpf`.
    enum FloatPredicate { _false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, _true }

    /// An address.
    type ptr;

    /// The result type of a function that has no result.
    type void;

    /// An unnamed struct.
    ///
    /// ```text
    /// !llvm.struct<packed (i8, i64)>
    /// ```
    #[custom_syntax(parse_struct, print_struct)]
    type struct(packed: bool, fields: Vec<Type>);

    /// A fixed number of elements of one type.
    ///
    /// ```text
    /// !llvm.array<4 x i64>
    /// ```
    #[custom_syntax(parse_array, print_array)]
    type array(length: u32, element: Type);

    /// The type of a function.
    ///
    /// ```text
    /// !llvm.func<i64 (f64, f64)>
    /// ```
    #[custom_syntax(parse_function_type, print_function_type)]
    type func as FunctionType(result: Type, parameters: Vec<Type>);

    /// A function.
    ///
    /// ```text
    /// llvm.func @f(%x: i64) -> i64 { ... }
    /// ```
    #[traits(IsolatedFromAbove, FunctionLike)]
    #[custom_syntax(parse_func, print_func)]
    op func[sym_name: SymbolName, function_type: Type, arg_attrs?: Attr, res_attrs?: Attr] regions(body);

    /// A global. Its region, if it has a block, returns the initial value.
    #[traits(IsolatedFromAbove)]
    #[syntax("$linkage (`constant` $constant^)? $sym_name `(` ($value^)? `)` attr_dict `:` $global_type ($initializer^)?")]
    op mlir.global as Global[
        sym_name: SymbolName, global_type: Type, linkage: Linkage, constant: bool, value?: Attr, alignment?: i64, addr_space?: Attr
    ] regions(initializer);

    /// The address of a global or a function.
    #[traits(Pure)]
    #[syntax("$global_name `:` type($result)")]
    op mlir.addressof as AddressOf[global_name: Symbol] -> (result: Any);

    /// A number, or an array of bytes.
    #[traits(Pure, ConstantLike)]
    #[syntax("`(` $value `)` `:` type($result)")]
    op mlir.constant as Constant[value: Attr] -> (result: Any);

    /// The value whose bytes are all zero.
    #[traits(Pure)]
    #[syntax("`:` type($result)")]
    op mlir.zero as Zero -> (result: Any);

    /// Calls a function by its symbol, or else the one that the first operand points at.
    ///
    /// ```text
    /// %r = llvm.call @f(%x) : (i64) -> i64
    /// ```
    #[implements(CallLike)]
    #[custom_syntax(parse_call, print_call)]
    op call[callee: Option<Symbol>, op_bundle_sizes: Integers<32>](arguments: [Any], bundles: [Any]) -> (output?: Any);

    /// Leaves the function.
    #[traits(Terminator)]
    #[implements(ReturnLike)]
    #[syntax("attr_dict ($value^ `:` type($value))?")]
    op return(value?: Any);

    /// Goes to a block.
    #[traits(Pure, Terminator)]
    #[implements(Branch)]
    #[syntax("$target")]
    op br successors(target);

    /// Goes to the first block if the condition is true, and else to the second.
    #[traits(Pure, Terminator)]
    #[implements(Branch)]
    #[syntax("$condition `,` $if_true `,` $if_false")]
    op cond_br(condition: I1) successors(if_true, if_false);

    /// Ends a block that control never reaches the end of.
    #[traits(Terminator, Diverges, Guarded)]
    #[syntax("")]
    op unreachable;

    /// The float with the other sign.
    #[traits(Pure, SameOperandsAndResultType)]
    #[syntax("$operand `:` type($result)")]
    op fneg(operand: Any) -> (result: Any);

    /// Compares two integers or addresses.
    #[traits(Pure, SameTypeOperands)]
    #[syntax("$predicate $lhs `,` $rhs `:` type($lhs)")]
    op icmp[predicate: Quoted<IntPredicate>](lhs: Any, rhs: Any) -> (result: Any = truth_type(lhs, cx));

    /// Compares two floats.
    #[traits(Pure, SameTypeOperands)]
    #[syntax("$predicate $lhs `,` $rhs `:` type($lhs)")]
    op fcmp[predicate: Quoted<FloatPredicate>](lhs: Any, rhs: Any) -> (result: Any = truth_type(lhs, cx));

    /// The second operand if the first is true, and else the third.
    #[traits(Pure)]
    #[syntax("$condition `,` $if_true `,` $if_false `:` type($condition) `,` type($result)")]
    op select(condition: Any, if_true: Any, if_false: Any) -> (result: Any = if_true);

    /// Makes room in the frame.
    #[traits(TiedToFrame, Allocates)]
    #[syntax("$count `x` $elem_type `:` signature")]
    op alloca[elem_type: Type, alignment?: i64](count: Any) -> (result: Any);

    /// Reads the value at an address.
    #[implements(HasEffects)]
    #[syntax("(`volatile` $volatile_^)? $address `:` type($address) `->` type($result)")]
    op load[volatile_: bool, alignment: Option<i64>](address: Any) -> (result: Any);

    /// Writes a value to an address.
    #[implements(HasEffects)]
    #[syntax("(`volatile` $volatile_^)? $value `,` $address `:` type($value) `,` type($address)")]
    op store[volatile_: bool, alignment: Option<i64>](value: Any, address: Any);

    /// Copies bytes between runs that may overlap.
    #[implements(HasEffects)]
    op intr.memmove[isVolatile: Attr](target: Any, source: Any, size: Any);

    /// The address of an element.
    ///
    /// ```text
    /// %r = llvm.getelementptr %base[%index, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i64)>
    /// ```
    #[traits(Pure)]
    #[custom_syntax(parse_getelementptr, print_getelementptr)]
    op getelementptr[elem_type: Type, rawConstantIndices: Integers<32>](base: Any, indices: [Any]) -> (result: Any);

    /// An element of a struct or array.
    #[traits(Pure)]
    #[syntax("$container `[` $position `]` `:` type($container)")]
    op extractvalue[position: Integers<64>](container: Any) -> (result: Any = element_type(cx, container, &position));

    /// A struct or array with one element replaced.
    #[traits(Pure)]
    #[syntax("$value `,` $container `[` $position `]` `:` type($container)")]
    op insertvalue[position: Integers<64>](container: Any, value: Any) -> (result: Any = container);
}

fn element_type(cx: &Context, container: Type, position: &[i64]) -> Option<Type> {
    position.iter().try_fold(container, |container, &index| match container.view::<Struct>(cx) {
        Some(Struct { fields, .. }) => fields.get(usize::try_from(index).ok()?).copied(),
        None => Some(container.view::<Array>(cx)?.element),
    })
}
