//! `format` or `%` with a literal template, as the f-string that it stands for. A template that CPython would
//! raise for is left to the library, which raises the same.

use ruff_python_ast as ast;

use super::scope::Scope;
use super::text::conversion_function;
use super::tree::{Expr, ExprKind, FormatPart};
use crate::error::Span;

struct Template<'a> {
    positional: &'a [Expr],
    named: &'a [(&'a str, Expr)],
    /// The next automatic number, and whether a field has had a stated one.
    next: usize,
    is_numbered: bool,
    span: Span,
}

fn plain(text: String, span: Span) -> FormatPart {
    FormatPart::plain(ExprKind::Str(text).at(span))
}

impl Scope<'_> {
    /// `"%s %r" % (a, b)`. CPython too makes an f-string of this, and so converts `a` before it evaluates `b`.
    pub fn simple_percent(&mut self, binary: &ast::ExprBinOp) -> Option<ExprKind> {
        let (literal, values) = (binary.left.as_string_literal_expr()?, &binary.right.as_tuple_expr()?.elts);
        (binary.op == ast::Operator::Mod && !values.iter().any(ast::Expr::is_starred_expr)).then_some(())?;
        let ExprKind::Str(template) = self.quietly(|scope| scope.text(literal.value.to_str(), literal))
        else {
            return None;
        };
        let (span, mut rest, mut before, mut fields) =
            (self.span(binary), template.as_str(), String::new(), Vec::new());
        while let Some((text, after)) = rest.split_once('%') {
            before += text;
            if let Some(after) = after.strip_prefix('%') {
                (before, rest) = (before + "%", after);
                continue;
            }
            let (conversion, specification, after) = simple_conversion(after)?;
            fields.push((std::mem::take(&mut before), conversion, specification));
            rest = after;
        }
        (fields.len() == values.len()).then_some(())?;
        let mut parts = Vec::new();
        for ((before, conversion, specification), value) in fields.into_iter().zip(values) {
            let specification = (!specification.is_empty()).then(|| ExprKind::Str(specification).at(span));
            parts.extend([
                plain(before, span),
                FormatPart { value: self.expression(value), conversion: Some(conversion), specification },
            ]);
        }
        parts.push(plain(before + rest, span));
        Some(ExprKind::Format(parts))
    }

    pub fn formatted_template(&mut self, call: &ast::ExprCall) -> Option<ExprKind> {
        let method = call.func.as_attribute_expr().filter(|method| method.attr.as_str() == "format")?;
        let (literal, ast::Arguments { args, keywords, .. }) =
            (method.value.as_string_literal_expr()?, &call.arguments);
        let names: Vec<&str> =
            keywords.iter().map(|keyword| keyword.arg.as_deref()).collect::<Option<_>>()?;
        (!args.iter().any(ast::Expr::is_starred_expr)).then_some(())?;
        let ExprKind::Str(text) = self.quietly(|scope| scope.text(literal.value.to_str(), literal)) else {
            return None;
        };
        let values = Vec::from_iter(args.iter().chain(keywords.iter().map(|keyword| &keyword.value)));
        let held: Vec<Expr> = values
            .iter()
            .map(|value| ExprKind::Local(self.hidden_local("<argument>")).at(self.span(*value)))
            .collect();
        let (positional, named) = held.split_at(args.len());
        let named: Vec<_> = names.into_iter().zip(named.iter().cloned()).collect();
        let span = self.span(call);
        let parts =
            Template { positional, named: &named, next: 0, is_numbered: false, span }.parts(&text, true)?;
        let statements =
            held.into_iter().zip(values).map(|(local, value)| local.assigned(self.expression(value)));
        Some(ExprKind::Format(parts).at(span).after(statements.collect()).kind)
    }
}

/// One `%s`, `%r` or `%a`, from after its `%`: the conversion, the same as a specification, and what follows.
fn simple_conversion(text: &str) -> Option<(&'static str, String, &str)> {
    let (options, rest) =
        text.split_at(text.find(|each: char| !each.is_ascii_digit() && !"-.".contains(each))?);
    let conversion = conversion_function(rest.chars().next()?)?;
    let sizes = options.trim_start_matches(['-', '0']);
    let is_size = |size: &str| size.len() < 3 && !size.contains(['-', '.']);
    let is_plain = sizes.split_once('.').map_or(is_size(sizes), |(width, precision)| {
        is_size(width) && is_size(precision) && !precision.is_empty()
    });
    let align = if sizes.is_empty() {
        ""
    } else if options.contains('-') {
        "<"
    } else {
        ">"
    };
    is_plain.then(|| (conversion, format!("{align}{sizes}"), &rest[1..]))
}

impl Template<'_> {
    fn parts(&mut self, mut text: &str, may_nest: bool) -> Option<Vec<FormatPart>> {
        let (mut parts, mut literal) = (Vec::new(), String::new());

        while let Some(at) = text.find(['{', '}']) {
            let (brace, rest) = text[at..].split_at(1);
            literal += &text[..at];
            if let Some(rest) = rest.strip_prefix(brace) {
                (literal, text) = (literal + brace, rest);
                continue;
            }
            let mut depth = 1;
            let is_end = |each| {
                depth += i32::from(each == '{') - i32::from(each == '}');
                depth == 0
            };
            let end = rest.find(is_end).filter(|_| brace == "{")?;
            parts.extend((!literal.is_empty()).then(|| plain(std::mem::take(&mut literal), self.span)));
            parts.push(self.field(&rest[..end], may_nest)?);
            text = &rest[end + 1..];
        }
        literal += text;
        parts.extend((!literal.is_empty()).then(|| plain(literal, self.span)));
        Some(parts)
    }

    fn field(&mut self, field: &str, may_nest: bool) -> Option<FormatPart> {
        let (head, specification) = field.split_once(':').unwrap_or((field, ""));
        let (path, conversion) = match head.split_once('!') {
            None => (head, None),
            Some((path, code)) => (path, Some(conversion_function(code.parse().ok()?)?)),
        };
        let value = self.value(path)?;
        (may_nest || !specification.contains('{')).then_some(())?;
        let parts = self.parts(specification, false)?;
        Some(FormatPart {
            value,
            conversion,
            specification: (!parts.is_empty()).then(|| ExprKind::Format(parts).at(self.span)),
        })
    }

    fn value(&mut self, path: &str) -> Option<Expr> {
        let step_end = |text: &str| text.find(['.', '[']).unwrap_or(text.len());
        let number = |text: &str| text.parse::<u32>().ok().filter(|_| !text.starts_with('+'));
        let (first, mut rest) = path.split_at(step_end(path));
        self.is_numbered |= number(first).is_some();
        self.next += usize::from(first.is_empty());
        (!self.is_numbered || self.next == 0).then_some(())?;
        let mut value = match number(first) {
            Some(index) => self.positional.get(index as usize)?,
            None if first.is_empty() => self.positional.get(self.next - 1)?,
            None => &self.named.iter().find(|(name, _)| *name == first)?.1,
        }
        .clone();
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix('.') {
                let (name, after) = after.split_at(step_end(after));
                (value, rest) =
                    (if name == "__class__" { value.type_of() } else { value.attribute(name) }, after);
                continue;
            }
            let (key, after) = rest.strip_prefix('[')?.split_once(']')?;
            let index =
                number(key).map_or(ExprKind::Str(key.to_owned()), |index| ExprKind::Int(index.into()));
            value = ExprKind::Index { object: Box::new(value), index: Box::new(index.at(self.span)) }
                .at(self.span);
            rest = after;
        }
        Some(value)
    }
}
