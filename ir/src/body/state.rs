//! The description of an op that is yet to be made.

use super::OpExtra;
use crate::define::Infer;
use crate::{Attr, Block, Body, Context, OpDef, Region, Type, Value};
use smallvec::{SmallVec, smallvec};

/// All the parts of a new op, for [`crate::Rewriter::create`]. Declared ops have builders that fill one in.
pub struct OpState {
    pub(crate) def: &'static OpDef,
    pub(crate) operands: SmallVec<[Value; 4]>,
    pub(crate) result_types: SmallVec<[Type; 2]>,
    pub(crate) slots: SmallVec<[Option<Attr>; 4]>,
    pub(crate) extra: Option<Box<OpExtra>>,
}

impl OpState {
    /// An op of the kind `def`, with no parts yet.
    #[inline]
    pub fn new(def: &'static OpDef) -> OpState {
        let slots = smallvec![None; def.attrs.len()];
        OpState { def, operands: SmallVec::new(), result_types: SmallVec::new(), slots, extra: None }
    }

    /// An op that no dialect declares.
    pub fn unregistered(cx: &Context, name: &str) -> OpState {
        let mut state = OpState::new(OpDef::unregistered());
        state.extra().name = Some(cx.ident(name));
        state
    }

    pub(crate) fn extra(&mut self) -> &mut OpExtra {
        self.extra.get_or_insert_default()
    }

    /// Adds the next group of operands. All groups come before any successor.
    #[inline]
    pub fn operands(&mut self, values: &[Value]) -> &mut Self {
        if self.def.stores_segments {
            self.extra().segments.push(values.len() as u32);
        }
        self.operands.extend_from_slice(values);
        self
    }

    /// Adds results of the given types.
    #[inline]
    pub fn results(&mut self, types: &[Type]) -> &mut Self {
        self.result_types.extend_from_slice(types);
        self
    }

    /// Adds the declared result at `index`, whose type follows from the operand `groups` and the attributes.
    #[doc(hidden)]
    #[track_caller]
    pub fn infer_result(&mut self, index: usize, groups: &[&[Value]], body: &Body) {
        let operand = |group: usize| groups[group].first().map(|value| value.ty(body));
        let from = Infer { cx: body, operand: &operand, slots: &self.slots };
        match self.def.results[index].infer.and_then(|infer| infer(&from)) {
            Some(ty) => self.result_types.push(ty),
            None => {
                let types: Vec<_> = self.operands.iter().map(|value| value.ty(body).display(body)).collect();
                panic!("a `{}` op cannot be built on ({})", self.def.name, types.join(", "))
            }
        }
    }

    /// Sets the declared attribute at `index`.
    #[inline]
    pub fn slot(&mut self, index: usize, value: Option<Attr>) -> &mut Self {
        self.slots[index] = value;
        self
    }

    /// Adds a successor, and the values passed to its arguments.
    pub fn successor(&mut self, block: Block, arguments: &[Value]) -> &mut Self {
        self.extra().successors.push((block, arguments.len() as u32));
        self.operands.extend_from_slice(arguments);
        self
    }

    /// Adds a region that belongs to no op yet. Declared regions that are not added start empty.
    pub fn region(&mut self, region: Region) -> &mut Self {
        self.extra().regions.push(region);
        self
    }

    /// Gives an isolated op its body. Without this, it starts with an empty one.
    pub fn body(&mut self, body: Body) -> &mut Self {
        self.extra().body = Some(Box::new(body));
        self
    }
}
