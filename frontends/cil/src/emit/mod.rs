//! The last stage: writes the typed tree as class-level IR. It reports no errors.
//!
//! Every reference has one type, an optional `!class.any`, and is cast to a class where an object is looked into.
//! The verifier has shown those casts to hold. So variance, covariant arrays and managed pointers need no conversions.

mod control;
mod crossings;
mod definitions;
mod handlers;
mod hosting;
mod names;
mod numbers;
mod objects;
mod steps;

use crate::places::Places;
use crate::tree::{Action, Definition, Function, Program, Routine, ScopeKind, Support};
use crate::world::{Ty, World};
use definitions::define;
use names::Names;
use terrace_dialects::{arith, class, func, mem};
use terrace_ir::{Attr, Context, Module, Rewriter, Symbol, Type, Value};
use terrace_pipeline::Bindings;

const FAULTS: [Support; 5] = {
    use Support::*;
    [NullReference, IndexOutOfRange, Overflow, DivideByZero, ArrayTypeMismatch]
};

struct Emitter<'e> {
    cx: &'e Context,
    world: &'e World<'e>,
    program: &'e Program,
    places: &'e Places<'e>,
    names: Names,
    /// The type of every reference.
    reference: Type,
    /// Whether the program has a filter. Only then need its catches say what they accept before anything is unwound.
    has_filters: bool,
}

pub(crate) fn emit(
    cx: &Context,
    world: &World,
    program: &Program,
    places: &Places,
    bindings: Option<&mut Bindings>,
) -> Module {
    let is_filtered = |function: &Function| match &function.definition {
        Definition::Code(code) => code.scopes.iter().any(|scope| matches!(scope.kind, ScopeKind::Filter(_))),
        _ => false,
    };
    let (names, reference) = (Names::new(cx, world, program), class::optional_exception(cx));
    let has_filters = program.functions.values().any(is_filtered);
    let emitter = Emitter { cx, world, program, places, names, reference, has_filters };
    let mut module = Module::new(cx, places.whole_file());
    let b = &mut module.rewriter();
    emitter.define_data(b.at(places.library));
    for (&routine, function) in &program.functions {
        emitter.define_function(b, routine, function);
    }
    FAULTS.into_iter().for_each(|fault| _ = emitter.define_fault(b.at(places.library), fault, &[]));
    if program.functions.contains_key(&Routine::Entry) {
        emitter.define_main(b, bindings.is_some());
    }
    if let Some(bindings) = bindings {
        emitter.bind(b, bindings);
    }
    module
}

impl Emitter<'_> {
    fn ty(&self, ty: Ty) -> Type {
        match self.world.primitive(ty) {
            Some(number) if !number.is_float() => Type::integer(self.cx, number.bits()),
            Some(number) if number.bits() == 32 => Type::F32,
            Some(_) => Type::F64,
            None if ty == Ty::TRUTH => Type::I1,
            None if ty == Ty::TEXT => class::Str.intern(self.cx),
            None if let Some(pointee) = self.world.pointee(ty) => mem::pointer_to(self.cx, self.ty(pointee)),
            None if self.world.is_struct(ty) => mem::Struct { name: self.names.structs[&ty] }.intern(self.cx),
            None => self.reference,
        }
    }

    fn fault(&self, support: Support) -> Option<Symbol> {
        Some(self.cx.symbol(&format!("cil.{support:?}")))
    }

    fn support(&self, b: &mut Rewriter, support: Support, arguments: &[Value]) -> Value {
        let call = self.call(b, Action::Call(Routine::Method(self.program.support[&support])), arguments);
        call.expect("each supporting method has a result")
    }

    /// Defines a function that gives the exception which `support` makes.
    fn define_fault(&self, b: &mut Rewriter, support: Support, inputs: &[Type]) -> Option<Symbol> {
        let name = self.fault(support)?;
        func::define(b, name, (inputs, &[class::AnyRef.intern(b)]), |b, arguments| {
            let exception = self.support(b, support, arguments);
            let exception = class::unwrap(b, objects::SET, exception);
            func::r#return(b, &[exception]);
        })
        .make_private(b);
        Some(name)
    }

    fn define_main(&self, b: &mut Rewriter, is_script: bool) {
        let report =
            define(b, "cil.Report", (&[class::AnyRef.intern(b)], Some(Type::I32)), |b, exception| {
                let exception = self.wrap(b, exception[0]);
                Some(self.support(b, Support::Report, &[exception]))
            });
        let results = if is_script { &[][..] } else { &[Type::I32] };
        let main = func::define(b, b.symbol("main"), (&[], results), |b, _| {
            for (place, units) in self.program.literals.iter().enumerate() {
                let text = text_of(b, units);
                let (string, address) =
                    (self.support(b, Support::Literal, &[text]), self.literal_address(b, place));
                mem::store(b, string, address);
            }
            for &constructor in &self.program.early_constructors {
                self.call(b, Action::Call(Routine::Method(constructor)), &[]);
            }
            let status = self.call(b, Action::Call(Routine::Entry), &[]);
            func::r#return(b, status.filter(|_| !is_script).as_slice());
        });
        b.set_attr(main, class::UNCAUGHT, Some(Attr::symbol(b, report)));
    }
}

/// The runtime's string with one of `units` in each place. A literal of the IR cannot hold surrogates.
fn text_of(b: &mut Rewriter, units: &[u16]) -> Value {
    let text = class::Str.intern(b);
    let call = |b: &mut Rewriter, name, arguments: &[Value]| {
        func::call_external(b, name, arguments, &[text]).result(b, 0)
    };
    let decoded: Vec<_> = char::decode_utf16(units.iter().copied()).collect();
    let mut whole = None;
    for run in decoded.chunk_by(|one, next| one.is_ok() && next.is_ok()) {
        let part = match &run[0] {
            Err(lone) => {
                let code = arith::integer(b, lone.unpaired_surrogate().into(), Type::I64);
                call(b, "terrace_str_from_char", &[code])
            }
            Ok(_) => {
                let characters: String = run.iter().flatten().collect();
                let literal = class::string_literal(b, b.ident(&characters));
                let has_pairs = characters.chars().any(|character| character.len_utf16() == 2);
                if has_pairs { call(b, "terrace_utf16_split", &[literal]) } else { literal }
            }
        };
        whole = Some(whole.map_or(part, |before| call(b, "terrace_str_concat", &[before, part])));
    }
    whole.unwrap_or_else(|| class::string_literal(b, b.ident("")))
}
