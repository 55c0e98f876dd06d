//! Which types have a protocol's members. That is found by trying each member as a program would use it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Checker;
use super::body::BodyChecker;
use super::closures::FUNCTION_MEMBERS;
use super::members::{Access, Operation};
use super::relations::Promotion;
use super::signatures::Parameters;
use super::tree::Expr;
use super::types::{Type, TypeKind};
use super::unification::Solver;
use crate::error::Error;
use crate::resolve::tree::{ClassDefId, FunctionKind, Member};

/// A protocol whose methods return ever larger protocols would be compared for ever.
const MAX_DEPTH: usize = 24;

#[derive(Default)]
pub struct Protocols {
    conformances: FxHashMap<(Type, Type), Result<(), Error>>,
    arguments: FxHashMap<(Type, ClassDefId), Rc<[Option<Type>]>>,
    depth: usize,
}

/// One use of a value that a protocol promises.
pub struct Requirement<'p> {
    pub operation: Operation<'p>,
    /// Absent for a generic method, of which only the name is asked for.
    pub signature: Option<(Parameters<'p>, Type)>,
}

impl<'p> Checker<'p> {
    /// The type of an operation on values of these types. Errors that have no better place have the library's.
    pub fn probe(
        &mut self,
        receiver: Type,
        operation: Operation<'p>,
        parameters: &[(Option<&'p str>, Type)],
        expected: Option<Type>,
    ) -> Result<Type, Error> {
        self.probe_access(receiver, Access::from(operation), parameters, expected)
    }

    pub fn probe_access(
        &mut self,
        receiver: Type,
        access: Access<'p>,
        parameters: &[(Option<&'p str>, Type)],
        expected: Option<Type>,
    ) -> Result<Type, Error> {
        let mut body = BodyChecker::scratch(self);
        let span = body.definition.span;
        let operands = parameters
            .iter()
            .map(|&(keyword, ty)| super::arguments::Operand { keyword, value: Expr::placeholder(ty, span) });
        let result =
            body.perform(access, Expr::placeholder(receiver, span), operands.collect(), expected, span);
        body.pass.errors.into_iter().next().map_or(Ok(result.ty), Err)
    }

    /// The names that a protocol defines. Of the library's, only the abstract ones are `required`: it has
    /// defaults for the others.
    pub fn protocol_members(&mut self, protocol: ClassDefId, is_required: bool) -> Vec<&'p str> {
        let (program, mut names) = (self.program, indexmap::IndexSet::new());
        for &owner in
            self.hierarchy.order(protocol).iter().filter(|&&owner| program.classes[owner].is_protocol())
        {
            let definition = &program.classes[owner];
            names.extend(definition.members.keys().chain(definition.fields.keys()).map(String::as_str));
        }
        names.retain(|&name| {
            let found = self.hierarchy.find(protocol, name).method();
            let is_optional = |(owner, method)| {
                is_required && self.is_library_class(owner) && !program.function(method).is_abstract
            };
            name != "__init__" && !name.contains('.') && !found.is_some_and(is_optional)
        });
        names.into_iter().collect()
    }

    /// The methods, such as `_is_set_`, that tell one of the library's protocols from others with the same members.
    fn marks(&mut self, protocol: ClassDefId) -> Vec<&'p str> {
        let mut names = self.protocol_members(protocol, false);
        names.retain(|name| {
            name.starts_with("_is_") && name.ends_with('_') && self.is_library_class(protocol)
        });
        names
    }

    /// What `protocol` asks of a value of `own`.
    fn requirements(&mut self, protocol: Type, own: Type) -> Vec<Requirement<'p>> {
        let Some((class, arguments)) = self.class_of(protocol) else { return Vec::new() };
        if class == self.known.callable {
            let parameters = self
                .types
                .tuple_items(arguments[0])
                .map(|items| items.iter().map(|&ty| (None, ty)).collect());
            return vec![Requirement {
                operation: Operation::Call("__call__"),
                signature: parameters.zip(Some(arguments[1])),
            }];
        }
        let mut requirements = Vec::new();
        if class == self.known.mapping {
            requirements.push(Requirement { operation: Operation::Call("keys"), signature: None });
        }
        let marks = self.marks(class).into_iter().filter(|&mark| mark != "_is_mapping_");
        requirements
            .extend(marks.map(|mark| Requirement { operation: Operation::Call(mark), signature: None }));
        for name in self.protocol_members(class, true) {
            let found = self.hierarchy.find(class, name);
            let mut require = |operation, signature| requirements.push(Requirement { operation, signature });
            match (found.method(), found.field) {
                (Some((_, method)), _) if self.program.function(method).kind == FunctionKind::Property => {
                    require(Operation::Get(name), self.method_signature(method, protocol, own))
                }
                (Some((_, method)), _) => {
                    require(Operation::Call(name), self.method_signature(method, protocol, own))
                }
                (None, Some((owner, field))) => {
                    let arguments = self.view_as(protocol, owner).unwrap_or_default();
                    let ty =
                        field.annotation.as_ref().map(|annotation| self.evaluate(annotation, &arguments));
                    require(Operation::Get(name), ty.map(|ty| (Vec::new(), ty)));
                }
                _ => require(Operation::Get(name), None),
            }
        }
        requirements
    }

    /// Whether every value of `ty` has the protocol, or why not. While that is being found, it is assumed.
    pub fn conformance(&mut self, ty: Type, protocol: Type) -> Result<(), Error> {
        if protocol == Type::ANY || self.protocols.depth > MAX_DEPTH {
            return Ok(());
        }
        if let Some(known) = self.protocols.conformances.get(&(ty, protocol)) {
            return known.clone();
        }
        self.protocols.conformances.insert((ty, protocol), Ok(()));
        self.protocols.depth += 1;
        let outcome = self
            .requirements(protocol, ty)
            .into_iter()
            .try_for_each(|requirement| self.meets(ty, requirement));
        self.protocols.depth -= 1;
        // A type that is still being inferred may be the reason, so a failure is tried again.
        if outcome.is_err() {
            self.protocols.conformances.remove(&(ty, protocol));
        }
        outcome
    }

    fn meets(
        &mut self,
        ty: Type,
        Requirement { operation, signature }: Requirement<'p>,
    ) -> Result<(), Error> {
        let (name, span) = (operation.name(), self.scratch_span());
        if !self.has_member(ty, name) {
            return Err(Error::new(
                span,
                if name == "__call__" {
                    "it cannot be called".to_owned()
                } else {
                    format!("it lacks `{name}`")
                },
            ));
        }
        let Some((parameters, wanted)) = signature else { return Ok(()) };
        let result = self.probe(ty, operation, &parameters, Some(wanted))?;
        let result = self.without(result, Type::NOT_IMPLEMENTED);
        // A result that the protocol makes no use of may be anything.
        let is_dropped = wanted == Type::NONE && name == "__call__";
        match is_dropped || self.widening(result, wanted, Promotion::Allowed).is_some() {
            true => Ok(()),
            false => {
                let subject = if name == "__call__" { "it".to_owned() } else { format!("its `{name}`") };
                Err(Error::new(
                    span,
                    format!("{subject} gives `{}`, not `{}`", self.display(result), self.display(wanted)),
                ))
            }
        }
    }

    /// The type arguments with which `ty` has a protocol, as far as the results of its members tell.
    pub fn protocol_arguments(&mut self, ty: Type, protocol: ClassDefId) -> Rc<[Option<Type>]> {
        if let Some(arguments) = self.view_as(ty, protocol) {
            return arguments.iter().copied().map(Some).collect();
        }
        if let Some(known) = self.protocols.arguments.get(&(ty, protocol)) {
            return known.clone();
        }
        let count = self.program.classes[protocol].type_parameters.len();
        self.protocols.arguments.insert((ty, protocol), vec![None; count].into());
        let (variables, mut solver) = (self.types.variables(count), Solver::new(count));
        let pattern = self.named_type(protocol, &variables);
        for Requirement { operation, signature } in self.requirements(pattern, ty) {
            let Some((parameters, result)) = signature.filter(|_| self.has_member(ty, operation.name()))
            else {
                continue;
            };
            let known: Option<Vec<_>> = parameters
                .iter()
                .map(|&(keyword, each)| Some((keyword, solver.so_far(self, each)?)))
                .collect();
            if let Some(found) =
                known.and_then(|parameters| self.probe(ty, operation, &parameters, None).ok())
            {
                solver.unify(self, result, found, false);
            } else if let Some((declared, found)) = self.own_signature(ty, operation.name()) {
                parameters
                    .iter()
                    .zip(declared)
                    .for_each(|(pattern, (_, taken))| solver.bound_above(self, pattern.1, taken));
                solver.unify(self, result, found, false);
            }
        }
        let arguments: Rc<[Option<Type>]> = (0..count).map(|index| solver.value(self, index)).collect();
        match arguments.contains(&None) {
            true => self.protocols.arguments.remove(&(ty, protocol)),
            false => self.protocols.arguments.insert((ty, protocol), arguments.clone()),
        };
        arguments
    }

    /// Whether a value that has exactly the type `ty` is an instance of `class`.
    pub fn is_instance_of(&mut self, ty: Type, class: ClassDefId) -> bool {
        let Some((own, _)) = self.class_of(ty) else { return false };
        if self.hierarchy.is_subclass(own, class)
            || class == self.known.tuple && own == self.known.fixed_tuple
        {
            return true;
        }
        if self.program.classes[class].is_protocol() {
            if class == self.known.sequence
                && !["_slice", "_is_sequence_"].iter().any(|name| self.has_member(ty, name))
            {
                return false;
            }
            return self
                .marks(class)
                .into_iter()
                .chain(self.protocol_members(class, true))
                .all(|name| self.has_member(ty, name));
        }
        self.is_library_class(class)
            && self.plain_form(ty).is_some_and(|(_, plain)| self.is_instance_of(plain, class))
    }

    /// Whether every value of `ty`, which is not a union, has a member that the language itself may use.
    pub fn has_member(&mut self, ty: Type, name: &'p str) -> bool {
        match self.types.kind(ty).clone() {
            TypeKind::Error => return true,
            TypeKind::Tuple(_) if super::tuples::METHODS.contains(&name) => return true,
            TypeKind::Function(_) | TypeKind::Closure(_) | TypeKind::Bound(..)
                if FUNCTION_MEMBERS.contains(&name) =>
            {
                return true;
            }
            TypeKind::Interface(class, _)
                if class == self.known.callable && matches!(name, "__name__" | "__doc__") =>
            {
                return true;
            }
            TypeKind::Class(_) | TypeKind::ClassName(..) if self.class_has(ty, name) => return true,
            TypeKind::Keywords(..) => return self.hierarchy.find(self.known.dict, name).exists(),
            _ => {}
        }
        let Some((class, _)) = self.class_of(ty) else { return false };
        let found = self.hierarchy.find(class, name);
        let is_disabled = matches!(found.member, Some((_, Member::Disabled)));
        found.exists()
            || !is_disabled
                && self.plain_form(ty).is_some_and(|(_, plain)| {
                    self.types.members(plain).into_iter().all(|each| self.has_member(each, name))
                })
    }
}
