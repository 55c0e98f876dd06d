//! `unions-to-mem`: a tagged union becomes one word or a flat tuple. Neither allocates.
//!
//! A reference or none is a pointer that may be null. Any other union is a tag and slots that its variants
//! share. Addresses never share a slot with numbers, so that a collector can always tell them apart.

use super::{cast_address, compare, is_null, not};
use terrace_dialects::{arith, class, mem};
use terrace_ir::{Constraint, Context, Declined, Rewrite, Rewriter, Type, Value};
use terrace_pipeline::Lowering;

pub(super) fn pass() -> Lowering {
    Lowering::new("unions-to-mem")
        .summary("Turns tagged unions into nullable pointers, or tuples of a tag and shared slots.")
        .introduces([arith::DIALECT, mem::DIALECT])
        .convert_type(|union: class::Union, types| {
            Shape::new(&union.variants, |ty| types.convert(ty), types).ty
        })
        .pattern(wrap)
        .pattern(is)
        .pattern(unwrap)
        .pattern(|op: class::Identical, b| {
            let pointers = b.all_converted(|body| op.operands(body));
            let are_equal = mem::equal(b, pointers[0], pointers[1]);
            b.replace(op, &[are_equal])
        })
}

/// Which types may share a slot.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Address,
    Number,
    Other(Type),
}

fn sort(ty: Type, cx: &Context) -> Sort {
    match ty {
        Type::I1 | Type::I8 | Type::I16 | Type::I32 | Type::I64 | Type::F32 | Type::F64 => Sort::Number,
        _ if mem::Address::accepts(ty, cx) => Sort::Address,
        _ => Sort::Other(ty),
    }
}

/// The parts of `ty` that are not tuples and have a size, in order.
fn leaves(ty: Type, cx: &Context) -> Vec<Type> {
    match ty.as_tuple(cx) {
        Some(elements) => elements.iter().flat_map(|&element| leaves(element, cx)).collect(),
        None => Vec::from_iter((ty != Type::NONE).then_some(ty)),
    }
}

struct Shape {
    ty: Type,
    /// The variant that null stands for, if the union is a pointer.
    null: Option<u32>,
    /// The tag's type, and then the slots'.
    slots: Vec<Type>,
    /// For each variant, the place in `slots` of each of its leaves.
    places: Vec<Vec<usize>>,
}

impl Shape {
    fn new(variants: &[Type], convert: impl Fn(Type) -> Type, cx: &Context) -> Shape {
        let is_reference = |ty: &Type| class::Object::accepts(*ty, cx) || ty.is::<class::Str>(cx);
        let null = variants
            .iter()
            .position(|&ty| ty == Type::NONE)
            .filter(|_| variants.len() == 2 && variants.iter().any(is_reference));
        if null.is_some() {
            return Shape {
                ty: mem::untyped_pointer(cx),
                null: null.map(|index| index as u32),
                slots: Vec::new(),
                places: Vec::new(),
            };
        }
        let mut slots = vec![if variants.len() <= 128 { Type::I8 } else { Type::I32 }];
        let mut place_leaves = |&variant: &Type| {
            let mut taken = Vec::new();
            for leaf in leaves(convert(variant), cx) {
                let free = (1..slots.len())
                    .find(|place| sort(slots[*place], cx) == sort(leaf, cx) && !taken.contains(place));
                match free {
                    Some(place) if slots[place] == leaf => {}
                    Some(place) => {
                        slots[place] =
                            if sort(leaf, cx) == Sort::Number { Type::I64 } else { mem::untyped_pointer(cx) }
                    }
                    None => slots.push(leaf),
                }
                taken.push(free.unwrap_or(slots.len() - 1));
            }
            taken
        };
        let places = variants.iter().map(&mut place_leaves).collect();
        Shape { ty: Type::tuple(cx, &slots), null: None, slots, places }
    }

    fn of(union: Value, b: &Rewriter) -> Result<Shape, Declined> {
        let union = union.ty(b).view::<class::Union>(b).ok_or("it is not about a union")?;
        Ok(Shape::new(&union.variants, |ty| b.converted_type(ty), b))
    }
}

/// A leaf as the slot's type, or a slot as the leaf's.
fn reinterpret(b: &mut Rewriter, value: Value, to: Type) -> Value {
    let from = value.ty(b);
    match (from, to) {
        _ if from == to => value,
        _ if sort(from, b) == Sort::Address => cast_address(b, value, to),
        (Type::F64, _) | (_, Type::F64) | (Type::F32, Type::I32) | (Type::I32, Type::F32) => {
            arith::bitcast(b, value, to)
        }
        (Type::F32, _) | (_, Type::F32) => {
            let bits = reinterpret(b, value, Type::I32);
            reinterpret(b, bits, to)
        }
        (Type::I64, _) => arith::trunci(b, value, to),
        _ => arith::extui(b, value, to),
    }
}

fn take_apart(b: &mut Rewriter, value: Value, leaves: &mut Vec<Value>) {
    match value.ty(b).as_tuple(b).map(<[Type]>::to_vec) {
        Some(elements) => (0..).zip(elements).for_each(|(index, ty)| {
            let element = mem::extract(b, index, value, ty);
            take_apart(b, element, leaves);
        }),
        None => leaves.extend((value.ty(b) != Type::NONE).then_some(value)),
    }
}

fn put_together(
    b: &mut Rewriter,
    ty: Type,
    next_leaf: &mut impl FnMut(&mut Rewriter, Type) -> Value,
) -> Value {
    match ty.as_tuple(b).map(<[Type]>::to_vec) {
        Some(elements) => {
            let elements: Vec<Value> =
                elements.into_iter().map(|element| put_together(b, element, next_leaf)).collect();
            mem::pack(b, &elements, ty)
        }
        None if ty == Type::NONE => mem::zero(b, ty),
        None => next_leaf(b, ty),
    }
}

fn wrap(op: class::Wrap, b: &mut Rewriter) -> Rewrite {
    let (shape, variant) = (Shape::of(op.result(b), b)?, op.variant(b));
    let value = b.converted(op.value(b));
    let union = match shape.null {
        Some(null) if null == variant => mem::zero(b, shape.ty),
        Some(_) => mem::cast(b, value, shape.ty),
        None => {
            let mut leaves = Vec::new();
            take_apart(b, value, &mut leaves);
            let slot = |(place, &ty): (usize, &Type)| match shape.places[variant as usize]
                .iter()
                .position(|&taken| taken == place)
            {
                _ if place == 0 => arith::integer(b, variant.into(), ty),
                Some(leaf) => reinterpret(b, leaves[leaf], ty),
                None => mem::zero(b, ty),
            };
            let slots: Vec<Value> = shape.slots.iter().enumerate().map(slot).collect();
            mem::pack(b, &slots, shape.ty)
        }
    };
    b.replace(op, &[union])
}

fn is(op: class::Is, b: &mut Rewriter) -> Rewrite {
    let (shape, variant) = (Shape::of(op.value(b), b)?, op.variant(b));
    let union = b.converted(op.value(b));
    let result = match shape.null {
        Some(null) => {
            let is_none = is_null(b, union);
            if null == variant { is_none } else { not(b, is_none) }
        }
        None => {
            let tag = mem::extract(b, 0, union, shape.slots[0]);
            compare(b, tag, arith::IntPredicate::Eq, variant.into())
        }
    };
    b.replace(op, &[result])
}

fn unwrap(op: class::Unwrap, b: &mut Rewriter) -> Rewrite {
    let shape = Shape::of(op.value(b), b)?;
    let (union, ty) = (b.converted(op.value(b)), b.converted_type(op.result(b).ty(b)));
    let (places, mut taken) = (shape.places.get(op.variant(b) as usize), 0);
    let value = put_together(b, ty, &mut |b, leaf| {
        let Some(places) = places else { return mem::cast(b, union, leaf) };
        let slot = mem::extract(b, places[taken] as u32, union, shape.slots[places[taken]]);
        taken += 1;
        reinterpret(b, slot, leaf)
    });
    b.replace(op, &[value])
}
