//! Tells a host where to find things in the module.

use terrace_pipeline::{Bindings, CoroutineClass, ListClass};

use super::Emitter;
use crate::check::tree::{Boundary, FunctionId};

impl Emitter<'_> {
    pub(super) fn bind(&mut self, boundary: &Boundary, bindings: &mut Bindings) {
        let (program, checked) = (self.program, self.checked);
        let named = |&function: &FunctionId| {
            (
                program.qualified_name(&program.functions[checked.functions[function].definition]),
                self.function_symbol(function),
            )
        };
        let is_kept = |(name, _): &(String, _)| bindings.skipped.iter().all(|skipped| skipped.0 != *name);
        bindings.exports = boundary.exports.iter().map(named).filter(is_kept).collect();
        bindings.imports = boundary.imports.iter().map(named).collect();
        bindings.failure = Some(self.function_symbol(boundary.failure));
        for functions in &boundary.lists {
            let [empty, append, length, item] = functions.map(|function| self.function_symbol(function));
            bindings.lists.push(ListClass::new(empty, append, length, item));
        }
        bindings.callbacks = boundary.callbacks.iter().map(|&call| self.function_symbol(call)).collect();
        for functions in &boundary.coroutines {
            let [resume, close] = functions.map(|function| self.function_symbol(function));
            bindings.coroutines.push(CoroutineClass::new(resume, close));
        }
        for &ty in &boundary.structs {
            bindings.structs.push((checked.types.display(ty), self.class_symbol(ty)));
        }
    }
}
