//! Conditions and computed constants. They are about mathematical integers, which never wrap.
//!
//! A variable stands for any value that it is known to be able to have, so an expression gives an interval. A
//! condition holds if it is true for all of them, and the prover may then assume it of the real values.

use super::{AttrSource, TermId};
use crate::eqsat::interval::Interval;

#[derive(Clone, Copy)]
pub(in crate::eqsat) enum Operand {
    Value(TermId),
    Attr(AttrSource),
}

#[derive(Clone)]
pub(in crate::eqsat) enum Expression {
    Number(i128),
    Operand(Operand),
    Query(Query, TermId),
    Not(Box<Expression>),
    IsPowerOfTwo(Box<Expression>),
    Log2(Box<Expression>),
    /// Whether the value fits the type of the variable.
    Fits(Box<Expression>, TermId),
    Binary(Binary, Box<[Expression; 2]>),
}

/// What can be asked of a variable.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::eqsat) enum Query {
    Width,
    Unsigned,
    IsConstant,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::eqsat) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Min,
    Max,
    Less,
    Equal,
    And,
    Or,
}

/// What is known of a match's variables.
pub(in crate::eqsat) trait Knowledge {
    fn range(&self, operand: Operand) -> Option<Interval>;
    fn width(&self, variable: TermId) -> Option<u32>;
    fn is_constant(&self, variable: TermId) -> bool;
}

impl Expression {
    /// The values that this may have, with 1 for true. It is `None` if some part may have no value.
    pub(in crate::eqsat) fn evaluate(&self, known: &impl Knowledge) -> Option<Interval> {
        let is_power = |value: i128| value > 0 && value.count_ones() == 1;
        Some(match self {
            &Expression::Number(value) => Interval::point(value),
            &Expression::Operand(operand) => known.range(operand)?,
            &Expression::Query(Query::Width, variable) => Interval::point(known.width(variable)?.into()),
            &Expression::Query(Query::Unsigned, variable) => {
                known.range(Operand::Value(variable))?.unsigned(known.width(variable)?)
            }
            &Expression::Query(Query::IsConstant, variable) => {
                Interval::point(known.is_constant(variable).into())
            }
            Expression::Not(inner) => inner.evaluate(known)?.negated(),
            Expression::IsPowerOfTwo(inner) => match inner.evaluate(known)?.as_point() {
                Some(value) => Interval::point(is_power(value).into()),
                None => Interval::truth(false, false),
            },
            Expression::Log2(inner) => {
                let Interval { low, high } = inner.evaluate(known)?;
                Interval { low: low.checked_ilog2()?.into(), high: high.checked_ilog2()?.into() }
            }
            Expression::Fits(inner, variable) => {
                let (values, room) = (inner.evaluate(known)?, Interval::of_width(known.width(*variable)?));
                Interval::truth(values.is_within(room), values.intersect(room).is_none())
            }
            Expression::Binary(binary, operands) => {
                binary.apply(operands[0].evaluate(known)?, operands[1].evaluate(known)?)?
            }
        })
    }

    /// Calls `visit` on this expression and on each inside it, from the left.
    pub(in crate::eqsat) fn walk(&self, visit: &mut impl FnMut(&Expression)) {
        visit(self);
        match self {
            Expression::Not(inner)
            | Expression::IsPowerOfTwo(inner)
            | Expression::Log2(inner)
            | Expression::Fits(inner, _) => inner.walk(visit),
            Expression::Binary(_, operands) => operands.iter().for_each(|operand| operand.walk(visit)),
            Expression::Number(_) | Expression::Operand(_) | Expression::Query(..) => {}
        }
    }

    /// The variables that this reads as integers.
    pub(in crate::eqsat) fn integer_variables(&self) -> Vec<TermId> {
        let mut variables = Vec::new();
        self.walk(&mut |part| match *part {
            Expression::Operand(Operand::Value(variable))
            | Expression::Query(Query::Width | Query::Unsigned, variable) => variables.push(variable),
            _ => {}
        });
        variables
    }

    pub(super) fn is_truth(&self) -> bool {
        match self {
            Expression::Binary(binary, _) => {
                matches!(binary, Binary::Less | Binary::Equal | Binary::And | Binary::Or)
            }
            Expression::Query(query, _) => *query == Query::IsConstant,
            Expression::Not(_) | Expression::IsPowerOfTwo(_) | Expression::Fits(..) => true,
            Expression::Number(_) | Expression::Operand(_) | Expression::Log2(_) => false,
        }
    }
}

impl Binary {
    fn apply(self, left: Interval, right: Interval) -> Option<Interval> {
        match self {
            Binary::Add => left.add(right),
            Binary::Subtract => left.sub(right),
            Binary::Multiply => left.mul(right),
            Binary::Divide => left.floor_div(right),
            Binary::Modulo => left.floor_mod(right),
            Binary::ShiftLeft => left.shl(right),
            Binary::ShiftRight => left.shr(right),
            Binary::BitAnd => Some(left.and(right)),
            Binary::BitOr => Some(left.or(right)),
            Binary::BitXor => Some(left.xor(right)),
            Binary::Min | Binary::And => Some(left.min(right)),
            Binary::Max | Binary::Or => Some(left.max(right)),
            Binary::Less => Some(left.less(right)),
            Binary::Equal => Some(left.equal(right)),
        }
    }
}
