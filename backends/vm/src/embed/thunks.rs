//! The functions between a script and the exchange. They are built at the class level, so that nothing here knows
//! how objects, unions or exceptions are laid out.

use super::shape::{Kind, ObjectClass, Shape, Signature};
use super::wire::Service;
use crate::exchange::Sort;
use terrace_dialects::{arith, cf, class, func, mem};
use terrace_ir::{Attr, Block, Location, Rewriter, Symbol, Type, Value};

/// Defines the function `name`, which takes the arguments of `target`, calls it and gives its result.
pub(super) fn export(b: &mut Rewriter, name: Symbol, target: Symbol, signature: &Signature) {
    let results =
        b.lookup_as::<func::Func>(target).map_or(Vec::new(), |target| target.signature(b).1.to_vec());
    func::define(b, name, (&[], &[]), |b, _| {
        let arguments: Vec<Value> = signature.parameters.iter().map(|shape| take(b, shape)).collect();
        if let Some(result) = func::call(b, target, &arguments, &results).results(b).next() {
            give(b, &signature.result, result);
        }
        func::r#return(b, &[]);
    });
}

/// Lists the addresses of `exports`. That makes each a place where exceptions end, as it would for a callback from C.
pub(super) fn list_exports(b: &mut Rewriter, exports: impl ExactSizeIterator<Item = Symbol>) {
    let ty = mem::Array { element: mem::untyped_pointer(b), length: exports.len() as u32 }.intern(b);
    let addresses = Attr::array(b, exports.map(|export| Attr::symbol(b, export)));
    mem::global(b, b.symbol("<host>.exports"), ty, true, Some(addresses));
}

/// Gives `import` a body, which calls the host's function of that `number`.
pub(super) fn import(
    b: &mut Rewriter,
    import: func::Func,
    number: usize,
    signature: &Signature,
    failure: func::Func,
) {
    let (inputs, has_result) = (import.signature(b).0.to_vec(), !import.signature(b).1.is_empty());
    let (failure, exception) = (failure.sym_name(b), failure.signature(b).1.to_vec());
    b.in_body_of(import, |b| {
        let entry = b.append_block(b.root(), &inputs);
        b.at_end(entry).at(Location::UNKNOWN);
        signature
            .parameters
            .iter()
            .zip(entry.arguments(b).to_vec())
            .for_each(|(shape, value)| give(b, shape, value));
        let number = arith::integer(b, number as i64, Type::I64);
        ask(b, Service::CallHost, &[number]);
        let has_worked = take_bool(b, Sort::Number);
        let failed = fork(b, has_worked);
        let result = take(b, &signature.result);
        func::r#return(b, has_result.then_some(result).as_slice());
        let message = take_word(b.at_end(failed), Sort::Text);
        let exception = func::call(b, failure, &[message], &exception).result(b, 0);
        class::throw(b, exception);
    });
}

fn ask(b: &mut Rewriter, service: Service, arguments: &[Value]) {
    func::call_external(b, service.name(), arguments, &[]);
}

fn take_word(b: &mut Rewriter, sort: Sort) -> Value {
    let ty = match sort {
        Sort::Number | Sort::Handle | Sort::Presence => Type::I64,
        Sort::Text => class::Str.intern(b),
        Sort::Object => class::AnyRef.intern(b),
    };
    func::call_external(b, Service::Take(sort).name(), &[], &[ty]).result(b, 0)
}

fn take_bool(b: &mut Rewriter, sort: Sort) -> Value {
    let number = take_word(b, sort);
    arith::trunci(b, number, Type::I1)
}

fn give_bool(b: &mut Rewriter, sort: Sort, value: Value) {
    let number = arith::extui(b, value, Type::I64);
    ask(b, Service::Give(sort), &[number]);
}

/// Branches, and goes on where the condition is true. Returns the block for where it is false.
fn fork(b: &mut Rewriter, condition: Value) -> Block {
    let [if_false, if_true] = [(); 2].map(|()| b.block_after(b.block(), &[]));
    cf::cond_br(b, condition, if_true, &[], if_false, &[]);
    b.at_end(if_true);
    if_false
}

/// Builds a loop whose `body` gets each index below `count`.
fn repeat(b: &mut Rewriter, count: Value, body: impl FnOnce(&mut Rewriter, Value)) {
    let (head, [zero, one]) =
        (b.block_after(b.block(), &[Type::I64]), [0, 1].map(|n| arith::integer(b, n, Type::I64)));
    cf::br(b, head, &[zero]);
    let index = head.arguments(b)[0];
    let goes_on = arith::cmpi(b.at_end(head), arith::IntPredicate::Slt, index, count);
    let exit = fork(b, goes_on);
    body(b, index);
    let next = arith::addi(b, index, one);
    cf::br(b, head, &[next]);
    b.at_end(exit);
}

fn take(b: &mut Rewriter, shape: &Shape) -> Value {
    match &shape.kind {
        Kind::Unit => mem::zero(b, Type::NONE),
        Kind::Bool => take_bool(b, Sort::Number),
        Kind::Int => take_word(b, Sort::Number),
        Kind::Float => {
            let bits = take_word(b, Sort::Number);
            arith::bitcast(b, bits, Type::F64)
        }
        Kind::Text => take_word(b, Sort::Text),
        Kind::Object(None) => take_word(b, Sort::Object),
        Kind::Object(Some(ObjectClass { symbol, name, .. })) => {
            let object = take_word(b, Sort::Object);
            let is_instance = class::isinstance(b, *symbol, object);
            let refusal = fork(b, is_instance);
            b.detour(|b| {
                let name = b.ident(name);
                let names = [class::string_literal(b.at_end(refusal), name), class::name_of(b, object)];
                ask(b, Service::RefuseObject, &names);
                mem::unreachable(b);
            });
            class::downcast(b, object, shape.ty)
        }
        Kind::Optional { variant, some, .. } => {
            let (join, is_some) = (b.block_after(b.block(), &[shape.ty]), take_bool(b, Sort::Presence));
            let absent = fork(b, is_some);
            let finish = |b: &mut Rewriter, variant, value| {
                let union = class::wrap(b, variant, value, shape.ty);
                cf::br(b, join, &[union]);
            };
            let value = take(b, some);
            finish(b, *variant, value);
            let none = mem::zero(b.at_end(absent), Type::NONE);
            finish(b, 1 - variant, none);
            join.arguments(b.at_end(join))[0]
        }
        Kind::List(class, item) => {
            let (count, list) =
                (take_word(b, Sort::Number), func::call(b, class.empty, &[], &[shape.ty]).result(b, 0));
            repeat(b, count, |b, _| {
                let item = take(b, item);
                func::call(b, class.append, &[list, item], &[]);
            });
            list
        }
        Kind::Tuple(items) => {
            let items: Vec<Value> = items.iter().map(|item| take(b, item)).collect();
            mem::pack(b, &items, shape.ty)
        }
        Kind::Struct(host, class, fields) => {
            let object = class::new(b, *class);
            for ((name, _), field) in host.fields.iter().zip(fields) {
                let value = take(b, field);
                class::set(b, b.ident(name), object, value);
            }
            object
        }
    }
}

fn give(b: &mut Rewriter, shape: &Shape, value: Value) {
    match &shape.kind {
        Kind::Unit => {}
        Kind::Bool => give_bool(b, Sort::Number, value),
        Kind::Int => ask(b, Service::Give(Sort::Number), &[value]),
        Kind::Float => {
            let bits = arith::bitcast(b, value, Type::I64);
            ask(b, Service::Give(Sort::Number), &[bits]);
        }
        Kind::Text => ask(b, Service::Give(Sort::Text), &[value]),
        Kind::Object(class) => {
            if let Some(ObjectClass { handle: Some((place, _)), .. }) = class {
                let place = arith::integer(b, *place as i64, Type::I64);
                ask(b, Service::Give(Sort::Handle), &[place]);
            }
            let object = class::upcast(b, value, class::AnyRef.intern(b));
            ask(b, Service::Give(Sort::Object), &[object]);
        }
        Kind::Optional { variant, some, .. } => {
            let is_some = class::is(b, *variant, value);
            give_bool(b, Sort::Presence, is_some);
            let join = fork(b, is_some);
            let value = class::unwrap(b, *variant, value);
            give(b, some, value);
            cf::br(b, join, &[]);
            b.at_end(join);
        }
        Kind::List(class, item) => {
            let count = func::call(b, class.length, &[value], &[Type::I64]).result(b, 0);
            ask(b, Service::Give(Sort::Number), &[count]);
            if !matches!(item.kind, Kind::Unit) {
                repeat(b, count, |b, index| {
                    let value = func::call(b, class.item, &[value, index], &[item.ty]).result(b, 0);
                    give(b, item, value);
                });
            }
        }
        Kind::Tuple(items) => {
            for (index, item) in (0..).zip(items) {
                let value = mem::extract(b, index, value, item.ty);
                give(b, item, value);
            }
        }
        Kind::Struct(host, _, fields) => {
            for ((name, _), field) in host.fields.iter().zip(fields) {
                let value = class::get(b, b.ident(name), value, field.ty);
                give(b, field, value);
            }
        }
    }
}
