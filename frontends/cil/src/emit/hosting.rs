//! The functions by which a script and its host call each other.

use super::Emitter;
use super::crossings::{import_of, optional};
use super::definitions::{define, fill_class};
use super::numbers::compare_with;
use super::objects::{SET, only_if, zero};
use crate::tree::{Action, Crossing, Definition, Export, Passage, Routine, Site, Support, Way};
use crate::world::{Method, Ty};
use terrace_dialects::arith::IntPredicate;
use terrace_dialects::{class, func, mem};
use terrace_ir::{Rewriter, Symbol, Type, Value};
use terrace_pipeline::{Bindings, CoroutineClass, ListClass};

/// What the library's `Hosting.Step` gives.
const YIELDED: i64 = 1;
const RETURNED: i64 = 2;

impl Emitter<'_> {
    /// Defines the script's method `name`, which calls a function of the host.
    pub(super) fn define_import(
        &self,
        b: &mut Rewriter,
        name: Symbol,
        passage: &Passage,
        caller: Option<Site>,
    ) {
        let (import, (inputs, result)) = (import_of(name, b), self.host_signature(passage));
        let own: Vec<Type> = passage.parameters.iter().map(|parameter| self.ty(parameter.ty)).collect();
        let (text, own_result) =
            (name.text(b).to_owned(), passage.result.as_ref().map(|result| self.ty(result.ty)));
        define(b, &text, (&own, own_result), |b, given| {
            let arguments: Vec<Value> = passage
                .parameters
                .iter()
                .zip(given)
                .map(|(way, &value)| self.outward(b, way, value))
                .collect();
            let value = self.call_host(b, import, &arguments, result)?;
            passage.result.as_ref().map(|way| self.inward(b, way, value))
        });
        b.at(caller.map_or(self.places.library, |site| self.places.of(site)));
        func::func(b, import, Type::function(b, &inputs, result.as_slice())).make_private(b);
    }

    /// The host may call the script again, so the number of this call is put back however that ends.
    fn call_host(
        &self,
        b: &mut Rewriter,
        import: Symbol,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Option<Value> {
        let (number, outside) = (self.support(b, Support::CurrentCall, &[]), b.block());
        let guard = class::ensure(b, result.as_slice());
        let attempt = b.append_block(guard.attempt(b), &[]);
        let results: Vec<Value> =
            func::call(b.at_end(attempt), import, arguments, result.as_slice()).results(b).collect();
        class::leave(b, &results);
        let cleanup = b.append_block(guard.cleanup(b), &[self.reference]);
        self.support(b.at_end(cleanup), Support::ResumeCall, &[number]);
        class::resume(b);
        guard.results(b.at_end(outside)).next()
    }

    /// Makes the call `action` with values of the host, after the script's own `receiver`.
    fn call_for_host(
        &self,
        b: &mut Rewriter,
        action: Action,
        receiver: Option<Value>,
        passage: &Passage,
        given: &[Value],
    ) -> Option<Value> {
        self.support(b, Support::BeginCall, &[]);
        let arguments = passage.parameters.iter().zip(given).map(|(way, &value)| self.inward(b, way, value));
        let arguments: Vec<Value> = receiver.into_iter().chain(arguments).collect();
        let result = self.call(b, action, &arguments).or(receiver)?;
        passage.result.as_ref().map(|way| self.outward(b, way, result))
    }

    fn define_export(&self, b: &mut Rewriter, place: usize, export: &Export) -> Symbol {
        let (inputs, result) = self.host_signature(&export.passage);
        define(b, &format!("export#{place}"), (&inputs, result), |b, given| {
            let made = export
                .makes
                .map(|class| class::new(b, self.names.classes[&class]))
                .map(|object| self.wrap(b, object));
            self.call_for_host(b, export.action, made, &export.passage, given)
        })
    }

    pub(super) fn bind(&self, b: &mut Rewriter, bindings: &mut Bindings) {
        (bindings.has_nullable_references, bindings.has_verified_pointers) = (true, true);
        bindings.failure = self.define_fault(b, Support::HostFailure, &[class::Str.intern(b)]);
        for (routine, function) in &self.program.functions {
            if let Definition::Host(name, ..) = &function.definition {
                bindings.imports.push((name.clone(), import_of(self.names.functions[routine], b)));
            }
        }
        for (place, export) in self.program.exports.iter().enumerate() {
            bindings
                .exports
                .push((self.world.exported_name(export.method), self.define_export(b, place, export)));
        }
        for (place, (&ty, crossing)) in self.program.handles.iter().enumerate() {
            let name = format!("handle#{place}");
            match &crossing.way {
                Way::Struct(hosts, fields) => {
                    let def = class::def(b, self.host_struct(ty), None, Vec::new());
                    fill_class(b, def, |b| {
                        fields.iter().for_each(|(name, field)| {
                            _ = class::field(b, b.ident(name), self.host_type(field), None)
                        })
                    });
                    bindings.structs.push(((*hosts).to_owned(), self.host_struct(ty)));
                }
                Way::List(item, methods) => {
                    bindings.lists.push(self.define_list(b, &name, ty, item, *methods))
                }
                Way::Callback(invoke, passage) => {
                    bindings.callbacks.push(self.define_callback(b, &name, *invoke, passage))
                }
                Way::Coroutine(item, methods) => {
                    bindings.coroutines.push(self.define_coroutine(b, &name, ty, item, *methods))
                }
                _ => {}
            }
        }
    }

    fn define_list(
        &self,
        b: &mut Rewriter,
        name: &str,
        ty: Ty,
        item: &Crossing,
        [make, add, count, get]: [Method; 4],
    ) -> ListClass {
        let (list, item_type) = (self.class_type(ty), self.host_type(item));
        let empty = define(b, &format!("{name}#empty"), (&[], Some(list)), |b, _| {
            let made = self.ask(b, make, &[]);
            Some(self.object(b, made, ty))
        });
        let append = define(b, &format!("{name}#append"), (&[list, item_type], None), |b, given| {
            let arguments = [self.wrap(b, given[0]), self.inward(b, item, given[1])];
            self.call(b, Action::Call(Routine::Method(add)), &arguments)
        });
        let length = define(b, &format!("{name}#length"), (&[list], Some(Type::I64)), |b, given| {
            let list = self.wrap(b, given[0]);
            Some(self.ask(b, count, &[list]))
        });
        let item = define(b, &format!("{name}#item"), (&[list, Type::I64], Some(item_type)), |b, given| {
            let list = self.wrap(b, given[0]);
            let value = self.ask(b, get, &[list, given[1]]);
            Some(self.outward(b, item, value))
        });
        ListClass::new(empty, append, length, item)
    }

    fn define_callback(&self, b: &mut Rewriter, name: &str, invoke: Method, passage: &Passage) -> Symbol {
        let (delegate, (inputs, result)) = (self.world[invoke].owner, self.host_signature(passage));
        define(b, name, (&[self.class_type(delegate), Type::tuple(b, &inputs)], result), |b, given| {
            let arguments: Vec<Value> =
                (0..).zip(&inputs).map(|(index, &ty)| mem::extract(b, index, given[1], ty)).collect();
            let receiver = self.wrap(b, given[0]);
            self.call_for_host(b, Action::CallVirtual(invoke, delegate), Some(receiver), passage, &arguments)
        })
    }

    fn define_coroutine(
        &self,
        b: &mut Rewriter,
        name: &str,
        ty: Ty,
        item: &Crossing,
        [step, current, close]: [Method; 3],
    ) -> CoroutineClass {
        let contents = [self.host_type(item), Type::NONE].map(|content| Type::tuple(b, &[content]));
        let (coroutine, outcomes) = (self.class_type(ty), contents.map(|content| optional(b, content)));
        let outcome = Type::tuple(b, &outcomes);
        let resume =
            define(b, &format!("{name}#resume"), (&[coroutine, outcomes[1]], Some(outcome)), |b, given| {
                self.support(b, Support::BeginCall, &[]);
                let this = self.wrap(b, given[0]);
                let state = self.ask(b, step, &[this]);
                let parts = [(0, YIELDED), (1, RETURNED)].map(|(index, wanted)| {
                    let (is_it, none) =
                        (compare_with(b, IntPredicate::Eq, state, wanted), zero(b, outcomes[index]));
                    only_if(b, is_it, none, |b| {
                        let yielded = (wanted == YIELDED)
                            .then(|| self.ask(b, current, &[this]))
                            .map(|value| self.outward(b, item, value));
                        let value = yielded.unwrap_or_else(|| mem::zero(b, Type::NONE));
                        let content = mem::pack(b, &[value], contents[index]);
                        class::wrap(b, SET, content, outcomes[index])
                    })
                });
                Some(mem::pack(b, &parts, outcome))
            });
        let close = define(b, &format!("{name}#close"), (&[coroutine], None), |b, given| {
            self.support(b, Support::BeginCall, &[]);
            let this = self.wrap(b, given[0]);
            self.call(b, Action::Call(Routine::Method(close)), &[this])
        });
        CoroutineClass::new(resume, close)
    }
}
