//! Checks that an op has the parts that its declaration names. After this its accessors cannot fail, so
//! the parser checks each op as it is made, and other ops' verifiers can rely on it.

use crate::{Body, Diagnostic, GroupDef, Multiplicity, Op, traits};

pub(crate) fn check_shape(op: Op, body: &Body) -> Result<(), Diagnostic> {
    let def = op.def(body);
    if !def.is_registered() {
        return Ok(());
    }
    let operands = op.own_operands(body).len();
    if def.stores_segments {
        let sizes = op.segments(body);
        let fits = |(group, &size): (&GroupDef, &u32)| group.multiplicity.allows(size as usize);
        let total: usize = sizes.iter().map(|&size| size as usize).sum();
        if sizes.len() != def.operands.len() || total != operands || !def.operands.iter().zip(sizes).all(fits)
        {
            return Err(op.error(body, "has operand groups of sizes that its declaration does not allow"));
        }
    } else {
        check_count(op, body, "operand", def.operands, operands)?;
    }
    check_count(op, body, "result", def.results, op.results(body).len())?;
    let regions = op.regions(body).len() + usize::from(op.has::<traits::IsolatedFromAbove>(body));
    for (noun, expected, found) in [
        ("successor", def.successors.len(), op.successors(body).len()),
        ("region", def.regions.len(), regions),
    ] {
        if expected != found {
            return Err(op.error(body, format!("needs {}, but has {found}", counted(expected, noun))));
        }
    }
    for (attr, &slot) in def.attrs.iter().zip(op.slots(body)) {
        if !(attr.accepts)(slot, body) {
            let problem = if slot.is_some() { "needs its" } else { "lacks the" };
            let link = if slot.is_some() { " to be" } else { "," };
            return Err(
                op.error(body, format!("{problem} attribute '{}'{link} {}", attr.name, attr.description))
            );
        }
    }
    Ok(())
}

fn check_count(op: Op, body: &Body, noun: &str, groups: &[GroupDef], found: usize) -> Result<(), Diagnostic> {
    let varying = groups.iter().map(|group| group.multiplicity).find(|&m| m != Multiplicity::One);
    let fixed = groups.len() - usize::from(varying.is_some());
    let expected = match varying {
        None if found != fixed => counted(fixed, noun),
        Some(Multiplicity::Optional) if !(fixed..=fixed + 1).contains(&found) => {
            format!("{fixed} or {}", counted(fixed + 1, noun))
        }
        Some(_) if found < fixed => format!("at least {}", counted(fixed, noun)),
        _ => return Ok(()),
    };
    Err(op.error(body, format!("needs {expected}, but has {found}")))
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
