//! `arith-to-llvm`

use super::{LAST, rename};
use terrace_dialects::{arith, llvm};
use terrace_ir::{Attr, OpView, Rewrite, Rewriter, Type};
use terrace_pipeline::Lowering;

macro_rules! renames {
    ($($from:ident $to:ident,)*) => { [$((arith::$from::def(), llvm::$to::def())),*] };
}

pub(super) fn pass() -> Lowering {
    let renames = renames! {
        Addi Add, Subi Sub, Muli Mul, Divsi Sdiv, Divui Udiv, Remsi Srem, Remui Urem,
        Andi And, Ori Or, Xori Xor, Shli Shl, Shrsi Ashr, Shrui Lshr,
        Minsi IntrSmin, Maxsi IntrSmax, Minui IntrUmin, Maxui IntrUmax,
        Addf Fadd, Subf Fsub, Mulf Fmul, Divf Fdiv, Remf Frem, Negf Fneg, Select Select,
        Extsi Sext, Extui Zext, Trunci Trunc, Extf Fpext, Truncf Fptrunc,
        Sitofp Sitofp, Uitofp Uitofp, Fptosi Fptosi, Fptoui Fptoui, Bitcast Bitcast,
    };
    let pass = Lowering::new("arith-to-llvm")
        .summary("Turns arith ops into LLVM's instructions, and index into i64.")
        .removes(arith::DIALECT)
        .introduces(llvm::DIALECT)
        .priority(LAST)
        .convert_any_type(|ty, _| (ty == Type::INDEX).then_some(Type::I64))
        .pattern(constant)
        .pattern(compare_integers)
        .pattern(compare_floats)
        .pattern(index_cast);
    renames.into_iter().fold(pass, |pass, (from, to)| pass.pattern_for(from, rename(to)))
}

fn constant(op: arith::Constant, b: &mut Rewriter) -> Rewrite {
    let ty = b.converted_type(op.result(b).ty(b));
    let value = op.value(b).as_integer(b).map_or(op.value(b), |value| Attr::integer(b, value, ty));
    let result = llvm::constant(b, value, ty);
    b.replace(op, &[result])
}

fn compare_integers(op: arith::Cmpi, b: &mut Rewriter) -> Rewrite {
    (op.result(b).ty(b) == Type::I1).then_some(()).ok_or("vectors are not supported")?;
    let (lhs, rhs) = (b.converted(op.lhs(b)), b.converted(op.rhs(b)));
    let result = llvm::icmp(b, op.predicate(b), lhs, rhs);
    b.replace(op, &[result])
}

fn compare_floats(op: arith::Cmpf, b: &mut Rewriter) -> Rewrite {
    (op.result(b).ty(b) == Type::I1).then_some(()).ok_or("vectors are not supported")?;
    let result = llvm::fcmp(b, llvm::FloatPredicate::ALL[op.predicate(b) as usize], op.lhs(b), op.rhs(b));
    b.replace(op, &[result])
}

fn index_cast(op: arith::IndexCast, b: &mut Rewriter) -> Rewrite {
    let (from, to) = (op.value(b).ty(b), b.converted_type(op.result(b).ty(b)));
    let (from_width, to_width) =
        from.integer_width(b).zip(to.integer_width(b)).ok_or("vectors are not supported")?;
    let value = b.converted(op.value(b));
    let result = match from_width.cmp(&to_width) {
        std::cmp::Ordering::Less => llvm::sext(b, value, to),
        std::cmp::Ordering::Equal => value,
        std::cmp::Ordering::Greater => llvm::trunc(b, value, to),
    };
    b.replace(op, &[result])
}
