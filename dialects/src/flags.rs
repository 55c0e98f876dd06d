//! The flag attributes of MLIR's `arith` and `math` ops. They are kept as text, and lowering ignores them,
//! which is always allowed.

use terrace_ir::{Attr, AttrCodec, AttrKind, Context, Diagnostic, Parser, Printer};

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident $keyword:literal;)*) => {$(
        $(#[$doc])*
        pub struct $name;

        impl AttrCodec for $name {
            /// The flags in their angle brackets.
            type Value = String;
            const DESCRIPTION: &'static str = concat!("an #arith.", $keyword);

            fn read(slot: Option<Attr>, cx: &Context) -> Option<String> {
                let AttrKind::Opaque(text, None) = slot?.kind(cx) else { return None };
                text.strip_prefix(concat!("#arith.", $keyword)).filter(|flags| flags.starts_with('<')).map(str::to_owned)
            }

            fn write(flags: String, cx: &Context) -> Option<Attr> {
                (flags != "<none>").then(|| Attr::new(cx, AttrKind::Opaque(format!("#arith.{}{flags}", $keyword).into(), None)))
            }

            fn parse(parser: &mut Parser) -> Result<String, Diagnostic> {
                parser.expect($keyword)?;
                parser.bracketed_text("<")
            }

            fn print(flags: String, printer: &mut Printer) {
                printer.text($keyword).text(&flags);
            }
        }
    )*};
}

flags! {
    /// `overflow<nsw>`: the op is promised not to wrap. As a value, it is the text from `<` to `>`.
    Overflow "overflow";
    /// `fastmath<fast>`: the op may stray from IEEE 754. As a value, it is the text from `<` to `>`.
    FastMath "fastmath";
}
