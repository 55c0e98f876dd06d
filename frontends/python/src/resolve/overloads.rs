//! A program's `@overload` signatures. They have no code, and only tell which result a call has.

use ruff_python_ast::{self as ast, Stmt};

use super::assignments::Assignments;
use super::decorators::is_stub;
use super::scope::Scope;
use super::tree::{FunctionDef, FunctionDefId, FunctionKind};

impl Scope<'_> {
    /// The signatures among `before` that describe the function `id`, which follows them.
    pub fn stubs(&mut self, id: FunctionDefId, kind: FunctionKind, before: &[Stmt]) -> Vec<FunctionDefId> {
        let name = &self.program.functions[id].name;
        let stubs = before.iter().rev().map_while(Stmt::as_function_def_stmt);
        let stubs: Vec<_> = stubs.take_while(|each| is_stub(each) && each.name.as_str() == name).collect();
        // Types do not tell literals apart, so the first signature that fits might be the wrong one.
        if stubs.iter().any(|stub| self.text_of(&*stub.parameters).contains("Literal")) {
            return Vec::new();
        }
        let stubs = stubs.into_iter().rev().map(|stub| self.quietly(|scope| scope.stub(id, kind, stub)));
        stubs.collect::<Option<_>>().unwrap_or_default()
    }

    fn stub(
        &mut self,
        of: FunctionDefId,
        kind: FunctionKind,
        stub: &ast::StmtFunctionDef,
    ) -> Option<FunctionDefId> {
        let (head, assignments) = (&self.program.functions[of], Assignments::default());
        let id = self.program.declare_function(&head.name, self.span(&stub.name), head.class, 0..0);
        let mut stub = stub.clone();
        let lists = &mut stub.parameters;
        // A default is never used, and is often written `...`.
        for parameter in lists.posonlyargs.iter_mut().chain(&mut lists.args).chain(&mut lists.kwonlyargs) {
            if let Some(default) = &mut parameter.default {
                **default =
                    ast::ExprNoneLiteral { range: parameter.range, node_index: Default::default() }.into();
            }
        }
        let errors_before = self.notes.errors.len();
        let signature = self.signature(id, kind, &stub, &assignments);
        self.enter(&signature, &assignments);
        let definition = self.leave(&self.program.functions[id], signature, Vec::new());
        self.program.define_function(id, FunctionDef { is_generated: true, ..definition });
        (self.notes.errors.len() == errors_before).then_some(id)
    }
}
