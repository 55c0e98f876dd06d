//! Types as annotations spell them, with every name bound.

use super::tree::{AliasId, ClassDefId};
use crate::error::Span;

#[derive(Clone)]
pub struct TypeExpr {
    pub kind: TypeExprKind,
    pub span: Span,
}

#[derive(Clone)]
pub enum TypeExprKind {
    None,
    Never,
    /// The class `object` stands for any value, and `Callable` takes the tuple of its parameters, or `None` if
    /// they are left open.
    Class(ClassDefId, Vec<TypeExpr>),
    /// A reference to an object of any class, which a host can hold.
    AnyObject,
    Alias(AliasId, Vec<TypeExpr>),
    Tuple(Vec<TypeExpr>),
    Union(Vec<TypeExpr>),
    /// `type[...]`
    ClassOf(Box<TypeExpr>),
    Parameter(usize),
    /// The length of an array, or the like.
    Number(u32),
    /// Like `object`, but a signature may make a type parameter of it.
    Any,
    /// A type argument that the program leaves out. It stands for `Any`.
    Omitted,
    /// The same, where the checker finds it from what it is given. Those of one annotation have different numbers.
    Learnt(usize),
    Refused,
}

impl TypeExprKind {
    pub fn at(self, span: Span) -> TypeExpr {
        TypeExpr { kind: self, span }
    }
}

impl TypeExpr {
    pub fn parts(&self) -> &[TypeExpr] {
        use TypeExprKind::*;
        match &self.kind {
            Class(_, parts) | Alias(_, parts) | Tuple(parts) | Union(parts) => parts,
            ClassOf(inner) => std::slice::from_ref(inner),
            None | Never | AnyObject | Parameter(_) | Number(_) | Any | Omitted | Learnt(_) | Refused => &[],
        }
    }

    pub(super) fn has_part(&self, is_it: &impl Fn(&TypeExpr) -> bool) -> bool {
        is_it(self) || self.parts().iter().any(|part| part.has_part(is_it))
    }

    pub fn is_partial(&self) -> bool {
        self.has_part(&|part| matches!(part.kind, TypeExprKind::Omitted))
    }

    pub fn names_parameter(&self, index: usize) -> bool {
        self.has_part(&|part| matches!(part.kind, TypeExprKind::Parameter(own) if own == index))
    }

    pub fn is_learnt(&self) -> bool {
        self.has_part(&|part| matches!(part.kind, TypeExprKind::Learnt(_)))
    }

    /// Whether it mentions a type parameter whose number is at least `first`.
    pub fn mentions_parameter(&self, first: usize) -> bool {
        self.has_part(&|part| matches!(part.kind, TypeExprKind::Parameter(index) if index >= first))
    }

    /// The same type, with `arguments` in place of the type parameters.
    pub fn substituted(&self, arguments: &[TypeExpr]) -> TypeExpr {
        use TypeExprKind::*;
        let mut parts: Vec<TypeExpr> = self.parts().iter().map(|part| part.substituted(arguments)).collect();
        let kind = match self.kind {
            Parameter(index) => arguments.get(index).map_or(Refused, |argument| argument.kind.clone()),
            Class(class, _) => Class(class, parts),
            Alias(alias, _) => Alias(alias, parts),
            Tuple(_) => Tuple(parts),
            Union(_) => Union(parts),
            ClassOf(_) => ClassOf(Box::new(parts.remove(0))),
            None | Never | AnyObject | Number(_) | Any | Omitted | Learnt(_) | Refused => self.kind.clone(),
        };
        TypeExpr { kind, span: self.span }
    }
}
