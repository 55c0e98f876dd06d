//! Expressions.

use terrace_dialects::{arith, class, func, mem};
use terrace_ir::{self as ir, Op, Value};

use super::classes::RESUME;
use super::function::{Diverged, FunctionEmitter, Outcome};
use crate::check::tree::{Body, CallTarget, Expr, ExprKind, TemporaryId};
use crate::check::types::Type;

impl FunctionEmitter<'_, '_, '_> {
    pub fn value(&mut self, expression: &Expr) -> Result<Value, Diverged> {
        let value = self.evaluate(expression)?;
        Ok(self.materialize(value))
    }

    /// Afterwards, new ops get the expression's location.
    pub fn evaluate(&mut self, expression: &Expr) -> Outcome {
        self.at(expression.span);
        let value = self.compute(expression)?;
        self.at(expression.span);
        if expression.ty == Type::NEVER { self.unreachable() } else { Ok(value) }
    }

    /// Evaluates the operands of `user`, whose location new ops then get.
    fn operands<'x>(
        &mut self,
        user: &Expr,
        operands: impl IntoIterator<Item = &'x Expr>,
    ) -> Result<Vec<Value>, Diverged> {
        let values = operands.into_iter().map(|operand| self.value(operand)).collect();
        self.at(user.span);
        values
    }

    fn operand(&mut self, user: &Expr, operand: &Expr) -> Result<Value, Diverged> {
        Ok(self.operands(user, [operand])?[0])
    }

    fn compute(&mut self, expression: &Expr) -> Outcome {
        let ty = expression.ty;
        Ok(Some(match &expression.kind {
            ExprKind::None => return Ok(None),
            ExprKind::Bool(value) => self.boolean(*value),
            ExprKind::Int(value) => {
                let ty = self.ty(ty);
                let unused = 64 - ty.integer_width(self.b).unwrap_or(64);
                arith::integer(self.b, *value << unused >> unused, ty)
            }
            ExprKind::Float(value) => {
                let ty = self.ty(ty);
                arith::float(self.b, *value, ty)
            }
            ExprKind::Changes(method) => self.boolean(self.emitter.checked.changing.contains(method)),
            ExprKind::Zero => self.zero(ty),
            ExprKind::Address(address) => self.place_address(address, ty)?,
            ExprKind::Deref { address, place, has_volatile } => {
                let address = self.operand(expression, address)?;
                let value = self.load(address, ty, place.is_volatile || *has_volatile);
                if let Some(fault) = place.if_unset {
                    self.require_set(value, fault);
                }
                value
            }
            ExprKind::Str(text) => class::string_literal(self.b, self.emitter.cx.ident(text)),
            ExprKind::Parameter(index) => self.parameters[*index],
            ExprKind::Temporary(temporary) => return Ok(self.temporaries[temporary]),
            ExprKind::Counter(counter) => mem::load(self.b, self.counter_address(*counter)),
            ExprKind::Load(storage) => {
                return Ok(self.address(*storage).map(|address| self.load(address, ty, false)));
            }
            ExprKind::IsBound(storage) => {
                return Ok(self.bound_flag(*storage).map(|flag| mem::load(self.b, flag)));
            }
            ExprKind::Field { object, field } => {
                let object = self.operand(expression, object)?;
                self.get_field(object, *field)
            }
            ExprKind::IsSet { object, field } => {
                let object = self.operand(expression, object)?;
                class::is_set(self.b, self.emitter.field_name(*field), object)
            }
            ExprKind::Closure(values) => {
                let values = self.operands(expression, values)?;
                let closure = class::new(self.b, self.emitter.class_symbol(ty));
                values.into_iter().enumerate().for_each(|(index, value)| {
                    _ = class::set(self.b, self.emitter.capture_name(index), closure, value)
                });
                closure
            }
            ExprKind::Captured { closure, index } => {
                let (closure, ty) = (self.operand(expression, closure)?, self.ty(ty));
                class::read(self.b, self.emitter.capture_name(*index), closure, ty)
            }
            ExprKind::Generator { function, values } => {
                let (values, ty) = (self.operands(expression, values)?, self.ty(ty));
                class::closure(
                    self.b,
                    self.emitter.cx.ident(RESUME),
                    self.emitter.function_symbol(*function),
                    &values,
                    ty,
                )
            }
            ExprKind::Kept(index) => {
                let ty = self.ty(ty);
                class::captured(self.b, self.symbol, *index as u32, self.parameters[0], ty)
            }
            ExprKind::Yield(item) => {
                let (item, ty) = (self.operand(expression, item)?, self.ty(ty));
                let types: Vec<ir::Type> =
                    self.parameters[1..].iter().map(|parameter| parameter.ty(self.b)).collect();
                let received: Vec<Value> = class::r#yield(self.b, &[item], &types).results(self.b).collect();
                mem::pack(self.b, &received, ty)
            }
            ExprKind::New if let Some(fields) = mem::pointee(self.emitter.cx, self.ty(ty)) => {
                mem::alloc(self.b, fields, None)
            }
            ExprKind::New => class::new(self.b, self.emitter.class_symbol(ty)),
            ExprKind::Tuple(items) => {
                let (items, ty) = (self.operands(expression, items)?, self.ty(ty));
                mem::pack(self.b, &items, ty)
            }
            ExprKind::TupleItem { tuple, index } => {
                let (tuple, ty) = (self.operand(expression, tuple)?, self.ty(ty));
                mem::extract(self.b, *index as u32, tuple, ty)
            }
            ExprKind::Call { target, arguments } => {
                let values = self.operands(expression, arguments)?;
                return Ok(self.call(*target, (&values, arguments), ty));
            }
            ExprKind::Convert { value, conversion } => {
                let operand = self.operand(expression, value)?;
                self.convert(operand, (value.ty, ty), conversion, None)?
            }
            ExprKind::Assume { value, conversion, fault, .. } => {
                let operand = self.operand(expression, value)?;
                self.convert(operand, (value.ty, ty), conversion, Some(self.emitter.function_symbol(*fault)))?
            }
            ExprKind::Not(operand) => {
                let (operand, one) = (self.operand(expression, operand)?, self.boolean(true));
                arith::xori(self.b, operand, one)
            }
            ExprKind::Same(left, right) => {
                let objects = self.operands(expression, [&**left, &**right])?;
                let is_flat = objects[0].ty(self.b).is::<mem::Ptr>(self.b);
                if is_flat {
                    mem::equal(self.b, objects[0], objects[1])
                } else {
                    class::same(self.b, objects[0], objects[1])
                }
            }
            ExprKind::IsVariant { union, index } => {
                let union = self.operand(expression, union)?;
                class::is(self.b, *index as u32, union)
            }
            ExprKind::IsInstance { object, class } => {
                let object = self.operand(expression, object)?;
                class::isinstance(self.b, self.emitter.class_symbol(*class), object)
            }
            ExprKind::If { condition, then, otherwise } => {
                let condition = self.operand(expression, condition)?;
                let if_false = self.fork(condition);
                let outcome = self.evaluate(then);
                let mut ends = Vec::from_iter(self.open_end(outcome));
                self.b.at_end(if_false);
                let outcome = self.evaluate(otherwise);
                ends.extend(self.open_end(outcome));
                return self.join(ends, ty);
            }
            ExprKind::Block { statements, value } => {
                self.statements(statements)?;
                return self.evaluate(value);
            }
            ExprKind::Unreachable => return self.unreachable(),
        }))
    }

    fn call(
        &mut self,
        target: CallTarget,
        (arguments, typed): (&[Value], &[Expr]),
        result: Type,
    ) -> Option<Value> {
        let (checked, results) = (self.emitter.checked, self.emitter.results(result));
        let call: Op = match target {
            CallTarget::Direct(function) => match &checked.functions[function].body {
                Some(Body::Intrinsic { name, faults }) => {
                    return self.intrinsic(name, faults, arguments, result);
                }
                Some(Body::Op) => return self.named_op(function, arguments),
                _ => func::call(self.b, self.emitter.function_symbol(function), arguments, &results).into(),
            },
            CallTarget::Virtual { selector, after, .. } => {
                let name = self.emitter.selector_name(selector);
                match after.filter(|_| checked.selectors[&selector].after.is_some()) {
                    Some(after) => class::call_next(
                        self.b,
                        self.emitter.class_symbol(after),
                        name,
                        arguments[0],
                        &arguments[1..],
                        &results,
                    )
                    .into(),
                    None => class::call_virtual(self.b, name, arguments[0], &arguments[1..], &results).into(),
                }
            }
            CallTarget::C => {
                let passed: Vec<Value> = arguments
                    .iter()
                    .zip(typed)
                    .map(|(&value, each)| self.emitter.pass_to_c(self.b, value, each.ty))
                    .collect();
                let results = self.emitter.c_results(result);
                let returned = mem::call_c(self.b, passed[0], &passed[1..], &results).results(self.b).next();
                return returned.map(|value| self.emitter.take_from_c(self.b, value, result));
            }
            CallTarget::Resume => class::call_virtual(
                self.b,
                self.emitter.cx.ident(RESUME),
                arguments[0],
                &arguments[1..],
                &results,
            )
            .into(),
        };
        results.first().map(|_| call.result(self.b, 0))
    }

    pub fn counter_address(&self, counter: TemporaryId) -> Value {
        self.temporaries[&counter].expect("a counter has an address")
    }
}
