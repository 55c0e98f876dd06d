//! The second stage: checks the resolved tree and builds the typed one.
//!
//! The user's plain functions are all checked. Generic and library functions are checked once for each
//! list of type arguments that is used, from a worklist. [`Checker`] holds what concerns the whole
//! program, and [`body::BodyChecker`] what concerns one function.

mod arguments;
mod assignments;
mod attributes;
mod body;
mod calls;
mod classes;
mod comparisons;
mod conditions;
mod constructors;
mod dispatch;
mod exceptions;
mod expressions;
mod flow;
mod generics;
mod hierarchy;
mod hosting;
mod instances;
mod lists;
mod loops;
mod methods;
mod operators;
mod print;
mod relations;
mod slots;
mod statements;
mod supers;
pub mod tree;
mod tuples;
mod type_tests;
pub mod types;
mod variables;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::dispatch::Dispatcher;
use self::hierarchy::Hierarchy;
use self::instances::Progress;
use self::slots::Inference;
use self::tree::{CheckedProgram, Function, FunctionId, Slot, SlotId, SlotPlace, Support};
use self::types::{Type, Types};
use crate::error::Error;
use crate::ids::Table;
use crate::resolve::tree::{Binding, ClassDefId, FunctionDefId, Module, Program};

/// Checks a program. `errors` are those of the first stage; the result has them too, in source order.
/// Functions of the modules for which `is_checked_whole` holds are checked even if nothing uses them.
pub fn check(
    program: &Program,
    mut errors: Vec<Error>,
    is_checked_whole: fn(&Module) -> bool,
) -> Result<CheckedProgram, Vec<Error>> {
    let known = KnownClasses::find(program);
    let mut checker = Checker {
        program,
        hierarchy: Hierarchy::new(program, known.object, &mut errors),
        known,
        types: Types::new(),
        functions: Table::default(),
        progress: Table::default(),
        instances: FxHashMap::default(),
        worklist: Vec::new(),
        nesting: 0,
        has_given_up: false,
        slots: Table::default(),
        inferences: Table::default(),
        slot_ids: FxHashMap::default(),
        dispatcher: Dispatcher::default(),
        errors,
        echoes: Vec::new(),
    };
    let initializers: Vec<FunctionId> =
        program.initializers.iter().map(|&each| checker.check_plain(each)).collect();
    for id in program.functions.ids() {
        if is_checked_whole(&program.modules[program.functions[id].span.module])
            && checker.type_parameter_count(id) == 0
        {
            checker.check_plain(id);
        }
    }
    let classes = checker.check_classes();
    let support = Support {
        unset_field: checker.check_plain(checker.builtin_function("_unset_field")),
        report_uncaught: checker.check_plain(checker.builtin_function("_report_uncaught")),
    };
    let boundary = checker.check_boundary();
    checker.drain_worklist();

    let bases = program.classes.ids().map(|class| checker.base_types(class)).collect();
    let Checker { types, functions, slots, dispatcher, errors, echoes, .. } = checker;
    let mut errors = if errors.is_empty() { echoes } else { errors };
    if !errors.is_empty() {
        errors.sort_by_key(|error| error.span);
        errors.dedup_by_key(|error| error.span);
        return Err(errors);
    }
    let (selector_names, methods) = dispatcher.finish();
    Ok(CheckedProgram {
        types,
        functions,
        slots,
        selector_names,
        methods,
        classes,
        bases,
        initializers,
        support,
        boundary,
    })
}

struct Checker<'p> {
    program: &'p Program,
    known: KnownClasses,
    hierarchy: Hierarchy<'p>,
    types: Types,
    functions: Table<FunctionId, Function>,
    progress: Table<FunctionId, Progress>,
    instances: FxHashMap<(FunctionDefId, Rc<[Type]>), FunctionId>,
    worklist: Vec<FunctionId>,
    /// How many functions are being checked, each waiting for the next to infer a type.
    nesting: usize,
    /// Specialisation does not end, so no more of it is done.
    has_given_up: bool,
    slots: Table<SlotId, Slot>,
    inferences: Table<SlotId, Inference>,
    slot_ids: FxHashMap<SlotPlace, SlotId>,
    dispatcher: Dispatcher<'p>,
    errors: Vec<Error>,
    /// Errors that probably follow from others. They are reported only if there are no others.
    echoes: Vec<Error>,
}

/// The library's classes that the language itself relies on.
#[derive(Clone, Copy)]
struct KnownClasses {
    object: ClassDefId,
    none: ClassDefId,
    bool: ClassDefId,
    int: ClassDefId,
    float: ClassDefId,
    str: ClassDefId,
    pointer: ClassDefId,
    list: ClassDefId,
    range: ClassDefId,
    exception: ClassDefId,
}

impl KnownClasses {
    fn find(program: &Program) -> Self {
        let find = |name: &str| {
            let is_it = |&class: &ClassDefId| program.classes[class].name == name;
            program
                .classes
                .ids()
                .find(is_it)
                .unwrap_or_else(|| panic!("the library lacks the class `{name}`"))
        };
        Self {
            object: find("object"),
            none: find("_NoneType"),
            bool: find("bool"),
            int: find("int"),
            float: find("float"),
            str: find("str"),
            pointer: find("Ptr"),
            list: find("list"),
            range: find("range"),
            exception: find("BaseException"),
        }
    }
}

impl Checker<'_> {
    fn builtin_function(&self, name: &str) -> FunctionDefId {
        match self.program.builtins.get(name) {
            Some(&Binding::Function(function)) => function,
            _ => panic!("the library lacks the function `{name}`"),
        }
    }

    fn display(&self, ty: Type) -> String {
        self.types.display(ty, self.program)
    }

    fn is_library(&self, span: crate::error::Span) -> bool {
        self.program.modules[span.module].is_library
    }
}
