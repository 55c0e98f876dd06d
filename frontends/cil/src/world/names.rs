//! What types and methods are called: in messages and symbols, and by the program itself.

use super::{Def, Kind, Method, Signature, Ty, World};

/// The most bytes in a name, past which it is cut off.
const MAX_LENGTH: usize = 2048;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// With a namespace, but none for the type arguments: `System.Collections.Generic.List<Int32>`.
    Full,
    Short,
    /// As .NET prints a type.
    Runtime,
}

fn cut(mut name: String) -> String {
    name.truncate(name.floor_char_boundary(MAX_LENGTH));
    name
}

impl World<'_> {
    /// The number of dimensions, if `ty` is an array of several.
    pub(crate) fn grid_rank(&self, ty: Ty) -> Option<usize> {
        self.library_name(ty)?.strip_prefix("Grid")?.strip_suffix("`1")?.parse().ok()
    }

    pub(crate) fn describe(&self, ty: Ty) -> String {
        self.spell(ty, Style::Full)
    }

    /// What `ToString` gives for the type of an object of `class`.
    pub(crate) fn runtime_name(&self, class: Ty) -> String {
        self.spell(self.apparent_class(class), Style::Runtime)
    }

    /// The name of `method` with its owner's, as a traceback shows it.
    pub(crate) fn describe_method(&self, method: Method) -> String {
        let (owner, name) = (self.describe(self[method].owner), self.method_def(method).name);
        cut(format!(
            "{owner}.{name}{}",
            self.spell_all(&self[method].arguments, Style::Short, ["<", ", ", ">"])
        ))
    }

    /// What a host calls `method`.
    pub(crate) fn exported_name(&self, method: Method) -> String {
        match self.method_def(method).name {
            ".ctor" => format!("{}.new", self.describe(self[method].owner)),
            _ => self.describe_method(method),
        }
    }

    pub(super) fn describe_signature(&self, owner: Ty, name: &str, signature: &Signature) -> String {
        let parameters = self.spell_all(&signature.parameters, Style::Short, ["", ", ", ""]);
        cut(format!("{}.{name}({parameters})", self.describe(owner)))
    }

    fn spell_all(&self, types: &[Ty], style: Style, [open, between, close]: [&str; 3]) -> String {
        let style = if style == Style::Full { Style::Short } else { style };
        let all: Vec<String> = types.iter().map(|&ty| self.spell(ty, style)).collect();
        if all.is_empty() { String::new() } else { format!("{open}{}{close}", all.join(between)) }
    }

    fn spell(&self, ty: Ty, style: Style) -> String {
        cut(match &self[ty] {
            Kind::Named(_, element) if let Some(rank) = self.grid_rank(ty) => {
                format!("{}[{}]", self.spell(element[0], style), ",".repeat(rank - 1))
            }
            Kind::Named(def, arguments) => {
                let marks = if style == Style::Runtime { ["[", ",", "]"] } else { ["<", ", ", ">"] };
                self.path(*def, style) + &self.spell_all(arguments, style, marks)
            }
            Kind::Array(element) => self.spell(*element, style) + "[]",
            Kind::Pointer(pointee) => format!("ref {}", self.spell(*pointee, style)),
            Kind::TypeParameter(number) => format!("!{number}"),
            Kind::MethodParameter(number) => format!("!!{number}"),
            Kind::Bound(delegate, target) => {
                format!("{} of {}", self.spell(*delegate, style), self.describe_method(target.method))
            }
            Kind::Null => "null".to_owned(),
            Kind::Boxed(content) => format!("boxed {}", self.spell(*content, style)),
            Kind::OneOf(all) => self.spell_all(all, style, ["", " or ", ""]),
            Kind::Truth => "bool".to_owned(),
            Kind::Function(target) => format!("the address of {}", self.describe_method(target.method)),
            Kind::Data(_) => "the handle of a field".to_owned(),
        })
    }

    fn path(&self, def: Def, style: Style) -> String {
        let ty = self.type_def(def);
        let name =
            if style == Style::Runtime { ty.name } else { ty.name.split('`').next().unwrap_or_default() };
        match ty.enclosing {
            Some(index) => {
                let mark = if style == Style::Runtime { '+' } else { '.' };
                format!("{}{mark}{name}", self.path(Def { index, ..def }, style))
            }
            None if ty.namespace.is_empty() || style == Style::Short => name.to_owned(),
            None => format!("{}.{name}", ty.namespace),
        }
    }
}
