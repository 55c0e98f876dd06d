//! Conditions and computed constants in SMT-LIB. A mathematical integer is a bit vector that is wide enough.

use crate::eqsat::interval::SHIFTS;
use crate::eqsat::rules::{Binary, Expression, Operand, Query};

/// A signed bit vector, or a truth if it has no width.
#[derive(Clone)]
pub(super) struct Integer {
    pub(super) text: String,
    pub(super) width: u32,
}

pub(super) fn bits(value: i128, width: u32) -> String {
    let digits = (0..width).rev().map(|bit| if value >> bit.min(127) & 1 == 1 { '1' } else { '0' });
    format!("#b{}", digits.collect::<String>())
}

impl Integer {
    pub(super) fn number(value: i128) -> Integer {
        let width = 129 - value.max(!value).leading_zeros();
        Integer { text: bits(value, width), width }
    }

    fn truth(text: String) -> Integer {
        Integer { text, width: 0 }
    }

    /// The value in `width` bits, which wraps it if they are fewer.
    pub(super) fn resized(&self, width: u32) -> String {
        match width.checked_sub(self.width) {
            Some(0) => self.text.clone(),
            Some(more) => format!("((_ sign_extend {more}) {})", self.text),
            None => format!("((_ extract {} 0) {})", width - 1, self.text),
        }
    }

    fn combine(&self, operator: &str, other: &Integer, width: u32) -> Integer {
        Integer { text: format!("({operator} {} {})", self.resized(width), other.resized(width)), width }
    }

    fn compare(&self, operator: &str, other: &Integer) -> String {
        self.combine(operator, other, self.width.max(other.width)).text
    }

    pub(super) fn fits(&self, width: u32) -> String {
        self.compare("=", &Integer { text: self.resized(width), width })
    }
}

/// What an expression can ask of the rule that it is in.
pub(super) trait Operands {
    fn integer(&mut self, operand: Operand) -> Result<Integer, String>;
    /// A truth of which nothing is known.
    fn unknown_truth(&mut self) -> String;
    /// A name for `text`, which keeps what uses it twice from doubling.
    fn name(&mut self, value: Integer) -> Integer;
    /// The rule does not apply unless this holds.
    fn require(&mut self, truth: String);
}

pub(super) fn encode(expression: &Expression, operands: &mut impl Operands) -> Result<Integer, String> {
    let zero = Integer::number(0);
    let value = match expression {
        &Expression::Number(value) => return Ok(Integer::number(value)),
        &Expression::Operand(operand) => return operands.integer(operand),
        &Expression::Query(Query::IsConstant, _) => Integer::truth(operands.unknown_truth()),
        &Expression::Query(query, variable) => match operands.integer(Operand::Value(variable))? {
            Integer { width, .. } if query == Query::Width => Integer::number(width.into()),
            Integer { text, width } => Integer { text: format!("(concat #b0 {text})"), width: width + 1 },
        },
        Expression::Not(inner) => Integer::truth(format!("(not {})", encode(inner, operands)?.text)),
        Expression::IsPowerOfTwo(inner) => {
            let inner = encode(inner, operands)?;
            let cases = (0..inner.width.min(128) - 1)
                .map(|bit| format!(" (= {} {})", inner.text, bits(1 << bit, inner.width)));
            Integer::truth(format!("(or false{})", cases.collect::<String>()))
        }
        Expression::Log2(inner) => {
            let inner = encode(inner, operands)?;
            operands.require(inner.compare("bvsgt", &zero));
            let is_set = |bit: u32| format!("(= ((_ extract {bit} {bit}) {}) #b1)", inner.text);
            let pick = |lower, bit: u32| format!("(ite {} {} {lower})", is_set(bit), bits(bit.into(), 16));
            Integer { text: (1..inner.width).fold(bits(0, 16), pick), width: 16 }
        }
        Expression::Fits(inner, variable) => {
            let width = operands.integer(Operand::Value(*variable))?.width;
            Integer::truth(encode(inner, operands)?.fits(width))
        }
        Expression::Binary(binary, parts) => {
            let (left, right) = (encode(&parts[0], operands)?, encode(&parts[1], operands)?);
            apply(*binary, &left, &right, operands)
        }
    };
    Ok(operands.name(value))
}

fn apply(binary: Binary, left: &Integer, right: &Integer, operands: &mut impl Operands) -> Integer {
    let (widest, zero) = (left.width.max(right.width), Integer::number(0));
    match binary {
        Binary::Divide | Binary::Modulo => operands.require(right.compare("distinct", &zero)),
        Binary::ShiftLeft | Binary::ShiftRight => {
            operands.require(right.compare("bvsge", &Integer::number(SHIFTS.low)));
            operands.require(right.compare("bvsle", &Integer::number(SHIFTS.high)));
        }
        _ => {}
    }
    let pick = |order| Integer {
        text: format!(
            "(ite {} {} {})",
            left.compare(order, right),
            left.resized(widest),
            right.resized(widest)
        ),
        width: widest,
    };
    // The easy case is spelled as `primitives` spells it, or Z3 would compare two dividers bit by bit.
    let by_signs = |unsigned, signed: Integer| {
        let is_easy = format!("(and {} {})", left.compare("bvsge", &zero), right.compare("bvsge", &zero));
        let easy = left.combine(unsigned, right, widest).resized(signed.width);
        Integer { text: format!("(ite {is_easy} {easy} {})", signed.text), ..signed }
    };
    match binary {
        Binary::Add => left.combine("bvadd", right, widest + 1),
        Binary::Subtract => left.combine("bvsub", right, widest + 1),
        Binary::Multiply => left.combine("bvmul", right, left.width + right.width),
        Binary::Modulo => by_signs("bvurem", left.combine("bvsmod", right, widest)),
        Binary::Divide => {
            let multiple = left.combine("bvsub", &left.combine("bvsmod", right, widest), widest + 2);
            by_signs("bvudiv", multiple.combine("bvsdiv", right, widest + 2))
        }
        Binary::ShiftLeft => left.combine("bvshl", right, left.width + SHIFTS.high as u32),
        Binary::ShiftRight => left.combine("bvashr", right, left.width.max(8)),
        Binary::BitAnd => left.combine("bvand", right, widest),
        Binary::BitOr => left.combine("bvor", right, widest),
        Binary::BitXor => left.combine("bvxor", right, widest),
        Binary::Min => pick("bvslt"),
        Binary::Max => pick("bvsgt"),
        Binary::Less => Integer::truth(left.compare("bvslt", right)),
        Binary::Equal => Integer::truth(left.compare("=", right)),
        Binary::And => Integer::truth(format!("(and {} {})", left.text, right.text)),
        Binary::Or => Integer::truth(format!("(or {} {})", left.text, right.text)),
    }
}
