//! String literals and f-strings.

use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::scope::Scope;
use super::tree::{ExprKind, FormatPart};

/// The library's function for the letter of `!s`, `!r` or `!a`.
pub(super) fn conversion_function(code: char) -> Option<&'static str> {
    match code {
        's' => Some("_new_str"),
        'r' => Some("repr"),
        'a' => Some("ascii"),
        _ => None,
    }
}

impl Scope<'_> {
    pub fn text(&mut self, value: &str, node: &impl Ranged) -> ExprKind {
        let source = &self.program.modules[self.module].text[node.range()];
        // The parser replaces a surrogate, which Rust's strings cannot hold.
        if value.contains('\u{fffd}') && source.to_lowercase().replace("\\u0000", "\\u").contains("\\ud") {
            return self.refuse_expression(node, "surrogate code points in strings are");
        }
        // Python reads every line end in a literal as `\n`, but the parser keeps them.
        match (source.contains('\r') && value.contains('\r'), source.contains("\\r")) {
            (false, _) => ExprKind::Str(value.to_owned()),
            (true, false) => ExprKind::Str(value.replace("\r\n", "\n").replace('\r', "\n")),
            (true, true) => self.refuse_expression(node, "a string with both `\\r` and Windows line ends is"),
        }
    }

    pub fn format(&mut self, format: &ast::ExprFString) -> ExprKind {
        let mut parts = Vec::new();
        for part in format.value.iter() {
            match part {
                ast::FStringPart::Literal(literal) => parts.push(self.literal_part(&literal.value, literal)),
                ast::FStringPart::FString(part) => self.elements(&part.elements, &mut parts),
            }
        }
        ExprKind::Format(parts)
    }

    fn elements(&mut self, elements: &ast::InterpolatedStringElements, parts: &mut Vec<FormatPart>) {
        for element in elements {
            match element {
                ast::InterpolatedStringElement::Literal(literal) => {
                    parts.push(self.literal_part(&literal.value, literal))
                }
                ast::InterpolatedStringElement::Interpolation(field) => self.replacement_field(field, parts),
            }
        }
    }

    fn literal_part(&mut self, text: &str, node: &impl Ranged) -> FormatPart {
        FormatPart::plain(self.text(text, node).at(self.span(node)))
    }

    fn replacement_field(&mut self, field: &ast::InterpolatedElement, parts: &mut Vec<FormatPart>) {
        parts.extend(field.debug_text.as_ref().map(|source| self.literal_part(source.as_str(), field)));
        let implied = (field.debug_text.is_some() && field.format_spec.is_none()).then_some('r');
        let conversion = field.conversion.to_char().or(implied).and_then(conversion_function);
        let value = self.expression(&field.expression);
        let specification = field.format_spec.as_deref().map(|specification| {
            let mut parts = Vec::new();
            self.elements(&specification.elements, &mut parts);
            ExprKind::Format(parts).at(self.span(specification))
        });
        parts.push(FormatPart { value, conversion, specification });
    }
}
