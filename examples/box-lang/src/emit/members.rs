//! Finding a member by its name, in constant time.
//!
//! Each name that follows a dot gets an interface, which the boxes that declare the member implement. So an
//! access is an instance test and then a field read or a virtual call.

use super::values::{Variant, call_support, string, value_type};
use crate::resolve::tree::UsedMembers;
use terrace::dialects::{cf, class, func};
use terrace::ir::Ident;
use terrace::prelude::*;

#[derive(Clone, Copy)]
pub enum Member<'a> {
    Field(&'a str),
    Method(&'a str),
}

impl<'a> Member<'a> {
    fn sort_and_name(self) -> (&'static str, &'a str) {
        match self {
            Member::Field(name) => ("field", name),
            Member::Method(name) => ("method", name),
        }
    }

    pub fn interface(self, cx: &Context) -> Symbol {
        let (sort, name) = self.sort_and_name();
        cx.symbol(&format!("has.{sort}.{name}"))
    }

    fn cast_function(self, cx: &Context) -> Symbol {
        cx.symbol(&format!("{}.cast", self.interface(cx).text(cx)))
    }

    /// The box in `value`, as an object of this member's interface. It throws if there is no such member.
    pub fn holder(self, b: &mut Rewriter, value: Value) -> Value {
        let holder = class::reference_to(b, self.interface(b));
        func::call(b, self.cast_function(b), &[value], &[holder]).result(b, 0)
    }

    fn define_cast(self, b: &mut Rewriter) {
        let (interface, (sort, name)) = (self.interface(b), self.sort_and_name());
        let (ty, holder) = (value_type(b), class::reference_to(b, interface));
        func::define(b, self.cast_function(b), (&[ty], &[holder]), |b, parameters| {
            let (value, [test, found, missing]) = (parameters[0], super::new_blocks(b));
            let is_box = class::is(b, Variant::Box as u32, value);
            cf::cond_br(b, is_box, test, &[], missing, &[]);

            let object = class::unwrap(b.at_end(test), Variant::Box as u32, value);
            let has_member = class::isinstance(b, interface, object);
            cf::cond_br(b, has_member, found, &[], missing, &[]);

            let object = class::downcast(b.at_end(found), object, holder);
            func::r#return(b, &[object]);

            let member = string(b.at_end(missing), &format!("{sort} `{name}`"));
            let error = call_support(b, "missing_member", &[value, member]).result(b, 0);
            class::throw(b, error);
        })
        .make_private(b);
    }
}

/// The methods of one selector must agree in their signature, so each number of arguments has its own.
pub fn selector(cx: &Context, method: &str, arity: usize) -> Ident {
    cx.ident(&format!("{method}.{arity}"))
}

pub fn define_interfaces(b: &mut Rewriter, used: &UsedMembers) {
    let ty = value_type(b);
    for &name in &used.fields {
        define(b, Member::Field(name), |b| _ = class::field(b, b.ident(name), ty, None));
    }
    for (&name, arities) in &used.methods {
        define(b, Member::Method(name), |b| {
            for &arity in arities {
                class::abstract_method(
                    b,
                    selector(b, name, arity),
                    Type::function(b, &vec![ty; arity], &[ty]),
                );
            }
        });
    }
}

fn define(b: &mut Rewriter, member: Member, fill: impl FnOnce(&mut Rewriter)) {
    let interface = class::def(b, member.interface(b), None, Vec::new());
    super::fill_class(b, interface, fill);
    member.define_cast(b);
}
