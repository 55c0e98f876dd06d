//! Blocks and their statements.

use super::tree::{Block, Expression, Name, Statement};
use super::{Parsed, Parser};

impl<'a> Parser<'a> {
    pub(super) fn block(&mut self) -> Parsed<Block<'a>> {
        self.braced(|parser| {
            let location = parser.next().location;
            Ok((parser.statement()?, location))
        })
    }

    fn statement(&mut self) -> Parsed<Statement<'a>> {
        if self.eat("if") {
            self.conditional()
        } else if self.eat("loop") {
            Ok(Statement::Loop { condition: self.expression()?, body: self.block()? })
        } else {
            let statement = self.simple_statement()?;
            self.end_of_line().map(|()| statement)
        }
    }

    fn conditional(&mut self) -> Parsed<Statement<'a>> {
        let mut arms = vec![(self.expression()?, self.block()?)];
        while self.eat("else") {
            if !self.eat("if") {
                return Ok(Statement::If { arms, otherwise: self.block()? });
            }
            arms.push((self.expression()?, self.block()?));
        }
        Ok(Statement::If { arms, otherwise: Vec::new() })
    }

    fn simple_statement(&mut self) -> Parsed<Statement<'a>> {
        Ok(if self.eat("local") {
            Statement::Local(self.separated(Self::declaration)?)
        } else if self.eat("break") {
            Statement::Break
        } else if self.eat("continue") {
            Statement::Continue
        } else if self.eat("return") {
            Statement::Return((!self.is_at_end_of_line()).then(|| self.expression()).transpose()?)
        } else if self.eat("print") {
            self.expect("(")?;
            let value = self.expression()?;
            self.expect(")")?;
            Statement::Print(value)
        } else {
            let first = self.expression()?;
            match self.eat("=") {
                true => Statement::Assign { target: first, value: self.expression()? },
                false => Statement::Evaluate(first),
            }
        })
    }

    fn declaration(&mut self) -> Parsed<(Name<'a>, Option<Expression<'a>>)> {
        Ok((self.name()?, self.eat("=").then(|| self.expression()).transpose()?))
    }
}
