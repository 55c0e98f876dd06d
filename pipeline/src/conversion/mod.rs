//! Dialect conversion: patterns replace ops, and rules replace types.
//!
//! Patterns see the IR with its old types. They ask for an operand in its new type with
//! [`Rewriter::converted`], and may replace a result by a value of the new type; casts bridge the two
//! meanwhile. Afterwards every type that is left, in signatures, block arguments, results and attributes,
//! is converted in place. That makes the casts identities, and they go.

use rustc_hash::FxHashMap;
use std::cell::RefCell;
use terrace_ir::{
    Body, Change, Context, Declined, Diagnostic, Diagnostics, Module, Op, OpDef, OpView, Region, Rewrite,
    Rewriter, Type, TypeMap, TypeView, builtin, traits,
};

/// How many times the output of a pattern may itself be converted, before the patterns are taken to loop.
const MAX_GENERATIONS: u32 = 64;

type Pattern<'a> = Box<dyn Fn(Op, &mut Rewriter) -> Rewrite + Send + Sync + 'a>;
type TypeRule<'a> = Box<dyn Fn(Type, &TypeConverter) -> Option<Type> + Send + Sync + 'a>;

/// A set of patterns and type rules. Every op that has a pattern must be converted by one.
#[derive(Default)]
pub struct Conversion<'a> {
    /// By the address of the op's declaration.
    patterns: FxHashMap<usize, Vec<Pattern<'a>>>,
    type_rules: Vec<TypeRule<'a>>,
}

fn key(def: &OpDef) -> usize {
    std::ptr::from_ref(def).addr()
}

/// Converts types by a conversion's rules. It dereferences to the context.
pub struct TypeConverter<'a> {
    cx: Context,
    rules: &'a [TypeRule<'a>],
    known: RefCell<FxHashMap<Type, Type>>,
}

impl TypeConverter<'_> {
    /// What the first rule that applies makes of `ty`. With no such rule, the types inside it are converted.
    pub fn convert(&self, ty: Type) -> Type {
        if let Some(&known) = self.known.borrow().get(&ty) {
            return known;
        }
        let by_rule = self.rules.iter().find_map(|rule| rule(ty, self));
        let converted = by_rule.unwrap_or_else(|| ty.map_children(self, &mut |child| self.convert(child)));
        self.known.borrow_mut().insert(ty, converted);
        converted
    }
}

impl TypeMap for TypeConverter<'_> {
    fn convert(&self, ty: Type) -> Type {
        TypeConverter::convert(self, ty)
    }
}

impl std::ops::Deref for TypeConverter<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.cx
    }
}

impl<'a> Conversion<'a> {
    /// A conversion that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pattern for ops of the kind `T`. It is called with the insertion point before the op.
    /// Patterns for one kind are tried in the order in which they were added.
    pub fn pattern<T: OpView>(
        self,
        pattern: impl Fn(T, &mut Rewriter) -> Rewrite + Send + Sync + 'a,
    ) -> Self {
        self.pattern_for(T::def(), move |op, b| pattern(T::assume(op), b))
    }

    /// Adds a pattern for ops of the kind `def`, for patterns that are rows of a table.
    pub fn pattern_for(
        mut self,
        def: &OpDef,
        pattern: impl Fn(Op, &mut Rewriter) -> Rewrite + Send + Sync + 'a,
    ) -> Self {
        self.patterns.entry(key(def)).or_default().push(Box::new(pattern));
        self
    }

    /// Adds the rule for the dialect type `T`. The rule converts the types inside a `T` itself, if it keeps them.
    pub fn convert_type<T: TypeView>(
        self,
        rule: impl Fn(T, &TypeConverter) -> Type + Send + Sync + 'a,
    ) -> Self {
        self.convert_types(move |ty, types| ty.view(types).map(|view| rule(view, types)))
    }

    /// Adds a rule that is asked about every type.
    pub fn convert_types(
        mut self,
        rule: impl Fn(Type, &TypeConverter) -> Option<Type> + Send + Sync + 'a,
    ) -> Self {
        self.type_rules.push(Box::new(rule));
        self
    }

    /// Converts the functions of `module` in parallel, and then its other ops. So a pattern in a function
    /// sees the module's signatures, classes and globals as they were.
    pub fn apply(&self, module: &mut Module) -> Result<(), Diagnostics> {
        module.rewrite_functions(|_, b| self.convert_body(b, false))?;
        self.convert_body(&mut module.rewriter(), true)
    }

    fn convert_body(&self, b: &mut Rewriter, functions_are_done: bool) -> Result<(), Diagnostics> {
        let is_done =
            |op: Op| functions_are_done && op.has::<traits::FunctionLike>(b) && op.parent(b).is_none();
        for op in b.walk().filter(|&op| op.body(b).is_some() && !is_done(op)).collect::<Vec<_>>() {
            b.in_body_of(op, |b| self.convert_body(b, false))?;
        }
        let types =
            TypeConverter { cx: b.context().clone(), rules: &self.type_rules, known: RefCell::default() };
        b.converting(&types, |b| self.apply_patterns(b))?;
        if !self.type_rules.is_empty() {
            retype(b, &types);
            remove_casts(b);
        }
        Ok(())
    }

    /// Works from the last op to the first, which keeps patterns that split blocks linear, and lets a
    /// pattern see the definitions of its operands unconverted.
    fn apply_patterns(&self, b: &mut Rewriter) -> Result<(), Diagnostics> {
        let has_pattern = |op: Op, body: &Body| self.patterns.contains_key(&key(op.def(body)));
        let mut pending: Vec<(Op, u32)> =
            b.walk().filter(|&op| has_pattern(op, b)).map(|op| (op, 0)).collect();
        let (mut failures, mut changes) = (Vec::new(), Vec::new());
        b.listen();
        while let Some((op, generation)) = pending.pop() {
            if op.is_erased(b) {
                continue;
            }
            if generation > MAX_GENERATIONS {
                return Err(op
                    .error(b, "cannot be lowered: the patterns keep making ops that need lowering")
                    .into());
            }
            let mut reasons = Vec::new();
            let patterns = &self.patterns[&key(op.def(b))];
            if !patterns
                .iter()
                .any(|pattern| pattern(op, b.before(op)).map_err(|reason| reasons.push(reason)).is_ok())
            {
                failures.push((op, reasons));
            }
            changes.extend(b.drain_changes());
            pending.extend(changes.drain(..).filter_map(|change| match change {
                Change::Created(new) if !new.is_erased(b) && has_pattern(new, b) => {
                    Some((new, generation + 1))
                }
                _ => None,
            }));
        }
        let left = failures.into_iter().rev().filter(|(op, _)| !op.is_erased(b));
        Diagnostics(left.map(|(op, reasons)| failure(op, &reasons, b)).collect()).into_result()
    }
}

fn failure(op: Op, reasons: &[Declined], body: &Body) -> Diagnostic {
    match reasons {
        [only] => op.error(body, format!("cannot be lowered: {}", only.0)),
        _ => reasons.iter().zip(1..).fold(op.error(body, "cannot be lowered"), |error, (reason, number)| {
            error.with_note(op.location(body), format!("pattern {number} declined: {}", reason.0))
        }),
    }
}

fn retype(b: &mut Rewriter, types: &TypeConverter) {
    let ops: Vec<Op> = b.walk().collect();
    let regions = std::iter::once(b.root()).chain(ops.iter().flat_map(|op| op.regions(b).iter().copied()));
    let arguments = regions
        .flat_map(|region: Region| region.blocks(b))
        .flat_map(|block| block.arguments(b).iter().copied());
    for value in arguments.chain(ops.iter().flat_map(|op| op.results(b))).collect::<Vec<_>>() {
        b.set_type(value, types.convert(value.ty(b)));
    }
    for op in ops {
        b.map_attrs(op, |attr| attr.map_types(types, &mut |ty| types.convert(ty)));
    }
}

fn remove_casts(b: &mut Rewriter) {
    let casts: Vec<builtin::UnrealizedConversionCast> = b.walk().filter_map(|op| op.view(b)).collect();
    for cast in
        casts.into_iter().filter(|cast| cast.operand_types(b) == cast.result_types(b)).collect::<Vec<_>>()
    {
        for (index, result) in cast.results(b).enumerate() {
            b.replace_uses(result, cast.operands(b)[index]);
        }
        // In unreachable code, a cast can be its own input.
        if !cast.is_used(b) {
            b.erase(cast);
        }
    }
}
