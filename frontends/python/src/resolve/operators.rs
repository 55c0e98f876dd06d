//! Python's operators, and the special methods behind them.

use ruff_python_ast as ast;

use crate::library::is_listed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnaryOperator {
    pub symbol: &'static str,
    pub method: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BinaryOperator {
    pub symbol: &'static str,
    pub method: &'static str,
    /// The right operand's method, for when the left one has none that fits.
    pub reflected: &'static str,
    /// The method that augmented assignment tries first. Comparisons have none.
    pub in_place: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Rich(BinaryOperator),
    Is { negated: bool },
    In { negated: bool },
}

macro_rules! arithmetic {
    ($symbol:literal, $name:literal) => {
        BinaryOperator {
            symbol: $symbol,
            method: concat!("__", $name, "__"),
            reflected: concat!("__r", $name, "__"),
            in_place: Some(concat!("__i", $name, "__")),
        }
    };
}

const fn rich(symbol: &'static str, method: &'static str, reflected: &'static str) -> BinaryOperator {
    BinaryOperator { symbol, method, reflected, in_place: None }
}

pub const ABS: UnaryOperator = UnaryOperator { symbol: "abs", method: "__abs__" };
pub const ADD: BinaryOperator = arithmetic!("+", "add");
pub const MULTIPLY: BinaryOperator = arithmetic!("*", "mul");
pub const POWER: BinaryOperator = arithmetic!("**", "pow");
pub const EQUAL: BinaryOperator = rich("==", "__eq__", "__eq__");
pub const NOT_EQUAL: BinaryOperator = rich("!=", "__ne__", "__ne__");
pub const LESS: BinaryOperator = rich("<", "__lt__", "__gt__");
pub const LESS_OR_EQUAL: BinaryOperator = rich("<=", "__le__", "__ge__");
pub const GREATER: BinaryOperator = rich(">", "__gt__", "__lt__");
pub const GREATER_OR_EQUAL: BinaryOperator = rich(">=", "__ge__", "__le__");
pub const ORDERINGS: [BinaryOperator; 4] = [LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL];

/// Whether `name` is the method of a comparison or a binary operator, also reflected or in place.
pub fn is_binary_method(name: &str) -> bool {
    const ARITHMETIC: &str = "add sub mul matmul truediv mod pow lshift rshift or xor and floordiv";
    let Some(name) = name.strip_prefix("__").and_then(|name| name.strip_suffix("__")) else { return false };
    is_listed("eq ne lt le gt ge", name)
        || is_listed(ARITHMETIC, name)
        || name.strip_prefix(['r', 'i']).is_some_and(|name| is_listed(ARITHMETIC, name))
}

/// `None` for `not`, which has no method.
pub fn unary(operator: ast::UnaryOp) -> Option<UnaryOperator> {
    let (symbol, method) = match operator {
        ast::UnaryOp::Invert => ("~", "__invert__"),
        ast::UnaryOp::UAdd => ("+", "__pos__"),
        ast::UnaryOp::USub => ("-", "__neg__"),
        ast::UnaryOp::Not => return None,
    };
    Some(UnaryOperator { symbol, method })
}

pub fn binary(operator: ast::Operator) -> BinaryOperator {
    match operator {
        ast::Operator::Add => ADD,
        ast::Operator::Sub => arithmetic!("-", "sub"),
        ast::Operator::Mult => MULTIPLY,
        ast::Operator::MatMult => arithmetic!("@", "matmul"),
        ast::Operator::Div => arithmetic!("/", "truediv"),
        ast::Operator::Mod => arithmetic!("%", "mod"),
        ast::Operator::Pow => POWER,
        ast::Operator::LShift => arithmetic!("<<", "lshift"),
        ast::Operator::RShift => arithmetic!(">>", "rshift"),
        ast::Operator::BitOr => arithmetic!("|", "or"),
        ast::Operator::BitXor => arithmetic!("^", "xor"),
        ast::Operator::BitAnd => arithmetic!("&", "and"),
        ast::Operator::FloorDiv => arithmetic!("//", "floordiv"),
    }
}

pub fn comparison(operator: ast::CmpOp) -> Comparison {
    match operator {
        ast::CmpOp::Eq => Comparison::Rich(EQUAL),
        ast::CmpOp::NotEq => Comparison::Rich(NOT_EQUAL),
        ast::CmpOp::Lt => Comparison::Rich(LESS),
        ast::CmpOp::LtE => Comparison::Rich(LESS_OR_EQUAL),
        ast::CmpOp::Gt => Comparison::Rich(GREATER),
        ast::CmpOp::GtE => Comparison::Rich(GREATER_OR_EQUAL),
        ast::CmpOp::Is => Comparison::Is { negated: false },
        ast::CmpOp::IsNot => Comparison::Is { negated: true },
        ast::CmpOp::In => Comparison::In { negated: false },
        ast::CmpOp::NotIn => Comparison::In { negated: true },
    }
}
