//! Converting types by rules.

use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use terrace_ir::{Context, MAX_NESTING, Type, TypeMap};

/// Gives the parts that a type becomes, or nothing if it is not about that type.
pub(super) type TypeRule<'a> = Box<dyn Fn(Type, &TypeConverter) -> Option<Vec<Type>> + Send + Sync + 'a>;

/// What a type becomes as one value, and as parts.
type Converted = (Type, Rc<[Type]>);

/// Converts types by a conversion's rules. It dereferences to the context.
pub struct TypeConverter<'a> {
    cx: Context,
    rules: &'a [TypeRule<'a>],
    known: RefCell<FxHashMap<Type, Converted>>,
    depth: std::cell::Cell<usize>,
}

impl<'a> TypeConverter<'a> {
    pub(super) fn new(cx: &Context, rules: &'a [TypeRule<'a>]) -> Self {
        TypeConverter { cx: cx.clone(), rules, known: RefCell::default(), depth: 0.into() }
    }

    /// What the first rule that applies makes of `ty`; of a type that is split, the tuple of its parts. With no
    /// such rule, the types inside it are converted.
    pub fn convert(&self, ty: Type) -> Type {
        if let Some(known) = self.known.borrow().get(&ty) {
            return known.0;
        }
        let depth = self.depth.replace(self.depth.get() + 1);
        assert!(depth < 4 * MAX_NESTING, "the type rules never finish with {}", ty.display(self));
        let parts = self.rules.iter().find_map(|rule| rule(ty, self));
        let parts = parts.unwrap_or_else(|| vec![self.convert_children(ty)]);
        self.depth.set(depth);
        let whole = if let [only] = *parts { only } else { Type::tuple(self, &parts) };
        self.known.borrow_mut().insert(ty, (whole, parts.into()));
        whole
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
        self.known.borrow()[&ty].1.clone()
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
