//! Writes an op's table, its view with the accessors, and its builder.

use crate::declaration::{Dialect, Group, Multiplicity, Op, snake_case};
use crate::expand::{attr_def, codec, definition_name, last_word, optional};
use crate::syntax;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Ident, Result, Type};

/// The built-in constraints that allow one type alone.
const SINGLE_TYPES: [&str; 5] = ["I1", "I32", "I64", "F64", "Index"];

pub fn op(dialect: &Dialect, op: &Op) -> Result<TokenStream> {
    let (ir, docs, view) = (&dialect.ir, &op.options.docs, &op.name.view);
    let inferences: Vec<_> = op.results.iter().map(|result| inference(dialect, op, result)).collect();
    let (definition, table) = (definition_name(view), table(dialect, op, &inferences)?);
    let (accessors, builder) = (accessors(ir, op), builder(ir, op, &inferences));
    Ok(quote! {
        #(#docs)*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct #view(#ir::Op);

        static #definition: #ir::OpDef = #table;

        impl #ir::OpView for #view {
            #[inline]
            fn def() -> &'static #ir::OpDef { &#definition }
            #[inline]
            fn assume(op: #ir::Op) -> Self { Self(op) }
        }

        impl ::std::ops::Deref for #view {
            type Target = #ir::Op;
            fn deref(&self) -> &#ir::Op { &self.0 }
        }

        impl ::std::convert::From<#view> for #ir::Op {
            fn from(view: #view) -> Self { view.0 }
        }

        impl #view { #accessors }

        #(#docs)*
        #builder
    })
}

/// The function that gives `result` its type, if the declaration determines one.
fn inference(dialect: &Dialect, op: &Op, result: &Group) -> Option<TokenStream> {
    let (ir, constraint) = (&dialect.ir, &result.constraint);
    let from = Ident::new("from", Span::mixed_site());
    if let Some(expression) = &result.inferred {
        let mentioned = |name: &Ident| find_word(expression.to_token_stream(), name);
        let operands = op.operands.iter().enumerate().filter_map(|(index, group)| {
            mentioned(&group.name).map(|name| quote!(let #name = (#from.operand)(#index)?;))
        });
        let attrs = op.attrs.iter().enumerate().filter_map(|(index, attr)| {
            let read = codec(ir, attr, "read");
            mentioned(&snake_case(&attr.name))
                .map(|name| quote!(let #name = #read(#from.slots[#index], #from.cx)?;))
        });
        let cx = mentioned(&format_ident!("cx")).map(|cx| quote!(let #cx = #from.cx;));
        let ty = quote_spanned!(expression.span()=> ::std::option::Option::<#ir::Type>::from(#expression));
        return Some(quote!(|#from| { #(#operands)* #(#attrs)* #cx #ty }));
    }
    let is_called = |name: &dyn Fn(&Ident) -> bool| matches!(constraint, Type::Path(ty) if ty.path.get_ident().is_some_and(name));
    let is_single = is_called(&|name| SINGLE_TYPES.iter().any(|single| name == single))
        || is_called(&|name| {
            dialect.types.iter().any(|ty| ty.name.view == *name && ty.parameters.is_empty())
        });
    if result.multiplicity != Multiplicity::One {
        None
    } else if is_single {
        Some(quote!(|#from| <#constraint as #ir::Constraint>::only(#from.cx)))
    } else {
        (op.options.has_trait("SameOperandsAndResultType") && !op.operands.is_empty())
            .then(|| quote!(|#from| (#from.operand)(0)))
    }
}

/// The first use of `name` in `tokens`. A binding must be made with that token, for hygiene's sake.
fn find_word(tokens: TokenStream, name: &Ident) -> Option<Ident> {
    tokens.into_iter().find_map(|token| match token {
        TokenTree::Ident(word) => (word == *name).then_some(word),
        TokenTree::Group(group) => find_word(group.stream(), name),
        _ => None,
    })
}

fn table(dialect: &Dialect, op: &Op, inferences: &[Option<TokenStream>]) -> Result<TokenStream> {
    let (ir, options, view) = (&dialect.ir, &op.options, &op.name.view);
    let (name, doc, traits) =
        (format!("{}.{}", dialect.name.unraw(), op.name.text), options.doc(), &options.traits);
    let operands = op.operands.iter().map(|group| group_def(ir, group, None));
    let results = op.results.iter().zip(inferences).map(|(group, infer)| group_def(ir, group, infer.clone()));
    let attrs = op.attrs.iter().map(|attr| attr_def(ir, attr));
    let [successors, regions] =
        [&op.successors, &op.regions].map(|names| names.iter().map(|name| name.unraw().to_string()));
    let trait_defs = traits.iter().map(|ty| {
        let name = ty.to_token_stream().to_string().replace(' ', "");
        quote_spanned!(ty.span()=> #ir::__private::TraitDef::new::<#ty>(#name))
    });
    let stores_segments =
        op.operands.iter().filter(|group| group.multiplicity != Multiplicity::One).count() > 1;
    let symbol_slot =
        optional(op.attrs.iter().position(|attr| attr.name == "sym_name").map(|index| quote!(#index)));
    let syntax = match (&options.syntax, &options.custom_syntax) {
        (Some(format), Some(_)) => {
            return Err(syn::Error::new(format.span(), "an op cannot have two syntaxes"));
        }
        (Some(format), None) => {
            let elements = syntax::compile(ir, op, format, |index| inferences[index].is_some())?;
            quote!(Format(#elements))
        }
        (None, Some((parse, print))) => {
            quote!(Custom(#parse, |op, printer| #print(#view(op).into(), printer)))
        }
        (None, None) => quote!(Generic),
    };
    let verify = optional(
        options.verify.as_ref().map(|verify| quote!(|op, verifier| #verify(#view(op).into(), verifier))),
    );
    let behaviour = behaviour(ir, op);
    Ok(quote! {
        #ir::OpDef {
            name: #name,
            doc: #doc,
            operands: &[#(#operands),*],
            results: &[#(#results),*],
            attrs: &[#(#attrs),*],
            successors: &[#(#successors),*],
            regions: &[#(#regions),*],
            traits: &[#(#trait_defs),*],
            trait_bits: 0 #(| <#traits as #ir::OpTrait>::BIT)*,
            stores_segments: #stores_segments,
            symbol_slot: #symbol_slot,
            syntax: #ir::__private::Syntax::#syntax,
            verify: #verify,
            #behaviour
        }
    })
}

/// The fields of an op's table that generic passes read.
fn behaviour(ir: &TokenTree, op: &Op) -> TokenStream {
    let (options, view) = (&op.options, &op.name.view);
    let interfaces = options.interfaces.iter().map(|path| {
        let name = last_word(path);
        quote_spanned!(path.span()=> #ir::__private::InterfaceDef {
            name: #name,
            view: &((|op| ::std::boxed::Box::new(#view(op))) as fn(#ir::Op) -> ::std::boxed::Box<dyn #path>),
        })
    });
    let fold = options.fold.as_ref();
    let fold =
        optional(fold.map(|fold| quote!(|op, folder| #fold(#view(op).into(), folder).map(#ir::Fold::from))));
    let patterns = options.canonical_patterns.iter().map(|path| {
        let name = last_word(path);
        quote!(#ir::__private::PatternDef { name: #name, rewrite: |op, b| #path(#view(op).into(), b) })
    });
    quote!(interfaces: &[#(#interfaces),*], fold: #fold, canonical_patterns: &[#(#patterns),*],)
}

fn group_def(ir: &TokenTree, group: &Group, infer: Option<TokenStream>) -> TokenStream {
    let (name, constraint, infer) = (group.name.unraw().to_string(), &group.constraint, optional(infer));
    let constraint = quote_spanned!(constraint.span()=> <#constraint as #ir::Constraint>);
    let multiplicity = match group.multiplicity {
        Multiplicity::One => quote!(One),
        Multiplicity::Optional => quote!(Optional),
        Multiplicity::Variadic => quote!(Variadic),
    };
    quote! {
        #ir::GroupDef {
            name: #name,
            multiplicity: #ir::Multiplicity::#multiplicity,
            description: #constraint::DESCRIPTION,
            accepts: #constraint::accepts,
            infer: #infer,
        }
    }
}

fn accessors(ir: &TokenTree, op: &Op) -> TokenStream {
    let accessor = |name: &Ident, ty: TokenStream, value: TokenStream| {
        let (doc, name) = (format!("The op's `{}`.", name.unraw()), snake_case(name));
        quote!(#[doc = #doc] #[inline] pub fn #name(self, body: &#ir::Body) -> #ty { #value })
    };
    let (value, optional_value) = (quote!(#ir::Value), quote!(::std::option::Option<#ir::Value>));
    let has_fixed_place =
        |index: usize| op.operands[..index].iter().all(|group| group.multiplicity == Multiplicity::One);
    let operands = op.operands.iter().enumerate().map(|(index, group)| match group.multiplicity {
        Multiplicity::One if has_fixed_place(index) => {
            accessor(&group.name, value.clone(), quote!(self.0.operands(body)[#index]))
        }
        Multiplicity::One => {
            accessor(&group.name, value.clone(), quote!(self.0.operand_group(body, #index)[0]))
        }
        Multiplicity::Optional => accessor(
            &group.name,
            optional_value.clone(),
            quote!(self.0.operand_group(body, #index).first().copied()),
        ),
        Multiplicity::Variadic => {
            accessor(&group.name, quote!(&[#value]), quote!(self.0.operand_group(body, #index)))
        }
    });
    let results = op.results.iter().enumerate().map(|(index, group)| {
        let all = quote!(self.0.result_group(body, #index));
        match group.multiplicity {
            Multiplicity::One => accessor(
                &group.name,
                value.clone(),
                quote!(#all.next().expect("the op lacks a declared result")),
            ),
            Multiplicity::Optional => accessor(&group.name, optional_value.clone(), quote!(#all.next())),
            Multiplicity::Variadic => accessor(&group.name, quote!(#ir::Results), all),
        }
    });
    let attrs = op.attrs.iter().enumerate().map(|(index, attr)| {
        let read = codec(ir, attr, "read");
        let read =
            quote!(#read(self.0.slots(body)[#index], body).expect("the op's attribute is not as declared"));
        accessor(&attr.name, codec(ir, attr, "Value"), read)
    });
    let successors = op.successors.iter().enumerate().map(|(index, name)| {
        accessor(name, quote!((#ir::Block, &[#value])), quote!(self.0.successor(body, #index)))
    });
    // An isolated op's region is its `Op::body`.
    let regions = op.regions.iter().enumerate().filter(|_| !op.options.has_trait("IsolatedFromAbove"));
    let regions = regions
        .map(|(index, name)| accessor(name, quote!(#ir::Region), quote!(self.0.regions(body)[#index])));
    operands.chain(results).chain(attrs).chain(successors).chain(regions).collect()
}

/// The builder takes attributes, operands, the result types that are not inferred, then successors. It
/// returns the result if the op has just one and no region, and else the op.
fn builder(ir: &TokenTree, op: &Op, inferences: &[Option<TokenStream>]) -> TokenStream {
    let (view, definition, function) =
        (&op.name.view, definition_name(&op.name.view), snake_case(&op.name.view));
    let [b, state] = ["b", "state"].map(|name| Ident::new(name, Span::mixed_site()));
    let (mut parameters, mut steps) = (Vec::new(), Vec::new());
    for (index, attr) in op.attrs.iter().enumerate().filter(|(_, attr)| attr.is_built) {
        let (name, value, write) =
            (snake_case(&attr.name), codec(ir, attr, "Value"), codec(ir, attr, "write"));
        parameters.push(quote!(#name: #value));
        steps.push(quote!(#state.slot(#index, #write(#name, #b));));
    }
    let mut group_parameter = |name: &Ident, group: &Group, item: TokenStream| {
        let (ty, as_slice) = match group.multiplicity {
            Multiplicity::One => (item, quote!(&[#name])),
            Multiplicity::Optional => (quote!(::std::option::Option<#item>), quote!(#name.as_slice())),
            Multiplicity::Variadic => (quote!(&[#item]), quote!(#name)),
        };
        parameters.push(quote!(#name: #ty));
        as_slice
    };
    let operands: Vec<_> =
        op.operands.iter().map(|group| group_parameter(&group.name, group, quote!(#ir::Value))).collect();
    steps.extend(operands.iter().map(|values| quote!(#state.operands(#values);)));
    for (index, group) in op.results.iter().enumerate() {
        steps.push(match inferences[index] {
            Some(_) => quote!(#state.infer_result(#index, &[#(#operands),*], #b);),
            None => {
                let types = group_parameter(&format_ident!("{}_type", group.name), group, quote!(#ir::Type));
                quote!(#state.results(#types);)
            }
        });
    }
    for name in &op.successors {
        let arguments = format_ident!("{name}_arguments");
        parameters.push(quote!(#name: #ir::Block, #arguments: &[#ir::Value]));
        steps.push(quote!(#state.successor(#name, #arguments);));
    }
    let returns_value =
        op.regions.is_empty() && matches!(op.results[..], [Group { multiplicity: Multiplicity::One, .. }]);
    let (returned, finish) = match returns_value {
        true => (quote!(#ir::Value), quote!(#b.create(#state).result(#b, 0))),
        false => (quote!(#view), quote!(#view(#b.create(#state)))),
    };
    quote! {
        #[track_caller]
        #[allow(unused_mut)]
        pub fn #function(#b: &mut #ir::Rewriter, #(#parameters),*) -> #returned {
            let mut #state = #ir::OpState::new(&#definition);
            #(#steps)*
            #finish
        }
    }
}
