//! Calls of a program's `@intrinsic` functions, which become any op of the IR.

use terrace_dialects::mem;
use terrace_ir::{self as ir, Attr, Diagnostic, Multiplicity, OpState, Value};

use super::function::FunctionEmitter;
use crate::check::tree::FunctionId;
use crate::resolve::tree::{Body, Literal};

impl FunctionEmitter<'_, '_, '_> {
    /// Whether the op suits its operands is for its verifier to say, once the module is whole.
    pub fn named_op(&mut self, id: FunctionId, arguments: &[Value]) -> Option<Value> {
        let (cx, function) = (self.emitter.cx, &self.emitter.checked.functions[id]);
        let Body::Op { name, attributes } = &self.emitter.program.function(function.definition).body else {
            unreachable!("the function was checked as an op")
        };
        let (declared, result) =
            (self.emitter.definition_location(id), self.emitter.results(function.result).first().copied());
        self.emitter.has_foreign_ir = true;
        let operands: Vec<Value> =
            arguments.iter().copied().filter(|value| value.ty(self.b) != ir::Type::NONE).collect();
        let groups = cx
            .op_def(name)
            .ok_or_else(|| format!("no plugin has the op `{name}`"))
            .and_then(|def| Ok((def, grouped(def, &operands)?)));
        let Ok((def, groups)) =
            groups.map_err(|problem| self.emitter.errors.push(Diagnostic::error(declared, problem)))
        else {
            return result.map(|ty| mem::zero(self.b, ty));
        };
        let several = result.and_then(|ty| ty.as_tuple(cx)).filter(|_| def.results.len() > 1);
        let mut state = OpState::new(def);
        groups.into_iter().for_each(|group| _ = state.operands(group));
        state.results(several.unwrap_or(result.as_slice()));
        let op = self.b.create(state);
        for (name, literal) in attributes {
            let value = match literal {
                Literal::Flag(is_set) => is_set.then(|| Attr::unit(cx)),
                Literal::Int(value) => Some(Attr::integer(cx, *value, ir::Type::I64)),
                Literal::Float(value) => Some(Attr::float(cx, *value, ir::Type::F64)),
                Literal::Text(text) => {
                    self.emitter.parsed(text, "an attribute", declared, |parser| parser.attr())
                }
            };
            self.b.set_attr(op, name, value);
        }
        let values: Vec<Value> = op.results(self.b).collect();
        several.and(result).map(|ty| mem::pack(self.b, &values, ty)).or(values.first().copied())
    }
}

/// The operands of each group of the op. The first group that can take more than its share takes the rest.
fn grouped<'v>(def: &ir::OpDef, mut operands: &'v [Value]) -> Result<Vec<&'v [Value]>, String> {
    if !def.regions.is_empty() || def.has::<ir::traits::Terminator>() {
        return Err(format!("`{}` has regions or ends a block, so it cannot be a function", def.name));
    }
    let (given, needed) =
        (operands.len(), def.operands.iter().filter(|group| group.multiplicity == Multiplicity::One).count());
    let unfit = || format!("`{}` cannot take {}", def.name, crate::error::counted(given, "operand"));
    let (mut spare, mut groups) = (given.checked_sub(needed).ok_or_else(unfit)?, Vec::new());
    for group in def.operands {
        let count = match group.multiplicity {
            Multiplicity::One => 1,
            Multiplicity::Optional => spare.min(1),
            _ => spare,
        };
        spare -= if group.multiplicity == Multiplicity::One { 0 } else { count };
        groups.extend(operands.split_off(..count));
    }
    if spare == 0 { Ok(groups) } else { Err(unfit()) }
}
