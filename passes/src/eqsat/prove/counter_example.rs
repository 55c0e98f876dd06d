//! The solver's last answer, in words.

use super::case::Case;
use super::encode::Outcome;
use super::primitives::Symbolic;
use super::solver::Solver;
use terrace_ir::{Context, Diagnostic, Type};

impl Case {
    pub(super) fn describe(&self, solver: &mut Solver, cx: &Context) -> Result<String, Diagnostic> {
        let mut given = Vec::new();
        for (name, variable) in &self.variables {
            given.push(format!("{name} = {} : {}", show(variable, solver, cx)?, variable.ty.display(cx)));
        }
        let mut outcome = |side: &Outcome| match (solver.value(&side.fails)?, solver.value(&side.undefined)?)
        {
            (1, _) => Ok("fails".to_owned()),
            (_, 1) => Ok("is undefined".to_owned()),
            _ => show(&side.result, solver, cx).map(|value| format!("is {value}")),
        };
        let sides = match [outcome(&self.sides[0])?, outcome(&self.sides[1])?] {
            [left, right] if left == "is poison" && right == left => {
                let [left, right] = self.sides.each_ref().map(|side| {
                    show(&Symbolic { poison: "false".to_owned(), ..side.result.clone() }, solver, cx)
                });
                format!(
                    "both sides are poison, but the left side computes {} and the right side {}",
                    left?, right?
                )
            }
            [left, right] => format!("the left side {left} and the right side {right}"),
        };
        Ok(if given.is_empty() { sides } else { format!("for {}, {sides}", given.join(", ")) })
    }
}

fn show(symbolic: &Symbolic, solver: &mut Solver, cx: &Context) -> Result<String, Diagnostic> {
    let Symbolic { ty, value, poison } = symbolic;
    Ok(match ty.integer_width(cx) {
        _ if solver.value(poison)? == 1 => "poison".to_owned(),
        Some(1) => (solver.value(value)? == 1).to_string(),
        Some(width) => ((solver.value(value)? as i64) << (64 - width) >> (64 - width)).to_string(),
        None if solver.value(&format!("(fp.isNaN {value})"))? == 1 => "NaN".to_owned(),
        None => match solver.value(&format!("(fp.to_ieee_bv {value})"))? {
            bits if *ty == Type::F32 => format!("{:?}", f32::from_bits(bits as u32)),
            bits => format!("{:?}", f64::from_bits(bits)),
        },
    })
}
