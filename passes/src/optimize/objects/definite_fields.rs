//! `definite-fields`: a field that is always written before anything can read it needs no test and no flag.
//!
//! Each new object is followed from where it is made, and into the functions that it is given to, until all its
//! fields are written. If it goes anywhere else before that, the fields that it still lacks keep their tests.

use super::population::{Kind, callee, is_whole_program};
use super::uses_through_casts;
use crate::common::field_name;
use crate::optimize::remarks::remark;
use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_dialects::class::{self, ClassId, Hierarchy};
use terrace_dialects::{arith, func};
use terrace_ir::{Block, Body, Diagnostics, Ident, Module, Op, Type, Value};
use terrace_pipeline::{OptLevel, Pass, PassContext, PassInfo};

/// How many ops one object is followed through, and how deep into calls.
const MAX_STEPS: usize = 4000;
const MAX_DEPTH: usize = 64;

pub(super) struct DefiniteFields;

impl Pass for DefiniteFields {
    fn info(&self) -> PassInfo {
        PassInfo::new("definite-fields")
            .summary("Removes the tests and flags of fields that are always written before they can be read.")
            .optimizes_from(OptLevel::O1)
            .needs_present("class.field")
            .introduces(["arith.constant"])
            .after("mem2reg")
            .before("specialize-methods")
            .before("devirtualize")
            .before("inline")
            .before("canonicalize")
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        if !is_whole_program(module) {
            return Ok(());
        }
        let classes = module.analysis::<Hierarchy>();
        let (fields, mut doubtful) = (TrackedFields::of(&classes), FxHashSet::default());
        module.walk_nested(|op, body| {
            let Some(kind) = Kind::made_by(op, body, &classes) else { return };
            let mut follower = Follower { module, classes: &classes, kind, steps: 0, exposed: Vec::new() };
            follower.follow(op.result(body, 0), body, fields.unwritten(kind.class, &classes), 0);
            for name in follower.exposed {
                if doubtful.insert(fields.identity(kind.class, name, &classes)) {
                    let name = name.text(body);
                    remark(op, body, || {
                        format!("each read of `{name}` is tested: this object may be used before that is set")
                    });
                }
            }
        });
        let is_definite = |class, name| {
            fields.identity(class, name, &classes).is_some_and(|field| !doubtful.contains(&Some(field)))
        };
        module.rewrite_functions(|_, b| {
            for test in b.walk().filter_map(|op| op.view::<class::IsSet>(b)).collect::<Vec<_>>() {
                if classes
                    .class_of(test.object(b).ty(b))
                    .is_some_and(|class| is_definite(class, test.field(b)))
                {
                    let yes = arith::integer(b.before(test), 1, Type::I1);
                    _ = b.replace(test, &[yes]);
                }
            }
            Ok(())
        })?;
        let b = &mut module.rewriter();
        for class in classes.ids().filter(|&class| classes[class].fields.iter().any(|field| field.is_tracked))
        {
            b.in_body_of(classes[class].op, |b| {
                for field in b.top_level_of::<class::Field>().collect::<Vec<_>>() {
                    if is_definite(class, field.field(b)) {
                        b.set_attr(field, "unset", None);
                        b.set_attr(field, "tracked", None);
                        b.log().count("fields always set", 1);
                    }
                }
            });
        }
        Ok(())
    }
}

/// The declarations of fields that record their writing. Those that meet in some class are one field.
struct TrackedFields {
    numbers: FxHashMap<(ClassId, Ident), usize>,
    merged: UnionFind<usize>,
}

impl TrackedFields {
    fn of(classes: &Hierarchy) -> TrackedFields {
        let tracked = |class: ClassId| {
            classes[class]
                .fields
                .iter()
                .filter(|field| field.is_tracked)
                .map(move |field| (class, field.name))
        };
        let numbers: FxHashMap<_, _> = classes.ids().flat_map(tracked).zip(0..).collect();
        let mut merged = UnionFind::new(classes.ids().flat_map(tracked).count());
        for class in classes.ids() {
            let mut first = FxHashMap::default();
            for declaration in classes[class].mro.iter().copied().flat_map(tracked) {
                let number = numbers[&declaration];
                merged.union(*first.entry(declaration.1).or_insert(number), number);
            }
        }
        TrackedFields { numbers, merged }
    }

    fn identity(&self, class: ClassId, name: Ident, classes: &Hierarchy) -> Option<usize> {
        let number = classes[class].mro.iter().find_map(|&ancestor| self.numbers.get(&(ancestor, name)))?;
        Some(self.merged.find(*number))
    }

    /// The tracked fields that a new object of `class` has no value for.
    fn unwritten(&self, class: ClassId, classes: &Hierarchy) -> Unwritten {
        let declared = || classes[class].mro.iter().flat_map(|&ancestor| &classes[ancestor].fields);
        let mut seen: FxHashSet<Ident> =
            declared().filter(|field| field.default.is_some()).map(|field| field.name).collect();
        declared()
            .filter(|field| field.is_tracked && seen.insert(field.name))
            .map(|field| field.name)
            .collect()
    }
}

type Unwritten = Vec<Ident>;

/// Adds `more` to `known`, and tells whether any was new.
fn include(known: &mut Unwritten, more: &[Ident]) -> bool {
    let new: Unwritten = more.iter().copied().filter(|name| !known.contains(name)).collect();
    known.extend(&new);
    !new.is_empty()
}

struct Follower<'a> {
    module: &'a Body,
    classes: &'a Hierarchy,
    kind: Kind,
    steps: usize,
    /// The fields that may be read while they are unwritten.
    exposed: Unwritten,
}

impl Follower<'_> {
    /// Follows `object` from its definition, and gives the fields that may be unwritten when its function returns.
    fn follow(&mut self, object: Value, body: &Body, unwritten: Unwritten, depth: usize) -> Unwritten {
        let (definition, home) = (object.defining_op(body), object.block(body));
        let mut at_return = Vec::new();
        if unwritten.is_empty() {
            return at_return;
        }
        let mut uses = FxHashMap::<Op, Vec<usize>>::default();
        for (mut op, mut index) in uses_through_casts(object, body) {
            // A use inside a region counts as an unknown one by the op that holds it.
            while let Some(holder) =
                op.parent(body).filter(|_| op.block(body).region(body) != home.region(body))
            {
                (op, index) = (holder, usize::MAX);
            }
            uses.entry(op).or_default().push(index);
        }
        let mut at_start = FxHashMap::<Block, Unwritten>::default();
        let mut pending = vec![(definition.map_or(home.first_op(body), |op| op.next(body)), unwritten)];
        while let Some((first, mut unwritten)) = pending.pop() {
            for op in std::iter::successors(first, |op| op.next(body)) {
                self.steps += 1;
                if self.steps > MAX_STEPS {
                    self.expose(&mut unwritten);
                } else if let Some(indices) = uses.get(&op) {
                    self.visit(op, indices, body, &mut unwritten, depth);
                }
                if unwritten.is_empty() {
                    break;
                }
                // A yield returns too.
                if op.is::<func::Return>(body) || op.is::<class::Yield>(body) {
                    include(&mut at_return, &unwritten);
                }
                // In its own block, the value is another object.
                for next in op.successors(body).filter(|&next| next != home) {
                    let known = at_start.entry(next).or_default();
                    if include(known, &unwritten) {
                        pending.push((next.first_op(body), known.clone()));
                    }
                }
            }
        }
        at_return
    }

    fn expose(&mut self, unwritten: &mut Unwritten) {
        include(&mut self.exposed, &std::mem::take(unwritten));
    }

    fn visit(&mut self, op: Op, indices: &[usize], body: &Body, unwritten: &mut Unwritten, depth: usize) {
        let &[index] = indices else { return self.expose(unwritten) };
        let reads = op.is::<class::Get>(body) || op.is::<class::Read>(body) || op.is::<class::IsSet>(body);
        let asks_class = op.is::<class::Isinstance>(body)
            || op.is::<class::IsExactly>(body)
            || op.is::<class::NameOf>(body);
        let field = field_name(op, body);
        if reads || op.is::<class::Set>(body) && index == 0 {
            let lacking: Unwritten = unwritten.extract_if(.., |name| Some(*name) == field).collect();
            if reads {
                include(&mut self.exposed, &lacking);
            }
        } else if !asks_class && !super::is_cast(op, body) {
            let function =
                callee(op, index, self.kind, body, self.classes).and_then(|name| self.module.lookup(name));
            let inner =
                function.and_then(|function| function.body(self.module)).filter(|_| depth < MAX_DEPTH);
            match inner.and_then(|inner| Some((*inner.entry()?.arguments(inner).get(index)?, inner))) {
                Some((parameter, inner)) => {
                    *unwritten = self.follow(parameter, inner, std::mem::take(unwritten), depth + 1)
                }
                None => self.expose(unwritten),
            }
        }
    }
}
