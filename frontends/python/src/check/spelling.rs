//! Types as text: in messages, and in symbols, where no two types may be spelled alike.

use super::types::{Type, TypeKind, Types};
use crate::ids::Id;
use crate::resolve::tree::{Binding, ClassDefId, FunctionDefId};

impl Types<'_> {
    /// The type as a message shows it.
    pub fn display(&self, ty: Type) -> String {
        self.spell(ty, false)
    }

    /// The type as part of a symbol: classes are qualified by their modules.
    pub fn symbol(&self, ty: Type) -> String {
        self.spell(ty, true)
    }

    /// `[first,second]` as part of a symbol, or nothing if there are no arguments.
    pub fn argument_symbols(&self, arguments: &[Type]) -> String {
        self.bracketed(arguments, true)
    }

    /// A function without its type arguments. One that has no name of its own in its module has its place.
    pub fn function_symbol(&self, function: FunctionDefId) -> String {
        let (program, head) = (self.program, &self.program.functions[function]);
        let (module, name) = (&program.modules[head.span.module].name, program.qualified_name(head));
        use crate::resolve::tree::FunctionKind::{Closure, Generator};
        match program.function(function).kind {
            Closure => format!("{module}.{name}.{}", head.span.start),
            Generator => format!("{module}.{name}.{}.body", head.span.start),
            // The variable that holds what its decorators made of it has its name.
            _ if matches!(program.modules[head.span.module].names.get(&name), Some(Binding::Global(_))) => {
                format!("{module}.{name}.undecorated")
            }
            _ => format!("{module}.{name}"),
        }
    }

    fn bracketed(&self, types: &[Type], is_symbol: bool) -> String {
        if types.is_empty() { String::new() } else { format!("[{}]", self.spell_all(types, is_symbol)) }
    }

    fn spell_all(&self, types: &[Type], is_symbol: bool) -> String {
        let parts: Vec<String> = types.iter().map(|&part| self.spell(part, is_symbol)).collect();
        parts.join(if is_symbol { "," } else { ", " })
    }

    /// A message qualifies a class only if another of the program's has the same name.
    fn class(&self, class: ClassDefId, arguments: &[Type], is_symbol: bool) -> String {
        let (program, definition) = (self.program, &self.program.classes[class]);
        let module = &program.modules[definition.span.module];
        let is_ambiguous =
            || program.classes.iter().any(|(id, other)| id != class && other.name == definition.name);
        let name = match is_symbol {
            true if module.name == "builtins" => definition.name.clone(),
            false if module.is_library || !is_ambiguous() => program.class_name(class).to_owned(),
            _ => format!("{}.{}", module.name, definition.name),
        };
        match (name.as_str(), arguments) {
            ("tuple", [item]) if module.is_library => {
                format!("tuple[{},{}...]", self.spell(*item, is_symbol), if is_symbol { "" } else { " " })
            }
            ("Callable" | "CFunction", &[parameters, result]) if module.is_library => {
                let listed = self
                    .tuple_items(parameters)
                    .map(|items| format!("[{}]", self.spell_all(&items, is_symbol)));
                format!("{name}[{}, {}]", listed.as_deref().unwrap_or("..."), self.spell(result, is_symbol))
            }
            _ => name + &self.bracketed(arguments, is_symbol),
        }
    }

    fn spell(&self, ty: Type, is_symbol: bool) -> String {
        if let Some((alias, arguments)) = self.recursive.get(&ty) {
            let definition = &self.program.aliases[*alias];
            let module = if is_symbol {
                format!("{}.", self.program.modules[definition.span.module].name)
            } else {
                String::new()
            };
            return format!("{module}{}{}", definition.name, self.bracketed(arguments, is_symbol));
        }
        let function = |function: FunctionDefId| match is_symbol {
            true => format!("def:{}", self.function_symbol(function)),
            false => format!("def {}", self.program.qualified_name(&self.program.functions[function])),
        };
        match self.kind(ty) {
            TypeKind::Error | TypeKind::Reserved(_) => "?".into(),
            TypeKind::Variable(index) => format!("?{index}"),
            TypeKind::Never => "Never".into(),
            TypeKind::None => "None".into(),
            TypeKind::Bool => "bool".into(),
            TypeKind::Int => "int".into(),
            TypeKind::Float => "float".into(),
            TypeKind::Str => "str".into(),
            TypeKind::NotImplemented => "NotImplementedType".into(),
            TypeKind::Pointer(item) => format!("Ptr[{}]", self.spell(*item, is_symbol)),
            TypeKind::Tuple(items) if items.is_empty() => "tuple[()]".into(),
            TypeKind::Tuple(items) => format!("tuple[{}]", self.spell_all(items, is_symbol)),
            TypeKind::Union(members) => {
                let mut members = members.to_vec();
                members
                    .sort_by_key(|&member| (member == Type::NONE, self.object_class(member).map(Id::index)));
                let members: Vec<String> = members.iter().map(|&each| self.spell(each, is_symbol)).collect();
                members.join(if is_symbol { "|" } else { " | " })
            }
            TypeKind::Interface(class, arguments) if is_symbol => {
                format!("any:{}", self.class(*class, arguments, true))
            }
            TypeKind::Number(number) => number.to_string(),
            TypeKind::Object(class, arguments)
            | TypeKind::Interface(class, arguments)
            | TypeKind::Value(class, arguments) => self.class(*class, arguments, is_symbol),
            TypeKind::Marker(class) => format!("is:{}", self.class(*class, &[], true)),
            TypeKind::ClassName(class, arguments) if is_symbol => {
                format!("class:{}", self.class(*class, arguments, true))
            }
            TypeKind::ClassName(class, arguments) => {
                format!("type[{}]", self.class(*class, arguments, false))
            }
            TypeKind::Class(instance) => format!("type[{}]", self.spell(*instance, is_symbol)),
            TypeKind::Function(definition) => function(*definition),
            TypeKind::Closure(closure) if is_symbol => {
                let number =
                    self.closures[&closure.function].iter().position(|&each| each == ty).unwrap_or_default();
                format!("{}#{number}", self.function_symbol(closure.function))
            }
            TypeKind::Closure(closure) => function(closure.function).replace("def <lambda>", "lambda"),
            TypeKind::Bound(receiver, name) if is_symbol => {
                format!("bound:({}).{name}", self.symbol(*receiver))
            }
            TypeKind::Bound(receiver, name) => format!("def {}.{name}", self.display(*receiver)),
            TypeKind::Keywords(names, values) => {
                format!("**({}){}", names.join(","), self.spell(*values, is_symbol))
            }
        }
    }
}
