//! The second stage: checks the resolved tree and builds the typed one.
//!
//! The user's plain functions are all checked. Generic and library functions are checked once for each
//! list of type arguments that is used, from a worklist. [`Checker`] holds what concerns the whole
//! program, and [`body::BodyChecker`] what concerns one function.

mod annotations;
mod arguments;
mod assignments;
mod attributes;
mod body;
mod calls;
mod class_table;
mod class_values;
mod classes;
mod closures;
mod comparisons;
mod conditions;
mod constructors;
mod dispatch;
mod displays;
mod dynamic;
mod dynamic_entries;
mod entries;
mod exceptions;
mod exhaustiveness;
mod expressions;
mod flow;
mod generators;
mod generics;
mod growth;
mod handlers;
mod hierarchy;
mod hosting;
mod identity;
mod instances;
mod known;
mod lessons;
mod loops;
mod members;
mod messages;
mod operands;
mod operators;
mod patterns;
mod protocols;
mod reach;
mod reflection;
mod relations;
mod sandbox;
mod signatures;
mod slices;
mod slots;
mod spelling;
mod spreading;
mod statements;
mod supers;
mod systems;
mod teaching;
mod text;
pub mod tree;
mod tuples;
mod type_tests;
mod typed_dicts;
pub mod types;
mod unification;
mod values;
mod variables;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::annotations::Aliases;
use self::dispatch::Dispatcher;
use self::generics::Pattern;
use self::hierarchy::Hierarchy;
use self::instances::Progress;
use self::known::KnownClasses;
use self::lessons::{Lessons, Subject};
use self::protocols::Protocols;
use self::reach::Reach;
use self::slots::Inference;
pub use self::systems::Number;
use self::systems::Systems;
use self::tree::{Boundary, CheckedProgram, Function, FunctionId, Slot, SlotId, SlotPlace, Support};
use self::types::{Type, Types};
use crate::error::{Error, Span};
use crate::ids::Table;
use crate::resolve::tree::{ClassDefId, FunctionDefId, Module, Program};

/// How often the whole program may be checked again with what was learnt.
const MAX_ROUNDS: usize = 100;

/// Checks a program. `errors` are those of the first stage; the result has them too, in source order.
/// Functions of the modules for which `is_checked_whole` holds are checked even if nothing uses them.
pub fn check(
    program: &Program,
    errors: Vec<Error>,
    is_checked_whole: fn(&Module) -> bool,
) -> Result<CheckedProgram<'_>, Vec<Error>> {
    let (mut checker, mut rounds) = (Checker::new(program, Types::new(program), errors.clone()), 0);
    let Roots { main, support, boundary, exports } = loop {
        let roots = checker.check_from_roots(is_checked_whole);
        let mut lessons = std::mem::take(&mut checker.lessons);
        if checker.has_given_up || !lessons.settle(&mut checker) {
            checker.lessons = lessons;
            break roots;
        }
        rounds += 1;
        if rounds == MAX_ROUNDS {
            let error = Error::new(
                program.function(checker.functions[roots.main].definition).span,
                "the types in this program keep changing",
            );
            return Err(vec![
                error.with_help("annotate its empty containers, and the results of its recursive functions"),
            ]);
        }
        checker = Checker {
            lessons,
            aliases: checker.aliases,
            ..Checker::new(program, checker.types, errors.clone())
        };
    };
    checker.check_sandbox();
    let records = checker.records();
    let changing = checker.check_obligations();
    checker.report_errors()?;
    let large = checker.large_types().into_iter().collect();
    let (selectors, classes) = checker.class_table();
    let Checker { types, mut functions, progress, slots, .. } = checker;
    functions.ids().filter(|&id| !progress[id].is_required).for_each(|id| functions[id].body = None);

    Ok(CheckedProgram {
        types,
        functions,
        slots,
        selectors,
        classes,
        records,
        large,
        changing,
        exports,
        main,
        support,
        boundary,
    })
}

/// Where the program can start to run.
struct Roots {
    main: FunctionId,
    support: Support,
    boundary: Option<Boundary>,
    exports: Vec<FunctionId>,
}

struct Checker<'p> {
    program: &'p Program,
    known: KnownClasses,
    hierarchy: Hierarchy<'p>,
    types: Types<'p>,
    aliases: Aliases,
    lessons: Lessons<Subject>,
    /// The type arguments that a type has for one of its ancestors.
    views: FxHashMap<(Type, ClassDefId), Rc<[Type]>>,
    protocols: Protocols,
    patterns: FxHashMap<FunctionDefId, Rc<Pattern>>,
    functions: Table<FunctionId, Function>,
    progress: Table<FunctionId, Progress>,
    instances: FxHashMap<(FunctionDefId, Rc<[Type]>), FunctionId>,
    variants: FxHashMap<(FunctionId, Vec<(usize, Type)>), FunctionId>,
    /// How many functions are being checked, each waiting for the next to infer a type.
    nesting: usize,
    /// Specialisation does not end, so no more of it is done.
    has_given_up: bool,
    slots: Table<SlotId, Slot>,
    inferences: Table<SlotId, Inference>,
    slot_ids: FxHashMap<SlotPlace, SlotId>,
    dispatcher: Dispatcher<'p>,
    reach: Reach,
    systems: Systems<'p>,
    errors: Vec<Error>,
}

impl<'p> Checker<'p> {
    fn new(program: &'p Program, types: Types<'p>, errors: Vec<Error>) -> Self {
        let known = KnownClasses::find(program);
        Checker {
            program,
            known,
            hierarchy: Hierarchy::new(program, known.object),
            types,
            aliases: Aliases::default(),
            lessons: Lessons::default(),
            views: FxHashMap::default(),
            protocols: Protocols::default(),
            patterns: FxHashMap::default(),
            functions: Table::default(),
            progress: Table::default(),
            instances: FxHashMap::default(),
            variants: FxHashMap::default(),
            nesting: 0,
            has_given_up: false,
            slots: Table::default(),
            inferences: Table::default(),
            slot_ids: FxHashMap::default(),
            dispatcher: Dispatcher::default(),
            reach: Reach::default(),
            systems: Systems::default(),
            errors,
        }
    }

    fn check_from_roots(&mut self, is_checked_whole: fn(&Module) -> bool) -> Roots {
        let program = self.program;
        let initializers: Vec<FunctionId> =
            program.initializers.iter().map(|&each| self.check_plain(each)).collect();
        for id in program.functions.ids() {
            if is_checked_whole(&program.modules[program.functions[id].span.module]) && self.is_plain(id) {
                self.check_declared(id);
            }
        }
        self.check_classes();
        let [unset_field, report_uncaught, trace] = ["_unset_field", "_report_uncaught", "_trace"]
            .map(|name| self.check_plain(program.builtin_function(name)));
        let (boundary, exports) = (self.check_boundary(), self.check_exports());
        self.drain_worklist();
        Roots {
            main: initializers[initializers.len() - 1],
            support: Support { unset_field, report_uncaught, trace },
            boundary,
            exports,
        }
    }

    /// The errors of the functions that matter. Those that probably follow from others come only if none do.
    fn report_errors(&mut self) -> Result<(), Vec<Error>> {
        let (mut errors, mut echoes) = (std::mem::take(&mut self.errors), Vec::new());
        errors.append(&mut self.aliases.errors);
        for (id, progress) in self.progress.iter().filter(|(_, each)| each.is_required || each.gives_a_type) {
            errors.extend(progress.errors.iter().map(|error| self.attribute_error(error.clone(), id)));
            echoes.extend(progress.echoes.iter().map(|error| self.attribute_error(error.clone(), id)));
        }
        let mut errors = if errors.is_empty() { echoes } else { errors };
        errors.sort_by_key(|error| error.span);
        errors.dedup_by_key(|error| error.span);
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn display(&self, ty: Type) -> String {
        self.types.display(ty)
    }

    fn is_library(&self, span: Span) -> bool {
        self.program.is_library(span.module)
    }

    fn is_library_class(&self, class: ClassDefId) -> bool {
        self.is_library(self.program.classes[class].span)
    }
}
