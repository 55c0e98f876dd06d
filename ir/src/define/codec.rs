//! How the Rust values in a declaration are stored as attributes, and written in custom syntax.

use crate::{Attr, AttrKind, Context, Diagnostic, Ident, Parser, Printer, Symbol, Type};

/// A stored attribute, which may be absent.
pub type Slot = Option<Attr>;

/// A kind of value that an op's attribute or a type's parameter can hold.
pub trait AttrCodec {
    /// What accessors return and builders take.
    type Value;

    /// What the attribute must be, in words.
    const DESCRIPTION: &'static str;

    /// The value that `slot` holds, or `None` if it holds something else.
    fn read(slot: Option<Attr>, cx: &Context) -> Option<Self::Value>;

    /// The stored form. A default value may be stored as no attribute.
    fn write(value: Self::Value, cx: &Context) -> Option<Attr>;

    /// Reads the value in custom syntax.
    fn parse(parser: &mut Parser) -> Result<Self::Value, Diagnostic>;

    /// Writes the value in custom syntax.
    fn print(value: Self::Value, printer: &mut Printer);
}

/// A named attribute of an op, or parameter of a type.
pub struct AttrDef {
    /// Its name in the generic form.
    pub name: &'static str,
    /// What it must be, in words.
    pub description: &'static str,
    pub(crate) accepts: fn(Slot, &Context) -> bool,
    /// The one stored form of an accepted attribute.
    pub(crate) normalize: fn(Slot, &Context) -> Slot,
    pub(crate) parse: fn(&mut Parser) -> Result<Slot, Diagnostic>,
    pub(crate) print: fn(Slot, &mut Printer),
}

impl AttrDef {
    /// Whether the attribute may be `slot`.
    pub fn accepts(&self, slot: Option<Attr>, cx: &Context) -> bool {
        (self.accepts)(slot, cx)
    }

    /// Reads the attribute as an op's custom syntax spells it.
    #[doc(hidden)]
    pub fn parse(&self, parser: &mut Parser) -> Result<Option<Attr>, Diagnostic> {
        (self.parse)(parser)
    }

    /// `slot` as an op's custom syntax spells it.
    #[doc(hidden)]
    pub fn display(&self, slot: Option<Attr>, cx: &Context) -> String {
        let mut printer = Printer::new(cx);
        (self.print)(slot, &mut printer);
        printer.finish()
    }

    #[doc(hidden)]
    pub const fn new<C: AttrCodec>(name: &'static str) -> AttrDef {
        AttrDef {
            name,
            description: C::DESCRIPTION,
            accepts: |slot, cx| C::read(slot, cx).is_some(),
            normalize: |slot, cx| C::read(slot, cx).map_or(slot, |value| C::write(value, cx)),
            parse: |parser| Ok(C::write(C::parse(parser)?, parser.context())),
            print: |slot, printer| {
                if let Some(value) = C::read(slot, printer.context()) {
                    C::print(value, printer);
                }
            },
        }
    }
}

/// The symbol that an op defines: stored as a string, and written as `@name`.
pub struct SymbolName;

/// A name, such as a field's: stored as a string, and written without quotes where that is possible.
pub struct Name;

macro_rules! simple_codecs {
    ($($codec:ty => $value:ty, $description:literal, $pattern:pat => $read:expr, $write:expr, $method:ident;)*) => {$(
        impl AttrCodec for $codec {
            type Value = $value;
            const DESCRIPTION: &'static str = $description;

            fn read(slot: Slot, cx: &Context) -> Option<$value> {
                match *slot?.kind(cx) {
                    $pattern => $read,
                    _ => None,
                }
            }

            fn write(value: $value, cx: &Context) -> Slot {
                Some(Attr::new(cx, $write(value)))
            }

            fn parse(parser: &mut Parser) -> Result<$value, Diagnostic> {
                parser.$method()
            }

            fn print(value: $value, printer: &mut Printer) {
                printer.$method(value);
            }
        }
    )*};
}

simple_codecs! {
    Type => Type, "a type", AttrKind::Type(ty) => Some(ty), AttrKind::Type, ty;
    Ident => Ident, "a string", AttrKind::String(text) => Some(text), AttrKind::String, string;
    Name => Ident, "a string", AttrKind::String(text) => Some(text), AttrKind::String, name;
    Symbol => Symbol, "a symbol", AttrKind::Symbol(symbol) => Some(symbol), AttrKind::Symbol, symbol;
    SymbolName => Symbol, "a string", AttrKind::String(name) => Some(Symbol(name)),
        |symbol: Symbol| AttrKind::String(symbol.0), symbol;
    i64 => i64, "an i64", AttrKind::Integer(value, Type::I64) => Some(value),
        |value| AttrKind::Integer(value, Type::I64), integer;
    u32 => u32, "an i64 from 0 to 2^32 - 1", AttrKind::Integer(value, Type::I64) => value.try_into().ok(),
        |value: u32| AttrKind::Integer(value.into(), Type::I64), integer;
}

impl AttrCodec for Attr {
    type Value = Attr;
    const DESCRIPTION: &'static str = "an attribute";

    fn read(slot: Slot, _: &Context) -> Option<Attr> {
        slot
    }

    fn write(value: Attr, _: &Context) -> Slot {
        Some(value)
    }

    fn parse(parser: &mut Parser) -> Result<Attr, Diagnostic> {
        parser.attr()
    }

    fn print(value: Attr, printer: &mut Printer) {
        printer.attr(value);
    }
}

/// A flag, which is set if the attribute is there. In a syntax it is the anchor of a keyword's group.
impl AttrCodec for bool {
    type Value = bool;
    const DESCRIPTION: &'static str = "a flag";

    fn read(slot: Slot, cx: &Context) -> Option<bool> {
        slot.map_or(Some(false), |attr| (*attr.kind(cx) == AttrKind::Unit).then_some(true))
    }

    fn write(value: bool, cx: &Context) -> Slot {
        value.then(|| Attr::unit(cx))
    }

    fn parse(_: &mut Parser) -> Result<bool, Diagnostic> {
        Ok(true)
    }

    fn print(_: bool, _: &mut Printer) {}
}

impl<C: AttrCodec> AttrCodec for Option<C> {
    type Value = Option<C::Value>;
    const DESCRIPTION: &'static str = C::DESCRIPTION;

    fn read(slot: Slot, cx: &Context) -> Option<Self::Value> {
        if slot.is_some() { C::read(slot, cx).map(Some) } else { Some(None) }
    }

    fn write(value: Self::Value, cx: &Context) -> Slot {
        C::write(value?, cx)
    }

    fn parse(parser: &mut Parser) -> Result<Self::Value, Diagnostic> {
        C::parse(parser).map(Some)
    }

    fn print(value: Self::Value, printer: &mut Printer) {
        if let Some(value) = value {
            C::print(value, printer);
        }
    }
}

/// A list: stored as an array, and written with commas and no brackets.
impl<C: AttrCodec> AttrCodec for Vec<C> {
    type Value = Vec<C::Value>;
    const DESCRIPTION: &'static str = "an array of the declared kind";

    fn read(slot: Slot, cx: &Context) -> Option<Self::Value> {
        let elements = slot.map_or(Some(&[][..]), |attr| attr.as_array(cx))?;
        elements.iter().map(|&element| C::read(Some(element), cx)).collect()
    }

    fn write(values: Self::Value, cx: &Context) -> Slot {
        (!values.is_empty())
            .then(|| Attr::array(cx, values.into_iter().filter_map(|value| C::write(value, cx))))
    }

    fn parse(parser: &mut Parser) -> Result<Self::Value, Diagnostic> {
        let mut values: Vec<_> = parser.attempt(C::parse)?.into_iter().collect();
        while !values.is_empty() && parser.eat(",") {
            values.push(C::parse(parser)?);
        }
        Ok(values)
    }

    fn print(values: Self::Value, printer: &mut Printer) {
        printer.commas(values, |printer, value| C::print(value, printer));
    }
}
