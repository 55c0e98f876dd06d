//! The custom syntax of the `scf` ops.

use super::{Condition, ExecuteRegion, For, If, While, Yield};
use terrace_ir::{
    Attr, Body, Diagnostic, Op, OpParser, OpPrinter, OpView, Region, RegionArgument, Type, Value,
};

type Parsed<T = ()> = Result<T, Diagnostic>;

/// Takes `(%argument = %value, ...)`. The arguments get their types from [`give_types`].
fn parse_assignments<'a>(parser: &mut OpParser<'_, 'a>) -> Parsed<(Vec<RegionArgument<'a>>, Vec<Value>)> {
    let (mut arguments, mut values) = (Vec::new(), Vec::new());
    parser.expect("(")?;
    while !parser.eat(")") {
        if !values.is_empty() {
            parser.expect(",")?;
        }
        arguments.push(parser.untyped_argument(Type::NONE)?);
        parser.expect("=")?;
        values.push(parser.operand()?);
    }
    Ok((arguments, values))
}

fn give_types(arguments: &mut [RegionArgument], types: &[Type]) {
    arguments.iter_mut().zip(types).for_each(|(argument, &ty)| argument.ty = ty);
}

fn print_assignments(arguments: &[Value], values: &[Value], printer: &mut OpPrinter) {
    printer.text("(");
    for (index, (&argument, &value)) in arguments.iter().zip(values).enumerate() {
        printer.text(if index > 0 { ", " } else { "" });
        printer.value(argument).text(" = ");
        printer.value(value);
    }
    printer.text(")");
}

fn parse_results(parser: &mut OpParser) -> Parsed<Vec<Type>> {
    let types = if parser.eat("->") { parser.result_types()? } else { Vec::new() };
    parser.state().results(&types);
    Ok(types)
}

fn parse_flag(parser: &mut OpParser, keyword: &str, attr: &str) {
    let flag = parser.eat(keyword).then(|| Attr::unit(parser.context()));
    parser.set_attr(attr, flag);
}

fn parse_yielding_region<'a>(parser: &mut OpParser<'_, 'a>, arguments: &[RegionArgument<'a>]) -> Parsed {
    parser.region(arguments).map(|()| parser.imply_terminator(Yield::def()))
}

fn print_yielding_region(op: Op, index: usize, printer: &mut OpPrinter) {
    let is_implied = |op: Op, body: &Body| {
        op.is::<Yield>(body) && op.operands(body).is_empty() && op.all_attrs(body).next().is_none()
    };
    printer.gap();
    printer.region_without(op, index, false, is_implied);
}

fn entry_arguments(region: Region, body: &Body) -> &[Value] {
    region.entry(body).map_or(&[], |entry| entry.arguments(body))
}

pub(super) fn parse_for(parser: &mut OpParser) -> Parsed {
    parse_flag(parser, "unsigned", "unsignedCmp");
    let (mut arguments, mut operands) = (vec![parser.untyped_argument(Type::INDEX)?], Vec::new());
    for word in ["=", "to", "step"] {
        parser.expect(word)?;
        operands.push(parser.operand()?);
    }
    let mut carried = Vec::new();
    if parser.eat("iter_args") {
        let (names, initial) = parse_assignments(parser)?;
        arguments.extend(names);
        operands.extend(initial);
        carried = parse_results(parser)?;
    }
    let counter = if parser.eat(":") { parser.ty()? } else { Type::INDEX };
    let types = [&[counter; 3], &carried[..]].concat();
    parser.check_types(&operands, &types)?;
    parser.state().operands(&operands);
    give_types(&mut arguments, &types[2..]);
    parse_yielding_region(parser, &arguments)?;
    parser.attr_dict(false)
}

pub(super) fn print_for(op: For, printer: &mut OpPrinter) {
    let body = printer.body();
    let Some((&counter, carried)) = entry_arguments(op.each(body), body).split_first() else {
        return printer.generic_instead(*op);
    };
    printer.text(if op.unsigned_cmp(body) { " unsigned " } else { " " });
    printer.value(counter);
    for (word, &value) in [" = ", " to ", " step "].into_iter().zip(op.operands(body)) {
        printer.text(word);
        printer.value(value);
    }
    if !carried.is_empty() {
        printer.text(" iter_args");
        print_assignments(carried, op.initial(body), printer);
        printer.text(" -> (").types(op.result_types(body)).text(")");
    }
    if counter.ty(body) != Type::INDEX {
        // MLIR has two blanks here.
        printer.text("  : ").ty(counter.ty(body));
    }
    print_yielding_region(*op, 0, printer);
    printer.attr_dict(*op, false, |name| name == "unsignedCmp");
}

pub(super) fn parse_if(parser: &mut OpParser) -> Parsed {
    let condition = parser.operand()?;
    parser.state().operands(&[condition]);
    parse_results(parser)?;
    parse_yielding_region(parser, &[])?;
    if parser.eat("else") {
        parse_yielding_region(parser, &[])?;
    }
    parser.attr_dict(false)
}

pub(super) fn print_if(op: If, printer: &mut OpPrinter) {
    let body = printer.body();
    printer.gap();
    printer.value(op.condition(body));
    if op.outputs(body).len() > 0 {
        printer.text(" -> (").types(op.result_types(body)).text(")");
    }
    print_yielding_region(*op, 0, printer);
    if op.if_false(body).entry(body).is_some() {
        printer.text(" else");
        print_yielding_region(*op, 1, printer);
    }
    printer.attr_dict(*op, false, |_| false);
}

pub(super) fn parse_while(parser: &mut OpParser) -> Parsed {
    let (mut arguments, initial) =
        if parser.is_at("(") { parse_assignments(parser)? } else { Default::default() };
    parser.expect(":")?;
    let (inputs, results) = parser.signature()?;
    parser.check_types(&initial, &inputs)?;
    parser.state().operands(&initial).results(&results);
    give_types(&mut arguments, &inputs);
    parser.region(&arguments)?;
    parser.expect("do")?;
    parser.region(&[])?;
    parser.attr_dict(true)
}

pub(super) fn print_while(op: While, printer: &mut OpPrinter) {
    let body = printer.body();
    if !op.initial(body).is_empty() {
        printer.gap();
        print_assignments(entry_arguments(op.before(body), body), op.initial(body), printer);
    }
    printer.text(" : ").signature(&op.operand_types(body), &op.result_types(body)).gap();
    printer.region(*op, 0, false);
    printer.text(" do ");
    printer.region(*op, 1, true);
    printer.attr_dict(*op, true, |_| false);
}

pub(super) fn parse_execute_region(parser: &mut OpParser) -> Parsed {
    parse_results(parser)?;
    parse_flag(parser, "no_inline", "no_inline");
    parser.region(&[])?;
    parser.attr_dict(false)
}

pub(super) fn print_execute_region(op: ExecuteRegion, printer: &mut OpPrinter) {
    let body = printer.body();
    if op.outputs(body).len() > 0 {
        printer.text(" -> ").result_types(&op.result_types(body));
    }
    printer.text(if op.no_inline(body) { " no_inline " } else { " " });
    printer.region(*op, 0, false);
    printer.attr_dict(*op, false, |name| name == "no_inline");
}

pub(super) fn parse_condition(parser: &mut OpParser) -> Parsed {
    parser.expect("(")?;
    let condition = parser.operand()?;
    parser.expect(")")?;
    parser.attr_dict(false)?;
    let (values, mut types) = (parser.operands()?, Vec::new());
    for index in 0..values.len() {
        parser.expect(if index == 0 { ":" } else { "," })?;
        types.push(parser.ty()?);
    }
    parser.check_types(&values, &types)?;
    parser.state().operands(&[condition]).operands(&values);
    Ok(())
}

pub(super) fn print_condition(op: Condition, printer: &mut OpPrinter) {
    let body = printer.body();
    printer.text("(");
    printer.value(op.condition(body)).text(")");
    printer.attr_dict(*op, false, |_| false);
    if !op.values(body).is_empty() {
        printer.gap();
        printer.values(op.values(body).iter().copied()).text(" : ");
        printer.types(op.values(body).iter().map(|value| value.ty(body)));
    }
}
