//! Heads: all of an op but its operands. Each is checked by the op's own verifier, and priced, once.

use super::ranges::{self, Transfer};
use crate::eqsat::library::Library;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use terrace_ir::{
    Attr, Block, Body, Effects, Fold, Folder, Multiplicity, Op, OpDef, OpState, Rewriter, Type, Value,
    traits, verify_op,
};

/// A place among the [`Heads`] of a graph. They are numbered as they are met, so the order is always the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(in crate::eqsat) struct HeadId(u32);

#[derive(Clone)]
pub(in crate::eqsat) struct Signature {
    pub(in crate::eqsat) def: &'static OpDef,
    pub(in crate::eqsat) slots: SmallVec<[Option<Attr>; 2]>,
    pub(in crate::eqsat) operands: SmallVec<[Type; 3]>,
    pub(in crate::eqsat) result: Option<Type>,
}

impl PartialEq for Signature {
    fn eq(&self, other: &Signature) -> bool {
        std::ptr::eq(self.def, other.def)
            && (&self.slots, &self.operands, self.result) == (&other.slots, &other.operands, other.result)
    }
}

impl Eq for Signature {}

impl std::hash::Hash for Signature {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (std::ptr::from_ref(self.def), &self.slots, &self.operands, self.result).hash(state);
    }
}

impl Signature {
    /// The signature of `op`, if that says all there is to say of it.
    pub(in crate::eqsat) fn of(op: Op, body: &Body) -> Option<Signature> {
        let (def, slots) = (op.def(body), op.slots(body));
        let is_plain =
            op.all_attrs(body).count() == slots.iter().flatten().count() && op.results(body).len() <= 1;
        (is_plain && may_be_node(def) && op.effects(body).is_repeatable()).then(|| Signature {
            def,
            slots: slots.into(),
            operands: op.operands(body).iter().map(|operand| operand.ty(body)).collect(),
            result: op.results(body).next().map(|result| result.ty(body)),
        })
    }

    pub(in crate::eqsat) fn build(&self, b: &mut Rewriter, operands: &[Value]) -> Op {
        let mut state = OpState::new(self.def);
        state.operands(operands).results(self.result.as_slice());
        self.slots.iter().enumerate().for_each(|(index, &slot)| _ = state.slot(index, slot));
        b.create(state)
    }

    /// Builds the op on new arguments of `block`.
    fn sample(&self, b: &mut Rewriter, block: Block) -> Op {
        let operands: SmallVec<[Value; 3]> =
            self.operands.iter().map(|&ty| b.add_argument(block, ty)).collect();
        self.build(b.at_end(block), &operands)
    }
}

/// Whether the declaration allows an op of this kind to be in the graph.
fn may_be_node(def: &OpDef) -> bool {
    why_no_node(def).is_none()
}

pub(in crate::eqsat) fn why_no_node(def: &OpDef) -> Option<&'static str> {
    let is_harmless =
        def.has::<traits::Pure>() || def.has::<traits::MayFail>() || def.has::<traits::Guarded>();
    let uses_memory = def.has::<traits::ReadsMemory>()
        || def.has::<traits::WritesMemory>()
        || def.has::<traits::Allocates>();
    let varying = def.operands.iter().filter(|group| group.multiplicity != Multiplicity::One).count();
    let obstacles = [
        (def.has::<traits::Terminator>(), "it ends a block"),
        (!def.regions.is_empty(), "it has a region"),
        (uses_memory, "it uses memory"),
        (!is_harmless, "it is not `Pure`, `MayFail` or `Guarded`"),
        (varying > 1, "more than one of its groups of operands is optional or variadic"),
    ];
    obstacles.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

pub(in crate::eqsat) struct Head {
    pub(in crate::eqsat) signature: Signature,
    pub(in crate::eqsat) cost: u64,
    pub(in crate::eqsat) effects: Effects,
    pub(in crate::eqsat) is_constant: bool,
    pub(in crate::eqsat) is_commutative: bool,
    pub(super) transfer: Option<Transfer>,
    /// Such an op in the scratch body, whose operands are all different.
    sample: Op,
}

impl Head {
    /// Whether the op has to stay at one place in the function.
    pub(in crate::eqsat) fn is_anchored(&self) -> bool {
        !self.effects.is_speculatable()
    }
}

/// The heads of one graph. It dereferences to the body of the module.
pub(in crate::eqsat) struct Heads<'a> {
    module: &'a Body,
    library: &'a Library,
    scratch: Body,
    block: Block,
    all: Vec<Head>,
    /// `None` for a signature that does not verify.
    ids: FxHashMap<Signature, Option<HeadId>>,
    constants: FxHashMap<(Attr, Type), Option<HeadId>>,
}

impl std::ops::Deref for Heads<'_> {
    type Target = Body;

    fn deref(&self) -> &Body {
        self.module
    }
}

impl std::ops::Index<HeadId> for Heads<'_> {
    type Output = Head;

    fn index(&self, id: HeadId) -> &Head {
        &self.all[id.0 as usize]
    }
}

impl<'a> Heads<'a> {
    pub(in crate::eqsat) fn new(module: &'a Body, library: &'a Library) -> Self {
        let (mut scratch, (all, ids, constants)) = (Body::new(module), Default::default());
        let root = scratch.root();
        let block = Rewriter::new(&mut scratch).append_block(root, &[]);
        Heads { module, library, scratch, block, all, ids, constants }
    }

    pub(in crate::eqsat) fn module(&self) -> &'a Body {
        self.module
    }

    /// The head with this signature, unless such an op is not valid.
    pub(in crate::eqsat) fn intern(&mut self, signature: Signature) -> Option<HeadId> {
        if let Some(&known) = self.ids.get(&signature) {
            return known;
        }
        let sample = signature.sample(&mut Rewriter::new(&mut self.scratch), self.block);
        let body = &self.scratch;
        let is_valid = verify_op(sample, body, self.module).is_ok() && Signature::of(sample, body).is_some();
        let id = is_valid.then_some(HeadId(self.all.len() as u32));
        if is_valid {
            let is_constant = sample.has::<traits::ConstantLike>(body) && signature.operands.is_empty();
            self.all.push(Head {
                cost: self.library.cost(sample, body).max((!is_constant).into()),
                effects: sample.effects(body),
                is_constant,
                is_commutative: sample.has::<traits::Commutative>(body)
                    && matches!(*signature.operands, [a, b] if a == b),
                transfer: ranges::transfer(signature.def),
                signature: signature.clone(),
                sample,
            });
        }
        self.ids.insert(signature, id);
        id
    }

    /// The head of the op that some dialect builds for a constant.
    pub(in crate::eqsat) fn constant(&mut self, value: Attr, ty: Type) -> Option<HeadId> {
        if let Some(&known) = self.constants.get(&(value, ty)) {
            return known;
        }
        let dialect = ty.def(self.module).and_then(|def| def.name.split('.').next()).unwrap_or("arith");
        let built = Rewriter::new(&mut self.scratch).constant(value, ty, dialect);
        let signature =
            built.and_then(|built| Signature::of(built.defining_op(&self.scratch)?, &self.scratch));
        let id = signature.and_then(|signature| self.intern(signature)).filter(|&id| self[id].is_constant);
        self.constants.insert((value, ty), id);
        id
    }

    /// What the op's folder makes of constant `operands`: a constant, or nothing if it has no result.
    pub(in crate::eqsat) fn fold(&self, id: HeadId, operands: &[Attr]) -> Option<Option<Attr>> {
        let (op, body) = (self[id].sample, &self.scratch);
        let assumed =
            |value: Value| Some(operands[op.operands(body).iter().position(|&operand| operand == value)?]);
        let fold: Fold = op.fold(&Folder::new(body, self.module).assuming(&assumed))?;
        Some(match fold.results().first() {
            Some(&terrace_ir::Folded::Constant(constant)) => Some(constant),
            Some(&terrace_ir::Folded::Value(value)) => Some(assumed(value)?),
            None => None,
        })
    }
}
