//! Annotations that leave something out: `list` without its item type, or `Any` inside a container.
//!
//! | where | what is left out becomes |
//! | --- | --- |
//! | a parameter | a type parameter |
//! | a parameter of `__init__`, or a field of a dataclass | one type, learnt from all the calls |
//! | a result, a variable or another field | inferred, as if there were no annotation |
//! | anywhere else | `Any` |

use ruff_python_ast as ast;

use super::assignments::Assignments;
use super::scope::Scope;
use super::tree::{ClassDefId, FunctionKind, Role, TypeExpr, TypeExprKind};

impl Scope<'_> {
    pub fn is_class(&self, annotation: &TypeExpr, name: &str) -> bool {
        matches!(annotation.kind, TypeExprKind::Class(class, _) if class == self.program.builtin_class(name))
    }

    /// Whether it leaves something out, or has `Any` anywhere.
    pub fn is_vague(&self, annotation: &TypeExpr) -> bool {
        !self.is_library()
            && annotation.has_part(&|part| matches!(part.kind, TypeExprKind::Any | TypeExprKind::Omitted))
    }

    /// Replaces each part that is left out by what `fill` gives. It is told the container of an explicit `Any`.
    fn fill(
        &mut self,
        annotation: &mut TypeExpr,
        fill: &mut impl FnMut(&mut Self, &TypeExpr, Option<ClassDefId>) -> Option<TypeExprKind>,
    ) {
        let is_bare_tuple =
            self.is_class(annotation, "tuple") && matches!(annotation.parts()[0].kind, TypeExprKind::Omitted);
        if is_bare_tuple || matches!(annotation.kind, TypeExprKind::Omitted) {
            if let Some(kind) = fill(self, annotation, None) {
                annotation.kind = kind;
            }
            return;
        }
        let is_callable = self.is_class(annotation, "_Callable");
        match &mut annotation.kind {
            TypeExprKind::Class(class, parts) if !is_callable => {
                for part in parts {
                    match matches!(part.kind, TypeExprKind::Any)
                        .then(|| fill(self, part, Some(*class)))
                        .flatten()
                    {
                        Some(kind) => part.kind = kind,
                        None => self.fill(part, fill),
                    }
                }
            }
            TypeExprKind::Tuple(parts) | TypeExprKind::Union(parts) => {
                parts.iter_mut().for_each(|part| self.fill(part, fill))
            }
            _ => {}
        }
    }

    /// The annotation of a parameter, with a type parameter for each part that it leaves open.
    pub fn with_type_parameters(&mut self, mut annotation: TypeExpr, name: &str) -> TypeExpr {
        self.fill(&mut annotation, &mut |scope, part, container| {
            // A `dict[str, Any]` is a record, which may be given values of other types later.
            let is_record = container == Some(scope.program.builtin_class("dict"));
            Some(scope.implicit(name, Role::Gradual { prefers_any: is_record }, None, part.span).kind)
        });
        annotation
    }

    /// An annotation that gives fields their types, and so stands for one type.
    pub fn with_learnt_parts(&mut self, mut annotation: TypeExpr) -> TypeExpr {
        let mut count = 0;
        self.fill(&mut annotation, &mut |_, _, container| {
            count += 1;
            container.is_none().then_some(TypeExprKind::Learnt(count))
        });
        annotation
    }

    /// Whether the body of a function may decide its result. Overrides share theirs, and the type of a closure
    /// that does so has what it captures, which cannot be itself.
    pub fn may_infer_result(
        &self,
        function: &ast::StmtFunctionDef,
        kind: FunctionKind,
        assignments: &Assignments,
    ) -> bool {
        let classes = &self.program.classes;
        match self.class.filter(|_| kind != FunctionKind::Closure) {
            Some(class) => {
                let mut subclasses = classes.values().filter(|each| each.order.contains(&class));
                let is_overridden = subclasses.nth(1).is_some();
                let overrides = classes[class].order[1..].iter().any(|&base| {
                    !self.program.is_library(classes[base].span.module)
                        && classes[base].members.contains_key(function.name.as_str())
                });
                !is_overridden && !overrides && !classes[class].is_protocol()
            }
            None if kind == FunctionKind::Closure => !assignments.named.contains(function.name.as_str()),
            None => function.decorator_list.is_empty(),
        }
    }
}
