//! The rewriter, through which all edits go. It keeps an insertion point and a location for new ops, and
//! tells a listening driver what changed. There is no rollback.

mod blocks;
mod conversion;

pub use conversion::TypeMap;

use crate::{Attr, Block, Body, Location, Op, OpState, Symbol, Type, Value, traits};
use smallvec::SmallVec;
use std::borrow::Cow;

/// Why a pattern left an op alone. A pattern must decline before it edits anything.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Declined(Cow<'static, str>);

impl std::fmt::Display for Declined {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&'static str> for Declined {
    fn from(reason: &'static str) -> Self {
        Declined(reason.into())
    }
}

impl From<String> for Declined {
    fn from(reason: String) -> Self {
        Declined(reason.into())
    }
}

/// What a pattern returns: that it rewrote its op, or why it did not.
pub type Rewrite = Result<(), Declined>;

/// An edit, as a listening driver hears of it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Change {
    /// The op is new.
    Created(Op),
    /// An operand, attribute or successor of the op changed.
    Modified(Op),
    /// The value lost a use, and may now be dead.
    LostUse(Value),
}

pub(crate) type Declaration = (Symbol, Location, Box<dyn FnOnce(&mut Rewriter) + Send>);

/// Builds and edits the IR of one body.
pub struct Rewriter<'a> {
    body: &'a mut Body,
    module: Option<&'a Body>,
    /// The op of `module` that the body belongs to.
    function: Option<Op>,
    types: Option<&'a dyn TypeMap>,
    /// New ops go in this block, before this op or else at the end.
    point: Option<(Block, Option<Op>)>,
    location: Location,
    changes: Option<Vec<Change>>,
    pub(crate) declarations: Vec<Declaration>,
}

impl std::ops::Deref for Rewriter<'_> {
    type Target = Body;

    fn deref(&self) -> &Body {
        self.body
    }
}

impl<'a> Rewriter<'a> {
    /// A rewriter that inserts at the end of the body's entry block, if it has one.
    pub fn new(body: &'a mut Body) -> Self {
        let point = body.entry().map(|entry| (entry, None));
        let location = Location::UNKNOWN;
        Rewriter {
            body,
            module: None,
            function: None,
            types: None,
            point,
            location,
            changes: None,
            declarations: Vec::new(),
        }
    }

    /// Lets the rewriter see the `module` that the body of `function` was detached from.
    pub(crate) fn within(self, module: &'a Body, function: Op) -> Self {
        Rewriter { module: Some(module), function: Some(function), ..self }
    }

    /// Lets the rewriter of a body that is in no module look up the symbols of `module`.
    #[doc(hidden)]
    pub fn seeing(self, module: &'a Body) -> Self {
        Rewriter { module: Some(module), ..self }
    }

    /// As [`Rewriter::module`] where that is another body, which can be held while this one is edited.
    #[doc(hidden)]
    pub fn enclosing_module(&self) -> Option<&'a Body> {
        self.module
    }

    /// In a function pass, the function whose body this is. The op is in [`Rewriter::module`].
    pub fn function(&self) -> Option<Op> {
        self.function
    }

    /// The body of the enclosing module, for looking up symbols and analyses. Without one, this body.
    pub fn module(&self) -> &Body {
        self.module.unwrap_or(self.body)
    }

    /// Runs `edit` with a rewriter on the body of the isolated op `op`.
    pub fn in_body_of<T>(&mut self, op: impl Into<Op>, edit: impl FnOnce(&mut Rewriter) -> T) -> T {
        let op = op.into();
        let function = (self.module.is_none() && op.has::<traits::FunctionLike>(self)).then_some(op);
        let mut nested = self.take_body(op);
        let mut inner = Rewriter { module: Some(self.module()), function, ..Rewriter::new(&mut nested) };
        inner.location = op.location(self);
        let result = edit(&mut inner);
        let mut declarations = inner.declarations;
        self.set_body(op, nested);
        self.declarations.append(&mut declarations);
        self.define_declared();
        result
    }

    /// Takes the body out of the isolated op `op`, which must get one back or be erased.
    pub fn take_body(&mut self, op: impl Into<Op>) -> Body {
        self.body.mark_changed();
        *self.body.edit_extra(op.into(), |extra| extra.body.take()).expect("the op has no body of its own")
    }

    /// Gives the isolated op `op` its body.
    pub fn set_body(&mut self, op: impl Into<Op>, body: Body) {
        self.body.mark_changed();
        self.body.edit_extra(op.into(), |extra| extra.body = Some(Box::new(body)));
    }

    /// Makes sure that the module defines `symbol`. If it does not, `define` is called with a rewriter at the
    /// module's end: at once when this rewriter edits the module, else when the function's pass is over.
    pub fn declare(&mut self, symbol: Symbol, define: impl FnOnce(&mut Rewriter) + Send + 'static) {
        if self.module().lookup(symbol).is_none() && self.declarations.iter().all(|known| known.0 != symbol) {
            self.declarations.push((symbol, self.location, Box::new(define)));
            self.define_declared();
        }
    }

    pub(crate) fn define_declared(&mut self) {
        if self.module.is_some() {
            return;
        }
        for (symbol, location, define) in std::mem::take(&mut self.declarations) {
            if self.lookup(symbol).is_none() {
                define(Rewriter::new(self.body).at(location));
            }
        }
    }

    /// Runs `drive` while changes are recorded for [`Rewriter::drain_changes`].
    #[doc(hidden)]
    pub fn listening<T>(&mut self, drive: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.changes.replace(Vec::new());
        let result = drive(self);
        self.changes = outer;
        result
    }

    /// Takes the changes recorded so far.
    #[doc(hidden)]
    pub fn drain_changes(&mut self) -> impl Iterator<Item = Change> + '_ {
        self.changes.iter_mut().flat_map(|changes| changes.drain(..))
    }

    #[inline]
    fn record(&mut self, change: Change) {
        self.body.mark_changed();
        if let Some(changes) = &mut self.changes {
            changes.push(change);
        }
    }

    fn record_lost_uses(&mut self, op: Op) {
        self.body.mark_changed();
        if let Some(changes) = &mut self.changes {
            let nested = op.regions(self.body).iter().flat_map(|region| region.walk(self.body));
            let operands = std::iter::once(op).chain(nested).flat_map(|op| op.operands(self.body));
            changes.extend(operands.map(|&operand| Change::LostUse(operand)));
        }
    }

    /// Gives new ops this location.
    pub fn at(&mut self, location: Location) -> &mut Self {
        self.location = location;
        self
    }

    /// The location that new ops get.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Inserts before `op`, and gives new ops its location.
    pub fn before(&mut self, op: impl Into<Op>) -> &mut Self {
        let op = op.into();
        self.point = Some((op.block(self), Some(op)));
        self.at(op.location(self))
    }

    /// Inserts after `op`, and gives new ops its location.
    pub fn after(&mut self, op: impl Into<Op>) -> &mut Self {
        let op = op.into();
        self.point = Some((op.block(self), op.next(self)));
        self.at(op.location(self))
    }

    /// Inserts before the ops that `block` has now.
    pub fn at_start(&mut self, block: Block) -> &mut Self {
        self.point = Some((block, block.first_op(self)));
        self
    }

    /// Inserts at the end of `block`.
    pub fn at_end(&mut self, block: Block) -> &mut Self {
        self.point = Some((block, None));
        self
    }

    /// The block that new ops go in.
    #[track_caller]
    pub fn block(&self) -> Block {
        self.insertion_point().0
    }

    #[track_caller]
    fn insertion_point(&self) -> (Block, Option<Op>) {
        match self.point.expect("the rewriter has no insertion point") {
            (_, Some(next)) => (next.block(self), Some(next)),
            point => point,
        }
    }

    /// Runs `build`, then puts the insertion point and the location back.
    pub fn detour<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.point, self.location);
        let result = build(self);
        (self.point, self.location) = saved;
        result
    }

    /// Makes an op at the insertion point.
    #[track_caller]
    pub fn create(&mut self, state: OpState) -> Op {
        let (block, next) = self.insertion_point();
        let op = self.body.create_op(state, self.location, block, next);
        self.record(Change::Created(op));
        op
    }

    /// Erases `op`, whose results must be unused.
    pub fn erase(&mut self, op: impl Into<Op>) {
        let op = op.into();
        self.step_past(op);
        self.record_lost_uses(op);
        self.body.erase_ops(&[op]);
    }

    fn step_past(&mut self, op: Op) {
        if self.point.is_some_and(|(_, next)| next == Some(op)) {
            self.point = Some((op.block(self), op.next(self)));
        }
    }

    /// Replaces the results of `op` by `values`, and erases it. It returns `Ok`, so that a pattern can end
    /// with it. In a conversion, a value may have the converted type of the result that it replaces.
    #[track_caller]
    pub fn replace(&mut self, op: impl Into<Op>, values: &[Value]) -> Rewrite {
        let op = op.into();
        let results = op.results(self);
        assert!(
            results.len() == values.len(),
            "a `{}` op was replaced by the wrong number of values",
            op.name(self)
        );
        for (result, &value) in results.zip(values) {
            let ty = result.ty(self);
            let needs_cast = self.types.is_some() && value.ty(self) != ty && result.is_used(self);
            let value = if needs_cast { self.detour(|b| b.before(op).cast(value, ty)) } else { value };
            self.replace_uses(result, value);
        }
        self.erase(op);
        Ok(())
    }

    /// Replaces the results of `op` by those of `new`, and erases it.
    pub fn replace_with(&mut self, op: impl Into<Op>, new: impl Into<Op>) -> Rewrite {
        let values: SmallVec<[Value; 2]> = new.into().results(self).collect();
        self.replace(op, &values)
    }

    /// Makes each use of `old` a use of `new`.
    pub fn replace_uses(&mut self, old: Value, new: Value) {
        self.body.mark_changed();
        let changes = &mut self.changes;
        self.body
            .replace_uses(old, new, |user| changes.iter_mut().for_each(|c| c.push(Change::Modified(user))));
    }

    /// Sets one operand of `op`.
    pub fn set_operand(&mut self, op: impl Into<Op>, index: usize, value: Value) {
        let op = op.into();
        self.record(Change::LostUse(op.operands(self)[index]));
        self.body.set_operand(op, index, value);
        self.record(Change::Modified(op));
    }

    /// Sets the successor of `op` at `index`, and the values passed to it.
    pub fn set_successor(&mut self, op: impl Into<Op>, index: usize, block: Block, arguments: &[Value]) {
        let op = op.into();
        let mut operands = op.own_operands(self).to_vec();
        for other in 0..op.successors(self).len() {
            operands.extend(if other == index { arguments } else { op.successor(self, other).1 });
        }
        self.record_lost_uses(op);
        self.body.set_operands(op, &operands);
        self.body.edit_extra(op, |extra| extra.successors[index] = (block, arguments.len() as u32));
        self.record(Change::Modified(op));
    }

    /// Sets or removes the attribute called `name`. One that `op` does not declare is discardable.
    pub fn set_attr(&mut self, op: impl Into<Op>, name: &str, value: Option<Attr>) {
        let op = op.into();
        if let Some(index) = op.def(self).attr_index(name) {
            self.body.set_slot(op, index, value);
        } else {
            let name = self.ident(name);
            let others = op.discardable_attrs(self).iter().copied().filter(|entry| entry.0 != name);
            let entries: Vec<_> = others.chain(value.map(|value| (name, value))).collect();
            let dictionary = (!entries.is_empty()).then(|| Attr::dictionary(self, entries));
            self.body.edit_extra(op, |extra| extra.attributes = dictionary);
        }
        self.record(Change::Modified(op));
    }

    /// Applies `map` to each attribute of `op`. The undeclared ones come as dictionaries.
    #[doc(hidden)]
    pub fn map_attrs(&mut self, op: Op, mut map: impl FnMut(Attr) -> Attr) {
        self.body.mark_changed();
        for index in 0..op.slots(self).len() {
            let old = op.slots(self)[index];
            let new = old.map(&mut map);
            if new != old {
                self.body.set_slot(op, index, new);
            }
        }
        if op.undeclared_properties(self).is_some() || !op.discardable_attrs(self).is_empty() {
            self.body.edit_extra(op, |extra| {
                (extra.properties, extra.attributes) =
                    (extra.properties.map(&mut map), extra.attributes.map(&mut map));
            });
        }
    }

    /// Changes where `op` is said to come from.
    pub fn set_location(&mut self, op: impl Into<Op>, location: Location) {
        self.body.set_location(op.into(), location);
    }

    /// Changes the type of `value` in place.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        self.body.mark_changed();
        self.body.set_type(value, ty);
    }

    /// Moves `op` to the insertion point.
    pub fn move_here(&mut self, op: impl Into<Op>) {
        let op = op.into();
        self.step_past(op);
        let (block, next) = self.insertion_point();
        self.body.unlink_op(op);
        self.body.link_op(op, block, next);
        self.record(Change::Modified(op));
    }
}
