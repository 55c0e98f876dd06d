//! What generic passes may know of `llvm` ops.

use super::{Br, Call, CondBr, IntrMemmove, Load, Return, Store, br, constant};
use terrace_ir::interfaces::{Branch, CallLike, HasEffects, ReturnLike};
use terrace_ir::{
    Attr, Block, Body, Effects, Folder, Op, Rewriter, Signedness, Symbol, Type, TypeKind, Value,
};

pub(super) fn build_constant(b: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
    let is_number = ty.is_float() || matches!(ty.kind(b), TypeKind::Integer(_, Signedness::Signless));
    (is_number && value.ty(b) == Some(ty)).then(|| constant(b, value, ty))
}

impl Branch for Br {
    fn taken(&self, _: &Folder) -> Option<usize> {
        Some(0)
    }

    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]) {
        br(b, target, arguments);
    }
}

impl Branch for CondBr {
    fn taken(&self, f: &Folder) -> Option<usize> {
        f.integer(self.condition(f)).map(|truth| usize::from(truth & 1 == 0))
    }

    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]) {
        br(b, target, arguments);
    }
}

impl CallLike for Call {
    /// Operand bundles are not arguments, so a call that has them says more than "call this".
    fn target(&self, body: &Body) -> Option<Symbol> {
        self.callee(body).filter(|_| self.bundles(body).is_empty())
    }
}

impl ReturnLike for Return {
    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]) {
        br(b, target, arguments);
    }
}

/// A volatile or atomic access may do anything.
fn access(op: Op, is_volatile: bool, plain: Effects, body: &Body) -> Effects {
    let is_atomic = op.attr(body, "ordering").is_some_and(|ordering| ordering.as_integer(body) != Some(0));
    if is_volatile || is_atomic { Effects::ALL } else { plain | Effects::GUARDED }
}

impl HasEffects for Load {
    fn effects(&self, body: &Body) -> Effects {
        access(**self, self.volatile(body), Effects::READS, body)
    }
}

impl HasEffects for Store {
    fn effects(&self, body: &Body) -> Effects {
        access(**self, self.volatile(body), Effects::WRITES, body)
    }
}

impl HasEffects for IntrMemmove {
    fn effects(&self, body: &Body) -> Effects {
        let is_volatile = self.is_volatile(body).as_integer(body) != Some(0);
        access(**self, is_volatile, Effects::READS | Effects::WRITES, body)
    }
}
