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
    ("mem.cast", |b, call| Some(mem::cast(b, call.operands[0], call.result))),
    ("mem.alloc", |b, call| Some(mem::alloc(b, mem::pointee(b, call.result)?, Some(call.operands[0])))),
    // These three take a pointer and an index.
    ("mem.load", |b, call| {
        let address = mem::element(b, call.operands[0], call.operands[1]);
        Some(mem::load(b, address))
    }),
    ("mem.store", |b, call| {
        let address = mem::element(b, call.operands[0], call.operands[1]);
        mem::store(b, call.operands[2], address);
        None
    }),
    ("mem.zero", |b, call| {
        let address = mem::element(b, call.operands[0], call.operands[1]);
        let zero = mem::zero(b, mem::pointee(b, address.ty(b))?);
        mem::store(b, zero, address);
        None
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
        let row = INTRINSICS.iter().find(|(known, _)| *known == name);
        let (_, build) = row.unwrap_or_else(|| panic!("the library names the unknown intrinsic `{name}`"));
        let faults: Vec<Symbol> = faults.iter().map(|&fault| self.emitter.function_symbol(fault)).collect();
        let result = self.ty(result);
        build(self.b, Call { operands, faults: &faults, result })
    }
}
