//! `dispatch-to-vtables`: each question about an object's class becomes one read of its vtable.
//!
//! The whole program is here, so only the classes that have objects get entries, and only for the questions
//! that are asked of them.

use super::checks_to_throws::CHECKED_OPS;
use super::closures_to_objects::CLOSURE_OPS;
use super::compare;
use super::throws_to_branches::THROWING_OPS;
use crate::common::members_block;
use crate::layout::Purpose;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::collections::BTreeSet;
use terrace_dialects::class::{ClassId, Hierarchy, ObjectLayout, Slots};
use terrace_dialects::{arith, class, mem};
use terrace_ir::{Attr, Body, Diagnostic, Diagnostics, Ident, Location, Module, Op, Rewrite, Rewriter, Type};
use terrace_pipeline::{Conversion, Pass, PassContext, PassInfo};

pub(super) const DISPATCH_OPS: [&str; 6] = [
    "class.call_virtual",
    "class.call_next",
    "class.isinstance",
    "class.name_of",
    "class.method",
    "class.abstract",
];

pub(crate) const NAME: &str = "dispatch-to-vtables";

pub(super) struct DispatchToVtables;

impl Pass for DispatchToVtables {
    fn info(&self) -> PassInfo {
        PassInfo::new(NAME)
            .summary("Assigns vtable slots, and turns virtual calls and instance tests into reads of them.")
            .removes(DISPATCH_OPS)
            .needs_absent(THROWING_OPS)
            .needs_absent(CLOSURE_OPS)
            .needs_absent(CHECKED_OPS)
            .introduces([arith::DIALECT, mem::DIALECT])
            .introduces(["class.slot", "class.load_slot", "class.is_exactly", "class.upcast", "!class.any"])
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let layout = module.analysis::<ObjectLayout>();
        let vtables = Vtables::assign(module, &layout)?;
        Conversion::new()
            .pattern(|op: class::CallVirtual, b| vtables.call(*op, b))
            .pattern(|op: class::CallNext, b| vtables.call(*op, b))
            .pattern(|op, b| vtables.instance_test(op, b))
            .pattern(|op: class::NameOf, b| {
                let name = class::load_slot(b, vtables.index(*op, b)?, op.object(b), op.result(b).ty(b));
                b.replace(op, &[name])
            })
            .pattern(|op: class::Method, b| b.replace(op, &[]))
            .pattern(|op: class::AbstractMethod, b| b.replace(op, &[]))
            .pattern(|op, b| vtables.add_slots(op, b))
            .apply(module)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    IsInstance(ClassId),
    /// Which method, in a family of classes, perhaps after a class.
    Method(ClassId, Ident, Option<ClassId>),
    Name,
}

fn question(op: Op, body: &Body, classes: &Hierarchy) -> Option<Question> {
    let family = || Some(classes[classes.class_of(op.operands(body)[0].ty(body))?].family);
    if let Some(call) = op.view::<class::CallVirtual>(body) {
        Some(Question::Method(family()?, call.selector(body), None))
    } else if let Some(call) = op.view::<class::CallNext>(body) {
        Some(Question::Method(family()?, call.selector(body), classes.find(call.after(body))))
    } else if let Some(test) = op.view::<class::Isinstance>(body) {
        classes.find(test.class(body)).map(Question::IsInstance)
    } else {
        op.is::<class::NameOf>(body).then_some(Question::Name)
    }
}

/// What the subclasses of `class` have in the slot of the test for it. Other classes have zero there, or
/// the mark of a class whose test shares the slot.
fn mark(class: ClassId) -> i64 {
    class.index() as i64 + 1
}

pub(crate) struct Vtables<'a> {
    layout: &'a ObjectLayout,
    slots: Slots<(Type, Attr)>,
    indices: FxHashMap<Question, u32>,
    /// For each question that has a slot, the classes whose objects it may be asked of.
    asked: Vec<(Question, BTreeSet<ClassId>)>,
}

impl<'a> Vtables<'a> {
    pub(crate) fn assign(module: &Body, layout: &'a ObjectLayout) -> Result<Self, Diagnostic> {
        let mut bounds =
            IndexMap::<Question, (Location, BTreeSet<Option<ClassId>>), FxBuildHasher>::default();
        let mut earlier_slot = None;
        module.walk_nested(|op, body| {
            earlier_slot = earlier_slot.take().or_else(|| {
                op.is::<class::Slot>(body)
                    .then(|| op.error(body, "cannot be mixed with methods and instance tests"))
            });
            if let Some(question) = question(op, body, layout.classes()) {
                let bound = layout.classes().class_of(op.operands(body)[0].ty(body));
                bounds.entry(question).or_insert((op.location(body), BTreeSet::new())).1.insert(bound);
            }
        });
        earlier_slot.filter(|_| !bounds.is_empty()).map_or(Ok(()), Err)?;
        let askable = |bounds: &BTreeSet<_>| {
            bounds.iter().flat_map(|&bound| layout.possible_classes(bound)).collect::<BTreeSet<_>>()
        };
        let asked =
            bounds.iter().map(|(&question, (location, bounds))| (question, *location, askable(bounds)));
        let (tests, mut others): (Vec<_>, Vec<_>) =
            asked.partition(|asked| matches!(asked.0, Question::IsInstance(_)));
        let (indices, asked) = Default::default();
        let mut this = Vtables { layout, slots: Slots::new(layout.classes()), indices, asked };
        this.assign_tests(tests, module);
        others.sort_by_key(|asked| std::cmp::Reverse(asked.2.len()));
        for (question, location, classes) in others {
            let entry = |class| {
                Ok((
                    class,
                    this.answer(question, class, module)
                        .map_err(|problem| Diagnostic::error(location, problem))?,
                ))
            };
            let index =
                this.slots.add(classes.iter().copied().map(entry).collect::<Result<_, Diagnostic>>()?);
            this.indices.insert(question, index);
            this.asked.push((question, classes));
        }
        Ok(this)
    }

    /// Tests take the first slots, because every class that a test may meet must be padded to reach its slot.
    fn assign_tests(&mut self, tests: Vec<(Question, Location, BTreeSet<ClassId>)>, module: &Body) {
        let word = |value| (Type::I64, Attr::integer(module, value, Type::I64));
        let passing = |(question, _, met)| match question {
            Question::IsInstance(class) => Some((class, self.layout.possible_classes(Some(class)), met)),
            _ => None,
        };
        let mut tests: Vec<_> =
            tests.into_iter().filter_map(passing).filter(|test| test.1.len() > 1).collect();
        tests.sort_by_key(|test| std::cmp::Reverse(test.1.len()));
        for (class, passing, met) in tests {
            let index =
                self.slots.add(passing.into_iter().map(|passing| (passing, word(mark(class)))).collect());
            self.indices.insert(Question::IsInstance(class), index);
            self.asked.push((Question::IsInstance(class), met));
        }
        for (test, met) in &self.asked {
            let index = self.indices[test];
            let too_short: Vec<_> = met
                .iter()
                .copied()
                .filter(|&class| self.slots.table(class).len() <= index as usize)
                .collect();
            too_short.into_iter().for_each(|class| self.slots.set(class, index, word(0)));
        }
    }

    /// What each slot is for, by class and index.
    pub(crate) fn purposes(&self) -> FxHashMap<(ClassId, u32), Purpose> {
        let (classes, mut purposes) = (self.layout.classes(), FxHashMap::default());
        for (question, met) in &self.asked {
            let index = self.indices[question];
            let (purpose, holders) = match *question {
                Question::IsInstance(class) => {
                    // Another test may share the slot, and pass where this one fails.
                    met.iter()
                        .for_each(|&met| _ = purposes.entry((met, index)).or_insert(Purpose::FailedTests));
                    (Purpose::InstanceOf(classes[class].symbol), self.layout.possible_classes(Some(class)))
                }
                Question::Method(_, selector, after) => {
                    let after = after.map(|after| classes[after].symbol);
                    (Purpose::Method { selector, after }, met.iter().copied().collect())
                }
                Question::Name => (Purpose::Name, met.iter().copied().collect()),
            };
            purposes.extend(holders.into_iter().map(|class| ((class, index), purpose)));
        }
        purposes
    }

    fn answer(&self, question: Question, class: ClassId, module: &Body) -> Result<(Type, Attr), String> {
        let classes = self.layout.classes();
        let symbol = classes[class].symbol;
        let Question::Method(_, selector, after) = question else {
            let name = classes[class].op.display_name(module).unwrap_or(symbol.0);
            return Ok((class::Str.intern(module), Attr::string(module, name.text(module))));
        };
        let function = classes.method(class, selector, after).and_then(|method| method.function);
        let problem = || {
            format!(
                "an object of @{} has no `{}` for this call to run",
                symbol.text(module),
                selector.text(module)
            )
        };
        Ok((mem::untyped_pointer(module), Attr::symbol(module, function.ok_or_else(problem)?)))
    }

    fn index(&self, op: Op, body: &Body) -> Result<u32, &'static str> {
        question(op, body, self.layout.classes())
            .and_then(|question| self.indices.get(&question).copied())
            .ok_or("its class is unknown")
    }

    fn call(&self, op: Op, b: &mut Rewriter) -> Rewrite {
        let (index, mut arguments, results) =
            (self.index(op, b)?, op.operands(b).to_vec(), op.result_types(b));
        arguments[0] = class::upcast(b, arguments[0], class::AnyRef.intern(b));
        let inputs: Vec<Type> = arguments.iter().map(|argument| argument.ty(b)).collect();
        let callee = class::load_slot(
            b,
            index,
            arguments[0],
            mem::pointer_to(b, Type::function(b, &inputs, &results)),
        );
        let call = mem::call_indirect(b, callee, &arguments, &results);
        b.replace_with(op, call)
    }

    fn instance_test(&self, op: class::Isinstance, b: &mut Rewriter) -> Rewrite {
        let classes = self.layout.classes();
        let class = classes.find(op.class(b)).ok_or("its class is unknown")?;
        let result = match self.indices.get(&Question::IsInstance(class)) {
            Some(&index) => {
                let found = class::load_slot(b, index, op.object(b), Type::I64);
                compare(b, found, arith::IntPredicate::Eq, mark(class))
            }
            None => match self.layout.possible_classes(Some(class)).first() {
                Some(&only) => class::is_exactly(b, classes[only].symbol, op.object(b)),
                None => arith::integer(b, 0, Type::I1),
            },
        };
        b.replace(op, &[result])
    }

    fn add_slots(&self, op: class::Def, b: &mut Rewriter) -> Rewrite {
        let class = self.layout.classes().find(op.sym_name(b)).ok_or("it is not directly in the module")?;
        b.in_body_of(op, |b| {
            let block = members_block(b);
            for (index, (ty, value)) in
                (0..).zip(self.slots.table(class)).filter_map(|(index, entry)| Some((index, (*entry)?)))
            {
                class::slot(b.at_end(block), index, ty, value);
            }
        });
        Ok(())
    }
}
