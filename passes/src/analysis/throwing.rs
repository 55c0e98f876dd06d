//! Which functions may throw.
//!
//! Methods that a virtual call cannot tell apart need one calling convention, so if one method of a selector
//! in a family of classes may throw, all are taken to.

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, Walker};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;
use terrace_dialects::class::{self, ClassId, Hierarchy};
use terrace_dialects::func;
use terrace_ir::{Analysis, Body, Ident, Op, Symbol};

/// What can be the source of an exception.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Throw,
    Function(Symbol),
    Selector(ClassId, Ident),
}

/// An analysis of a module's body, with the functions in place and the checks lowered to throws.
pub(crate) struct Throwing {
    classes: Arc<Hierarchy>,
    sources: FxHashSet<Source>,
}

fn source_of(op: Op, body: &Body, classes: &Hierarchy) -> Option<Source> {
    let of_selector = |selector| {
        Some(Source::Selector(classes[classes.class_of(op.operands(body)[0].ty(body))?].family, selector))
    };
    ((op.is::<class::Throw>(body) || op.is::<class::Rethrow>(body)).then_some(Source::Throw))
        .or_else(|| Some(Source::Function(op.view::<func::Call>(body)?.callee(body))))
        .or_else(|| of_selector(op.view::<class::CallVirtual>(body)?.selector(body)))
        .or_else(|| of_selector(op.view::<class::CallNext>(body)?.selector(body)))
}

pub(crate) fn is_guard(op: Op, body: &Body) -> bool {
    op.is::<class::Try>(body) || op.is::<class::Ensure>(body)
}

/// The ops in whose first region `op` is, at any depth, innermost first. That is the region which a handler guards.
pub(crate) fn attempts(op: Op, body: &Body) -> impl Iterator<Item = Op> + '_ {
    std::iter::successors(Some(op), |op| op.parent(body)).filter_map(|inner| {
        inner.parent(body).filter(|holder| inner.block(body).region(body) == Some(holder.regions(body)[0]))
    })
}

/// The `class.try` and `class.ensure` ops that an exception from `op` meets, innermost first.
pub(crate) fn guards(op: Op, body: &Body) -> impl Iterator<Item = Op> + '_ {
    attempts(op, body).filter(|&holder| is_guard(holder, body))
}

/// Whether an exception from `op` is sure to be caught in its function.
fn is_caught(op: Op, body: &Body) -> bool {
    guards(op, body).any(|guard| guard.is::<class::Try>(body))
}

impl Analysis for Throwing {
    fn compute(module: &Body) -> Throwing {
        let classes = module.analysis::<Hierarchy>();
        let (mut spreads, mut nodes) =
            (DiGraph::<Source, ()>::new(), FxHashMap::<Source, NodeIndex>::default());
        let start = *nodes.entry(Source::Throw).or_insert_with(|| spreads.add_node(Source::Throw));
        let mut link = |from: Source, to: Source| {
            let [from, to] =
                [from, to].map(|source| *nodes.entry(source).or_insert_with(|| spreads.add_node(source)));
            spreads.add_edge(from, to, ());
        };
        for function in module.top_level_of::<func::Func>() {
            let Some(body) = function.body(module) else { continue };
            let this = Source::Function(function.sym_name(module));
            let sources = body.walk().filter_map(|op| Some((op, source_of(op, body, &classes)?)));
            sources.filter(|&(op, _)| !is_caught(op, body)).for_each(|(_, source)| link(source, this));
        }
        for class in classes.ids().map(|id| &classes[id]) {
            for (method, function) in
                class.methods.iter().filter_map(|method| Some((method, method.function?)))
            {
                link(Source::Function(function), Source::Selector(class.family, method.selector));
                link(Source::Selector(class.family, method.selector), Source::Function(function));
            }
        }
        Throwing {
            sources: Dfs::new(&spreads, start).iter(&spreads).map(|node| spreads[node]).collect(),
            classes,
        }
    }
}

impl Throwing {
    /// Whether `op` is a throw, or a call that may.
    pub(crate) fn op(&self, op: Op, body: &Body) -> bool {
        source_of(op, body, &self.classes).is_some_and(|source| self.sources.contains(&source))
    }

    pub(crate) fn function(&self, function: Symbol) -> bool {
        self.sources.contains(&Source::Function(function))
    }

    pub(crate) fn method(&self, class: Symbol, selector: Ident) -> bool {
        self.classes
            .find(class)
            .is_some_and(|id| self.sources.contains(&Source::Selector(self.classes[id].family, selector)))
    }
}
