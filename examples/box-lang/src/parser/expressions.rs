//! Expressions, by precedence climbing.

use super::tree::{Connective, Expression, Kind, Literal, Operator};
use super::{Parsed, Parser};
use crate::lexer;
use terrace::ir::{Diagnostic, Location};

/// This bounds the height of the tree, which a long chain adds to as much as nesting does.
const MAX_TERMS: usize = 1000;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Lowest,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
}

enum Infix {
    Logical(Connective),
    Operator(Operator),
}

fn infix(text: &str) -> Option<(Precedence, Infix)> {
    let (precedence, operator) = match text {
        "or" => return Some((Precedence::Or, Infix::Logical(Connective::Or))),
        "and" => return Some((Precedence::And, Infix::Logical(Connective::And))),
        "==" => (Precedence::Comparison, Operator::Equal),
        "!=" => (Precedence::Comparison, Operator::NotEqual),
        "<" => (Precedence::Comparison, Operator::Less),
        "<=" => (Precedence::Comparison, Operator::LessOrEqual),
        ">" => (Precedence::Comparison, Operator::Greater),
        ">=" => (Precedence::Comparison, Operator::GreaterOrEqual),
        "+" => (Precedence::Sum, Operator::Add),
        "-" => (Precedence::Sum, Operator::Subtract),
        "*" => (Precedence::Product, Operator::Multiply),
        "/" => (Precedence::Product, Operator::Divide),
        "%" => (Precedence::Product, Operator::Remainder),
        _ => return None,
    };
    Some((precedence, Infix::Operator(operator)))
}

fn node(kind: Kind<'_>, location: Location) -> Expression<'_> {
    Expression { kind: Box::new(kind), location }
}

impl<'a> Parser<'a> {
    /// An expression that is not part of another.
    pub(super) fn expression(&mut self) -> Parsed<Expression<'a>> {
        self.terms = 0;
        self.inner_expression()
    }

    fn inner_expression(&mut self) -> Parsed<Expression<'a>> {
        self.tighter_than(Precedence::Lowest)
    }

    fn count_term(&mut self) -> Parsed<()> {
        self.terms += 1;
        match self.terms > MAX_TERMS {
            true => Err(Diagnostic::error(
                self.next().location,
                format!("this expression has more than {MAX_TERMS} terms"),
            )),
            false => Ok(()),
        }
    }

    fn tighter_than(&mut self, floor: Precedence) -> Parsed<Expression<'a>> {
        self.count_term()?;
        let start = self.next().location;
        let mut left = if floor <= Precedence::Not && self.eat("not") {
            node(Kind::Operate(Operator::Not, vec![self.tighter_than(Precedence::Not)?]), start)
        } else if self.eat("-") {
            node(Kind::Operate(Operator::Negate, vec![self.tighter_than(Precedence::Product)?]), start)
        } else {
            self.with_members()?
        };
        while let Some((precedence, infix)) = infix(self.next().text).filter(|found| found.0 > floor) {
            let (location, right) = (self.take(), self.tighter_than(precedence)?);
            left = match infix {
                Infix::Logical(connective) => node(Kind::Logical(connective, left, right), location),
                Infix::Operator(operator) => node(Kind::Operate(operator, vec![left, right]), location),
            };
        }
        Ok(left)
    }

    fn with_members(&mut self) -> Parsed<Expression<'a>> {
        let mut object = self.primary()?;
        while self.eat(".") {
            self.count_term()?;
            let member = self.name()?;
            let kind = match self.is_at("(") && !self.next().starts_line {
                true => Kind::Call { object, method: member, arguments: self.arguments()? },
                false => Kind::Field { object, field: member },
            };
            object = node(kind, member.location);
        }
        Ok(object)
    }

    fn arguments(&mut self) -> Parsed<Vec<Expression<'a>>> {
        self.parenthesized(Self::inner_expression)
    }

    fn primary(&mut self) -> Parsed<Expression<'a>> {
        let location = self.next().location;
        let kind = if self.eat("(") {
            let inner = self.inner_expression()?;
            return self.expect(")").map(|()| inner);
        } else if self.eat("me") {
            Kind::Me
        } else if self.eat("new") {
            Kind::New { name: self.name()?, arguments: self.arguments()? }
        } else if self.eat("from") {
            let base = self.name()?;
            self.expect(".")?;
            Kind::BaseCall { base, method: self.name()?, arguments: self.arguments()? }
        } else if self.next().kind == lexer::Kind::Name {
            Kind::Name(self.name()?)
        } else {
            Kind::Literal(self.literal()?)
        };
        Ok(node(kind, location))
    }

    fn literal(&mut self) -> Parsed<Literal<'a>> {
        let literal = match (&self.next().kind, self.next().text) {
            (lexer::Kind::Integer(value), _) => Literal::Integer(*value),
            (lexer::Kind::String(value), _) => Literal::String(value),
            (_, "true") => Literal::Boolean(true),
            (_, "false") => Literal::Boolean(false),
            (_, "null") => Literal::Null,
            _ => return self.expected("an expression"),
        };
        self.take();
        Ok(literal)
    }
}
