//! The `class` dialect: classes with multiple inheritance, tagged unions, checked arithmetic, exceptions,
//! closures and generators. It knows no source language.
//!
//! An op that can fail names a *fault*: a function that makes the exception to throw. Without one, failing
//! ends the program with a message. A fault does nothing else, so an op that cannot fail never needs it.
//!
//! A field is reached only by its name: through these ops, or the pointer that `class.field_address` gives.
//!
//! A reference is all zeros until its variable or field is first written. So each op that looks into an object
//! is `Guarded`: it must stay under the test that the reference was set.

mod fold;
mod hierarchy;
mod layout;
mod linearize;
mod slots;
mod traceback;
mod verify;
mod verify_control;
mod verify_def;

use crate::func::FunctionType;
use crate::mem::{Address, TypedPtr};
use terrace_ir::constraints::{Any as Anything, *};
use terrace_ir::traits::*;
use terrace_ir::{Attr, Constraint, Context, Ident, Name, Symbol, SymbolName, Type, dialect};
use verify::*;
use verify_control::*;
use verify_def::*;

#[doc(inline)]
pub use self::class::*;
pub use hierarchy::{Class, ClassId, FieldInfo, Hierarchy, MethodInfo};
pub use layout::{Cell, ObjectLayout, Placement};
pub use linearize::c3;
pub use slots::Slots;
pub use traceback::{caller_frames, traceback_frames};

/// The attribute of `@main` that names the function `(exception) -> i32` which reports an exception that
/// nothing caught, and returns the exit status.
pub const UNCAUGHT: &str = "class.uncaught";

/// The attribute of `@main` that names the function `(!class.any, !class.str) -> ()` which is given each frame
/// that an exception passes, innermost first. The [`UNCAUGHT`] function then prints the traceback. Without it,
/// the runtime keeps the frames of the last exception, and prints them.
pub const TRACE: &str = "class.trace";

/// The attribute of a function that gives the name to show in tracebacks, in place of its symbol.
pub const FRAME_NAME: &str = "class.frame_name";

/// The attribute of a function that gives the name to show in a debugger, in place of its [`FRAME_NAME`].
pub const DEBUG_NAME: &str = "class.debug_name";

dialect! {
    /// Classes with multiple inheritance, tagged unions, checked arithmetic, exceptions, closures and generators.
    #[constants(fold::build_constant)]
    #[doc(hidden)]
    class {
        /// A reference to an object of a class, or of one of its subclasses. It is never null.
        #[traits(Address)]
        #[verify(verify_ref_type)]
        type ref(class: Symbol);

        /// A reference to an object of any class.
        #[traits(Address)]
        type any as AnyRef;

        /// An immutable string of the runtime.
        #[traits(Address)]
        type str;

        /// A value of one of the variants, which knows which. Variants go by their index.
        #[verify(verify_union_type)]
        type union(variants: Vec<Type>);

        /// Defines a class. Its bases are searched in C3 order, or else depth first from the left. The name
        /// after `as` is what `class.name_of` gives in place of the symbol. The classes after `implements` are
        /// searched last, and put no demand on the order.
        #[traits(IsolatedFromAbove, NoTerminator)]
        #[syntax("$sym_name (`as` $display_name^)? (`:` $bases^)? (`implements` $interfaces^)? (`depth_first` $depth_first^)? attr_dict_with_keyword $members")]
        #[verify(verify_def)]
        op def[sym_name: SymbolName, display_name: Option<Ident>, bases: Vec<Symbol>, interfaces?: Vec<Symbol>, depth_first?: bool] regions(members);

        /// Gives a class a field. Fields of one name in a hierarchy are one field. It starts as its default,
        /// or as zeros. With `unset`, reading it before it is written throws what that fault makes of the
        /// class's name and the field's; `tracked` only records whether it was written.
        #[traits(HasParent<Def>)]
        #[syntax("$field `:` $ty (`=` $default^)? (`unset` $unset^)? (`tracked` $tracked^)? attr_dict_with_keyword")]
        #[verify(verify_field)]
        op field[field: Name, ty: Type, unset: Option<Symbol>, default?: Attr, tracked?: bool];

        /// Gives a class a virtual method, whose function takes the object first. Methods of one selector in a
        /// hierarchy agree in the rest of their signature. A `final` one cannot be overridden. A static
        /// method is a plain function.
        #[traits(HasParent<Def>)]
        #[syntax("(`final` $is_final^)? $selector `=` $function")]
        #[verify(verify_method)]
        op method[selector: Name, function: Symbol, is_final?: bool];

        /// Gives a class a method that each subclass with objects must define. Its signature leaves the
        /// object out. A class with only these is an interface.
        #[traits(HasParent<Def>)]
        #[syntax("$selector `:` $signature attr_dict_with_keyword")]
        op abstract as AbstractMethod[selector: Name, signature: FunctionType];

        /// Puts a word in the vtable of exactly this class. Methods become these when dispatch is lowered.
        #[traits(HasParent<Def>)]
        #[syntax("$index `:` $ty `=` $value attr_dict_with_keyword")]
        #[verify(verify_slot)]
        op slot[index: u32, ty: Type, value: Attr];

        /// Makes an object, whose fields have their starting values. It runs no constructor.
        #[traits(Allocates)]
        #[syntax("$class")]
        #[verify(verify_new)]
        op new[class: Symbol] -> (result: Ref = reference_to(cx, class));

        /// Reads a field. It fails if the field is `unset` and has not been written.
        #[traits(ReadsMemory, MayFail, Guarded)]
        #[canonicalize(fold::read_without_test)]
        #[syntax("$object `[` $field `]` `:` type($result)")]
        #[verify(verify_get)]
        op get[field: Name](object: Ref) -> (result: Anything);

        /// Reads a field without looking whether it was written.
        #[traits(ReadsMemory, Guarded)]
        #[syntax("$object `[` $field `]` `:` type($result)")]
        #[canonicalize(fold::skip_upcast)] #[verify(verify_read)]
        op read[field: Name](object: Ref) -> (result: Anything);

        /// The address of a field, whether or not it was written. A store through it does not count as writing it.
        #[traits(ReadsMemory, Guarded)]
        #[syntax("$object `[` $field `]` `:` type($result)")]
        #[verify(verify_field_address)]
        op field_address[field: Name](object: Ref) -> (result: TypedPtr);

        /// Writes a field.
        #[traits(WritesMemory, Guarded)]
        #[syntax("$object `[` $field `]` `=` $value `:` type($value)")]
        #[canonicalize(fold::skip_upcast)] #[verify(verify_set)]
        op set[field: Name](object: Ref, value: Anything);

        /// Whether a field that is `unset` or `tracked` has been written.
        #[traits(ReadsMemory, Guarded)]
        #[syntax("$object `[` $field `]`")]
        #[verify(verify_is_set)]
        op is_set[field: Name](object: Ref) -> (result: I1);

        /// Calls the first method with the selector in the MRO of the object's class.
        #[traits(PassesValues)]
        #[syntax("$object `[` $selector `]` `(` $arguments `)` `:` signature")]
        #[verify(verify_call_virtual)]
        op call_virtual[selector: Name](object: Ref, arguments: [Anything]) -> (outputs: [Anything]);

        /// Calls the first method with the selector that comes after a class in the MRO of the object's class.
        #[traits(PassesValues)]
        #[syntax("$object `[` $selector `after` $after `]` `(` $arguments `)` `:` signature")]
        #[verify(verify_call_next)]
        op call_next[after: Symbol, selector: Name](object: Ref, arguments: [Anything]) -> (outputs: [Anything]);

        /// Reads a word of the vtable of the object's class, which must have it.
        #[traits(Guarded)]
        #[syntax("$object `[` $index `]` `:` type($result)")]
        op load_slot[index: u32](object: Object) -> (result: Anything);

        /// Whether the object's class is the given one or a subclass of it.
        #[traits(Guarded)]
        #[fold(fold::isinstance)]
        #[syntax("$object `,` $class")]
        #[verify(verify_class_test)]
        op isinstance[class: Symbol](object: Object) -> (result: I1);

        /// Whether the object's class is the given one itself.
        #[traits(Guarded)]
        #[fold(fold::is_exactly)]
        #[syntax("$object `,` $class")]
        #[verify(verify_class_test)]
        op is_exactly[class: Symbol](object: Object) -> (result: I1);

        /// The name of the object's class.
        #[traits(Guarded)]
        #[syntax("$object")]
        op name_of(object: Object) -> (result: Str);

        /// The same object, seen as one of its bases or as `!class.any`.
        #[traits(Pure)]
        #[fold(fold::cast)]
        #[canonicalize(fold::skip_upcast)]
        #[syntax("$object `to` type($result)")]
        #[verify(verify_upcast)]
        op upcast(object: Object) -> (result: Object);

        /// The same object, seen as any class that it is known to be an instance of. Nothing checks that, so
        /// the op must stay under the test that does.
        #[traits(Guarded)]
        #[fold(fold::cast)]
        #[canonicalize(fold::skip_upcast)]
        #[syntax("$object `to` type($result)")]
        op downcast(object: Object) -> (result: Object);

        /// Whether two references are to one object.
        #[traits(Pure, Commutative)]
        #[fold(fold::same)]
        #[syntax("$lhs `,` $rhs")]
        op same(lhs: Object, rhs: Object) -> (result: I1);

        /// Whether two optional references are both none, or to one object.
        #[traits(Pure, Commutative, SameTypeOperands)]
        #[fold(fold::identical)]
        #[syntax("$lhs `,` $rhs `:` type($lhs)")]
        #[verify(verify_identical)]
        op identical(lhs: Union, rhs: Union) -> (result: I1);

        /// A string.
        #[traits(Pure, ConstantLike)]
        #[syntax("$value")]
        op string as StringLiteral[value: Ident] -> (result: Str);

        /// The union that holds a value as one of its variants.
        #[traits(Pure)]
        #[fold(fold::wrap)]
        #[syntax("$value `as` $variant `:` type($result)")]
        #[verify(verify_wrap)]
        op wrap[variant: u32](value: Anything) -> (result: Union);

        /// Whether a union holds a variant.
        #[traits(Pure)]
        #[fold(fold::is)]
        #[syntax("$value `[` $variant `]` `:` type($value)")]
        #[verify(verify_is)]
        op is[variant: u32](value: Union) -> (result: I1);

        /// The value of the variant that a union is known to hold. Nothing checks that, so the op must stay
        /// under the test that does.
        #[traits(Guarded)]
        #[fold(fold::unwrap)]
        #[syntax("$value `[` $variant `]` `:` type($value)")]
        #[verify(verify_unwrap)]
        op unwrap[variant: u32](value: Union) -> (result: Anything = variant_type(cx, value, variant));

        /// Throws an object, which leaves each function on the way until something catches it.
        #[traits(Terminator, Diverges, MayFail)]
        #[syntax("$exception")]
        op throw(exception: Object);

        /// Throws an object that was caught, without adding this place to its traceback.
        #[traits(Terminator, Diverges, MayFail)]
        #[syntax("$exception")]
        op rethrow(exception: Object);

        /// Runs its first region. If anything is thrown there, the second runs, with that as a `!class.any`.
        /// Either may have many blocks, and ends with `class.leave`. To catch only some exceptions, test their
        /// class and rethrow the others.
        #[traits(PassesValues)]
        #[syntax("(`->` type($outputs)^)? $attempt `catch` $handler")]
        #[verify(verify_try)]
        op try -> (outputs: [Anything]) regions(attempt, handler);

        /// As `class.try`, for the exceptions that a filter accepts: a function from a `!class.any` and the values
        /// to an `i1`. At a throw, the filters of all that are under way are asked, from the innermost outwards,
        /// until one accepts or a `class.try` is met. Only then do the cleanups in between run. A filter that
        /// throws declines.
        #[traits(PassesValues)]
        #[syntax("$filter `(` $captures `)` `:` signature $attempt `catch` $handler")]
        #[verify(verify_try_when)]
        op try_when[filter: Symbol](captures: [Anything]) -> (outputs: [Anything]) regions(attempt, handler);

        /// Runs its first region, and then the second, however the first ended. The second takes a
        /// `!class.union<none, !class.any>`, which is what was thrown. It ends with `class.resume`, or with a
        /// `class.leave`, which drops the exception or the results of the first.
        #[traits(PassesValues)]
        #[syntax("(`->` type($outputs)^)? $attempt `finally` $cleanup")]
        #[verify(verify_ensure)]
        op ensure -> (outputs: [Anything]) regions(attempt, cleanup);

        /// Ends a region of a `class.try`, a `class.try_when` or a `class.ensure`, and gives that op its results.
        #[traits(Terminator, PassesValues)]
        #[syntax("attr_dict ($values^ `:` type($values))?")]
        #[verify(verify_leave)]
        op leave(values: [Anything]);

        /// Ends a cleanup, and goes on as the first region of its `class.ensure` ended.
        #[traits(Terminator, HasParent<Ensure>)]
        #[syntax("")]
        op resume;

        /// Makes an object of a new subclass of the result's class, whose method `selector` is the function.
        /// That takes the object first, as the result's type, and reads the values with `class.captured`. All
        /// closures of one function agree in their types and selector.
        #[traits(Allocates)]
        #[syntax("$selector `=` $function `(` $captures `)` `:` signature")]
        #[verify(verify_closure)]
        op closure[selector: Name, function: Symbol](captures: [Anything]) -> (result: Ref);

        /// One of the values that a closure of the function was made with.
        #[traits(Guarded)]
        #[syntax("$closure `[` $index `of` $function `]` `:` type($result)")]
        #[verify(verify_captured)]
        op captured[function: Symbol, index: u32](closure: Ref) -> (result: Anything);

        /// Returns values from a function, whose first parameter is an object that then keeps its state. The
        /// next call with that object goes on here, and its other arguments are this op's results. Once the
        /// function has returned or thrown, the next call starts it afresh. No call may be made with an object
        /// whose last call has not ended.
        #[traits(TiedToFrame, PassesValues)]
        #[syntax("`(` $values `)` `:` signature")]
        #[verify(verify_yield)]
        op yield(values: [Anything]) -> (received: [Anything]);

        /// Fails unless the condition is true.
        #[traits(MayFail)]
        #[fold(fold::check)]
        #[syntax("$condition (`else` $fault^)?")]
        #[verify(verify_faults)]
        op check[fault: Option<Symbol>](condition: I1);

        /// The signed sum. It fails on overflow.
        #[traits(MayFail, Commutative, SameOperandsAndResultType)]
        #[fold(fold::add)]
        #[syntax("$lhs `,` $rhs (`else` $overflow^)? `:` type($result)")]
        #[verify(verify_faults)]
        op add[overflow: Option<Symbol>](lhs: Number, rhs: Number) -> (result: Number);

        /// The signed difference. It fails on overflow.
        #[traits(MayFail, SameOperandsAndResultType)]
        #[fold(fold::sub)]
        #[syntax("$lhs `,` $rhs (`else` $overflow^)? `:` type($result)")]
        #[verify(verify_faults)]
        op sub[overflow: Option<Symbol>](lhs: Number, rhs: Number) -> (result: Number);

        /// The signed product. It fails on overflow.
        #[traits(MayFail, Commutative, SameOperandsAndResultType)]
        #[fold(fold::mul)]
        #[syntax("$lhs `,` $rhs (`else` $overflow^)? `:` type($result)")]
        #[verify(verify_faults)]
        op mul[overflow: Option<Symbol>](lhs: Number, rhs: Number) -> (result: Number);

        /// The signed quotient, rounded down. It fails for a zero divisor, and on overflow.
        #[traits(MayFail, SameOperandsAndResultType)]
        #[fold(fold::floordiv)]
        #[syntax("$lhs `,` $rhs (`else` $zero^)? (`overflow` $overflow^)? `:` type($result)")]
        #[verify(verify_faults)]
        op floordiv[zero: Option<Symbol>, overflow: Option<Symbol>](lhs: Number, rhs: Number) -> (result: Number);

        /// The remainder with the sign of the divisor. It fails for a zero divisor.
        #[traits(MayFail, SameOperandsAndResultType)]
        #[fold(fold::modulo)]
        #[syntax("$lhs `,` $rhs (`else` $zero^)? `:` type($result)")]
        #[verify(verify_faults)]
        op mod as Modulo[zero: Option<Symbol>](lhs: Number, rhs: Number) -> (result: Number);
    }
}

/// Accepts what checked arithmetic works on: an integer that has room for 1, and that the machine can divide.
pub struct Number;

impl Constraint for Number {
    const DESCRIPTION: &'static str = "a signless integer of 2 to 64 bits";

    fn accepts(ty: Type, cx: &Context) -> bool {
        ty == Type::I64 || ty.integer_width(cx).is_some_and(|width| (2..=64).contains(&width))
    }
}

/// Accepts a reference to an object.
pub struct Object;

impl Constraint for Object {
    const DESCRIPTION: &'static str = "a !class.ref or !class.any";

    fn accepts(ty: Type, cx: &Context) -> bool {
        ty.is::<Ref>(cx) || ty.is::<AnyRef>(cx)
    }
}

/// `!class.ref<@class>`
pub fn reference_to(cx: &Context, class: Symbol) -> Type {
    Ref { class }.intern(cx)
}

/// `!class.union<none, !class.any>`: what was thrown, if anything.
pub fn optional_exception(cx: &Context) -> Type {
    Union { variants: vec![Type::NONE, AnyRef.intern(cx)] }.intern(cx)
}

/// The type of the variant at `index`, if `union` is a union that has it.
pub fn variant_type(cx: &Context, union: Type, index: u32) -> Option<Type> {
    union.view::<Union>(cx)?.variants.get(index as usize).copied()
}
