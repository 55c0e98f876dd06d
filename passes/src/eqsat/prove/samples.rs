//! Values to try before the search for a proof. To find any input on which two float dividers differ can take
//! Z3 minutes, and to compute one takes it microseconds.

use super::integers::bits;
use super::primitives::float_constant;
use super::script::Unknown;
use terrace_ir::Type;

/// How many samples a case gets at most. Z3 seldom needs help with integers, and most rules are about those.
const INTEGER_SAMPLES: usize = 24;
const FLOAT_SAMPLES: usize = 256;

const FLOATS: [f64; 20] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    2.0,
    0.5,
    3.0,
    -7.0,
    9.0,
    10.0,
    49.0,
    0.1,
    1.0 / 3.0,
    -2.5,
    std::f64::consts::PI,
    123_456.789,
    1e20,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::NAN,
];

fn values(unknown: Unknown) -> Vec<String> {
    match unknown {
        Unknown::Truth(usual) => vec![usual.to_string()],
        Unknown::Integer(1) => vec![bits(0, 1), bits(1, 1)],
        Unknown::Integer(width) => {
            let smallest = -1 << (width - 1);
            [0, 1, -1, 2, 3, -7, 100, smallest, !smallest, smallest / -2, 0x1234_5678_9ABC_DE5B]
                .map(|value| bits(value, width))
                .into()
        }
        Unknown::Float(32) => {
            let edges = [f32::MAX, f32::MIN_POSITIVE, f32::from_bits(1), 1.0 + f32::EPSILON];
            let all = FLOATS.map(|value| value as f32).into_iter().chain(edges);
            all.map(|value| float_constant(value.to_bits().into(), Type::F32)).collect()
        }
        Unknown::Float(_) => {
            let edges = [f64::MAX, f64::MIN_POSITIVE, f64::from_bits(1), 1.0 + f64::EPSILON];
            FLOATS.into_iter().chain(edges).map(|value| float_constant(value.to_bits(), Type::F64)).collect()
        }
    }
}

/// Rows with a value for each of `unknowns`: all combinations if they are few, and else an even spread.
pub(super) fn rows(unknowns: &[Unknown]) -> Vec<Vec<String>> {
    /// A prime that is larger than any list of values, so that stepping by it meets no combination twice.
    const STRIDE: u128 = 2_654_435_761;
    let columns: Vec<_> = unknowns.iter().map(|&unknown| values(unknown)).collect();
    let has_floats = unknowns.iter().any(|unknown| matches!(unknown, Unknown::Float(_)));
    let combinations = columns.iter().fold(1, |count: usize, column| count.saturating_mul(column.len()));
    let most = if has_floats { FLOAT_SAMPLES } else { INTEGER_SAMPLES };
    let row = |index: usize| {
        let mut digits = index as u128 * if combinations > most { STRIDE } else { 1 };
        let pick = |column: &Vec<String>| {
            let digit = digits % column.len() as u128;
            digits /= column.len() as u128;
            column[digit as usize].clone()
        };
        columns.iter().map(pick).collect()
    };
    (0..combinations.min(most)).map(row).collect()
}
