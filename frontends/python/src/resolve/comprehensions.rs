//! Comprehensions, which are loops in the function that they are in, with variables of their own.

use ruff_python_ast as ast;

use super::assignments::Assignments;
use super::scope::Scope;
use super::tree::{Container, Expr, ExprKind, Statement, StatementKind};

impl Scope<'_> {
    /// `parts` are the item, or the key and the value.
    pub fn comprehension(
        &mut self,
        container: Container,
        parts: &[&ast::Expr],
        clauses: &[ast::Comprehension],
    ) -> ExprKind {
        let (first, span) = (self.expression(&clauses[0].iter), self.span(parts[0]));
        // Only the first iterable sees the names of a class's body.
        let class_names = std::mem::take(&mut self.class_names);
        let statements = self.clauses(clauses, first, &mut |scope| {
            StatementKind::Collect(parts.iter().map(|part| scope.expression(part)).collect()).at(span)
        });
        self.class_names = class_names;
        ExprKind::Comprehension(container, statements)
    }

    /// The loops and tests of `clauses` around `innermost`. `first` is the first one's iterable.
    pub fn clauses(
        &mut self,
        clauses: &[ast::Comprehension],
        first: Expr,
        innermost: &mut dyn FnMut(&mut Self) -> Statement,
    ) -> Vec<Statement> {
        let (mut statements, mut hidden, certain) = (Vec::new(), Vec::new(), self.frame().certain.len());
        let names: indexmap::IndexSet<&str> = clauses
            .iter()
            .flat_map(|clause| Assignments::of_expression(&clause.target).variables.into_keys())
            .collect();
        for name in names {
            let name = self.mangled(name);
            hidden.push((self.frame().names.get(&name).copied(), name.clone()));
            statements.push(StatementKind::Renew(self.add_local(&name)).at(first.span));
        }
        self.frame().comprehension_depth += 1;
        statements.push(self.clause(clauses, first, innermost));
        let frame = self.frame();
        frame.comprehension_depth -= 1;
        frame.certain.truncate(certain);
        for (meaning, name) in hidden {
            match meaning {
                Some(meaning) => frame.names.insert(name, meaning),
                None => frame.names.remove(&name),
            };
        }
        statements
    }

    fn clause(
        &mut self,
        clauses: &[ast::Comprehension],
        iterable: Expr,
        innermost: &mut dyn FnMut(&mut Self) -> Statement,
    ) -> Statement {
        let (clause, rest) = (&clauses[0], &clauses[1..]);
        if clause.is_async {
            self.unsupported(clause, "`async for` is");
        }
        let target = self.target(&clause.target);
        let conditions: Vec<Expr> = clause.ifs.iter().map(|condition| self.expression(condition)).collect();
        let inner = match rest.first() {
            Some(next) => {
                let iterable = self.expression(&next.iter);
                self.clause(rest, iterable, innermost)
            }
            None => innermost(self),
        };
        let body = conditions
            .into_iter()
            .rfold(inner, |inner, condition| condition.choosing(vec![inner], Vec::new()));
        StatementKind::For { target, iterable, body: vec![body], otherwise: Vec::new() }.at(self.span(clause))
    }
}
