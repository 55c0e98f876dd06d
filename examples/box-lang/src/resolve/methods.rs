//! Binds the names in one method. What has an error becomes null, so that the rest is still checked.

use super::Errors;
use super::boxes::Boxes;
use super::tree::{Block, BoxId, Expression, Kind, Literal, LocalId, Method, Name, Statement, UsedMembers};
use crate::parser::tree as syntax;
use std::collections::HashMap;
use terrace::ir::Location;

struct Resolver<'a, 'r> {
    owner: BoxId,
    boxes: &'r Boxes<'a>,
    used: &'r mut UsedMembers<'a>,
    errors: &'r mut Errors,
    scopes: Vec<HashMap<&'a str, (LocalId, Location)>>,
    local_count: usize,
    loop_depth: usize,
}

pub fn resolve<'a>(
    method: &syntax::Method<'a>,
    owner: BoxId,
    boxes: &Boxes<'a>,
    used: &mut UsedMembers<'a>,
    errors: &mut Errors,
) -> Method<'a> {
    let mut resolver =
        Resolver { owner, boxes, used, errors, scopes: Vec::new(), local_count: 0, loop_depth: 0 };
    let body = resolver.block(&method.parameters, &method.body);
    Method { name: method.name, arity: method.parameters.len(), local_count: resolver.local_count, body }
}

impl<'a> Resolver<'a, '_> {
    fn declare(&mut self, name: Name<'a>) -> LocalId {
        let (id, scope) = (self.local_count, self.scopes.last_mut().expect("a declaration is in a block"));
        if let Some((_, first)) = scope.insert(name.text, (id, name.location)) {
            self.errors.repeated(name, first);
        }
        self.local_count += 1;
        id
    }

    fn block(&mut self, parameters: &[Name<'a>], statements: &syntax::Block<'a>) -> Block<'a> {
        self.scopes.push(HashMap::new());
        parameters.iter().for_each(|&name| _ = self.declare(name));
        let mut block = Vec::new();
        for (statement, location) in statements {
            block.extend(
                self.statement(statement, *location).into_iter().map(|resolved| (resolved, *location)),
            );
        }
        self.scopes.pop();
        block
    }

    fn statement(&mut self, statement: &syntax::Statement<'a>, location: Location) -> Vec<Statement<'a>> {
        use syntax::Statement as Written;
        vec![match statement {
            Written::Local(declarations) => {
                let declare = |(name, value): &(Name<'a>, _)| {
                    let value = self.or_null(value, location);
                    Statement::SetLocal(self.declare(*name), value)
                };
                return declarations.iter().map(declare).collect();
            }
            Written::Assign { target, value } => return Vec::from_iter(self.assignment(target, value)),
            Written::Evaluate(value) => Statement::Evaluate(self.expression(value)),
            Written::Print(value) => Statement::Print(self.expression(value)),
            Written::If { arms, otherwise } => Statement::If {
                arms: arms
                    .iter()
                    .map(|(condition, body)| (self.expression(condition), self.block(&[], body)))
                    .collect(),
                otherwise: self.block(&[], otherwise),
            },
            Written::Loop { condition, body } => {
                self.loop_depth += 1;
                let (condition, body) = (self.expression(condition), self.block(&[], body));
                self.loop_depth -= 1;
                Statement::Loop { condition, body }
            }
            Written::Break | Written::Continue if self.loop_depth == 0 => {
                self.errors.report(location, "this is not inside a loop");
                return Vec::new();
            }
            Written::Break => Statement::Break,
            Written::Continue => Statement::Continue,
            Written::Return(value) => Statement::Return(self.or_null(value, location)),
        }]
    }

    fn assignment(
        &mut self,
        target: &syntax::Expression<'a>,
        value: &syntax::Expression<'a>,
    ) -> Option<Statement<'a>> {
        let (resolved, value) = (self.kind(target), self.expression(value));
        match resolved? {
            Kind::Local(id) => Some(Statement::SetLocal(id, value)),
            Kind::Field { object, field } => Some(Statement::SetField { object, field, value }),
            _ => {
                self.errors.report(target.location, "only a local or a field can be assigned");
                None
            }
        }
    }

    fn or_null(&mut self, expression: &Option<syntax::Expression<'a>>, location: Location) -> Expression<'a> {
        match expression {
            Some(expression) => self.expression(expression),
            None => Expression { kind: Box::new(Kind::Literal(Literal::Null)), location },
        }
    }

    fn expression(&mut self, expression: &syntax::Expression<'a>) -> Expression<'a> {
        let kind = self.kind(expression).unwrap_or(Kind::Literal(Literal::Null));
        Expression { kind: Box::new(kind), location: expression.location }
    }

    fn all(&mut self, expressions: &[syntax::Expression<'a>]) -> Vec<Expression<'a>> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    fn kind(&mut self, expression: &syntax::Expression<'a>) -> Option<Kind<'a>> {
        use syntax::Kind as Written;
        Some(match &*expression.kind {
            Written::Literal(literal) => Kind::Literal(*literal),
            Written::Name(name) => self.variable(*name)?,
            Written::Me => Kind::Me,
            Written::Field { object, field } => {
                self.used.fields.insert(field.text);
                Kind::Field { object: self.expression(object), field: field.text }
            }
            Written::Call { object, method, arguments } => {
                self.used.methods.entry(method.text).or_default().insert(arguments.len());
                Kind::Call {
                    object: self.expression(object),
                    method: method.text,
                    arguments: self.all(arguments),
                }
            }
            Written::BaseCall { base, method, arguments } => self.base_call(*base, *method, arguments)?,
            Written::New { name, arguments } => self.construction(*name, arguments)?,
            Written::Operate(operator, operands) => Kind::Operate(*operator, self.all(operands)),
            Written::Logical(connective, left, right) => {
                Kind::Logical(*connective, self.expression(left), self.expression(right))
            }
        })
    }

    fn variable(&mut self, name: Name<'a>) -> Option<Kind<'a>> {
        let local = self.scopes.iter().rev().find_map(|scope| scope.get(name.text));
        let found = local
            .map(|&(id, _)| Kind::Local(id))
            .or_else(|| self.boxes.find_static(name.text).map(Kind::Static));
        if found.is_none() && self.boxes.has(name.text) {
            self.errors.report(
                name.location,
                format!("`{}` is not a static box, so it is made with `new`", name.text),
            );
        } else if found.is_none() {
            let known =
                self.scopes.iter().flat_map(|scope| scope.keys().copied()).chain(self.boxes.static_names());
            self.errors.unknown(name, format!("`{}` is not declared", name.text), known);
        }
        found
    }

    fn base_call(
        &mut self,
        base: Name<'a>,
        method: Name<'a>,
        arguments: &[syntax::Expression<'a>],
    ) -> Option<Kind<'a>> {
        let (arguments, id) = (self.all(arguments), self.boxes.find(base, self.errors)?);
        if !self.boxes.orders[self.owner][1..].contains(&id) {
            let owner = self.boxes.definitions[self.owner].name.text;
            self.errors.report(base.location, format!("`{owner}` does not inherit from `{}`", base.text));
        }
        Some(Kind::BaseCall {
            method: self.boxes.callee(id, method, arguments.len(), self.errors)?,
            arguments,
        })
    }

    fn construction(&mut self, name: Name<'a>, arguments: &[syntax::Expression<'a>]) -> Option<Kind<'a>> {
        let (arguments, id) = (self.all(arguments), self.boxes.find(name, self.errors)?);
        if self.boxes.definitions[id].is_static {
            self.errors
                .report(name.location, format!("`{}` is static, so its name is its only object", name.text));
        }
        Some(Kind::New {
            id,
            birth: self.boxes.birth(id, arguments.len(), name.location, self.errors),
            arguments,
        })
    }
}
