//! Compiles the string of `#[syntax("...")]` into a table of elements, and checks that it can be read back.

use crate::declaration::{Multiplicity, Op};
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Error, Ident, LitStr, Result};

#[derive(Clone, PartialEq)]
enum Element {
    Literal(String),
    Operand(usize),
    Attr(usize),
    OperandTypes(usize),
    ResultTypes(usize),
    Signature,
    Successor(usize),
    Region(usize),
    AttrDict(bool),
    Optional(usize, Vec<Element>),
}

/// The table for `format`. `is_inferred` says whether the result at an index needs no spelled type.
pub fn compile(
    ir: &TokenTree,
    op: &Op,
    format: &LitStr,
    is_inferred: impl Fn(usize) -> bool,
) -> Result<TokenStream> {
    let text = format.value();
    let mut cursor = Cursor { op, rest: &text };
    let elements = cursor.sequence(false).map(|(elements, _)| with_attr_dict(elements));
    let checked = elements.and_then(|elements| check(op, &elements, is_inferred).map(|()| elements));
    Ok(table(ir, &checked.map_err(|message| Error::new(format.span(), message))?))
}

struct Cursor<'a> {
    op: &'a Op,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let word;
        (word, self.rest) =
            text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        word
    }

    /// Takes elements up to the end, or to `)?` in a group. Also returns the place of the one marked `^`.
    fn sequence(&mut self, in_group: bool) -> std::result::Result<(Vec<Element>, Option<usize>), String> {
        let (mut elements, mut anchor) = (Vec::new(), None);
        while !(if in_group { self.eat(")?") } else { self.rest.trim().is_empty() }) {
            elements.push(self.element()?);
            if in_group && self.eat("^") {
                anchor = Some(elements.len() - 1);
            }
        }
        Ok((elements, anchor))
    }

    fn element(&mut self) -> std::result::Result<Element, String> {
        if self.eat("`") {
            let (literal, rest) = self
                .rest
                .split_once('`')
                .filter(|split| !split.0.is_empty())
                .ok_or("a `literal` is empty or not closed")?;
            self.rest = rest;
            return Ok(Element::Literal(literal.into()));
        }
        if self.eat("(") {
            let (elements, anchor) = self.sequence(true)?;
            return Ok(Element::Optional(
                anchor.ok_or("mark with `^` the part that decides whether a `(...)?` is written")?,
                elements,
            ));
        }
        let op = self.op;
        let (operands, results) =
            (op.operands.iter().map(|group| &group.name), op.results.iter().map(|group| &group.name));
        if self.eat("$") {
            let name = self.word();
            return (position(operands, name).map(Element::Operand))
                .or_else(|| position(op.attrs.iter().map(|attr| &attr.name), name).map(Element::Attr))
                .or_else(|| position(op.successors.iter(), name).map(Element::Successor))
                .or_else(|| position(op.regions.iter(), name).map(Element::Region))
                .ok_or(format!("the op has no operand, attribute, successor or region called `{name}`"));
        }
        match self.word() {
            "signature" => Ok(Element::Signature),
            "attr_dict" => Ok(Element::AttrDict(false)),
            "attr_dict_with_keyword" => Ok(Element::AttrDict(true)),
            "type" if self.eat("(") && self.eat("$") => {
                let name = self.word();
                let found = position(operands, name)
                    .map(Element::OperandTypes)
                    .or(position(results, name).map(Element::ResultTypes));
                found
                    .filter(|_| self.eat(")"))
                    .ok_or(format!("`type(${name})` must name an operand or a result"))
            }
            word => Err(format!(
                "expected a `literal`, $name, type($name), signature, attr_dict or (...)?, found `{word}{}`",
                self.rest.chars().take(12).collect::<String>()
            )),
        }
    }
}

fn position<'a>(mut names: impl Iterator<Item = &'a Ident>, wanted: &str) -> Option<usize> {
    names.position(|name| name.unraw() == wanted)
}

/// Every op can carry extra attributes. Unless the syntax places them, they go where MLIR's ops have them.
fn with_attr_dict(mut elements: Vec<Element>) -> Vec<Element> {
    if !elements.iter().any(|element| matches!(element, Element::AttrDict(_))) {
        let has_region = |element: &Element| {
            flatten(std::slice::from_ref(element)).iter().any(|e| matches!(e, Element::Region(_)))
        };
        let place = elements
            .iter()
            .position(|element| *element == Element::Literal(":".into()) || has_region(element));
        let keyword = place.is_some_and(|place| has_region(&elements[place]));
        elements.insert(place.unwrap_or(elements.len()), Element::AttrDict(keyword));
    }
    elements
}

fn flatten(elements: &[Element]) -> Vec<Element> {
    let expand = |element: &Element| match element {
        Element::Optional(_, inner) => flatten(inner),
        _ => vec![element.clone()],
    };
    elements.iter().flat_map(expand).collect()
}

fn check(
    op: &Op,
    elements: &[Element],
    is_inferred: impl Fn(usize) -> bool,
) -> std::result::Result<(), String> {
    let flat = flatten(elements);
    let place = |element: Element| flat.iter().position(|other| *other == element);
    let operands =
        op.operands.iter().enumerate().map(|(index, group)| (Element::Operand(index), &group.name));
    let successors = op.successors.iter().enumerate().map(|(index, name)| (Element::Successor(index), name));
    let regions = op.regions.iter().enumerate().map(|(index, name)| (Element::Region(index), name));
    for (element, name) in operands.chain(successors).chain(regions) {
        if flat.iter().filter(|other| **other == element).count() != 1 {
            return Err(format!("the syntax must have `${name}` once"));
        }
    }
    if !(0..op.regions.len()).map(|index| place(Element::Region(index))).is_sorted() {
        return Err("the syntax must have the regions in their declared order".into());
    }
    for (index, group) in op.operands.iter().enumerate() {
        if place(Element::OperandTypes(index))
            .is_some_and(|types| Some(types) < place(Element::Operand(index)))
        {
            return Err(format!("`${0}` must come before `type(${0})`", group.name));
        }
    }
    for (index, group) in op.results.iter().enumerate() {
        let is_spelled = place(Element::ResultTypes(index)).or(place(Element::Signature)).is_some();
        if !(is_spelled || group.multiplicity == Multiplicity::One && is_inferred(index)) {
            return Err(format!(
                "add `type(${0})`, or infer it with `{0}: Constraint = expression`",
                group.name
            ));
        }
    }
    Ok(())
}

fn table(ir: &TokenTree, elements: &[Element]) -> TokenStream {
    let entries = elements.iter().map(|element| match element {
        Element::Literal(text) => quote!(Literal(#text)),
        Element::Operand(index) => quote!(Operand(#index)),
        Element::Attr(index) => quote!(Attr(#index)),
        Element::OperandTypes(index) => quote!(Types(#ir::__private::TypeSource::Operand(#index))),
        Element::ResultTypes(index) => quote!(Types(#ir::__private::TypeSource::Result(#index))),
        Element::Signature => quote!(Signature),
        Element::Successor(index) => quote!(Successor(#index)),
        Element::Region(index) => quote!(Region(#index)),
        Element::AttrDict(keyword) => quote!(AttrDict(#keyword)),
        Element::Optional(anchor, inner) => {
            let inner = table(ir, inner);
            quote!(Optional(#anchor, #inner))
        }
    });
    quote!(&[#(#ir::__private::Element::#entries),*])
}
