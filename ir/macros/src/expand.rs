//! Writes a dialect's module, and its types, attributes and enums.

use crate::declaration::{Dialect, Enum, Field, Parametric, snake_case};
use crate::expand_op;
use heck::ToUpperCamelCase;
use proc_macro2::{TokenStream, TokenTree};
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Ident, Path, Result};

pub fn dialect(dialect: &Dialect) -> Result<TokenStream> {
    let Dialect { ir, options, name, ops, types, attrs, enums } = dialect;
    let (docs, doc, text, upstream) =
        (&options.docs, options.doc(), name.unraw().to_string(), options.upstream);
    let op_items = ops.iter().map(|op| expand_op::op(dialect, op)).collect::<Result<Vec<_>>>()?;
    let type_items = types.iter().map(|ty| parametric(dialect, ty, true));
    let attr_items = attrs.iter().map(|attr| parametric(dialect, attr, false));
    let enum_items = enums.iter().map(|declared| enumeration(ir, declared));
    let op_defs = ops.iter().map(|op| definition_name(&op.name.view));
    let [type_defs, attr_defs] =
        [types, attrs].map(|all| all.iter().map(|one| definition_name(&one.name.view)).collect::<Vec<_>>());
    let constant = optional(options.constants.as_ref().map(|build| quote!(#build)));
    Ok(quote! {
        #(#docs)*
        #[allow(missing_docs, non_upper_case_globals, clippy::module_inception, clippy::too_many_arguments)]
        #[allow(clippy::useless_conversion)]
        pub mod #name {
            #[allow(unused_imports)]
            use super::*;

            /// The dialect, for registering it and for naming it in a pass's declaration.
            pub static DIALECT: &#ir::DialectDef = &#ir::DialectDef {
                name: #text,
                doc: #doc,
                is_upstream: #upstream,
                ops: &[#(&#op_defs),*],
                types: &[#(&#type_defs),*],
                attrs: &[#(&#attr_defs),*],
                constant: #constant,
            };

            #(#op_items)* #(#type_items)* #(#attr_items)* #(#enum_items)*
        }
    })
}

pub fn definition_name(view: &Ident) -> Ident {
    format_ident!("DEFINITION_OF_{view}")
}

/// `<Codec as AttrCodec>::item`, placed so that a type which is no codec is blamed where it is written.
pub fn codec(ir: &TokenTree, field: &Field, item: &str) -> TokenStream {
    let (codec, item) = (&field.codec, Ident::new(item, field.codec.span()));
    quote_spanned!(codec.span()=> <#codec as #ir::AttrCodec>::#item)
}

pub fn attr_def(ir: &TokenTree, field: &Field) -> TokenStream {
    let (codec, name) = (&field.codec, field.name.unraw().to_string());
    quote_spanned!(codec.span()=> #ir::AttrDef::new::<#codec>(#name))
}

/// The last word of `path`, which is what users are shown of it.
pub fn last_word(path: &Path) -> String {
    path.segments.last().map_or(String::new(), |last| last.ident.unraw().to_string())
}

pub fn optional(value: Option<TokenStream>) -> TokenStream {
    value.map_or(quote!(::std::option::Option::None), |value| quote!(::std::option::Option::Some(#value)))
}

fn parametric(dialect: &Dialect, declared: &Parametric, is_type: bool) -> TokenStream {
    let (ir, Parametric { options, name, parameters }) = (&dialect.ir, declared);
    let (view, definition) = (&name.view, definition_name(&name.view));
    let (docs, doc, traits) = (&options.docs, options.doc(), &options.traits);
    let full_name = format!("{}.{}", dialect.name.unraw(), name.text);
    let fields: Vec<_> = parameters.iter().map(|field| snake_case(&field.name)).collect();
    let [values, reads, writes] =
        ["Value", "read", "write"].map(|item| parameters.iter().map(move |field| codec(ir, field, item)));
    let (defs, places) = (parameters.iter().map(|field| attr_def(ir, field)), 0..parameters.len());
    let field_docs = parameters.iter().map(|field| format!("The parameter `{}`.", field.name.unraw()));
    let shape = if fields.is_empty() {
        quote!(;)
    } else {
        quote!({ #(#[doc = #field_docs] pub #fields: #values),* })
    };
    let (handle, kind, view_trait) = match is_type {
        true => (quote!(#ir::Type), quote!(#ir::TypeKind), quote!(#ir::TypeView)),
        false => (quote!(#ir::Attr), quote!(#ir::AttrKind), quote!(#ir::AttrView)),
    };
    let syntax = optional(options.custom_syntax.as_ref().map(|(parse, print)| {
        quote!((
            |parser| ::std::result::Result::Ok(#view::slots(#parse(parser)?, parser.context())),
            |slots, printer| <#view as #view_trait>::read(slots, printer.context()).into_iter().for_each(|view| #print(view, printer)),
        ))
    }));
    let verify = optional(options.verify.as_ref().map(|verify| {
        quote!(|slots, module| <#view as #view_trait>::read(slots, module).map_or(::std::result::Result::Ok(()), |view| #verify(view, module)))
    }));
    let interfaces = options.interfaces.iter().map(|path| {
        let (name, boxed) = (last_word(path), quote!(::std::boxed::Box<dyn #path>));
        quote_spanned!(path.span()=> #ir::__private::InterfaceDef {
            name: #name,
            view: &((|slots, cx| ::std::option::Option::Some(::std::boxed::Box::new(<#view as #view_trait>::read(slots, cx)?)))
                as fn(&[#ir::__private::Slot], &#ir::Context) -> ::std::option::Option<#boxed>),
        })
    });
    let only = fields.is_empty().then(|| quote!(fn only(cx: &#ir::Context) -> ::std::option::Option<#handle> { ::std::option::Option::Some(#view.intern(cx)) }));
    let description = format!("a {}{full_name}", if is_type { '!' } else { '#' });
    let role = match is_type {
        true => quote! {
            impl #ir::Constraint for #view {
                const DESCRIPTION: &'static str = #description;
                fn accepts(ty: #handle, cx: &#ir::Context) -> bool { ty.is::<#view>(cx) }
                #only
            }
        },
        false => quote! {
            impl #ir::AttrCodec for #view {
                type Value = #view;
                const DESCRIPTION: &'static str = #description;
                fn read(slot: #ir::__private::Slot, cx: &#ir::Context) -> ::std::option::Option<#view> { slot?.view(cx) }
                fn write(value: #view, cx: &#ir::Context) -> #ir::__private::Slot { ::std::option::Option::Some(value.intern(cx)) }
                fn parse(parser: &mut #ir::Parser) -> ::std::result::Result<#view, #ir::Diagnostic> {
                    let location = parser.here();
                    parser.attr()?.view(parser.context()).ok_or_else(|| #ir::Diagnostic::error(location, concat!("expected ", #description)))
                }
                fn print(value: #view, printer: &mut #ir::Printer) { printer.attr(value.intern(printer.context())); }
            }
        },
    };
    quote! {
        #(#docs)*
        #[derive(Clone, PartialEq, Debug)]
        pub struct #view #shape

        static #definition: #ir::ParametricDef = #ir::ParametricDef {
            name: #full_name,
            doc: #doc,
            parameters: &[#(#defs),*],
            traits: &[#(::std::any::TypeId::of::<#traits>()),*],
            syntax: #syntax,
            verify: #verify,
            interfaces: &[#(#interfaces),*],
        };

        #[allow(unused_variables)]
        impl #view {
            /// The handle for these parameters.
            pub fn intern(self, cx: &#ir::Context) -> #handle {
                #handle::new(cx, #kind::Dialect(&#definition, self.slots(cx)))
            }

            fn slots(self, cx: &#ir::Context) -> ::std::boxed::Box<[#ir::__private::Slot]> {
                ::std::boxed::Box::new([#(#writes(self.#fields, cx)),*])
            }
        }

        #[allow(unused_variables)]
        impl #view_trait for #view {
            fn def() -> &'static #ir::ParametricDef { &#definition }

            fn read(slots: &[#ir::__private::Slot], cx: &#ir::Context) -> ::std::option::Option<Self> {
                ::std::option::Option::Some(#view { #(#fields: #reads(*slots.get(#places)?, cx)?),* })
            }
        }

        #role
    }
}

fn enumeration(ir: &TokenTree, Enum { options, name, cases }: &Enum) -> TokenStream {
    let docs = &options.docs;
    let words: Vec<_> = cases.iter().map(|case| case.unraw().to_string()).collect();
    let variants: Vec<_> = cases
        .iter()
        .zip(&words)
        .map(|(case, word)| Ident::new(&word.to_upper_camel_case(), case.span()))
        .collect();
    let description = format!("an i64 that counts from 0 among {}", words.join(", "));
    quote! {
        #(#docs)*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum #name { #(#[doc = concat!("`", #words, "`")] #variants),* }

        impl #name {
            /// Every case, in the order of their stored numbers.
            pub const ALL: &'static [#name] = &[#(#name::#variants),*];

            /// How the case is written.
            pub fn keyword(self) -> &'static str { [#(#words),*][self as usize] }
        }

        impl #ir::AttrCodec for #name {
            type Value = #name;
            const DESCRIPTION: &'static str = #description;

            fn read(slot: #ir::__private::Slot, cx: &#ir::Context) -> ::std::option::Option<#name> {
                Self::ALL.get(<u32 as #ir::AttrCodec>::read(slot, cx)? as usize).copied()
            }

            fn write(value: #name, cx: &#ir::Context) -> #ir::__private::Slot {
                <u32 as #ir::AttrCodec>::write(value as u32, cx)
            }

            fn parse(parser: &mut #ir::Parser) -> ::std::result::Result<#name, #ir::Diagnostic> {
                parser.one_of(&[#(#words),*]).map(|index| Self::ALL[index])
            }

            fn print(value: #name, printer: &mut #ir::Printer) { printer.text(value.keyword()); }
        }
    }
}
