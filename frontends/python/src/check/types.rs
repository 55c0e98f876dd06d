//! Types, interned so that equal types have equal handles.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::resolve::tree::{AliasId, ClassDef, ClassDefId, FunctionDefId, Program};

/// Limits on one type. Endless specialisation builds ever larger types, so it ends at them.
const MAX_DEPTH: u32 = 32;
pub const MAX_SIZE: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Type(u32);

impl Type {
    /// The type of what was refused. It fits everywhere, so one mistake gives one error.
    pub const ERROR: Self = Self(0);
    pub const NEVER: Self = Self(1);
    /// It comes first in a union, so a zeroed optional is `None`.
    pub const NONE: Self = Self(2);
    pub const BOOL: Self = Self(3);
    pub const INT: Self = Self(4);
    pub const FLOAT: Self = Self(5);
    pub const STR: Self = Self(6);
    pub const NOT_IMPLEMENTED: Self = Self(7);
    /// `object`: the protocol that every value has.
    pub const ANY: Self = Self(8);

    /// The type that was met as number `index`.
    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind<'p> {
    Error,
    Never,
    None,
    Bool,
    Int,
    Float,
    Str,
    NotImplemented,
    Pointer(Type),
    Tuple(Rc<[Type]>),
    /// Sorted and flat. No member is a subclass of another, and no two are tuples of one length.
    Union(Rc<[Type]>),
    /// An instance of a class with these type arguments, or of a subclass.
    Object(ClassDefId, Rc<[Type]>),
    /// A struct, a sized number or the like: it has no vtable, and its methods are found by its type alone.
    Value(ClassDefId, Rc<[Type]>),
    /// A type argument such as the length of an array. No value has this type.
    Number(u32),
    /// A reference to anything that has a protocol's members. What is not an object is in a box.
    Interface(ClassDefId, Rc<[Type]>),
    /// One function. It takes no storage.
    Function(FunctionDefId),
    /// One class, with its type arguments if they are known. It takes no storage.
    ClassName(ClassDefId, Rc<[Type]>),
    /// `type[T]`. Any object of the class stands for the class, so both have one vtable.
    Class(Type),
    Closure(Closure),
    /// A method of an object, which is stored as that object.
    Bound(Type, &'p str),
    /// What `**kwargs` took: the names, and the tuple of the values.
    Keywords(Rc<[&'p str]>, Type),
    /// What `isinstance` asks for when that is not one class of the IR. No value has this type.
    Marker(ClassDefId),
    /// A type parameter, in a signature that a call is matched with.
    Variable(usize),
    /// A recursive alias, while it is being evaluated.
    Reserved(u32),
}

/// One nested function or lambda, in one specialisation of the function around it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Closure {
    pub function: FunctionDefId,
    pub inherited: Rc<[Type]>,
    /// The types of what it captures, if its body is checked while those may still change. A function that
    /// declares its result is checked later, and may capture itself, so it has them in [`Types::captures`].
    pub captures: Rc<[Type]>,
    /// What is assumed of each variable that it shares, or `Never`.
    pub assumed: Rc<[Type]>,
}

impl TypeKind<'_> {
    pub fn parts(&self) -> Vec<Type> {
        use TypeKind::*;
        match self {
            Pointer(part) | Class(part) | Bound(part, _) | Keywords(_, part) => vec![*part],
            Tuple(parts)
            | Union(parts)
            | Object(_, parts)
            | Value(_, parts)
            | Interface(_, parts)
            | ClassName(_, parts) => parts.to_vec(),
            Closure(closure) => [&closure.inherited[..], &closure.captures].concat(),
            _ => Vec::new(),
        }
    }
}

struct Entry<'p> {
    kind: TypeKind<'p>,
    depth: u32,
    size: u32,
    has_variables: bool,
}

pub struct Types<'p> {
    pub program: &'p Program,
    entries: Vec<Entry<'p>>,
    handles: FxHashMap<TypeKind<'p>, Type>,
    /// The types that contain themselves, each with the alias that it came from.
    pub recursive: FxHashMap<Type, (AliasId, Rc<[Type]>)>,
    /// The types of what each closure holds.
    pub captures: FxHashMap<Type, Rc<[Type]>>,
    /// The types of the closures of each function, in the order in which they were met.
    pub(super) closures: FxHashMap<FunctionDefId, Vec<Type>>,
    /// A type passed the limits, and became [`Type::ERROR`].
    pub has_overflowed: bool,
}

impl<'p> Types<'p> {
    pub fn new(program: &'p Program) -> Self {
        use TypeKind::*;
        let (entries, handles, recursive, captures, closures) = Default::default();
        let mut types =
            Self { program, entries, handles, recursive, captures, closures, has_overflowed: false };
        let any = Interface(program.builtin_class("object"), [].into());
        for kind in [Error, Never, None, Bool, Int, Float, Str, NotImplemented, any] {
            types.intern(kind);
        }
        types
    }

    pub fn intern(&mut self, kind: TypeKind<'p>) -> Type {
        if let Some(&known) = self.handles.get(&kind) {
            return known;
        }
        let parts = kind.parts();
        if parts.contains(&Type::ERROR) {
            return Type::ERROR;
        }
        let entries = parts.iter().map(|part| &self.entries[part.0 as usize]);
        let depth = 1 + entries.clone().map(|part| part.depth).max().unwrap_or(0);
        let has_variables =
            matches!(kind, TypeKind::Variable(_)) || entries.clone().any(|part| part.has_variables);
        let size = entries.fold(1, |size: u32, part| size.saturating_add(part.size));
        if depth > MAX_DEPTH || size > MAX_SIZE {
            self.has_overflowed = true;
            return Type::ERROR;
        }
        let handle = Type(self.entries.len() as u32);
        if let TypeKind::Closure(closure) = &kind {
            self.closures.entry(closure.function).or_default().push(handle);
        }
        self.handles.insert(kind.clone(), handle);
        self.entries.push(Entry { kind, depth, size, has_variables });
        handle
    }

    /// A handle for an alias that turns out to contain itself.
    pub fn reserve(&mut self, alias: AliasId, arguments: Rc<[Type]>) -> Type {
        let handle = self.intern(TypeKind::Reserved(self.entries.len() as u32));
        self.entries[handle.0 as usize].has_variables =
            arguments.iter().any(|&each| self.has_variables(each));
        self.recursive.insert(handle, (alias, arguments));
        handle
    }

    /// Makes a reserved handle the one for what `value` is.
    pub fn fill(&mut self, reserved: Type, value: Type) {
        let kind = self.kind(value).clone();
        self.entries[reserved.0 as usize].kind = kind.clone();
        self.handles.insert(kind, reserved);
    }

    pub fn kind(&self, ty: Type) -> &TypeKind<'p> {
        &self.entries[ty.0 as usize].kind
    }

    pub fn depth(&self, ty: Type) -> u32 {
        self.entries[ty.0 as usize].depth
    }

    pub fn has_variables(&self, ty: Type) -> bool {
        self.entries[ty.0 as usize].has_variables
    }

    pub fn variables(&mut self, count: usize) -> Vec<Type> {
        (0..count).map(|index| self.intern(TypeKind::Variable(index))).collect()
    }

    pub fn tuple(&mut self, items: impl IntoIterator<Item = Type>) -> Type {
        self.intern(TypeKind::Tuple(items.into_iter().collect()))
    }

    pub fn tuple_items(&self, ty: Type) -> Option<Rc<[Type]>> {
        match self.kind(ty) {
            TypeKind::Tuple(items) => Some(items.clone()),
            _ => None,
        }
    }

    pub fn object_class(&self, ty: Type) -> Option<ClassDefId> {
        match self.kind(ty) {
            TypeKind::Object(class, _) => Some(*class),
            _ => None,
        }
    }

    pub fn value_class(&self, ty: Type) -> Option<&'p ClassDef> {
        if let TypeKind::Value(class, _) = *self.kind(ty) { Some(&self.program.classes[class]) } else { None }
    }

    /// The number that a type argument is. Any other type counts as zero.
    pub fn length(&self, ty: Type) -> u32 {
        if let TypeKind::Number(number) = *self.kind(ty) { number } else { 0 }
    }

    /// How many types there are so far.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The type arguments of `ty`, if it is exactly the class or protocol `class`.
    pub fn arguments_for(&self, ty: Type, class: ClassDefId) -> Option<Rc<[Type]>> {
        match self.kind(ty) {
            TypeKind::Object(own, arguments) | TypeKind::Interface(own, arguments) if *own == class => {
                Some(arguments.clone())
            }
            _ => None,
        }
    }

    pub fn is_union(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Union(_))
    }

    pub fn is_interface(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Interface(..))
    }

    /// Whether its values are references with an identity, which need no box.
    pub fn is_reference(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Object(..) | TypeKind::Interface(..) | TypeKind::Closure(_))
    }

    pub fn is_class(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Class(_) | TypeKind::ClassName(..))
    }

    /// The members of a union; of any other type, the type alone; of `Never`, none.
    pub fn members(&self, ty: Type) -> Vec<Type> {
        match self.kind(ty) {
            TypeKind::Union(members) => members.to_vec(),
            TypeKind::Never => Vec::new(),
            _ => vec![ty],
        }
    }
}
