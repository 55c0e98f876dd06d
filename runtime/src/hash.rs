//! Hashes, and the address that stands for an object's identity.

use crate::string::Str;
use crate::{host, short};

/// A number's hash is its value modulo the prime `2 ** 61 - 1`, so that an int and a float that are equal agree.
const MODULUS_BITS: u32 = 61;
const INFINITY_HASH: i64 = 314_159;

/// Odd, with its bits well mixed: the golden ratio's fraction.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(crate) fn address(object: *const u8) -> i64 {
    object as i64
}

pub(crate) fn float(value: f64) -> i64 {
    let (exponent, fraction) = ((value.to_bits() >> 52 & 0x7ff) as i32, value.to_bits() & ((1 << 52) - 1));
    let magnitude = if value.is_finite() {
        let mantissa = if exponent == 0 { fraction << 1 } else { fraction | 1 << 52 };
        // Modulo this prime, multiplying by a power of two rotates the bits.
        let turn = (exponent - 1075).rem_euclid(MODULUS_BITS as i32) as u32;
        ((mantissa << turn & ((1 << MODULUS_BITS) - 1)) | mantissa >> (MODULUS_BITS - turn)) as i64
    } else if value.is_nan() {
        0
    } else {
        INFINITY_HASH
    };
    match if value < 0.0 { -magnitude } else { magnitude } {
        -1 => -2,
        hash => hash,
    }
}

pub(crate) fn string(string: Str) -> i64 {
    if string.length() == 0 {
        return 0;
    }
    let hash = string.remembered_hash(|| {
        host::charge(string.length());
        bytes(string.as_bytes())
    });
    // A table may take its index from the high bits as well as the low.
    (mix(hash.into()) >> 1) as i64
}

fn bytes(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks();
    let start = mix(bytes.len() as u64);
    let hash = words.iter().fold(start, |hash, &word| mix(hash ^ u64::from_le_bytes(word)));
    (mix(mix(hash ^ short::word(rest))) >> 32) as u32
}

fn mix(word: u64) -> u64 {
    let product = u128::from(word) * u128::from(MULTIPLIER);
    product as u64 ^ (product >> 64) as u64
}
