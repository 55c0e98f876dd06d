//! The first stage: parses every module, binds each name to its definition, and refuses the syntax
//! that later stages do not know. Nothing outside this module sees the parser's tree.

mod annotations;
mod assignments;
mod bindings;
mod calls;
mod class_attributes;
mod class_headers;
mod class_statements;
mod classes;
mod closures;
mod code;
mod comprehensions;
mod dataclasses;
mod decoding;
mod decorators;
mod deferred;
mod docstrings;
mod doctests;
mod encodings;
mod enums;
mod expressions;
mod factories;
mod fields;
mod functions;
mod generated;
mod generators;
mod getters;
mod gradual;
mod handlers;
mod hosting;
mod imports;
mod inner_classes;
mod library_variables;
mod linearization;
mod loading;
mod modules;
mod names;
pub mod operators;
mod overloads;
mod parse;
mod patterns;
mod record_methods;
mod scope;
mod signatures;
mod spelt_out;
mod statements;
mod syntax;
mod systems;
mod templates;
mod text;
pub mod tree;
mod type_definitions;
mod type_expressions;
mod type_tests;
mod validity;

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use self::class_attributes::AssignedAttributes;
use self::dataclasses::Record;
pub use self::decoding::decode;
pub use self::doctests::Testing;
pub use self::hosting::{Hosting, Skip};
use self::scope::Scope;
use self::tree::{Ancestor, ClassDefId, FunctionDefId, GlobalDef, GlobalDefId, Program, TypeExpr};
use crate::error::{Error, ModuleId, Span};

pub struct Resolved {
    pub program: Program,
    /// The module of the file that was given.
    pub main: ModuleId,
    pub errors: Vec<Error>,
    /// The names that a script needs and its host lacks.
    pub unbound: IndexSet<String>,
    /// The bytes of each doctest in the text of `main`, unless it has a syntax error.
    pub examples: Vec<Option<std::ops::Range<usize>>>,
}

/// Resolves a file, the files beside it that it imports, and the library. A script imports no files.
pub fn resolve(file_name: &str, text: &str, hosting: Option<&Hosting>, testing: &Testing) -> Resolved {
    let mut resolver = Resolver::default();
    resolver.notes.hosting = hosting.cloned();
    resolver.notes.runs_tests = testing.is_command;
    let (main, sources, doctests) = resolver.load(file_name, text);
    resolver.program.shows_contexts = resolver.program.spells("__context__");
    let outlines = resolver.declare_names(&sources);
    resolver.define_types(&outlines);
    let bodies = resolver.define_classes(&outlines);
    let functions: Vec<_> = outlines.iter().map(|outline| resolver.define_functions(outline)).collect();
    if let Some((doctests, outline)) =
        doctests.as_ref().zip(outlines.iter().find(|outline| outline.module == main))
    {
        resolver.define_doctests(outline, doctests, testing);
    }
    outlines.iter().for_each(|outline| resolver.define_inner_classes(outline, &bodies));
    resolver.give_globals_their_sources();
    for (outline, functions) in outlines.iter().zip(functions) {
        resolver.define_initializer(outline, functions, &bodies, outline.module == main);
    }
    resolver.add_hiding_members();
    let examples = doctests.into_iter().flat_map(|doctests| doctests.ranges).map(Result::ok).collect();
    Resolved {
        program: resolver.program,
        main,
        examples,
        errors: resolver.notes.errors,
        unbound: resolver.notes.unbound,
    }
}

#[derive(Default)]
struct Resolver {
    program: Program,
    notes: Notes,
    /// The last overload so far of each library function.
    last_overloads: FxHashMap<(ModuleId, Option<ClassDefId>, String), FunctionDefId>,
    /// The fields of each dataclass and named tuple.
    records: FxHashMap<ClassDefId, Record>,
    /// The order of each class as CPython has it.
    full_orders: FxHashMap<ClassDefId, Vec<Ancestor>>,
}

/// What scopes find out and tell each other. They do not change the program, so that a library function can be
/// resolved while the checker reads the rest.
#[derive(Default)]
struct Notes {
    errors: Vec<Error>,
    hosting: Option<Hosting>,
    unbound: IndexSet<String>,
    /// The program runs its doctests after its statements.
    runs_tests: bool,
    /// The modules that each imported name of an `import` statement runs, outermost package first.
    imported: FxHashMap<Span, Vec<ModuleId>>,
    /// What is wrong with the imports of doctests. It counts only if the example is compiled.
    import_errors: Vec<(Span, Error)>,
    inner_classes: Vec<inner_classes::InnerClass>,
    /// The names that each `import *` binds.
    starred: FxHashMap<Span, Vec<String>>,
    /// Modules that may be used before all their statements have run.
    cyclic: FxHashSet<ModuleId>,
    /// Module variables that a function assigns, in the order in which they were met.
    assigned_globals: Vec<(GlobalDefId, FunctionDefId)>,
    assigned_attributes: AssignedAttributes,
    /// For each module-level name, the index of the first statement after which it is certainly bound.
    bound_by: FxHashMap<(ModuleId, String), usize>,
    /// The variable that is set when a definition or import has run, for those that may be named too early.
    markers: FxHashMap<(ModuleId, String), GlobalDefId>,
    /// Module variables that some function names. The others become locals of the program's statements.
    shared: FxHashSet<GlobalDefId>,
    /// The classes that are types of the IR. Their type arguments may be numbers.
    ir_types: FxHashSet<ClassDefId>,
    /// The enums that have `str` as a base.
    text_enums: FxHashSet<ClassDefId>,
    /// Module variables that are only ever one number, which may be the length of an array.
    numbers: FxHashMap<GlobalDefId, u32>,
    /// Variables declared `Final`, each with its one assignment.
    final_globals: FxHashMap<GlobalDefId, Span>,
    /// Some class defines `__init_subclass__`, so a `class` statement may run the program's code.
    has_subclass_hook: bool,
    /// Modules with `from __future__ import annotations`.
    lazy_annotations: FxHashSet<ModuleId>,
}

impl Resolver {
    fn scope(&mut self, module: ModuleId, position: usize) -> Scope<'_> {
        Scope::new(&self.program, &mut self.notes, module, position)
    }
}

impl Program {
    /// A variable that takes its type from its module's statements, unless it is annotated.
    fn add_global(&self, name: String, span: Span, annotation: Option<TypeExpr>) -> GlobalDefId {
        let assigned_in = self.modules[span.module].initializer.map(|(function, _)| function);
        self.globals.push(GlobalDef {
            name,
            span,
            annotation,
            assigned_in,
            hides: None,
            is_late: false,
            on_demand: None,
        })
    }
}
