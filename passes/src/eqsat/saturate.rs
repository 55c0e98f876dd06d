//! Fills the graph from a function, and applies rules until none adds anything or a count runs out.
//!
//! This takes the place of egg's runner, which watches the clock and scans the graph once for each rule.

use super::function::{Function, Source};
use super::graph::{self, Domain, Graph, Heads, ItemId, Node};
use super::library::{Definition, Library};
use super::matching::{Match, Matcher};
use super::terms::{Built, Refusal, Terms};
use egg::Id;
use smallvec::SmallVec;
use std::collections::{BTreeMap, BTreeSet};
use terrace_ir::Effects;

/// How many nodes matching may look at, for each node that the graph may have.
const STEPS_PER_NODE: usize = 200;

/// A rule with too many matches sits out this many iterations, and is then allowed twice as many.
const BAN_LENGTH: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) iterations: usize,
    /// The nodes that the graph may have, besides two for each item of the function.
    pub(super) nodes: usize,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Stop {
    Saturated,
    Iterations,
    Nodes,
    Steps,
    /// The rule at this place in the library had just been applied.
    Contradiction(Option<usize>),
}

/// An op that is not pure, and so keeps its place.
pub(super) struct Site {
    /// The op, and others with the same outcome that could take its place.
    pub(super) forms: Vec<Node>,
    /// Whether it is known not to fail, so that it can go once its result has been replaced.
    pub(super) is_removable: bool,
}

pub(super) struct Saturation<'a> {
    pub(super) graph: Graph<'a>,
    /// The class of each item that is in the graph.
    pub(super) classes: Vec<Option<Id>>,
    pub(super) sites: BTreeMap<ItemId, Site>,
    /// How often each rule added something.
    pub(super) applied: Vec<usize>,
    /// Each rule in Rust that gave a value which could not be used, with the reason.
    pub(super) dropped: BTreeSet<(usize, String)>,
    pub(super) iterations: usize,
    library: &'a Library,
    steps: usize,
}

/// A rule that may apply at a node. One in Rust has no match, as it does its own looking.
struct Candidate {
    rule: usize,
    class: Id,
    node: Node,
    found: Option<Match>,
}

#[derive(Clone, Copy)]
struct Ration {
    matches: usize,
    banned_until: usize,
}

impl<'a> Saturation<'a> {
    pub(super) fn new(function: &Function, heads: Heads<'a>, library: &'a Library, explains: bool) -> Self {
        let mut graph = Graph::new(Domain { heads, leaves: Default::default(), is_contradictory: false });
        if explains {
            graph = graph.with_explanations_enabled().without_explanation_length_optimization();
        }
        let (classes, applied) = (vec![None; function.items.len()], vec![0; library.rules.len()]);
        let mut this = Saturation {
            graph,
            classes,
            sites: BTreeMap::new(),
            applied,
            dropped: BTreeSet::new(),
            iterations: 0,
            library,
            steps: 0,
        };
        for (id, _, head, operands) in function.ops() {
            let children = operands.iter().map(|&operand| this.class_of(operand, function)).collect();
            let effects = this.graph.analysis.heads[head].effects;
            let node =
                Node { head: Some(head), anchor: (!effects.is_speculatable()).then_some(id), children };
            if node.anchor.is_some() {
                this.sites
                    .insert(id, Site { forms: vec![node.clone()], is_removable: effects.is_removable() });
            }
            this.classes[id as usize] = Some(graph::add(&mut this.graph, node));
        }
        this.rebuild();
        this
    }

    /// egg times this for its log, and the first use of its real clock spins for up to 200 ms to calibrate it.
    fn rebuild(&mut self) {
        quanta::with_clock(&quanta::Clock::mock().0, || self.graph.rebuild());
    }

    fn class_of(&mut self, id: ItemId, function: &Function) -> Id {
        // A pin that tells nothing new would only hide what its value is made of.
        let useless_pin = |&id: &ItemId| match function[id].source {
            Source::Pin(pinned, _) if self.classes[id as usize].is_none() => {
                (function[pinned].facts == function[id].facts).then_some(pinned)
            }
            _ => None,
        };
        let item = std::iter::successors(Some(id), useless_pin).last().unwrap_or(id);
        let class = self.classes[item as usize].unwrap_or_else(|| {
            self.graph.analysis.leaves.insert(item, function[item].facts);
            self.graph.add_uncanonical(Node { head: None, anchor: Some(item), children: SmallVec::new() })
        });
        (self.classes[id as usize], self.classes[item as usize]) = (Some(class), Some(class));
        class
    }

    pub(super) fn run(&mut self, limits: Limits) -> Stop {
        let most_nodes = limits.nodes.saturating_add(2 * self.classes.len());
        self.steps = most_nodes.saturating_mul(STEPS_PER_NODE);
        let mut rations = vec![Ration { matches: most_nodes / 2, banned_until: 0 }; self.library.rules.len()];
        let stop = loop {
            if self.iterations == limits.iterations {
                break Stop::Iterations;
            }
            self.iterations += 1;
            let outcome = self.iterate(&mut rations, most_nodes);
            self.rebuild();
            match outcome {
                Err(stop @ Stop::Contradiction(_)) => return stop,
                _ if self.graph.analysis.is_contradictory => return Stop::Contradiction(None),
                Err(stop) => break stop,
                Ok(true) => {}
                Ok(false) if rations.iter().all(|ration| ration.banned_until < self.iterations) => {
                    break Stop::Saturated;
                }
                Ok(false) => rations.iter_mut().for_each(|ration| ration.banned_until = 0),
            }
        };
        self.note_folded_sites();
        stop
    }

    /// Returns whether anything was added.
    fn iterate(&mut self, rations: &mut [Ration], most_nodes: usize) -> Result<bool, Stop> {
        // egg's quick count also has the nodes that have since been merged away.
        let merged = self.graph.total_size().saturating_sub(self.graph.total_number_of_nodes());
        let mut has_changed = false;
        for candidate in self.search(rations) {
            if self.apply(&candidate) {
                self.applied[candidate.rule] += 1;
                has_changed = true;
            }
            if self.graph.analysis.is_contradictory {
                return Err(Stop::Contradiction(Some(candidate.rule)));
            } else if self.graph.total_size() >= most_nodes.saturating_add(merged) {
                return Err(Stop::Nodes);
            }
        }
        if self.steps == 0 { Err(Stop::Steps) } else { Ok(has_changed) }
    }

    /// Ops that are not pure come first, as they have most to gain should a limit cut the iteration short.
    fn search(&mut self, rations: &mut [Ration]) -> Vec<Candidate> {
        let (graph, library, iteration) = (&self.graph, self.library, self.iterations);
        let sites = self.sites.iter().filter_map(|(&id, site)| Some((self.classes[id as usize]?, site)));
        let anchored = sites.flat_map(|(class, site)| site.forms.iter().map(move |form| (form, class)));
        let floating = graph.classes().flat_map(|class| class.nodes.iter().map(|node| (node, class.id)));
        let (mut candidates, mut counts) = (Vec::new(), vec![0; rations.len()]);
        for (node, class) in anchored.chain(floating.filter(|(node, _)| node.anchor.is_none())) {
            let Some(head) = node.head else { continue };
            for &rule in library.rules_for(graph.analysis.heads[head].signature.def) {
                let Ration { matches, banned_until } = rations[rule];
                let is_open = banned_until < iteration && counts[rule] <= matches;
                let mut add = |found| {
                    candidates.push(Candidate { rule, class, node: node.clone(), found });
                    counts[rule] += 1;
                    counts[rule] <= matches
                };
                match &library.rules[rule].definition {
                    _ if !is_open => {}
                    Definition::Rust(_) => _ = add(None),
                    Definition::Text(text) => {
                        Matcher::search(graph, text, (node, class), &mut self.steps, |found| add(Some(found)))
                    }
                }
            }
        }
        for (ration, &count) in
            rations.iter_mut().zip(&counts).filter(|(ration, count)| **count > ration.matches)
        {
            *ration = Ration { matches: 2 * count, banned_until: iteration + BAN_LENGTH };
        }
        // Rules that have matched everywhere go last, so that they cannot use up the nodes before the others.
        candidates.sort_by_key(|candidate| rations[candidate.rule].banned_until > iteration);
        candidates
    }

    fn apply(&mut self, candidate: &Candidate) -> bool {
        let (entry, Candidate { class, node, found, .. }) = (&self.library.rules[candidate.rule], candidate);
        let built = match (&entry.definition, found) {
            (Definition::Text(rule), Some(found)) => {
                Vec::from_iter(found.right_side(&self.graph, rule).map(Ok))
            }
            (Definition::Rust(rule), _) if self.steps > 0 => {
                let (built, steps) = Terms::run(&self.graph, (node, *class), &*rule.run);
                self.steps = self.steps.saturating_sub(steps);
                built
            }
            _ => Vec::new(),
        };
        let mut has_changed = false;
        for right in built {
            let (right, site_changed) =
                match right.and_then(|right| self.add_right_side(right, node.anchor, *class)) {
                    Ok(added) => added,
                    // A text rule is for the types at which its right side is valid, so this is no fault of it.
                    Err(_) if found.is_some() => continue,
                    Err(refusal) => {
                        self.dropped.insert((candidate.rule, refusal.describe(&self.graph.analysis.heads)));
                        continue;
                    }
                };
            has_changed |= site_changed;
            if self.graph.find(right) == self.graph.find(*class) {
                continue;
            } else if !self.graph.are_explanations_enabled() {
                has_changed |= self.graph.union(*class, right);
                continue;
            }
            let left = match (&entry.definition, found) {
                (Definition::Text(rule), Some(found)) => found.left_side(&mut self.graph, rule, 0),
                _ => self.graph.add_uncanonical(node.clone()),
            };
            has_changed |= self.graph.union_trusted(left, right, &entry.name);
        }
        has_changed
    }

    /// Adds what is to equal `class`, for the op at `site` if there is one. Also returns whether the site gained.
    fn add_right_side(
        &mut self,
        right: Built,
        site: Option<ItemId>,
        class: Id,
    ) -> Result<(Id, bool), Refusal> {
        let (id, form) = self.add(right, site)?;
        let (given, wanted) = (self.graph[id].data.ty, self.graph[class].data.ty);
        (given == wanted).then_some(()).ok_or(Refusal::Type(given, wanted))?;
        let Some(site) = site.and_then(|site| self.sites.get_mut(&site)) else { return Ok((id, false)) };
        let (graph, before) = (&self.graph, (site.is_removable, site.forms.len()));
        let may_fail = |form: &Node| {
            form.head.is_some_and(|head| graph.analysis.heads[head].effects.has_any(Effects::FAILS))
        };
        site.is_removable |= !form.as_ref().is_some_and(may_fail);
        let canonical = |node: &Node| {
            (node.head, node.children.iter().map(|&child| graph.find(child)).collect::<Vec<_>>())
        };
        if let Some(form) =
            form.filter(|form| site.forms.iter().all(|known| canonical(known) != canonical(form)))
        {
            site.forms.push(form);
        }
        Ok((id, before != (site.is_removable, site.forms.len())))
    }

    /// Returns the id of `built`, and its node if that is not pure. Such a node needs a `site`.
    fn add(&mut self, built: Built, site: Option<ItemId>) -> Result<(Id, Option<Node>), Refusal> {
        let heads = &mut self.graph.analysis.heads;
        let (head, operands) = match built {
            Built::Class(class) => return Ok((class, None)),
            Built::Constant(value, ty) => {
                (heads.constant(value, ty).ok_or(Refusal::NoConstant(ty))?, Vec::new())
            }
            Built::Op(signature, operands) => {
                let refusal = Refusal::NotValid(signature.def);
                (heads.intern(signature).ok_or(refusal)?, operands)
            }
        };
        let anchor =
            heads[head].is_anchored().then(|| site.ok_or(Refusal::NotPure(heads[head].signature.def)));
        let anchor = anchor.transpose()?;
        let children =
            operands.into_iter().map(|operand| Ok(self.add(operand, None)?.0)).collect::<Result<_, _>>()?;
        let node = Node { head: Some(head), anchor, children };
        let form = anchor.map(|_| node.clone());
        Ok((graph::add(&mut self.graph, node), form))
    }

    /// An op that folds does not fail.
    fn note_folded_sites(&mut self) {
        let graph = &self.graph;
        let folds = |form: &Node| {
            let constants: Option<Vec<_>> =
                form.children.iter().map(|&child| graph[child].data.constant).collect();
            form.head
                .zip(constants)
                .is_some_and(|(head, constants)| graph.analysis.heads.fold(head, &constants).is_some())
        };
        self.sites.values_mut().for_each(|site| site.is_removable |= site.forms.iter().any(folds));
    }
}
