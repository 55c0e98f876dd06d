//! Finds the symbols that ops name, in their attributes and types.

use rustc_hash::FxHashSet;
use terrace_ir::traits::SymbolTable;
use terrace_ir::{Attr, AttrKind, Body, Context, Op, Symbol, Type, TypeKind};

/// Calls `visit` on `op` and on each op inside it whose symbols are those of the table around `op`.
pub(crate) fn walk_in_table(op: Op, body: &Body, visit: &mut dyn FnMut(Op, &Body)) {
    let nested = op.regions(body).iter().flat_map(|region| region.walk(body));
    let mut pending = Vec::new();
    let mut step = |op: Op, body, pending: &mut Vec<_>| {
        visit(op, body);
        pending.extend(op.body(body).filter(|_| !op.has::<SymbolTable>(body)));
    };
    std::iter::once(op).chain(nested).for_each(|op| step(op, body, &mut pending));
    while let Some(body) = pending.pop() {
        body.walk().for_each(|op| step(op, body, &mut pending));
    }
}

/// Collects symbols. It looks into each attribute and type once, however many ops have it.
#[derive(Default)]
pub(crate) struct References {
    attrs: FxHashSet<Attr>,
    types: FxHashSet<Type>,
    /// The symbols of the nearest table.
    pub(crate) found: Vec<Symbol>,
    /// The later parts of paths such as `@outer::@inner`, which are in other tables.
    pub(crate) found_nested: Vec<Symbol>,
}

impl References {
    /// Looks at `op` and the arguments of its blocks, but not at the ops in them.
    pub(crate) fn add_op(&mut self, op: Op, body: &Body) {
        op.all_attrs(body).for_each(|attr| self.add_attr(attr, body));
        self.add_values_of(op, body);
    }

    pub(crate) fn add_values_of(&mut self, op: Op, body: &Body) {
        op.results(body).for_each(|result| self.add_type(result.ty(body), body));
        let nested = op.body(body).map(|nested| (nested.root(), nested));
        for (region, body) in op.regions(body).iter().map(|&region| (region, body)).chain(nested) {
            let arguments = region.blocks(body).flat_map(|block| block.arguments(body));
            arguments.for_each(|argument| self.add_type(argument.ty(body), body));
        }
    }

    pub(crate) fn add_attr(&mut self, attr: Attr, cx: &Context) {
        if !self.attrs.insert(attr) {
            return;
        }
        attr.walk(cx, &mut |kind| match kind {
            AttrKind::Symbol(symbol) => self.found.push(*symbol),
            AttrKind::SymbolPath(path) => {
                self.found.extend(path.first());
                self.found_nested.extend(path.iter().skip(1));
            }
            AttrKind::Type(ty) => self.add_type(*ty, cx),
            AttrKind::Opaque(text, ty) => {
                self.add_text(text, cx);
                ty.iter().for_each(|&ty| self.add_type(ty, cx));
            }
            _ => {}
        });
    }

    fn add_type(&mut self, ty: Type, cx: &Context) {
        if ty.is_predefined() || !self.types.insert(ty) {
            return;
        }
        match ty.kind(cx) {
            TypeKind::Dialect(_, parameters) => {
                parameters.iter().flatten().for_each(|&p| self.add_attr(p, cx))
            }
            TypeKind::Opaque(text) => self.add_text(text, cx),
            _ => ty.for_each_child(cx, &mut |child| self.add_type(child, cx)),
        }
    }

    /// In what is only kept as text, anything that is spelled like a symbol is taken for one.
    fn add_text(&mut self, text: &str, cx: &Context) {
        for (at, _) in text.match_indices('@') {
            let list =
                if text[..at].trim_end().ends_with("::") { &mut self.found_nested } else { &mut self.found };
            list.push(cx.symbol(&spelled_name(&text[at + 1..])));
        }
    }
}

/// The bare or quoted name at the start of `text`.
fn spelled_name(text: &str) -> String {
    let Some(mut rest) = text.strip_prefix('"').map(str::as_bytes) else {
        return text.chars().take_while(|&c| c.is_ascii_alphanumeric() || "_$.".contains(c)).collect();
    };
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let mut name = Vec::new();
    loop {
        let (byte, length) = match *rest {
            [] | [b'"', ..] => return String::from_utf8_lossy(&name).into_owned(),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', escaped @ (b'"' | b'\\'), ..] => (escaped, 2),
            [b'\\', high, low, ..] => (digit(high) * 16 + digit(low), 3),
            [byte, ..] => (byte, 1),
        };
        name.push(byte);
        rest = &rest[length..];
    }
}
