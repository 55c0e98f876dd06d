//! `specialize-methods`: a class without subclasses gets its own copy of each inherited method that makes
//! virtual calls on its own object. In the copies those are direct, so a chain of `super()` calls through
//! mixins is one function after inlining.

use super::population::{Kind, Message, Population, call_directly};
use super::uses_through_casts;
use crate::common::members_block;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use terrace_dialects::class::{self, ClassId};
use terrace_dialects::func;
use terrace_ir::interfaces::Inlinable;
use terrace_ir::traits::TiedToFrame;
use terrace_ir::{Attr, AttrCodec, Body, Diagnostics, Ident, Mapping, Module, Op, Rewriter, Symbol, Type};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo, PassOption};

const GROWTH: PassOption<usize> =
    PassOption::new("growth", "10000", "The most ops that all copies may have together.");

/// In a larger function, the calls are a small part of the work.
const MAX_SIZE: usize = 300;

/// How many copies one method may lead to, each calling the next.
const MAX_DEPTH: usize = 32;

pub(super) struct SpecializeMethods;

impl Pass for SpecializeMethods {
    fn info(&self) -> PassInfo {
        PassInfo::new("specialize-methods")
            .summary("Copies inherited methods for each last subclass, so that their calls on their own object are direct.")
            .option(GROWTH)
            .optimizes_from(OptLevel::O2)
            .needs_present(["class.call_virtual", "class.call_next"])
            .introduces_anything()
            .after("mem2reg")
            .before("devirtualize")
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        let Some(population) = Population::of(module) else { return Ok(()) };
        let (classes, mut asked) =
            (&population.classes, IndexSet::<(ClassId, Ident), FxBuildHasher>::default());
        module.walk_nested(|op, body| {
            if let Some(call) = op.view::<class::CallVirtual>(body) {
                asked.extend(
                    classes.class_of(call.object(body).ty(body)).map(|bound| (bound, call.selector(body))),
                );
            }
        });
        let (sizes, copies) = Default::default();
        let mut copier = Copier { population: &population, sizes, copies, budget: cx.option(GROWTH) };
        let b = &mut module.rewriter();
        for (bound, selector) in asked {
            for kind in population.kinds(bound).filter(|kind| kind.closure.is_none()) {
                let is_last = population.kinds(kind.class).nth(1).is_none();
                let method =
                    classes.method(kind.class, selector, None).filter(|method| is_last && !method.is_final);
                if let Some(copy) = method.and_then(|method| copier.copy(method.function?, kind, 0, b)) {
                    install(classes[kind.class].op, selector, copy, b);
                }
            }
        }
        b.log().count("methods copied", copier.copies.len());
        Ok(())
    }
}

/// Makes `function` the class's own method.
fn install(class: class::Def, selector: Ident, function: Symbol, b: &mut Rewriter) {
    let location = class.location(b);
    b.in_body_of(class, |b| {
        let own = b.top_level_of::<class::Method>().find(|method| method.selector(b) == selector);
        own.into_iter().for_each(|method| b.erase(method));
        let members = members_block(b);
        class::method(b.at_end(members).at(location), selector, function);
    });
}

struct Copier<'a> {
    population: &'a Population,
    /// For each function that was looked at, its size if it is worth copying.
    sizes: FxHashMap<Symbol, Option<usize>>,
    copies: FxHashMap<(Symbol, Kind), Symbol>,
    budget: usize,
}

impl Copier<'_> {
    /// The virtual calls of a method on its own object.
    fn own_calls(&self, body: &Body) -> Vec<(Op, Message)> {
        let object = body.entry().and_then(|entry| entry.arguments(body).first().copied());
        let uses = object.into_iter().flat_map(|object| uses_through_casts(object, body));
        let as_object = uses.filter(|&(_, index)| index == 0);
        as_object.filter_map(|(op, _)| Some((op, Message::of(op, body, &self.population.classes)?))).collect()
    }

    /// It is worth copying if it makes a call that `devirtualize` cannot resolve, or leads to one that does.
    fn size_if_worthwhile(&mut self, name: Symbol, depth: usize, module: &Body) -> Option<usize> {
        if let Some(&known) = self.sizes.get(&name) {
            return known;
        }
        self.sizes.insert(name, None);
        let (population, function) = (self.population, module.lookup_as::<func::Func>(name)?);
        let bound = population.classes.class_of(*function.signature(module).0.first()?)?;
        let body =
            function.body(module).filter(|body| depth < MAX_DEPTH && body.walk().nth(MAX_SIZE).is_none())?;
        body.walk().all(|op| !op.has::<TiedToFrame>(body) && op.symbol(body).is_none()).then_some(())?;
        let gains = self.own_calls(body).into_iter().any(|(_, message)| {
            let only =
                population.kinds(bound).next().and_then(|kind| kind.target(message, &population.classes));
            population.is_polymorphic(bound, message)
                || only.is_some_and(|only| self.size_if_worthwhile(only, depth + 1, module).is_some())
        });
        let size = gains.then(|| body.walk().count());
        self.sizes.insert(name, size);
        size
    }

    /// The copy of the method `name` for objects of `kind`, if it gets one.
    fn copy(&mut self, name: Symbol, kind: Kind, depth: usize, b: &mut Rewriter) -> Option<Symbol> {
        if let Some(&known) = self.copies.get(&(name, kind)) {
            return Some(known);
        }
        let size = self.size_if_worthwhile(name, 0, b).filter(|_| depth < MAX_DEPTH)?;
        self.budget = self.budget.checked_sub(size)?;
        let classes = &self.population.classes;
        let copy = duplicate(b.lookup_as(name)?, classes[kind.class].symbol, b);
        let symbol = copy.symbol(b)?;
        self.copies.insert((name, kind), symbol);
        let mut body = b.take_body(copy);
        for (call, message) in self.own_calls(&body) {
            let Some(target) = kind.target(message, classes) else { continue };
            let target = self.copy(target, kind, depth + 1, b).unwrap_or(target);
            let b = &mut Rewriter::new(&mut body).seeing(b);
            let direct = call_directly(call, target, b.before(call));
            _ = b.replace_with(call, direct);
        }
        b.set_body(copy, body);
        Some(symbol)
    }
}

/// A private copy of `function` whose first parameter is a reference to `class`.
fn duplicate(function: func::Func, class: Symbol, b: &mut Rewriter) -> Op {
    let (inputs, results) = function.signature(b);
    let (mut inputs, results) = (inputs.to_vec(), results.to_vec());
    let declared = std::mem::replace(&mut inputs[0], class::reference_to(b, class));
    let mut body = Body::new(b.context());
    {
        let (source, b) = (function.body(b).expect("it has ops"), &mut Rewriter::new(&mut body).seeing(b));
        let (entry, end) = (b.append_block(b.root(), &inputs), b.append_block(b.root(), &[]));
        let mut mapping = Mapping::default();
        b.copy_region(source, source.root(), end, &mut mapping);
        b.erase_blocks(&[end]);
        let mut arguments = entry.arguments(b).to_vec();
        let location = function.location(b.module());
        arguments[0] = class::upcast(b.at_end(entry).at(location), arguments[0], declared);
        let start = source.entry().and_then(|entry| mapping.block(entry)).expect("it has a block");
        b.inline_block(start, &arguments);
    }
    let name = b.unused_symbol(&format!("{}.for.{}", function.sym_name(b).text(b), class.text(b)));
    let mut state = function.to_empty_state(b);
    state.slot(0, Some(Attr::string(b, name.text(b)))).body(body);
    let copy = b.before(function).create(state);
    b.set_attr(copy, "function_type", Type::write(Type::function(b, &inputs, &results), b));
    b.set_attr(copy, "sym_visibility", Some(Attr::string(b, "private")));
    b.set_attr(copy, class::FRAME_NAME, Some(Attr::string(b, function.frame_name(b).text(b))));
    b.set_attr(copy, terrace_dialects::mem::EXPORT, None);
    copy
}
