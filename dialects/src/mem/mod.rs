//! The `mem` dialect: structs, unions, arrays, pointers and globals, with the target's C layout.

mod access;
pub(crate) mod c;
mod fields;
mod fold;
mod layout;
mod verify;

use terrace_ir::constraints::*;
use terrace_ir::interfaces::{HasEffects, MemoryAccess, StackSlot};
use terrace_ir::traits::*;
use terrace_ir::{Attr, Constraint, Context, Name, Symbol, SymbolName, Type, dialect};
use verify::*;

#[doc(inline)]
pub use self::mem::*;
pub use c::{EXPORT, FIXED, HEADER, SYMBOL};
pub use fields::Fields;
pub use layout::{DataLayout, Layout, POINTER, Record};

dialect! {
    /// Structs, unions, arrays, pointers and globals, with the target's C layout. The builtin `tuple` is the
    /// unnamed struct, and `none` has no size.
    #[doc(hidden)]
    mem {
        /// The address of a value or function of the given type, or of anything. It may be null.
        #[traits(Address)]
        type ptr(pointee: Option<Type>);

        /// A value of the struct that a `mem.struct` defines.
        #[verify(verify_struct_type)]
        type struct(name: Symbol);

        /// A value of the untagged union that a `mem.union` defines.
        #[verify(verify_union_type)]
        type union(name: Symbol);

        /// A fixed number of elements of one type.
        type array(element: Type, length: u32);

        /// In a global's initial value: the offset in bytes of a struct's field.
        attr offset_of(record: Symbol, field: Name);

        /// Defines a struct. A `packed` one has no padding, and an alignment of 1.
        #[syntax("$sym_name (`packed` $packed^)? $fields attr_dict_with_keyword")]
        #[verify(verify_record)]
        op struct as DefineStruct[sym_name: SymbolName, packed: bool, fields: Fields];

        /// Defines an untagged union, whose fields share their bytes.
        #[syntax("$sym_name $fields attr_dict_with_keyword")]
        #[verify(verify_record)]
        op union as DefineUnion[sym_name: SymbolName, fields: Fields];

        /// Defines a global, which starts as zeros unless it has a value: a number, `@symbol` for an address,
        /// `#mem.offset_of`, a string for an array of `i8`, `[...]` for an aggregate, or `unit` for zeros.
        #[syntax("(`constant` $constant^)? $sym_name `:` $ty (`=` $value^)? attr_dict_with_keyword")]
        #[verify(verify_global)]
        op global[sym_name: SymbolName, ty: Type, constant: bool, value: Option<Attr>];

        /// The address of a global or a function.
        #[traits(Pure)]
        #[syntax("$target `:` type($result)")]
        #[verify(verify_address_of)]
        op address_of[target: Symbol] -> (result: Ptr);

        /// The address of a slot in the function's frame, which is not initialised. However often the op
        /// runs in one call, there is one slot.
        #[traits(Allocates)]
        #[implements(StackSlot)]
        #[syntax("$element")]
        op alloca[element: Type] -> (result: Ptr = pointer_to(cx, element));

        /// The address of one zeroed value, or of `count` of them, on the collected heap.
        #[traits(Allocates)]
        #[syntax("$element (`,` $count^)?")]
        op alloc[element: Type](count?: I64) -> (result: Ptr = pointer_to(cx, element));

        /// Reads the value at an address.
        #[implements(HasEffects, MemoryAccess)]
        #[syntax("(`volatile` $volatile^)? $address `:` type($result)")]
        op load[volatile?: bool](address: TypedPtr) -> (result: Any = pointee(cx, address));

        /// Writes a value to an address.
        #[implements(HasEffects, MemoryAccess)]
        #[syntax("(`volatile` $volatile^)? $value `,` $address `:` type($value)")]
        #[verify(verify_store)]
        op store[volatile?: bool](value: Any, address: TypedPtr);

        /// Copies `count` values from `source` to `target`. The two runs may overlap.
        #[traits(ReadsMemory, WritesMemory, Guarded)]
        #[syntax("$target `,` $source `,` $count `:` type($target)")]
        #[verify(verify_copy)]
        op copy as CopyValues(target: TypedPtr, source: TypedPtr, count: I64);

        /// The address of a field of the struct or union at an address.
        #[traits(Pure)]
        #[syntax("$address `[` $field `]` `:` type($result)")]
        #[verify(verify_field)]
        op field[field: Name](address: TypedPtr) -> (result: TypedPtr);

        /// The address `index` values further on.
        #[traits(Pure)]
        #[fold(fold::element)]
        #[syntax("$address `[` $index `]` `:` type($address)")]
        op element(address: TypedPtr, index: I64) -> (result: Ptr = address);

        /// The same address, with another type.
        #[traits(Pure)]
        #[fold(fold::cast)]
        #[canonicalize(fold::merge_casts)]
        #[syntax("$value `:` type($value) `to` type($result)")]
        op cast(value: Address) -> (result: Address);

        /// An address as a number, which keeps nothing alive.
        #[traits(Pure)]
        #[syntax("$address")]
        op to_integer(address: Ptr) -> (result: I64);

        /// The address that a number stands for.
        #[traits(Pure)]
        #[syntax("$number `:` type($result)")]
        op from_integer(number: I64) -> (result: Ptr);

        /// Whether two addresses are equal.
        #[traits(Pure, Commutative, SameTypeOperands)]
        #[fold(fold::equal)]
        #[syntax("$lhs `,` $rhs `:` type($lhs)")]
        op equal(lhs: Ptr, rhs: Ptr) -> (result: I1);

        /// The value whose bytes are all zero: a null pointer, a zeroed aggregate, or the value of `none`.
        #[traits(Pure)]
        #[fold(fold::zero)]
        #[syntax("`:` type($result)")]
        op zero -> (result: Any);

        /// The size of a type in bytes.
        #[traits(Pure)]
        #[syntax("$ty")]
        op size_of[ty: Type] -> (result: I64);

        /// The tuple, struct or array of the given elements.
        #[traits(Pure, PacksTuple)]
        #[fold(fold::pack)]
        #[syntax("$elements `:` type($result)")]
        #[verify(verify_pack)]
        op pack(elements: [Any]) -> (result: Any);

        /// An element of a tuple, struct or array.
        #[traits(Pure, ReadsTuple)]
        #[fold(fold::extract)]
        #[canonicalize(fold::extract_from_zero)]
        #[syntax("$aggregate `[` $index `]` `:` type($result)")]
        #[verify(verify_extract)]
        op extract[index: u32](aggregate: Any) -> (result: Any);

        /// A tuple, struct or array with one element replaced.
        #[traits(Pure)]
        #[fold(fold::insert)]
        #[syntax("$value `,` $aggregate `[` $index `]` `:` type($aggregate)")]
        #[verify(verify_insert)]
        op insert[index: u32](value: Any, aggregate: Any) -> (result: Any = aggregate);

        /// Calls the function at an address.
        #[traits(PassesValues)]
        #[syntax("$callee `(` $arguments `)` `:` signature")]
        #[verify(verify_call_indirect)]
        op call_indirect(callee: TypedPtr, arguments: [Any]) -> (outputs: [Any]);

        /// An address at which C can call a function, with C's convention.
        #[traits(Pure)]
        #[syntax("$target `:` type($result)")]
        #[verify(c::verify_callback)]
        op callback[target: Symbol] -> (result: Ptr);

        /// Calls the C function at an address, with C's convention.
        #[syntax("$callee `(` $arguments `)` `:` signature")]
        #[verify(c::verify_call_c)]
        op call_c(callee: Ptr, arguments: [Any]) -> (outputs: [Any]);

        /// The wrapped sum, and whether it overflowed as a signed number.
        #[traits(Pure, Commutative, SameTypeOperands)]
        #[fold(fold::add_overflow)]
        #[syntax("$lhs `,` $rhs `:` type($lhs)")]
        op add_overflow(lhs: Integer, rhs: Integer) -> (result: Integer = lhs, overflowed: I1);

        /// The wrapped difference, and whether it overflowed as a signed number.
        #[traits(Pure, SameTypeOperands)]
        #[fold(fold::sub_overflow)]
        #[syntax("$lhs `,` $rhs `:` type($lhs)")]
        op sub_overflow(lhs: Integer, rhs: Integer) -> (result: Integer = lhs, overflowed: I1);

        /// The wrapped product, and whether it overflowed as a signed number.
        #[traits(Pure, Commutative, SameTypeOperands)]
        #[fold(fold::mul_overflow)]
        #[syntax("$lhs `,` $rhs `:` type($lhs)")]
        op mul_overflow(lhs: Integer, rhs: Integer) -> (result: Integer = lhs, overflowed: I1);

        /// Ends a block that control never reaches the end of.
        #[traits(Terminator, Diverges, Guarded)]
        #[syntax("")]
        op unreachable;
    }
}

/// A unit attribute on a global: no load from it runs before a store to it has, and only its module uses it.
#[doc(hidden)]
pub const WRITTEN_FIRST: &str = "mem.written_first";

/// A unit attribute on a function: the paths that call it are rarely taken.
pub const COLD: &str = "mem.cold";

/// A unit attribute on a declared function: it has no effect, and its results depend only on its arguments.
pub const PURE: &str = "mem.pure";

/// A unit attribute on a struct: its first field never points into the heap, so the collector need not look at it.
#[doc(hidden)]
pub const STATIC_HEADER: &str = "mem.static_header";

/// A string on a struct or union: its name in the source.
#[doc(hidden)]
pub const SOURCE_NAME: &str = "mem.source_name";

/// An array of strings on a struct that is the fields of a class: that class and its ancestors, in their order.
#[doc(hidden)]
pub const SOURCE_ORDER: &str = "mem.source_order";

/// The trait of types that are one address, such as pointers and references; and the constraint to be one.
pub struct Address;

impl Constraint for Address {
    const DESCRIPTION: &'static str = "a pointer or reference";

    fn accepts(ty: Type, cx: &Context) -> bool {
        ty.def(cx).is_some_and(|def| def.has::<Address>())
    }
}

/// Accepts a pointer that says what it points at.
pub struct TypedPtr;

impl Constraint for TypedPtr {
    const DESCRIPTION: &'static str = "a !mem.ptr<...>";

    fn accepts(ty: Type, cx: &Context) -> bool {
        pointee(cx, ty).is_some()
    }
}

/// `!mem.ptr<pointee>`
pub fn pointer_to(cx: &Context, pointee: Type) -> Type {
    Ptr { pointee: Some(pointee) }.intern(cx)
}

/// `!mem.ptr`
pub fn untyped_pointer(cx: &Context) -> Type {
    Ptr { pointee: None }.intern(cx)
}

/// What `pointer` points at, if it is a pointer that says.
pub fn pointee(cx: &Context, pointer: Type) -> Option<Type> {
    pointer.view::<Ptr>(cx)?.pointee
}
