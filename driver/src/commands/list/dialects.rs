//! The entries for dialects, and for their ops, types and attributes.

use super::{Entry, Value};
use terrace_ir::__private::{Element, Syntax, TypeSource};
use terrace_ir::{AttrCodec, AttrDef, DialectDef, GroupDef, Multiplicity, OpDef, ParametricDef};

pub(super) fn dialect(def: &DialectDef) -> Entry {
    let mut entry = Entry::new(def.name, def.doc);
    if def.is_upstream {
        entry.doc += "\n\nThis is a part of MLIR's dialect. Its other ops are kept like unknown ones.";
    }
    entry.members.extend(def.types.iter().map(|ty| parametric('!', ty)));
    entry.members.extend(def.attrs.iter().map(|attr| parametric('#', attr)));
    entry.members.extend(ops(def));
    entry.members.sort_by(|left, right| left.name.cmp(&right.name));
    entry
}

pub(super) fn ops(def: &DialectDef) -> impl Iterator<Item = Entry> {
    def.ops.iter().map(|def| op(def))
}

fn op(def: &OpDef) -> Entry {
    Entry::new(def.name, def.doc)
        .fact("syntax", [syntax(def)])
        .fact("operands", def.operands.iter().map(group))
        .fact("results", def.results.iter().map(group))
        .fact("attributes", def.attrs.iter().map(attribute))
        .fact("successors", def.successors.iter().copied().map(Value::code))
        .fact("regions", def.regions.iter().copied().map(Value::code))
        .fact("traits", def.traits.iter().map(|declared| Value::code(declared.name)))
        .fact("interfaces", def.interfaces.iter().map(|interface| Value::code(interface.name)))
        .fact("folder", def.fold.map(|_| Value::new("", "yes")))
        .fact("patterns", def.canonical_patterns.iter().map(|pattern| Value::code(pattern.name)))
}

fn parametric(sigil: char, def: &ParametricDef) -> Entry {
    let name = format!("{sigil}{}", def.name);
    let parameters: Vec<_> = def.parameters.iter().map(|parameter| format!("${}", parameter.name)).collect();
    let syntax = match def.syntax {
        Some(_) => Value::new("", "its own"),
        None if parameters.is_empty() => Value::code(&name),
        None => Value::code(format!("{name}<{}>", parameters.join(", "))),
    };
    Entry::new(name, def.doc)
        .fact("syntax", [syntax])
        .fact("parameters", def.parameters.iter().map(attribute))
        .fact("interfaces", def.interfaces.iter().map(|interface| Value::code(interface.name)))
}

fn attribute(def: &AttrDef) -> Value {
    Value::new(def.name, def.description)
}

fn group(def: &GroupDef) -> Value {
    let count = match def.multiplicity {
        Multiplicity::One => "",
        Multiplicity::Optional => " (optional)",
        _ => " (any number)",
    };
    Value::new(def.name, format!("{}{count}", def.description))
}

fn syntax(def: &OpDef) -> Value {
    match def.syntax {
        Syntax::Generic => Value::new("", "the generic form"),
        Syntax::Custom(..) => Value::new("", "its own"),
        Syntax::Format(elements) => {
            Value::code(format!("{} {}", def.name, spelling(def, elements)).trim_end())
        }
    }
}

/// The elements as the IR has them, with `$name` for each part. Discardable attributes are left out.
fn spelling(def: &OpDef, elements: &[Element]) -> String {
    let mut text = String::new();
    for &element in elements {
        let word = match element {
            Element::Literal(token) => token.to_owned(),
            Element::Operand(index) => format!("${}", def.operands[index].name),
            // A flag is only there or not: a word beside it shows which.
            Element::Attr(index) if def.attrs[index].description == bool::DESCRIPTION => continue,
            Element::Attr(index) => format!("${}", def.attrs[index].name),
            Element::Types(TypeSource::Operand(index)) => format!("type(${})", def.operands[index].name),
            Element::Types(TypeSource::Result(index)) => format!("type(${})", def.results[index].name),
            Element::Signature => "(types) -> types".to_owned(),
            Element::Successor(index) => format!("${}", def.successors[index]),
            Element::Region(index) => format!("${}", def.regions[index]),
            Element::AttrDict(_) => continue,
            Element::Optional(_, inner) => format!("({})?", spelling(def, inner)),
        };
        let is_joined = text.is_empty()
            || text.ends_with(['(', '[', '<'])
            || [",", "(", ")", "[", "]", "<", ">"].contains(&word.as_str());
        text.extend((!is_joined).then_some(' '));
        text += &word;
    }
    text
}
