//! The names from outside that some code uses, and whether it may change what they stand for.

use indexmap::IndexSet;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};

use crate::library::is_listed;
use crate::resolve::assignments::Assignments;

/// The functions and methods that only look at a container.
const READERS: &str = "enumerate len list max min print reversed set sorted sum tuple zip";
const READING_METHODS: &str = "copy count get index items keys values";

#[derive(Default)]
pub struct Mentions<'a> {
    pub named: IndexSet<&'a str>,
    /// Those with which it does more than look at their items.
    pub handled: IndexSet<&'a str>,
    /// Those that a function assigns as globals, and those of which an attribute is assigned.
    pub assigned: IndexSet<&'a str>,
}

impl<'a> Mentions<'a> {
    pub fn add(&mut self, statements: &'a [Stmt]) {
        self.visit_body(statements);
    }

    fn look_at(&mut self, container: &'a Expr) {
        match container {
            Expr::Name(name) => _ = self.named.insert(&name.id),
            _ => self.visit_expr(container),
        }
    }

    fn add_function(&mut self, function: &'a ast::StmtFunctionDef) {
        function.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        let defaults = function.parameters.iter_non_variadic_params().filter_map(|each| each.default());
        defaults.for_each(|default| self.visit_expr(default));
        let (assignments, mut inner) = (Assignments::of(&function.body), Self::default());
        inner.add(&function.body);
        let is_outer = |name: &&str| {
            assignments.declared_global.contains_key(name)
                || !assignments.binds(name) && !function.parameters.includes(name)
        };
        self.named.extend(inner.named.into_iter().filter(is_outer));
        self.handled.extend(inner.handled.into_iter().filter(is_outer));
        self.assigned.extend(inner.assigned.into_iter().filter(|name| *name == "cls" || is_outer(name)));
        self.assigned.extend(assignments.declared_global.keys().filter(|name| assignments.binds(name)));
    }
}

impl<'a> Visitor<'a> for Mentions<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => self.add_function(function),
            Stmt::ClassDef(class) => {
                visitor::walk_stmt(self, statement);
                if self.assigned.shift_remove("cls") {
                    self.assigned.insert(&class.name);
                }
            }
            Stmt::AugAssign(update) if let Expr::Name(name) = &*update.target => {
                self.named.insert(&name.id);
                self.handled.insert(&name.id);
                self.visit_expr(&update.value);
            }
            Stmt::For(repeat) => {
                self.look_at(&repeat.iter);
                self.visit_expr(&repeat.target);
                self.visit_body(&repeat.body);
                self.visit_body(&repeat.orelse);
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_comprehension(&mut self, clause: &'a ast::Comprehension) {
        self.look_at(&clause.iter);
        clause.ifs.iter().for_each(|condition| self.visit_expr(condition));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if !name.ctx.is_store() => {
                self.named.insert(&name.id);
                self.handled.insert(&name.id);
            }
            Expr::Attribute(attribute) if !attribute.ctx.is_load() => {
                self.assigned.extend(attribute.value.as_name_expr().map(|object| object.id.as_str()));
                self.visit_expr(&attribute.value);
            }
            Expr::Attribute(method) if is_listed(READING_METHODS, &method.attr) => {
                self.look_at(&method.value)
            }
            Expr::Subscript(item) if item.ctx.is_load() => {
                self.look_at(&item.value);
                self.visit_expr(&item.slice);
            }
            Expr::Compare(chain) => {
                std::iter::once(&*chain.left).chain(&chain.comparators).for_each(|each| self.look_at(each))
            }
            Expr::Call(call) if call.func.as_name_expr().is_some_and(|name| is_listed(READERS, &name.id)) => {
                self.visit_expr(&call.func);
                call.arguments.args.iter().for_each(|argument| self.look_at(argument));
                call.arguments.keywords.iter().for_each(|keyword| self.visit_keyword(keyword));
            }
            _ => visitor::walk_expr(self, expression),
        }
    }
}
