//! Types, interned so that equal types have equal handles.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::ids::Id;
use crate::resolve::tree::{ClassDefId, Program};

/// Limits on one type. Endless specialisation builds ever larger types, so it ends at them.
const MAX_DEPTH: u32 = 32;
pub const MAX_SIZE: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Type(u32);

impl Type {
    /// The type of what was refused. It fits everywhere, so one mistake gives one error.
    pub const ERROR: Self = Self(0);
    pub const NEVER: Self = Self(1);
    pub const NONE: Self = Self(2);
    pub const BOOL: Self = Self(3);
    pub const INT: Self = Self(4);
    pub const FLOAT: Self = Self(5);
    pub const STR: Self = Self(6);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Error,
    Never,
    None,
    Bool,
    Int,
    Float,
    Str,
    Pointer(Type),
    Tuple(Rc<[Type]>),
    /// Sorted and flat. No member is a subclass of another, and no two are tuples of one length.
    Union(Rc<[Type]>),
    /// An instance of a class with these type arguments, or of a subclass.
    Object(ClassDefId, Rc<[Type]>),
}

struct Entry {
    kind: TypeKind,
    depth: u32,
    size: u32,
}

pub struct Types {
    entries: Vec<Entry>,
    handles: FxHashMap<TypeKind, Type>,
    /// A type passed the limits, and became [`Type::ERROR`].
    pub has_overflowed: bool,
}

impl Types {
    pub fn new() -> Self {
        use TypeKind::*;
        let mut types = Self { entries: Vec::new(), handles: FxHashMap::default(), has_overflowed: false };
        for kind in [Error, Never, None, Bool, Int, Float, Str] {
            types.intern(kind);
        }
        types
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        if let Some(&known) = self.handles.get(&kind) {
            return known;
        }
        let parts = match &kind {
            TypeKind::Pointer(item) => std::slice::from_ref(item),
            TypeKind::Tuple(parts) | TypeKind::Union(parts) | TypeKind::Object(_, parts) => parts,
            _ => &[],
        };
        if parts.contains(&Type::ERROR) {
            return Type::ERROR;
        }
        let entries = parts.iter().map(|part| &self.entries[part.0 as usize]);
        let depth = 1 + entries.clone().map(|part| part.depth).max().unwrap_or(0);
        let size = entries.fold(1, |size: u32, part| size.saturating_add(part.size));
        if depth > MAX_DEPTH || size > MAX_SIZE {
            self.has_overflowed = true;
            return Type::ERROR;
        }
        let handle = Type(self.entries.len() as u32);
        self.handles.insert(kind.clone(), handle);
        self.entries.push(Entry { kind, depth, size });
        handle
    }

    pub fn kind(&self, ty: Type) -> &TypeKind {
        &self.entries[ty.0 as usize].kind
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

    pub fn is_union(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Union(_))
    }

    /// The members of a union; of any other type, the type alone; of `Never`, none.
    pub fn members(&self, ty: Type) -> Vec<Type> {
        match self.kind(ty) {
            TypeKind::Union(members) => members.to_vec(),
            TypeKind::Never => Vec::new(),
            _ => vec![ty],
        }
    }

    /// The type as a message shows it.
    pub fn display(&self, ty: Type, program: &Program) -> String {
        self.spell(ty, program, false)
    }

    /// The type as part of a symbol: classes are qualified by their modules.
    pub fn symbol(&self, ty: Type, program: &Program) -> String {
        self.spell(ty, program, true)
    }

    /// `[first, second]` as part of a symbol, or nothing if there are no arguments.
    pub fn argument_symbols(&self, arguments: &[Type], program: &Program) -> String {
        if arguments.is_empty() {
            String::new()
        } else {
            format!("[{}]", self.spell_all(arguments, program, true))
        }
    }

    fn spell_all(&self, types: &[Type], program: &Program, is_symbol: bool) -> String {
        let parts: Vec<String> = types.iter().map(|&part| self.spell(part, program, is_symbol)).collect();
        parts.join(if is_symbol { "," } else { ", " })
    }

    fn spell(&self, ty: Type, program: &Program, is_symbol: bool) -> String {
        match self.kind(ty) {
            TypeKind::Error => "?".into(),
            TypeKind::Never => "Never".into(),
            TypeKind::None => "None".into(),
            TypeKind::Bool => "bool".into(),
            TypeKind::Int => "int".into(),
            TypeKind::Float => "float".into(),
            TypeKind::Str => "str".into(),
            TypeKind::Pointer(item) => format!("Ptr[{}]", self.spell(*item, program, is_symbol)),
            TypeKind::Tuple(items) if items.is_empty() => "tuple[()]".into(),
            TypeKind::Tuple(items) => format!("tuple[{}]", self.spell_all(items, program, is_symbol)),
            TypeKind::Union(members) => {
                let mut members = members.to_vec();
                members
                    .sort_by_key(|&member| (member == Type::NONE, self.object_class(member).map(Id::index)));
                let members: Vec<String> =
                    members.iter().map(|&each| self.spell(each, program, is_symbol)).collect();
                members.join(if is_symbol { "|" } else { " | " })
            }
            TypeKind::Object(class, arguments) => {
                let class = &program.classes[*class];
                let module = &program.modules[class.span.module].name;
                let name = if is_symbol && module != "builtins" {
                    format!("{module}.{}", class.name)
                } else {
                    class.name.clone()
                };
                if arguments.is_empty() {
                    name
                } else {
                    format!("{name}[{}]", self.spell_all(arguments, program, is_symbol))
                }
            }
        }
    }
}
