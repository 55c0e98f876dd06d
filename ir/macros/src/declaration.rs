//! The grammar of a declaration, and the tree that it is read into.

use heck::{ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{
    Attribute, Error, Expr, Ident, LitStr, Path, Result, Token, Type, braced, bracketed, parenthesized, token,
};

pub struct Dialect {
    /// The path of the IR crate.
    pub ir: TokenTree,
    pub options: Options,
    pub name: Ident,
    pub ops: Vec<Op>,
    pub types: Vec<Parametric>,
    pub attrs: Vec<Parametric>,
    pub enums: Vec<Enum>,
}

/// The `#[...]` lines before a declaration.
#[derive(Default)]
pub struct Options {
    pub docs: Vec<Attribute>,
    pub upstream: bool,
    pub traits: Vec<Type>,
    pub syntax: Option<LitStr>,
    pub custom_syntax: Option<(Path, Path)>,
    pub verify: Option<Path>,
    pub interfaces: Vec<Path>,
    pub fold: Option<Path>,
    pub canonical_patterns: Vec<Path>,
    pub constants: Option<Path>,
}

/// What a member is called in the text form, and in Rust.
pub struct Name {
    pub text: String,
    pub view: Ident,
}

pub struct Op {
    pub options: Options,
    pub name: Name,
    pub attrs: Vec<Field>,
    pub operands: Vec<Group>,
    pub results: Vec<Group>,
    pub successors: Vec<Ident>,
    pub regions: Vec<Ident>,
}

pub struct Parametric {
    pub options: Options,
    pub name: Name,
    pub parameters: Vec<Field>,
}

pub struct Enum {
    pub options: Options,
    pub name: Ident,
    pub cases: Vec<Ident>,
}

/// An attribute of an op, or a parameter of a type.
pub struct Field {
    pub name: Ident,
    pub codec: Type,
    /// False for `name?: Codec`, which is optional and which builders leave out.
    pub is_built: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Multiplicity {
    One,
    Optional,
    Variadic,
}

pub struct Group {
    pub name: Ident,
    pub multiplicity: Multiplicity,
    pub constraint: Type,
    /// The expression after `=`, which gives a result its type.
    pub inferred: Option<Expr>,
}

impl Parse for Dialect {
    fn parse(input: ParseStream) -> Result<Self> {
        let ir = input.parse()?;
        input.parse::<Token![;]>()?;
        let (options, name) = (Options::parse(input, &["upstream", "constants"])?, input.parse()?);
        let mut dialect =
            Dialect { ir, options, name, ops: vec![], types: vec![], attrs: vec![], enums: vec![] };
        let members;
        braced!(members in input);
        while !members.is_empty() {
            let ahead = members.fork();
            Attribute::parse_outer(&ahead)?;
            match ahead.call(Ident::parse_any).map(|keyword| (keyword.to_string(), keyword))? {
                (word, _) if word == "op" => dialect.ops.push(members.parse()?),
                (word, _) if word == "type" => dialect.types.push(members.parse()?),
                (word, _) if word == "attr" => dialect.attrs.push(members.parse()?),
                (word, _) if word == "enum" => dialect.enums.push(members.parse()?),
                (_, keyword) => {
                    return Err(Error::new(keyword.span(), "expected `op`, `type`, `attr` or `enum`"));
                }
            }
        }
        dialect.check().map(|()| dialect)
    }
}

impl Dialect {
    fn check(&self) -> Result<()> {
        let [types, attrs] = [&self.types, &self.attrs].map(|all| all.iter().map(|one| &one.name).collect());
        let mut views = HashSet::new();
        for names in [types, attrs, self.ops.iter().map(|op| &op.name).collect::<Vec<_>>()] {
            let mut texts = HashSet::new();
            for Name { text, view } in names {
                let message = match (texts.insert(text), views.insert(view)) {
                    (true, true) => continue,
                    (false, _) => format!("the dialect has two members called `{text}`"),
                    _ => format!("another member is `{view}` in Rust too; write `{text} as OtherName`"),
                };
                return Err(Error::new(view.span(), message));
            }
        }
        Ok(())
    }
}

impl Options {
    fn parse(input: ParseStream, allowed: &[&str]) -> Result<Options> {
        let mut options = Options::default();
        for attribute in Attribute::parse_outer(input)? {
            let name = attribute.path().get_ident().map(Ident::to_string).unwrap_or_default();
            match name.as_str() {
                "doc" => options.docs.push(attribute),
                _ if !allowed.contains(&name.as_str()) => {
                    let message = format!("the options here are: {}", allowed.join(", "));
                    return Err(Error::new_spanned(attribute.path(), message));
                }
                "upstream" => options.upstream = true,
                "traits" => options.traits.extend(attribute.parse_args_with(comma_list::<Type>)?),
                "syntax" => options.syntax = Some(attribute.parse_args()?),
                "verify" => options.verify = Some(attribute.parse_args()?),
                "implements" => options.interfaces.extend(attribute.parse_args_with(comma_list::<Path>)?),
                "fold" => options.fold = Some(attribute.parse_args()?),
                "canonicalize" => {
                    options.canonical_patterns.extend(attribute.parse_args_with(comma_list::<Path>)?)
                }
                "constants" => options.constants = Some(attribute.parse_args()?),
                _ => match <[Path; 2]>::try_from(attribute.parse_args_with(comma_list)?) {
                    Ok([parse, print]) => options.custom_syntax = Some((parse, print)),
                    Err(_) => {
                        return Err(Error::new_spanned(
                            attribute,
                            "name two functions: one parses, one prints",
                        ));
                    }
                },
            }
        }
        Ok(options)
    }

    /// The documentation as one text.
    pub fn doc(&self) -> TokenStream {
        let lines = self.docs.iter().filter_map(|doc| Some(&doc.meta.require_name_value().ok()?.value));
        quote::quote!(concat!(#(#lines, "\n"),*))
    }

    /// Whether the last word of one of the traits is `name`.
    pub fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|ty| matches!(ty, Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == name)))
    }
}

fn comma_list<T: Parse>(input: ParseStream) -> Result<Vec<T>> {
    Ok(Punctuated::<T, Token![,]>::parse_terminated(input)?.into_iter().collect())
}

fn parenthesized_list<T: Parse>(input: ParseStream) -> Result<Vec<T>> {
    let items;
    parenthesized!(items in input);
    comma_list(&items)
}

fn optional_list<T: Parse>(input: ParseStream) -> Result<Vec<T>> {
    if input.peek(token::Paren) { parenthesized_list(input) } else { Ok(Vec::new()) }
}

fn keyword_list(input: ParseStream, keyword: &str) -> Result<Vec<Ident>> {
    if !input.fork().parse::<Ident>().is_ok_and(|word| word == keyword) {
        return Ok(Vec::new());
    }
    input.parse::<Ident>()?;
    parenthesized_list(input)
}

/// `name` in snake case, as an identifier even if it is one of Rust's keywords.
pub fn snake_case(name: &Ident) -> Ident {
    let text = name.unraw().to_string().to_snake_case();
    if syn::parse_str::<Ident>(&text).is_ok() {
        Ident::new(&text, name.span())
    } else {
        Ident::new_raw(&text, name.span())
    }
}

impl Parse for Name {
    /// Takes the keyword that starts a member, then `some.name`, then optionally `as RustName`.
    fn parse(input: ParseStream) -> Result<Self> {
        input.call(Ident::parse_any)?;
        let words = Punctuated::<Ident, Token![.]>::parse_separated_nonempty_with(input, Ident::parse_any)?;
        let text = words.iter().map(|word| word.unraw().to_string()).collect::<Vec<_>>().join(".");
        let view = match input.parse::<Option<Token![as]>>()? {
            Some(_) => input.parse()?,
            None => Ident::new(&text.to_upper_camel_case(), words[0].span()),
        };
        Ok(Name { text, view })
    }
}

impl Parse for Op {
    fn parse(input: ParseStream) -> Result<Self> {
        let allowed = ["traits", "implements", "syntax", "custom_syntax", "verify", "fold", "canonicalize"];
        let options = Options::parse(input, &allowed)?;
        let (name, mut attrs) = (input.parse()?, Vec::new());
        if input.peek(token::Bracket) {
            let fields;
            bracketed!(fields in input);
            attrs = comma_list(&fields)?;
        }
        let operands = optional_list(input)?;
        let results = if input.parse::<Option<Token![->]>>()?.is_some() {
            parenthesized_list(input)?
        } else {
            Vec::new()
        };
        let (successors, regions) = (keyword_list(input, "successors")?, keyword_list(input, "regions")?);
        input.parse::<Token![;]>()?;
        let op = Op { options, name, attrs, operands, results, successors, regions };
        op.check().map(|()| op)
    }
}

impl Op {
    fn check(&self) -> Result<()> {
        let groups = self.operands.iter().chain(&self.results).map(|group| &group.name);
        let names: Vec<_> = self
            .attrs
            .iter()
            .map(|attr| &attr.name)
            .chain(groups)
            .chain(&self.successors)
            .chain(&self.regions)
            .collect();
        if let Some((_, name)) = names.iter().enumerate().find(|(index, name)| names[..*index].contains(name))
        {
            return Err(Error::new(name.span(), format!("the op has two parts called `{name}`")));
        }
        if let Some(second) =
            self.results.iter().filter(|group| group.multiplicity != Multiplicity::One).nth(1)
        {
            return Err(Error::new(second.name.span(), "only one group of results can vary in size"));
        }
        let varying_results = self.results.iter().filter(|group| group.multiplicity != Multiplicity::One);
        if let Some(expression) =
            self.operands.iter().chain(varying_results).find_map(|group| group.inferred.as_ref())
        {
            return Err(Error::new_spanned(expression, "only the type of a single result can be inferred"));
        }
        if self.options.has_trait("IsolatedFromAbove") && self.regions.len() != 1 {
            return Err(Error::new(
                self.name.view.span(),
                "an op that is isolated from above has exactly one region",
            ));
        }
        match self.successors.first() {
            Some(first) if !self.options.has_trait("Terminator") => {
                Err(Error::new(first.span(), "an op with successors needs the trait `Terminator`"))
            }
            _ => Ok(()),
        }
    }
}

impl Parse for Parametric {
    fn parse(input: ParseStream) -> Result<Self> {
        let options = Options::parse(input, &["traits", "implements", "custom_syntax", "verify"])?;
        let (name, parameters) = (input.parse()?, optional_list(input)?);
        input.parse::<Token![;]>()?;
        Ok(Parametric { options, name, parameters })
    }
}

impl Parse for Enum {
    fn parse(input: ParseStream) -> Result<Self> {
        let options = Options::parse(input, &[])?;
        input.parse::<Token![enum]>()?;
        let (name, cases) = (input.parse()?, {
            let cases;
            braced!(cases in input);
            cases.parse_terminated(Ident::parse_any, Token![,])?.into_iter().collect()
        });
        Ok(Enum { options, name, cases })
    }
}

impl Parse for Field {
    fn parse(input: ParseStream) -> Result<Self> {
        let (name, is_built) = (input.call(Ident::parse_any)?, input.parse::<Option<Token![?]>>()?.is_none());
        input.parse::<Token![:]>()?;
        let codec: Type = input.parse()?;
        let is_flag = matches!(&codec, Type::Path(ty) if ty.path.is_ident("bool"));
        let codec =
            if is_built || is_flag { codec } else { syn::parse_quote!(::std::option::Option<#codec>) };
        Ok(Field { name, codec, is_built })
    }
}

impl Parse for Group {
    /// Takes `name: C`, `name?: C` or `name: [C]`, and optionally `= expression`.
    fn parse(input: ParseStream) -> Result<Self> {
        let (name, is_optional) = (input.parse()?, input.parse::<Option<Token![?]>>()?.is_some());
        input.parse::<Token![:]>()?;
        let (multiplicity, constraint) = match input.parse()? {
            Type::Slice(slice) => (Multiplicity::Variadic, *slice.elem),
            constraint => (if is_optional { Multiplicity::Optional } else { Multiplicity::One }, constraint),
        };
        let inferred = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        Ok(Group { name, multiplicity, constraint, inferred })
    }
}
