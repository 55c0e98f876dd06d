//! Makes docs/reference/dotnet-library.md from the core library.

use crate::LIBRARY;
use crate::read::{Access, TypeDef};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const HEADING: &str = "# The core library for .NET

The public types of [the core library](../dotnet.md#the-core-library), with the names of their members. A name may lack some of its
overloads; `terrace check` says which. `./dev reference` makes this page from the library.
";

/// The namespace and the name of a type, unless programs cannot see it.
fn visible_name(ty: &TypeDef<'static>) -> Option<(&'static str, String)> {
    let name = match ty.name.split_once('`') {
        Some((name, _)) => format!("{name}<{}>", ",".repeat(ty.parameters.len() - 1)),
        None => ty.name.to_owned(),
    };
    match ty.enclosing.map(|outer| visible_name(&LIBRARY.types[outer])) {
        _ if !ty.is_public() => None,
        Some(outer) => outer.map(|(namespace, outer)| (namespace, format!("{outer}.{name}"))),
        None => Some((ty.namespace, name)),
    }
}

fn members(ty: &TypeDef<'static>) -> BTreeSet<&'static str> {
    let methods = LIBRARY.methods[ty.methods.clone()].iter().map(|method| (method.name, method.access()));
    let fields = LIBRARY.fields[ty.fields.clone()].iter().map(|field| (field.name, field.access()));
    let names = methods.chain(fields).filter(|member| member.1 != Access::Nobody).map(|member| member.0);
    let is_worth_listing = |name: &&str| !["value__", "BeginInvoke", "EndInvoke"].contains(name);
    let as_written = |name: &'static str| match name {
        ".ctor" => "new",
        _ if name.starts_with("op_") => "operators",
        _ => name.strip_prefix("get_").or(name.strip_prefix("set_")).unwrap_or(name),
    };
    names.filter(is_worth_listing).map(as_written).collect()
}

fn page() -> String {
    let mut namespaces = BTreeMap::<&str, BTreeMap<String, BTreeSet<&str>>>::new();
    for ty in LIBRARY.types.iter().filter(|ty| !ty.name.contains("Attribute")) {
        if let Some((namespace, name)) = visible_name(ty) {
            namespaces.entry(namespace).or_default().insert(name, members(ty));
        }
    }
    let mut page = HEADING.to_owned();
    for (namespace, types) in namespaces {
        page += &format!("\n## {namespace}\n\n| type | members |\n| --- | --- |\n");
        for (name, members) in types {
            page += &format!("| `{name}` | {} |\n", Vec::from_iter(members).join(", "));
        }
    }
    page
}

#[test]
fn the_list_of_the_library_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/reference/dotnet-library.md");
    if std::env::var_os("TERRACE_WRITE_REFERENCE").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page(), "run ./dev reference");
}
