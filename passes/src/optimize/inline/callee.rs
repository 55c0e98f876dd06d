//! Whether a function can be inlined at all, and at a given call.

use super::splice::{Site, location_depth};
use crate::optimize::heat::weight;
use terrace_ir::interfaces::{Inlinable, ReturnLike, StackSlot};
use terrace_ir::traits::{Diverges, GraphRegions, NoTerminator, SingleBlock, TiedToFrame};
use terrace_ir::{Body, Ident, MAX_NESTING, Op, Type};

/// A function of this many ops, with its return, is no larger than a call and its arguments.
pub(super) const CALL_SIZE: usize = 3;
/// How deep regions and locations may come to nest. The output must read back, with room left for types.
const MAX_DEPTH: usize = MAX_NESTING / 4;

/// What is known of a function that can be inlined, and is small enough.
pub(super) struct Callee {
    frame_name: Ident,
    debug_name: Option<Ident>,
    parameters: Vec<Type>,
    /// The types that it returns, unless it never does.
    results: Option<Vec<Type>>,
    /// Whether it is one block that returns.
    is_straight: bool,
    /// Whether a copy at each of its calls stays within the allowed growth.
    pub(super) is_cheap: bool,
    pub(super) size: usize,
    /// Whether it is no larger than a call.
    pub(super) is_tiny: bool,
    pub(super) has_slots: bool,
    /// How deep its regions and locations nest, taken together.
    depth: usize,
}

fn ancestors(op: Op, body: &Body) -> impl Iterator<Item = Op> + '_ {
    std::iter::successors(op.parent(body), |op| op.parent(body))
}

impl Callee {
    pub(super) fn of(function: Op, module: &Body, limit: usize, cheap: usize) -> Option<Callee> {
        let inlinable = function.interface::<dyn Inlinable>(module)?;
        let body = function.body(module)?;
        let size = weight(body, limit)?;
        let entry = body.entry().filter(|_| function.attr(module, "no_inline").is_none())?;
        let parameters = entry.argument_types(body).to_vec();
        let mut callee = Callee {
            frame_name: inlinable.frame_name(module),
            debug_name: inlinable.debug_name(module),
            parameters,
            results: None,
            is_straight: false,
            is_cheap: size <= cheap,
            size,
            is_tiny: body.walk().nth(CALL_SIZE).is_none(),
            has_slots: false,
            depth: 0,
        };
        for op in body.walk() {
            let returns = op.interface::<dyn ReturnLike>(body).is_some();
            let leaves =
                op.parent(body).is_none() && op.next(body).is_none() && op.successors(body).len() == 0;
            let is_movable = op.def(body).is_registered()
                && !op.has::<TiedToFrame>(body)
                && op.body(body).is_none()
                && op.symbol(body).is_none()
                && if leaves { returns || op.has::<Diverges>(body) } else { !returns };
            is_movable.then_some(())?;
            if returns {
                let types = op.operand_types(body).to_vec();
                (*callee.results.get_or_insert_with(|| types.clone()) == types).then_some(())?;
                callee.is_straight = entry.next(body).is_none();
            }
            callee.has_slots |= op.interface::<dyn StackSlot>(body).is_some();
            callee.depth =
                callee.depth.max(ancestors(op, body).count() + location_depth(op.location(body), body));
        }
        Some(callee)
    }

    pub(super) fn site<'a>(&self, call: Op, body: &'a Body) -> Site<'a> {
        Site {
            call,
            body,
            frame_name: self.frame_name,
            debug_name: self.debug_name,
            is_straight: self.is_straight,
        }
    }

    /// Whether this function can take the place of `call`.
    pub(super) fn fits(&self, call: Op, body: &Body) -> bool {
        let takes_blocks = |holder: Op| !holder.has::<SingleBlock>(body) && !holder.has::<NoTerminator>(body);
        // An unknown op may have symbols of its own.
        let is_plain = |holder: Op| holder.def(body).is_registered() && !holder.has::<GraphRegions>(body);
        let named = self.depth + 1 + usize::from(self.debug_name.is_some());
        let depth = ancestors(call, body).count() + location_depth(call.location(body), body).max(named) + 1;
        call.attr(body, "no_inline").is_none()
            && !call.may_be_terminator(body)
            && *call.operand_types(body) == *self.parameters
            && self.results.as_ref().is_none_or(|results| *call.result_types(body) == **results)
            && (self.is_straight || call.parent(body).is_none_or(takes_blocks))
            && ancestors(call, body).all(is_plain)
            && depth <= MAX_DEPTH
    }
}
