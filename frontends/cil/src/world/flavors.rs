//! What sort of type each definition is, and whether inheritance is sound in form.

use super::{Def, Kind, Origin, Ty, World};
use crate::problem::{Checked, refuse, require};
use crate::read::{Primitive, Token};
use clrmeta::TableId;
use petgraph::algo::toposort;
use petgraph::graph::{DiGraph, NodeIndex};

/// The most steps from a type to its furthest base or interface, within the program.
const MAX_INHERITANCE: usize = 100;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Flavor {
    Class,
    Interface,
    Delegate,
    Struct,
    Enum(Primitive),
    Primitive(Primitive),
}

impl World<'_> {
    pub(super) fn find_flavors(&mut self) -> Checked<()> {
        for origin in [Origin::Library, Origin::Program] {
            let defs = (0..self.assembly(origin).types.len()).map(|index| Def { origin, index });
            self.flavors[origin as usize] = defs.map(|def| self.find_flavor(def)).collect::<Checked<_>>()?;
        }
        for primitive in Primitive::ALL {
            let index = self.def_of(primitive.into()).map_or(0, |def| def.index);
            self.flavors[Origin::Library as usize][index] = Flavor::Primitive(primitive);
        }
        Ok(())
    }

    fn find_flavor(&self, def: Def) -> Checked<Flavor> {
        let ty = self.type_def(def);
        let base = ty.base.and_then(|base| self.def_at(def.origin, base).ok());
        let extends = |class: Ty| base == self.def_of(class);
        Ok(match () {
            () if ty.is_interface() => Flavor::Interface,
            () if extends(Ty::MULTICAST_DELEGATE) => Flavor::Delegate,
            () if extends(Ty::VALUE_TYPE) && Some(def) != self.def_of(Ty::ENUM) => Flavor::Struct,
            () if extends(Ty::ENUM) => {
                let mut fields = self.assembly(def.origin).fields[ty.fields.clone()].iter();
                let code = fields.find(|field| !field.is_static()).and_then(|field| field.signature.get(1));
                match code.and_then(|&code| Primitive::with_code(code)) {
                    Some(integer) if !integer.is_float() => Flavor::Enum(integer),
                    _ => refuse!("the enum `{}` does not hold an integer", ty.name),
                }
            }
            () => Flavor::Class,
        })
    }

    /// Every later walk over bases relies on this to end.
    pub(super) fn check_inheritance(&mut self) -> Checked<()> {
        let (types, mut inherits) = (&self.assembly(Origin::Program).types, DiGraph::<(), ()>::new());
        types.iter().for_each(|_| _ = inherits.add_node(()));
        for (index, ty) in types.iter().enumerate() {
            for &parent in ty.base.iter().chain(&ty.interfaces) {
                if let Some(Def { origin: Origin::Program, index: parent }) = self.head(parent) {
                    inherits.add_edge(NodeIndex::new(index), NodeIndex::new(parent), ());
                }
            }
        }
        let name = |node: NodeIndex| types[node.index()].name;
        let order = toposort(&inherits, None);
        let order = order.map_err(|cycle| format!("`{}` inherits from itself", name(cycle.node_id())))?;
        let mut depths = vec![0; types.len()];
        for node in order.into_iter().rev() {
            let depth = inherits.neighbors(node).map(|parent| depths[parent.index()] + 1).max().unwrap_or(0);
            require!(
                depth <= MAX_INHERITANCE,
                "`{}` has more than {MAX_INHERITANCE} levels of bases",
                name(node)
            );
            depths[node.index()] = depth;
        }
        self.spend(0)
    }

    /// The definition that a token of the program is an instance of.
    fn head(&mut self, token: Token) -> Option<Def> {
        if !token.is_in(TableId::TypeSpec) {
            return self.def_at(Origin::Program, token).ok();
        }
        let ty = self.open_type_at(Origin::Program, token).ok()?;
        self.def_of(ty)
    }

    pub(crate) fn flavor(&self, ty: Ty) -> Option<Flavor> {
        self.def_of(ty).map(|def| self.flavors[def.origin as usize][def.index])
    }

    /// The number that `ty` is, or that it holds as an enum.
    pub(crate) fn primitive(&self, ty: Ty) -> Option<Primitive> {
        match self.flavor(ty)? {
            Flavor::Primitive(primitive) | Flavor::Enum(primitive) => Some(primitive),
            _ => None,
        }
    }

    pub(crate) fn is_value(&self, ty: Ty) -> bool {
        matches!(self.flavor(ty), Some(Flavor::Struct | Flavor::Enum(_) | Flavor::Primitive(_)))
    }

    pub(crate) fn is_reference(&self, ty: Ty) -> bool {
        match self[ty] {
            Kind::Named(..) => !self.is_value(ty),
            Kind::Array(_) | Kind::Bound(..) | Kind::Null | Kind::Boxed(_) | Kind::OneOf(_) => true,
            _ => false,
        }
    }

    pub(crate) fn is_interface(&self, ty: Ty) -> bool {
        self.flavor(ty) == Some(Flavor::Interface)
    }

    pub(crate) fn is_delegate(&self, ty: Ty) -> bool {
        self.flavor(ty) == Some(Flavor::Delegate)
    }

    /// Whether `ty` has fields and a [`super::Layout`]. The runtime's string only looks like a struct.
    pub(crate) fn is_struct(&self, ty: Ty) -> bool {
        self.flavor(ty) == Some(Flavor::Struct) && ty != Ty::TEXT
    }
}
