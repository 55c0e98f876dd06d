//! Conversions between types. One with a fault checks what it would otherwise take on trust.

use terrace_dialects::{arith, class, func, mem};
use terrace_ir::{self as ir, Symbol, Value};

use super::function::{Diverged, FunctionEmitter};
use crate::check::tree::Conversion;
use crate::check::types::Type;

impl FunctionEmitter<'_, '_, '_> {
    pub fn convert(
        &mut self,
        value: Value,
        (from, to): (Type, Type),
        conversion: &Conversion,
        fault: Option<Symbol>,
    ) -> Result<Value, Diverged> {
        let (types, target) = (&self.emitter.checked.types, self.ty(to));
        Ok(match conversion {
            Conversion::Identity | Conversion::Reinterpret => value,
            Conversion::BoolToInt => arith::extui(self.b, value, ir::Type::I64),
            Conversion::BoolToFloat => arith::uitofp(self.b, value, ir::Type::F64),
            Conversion::IntToFloat => arith::sitofp(self.b, value, ir::Type::F64),
            Conversion::Cast => mem::cast(self.b, value, target),
            Conversion::Part { steps, .. } if steps.is_empty() => mem::cast(self.b, value, target),
            Conversion::Part { steps, .. } => self.part(value, steps),
            Conversion::Callback(function) => {
                self.emitter.callbacks.insert(*function);
                mem::callback(self.b, self.emitter.entry_symbol(*function, "callback"), target)
            }
            Conversion::Upcast => class::upcast(self.b, value, target),
            Conversion::Enter(..) => class::downcast(self.b, value, target),
            Conversion::Downcast(class) | Conversion::Filter(_, class) => self.downcast(value, *class, fault),
            Conversion::Unbox { class, field } => {
                let boxed = self.downcast(value, *class, fault);
                self.get_field(boxed, *field)
            }
            Conversion::Box { class, field, then } => {
                let boxed = class::new(self.b, self.emitter.class_symbol(*class));
                self.set_field(boxed, *field, value);
                self.convert(boxed, (*class, to), then, None)?
            }
            Conversion::Prototype { class, then } => {
                let object = class::new(self.b, self.emitter.class_symbol(*class));
                self.convert(object, (*class, to), then, None)?
            }
            Conversion::Through { function, then } => {
                let result = self.emitter.checked.functions[*function].result;
                let results = self.emitter.results(result);
                let call = func::call(self.b, self.emitter.function_symbol(*function), &[value], &results);
                let value = self.materialize(call.results(self.b).next());
                self.convert(value, (result, to), then, None)?
            }
            Conversion::Wrap { index, inner } => {
                let member = self.convert(value, (from, types.members(to)[*index]), inner, fault)?;
                class::wrap(self.b, *index as u32, member, target)
            }
            Conversion::Unwrap(index) => class::unwrap(self.b, *index as u32, value),
            Conversion::WrapByClass(cases) => {
                let (members, numbers) = (types.members(to), Vec::from_iter(0..cases.len()));
                let test = |this: &mut Self, number: usize| {
                    let class = cases[number].1.tested_class().unwrap_or(Type::ERROR);
                    class::isinstance(this.b, this.emitter.class_symbol(class), value)
                };
                self.first_case(&numbers, to, fault, &test, &|this, number| {
                    let (index, conversion) = &cases[number];
                    let member = this.convert(value, (from, members[*index]), conversion, None)?;
                    Ok(class::wrap(this.b, *index as u32, member, target))
                })?
            }
            Conversion::Cases(cases) => {
                let members = types.members(from);
                let possible: Vec<usize> =
                    (0..cases.len()).filter(|&index| cases[index] != Conversion::Impossible).collect();
                let may_be_none = fault.filter(|_| possible.len() < cases.len());
                self.first_case(
                    &possible,
                    to,
                    may_be_none,
                    &|this, index| class::is(this.b, index as u32, value),
                    &|this, index| {
                        let member = class::unwrap(this.b, index as u32, value);
                        this.convert(member, (members[index], to), &cases[index], fault)
                    },
                )?
            }
            Conversion::Tuple(conversions) => {
                let (sources, targets) =
                    (types.tuple_items(from).unwrap_or_default(), types.tuple_items(to).unwrap_or_default());
                let mut items = Vec::new();
                for (index, conversion) in conversions.iter().enumerate() {
                    let source = self.ty(sources[index]);
                    let item = mem::extract(self.b, index as u32, value, source);
                    items.push(self.convert(item, (sources[index], targets[index]), conversion, fault)?);
                }
                mem::pack(self.b, &items, target)
            }
            Conversion::Impossible => return self.unreachable(),
        })
    }

    fn downcast(&mut self, object: Value, class: Type, fault: Option<Symbol>) -> Value {
        if fault.is_some() {
            let is_instance = class::isinstance(self.b, self.emitter.class_symbol(class), object);
            class::check(self.b, fault, is_instance);
        }
        let ty = self.ty(class);
        class::downcast(self.b, object, ty)
    }

    /// The value of the first case whose test passes. The last is tested only to throw `fault`.
    fn first_case(
        &mut self,
        cases: &[usize],
        ty: Type,
        fault: Option<Symbol>,
        test: &dyn Fn(&mut Self, usize) -> Value,
        produce: &dyn Fn(&mut Self, usize) -> Result<Value, Diverged>,
    ) -> Result<Value, Diverged> {
        let Some((&last, earlier)) = cases.split_last() else { return self.unreachable() };
        let mut ends = Vec::new();
        for &case in earlier {
            let passes = test(self, case);
            let next = self.fork(passes);
            let outcome = produce(self, case).map(Some);
            ends.extend(self.open_end(outcome));
            self.b.at_end(next);
        }
        if fault.is_some() {
            let passes = test(self, last);
            class::check(self.b, fault, passes);
        }
        let outcome = produce(self, last).map(Some);
        ends.extend(self.open_end(outcome));
        let value = self.join(ends, ty)?;
        Ok(self.materialize(value))
    }
}
