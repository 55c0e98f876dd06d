//! Aliases, type variables, and the type parameters of classes.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};

use super::Resolver;
use super::names::{Definition, Outline, Unsettled};
use super::parse::span_in;
use super::scope::Scope;
use super::syntax::{head, simple_assignment, split_subscript};
use super::tree::{AliasDef, AliasId, Binding, Role, Special, TypeExprKind, TypeParameter, TypeVariableId};
use crate::error::{ModuleId, Span};

impl Resolver {
    pub(super) fn declare_alias(&mut self, name: &str, span: Span) -> Binding {
        let (name, value) = (name.to_owned(), TypeExprKind::Refused.at(span));
        Binding::Alias(self.program.aliases.push(AliasDef {
            name,
            span,
            type_parameters: Vec::new(),
            value,
            is_assigned: false,
            is_new_type: false,
        }))
    }

    /// What `name = value` defines, unless that is a variable.
    pub(super) fn type_definition(
        &mut self,
        name: &str,
        span: Span,
        value: &Expr,
        annotation: Option<&Expr>,
        unsettled: &mut Unsettled,
    ) -> Option<Binding> {
        let module = span.module;
        if let Some(annotation) = annotation {
            let is_alias =
                self.peek(module, annotation, unsettled) == Some(Binding::Special(Special::TypeAlias));
            return is_alias.then(|| self.declare_alias(name, span));
        }
        let role = match (value, self.peek(module, head(value), unsettled)) {
            (Expr::Call(_), Some(Binding::Special(Special::TypeVar))) => Role::Declared,
            (Expr::Call(_), Some(Binding::Special(Special::ParamSpec))) => Role::Signature,
            (Expr::Call(call), Some(Binding::Special(Special::NewType)))
                if call.arguments.args.len() == 2 =>
            {
                let alias = self.declare_alias(name, span);
                if let Binding::Alias(alias) = alias {
                    self.program.aliases[alias].is_new_type = true;
                }
                return Some(alias);
            }
            (Expr::Call(_) | Expr::NoneLiteral(_), _) => return None,
            (_, Some(same @ (Binding::Class(_) | Binding::Alias(_)))) => return Some(same),
            _ => return self.is_type(module, value, unsettled).then(|| self.declare_alias(name, span)),
        };
        Some(self.declare_type_variable(name, role))
    }

    pub(super) fn declare_type_variable(&mut self, name: &str, role: Role) -> Binding {
        let variable = self.program.type_variables.push(TypeParameter::new(name, role));
        self.program.type_variables[variable].variable = Some(variable);
        Binding::TypeVariable(variable)
    }

    fn is_type(&mut self, module: ModuleId, value: &Expr, unsettled: &mut Unsettled) -> bool {
        if let Some(union) = value.as_bin_op_expr().filter(|union| union.op == ast::Operator::BitOr) {
            return self.is_type(module, &union.left, unsettled)
                && self.is_type(module, &union.right, unsettled);
        }
        let (head, arguments) = split_subscript(value);
        match self.peek(module, head, unsettled) {
            // A subscript of an enum is one of its members.
            Some(Binding::Class(class))
                if !self.program.is_library(self.program.classes[class].span.module) =>
            {
                arguments
                    .unwrap_or_default()
                    .iter()
                    .all(|each| each.is_number_literal_expr() || self.is_type(module, each, unsettled))
            }
            Some(Binding::Class(_) | Binding::Alias(_) | Binding::TypeVariable(_)) => true,
            Some(Binding::Special(special)) => special == Special::Any || arguments.is_some(),
            _ => value.is_none_literal_expr(),
        }
    }

    /// Annotations need the number of every definition's type parameters, so those are found first.
    pub(super) fn define_types(&mut self, outlines: &[Outline]) {
        for is_first in [true, false] {
            for outline in outlines {
                for (index, (statement, definition)) in
                    outline.statements.iter().zip(&outline.definitions).enumerate()
                {
                    match (definition, is_first) {
                        (&Definition::Class(id, class), true) => {
                            let mut scope = self.scope(outline.module, index);
                            let takes_numbers = class
                                .decorator_list
                                .iter()
                                .any(|each| scope.special(head(&each.expression)) == Some(Special::IrType));
                            self.program.classes[id].type_parameters = scope.class_parameters(class);
                            self.notes.ir_types.extend(takes_numbers.then_some(id));
                        }
                        _ => self.define_type(statement, (outline.module, index), is_first),
                    }
                }
            }
        }
    }

    fn define_type(&mut self, statement: &Stmt, (module, index): (ModuleId, usize), is_first: bool) {
        let (name, value, stated) = match statement {
            Stmt::TypeAlias(alias) if let Expr::Name(name) = &*alias.name => {
                (name.id.as_str(), &*alias.value, Some(alias))
            }
            _ if let Some((name, value, _)) = simple_assignment(statement) => (name, value, None),
            _ => return,
        };
        let is_here = |span: Span| {
            span.module == module && ruff_text_size::Ranged::range(statement).contains(span.start.into())
        };
        match self.program.modules[module].names.get(name) {
            Some(&Binding::Alias(alias)) if is_here(self.program.aliases[alias].span) => {
                self.define_alias(alias, value, stated, index, is_first)
            }
            Some(&Binding::TypeVariable(variable)) if let (Expr::Call(call), false) = (value, is_first) => {
                self.define_type_variable(variable, call, (module, index))
            }
            _ => {}
        }
    }

    fn define_alias(
        &mut self,
        alias: AliasId,
        value: &Expr,
        stated: Option<&ast::StmtTypeAlias>,
        index: usize,
        is_first: bool,
    ) {
        let AliasDef { span, type_parameters, is_new_type, .. } = &self.program.aliases[alias];
        let value =
            value.as_call_expr().filter(|_| *is_new_type).map_or(value, |call| &call.arguments.args[1]);
        let (module, known) = (span.module, type_parameters.clone());
        let mut scope = self.scope(module, index);
        if is_first {
            let parameters = match stated {
                Some(stated) => scope.type_parameter_list(stated.type_params.as_deref()),
                None => scope.type_variables_in(std::slice::from_ref(value)),
            };
            let definition = &mut self.program.aliases[alias];
            (definition.type_parameters, definition.is_assigned) = (parameters, stated.is_none());
        } else {
            scope.type_parameters = known;
            self.program.aliases[alias].value = scope.type_expression(value, stated.is_none());
        }
    }

    fn define_type_variable(
        &mut self,
        variable: TypeVariableId,
        call: &ast::ExprCall,
        (module, index): (ModuleId, usize),
    ) {
        let mut scope = self.scope(module, index);
        let constraints =
            call.arguments.args.iter().skip(1).map(|each| scope.type_expression(each, true)).collect();
        let bound =
            call.arguments.find_keyword("bound").map(|bound| scope.type_expression(&bound.value, true));
        if let Some(default) = call.arguments.find_keyword("default") {
            self.notes.errors.push(crate::error::Error::unsupported(
                span_in(module, default.range),
                "a default for a type variable is",
            ));
        }
        let definition = &mut self.program.type_variables[variable];
        (definition.bound, definition.constraints) = (bound, constraints);
    }
}

impl Scope<'_> {
    /// The parameters in brackets after a name, still without their bounds.
    pub fn type_parameter_list(&mut self, list: Option<&ast::TypeParams>) -> Vec<TypeParameter> {
        let declared = |parameter: &ast::TypeParam| {
            if parameter.is_type_var_tuple() || parameter.default().is_some() {
                self.unsupported(parameter, "this kind of type parameter is");
            }
            let role = if parameter.is_param_spec() { Role::Signature } else { Role::Declared };
            TypeParameter::new(parameter.name(), role)
        };
        list.iter().flat_map(|list| &list.type_params).map(declared).collect()
    }

    /// Reads the bounds of the type parameters in scope from number `first` on, which `list` declares if it is there.
    pub fn bound_type_parameters(&mut self, list: Option<&ast::TypeParams>, first: usize) {
        for (index, parameter) in (first..).zip(list.iter().flat_map(|list| &list.type_params)) {
            match parameter.as_type_var().and_then(|variable| variable.bound.as_deref()) {
                Some(Expr::Tuple(choices)) => {
                    self.type_parameters[index].constraints =
                        choices.elts.iter().map(|each| self.annotation(each, false)).collect()
                }
                Some(bound) => self.type_parameters[index].bound = Some(self.annotation(bound, false)),
                None => {}
            }
        }
        for parameter in &mut self.type_parameters[first..] {
            *parameter = parameter
                .variable
                .map_or(parameter.clone(), |variable| self.program.type_variables[variable].clone());
        }
    }

    fn class_parameters(&mut self, class: &ast::StmtClassDef) -> Vec<TypeParameter> {
        if class.type_params.is_some() {
            return self.type_parameter_list(class.type_params.as_deref());
        }
        let mut subscripts = class.bases().iter().filter(|base| base.is_subscript_expr());
        let order = subscripts.find(|base| {
            matches!(self.special(split_subscript(base).0), Some(Special::Generic | Special::Protocol))
        });
        self.type_variables_in(order.map_or(class.bases(), std::slice::from_ref))
    }

    /// The type variables that `expressions` name, in the order of their first appearance.
    fn type_variables_in(&mut self, expressions: &[Expr]) -> Vec<TypeParameter> {
        struct Finder<'s, 'r>(&'s mut Scope<'r>, indexmap::IndexSet<TypeVariableId>);

        impl Visitor<'_> for Finder<'_, '_> {
            fn visit_expr(&mut self, expression: &Expr) {
                match self.0.peek(expression) {
                    Some(Binding::TypeVariable(variable)) => _ = self.1.insert(variable),
                    _ => visitor::walk_expr(self, expression),
                }
            }
        }

        let program = self.program;
        let mut finder = Finder(self, indexmap::IndexSet::new());
        expressions.iter().for_each(|expression| finder.visit_expr(expression));
        finder.1.into_iter().map(|variable| program.type_variables[variable].clone()).collect()
    }
}
