//! Specialisation: a function for each definition and list of type arguments, checked when it is used.

use std::rc::Rc;

use super::Checker;
use super::body::BodyChecker;
use super::lessons::{Lesson, Subject, Weight};
use super::tree::{Body, Function, FunctionId};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::tree::{
    self as source, FunctionDef, FunctionDefId, FunctionKind, ParameterKind, Role, TypeExprKind,
};

const MAX_SPECIALISATIONS: usize = 500_000;

/// Inference recurses through the checker, so its depth is limited.
pub const MAX_NESTING: usize = 100;

#[derive(Clone, Default)]
pub struct Progress {
    /// The program may run it.
    pub is_required: bool,
    /// A field or a variable has its type from it.
    pub gives_a_type: bool,
    pub is_started: bool,
    pub is_finished: bool,
    /// Its result was asked for before it was known.
    pub is_recursive: bool,
    /// Those that take whole numbers where it declares a container of floats.
    pub narrower_parameters: Vec<usize>,
    /// The user's code that first needed the function.
    pub origin: Option<Span>,
    pub errors: Vec<Error>,
    /// Errors that probably follow from others.
    pub echoes: Vec<Error>,
}

impl Checker<'_> {
    /// `Class.method` or `function`, for messages.
    pub fn function_name(&self, function: FunctionDefId) -> String {
        let function = self.program.function(function);
        match function.class {
            Some(class) => format!("{}.{}", self.program.class_name(class), function.name),
            None if self.is_library(function.span) => {
                function.name.trim_start_matches("_new_").trim_start_matches('_').to_owned()
            }
            None => function.name.clone(),
        }
    }

    /// The function for these type arguments, with its signature. Its body waits until it is used.
    pub fn instance(&mut self, definition: FunctionDefId, type_arguments: &[Type]) -> FunctionId {
        let type_arguments: Rc<[Type]> = type_arguments.into();
        if let Some(&known) = self.instances.get(&(definition, type_arguments.clone())) {
            return known;
        }
        let function = self.program.function(definition);
        let mut parameters: Vec<Type> = (0..function.parameters.len())
            .map(|position| self.parameter_type(function, position, &type_arguments))
            .collect();
        let declared = function.result.as_ref().map(|result| self.evaluate(result, &type_arguments));
        let mut result = declared.map_or(Type::ERROR, |declared| self.with_declining(function, declared));
        if function.kind == FunctionKind::Generator {
            let generator = declared.and_then(|declared| self.generator_for(declared)).unwrap_or(Type::ERROR);
            (parameters, result) = self.resume_signature(generator);
        }
        let symbol = self.function_symbol(definition, &type_arguments, &parameters);
        let id = self.add_function(Function {
            symbol,
            definition,
            type_arguments: type_arguments.clone(),
            parameters,
            result,
            body: None,
        });
        self.instances.insert((definition, type_arguments), id);
        id
    }

    /// Whether `ty` is a container like `wanted`, but with `int` in places where that has `float`.
    pub fn has_whole_numbers_for(&mut self, ty: Type, wanted: Type) -> bool {
        fn fits(checker: &mut Checker, ty: Type, wanted: Type) -> bool {
            let is_number = checker
                .types
                .members(ty)
                .iter()
                .all(|each| [Type::BOOL, Type::INT, Type::FLOAT].contains(each));
            ty == wanted
                || wanted == Type::FLOAT && is_number && ty != Type::NEVER
                || checker.types.members(ty).into_iter().all(|member| {
                    checker.types.members(wanted).into_iter().any(|wanted| {
                        let own = checker
                            .types
                            .object_class(wanted)
                            .map_or(member, |class| checker.ancestor_type(member, class));
                        member == wanted
                            || checker.paired_parts(own, wanted).is_some_and(|parts| {
                                !parts.is_empty()
                                    && parts.into_iter().all(|(ty, wanted)| fits(checker, ty, wanted))
                            })
                    })
                })
        }
        self.types.object_class(ty).is_some() && !self.is_untyped(ty) && fits(self, ty, wanted)
    }

    /// A function like `base` with other types for some parameters. The containers that they take stay as they are,
    /// which converting their items would not allow.
    pub fn with_parameters(&mut self, base: FunctionId, changed: Vec<(usize, Type)>) -> FunctionId {
        if changed.is_empty() {
            return base;
        }
        if let Some(&known) = self.variants.get(&(base, changed.clone())) {
            return known;
        }
        let Function { symbol, definition, type_arguments, parameters, result, .. } = &self.functions[base];
        let mut parameters = parameters.clone();
        changed.iter().for_each(|&(position, ty)| parameters[position] = ty);
        let symbol = format!("{symbol}.for{}", self.types.argument_symbols(&parameters));
        let id = self.add_function(Function {
            symbol,
            definition: *definition,
            type_arguments: type_arguments.clone(),
            parameters,
            result: *result,
            body: None,
        });
        self.progress[id].narrower_parameters = changed.iter().map(|&(position, _)| position).collect();
        self.variants.insert((base, changed), id);
        id
    }

    fn with_declining(&mut self, function: &FunctionDef, result: Type) -> Type {
        if function.declines { self.union([result, Type::NOT_IMPLEMENTED]) } else { result }
    }

    fn parameter_type(&mut self, function: &FunctionDef, position: usize, arguments: &[Type]) -> Type {
        let parameter = &function.parameters[position];
        let Some(annotation) = &parameter.annotation else {
            return function.class.map_or(Type::ERROR, |class| self.class_type(class, arguments));
        };
        let ty = self.evaluate(annotation, arguments);
        match (parameter.kind, &annotation.kind) {
            (_, &TypeExprKind::Parameter(index)) if function.type_parameters[index].role == Role::Pack => ty,
            (ParameterKind::Rest, _) => self.class_type(self.known.tuple, &[ty]),
            (ParameterKind::Keywords, _) => self.class_type(self.known.dict, &[Type::STR, ty]),
            _ => ty,
        }
    }

    pub fn add_function(&mut self, function: Function) -> FunctionId {
        self.progress.push(Progress::default());
        self.functions.push(function)
    }

    fn function_symbol(
        &self,
        definition: FunctionDefId,
        type_arguments: &[Type],
        parameters: &[Type],
    ) -> String {
        let (program, function) = (self.program, self.program.function(definition));
        if let source::Body::Extern { symbol, .. } = &function.body {
            return symbol.clone();
        }
        let (inherited, own) = type_arguments.split_at(function.inherited);
        let mut symbol = match function.class {
            Some(class) => {
                let (module, class) =
                    (&program.modules[function.span.module].name, &program.classes[class].name);
                format!("{module}.{class}{}.{}", self.types.argument_symbols(inherited), function.name)
            }
            // The type of a closure has what it inherits.
            None => self.types.function_symbol(definition),
        };
        symbol += &self.types.argument_symbols(own);
        if program.functions[definition].is_overloaded {
            let parameters: Vec<String> = parameters.iter().map(|&each| self.types.symbol(each)).collect();
            let names: Vec<&str> = function
                .parameters
                .iter()
                .filter(|each| !each.by_position())
                .map(|each| &*each.name)
                .chain(
                    function
                        .parameters
                        .iter()
                        .filter_map(|each| Some(each.literals.first()?.trim_matches('"'))),
                )
                .collect();
            symbol += &format!("({}){}", parameters.join(","), names.join(","));
        }
        symbol
    }

    /// The type arguments of a function that no call needs to decide, after those of its class.
    pub fn plain_arguments(&mut self, definition: FunctionDefId, of_class: &[Type]) -> Option<Vec<Type>> {
        let function = self.program.function(definition);
        let mut arguments = (of_class.len() == function.inherited).then(|| of_class.to_vec())?;
        for parameter in function.own_type_parameters() {
            let class = function.class.filter(|_| parameter.role == Role::Receiver)?;
            arguments.push(self.class_type(class, of_class));
        }
        Some(arguments)
    }

    /// The specialisation whose assignments give types to fields. What takes any argument is given `object`,
    /// and what takes any number of them none.
    pub fn source_instance(&mut self, definition: FunctionDefId, of_class: &[Type]) -> FunctionId {
        let function = self.program.function(definition);
        let mut arguments = of_class[..function.inherited].to_vec();
        for parameter in function.own_type_parameters() {
            arguments.push(match (parameter.role, function.class, &parameter.bound) {
                (Role::Receiver, Some(class), _) => self.class_type(class, of_class),
                (Role::Pack, ..) => {
                    let own = function.parameters.iter().find(|each| each.name == parameter.name);
                    let none = self.types.tuple([]);
                    let is_rest = own.is_some_and(|own| own.kind == ParameterKind::Rest);
                    if is_rest { none } else { self.types.intern(TypeKind::Keywords([].into(), none)) }
                }
                (_, _, Some(bound)) => self.evaluate(bound, &arguments),
                _ => Type::ANY,
            });
        }
        self.instance(definition, &arguments)
    }

    /// Whether it can be checked though nothing calls it. The methods of a protocol or an enum without members
    /// are for other classes to complete.
    pub fn is_plain(&mut self, definition: FunctionDefId) -> bool {
        let function = self.program.function(definition);
        let is_partial = function.class.map(|class| &self.program.classes[class]).is_some_and(|class| {
            class.is_protocol() || class.kind == source::ClassKind::Enum && !class.is_final
        });
        let is_for_any = self.is_library(function.span) && !function.type_parameters.is_empty();
        !function.is_generated
            && !is_partial
            && !is_for_any
            && self.plain_arguments(definition, &[]).is_some()
    }

    /// Checks a function that needs no type arguments from a call, and has the program keep it.
    pub fn check_plain(&mut self, definition: FunctionDefId) -> FunctionId {
        let function = self.source_instance(definition, &[]);
        self.check_function(function);
        self.require(function, None);
        function
    }

    /// Checks a plain function of the program's. One of a `@novirtual` class binds its calls for exactly that
    /// class, which matters only if it is used.
    pub fn check_declared(&mut self, definition: FunctionDefId) {
        if !self.program.functions[definition]
            .class
            .is_some_and(|class| self.program.classes[class].is_flat())
        {
            self.check_plain(definition);
            return;
        }
        let function = self.source_instance(definition, &[]);
        self.check_function(function);
        self.progress[function].gives_a_type = true;
    }

    /// The result of a function. One that declares none is checked now.
    pub fn result_of(&mut self, id: FunctionId) -> Result<Type, Vec<Error>> {
        let definition = self.program.function(self.functions[id].definition);
        if definition.result.is_some() {
            return Ok(self.functions[id].result);
        }
        if self.nesting < MAX_NESTING && !self.has_given_up {
            self.check_function(id);
        }
        match &self.progress[id] {
            Progress { is_started: true, is_finished: false, .. }
                if definition.kind != FunctionKind::Generator && definition.name != "<lambda>" =>
            {
                self.progress[id].is_recursive = true;
                Ok(self.learnt_result(id).unwrap_or(Type::NEVER))
            }
            Progress { is_finished: false, .. } => {
                let error = Error::new(
                    definition.span,
                    format!("the result of `{}` depends on itself", definition.name),
                );
                Err(vec![
                    error.with_help("annotate the variable that holds it, or write a `def` with a result"),
                ])
            }
            Progress { errors, echoes, .. } if errors.len() + echoes.len() > 0 => {
                let errors = Vec::from_iter(if errors.is_empty() { echoes } else { errors }.iter().cloned());
                // A type that is still being inferred may be the reason, so the next call tries again.
                self.progress[id] = Progress {
                    narrower_parameters: std::mem::take(&mut self.progress[id].narrower_parameters),
                    ..Progress::default()
                };
                Err(errors)
            }
            _ => Ok(self.functions[id].result),
        }
    }

    fn result_subject(&self, id: FunctionId) -> Subject {
        Subject::Result(self.functions[id].definition, self.functions[id].type_arguments.clone())
    }

    /// What a function that calls itself was last found to return.
    pub fn learnt_result(&self, id: FunctionId) -> Option<Type> {
        Some(self.lessons.get(&self.result_subject(id))?.ty)
    }

    pub fn settle_result(&mut self, id: FunctionId, ty: Type) {
        self.functions[id].result = ty;
        if self.progress[id].is_recursive && ty != Type::NEVER {
            self.lessons.note(self.result_subject(id), Lesson { ty, weight: Weight::Returned });
        }
    }

    pub fn check_function(&mut self, id: FunctionId) {
        if std::mem::replace(&mut self.progress[id].is_started, true) {
            return;
        }
        let definition = self.program.function(self.functions[id].definition);
        self.nesting += 1;
        self.functions[id].body = match &definition.body {
            source::Body::Statements(statements) => Some(BodyChecker::check(self, id, statements)),
            &source::Body::Extern { is_pure, .. } => Some(Body::Extern { is_pure }),
            source::Body::Intrinsic { name, faults } => {
                let faults = faults.iter().map(|&fault| self.instance(fault, &[])).collect();
                Some(Body::Intrinsic { name: name.clone(), faults })
            }
            source::Body::Foreign(name) => {
                self.progress[id].errors = self.check_c_signature(id, name);
                Some(Body::Foreign(name.clone()))
            }
            source::Body::Op { .. } => Some(Body::Op),
            source::Body::Refused => None,
        };
        self.nesting -= 1;
        self.progress[id].is_finished = true;
        if self.progress[id].errors.iter().any(|error| error.message.contains("float")) {
            self.guess_floats(id);
        }
        if self.types.has_overflowed
            || self.functions.len() > MAX_SPECIALISATIONS + self.program.functions.len()
        {
            self.give_up(id, self.progress[id].origin.unwrap_or(definition.span));
        }
    }

    /// A function that is given a matrix of `int`s as a bare `list` may fail only because it puts fractions in it.
    fn guess_floats(&mut self, id: FunctionId) {
        let Function { definition, type_arguments, .. } = &self.functions[id];
        let (definition, arguments) = (*definition, type_arguments.clone());
        for (index, (parameter, &given)) in
            self.program.function(definition).type_parameters.iter().zip(arguments.iter()).enumerate()
        {
            let ty = self.with_floats(given);
            if matches!(parameter.role, Role::Gradual { .. }) && ty != given {
                self.lessons.note(Subject::Gradual(definition, index), Lesson { ty, weight: Weight::Guess });
            }
        }
    }

    pub fn give_up(&mut self, function: FunctionId, span: Span) {
        if !std::mem::replace(&mut self.has_given_up, true) {
            let help = match self.functions[function].type_arguments.is_empty() {
                true => {
                    "each level of a nested tuple or list is part of its type; use a class for deep nesting"
                }
                false => "a generic function or class may use itself with ever larger type arguments",
            };
            self.errors
                .push(Error::new(span, "the types here grow too large, or without end").with_help(help));
        }
    }

    /// Moves an error inside a specialisation to where the user can act on it.
    pub fn attribute_error(&self, mut error: Error, function: FunctionId) -> Error {
        let Some(origin) = self.progress[function].origin else { return error };
        let Function { definition, type_arguments, .. } = &self.functions[function];
        let (name, definition) = (self.function_name(*definition), self.program.function(*definition));
        let is_telling = |&(parameter, &ty): &(&source::TypeParameter, &Type)| match parameter.role {
            Role::Signature | Role::Hint => false,
            Role::Receiver => !matches!(self.types.kind(ty), TypeKind::Closure(_)) && !self.is_aggregate(ty),
            _ => true,
        };
        let arguments = definition.type_parameters.iter().zip(type_arguments.iter()).filter(is_telling);
        let arguments: Vec<String> = arguments.map(|(_, &each)| self.display(each)).collect();
        if self.is_library(error.span) || definition.is_generated {
            let is_public = !definition.name.starts_with('_');
            error.help = is_public.then(|| format!("the library's `{name}` needs this")).or(error.help);
            error.span = origin;
        } else if !arguments.is_empty() && !self.is_library(definition.span) && error.span != origin {
            let module = &self.program.modules[origin.module];
            let line = self.program.line_of(origin);
            let file = if origin.module == error.span.module {
                String::new()
            } else {
                format!(" of {}", module.file_name)
            };
            error.message +=
                &format!(" (in `{name}` for `{}`, as line {line}{file} uses it)", arguments.join(", "));
        }
        error
    }
}
