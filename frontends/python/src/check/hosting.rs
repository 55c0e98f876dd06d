//! What a host can reach in a script: its functions, the host's own, and the types that pass between them.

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
        let structs: Vec<Type> =
            structs.into_iter().map(|initializer| self.functions[initializer].parameters[0]).collect();
        structs.iter().for_each(|&class| self.instantiate(class, None));
        let ((lists, callbacks, coroutines), failure) =
            (Default::default(), self.hosting_function("failure", &[]));
        let mut boundary = Boundary { exports, imports, structs, lists, callbacks, coroutines, failure };
        self.add_operations(types, &mut boundary);
        Some(boundary)
    }

    /// Adds the functions through which a host works on values of `types`, and of their parts.
    fn add_operations(&mut self, mut types: IndexSet<Type>, boundary: &mut Boundary) {
        let (known, mut next) = (self.known, 0);
        while let Some(&ty) = types.get_index(next) {
            next += 1;
            match self.types.kind(ty).clone() {
                TypeKind::Tuple(parts) | TypeKind::Union(parts) => types.extend(parts.iter()),
                TypeKind::Object(class, item) if class == known.list => {
                    types.insert(item[0]);
                    boundary.lists.push(
                        ["empty", "append", "length", "item"].map(|name| self.hosting_function(name, &item)),
                    );
                }
                // `Callable[..., R]` does not say what to pass.
                TypeKind::Interface(class, parts) if class == known.callable && parts[0] != Type::NONE => {
                    types.extend(parts.iter());
                    boundary.callbacks.push(self.hosting_function("call", &[ty, parts[0], parts[1]]));
                }
                TypeKind::Interface(class, item) if class == known.iterator => {
                    types.insert(item[0]);
                    let functions = ["resume_iterator", "close_iterator"];
                    boundary
                        .coroutines
                        .push(functions.map(|name| self.hosting_function(name, &[item[0], ty])));
                }
                TypeKind::Object(class, parts) if class == known.generator => {
                    types.extend(parts.iter());
                    let functions = ["resume_generator", "close_generator"];
                    boundary.coroutines.push(functions.map(|name| self.hosting_function(name, &parts)));
                    self.hosting_function("as_iterator", &parts);
                }
                _ => {}
            }
        }
    }

    fn hosting_function(&mut self, name: &str, type_arguments: &[Type]) -> FunctionId {
        let definition =
            self.program.library_function("_hosting", name).expect("the library has the function");
        let function = self.instance(definition, type_arguments);
        self.require(function, None);
        function
    }
}
