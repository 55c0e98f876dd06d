//! The types that methods and function values take and give, where no call is needed to decide them.

use super::Checker;
use super::types::{Type, TypeKind};
use crate::resolve::tree::{FunctionDefId, ParameterKind, Role};

/// The type of each parameter, with its name if it is given by keyword.
pub type Parameters<'p> = Vec<(Option<&'p str>, Type)>;

impl<'p> Checker<'p> {
    /// The parameters and result of a method of `holder` for a receiver of `own`, unless a call decides them.
    pub fn method_signature(
        &mut self,
        method: FunctionDefId,
        holder: Type,
        own: Type,
    ) -> Option<(Parameters<'p>, Type)> {
        let definition = self.program.function(method);
        let mut arguments = self.view_as(holder, definition.class?)?.to_vec();
        for parameter in definition.own_type_parameters() {
            arguments.push((parameter.role == Role::Receiver).then_some(own)?);
        }
        self.signature_with(method, &arguments)
    }

    fn signature_with(
        &mut self,
        function: FunctionDefId,
        arguments: &[Type],
    ) -> Option<(Parameters<'p>, Type)> {
        let definition = self.program.function(function);
        let is_simple = !self.program.functions[function].is_overloaded
            && !definition.parameters.iter().any(|each| each.is_variadic());
        let result = self.evaluate(definition.result.as_ref().filter(|_| is_simple)?, arguments);
        let parameters = definition.parameters.iter().skip(definition.receivers()).map(|parameter| {
            let keyword = (parameter.kind == ParameterKind::Keyword).then_some(parameter.name.as_str());
            Some((keyword, self.evaluate(parameter.annotation.as_ref()?, arguments)))
        });
        Some((parameters.collect::<Option<_>>()?, result))
    }

    pub fn own_signature(&mut self, ty: Type, name: &'p str) -> Option<(Parameters<'p>, Type)> {
        let (_, method) = self.hierarchy.find(self.class_of(ty)?.0, name).method()?;
        self.method_signature(method, ty, ty)
    }

    /// The parameters that a function value declares, its result, and its definition.
    pub fn declared_signature(&mut self, ty: Type) -> Option<(Parameters<'p>, Type, FunctionDefId)> {
        let (function, arguments) = match self.types.kind(ty).clone() {
            TypeKind::Function(function) => (function, self.plain_arguments(function, &[])?),
            TypeKind::Closure(closure) => (closure.function, [&closure.inherited[..], &[ty]].concat()),
            TypeKind::Bound(receiver, name) => {
                let own = self.instance_type(receiver).unwrap_or(receiver);
                let (_, method) = self.hierarchy.find(self.class_of(own)?.0, name).method()?;
                let (parameters, result) = self.method_signature(method, own, own)?;
                return Some((parameters, result, method));
            }
            _ => return None,
        };
        let definition = self.program.function(function);
        let is_unbound = definition.class.is_some() && definition.receivers() > 0;
        (arguments.len() == definition.type_parameters.len()).then_some(())?;
        let (mut parameters, result) = self.signature_with(function, &arguments)?;
        if is_unbound {
            parameters.insert(0, (None, self.class_type(definition.class?, &[])));
        }
        Some((parameters, result, function))
    }

    /// The `Callable` that allows every call that a function value does, if there is one.
    pub fn natural_signature(&mut self, ty: Type) -> Option<Type> {
        let (parameters, result, function) = self.declared_signature(ty)?;
        let definition = self.program.function(function);
        let is_plain = !definition.declines
            && definition.parameters.iter().all(|each| each.default.is_none() && each.by_position());
        let parameters = self.types.tuple(parameters.into_iter().map(|(_, ty)| ty));
        is_plain.then(|| self.named_type(self.known.callable, &[parameters, result]))
    }

    /// What any call of a function value gives, if that does not depend on the call.
    pub fn declared_result(&mut self, ty: Type) -> Option<Type> {
        let (function, inherited) = match self.types.kind(ty).clone() {
            TypeKind::Function(function) => (function, [].into()),
            TypeKind::Closure(closure) => (closure.function, closure.inherited),
            _ => return self.declared_signature(ty).map(|(_, result, _)| result).or(self.instance_type(ty)),
        };
        let result = self
            .program
            .function(function)
            .result
            .as_ref()
            .filter(|result| !result.mentions_parameter(inherited.len()))?;
        Some(self.evaluate(result, &inherited))
    }
}
