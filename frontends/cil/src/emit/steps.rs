//! The ops for each step of a block.

use super::control::FunctionEmitter;
use super::numbers;
use super::objects::{SET, at_offset, zero};
use crate::tree::{Action, Step};
use crate::world::Ty;
use terrace_dialects::{arith, class, mem};
use terrace_ir::{Rewriter, Type, Value};

impl FunctionEmitter<'_> {
    pub(super) fn emit_step(&mut self, b: &mut Rewriter, step: &Step) {
        let operands: Vec<Value> = step.operands.iter().map(|&operand| self.value(operand)).collect();
        let first = step.operands.first().map_or(Ty::NULL, |&operand| self.code[operand]);
        match (step.action, step.result) {
            (Action::Call(_) | Action::CallVirtual(..), result) => {
                let value = self.emitter.call(b, step.action, &operands);
                result.into_iter().for_each(|result| self.temps[result.0] = value);
            }
            (action, Some(result)) => {
                self.temps[result.0] = Some(self.evaluate(b, action, &operands, [first, self.code[result]]))
            }
            (action, None) => self.perform(b, action, &operands, first),
        }
    }

    /// `first` is the type of the first operand.
    fn perform(&self, b: &mut Rewriter, action: Action, x: &[Value], first: Ty) {
        let e = self.emitter;
        match action {
            Action::Check(fault) => _ = class::check(b, e.fault(fault), x[0]),
            Action::CheckCast(ty) => e.check_cast(b, x[0], x[1], ty),
            Action::Store => _ = mem::store(b, x[1], x[0]),
            Action::Set(field) => {
                let object = e.object(b, x[0], e.world[field].owner);
                class::set(b, e.names.fields[&field], object, x[1]);
            }
            Action::Copy => _ = mem::copy_values(b, x[0], x[1], x[2]),
            Action::CheckCovariance => e.check_covariance(b, x[0], first, x[1]),
            Action::Fill(field, size) => e.fill(b, x[0], first, (field, size)),
            _ => unreachable!("the other actions have a result"),
        }
    }

    fn evaluate(&self, b: &mut Rewriter, action: Action, x: &[Value], [first, result]: [Ty; 2]) -> Value {
        let (e, ty) = (self.emitter, self.emitter.ty(result));
        match action {
            Action::Integer(value) => arith::integer(b, value, ty),
            Action::Float(value) => arith::float(b, value, ty),
            Action::Zero => zero(b, ty),
            Action::Literal(place) => {
                let address = e.literal_address(b, place);
                mem::load(b, address)
            }
            Action::Retype => x[0],
            Action::Convert => e.convert(b, x[0], first, result),
            Action::Bitcast => arith::bitcast(b, x[0], ty),
            Action::Arithmetic(operation) => e.arithmetic(b, operation, x[0], x[1]),
            Action::Math(function) => numbers::function(b, function, x),
            Action::Compare(comparison) => numbers::compare(b, comparison, x[0], x[1]),
            Action::Select => arith::select(b, x[0], x[1], x[2]),

            Action::AddressOf(variable) => self.address(variable),
            Action::StaticAddress(field) => mem::address_of(b, e.names.statics[&field], ty),
            Action::FieldAddress(field) => e.field_address(b, x[0], field),
            Action::Load => mem::load(b, x[0]),
            Action::Get(field) => e.get(b, x[0], field),
            Action::Peek => {
                let address = at_offset(b, x[0], x[1], mem::pointer_to(b, ty));
                mem::load(b, address)
            }

            Action::New => {
                let object = class::new(b, e.names.classes[&e.world.class_of(result)]);
                e.wrap(b, object)
            }
            Action::Duplicate => e.duplicate(b, x[0], result),
            Action::IsSet => class::is(b, SET, x[0]),
            Action::Identical => class::identical(b, x[0], x[1]),
            Action::IsInstance { class, if_null } => e.is_instance(b, x[0], class, if_null),
            Action::IsExactly(class) => {
                let object = e.unwrap(b, x[0]);
                class::is_exactly(b, e.names.classes[&class], object)
            }
            Action::ClassName => {
                let object = e.unwrap(b, x[0]);
                class::name_of(b, object)
            }
            Action::NewArray => e.new_array(b, result, x[0]),
            Action::ElementAddress => e.element_address(b, x[0], first, x[1]),
            _ => unreachable!("the other actions are calls, or have no result"),
        }
    }
}

/// What a variable starts as. A managed pointer is never null: until it is set, it points at a spare value.
pub(super) fn initial_value(b: &mut Rewriter, ty: Type) -> Value {
    let Some(pointee) = mem::pointee(b, ty) else { return zero(b, ty) };
    let spare = b.symbol(&format!("spare#{}", pointee.display(b)));
    b.declare(spare, move |b| _ = mem::global(b, spare, pointee, false, None));
    mem::address_of(b, spare, ty)
}
