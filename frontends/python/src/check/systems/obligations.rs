//! Rules that can be checked only when every function has been: a method may not change a copy, and no call on a
//! `@novirtual` object may need a vtable.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::check::Checker;
use crate::check::body::BodyChecker;
use crate::check::tree::FunctionId;
use crate::check::type_tests::Question;
use crate::check::types::Type;
use crate::error::{Error, Span};
use crate::resolve::tree::{ClassDefId, Member};

#[derive(Clone)]
pub enum Obligation<'p> {
    /// The method changes its struct; or with another method, it does if that one does.
    ChangesReceiver(Option<FunctionId>),
    /// It is this error if the method changes its struct.
    KeepsReceiver(FunctionId, Error),
    /// A member is found for exactly this class, after that one.
    Binds(Type, Option<ClassDefId>, &'p str),
    /// A value is taken to be of exactly this class; or with another, not to be of that one.
    AsksClass(Type, Option<ClassDefId>, Span),
}

impl<'p> BodyChecker<'_, 'p> {
    pub fn oblige(&mut self, obligation: Obligation<'p>) {
        self.checker.systems.obligations.push((self.function, obligation));
    }

    /// Notes that a question about a `ty` is answered by that type alone.
    pub fn note_question(&mut self, ty: Type, question: Question<'_, 'p>, span: Span) {
        match question {
            _ if !self.checker.is_flat(ty) => {}
            Question::HasMethod(name) => self.oblige(Obligation::Binds(ty, None, name)),
            Question::Instance(classes)
                if !classes.iter().any(|&class| self.checker.is_instance_of(ty, class)) =>
            {
                classes.iter().for_each(|&class| self.oblige(Obligation::AsksClass(ty, Some(class), span)))
            }
            _ => {}
        }
    }
}

impl<'p> Checker<'p> {
    /// The box of a `@novirtual` object has the class that the object was known by.
    pub fn note_box(&mut self, class: Type, origin: Option<Span>) {
        let ty = self.unboxed(class);
        if let Some(span) = origin.filter(|_| self.is_flat(ty)) {
            let function = self.instance(self.program.builtin_function("_scratch"), &[]);
            self.systems.obligations.push((function, Obligation::AsksClass(ty, None, span)));
        }
    }

    /// Returns the methods that change their structs.
    pub fn check_obligations(&mut self) -> FxHashSet<FunctionId> {
        let mut all = std::mem::take(&mut self.systems.obligations);
        let scratch = self.program.builtin_function("_scratch");
        all.retain(|&(function, _)| {
            self.progress[function].is_required || self.functions[function].definition == scratch
        });
        let (changing, subclasses) = (changing_methods(&all), self.upcast_classes());
        for (function, obligation) in all {
            let of = |ty| subclasses.get(&ty).into_iter().flatten();
            let error = match obligation {
                Obligation::KeepsReceiver(method, error) if changing.contains(&method) => Some(error),
                Obligation::Binds(ty, after, name) => of(ty)
                    .find_map(|(&subclass, &place)| self.hidden_override((ty, subclass), after, name, place)),
                Obligation::AsksClass(ty, tested, span) => {
                    let is_it = |&(&subclass, _): &(&Type, _)| {
                        tested.is_none_or(|tested| self.is_instance_of(subclass, tested))
                    };
                    of(ty).find(is_it).map(|(&subclass, &place)| {
                        let message = format!(
                            "a `@novirtual` object does not know its class, and this may be a `{}`",
                            self.display(subclass)
                        );
                        Error::new(span, message).with_help(self.upcast_help((ty, subclass), place))
                    })
                }
                _ => None,
            };
            self.errors.extend(error.map(|error| self.attribute_error(error, function)));
        }
        changing
    }

    /// For each class, those whose objects the program uses as it, with a place that does.
    fn upcast_classes(&self) -> IndexMap<Type, IndexMap<Type, Option<Span>>> {
        let mut found = IndexMap::<Type, IndexMap<Type, Option<Span>>>::new();
        let mut pending: Vec<_> =
            self.reach.upcasts.iter().map(|(&(from, to), &place)| (from, to, place)).collect();
        while let Some((from, to, place)) = pending.pop() {
            if found.entry(to).or_default().insert(from, place).is_none() {
                let onward = self.reach.upcasts.iter().filter(|((source, _), _)| *source == to);
                pending.extend(onward.map(|(&(_, further), _)| (from, further, place)));
            }
        }
        found
    }

    fn hidden_override(
        &mut self,
        (base, subclass): (Type, Type),
        after: Option<ClassDefId>,
        name: &'p str,
        place: Option<Span>,
    ) -> Option<Error> {
        let [bound, real] =
            [base, subclass].map(|ty| self.hierarchy.search(self.class_of(ty)?.0, after, name).member);
        let (owner, member) = real.filter(|_| real != bound)?;
        let span = match member {
            Member::Method(method) => self.program.functions[method].span,
            Member::Attribute(global, _) => self.program.globals[global].span,
            _ => self.program.classes[owner].span,
        };
        let (owner, shown) = (&self.program.classes[owner].name, self.display(base));
        let message = format!(
            "`{owner}.{name}` would need a vtable: `{name}` is used through the `@novirtual` class `{shown}`"
        );
        Some(Error::new(span, message).with_help(self.upcast_help((base, subclass), place)))
    }

    fn upcast_help(&self, (base, subclass): (Type, Type), place: Option<Span>) -> String {
        let line = |span: Span| {
            format!("line {} of {}", self.program.line_of(span), self.program.modules[span.module].file_name)
        };
        let (place, base, subclass) =
            (place.map_or("the program".to_owned(), line), self.display(base), self.display(subclass));
        format!(
            "{place} uses a `{subclass}` as a `{base}`; keep its own type there, with a type parameter or a union"
        )
    }
}

fn changing_methods(obligations: &[(FunctionId, Obligation)]) -> FxHashSet<FunctionId> {
    let mut changing = FxHashSet::default();
    loop {
        let before = changing.len();
        for (function, obligation) in obligations {
            if matches!(obligation, Obligation::ChangesReceiver(through) if through.is_none_or(|method| changing.contains(&method)))
            {
                changing.insert(*function);
            }
        }
        if changing.len() == before {
            return changing;
        }
    }
}
