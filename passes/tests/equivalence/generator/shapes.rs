//! Writes the left side of a shipped rule, which random ops would seldom form. It reads the rules' own files, so a
//! new rule is covered at once. Whether the rule's condition holds is left to chance.

use super::{I1, Ty, Writer, number};
use std::collections::HashMap;
use std::sync::LazyLock;

const FILES: [&str; 3] = [
    include_str!("../../../src/eqsat/shipped/integers.rules"),
    include_str!("../../../src/eqsat/shipped/comparisons.rules"),
    include_str!("../../../src/eqsat/shipped/checked.rules"),
];

/// The words of each left side, in prefix order. Those with casts are left to [`Writer::cast`].
static LEFT_SIDES: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let rules = FILES.iter().flat_map(|file| file.lines()).filter_map(|line| line.strip_prefix("rule "));
    let sides = rules.filter_map(|rule| rule.split_once(':')?.1.split("=>").next());
    let words =
        |side: &'static str| side.split(|c| " (),[]=<".contains(c)).filter(|word| !word.is_empty()).collect();
    sides.filter(|side| !side.contains("arith.ext") && !side.contains("arith.trunc")).map(words).collect()
});

struct Shape<'s> {
    words: std::slice::Iter<'s, &'s str>,
    /// The type of all that is not a truth.
    number: Ty,
    variables: HashMap<(&'s str, Ty), String>,
}

impl Writer<'_> {
    /// The rule's `x` is `x`.
    pub(super) fn shape_of_a_rule(&mut self, x: &str, ty: Ty) -> (String, Ty) {
        let words = self.rng.choice(LEFT_SIDES.iter()).unwrap();
        let is_truth = match words[0] {
            "arith.select" => words.ends_with(&["true", "false"]),
            _ => words.contains(&"arith.cmpi") || self.rng.u8(..12) == 0,
        };
        let (result, variables) =
            (if is_truth { I1 } else { ty }, HashMap::from([(("x", ty), x.to_owned())]));
        (self.term(&mut Shape { words: words.iter(), number: ty, variables }, result), result)
    }

    fn term(&mut self, shape: &mut Shape, ty: Ty) -> String {
        let word = *shape.words.next().unwrap();
        let (op, operands) = match (word, word.parse()) {
            (_, Ok(value)) => return self.wrapped(value, ty),
            ("true" | "false", _) => return self.constant(-i64::from(word == "true"), ty),
            ("arith.cmpi", _) => (format!("{word} {},", shape.words.nth(1).unwrap()), vec![shape.number; 2]),
            ("arith.select", _) => (word.to_owned(), vec![I1, ty, ty]),
            // There is no checked arithmetic on one bit.
            _ if ty == I1 && word.starts_with("class.") => ("arith.xori".to_owned(), vec![ty; 2]),
            _ if word.contains('.') => (word.to_owned(), vec![ty; 2]),
            // Now and then a variable's uses differ, so that the rule only nearly matches.
            _ if word == "_" || self.rng.u8(..20) == 0 => return self.value(ty),
            _ => return shape.variables.entry((word, ty)).or_insert_with(|| self.variable(word, ty)).clone(),
        };
        let values: Vec<_> = operands.iter().map(|&operand| self.term(shape, operand)).collect();
        self.define(ty, format!("{op} {} : {}", values.join(", "), operands[1].0))
    }

    /// The rules call their constants by the first letters of the alphabet.
    fn variable(&mut self, name: &str, ty: Ty) -> String {
        let (value, power) = (self.value(ty), 1i64 << self.rng.u32(..ty.1));
        if ty == I1 {
            value
        } else if name < "n" && self.rng.u8(..5) > 0 {
            let choices =
                [power, power.wrapping_sub(1), self.rng.i64(0..=ty.1.into()), number(self.rng, ty.1)];
            let constant = self.pick(&choices);
            self.wrapped(constant, ty)
        } else if self.rng.bool() {
            self.derived(&value, ty)
        } else {
            value
        }
    }
}
