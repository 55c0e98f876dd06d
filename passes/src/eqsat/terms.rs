//! The graph as a rule in Rust sees it: as ordinary ops, in a body of their own.

use super::graph::{Graph, Node, Signature, why_no_node};
use egg::Id;
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;
use terrace_ir::{Attr, Body, Context, Op, OpDef, OpView, Rewriter, Symbol, Type, Value};

/// What a rule in Rust reads and builds with. It dereferences to a [`Rewriter`], so ops' accessors and builders
/// take it. Each [`Value`] stands for all that is known to be equal to it, and so equal values are `==`.
pub struct Terms<'t, 'a> {
    b: Rewriter<'t>,
    graph: &'t Graph<'a>,
    values: FxHashMap<Id, Value>,
    classes: FxHashMap<Value, Id>,
    /// How many nodes have been shown to the rule.
    shown: usize,
}

impl<'t> std::ops::Deref for Terms<'t, '_> {
    type Target = Rewriter<'t>;

    fn deref(&self) -> &Rewriter<'t> {
        &self.b
    }
}

impl std::ops::DerefMut for Terms<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.b
    }
}

/// A value that a rule gave.
pub(super) enum Built {
    Class(Id),
    Constant(Attr, Type),
    Op(Signature, Vec<Built>),
}

/// Why a value that a rule gave is not added to the graph.
pub(super) enum Refusal {
    /// Its type, and the one that it should have.
    Type(Type, Type),
    NotAllowed(&'static OpDef),
    NotValid(&'static OpDef),
    NotPure(&'static OpDef),
    NoConstant(Type),
    NotBuilt,
}

impl Refusal {
    pub(super) fn describe(&self, cx: &Context) -> String {
        match self {
            Refusal::Type(given, wanted) => {
                format!("it has the type {}, not {}", given.display(cx), wanted.display(cx))
            }
            Refusal::NotAllowed(def) => {
                let reason = why_no_node(def)
                    .unwrap_or("it has an effect, several results or an undeclared attribute");
                format!("'{}' cannot be in a rule, as {reason}", def.name)
            }
            Refusal::NotValid(def) => format!("its '{}' does not verify", def.name),
            Refusal::NotPure(def) => format!("'{}' is not pure, so a rule cannot build it there", def.name),
            Refusal::NoConstant(ty) => format!("no op makes that constant of type {}", ty.display(cx)),
            Refusal::NotBuilt => "it uses a value that is neither in the graph nor an op's result".to_owned(),
        }
    }
}

impl<'t, 'a> Terms<'t, 'a> {
    /// Each op of the kind `T` whose result is known to equal `value`.
    pub fn forms<T: OpView>(&mut self, value: Value) -> Vec<T> {
        let (graph, Some(&class)) = (self.graph, self.classes.get(&value)) else { return Vec::new() };
        let is_wanted = |node: &&Node| {
            node.head.is_some_and(|head| std::ptr::eq(graph.analysis.heads[head].signature.def, T::def()))
        };
        graph[class]
            .nodes
            .iter()
            .filter(is_wanted)
            .filter_map(|node| self.show(node, class))
            .map(T::assume)
            .collect()
    }

    /// The constant that `value` is known to be.
    pub fn constant_of(&self, value: Value) -> Option<Attr> {
        self.graph[*self.classes.get(&value)?].data.constant
    }

    /// The signed values that `value` can have, if it is an integer of at most 64 bits. `true` is -1.
    pub fn range_of(&self, value: Value) -> Option<RangeInclusive<i64>> {
        let range = self.graph[*self.classes.get(&value)?].data.range?;
        Some(range.low as i64..=range.high as i64)
    }

    /// The class that the object `value` is known to have been made with.
    pub fn exact_class_of(&self, value: Value) -> Option<Symbol> {
        self.graph[*self.classes.get(&value)?].data.class
    }

    fn value(&mut self, class: Id) -> Value {
        let class = self.graph.find(class);
        *self.values.entry(class).or_insert_with(|| {
            let value = self.b.add_argument(self.b.block(), self.graph[class].data.ty);
            self.classes.insert(value, class);
            value
        })
    }

    fn show(&mut self, node: &Node, class: Id) -> Option<Op> {
        let operands: Vec<Value> = node.children.iter().map(|&child| self.value(child)).collect();
        let op = self.graph.analysis.heads[node.head?].signature.build(&mut self.b, &operands);
        self.classes.extend(op.results(&self.b).map(|result| (result, class)));
        self.shown += 1;
        Some(op)
    }

    fn built(&self, value: Value) -> Result<Built, Refusal> {
        if let Some(&class) = self.classes.get(&value) {
            return Ok(Built::Class(class));
        }
        let op = value.defining_op(self).ok_or(Refusal::NotBuilt)?;
        let signature = Signature::of(op, self).ok_or(Refusal::NotAllowed(op.def(self)))?;
        let operands = op.operands(self).iter().map(|&operand| self.built(operand));
        Ok(Built::Op(signature, operands.collect::<Result<_, _>>()?))
    }

    /// Runs `rule` on `node` of `class`. Returns what it built, and how many nodes it looked at.
    pub(super) fn run(
        graph: &Graph,
        (node, class): (&Node, Id),
        rule: &dyn Fn(Op, &mut Terms) -> Vec<Value>,
    ) -> (Vec<Result<Built, Refusal>>, usize) {
        let module = graph.analysis.heads.module();
        let mut scratch = Body::new(module);
        let mut b = Rewriter::new(&mut scratch).seeing(module);
        let block = b.append_block(b.root(), &[]);
        b.at_end(block);
        let mut terms =
            Terms { b, graph, values: FxHashMap::default(), classes: FxHashMap::default(), shown: 0 };
        let values = terms.show(node, graph.find(class)).map_or(Vec::new(), |op| rule(op, &mut terms));
        (values.into_iter().map(|value| terms.built(value)).collect(), terms.shown)
    }
}
