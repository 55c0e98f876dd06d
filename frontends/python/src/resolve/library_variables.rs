//! The variables of the library's modules. Those modules run no statements, so a variable gets its value where it
//! is first read, and costs nothing in a program that does not read it.

use ruff_python_ast as ast;
use rustc_hash::FxHashMap;

use super::Resolver;
use super::class_statements::{ClassBody, Step};
use super::names::{Definition, Outline};
use super::syntax::simple_assignment;
use super::tree::{
    Binding, ClassDefId, ExprKind, FunctionDef, FunctionKind, GlobalDef, GlobalDefId, OnDemand, Special,
};

impl Resolver {
    pub(super) fn define_library_variables(
        &mut self,
        outline: &Outline,
        classes: &FxHashMap<ClassDefId, ClassBody>,
    ) {
        let (names, mut values) = (&self.program.modules[outline.module].names, Vec::new());
        for (statement, definition) in outline.statements.iter().zip(&outline.definitions) {
            if let Definition::Class(class, _) = definition {
                values.extend(classes[class].steps.iter().filter_map(|step| {
                    if let Step::Assign(_, global, value) = *step { Some((global, value)) } else { None }
                }));
            } else if let Some((name, value, _)) = simple_assignment(statement)
                && let Some(&Binding::Global(global)) = names.get(name)
            {
                values.push((global, value));
            }
        }
        for (global, value) in values {
            let mut scope = self.scope(outline.module, 0);
            // `name: T = property(function)` calls the function at each read.
            if let Some(call) = value.as_call_expr()
                && scope.special(&call.func) == Some(Special::Property)
                && let Some(Binding::Function(function)) = scope.peek(&call.arguments.args[0])
            {
                self.program.globals[global].on_demand = Some(OnDemand::Computed(function));
                continue;
            }
            self.program.globals[global].on_demand =
                Some(match scope.is_constant(value) || value.is_attribute_expr() {
                    true => OnDemand::Constant(scope.expression(value)),
                    false => self.first_use(global, value),
                });
        }
    }

    fn first_use(&mut self, global: GlobalDefId, value: &ast::Expr) -> OnDemand {
        let GlobalDef { name, span, annotation, .. } = &self.program.globals[global];
        let (name, span, result) = (name.clone(), *span, annotation.clone());
        assert!(result.is_some(), "the library's `{name}` needs an annotation");
        let id = self.program.declare_function(&format!("{name}$get"), span, None, 0..0);
        let mut scope = self.scope(span.module, 0);
        let flag = Some(scope.builtin_type("bool", Vec::new(), span));
        let [kept, is_kept] = [("value", result.clone()), ("is_kept", flag)].map(|(suffix, annotation)| {
            let global = scope.program.add_global(format!("{name}${suffix}"), span, annotation);
            ExprKind::Global { global, is_bound: true }.at(span)
        });
        let signature = scope.start_signature(FunctionKind::Plain, span);
        scope.enter(&signature, &Default::default());
        let keep = vec![
            kept.clone().assigned(scope.expression(value)),
            is_kept.clone().assigned(ExprKind::Bool(true).at(span)),
        ];
        let statements = vec![is_kept.choosing(Vec::new(), keep), kept.returned()];
        let definition = scope.leave(&scope.program.functions[id], signature, statements);
        self.program.define_function(id, FunctionDef { result, is_generated: true, ..definition });
        OnDemand::Computed(id)
    }
}
