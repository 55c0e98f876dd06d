//! What the integer ops mean, on numbers that are wide enough to be exact. It shares nothing with the folders.

use crate::interpreter::End;

/// The bits of an integer, with zeros above its width; or `None` for poison.
pub type Bits = Option<u64>;

pub fn wrap(value: i128, width: u32) -> u64 {
    value.rem_euclid(1 << width) as u64
}

pub fn signed(bits: u64, width: u32) -> i128 {
    i128::from(bits) - if bits >> (width - 1) == 1 { 1 << width } else { 0 }
}

pub fn compare(predicate: &str, a: u64, b: u64, width: u32) -> bool {
    let read = |bits: u64| if predicate.starts_with('s') { signed(bits, width) } else { bits.into() };
    match predicate.trim_start_matches(['s', 'u']) {
        "eq" => a == b,
        "ne" => a != b,
        "lt" => read(a) < read(b),
        "le" => read(a) <= read(b),
        "gt" => read(a) > read(b),
        "ge" => read(a) >= read(b),
        other => panic!("no predicate is called {other}"),
    }
}

/// The exact signed result of `add`, `sub` or `mul`, wrapped, and whether that changed it.
pub fn overflowing(name: &str, a: u64, b: u64, width: u32) -> (u64, bool) {
    let (a, b) = (signed(a, width), signed(b, width));
    let exact = match &name[..3] {
        "add" => a + b,
        "sub" => a - b,
        _ => a * b,
    };
    (wrap(exact, width), signed(wrap(exact, width), width) != exact)
}

/// An op of the class dialect.
pub fn checked(name: &str, a: u64, b: u64, width: u32) -> Result<u64, End> {
    if !matches!(name, "floordiv" | "mod") {
        let (result, overflows) = overflowing(name, a, b, width);
        return if overflows { Err(End::Failed) } else { Ok(result) };
    }
    let (a, b) = (signed(a, width), signed(b, width));
    let towards_zero = a.checked_div(b).ok_or(End::Failed)?;
    let floor = towards_zero - i128::from(a % b != 0 && (a < 0) != (b < 0));
    let exact = if name == "mod" { a - floor * b } else { floor };
    Some(wrap(exact, width)).filter(|&bits| signed(bits, width) == exact).ok_or(End::Failed)
}

/// An op of the arith dialect. With `nsw`, signed overflow gives poison.
pub fn binary(name: &str, a: Bits, b: Bits, width: u32, nsw: bool) -> Result<Bits, End> {
    let may_overflow = a.is_none_or(|a| a == 1 << (width - 1)) && b == Some(wrap(-1, width));
    let is_division = name.starts_with("div") || name.starts_with("rem");
    if is_division && (b.is_none_or(|b| b == 0) || (name.ends_with("si") && may_overflow)) {
        return Err(End::Undefined);
    }
    let (Some(a), Some(b)) = (a, b) else { return Ok(None) };
    let read = |bits: u64| if name.ends_with("si") { signed(bits, width) } else { bits.into() };
    let (x, y) = (read(a), read(b));
    let exact = match &name[..3] {
        "add" | "sub" | "mul" => {
            let (result, overflows) = overflowing(name, a, b, width);
            return Ok((!(nsw && overflows)).then_some(result));
        }
        "shl" | "shr" if b >= width.into() => return Ok(None),
        "shl" => x << b,
        "shr" => x >> b,
        "div" => x / y,
        "rem" => x % y,
        "and" => x & y,
        "ori" => x | y,
        "xor" => x ^ y,
        "min" => x.min(y),
        "max" => x.max(y),
        _ => panic!("the interpreter does not know arith.{name}"),
    };
    Ok(Some(wrap(exact, width)))
}
