//! Where the x86-64 System V ABI puts each argument and result, told as a signature of scalars that puts them in
//! the same places.
//!
//! A record is cut into words of 8 bytes. One that goes in registers is an `i64` or `f64` for each word. One that
//! goes on the stack is an `i64` for each, after enough dummy arguments to use up the integer registers.

use rustc_hash::FxHashSet;
use terrace_dialects::llvm;
use terrace_dialects::mem::{self, DataLayout};
use terrace_ir::{Constraint, Context, Type};

const INTEGER_REGISTERS: usize = 6;
const FLOAT_REGISTERS: usize = 8;

/// Each word is an argument of its own, so there has to be a bound. This one is the VM's for any value.
const MAX_RECORD_SIZE: u64 = 32 << 10;

/// What one scalar argument holds.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// The parameter at this place, which is a scalar.
    Scalar(usize),
    /// The next word of the parameter at this place.
    Word(usize),
    /// Where the callee puts the result.
    ResultAddress,
    Dummy,
}

pub(super) enum Returned {
    /// Nothing, or a scalar.
    AsItIs,
    /// A record, as up to two words of these types.
    InRegisters(Type, Vec<Type>),
    /// A record, at [`Source::ResultAddress`], which is also returned.
    InMemory(Type),
}

pub(super) struct Convention {
    /// For each parameter that is a record, the types of its words.
    pub(super) words: Vec<Option<Vec<Type>>>,
    pub(super) sources: Vec<Source>,
    pub(super) returned: Returned,
    /// The signature of scalars. Two words are returned as a tuple.
    pub(super) inputs: Vec<Type>,
    pub(super) result: Option<Type>,
}

pub(super) fn is_record(ty: Type, cx: &Context) -> bool {
    ty.is::<mem::Struct>(cx) || ty.is::<mem::Union>(cx)
}

pub(in crate::lower) fn check_scalar(ty: Type, cx: &Context) -> Result<(), String> {
    match ty {
        Type::I32 | Type::I64 | Type::INDEX | Type::F32 | Type::F64 => Ok(()),
        _ if mem::Address::accepts(ty, cx) || ty.is::<llvm::Ptr>(cx) => Ok(()),
        _ if ty.integer_width(cx).is_some_and(|width| width < 32) => {
            Err(format!("{} cannot pass to or from C, so widen it to i32", ty.display(cx)))
        }
        _ => Err(format!(
            "{} cannot pass to or from C, as it is no i32, i64, f32, f64, pointer, struct or union",
            ty.display(cx)
        )),
    }
}

/// C promotes a `float` that it passes after the `fixed` parameters.
pub(in crate::lower) fn check_variadic(inputs: &[Type], fixed: Option<i64>) -> Result<(), String> {
    match fixed.and_then(|fixed| inputs.get(fixed as usize..)).is_some_and(|rest| rest.contains(&Type::F32)) {
        true => Err("f32 cannot be a variadic argument, so widen it to f64".into()),
        false => Ok(()),
    }
}

impl Convention {
    /// There is none if the signature is all scalars already.
    pub(super) fn of(
        (inputs, results): (&[Type], &[Type]),
        layout: &DataLayout,
        cx: &Context,
    ) -> Result<Option<Convention>, String> {
        if results.len() > 1 {
            return Err("a C function has at most one result".into());
        }
        let all = || inputs.iter().chain(results).copied();
        all().filter(|&ty| !is_record(ty, cx)).try_for_each(|ty| check_scalar(ty, cx))?;
        if !all().any(|ty| is_record(ty, cx)) {
            return Ok(None);
        } else if !cfg!(all(target_arch = "x86_64", unix)) {
            return Err(
                "structs and unions pass to and from C by value only on x86-64; pass a pointer".into()
            );
        }
        let (returned, result) = match *results {
            [ty] if is_record(ty, cx) => match classify(ty, layout, cx)? {
                Class::Memory(_) => (Returned::InMemory(ty), Some(mem::pointer_to(cx, ty))),
                Class::Registers(words) => {
                    let result =
                        if words.len() == 2 { Some(Type::tuple(cx, &words)) } else { words.first().copied() };
                    (Returned::InRegisters(ty, words), result)
                }
            },
            _ => (Returned::AsItIs, results.first().copied()),
        };
        let (mut in_registers, mut on_stack, mut words) = (Vec::new(), Vec::new(), Vec::new());
        if let Returned::InMemory(ty) = returned {
            in_registers.push((Source::ResultAddress, mem::pointer_to(cx, ty)));
        }
        let (mut integers, mut floats) = (in_registers.len(), 0);
        for (place, &ty) in inputs.iter().enumerate() {
            let is_record = is_record(ty, cx);
            let (source, class) = match is_record {
                true => (Source::Word(place), classify(ty, layout, cx)?),
                false => (Source::Scalar(place), Class::Registers(vec![ty])),
            };
            let (list, parts) = match class {
                Class::Memory(count) => (&mut on_stack, vec![Type::I64; count]),
                Class::Registers(parts) => {
                    let more_floats = parts.iter().filter(|part| part.is_float()).count();
                    let needed = (integers + parts.len() - more_floats, floats + more_floats);
                    if needed.0 <= INTEGER_REGISTERS && needed.1 <= FLOAT_REGISTERS {
                        (integers, floats) = needed;
                        (&mut in_registers, parts)
                    } else {
                        // A record is never split, and leaves the registers that are left to later arguments.
                        (&mut on_stack, if is_record { vec![Type::I64; parts.len()] } else { parts })
                    }
                }
            };
            list.extend(parts.iter().map(|&part| (source, part)));
            words.push(is_record.then_some(parts));
        }
        if !on_stack.is_empty() {
            in_registers.extend((integers..INTEGER_REGISTERS).map(|_| (Source::Dummy, Type::I64)));
        }
        let (sources, inputs) = in_registers.into_iter().chain(on_stack).unzip();
        Ok(Some(Convention { words, sources, returned, inputs, result }))
    }
}

enum Class {
    /// The type of each word.
    Registers(Vec<Type>),
    /// The number of words.
    Memory(usize),
}

fn classify(record: Type, layout: &DataLayout, cx: &Context) -> Result<Class, String> {
    let refusal = |reason| format!("{} cannot pass to or from C by value, as {reason}", record.display(cx));
    let whole = layout.of(record).ok_or_else(|| refusal("it has no size"))?;
    if whole.size > MAX_RECORD_SIZE {
        return Err(refusal("it has more than 32 KiB"));
    } else if whole.align > 8 {
        return Err(refusal("it holds an integer of more than 64 bits"));
    }
    let count = whole.size.div_ceil(8) as usize;
    if count > 2 {
        return Ok(Class::Memory(count));
    }
    // With no alignment above 8, no word is all padding. So one without an integer has a float.
    let mut words = vec![Type::F64; count];
    let (mut pending, mut seen) = (vec![(0, record)], FxHashSet::default());
    while let Some((offset, part)) = pending.pop() {
        let Some(own) = layout.of(part).filter(|_| seen.insert((offset, part))) else { continue };
        if offset % own.align != 0 {
            return Ok(Class::Memory(count));
        } else if own.size == 0 {
            continue;
        } else if let Some(union) = layout.record_of(part).filter(|record| record.is_union) {
            pending.extend(union.fields.iter().map(|field| (offset, field.1)));
        } else if layout.element_count(part).is_some() {
            pending.extend(layout.elements(part).into_iter().map(|(inner, ty)| (offset + inner, ty)));
        } else if !part.is_float() {
            words[offset as usize / 8..(offset + own.size).div_ceil(8) as usize].fill(Type::I64);
        }
    }
    Ok(Class::Registers(words))
}
