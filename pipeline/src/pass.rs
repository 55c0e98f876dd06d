//! Passes on modules and on functions, and what one run of a pass is given.

use crate::{OptionValue, PassInfo, PassOption, Registry, Step};
use terrace_ir::{Diagnostics, Module, Op, Rewriter, traits};

/// A transformation of a module.
pub trait Pass: Send + Sync + 'static {
    /// The pass's name, and its declaration.
    fn info(&self) -> PassInfo;

    /// Transforms `module`. To work on functions in parallel, use [`Module::rewrite_functions`].
    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics>;
}

/// A transformation of one function at a time. It is a [`Pass`] that runs on all functions in parallel.
pub trait FunctionPass: Send + Sync + 'static {
    /// Whether the pass also runs on the body of a module that has code outside any function. There a value
    /// may be used before its definition, and [`Rewriter::function`] is `None`.
    const RUNS_OUTSIDE_FUNCTIONS: bool = false;

    /// The pass's name, and its declaration.
    fn info(&self) -> PassInfo;

    /// Transforms the body that `b` edits. [`Rewriter::module`] has the module, without the functions' bodies.
    fn run(&self, b: &mut Rewriter, cx: &PassContext) -> Result<(), Diagnostics>;
}

impl<P: FunctionPass> Pass for P {
    fn info(&self) -> PassInfo {
        FunctionPass::info(self).works_on_functions()
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        cx.for_own_functions(module, &|b| FunctionPass::run(self, b, cx))?;
        if cx.step.function_kind().is_some() {
            return Ok(());
        }
        let is_code = |op: Op| op.results(module).len() > 0 || !op.regions(module).is_empty();
        if module.top_level().any(is_code) {
            let b = &mut module.rewriter();
            let is_function = |op: &Op| op.has::<traits::FunctionLike>(b) && op.parent(b).is_some();
            let is_defined = |op: &Op| op.body(b).is_some_and(|body| body.entry().is_some());
            for enclosed in b.walk().filter(is_function).filter(is_defined).collect::<Vec<_>>() {
                b.in_body_of(enclosed, |b| FunctionPass::run(self, b, cx))?;
            }
            if P::RUNS_OUTSIDE_FUNCTIONS {
                FunctionPass::run(self, b, cx)?;
            }
        }
        module.edit_nested_modules(|nested| Pass::run(self, nested, cx))
    }
}

/// What one run of a pass is given besides the IR.
pub struct PassContext<'a> {
    pub(crate) registry: &'a Registry,
    pub(crate) step: &'a Step,
}

impl<'a> PassContext<'a> {
    /// The value that the pipeline gives `option`, or else its default.
    #[track_caller]
    pub fn option<T: OptionValue>(&self, option: PassOption<T>) -> T {
        let name = option.info.name;
        let is_declared = self.step.info().options().iter().any(|declared| declared.name == name);
        assert!(is_declared, "the pass reads the option `{name}`, which it does not declare");
        let given = self.step.options.iter().rfind(|given| given.0 == name);
        let text = given.map_or(option.info.default, |given| &given.1);
        T::parse(text).expect("an option's value is checked against its declaration")
    }

    /// All that plugins have added.
    pub fn registry(&self) -> &'a Registry {
        self.registry
    }

    /// Calls `rewrite` in parallel on the functions that the pipeline chose for this run. A [`Pass`] that
    /// prepares something once and then does only this can declare [`PassInfo::works_on_functions`].
    pub fn for_each_function(
        &self,
        module: &mut Module,
        rewrite: &(dyn Fn(&mut Rewriter) -> Result<(), Diagnostics> + Sync),
    ) -> Result<(), Diagnostics> {
        self.for_own_functions(module, rewrite)?;
        match self.step.function_kind() {
            Some(_) => Ok(()),
            None => module.edit_nested_modules(|nested| self.for_each_function(nested, rewrite)),
        }
    }

    fn for_own_functions(
        &self,
        module: &mut Module,
        rewrite: &(dyn Fn(&mut Rewriter) -> Result<(), Diagnostics> + Sync),
    ) -> Result<(), Diagnostics> {
        let is_chosen =
            |name: &str| self.step.function_kind().is_none_or(|kind| kind == "any" || kind == name);
        let outcome = module.rewrite_functions(|function, b| match is_chosen(function.name(b.module())) {
            true => rewrite(b),
            false => Ok(()),
        });
        outcome.map(drop)
    }
}
