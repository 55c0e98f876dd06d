//! Refuses a method that may return a managed pointer into its own frame.
//!
//! Nothing but a variable can hold such a pointer, so returning is its only way out. As in C#, a call may return any
//! pointer that it is given, and so a method of a struct may not return one into `this`.

use super::builder::Builder;
use crate::problem::{Checked, require};
use crate::tree::{Action, Code, Edge, Exit, Routine, Step, Temp, Variable};
use crate::world::{Method, World};
use petgraph::graphmap::DiGraphMap;
use petgraph::visit::{Dfs, Walker};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Holder {
    Frame,
    Temp(Temp),
    Variable(Variable),
    Result,
}

fn is_of_struct(method: Method, world: &World) -> bool {
    !world.method_def(method).is_static() && world.is_value(world[method].owner)
}

pub(super) fn check(b: &mut Builder, method: Method) -> Checked<()> {
    let (code, world) = (&b.code, &*b.world);
    let is_pointer = |value: &Temp| world.pointee(code[*value]).is_some();
    if !code.blocks.iter().any(|block| matches!(&block.exit, Exit::Return(Some(value)) if is_pointer(value)))
    {
        return Ok(());
    }
    let (mut flows, mut addresses) =
        (DiGraphMap::<Holder, ()>::new(), FxHashMap::<Temp, Variable>::default());
    let mut flow = |from, to| _ = flows.add_edge(from, to, ());
    if is_of_struct(method, world) {
        flow(Holder::Frame, Holder::Temp(code.blocks[0].parameters[0]));
    }
    for block in &code.blocks {
        for Step { action, operands, result, .. } in &block.steps {
            let variable = operands.first().and_then(|address| addresses.get(address)).copied();
            match (*action, result.filter(is_pointer), variable) {
                (Action::AddressOf(variable), Some(address), _) => {
                    addresses.insert(address, variable);
                    flow(Holder::Frame, Holder::Temp(address));
                }
                (Action::Store, _, Some(variable)) => {
                    flow(Holder::Temp(operands[1]), Holder::Variable(variable))
                }
                (Action::Load, Some(value), Some(variable)) => {
                    flow(Holder::Variable(variable), Holder::Temp(value))
                }
                (_, Some(value), _) => {
                    let skips_this = matches!(*action, Action::Call(Routine::Method(callee)) if is_of_struct(callee, world));
                    let given = operands.iter().skip(skips_this.into()).copied().filter(is_pointer);
                    given.for_each(|operand| flow(Holder::Temp(operand), Holder::Temp(value)));
                }
                _ => {}
            }
        }
        match &block.exit {
            Exit::Return(Some(value)) => flow(Holder::Temp(*value), Holder::Result),
            exit => passed(exit, code).for_each(|(from, to)| flow(Holder::Temp(from), Holder::Temp(to))),
        }
    }
    flows.add_node(Holder::Frame);
    let escapes = Dfs::new(&flows, Holder::Frame).iter(&flows).any(|holder| holder == Holder::Result);
    require!(
        !escapes,
        "it may return a managed pointer into its own frame, or into the struct that it is a method of"
    );
    Ok(())
}

/// Each value that `exit` passes on, with the parameter that takes it.
fn passed<'c>(exit: &'c Exit, code: &'c Code) -> impl Iterator<Item = (Temp, Temp)> + 'c {
    let edges: &[Edge] = match exit {
        Exit::Jump(edge) => std::slice::from_ref(edge),
        Exit::Branch(_, edges) => edges,
        Exit::Switch(_, edges) => edges,
        _ => &[],
    };
    edges
        .iter()
        .flat_map(|edge| edge.arguments.iter().copied().zip(code[edge.target].parameters.iter().copied()))
}
