//! Turns a value of a host's type into one of its script's, and back.

use super::Emitter;
use super::numbers::compare_with;
use super::objects::{SET, only_if, zero};
use crate::read::Primitive;
use crate::tree::{Action, Crossing, Passage, Routine, Support, Way};
use crate::world::{Method, Ty};
use std::rc::Rc;
use terrace_dialects::arith::IntPredicate;
use terrace_dialects::{arith, class, mem};
use terrace_ir::{Context, Rewriter, Symbol, Type, Value};

pub(super) fn optional(cx: &Context, some: Type) -> Type {
    class::Union { variants: vec![Type::NONE, some] }.intern(cx)
}

/// An optional of the type `to`, with what `convert` makes of the content of `value`.
fn map_optional(
    b: &mut Rewriter,
    value: Value,
    to: Type,
    convert: impl FnOnce(&mut Rewriter, Value) -> Value,
) -> Value {
    let (is_set, none) = (class::is(b, SET, value), zero(b, to));
    only_if(b, is_set, none, |b| {
        let content = class::unwrap(b, SET, value);
        convert(b, content)
    })
}

/// The name of the host's side of a function or a struct.
pub(super) fn import_of(own: Symbol, cx: &Context) -> Symbol {
    cx.symbol(&format!("{}#host", own.text(cx)))
}

impl Emitter<'_> {
    pub(super) fn host_struct(&self, ty: Ty) -> Symbol {
        import_of(self.names.structs[&ty], self.cx)
    }

    pub(super) fn host_type(&self, crossing: &Crossing) -> Type {
        let cx = self.cx;
        match &crossing.way {
            Way::None => self.ty(crossing.ty),
            Way::Bool => Type::I1,
            Way::Integer => Type::I64,
            Way::Float => Type::F64,
            Way::Text => optional(cx, class::Str.intern(cx)),
            Way::Object | Way::List(..) | Way::Callback(..) | Way::Coroutine(..) => {
                optional(cx, self.class_type(crossing.ty))
            }
            Way::Nullable(content) => optional(cx, self.host_type(content)),
            Way::Tuple(items) => {
                Type::tuple(cx, &Vec::from_iter(items.iter().map(|item| self.host_type(item))))
            }
            Way::Struct(..) => class::reference_to(cx, self.host_struct(crossing.ty)),
            Way::As(other, _) => self.host_type(other),
        }
    }

    pub(super) fn host_signature(&self, passage: &Passage) -> (Vec<Type>, Option<Type>) {
        let inputs = passage.parameters.iter().map(|parameter| self.host_type(parameter));
        (inputs.collect(), passage.result.as_ref().map(|result| self.host_type(result)))
    }

    pub(super) fn ask(&self, b: &mut Rewriter, method: Method, arguments: &[Value]) -> Value {
        self.call(b, Action::Call(Routine::Method(method)), arguments).expect("the helper has a result")
    }

    /// Throws unless the 64 bits of `number` are a value both of `ty` and of the host's integer.
    fn check_range(&self, b: &mut Rewriter, number: Value, ty: Ty) {
        let (least, most) = self.world.primitive(ty).map_or((0, 0), Primitive::range);
        for (predicate, bound) in [(IntPredicate::Sge, least), (IntPredicate::Sle, most.min(i64::MAX.into()))]
        {
            let fits = compare_with(b, predicate, number, bound as i64);
            class::check(b, self.fault(Support::Overflow), fits);
        }
    }

    /// A value of the host, as the script has it.
    pub(super) fn inward(&self, b: &mut Rewriter, crossing: &Crossing, value: Value) -> Value {
        let ty = self.ty(crossing.ty);
        match &crossing.way {
            Way::None => value,
            Way::Bool => arith::extui(b, value, ty),
            Way::Integer => {
                self.check_range(b, value, crossing.ty);
                self.convert(b, value, Ty::INT64, crossing.ty)
            }
            Way::Float => self.convert(b, value, Ty::DOUBLE, crossing.ty),
            Way::Text => map_optional(b, value, ty, |b, text| self.support(b, Support::FromHost, &[text])),
            Way::Object | Way::List(..) | Way::Callback(..) | Way::Coroutine(..) => {
                map_optional(b, value, ty, |b, object| self.wrap(b, object))
            }
            Way::Nullable(content) => map_optional(b, value, ty, |b, value| {
                let members = [arith::integer(b, 1, Type::I8), self.inward(b, content, value)];
                mem::pack(b, &members, ty)
            }),
            Way::Tuple(items) => {
                let member = |(index, item): (u32, &Rc<Crossing>)| {
                    let value = mem::extract(b, index, value, self.host_type(item));
                    self.inward(b, item, value)
                };
                let members: Vec<Value> = (0..).zip(items).map(member).collect();
                mem::pack(b, &members, ty)
            }
            Way::Struct(_, fields) => {
                let mut whole = zero(b, ty);
                for (index, (name, field)) in (0..).zip(fields) {
                    let value = class::read(b, b.ident(name), value, self.host_type(field));
                    let member = self.inward(b, field, value);
                    whole = mem::insert(b, index, member, whole);
                }
                whole
            }
            Way::As(other, [from_other, _]) => {
                let value = self.inward(b, other, value);
                self.ask(b, *from_other, &[value])
            }
        }
    }

    /// A value of the script, as the host has it.
    pub(super) fn outward(&self, b: &mut Rewriter, crossing: &Crossing, value: Value) -> Value {
        let ty = self.host_type(crossing);
        let member = |b: &mut Rewriter, index, inner: &Crossing| {
            let member = mem::extract(b, index, value, self.ty(inner.ty));
            self.outward(b, inner, member)
        };
        match &crossing.way {
            Way::None => value,
            Way::Bool => compare_with(b, IntPredicate::Ne, value, 0),
            Way::Integer => {
                let number = self.convert(b, value, crossing.ty, Ty::INT64);
                self.check_range(b, number, crossing.ty);
                number
            }
            Way::Float => self.convert(b, value, crossing.ty, Ty::DOUBLE),
            Way::Text => map_optional(b, value, ty, |b, _| {
                let text = self.support(b, Support::ToHost, &[value]);
                class::wrap(b, SET, text, ty)
            }),
            Way::Object | Way::List(..) | Way::Callback(..) | Way::Coroutine(..) => {
                map_optional(b, value, ty, |b, object| {
                    let object = class::downcast(b, object, self.class_type(crossing.ty));
                    class::wrap(b, SET, object, ty)
                })
            }
            Way::Nullable(content) => {
                let (flag, none) = (mem::extract(b, 0, value, Type::I8), zero(b, ty));
                let has_value = compare_with(b, IntPredicate::Ne, flag, 0);
                only_if(b, has_value, none, |b| {
                    let content = member(b, 1, content);
                    class::wrap(b, SET, content, ty)
                })
            }
            Way::Tuple(items) => {
                let items: Vec<Value> =
                    (0..).zip(items).map(|(index, item)| member(b, index, item)).collect();
                mem::pack(b, &items, ty)
            }
            Way::Struct(_, fields) => {
                let object = class::new(b, self.host_struct(crossing.ty));
                for (index, (name, field)) in (0..).zip(fields) {
                    let value = member(b, index, field);
                    class::set(b, b.ident(name), object, value);
                }
                object
            }
            Way::As(other, [_, to_other]) => {
                let value = self.ask(b, *to_other, &[value]);
                self.outward(b, other, value)
            }
        }
    }
}
