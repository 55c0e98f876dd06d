//! The classes of a module: their MROs, their subclasses, and where each member is found.

use super::linearize::{c3, depth_first};
use super::{AbstractMethod, Def, Field, Method, Ref};
use crate::func::Func;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};
use terrace_ir::{Analysis, Attr, Body, Context, Ident, Location, Symbol, Type};

/// A class's place among those of its module.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct ClassId(u32);

impl ClassId {
    /// The place, counted from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A field, as one class declares it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FieldInfo {
    /// Its name.
    pub name: Ident,
    /// Its type.
    pub ty: Type,
    /// The fault for reading it before it is written.
    pub unset: Option<Symbol>,
    /// Whether objects record that it has been written.
    pub is_tracked: bool,
    /// The value that it starts as.
    pub default: Option<Attr>,
    /// Where it is declared.
    pub location: Location,
}

/// A method, as one class declares it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MethodInfo {
    /// The name that calls find it by.
    pub selector: Ident,
    /// Its function. An abstract method has none.
    pub function: Option<Symbol>,
    /// Its function type, without the object. Only a method that the verifier refuses has none.
    pub signature: Option<Type>,
    /// Whether it may not be overridden.
    pub is_final: bool,
    /// Where it is declared.
    pub location: Location,
}

/// One class.
#[non_exhaustive]
pub struct Class {
    /// Its definition.
    pub op: Def,
    /// Its symbol.
    pub symbol: Symbol,
    /// Its bases, in order.
    pub bases: Vec<ClassId>,
    /// The classes that it implements.
    pub interfaces: Vec<ClassId>,
    /// Itself, then its ancestors in the order in which members are searched for. Interfaces come last.
    pub mro: Vec<ClassId>,
    /// How much of `mro` comes before the interfaces.
    inherited: usize,
    /// Itself and all that inherit from it, in the module's order.
    pub subclasses: Vec<ClassId>,
    /// The same for all classes that inheritance connects, however indirectly.
    #[doc(hidden)]
    pub family: ClassId,
    /// The fields that it declares.
    pub fields: Vec<FieldInfo>,
    /// The methods that it declares.
    pub methods: Vec<MethodInfo>,
    /// Why it has no true MRO. `mro` then has the ancestors that are known, to keep other errors down.
    pub(super) problem: Option<&'static str>,
}

impl Class {
    /// `mro` in two parts: the classes that it has through bases, and those that it only implements.
    #[doc(hidden)]
    pub fn split_mro(&self) -> (&[ClassId], &[ClassId]) {
        self.mro.split_at(self.inherited)
    }

    fn parents(&self) -> impl Iterator<Item = ClassId> + '_ {
        self.bases.iter().chain(&self.interfaces).copied()
    }
}

/// The classes of a module. It is an analysis of the module's body, and is indexed by [`ClassId`].
pub struct Hierarchy {
    cx: Context,
    classes: Vec<Class>,
    ids: FxHashMap<Symbol, ClassId>,
    bases_first: Vec<ClassId>,
    fields: FxHashMap<(ClassId, Ident), usize>,
    methods: FxHashMap<(ClassId, Ident), usize>,
}

impl std::ops::Index<ClassId> for Hierarchy {
    type Output = Class;

    fn index(&self, id: ClassId) -> &Class {
        &self.classes[id.index()]
    }
}

impl Analysis for Hierarchy {
    fn compute(module: &Body) -> Hierarchy {
        let ids: FxHashMap<_, _> = module
            .top_level_of::<Def>()
            .zip(0..)
            .map(|(op, id)| (op.sym_name(module), ClassId(id)))
            .collect();
        let classes = module.top_level_of::<Def>().map(|op| read_class(op, module, &ids)).collect();
        let (bases_first, fields, methods) = Default::default();
        let mut this = Hierarchy { cx: module.context().clone(), classes, ids, bases_first, fields, methods };
        this.linearize(module);
        let mut families = UnionFind::new(this.classes.len());
        this.ids().for_each(|id| this[id].parents().for_each(|parent| _ = families.union(id.0, parent.0)));
        for id in this.ids() {
            this.classes[id.index()].family = ClassId(families.find_mut(id.0));
            let class = &this.classes[id.index()];
            this.fields.extend(
                class.fields.iter().enumerate().rev().map(|(index, field)| ((id, field.name), index)),
            );
            this.methods.extend(
                class.methods.iter().enumerate().rev().map(|(index, method)| ((id, method.selector), index)),
            );
            for ancestor in class.mro.clone() {
                this.classes[ancestor.index()].subclasses.push(id);
            }
        }
        this
    }
}

fn read_class(op: Def, module: &Body, ids: &FxHashMap<Symbol, ClassId>) -> Class {
    let known = |symbols: Vec<Symbol>| symbols.iter().filter_map(|symbol| ids.get(symbol).copied()).collect();
    let (mro, subclasses, fields, methods) = Default::default();
    let mut class = Class {
        op,
        symbol: op.sym_name(module),
        bases: known(op.bases(module)),
        interfaces: known(op.interfaces(module).unwrap_or_default()),
        mro,
        inherited: 0,
        subclasses,
        family: ClassId(0),
        fields,
        methods,
        problem: None,
    };
    let Some(body) = op.body(module) else { return class };
    for member in body.top_level() {
        let location = member.location(body);
        if let Some(field) = member.view::<Field>(body) {
            let (name, ty, unset, default) =
                (field.field(body), field.ty(body), field.unset(body), field.default(body));
            let is_tracked = unset.is_some() || field.tracked(body);
            class.fields.push(FieldInfo { name, ty, unset, is_tracked, default, location });
        } else if let Some(method) = member.view::<Method>(body) {
            let (selector, function, is_final) =
                (method.selector(body), method.function(body), method.is_final(body));
            let signature = module.lookup_as::<Func>(function).map(|function| function.signature(module));
            let signature = signature
                .and_then(|(inputs, results)| Some(Type::function(module, inputs.get(1..)?, results)));
            class.methods.push(MethodInfo {
                selector,
                function: Some(function),
                signature,
                is_final,
                location,
            });
        } else if let Some(method) = member.view::<AbstractMethod>(body) {
            let (selector, signature) = (method.selector(body), Some(method.signature(body)));
            class.methods.push(MethodInfo { selector, function: None, signature, is_final: false, location });
        }
    }
    class
}

impl Hierarchy {
    fn linearize(&mut self, module: &Body) {
        let mut inherits = DiGraph::<(), ()>::new();
        self.ids().for_each(|_| _ = inherits.add_node(()));
        inherits.extend_with_edges(
            self.ids().flat_map(|id| self[id].parents().map(move |parent| (id.0, parent.0))),
        );
        // The components come with bases before the classes that inherit from them.
        for component in kosaraju_scc(&inherits) {
            for &node in &component {
                let id = ClassId(node.index() as u32);
                let orders: Vec<&[ClassId]> =
                    self[id].bases.iter().map(|&base| self[base].split_mro().0).collect();
                let (mut mro, problem) = if component.len() > 1 || inherits.contains_edge(node, node) {
                    (vec![id], Some("inherits from itself"))
                } else if self[id].op.depth_first(module) {
                    (depth_first(id, &orders), None)
                } else {
                    let inconsistent = || {
                        (
                            depth_first(id, &orders),
                            Some("has bases that no order of search is consistent with"),
                        )
                    };
                    c3(id, &orders).map_or_else(inconsistent, |mro| (mro, None))
                };
                let inherited = mro.len();
                let of_bases = self[id].bases.iter().flat_map(|&base| self[base].split_mro().1);
                let own = self[id].interfaces.iter().flat_map(|&interface| &self[interface].mro);
                let mut interfaces = own.chain(of_bases).copied().peekable();
                if interfaces.peek().is_some() {
                    let mut seen: FxHashSet<ClassId> = mro.iter().copied().collect();
                    mro.extend(interfaces.filter(|&interface| seen.insert(interface)));
                }
                let class = &mut self.classes[id.index()];
                (class.mro, class.inherited, class.problem) = (mro, inherited, problem);
                self.bases_first.push(id);
            }
        }
    }

    /// All classes, in the module's order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = ClassId> + use<> {
        (0..self.classes.len() as u32).map(ClassId)
    }

    /// All classes, each after its bases.
    pub fn bases_first(&self) -> &[ClassId] {
        &self.bases_first
    }

    /// The class called `symbol`.
    pub fn find(&self, symbol: Symbol) -> Option<ClassId> {
        self.ids.get(&symbol).copied()
    }

    /// The class of `ty`, if it is a `!class.ref`.
    pub fn class_of(&self, ty: Type) -> Option<ClassId> {
        self.find(ty.view::<Ref>(&self.cx)?.class)
    }

    /// Whether `class` is `ancestor` or inherits from it.
    pub fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> bool {
        self[ancestor].subclasses.binary_search(&class).is_ok()
    }

    /// The field called `name` that comes first among `classes`, which are an MRO or its end.
    pub fn field_in(&self, classes: &[ClassId], name: Ident) -> Option<&FieldInfo> {
        classes.iter().find_map(|&id| Some(&self[id].fields[*self.fields.get(&(id, name))?]))
    }

    /// The method with `selector` that comes first among `classes`, which are an MRO or its end.
    pub fn method_in(&self, classes: &[ClassId], selector: Ident) -> Option<&MethodInfo> {
        classes.iter().find_map(|&id| Some(&self[id].methods[*self.methods.get(&(id, selector))?]))
    }

    /// The field called `name` that `class` has or inherits.
    pub fn field(&self, class: ClassId, name: Ident) -> Option<&FieldInfo> {
        self.field_in(&self[class].mro, name)
    }

    /// The method that a call of `selector` runs on an object of exactly `class`. With `after`, the search
    /// starts after that class.
    pub fn method(&self, class: ClassId, selector: Ident, after: Option<ClassId>) -> Option<&MethodInfo> {
        let mro = &self[class].mro;
        let start =
            after.map_or(Some(0), |after| mro.iter().position(|&id| id == after).map(|place| place + 1))?;
        self.method_in(&mro[start..], selector)
    }
}
