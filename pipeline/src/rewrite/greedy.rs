//! The greedy driver: folds, and applies patterns, until nothing changes.

use super::constants::ConstantPool;
use super::patterns::{PatternSet, discard_attempt, subject, trace};
use std::collections::VecDeque;
use terrace_ir::{
    Body, Change, Diagnostic, Folded, Op, OpDef, OpView, Rewrite, Rewriter, Severity, Value, traits,
};

/// Patterns are taken to loop once they have matched this often for each op that the body started with.
const MATCHES_PER_OP: usize = 32;
const SPARE_MATCHES: usize = 10_000;

/// A set of patterns to apply wherever they match. The driver also folds, erases dead ops and unreachable
/// blocks, moves the constant operand of a commutative op to the right, and pools constants in the entry block.
#[derive(Default)]
pub struct Greedy<'a> {
    patterns: PatternSet<'a>,
}

impl<'a> Greedy<'a> {
    /// A driver with no patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pattern for ops of the kind `T`. It is called with the insertion point before the op.
    /// Patterns for one kind are tried in the order in which they were added.
    pub fn pattern<T: OpView, F>(mut self, pattern: F) -> Self
    where
        F: Fn(T, &mut Rewriter) -> Rewrite + Send + Sync + 'a,
    {
        self.patterns.add::<F>(T::def(), move |op, b| pattern(T::assume(op), b));
        self
    }

    /// Adds a pattern for ops of the kind `def`, for patterns that are rows of a table.
    pub fn pattern_for<F>(mut self, def: &OpDef, pattern: F) -> Self
    where
        F: Fn(Op, &mut Rewriter) -> Rewrite + Send + Sync + 'a,
    {
        self.patterns.add::<F>(def, pattern);
        self
    }

    /// Also applies the patterns that each op's declaration lists under `#[canonicalize]`.
    pub fn canonical(mut self) -> Self {
        self.patterns.has_canonical = true;
        self
    }

    /// Rewrites the body that `b` edits, and returns whether it changed. If the patterns undo each other, it
    /// stops with a warning that names one.
    pub fn apply(&self, b: &mut Rewriter) -> bool {
        self.apply_in_turns(b, |_| false)
    }

    /// Like [`Greedy::apply`], but calls `edit` each time that nothing is left to do. If that returns true for
    /// having changed the body, the driver goes on with the ops that it touched.
    #[doc(hidden)]
    pub fn apply_in_turns(&self, b: &mut Rewriter, mut edit: impl FnMut(&mut Rewriter) -> bool) -> bool {
        let erased_blocks = b.erase_unreachable_blocks();
        let mut run = Run::new(b, &self.patterns);
        b.listening(|b| {
            while run.finish(b) && edit(b) {
                run.has_changed = true;
                run.hear_changes(b);
            }
        });
        b.log().count("ops erased", run.erased);
        b.log().count("ops folded", run.folded);
        b.log().count("patterns matched", run.matched);
        erased_blocks || run.has_changed
    }
}

#[derive(Default)]
struct Worklist {
    queue: VecDeque<Op>,
    /// Ops with regions in which something changed. They wait, since looking at one costs a walk of it.
    parents: Vec<Op>,
    is_listed: Vec<bool>,
}

impl Worklist {
    #[inline]
    fn mark(&mut self, op: Op) -> bool {
        if op.index() >= self.is_listed.len() {
            self.is_listed.resize(op.index() + 1, false);
        }
        !std::mem::replace(&mut self.is_listed[op.index()], true)
    }

    #[inline]
    fn push(&mut self, op: Op) {
        if self.mark(op) {
            self.queue.push_back(op);
        }
    }

    fn pop(&mut self) -> Option<Op> {
        let op = self.queue.pop_front().or_else(|| self.parents.pop())?;
        self.is_listed[op.index()] = false;
        Some(op)
    }

    fn note(&mut self, change: Change, body: &Body) {
        match change {
            Change::Created(op) => self.push(op),
            Change::Modified(op) if !op.is_erased(body) => {
                self.push(op);
                op.results(body).flat_map(|result| result.uses(body)).for_each(|(user, _)| self.push(user));
            }
            Change::LostUse(value) if !value.is_erased(body) => {
                value.defining_op(body).into_iter().for_each(|op| self.push(op))
            }
            _ => {}
        }
    }
}

struct Run<'r, 'a> {
    patterns: &'r PatternSet<'a>,
    worklist: Worklist,
    changes: Vec<Change>,
    constants: ConstantPool,
    match_limit: usize,
    erased: usize,
    folded: usize,
    matched: usize,
    has_changed: bool,
}

impl<'r, 'a> Run<'r, 'a> {
    fn new(body: &Body, patterns: &'r PatternSet<'a>) -> Self {
        let mut worklist = Worklist { is_listed: vec![false; body.op_capacity()], ..Worklist::default() };
        body.walk().for_each(|op| worklist.push(op));
        let match_limit = worklist.queue.len() * MATCHES_PER_OP + SPARE_MATCHES;
        let (changes, constants, erased, folded, matched, has_changed) = Default::default();
        Run { patterns, worklist, changes, constants, match_limit, erased, folded, matched, has_changed }
    }

    fn hear_changes(&mut self, b: &mut Rewriter) {
        self.changes.extend(b.drain_changes());
        self.changes.drain(..).for_each(|change| self.worklist.note(change, b));
    }

    /// Empties the worklist. Returns false if it gave up instead.
    fn finish(&mut self, b: &mut Rewriter) -> bool {
        while let Some(op) = self.worklist.pop() {
            if op.is_erased(b) {
                continue;
            }
            let parent = op.parent(b);
            if !self.simplify(op, b) {
                continue;
            }
            self.has_changed = true;
            if self.matched > self.match_limit {
                return false;
            }
            self.hear_changes(b);
            let parent = parent.filter(|parent| !parent.is_erased(b));
            for ancestor in std::iter::successors(parent, |op| op.parent(b)) {
                if self.worklist.mark(ancestor) {
                    self.worklist.parents.push(ancestor);
                }
            }
        }
        true
    }

    /// Makes at most one change to `op`, and returns whether it did.
    fn simplify(&mut self, op: Op, b: &mut Rewriter) -> bool {
        if op.is_dead(b) {
            trace(&subject(op, b), b, format_args!("erased, as it is dead"));
            self.erased += 1;
            b.erase(op);
            return true;
        }
        if op.has::<traits::ConstantLike>(b) && self.constants.add(op, b) {
            return true;
        }
        if move_constant_right(op, b) {
            return true;
        }
        if fold(op, b) {
            self.folded += 1;
            return true;
        }
        let (location, kind) = (op.location(b), op.def(b).name);
        let Some(name) = self.patterns.apply(op, b, |_, _| {}) else { return false };
        self.matched += 1;
        if self.matched > self.match_limit {
            let message = format!("rewriting was stopped, as the pattern {name} of '{kind}' keeps matching");
            let help =
                "a pattern must decline when it has nothing to improve; --debug-only=patterns shows the loop";
            b.log().report(Diagnostic::new(Severity::Warning, location, message).with_help(help));
        }
        true
    }
}

fn move_constant_right(op: Op, b: &mut Rewriter) -> bool {
    let &[left, right] = op.operands(b) else { return false };
    let is_misplaced =
        op.has::<traits::Commutative>(b) && left.constant(b).is_some() && right.constant(b).is_none();
    if is_misplaced {
        b.set_operand(op, 0, right);
        b.set_operand(op, 1, left);
    }
    is_misplaced
}

fn fold(op: Op, b: &mut Rewriter) -> bool {
    let Some(fold) = op.fold(&b.folder()).filter(|_| !op.has::<traits::ConstantLike>(b)) else {
        return false;
    };
    let (subject, results) = (subject(op, b), op.results(b).zip(fold.results()));
    let value = |(result, folded): (Value, &Folded)| match *folded {
        Folded::Value(value) => Some(value),
        Folded::Constant(constant) => {
            let (ty, dialect) = (result.ty(b), op.def(b).dialect());
            b.before(op).constant(constant, ty, dialect)
        }
    };
    match results.map(value).collect::<Option<smallvec::SmallVec<[Value; 2]>>>() {
        Some(values) => {
            trace(&subject, b, format_args!("folded"));
            b.replace(op, &values).is_ok()
        }
        None => {
            trace(&subject, b, format_args!("not folded, as no dialect can build the constant"));
            discard_attempt(b);
            false
        }
    }
}
