//! What each instruction that stays in its block takes from the stack, and gives to it.

use super::builder::Builder;
use super::flow::{Argument, Flow};
use crate::problem::{Checked, refuse, require};
use crate::read::{Conversion, Item, Op, Primitive, Token};
use crate::tree::{Action, Routine, Temp};
use crate::world::{Field, Kind, Method, Ty};
use clrmeta::TableId;

impl Flow<'_, '_, '_, '_> {
    pub(super) fn execute(&mut self, index: usize) -> Checked<()> {
        let op = &self.body.instructions[index].op;
        let result = match *op {
            Op::Nop => None,
            Op::Pop => self.pop::<1>().map(|_| None)?,
            Op::Duplicate => self.pop().and_then(|[value]| self.push(value).map(|()| Some(value)))?,
            Op::Call(token) => {
                let (callee, arguments) = self.callee(token, 0)?;
                self.b.check_plain_call(self.method, callee)?;
                self.b.call(callee, &arguments)?
            }
            Op::CallVirtual { method, constraint } => {
                let (callee, arguments) = self.callee(method, 0)?;
                self.b.check_plain_call(self.method, callee)?;
                match constraint.map(|token| self.ty(token)).transpose()? {
                    Some(constraint) => self.b.call_constrained(constraint, callee, arguments)?,
                    None => self.b.call_virtual(callee, &arguments)?,
                }
            }
            Op::Unverifiable(name) => {
                refuse!("the instruction `{name}` cannot be verified, so it is not supported")
            }
            _ if self.write(op)? => None,
            _ => Some(self.evaluate(index)?),
        };
        result.into_iter().try_for_each(|result| self.push(result))
    }

    fn ty(&mut self, token: Token) -> Checked<Ty> {
        self.b.world.type_at(self.method, token)
    }

    fn field(&mut self, token: Token) -> Checked<Field> {
        self.b.world.field_at(self.method, token)
    }

    /// The method, and its arguments but for the first few that are `implied`.
    fn callee(&mut self, token: Token, implied: usize) -> Checked<(Method, Vec<Temp>)> {
        let callee = self.b.world.method_at(self.method, token)?;
        let count = self.b.prototype(Routine::Method(callee))?.parameters.len();
        Ok((callee, self.pop_many(count.saturating_sub(implied))?))
    }

    fn argument(&self, index: u16) -> Checked<Argument> {
        Ok(*self.arguments.get(usize::from(index)).ok_or_else(|| format!("there is no argument {index}"))?)
    }

    /// The address of the variable or the static field that `op` is about.
    fn place(&mut self, op: &Op) -> Checked<Temp> {
        let variable = match *op {
            Op::LoadLocal(index) | Op::LocalAddress(index) | Op::StoreLocal(index) => {
                *self.locals.get(usize::from(index)).ok_or_else(|| format!("there is no local {index}"))?
            }
            Op::LoadArgument(index) | Op::ArgumentAddress(index) | Op::StoreArgument(index)
                if let Argument::Variable(variable) = self.argument(index)? =>
            {
                variable
            }
            Op::LoadStatic(token) | Op::StaticAddress(token) | Op::StoreStatic(token) => {
                return self.field(token).and_then(|field| self.b.static_address(self.method, field));
            }
            _ => refuse!("the instruction has no place to work on"),
        };
        self.b.address_of(variable)
    }

    /// Does `op` if it writes to memory. Returns whether it does.
    fn write(&mut self, op: &Op) -> Checked<bool> {
        let method = self.method;
        match *op {
            Op::StoreArgument(_) | Op::StoreLocal(_) | Op::StoreStatic(_) => {
                let ([value], address) = (self.pop()?, self.place(op)?);
                self.b.store(address, value)
            }
            Op::StoreIndirect(item) => {
                self.pop().and_then(|[address, value]| self.b.store_item(method, item, address, value))
            }
            Op::StoreField(token) => {
                let (field, [holder, value]) = (self.field(token)?, self.pop()?);
                self.b.set(holder, field, value)
            }
            Op::StoreElement(item) => {
                self.pop().and_then(|operands| self.b.store_element(method, item, operands))
            }
            Op::CopyObject(token) => {
                let [target, source] = self.pop()?;
                let value = self.b.load_item(method, Item::Named(token), source)?;
                self.b.store_item(method, Item::Named(token), target, value)
            }
            Op::InitObject(token) => {
                let [address] = self.pop()?;
                let ty = self.b.item_type(method, Item::Named(token), self.b.pointee(address)?)?;
                self.b.add(Action::Zero, &[], ty).and_then(|zero| self.b.store(address, zero))
            }
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    fn evaluate(&mut self, index: usize) -> Checked<Temp> {
        let (method, op) = (self.method, &self.body.instructions[index].op);
        match *op {
            Op::Null => self.b.add(Action::Zero, &[], Ty::NULL),
            Op::Integer(primitive, value) => self.b.integer(value, primitive.into()),
            Op::Float(primitive, value) => self.b.add(Action::Float(value), &[], primitive.into()),
            Op::String(token) => {
                self.b.literal(self.b.world.assembly(self.b.world[method].def.origin).literal(token)?)
            }
            Op::LoadToken(token) => self.handle(token),
            Op::SizeOf(token) => {
                let size = self.ty(token).and_then(|ty| self.b.world.layout(ty))?.size;
                self.b.integer(size.into(), Ty::INT32)
            }

            Op::LoadArgument(index) if let Argument::Value(value) = self.argument(index)? => Ok(value),
            Op::LoadArgument(_) | Op::LoadLocal(_) | Op::LoadStatic(_) => {
                self.place(op).and_then(|address| self.b.load(address))
            }
            Op::ArgumentAddress(_) | Op::LocalAddress(_) | Op::StaticAddress(_) => {
                let address = self.place(op)?;
                require!(
                    self.b.world.pointee(self.b.pointee(address)?).is_none(),
                    "a managed pointer cannot point at another"
                );
                Ok(address)
            }
            Op::LoadIndirect(item) => {
                self.pop().and_then(|[address]| self.b.load_item(method, item, address))
            }
            Op::LoadField(token) | Op::FieldAddress(token) => {
                let (field, [holder]) = (self.field(token)?, self.pop()?);
                if matches!(op, Op::LoadField(_)) {
                    self.b.get(holder, field)
                } else {
                    self.b.field_address(holder, field)
                }
            }

            Op::Arithmetic(operation) => {
                self.pop().and_then(|[lhs, rhs]| self.b.arithmetic(operation, lhs, rhs))
            }
            Op::Compare(comparison) => self.pop().and_then(|[lhs, rhs]| self.b.compare(comparison, lhs, rhs)),
            Op::Negate => self.pop().and_then(|[value]| self.b.negate(value)),
            Op::Not => self.pop().and_then(|[value]| self.b.complement(value)),
            Op::CheckFinite => self.pop().and_then(|[value]| self.b.check_finite(value)),
            Op::Convert(conversion) => {
                let conversion = self.rounding_once(conversion, index);
                self.pop().and_then(|[value]| self.b.conversion(conversion, value))
            }

            Op::Length => self.pop().and_then(|[array]| self.b.length(array)),
            Op::LoadElement(item) => {
                self.pop().and_then(|operands| self.b.load_element(method, item, operands))
            }
            Op::ElementAddress { element, is_readonly } => {
                let (element, operands) = (self.ty(element)?, self.pop()?);
                self.b.address_in_array(element, is_readonly, operands)
            }

            Op::NewObject(token) => self
                .callee(token, 1)
                .and_then(|(constructor, arguments)| self.b.construct(constructor, &arguments)),
            Op::LoadFunction { method: token, is_virtual } => {
                let (target, object) =
                    (self.b.world.method_at(method, token)?, self.pop_many(is_virtual.into())?.pop());
                self.b.function(target, object)
            }
            // Generic code boxes a value to test it for null, which needs no box.
            Op::Box(token) if self.is_tested_next(index) && self.is_never_null(token)? => {
                let (ty, [value]) = (self.ty(token)?, self.pop()?);
                self.b.coerce(value, ty).and_then(|_| self.b.integer(1, Ty::INT32))
            }
            _ => self.evaluate_typed(op),
        }
    }

    fn is_tested_next(&self, index: usize) -> bool {
        matches!(self.sole_successor(index), Some(Op::JumpIf(..)))
    }

    fn is_never_null(&mut self, token: Token) -> Checked<bool> {
        self.ty(token).map(|ty| self.b.world.is_value(ty) && self.b.world.nullable_content(ty).is_none())
    }

    /// The instructions that take a type and one value.
    fn evaluate_typed(&mut self, op: &Op) -> Checked<Temp> {
        type Build = fn(&mut Builder, Temp, Ty) -> Checked<Temp>;
        let (token, build): (Token, Build) = match *op {
            Op::NewArray(token) => (token, |b, length, element| b.new_array(element, length)),
            Op::Box(token) => (token, |b, value, ty| b.make_box(value, ty)),
            Op::Unbox(token) => (token, |b, object, ty| b.unbox_address(object, ty)),
            Op::UnboxAny(token) => (token, |b, object, ty| b.unbox(object, ty)),
            Op::Cast(token) => (token, |b, object, class| b.cast(object, class)),
            Op::IsInstance(token) => (token, |b, object, class| b.cast_or_null(object, class)),
            _ => refuse!("the instruction gives no value"),
        };
        let (ty, [operand]) = (self.ty(token)?, self.pop()?);
        build(&mut self.b, operand, ty)
    }

    /// An unsigned integer becomes a `float` by `conv.r.un` and `conv.r4`, which together round only once.
    fn rounding_once(&self, conversion: Conversion, index: usize) -> Conversion {
        match self.sole_successor(index) {
            Some(Op::Convert(Conversion { to: Primitive::Single, .. }))
                if conversion.to.is_float() && conversion.is_from_unsigned =>
            {
                Conversion { to: Primitive::Single, ..conversion }
            }
            _ => conversion,
        }
    }

    fn handle(&mut self, token: Token) -> Checked<Temp> {
        if token.is_in(TableId::Field) {
            let ty = self.field(token).and_then(|field| self.b.world.intern(Kind::Data(field)))?;
            return self.b.temp(ty);
        }
        let is_type = [TableId::TypeDef, TableId::TypeRef, TableId::TypeSpec]
            .into_iter()
            .any(|table| token.is_in(table));
        require!(is_type, "`ldtoken` of a member is for reflection, which is not supported");
        require!(
            !self.b.world.is_no_whole_type(self.method, token),
            "`typeof` of `void`, or of a generic type without its arguments, is not supported"
        );
        let ty = self.ty(token)?;
        self.b.ask("Support", "TypeHandle", &[ty], &[])
    }
}
