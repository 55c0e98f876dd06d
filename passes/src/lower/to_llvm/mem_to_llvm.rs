//! `mem-to-llvm`. Sizes and offsets come from [`DataLayout`], and allocation becomes a call to the runtime.

use super::{LAST, constant, convert_builtin_type, globals, pack, rename, replace_call, result_types};
use crate::lower::c_abi;
use crate::lower::memory_layout::{allocator, field_offset, layout_of, pointee_layout};
use terrace_dialects::arith::IntPredicate;
use terrace_dialects::mem::{DataLayout, Layout};
use terrace_dialects::{class, llvm, mem};
use terrace_ir::{Attr, Diagnostics, Module, Op, OpView, Rewrite, Rewriter, Type, Value};
use terrace_pipeline::{Conversion, Pass, PassContext, PassInfo, TypeConverter};

pub(super) struct MemToLlvm;

impl Pass for MemToLlvm {
    fn info(&self) -> PassInfo {
        PassInfo::new("mem-to-llvm")
            .summary("Turns structs, pointers, globals and allocation into LLVM's.")
            .removes(mem::DIALECT)
            .needs_absent(class::DIALECT)
            .introduces(llvm::DIALECT)
            .introduces(["func.func", "func.call", "func.return"])
            .priority(LAST)
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        c_abi::lower(module)?;
        let layout = &*module.analysis::<DataLayout>();
        // A pointer does not say whether it is into a packed struct, so with one about, none is trusted.
        let alignment = layout.has_packed_struct().then_some(1);
        let conversion = Conversion::new()
            .convert_any_type(convert_builtin_type)
            .convert_any_type(|ty, types| convert_record(ty, types, layout))
            .convert_type(|_: mem::Ptr, types| llvm::Ptr.intern(types))
            .convert_type(|array: mem::Array, types| {
                llvm::Array { length: array.length, element: types.convert(array.element) }.intern(types)
            })
            .pattern(|op: mem::DefineStruct, b| {
                define_record(*op, mem::Struct { name: op.sym_name(b) }.intern(b), b, layout)
            })
            .pattern(|op: mem::DefineUnion, b| {
                define_record(*op, mem::Union { name: op.sym_name(b) }.intern(b), b, layout)
            })
            .pattern(|op, b| globals::lower(op, b, layout))
            .pattern(|op, b| alloca(op, b, layout))
            .pattern(|op, b| alloc(op, b, layout))
            .pattern(|op, b| copy(op, b, layout))
            .pattern(|op, b| field(op, b, layout))
            .pattern(|op, b| element(op, b, layout))
            .pattern(|op: mem::SizeOf, b| {
                let size = layout_of(op.ty(b), b, layout)?.size;
                replace(*op, b, |b, _, _| constant(b, size as i64))
            })
            .pattern(|op: mem::Load, b| {
                replace(*op, b, |b, operands, ty| llvm::load(b, op.volatile(b), alignment, operands[0], ty))
            })
            .pattern(|op: mem::Store, b| {
                let operands = b.all_converted(|body| op.operands(body));
                llvm::store(b, op.volatile(b), alignment, operands[0], operands[1]);
                b.replace(op, &[])
            });
        with_plain_patterns(conversion).apply(module)
    }
}

/// Adds the patterns that need no layout.
fn with_plain_patterns(conversion: Conversion) -> Conversion {
    conversion
        .pattern(|op: mem::AddressOf, b| replace(*op, b, |b, _, ty| llvm::address_of(b, op.target(b), ty)))
        .pattern(|op: mem::Cast, b| replace(*op, b, |_, operands, _| operands[0]))
        .pattern(|op: mem::Equal, b| {
            replace(*op, b, |b, operands, _| llvm::icmp(b, IntPredicate::Eq, operands[0], operands[1]))
        })
        .pattern(|op: mem::Pack, b| replace(*op, b, pack))
        .pattern(|op: mem::Extract, b| {
            replace(*op, b, |b, operands, _| llvm::extractvalue(b, vec![op.index(b).into()], operands[0]))
        })
        .pattern(|op: mem::Insert, b| {
            replace(*op, b, |b, operands, _| {
                llvm::insertvalue(b, vec![op.index(b).into()], operands[1], operands[0])
            })
        })
        .pattern(|op: mem::Callback, b| replace(*op, b, |b, _, ty| llvm::address_of(b, op.target(b), ty)))
        .pattern(|op: mem::CallC, b| replace_call(*op, None, b))
        .pattern(|op: mem::CallIndirect, b| replace_call(*op, None, b))
        .pattern(|op: mem::AddOverflow, b| with_overflow(*op, b, llvm::intr_sadd_with_overflow))
        .pattern(|op: mem::SubOverflow, b| with_overflow(*op, b, llvm::intr_ssub_with_overflow))
        .pattern(|op: mem::MulOverflow, b| with_overflow(*op, b, llvm::intr_smul_with_overflow))
        .pattern_for(mem::ToInteger::def(), rename(llvm::Ptrtoint::def()))
        .pattern_for(mem::FromInteger::def(), rename(llvm::Inttoptr::def()))
        .pattern_for(mem::Zero::def(), rename(llvm::Zero::def()))
        .pattern_for(mem::Unreachable::def(), rename(llvm::Unreachable::def()))
}

/// Replaces `op` by what `build` makes of its converted operands and result type.
fn replace(op: Op, b: &mut Rewriter, build: impl FnOnce(&mut Rewriter, &[Value], Type) -> Value) -> Rewrite {
    let operands = b.all_converted(|body| op.operands(body));
    let result = build(b, &operands, b.converted_type(op.result(b, 0).ty(b)));
    b.replace(op, &[result])
}

fn convert_record(ty: Type, types: &TypeConverter, layout: &DataLayout) -> Option<Type> {
    let record = layout.record_of(ty)?;
    let fields = match layout.of(ty) {
        Some(Layout { size, align, .. }) if record.is_union => {
            vec![
                llvm::Array {
                    length: u32::try_from(size / align).ok()?,
                    element: Type::integer(types, align as u32 * 8),
                }
                .intern(types),
            ]
        }
        _ => record.fields.iter().map(|field| types.convert(field.1)).collect(),
    };
    Some(llvm::Struct { packed: record.is_packed, fields }.intern(types))
}

fn define_record(op: Op, ty: Type, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    layout_of(ty, b, layout)?;
    b.replace(op, &[])
}

fn alloca(op: mem::Alloca, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    layout_of(op.element(b), b, layout)?;
    let entry = b.entry().ok_or("it is not in a function")?;
    replace(*op, b.at_start(entry), |b, _, pointer| {
        let one = constant(b, 1);
        llvm::alloca(b, b.converted_type(op.element(b)), one, pointer)
    })
}

fn alloc(op: mem::Alloc, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    let (symbol, size) = allocator(op, b, layout)?;
    replace(*op, b, |b, count, pointer| {
        let arguments = [count, &[constant(b, size as i64)]].concat();
        let ty =
            llvm::FunctionType { result: pointer, parameters: vec![Type::I64; arguments.len()] }.intern(b);
        b.declare(symbol, move |b| _ = llvm::func(b, symbol, ty));
        llvm::call(b, Some(symbol), Vec::new(), &arguments, &[], Some(pointer)).result(b, 0)
    })
}

fn copy(op: mem::CopyValues, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    let size = pointee_layout(op.target(b), b, layout)?.size;
    let (operands, size) = (b.all_converted(|body| op.operands(body)), constant(b, size as i64));
    let bytes = llvm::mul(b, operands[2], size);
    llvm::intr_memmove(b, Attr::integer(b, 0, Type::I1), operands[0], operands[1], bytes);
    b.replace(op, &[])
}

fn field(op: mem::Field, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    let offset = field_offset(op, b, layout)?;
    replace(*op, b, |b, operands, pointer| match i32::try_from(offset) {
        Ok(0) => operands[0],
        Ok(small) => llvm::getelementptr(b, Type::I8, vec![small.into()], operands[0], &[], pointer),
        Err(_) => {
            let large = constant(b, offset as i64);
            llvm::getelementptr(b, Type::I8, vec![llvm::DYNAMIC_INDEX], operands[0], &[large], pointer)
        }
    })
}

fn element(op: mem::Element, b: &mut Rewriter, layout: &DataLayout) -> Rewrite {
    pointee_layout(op.address(b), b, layout)?;
    let element = mem::pointee(b, op.address(b).ty(b)).map_or(Type::I8, |element| b.converted_type(element));
    replace(*op, b, |b, operands, pointer| {
        llvm::getelementptr(b, element, vec![llvm::DYNAMIC_INDEX], operands[0], &operands[1..], pointer)
    })
}

fn with_overflow(op: Op, b: &mut Rewriter, build: fn(&mut Rewriter, Value, Value, Type) -> Value) -> Rewrite {
    let operands = b.all_converted(|body| op.operands(body));
    let pair = build(
        b,
        operands[0],
        operands[1],
        llvm::Struct { packed: false, fields: result_types(op, b) }.intern(b),
    );
    let results = [0, 1].map(|index| llvm::extractvalue(b, vec![index], pair));
    b.replace(op, &results)
}
