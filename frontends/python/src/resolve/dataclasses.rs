//! Dataclasses and named tuples: their options and their fields.

use ruff_python_ast as ast;

use super::Resolver;
use super::class_statements::Step;
use super::scope::Scope;
use super::tree::{ClassDefId, ClassKind, DefaultValue, ExprKind, Representation, Special, TypeExpr};
use crate::error::{Error, Span};

/// The arguments of `@dataclass`.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub init: bool,
    pub repr: bool,
    pub eq: bool,
    pub order: bool,
    pub frozen: bool,
    pub kw_only: bool,
    pub match_args: bool,
    pub unsafe_hash: bool,
}

const DEFAULTS: Options = Options {
    init: true,
    repr: true,
    eq: true,
    order: false,
    frozen: false,
    kw_only: false,
    match_args: true,
    unsafe_hash: false,
};

pub(super) struct Record {
    pub options: Options,
    pub fields: Vec<Field>,
}

#[derive(Clone)]
pub(super) struct Field {
    pub name: String,
    pub span: Span,
    pub annotation: TypeExpr,
    pub default: Option<DefaultValue>,
    pub init: bool,
    pub repr: bool,
    pub compare: bool,
    pub hash: Option<bool>,
    pub kw_only: bool,
    /// It is an `InitVar`.
    pub is_argument: bool,
}

impl Scope<'_> {
    pub fn dataclass_options(&mut self, call: Option<&ast::ExprCall>) -> Options {
        let (mut options, mut ignored) = (DEFAULTS, false);
        call.iter()
            .flat_map(|call| &call.arguments.args)
            .for_each(|each| self.unsupported(each, "this argument of `dataclass` is"));
        for keyword in call.iter().flat_map(|call| &call.arguments.keywords) {
            let option = match keyword.arg.as_deref() {
                Some("init") => Some(&mut options.init),
                Some("repr") => Some(&mut options.repr),
                Some("eq") => Some(&mut options.eq),
                Some("order") => Some(&mut options.order),
                Some("frozen") => Some(&mut options.frozen),
                Some("kw_only") => Some(&mut options.kw_only),
                Some("match_args") => Some(&mut options.match_args),
                Some("unsafe_hash") => Some(&mut options.unsafe_hash),
                Some("slots" | "weakref_slot") => Some(&mut ignored),
                _ => None,
            };
            self.set_flag(option, keyword);
        }
        options
    }

    fn set_flag(&mut self, flag: Option<&mut bool>, keyword: &ast::Keyword) {
        match flag.zip(keyword.value.as_boolean_literal_expr()) {
            Some((flag, literal)) => *flag = literal.value,
            None => self.unsupported(keyword, "an option that is unknown, or is not `True` or `False`, is"),
        }
    }

    /// Reads `field(...)`. Returns the default, and whether it is a factory.
    fn field_options<'a>(
        &mut self,
        call: &'a ast::ExprCall,
        field: &mut Field,
    ) -> Option<(&'a ast::Expr, bool)> {
        let mut default = None;
        call.arguments.args.iter().for_each(|each| {
            self.report(Error::new(self.span(each), "`field` takes only keyword arguments"))
        });
        for keyword in &call.arguments.keywords {
            match keyword.arg.as_deref() {
                Some("default") => default = Some((&keyword.value, false)),
                Some("default_factory") => default = Some((&keyword.value, true)),
                Some("init") => self.set_flag(Some(&mut field.init), keyword),
                Some("repr") => self.set_flag(Some(&mut field.repr), keyword),
                Some("compare") => self.set_flag(Some(&mut field.compare), keyword),
                Some("kw_only") => self.set_flag(Some(&mut field.kw_only), keyword),
                Some("hash") => self.set_flag(Some(field.hash.insert(true)), keyword),
                // Only `fields` could read it, and does not offer it.
                Some("metadata")
                    if keyword.value.as_dict_expr().is_some_and(|entries| {
                        entries.iter_values().all(|value| self.is_constant(value))
                    }) => {}
                _ => self.set_flag(None, keyword),
            }
        }
        default
    }
}

impl Resolver {
    /// Makes a dataclass or named tuple start with the fields that it inherits.
    pub(super) fn start_record(&mut self, class: ClassDefId, options: Option<Options>) {
        let definition = &self.program.classes[class];
        let of_tuple = (definition.kind == ClassKind::NamedTuple).then_some(Options {
            eq: false,
            frozen: true,
            ..DEFAULTS
        });
        // A struct is copied into a set, so its hash cannot change there.
        let of_struct = match definition.representation {
            Some(Representation::Struct { .. }) => {
                Some(Options { unsafe_hash: true, ..options.unwrap_or(DEFAULTS) })
            }
            Some(Representation::Union) => {
                Some(Options { init: false, eq: false, kw_only: true, ..DEFAULTS })
            }
            _ => None,
        };
        let Some(options) = of_struct.or(options).or(of_tuple) else { return };
        let record = Record { options, fields: self.inherited_fields(class) };
        let mut bases = definition.bases.iter().filter_map(|(base, _)| self.records.get(base));
        if bases.any(|base| base.options.frozen != options.frozen) {
            self.notes
                .errors
                .push(Error::new(definition.span, "a dataclass must be frozen if and only if its bases are"));
        }
        self.records.insert(class, record);
    }

    /// Each ancestor, from the last, adds the fields of the first record in its own order.
    fn inherited_fields(&self, class: ClassDefId) -> Vec<Field> {
        let (mut fields, classes) = (Vec::new(), &self.program.classes);
        let ancestors = match &classes[class].bases[..] {
            [(base, _)] if self.records.contains_key(base) => std::slice::from_ref(base),
            _ => &classes[class].order[1..],
        };
        for &ancestor in ancestors.iter().rev() {
            let Some(&record) = classes[ancestor].order.iter().find(|each| self.records.contains_key(each))
            else {
                continue;
            };
            for field in &self.records[&record].fields {
                add(
                    &mut fields,
                    Field {
                        annotation: self.inherited_type(class, record, &field.annotation),
                        ..field.clone()
                    },
                );
            }
        }
        fields
    }

    /// An annotation of `owner`, in the type parameters of its subclass.
    fn inherited_type(&self, class: ClassDefId, owner: ClassDefId, annotation: &TypeExpr) -> TypeExpr {
        let mut bases = self.program.classes[class].bases.iter().filter(|_| annotation.mentions_parameter(0));
        match bases.find(|&&(base, _)| self.program.classes[base].order.contains(&owner)) {
            Some((base, arguments)) => self.inherited_type(*base, owner, annotation).substituted(arguments),
            None => annotation.clone(),
        }
    }

    /// Heeds `_: KW_ONLY`, and says whether this is that.
    pub(super) fn ends_positional_fields(&mut self, class: ClassDefId, annotation: &ast::Expr) -> bool {
        let is_marker = self.class_scope(class, 0).special(annotation) == Some(Special::KeywordsOnly);
        let record = self.records.get_mut(&class).filter(|_| is_marker);
        record.map(|record| record.options.kw_only = true).is_some()
    }

    pub(super) fn declare_record_field<'a>(
        &mut self,
        class: ClassDefId,
        (name, span): (String, Span),
        (annotation, is_argument, is_final): (TypeExpr, bool, bool),
        value: Option<&'a ast::Expr>,
        position: usize,
    ) -> Option<Step<'a>> {
        let (options, is_tuple) =
            (self.records[&class].options, self.program.classes[class].kind == ClassKind::NamedTuple);
        let annotation = self.class_scope(class, position).with_learnt_parts(annotation);
        if !is_argument {
            let field = self.declare_field(class, &name, span, Some(annotation.clone()), None);
            (field.is_frozen, field.is_final) = (options.frozen, is_final);
        }
        let mut field = Field {
            name,
            span,
            annotation: self.class_scope(class, position).without_volatile(annotation),
            default: None,
            init: true,
            repr: !is_argument,
            compare: !is_argument,
            hash: None,
            kw_only: options.kw_only,
            is_argument,
        };
        let mut scope = self.class_scope(class, position);
        let default = match value {
            Some(ast::Expr::Call(call)) if scope.special(&call.func) == Some(Special::Field) => {
                scope.field_options(call, &mut field)
            }
            _ => value.map(|value| (value, false)),
        };
        let mut step = None;
        if let Some((value, is_factory)) = default {
            if !is_factory
                && !is_tuple
                && matches!(value, ast::Expr::List(_) | ast::Expr::Dict(_) | ast::Expr::Set(_))
            {
                let error =
                    Error::new(scope.span(value), "a dataclass cannot have a default that can be changed");
                scope.report(error.with_help("write `field(default_factory=...)`"));
            }
            let kept = match scope.is_constant(value) {
                true => scope.expression(value),
                false => {
                    let annotation = Some(field.annotation.clone())
                        .filter(|each| !is_factory && !each.mentions_parameter(0));
                    let name = format!("{}.{}.default", scope.program.classes[class].name, field.name);
                    let global = scope.program.add_global(name, span, annotation);
                    step = Some(Step::Assign(None, global, value));
                    ExprKind::Global { global, is_bound: true }.at(scope.span(value))
                }
            };
            field.default = Some(DefaultValue::Constant(if is_factory { kept.call([]) } else { kept }));
        }
        add(&mut self.records.get_mut(&class)?.fields, field);
        step
    }
}

/// A field that is declared again keeps its place.
fn add(fields: &mut Vec<Field>, field: Field) {
    match fields.iter_mut().find(|earlier| earlier.name == field.name) {
        Some(earlier) => *earlier = field,
        None => fields.push(field),
    }
}
