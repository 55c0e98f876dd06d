//! The second stage: the types and members of the program and the core library, with their type arguments filled in.

mod flavors;
mod layout;
mod members;
mod names;
mod overrides;
mod signatures;
mod subtypes;
mod tokens;

use crate::problem::{Checked, refuse, require};
use crate::read::{Assembly, Body, FieldDef, MethodDef, Primitive, TypeDef};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::rc::Rc;

pub(crate) use flavors::Flavor;
pub(crate) use layout::{Layout, Place};
pub(crate) use members::{Field, Method, Target};
pub(crate) use signatures::Signature;
pub(crate) use tokens::Generics;

pub(crate) type Map<K, V> = IndexMap<K, V, FxBuildHasher>;
pub(crate) type Set<T> = IndexSet<T, FxBuildHasher>;

/// The most names in the spelling of one type. It ends generics that specialise themselves without end.
const MAX_WEIGHT: u32 = 128;

/// The work that any assembly may cause, and the more for each of its bytes. One unit is about an instruction.
const BASE_WORK: usize = 400_000;
const WORK_PER_BYTE: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Origin {
    Library,
    Program,
}

/// A type, a method or a field, as an assembly defines it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Def {
    pub(crate) origin: Origin,
    pub(crate) index: usize,
}

/// An interned [`Kind`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) struct Ty(u32);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// Where a class is called for, a value type stands for its box.
    Named(Def, Rc<[Ty]>),
    Array(Ty),
    /// A managed pointer.
    Pointer(Ty),
    TypeParameter(u32),
    MethodParameter(u32),
    /// The subclass of a delegate type whose objects call one target.
    Bound(Ty, Target),

    // Only values in a method have the rest.
    Null,
    Boxed(Ty),
    /// A reference where paths have met.
    OneOf(Rc<[Ty]>),
    /// The outcome of a test.
    Truth,
    /// What `ldftn` gives. It is no number, and only the constructor of a delegate takes it.
    Function(Target),
    /// What `ldtoken` gives for a field. Only `InitializeArray` takes it.
    Data(Field),
}

macro_rules! well_known {
    ($($constant:ident $number:literal $namespace:literal $name:literal)*) => {
        impl Ty {
            $(pub(crate) const $constant: Ty = Ty($number);)*
        }
        const WELL_KNOWN: &[(Ty, &str, &str)] = &[$((Ty::$constant, $namespace, $name)),*];
    };
}

// These are interned first, after the primitives, `NULL` and `TRUTH`.
well_known! {
    STRING 16 "System" "String"
    OBJECT 17 "System" "Object"
    VALUE_TYPE 18 "System" "ValueType"
    ENUM 19 "System" "Enum"
    ARRAY 20 "System" "Array"
    DELEGATE 21 "System" "Delegate"
    MULTICAST_DELEGATE 22 "System" "MulticastDelegate"
    VOID 23 "System" "Void"
    TEXT 24 "Terrace" "Str"
}

impl Ty {
    pub(crate) const BOOL: Ty = Ty(Primitive::Boolean as u32);
    pub(crate) const INT32: Ty = Ty(Primitive::Int32 as u32);
    pub(crate) const INT64: Ty = Ty(Primitive::Int64 as u32);
    pub(crate) const DOUBLE: Ty = Ty(Primitive::Double as u32);
    pub(crate) const NULL: Ty = Ty(14);
    pub(crate) const TRUTH: Ty = Ty(15);
}

impl From<Primitive> for Ty {
    fn from(primitive: Primitive) -> Ty {
        Ty(primitive as u32)
    }
}

pub(crate) struct World<'a> {
    assemblies: [&'a Assembly<'a>; 2],
    flavors: [Vec<Flavor>; 2],
    kinds: Set<Kind>,
    weights: Vec<u32>,
    members: members::Members,
    signatures: FxHashMap<Def, Rc<Signature>>,
    subtypes: subtypes::Known,
    slots: FxHashMap<Method, Method>,
    layouts: Map<Ty, Rc<Layout>>,
    work_left: Option<usize>,
}

impl<'a> World<'a> {
    pub(crate) fn new(library: &'a Assembly<'a>, program: &'a Assembly<'a>) -> Checked<World<'a>> {
        let (flavors, kinds, weights, members, signatures, subtypes, slots, layouts) = Default::default();
        let (assemblies, work_left) = ([library, program], Some(BASE_WORK + WORK_PER_BYTE * program.size()));
        let mut this = World {
            assemblies,
            flavors,
            kinds,
            weights,
            members,
            signatures,
            subtypes,
            slots,
            layouts,
            work_left,
        };
        for primitive in Primitive::ALL {
            this.library_type("System", &format!("{primitive:?}"), &[])?;
        }
        this.intern(Kind::Null)?;
        this.intern(Kind::Truth)?;
        for &(ty, namespace, name) in WELL_KNOWN {
            assert_eq!(this.library_type(namespace, name, &[])?, ty);
        }
        this.find_flavors()?;
        this.check_inheritance()?;
        Ok(this)
    }

    /// Counts work against the limit, which keeps the time and memory for any file in proportion to its size.
    pub(crate) fn spend(&mut self, work: usize) -> Checked<()> {
        self.work_left = self.work_left.and_then(|left| left.checked_sub(work));
        require!(!self.is_exhausted(), "the assembly's generics expand to more code than its size allows");
        Ok(())
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.work_left.is_none()
    }

    pub(crate) fn assembly(&self, origin: Origin) -> &'a Assembly<'a> {
        self.assemblies[origin as usize]
    }

    pub(crate) fn type_def(&self, def: Def) -> &'a TypeDef<'a> {
        &self.assembly(def.origin).types[def.index]
    }

    pub(crate) fn method_def(&self, method: Method) -> &'a MethodDef<'a> {
        let def = self[method].def;
        &self.assembly(def.origin).methods[def.index]
    }

    /// The instructions of `method`, unless it has none. Reading them counts as work.
    pub(crate) fn body(&mut self, method: Method) -> Checked<Option<Body>> {
        let Some(address) = self.method_def(method).body else { return Ok(None) };
        let body = self.assembly(self[method].def.origin).body(address)?;
        self.spend(body.instructions.len())?;
        Ok(Some(body))
    }

    pub(crate) fn field_def(&self, field: Field) -> &'a FieldDef<'a> {
        let def = self[field].def;
        &self.assembly(def.origin).fields[def.index]
    }

    pub(crate) fn intern(&mut self, kind: Kind) -> Checked<Ty> {
        if let Some(index) = self.kinds.get_index_of(&kind) {
            return Ok(Ty(index as u32));
        }
        let inner = |ty: &Ty| self.weights[ty.0 as usize];
        let weight = match &kind {
            Kind::Named(_, arguments) => 1 + arguments.iter().map(inner).sum::<u32>(),
            Kind::Array(ty) | Kind::Pointer(ty) => 1 + inner(ty),
            _ => 1,
        };
        require!(
            weight <= MAX_WEIGHT,
            "a type has more than {MAX_WEIGHT} parts; generics may not grow without end"
        );
        self.spend(4)?;
        self.weights.push(weight);
        Ok(Ty(self.kinds.insert_full(kind).0 as u32))
    }

    /// Refuses what no field, element or type argument may be.
    pub(crate) fn storable(&self, ty: Ty) -> Checked<Ty> {
        match self[ty] {
            Kind::Pointer(_) => refuse!("a managed pointer cannot be stored in a field, an array or a box"),
            _ if ty == Ty::VOID => refuse!("nothing can have the type void"),
            _ => Ok(ty),
        }
    }

    pub(crate) fn named(&mut self, def: Def, arguments: &[Ty]) -> Checked<Ty> {
        let (name, count) = (self.type_def(def).name, self.type_def(def).parameters.len());
        require!(arguments.len() == count, "`{name}` takes {count} type arguments, not {}", arguments.len());
        arguments.iter().try_for_each(|&argument| self.storable(argument).map(drop))?;
        self.intern(Kind::Named(def, arguments.into()))
    }

    pub(crate) fn array_of(&mut self, element: Ty) -> Checked<Ty> {
        self.intern(Kind::Array(self.storable(element)?))
    }

    pub(crate) fn pointer_to(&mut self, pointee: Ty) -> Checked<Ty> {
        self.intern(Kind::Pointer(pointee))
    }

    pub(crate) fn library_type(&mut self, namespace: &str, name: &str, arguments: &[Ty]) -> Checked<Ty> {
        let index = self.assembly(Origin::Library).find((None, namespace, name));
        let index = index.ok_or_else(|| format!("the core library lacks {namespace}.{name}"))?;
        self.named(Def { origin: Origin::Library, index }, arguments)
    }

    pub(crate) fn def_of(&self, ty: Ty) -> Option<Def> {
        if let Kind::Named(def, _) = self[ty] { Some(def) } else { None }
    }

    pub(crate) fn definition(&self, ty: Ty) -> Option<&'a TypeDef<'a>> {
        self.def_of(ty).map(|def| self.type_def(def))
    }

    pub(crate) fn arguments(&self, ty: Ty) -> Rc<[Ty]> {
        if let Kind::Named(_, arguments) = &self[ty] { arguments.clone() } else { Rc::default() }
    }

    /// The name of the definition of `ty`, if that is in the library.
    pub(crate) fn library_name(&self, ty: Ty) -> Option<&'a str> {
        self.def_of(ty).filter(|def| def.origin == Origin::Library).map(|def| self.type_def(def).name)
    }

    /// The `T` of a `Nullable<T>`.
    pub(crate) fn nullable_content(&self, ty: Ty) -> Option<Ty> {
        (self.library_name(ty) == Some("Nullable`1")).then(|| self.arguments(ty)[0])
    }

    pub(crate) fn pointee(&self, ty: Ty) -> Option<Ty> {
        if let Kind::Pointer(pointee) = self[ty] { Some(pointee) } else { None }
    }

    pub(crate) fn element(&self, ty: Ty) -> Option<Ty> {
        if let Kind::Array(element) = self[ty] { Some(element) } else { None }
    }

    /// The type of a reference to an object of `class`.
    pub(crate) fn reference_to(&mut self, class: Ty) -> Checked<Ty> {
        if self.is_value(class) { self.intern(Kind::Boxed(class)) } else { Ok(class) }
    }

    /// The class of the objects that a reference of the type `ty` has.
    pub(crate) fn class_of(&self, ty: Ty) -> Ty {
        if let Kind::Boxed(content) = self[ty] { content } else { ty }
    }

    /// `class` as the program knows it: a delegate has its type, whatever its target.
    pub(crate) fn apparent_class(&self, class: Ty) -> Ty {
        if let Kind::Bound(delegate, _) = self[class] { delegate } else { class }
    }

    /// `def` with its own parameters as its arguments.
    fn open(&mut self, def: Def) -> Checked<Ty> {
        let numbers = 0..self.type_def(def).parameters.len() as u32;
        let parameters =
            numbers.map(|number| self.intern(Kind::TypeParameter(number))).collect::<Checked<Vec<_>>>()?;
        self.named(def, &parameters)
    }
}

impl std::ops::Index<Ty> for World<'_> {
    type Output = Kind;

    fn index(&self, ty: Ty) -> &Kind {
        &self.kinds[ty.0 as usize]
    }
}
