//! The parts of the `llvm` dialect's syntax that a format string cannot express.

use super::*;
use crate::function_syntax;
use std::marker::PhantomData;
use terrace_ir::{AttrCodec, AttrKind, Diagnostic, OpParser, OpPrinter, Parser, Printer, TypeKind, TypeView};

/// Takes a type inside an LLVM type, where the prefix `!llvm.` may be left out.
fn inner_type(parser: &mut Parser) -> Result<Type, Diagnostic> {
    let short_forms = [Ptr::def(), Void::def(), Struct::def(), Array::def(), FunctionType::def()];
    match short_forms.into_iter().find(|def| parser.eat(def.name.trim_start_matches("llvm."))) {
        Some(def) => parser.nested(|parser| {
            Ok(Type::new(parser.context(), TypeKind::Dialect(def, parser.declared_parameters(def)?)))
        }),
        None => parser.ty(),
    }
}

fn print_inner_type(printer: &mut Printer, ty: Type) {
    let text = ty.display(printer.context());
    printer
        .text(text.strip_prefix("!llvm.").filter(|_| ty.def(printer.context()).is_some()).unwrap_or(&text));
}

pub(super) fn parse_struct(parser: &mut Parser) -> Result<Struct, Diagnostic> {
    parser.expect("<")?;
    let (packed, fields) = (parser.eat("packed"), parser.list(["(", ")"], inner_type)?);
    parser.expect(">").map(|()| Struct { packed, fields })
}

pub(super) fn print_struct(ty: Struct, printer: &mut Printer) {
    printer.text(if ty.packed { "<packed (" } else { "<(" }).commas(ty.fields, print_inner_type).text(")>");
}

pub(super) fn parse_array(parser: &mut Parser) -> Result<Array, Diagnostic> {
    parser.expect("<")?;
    let length = parser.integer()?;
    parser.expect("x")?;
    let element = inner_type(parser)?;
    parser.expect(">").map(|()| Array { length, element })
}

pub(super) fn print_array(ty: Array, printer: &mut Printer) {
    print_inner_type(printer.text("<").integer(ty.length).text(" x "), ty.element);
    printer.text(">");
}

pub(super) fn parse_function_type(parser: &mut Parser) -> Result<FunctionType, Diagnostic> {
    parser.expect("<")?;
    let (result, parameters) = (inner_type(parser)?, parser.list(["(", ")"], inner_type)?);
    parser.expect(">").map(|()| FunctionType { result, parameters })
}

pub(super) fn print_function_type(ty: FunctionType, printer: &mut Printer) {
    print_inner_type(printer.text("<"), ty.result);
    printer.text(" (").commas(ty.parameters, print_inner_type).text(")>");
}

pub(super) fn parse_func(parser: &mut OpParser) -> Result<(), Diagnostic> {
    let (cx, (parameters, results)) = (parser.context(), function_syntax::parse(parser)?);
    let result = match *results {
        [] => Void.intern(cx),
        [result] => result,
        _ => return Err(parser.error("has at most one result")),
    };
    parser.set_attr("function_type", Type::write(FunctionType { result, parameters }.intern(cx), cx));
    Ok(())
}

pub(super) fn print_func(op: Func, printer: &mut OpPrinter) {
    let body = printer.body();
    let Some(FunctionType { result, parameters }) = op.function_type(body).view(body) else {
        return printer.generic_instead(*op);
    };
    let result = Some(result).filter(|result| !result.is::<Void>(body));
    function_syntax::print(*op, (&parameters, result.as_slice()), &[], printer);
}

pub(super) fn parse_call(parser: &mut OpParser) -> Result<(), Diagnostic> {
    let (cx, is_direct) = (parser.context(), parser.is_at("@"));
    let (mut operands, mut types) = (Vec::new(), Vec::new());
    if is_direct {
        let callee = parser.symbol()?;
        parser.set_attr("callee", Some(Attr::symbol(cx, callee)));
    } else {
        operands.push(parser.operand()?);
    }
    parser.expect("(")?;
    operands.extend(parser.operands()?);
    parser.expect(")")?;
    parser.attr_dict(false)?;
    parser.expect(":")?;
    if !is_direct {
        types.push(parser.ty()?);
        parser.expect(",")?;
    }
    let (inputs, results) = parser.signature()?;
    parser.check_types(&operands, &[types, inputs].concat())?;
    parser.set_attr("op_bundle_sizes", Integers::<32>::write(Vec::new(), cx));
    parser.state().operands(&operands).operands(&[]).results(&results);
    Ok(())
}

pub(super) fn print_call(op: Call, printer: &mut OpPrinter) {
    let (body, types) = (printer.body(), op.operand_types(printer.body()));
    let callee_operands = usize::from(op.callee(body).is_none());
    let Some((address, arguments)) =
        op.operands(body).split_at_checked(callee_operands).filter(|_| op.op_bundle_sizes(body).is_empty())
    else {
        return printer.generic_instead(*op);
    };
    op.callee(body).into_iter().fold(printer.gap(), |printer, callee| printer.symbol(callee));
    printer.values(address.iter().copied()).text("(");
    printer.values(arguments.iter().copied()).text(")");
    printer.attr_dict(*op, false, |_| true);
    printer.text(" : ").types(types[..callee_operands].iter().copied()).text(if address.is_empty() {
        ""
    } else {
        ", "
    });
    printer.signature(&types[callee_operands..], &op.result_types(body));
}

pub(super) fn parse_getelementptr(parser: &mut OpParser) -> Result<(), Diagnostic> {
    let (cx, mut operands, mut indices) = (parser.context(), vec![parser.operand()?], Vec::new());
    parser.expect("[")?;
    while !parser.eat("]") {
        if !indices.is_empty() {
            parser.expect(",")?;
        }
        if parser.is_at("%") {
            operands.push(parser.operand()?);
            indices.push(DYNAMIC_INDEX);
        } else {
            indices.push(parser.integer::<i32>()?.into());
        }
    }
    parser.attr_dict(false)?;
    parser.expect(":")?;
    let (inputs, results) = parser.signature()?;
    parser.check_types(&operands, &inputs)?;
    parser.expect(",")?;
    let element = parser.ty()?;
    parser.set_attr("elem_type", Type::write(element, cx));
    parser.set_attr("rawConstantIndices", Integers::<32>::write(indices, cx));
    parser.state().operands(&operands).results(&results);
    Ok(())
}

pub(super) fn print_getelementptr(op: Getelementptr, printer: &mut OpPrinter) {
    let (body, indices) = (printer.body(), op.raw_constant_indices(printer.body()));
    if indices.iter().filter(|&&index| index == DYNAMIC_INDEX).count() != op.indices(body).len() {
        return printer.generic_instead(*op);
    }
    let mut operands = op.indices(body).iter().copied();
    printer.gap();
    printer.value(op.base(body)).text("[");
    for (place, index) in indices.into_iter().enumerate() {
        printer.text(if place > 0 { ", " } else { "" });
        if index == DYNAMIC_INDEX {
            printer.values(operands.next());
        } else {
            printer.integer(index);
        }
    }
    printer.text("]");
    printer.attr_dict(*op, false, |_| true);
    printer
        .text(" : ")
        .signature(&op.operand_types(body), &op.result_types(body))
        .text(", ")
        .ty(op.elem_type(body));
}

/// An `array<iN: ...>`, written with commas alone.
pub struct Integers<const WIDTH: u32>;

impl<const WIDTH: u32> AttrCodec for Integers<WIDTH> {
    type Value = Vec<i64>;
    const DESCRIPTION: &'static str = if WIDTH == 32 { "an array<i32>" } else { "an array<i64>" };

    fn read(slot: Option<Attr>, cx: &Context) -> Option<Vec<i64>> {
        match slot?.kind(cx) {
            AttrKind::IntegerArray(ty, values) if ty.integer_width(cx) == Some(WIDTH) => {
                Some(values.to_vec())
            }
            _ => None,
        }
    }

    fn write(values: Vec<i64>, cx: &Context) -> Option<Attr> {
        Some(Attr::new(cx, AttrKind::IntegerArray(Type::integer(cx, WIDTH), values.into())))
    }

    fn parse(parser: &mut Parser) -> Result<Vec<i64>, Diagnostic> {
        <Vec<i64>>::parse(parser)
    }

    fn print(values: Vec<i64>, printer: &mut Printer) {
        <Vec<i64>>::print(values, printer);
    }
}

/// An enum that is written in quotes.
pub struct Quoted<E>(PhantomData<E>);

impl<E: AttrCodec> AttrCodec for Quoted<E> {
    type Value = E::Value;
    const DESCRIPTION: &'static str = E::DESCRIPTION;

    fn read(slot: Option<Attr>, cx: &Context) -> Option<E::Value> {
        E::read(slot, cx)
    }

    fn write(value: E::Value, cx: &Context) -> Option<Attr> {
        E::write(value, cx)
    }

    fn parse(parser: &mut Parser) -> Result<E::Value, Diagnostic> {
        parser.expect("\"")?;
        let value = E::parse(parser)?;
        parser.expect("\"").map(|()| value)
    }

    fn print(value: E::Value, printer: &mut Printer) {
        E::print(value, printer.text("\""));
        printer.text("\"");
    }
}

/// A global's `#llvm.linkage<...>`, written as the bare word.
pub struct Linkage;

impl AttrCodec for Linkage {
    type Value = String;
    const DESCRIPTION: &'static str = "an #llvm.linkage";

    fn read(slot: Option<Attr>, cx: &Context) -> Option<String> {
        let AttrKind::Opaque(text, None) = slot?.kind(cx) else { return None };
        Some(text.strip_prefix("#llvm.linkage<")?.strip_suffix('>')?.trim_matches('"').to_owned())
    }

    fn write(word: String, cx: &Context) -> Option<Attr> {
        Some(Attr::new(cx, AttrKind::Opaque(format!("#llvm.linkage<{word}>").into(), None)))
    }

    fn parse(parser: &mut Parser) -> Result<String, Diagnostic> {
        Ok(if parser.is_at("@") || parser.is_at("constant") { "external" } else { parser.word()? }.to_owned())
    }

    fn print(word: String, printer: &mut Printer) {
        printer.text(&word);
    }
}
