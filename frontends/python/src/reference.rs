//! The page that lists the library, made from the library. The test keeps it current; `./dev reference` rewrites it.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use crate::library::{FILES, WHEN_SPELT};
use crate::resolve::tree::{Binding, ClassDefId, Member, Program};

fn modules() -> Vec<&'static str> {
    let mut modules: Vec<&str> =
        FILES.iter().map(|file| file.name).filter(|name| !name.starts_with('_')).collect();
    modules.sort_unstable();
    modules
}

/// A program that has all of the library read.
pub fn use_of_everything() -> String {
    let spelt: Vec<&str> = WHEN_SPELT.iter().flat_map(|(_, names)| *names).copied().collect();
    format!("import {}\nfrom typing import *\n# {}\n", modules().join(", "), spelt.join(" "))
}

fn page() -> String {
    let resolved = crate::resolve::resolve("all.py", &use_of_everything(), None, &Default::default());
    assert_eq!(resolved.errors, []);
    let program = &resolved.program;
    let mut page = "# The Python library\n\nMade from the library by `./dev reference`. \
        [Typed Python](../python.md) has the limits, and the differences from CPython.\n"
        .to_owned();
    let builtins = program.builtins.iter().filter(|(name, _)| !name.starts_with('_') || name.ends_with("__"));
    section(program, "builtins", builtins, &mut page);
    for name in modules() {
        let module = &program.modules[program.library_module(name).expect("it was imported")];
        section(program, name, module.names.iter().filter(|(name, _)| module.offers(name)), &mut page);
    }
    page
}

fn section<'p>(
    program: &'p Program,
    title: &str,
    names: impl Iterator<Item = (&'p String, &'p Binding)>,
    page: &mut String,
) {
    let names: BTreeMap<&str, Binding> = names.map(|(name, &binding)| (name.as_str(), binding)).collect();
    write!(page, "\n## {title}\n\n{}\n", listed(names.keys().copied())).unwrap();
    let mut rows = String::new();
    for (name, binding) in names {
        let Binding::Class(class) = binding else { continue };
        let is_another_name = title == "typing" && !name.ends_with("IO")
            || program.class_name(class) != name && title == "builtins";
        let members = members(program, class);
        if !members.is_empty() && !is_another_name {
            writeln!(rows, "| `{name}` | {} |", listed(members.into_iter())).unwrap();
        }
    }
    if !rows.is_empty() {
        write!(page, "\n| class | members, besides special methods |\n| --- | --- |\n{rows}").unwrap();
    }
}

/// Those of a class and of its private bases. A public base has its own row.
fn members(program: &Program, class: ClassDefId) -> Vec<&str> {
    let order = program.classes[class].order.iter().map(|&owner| (owner, &program.classes[owner]));
    let owners = order.filter(|&(owner, definition)| owner == class || definition.name.starts_with('_'));
    let mut names: Vec<&str> = owners
        .flat_map(|(_, owner)| {
            let members = owner.members.iter().filter(|(_, member)| **member != Member::Disabled);
            members.map(|(name, _)| name).chain(owner.fields.keys())
        })
        .map(String::as_str)
        .filter(|name| !name.starts_with('_') && !name.contains('.'))
        .collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn listed<'p>(names: impl Iterator<Item = &'p str>) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_list_of_the_library_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/reference/library.md");
    if std::env::var_os("TERRACE_WRITE_REFERENCE").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == page(), "run ./dev reference");
}
