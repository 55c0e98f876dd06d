//! A script's types, as a host sees them.

use std::fmt;
use std::sync::Arc;
use terrace_dialects::class::{self, Hierarchy};
use terrace_dialects::func;
use terrace_ir::{Body, Constraint, Symbol, Type};
use terrace_pipeline::{Bindings, HostInterface, HostStruct, HostType, ListClass};

/// A type may contain itself, and then has no shape.
const MAX_DEPTH: usize = 100;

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
    /// With the class that it must be an instance of.
    Object(Option<ObjectClass>),
    Optional {
        /// The number of the variant that is not `none`.
        variant: u32,
        some: Box<Shape>,
        /// Whether the host may also see it as `some` alone.
        is_nullable: bool,
    },
    List(ListClass, Box<Shape>),
    Tuple(Vec<Shape>),
    Struct(&'static HostStruct, Symbol, Vec<Shape>),
}

pub(super) struct ObjectClass {
    pub(super) symbol: Symbol,
    pub(super) name: String,
    /// What else a host can hold its objects as, with the class's place among those of the bindings.
    pub(super) handle: Option<(usize, Box<Handle>)>,
}

pub(super) enum Handle {
    Callback(Signature),
    /// With what it yields, is sent and returns.
    Coroutine([Shape; 3]),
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

/// Where a type lies in the one whose shape is sought.
#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: usize,
    is_in_handle: bool,
}

impl Shapes<'_> {
    pub(super) fn signature(&self, function: Symbol) -> Option<Signature> {
        let ((parameters, result), nesting) = (self.types(function)?, Nesting::default());
        Some(Signature { parameters: self.all(parameters, nesting)?, result: self.of(result, nesting)? })
    }

    fn types(&self, function: Symbol) -> Option<(&[Type], Type)> {
        match self.module.lookup_as::<func::Func>(function)?.signature(self.module) {
            (parameters, []) => Some((parameters, Type::NONE)),
            (parameters, &[result]) => Some((parameters, result)),
            _ => None,
        }
    }

    /// The second parameter and the result of `function`, if it takes a `receiver` and one more value.
    fn operation_on(&self, receiver: Type, function: Symbol) -> Option<(Type, Type)> {
        match self.types(function)? {
            (&[first, second], result) if first == receiver => Some((second, result)),
            _ => None,
        }
    }

    fn all(&self, types: &[Type], nesting: Nesting) -> Option<Vec<Shape>> {
        types.iter().map(|&ty| self.of(ty, nesting)).collect()
    }

    fn of(&self, ty: Type, outer: Nesting) -> Option<Shape> {
        let (cx, nesting) = (self.module, Nesting { depth: outer.depth + 1, ..outer });
        let kind = match ty {
            _ if nesting.depth > MAX_DEPTH => return None,
            Type::NONE => Kind::Unit,
            Type::I1 => Kind::Bool,
            Type::I64 => Kind::Int,
            Type::F64 => Kind::Float,
            _ if ty.is::<class::Str>(cx) => Kind::Text,
            _ if let Some(items) = ty.as_tuple(cx) => Kind::Tuple(self.all(items, nesting)?),
            _ if let Some(class::Ref { class }) = ty.view(cx) => self.of_class(ty, class, nesting)?,
            _ if class::Object::accepts(ty, cx) => Kind::Object(None),
            _ => {
                let (variant, some) = self.optional(ty)?;
                let some = Box::new(self.of(some, nesting)?);
                // None of these starts with an optional, which could be taken for this one.
                let is_reference = matches!(some.kind, Kind::Text | Kind::Object(_) | Kind::List(..));
                Kind::Optional {
                    variant,
                    some,
                    is_nullable: is_reference && self.bindings.has_nullable_references,
                }
            }
        };
        Some(Shape { ty, kind })
    }

    /// The number and the type of the variant of a union that is not `none`.
    fn optional(&self, ty: Type) -> Option<(u32, Type)> {
        match ty.view::<class::Union>(self.module)?.variants[..] {
            [Type::NONE, some] => Some((1, some)),
            [some, Type::NONE] => Some((0, some)),
            _ => None,
        }
    }

    fn of_class(&self, ty: Type, class: Symbol, nesting: Nesting) -> Option<Kind> {
        for list in &self.bindings.lists {
            if let Some((item, _)) = self.operation_on(ty, list.append) {
                return Some(Kind::List(*list, Box::new(self.of(item, nesting)?)));
            }
        }
        let (cx, id) = (self.module, self.classes.find(class)?);
        let Some((name, _)) = self.bindings.structs.iter().find(|bound| bound.1 == class) else {
            let name = self.classes[id].op.display_name(cx).unwrap_or(class.0).text(cx).to_owned();
            let handle = self.handle(ty, nesting)?;
            return Some(Kind::Object(Some(ObjectClass { symbol: class, name, handle })));
        };
        let host = self.host.structs.iter().find(|host| host.name == name)?;
        let fields =
            host.fields.iter().map(|(name, _)| self.of(self.classes.field(id, cx.ident(name))?.ty, nesting));
        let fields: Vec<Shape> = fields.collect::<Option<_>>()?;
        let agree = fields.iter().zip(host.fields).all(|(shape, field)| shape.fits(field.1));
        agree.then_some(Kind::Struct(host, class, fields))
    }

    /// What else an object can be held as. A handle whose own types cannot cross is a mere object, but only the
    /// outermost: going on after a failure would take exponential time on types that contain each other.
    fn handle(&self, ty: Type, outer: Nesting) -> Option<Option<(usize, Box<Handle>)>> {
        let nesting = Nesting { is_in_handle: true, ..outer };
        let callbacks = self.bindings.callbacks.iter().enumerate().filter_map(|(place, &call)| {
            self.operation_on(ty, call).map(|types| (place, self.callback(types, nesting)))
        });
        let coroutines = self.bindings.coroutines.iter().enumerate().filter_map(|(place, class)| {
            self.operation_on(ty, class.resume).map(|types| (place, self.coroutine(types, nesting)))
        });
        match callbacks.chain(coroutines).next() {
            Some((place, Some(handle))) => Some(Some((place, Box::new(handle)))),
            Some((_, None)) if outer.is_in_handle => None,
            _ => Some(None),
        }
    }

    fn callback(&self, (arguments, result): (Type, Type), nesting: Nesting) -> Option<Handle> {
        let parameters = self.all(arguments.as_tuple(self.module)?, nesting)?;
        Some(Handle::Callback(Signature { parameters, result: self.of(result, nesting)? }))
    }

    fn coroutine(&self, (sent, outcome): (Type, Type), nesting: Nesting) -> Option<Handle> {
        let &[yielded, result] = outcome.as_tuple(self.module)? else { return None };
        let content = |ty| match *self.optional(ty)?.1.as_tuple(self.module)? {
            [only] => self.of(only, nesting),
            _ => None,
        };
        Some(Handle::Coroutine([content(yielded)?, content(sent)?, content(result)?]))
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
            (Kind::Optional { some: shape, .. }, HostType::Optional(&ty))
            | (Kind::Optional { some: shape, is_nullable: true, .. }, ty)
            | (Kind::List(_, shape), HostType::List(&ty)) => shape.fits(ty),
            (Kind::Tuple(shapes), HostType::Tuple(types)) => all_fit(shapes, types),
            (Kind::Struct(own, ..), HostType::Struct(other)) => *own == other,
            _ => match (self.handle(), ty) {
                (Some(Handle::Callback(own)), HostType::Callback(parameters, &result)) => {
                    own.fits(parameters, result)
                }
                (Some(Handle::Coroutine(shapes)), HostType::Coroutine(types)) => all_fit(shapes, types),
                _ => false,
            },
        }
    }

    fn handle(&self) -> Option<&Handle> {
        match &self.kind {
            Kind::Object(Some(ObjectClass { handle: Some((_, handle)), .. })) => Some(handle),
            _ => None,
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
            Kind::Object(_) => match self.handle() {
                Some(Handle::Callback(Signature { parameters, result })) => {
                    f.write_str("Callback<")?;
                    write_tuple(f, parameters)?;
                    write!(f, ", {result}>")
                }
                Some(Handle::Coroutine([yielded, sent, result])) => {
                    write!(f, "Coroutine<{yielded}, {sent}, {result}>")
                }
                None => f.write_str("Object"),
            },
            Kind::Optional { some, .. } => write!(f, "Option<{some}>"),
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
