//! Reading an op.

use super::{Block, Body, Op, OpExtra, Region, Value};
use crate::define::InterfaceDef;
use crate::{
    Attr, AttrKind, Diagnostic, Few, Ident, Location, Multiplicity, OpDef, OpTrait, OpView, Symbol, Type,
    traits,
};
use std::fmt::Display;
use std::ops::Range;

/// Some of the results of an op. It borrows nothing, so the body can be edited while one is held.
#[derive(Clone, Debug)]
pub struct Results {
    first: Option<Value>,
    range: Range<usize>,
}

impl Iterator for Results {
    type Item = Value;

    #[inline]
    fn next(&mut self) -> Option<Value> {
        Some(self.first?.plus(self.range.next()?))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
    }
}

impl ExactSizeIterator for Results {}

impl Op {
    #[inline]
    pub(super) fn extra(self, body: &Body) -> Option<&OpExtra> {
        body.extras[body.op_data(self).extra?.get() as usize - 1].as_deref()
    }

    /// Whether the op has been erased, after which nothing else may be asked of it.
    #[inline]
    pub fn is_erased(self, body: &Body) -> bool {
        body.ops[self].block.is_none()
    }

    /// The op's declaration. All ops that no dialect declares share one, which has no parts and no traits.
    #[inline]
    pub fn def(self, body: &Body) -> &'static OpDef {
        body.op_data(self).def
    }

    /// The full name, such as `arith.addi`.
    pub fn name(self, body: &Body) -> &str {
        match self.extra(body).and_then(|extra| extra.name) {
            Some(name) => name.text(body),
            None => self.def(body).name,
        }
    }

    /// This op with the accessors of `T`, if it is one.
    #[inline]
    pub fn view<T: OpView>(self, body: &Body) -> Option<T> {
        self.is::<T>(body).then(|| T::assume(self))
    }

    /// Whether this op is a `T`.
    #[inline]
    pub fn is<T: OpView>(self, body: &Body) -> bool {
        std::ptr::eq(self.def(body), T::def())
    }

    /// Whether this op has the trait `T`.
    #[inline]
    pub fn has<T: OpTrait>(self, body: &Body) -> bool {
        self.def(body).has::<T>()
    }

    /// This op as the interface `I`, if its declaration lists that: `op.interface::<dyn CallLike>(body)`.
    #[inline]
    pub fn interface<I: ?Sized + 'static>(self, body: &Body) -> Option<Box<I>> {
        InterfaceDef::find::<fn(Op) -> Box<I>>(self.def(body).interfaces).map(|view| view(self))
    }

    /// Where the op comes from.
    #[inline]
    pub fn location(self, body: &Body) -> Location {
        body.op_data(self).location
    }

    /// An error at this op: `'name' op message`.
    #[inline]
    pub fn error(self, body: &Body, message: impl Display) -> Diagnostic {
        Diagnostic::error(self.location(body), format!("'{}' op {message}", self.name(body)))
    }

    /// The block that holds the op.
    #[inline]
    pub fn block(self, body: &Body) -> Block {
        body.op_data(self).block.expect("ops are in a block from their making")
    }

    /// The op whose region holds this one, unless that is the body's root region.
    #[inline]
    pub fn parent(self, body: &Body) -> Option<Op> {
        self.block(body).region(body)?.op(body)
    }

    /// The next op of the block.
    #[inline]
    pub fn next(self, body: &Body) -> Option<Op> {
        body.op_data(self).next
    }

    /// The op before this one in the block.
    #[inline]
    pub fn previous(self, body: &Body) -> Option<Op> {
        body.op_data(self).previous
    }

    /// All operands: the op's own, then those passed to each successor.
    #[inline]
    pub fn operands(self, body: &Body) -> &[Value] {
        let data = body.op_data(self);
        &body.operands[data.first_operand as usize..][..data.operand_count as usize]
    }

    /// The types of all operands.
    #[inline]
    pub fn operand_types(self, body: &Body) -> Few<Type> {
        self.operands(body).iter().map(|operand| operand.ty(body)).collect()
    }

    /// The operands that are not passed to a successor.
    #[inline]
    pub fn own_operands(self, body: &Body) -> &[Value] {
        let passed: u32 = self.extra(body).map_or(0, |extra| extra.successors.iter().map(|s| s.1).sum());
        let operands = self.operands(body);
        &operands[..operands.len() - passed as usize]
    }

    /// The operands of the declared group at `index`.
    pub fn operand_group(self, body: &Body, index: usize) -> &[Value] {
        let (def, operands) = (self.def(body), self.own_operands(body));
        match self.extra(body).filter(|_| def.stores_segments) {
            Some(extra) => {
                let start: u32 = extra.segments[..index].iter().sum();
                &operands[start as usize..][..extra.segments[index] as usize]
            }
            None => &operands[Multiplicity::group_range(def.operands, operands.len(), index)],
        }
    }

    #[inline]
    pub(crate) fn segments(self, body: &Body) -> &[u32] {
        self.extra(body).map_or(&[], |extra| &extra.segments)
    }

    /// All results.
    #[inline]
    pub fn results(self, body: &Body) -> Results {
        let data = body.op_data(self);
        Results { first: data.first_result, range: 0..data.result_count as usize }
    }

    /// The result at `index`.
    #[inline]
    #[track_caller]
    pub fn result(self, body: &Body, index: usize) -> Value {
        let data = body.op_data(self);
        let first = data.first_result.filter(|_| index < data.result_count as usize);
        first.unwrap_or_else(|| panic!("this `{}` op has no result {index}", self.name(body))).plus(index)
    }

    /// The types of all results.
    #[inline]
    pub fn result_types(self, body: &Body) -> Few<Type> {
        self.results(body).map(|result| result.ty(body)).collect()
    }

    /// The results of the declared group at `index`.
    #[inline]
    pub fn result_group(self, body: &Body, index: usize) -> Results {
        let all = self.results(body);
        Results { range: Multiplicity::group_range(self.def(body).results, all.len(), index), ..all }
    }

    /// Whether any result is used.
    #[inline]
    pub fn is_used(self, body: &Body) -> bool {
        self.results(body).any(|result| result.is_used(body))
    }

    /// The blocks that control may go to next.
    #[inline]
    pub fn successors(self, body: &Body) -> impl ExactSizeIterator<Item = Block> + '_ {
        self.extra(body).map_or(&[][..], |extra| &extra.successors).iter().map(|successor| successor.0)
    }

    /// The successor at `index`, and the values passed to its arguments.
    pub fn successor(self, body: &Body, index: usize) -> (Block, &[Value]) {
        let successors = self.extra(body).map_or(&[][..], |extra| &extra.successors);
        let from_here: u32 = successors[index..].iter().map(|successor| successor.1).sum();
        let (operands, (block, count)) = (self.operands(body), successors[index]);
        (block, &operands[operands.len() - from_here as usize..][..count as usize])
    }

    /// The regions, unless the op is isolated: then see [`Op::body`].
    #[inline]
    pub fn regions(self, body: &Body) -> &[Region] {
        self.extra(body).map_or(&[], |extra| &extra.regions)
    }

    /// The nested body of an isolated op. A function's is absent while function passes run.
    #[inline]
    pub fn body(self, body: &Body) -> Option<&Body> {
        self.extra(body)?.body.as_deref()
    }

    /// The declared attributes, in the order of their declaration.
    #[inline]
    pub fn slots(self, body: &Body) -> &[Option<Attr>] {
        let data = body.op_data(self);
        &body.slots[data.first_slot as usize..][..data.def.attrs.len()]
    }

    /// The properties that the op's declaration does not name.
    #[inline]
    pub fn undeclared_properties(self, body: &Body) -> Option<Attr> {
        self.extra(body)?.properties
    }

    /// The attributes that are not part of the op's declaration, in order of name.
    #[inline]
    pub fn discardable_attrs(self, body: &Body) -> &[(Ident, Attr)] {
        self.extra(body).and_then(|extra| extra.attributes).map_or(&[], |dictionary| dictionary.entries(body))
    }

    /// Every attribute that the op carries. The undeclared ones come as dictionaries.
    #[inline]
    pub fn all_attrs(self, body: &Body) -> impl Iterator<Item = Attr> + '_ {
        let undeclared = self.extra(body).map_or([None; 2], |extra| [extra.properties, extra.attributes]);
        self.slots(body).iter().copied().chain(undeclared).flatten()
    }

    /// The attribute called `name`, declared or not.
    pub fn attr(self, body: &Body, name: &str) -> Option<Attr> {
        if let Some(index) = self.def(body).attr_index(name) {
            return self.slots(body)[index];
        }
        let extra = self.extra(body)?;
        [extra.properties, extra.attributes].into_iter().flatten().find_map(|all| all.entry(body, name))
    }

    /// The symbol that this op defines.
    #[inline]
    pub fn symbol(self, body: &Body) -> Option<Symbol> {
        let def = self.def(body);
        let name = match def.symbol_slot {
            Some(index) => self.slots(body)[index]?,
            None if def.is_registered() => return None,
            None => self.attr(body, "sym_name")?,
        };
        match *name.kind(body) {
            AttrKind::String(name) => Some(Symbol(name)),
            _ => None,
        }
    }

    /// Whether the op defines a symbol that only its own module can refer to.
    #[inline]
    pub fn is_private(self, body: &Body) -> bool {
        self.attr(body, "sym_visibility").and_then(|word| word.as_str(body)) == Some("private")
    }

    /// Whether the op ends a block, or may: nothing is known of an op that no dialect declares.
    #[inline]
    pub fn may_be_terminator(self, body: &Body) -> bool {
        self.has::<traits::Terminator>(body) || !self.def(body).is_registered()
    }
}
