//! The code on each side of a call that turns records into the words of a [`Convention`], and back.

use super::classify::{Convention, Returned, Source};
use crate::lower::unpack;
use terrace_dialects::mem;
use terrace_ir::{Rewriter, Type, Value};

/// Calls C with `arguments`, and gives the result. `call` builds the call of scalars.
pub(super) fn call_out(
    b: &mut Rewriter,
    convention: &Convention,
    arguments: &[Value],
    call: impl FnOnce(&mut Rewriter, &[Value]) -> Option<Value>,
) -> Option<Value> {
    let cut =
        |(&argument, words): (_, &Option<Vec<Type>>)| to_words(b, argument, words.as_deref().unwrap_or(&[]));
    let mut words: Vec<_> = arguments.iter().zip(&convention.words).map(cut).map(Vec::into_iter).collect();
    let slot = if let Returned::InMemory(ty) = convention.returned { Some(mem::alloca(b, ty)) } else { None };
    let scalar = |source: &Source| match *source {
        Source::Scalar(place) => Some(arguments[place]),
        Source::Word(place) => words[place].next(),
        Source::ResultAddress => slot,
        Source::Dummy => Some(mem::zero(b, Type::I64)),
    };
    let scalars: Vec<Value> = convention.sources.iter().filter_map(scalar).collect();
    let result = call(b, &scalars);
    match &convention.returned {
        Returned::AsItIs => result,
        Returned::InMemory(_) => slot.map(|slot| mem::load(b, slot)),
        Returned::InRegisters(ty, types) => {
            let words = match result {
                Some(pair) if types.len() == 2 => unpack(b, pair, types),
                _ => Vec::from_iter(result),
            };
            Some(from_words(b, &words, *ty))
        }
    }
}

/// Answers a call from C with `scalars`, and gives what to return. `call` builds the call that takes `inputs`.
pub(super) fn call_in(
    b: &mut Rewriter,
    convention: &Convention,
    scalars: &[Value],
    inputs: &[Type],
    call: impl FnOnce(&mut Rewriter, &[Value]) -> Option<Value>,
) -> Option<Value> {
    let mut parts = vec![Vec::new(); inputs.len()];
    for (source, &scalar) in convention.sources.iter().zip(scalars) {
        if let Source::Scalar(place) | Source::Word(place) = *source {
            parts[place].push(scalar);
        }
    }
    let whole = |place: usize| match convention.words[place] {
        Some(_) => from_words(b, &parts[place], inputs[place]),
        None => parts[place][0],
    };
    let arguments: Vec<Value> = (0..inputs.len()).map(whole).collect();
    let result = call(b, &arguments)?;
    match &convention.returned {
        Returned::AsItIs => Some(result),
        Returned::InMemory(_) => {
            mem::store(b, result, scalars[0]);
            Some(scalars[0])
        }
        Returned::InRegisters(_, types) => match *to_words(b, result, types) {
            [] => None,
            [word] => Some(word),
            ref pair => Some(mem::pack(b, pair, convention.result?)),
        },
    }
}

/// A slot for words of `types`: its type, its address, and its address as that of a `record`.
fn slot(b: &mut Rewriter, types: &[Type], record: Type) -> (Type, Value, Value) {
    let ty = match types.len() {
        ..=2 => Type::tuple(b, types),
        length => mem::Array { element: Type::I64, length: length as u32 }.intern(b),
    };
    let address = mem::alloca(b, ty);
    (ty, address, mem::cast(b, address, mem::pointer_to(b, record)))
}

fn to_words(b: &mut Rewriter, record: Value, types: &[Type]) -> Vec<Value> {
    if types.is_empty() {
        return Vec::new();
    }
    let (ty, as_words, as_record) = slot(b, types, record.ty(b));
    // The record may not fill its last word.
    let zeros = mem::zero(b, ty);
    mem::store(b, zeros, as_words);
    mem::store(b, record, as_record);
    let words = mem::load(b, as_words);
    unpack(b, words, types)
}

fn from_words(b: &mut Rewriter, words: &[Value], record: Type) -> Value {
    if words.is_empty() {
        return mem::zero(b, record);
    }
    let types: Vec<Type> = words.iter().map(|word| word.ty(b)).collect();
    let (ty, as_words, as_record) = slot(b, &types, record);
    let words = mem::pack(b, words, ty);
    mem::store(b, words, as_words);
    mem::load(b, as_record)
}
