//! The C header that declares a program's exports.

use std::fmt::Write;

use indexmap::{IndexMap, IndexSet};

use crate::check::Number;
use crate::check::tree::CheckedProgram;
use crate::check::types::{Type, TypeKind};
use crate::library::is_listed;
use crate::resolve::tree::Representation;

/// The names that are free in Python, but not in C or C++.
const RESERVED: &str = "alignas alignof asm auto bool case catch char const constexpr decltype default delete do double \
    enum explicit export extern false float friend goto inline int long mutable namespace new noexcept nullptr operator \
    private protected public register restrict short signed sizeof static struct switch template this throw true typedef \
    typeid typename typeof union unsigned using virtual void volatile xor";

pub fn header(checked: &CheckedProgram) -> String {
    let mut header =
        Header { checked, names: IndexMap::new(), defined: IndexSet::new(), definitions: String::new() };
    let mut functions = String::new();
    for function in checked.exports.iter().map(|&id| &checked.functions[id]) {
        let definition = checked.types.program.function(function.definition);
        let names = definition.parameters.iter().map(|parameter| identifier(&parameter.name));
        let parameters = header.parameters(function.parameters.iter().copied().zip(names));
        let name = definition.export.as_deref().unwrap_or_default();
        _ = writeln!(functions, "{};", header.declare(function.result, &format!("{name}({parameters})")));
    }
    let mut next = 0;
    while let Some((&ty, _)) = header.names.get_index(next) {
        header.define(ty);
        next += 1;
    }
    let declarations: String = header
        .names
        .iter()
        .map(|(&ty, name)| format!("typedef {} {name} {name};\n", header.keyword(ty)))
        .collect();
    let types = if declarations.is_empty() {
        declarations
    } else {
        format!("{declarations}\n{}", header.definitions)
    };
    format!(
        "/* Written by Terrace. */\n#pragma once\n\n#include <stdbool.h>\n#include <stdint.h>\n\n\
        #ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n{types}{functions}\n#ifdef __cplusplus\n}}\n#endif\n"
    )
}

struct Header<'a> {
    checked: &'a CheckedProgram<'a>,
    names: IndexMap<Type, String>,
    defined: IndexSet<Type>,
    definitions: String,
}

fn identifier(name: &str) -> String {
    let name: String = name.chars().map(|each| if each.is_alphanumeric() { each } else { '_' }).collect();
    if is_listed(RESERVED, &name) { name + "_" } else { name }
}

impl Header<'_> {
    fn representation(&self, ty: Type) -> Option<&Representation> {
        self.checked.types.value_class(ty)?.representation.as_ref()
    }

    fn keyword(&self, ty: Type) -> &'static str {
        if self.representation(ty) == Some(&Representation::Union) { "union" } else { "struct" }
    }

    fn record_name(&mut self, ty: Type) -> String {
        if !self.names.contains_key(&ty) {
            let mut name =
                identifier(self.checked.types.display(ty).replace(", ", "_").trim_end_matches(']'));
            let program = self.checked.types.program;
            let exports =
                self.checked.exports.iter().filter_map(|&id| {
                    program.function(self.checked.functions[id].definition).export.as_ref()
                });
            while self.names.values().chain(exports.clone()).any(|taken| *taken == name) {
                name.push('_');
            }
            self.names.insert(ty, name);
        }
        self.names[&ty].clone()
    }

    fn parameters(&mut self, parameters: impl Iterator<Item = (Type, String)>) -> String {
        let all: Vec<String> =
            parameters.map(|(ty, name)| self.declare(ty, &name).trim_end().to_owned()).collect();
        if all.is_empty() { "void".to_owned() } else { all.join(", ") }
    }

    /// `inner`, which is a name or more of a declarator, as a `ty`. What C has no type for is `void`.
    fn declare(&mut self, ty: Type, inner: &str) -> String {
        let types = &self.checked.types;
        let bound = || if inner.starts_with('*') { format!("({inner})") } else { inner.to_owned() };
        let name = types
            .value_class(ty)
            .filter(|class| types.program.is_library(class.span.module))
            .map(|class| class.name.as_str());
        let base = match (types.kind(ty), types.number(ty), name) {
            (TypeKind::Bool, ..) => "bool".to_owned(),
            (_, Some(Number::Signed(bits)), _) => format!("int{bits}_t"),
            (_, Some(Number::Unsigned(bits)), _) => format!("uint{bits}_t"),
            (_, Some(Number::Float(bits)), _) => if bits == 32 { "float" } else { "double" }.to_owned(),
            (&TypeKind::Pointer(item), ..) => return self.declare(item, &format!("*{inner}")),
            (TypeKind::Value(_, parts), _, Some("Array")) if self.is_plain(parts[0]) => {
                return self.declare(parts[0], &format!("{}[{}]", bound(), types.length(parts[1])));
            }
            (TypeKind::Value(_, parts), _, Some("Volatile")) if self.array_items(parts[0]) == parts[0] => {
                return self.declare(parts[0], &format!("volatile {inner}"));
            }
            (TypeKind::Value(_, parts), _, Some("Volatile")) => return self.declare(parts[0], inner),
            (TypeKind::Value(_, parts), _, Some("CFunction")) => {
                let parameters = types.tuple_items(parts[0]).unwrap_or_default();
                let parameters = self.parameters(parameters.iter().map(|&ty| (ty, String::new())));
                return self.declare(parts[1], &format!("(*{inner})({parameters})"));
            }
            _ if matches!(
                self.representation(ty),
                Some(Representation::Struct { .. } | Representation::Union)
            ) =>
            {
                self.record_name(ty)
            }
            _ => "void".to_owned(),
        };
        format!("{base} {inner}")
    }

    /// What an array, perhaps of arrays, holds in the end.
    fn array_items(&self, ty: Type) -> Type {
        let is_wrapper = |representation: &Representation| {
            *representation == Representation::Array || *representation == Representation::Ir("$T".to_owned())
        };
        match self.checked.types.kind(ty) {
            TypeKind::Value(_, parts) if self.representation(ty).is_some_and(is_wrapper) => {
                self.array_items(parts[0])
            }
            _ => ty,
        }
    }

    fn is_plain(&self, ty: Type) -> bool {
        self.checked.records.get(&self.array_items(ty)).map_or_else(
            || {
                self.checked.types.number(self.array_items(ty)).is_some()
                    || matches!(
                        self.checked.types.kind(self.array_items(ty)),
                        TypeKind::Pointer(_) | TypeKind::Value(..)
                    )
            },
            |record| record.is_plain,
        )
    }

    /// Writes a record after those that it contains. One that C has no layout for stays incomplete.
    fn define(&mut self, ty: Type) {
        let Some(record) =
            self.checked.records.get(&ty).filter(|record| record.is_plain && self.defined.insert(ty))
        else {
            return;
        };
        let mut fields = String::new();
        for (name, field) in &record.fields {
            self.define(self.array_items(*field));
            _ = writeln!(fields, "    {};", self.declare(*field, &identifier(name)));
        }
        let is_packed = self.representation(ty) == Some(&Representation::Struct { is_packed: true });
        let (attribute, name) =
            (if is_packed { " __attribute__((packed))" } else { "" }, self.record_name(ty));
        _ = writeln!(self.definitions, "{}{attribute} {name} {{\n{fields}}};\n", self.keyword(ty));
    }
}
