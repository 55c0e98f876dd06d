//! A box becomes a class, and a static box also a global that holds its object.

use super::members::{Member, selector};
use super::methods;
use super::values::{call_support, string, value_type};
use crate::resolve::tree::{BoxId, Method, MethodId, Program};
use crate::resolve::wrong_arity;
use terrace::dialects::{class, func, mem};
use terrace::ir::Location;
use terrace::prelude::*;

impl Program<'_> {
    /// The prefix keeps a user's name from being that of a function of the runtime.
    pub fn class(&self, cx: &Context, id: BoxId) -> Symbol {
        cx.symbol(&format!("box.{}", self.boxes[id].name.text))
    }

    fn function(&self, cx: &Context, method: MethodId) -> Symbol {
        cx.symbol(&format!("box.{}.{}", self.boxes[method.owner].name.text, method.name))
    }

    pub fn static_global(&self, cx: &Context, id: BoxId) -> Symbol {
        cx.symbol(&format!("static.{}", self.boxes[id].name.text))
    }

    pub fn static_address(&self, b: &mut Rewriter, id: BoxId) -> Value {
        let pointer = mem::pointer_to(b, class::reference_to(b, self.class(b, id)));
        mem::address_of(b, self.static_global(b, id), pointer)
    }

    pub fn static_object(&self, b: &mut Rewriter, id: BoxId) -> Value {
        let address = self.static_address(b, id);
        mem::load(b, address)
    }

    pub fn call_directly(
        &self,
        b: &mut Rewriter,
        method: MethodId,
        object: Value,
        arguments: &[Value],
    ) -> Value {
        let me = class::upcast(b, object, class::reference_to(b, self.class(b, method.owner)));
        func::call(b, self.function(b, method), &[&[me], arguments].concat(), &[value_type(b)]).result(b, 0)
    }
}

pub fn define(b: &mut Rewriter, program: &Program, id: BoxId, hidden: Location) {
    let (definition, used) = (&program.boxes[id], &program.used);
    let bases = definition.bases.iter().map(|&base| program.class(b, base)).collect();
    b.at(definition.name.location);
    let class = class::def(b, program.class(b, id), Some(b.ident(definition.name.text)), bases);

    let fields = definition.fields.iter().map(|field| field.text).filter(|name| used.fields.contains(name));
    let methods = definition
        .methods
        .iter()
        .map(|method| method.name.text)
        .filter(|name| used.methods.contains_key(name));
    let members = fields.map(Member::Field).chain(methods.map(Member::Method));
    let interfaces: Vec<Attr> = members.map(|member| Attr::symbol(b, member.interface(b))).collect();
    b.set_attr(class, "interfaces", (!interfaces.is_empty()).then(|| Attr::array(b, interfaces)));

    let mut selected = Vec::new();
    for method in &definition.methods {
        let functions = define_functions(b, program, id, method, hidden);
        selected.extend(
            functions.into_iter().map(|(arity, function)| (selector(b, method.name.text, arity), function)),
        );
    }
    super::fill_class(b, class, |b| {
        for field in &definition.fields {
            b.at(field.location);
            class::field(b, b.ident(field.text), value_type(b), None);
        }
        selected.into_iter().for_each(|(selector, function)| _ = class::method(b, selector, function));
    });
}

/// The method's own function, and one that throws for each other number of arguments that its name is called with.
fn define_functions(
    b: &mut Rewriter,
    program: &Program,
    owner: BoxId,
    method: &Method,
    hidden: Location,
) -> Vec<(usize, Symbol)> {
    let (name, owner_name, ty) = (method.name.text, program.boxes[owner].name.text, value_type(b));
    let (symbol, me) =
        (program.function(b, MethodId { owner, name }), class::reference_to(b, program.class(b, owner)));
    let inputs = |arity| [vec![me], vec![ty; arity]].concat();

    let function =
        func::define(b.at(method.name.location), symbol, (&inputs(method.arity), &[ty]), |b, parameters| {
            methods::emit_body(b, program, method, parameters)
        });
    b.set_attr(function, class::FRAME_NAME, Some(Attr::string(b, &format!("{owner_name}.{name}"))));
    function.make_private(b);

    let mut functions = vec![(method.arity, symbol)];
    for &given in program.used.methods.get(name).into_iter().flatten().filter(|&&given| given != method.arity)
    {
        let refusal = b.symbol(&format!("{}.given.{given}", symbol.text(b)));
        func::define(b.at(hidden), refusal, (&inputs(given), &[ty]), |b, _| {
            let message = string(b, &wrong_arity(owner_name, name, method.arity, given));
            let error = call_support(b, "error", &[message]).result(b, 0);
            class::throw(b, error);
        })
        .make_private(b);
        functions.push((given, refusal));
    }
    functions
}
