//! Patterns by the kind of op that they match, and trying them on an op. Both drivers use this.

use rustc_hash::FxHashMap;
use terrace_ir::{Body, Change, Declined, Op, OpDef, Rewrite, Rewriter};

/// The topic of `--debug-only` that traces what matched and what declined.
const TOPIC: &str = "patterns";

type RewriteFn<'a> = dyn Fn(Op, &mut Rewriter) -> Rewrite + Send + Sync + 'a;

struct Pattern<'a> {
    name: String,
    rewrite: Box<RewriteFn<'a>>,
}

#[derive(Default)]
pub(crate) struct PatternSet<'a> {
    by_kind: FxHashMap<usize, Vec<Pattern<'a>>>,
    /// Whether the patterns in an op's own declaration are tried too, after these.
    pub(crate) has_canonical: bool,
}

/// What tables use for a kind of op.
pub(crate) fn key(def: &OpDef) -> usize {
    std::ptr::from_ref(def).addr()
}

impl<'a> PatternSet<'a> {
    /// Adds a pattern that is named after the function `F`, or numbered if that is a closure.
    pub(crate) fn add<F>(
        &mut self,
        def: &OpDef,
        rewrite: impl Fn(Op, &mut Rewriter) -> Rewrite + Send + Sync + 'a,
    ) {
        let patterns = self.by_kind.entry(key(def)).or_default();
        let path = std::any::type_name::<F>();
        let name = path.split('<').next().and_then(|path| path.rsplit("::").next());
        let name = name.filter(|_| !path.contains(['{', '(']));
        let name = name.map_or_else(|| format!("#{}", patterns.len() + 1), str::to_owned);
        patterns.push(Pattern { name, rewrite: Box::new(rewrite) });
    }

    pub(crate) fn has(&self, def: &OpDef) -> bool {
        self.by_kind.contains_key(&key(def))
    }

    /// Tries the patterns for `op` until one matches, and returns its name. `b` must be listening, with no
    /// changes pending.
    pub(crate) fn apply<'s>(
        &'s self,
        op: Op,
        b: &mut Rewriter,
        mut on_decline: impl FnMut(&'s str, Declined),
    ) -> Option<&'s str> {
        let def = op.def(b);
        let own = self.by_kind.get(&key(def)).into_iter().flatten();
        let own = own.map(|pattern| (&*pattern.name, &*pattern.rewrite));
        let canonical = def.canonical_patterns.iter().filter(|_| self.has_canonical);
        let subject = subject(op, b);
        for (name, rewrite) in
            own.chain(canonical.map(|pattern| (pattern.name, &pattern.rewrite as &RewriteFn)))
        {
            match rewrite(op, b.before(op)) {
                Ok(()) => {
                    trace(&subject, b, format_args!("pattern {name} matched"));
                    return Some(name);
                }
                Err(reason) => {
                    let is_undone = discard_attempt(b) && !op.is_erased(b);
                    assert!(
                        is_undone,
                        "the pattern {name} of `{}` edited the IR and then declined",
                        def.name
                    );
                    trace(&subject, b, format_args!("pattern {name} declined: {reason}"));
                    on_decline(name, reason);
                }
            }
        }
        None
    }
}

/// Erases the unused ops that were built since the changes were last taken. Returns whether that was all.
pub(super) fn discard_attempt(b: &mut Rewriter) -> bool {
    let changes: Vec<Change> = b.drain_changes().collect();
    let mut discard = |change: Change| match change {
        Change::Created(op) if op.is_erased(b) => true,
        Change::Created(op) if op.is_dead(b) => {
            b.erase(op);
            true
        }
        Change::LostUse(_) => true,
        _ => false,
    };
    let is_undone = changes.into_iter().rev().all(&mut discard);
    b.drain_changes().for_each(drop);
    is_undone
}

/// How a trace names `op`, if the user asked for one. It is made first, since the op may then be erased.
#[inline]
pub(super) fn subject(op: Op, body: &Body) -> Option<String> {
    body.log().is_tracing(TOPIC).then(|| {
        let place =
            op.location(body).position(body).map_or(String::new(), |position| format!("{position}: "));
        format!("{place}'{}'", op.name(body))
    })
}

#[inline]
pub(super) fn trace(subject: &Option<String>, body: &Body, event: std::fmt::Arguments) {
    if let Some(subject) = subject {
        body.log().trace(TOPIC, || format!("{subject}: {event}"));
    }
}
