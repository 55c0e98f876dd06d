//! A pipeline as a picture.

use crate::Pipeline;
use crate::kinds::dialect_of;
use crate::steps::Reason;
use petgraph::dot::{Config, Dot};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::BTreeSet;

/// Graphviz reads a backslash in a label as an escape.
fn label(text: &str) -> String {
    format!("label = \"{}\" ", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

impl Pipeline {
    /// The pipeline in Graphviz's language. Bold edges give the order, dashed ones go from a pass to the one
    /// that lowers what it introduces, and dotted nodes are the routes not taken.
    pub fn to_dot(&self) -> String {
        let mut graph = DiGraph::<String, String>::new();
        graph.add_node(label("input") + "shape = oval ");
        for (index, step) in self.steps().iter().enumerate() {
            let shape = if matches!(step.reason, Reason::Optimizes(_)) { "style = rounded " } else { "" };
            let tooltip = label(&step.reason()).replacen("label", "tooltip", 1);
            let node = graph.add_node(label(&step.to_string()) + &tooltip + "shape = box " + shape);
            graph.add_edge(NodeIndex::new(index), node, "style = bold weight = 10 ".to_owned());
        }
        for (index, step) in self.steps().iter().enumerate() {
            let Reason::Lowers { kinds, rivals, .. } = &step.reason else { continue };
            let node = NodeIndex::new(index + 1);
            for dialect in kinds.iter().map(|kind| dialect_of(kind)).collect::<BTreeSet<_>>() {
                let makes = |earlier: &crate::Step| {
                    earlier.info().declared.introduces.names().any(|name| dialect_of(name) == dialect)
                };
                let source = self.steps()[..index].iter().rposition(makes).map_or(0, |earlier| earlier + 1);
                graph.add_edge(NodeIndex::new(source), node, label(dialect) + "style = dashed ");
            }
            for (rival, why) in rivals {
                let rival = graph.add_node(label(rival) + "shape = box style = dotted ");
                graph.add_edge(
                    node,
                    rival,
                    label(&format!("chosen {why}")) + "style = dotted arrowhead = none ",
                );
            }
        }
        let plain = [Config::NodeNoLabel, Config::EdgeNoLabel];
        Dot::with_attr_getters(&graph, &plain, &|_, edge| edge.weight().clone(), &|_, node| node.1.clone())
            .to_string()
    }
}
