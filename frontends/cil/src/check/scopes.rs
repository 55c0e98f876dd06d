//! Turns a method's exception clauses into a tree of scopes, and holds its branches to that.

use super::builder::Builder;
use crate::problem::{Checked, require};
use crate::read::{Body, Clause, ClauseKind};
use crate::tree::{Code, Scope, ScopeId, ScopeKind};
use crate::world::{Map, Set, Ty};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// How deep the regions of the IR may get. A try takes one for each of its clauses at most.
const MAX_DEPTH: usize = 120;

pub(super) struct Scopes<'b> {
    /// For each scope.
    ranges: Vec<Range<u32>>,
    /// For each instruction.
    innermost: Vec<ScopeId>,
    /// The clauses of each try, in order.
    clauses: FxHashMap<ScopeId, Vec<&'b Clause>>,
}

#[derive(Clone, Copy)]
enum Role {
    Attempt,
    Handler(ClauseKind),
    Filter,
}

impl<'b> Scopes<'b> {
    pub(super) fn new(b: &mut Builder, body: &'b Body) -> Checked<Scopes<'b>> {
        let mut tries = Map::<Range<u32>, Vec<&Clause>>::default();
        body.clauses.iter().for_each(|clause| tries.entry(clause.attempt.clone()).or_default().push(clause));
        let mut parts: Vec<_> = tries.keys().map(|range| (range.clone(), Role::Attempt)).collect();
        parts.extend(body.clauses.iter().map(|clause| (clause.handler.clone(), Role::Handler(clause.kind))));
        parts.extend(body.clauses.iter().filter_map(|clause| Some((clause.filter()?, Role::Filter))));
        parts.sort_by_key(|(range, _)| (range.start, Reverse(range.end)));
        b.world.spend(8 * parts.len())?;

        let whole = 0..u32::MAX;
        let mut this = Scopes { ranges: vec![whole], innermost: Vec::new(), clauses: FxHashMap::default() };
        let (mut parts, mut open) = (parts.into_iter().peekable(), vec![(ScopeId(0), 0)]);
        for instruction in &body.instructions {
            open.retain(|(scope, _)| this.ranges[scope.0].contains(&instruction.offset));
            while let Some((range, role)) = parts.next_if(|(range, _)| range.start == instruction.offset) {
                let ((parent, depth), scope) = (open[open.len() - 1], ScopeId(this.ranges.len()));
                let outer = &this.ranges[parent.0];
                require!(range.end <= outer.end && range != *outer, "its exception clauses overlap");
                require!(
                    !matches!(b.code[parent].kind, ScopeKind::Filter(_)),
                    "a filter has exception clauses"
                );
                let clauses = tries.get(&range).filter(|_| matches!(role, Role::Attempt));
                let depth = depth
                    + 1
                    + clauses.into_iter().flatten().filter(|clause| clause.filter().is_some()).count() * 2;
                require!(depth <= MAX_DEPTH, "its exception clauses are nested too deeply");
                this.clauses.extend(clauses.map(|clauses| (scope, clauses.clone())));
                let kind = match role {
                    Role::Attempt => ScopeKind::Try(Vec::new()),
                    Role::Filter => ScopeKind::Filter(Set::default()),
                    Role::Handler(ClauseKind::Finally | ClauseKind::Fault) => ScopeKind::Cleanup,
                    Role::Handler(_) => ScopeKind::Catch(b.variable(Ty::OBJECT)?),
                };
                b.code.scopes.push(Scope { parent: Some(parent), kind });
                this.ranges.push(range);
                open.push((scope, depth));
            }
            this.innermost.push(open[open.len() - 1].0);
        }
        Ok(this)
    }

    /// The innermost scope of the instruction at `index`.
    pub(super) fn at(&self, index: usize) -> ScopeId {
        self.innermost[index]
    }

    /// The clauses of the try `scope`. They are given only once.
    pub(super) fn take_clauses(&mut self, scope: ScopeId) -> Vec<&'b Clause> {
        self.clauses.remove(&scope).unwrap_or_default()
    }

    /// The scope of a handler or a filter that covers `range`, which must lie beside its `attempt`.
    pub(super) fn beside(
        &self,
        attempt: ScopeId,
        range: &Range<u32>,
        body: &Body,
        code: &Code,
    ) -> Checked<ScopeId> {
        let mut outwards = code.outwards(self.at(body.index_of(range.start)));
        let scope = outwards
            .find(|scope| self.ranges[scope.0] == *range && code[*scope].parent == code[attempt].parent);
        Ok(scope.ok_or("a handler does not lie beside its try block")?)
    }

    /// The tries that a branch from `from` to the instruction at `offset`, in the scope `to`, enters.
    pub(super) fn entered(
        &self,
        from: ScopeId,
        (to, offset): (ScopeId, u32),
        is_leave: bool,
        code: &Code,
    ) -> Checked<Vec<ScopeId>> {
        let entered: Vec<ScopeId> = code.outwards(to).take_while(|&scope| !self.holds(scope, from)).collect();
        for &scope in &entered {
            let is_at_start =
                matches!(code[scope].kind, ScopeKind::Try(_)) && self.ranges[scope.0].start == offset;
            require!(is_at_start, "control goes into a handler, or into the middle of a try block");
        }
        for scope in code.outwards(from).take_while(|&scope| !self.holds(scope, to)) {
            let can_be_left = matches!(code[scope].kind, ScopeKind::Try(_) | ScopeKind::Catch(_));
            require!(
                is_leave && can_be_left,
                "control leaves a protected block in a way that is not allowed"
            );
        }
        Ok(entered)
    }

    fn holds(&self, outer: ScopeId, inner: ScopeId) -> bool {
        let [outer, inner] = [outer, inner].map(|scope| &self.ranges[scope.0]);
        outer.start <= inner.start && inner.end <= outer.end
    }
}
