//! Attributes: the constant data that ops and types carry.

use crate::{AttrView, Context, Ident, Location, ParametricDef, Printer, Signedness, Symbol, Type, TypeKind};
use std::num::NonZeroU32;

/// An interned attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Attr(NonZeroU32);

/// What an [`Attr`] is.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum AttrKind {
    /// `unit`: only its presence has meaning.
    Unit,
    /// An integer of at most 64 bits, extended to 64: with zeros if it is unsigned or `i1`, else by its sign.
    Integer(i64, Type),
    /// An `f32` or `f64`, as the bits of that type, so that NaNs and zeros stay apart.
    Float(u64, Type),
    /// A string that is valid UTF-8.
    String(Ident),
    /// A string that is not.
    Bytes(Box<[u8]>),
    /// A type.
    Type(Type),
    /// `@name`
    Symbol(Symbol),
    /// `@outer::@inner`
    SymbolPath(Box<[Symbol]>),
    /// `[a, b]`
    Array(Box<[Attr]>),
    /// `array<i32: 1, 2>`
    IntegerArray(Type, Box<[i64]>),
    /// `{name = value}`, in order of name.
    Dictionary(Box<[(Ident, Attr)]>),
    /// `loc(...)`
    Location(Location),
    /// An attribute that a dialect declares, with its parameters.
    Dialect(&'static ParametricDef, Box<[Option<Attr>]>),
    /// Any other attribute, kept as it was written, and the type written after it.
    Opaque(Box<str>, Option<Type>),
}

impl Attr {
    /// Interns `kind`.
    pub fn new(cx: &Context, kind: AttrKind) -> Attr {
        Attr(cx.0.attrs.intern(kind))
    }

    /// `value`, wrapped to the integer type `ty`.
    pub fn integer(cx: &Context, value: i64, ty: Type) -> Attr {
        let value = match *ty.kind(cx) {
            TypeKind::Integer(0, _) => 0,
            TypeKind::Integer(width @ 1..64, signedness) => {
                let unused = 64 - width;
                if signedness == Signedness::Unsigned || ty == Type::I1 {
                    ((value as u64) << unused >> unused) as i64
                } else {
                    value << unused >> unused
                }
            }
            _ => value,
        };
        Attr::new(cx, AttrKind::Integer(value, ty))
    }

    /// `value`, rounded to the float type `ty`.
    pub fn float(cx: &Context, value: f64, ty: Type) -> Attr {
        let bits = if ty == Type::F32 { u64::from((value as f32).to_bits()) } else { value.to_bits() };
        Attr::new(cx, AttrKind::Float(bits, ty))
    }

    /// `unit`
    pub fn unit(cx: &Context) -> Attr {
        Attr::new(cx, AttrKind::Unit)
    }

    /// `"text"`
    pub fn string(cx: &Context, text: &str) -> Attr {
        Attr::new(cx, AttrKind::String(cx.ident(text)))
    }

    /// A string of any bytes.
    pub fn bytes(cx: &Context, bytes: &[u8]) -> Attr {
        match std::str::from_utf8(bytes) {
            Ok(text) => Attr::string(cx, text),
            Err(_) => Attr::new(cx, AttrKind::Bytes(bytes.into())),
        }
    }

    /// `@symbol`
    pub fn symbol(cx: &Context, symbol: Symbol) -> Attr {
        Attr::new(cx, AttrKind::Symbol(symbol))
    }

    /// `[elements]`
    pub fn array(cx: &Context, elements: impl IntoIterator<Item = Attr>) -> Attr {
        Attr::new(cx, AttrKind::Array(elements.into_iter().collect()))
    }

    /// A dictionary of `entries`, whose names must differ.
    pub fn dictionary(cx: &Context, entries: impl IntoIterator<Item = (Ident, Attr)>) -> Attr {
        let mut entries: Box<[_]> = entries.into_iter().collect();
        entries.sort_by_key(|(name, _)| name.text(cx));
        Attr::new(cx, AttrKind::Dictionary(entries))
    }

    /// What this attribute is.
    pub fn kind(self, cx: &Context) -> &AttrKind {
        cx.0.attrs.get(self.0)
    }

    /// The parameters of this attribute, if it is the dialect attribute `T`.
    pub fn view<T: AttrView>(self, cx: &Context) -> Option<T> {
        match self.kind(cx) {
            AttrKind::Dialect(def, parameters) if std::ptr::eq(*def, T::def()) => T::read(parameters, cx),
            _ => None,
        }
    }

    /// This attribute as the interface `I`, if its declaration lists that.
    pub fn interface<I: ?Sized + 'static>(self, cx: &Context) -> Option<Box<I>> {
        let AttrKind::Dialect(def, parameters) = self.kind(cx) else { return None };
        def.interface(parameters, cx)
    }

    /// The value, if this is an integer.
    pub fn as_integer(self, cx: &Context) -> Option<i64> {
        match *self.kind(cx) {
            AttrKind::Integer(value, _) => Some(value),
            _ => None,
        }
    }

    /// The value, if this is a float.
    pub fn as_float(self, cx: &Context) -> Option<f64> {
        match *self.kind(cx) {
            AttrKind::Float(bits, Type::F32) => Some(f32::from_bits(bits as u32).into()),
            AttrKind::Float(bits, _) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    /// The text, if this is a string that is valid UTF-8.
    pub fn as_str(self, cx: &Context) -> Option<&str> {
        match self.kind(cx) {
            AttrKind::String(text) => Some(text.text(cx)),
            _ => None,
        }
    }

    /// The bytes, if this is a string.
    pub fn as_bytes(self, cx: &Context) -> Option<&[u8]> {
        match self.kind(cx) {
            AttrKind::Bytes(bytes) => Some(bytes),
            _ => self.as_str(cx).map(str::as_bytes),
        }
    }

    /// The symbol, if this refers to one.
    pub fn as_symbol(self, cx: &Context) -> Option<Symbol> {
        match *self.kind(cx) {
            AttrKind::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// The elements, if this is an array.
    pub fn as_array(self, cx: &Context) -> Option<&[Attr]> {
        match self.kind(cx) {
            AttrKind::Array(elements) => Some(elements),
            _ => None,
        }
    }

    /// The entries of a dictionary; none for any other attribute.
    pub fn entries(self, cx: &Context) -> &[(Ident, Attr)] {
        match self.kind(cx) {
            AttrKind::Dictionary(entries) => entries,
            _ => &[],
        }
    }

    /// The entry called `name` of a dictionary.
    pub fn entry(self, cx: &Context, name: &str) -> Option<Attr> {
        self.entries(cx).iter().find(|(key, _)| key.text(cx) == name).map(|&(_, value)| value)
    }

    /// The type of the value that this attribute stands for, if it has one.
    pub fn ty(self, cx: &Context) -> Option<Type> {
        match *self.kind(cx) {
            AttrKind::Integer(_, ty) | AttrKind::Float(_, ty) => Some(ty),
            AttrKind::Opaque(_, ty) => ty,
            _ => None,
        }
    }

    /// This attribute with `map` applied to each type that it names. The types of numbers stay.
    pub fn map_types(self, cx: &Context, map: &mut dyn FnMut(Type) -> Type) -> Attr {
        let mapped = match self.kind(cx) {
            AttrKind::Type(ty) => AttrKind::Type(map(*ty)),
            AttrKind::Array(items) => AttrKind::Array(items.iter().map(|a| a.map_types(cx, map)).collect()),
            AttrKind::Dictionary(entries) => {
                AttrKind::Dictionary(entries.iter().map(|&(name, a)| (name, a.map_types(cx, map))).collect())
            }
            AttrKind::Dialect(def, parameters) => {
                AttrKind::Dialect(def, parameters.iter().map(|p| p.map(|p| p.map_types(cx, map))).collect())
            }
            _ => return self,
        };
        if &mapped == self.kind(cx) { self } else { Attr::new(cx, mapped) }
    }

    /// Calls `visit` on this attribute and on every attribute inside it.
    pub fn walk(self, cx: &Context, visit: &mut dyn FnMut(&AttrKind)) {
        let kind = self.kind(cx);
        visit(kind);
        match kind {
            AttrKind::Array(items) => items.iter().for_each(|item| item.walk(cx, visit)),
            AttrKind::Dictionary(entries) => entries.iter().for_each(|(_, value)| value.walk(cx, visit)),
            AttrKind::Dialect(_, parameters) => parameters.iter().flatten().for_each(|p| p.walk(cx, visit)),
            _ => {}
        }
    }

    /// Calls `visit` on each type that this attribute names.
    pub fn for_each_type(self, cx: &Context, visit: &mut dyn FnMut(Type)) {
        self.walk(cx, &mut |kind| {
            if let AttrKind::Type(ty) = *kind {
                visit(ty);
            }
        });
    }

    /// The attribute as text.
    pub fn display(self, cx: &Context) -> String {
        let mut printer = Printer::new(cx);
        printer.attr(self);
        printer.finish()
    }
}
