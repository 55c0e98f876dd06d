//! Finds the names and attributes that a body assigns, which in Python is what declares them.

use indexmap::{IndexMap, IndexSet};
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::TextRange;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Assignments<'a> {
    /// Assigned names, each with its first assignment.
    pub variables: IndexMap<&'a str, TextRange>,
    pub functions: IndexMap<&'a str, TextRange>,
    /// Names that a `class` or `type` statement binds.
    pub types: IndexMap<&'a str, TextRange>,
    pub imports: Vec<&'a Stmt>,
    /// Variables and functions that may be bound more than once, or unbound.
    pub rebound: FxHashSet<&'a str>,
    pub unbound: FxHashSet<&'a str>,
    pub declared_global: IndexMap<&'a str, TextRange>,
    pub declared_nonlocal: IndexMap<&'a str, TextRange>,
    /// Declarations of `global` or `nonlocal` that follow a use of the name.
    pub late_declarations: Vec<&'a ast::Identifier>,
    /// Names that a function inside declares `nonlocal`, and those that one declares `global` and assigns.
    pub nonlocal_inside: FxHashSet<&'a str>,
    pub global_inside: IndexSet<(&'a str, TextRange)>,
    /// Names that a function inside declares `global`.
    pub declared_global_inside: FxHashSet<&'a str>,
    /// Each assignment to `name.attribute`.
    pub attributes: Vec<(&'a str, &'a ast::Identifier)>,
    pub annotated: Vec<&'a ast::StmtAnnAssign>,
    pub yields: bool,
    pub returns_a_value: bool,
    /// It names `NotImplemented`, or returns what an operator's method does.
    pub declines: bool,
    /// The names that it spells outside lambdas and generator expressions.
    pub named: FxHashSet<&'a str>,
    seen: FxHashSet<&'a str>,
    loop_depth: usize,
}

impl<'a> Assignments<'a> {
    pub fn of(body: &'a [Stmt]) -> Self {
        let mut assignments = Self::default();
        assignments.visit_body(body);
        assignments
    }

    pub fn of_expression(expression: &'a Expr) -> Self {
        let mut assignments = Self::default();
        assignments.visit_expr(expression);
        assignments
    }

    /// What the patterns and guards assign.
    pub fn of_cases(cases: &'a [ast::MatchCase]) -> Self {
        let mut assignments = Self::default();
        for case in cases {
            assignments.visit_pattern(&case.pattern);
            case.guard.iter().for_each(|guard| assignments.visit_expr(guard));
        }
        assignments
    }

    pub fn of_generator(generator: &'a Expr) -> Self {
        let mut inner = Self::default();
        visitor::walk_expr(&mut inner, generator);
        inner
    }

    pub fn binds(&self, name: &str) -> bool {
        self.variables.contains_key(name) || self.functions.contains_key(name)
    }

    fn note_binding(&mut self, name: &'a str) {
        self.seen.insert(name);
        if self.binds(name) || self.loop_depth > 0 {
            self.rebound.insert(name);
        }
    }

    fn assign(&mut self, name: &'a str, range: TextRange) {
        self.note_binding(name);
        self.variables.entry(name).or_insert(range);
    }

    fn unbind(&mut self, name: &'a str, range: TextRange) {
        self.assign(name, range);
        self.rebound.insert(name);
        self.unbound.insert(name);
    }

    fn repeatedly(&mut self, visit: impl FnOnce(&mut Self)) {
        self.loop_depth += 1;
        visit(self);
        self.loop_depth -= 1;
    }

    fn visit_defaults(&mut self, parameters: &'a ast::Parameters) {
        parameters
            .iter_non_variadic_params()
            .filter_map(|each| each.default())
            .for_each(|each| self.visit_expr(each));
    }

    fn look_inside(&mut self, body: &'a [Stmt]) {
        let inner = Self::of(body);
        self.nonlocal_inside.extend(inner.declared_nonlocal.keys().chain(&inner.nonlocal_inside));
        self.declared_global_inside.extend(inner.declared_global.keys().chain(&inner.declared_global_inside));
        let assigned = inner.declared_global.iter().filter(|(name, _)| inner.binds(name));
        self.global_inside.extend(assigned.map(|(&name, &range)| (name, range)));
        self.global_inside.extend(inner.global_inside);
    }

    fn declare(&mut self, names: &'a [ast::Identifier], is_global: bool) {
        for name in names {
            if self.seen.contains(name.as_str()) {
                self.late_declarations.push(name);
            }
            let declared = if is_global { &mut self.declared_global } else { &mut self.declared_nonlocal };
            declared.entry(name.as_str()).or_insert(name.range);
        }
    }
}

impl<'a> Visitor<'a> for Assignments<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.visit_defaults(&function.parameters);
                self.note_binding(function.name.as_str());
                self.functions.entry(function.name.as_str()).or_insert(function.name.range);
                self.look_inside(&function.body);
            }
            Stmt::ClassDef(class) => {
                self.types.entry(class.name.as_str()).or_insert(class.name.range);
                self.look_inside(&class.body);
            }
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.imports.push(statement),
            Stmt::TypeAlias(alias) => {
                if let Expr::Name(name) = &*alias.name {
                    self.types.entry(name.id.as_str()).or_insert(name.range);
                }
            }
            Stmt::Global(global) => self.declare(&global.names, true),
            Stmt::Nonlocal(nonlocal) => self.declare(&nonlocal.names, false),
            // An update needs a field that exists, so it declares none.
            Stmt::AugAssign(update) if update.target.is_attribute_expr() => self.visit_expr(&update.value),
            Stmt::Return(ast::StmtReturn { value: Some(value), .. }) => {
                self.returns_a_value |= !value.is_none_literal_expr();
                let method = value.as_call_expr().and_then(|call| call.func.as_attribute_expr());
                self.declines |=
                    method.is_some_and(|method| super::operators::is_binary_method(&method.attr));
                self.visit_expr(value);
            }
            Stmt::AnnAssign(annotated) => {
                self.annotated.push(annotated);
                visitor::walk_stmt(self, statement);
            }
            Stmt::For(_) | Stmt::While(_) => self.repeatedly(|this| visitor::walk_stmt(this, statement)),
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|name| self.unbind(name.as_str(), name.range));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        let name = match pattern {
            ast::Pattern::MatchAs(ast::PatternMatchAs { name, .. })
            | ast::Pattern::MatchStar(ast::PatternMatchStar { name, .. })
            | ast::Pattern::MatchMapping(ast::PatternMatchMapping { rest: name, .. }) => name.as_ref(),
            _ => None,
        };
        name.iter().for_each(|name| self.assign(name.as_str(), name.range));
        visitor::walk_pattern(self, pattern);
    }

    /// The targets are the comprehension's own, but a `:=` in it assigns a variable of the function.
    fn visit_comprehension(&mut self, clause: &'a ast::Comprehension) {
        std::iter::once(&clause.iter).chain(&clause.ifs).for_each(|each| self.visit_expr(each));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.named.extend(expression.as_name_expr().map(|name| name.id.as_str()));
        match expression {
            Expr::Name(name) if name.ctx.is_del() => self.unbind(name.id.as_str(), name.range),
            Expr::Name(name) if name.ctx.is_store() => self.assign(name.id.as_str(), name.range),
            Expr::Name(name) => {
                self.declines |= name.id == "NotImplemented";
                self.seen.insert(name.id.as_str());
            }
            Expr::Attribute(attribute) => {
                if let (Expr::Name(object), true) = (&*attribute.value, attribute.ctx.is_store()) {
                    self.attributes.push((object.id.as_str(), &attribute.attr));
                }
                self.visit_expr(&attribute.value);
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => {
                self.yields = true;
                visitor::walk_expr(self, expression);
            }
            Expr::Lambda(lambda) => lambda.parameters.iter().for_each(|each| self.visit_defaults(each)),
            Expr::Generator(_) => {
                let inner = Self::of_generator(expression);
                inner.variables.iter().for_each(|(name, &range)| self.assign(name, range));
                self.rebound.extend(inner.variables.keys());
                self.nonlocal_inside.extend(inner.variables.keys());
            }
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) => {
                self.repeatedly(|this| visitor::walk_expr(this, expression))
            }
            _ => visitor::walk_expr(self, expression),
        }
    }
}

/// The names that `statement` has assigned whenever it completes.
pub fn certainly_assigned(statement: &Stmt) -> Vec<&str> {
    let targets = match statement {
        Stmt::Assign(assign) => &assign.targets[..],
        Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(_), .. }) => std::slice::from_ref(&**target),
        _ => &[],
    };
    targets.iter().flat_map(|target| Assignments::of_expression(target).variables.into_keys()).collect()
}

/// Whether running `statement` cannot call any of the module's functions, unless by an import or a decorator.
pub fn is_inert(statement: &Stmt) -> bool {
    match statement {
        Stmt::FunctionDef(function) => function
            .parameters
            .iter_non_variadic_params()
            .all(|parameter| parameter.default.as_deref().is_none_or(is_inert_value)),
        Stmt::ClassDef(class) => class.body.iter().all(is_inert),
        Stmt::Assign(assign) => {
            assign.targets.iter().all(Expr::is_name_expr) && is_inert_value(&assign.value)
        }
        Stmt::AnnAssign(assign) => {
            assign.target.is_name_expr() && assign.value.as_deref().is_none_or(is_inert_value)
        }
        Stmt::Expr(statement) => is_inert_value(&statement.value),
        Stmt::Import(_) | Stmt::ImportFrom(_) | Stmt::Pass(_) | Stmt::TypeAlias(_) => true,
        _ => false,
    }
}

fn is_inert_value(value: &Expr) -> bool {
    match value {
        Expr::List(ast::ExprList { elts, .. }) | Expr::Tuple(ast::ExprTuple { elts, .. }) => {
            elts.iter().all(is_inert_value)
        }
        Expr::Dict(dictionary) => dictionary.items.is_empty(),
        _ => value.is_name_expr() || is_literal_arithmetic(value),
    }
}

fn is_literal_arithmetic(value: &Expr) -> bool {
    match value {
        Expr::UnaryOp(unary) => is_literal_arithmetic(&unary.operand),
        Expr::BinOp(binary) => is_literal_arithmetic(&binary.left) && is_literal_arithmetic(&binary.right),
        _ => value.is_literal_expr(),
    }
}
