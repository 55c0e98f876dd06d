//! The first stage: parses every module, binds each name to its definition, and refuses the syntax
//! that later stages do not know. Nothing outside this module sees the parser's tree.

mod annotations;
mod assignments;
mod calls;
mod classes;
mod deferred;
mod delegation;
mod expressions;
mod functions;
mod hosting;
mod imports;
mod modules;
pub mod operators;
mod parse;
mod scope;
mod statements;
pub mod tree;
mod validity;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::hosting::{Hosting, Skip};
use self::scope::Scope;
use self::tree::{
    Binding, ClassDefId, FunctionDefId, GlobalDef, GlobalDefId, Module, Program, Special, TypeExpr,
};
use crate::error::{Error, ModuleId, Span};
use crate::library;

pub struct Resolved {
    pub program: Program,
    pub errors: Vec<Error>,
    /// The names that a script needs and its host lacks.
    pub unbound: IndexSet<String>,
}

/// Resolves the user's module together with the library.
pub fn resolve(file_name: &str, text: &str, hosting: Option<&Hosting>) -> Resolved {
    let mut resolver = Resolver::default();
    resolver.notes.hosting = hosting.cloned();
    resolver.add_compiler_modules();
    let mut modules = Vec::new();
    for file in library::FILES {
        let name = if file.is_builtin { "builtins" } else { file.name };
        let module = resolver.add_module(name, format!("<library>/{}.py", file.name), file.text, true);
        resolver.importable.insert(file.name, module);
        modules.push((module, file.is_builtin));
    }
    if let Some(hosting) = hosting {
        let module = resolver.add_module("host", "<library>/host.py".to_owned(), &hosting.module, true);
        resolver.importable.insert("host", module);
        resolver.program.host = Some(module);
        modules.push((module, false));
    }
    modules.push((resolver.add_module("main", file_name.to_owned(), text, false), false));

    let mut sources = Vec::new();
    for &(module, is_builtin) in &modules {
        let Module { text, is_library, .. } = &resolver.program.modules[module];
        if *is_library {
            let (functions, rest) = deferred::split(text);
            sources.push((module, is_builtin, parse::parse_library(&rest), functions));
            continue;
        }
        match parse::parse_module(module, text) {
            Ok(statements) => sources.push((module, is_builtin, statements, Vec::new())),
            Err(error) => resolver.notes.errors.push(error),
        }
    }
    let mut outlines = Vec::new();
    for (module, is_builtin, statements, functions) in &sources {
        outlines.push(resolver.declare_module(*module, statements, functions));
        if *is_builtin {
            let names = resolver.program.modules[*module].names.clone();
            resolver.program.builtins.extend(names);
        }
    }
    for outline in &outlines {
        resolver.import_names(outline);
    }
    for outline in &outlines {
        resolver.define_module(outline);
    }
    Resolved { program: resolver.program, errors: resolver.notes.errors, unbound: resolver.notes.unbound }
}

#[derive(Default)]
struct Resolver {
    program: Program,
    notes: Notes,
    importable: FxHashMap<&'static str, ModuleId>,
    /// The last overload so far of each library function.
    last_overloads: FxHashMap<(ModuleId, Option<ClassDefId>, String), FunctionDefId>,
}

/// What scopes find out and tell each other. They do not change the program, so that a library function can be
/// resolved while the checker reads the rest.
#[derive(Default)]
struct Notes {
    errors: Vec<Error>,
    hosting: Option<Hosting>,
    unbound: IndexSet<String>,
    /// Module variables that a function assigns, in the order in which they were met.
    assigned_globals: Vec<(GlobalDefId, FunctionDefId)>,
    /// For each module-level name, the index of the first statement after which it is certainly bound.
    bound_by: FxHashMap<(ModuleId, String), usize>,
    /// The variable that is set when a definition has run, for those that a function may name too early.
    markers: FxHashMap<(ModuleId, String), GlobalDefId>,
    /// Module variables that some function names. The others become locals of the module's statements.
    shared: FxHashSet<GlobalDefId>,
    /// Variables declared `Final`, each with its one assignment.
    final_globals: FxHashMap<GlobalDefId, Span>,
    /// Modules with `from __future__ import annotations`.
    lazy_annotations: FxHashSet<ModuleId>,
}

impl Resolver {
    fn add_module(&mut self, name: &str, file_name: String, text: &str, is_library: bool) -> ModuleId {
        let (name, text) = (name.to_owned(), text.to_owned());
        self.program.modules.push(Module { name, file_name, text, is_library, names: IndexMap::new() })
    }

    /// Adds the modules that have no source, because the compiler implements all their names.
    fn add_compiler_modules(&mut self) {
        let builtins = [
            ("print", Special::Print),
            ("abs", Special::Abs),
            ("isinstance", Special::IsInstance),
            ("super", Special::Super),
            ("tuple", Special::Tuple),
            ("__name__", Special::ModuleName),
        ];
        let typing = [
            ("Final", Special::Final),
            ("Never", Special::Never),
            ("NoReturn", Special::Never),
            ("Optional", Special::Optional),
            ("Tuple", Special::Tuple),
            ("Union", Special::Union),
            ("final", Special::FinalDecorator),
            ("override", Special::Override),
            ("overload", Special::Overload),
        ];
        let compiler = [
            ("extern", Special::Extern),
            ("intrinsic", Special::Intrinsic),
            ("has_method", Special::HasAttr),
        ];
        let bindings = |names: &[(&str, Special)]| -> IndexMap<String, Binding> {
            names.iter().map(|&(name, special)| (name.to_owned(), Binding::Special(special))).collect()
        };
        self.program.builtins = bindings(&builtins);
        for (name, names) in [("typing", bindings(&typing)), ("_compiler", bindings(&compiler))] {
            let module = self.add_module(name, format!("<library>/{name}.py"), "", true);
            self.program.modules[module].names = names;
            self.importable.insert(name, module);
        }
    }

    fn scope(&mut self, module: ModuleId, position: usize) -> Scope<'_> {
        Scope::new(&self.program, &mut self.notes, module, position)
    }
}

impl Program {
    fn is_library(&self, module: ModuleId) -> bool {
        self.modules[module].is_library
    }

    fn add_global(&self, name: String, span: Span, annotation: Option<TypeExpr>) -> GlobalDefId {
        self.globals.push(GlobalDef { name, span, annotation, assigned_in: None })
    }
}
