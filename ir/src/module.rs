//! A module: the unit that is parsed, passed through a pipeline and printed.

use crate::body::KeptAnalysis;
use crate::{
    Attr, Body, Context, Diagnostics, Location, Op, OpState, OpView, PrintOptions, Rewriter, builtin, text,
    traits,
};
use rayon::prelude::*;

/// A `builtin.module` op with all that is in it. It dereferences to the module's body.
pub struct Module {
    /// Holds the module op alone, and so its name, attributes and location.
    pub(crate) outer: Body,
    /// The `{-# ... #-}` sections of the file that was read, kept as text.
    pub(crate) resources: Vec<String>,
}

impl Module {
    /// An empty module.
    pub fn new(cx: &Context, location: Location) -> Module {
        let mut body = Body::new(cx);
        let block = body.create_block();
        body.link_block(block, body.root(), None);
        Module::around(body, location)
    }

    pub(crate) fn around(body: Body, location: Location) -> Module {
        let mut outer = Body::new(&body);
        let block = outer.create_block();
        outer.link_block(block, outer.root(), None);
        let mut state = OpState::new(builtin::Module::def());
        state.body(body);
        outer.create_op(state, location, block, None);
        Module { outer, resources: Vec::new() }
    }

    /// The `builtin.module` op, and the body that it is in.
    pub fn op(&self) -> (Op, &Body) {
        (self.outer.top_level().next().expect("a module has its op"), &self.outer)
    }

    /// Sets or removes an attribute of the `builtin.module` op.
    pub fn set_attr(&mut self, name: &str, value: Option<Attr>) {
        let op = self.op().0;
        Rewriter::new(&mut self.outer).set_attr(op, name, value);
    }

    fn body_mut(&mut self) -> &mut Body {
        let op = self.op().0;
        self.outer.nested_body_mut(op).expect("a module has a body")
    }

    /// A rewriter for the module's own ops, which inserts at its end.
    pub fn rewriter(&mut self) -> Rewriter<'_> {
        Rewriter::new(self.body_mut())
    }

    /// Calls `rewrite` on each function that has a body, in parallel. It gets the function's op, which is in
    /// [`Rewriter::module`], and a rewriter for its body. Results and errors keep the functions' order.
    pub fn rewrite_functions<T: Send>(
        &mut self,
        rewrite: impl Fn(Op, &mut Rewriter) -> Result<T, Diagnostics> + Sync,
    ) -> Result<Vec<(Op, T)>, Diagnostics> {
        let share = self.least_share();
        let mut b = self.rewriter();
        let is_defined = |op: &Op| op.body(&b).is_some_and(|body| body.entry().is_some());
        let functions: Vec<Op> =
            b.top_level().filter(|op| op.has::<traits::FunctionLike>(&b)).filter(is_defined).collect();
        let mut bodies: Vec<(Op, Body)> = functions.into_iter().map(|op| (op, b.take_body(op))).collect();
        let module: &Body = &b;
        let outcomes: Vec<_> = bodies
            .par_iter_mut()
            .with_min_len(share)
            .map(|(function, body)| {
                let mut b = Rewriter::new(body).within(module, *function);
                let outcome = rewrite(*function, b.at(function.location(module)));
                (*function, outcome, b.declarations)
            })
            .collect();
        bodies.into_iter().for_each(|(function, body)| b.set_body(function, body));
        let (mut results, mut errors) = (Vec::new(), Diagnostics::default());
        for (function, outcome, declarations) in outcomes {
            b.declarations = declarations;
            b.define_declared();
            match outcome {
                Ok(result) => results.push((function, result)),
                Err(Diagnostics(found)) => errors.0.extend(found),
            }
        }
        errors.into_result().map(|()| results)
    }

    /// Calls `edit` on each module that is directly inside this one.
    pub fn edit_nested_modules(
        &mut self,
        mut edit: impl FnMut(&mut Module) -> Result<(), Diagnostics>,
    ) -> Result<(), Diagnostics> {
        for op in self.top_level_of::<builtin::Module>().collect::<Vec<_>>() {
            let mut b = self.rewriter();
            let mut nested = Module::around(b.take_body(op), op.location(&b));
            let outcome = edit(&mut nested);
            let nested_op = nested.op().0;
            b.set_body(op, Rewriter::new(&mut nested.outer).take_body(nested_op));
            outcome?;
        }
        Ok(())
    }

    /// From now on, edits to the module and its functions drop all analyses but `kept`.
    #[doc(hidden)]
    pub fn keep_analyses(&mut self, kept: &[KeptAnalysis]) {
        let body = self.body_mut();
        body.keep_analyses(kept);
        body.nested_bodies_mut().for_each(|nested| nested.keep_analyses(kept));
    }

    /// The name of the first of `kept` whose cached result is not what computing it afresh gives.
    #[doc(hidden)]
    pub fn stale_analysis(&mut self, kept: &[KeptAnalysis]) -> Option<&'static str> {
        let body = self.body_mut();
        let nested: Vec<_> = body.nested_bodies_mut().collect();
        let stale = nested.into_par_iter().find_map_first(|nested| nested.stale_analysis(kept));
        stale.or_else(|| body.stale_analysis(kept))
    }

    /// Frees the slots of erased ops in the bodies that are mostly such slots, which makes their handles
    /// invalid. The pass manager calls this between passes.
    #[doc(hidden)]
    pub fn compact(&mut self) {
        let body = self.body_mut();
        body.compact();
        let share = body.least_share();
        body.nested_bodies_mut()
            .collect::<Vec<_>>()
            .into_par_iter()
            .with_min_len(share)
            .for_each(Body::compact);
    }

    /// The `{-# ... #-}` sections, which are printed after the module.
    #[doc(hidden)]
    pub fn resources_mut(&mut self) -> &mut Vec<String> {
        &mut self.resources
    }

    /// The module as text.
    pub fn print(&self, options: PrintOptions) -> String {
        text::print_module(self, options, None)
    }

    /// The module as text, with what `suffix` writes at the end of each op.
    #[doc(hidden)]
    pub fn print_with(
        &self,
        options: PrintOptions,
        suffix: &(dyn Fn(Op, &mut text::OpPrinter) + Sync),
    ) -> String {
        text::print_module(self, options, Some(suffix))
    }

    /// Writes the module as text, without holding all of that in memory.
    pub fn write(&self, options: PrintOptions, output: &mut dyn std::io::Write) -> std::io::Result<()> {
        text::write_module(self, options, output)
    }
}

impl std::ops::Deref for Module {
    type Target = Body;

    fn deref(&self) -> &Body {
        let (op, outer) = self.op();
        op.body(outer).expect("a module has a body")
    }
}

impl Clone for Module {
    fn clone(&self) -> Module {
        Module { outer: self.outer.clone(), resources: self.resources.clone() }
    }
}

impl std::fmt::Display for Module {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.print(PrintOptions::default()))
    }
}
