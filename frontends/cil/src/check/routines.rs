//! The type and the body of each function.

use super::builder::Builder;
use super::{Checker, flow};
use crate::problem::{Checked, Problem, refuse, require};
use crate::read::{Item, Op, Token};
use crate::tree::{Code, Definition, Exit, Function, Prototype, Routine, Site, Temp};
use crate::world::{Def, Kind, Method, Origin, Ty};

/// The name that a script gives its host in `[DllImport]`.
const HOST: &str = "host";

impl Checker<'_, '_> {
    /// Makes `routine` part of the program.
    pub(super) fn request(&mut self, routine: Routine) -> Checked<Prototype> {
        let prototype = self.prototype(routine)?;
        if let Routine::Method(method) = routine {
            self.check_bodiless(method)?;
        }
        if self.requested.insert(routine) {
            self.pending.push_back((routine, self.site));
        }
        Ok(prototype)
    }

    pub(super) fn prototype(&mut self, routine: Routine) -> Checked<Prototype> {
        let prototype = match routine {
            Routine::Method(method) => {
                let (owner, signature) = (self.world[method].owner, self.world.signature(method)?);
                let has_receiver = signature.has_this && !self.world.is_value(owner);
                let this = if has_receiver { owner } else { self.world.pointer_to(owner)? };
                let parameters =
                    signature.has_this.then_some(this).into_iter().chain(signature.parameters).collect();
                Prototype { has_receiver, parameters, result: signature.result }
            }
            Routine::Forward(class, method) => self.prototype_on(class, method)?,
            Routine::Invoke(class) => {
                let Kind::Bound(delegate, _) = self.world[class] else {
                    refuse!("only a delegate is invoked")
                };
                let invoke = self.invoke_of(delegate)?;
                self.prototype_on(class, invoke)?
            }
            Routine::Entry => {
                Prototype { has_receiver: false, parameters: Vec::new(), result: Some(Ty::INT32) }
            }
        };
        prototype.parameters.iter().chain(&prototype.result).try_for_each(|&ty| self.admit(ty))?;
        if prototype.has_receiver {
            self.mention(prototype.parameters[0])?;
        }
        Ok(prototype)
    }

    /// That of `method`, with an object of `class` first.
    fn prototype_on(&mut self, class: Ty, method: Method) -> Checked<Prototype> {
        let mut prototype = self.prototype(Routine::Method(method))?;
        prototype.parameters[0] = self.world.reference_to(class)?;
        Ok(Prototype { has_receiver: true, ..prototype })
    }

    /// Refuses a method that has no body, unless something else stands for it.
    fn check_bodiless(&mut self, method: Method) -> Checked<()> {
        let (def, owner) = (self.world.method_def(method), self.world[method].owner);
        let name = || self.world.describe_method(method);
        if self.world.library_name(owner) == Some("Outside") && self.host.is_some() {
            refuse!("a script cannot reach its process's input, error stream, arguments or exit");
        }
        match (def.import, self.host) {
            _ if def.is_abstract() => refuse!("`{}` is abstract, so it cannot be called directly", name()),
            _ if self.world.is_delegate(owner) => {
                require!(def.name == "Invoke", "`{}` is not supported", name());
            }
            _ if def.body.is_some() || !self.is_of_program(method) => {}
            (Some((HOST, wanted)), Some(host)) if def.is_static() => {
                if !host.functions.iter().any(|function| function.name == wanted) {
                    return Err(Problem::unbound(
                        wanted.to_owned(),
                        format!("the host has no function `{wanted}`"),
                    ));
                }
            }
            (Some((HOST, _)), None) if self.is_library() => {}
            (Some((HOST, _)), None) => refuse!("`{}` is a function of a host, and there is none", name()),
            (Some((library, _)), _) => {
                refuse!("`{}` is native code in `{library}`, which cannot be called", name())
            }
            (None, _) => refuse!("`{}` has no body", name()),
        }
        Ok(())
    }

    pub(super) fn define(&mut self, routine: Routine) -> Checked<()> {
        let (prototype, caller) = (self.prototype(routine)?, self.site);
        let method = if let Routine::Method(method) = routine { Some(method) } else { None };
        if let Some(method) = method
            .filter(|&method| self.is_of_program(method) && self.world.method_def(method).body.is_some())
        {
            self.site = Some(Site { method, offset: 0 });
        }
        let definition = match self.definition(routine, &prototype, caller) {
            Ok(definition) => definition,
            Err(problem) => {
                let reason = problem.message.clone();
                let goes_on = self.refuse(method, problem)?;
                method.into_iter().try_for_each(|method| self.find_unbound(method))?;
                let Some(method) = method.filter(|_| goes_on) else { return Ok(()) };
                let reason = format!("`{}` was skipped: {reason}", self.world.describe_method(method));
                Definition::Code(Builder::new(self, &prototype)?.throw_skipped(&reason)?)
            }
        };
        self.program.functions.insert(routine, Function { prototype, definition });
        Ok(())
    }

    fn definition(
        &mut self,
        routine: Routine,
        prototype: &Prototype,
        caller: Option<Site>,
    ) -> Checked<Definition> {
        if let Routine::Method(method) = routine
            && !self.world.is_delegate(self.world[method].owner)
        {
            return Ok(match (self.world.body(method)?, self.world.method_def(method).import) {
                (Some(body), _) => {
                    Definition::Code(flow::verify(Builder::new(self, prototype)?, method, &body)?)
                }
                (None, Some(_)) if self.host.is_none() => {
                    Definition::Code(Builder::new(self, prototype)?.throw_skipped("there is no host")?)
                }
                (None, Some((_, name))) => {
                    Definition::Host(name.to_owned(), self.passage(prototype)?, caller)
                }
                (None, None) => Definition::Runtime,
            });
        }
        let mut b = Builder::new(self, prototype)?;
        let parameters = b.parameters();
        let result = match routine {
            Routine::Method(invoke) => b.invoke_both(invoke, &parameters)?,
            Routine::Forward(class, method) => b.forward(class, method, parameters)?,
            Routine::Invoke(_) => b.invoke_target(parameters)?,
            Routine::Entry => Some(b.enter()?),
        };
        b.return_with(result)?;
        Ok(Definition::Code(b.finish()))
    }

    /// Verifying stops at a method's first problem. This looks through the rest, so that all which is unbound is
    /// reported at once.
    fn find_unbound(&mut self, method: Method) -> Checked<()> {
        if !self.is_of_program(method) {
            return Ok(());
        }
        let Some(body) = self.world.body(method)? else { return Ok(()) };
        for instruction in &body.instructions {
            self.site = Some(Site { method, offset: instruction.offset });
            let Err(problem) = self.resolve(method, &instruction.op) else { continue };
            let is_new =
                problem.unbound.as_ref().is_some_and(|name| self.findings.unbound.insert(name.clone()));
            if is_new && !self.host.is_some_and(|host| host.is_lenient) {
                self.refuse(Some(method), problem)?;
            }
        }
        self.world.spend(0)
    }

    fn resolve(&mut self, user: Method, op: &Op) -> Checked<()> {
        match *op {
            Op::Call(token)
            | Op::NewObject(token)
            | Op::CallVirtual { method: token, .. }
            | Op::LoadFunction { method: token, .. } => {
                let method = self.world.method_at(user, token)?;
                if self.is_of_program(method) {
                    self.request(Routine::Method(method))?;
                }
            }
            Op::LoadField(token) | Op::StoreField(token) | Op::LoadStatic(token) | Op::StoreStatic(token) => {
                self.world.field_at(user, token)?;
            }
            Op::NewArray(token)
            | Op::Box(token)
            | Op::UnboxAny(token)
            | Op::Cast(token)
            | Op::IsInstance(token)
            | Op::InitObject(token)
            | Op::LoadElement(Item::Named(token)) => _ = self.world.type_at(user, token)?,
            _ => {}
        }
        Ok(())
    }
}

impl Builder<'_, '_, '_> {
    fn forward(&mut self, class: Ty, method: Method, mut parameters: Vec<Temp>) -> Checked<Option<Temp>> {
        if !self.world.method_def(method).is_static() {
            parameters[0] = self.content_address(parameters[0], class)?;
        }
        self.call(method, &parameters)
    }

    fn throw_skipped(mut self, reason: &str) -> Checked<Code> {
        let reason = self.string(reason)?;
        let exception = self.ask("Support", "Skipped", &[], &[reason])?;
        self.end(Exit::Throw(exception));
        Ok(self.finish())
    }

    fn enter(&mut self) -> Checked<Temp> {
        let assembly = self.world.assembly(Origin::Program);
        // The first type holds what belongs to no other, and its static constructor initialises the module.
        if !assembly.types.is_empty() {
            let module = self.world.named(Def { origin: Origin::Program, index: 0 }, &[])?;
            self.initialize(module)?;
        }
        match assembly.entry.map_or(Ok(None), |token| self.call_entry_point(token))? {
            Some(status) => self.coerce(status, Ty::INT32),
            None => self.ask("Support", "ExitCode", &[], &[]),
        }
    }

    fn call_entry_point(&mut self, token: Token) -> Checked<Option<Temp>> {
        let main = self.world.defined_method(Origin::Program, token)?;
        self.site = Some(Site { method: main, offset: 0 });
        let (main, strings) = (self.world.apply(main, &[])?, self.world.array_of(Ty::STRING)?);
        let arguments = match self.prototype(Routine::Method(main))?.parameters[..] {
            [] => None,
            [only] if only == strings && self.host.is_some() => {
                let none = self.integer(0, Ty::INT32)?;
                Some(self.new_array(Ty::STRING, none)?)
            }
            [only] if only == strings => Some(self.ask("Support", "Arguments", &[], &[])?),
            _ => refuse!("the entry point must be static, and take nothing or an array of strings"),
        };
        self.call(main, arguments.as_slice())
    }
}
