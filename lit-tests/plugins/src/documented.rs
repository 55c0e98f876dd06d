//! Declarations whose documentation has all that means something in Markdown.

use terrace::prelude::*;

dialect! {
    /// Ops for the reference.
    documented {
        /// Either <b> | *c*, `x | y. z` or a [`Link`]. More
        /// of snake_case.
        ///
        /// # No heading
        ///
        /// ```mlir
        /// <kept> | as it is
        /// ```
        #[syntax("$rest `|` $maybe")]
        op a.b(rest: [F64], maybe?: I1);

        /// An ` alone.
        op ab as Other;
    }
}

pub struct Documented;

impl Plugin for Documented {
    fn register(&self, registry: &mut Registry) {
        registry.dialect(documented::DIALECT).pass(Documented);
    }
}

impl Pass for Documented {
    fn info(&self) -> PassInfo {
        PassInfo::new("documented")
            .option(PassOption::<String>::new("mode", "a", "Is a | b."))
            .option(PassOption::<u32>::new("limit", "4", "How many."))
    }

    fn run(&self, _: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        Ok(())
    }
}
