//! Which places in memory an op may read and write, with all that it calls.
//!
//! A field is reached only by its name, so all fields of one name are a place, and so is a global whose address
//! is only loaded from and stored to. Whatever pointers reach is one more.

use crate::analysis::references::References;
use crate::common::{field_name, global_at, is_runtime_function};
use crate::optimize::heat::is_cold;
use crate::optimize::objects::population::is_whole_program;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::BitOr;
use terrace_dialects::{class, func, mem};
use terrace_ir::traits::{RecursiveEffects, Terminator};
use terrace_ir::{Body, Effects, Ident, Op, Symbol, Value};

/// A set of places. In a large program several share a bit, which loses only precision.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Places([u64; 4]);

impl Places {
    const NONE: Places = Places([0; 4]);
    pub(super) const ALL: Places = Places([!0; 4]);
    const POINTED_AT: Places = Places([1, 0, 0, 0]);
    /// Stands for the effects that no read sees: allocation, output and the like.
    const ELSEWHERE: Places = Places([2, 0, 0, 0]);

    fn numbered(number: usize) -> Places {
        let (bit, mut places) = (2 + number % 254, Places::NONE);
        places.0[bit / 64] = 1 << (bit % 64);
        places
    }

    pub(super) fn meets(self, other: Places) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| own & other != 0)
    }

    pub(super) fn is_empty(self) -> bool {
        self == Places::NONE
    }
}

impl BitOr for Places {
    type Output = Places;

    fn bitor(self, other: Places) -> Places {
        Places(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

/// What an op does if it does not throw.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    pub(super) reads: Places,
    pub(super) writes: Places,
}

impl Footprint {
    const ALL: Footprint = Footprint { reads: Places::ALL, writes: Places::ALL };

    fn reading(reads: Places) -> Footprint {
        Footprint { reads, writes: Places::NONE }
    }

    fn writing(writes: Places) -> Footprint {
        Footprint { reads: Places::NONE, writes }
    }
}

impl BitOr for Footprint {
    type Output = Footprint;

    fn bitor(self, other: Footprint) -> Footprint {
        Footprint { reads: self.reads | other.reads, writes: self.writes | other.writes }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Callee {
    Function(Symbol),
    /// Any method or closure with this selector.
    Selector(Ident),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Field(Ident),
    Global(Symbol),
}

pub(super) struct Footprints {
    places: FxHashMap<Place, Places>,
    callees: FxHashMap<Callee, Footprint>,
}

fn callee_of(op: Op, body: &Body) -> Option<Callee> {
    (op.view::<func::Call>(body).map(|call| Callee::Function(call.callee(body))))
        .or_else(|| op.view::<class::CallVirtual>(body).map(|call| Callee::Selector(call.selector(body))))
        .or_else(|| op.view::<class::CallNext>(body).map(|call| Callee::Selector(call.selector(body))))
}

/// The places, in the order of the module, and each function that a selector may run.
fn survey(module: &Body) -> (Vec<Place>, Vec<(Ident, Symbol)>) {
    let (mut places, mut methods) = (Vec::new(), Vec::new());
    let (mut exposed, mut named) = (FxHashSet::default(), References::default());
    module.walk_nested(|op, body| {
        if let Some(address) = op.view::<mem::AddressOf>(body) {
            let is_access = |(user, index): (Op, usize)| {
                user.is::<mem::Load>(body) || (user.is::<mem::Store>(body) && index == 1)
            };
            if !address.result(body).uses(body).all(is_access) {
                exposed.insert(Place::Global(address.target(body)));
            }
        } else if let Some(global) = op.view::<mem::Global>(body) {
            places.push(Place::Global(global.sym_name(body)));
            global.value(body).into_iter().for_each(|value| named.add_attr(value, body));
        } else if let Some(slot) = op.view::<class::Slot>(body) {
            named.add_attr(slot.value(body), body);
        } else if let Some(field) = op.view::<class::Field>(body) {
            places.push(Place::Field(field.field(body)));
        } else if let Some(address) = op.view::<class::FieldAddress>(body) {
            exposed.insert(Place::Field(address.field(body)));
        } else if let Some(method) = op.view::<class::Method>(body) {
            methods.push((method.selector(body), method.function(body)));
        } else if let Some(closure) = op.view::<class::Closure>(body) {
            methods.push((closure.selector(body), closure.function(body)));
        }
    });
    exposed.extend(named.found.iter().map(|&symbol| Place::Global(symbol)));
    places.retain(|&place| exposed.insert(place));
    (places, methods)
}

fn of_declaration(function: func::Func, module: &Body) -> Footprint {
    let takes_pointer = function.signature(module).0.iter().any(|ty| ty.is::<mem::Ptr>(module));
    match () {
        () if function.attr(module, mem::PURE).is_some() => Footprint::default(),
        () if !is_runtime_function(function, module) => Footprint::ALL,
        () if takes_pointer => Footprint::writing(Places::ELSEWHERE | Places::POINTED_AT),
        () => Footprint::writing(Places::ELSEWHERE),
    }
}

impl Footprints {
    /// There are none if the module is not the whole program.
    pub(super) fn of(module: &Body) -> Option<Footprints> {
        is_whole_program(module).then_some(())?;
        let (places, methods) = survey(module);
        let places = places.into_iter().enumerate().map(|(number, place)| (place, Places::numbered(number)));
        let mut this = Footprints { places: places.collect(), callees: FxHashMap::default() };
        let (mut calls, mut nodes) =
            (DiGraph::<Footprint, ()>::new(), FxHashMap::<Callee, NodeIndex>::default());
        let mut node = |callee: Callee, calls: &mut DiGraph<Footprint, ()>| {
            *nodes.entry(callee).or_insert_with(|| calls.add_node(Footprint::default()))
        };
        for function in module.top_level_of::<func::Func>() {
            let caller = node(Callee::Function(function.sym_name(module)), &mut calls);
            let Some(body) = function.body(module).filter(|_| function.is_defined(module)) else {
                calls[caller] = of_declaration(function, module);
                continue;
            };
            for op in body.walk().filter(|op| !is_cold(op.block(body), body)) {
                if let Some(callee) = callee_of(op, body) {
                    let callee = node(callee, &mut calls);
                    calls.add_edge(caller, callee, ());
                } else if op.is::<class::Yield>(body) {
                    calls[caller] = calls[caller] | Footprint::writing(Places::ELSEWHERE);
                } else {
                    calls[caller] = calls[caller] | this.own(op, body);
                }
            }
        }
        for (selector, function) in methods {
            let [from, to] =
                [Callee::Selector(selector), Callee::Function(function)].map(|end| node(end, &mut calls));
            calls.add_edge(from, to, ());
        }
        for group in kosaraju_scc(&calls) {
            let reached = group.iter().flat_map(|&member| calls.neighbors(member).chain([member]));
            let all = reached.fold(Footprint::default(), |all, other| all | calls[other]);
            group.into_iter().for_each(|member| calls[member] = all);
        }
        this.callees = nodes.into_iter().map(|(callee, node)| (callee, calls[node])).collect();
        Some(this)
    }

    /// That of `op`, and of the ops in its regions.
    pub(super) fn op(&self, op: Op, body: &Body) -> Footprint {
        let single = |op: Op| match callee_of(op, body) {
            Some(callee) => self.callees.get(&callee).copied().unwrap_or(Footprint::ALL),
            None => self.own(op, body),
        };
        let nested = op.regions(body).iter().filter(|_| op.has::<RecursiveEffects>(body));
        nested.flat_map(|region| region.walk(body)).fold(single(op), |all, inner| all | single(inner))
    }

    fn place(&self, place: Option<Place>) -> Places {
        place.and_then(|place| self.places.get(&place).copied()).unwrap_or(Places::POINTED_AT)
    }

    /// Whether `address` is that of a global which no pointer reaches.
    pub(super) fn is_private(&self, address: Value, body: &Body) -> bool {
        global_at(address, body).is_some_and(|global| self.places.contains_key(&Place::Global(global)))
    }

    /// That of an op which is no call. One that catches goes on after a throw, and so may have done anything.
    fn own(&self, op: Op, body: &Body) -> Footprint {
        if !op.regions(body).is_empty() {
            return if op.has::<RecursiveEffects>(body) { Footprint::default() } else { Footprint::ALL };
        }
        let effects = op.effects(body);
        let field = || self.place(field_name(op, body).map(Place::Field));
        let pointee = |index: usize| self.place(global_at(op.operands(body)[index], body).map(Place::Global));
        match () {
            () if effects.is_repeatable() || op.has::<Terminator>(body) => Footprint::default(),
            () if effects == Effects::ALL => Footprint::ALL,
            () if op.is::<class::Read>(body) || op.is::<class::Get>(body) || op.is::<class::IsSet>(body) => {
                Footprint::reading(field())
            }
            () if op.is::<class::Set>(body) => Footprint::writing(field()),
            () if op.is::<mem::Load>(body) => Footprint::reading(pointee(0)),
            () if op.is::<mem::Store>(body) => Footprint::writing(pointee(1)),
            () if op.is::<mem::CopyValues>(body) => Footprint::writing(Places::POINTED_AT),
            () if op.is::<class::FieldAddress>(body) => Footprint::default(),
            () if effects == Effects::ALLOCATES => Footprint::writing(Places::ELSEWHERE),
            () => Footprint::ALL,
        }
    }
}
