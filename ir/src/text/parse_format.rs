//! Reading an op as its declared syntax says.

use super::frame::ValueName;
use super::{OpParser, Parser};
use crate::define::{Element, Infer, TypeSource};
use crate::{Block, Diagnostic, Multiplicity, Type, Value};
use smallvec::SmallVec;

/// What has been read so far. Each entry has the index of its group, since a syntax can have any order.
#[derive(Default)]
struct Parts<'a> {
    operands: SmallVec<[(usize, ValueName<'a>); 4]>,
    operand_types: SmallVec<[(usize, Type); 4]>,
    result_types: SmallVec<[(usize, Type); 2]>,
    signature: Option<(Vec<Type>, Vec<Type>)>,
    successors: Vec<(usize, Block, SmallVec<[Value; 4]>)>,
}

fn of_group<T: Copy>(entries: &[(usize, T)], group: usize) -> impl Iterator<Item = T> + '_ {
    entries.iter().filter(move |entry| entry.0 == group).map(|entry| entry.1)
}

impl<'a> OpParser<'_, 'a> {
    pub(super) fn format(&mut self, elements: &[Element]) -> Result<(), Diagnostic> {
        let mut parts = Parts::default();
        elements.iter().try_for_each(|&element| self.element(element, &mut parts))?;
        let first_types = self.add_operands(&parts)?;
        self.add_results(&parts, &first_types)?;
        parts.successors.sort_by_key(|successor| successor.0);
        for (_, block, arguments) in &parts.successors {
            self.state.successor(*block, arguments);
        }
        Ok(())
    }

    fn element(&mut self, element: Element, parts: &mut Parts<'a>) -> Result<(), Diagnostic> {
        let def = self.state.def;
        match element {
            Element::Literal(token) => self.expect(token)?,
            Element::Operand(group) => match def.operands[group].multiplicity {
                Multiplicity::Variadic => {
                    parts.operands.extend(self.value_names()?.into_iter().map(|name| (group, name)))
                }
                Multiplicity::Optional if !self.is_at("%") => {}
                _ => parts.operands.push((group, self.reader.value_name()?)),
            },
            Element::Attr(index) => self.state.slots[index] = (def.attrs[index].parse)(self)?,
            Element::Types(TypeSource::Operand(group)) => {
                for index in 0..of_group(&parts.operands, group).count() {
                    if index > 0 {
                        self.expect(",")?;
                    }
                    parts.operand_types.push((group, self.ty()?));
                }
            }
            Element::Types(TypeSource::Result(group)) => {
                let multiplicity = def.results[group].multiplicity;
                let first = if multiplicity == Multiplicity::One {
                    Some(self.ty()?)
                } else {
                    self.attempt(Parser::ty)?
                };
                parts.result_types.extend(first.map(|ty| (group, ty)));
                while multiplicity == Multiplicity::Variadic && first.is_some() && self.eat(",") {
                    parts.result_types.push((group, self.ty()?));
                }
            }
            Element::Signature => parts.signature = Some(self.signature()?),
            Element::Successor(index) => {
                parts.successors.push((index, self.block()?, self.successor_arguments()?))
            }
            Element::Region(_) => self.region(&[])?,
            Element::AttrDict(keyword) => self.attr_dict(keyword)?,
            Element::Optional(_, elements) => self.optional_group(elements, parts)?,
        }
        Ok(())
    }

    /// The group is there if its first element takes a token.
    fn optional_group(&mut self, elements: &[Element], parts: &mut Parts<'a>) -> Result<(), Diagnostic> {
        let start = self.at;
        let could_start = match elements[0] {
            Element::Literal(token) => self.is_at(token),
            Element::Region(_) => self.is_at("{"),
            // Trying an attribute costs an error message when it is absent, so rule out the usual followers.
            _ => !self.is_at(":") && !self.is_at("{"),
        };
        let first = if could_start { self.element(elements[0], parts) } else { Ok(()) };
        if self.at == start {
            return Ok(());
        }
        first?;
        elements[1..].iter().try_for_each(|&element| self.element(element, parts))
    }

    fn successor_arguments(&mut self) -> Result<SmallVec<[Value; 4]>, Diagnostic> {
        if !self.eat("(") || self.eat(")") {
            return Ok(SmallVec::new());
        }
        let names = self.value_names()?;
        let types = self.list([":", ")"], Parser::ty)?;
        self.resolve_all(&names, &types)
    }

    /// Returns the type of each group's first value, where that is known.
    fn add_operands(&mut self, parts: &Parts<'a>) -> Result<SmallVec<[Option<Type>; 4]>, Diagnostic> {
        let mut from_signature = parts.signature.as_ref().map(|(inputs, _)| inputs.iter().copied());
        if from_signature.as_ref().is_some_and(|inputs| inputs.len() != parts.operands.len()) {
            return Err(self.error("lists different numbers of operands and operand types"));
        }
        let mut first_types = SmallVec::new();
        for group in 0..self.state.def.operands.len() {
            let mut written = of_group(&parts.operand_types, group);
            let (mut values, mut first_type) = (SmallVec::<[Value; 4]>::new(), None);
            for name in of_group(&parts.operands, group) {
                let ty = from_signature.as_mut().map_or_else(|| written.next(), Iterator::next);
                let value = self.reader.frame.resolve(name, ty)?;
                let body = &self.reader.frame.body;
                first_type = first_type.or(ty).or_else(|| (!value.is_erased(body)).then(|| value.ty(body)));
                values.push(value);
            }
            self.state.operands(&values);
            first_types.push(first_type);
        }
        Ok(first_types)
    }

    fn add_results(&mut self, parts: &Parts, first_types: &[Option<Type>]) -> Result<(), Diagnostic> {
        if let Some((_, results)) = &parts.signature {
            self.state.results(results);
            return Ok(());
        }
        for (index, group) in self.state.def.results.iter().enumerate() {
            let before = self.state.result_types.len();
            self.state.result_types.extend(of_group(&parts.result_types, index));
            if self.state.result_types.len() == before && group.multiplicity == Multiplicity::One {
                let from =
                    Infer { cx: self.cx, operand: &|group| first_types[group], slots: &self.state.slots };
                let inferred = group.infer.and_then(|infer| infer(&from));
                let problem = || {
                    self.error(format!("has operands or attributes that give its '{}' no type", group.name))
                };
                self.state.result_types.push(inferred.ok_or_else(problem)?);
            }
        }
        Ok(())
    }
}
