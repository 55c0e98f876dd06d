//! What generic passes may know of slots, loads and stores.

use super::{Alloca, Load, Store, zero};
use terrace_ir::interfaces::{Access, HasEffects, MemoryAccess, StackSlot};
use terrace_ir::{Body, Effects, Rewriter, Type, Value};

impl StackSlot for Alloca {
    fn content_type(&self, body: &Body) -> Type {
        self.element(body)
    }

    fn unwritten(&self, b: &mut Rewriter) -> Value {
        zero(b, self.element(b))
    }
}

impl HasEffects for Load {
    fn effects(&self, body: &Body) -> Effects {
        if self.volatile(body) { Effects::ALL } else { Effects::READS | Effects::GUARDED }
    }
}

impl MemoryAccess for Load {
    fn access(&self, body: &Body) -> Option<Access> {
        (!self.volatile(body)).then(|| Access::Load { address: self.address(body) })
    }
}

impl HasEffects for Store {
    fn effects(&self, body: &Body) -> Effects {
        if self.volatile(body) { Effects::ALL } else { Effects::WRITES | Effects::GUARDED }
    }
}

impl MemoryAccess for Store {
    fn access(&self, body: &Body) -> Option<Access> {
        (!self.volatile(body)).then(|| Access::Store { address: self.address(body), value: self.value(body) })
    }
}
