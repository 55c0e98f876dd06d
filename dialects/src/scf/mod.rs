//! MLIR's `scf` dialect: loops and conditionals that hold their code in regions.
//!
//! A builder leaves the regions empty. Beyond what MLIR allows, any of their blocks may end with an op that
//! [`Diverges`], such as `class.throw`.

mod canonical;
mod syntax;
mod verify;

use canonical::*;
use syntax::*;
use terrace_ir::constraints::*;
use terrace_ir::interfaces::HasEffects;
use terrace_ir::traits::*;
use terrace_ir::{Body, Effects, dialect};
use verify::*;

#[doc(inline)]
pub use self::scf::*;

dialect! {
    /// Loops and conditionals that hold their code in regions.
    #[upstream]
    #[doc(hidden)]
    scf {
        /// Runs its region for each counter from `lower` up to, and without, `upper`. The step must be positive.
        /// The region takes the counter and the carried values, and yields those for the next round.
        ///
        /// ```text
        /// %r = scf.for %k = %lower to %upper step %step iter_args(%x = %first) -> (f64) : i64 { ... }
        /// ```
        #[traits(RecursiveEffects, Guarded, LoopLike, SingleBlock, PassesValues)]
        #[custom_syntax(parse_for, print_for)]
        #[verify(verify_for)]
        #[canonicalize(skip_empty_range)]
        op for[unsignedCmp?: bool](lower: Integer, upper: Integer, step: Integer, initial: [Any]) -> (outputs: [Any])
            regions(each);

        /// Runs the first region if the condition is true, and else the second, which may be empty if there are
        /// no results.
        ///
        /// ```text
        /// %r = scf.if %condition -> (i64) { ... } else { ... }
        /// ```
        #[traits(RecursiveEffects, SingleBlock, PassesValues)]
        #[custom_syntax(parse_if, print_if)]
        #[verify(verify_if)]
        #[canonicalize(take_known_side)]
        op if(condition: I1) -> (outputs: [Any]) regions(if_true, if_false);

        /// Runs its two regions in turn, until the `scf.condition` that ends the first is false.
        ///
        /// ```text
        /// %r = scf.while (%x = %first) : (i64) -> f64 { ... } do { ... }
        /// ```
        #[traits(RecursiveEffects, MayFail, LoopLike, SingleBlock, PassesValues)]
        #[custom_syntax(parse_while, print_while)]
        #[verify(verify_while)]
        op while(initial: [Any]) -> (outputs: [Any]) regions(before, after);

        /// Runs its region, which may have many blocks, once.
        ///
        /// ```text
        /// %r = scf.execute_region -> i64 { ... }
        /// ```
        #[traits(RecursiveEffects, PassesValues)]
        #[implements(HasEffects)]
        #[custom_syntax(parse_execute_region, print_execute_region)]
        #[verify(verify_execute_region)]
        #[canonicalize(inline_only_block)]
        op execute_region[no_inline?: bool] -> (outputs: [Any]) regions(once);

        /// Gives its values to the second region of its `scf.while` if the condition is true, and else makes
        /// them the loop's results.
        ///
        /// ```text
        /// scf.condition(%condition) %x : i64
        /// ```
        #[traits(Pure, Terminator, HasParent<While>, PassesValues)]
        #[custom_syntax(parse_condition, print_condition)]
        op condition(condition: I1, values: [Any]);

        /// Ends a region, and gives its values to the op that holds it.
        #[traits(Pure, Terminator, PassesValues)]
        #[syntax("attr_dict ($values^ `:` type($values))?")]
        #[verify(verify_yield)]
        op yield(values: [Any]);
    }
}

impl HasEffects for ExecuteRegion {
    /// Several blocks may make a loop that never ends.
    fn effects(&self, body: &Body) -> Effects {
        if self.once(body).blocks(body).nth(1).is_some() { Effects::FAILS } else { Effects::NONE }
    }
}
