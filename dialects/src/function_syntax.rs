//! The syntax that `func.func` and `llvm.func` share: `@name(%a: i64) -> i64 { ... }`.

use terrace_ir::{Attr, Diagnostic, Op, OpParser, OpPrinter, Parser, Type};

/// Takes all of a function from its name on, and returns its input and result types.
pub(crate) fn parse(parser: &mut OpParser) -> Result<(Vec<Type>, Vec<Type>), Diagnostic> {
    let (cx, name) = (parser.context(), parser.symbol()?);
    parser.set_attr("sym_name", Some(Attr::string(cx, name.text(cx))));
    let (mut arguments, mut inputs) = (Vec::new(), Vec::new());
    parser.expect("(")?;
    let is_named = parser.is_at("%");
    while !parser.eat(")") {
        if !inputs.is_empty() {
            parser.expect(",")?;
        }
        if is_named {
            let mut argument = parser.argument()?;
            inputs.push((argument.ty, optional_dictionary(parser)?));
            parser.argument_location(&mut argument)?;
            arguments.push(argument);
        } else {
            inputs.push(type_with_attrs(parser)?);
        }
    }
    let results = match (parser.eat("->"), parser.is_at("(")) {
        (false, _) => Vec::new(),
        (true, true) => parser.list(["(", ")"], type_with_attrs)?,
        (true, false) => vec![(parser.ty()?, Attr::dictionary(cx, []))],
    };
    for (name, parts) in [("arg_attrs", &inputs), ("res_attrs", &results)] {
        let has_any = parts.iter().any(|(_, attrs)| !attrs.entries(cx).is_empty());
        parser.set_attr(name, has_any.then(|| Attr::array(cx, parts.iter().map(|part| part.1))));
    }
    parser.attr_dict(true)?;
    if parser.is_at("{") && !parser.is_at("{-#") {
        parser.region(&arguments)?;
    }
    let types = |parts: Vec<(Type, Attr)>| parts.into_iter().map(|part| part.0).collect();
    Ok((types(inputs), types(results)))
}

fn optional_dictionary(parser: &mut Parser) -> Result<Attr, Diagnostic> {
    Ok(Attr::dictionary(parser.context(), if parser.is_at("{") { parser.dictionary()? } else { Vec::new() }))
}

fn type_with_attrs(parser: &mut Parser) -> Result<(Type, Attr), Diagnostic> {
    Ok((parser.ty()?, optional_dictionary(parser)?))
}

/// Writes all of a function from its name on. `shown` are the attributes that the caller's own syntax has.
pub(crate) fn print(op: Op, (inputs, results): (&[Type], &[Type]), shown: &[&str], printer: &mut OpPrinter) {
    let body = printer.body();
    let attrs_at = |list: &str, index: usize| {
        op.attr(body, list)?
            .as_array(body)?
            .get(index)
            .copied()
            .filter(|attrs| !attrs.entries(body).is_empty())
    };
    let definition = op.body(body).and_then(|nested| Some((nested.entry()?.arguments(nested), nested)));
    if let Some(symbol) = op.symbol(body) {
        printer.gap().symbol(symbol).text("(");
    }
    for (index, &ty) in inputs.iter().enumerate() {
        printer.text(if index > 0 { ", " } else { "" });
        if definition.is_some() {
            printer.body_argument(index).text(": ");
        }
        print_type_with_attrs(printer, ty, attrs_at("arg_attrs", index));
        if let Some(location) =
            definition.and_then(|(arguments, nested)| Some(arguments.get(index)?.location(nested)))
        {
            printer.trailing_location(location);
        }
    }
    printer.text(")");
    if op.attr(body, "res_attrs").is_some() {
        let write = |printer: &mut terrace_ir::Printer, (index, &ty)| {
            print_type_with_attrs(printer, ty, attrs_at("res_attrs", index))
        };
        printer.text(" -> (").commas(results.iter().enumerate(), write).text(")");
    } else if !results.is_empty() {
        printer.text(" -> ").result_types(results);
    }
    printer.attr_dict(op, true, |name| {
        shown.contains(&name) || ["sym_name", "function_type", "arg_attrs", "res_attrs"].contains(&name)
    });
    if definition.is_some() {
        printer.gap();
        printer.region(op, 0, false);
    }
}

fn print_type_with_attrs(printer: &mut terrace_ir::Printer, ty: Type, attrs: Option<Attr>) {
    printer.ty(ty);
    if let Some(attrs) = attrs {
        printer.gap().attr(attrs);
    }
}
