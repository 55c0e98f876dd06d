//! The list of fields in a struct's or union's definition: `{x: f64, y: f64}`.

use terrace_ir::{Attr, AttrCodec, Context, Diagnostic, Ident, Parser, Printer, Type};

/// Named types in order, stored as an array of `[name, type]` pairs.
pub struct Fields;

impl AttrCodec for Fields {
    type Value = Vec<(Ident, Type)>;
    const DESCRIPTION: &'static str = "an array of [name, type] pairs";

    fn read(slot: Option<Attr>, cx: &Context) -> Option<Self::Value> {
        let field = |pair: &Attr| match *pair.as_array(cx)? {
            [name, ty] => Some((Ident::read(Some(name), cx)?, Type::read(Some(ty), cx)?)),
            _ => None,
        };
        slot?.as_array(cx)?.iter().map(field).collect()
    }

    fn write(fields: Self::Value, cx: &Context) -> Option<Attr> {
        let pair =
            |(name, ty)| Attr::array(cx, [Ident::write(name, cx), Type::write(ty, cx)].into_iter().flatten());
        Some(Attr::array(cx, fields.into_iter().map(pair)))
    }

    fn parse(parser: &mut Parser) -> Result<Self::Value, Diagnostic> {
        parser.list(["{", "}"], |parser| {
            let name = parser.name()?;
            parser.expect(":")?;
            Ok((name, parser.ty()?))
        })
    }

    fn print(fields: Self::Value, printer: &mut Printer) {
        printer
            .text("{")
            .commas(fields, |printer, (name, ty)| _ = printer.name(name).text(": ").ty(ty))
            .text("}");
    }
}
