//! Converting types by rules.

use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use terrace_ir::{Context, Diagnostic, Location, MAX_NESTING, Type, TypeMap};

/// Each level of a type may take a few rules. Deeper than this, the rules are taken to loop.
const MAX_DEPTH: usize = 4 * MAX_NESTING;
/// Nested types that are split multiply, so a short type can ask for more values than memory holds.
const MAX_PARTS: usize = 1 << 16;

#[derive(Clone, Copy)]
enum Problem {
    Endless,
    TooManyParts,
}

/// Gives the parts that a type becomes, or nothing if it is not about that type.
pub(super) type TypeRule<'a> = Box<dyn Fn(Type, &TypeConverter) -> Option<Vec<Type>> + Send + Sync + 'a>;

/// What a type becomes as one value, and as parts.
type Converted = (Type, Rc<[Type]>);

/// Converts types by a conversion's rules. It dereferences to the context.
pub struct TypeConverter<'a> {
    cx: Context,
    rules: &'a [TypeRule<'a>],
    known: RefCell<FxHashMap<Type, Converted>>,
    depth: Cell<usize>,
    /// What stopped the latest outermost conversion. A type that cannot be converted stays as it is.
    problem: Cell<Option<Problem>>,
}

impl<'a> TypeConverter<'a> {
    pub(super) fn new(cx: &Context, rules: &'a [TypeRule<'a>]) -> Self {
        TypeConverter {
            cx: cx.clone(),
            rules,
            known: RefCell::default(),
            depth: 0.into(),
            problem: None.into(),
        }
    }

    /// What the first rule that applies makes of `ty`, converted in turn; of a type that is split, the tuple of
    /// its parts. With no such rule, the types inside it are converted.
    pub fn convert(&self, ty: Type) -> Type {
        if let Some(known) = self.known.borrow().get(&ty) {
            return known.0;
        }
        let depth = self.depth.get();
        match depth {
            0 => self.problem.set(None),
            MAX_DEPTH => self.problem.set(Some(Problem::Endless)),
            _ => {}
        }
        if self.problem.get().is_some() {
            return ty;
        }
        self.depth.set(depth + 1);
        let parts = match self.rules.iter().find_map(|rule| rule(ty, self)) {
            Some(parts) if parts == [ty] => parts,
            Some(parts) => self.final_parts(&parts),
            None => vec![self.convert_children(ty)],
        };
        self.depth.set(depth);
        if self.problem.get().is_some() {
            return ty;
        }
        let whole = if let [only] = *parts { only } else { Type::tuple(self, &parts) };
        self.known.borrow_mut().insert(ty, (whole, parts.into()));
        whole
    }

    /// Like [`TypeConverter::convert`], with an error if the rules give no answer.
    pub(super) fn try_convert(&self, ty: Type, at: impl FnOnce() -> Location) -> Result<Type, Diagnostic> {
        self.problem.set(None);
        let converted = self.convert(ty);
        let Some(problem) = self.problem.get() else { return Ok(converted) };
        let error =
            |why: &str| Diagnostic::error(at(), format!("{} cannot be lowered: {why}", ty.display(self)));
        Err(match problem {
            Problem::Endless => error("the type rules never finish with it").with_help(
                "what a rule gives is converted again, until no rule applies or one gives back the same type",
            ),
            Problem::TooManyParts => error(&format!("a type would have more than {MAX_PARTS} parts")),
        })
    }

    fn final_parts(&self, given: &[Type]) -> Vec<Type> {
        let mut parts = Vec::new();
        for &part in given {
            parts.extend_from_slice(&self.parts(part));
            if parts.len() > MAX_PARTS {
                self.problem.set(Some(Problem::TooManyParts));
                break;
            }
        }
        parts
    }

    fn convert_children(&self, ty: Type) -> Type {
        match ty.as_function(self) {
            Some((inputs, results)) => Type::function(self, &self.flatten(inputs), &self.flatten(results)),
            None => ty.map_children(self, &mut |child| self.convert(child)),
        }
    }

    /// The parts of each of `types`, in a row.
    pub fn flatten(&self, types: &[Type]) -> Vec<Type> {
        types.iter().flat_map(|&ty| self.parts(ty).to_vec()).collect()
    }

    fn parts(&self, ty: Type) -> Rc<[Type]> {
        self.convert(ty);
        self.known.borrow().get(&ty).map_or_else(|| [ty].into(), |known| known.1.clone())
    }

    /// Whether `ty` becomes several values, or none.
    pub(super) fn is_split(&self, ty: Type) -> bool {
        self.parts(ty).len() != 1
    }
}

impl TypeMap for TypeConverter<'_> {
    fn convert(&self, ty: Type) -> Type {
        TypeConverter::convert(self, ty)
    }

    fn parts(&self, ty: Type) -> Vec<Type> {
        self.flatten(&[ty])
    }
}

impl std::ops::Deref for TypeConverter<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.cx
    }
}
