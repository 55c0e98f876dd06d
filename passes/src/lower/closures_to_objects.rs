//! `closures-to-objects`: the closures of each function get a class, with a field for each captured value.

use crate::common::{is_generator, members_block};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use terrace_dialects::{class, func, mem};
use terrace_ir::{Attr, Context, Diagnostics, Ident, Module, Rewriter, Symbol, Type};
use terrace_pipeline::{Conversion, Pass, PassContext, PassInfo};

pub(super) const CLOSURE_OPS: [&str; 2] = ["class.closure", "class.captured"];

pub(super) struct ClosuresToObjects;

/// The class for the closures of one function.
struct Shape {
    class: Symbol,
    base: Type,
    selector: Ident,
    captures: Vec<Type>,
}

impl Pass for ClosuresToObjects {
    fn info(&self) -> PassInfo {
        PassInfo::new("closures-to-objects")
            .summary("Turns the closures of each function into objects of a class of their own.")
            .removes(CLOSURE_OPS)
            .introduces(["class.def", "class.field", "class.method", "class.new", "class.set", "class.read"])
            .introduces(["class.upcast", "class.downcast", "mem.zero"])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let mut shapes = IndexMap::<Symbol, Shape, FxBuildHasher>::default();
        module.walk_nested(|op, body| {
            let Some(closure) = op.view::<class::Closure>(body) else { return };
            shapes.entry(closure.function(body)).or_insert_with_key(|function| Shape {
                class: module.unused_symbol(&format!("{}.closure", function.text(body))),
                base: closure.result(body).ty(body),
                selector: closure.selector(body),
                captures: op.operand_types(body).to_vec(),
            });
        });
        let b = &mut module.rewriter();
        let functions: Vec<_> = shapes.keys().map(|&name| b.lookup_as::<func::Func>(name)).collect();
        for (function, shape) in functions.into_iter().zip(shapes.values()) {
            function.into_iter().for_each(|function| define(function, shape, b));
        }
        Conversion::new()
            .pattern(|op: class::Closure, b| {
                let shape = &shapes[&op.function(b)];
                let object = class::new(b, shape.class);
                for (index, value) in (0..).zip(op.captures(b).to_vec()) {
                    class::set(b, field(index, b), object, value);
                }
                let closure = class::upcast(b, object, shape.base);
                b.replace(op, &[closure])
            })
            .pattern(|op: class::Captured, b| {
                let ty = op.result(b).ty(b);
                let value = match shapes.get(&op.function(b)) {
                    Some(shape) => {
                        let object = class::downcast(b, op.closure(b), class::reference_to(b, shape.class));
                        class::read(b, field(op.index(b), b), object, ty)
                    }
                    None => mem::zero(b, ty),
                };
                b.replace(op, &[value])
            })
            .apply(module)
    }
}

/// No source language has such a name.
fn field(index: u32, cx: &Context) -> Ident {
    cx.ident(&format!("captured.{index}"))
}

fn define(function: func::Func, shape: &Shape, b: &mut Rewriter) {
    let Some(class::Ref { class: base }) = shape.base.view(b) else { return };
    let (name, location) = (function.sym_name(b), function.location(b));
    let shown =
        b.lookup_as::<class::Def>(base).map(|base| base.display_name(b).unwrap_or(base.sym_name(b).0));
    let class = class::def(b.before(function), shape.class, shown, vec![base]);
    b.in_body_of(class, |b| {
        let members = members_block(b);
        b.at_end(members).at(location);
        (0..).zip(&shape.captures).for_each(|(index, &ty)| _ = class::field(b, field(index, b), ty, None));
        class::method(b, shape.selector, name);
    });
    // A generator keeps its state in the class of its first parameter, which must not be the one that all share.
    if is_generator(*function, b) {
        b.set_attr(
            function,
            super::generators_to_state_machines::STATE_CLASS,
            Some(Attr::symbol(b, shape.class)),
        );
    }
}
