//! Reading attributes.

use super::Parser;
use super::parser::integer_value;
use crate::{Attr, AttrKind, Diagnostic, Ident, Signedness, Type, TypeKind};
use rustc_hash::FxHashSet;

/// MLIR's builtin attributes that are kept as text.
const OPAQUE: [&str; 6] = ["affine_map", "affine_set", "dense", "dense_resource", "sparse", "strided"];

impl Parser<'_> {
    /// Takes an attribute.
    pub fn attr(&mut self) -> Result<Attr, Diagnostic> {
        let (cx, start) = (self.cx, self.at);
        match self.peek() {
            Some(b'0'..=b'9' | b'-') => self.number_attr(),
            Some(b'"') => {
                let bytes = self.string_bytes()?;
                let text = &self.text[start..self.last_end];
                if self.is_at(":") { self.opaque_attr(text.into()) } else { Ok(Attr::bytes(cx, &bytes)) }
            }
            Some(b'@') => {
                let mut path = vec![self.symbol()?];
                while self.eat("::") {
                    path.push(self.symbol()?);
                }
                Ok(if let [one] = *path {
                    Attr::symbol(cx, one)
                } else {
                    Attr::new(cx, AttrKind::SymbolPath(path.into()))
                })
            }
            Some(b'[') => Ok(Attr::array(cx, self.nested(|parser| parser.list(["[", "]"], Self::attr))?)),
            Some(b'{') => Ok(Attr::dictionary(cx, self.dictionary()?)),
            Some(b'#') => self.nested(Self::dialect_attr),
            _ => self.keyword_attr(),
        }
    }

    /// Takes `{name = value, flag}`.
    pub fn dictionary(&mut self) -> Result<Vec<(Ident, Attr)>, Diagnostic> {
        let mut seen = FxHashSet::default();
        self.nested(|parser| {
            parser.list(["{", "}"], |parser| {
                let (location, name) = (parser.here(), parser.name()?);
                if !seen.insert(name) {
                    return Err(Diagnostic::error(
                        location,
                        format!("`{}` is given twice", name.text(parser.cx)),
                    ));
                }
                Ok((name, if parser.eat("=") { parser.attr()? } else { Attr::unit(parser.cx) }))
            })
        })
    }

    fn keyword_attr(&mut self) -> Result<Attr, Diagnostic> {
        let (cx, word) = (self.cx, self.peek_word().unwrap_or(""));
        match word {
            "loc" => return Ok(Attr::new(cx, AttrKind::Location(self.location()?))),
            "true" | "false" | "unit" | "array" | "distinct" => self.advance(word.len()),
            _ if OPAQUE.contains(&word) => self.advance(word.len()),
            _ => {
                let ty = self.attempt(Self::ty)?.ok_or_else(|| self.expected("an attribute"))?;
                return Ok(Attr::new(cx, AttrKind::Type(ty)));
            }
        };
        match word {
            "true" | "false" => Ok(Attr::integer(cx, i64::from(word == "true"), Type::I1)),
            "unit" => Ok(Attr::unit(cx)),
            "array" => self.dense_array(),
            "distinct" => {
                let text = format!("{word}{}{}", self.bracketed_text("[")?, self.bracketed_text("<")?);
                Ok(Attr::new(cx, AttrKind::Opaque(text.into(), None)))
            }
            _ => {
                let text = format!("{word}{}", self.bracketed_text("<")?);
                self.opaque_attr(text.into())
            }
        }
    }

    fn opaque_attr(&mut self, text: Box<str>) -> Result<Attr, Diagnostic> {
        let ty = if self.eat(":") { Some(self.ty()?) } else { None };
        Ok(Attr::new(self.cx, AttrKind::Opaque(text, ty)))
    }

    fn dense_array(&mut self) -> Result<Attr, Diagnostic> {
        let start = self.at;
        self.expect("<")?;
        let element = self.ty()?;
        if ![Type::I8, Type::I16, Type::I32, Type::I64].contains(&element) {
            self.at = start;
            let text = format!("array{}", self.bracketed_text("<")?);
            return Ok(Attr::new(self.cx, AttrKind::Opaque(text.into(), None)));
        }
        let values = if self.eat(">") {
            Vec::new()
        } else {
            self.list([":", ">"], |parser| parser.array_item(element))?
        };
        Ok(Attr::new(self.cx, AttrKind::IntegerArray(element, values.into())))
    }

    fn array_item(&mut self, ty: Type) -> Result<i64, Diagnostic> {
        let (location, value) = (self.here(), self.integer()?);
        let width = ty.integer_width(self.cx).unwrap_or(64);
        let value =
            fit(value, width, Signedness::Signless).map(|value| value << (64 - width) >> (64 - width));
        value.ok_or_else(|| Diagnostic::error(location, format!("this does not fit i{width}")))
    }

    fn number_attr(&mut self) -> Result<Attr, Diagnostic> {
        let (cx, start) = (self.cx, self.at);
        let literal = self.number().ok_or_else(|| self.expected("an attribute"))?;
        let (location, has_point) = (self.since(start), literal.contains('.'));
        let default = if has_point { Type::F64 } else { Type::I64 };
        let ty = if self.eat(":") { self.ty()? } else { default };
        let integer = |width, signedness| fit(integer_value(literal)?, width, signedness);
        let attr = match *ty.kind(cx) {
            TypeKind::Integer(..) | TypeKind::Index if has_point => None,
            TypeKind::Integer(65.., _) | TypeKind::Opaque(_) => {
                Some(Attr::new(cx, AttrKind::Opaque(literal.into(), Some(ty))))
            }
            TypeKind::Integer(width, signedness) => {
                integer(width, signedness).map(|value| Attr::integer(cx, value, ty))
            }
            TypeKind::Index => integer(64, Signedness::Signless).map(|value| Attr::integer(cx, value, ty)),
            TypeKind::F32 | TypeKind::F64 if has_point => {
                literal.parse().ok().map(|value| Attr::float(cx, value, ty))
            }
            TypeKind::F32 | TypeKind::F64 if literal.starts_with("0x") => {
                let bits = integer(if ty == Type::F32 { 32 } else { 64 }, Signedness::Unsigned);
                bits.map(|bits| Attr::new(cx, AttrKind::Float(bits as u64, ty)))
            }
            _ => None,
        };
        attr.ok_or_else(|| {
            let error =
                Diagnostic::error(location, format!("this is not a value of type {}", ty.display(cx)));
            if ty.is_float() {
                error.with_help("a float is written with a point, as in `1.0`")
            } else {
                error
            }
        })
    }

    fn dialect_attr(&mut self) -> Result<Attr, Diagnostic> {
        let start = self.at;
        let name = self.sigil_name(b'#', "an attribute")?;
        if self.is_alias(name) {
            let alias = self.attr_alias(name)?;
            return self.use_alias(name, start, alias);
        }
        match self.dialect_parameters(name, start, self.cx.attr_def(&name[1..]))? {
            Ok((def, parameters)) => Ok(Attr::new(self.cx, AttrKind::Dialect(def, parameters))),
            Err(text) => self.opaque_attr(text),
        }
    }
}

/// The low 64 bits of `value`, if an integer type can hold it. A signless one holds both readings.
fn fit(value: i128, width: u32, signedness: Signedness) -> Option<i64> {
    let (size, half) = (1i128 << width, (1i128 << width) / 2);
    let range = match signedness {
        Signedness::Signless => -half..size,
        Signedness::Signed => -half..half.max(1),
        Signedness::Unsigned => 0..size,
    };
    range.contains(&value).then_some(value as i64)
}
