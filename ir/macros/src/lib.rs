//! The macro that declares a Terrace dialect. Use it through `terrace::dialect!`, which tells it the path
//! of the IR crate.
#![forbid(unsafe_code)]

mod declaration;
mod expand;
mod expand_op;
mod syntax;

/// Expands `path::to::ir; declaration` to a module with the dialect's tables, views and builders.
#[proc_macro]
pub fn dialect(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    syn::parse(input)
        .and_then(|dialect| expand::dialect(&dialect))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
