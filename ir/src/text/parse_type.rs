//! Reading types.

use super::Parser;
use crate::{Diagnostic, Signedness, Type, TypeKind};

/// MLIR's builtin types that take parameters and are kept as text.
const OPAQUE_PARAMETRIC: [&str; 4] = ["complex", "memref", "tensor", "vector"];

/// MLIR's float types, other than `f32` and `f64`.
const OPAQUE_FLOATS: [&str; 16] = [
    "bf16",
    "f16",
    "f80",
    "f128",
    "tf32",
    "f4E2M1FN",
    "f6E2M3FN",
    "f6E3M2FN",
    "f8E3M4",
    "f8E4M3",
    "f8E4M3FN",
    "f8E4M3FNUZ",
    "f8E4M3B11FNUZ",
    "f8E5M2",
    "f8E5M2FNUZ",
    "f8E8M0FNU",
];

/// MLIR's limit.
const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

impl Parser<'_> {
    /// Takes a type.
    pub fn ty(&mut self) -> Result<Type, Diagnostic> {
        match self.peek() {
            Some(b'(') => {
                let (inputs, results) = self.nested(Self::signature)?;
                Ok(Type::function(self.cx, &inputs, &results))
            }
            Some(b'!') => self.nested(Self::dialect_type),
            _ => self.builtin_type(),
        }
    }

    /// Takes `(inputs) -> results`.
    pub fn signature(&mut self) -> Result<(Vec<Type>, Vec<Type>), Diagnostic> {
        let inputs = self.list(["(", ")"], Self::ty)?;
        self.expect("->")?;
        Ok((inputs, self.result_types()?))
    }

    /// Takes one type, or any number in parentheses.
    pub fn result_types(&mut self) -> Result<Vec<Type>, Diagnostic> {
        if self.is_at("(") { self.list(["(", ")"], Self::ty) } else { Ok(vec![self.ty()?]) }
    }

    fn builtin_type(&mut self) -> Result<Type, Diagnostic> {
        let word = self.peek_word().unwrap_or("");
        let ty = match word {
            "i64" => Type::I64,
            "i32" => Type::I32,
            "i1" => Type::I1,
            "f64" => Type::F64,
            "f32" => Type::F32,
            "index" => Type::INDEX,
            "none" => Type::NONE,
            "tuple" => {
                self.advance(word.len());
                let elements = self.nested(|parser| parser.list(["<", ">"], Self::ty))?;
                return Ok(Type::tuple(self.cx, &elements));
            }
            _ if OPAQUE_PARAMETRIC.contains(&word) => {
                self.advance(word.len());
                let text = format!("{word}{}", self.bracketed_text("<")?);
                return Ok(Type::new(self.cx, TypeKind::Opaque(text.into())));
            }
            _ if OPAQUE_FLOATS.contains(&word) => Type::new(self.cx, TypeKind::Opaque(word.into())),
            _ => Type::new(self.cx, integer_type(word).ok_or_else(|| self.expected("a type"))?),
        };
        self.advance(word.len());
        Ok(ty)
    }

    fn dialect_type(&mut self) -> Result<Type, Diagnostic> {
        let start = self.at;
        let name = self.sigil_name(b'!', "a type")?;
        if self.is_alias(name) {
            let alias = self.type_aliases.get(name).copied();
            return self.use_alias(name, start, alias);
        }
        let kind = match self.dialect_parameters(name, start, self.cx.type_def(&name[1..]))? {
            Ok((def, parameters)) => TypeKind::Dialect(def, parameters),
            Err(text) => TypeKind::Opaque(text),
        };
        Ok(Type::new(self.cx, kind))
    }
}

fn integer_type(word: &str) -> Option<TypeKind> {
    let (prefix, width) = word.split_once('i')?;
    let signedness = match prefix {
        "" => Signedness::Signless,
        "s" => Signedness::Signed,
        "u" => Signedness::Unsigned,
        _ => return None,
    };
    width
        .parse()
        .ok()
        .filter(|&width| width <= MAX_INTEGER_WIDTH)
        .map(|width| TypeKind::Integer(width, signedness))
}
