//! What a host can reach in a script: its functions, the host's own, and the classes that are copied between them.

use indexmap::IndexSet;

use super::Checker;
use super::tree::{Boundary, FunctionId};
use super::types::{Type, TypeKind};
use crate::resolve::tree::{Binding, FunctionKind, Member};

impl Checker<'_> {
    /// Checks all that a host needs, if the program has one.
    pub fn check_boundary(&mut self) -> Option<Boundary> {
        let (program, host) = (self.program, self.program.host?);
        let (mut exports, mut imports, mut structs, mut types) =
            (Vec::new(), Vec::new(), Vec::new(), IndexSet::new());
        for id in program.functions.ids() {
            let head = &program.functions[id];
            let is_named = match head.class {
                Some(class) => program.classes[class].members.get(&head.name) == Some(&Member::Method(id)),
                None => {
                    program.modules[head.span.module].names.get(&head.name) == Some(&Binding::Function(id))
                }
            };
            let is_the_users = !self.is_library(head.span)
                && is_named
                && self.is_plain(id)
                && program.function(id).kind != FunctionKind::ClassMethod;
            let list = match (head.span.module == host && !head.text.is_empty(), head.class) {
                (true, None) => &mut imports,
                (true, Some(_)) if head.name == "__init__" => &mut structs,
                _ if is_the_users => &mut exports,
                _ => continue,
            };
            let function = *list.push_mut(self.check_plain(id));
            types
                .extend(self.functions[function].parameters.iter().chain([&self.functions[function].result]));
        }
        let (mut lists, mut next) = (Vec::new(), 0);
        while let Some(&ty) = types.get_index(next) {
            next += 1;
            match self.types.kind(ty).clone() {
                TypeKind::Tuple(parts) | TypeKind::Union(parts) => types.extend(parts.iter()),
                TypeKind::Object(class, item) if class == self.known.list => {
                    types.insert(item[0]);
                    lists.push(
                        ["empty", "append", "length", "item"].map(|name| self.hosting_function(name, &item)),
                    );
                }
                _ => {}
            }
        }
        let structs: Vec<Type> =
            structs.into_iter().map(|initializer| self.functions[initializer].parameters[0]).collect();
        structs.iter().for_each(|&class| self.instantiate(class, None));
        Some(Boundary { exports, imports, structs, lists, failure: self.hosting_function("failure", &[]) })
    }

    fn hosting_function(&mut self, name: &str, type_arguments: &[Type]) -> FunctionId {
        let module = self.program.modules.values().find(|module| module.name == "_hosting");
        let Some(&Binding::Function(definition)) = module.and_then(|module| module.names.get(name)) else {
            panic!("the library lacks the function `{name}`")
        };
        let function = self.instance(definition, type_arguments);
        self.require(function, None);
        function
    }
}
