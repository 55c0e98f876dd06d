//! The functions between a script and its host, which turn each value from one side's type into the other's.

use super::Emitter;
use super::definitions::fill_class;
use super::numbers::compare_with;
use super::objects::{SET, only_if, zero};
use crate::read::Primitive;
use crate::tree::{Action, Crossing, Definition, Export, Passage, Routine, Site, Support, Way};
use crate::world::{Method, Ty};
use terrace_dialects::arith::IntPredicate;
use terrace_dialects::{arith, class, func, mem};
use terrace_ir::{Context, Rewriter, Symbol, Type, Value};
use terrace_pipeline::{Bindings, CoroutineClass, ListClass};

/// What the library's `Hosting.Step` gives.
const YIELDED: i64 = 1;
const RETURNED: i64 = 2;

fn optional(cx: &Context, some: Type) -> Type {
    class::Union { variants: vec![Type::NONE, some] }.intern(cx)
}

/// An optional of the type `to`, with what `convert` makes of the content of `value`.
fn map_optional(
    b: &mut Rewriter,
    value: Value,
    to: Type,
    convert: impl FnOnce(&mut Rewriter, Value) -> Value,
) -> Value {
    let (is_set, none) = (class::is(b, SET, value), zero(b, to));
    only_if(b, is_set, none, |b| {
        let content = class::unwrap(b, SET, value);
        convert(b, content)
    })
}

/// Defines a private function, whose body gives its result if it has one.
fn define(
    b: &mut Rewriter,
    name: &str,
    (inputs, result): (&[Type], Option<Type>),
    body: impl FnOnce(&mut Rewriter, &[Value]) -> Option<Value>,
) -> Symbol {
    let name = b.symbol(name);
    func::define(b, name, (inputs, result.as_slice()), |b, parameters| {
        let result = body(b, parameters);
        func::r#return(b, result.as_slice());
    })
    .make_private(b);
    name
}

fn import_of(function: Symbol, cx: &Context) -> Symbol {
    cx.symbol(&format!("{}#host", function.text(cx)))
}

impl Emitter<'_> {
    fn host_struct(&self, ty: Ty) -> Symbol {
        import_of(self.names.structs[&ty], self.cx)
    }

    fn host_type(&self, crossing: &Crossing) -> Type {
        let cx = self.cx;
        match &crossing.way {
            Way::None => self.ty(crossing.ty),
            Way::Bool => Type::I1,
            Way::Integer => Type::I64,
            Way::Float => Type::F64,
            Way::Text => optional(cx, class::Str.intern(cx)),
            Way::Object | Way::List(..) | Way::Callback(..) | Way::Coroutine(..) => {
                optional(cx, self.class_type(crossing.ty))
            }
            Way::Nullable(content) => optional(cx, self.host_type(content)),
            Way::Tuple(items) => {
                Type::tuple(cx, &Vec::from_iter(items.iter().map(|item| self.host_type(item))))
            }
            Way::Struct(..) => class::reference_to(cx, self.host_struct(crossing.ty)),
            Way::As(other, _) => self.host_type(other),
        }
    }

    fn host_signature(&self, passage: &Passage) -> (Vec<Type>, Option<Type>) {
        let inputs = passage.parameters.iter().map(|parameter| self.host_type(parameter));
        (inputs.collect(), passage.result.as_ref().map(|result| self.host_type(result)))
    }

    fn ask(&self, b: &mut Rewriter, method: Method, arguments: &[Value]) -> Value {
        self.call(b, Action::Call(Routine::Method(method)), arguments).expect("the helper has a result")
    }

    /// Throws unless the 64 bits of `number` are a value both of `ty` and of the host's integer.
    fn check_range(&self, b: &mut Rewriter, number: Value, ty: Ty) {
        let (least, most) = self.world.primitive(ty).map_or((0, 0), Primitive::range);
        for (predicate, bound) in [(IntPredicate::Sge, least), (IntPredicate::Sle, most.min(i64::MAX.into()))]
        {
            let fits = compare_with(b, predicate, number, bound as i64);
            class::check(b, self.fault(Support::Overflow), fits);
        }
    }

    /// A value of the host, as the script has it.
    fn inward(&self, b: &mut Rewriter, crossing: &Crossing, value: Value) -> Value {
        let ty = self.ty(crossing.ty);
        match &crossing.way {
            Way::None => value,
            Way::Bool => arith::extui(b, value, ty),
            Way::Integer => {
                self.check_range(b, value, crossing.ty);
                self.convert(b, value, Ty::INT64, crossing.ty)
            }
            Way::Float => self.convert(b, value, Ty::DOUBLE, crossing.ty),
            Way::Text => map_optional(b, value, ty, |b, text| self.support(b, Support::FromHost, &[text])),
            Way::Object | Way::List(..) | Way::Callback(..) | Way::Coroutine(..) => {
                map_optional(b, value, ty, |b, object| self.wrap(b, object))
            }
            Way::Nullable(content) => map_optional(b, value, ty, |b, value| {
                let members = [arith::integer(b, 1, Type::I8), self.inward(b, content, value)];
                mem::pack(b, &members, ty)
            }),
            Way::Tuple(items) => {
                let member = |(index, item): (u32, &std::rc::Rc<Crossing>)| {
                    let value = mem::extract(b, index, value, self.host_type(item));
                    self.inward(b, item, value)
                };
                let members: Vec<Value> = (0..).zip(items).map(member).collect();
                mem::pack(b, &members, ty)
            }
            Way::Struct(_, fields) => {
                let mut whole = zero(b, ty);
                for (index, (name, field)) in (0..).zip(fields) {
                    let value = class::read(b, b.ident(name), value, self.host_type(field));
                    let member = self.inward(b, field, value);
                    whole = mem::insert(b, index, member, whole);
                }
                whole
            }
            Way::As(other, [from_other, _]) => {
                let value = self.inward(b, other, value);
                self.ask(b, *from_other, &[value])
            }
        }
    }

    /// A value of the script, as the host has it.
    fn outward(&self, b: &mut Rewriter, crossing: &Crossing, value: Value) -> Value {
        let ty = self.host_type(crossing);
        let member = |b: &mut Rewriter, index, inner: &Crossing| {
            let member = mem::extract(b, index, value, self.ty(inner.ty));
            self.outward(b, inner, member)
        };
        match &crossing.way {
            Way::None => value,
            Way::Bool => compare_with(b, IntPredicate::Ne, value, 0),
            Way::Integer => {
                let number = self.convert(b, value, crossing.ty, Ty::INT64);
                self.check_range(b, number, crossing.ty);
                number
            }
            Way::Float => self.convert(b, value, crossing.ty, Ty::DOUBLE),
            Way::Text => map_optional(b, value, ty, |b, _| {
                let text = self.support(b, Support::ToHost, &[value]);
                class::wrap(b, SET, text, ty)
            }),
            Way::Object | Way::List(..) | Way::Callback(..) | Way::Coroutine(..) => {
                map_optional(b, value, ty, |b, object| {
                    let object = class::downcast(b, object, self.class_type(crossing.ty));
                    class::wrap(b, SET, object, ty)
                })
            }
            Way::Nullable(content) => {
                let (flag, none) = (mem::extract(b, 0, value, Type::I8), zero(b, ty));
                let has_value = compare_with(b, IntPredicate::Ne, flag, 0);
                only_if(b, has_value, none, |b| {
                    let content = member(b, 1, content);
                    class::wrap(b, SET, content, ty)
                })
            }
            Way::Tuple(items) => {
                let items: Vec<Value> =
                    (0..).zip(items).map(|(index, item)| member(b, index, item)).collect();
                mem::pack(b, &items, ty)
            }
            Way::Struct(_, fields) => {
                let object = class::new(b, self.host_struct(crossing.ty));
                for (index, (name, field)) in (0..).zip(fields) {
                    let value = member(b, index, field);
                    class::set(b, b.ident(name), object, value);
                }
                object
            }
            Way::As(other, [_, to_other]) => {
                let value = self.ask(b, *to_other, &[value]);
                self.outward(b, other, value)
            }
        }
    }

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
            bindings.exports.push((export.name.clone(), self.define_export(b, place, export)));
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
        ListClass { empty, append, length, item }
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
        CoroutineClass { resume, close }
    }
}
