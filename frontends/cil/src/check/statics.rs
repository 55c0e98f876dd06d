//! Static fields, and when static constructors run.

use super::Checker;
use super::builder::Builder;
use crate::problem::{Checked, require};
use crate::read::Op;
use crate::tree::{Action, Routine, Temp};
use crate::world::{Field, Method, Ty};
use rustc_hash::FxHashMap;

/// The most array elements that one static constructor may make and still run at the start.
const MAX_EARLY_ELEMENTS: i64 = 1 << 16;

/// For each type that has been asked about, whether it has a static constructor that runs at first use.
pub(super) type Initializers = FxHashMap<Ty, bool>;

impl Checker<'_, '_> {
    pub(super) fn static_constructor(&mut self, ty: Ty) -> Checked<Option<Method>> {
        let found = self.world.methods_of(ty, |name| name == ".cctor")?;
        found.first().map(|&method| self.world.apply(method, &[])).transpose()
    }

    fn is_lazy(&mut self, ty: Ty) -> Checked<bool> {
        if let Some(&known) = self.initializers.get(&ty) {
            return Ok(known);
        }
        let constructor = self.static_constructor(ty)?;
        let early = constructor.filter(|&constructor| self.only_sets_fields(constructor).unwrap_or(false));
        if let Some(constructor) = early {
            let prototype = self.request(Routine::Method(constructor))?;
            require!(
                prototype.parameters.is_empty() && prototype.result.is_none(),
                "a static constructor takes and gives nothing"
            );
            // Those of the program may make collections, which may rely on those of the library.
            let place =
                if self.is_of_program(constructor) { self.program.early_constructors.len() } else { 0 };
            self.program.early_constructors.insert(place, constructor);
        }
        Ok(*self.initializers.entry(ty).or_insert(constructor.is_some() && early.is_none()))
    }

    /// Whether nothing can tell when `constructor` runs: it only puts constants and empty objects in its own fields.
    /// Then it runs at the start, and no use of them has to ask whether it has.
    fn only_sets_fields(&mut self, constructor: Method) -> Checked<bool> {
        let owner = self.world[constructor].owner;
        let Some(body) = self.world.body(constructor)? else { return Ok(false) };
        let (mut last, mut room) = (&Op::Nop, MAX_EARLY_ELEMENTS);
        for op in body.instructions.iter().map(|instruction| &instruction.op) {
            let is_quiet = match (op, std::mem::replace(&mut last, op)) {
                (
                    Op::Nop
                    | Op::Null
                    | Op::Integer(..)
                    | Op::Float(..)
                    | Op::String(_)
                    | Op::Duplicate
                    | Op::Return,
                    _,
                ) => true,
                (Op::LoadToken(_) | Op::StoreElement(_), _) => true,
                (Op::Convert(conversion), _) => !conversion.is_checked,
                (Op::NewArray(_), &Op::Integer(_, length)) => {
                    room = room.saturating_sub(length);
                    length >= 0 && room >= 0
                }
                (&Op::StoreStatic(token), _) => {
                    self.world.field_at(constructor, token).map(|field| self.world[field].owner == owner)?
                }
                (&Op::Call(token), Op::LoadToken(_)) => {
                    let callee = self.world.method_at(constructor, token)?;
                    !self.is_of_program(callee) && self.world.method_def(callee).name == "InitializeArray"
                }
                (&Op::NewObject(token), _) => self
                    .world
                    .method_at(constructor, token)
                    .and_then(|made| self.makes_empty_object(made, owner))?,
                _ => false,
            };
            if !is_quiet {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `constructor` makes an empty collection of the library, or an object of `class` with nothing set.
    fn makes_empty_object(&mut self, constructor: Method, class: Ty) -> Checked<bool> {
        let owner = self.world[constructor].owner;
        let is_collection = self.world.library_name(class).is_none()
            && !self.is_of_program(constructor)
            && self.world.definition(owner).is_some_and(|ty| ty.namespace == "System.Collections.Generic");
        let is_own = owner == class && self.world.base(class)? == Some(Ty::OBJECT);
        if !is_collection && !is_own {
            return Ok(false);
        }
        let Some(body) = self.world.body(constructor)? else { return Ok(false) };
        let mut ops =
            body.instructions.iter().map(|instruction| &instruction.op).filter(|op| !matches!(op, Op::Nop));
        let only_calls_base = match [(); 4].map(|()| ops.next()) {
            [Some(Op::LoadArgument(0)), Some(&Op::Call(token)), Some(Op::Return), None] => self
                .world
                .method_at(constructor, token)
                .map(|callee| self.world[callee].owner == Ty::OBJECT)?,
            _ => false,
        };
        Ok(self.world.signature(constructor)?.parameters.is_empty() && (is_collection || only_calls_base))
    }

    /// Whether the static constructor of `ty` runs before any of its methods, and not only before its fields are used.
    fn is_precise(&self, ty: Ty) -> bool {
        self.world.definition(ty).is_some_and(|def| !def.is_before_field_init())
    }
}

impl Builder<'_, '_, '_> {
    /// Runs the static constructor of `ty`, unless that has begun.
    pub(super) fn initialize(&mut self, ty: Ty) -> Checked<()> {
        if self.is_lazy(ty)? {
            let class = self.world.library_type("Terrace", "Statics`1", &[ty])?;
            let ensure = self.world.method_named(class, "Ensure")?;
            self.call(ensure, &[])?;
        }
        Ok(())
    }

    pub(super) fn initialize_on_entry(&mut self, method: Method) -> Checked<()> {
        let (owner, def) = (self.world[method].owner, self.world.method_def(method));
        // An object of a class shows that one of its constructors has run.
        let may_be_first =
            def.name != ".cctor" && (def.is_static() || def.is_constructor() || self.world.is_value(owner));
        if may_be_first && self.is_precise(owner) { self.initialize(owner) } else { Ok(()) }
    }

    pub(super) fn static_address(&mut self, user: Method, field: Field) -> Checked<Temp> {
        let (owner, ty, def) = (self.world[field].owner, self.world[field].ty, self.world.field_def(field));
        require!(def.is_static() && !def.is_literal(), "the field `{}` is not a static variable", def.name);
        require!(
            def.data.is_none(),
            "the field `{}` is raw data, which only an array's initialiser may use",
            def.name
        );
        let has_begun = owner == self.world[user].owner
            && (self.is_precise(owner) || self.world.method_def(user).name == ".cctor");
        if self.is_lazy(owner)? && !has_begun {
            self.initialize(owner)?;
        }
        let pointer = self.world.pointer_to(ty)?;
        let address = self.add(Action::StaticAddress(field), &[], pointer)?;
        self.program.statics.insert(field);
        Ok(address)
    }
}
