//! Reading conditions and computed constants.

use super::parse::Reader;
use super::{Binary, Expression, Operand, Query};
use terrace_ir::Diagnostic;

/// The operators by how tightly they bind, the loosest first. A longer token comes before its prefix.
const LEVELS: [&[&str]; 9] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<=", ">=", "<", ">"],
    &["|"],
    &["^"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

const FUNCTIONS: [&str; 8] =
    ["constant", "fits", "is_power_of_two", "log2", "max", "min", "unsigned", "width"];

fn binary(binary: Binary, left: Expression, right: Expression) -> Expression {
    Expression::Binary(binary, Box::new([left, right]))
}

fn combine(token: &str, left: Expression, right: Expression) -> Expression {
    let not = |inner| Expression::Not(Box::new(inner));
    let operator = match token {
        "!=" => return not(binary(Binary::Equal, left, right)),
        ">=" => return not(binary(Binary::Less, left, right)),
        "<=" => return not(binary(Binary::Less, right, left)),
        ">" => return binary(Binary::Less, right, left),
        "||" => Binary::Or,
        "&&" => Binary::And,
        "==" => Binary::Equal,
        "<" => Binary::Less,
        "|" => Binary::BitOr,
        "^" => Binary::BitXor,
        "&" => Binary::BitAnd,
        "<<" => Binary::ShiftLeft,
        ">>" => Binary::ShiftRight,
        "+" => Binary::Add,
        "-" => Binary::Subtract,
        "*" => Binary::Multiply,
        "/" => Binary::Divide,
        _ => Binary::Modulo,
    };
    binary(operator, left, right)
}

impl Reader<'_, '_> {
    /// Takes a condition if `is_truth`, and else a number.
    pub(super) fn expression(&mut self, is_truth: bool) -> Result<Expression, Diagnostic> {
        self.sorted(is_truth, |this| this.level(0))
    }

    fn sorted(
        &mut self,
        is_truth: bool,
        read: impl FnOnce(&mut Self) -> Result<Expression, Diagnostic>,
    ) -> Result<Expression, Diagnostic> {
        let (start, expression) = (self.parser.here(), read(self)?);
        check_sort(&expression, is_truth).map_err(|problem| Diagnostic::error(start, problem))?;
        Ok(expression)
    }

    fn level(&mut self, level: usize) -> Result<Expression, Diagnostic> {
        let Some(tokens) = LEVELS.get(level) else { return self.unary() };
        let (start, mut left, on_truths) = (self.parser.here(), self.level(level + 1)?, level < 2);
        let is_doubled = |this: &Self, token: &str| token.len() == 1 && this.parser.is_at(&token.repeat(2));
        while let Some(token) =
            tokens.iter().find(|token| self.parser.is_at(token) && !is_doubled(self, token))
        {
            self.parser.expect(token)?;
            self.count_part()?;
            check_sort(&left, on_truths).map_err(|problem| Diagnostic::error(start, problem))?;
            left = combine(token, left, self.sorted(on_truths, |this| this.level(level + 1))?);
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Expression, Diagnostic> {
        self.count_part()?;
        let start = self.parser.here();
        if let Some(value) = self.parser.attempt(|parser| parser.integer::<i128>())? {
            return self.checked_literal(value, start).map(Expression::Number);
        }
        Ok(if self.parser.eat("!") {
            Expression::Not(Box::new(self.sorted(true, Self::unary)?))
        } else if self.parser.eat("-") {
            binary(Binary::Subtract, Expression::Number(0), self.sorted(false, Self::unary)?)
        } else if self.parser.eat("~") {
            binary(Binary::Subtract, Expression::Number(-1), self.sorted(false, Self::unary)?)
        } else if self.parser.eat("(") {
            let inner = self.level(0)?;
            self.parser.expect(")").map(|()| inner)?
        } else if self.parser.eat("?") {
            let name = self.parser.word()?;
            Expression::Operand(Operand::Attr(self.bound_attr(name, start)?))
        } else {
            let name = self.parser.word().map_err(|_| self.parser.expected("a number, a variable or `(`"))?;
            match self.parser.eat("(") {
                true => self.call(name, start).and_then(|call| self.parser.expect(")").map(|()| call))?,
                false => Expression::Operand(Operand::Value(self.bound_value(name, start)?)),
            }
        })
    }

    fn call(&mut self, name: &str, start: terrace_ir::Location) -> Result<Expression, Diagnostic> {
        let query = match name {
            "width" => Query::Width,
            "unsigned" => Query::Unsigned,
            "constant" => Query::IsConstant,
            "is_power_of_two" => return Ok(Expression::IsPowerOfTwo(Box::new(self.expression(false)?))),
            "log2" => return Ok(Expression::Log2(Box::new(self.expression(false)?))),
            "fits" => {
                let inner = self.expression(false)?;
                let variable = inner.integer_variables().first().copied();
                let problem =
                    || Diagnostic::error(start, "`fits` needs a variable, whose type it asks about");
                return Ok(Expression::Fits(Box::new(inner), variable.ok_or_else(problem)?));
            }
            "min" | "max" => {
                let (left, (), right) =
                    (self.expression(false)?, self.parser.expect(",")?, self.expression(false)?);
                return Ok(binary(if name == "min" { Binary::Min } else { Binary::Max }, left, right));
            }
            _ => {
                let error = Diagnostic::error(start, format!("there is no function called `{name}`"));
                return Err(error
                    .with_help(format!("the functions are: {}", FUNCTIONS.join(", ")))
                    .suggesting(name, FUNCTIONS));
            }
        };
        let (place, variable) = (self.parser.here(), self.parser.word()?);
        Ok(Expression::Query(query, self.bound_value(variable, place)?))
    }
}

fn check_sort(expression: &Expression, is_truth: bool) -> Result<(), &'static str> {
    match (expression.is_truth(), is_truth) {
        (false, true) => Err("this is a number, but a condition is needed"),
        (true, false) => Err("this is a condition, but a number is needed"),
        _ => Ok(()),
    }
}
