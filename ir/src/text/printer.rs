//! Writing tokens, types, attributes and locations.

use super::{continues_word, starts_word};
use crate::{
    Attr, AttrKind, Context, Ident, Location, LocationKind, ParametricDef, Signedness, Symbol, Type, TypeKind,
};
use std::fmt::Write;

/// Writes tokens, types and attributes. Only [`Printer::token`] and [`Printer::gap`] add blanks.
pub struct Printer<'a> {
    pub(super) cx: &'a Context,
    pub(super) out: String,
}

impl<'a> Printer<'a> {
    pub(crate) fn new(cx: &'a Context) -> Self {
        Printer { cx, out: String::new() }
    }

    pub(crate) fn finish(self) -> String {
        self.out
    }

    /// The context.
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    /// Writes a blank, unless the last character is one or opens a bracket.
    #[inline]
    pub fn gap(&mut self) -> &mut Self {
        if !matches!(self.out.as_bytes().last(), Some(b' ' | b'(' | b'[' | b'<')) {
            self.out.push(' ');
        }
        self
    }

    /// Writes a keyword or punctuation, with a blank before it where MLIR would put one.
    #[inline]
    pub fn token(&mut self, token: &str) -> &mut Self {
        match token {
            "," | ")" | "]" | ">" => self.text(token),
            "(" | "[" | "<" if !self.out.ends_with([':', ',', '=']) && !self.out.ends_with("->") => {
                self.text(token)
            }
            _ => self.gap().text(token),
        }
    }

    /// Writes each of `items`, with commas between them.
    pub fn commas<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            write(self.text(if index > 0 { ", " } else { "" }), item);
        }
        self
    }

    /// Writes an integer.
    #[inline]
    pub fn integer(&mut self, value: impl Into<i64>) -> &mut Self {
        self.text(itoa::Buffer::new().format(value.into()))
    }

    /// Writes a quoted string.
    pub fn string(&mut self, text: Ident) -> &mut Self {
        self.quoted(text.text(self.cx).as_bytes())
    }

    pub(super) fn quoted(&mut self, bytes: &[u8]) -> &mut Self {
        self.out.push('"');
        for &byte in bytes {
            match byte {
                b'\\' => self.out.push_str("\\\\"),
                b' '..=b'~' if byte != b'"' => self.out.push(byte.into()),
                _ => _ = write!(self.out, "\\{byte:02X}"),
            }
        }
        self.text("\"")
    }

    /// Writes a name, quoted if it has to be.
    pub fn name(&mut self, name: Ident) -> &mut Self {
        self.bare_or_quoted(name.text(self.cx))
    }

    fn bare_or_quoted(&mut self, name: &str) -> &mut Self {
        let is_bare = name.bytes().next().is_some_and(starts_word) && name.bytes().all(continues_word);
        if is_bare { self.text(name) } else { self.quoted(name.as_bytes()) }
    }

    /// Writes `@name`.
    pub fn symbol(&mut self, symbol: Symbol) -> &mut Self {
        self.text("@").name(symbol.0)
    }

    /// Writes a type.
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        if ty == Type::I64 {
            return self.text("i64");
        }
        match ty.kind(self.cx) {
            TypeKind::Integer(width, Signedness::Signless) => self.text("i").integer(*width),
            TypeKind::Integer(width, Signedness::Signed) => self.text("si").integer(*width),
            TypeKind::Integer(width, Signedness::Unsigned) => self.text("ui").integer(*width),
            TypeKind::F32 => self.text("f32"),
            TypeKind::F64 => self.text("f64"),
            TypeKind::Index => self.text("index"),
            TypeKind::None => self.text("none"),
            TypeKind::Tuple(elements) => self.text("tuple<").types(elements.iter().copied()).text(">"),
            TypeKind::Function(inputs, results) => self.signature(inputs, results),
            TypeKind::Dialect(def, parameters) => self.text("!").text(def.name).parameters(def, parameters),
            TypeKind::Opaque(text) => self.text(text),
        }
    }

    /// Writes types with commas between them.
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.commas(types, |printer, ty| _ = printer.ty(ty))
    }

    /// Writes `(inputs) -> results`.
    pub fn signature(&mut self, inputs: &[Type], results: &[Type]) -> &mut Self {
        self.text("(").types(inputs.iter().copied()).text(") -> ").result_types(results)
    }

    /// Writes one type, or any number in parentheses.
    pub fn result_types(&mut self, results: &[Type]) -> &mut Self {
        match *results {
            [only] if only.as_function(self.cx).is_none() => self.ty(only),
            _ => self.text("(").types(results.iter().copied()).text(")"),
        }
    }

    fn parameters(&mut self, def: &ParametricDef, slots: &[Option<Attr>]) -> &mut Self {
        if let Some((_, print)) = def.syntax {
            print(slots, self);
            return self;
        }
        let Some(last) = slots.iter().rposition(Option::is_some) else { return self };
        let given = def.parameters.iter().zip(&slots[..=last]);
        self.text("<").commas(given, |printer, (parameter, &slot)| (parameter.print)(slot, printer)).text(">")
    }

    /// Writes an attribute.
    pub fn attr(&mut self, attr: Attr) -> &mut Self {
        let cx = self.cx;
        match attr.kind(cx) {
            AttrKind::Unit => self.text("unit"),
            AttrKind::Integer(value, Type::I1) => self.text(if *value == 0 { "false" } else { "true" }),
            AttrKind::Integer(value, ty)
                if matches!(ty.kind(cx), TypeKind::Integer(_, Signedness::Unsigned)) =>
            {
                self.text(itoa::Buffer::new().format(*value as u64)).text(" : ").ty(*ty)
            }
            AttrKind::Integer(value, ty) => self.integer(*value).text(" : ").ty(*ty),
            AttrKind::Float(bits, ty) => self.text(&float_literal(*bits, *ty)).text(" : ").ty(*ty),
            AttrKind::String(text) => self.string(*text),
            AttrKind::Bytes(bytes) => self.quoted(bytes),
            AttrKind::Type(ty) => self.ty(*ty),
            AttrKind::Symbol(symbol) => self.symbol(*symbol),
            AttrKind::SymbolPath(path) => path.iter().enumerate().fold(self, |printer, (index, &step)| {
                printer.text(if index > 0 { "::" } else { "" }).symbol(step)
            }),
            AttrKind::Array(items) => {
                self.text("[").commas(items, |printer, &item| printer.array_item(item)).text("]")
            }
            AttrKind::IntegerArray(ty, values) => {
                self.text("array<").ty(*ty).text(if values.is_empty() { "" } else { ": " });
                self.commas(values, |printer, &value| _ = printer.integer(value)).text(">")
            }
            AttrKind::Dictionary(entries) => {
                self.dictionary(entries.iter().map(|&(name, value)| (name.text(cx), value)))
            }
            AttrKind::Location(location) => self.location(*location),
            AttrKind::Dialect(def, parameters) => self.text("#").text(def.name).parameters(def, parameters),
            AttrKind::Opaque(text, None) => self.text(text),
            AttrKind::Opaque(text, Some(ty)) => self.text(text).text(" : ").ty(*ty),
        }
    }

    fn array_item(&mut self, item: Attr) {
        match *item.kind(self.cx) {
            AttrKind::Integer(value, Type::I64) => self.integer(value),
            _ => self.attr(item),
        };
    }

    pub(super) fn dictionary<'n>(&mut self, entries: impl IntoIterator<Item = (&'n str, Attr)>) -> &mut Self {
        self.text("{").commas(entries, |printer, (name, value)| {
            printer.bare_or_quoted(name);
            if *value.kind(printer.cx) != AttrKind::Unit {
                printer.text(" = ").attr(value);
            }
        });
        self.text("}")
    }

    pub(super) fn location(&mut self, location: Location) -> &mut Self {
        self.text("loc(").inner_location(location).text(")")
    }

    fn inner_location(&mut self, location: Location) -> &mut Self {
        match location.kind(self.cx) {
            Some(&LocationKind::File(file, (line, column), end)) => {
                self.string(file).text(":").integer(line).text(":").integer(column);
                match end {
                    Some((line, column)) => self.text(" to ").integer(line).text(":").integer(column),
                    None => self,
                }
            }
            Some(&LocationKind::Named(name, Location::UNKNOWN)) => self.string(name),
            Some(&LocationKind::Named(name, inner)) => {
                self.string(name).text("(").inner_location(inner).text(")")
            }
            Some(&LocationKind::CallSite(callee, caller)) => {
                self.text("callsite(").inner_location(callee).text(" at ").inner_location(caller).text(")")
            }
            Some(LocationKind::Fused(parts, data)) => {
                data.iter().fold(self.text("fused"), |printer, &data| printer.text("<").attr(data).text(">"));
                self.text("[").commas(parts, |printer, &part| _ = printer.inner_location(part)).text("]")
            }
            None => match location.position(self.cx) {
                Some(at) => {
                    self.quoted(at.file.as_bytes()).text(":").integer(at.line).text(":").integer(at.column)
                }
                None => self.text("unknown"),
            },
        }
    }
}

/// The shortest decimal that reads back as the same bits, or else the bits in hexadecimal.
fn float_literal(bits: u64, ty: Type) -> String {
    let mut decimal = if ty == Type::F32 {
        format!("{:?}", f32::from_bits(bits as u32))
    } else {
        format!("{:?}", f64::from_bits(bits))
    };
    if let Some(exponent) = decimal.find('e').filter(|_| !decimal.contains('.')) {
        decimal.insert_str(exponent, ".0");
    }
    // A reader rounds twice to get an f32, by way of an f64.
    let read_back = decimal.parse::<f64>().ok().filter(|value| value.is_finite());
    match read_back
        .map(|value| if ty == Type::F32 { (value as f32).to_bits().into() } else { value.to_bits() })
    {
        Some(same) if same == bits => decimal,
        _ => format!("0x{bits:0width$X}", width = if ty == Type::F32 { 8 } else { 16 }),
    }
}
