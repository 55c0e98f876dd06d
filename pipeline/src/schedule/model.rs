//! Declarations and targets as sets of numbered kinds, which is what makes the search quick.

use crate::kinds::members_of;
use crate::registry::Registered;
use crate::{Inventory, Kinds, PassInfo, Registry, Request, Target};
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// A set of kinds, by their place in [`Model::kinds`].
pub(super) type State = FixedBitSet;

/// A pass, as the scheduler sees it.
pub(super) struct Node<'a> {
    pub(super) pass: &'a Registered,
    pub(super) removes: State,
    pub(super) introduces: State,
    pub(super) needs_absent: State,
    needs_present: Option<State>,
    pub(super) is_disabled: bool,
    /// The pass's place among those that the user prefers.
    preference: usize,
}

impl Node<'_> {
    pub(super) fn info(&self) -> &PassInfo {
        &self.pass.info
    }

    pub(super) fn name(&self) -> &str {
        self.info().name()
    }

    pub(super) fn is_lowering(&self) -> bool {
        !self.info().declared.removes.is_empty()
    }

    pub(super) fn can_run(&self, state: &State) -> bool {
        self.needs_absent.is_disjoint(state)
            && self.needs_present.as_ref().is_none_or(|some| !some.is_disjoint(state))
    }

    pub(super) fn after(&self, state: &State) -> State {
        let mut next = state.clone();
        if !self.is_lowering() || !self.removes.is_disjoint(state) {
            next.difference_with(&self.removes);
            next.union_with(&self.introduces);
        }
        next
    }

    /// Where nothing else decides, the pass with the lower rank goes first.
    pub(super) fn rank(&self) -> (usize, Reverse<i32>, &str) {
        (self.preference, Reverse(self.info().declared.priority), self.name())
    }

    /// Whether both passes offer to lower one kind of `state`, and neither leaves it to the other.
    pub(super) fn competes_with(&self, other: &Node, state: &State) -> bool {
        let is_contested = |kind: usize| {
            other.removes[kind] && state[kind] && !self.needs_absent[kind] && !other.needs_absent[kind]
        };
        !std::ptr::eq(self.pass, other.pass)
            && !self.removes.is_disjoint(&other.removes)
            && self.removes.ones().any(is_contested)
    }
}

pub(super) struct Model<'a> {
    /// Every kind that the module has, a dialect declares or a pass names, in order of name.
    pub(super) kinds: Vec<String>,
    /// Every pass, in order of name.
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) present: &'a Inventory,
    pub(super) target: &'a Target,
    pub(super) illegal: State,
    /// What each name in a declaration stands for.
    meanings: FxHashMap<String, Vec<usize>>,
}

impl<'a> Model<'a> {
    pub(super) fn new(
        registry: &'a Registry,
        present: &'a Inventory,
        request: &Request,
        target: &'a Target,
    ) -> Self {
        // A dialect that declares nothing has its name as its one kind.
        let is_dialect = |name: &&str| {
            registry.dialects().any(|dialect| dialect.name == *name && members_of(dialect).next().is_some())
        };
        let introduced = registry.passes().flat_map(|info| info.declared.introduces.names());
        let named = present.kinds().chain(introduced.filter(|name| !is_dialect(name))).map(str::to_owned);
        let kinds: BTreeSet<String> = registry.dialects().flat_map(members_of).chain(named).collect();
        let kinds = Vec::from_iter(kinds);
        let mut meanings = FxHashMap::<String, Vec<usize>>::default();
        for (index, kind) in kinds.iter().enumerate() {
            for name in [kind, crate::kinds::dialect_of(kind)] {
                meanings.entry(name.to_owned()).or_default().push(index);
            }
        }
        let mut model = Model { kinds, nodes: Vec::new(), present, target, illegal: State::new(), meanings };
        model.illegal = model.outside(target);
        model.nodes = registry.registered_passes().map(|pass| model.node(pass, request)).collect();
        model
    }

    fn node(&self, pass: &'a Registered, request: &Request) -> Node<'a> {
        let (name, declared) = (&pass.info.name, &pass.info.declared);
        let (removes, mut introduces) =
            (self.set(declared.removes.names()), self.set(declared.introduces.names()));
        introduces.difference_with(&removes);
        let some = |kinds: &Kinds| (!kinds.is_empty()).then(|| self.set(kinds.names()));
        Node {
            pass,
            removes,
            introduces,
            needs_absent: self.set(declared.needs_absent.names()),
            needs_present: some(&declared.needs_present),
            is_disabled: request.disabled.contains(name),
            preference: request
                .preferred
                .iter()
                .position(|preferred| preferred == name)
                .unwrap_or(usize::MAX),
        }
    }

    fn set<'n>(&self, names: impl Iterator<Item = &'n str>) -> State {
        let mut set = State::with_capacity(self.kinds.len());
        set.extend(names.filter_map(|name| self.meanings.get(name)).flatten().copied());
        set
    }

    /// The kinds that `target` does not allow.
    pub(super) fn outside(&self, target: &Target) -> State {
        let mut set = self.set(target.legal().names());
        set.toggle_range(..);
        set
    }

    pub(super) fn start(&self) -> State {
        self.set(self.present.kinds())
    }

    pub(super) fn node_of(&self, info: &PassInfo) -> &Node<'a> {
        self.nodes.iter().find(|node| node.name() == info.name).expect("a step is of a registered pass")
    }
}
