//! For the person who tunes rules: why a value was replaced, and the graph as a picture.

use super::extract::Extraction;
use super::function::{Function, Source};
use super::graph::{Graph, ItemId, Node};
use egg::{Id, TreeTerm};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::Write;
use std::rc::Rc;
use terrace_ir::{Body, ValueDef};

/// How deep a term is written out, and how many steps an explanation shows.
const MAX_DEPTH: usize = 4;
const MAX_STEPS: usize = 50;

type Proof = [Rc<TreeTerm<Node>>];

/// Gives nodes their text, which is that of the `.rules` format.
pub(super) struct Describer<'d> {
    pub(super) body: &'d Body,
    pub(super) function: &'d Function,
}

impl Describer<'_> {
    /// `arg0` for a parameter, `name@line` for another value, and a `'` after what is known under a branch.
    fn leaf(&self, item: ItemId) -> String {
        let (body, mark) =
            (self.body, if matches!(self.function[item].source, Source::Pin(..)) { "'" } else { "" });
        let Some(value) = self.function[item].value else { return String::new() };
        let line = value
            .location(body)
            .position(body)
            .map_or(String::new(), |position| format!("@{}", position.line));
        match value.def(body) {
            ValueDef::Argument(block, index) if Some(block) == body.entry() => format!("arg{index}{mark}"),
            ValueDef::Argument(_, index) => format!("arg{index}{line}{mark}"),
            ValueDef::Result(op, _) => format!("{}{line}{mark}", op.name(body)),
        }
    }

    fn label(&self, node: &Node, graph: &Graph) -> String {
        let Some(head) = node.head.map(|head| &graph.analysis.heads[head]) else {
            return node.anchor.map_or(String::new(), |item| self.leaf(item));
        };
        let (def, body) = (head.signature.def, self.body);
        let given = def
            .attrs
            .iter()
            .zip(&head.signature.slots)
            .filter(|(_, slot)| !super::rules::is_omissible(def, **slot, body));
        let attrs: Vec<_> = given.map(|(attr, &slot)| (attr.name, attr.display(slot, body))).collect();
        match &attrs[..] {
            [(_, value)] if head.is_constant => value.split(" : ").next().unwrap_or(value).to_owned(),
            [] => def.name.to_owned(),
            _ => format!(
                "{}[{}]",
                def.name,
                attrs.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
            ),
        }
    }

    /// The term as it is before, or after, the proofs about its children.
    fn term(&self, term: &TreeTerm<Node>, is_after: bool, depth: usize, graph: &Graph) -> String {
        let label = self.label(&term.node, graph);
        if term.child_proofs.is_empty() {
            return label;
        } else if depth == MAX_DEPTH {
            return "...".to_owned();
        }
        let children =
            term.child_proofs.iter().filter_map(|proof| if is_after { proof.last() } else { proof.first() });
        format!(
            "{label}({})",
            children.map(|child| self.term(child, is_after, depth + 1, graph)).collect::<Vec<_>>().join(", ")
        )
    }

    fn steps(
        &self,
        proof: &Proof,
        graph: &Graph,
        seen: &mut FxHashSet<*const TreeTerm<Node>>,
        steps: &mut Vec<String>,
    ) {
        for (index, term) in proof.iter().enumerate() {
            if steps.len() > MAX_STEPS || !seen.insert(Rc::as_ptr(term)) {
                continue;
            }
            let rule = term
                .forward_rule
                .map(|rule| (rule, ""))
                .or(term.backward_rule.map(|rule| (rule, ", backwards")));
            if let Some(((rule, way), before)) = rule.zip(index.checked_sub(1).map(|before| &proof[before])) {
                steps.push(format!(
                    "{} = {} by {rule}{way}",
                    self.term(before, true, 0, graph),
                    self.term(term, false, 0, graph)
                ));
            }
            term.child_proofs.iter().for_each(|child| self.steps(child, graph, seen, steps));
        }
    }

    /// The rules that lead from the term `from` to the term `to`, one to a line.
    pub(super) fn explain(&self, graph: &mut Graph, from: Id, to: Id) -> Vec<String> {
        let (explanation, mut steps) = (graph.explain_id_equivalence(from, to), Vec::new());
        self.steps(&explanation.explanation_trees, graph, &mut FxHashSet::default(), &mut steps);
        if steps.len() > MAX_STEPS {
            steps.splice(MAX_STEPS.., ["and more".to_owned()]);
        }
        steps
    }

    /// The graph in Graphviz's language. A box is a class, with its range if that says anything; the node that
    /// was chosen is filled.
    pub(super) fn dot(&self, graph: &Graph, extraction: &Extraction) -> String {
        let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
        let (mut text, mut edges) = ("digraph egraph {\n  compound = true\n".to_owned(), String::new());
        for class in graph.classes() {
            let (id, facts) = (class.id, class.data);
            let range = facts.range.filter(|_| {
                facts.constant.is_none()
                    && facts.range != super::graph::Facts::unknown(facts.ty, self.body).range
            });
            let range = range.map_or(String::new(), |range| format!(" from {} to {}", range.low, range.high));
            _ = writeln!(
                text,
                "  subgraph cluster_{id} {{\n    style = dotted\n    label = {}",
                quoted(&(facts.ty.display(self.body) + &range))
            );
            for (index, node) in class.nodes.iter().enumerate() {
                let is_chosen = extraction.choice(id).is_some_and(|choice| choice.node == node);
                let style = if is_chosen { " style = filled" } else { "" };
                _ = writeln!(text, "    n{id}_{index} [label = {}{style}]", quoted(&self.label(node, graph)));
                for (place, child) in node.children.iter().enumerate() {
                    let head = if *child == id { String::new() } else { format!(" lhead = cluster_{child}") };
                    _ = writeln!(edges, "  n{id}_{index} -> n{child}_0 [label = {place}{head}]");
                }
            }
            text += "  }\n";
        }
        text + &edges + "}\n"
    }
}

/// The chosen term of `class`, as nodes that each come after their children, with the class of each. An op
/// that keeps its place is followed only at the top.
pub(super) fn chosen_term(graph: &Graph, extraction: &Extraction, class: Id) -> Vec<(Id, Node)> {
    let (mut term, mut seen, mut pending) =
        (Vec::new(), FxHashSet::default(), vec![(graph.find(class), false)]);
    while let Some((class, is_expanded)) = pending.pop() {
        let Some(node) = extraction.choice(class).map(|choice| choice.node) else { continue };
        if is_expanded {
            term.push((class, node.clone()));
        } else if seen.insert(class) {
            pending.push((class, true));
            pending.extend(
                node.children
                    .iter()
                    .filter(|_| node.anchor.is_none() || seen.len() == 1)
                    .map(|&child| (child, false)),
            );
        }
    }
    term
}

/// The id of exactly that `term`.
pub(super) fn add_term(graph: &mut Graph, term: Vec<(Id, Node)>) -> Option<Id> {
    let (mut ids, mut last) = (FxHashMap::default(), None);
    for (class, mut node) in term {
        node.children.iter_mut().for_each(|child| *child = ids.get(child).copied().unwrap_or(*child));
        last = Some(*ids.entry(class).or_insert(graph.add_uncanonical(node)));
    }
    last
}
