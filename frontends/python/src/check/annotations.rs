//! The types that annotations stand for, and how the types of classes relate to their definitions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Checker;
use super::types::{Type, TypeKind};
use crate::error::Error;
use crate::resolve::tree::{AliasId, ClassDefId, TypeExpr, TypeExprKind};

/// An alias that uses itself with ever larger arguments would never end.
const MAX_OPEN_ALIASES: usize = 200;

#[derive(Default)]
pub struct Aliases {
    known: FxHashMap<(AliasId, Rc<[Type]>), Type>,
    pub errors: Vec<Error>,
    /// Those that are being evaluated, each with its handle if it has met itself.
    open: Vec<(AliasId, Rc<[Type]>, Option<Type>)>,
}

impl Checker<'_> {
    /// The type of a class's instances. The classes of numbers and the like stand for plain values.
    pub fn class_type(&mut self, class: ClassDefId, arguments: &[Type]) -> Type {
        let known = self.known;
        match class {
            _ if self.hierarchy.is_incomplete(class) => Type::ERROR,
            _ if class == known.none => Type::NONE,
            _ if class == known.not_implemented => Type::NOT_IMPLEMENTED,
            _ if class == known.bool => Type::BOOL,
            _ if class == known.int => Type::INT,
            _ if class == known.float => Type::FLOAT,
            _ if class == known.str => Type::STR,
            _ if class == known.pointer => self.types.intern(TypeKind::Pointer(arguments[0])),
            _ => {
                let count = self.program.classes[class].type_parameters.len();
                let kind = if self.program.classes[class].representation.is_some() {
                    TypeKind::Value
                } else {
                    TypeKind::Object
                };
                self.types.intern(kind(class, arguments[..count].into()))
            }
        }
    }

    /// What an annotation means by a class: for a protocol, anything that has its members.
    pub fn named_type(&mut self, class: ClassDefId, arguments: &[Type]) -> Type {
        let is_open = self.program.classes[class].is_protocol() || class == self.known.object;
        match is_open && !self.hierarchy.is_incomplete(class) {
            true => self.types.intern(TypeKind::Interface(class, arguments.into())),
            false => self.class_type(class, arguments),
        }
    }

    pub fn optional(&mut self, ty: Type) -> Type {
        self.union([ty, Type::NONE])
    }

    pub fn exception_type(&mut self) -> Type {
        self.class_type(self.known.exception, &[])
    }

    /// The class that has the methods of `ty`, with its type arguments.
    pub fn class_of(&self, ty: Type) -> Option<(ClassDefId, Rc<[Type]>)> {
        use TypeKind::*;
        let class = match self.types.kind(ty) {
            Object(class, arguments) | Interface(class, arguments) | Value(class, arguments) => {
                return Some((*class, arguments.clone()));
            }
            Pointer(item) => return Some((self.known.pointer, [*item].into())),
            None => self.known.none,
            NotImplemented => self.known.not_implemented,
            Bool => self.known.bool,
            Int => self.known.int,
            Float => self.known.float,
            Str => self.known.str,
            Tuple(_) => self.known.fixed_tuple,
            Function(_) | Closure(_) | Bound(..) => self.known.function,
            Class(_) | ClassName(..) => self.known.class,
            Error | Never | Union(_) | Keywords(..) | Marker(_) | Number(_) | Variable(_) | Reserved(_) => {
                return Option::None;
            }
        };
        Some((class, [].into()))
    }

    /// The type arguments that `ty` has for `ancestor`, if its class is that or inherits from it.
    pub fn view_as(&mut self, ty: Type, ancestor: ClassDefId) -> Option<Rc<[Type]>> {
        let (mut class, mut arguments) =
            self.class_of(ty).filter(|&(class, _)| self.hierarchy.is_subclass(class, ancestor))?;
        if class == ancestor || self.program.classes[ancestor].type_parameters.is_empty() {
            return Some(if class == ancestor { arguments } else { [].into() });
        }
        if let Some(known) = self.views.get(&(ty, ancestor)) {
            return Some(known.clone());
        }
        while class != ancestor {
            let bases = &self.program.classes[class].bases;
            let (base, stated) =
                bases.iter().find(|&&(base, _)| self.hierarchy.is_subclass(base, ancestor))?;
            (class, arguments) = (*base, stated.iter().map(|each| self.evaluate(each, &arguments)).collect());
        }
        self.views.insert((ty, ancestor), arguments.clone());
        Some(arguments)
    }

    /// `ty` as an object of `ancestor`.
    pub fn ancestor_type(&mut self, ty: Type, ancestor: ClassDefId) -> Type {
        self.view_as(ty, ancestor).map_or(Type::ERROR, |arguments| self.class_type(ancestor, &arguments))
    }

    /// The direct bases of `class`, for these type arguments of its own.
    pub fn base_types(&mut self, class: ClassDefId, arguments: &[Type]) -> Vec<Type> {
        let bases = self.program.classes[class].bases.iter().map(|(base, stated)| {
            let stated: Vec<Type> = stated.iter().map(|each| self.evaluate(each, arguments)).collect();
            self.class_type(*base, &stated)
        });
        bases.collect()
    }

    /// `type[ty]`
    pub fn type_of(&mut self, ty: Type) -> Type {
        let members = self.types.members(ty);
        let class_of = |member| match *self.types.kind(member) {
            TypeKind::Object(..) | TypeKind::Interface(..) | TypeKind::Variable(_) => {
                self.types.intern(TypeKind::Class(member))
            }
            TypeKind::Tuple(_) => self.types.intern(TypeKind::ClassName(self.known.tuple, [].into())),
            _ => self.class_of(member).map_or(Type::ERROR, |(class, arguments)| {
                self.types.intern(TypeKind::ClassName(class, arguments))
            }),
        };
        let classes: Vec<Type> = members.into_iter().map(class_of).collect();
        self.union(classes)
    }

    /// The type of the objects of a class that is a value, if its type arguments are known.
    pub fn instance_type(&mut self, class: Type) -> Option<Type> {
        match self.types.kind(class).clone() {
            TypeKind::Class(instance) => Some(instance),
            TypeKind::ClassName(class, arguments)
                if arguments.len() == self.program.classes[class].type_parameters.len() =>
            {
                Some(self.class_type(class, &arguments))
            }
            _ => None,
        }
    }

    /// The type that an annotation stands for, given the type arguments in scope.
    pub fn evaluate(&mut self, annotation: &TypeExpr, arguments: &[Type]) -> Type {
        let parts: Vec<Type> = annotation.parts().iter().map(|part| self.evaluate(part, arguments)).collect();
        match annotation.kind {
            TypeExprKind::None => Type::NONE,
            TypeExprKind::Never => Type::NEVER,
            TypeExprKind::Refused => Type::ERROR,
            TypeExprKind::Any | TypeExprKind::Omitted => Type::ANY,
            TypeExprKind::Learnt(index) => self.learnt_annotation(annotation.span, index),
            TypeExprKind::Number(number) => self.types.intern(TypeKind::Number(number)),
            TypeExprKind::AnyObject => self.class_type(self.known.object, &[]),
            TypeExprKind::Parameter(index) => arguments.get(index).copied().unwrap_or(Type::ERROR),
            TypeExprKind::Class(class, _) => self.named_type(class, &parts),
            TypeExprKind::Alias(alias, _) => self.alias_type(alias, parts.into()),
            TypeExprKind::Tuple(_) => self.types.tuple(parts),
            TypeExprKind::Union(_) => self.union(parts),
            TypeExprKind::ClassOf(_) => self.type_of(parts[0]),
        }
    }

    pub fn alias_type(&mut self, alias: AliasId, arguments: Rc<[Type]>) -> Type {
        if let Some(&known) = self.aliases.known.get(&(alias, arguments.clone())) {
            return known;
        }
        if let Some((.., handle)) =
            self.aliases.open.iter_mut().find(|open| open.0 == alias && open.1 == arguments)
        {
            return *handle.get_or_insert_with(|| self.types.reserve(alias, arguments));
        }
        let definition = &self.program.aliases[alias];
        let mut problem = (self.aliases.open.len() > MAX_OPEN_ALIASES).then_some("grows without end");
        self.aliases.open.push((alias, arguments.clone(), None));
        let mut ty =
            if problem.is_none() { self.evaluate(&definition.value, &arguments) } else { Type::ERROR };
        if let Some((.., Some(handle))) = self.aliases.open.pop().filter(|_| ty != Type::ERROR) {
            let is_union = self.types.is_union(ty);
            problem = self.recursion_problem(ty, (handle, is_union), false, &mut Vec::new());
            if problem.is_none() {
                self.types.fill(handle, ty);
            }
            ty = handle;
        }
        if let Some(problem) = problem {
            let error = Error::new(definition.span, format!("the type `{}` {problem}", definition.name));
            self.aliases.errors.push(error.with_help("let a class hold the part that repeats"));
            ty = Type::ERROR;
        }
        self.aliases.known.insert((alias, arguments), ty);
        ty
    }

    /// A type can contain itself only behind a reference. A union cannot be part of another before it is known.
    fn recursion_problem(
        &self,
        ty: Type,
        own: (Type, bool),
        is_behind: bool,
        seen: &mut Vec<Type>,
    ) -> Option<&'static str> {
        if ty == own.0 {
            return (!is_behind).then_some("contains itself directly, so it has no size");
        }
        let kind = self.types.kind(ty);
        if own.1 && is_behind && matches!(kind, TypeKind::Union(members) if members.contains(&own.0)) {
            return Some("is a union that is part of another one inside itself, which is not supported yet");
        }
        if seen.contains(&ty) {
            return None;
        }
        seen.extend(self.types.recursive.contains_key(&ty).then_some(ty));
        let is_behind = is_behind || self.types.is_reference(ty);
        kind.parts().into_iter().find_map(|part| self.recursion_problem(part, own, is_behind, seen))
    }

    /// `pattern` with a type for each of its variables.
    pub fn substitute(&mut self, pattern: Type, arguments: &[Type]) -> Type {
        if !self.types.has_variables(pattern) {
            return pattern;
        }
        let (kind, recursive) =
            (self.types.kind(pattern).clone(), self.types.recursive.get(&pattern).cloned());
        let parts = recursive.as_ref().map_or_else(|| kind.parts(), |(_, parts)| parts.to_vec());
        let parts: Rc<[Type]> = parts.into_iter().map(|part| self.substitute(part, arguments)).collect();
        match kind {
            _ if let Some((alias, _)) = recursive => self.alias_type(alias, parts),
            TypeKind::Variable(index) => arguments.get(index).copied().unwrap_or(Type::ERROR),
            TypeKind::Union(_) => self.union(parts.iter().copied()),
            TypeKind::Class(_) => self.type_of(parts[0]),
            TypeKind::Pointer(_) => self.types.intern(TypeKind::Pointer(parts[0])),
            TypeKind::Object(class, _) => self.types.intern(TypeKind::Object(class, parts)),
            TypeKind::Value(class, _) => self.types.intern(TypeKind::Value(class, parts)),
            TypeKind::ClassName(class, _) => self.types.intern(TypeKind::ClassName(class, parts)),
            TypeKind::Interface(class, _) => self.types.intern(TypeKind::Interface(class, parts)),
            _ => self.types.intern(TypeKind::Tuple(parts)),
        }
    }
}
