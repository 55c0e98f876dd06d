//! The short way to write a pass that is only patterns for the greedy driver.

use crate::declaration::declaration_methods;
use crate::{FunctionPass, Greedy, OptLevel, PassContext, PassInfo};
use terrace_ir::{Diagnostics, OpView, Rewrite, Rewriter};

/// A function pass that applies one [`Greedy`]. It is scheduled from `-O1`, while the module has an op that
/// it has a pattern for.
pub struct Optimization {
    info: PassInfo,
    greedy: Greedy<'static>,
}

impl Optimization {
    /// An optimisation called `name`.
    pub fn new(name: &str) -> Optimization {
        // The driver folds, and so has any dialect build constants.
        let info = PassInfo::new(name).optimizes_from(OptLevel::O1).introduces_anything();
        Optimization { info, greedy: Greedy::new() }
    }

    declaration_methods!(.info);

    /// See [`PassInfo::optimizes_from`].
    pub fn optimizes_from(self, level: OptLevel) -> Self {
        Optimization { info: self.info.optimizes_from(level), ..self }
    }

    /// See [`Greedy::pattern`].
    pub fn pattern<T: OpView, F>(self, pattern: F) -> Self
    where
        F: Fn(T, &mut Rewriter) -> Rewrite + Send + Sync + 'static,
    {
        Optimization { info: self.info.needs_present(T::def().name), greedy: self.greedy.pattern(pattern) }
    }
}

impl FunctionPass for Optimization {
    const RUNS_OUTSIDE_FUNCTIONS: bool = true;

    fn info(&self) -> PassInfo {
        self.info.clone()
    }

    fn run(&self, b: &mut Rewriter, _: &PassContext) -> Result<(), Diagnostics> {
        self.greedy.apply(b);
        Ok(())
    }
}
