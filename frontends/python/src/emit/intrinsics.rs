//! The table of intrinsics: library functions whose calls become ops.

use terrace_dialects::arith::{self, FloatPredicate, IntPredicate};
use terrace_dialects::{class, math, mem};
use terrace_ir::{self as ir, Rewriter, Symbol, Value};

use super::function::FunctionEmitter;
use crate::check::tree::FunctionId;
use crate::check::types::Type;

/// One call of an intrinsic.
struct Call<'a> {
    operands: &'a [Value],
    faults: &'a [Symbol],
    result: ir::Type,
}

impl Call<'_> {
    /// A class method has its class before this.
    fn last(&self) -> Value {
        self.operands[self.operands.len() - 1]
    }

    fn pointee(&self, b: &Rewriter) -> Option<ir::Type> {
        mem::pointee(b, self.last().ty(b))
    }
}

fn resize(
    b: &mut Rewriter,
    value: Value,
    to: ir::Type,
    extend: fn(&mut Rewriter, Value, ir::Type) -> Value,
) -> Value {
    match value.ty(b).integer_width(b).cmp(&to.integer_width(b)) {
        std::cmp::Ordering::Less => extend(b, value, to),
        std::cmp::Ordering::Equal => value,
        std::cmp::Ordering::Greater => arith::trunci(b, value, to),
    }
}

type Build = fn(&mut Rewriter, Call) -> Option<Value>;

/// A row for an op of two operands, with the attributes that come before them.
macro_rules! binary {
    ($name:literal, $builder:path $(, |$call:ident| $($attribute:expr),+)?) => {
        ($name, |b, call| {
            $(let $call = &call;)?
            Some($builder(b, $($($attribute,)+)? call.operands[0], call.operands[1]))
        })
    };
}

const INTRINSICS: &[(&str, Build)] = &[
    binary!("class.add", class::add, |call| Some(call.faults[0])),
    binary!("class.sub", class::sub, |call| Some(call.faults[0])),
    binary!("class.mul", class::mul, |call| Some(call.faults[0])),
    binary!("class.floordiv", class::floordiv, |call| Some(call.faults[0]), Some(call.faults[1])),
    binary!("class.mod", class::modulo, |call| Some(call.faults[0])),
    ("class.name_of", |b, call| Some(class::name_of(b, call.operands[0]))),
    binary!("arith.addi", arith::addi),
    binary!("arith.subi", arith::subi),
    binary!("arith.muli", arith::muli),
    binary!("arith.divui", arith::divui),
    binary!("arith.andi", arith::andi),
    binary!("arith.ori", arith::ori),
    binary!("arith.xori", arith::xori),
    binary!("arith.shli", arith::shli),
    binary!("arith.shrsi", arith::shrsi),
    binary!("arith.shrui", arith::shrui),
    binary!("arith.cmpi eq", arith::cmpi, |_call| IntPredicate::Eq),
    binary!("arith.cmpi ne", arith::cmpi, |_call| IntPredicate::Ne),
    binary!("arith.cmpi slt", arith::cmpi, |_call| IntPredicate::Slt),
    binary!("arith.cmpi sle", arith::cmpi, |_call| IntPredicate::Sle),
    binary!("arith.cmpi sgt", arith::cmpi, |_call| IntPredicate::Sgt),
    binary!("arith.cmpi sge", arith::cmpi, |_call| IntPredicate::Sge),
    binary!("arith.cmpi ult", arith::cmpi, |_call| IntPredicate::Ult),
    binary!("arith.addf", arith::addf),
    binary!("arith.subf", arith::subf),
    binary!("arith.mulf", arith::mulf),
    binary!("arith.divf", arith::divf),
    binary!("arith.cmpf oeq", arith::cmpf, |_call| FloatPredicate::Oeq),
    binary!("arith.cmpf une", arith::cmpf, |_call| FloatPredicate::Une),
    binary!("arith.cmpf olt", arith::cmpf, |_call| FloatPredicate::Olt),
    binary!("arith.cmpf ole", arith::cmpf, |_call| FloatPredicate::Ole),
    binary!("arith.cmpf ogt", arith::cmpf, |_call| FloatPredicate::Ogt),
    binary!("arith.cmpf oge", arith::cmpf, |_call| FloatPredicate::Oge),
    ("arith.negf", |b, call| Some(arith::negf(b, call.operands[0]))),
    ("arith.sitofp", |b, call| Some(arith::sitofp(b, call.operands[0], call.result))),
    ("arith.fptosi", |b, call| Some(arith::fptosi(b, call.operands[0], call.result))),
    ("math.absf", |b, call| Some(math::absf(b, call.operands[0]))),
    ("math.sqrt", |b, call| Some(math::sqrt(b, call.operands[0]))),
    ("math.floor", |b, call| Some(math::floor(b, call.operands[0]))),
    ("math.ceil", |b, call| Some(math::ceil(b, call.operands[0]))),
    ("math.trunc", |b, call| Some(math::trunc(b, call.operands[0]))),
    ("math.exp", |b, call| Some(math::exp(b, call.operands[0]))),
    ("math.log", |b, call| Some(math::log(b, call.operands[0]))),
    ("math.sin", |b, call| Some(math::sin(b, call.operands[0]))),
    ("math.cos", |b, call| Some(math::cos(b, call.operands[0]))),
    binary!("math.copysign", math::copysign),
    ("arith.uitofp", |b, call| Some(arith::uitofp(b, call.last(), call.result))),
    ("arith.extf", |b, call| Some(arith::extf(b, call.last(), call.result))),
    ("arith.truncf", |b, call| Some(arith::truncf(b, call.last(), call.result))),
    ("resize", |b, call| Some(resize(b, call.last(), call.result, arith::extsi))),
    ("resize unsigned", |b, call| Some(resize(b, call.last(), call.result, arith::extui))),
    ("width", |b, call| Some(arith::integer(b, call.last().ty(b).integer_width(b)?.into(), call.result))),
    ("array.length", |b, call| {
        let array: mem::Array = call.pointee(b)?.view(b)?;
        Some(arith::integer(b, array.length.into(), call.result))
    }),
    ("null", |b, call| Some(mem::zero(b, call.result))),
    ("unmanaged", |_, call| Some(call.last())),
    ("mem.cast", |b, call| Some(mem::cast(b, call.last(), call.result))),
    ("mem.to_integer", |b, call| Some(mem::to_integer(b, call.last()))),
    ("mem.from_integer", |b, call| Some(mem::from_integer(b, call.last(), call.result))),
    ("mem.alloc", |b, call| Some(mem::alloc(b, mem::pointee(b, call.result)?, Some(call.operands[0])))),
    ("mem.copy", |b, call| {
        mem::copy_values(b, call.operands[0], call.operands[1], call.operands[2]);
        None
    }),
    binary!("mem.element", mem::element),
    ("mem.size_of", |b, call| Some(mem::size_of(b, call.pointee(b)?))),
    ("alignment", |b, call| {
        let ty = call.pointee(b)?;
        let [padded, size] = [ir::Type::tuple(b, &[ir::Type::I8, ty]), ty].map(|ty| mem::size_of(b, ty));
        Some(arith::subi(b, padded, size))
    }),
];

impl FunctionEmitter<'_, '_, '_> {
    pub fn intrinsic(
        &mut self,
        name: &str,
        faults: &[FunctionId],
        operands: &[Value],
        result: Type,
    ) -> Option<Value> {
        if matches!(name, "zero" | "zeroed") {
            return Some(self.zero(result));
        }
        let row = INTRINSICS.iter().find(|(known, _)| *known == name);
        let (_, build) = row.unwrap_or_else(|| panic!("the library names the unknown intrinsic `{name}`"));
        let faults: Vec<Symbol> = faults.iter().map(|&fault| self.emitter.function_symbol(fault)).collect();
        let result = self.ty(result);
        build(self.b, Call { operands, faults: &faults, result })
    }
}
