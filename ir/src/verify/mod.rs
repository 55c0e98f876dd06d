//! The verifier. A body is checked in three rounds, each only if the last found nothing: shapes, then
//! structure, then what declarations demand. Nested bodies follow, in parallel.

mod shape;
mod structure;

pub(crate) use shape::{check_shape, counted};

use crate::{
    AttrKind, Body, Diagnostic, Diagnostics, GroupDef, Module, Op, OpView, Symbol, Type, TypeKind, Value,
    traits,
};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

/// Checks all of `module`, and returns every independent error.
pub fn verify(module: &Module) -> Result<(), Diagnostics> {
    let (op, outer) = module.op();
    let root = Verifier { body: outer, module, owner: None, in_unknown_op: false };
    root.check_op(op, &mut FxHashSet::default())?;
    Diagnostics(root.enter(op).map_or(Vec::new(), |inner| inner.check_body())).into_result()
}

/// Checks `op` of `body` against its own declaration, with the symbols of `module`. Where it stands, and what
/// is in its regions, is not looked at.
#[doc(hidden)]
pub fn verify_op(op: Op, body: &Body, module: &Body) -> Result<(), Diagnostic> {
    check_shape(op, body)?;
    Verifier { body, module, owner: None, in_unknown_op: false }.check_op(op, &mut FxHashSet::default())
}

/// What an op's verifier can see. It dereferences to the body that the op is in.
#[derive(Clone, Copy)]
pub struct Verifier<'a> {
    body: &'a Body,
    module: &'a Body,
    owner: Option<(Op, &'a Body)>,
    /// An unknown op may be a symbol table, so symbols inside one cannot be resolved.
    in_unknown_op: bool,
}

impl std::ops::Deref for Verifier<'_> {
    type Target = Body;

    fn deref(&self) -> &Body {
        self.body
    }
}

impl<'a> Verifier<'a> {
    /// The body of the nearest symbol table.
    pub fn module(&self) -> &'a Body {
        self.module
    }

    /// The op whose region holds `op`, and the body that it is in.
    pub fn parent_of(&self, op: Op) -> Option<(Op, &'a Body)> {
        op.parent(self.body).map(|parent| (parent, self.body)).or(self.owner)
    }

    /// The `T` in [`Verifier::module`] that defines `symbol`, or an error at `user`.
    pub fn resolve<T: OpView>(&self, user: impl Into<Op>, symbol: Symbol) -> Result<T, Diagnostic> {
        let (user, module, name) = (user.into(), self.module, symbol.text(self));
        match module.lookup(symbol) {
            Some(found) => found.view(module).ok_or_else(|| {
                let error = user.error(self, format!("needs @{name} to be a '{}'", T::def().name));
                error.with_note(found.location(module), format!("it is a '{}'", found.name(module)))
            }),
            None => {
                let known =
                    module.top_level().filter(|op| op.is::<T>(module)).filter_map(|op| op.symbol(module));
                let error = user.error(self, format!("refers to @{name}, which is not defined"));
                Err(error.suggesting(name, known.map(|symbol| symbol.text(module))))
            }
        }
    }

    /// An error at `op`, unless `found` are the `expected` types. `what` names them, as in "arguments".
    pub fn expect_types(
        &self,
        op: Op,
        what: &str,
        found: &[Type],
        expected: &[Type],
    ) -> Result<(), Diagnostic> {
        if found == expected {
            return Ok(());
        }
        let list = |types: &[Type]| types.iter().map(|ty| ty.display(self)).collect::<Vec<_>>().join(", ");
        Err(op.error(self, format!("has {what} ({}), but needs ({})", list(found), list(expected))))
    }

    fn is_in_unknown_op(&self, op: Op) -> bool {
        let mut ancestors = std::iter::successors(op.parent(self), |op| op.parent(self));
        self.in_unknown_op || ancestors.any(|op| !op.def(self).is_registered())
    }

    fn enter(&self, op: Op) -> Option<Verifier<'a>> {
        let body = op.body(self.body)?;
        let is_table = op.has::<traits::SymbolTable>(self);
        let module = if is_table { body } else { self.module };
        let in_unknown_op = !is_table && self.is_in_unknown_op(op);
        Some(Verifier { body, module, owner: Some((op, self.body)), in_unknown_op })
    }

    fn check_body(&self) -> Vec<Diagnostic> {
        let mut errors: Vec<_> = self.walk().filter_map(|op| check_shape(op, self).err()).collect();
        if let Some(owner) = self.owner.filter(|_| errors.is_empty()) {
            structure::Structure::check(self.body, owner, &mut errors);
        }
        if !errors.is_empty() {
            return errors;
        }
        let mut checked_types = FxHashSet::default();
        let mut nested = Vec::new();
        for op in self.walk() {
            match self.check_op(op, &mut checked_types) {
                Ok(()) => nested.extend(self.enter(op)),
                Err(error) => errors.push(error),
            }
        }
        let share = if nested.is_empty() { 1 } else { self.least_share() };
        let found: Vec<_> = nested.par_iter().with_min_len(share).map(Verifier::check_body).collect();
        errors.extend(found.into_iter().flatten());
        errors
    }

    fn check_op(&self, op: Op, checked_types: &mut FxHashSet<Type>) -> Result<(), Diagnostic> {
        let def = op.def(self);
        self.check_types_in(op, checked_types).map_err(|problem| op.error(self, problem))?;
        for (index, group) in def.operands.iter().enumerate() {
            self.check_group(op, "operand", group, op.operand_group(self, index).iter().copied())?;
        }
        for (index, group) in def.results.iter().enumerate() {
            self.check_group(op, "result", group, op.result_group(self, index))?;
        }
        def.traits.iter().try_for_each(|declared| (declared.verify)(op, self))?;
        for (index, group) in def.results.iter().enumerate() {
            if let Some(inferred) = group.inferred(op, self) {
                let found = op.result_group(self, index).map(|result| result.ty(self)).next();
                self.expect_types(op, "a result of type", found.as_slice(), &[inferred])?;
            }
        }
        let has_symbol =
            || op.slots(self).iter().flatten().any(|attr| matches!(attr.kind(self), AttrKind::Symbol(_)));
        match def.verify {
            Some(verify) if !(self.is_in_unknown_op(op) && has_symbol()) => verify(op, self),
            _ => Ok(()),
        }
    }

    fn check_group(
        &self,
        op: Op,
        role: &str,
        group: &GroupDef,
        mut values: impl Iterator<Item = Value>,
    ) -> Result<(), Diagnostic> {
        match values.find(|value| !(group.accepts)(value.ty(self), self)) {
            Some(value) => {
                let (GroupDef { name, description, .. }, found) = (group, value.ty(self).display(self));
                Err(op.error(self, format!("{role} '{name}' must be {description}, but is {found}")))
            }
            None => Ok(()),
        }
    }

    /// Checks the types of the values that `op` defines, and those in its attributes.
    fn check_types_in(&self, op: Op, checked: &mut FxHashSet<Type>) -> Result<(), String> {
        let mut pending = Vec::new();
        let mut add = |ty: Type, pending: &mut Vec<Type>| {
            if !ty.is_predefined() && checked.insert(ty) {
                pending.push(ty);
            }
        };
        op.results(self).for_each(|result| add(result.ty(self), &mut pending));
        op.all_attrs(self).for_each(|attr| attr.for_each_type(self, &mut |ty| add(ty, &mut pending)));
        let nested = op.body(self).map(|body| (body.root(), body));
        for (region, body) in op.regions(self).iter().map(|&region| (region, self.body)).chain(nested) {
            let arguments = region.blocks(body).flat_map(|block| block.arguments(body));
            arguments.for_each(|argument| add(argument.ty(body), &mut pending));
        }
        while let Some(ty) = pending.pop() {
            ty.for_each_child(self, &mut |child| add(child, &mut pending));
            if let TypeKind::Dialect(def, parameters) = ty.kind(self)
                && let Some(verify) = def.verify
            {
                verify(parameters, self.module)
                    .map_err(|problem| format!("uses {}: {problem}", ty.display(self)))?;
            }
        }
        Ok(())
    }
}
