//! Functions that make generic functions, such as a decorator with arguments.
//!
//! In `def retry[T](times: int) -> Callable[[T], T]`, no call can decide `T`. It belongs to the function that is
//! returned, so that one gets the type parameter, and the result is exactly what the body returns.

use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::scope::Scope;
use super::syntax::split_subscript;
use super::tree::Binding;

impl Scope<'_> {
    /// Whether only the `Callable` that `function` returns, and the functions in it, speak of these names.
    pub fn leaves_to_its_result(&mut self, function: &ast::StmtFunctionDef, names: &[&str]) -> bool {
        let result = function.returns.as_deref().and_then(|result| self.peek(split_subscript(result).0));
        let mut own_statements = function.body.iter().filter(|each| !each.is_function_def_stmt());
        result == Some(Binding::Class(self.program.builtin_class("_Callable")))
            && !names.is_empty()
            && !self.mentions(&*function.parameters, names)
            && !own_statements.any(|statement| self.mentions(statement, names))
    }

    /// The type parameters in brackets that `function` has, and whether it has handed its own down.
    pub fn own_type_parameters(
        &mut self,
        function: &ast::StmtFunctionDef,
    ) -> (Option<ast::TypeParams>, bool) {
        let Some(stated) = function.type_params.as_deref() else {
            let is_taken = self
                .handed_down
                .as_ref()
                .is_some_and(|list| self.mentions(&*function.parameters, &names(list)));
            return (self.handed_down.take_if(|_| is_taken), false);
        };
        if !self.leaves_to_its_result(function, &names(stated)) {
            return (Some(stated.clone()), false);
        }
        self.handed_down = Some(stated.clone());
        (None, true)
    }

    /// The text is searched, since an annotation may be in quotes.
    fn mentions(&self, code: impl Ranged, names: &[&str]) -> bool {
        let text = &self.program.modules[self.module].text[code.range()];
        text.split(|each: char| !each.is_alphanumeric() && each != '_').any(|word| names.contains(&word))
    }
}

fn names(list: &ast::TypeParams) -> Vec<&str> {
    list.iter().map(|parameter| parameter.name().as_str()).collect()
}
