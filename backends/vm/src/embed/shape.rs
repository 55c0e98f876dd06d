//! A script's types, as a host sees them.

use std::fmt;
use std::sync::Arc;
use terrace_dialects::class::{self, Hierarchy};
use terrace_dialects::func;
use terrace_ir::{Body, Constraint, Symbol, Type};
use terrace_pipeline::{Bindings, HostInterface, HostStruct, HostType, ListClass};

/// A type of the class level whose values can cross.
pub(super) struct Shape {
    pub(super) ty: Type,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Unit,
    Bool,
    Int,
    Float,
    Text,
    /// With the class that it must be an instance of, and that class's name.
    Object(Option<(Symbol, String)>),
    /// With the number of the variant that is not `none`.
    Optional(u32, Box<Shape>),
    List(ListClass, Box<Shape>),
    Tuple(Vec<Shape>),
    Struct(&'static HostStruct, Symbol, Vec<Shape>),
}

pub(super) struct Signature {
    pub(super) parameters: Vec<Shape>,
    pub(super) result: Shape,
}

/// Finds the shapes of a module's types.
pub(super) struct Shapes<'a> {
    pub(super) module: &'a Body,
    pub(super) classes: Arc<Hierarchy>,
    pub(super) host: &'a HostInterface,
    pub(super) bindings: &'a Bindings,
}

impl Shapes<'_> {
    pub(super) fn signature(&self, function: Symbol) -> Option<Signature> {
        let (parameters, results) = self.types(function)?;
        let result = match *results {
            [] => Type::NONE,
            [only] => only,
            _ => return None,
        };
        Some(Signature { parameters: self.all(parameters.iter().copied())?, result: self.of(result)? })
    }

    fn types(&self, function: Symbol) -> Option<(&[Type], &[Type])> {
        Some(self.module.lookup_as::<func::Func>(function)?.signature(self.module))
    }

    fn all(&self, types: impl IntoIterator<Item = Type>) -> Option<Vec<Shape>> {
        types.into_iter().map(|ty| self.of(ty)).collect()
    }

    fn of(&self, ty: Type) -> Option<Shape> {
        let cx = self.module;
        let kind = match ty {
            Type::NONE => Kind::Unit,
            Type::I1 => Kind::Bool,
            Type::I64 => Kind::Int,
            Type::F64 => Kind::Float,
            _ if ty.is::<class::Str>(cx) => Kind::Text,
            _ if let Some(items) = ty.as_tuple(cx) => Kind::Tuple(self.all(items.iter().copied())?),
            _ if let Some(class::Ref { class }) = ty.view(cx) => self.of_class(ty, class)?,
            _ if class::Object::accepts(ty, cx) => Kind::Object(None),
            _ => match ty.view::<class::Union>(cx)?.variants[..] {
                [Type::NONE, some] => Kind::Optional(1, Box::new(self.of(some)?)),
                [some, Type::NONE] => Kind::Optional(0, Box::new(self.of(some)?)),
                _ => return None,
            },
        };
        Some(Shape { ty, kind })
    }

    fn of_class(&self, ty: Type, class: Symbol) -> Option<Kind> {
        for list in &self.bindings.lists {
            if let Some(&[_, item]) =
                self.types(list.append).map(|types| types.0).filter(|inputs| inputs.first() == Some(&ty))
            {
                return Some(Kind::List(*list, Box::new(self.of(item)?)));
            }
        }
        let (cx, id) = (self.module, self.classes.find(class)?);
        let Some((name, _)) = self.bindings.structs.iter().find(|bound| bound.1 == class) else {
            let name = self.classes[id].op.display_name(cx).unwrap_or(class.0);
            return Some(Kind::Object(Some((class, name.text(cx).to_owned()))));
        };
        let host = self.host.structs.iter().find(|host| host.name == name)?;
        let fields = host.fields.iter().map(|(name, _)| self.of(self.classes.field(id, cx.ident(name))?.ty));
        let fields: Vec<Shape> = fields.collect::<Option<_>>()?;
        let agree = fields.iter().zip(host.fields).all(|(shape, field)| shape.fits(field.1));
        agree.then_some(Kind::Struct(host, class, fields))
    }
}

fn all_fit(shapes: &[Shape], types: &[HostType]) -> bool {
    shapes.len() == types.len() && shapes.iter().zip(types).all(|(shape, &ty)| shape.fits(ty))
}

impl Shape {
    fn fits(&self, ty: HostType) -> bool {
        match (&self.kind, ty) {
            (Kind::Unit, HostType::Unit)
            | (Kind::Bool, HostType::Bool)
            | (Kind::Int, HostType::Int)
            | (Kind::Float, HostType::Float)
            | (Kind::Text, HostType::Text)
            | (Kind::Object(_), HostType::Object) => true,
            (Kind::Optional(_, shape), HostType::Optional(&ty))
            | (Kind::List(_, shape), HostType::List(&ty)) => shape.fits(ty),
            (Kind::Tuple(shapes), HostType::Tuple(types)) => all_fit(shapes, types),
            (Kind::Struct(own, ..), HostType::Struct(other)) => *own == other,
            _ => false,
        }
    }
}

impl Signature {
    pub(super) fn fits(&self, parameters: &[HostType], result: HostType) -> bool {
        all_fit(&self.parameters, parameters) && self.result.fits(result)
    }

    /// The start of a message for a call that does not fit.
    pub(super) fn misfit(&self, arguments: &[HostType]) -> String {
        match self.parameters.iter().zip(arguments).position(|(shape, &ty)| !shape.fits(ty)) {
            _ if arguments.len() != self.parameters.len() => {
                "the number of arguments does not match".to_owned()
            }
            Some(index) => format!("argument {} does not match", index + 1),
            None => "the result that is asked for does not match".to_owned(),
        }
    }
}

fn write_tuple(f: &mut fmt::Formatter<'_>, items: &[Shape]) -> fmt::Result {
    let items: Vec<String> = items.iter().map(Shape::to_string).collect();
    write!(f, "({}{})", items.join(", "), if items.len() == 1 { "," } else { "" })
}

/// As the Rust type that stands for it.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Unit => f.write_str("()"),
            Kind::Bool => f.write_str("bool"),
            Kind::Int => f.write_str("i64"),
            Kind::Float => f.write_str("f64"),
            Kind::Text => f.write_str("String"),
            Kind::Object(_) => f.write_str("Object"),
            Kind::Optional(_, some) => write!(f, "Option<{some}>"),
            Kind::List(_, item) => write!(f, "Vec<{item}>"),
            Kind::Tuple(items) => write_tuple(f, items),
            Kind::Struct(host, ..) => f.write_str(host.name),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tuple(f, &self.parameters)?;
        write!(f, " -> {}", self.result)
    }
}
