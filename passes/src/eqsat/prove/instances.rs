//! The cases that a rule is proved in: each choice of its types, and of its attributes that are enums.

use crate::eqsat::rules::{AttrPattern, AttrSource, Rule, TermId};
use terrace_ir::{Attr, AttrKind, Context, Type};

/// Only a rule with five or more types that have nothing to do with each other has more cases.
const MAX_INSTANCES: usize = 50_000;

/// More cases than any enum has.
const MANY: i64 = 1000;

#[derive(Clone, Default)]
pub(super) struct Instance {
    /// For each slot of the left side.
    pub(super) types: Vec<(TermId, Type)>,
    /// For each attribute variable that is not a number. The others are left to the solver.
    pub(super) attrs: Vec<(AttrSource, Option<Attr>)>,
}

impl Instance {
    pub(super) fn describe(&self, cx: &Context) -> String {
        self.types.iter().map(|(_, ty)| ty.display(cx)).collect::<Vec<_>>().join(", ")
    }
}

fn multiply<T: Copy>(
    instances: &mut Vec<Instance>,
    choices: &[T],
    add: impl Fn(&mut Instance, T),
) -> Result<(), String> {
    if instances.len() * choices.len() > MAX_INSTANCES {
        return Err("it has too many choices of types".to_owned());
    }
    let with = |instance: &Instance, choice| {
        let mut instance = instance.clone();
        add(&mut instance, choice);
        instance
    };
    *instances =
        instances.iter().flat_map(|instance| choices.iter().map(|&choice| with(instance, choice))).collect();
    Ok(())
}

pub(super) fn all(rule: &Rule, cx: &Context) -> Result<Vec<Instance>, String> {
    let mut instances = vec![Instance::default()];
    for (id, term) in rule.left().iter().enumerate() {
        if term.slot == id {
            let types: Vec<Type> = rule.types[id].scalars().collect();
            if types.is_empty() {
                return Err("it is about a type that is no number".to_owned());
            }
            multiply(&mut instances, &types, |instance, ty| instance.types.push((id, ty)))?;
        }
        let Some(op) = rule.application(id) else { continue };
        for (index, (pattern, attr)) in op.attrs.iter().zip(op.def.attrs).enumerate() {
            let number = |value| Some(Attr::integer(cx, value, Type::I64));
            let is_first = matches!(pattern, AttrPattern::Variable(_, first) if *first == (id, index));
            if !is_first || attr.accepts(number(MANY), cx) && !attr.accepts(Some(Attr::unit(cx)), cx) {
                continue;
            }
            let symbol = Some(Attr::new(cx, AttrKind::Symbol(cx.symbol("fault"))));
            let cases: Vec<_> = (0..MANY).map(number).take_while(|&case| attr.accepts(case, cx)).collect();
            let cases = match cases.len() as i64 {
                1..MANY => cases.into_iter().chain(attr.accepts(None, cx).then_some(None)).collect(),
                0 if attr.accepts(symbol, cx) && crate::eqsat::rules::is_omissible(op.def, symbol, cx) => {
                    vec![symbol]
                }
                _ => {
                    return Err(format!(
                        "the attribute `{}` of '{}' is neither a number nor an enum",
                        attr.name, op.def.name
                    ));
                }
            };
            multiply(&mut instances, &cases, |instance, case| instance.attrs.push(((id, index), case)))?;
        }
    }
    Ok(instances)
}
