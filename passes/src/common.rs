//! Small questions about ops, and places to build at, that lowerings and optimisations share.

use terrace_dialects::{class, func, mem};
use terrace_ir::interfaces::CallLike;
use terrace_ir::{AttrCodec, Block, Body, Ident, Name, Op, Rewriter, Symbol, Value};

/// The function of `module` that `call` runs, if it is a direct call.
pub(crate) fn called_function(call: Op, body: &Body, module: &Body) -> Option<Op> {
    module.lookup(call.interface::<dyn CallLike>(body)?.target(body)?)
}

/// Whether the declaration `function` is of one of the runtime's. None of those calls the program.
pub(crate) fn is_runtime_function(function: func::Func, module: &Body) -> bool {
    function.sym_name(module).text(module).starts_with("terrace_")
        && function.attr(module, mem::SYMBOL).is_none()
}

pub(crate) fn is_generator(function: Op, module: &Body) -> bool {
    function.body(module).is_some_and(|body| body.walk().any(|op| op.is::<class::Yield>(body)))
}

/// The field that an op of the class dialect is about.
pub(crate) fn field_name(op: Op, body: &Body) -> Option<Ident> {
    Name::read(op.attr(body, "field"), body)
}

pub(crate) fn global_at(address: Value, body: &Body) -> Option<Symbol> {
    Some(address.defined_by::<mem::AddressOf>(body)?.target(body))
}

/// Whether `user` only loads from its operand `index` or stores to it, and is not volatile.
pub(crate) fn is_plain_access(user: Op, index: usize, body: &Body) -> bool {
    user.view::<mem::Load>(body).is_some_and(|load| !load.volatile(body))
        || user.view::<mem::Store>(body).is_some_and(|store| index == 1 && !store.volatile(body))
}

/// Moves the insertion point to the first place at which `value` can be used.
pub(crate) fn after_definition(value: Value, b: &mut Rewriter) {
    let block = value.block(b);
    match value.defining_op(b) {
        Some(op) => b.after(op),
        None => b.at_start(block),
    };
}

/// The block of the class whose body `b` edits. A class without members is given one.
pub(crate) fn members_block(b: &mut Rewriter) -> Block {
    b.entry().unwrap_or_else(|| b.append_block(b.root(), &[]))
}
