//! Which objects a program makes, and so which functions its virtual calls can run.

use super::{uncast, views};
use rustc_hash::FxHashSet;
use std::sync::Arc;
use terrace_dialects::class::{self, ClassId, Hierarchy};
use terrace_dialects::func;
use terrace_ir::{Body, Ident, Op, Rewriter, Symbol, Value};

/// The dialects of which it is known that only `class.new` and `class.closure` make objects.
const KNOWN_DIALECTS: [&str; 7] = ["arith", "cf", "class", "func", "math", "mem", "scf"];

/// Whether the module will gain no objects, and no uses of its symbols, as its ops are lowered.
pub(super) fn is_whole_program(module: &Body) -> bool {
    let (mut is_known, mut seen) = (true, FxHashSet::default());
    module.walk_nested(|op, body| {
        let def = op.def(body);
        if seen.insert(std::ptr::from_ref(def)) {
            is_known &= def.is_registered() && KNOWN_DIALECTS.contains(&def.dialect());
        }
    });
    is_known
}

/// The exact class of an object. A closure's is an unnamed subclass, with one method.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub(super) class: ClassId,
    pub(super) closure: Option<(Ident, Symbol)>,
}

impl Kind {
    pub(super) fn made_by(op: Op, body: &Body, classes: &Hierarchy) -> Option<Kind> {
        let closure = op.view::<class::Closure>(body).map(|op| (op.selector(body), op.function(body)));
        (closure.is_some() || op.is::<class::New>(body)).then_some(())?;
        Some(Kind { class: classes.class_of(op.result(body, 0).ty(body))?, closure })
    }

    pub(super) fn of(object: Value, body: &Body, classes: &Hierarchy) -> Option<Kind> {
        Kind::made_by(uncast(object, body).defining_op(body)?, body, classes)
    }

    pub(super) fn target(self, message: Message, classes: &Hierarchy) -> Option<Symbol> {
        match self.closure {
            Some((selector, function)) if selector == message.selector && message.after.is_none() => {
                Some(function)
            }
            _ => classes.method(self.class, message.selector, message.after)?.function,
        }
    }
}

/// What a virtual call asks of its object.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Message {
    pub(super) selector: Ident,
    pub(super) after: Option<ClassId>,
}

impl Message {
    pub(super) fn of(op: Op, body: &Body, classes: &Hierarchy) -> Option<Message> {
        if let Some(call) = op.view::<class::CallVirtual>(body) {
            return Some(Message { selector: call.selector(body), after: None });
        }
        let call = op.view::<class::CallNext>(body)?;
        Some(Message { selector: call.selector(body), after: Some(classes.find(call.after(body))?) })
    }
}

/// The function that `call` runs, if it is direct, or if its operand `index` is its object and has the `kind`.
pub(super) fn callee(call: Op, index: usize, kind: Kind, body: &Body, classes: &Hierarchy) -> Option<Symbol> {
    match call.view::<func::Call>(body) {
        Some(call) => Some(call.callee(body)),
        None => kind.target(Message::of(call, body, classes).filter(|_| index == 0)?, classes),
    }
}

/// The class with the fewest subclasses that `object` is known to be an instance of.
pub(super) fn bound_of(object: Value, body: &Body, classes: &Hierarchy) -> Option<ClassId> {
    let bounds = views(object, body).filter_map(|view| classes.class_of(view.ty(body)));
    bounds.min_by_key(|&class| classes[class].subclasses.len())
}

/// Builds a call of `target` with the operands and results of the virtual call `op`.
pub(super) fn call_directly(op: Op, target: Symbol, b: &mut Rewriter) -> Op {
    let (classes, mut arguments) = (b.module().analysis::<Hierarchy>(), op.operands(b).to_vec());
    let function = b.module().lookup_as::<func::Func>(target).expect("a method is a function");
    let (given, wanted) = (arguments[0].ty(b), function.signature(b.module()).0[0]);
    arguments[0] = match classes.class_of(given).zip(classes.class_of(wanted)) {
        _ if given == wanted => arguments[0],
        Some((given, base)) if !classes.is_subclass(given, base) => class::downcast(b, arguments[0], wanted),
        _ => class::upcast(b, arguments[0], wanted),
    };
    *func::call(b, target, &arguments, &op.result_types(b))
}

/// The kinds of the objects that a module makes.
pub(super) struct Population {
    pub(super) classes: Arc<Hierarchy>,
    by_class: Vec<Vec<Kind>>,
}

impl Population {
    pub(super) fn of(module: &Body) -> Option<Population> {
        is_whole_program(module).then_some(())?;
        let classes = module.analysis::<Hierarchy>();
        let (mut by_class, mut seen) = (vec![Vec::new(); classes.ids().len()], FxHashSet::default());
        module.walk_nested(|op, body| {
            if let Some(kind) = Kind::made_by(op, body, &classes).filter(|&kind| seen.insert(kind)) {
                by_class[kind.class.index()].push(kind);
            }
        });
        Some(Population { classes, by_class })
    }

    /// The kinds of the instances of `bound`.
    pub(super) fn kinds(&self, bound: ClassId) -> impl Iterator<Item = Kind> + '_ {
        self.classes[bound].subclasses.iter().flat_map(|class| &self.by_class[class.index()]).copied()
    }

    /// Whether the instances of `bound` differ in the function that answers `message`.
    pub(super) fn is_polymorphic(&self, bound: ClassId, message: Message) -> bool {
        let mut targets = self.kinds(bound).map(|kind| kind.target(message, &self.classes));
        targets.next().is_some_and(|first| targets.any(|other| other != first))
    }
}
