//! Specialisation: a function for each definition and list of type arguments, checked when it is used.

use std::rc::Rc;

use super::Checker;
use super::body::BodyChecker;
use super::tree::{Body, Function, FunctionId};
use super::types::{Type, TypeKind};
use crate::error::{Error, Span};
use crate::resolve::tree::{self as source, ClassDefId, FunctionDefId, TypeExpr, TypeExprKind};

const MAX_SPECIALISATIONS: usize = 200_000;

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub is_queued: bool,
    pub is_started: bool,
    /// The user's code that first needed the function.
    pub origin: Option<Span>,
}

impl Checker<'_> {
    /// The type of a class's instances. The classes of numbers and the like stand for plain values.
    pub fn class_type(&mut self, class: ClassDefId, arguments: &[Type]) -> Type {
        let known = self.known;
        match class {
            _ if self.hierarchy.is_incomplete(class) => Type::ERROR,
            _ if class == known.none => Type::NONE,
            _ if class == known.bool => Type::BOOL,
            _ if class == known.int => Type::INT,
            _ if class == known.float => Type::FLOAT,
            _ if class == known.str => Type::STR,
            _ if class == known.pointer => self.types.intern(TypeKind::Pointer(arguments[0])),
            _ => {
                let count = self.program.classes[class].type_parameters.len();
                self.types.intern(TypeKind::Object(class, arguments[..count].into()))
            }
        }
    }

    /// The class that has the methods of `ty`, with its type arguments.
    pub fn class_of(&self, ty: Type) -> Option<(ClassDefId, Rc<[Type]>)> {
        let class = match self.types.kind(ty) {
            TypeKind::Object(class, arguments) => return Some((*class, arguments.clone())),
            TypeKind::Pointer(item) => return Some((self.known.pointer, [*item].into())),
            TypeKind::None => self.known.none,
            TypeKind::Bool => self.known.bool,
            TypeKind::Int => self.known.int,
            TypeKind::Float => self.known.float,
            TypeKind::Str => self.known.str,
            TypeKind::Error | TypeKind::Never | TypeKind::Tuple(_) | TypeKind::Union(_) => return None,
        };
        Some((class, [].into()))
    }

    /// The type that an annotation stands for, given the type arguments in scope.
    pub fn evaluate(&mut self, annotation: &TypeExpr, arguments: &[Type]) -> Type {
        let mut all =
            |parts: &[TypeExpr]| parts.iter().map(|part| self.evaluate(part, arguments)).collect::<Vec<_>>();
        match &annotation.kind {
            TypeExprKind::None => Type::NONE,
            TypeExprKind::Never => Type::NEVER,
            TypeExprKind::Refused => Type::ERROR,
            TypeExprKind::Parameter(index) => arguments.get(*index).copied().unwrap_or(Type::ERROR),
            TypeExprKind::Class(class, parts) => {
                let parts = all(parts);
                self.class_type(*class, &parts)
            }
            TypeExprKind::Tuple(parts) => {
                let parts = all(parts);
                self.types.tuple(parts)
            }
            TypeExprKind::Union(parts) => {
                let parts = all(parts);
                self.union(parts)
            }
        }
    }

    pub fn class_parameter_count(&self, function: FunctionDefId) -> usize {
        self.program
            .function(function)
            .class
            .map_or(0, |class| self.program.classes[class].type_parameters.len())
    }

    pub fn type_parameter_count(&self, function: FunctionDefId) -> usize {
        self.class_parameter_count(function) + self.program.function(function).type_parameters.len()
    }

    /// `Class.method` or `function`, for messages.
    pub fn function_name(&self, function: FunctionDefId) -> String {
        let function = self.program.function(function);
        match function.class {
            Some(class) => format!("{}.{}", self.program.classes[class].name, function.name),
            None if self.is_library(function.span) => function.name.trim_start_matches("_new_").to_owned(),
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
        let parameters =
            function.parameters.iter().map(|parameter| match (&parameter.annotation, function.class) {
                (Some(annotation), _) => self.evaluate(annotation, &type_arguments),
                (None, Some(class)) => self.class_type(class, &type_arguments),
                (None, None) => Type::ERROR,
            });
        let parameters: Vec<Type> = parameters.collect();
        let result = self.evaluate(&function.result, &type_arguments);
        let symbol = self.function_symbol(definition, &type_arguments, &parameters);
        let id = self.add_function(Function {
            symbol,
            definition,
            is_adapter: false,
            type_arguments: type_arguments.clone(),
            parameters,
            result,
            body: None,
        });
        self.instances.insert((definition, type_arguments), id);
        id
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
        if let source::Body::Extern(symbol) = &function.body {
            return symbol.clone();
        }
        let (of_class, own) = type_arguments.split_at(self.class_parameter_count(definition));
        let mut symbol = format!("{}.", program.modules[function.span.module].name);
        if let Some(class) = function.class {
            symbol += &format!(
                "{}{}.",
                program.classes[class].name,
                self.types.argument_symbols(of_class, program)
            );
        }
        symbol += &function.name;
        symbol += &self.types.argument_symbols(own, program);
        if program.functions[definition].is_overloaded {
            let parameters: Vec<String> =
                parameters.iter().map(|&each| self.types.symbol(each, program)).collect();
            symbol += &format!("({})", parameters.join(","));
        }
        symbol
    }

    /// Checks a function without type parameters.
    pub fn check_plain(&mut self, definition: FunctionDefId) -> FunctionId {
        let function = self.instance(definition, &[]);
        self.check_function(function);
        function
    }

    /// Queues a function that checked code calls.
    pub fn require(&mut self, function: FunctionId, origin: Option<Span>) {
        let progress = &mut self.progress[function];
        if !progress.is_queued {
            progress.is_queued = true;
            progress.origin = progress.origin.or(origin);
            self.worklist.push(function);
        }
    }

    /// Newest first, so that endless specialisation soon reaches the limit on a type's depth.
    pub fn drain_worklist(&mut self) {
        while let Some(function) = self.worklist.pop().filter(|_| !self.has_given_up) {
            self.check_function(function);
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
            source::Body::Extern(_) => Some(Body::Extern),
            source::Body::Intrinsic { name, faults } => {
                let faults: Vec<FunctionId> = faults.iter().map(|&fault| self.instance(fault, &[])).collect();
                faults.iter().for_each(|&fault| self.require(fault, None));
                Some(Body::Intrinsic { name: name.clone(), faults })
            }
            source::Body::Refused => None,
        };
        self.nesting -= 1;
        if self.types.has_overflowed
            || self.functions.len() > MAX_SPECIALISATIONS + self.program.functions.len()
        {
            self.give_up(id, self.progress[id].origin.unwrap_or(definition.span));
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
        let name = self.function_name(*definition);
        if self.is_library(error.span) {
            let is_public = !self.program.function(*definition).name.starts_with('_');
            error.help = is_public.then(|| format!("the library's `{name}` needs this")).or(error.help);
            error.span = origin;
        } else if !type_arguments.is_empty() {
            let arguments: Vec<String> = type_arguments.iter().map(|&each| self.display(each)).collect();
            let text = &self.program.modules[origin.module].text[..origin.start as usize];
            let line = text.matches('\n').count() + 1;
            error.message +=
                &format!(" (in `{name}` for `{}`, as line {line} uses it)", arguments.join(", "));
        }
        error
    }
}
