//! MLIR's `func` dialect: functions and direct calls.

use crate::{cf, class, function_syntax, mem};
use terrace_ir::constraints::Any;
use terrace_ir::interfaces::{CallLike, Inlinable, ReturnLike};
use terrace_ir::traits::*;
use terrace_ir::{
    Attr, AttrCodec, AttrKind, Block, Body, Context, Diagnostic, Ident, OpParser, OpPrinter, Parser, Printer,
    Rewriter, Symbol, SymbolName, Type, Value, Verifier, dialect,
};

#[doc(inline)]
pub use self::func::*;

dialect! {
    /// Functions and direct calls.
    #[upstream]
    #[doc(hidden)]
    func {
        /// A function. One without a body is declared here, and defined by the runtime or the C library.
        ///
        /// ```text
        /// func.func private @f(%x: i64) -> i64 { ... }
        /// ```
        #[traits(IsolatedFromAbove, FunctionLike, DefaultDialect)]
        #[implements(Inlinable)]
        #[custom_syntax(parse_func, print_func)]
        #[verify(verify_func)]
        op func[sym_name: SymbolName, function_type: FunctionType, sym_visibility?: Ident, arg_attrs?: Attr, res_attrs?: Attr]
            regions(body);

        /// Calls a function.
        #[traits(PassesValues)]
        #[implements(CallLike)]
        #[syntax("$callee `(` $arguments `)` `:` signature")]
        #[verify(verify_call)]
        op call[callee: Symbol](arguments: [Any]) -> (outputs: [Any]);

        /// Leaves the function, with its results.
        #[traits(Terminator, HasParent<Func>, PassesValues)]
        #[implements(ReturnLike)]
        #[syntax("attr_dict ($values^ `:` type($values))?")]
        #[verify(verify_return)]
        op return(values: [Any]);
    }
}

impl Inlinable for Func {
    fn frame_name(&self, body: &Body) -> Ident {
        Ident::read(self.attr(body, class::FRAME_NAME), body).unwrap_or(self.sym_name(body).0)
    }

    fn debug_name(&self, body: &Body) -> Option<Ident> {
        Ident::read(self.attr(body, class::DEBUG_NAME), body)
    }
}

impl CallLike for Call {
    fn target(&self, body: &Body) -> Option<Symbol> {
        Some(self.callee(body))
    }
}

impl ReturnLike for Return {
    fn jump(&self, b: &mut Rewriter, target: Block, arguments: &[Value]) {
        cf::br(b, target, arguments);
    }
}

/// The codec of an attribute that holds a function type.
pub struct FunctionType;

impl AttrCodec for FunctionType {
    type Value = Type;
    const DESCRIPTION: &'static str = "a function type";

    fn read(slot: Option<Attr>, cx: &Context) -> Option<Type> {
        Type::read(slot, cx).filter(|ty| ty.as_function(cx).is_some())
    }

    fn write(ty: Type, cx: &Context) -> Option<Attr> {
        Type::write(ty, cx)
    }

    fn parse(parser: &mut Parser) -> Result<Type, Diagnostic> {
        parser.signature().map(|(inputs, results)| Type::function(parser.context(), &inputs, &results))
    }

    fn print(ty: Type, printer: &mut Printer) {
        printer.ty(ty);
    }
}

impl Func {
    /// The types of the parameters, and of the results.
    pub fn signature(self, body: &Body) -> (&[Type], &[Type]) {
        self.function_type(body).as_function(body).unwrap_or_default()
    }

    /// Whether the function has a body. While function passes run, the bodies are away and none has.
    pub fn is_defined(self, body: &Body) -> bool {
        self.body(body).is_some_and(|nested| nested.entry().is_some())
    }

    /// Hides the function from other modules, so that it may be removed when it is unused.
    pub fn make_private(self, b: &mut Rewriter) -> Func {
        b.set_attr(self, "sym_visibility", Some(Attr::string(b, "private")));
        self
    }
}

/// Builds a public function. `fill` gets a rewriter at the end of its entry block, and the parameters.
pub fn define(
    b: &mut Rewriter,
    name: Symbol,
    (inputs, results): (&[Type], &[Type]),
    fill: impl FnOnce(&mut Rewriter, &[Value]),
) -> Func {
    let function = func(b, name, Type::function(b, inputs, results));
    b.in_body_of(function, |b| {
        let entry = b.append_block(b.root(), inputs);
        let parameters = entry.arguments(b).to_vec();
        fill(b.at_end(entry), &parameters);
    });
    function
}

/// Builds a call to a function of the runtime or the C library, and declares it if the module does not.
pub fn call_external(b: &mut Rewriter, name: &str, arguments: &[Value], results: &[Type]) -> Call {
    let inputs: Vec<Type> = arguments.iter().map(|argument| argument.ty(b)).collect();
    let (symbol, ty) = (b.symbol(name), Type::function(b, &inputs, results));
    b.declare(symbol, move |b| _ = func(b, symbol, ty).make_private(b));
    call(b, symbol, arguments, results)
}

const VISIBILITIES: [&str; 3] = ["private", "public", "nested"];

fn parse_func(parser: &mut OpParser) -> Result<(), Diagnostic> {
    let cx = parser.context();
    let visibility = VISIBILITIES.into_iter().find(|word| parser.eat(word));
    parser.set_attr("sym_visibility", visibility.map(|word| Attr::string(cx, word)));
    let (inputs, results) = function_syntax::parse(parser)?;
    parser.set_attr(
        "function_type",
        Some(Attr::new(cx, AttrKind::Type(Type::function(cx, &inputs, &results)))),
    );
    Ok(())
}

fn print_func(op: Func, printer: &mut OpPrinter) {
    let body = printer.body();
    if let Some(visibility) = op.sym_visibility(body) {
        printer.token(visibility.text(body));
    }
    function_syntax::print(*op, op.signature(body), &["sym_visibility"], printer);
}

fn verify_func(op: Func, v: &Verifier) -> Result<(), Diagnostic> {
    let visibility = op.sym_visibility(v).map_or("public", |word| word.text(v));
    if !VISIBILITIES.contains(&visibility) {
        return Err(op.error(v, "must be private, public or nested"));
    }
    mem::c::verify_attributes(op, v)?;
    match op.body(v).and_then(|body| Some(body.entry()?.argument_types(body))) {
        Some(parameters) => {
            v.expect_types(*op, "an entry block with arguments", &parameters, op.signature(v).0)
        }
        None if visibility == "public" => Err(op.error(v, "has no body, so it must be private")),
        None => Ok(()),
    }
}

fn verify_call(op: Call, v: &Verifier) -> Result<(), Diagnostic> {
    let (inputs, results) = v.resolve::<Func>(op, op.callee(v))?.signature(v.module());
    v.expect_types(*op, "arguments", &op.operand_types(v), inputs)?;
    v.expect_types(*op, "results", &op.result_types(v), results)
}

fn verify_return(op: Return, v: &Verifier) -> Result<(), Diagnostic> {
    let results =
        v.parent_of(*op).and_then(|(parent, body)| Some(parent.view::<Func>(body)?.signature(body).1));
    v.expect_types(*op, "values", &op.operand_types(v), results.unwrap_or_default())
}
