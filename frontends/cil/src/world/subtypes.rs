//! Bases, interfaces and variance: which objects are instances of which types.

use super::{Flavor, Kind, Origin, Set, Ty, World};
use crate::problem::{Checked, require};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Subtyping with variance need not end, so a question may lead to others only this deep.
const MAX_VARIANCE: usize = 24;
const MAX_INTERFACES: usize = 500;

#[derive(Default)]
pub(super) struct Known {
    ancestors: FxHashMap<Ty, Rc<Set<Ty>>>,
    answers: FxHashMap<(Ty, Ty), bool>,
}

impl World<'_> {
    /// An array gets its methods from a class of the library, which comes before the base that .NET shows.
    pub(crate) fn base(&mut self, class: Ty) -> Checked<Option<Ty>> {
        let def = match self[class] {
            Kind::Array(element) => return self.library_type("Terrace", "Vector`1", &[element]).map(Some),
            Kind::Bound(delegate, _) => return Ok(Some(delegate)),
            Kind::Named(def, _) if class != Ty::OBJECT => def,
            _ => return Ok(None),
        };
        match (self.flavor(class), self.type_def(def).base) {
            (Some(Flavor::Interface), _) => Ok(None),
            (Some(Flavor::Delegate), _) => Ok(Some(Ty::MULTICAST_DELEGATE)),
            (Some(Flavor::Enum(_)), _) => Ok(Some(Ty::ENUM)),
            (Some(Flavor::Struct | Flavor::Primitive(_)), _) => Ok(Some(Ty::VALUE_TYPE)),
            (_, None) => Ok(Some(Ty::OBJECT)),
            (_, Some(token)) => {
                let base = self.type_with(def.origin, token, &self.generics_within(class))?;
                let is_open = self.flavor(base) == Some(Flavor::Class)
                    && self.definition(base).is_some_and(|base| !base.is_sealed())
                    && (def.origin == Origin::Library || ![Ty::ARRAY, Ty::DELEGATE].contains(&base));
                require!(is_open, "`{}` cannot inherit from `{}`", self.describe(class), self.describe(base));
                Ok(Some(base))
            }
        }
    }

    /// `class`, and then its bases.
    pub(crate) fn lineage(&mut self, class: Ty) -> Checked<Vec<Ty>> {
        let mut all = vec![class];
        while let Some(base) = self.base(all[all.len() - 1])? {
            self.spend(1)?;
            all.push(base);
        }
        Ok(all)
    }

    /// The lineage of `class`, each with how the definition of `class` spells it.
    pub(super) fn levels(&mut self, class: Ty) -> Checked<Vec<(Ty, Ty)>> {
        let Some(def) = self.def_of(class) else { return Ok(Vec::new()) };
        let open = self.open(def)?;
        Ok(self.lineage(class)?.into_iter().zip(self.lineage(open)?).collect())
    }

    /// The interfaces that `ty` itself lists, and theirs. No test can ask for one that the library lacks.
    pub(super) fn interfaces(&mut self, ty: Ty) -> Checked<Set<Ty>> {
        let (mut found, mut pending) = (Set::default(), vec![ty]);
        while let Some(next) = pending.pop() {
            let Some(def) = self.def_of(next) else { continue };
            for &token in &self.type_def(def).interfaces {
                self.spend(1)?;
                let interface = match self.type_with(def.origin, token, &self.generics_within(next)) {
                    Err(problem) if problem.unbound.is_some() => continue,
                    found => found?,
                };
                require!(self.is_interface(interface), "`{}` is not an interface", self.describe(interface));
                pending.extend(found.insert(interface).then_some(interface));
                require!(
                    found.len() <= MAX_INTERFACES,
                    "`{}` has over {MAX_INTERFACES} interfaces",
                    self.describe(ty)
                );
            }
        }
        Ok(found)
    }

    /// All that `class` is a subtype of without variance, with itself first.
    pub(crate) fn ancestors(&mut self, class: Ty) -> Checked<Rc<Set<Ty>>> {
        if let Some(known) = self.subtypes.ancestors.get(&class) {
            return Ok(known.clone());
        }
        let lineage = self.lineage(class)?;
        let mut all = Set::from_iter(lineage.iter().copied());
        for level in lineage {
            all.extend(self.interfaces(level)?);
        }
        if self.is_value(class) {
            let payload = self.payload(class)?;
            all.insert(self[payload].owner);
        }
        Ok(self.subtypes.ancestors.entry(class).or_insert(Rc::new(all)).clone())
    }

    /// `class` with `Object` for each reference that it is made of. Each supertype of a class has the family of one of
    /// its ancestors.
    pub(crate) fn family(&mut self, class: Ty) -> Checked<Ty> {
        let erase = |ty: Ty| if self.is_reference(ty) { Ty::OBJECT } else { ty };
        let kind = match &self[class] {
            Kind::Named(def, arguments) => Kind::Named(*def, arguments.iter().copied().map(erase).collect()),
            Kind::Array(element) => Kind::Array(erase(*element)),
            _ => return Ok(class),
        };
        self.intern(kind)
    }

    /// Whether each object of `class` is a `target`.
    pub(crate) fn is_subclass(&mut self, class: Ty, target: Ty) -> Checked<bool> {
        self.is_subclass_within(class, target, MAX_VARIANCE)
    }

    fn is_subclass_within(&mut self, class: Ty, target: Ty, depth: usize) -> Checked<bool> {
        if class == target || target == Ty::OBJECT {
            return Ok(true);
        } else if let Some(&known) = self.subtypes.answers.get(&(class, target)) {
            return Ok(known);
        }
        let ancestors = self.ancestors(class)?;
        if ancestors.contains(&target) {
            return Ok(true);
        } else if self.element(class).is_none() && !self.is_variant(target) {
            return Ok(false);
        }
        require!(depth > 0, "whether one type is another takes more than {MAX_VARIANCE} steps to tell");
        self.spend(1)?;
        let mut answer = self.is_covariant_array(class, target, depth - 1)?;
        for &ancestor in ancestors.iter() {
            answer = answer || self.varies_to(ancestor, target, depth - 1)?;
        }
        self.subtypes.answers.insert((class, target), answer);
        Ok(answer)
    }

    fn is_variant(&self, ty: Ty) -> bool {
        (self.is_interface(ty) || self.is_delegate(ty))
            && self
                .definition(ty)
                .into_iter()
                .flat_map(|def| &def.parameters)
                .any(|parameter| parameter.is_covariant() || parameter.is_contravariant())
    }

    fn is_reference_subclass(&mut self, class: Ty, target: Ty, depth: usize) -> Checked<bool> {
        Ok(self.is_reference(class)
            && self.is_reference(target)
            && self.is_subclass_within(class, target, depth)?)
    }

    /// An array of references is all that an array of a base of its elements is.
    fn is_covariant_array(&mut self, class: Ty, target: Ty, depth: usize) -> Checked<bool> {
        let wanted = self.element(target).or(self.arguments(target).first().copied());
        let Some((element, wanted)) = self.element(class).zip(wanted) else { return Ok(false) };
        let wider = self.array_of(wanted)?;
        Ok(self.ancestors(wider)?.contains(&target) && self.is_reference_subclass(element, wanted, depth)?)
    }

    /// Whether `from` and `to` are one interface or delegate, whose type arguments differ only as its variance allows.
    pub(super) fn converts_by_variance(&mut self, from: Ty, to: Ty) -> Checked<bool> {
        self.varies_to(from, to, MAX_VARIANCE)
    }

    fn varies_to(&mut self, from: Ty, to: Ty, depth: usize) -> Checked<bool> {
        let same_def =
            self.definition(to).filter(|_| self.def_of(from) == self.def_of(to) && self.is_variant(to));
        let Some(def) = same_def else { return Ok(false) };
        let (given, wanted) = (self.arguments(from), self.arguments(to));
        for ((&given, &wanted), parameter) in given.iter().zip(wanted.iter()).zip(&def.parameters) {
            let fits = match () {
                () if given == wanted => true,
                () if parameter.is_covariant() => self.is_reference_subclass(given, wanted, depth)?,
                () => parameter.is_contravariant() && self.is_reference_subclass(wanted, given, depth)?,
            };
            if !fits {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a value of the type `from` is one of `to`, with the same bits.
    pub(crate) fn is_assignable(&mut self, from: Ty, to: Ty) -> Checked<bool> {
        match (self[from].clone(), self[to].clone()) {
            _ if from == to => Ok(true),
            (Kind::Pointer(from), Kind::Pointer(to)) => Ok(self.is_stored_like(from, to)),
            _ if !self.is_reference(from) || !self.is_reference(to) => Ok(self.is_stored_like(from, to)),
            (Kind::Null, _) => Ok(true),
            (Kind::OneOf(all), _) => {
                all.iter().try_fold(true, |fit, &one| Ok(fit && self.is_assignable(one, to)?))
            }
            (_, Kind::OneOf(all)) => {
                all.iter().try_fold(false, |fits, &one| Ok(fits || self.is_assignable(from, one)?))
            }
            (_, Kind::Null | Kind::Boxed(_)) => Ok(false),
            (Kind::Boxed(class), _) => self.is_subclass(class, to),
            _ => self.is_subclass(from, to),
        }
    }

    /// Whether memory of one type may be read and written as the other.
    pub(crate) fn is_stored_like(&self, one: Ty, other: Ty) -> bool {
        one == other
            || self
                .primitive(one)
                .zip(self.primitive(other))
                .is_some_and(|(one, other)| one.is_stored_like(other))
    }

    /// The type of a reference that may be either.
    pub(crate) fn either(&mut self, one: Ty, other: Ty) -> Checked<Ty> {
        if self.is_assignable(other, one)? {
            return Ok(one);
        } else if self.is_assignable(one, other)? {
            return Ok(other);
        }
        let members = |ty| if let Kind::OneOf(all) = &self[ty] { all.to_vec() } else { vec![ty] };
        let mut all = [members(one), members(other)].concat();
        all.sort();
        all.dedup();
        self.spend(all.len() * all.len() / 16)?;
        self.intern(Kind::OneOf(all.into()))
    }
}
