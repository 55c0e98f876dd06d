//! Dialect conversion: patterns replace ops, and rules replace types.
//!
//! Patterns see the IR with its old types. They ask for an operand in its new type with
//! [`Rewriter::converted`] or [`Rewriter::parts`], and may replace a result by a value of the new type; casts
//! bridge the two meanwhile. Afterwards every type that is left, in signatures, block arguments, results and
//! attributes, is converted in place. That makes the casts identities, and they go.

mod casts;
mod lowering;
mod split;
mod types;

pub use lowering::Lowering;
pub use types::TypeConverter;

use crate::Kinds;
use crate::rewrite::{PatternSet, key};
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_ir::{
    Body, Change, Declined, Diagnostic, Diagnostics, Module, Op, OpDef, OpView, Rewrite, Rewriter, Type,
    TypeView, builtin, traits,
};
use types::TypeRule;

/// How many times the output of a pattern may itself be converted, before the patterns are taken to loop.
const MAX_GENERATIONS: u32 = 64;

type Condition<'a> = Box<dyn Fn(Op, &Body) -> bool + Send + Sync + 'a>;

/// A set of patterns and type rules. Every op that has a pattern must be matched by one, unless
/// [`Conversion::legal_if`] excuses it. Other ops stay, unless they are made illegal.
#[derive(Default)]
pub struct Conversion<'a> {
    patterns: PatternSet<'a>,
    type_rules: Vec<TypeRule<'a>>,
    splits_types: bool,
    conditions: FxHashMap<usize, Condition<'a>>,
    illegal: Kinds,
    only_legal: Option<Kinds>,
    may_leave_casts: bool,
}

impl<'a> Conversion<'a> {
    /// A conversion that changes nothing.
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

    /// An op of the kind `T` is left alone if `is_legal` holds, and must be converted if not.
    pub fn legal_if<T: OpView>(mut self, is_legal: impl Fn(T, &Body) -> bool + Send + Sync + 'a) -> Self {
        self.conditions.insert(key(T::def()), Box::new(move |op, body| is_legal(T::assume(op), body)));
        self
    }

    /// An op of these kinds is an error if it is left, even if there is no pattern for it.
    pub fn illegal(mut self, kinds: impl Into<Kinds>) -> Self {
        self.illegal.add(kinds);
        self
    }

    /// Makes this a full conversion: an op of any kind but these is an error if it is left.
    pub fn only_legal(mut self, kinds: impl Into<Kinds>) -> Self {
        self.only_legal.get_or_insert_with(|| "builtin".into()).add(kinds);
        self
    }

    /// A `builtin.unrealized_conversion_cast` that is left is for a later pass to remove, and not an error.
    pub fn may_leave_casts(self) -> Self {
        Conversion { may_leave_casts: true, ..self }
    }

    /// Adds the rule for the dialect type `T`. What a rule gives is converted in turn, unless it is the type that
    /// the rule was given. So a rule whose result is again a `T` converts the types inside it itself.
    pub fn convert_type<T: TypeView>(
        self,
        rule: impl Fn(T, &TypeConverter) -> Type + Send + Sync + 'a,
    ) -> Self {
        self.convert_any_type(move |ty, types| ty.view(types).map(|view| rule(view, types)))
    }

    /// Adds a rule that is asked about every type.
    pub fn convert_any_type(
        mut self,
        rule: impl Fn(Type, &TypeConverter) -> Option<Type> + Send + Sync + 'a,
    ) -> Self {
        self.type_rules.push(Box::new(move |ty, types| rule(ty, types).map(|converted| vec![converted])));
        self
    }

    /// Adds the rule that makes a value of the dialect type `T` into any number of values. Signatures, calls,
    /// returns and block arguments get the parts; a field, an element or any other op gets their tuple.
    /// Each part is converted in turn, and one that is split gives way to its own parts.
    pub fn split_type<T: TypeView>(
        mut self,
        rule: impl Fn(T, &TypeConverter) -> Vec<Type> + Send + Sync + 'a,
    ) -> Self {
        self.type_rules.push(Box::new(move |ty, types| ty.view(types).map(|view| rule(view, types))));
        Conversion { splits_types: true, ..self }
    }

    /// Converts the functions of `module` in parallel, and then its other ops. So a pattern in a function
    /// sees the module's signatures, classes and globals as they were.
    pub fn apply(&self, module: &mut Module) -> Result<(), Diagnostics> {
        module.edit_nested_modules(|nested| self.apply(nested))?;
        module.rewrite_functions(|_, b| self.convert_function(b))?;
        let is_done = |op: Op, body: &Body| {
            op.parent(body).is_none()
                && (op.has::<traits::FunctionLike>(body) || op.is::<builtin::Module>(body))
        };
        self.convert_body(&mut module.rewriter(), false, is_done)
    }

    fn convert_function(&self, b: &mut Rewriter) -> Result<(), Diagnostics> {
        self.convert_body(b, true, |_, _| false)
    }

    fn convert_body(
        &self,
        b: &mut Rewriter,
        is_function: bool,
        is_done: fn(Op, &Body) -> bool,
    ) -> Result<(), Diagnostics> {
        for op in b.walk().filter(|&op| op.body(b).is_some() && !is_done(op, b)).collect::<Vec<_>>() {
            let is_function = op.has::<traits::FunctionLike>(b) || op.has::<traits::PassesValues>(b);
            b.in_body_of(op, |b| self.convert_body(b, is_function, |_, _| false))?;
        }
        let types = TypeConverter::new(b, &self.type_rules);
        if !self.type_rules.is_empty() {
            casts::check_types(b, &types)?;
        }
        let old_casts: FxHashSet<_> = casts::casts(b).into_iter().collect();
        let is_new = |cast| !old_casts.contains(&cast);
        b.converting(&types, |b| {
            b.listening(|b| self.apply_patterns(b))?;
            if self.splits_types {
                split::flatten(b, &types, is_function);
            }
            Ok::<(), Diagnostics>(())
        })?;
        if self.splits_types {
            casts::cancel(b, is_new);
            casts::materialize_tuples(b, &types);
        }
        if !self.type_rules.is_empty() {
            casts::retype(b, &types)?;
        }
        casts::cancel(b, is_new);
        let left = casts::casts(b).into_iter().filter(|&cast| is_new(cast) && !self.may_leave_casts);
        Diagnostics(left.map(|cast| casts::left_over(cast, b)).collect()).into_result()
    }

    fn is_illegal(&self, op: Op, body: &Body) -> bool {
        let name = op.name(body);
        match self.conditions.get(&key(op.def(body))) {
            Some(is_legal) => !is_legal(op, body),
            None => {
                self.illegal.contains(name)
                    || self.only_legal.as_ref().is_some_and(|legal| !legal.contains(name))
            }
        }
    }

    /// `by_kind` remembers the answer for each declared kind of op that has no condition.
    fn needs_pattern(&self, op: Op, body: &Body, by_kind: &mut FxHashMap<usize, bool>) -> bool {
        let def = op.def(body);
        if !def.is_registered() || self.conditions.contains_key(&key(def)) {
            return self.is_illegal(op, body);
        }
        *by_kind.entry(key(def)).or_insert_with(|| self.patterns.has(def) || self.is_illegal(op, body))
    }

    /// Works from the last op to the first, which keeps patterns that split blocks linear, and lets a
    /// pattern see the definitions of its operands unconverted.
    fn apply_patterns(&self, b: &mut Rewriter) -> Result<(), Diagnostics> {
        let by_kind = &mut FxHashMap::default();
        let mut pending: Vec<(Op, u32)> =
            b.walk().filter(|&op| self.needs_pattern(op, b, by_kind)).map(|op| (op, 0)).collect();
        let (mut failures, mut changes, mut converted) = (Vec::new(), Vec::new(), 0);
        while let Some((op, generation)) = pending.pop() {
            if op.is_erased(b) {
                continue;
            }
            if generation > MAX_GENERATIONS {
                let problem = "cannot be lowered: the patterns keep making ops that need lowering";
                return Err(op.error(b, problem).into());
            }
            let mut reasons = Vec::new();
            match self.patterns.apply(op, b, |name, reason| reasons.push((name, reason))) {
                Some(name) if !op.is_erased(b) && self.is_illegal(op, b) => {
                    failures
                        .push((op, vec![(name, format!("the pattern {name} matched, but left it").into())]));
                }
                Some(_) => converted += 1,
                None => failures.push((op, reasons)),
            }
            changes.extend(b.drain_changes());
            pending.extend(changes.drain(..).filter_map(|change| match change {
                Change::Created(new) if !new.is_erased(b) && self.needs_pattern(new, b, by_kind) => {
                    Some((new, generation + 1))
                }
                _ => None,
            }));
        }
        b.log().count("ops converted", converted);
        let left = failures.into_iter().rev().filter(|(op, _)| !op.is_erased(b));
        Diagnostics(left.map(|(op, reasons)| failure(op, &reasons, b)).collect()).into_result()
    }
}

fn failure(op: Op, reasons: &[(&str, Declined)], body: &Body) -> Diagnostic {
    match reasons {
        [] => op.error(body, "cannot be lowered: there is no pattern for it"),
        [(_, only)] => op.error(body, format!("cannot be lowered: {only}")),
        _ => reasons.iter().fold(op.error(body, "cannot be lowered"), |error, (name, reason)| {
            error.with_note(op.location(body), format!("pattern {name} declined: {reason}"))
        }),
    }
}
