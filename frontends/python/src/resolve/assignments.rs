//! Finds the names and attributes that a body assigns, which in Python is what declares them.

use indexmap::IndexMap;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::TextRange;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Assignments<'a> {
    /// Assigned names, each with its first assignment.
    pub variables: IndexMap<&'a str, TextRange>,
    /// Names that a `def`, `class`, `import` or `type` statement binds.
    pub definitions: IndexMap<&'a str, TextRange>,
    pub declared_global: IndexMap<&'a str, TextRange>,
    /// Declarations of `global` or `nonlocal` that follow a use of the name.
    pub late_declarations: Vec<&'a ast::Identifier>,
    /// Names declared `nonlocal`.
    pub captured: FxHashSet<&'a str>,
    /// Each assignment to `name.attribute`.
    pub attributes: Vec<(&'a str, &'a ast::Identifier)>,
    pub annotated: Vec<&'a ast::StmtAnnAssign>,
    pub yields: bool,
    pub returns_a_value: bool,
    seen: FxHashSet<&'a str>,
}

impl<'a> Assignments<'a> {
    pub fn of(body: &'a [Stmt]) -> Self {
        let mut assignments = Self::default();
        assignments.visit_body(body);
        assignments
    }

    fn define(&mut self, name: &'a ast::Identifier) {
        let first_part = name.as_str().split('.').next().unwrap_or_default();
        self.definitions.entry(first_part).or_insert(name.range);
    }
}

impl<'a> Visitor<'a> for Assignments<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => self.define(&function.name),
            Stmt::ClassDef(class) => self.define(&class.name),
            Stmt::Import(ast::StmtImport { names, .. })
            | Stmt::ImportFrom(ast::StmtImportFrom { names, .. }) => {
                for alias in names {
                    self.define(alias.asname.as_ref().unwrap_or(&alias.name));
                }
            }
            Stmt::TypeAlias(alias) => {
                if let Expr::Name(name) = &*alias.name {
                    self.definitions.entry(name.id.as_str()).or_insert(name.range);
                }
            }
            Stmt::Global(global) => {
                for name in &global.names {
                    if self.seen.contains(name.as_str()) {
                        self.late_declarations.push(name);
                    }
                    self.declared_global.entry(name.as_str()).or_insert(name.range);
                }
            }
            Stmt::Nonlocal(nonlocal) => self.captured.extend(nonlocal.names.iter().map(|name| name.as_str())),
            // An update needs a field that exists, so it declares none.
            Stmt::AugAssign(update) if update.target.is_attribute_expr() => self.visit_expr(&update.value),
            Stmt::Return(ast::StmtReturn { value: Some(value), .. }) => {
                self.returns_a_value |= !value.is_none_literal_expr();
                self.visit_expr(value);
            }
            Stmt::AnnAssign(annotated) => {
                self.annotated.push(annotated);
                visitor::walk_stmt(self, statement);
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) => {
                self.seen.insert(name.id.as_str());
                if !name.ctx.is_load() {
                    self.variables.entry(name.id.as_str()).or_insert(name.range);
                }
            }
            Expr::Attribute(attribute) => {
                if let (Expr::Name(object), true) = (&*attribute.value, attribute.ctx.is_store()) {
                    self.attributes.push((object.id.as_str(), &attribute.attr));
                }
                self.visit_expr(&attribute.value);
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => self.yields = true,
            // These have scopes of their own.
            Expr::Lambda(_)
            | Expr::ListComp(_)
            | Expr::SetComp(_)
            | Expr::DictComp(_)
            | Expr::Generator(_) => {}
            _ => visitor::walk_expr(self, expression),
        }
    }
}

/// The names that `statement` has assigned whenever it completes.
pub fn certainly_assigned(statement: &Stmt) -> Vec<&str> {
    match statement {
        Stmt::Assign(_) | Stmt::AnnAssign(ast::StmtAnnAssign { value: Some(_), .. }) => {
            Assignments::of(std::slice::from_ref(statement)).variables.into_keys().collect()
        }
        _ => Vec::new(),
    }
}

/// Whether running `statement` cannot call any of the user's functions.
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
        Stmt::Import(_) | Stmt::ImportFrom(_) | Stmt::Pass(_) => true,
        _ => false,
    }
}

fn is_inert_value(value: &Expr) -> bool {
    match value {
        Expr::List(ast::ExprList { elts, .. }) | Expr::Tuple(ast::ExprTuple { elts, .. }) => {
            elts.iter().all(is_inert_value)
        }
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
