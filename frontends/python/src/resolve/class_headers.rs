//! The first line of each class, with its decorators, and the order in which classes depend on each other.

use petgraph::graphmap::DiGraphMap;
use ruff_python_ast::{self as ast, Expr};

use super::Resolver;
use super::dataclasses::Options;
use super::scope::{Meaning, Scope};
use super::syntax::{head, split_subscript};
use super::tree::{Binding, ClassDef, ClassDefId, ClassKind, Special, TypeExpr, TypeExprKind};
use crate::error::{Error, Span};
use crate::library::is_listed;

/// The final classes of the library that a program may add to. It cannot override their methods.
const CONTAINER_BASES: &str = "list dict deque defaultdict Counter OrderedDict";

/// What the decorators of a class ask for.
#[derive(Default)]
pub(super) struct ClassDecorators<'a> {
    pub dataclass: Option<Options>,
    pub total_ordering: bool,
    pub unique: bool,
    pub calls: Vec<&'a Expr>,
    /// What follows the bases, for `__init_subclass__`.
    pub keywords: Vec<&'a ast::Keyword>,
}

impl ClassDef {
    fn new(name: &str, span: Span) -> Self {
        Self {
            name: name.to_owned(),
            span,
            kind: ClassKind::Plain,
            representation: None,
            type_parameters: Vec::new(),
            bases: Vec::new(),
            markers: Vec::new(),
            order: Vec::new(),
            members: Default::default(),
            fields: Default::default(),
            keys: Default::default(),
            match_arguments: None,
            is_final: false,
            heeds_abstract_methods: false,
            is_incomplete: false,
        }
    }

    /// Python renames `__name` inside a class, which keeps it apart from a subclass's.
    pub(super) fn mangled(&self, name: &str) -> String {
        match self.name.rsplit('.').next().unwrap_or_default().trim_start_matches('_') {
            class if name.starts_with("__") && !name.ends_with("__") && !class.is_empty() => {
                format!("_{class}{name}")
            }
            _ => name.to_owned(),
        }
    }
}

impl Resolver {
    pub(super) fn declare_class(&mut self, name: &str, span: Span) -> ClassDefId {
        self.program.classes.push(ClassDef::new(name, span))
    }

    /// Orders the classes, bases first, and gives each what it inherits of their nature.
    pub(super) fn order_classes(&mut self) {
        let mut inherits = DiGraphMap::<ClassDefId, ()>::new();
        for (class, definition) in self.program.classes.iter() {
            inherits.add_node(class);
            definition.bases.iter().for_each(|&(base, _)| _ = inherits.add_edge(class, base, ()));
        }
        let root = self.program.builtin_class("object");
        self.linearize(root);
        self.program.class_order.push(root);
        for group in petgraph::algo::kosaraju_scc(&inherits) {
            for &class in group.iter().filter(|&&class| class != root) {
                if group.len() > 1 || inherits.contains_edge(class, class) {
                    let definition = &mut self.program.classes[class];
                    (definition.bases, definition.is_incomplete) = (Vec::new(), true);
                    let message = format!("the class `{}` inherits from itself", definition.name);
                    self.notes.errors.push(Error::new(definition.span, message));
                }
                self.inherit(class);
                self.inherit_representation(class);
                self.linearize(class);
                self.program.class_order.push(class);
            }
        }
    }

    fn inherit(&mut self, class: ClassDefId) {
        let (program, span) = (&self.program, self.program.classes[class].span);
        let bases: Vec<&ClassDef> =
            program.classes[class].bases.iter().map(|&(base, _)| &program.classes[base]).collect();
        let is_library = program.is_library(span.module);
        let problem = bases.iter().find_map(|base| {
            let name = base.name.trim_start_matches('_');
            match (base.is_final && !is_library, program.is_library(base.span.module)) {
                (true, true) if is_listed(CONTAINER_BASES, name) => None,
                (true, true) => Some(Error::unsupported(span, format!("inheriting from `{name}` is"))),
                (true, false) if base.representation.is_some() => Some(
                    Error::new(span, format!("`{name}` is a value, so it cannot be a base class"))
                        .with_help("give the class a field of that type"),
                ),
                (true, false) => {
                    Some(Error::new(span, format!("`{}` is final, so it cannot be a base class", base.name)))
                }
                _ if program.classes[class].is_protocol() && !base.is_protocol() => Some(Error::new(
                    span,
                    format!("a protocol cannot inherit from `{name}`, which is not one"),
                )),
                _ => None,
            }
        });
        let is_enum =
            bases.iter().any(|base| base.kind == ClassKind::Enum) || program.is_library_class(class, "Enum");
        let has_base =
            |name| program.classes[class].bases.iter().any(|&(base, _)| program.is_library_class(base, name));
        let is_typed_dict =
            bases.iter().any(|base| base.kind == ClassKind::TypedDict) || has_base("_TypedDict");
        let heeds =
            bases.iter().any(|base| base.heeds_abstract_methods || base.is_protocol()) || has_base("_ABC");
        let is_incomplete = problem.is_some() || bases.iter().any(|base| base.is_incomplete);
        self.notes.errors.extend(problem);
        let definition = &mut self.program.classes[class];
        definition.heeds_abstract_methods |= heeds;
        definition.is_incomplete |= is_incomplete;
        if is_enum {
            definition.kind = ClassKind::Enum;
        } else if is_typed_dict {
            definition.kind = ClassKind::TypedDict;
        }
    }
}

impl Scope<'_> {
    /// The class without its members.
    pub fn class_header<'a>(
        &mut self,
        id: ClassDefId,
        class: &'a ast::StmtClassDef,
    ) -> (ClassDef, ClassDecorators<'a>) {
        let (declared, errors_before) = (&self.program.classes[id], self.notes.errors.len());
        let mut definition = ClassDef::new(&declared.name, declared.span);
        self.type_parameters = declared.type_parameters.clone();
        self.bound_type_parameters(class.type_params.as_deref(), 0);
        self.note_docstring(declared.span, &class.body);
        let mut keywords = Vec::new();
        for keyword in class.keywords() {
            let is_metaclass = keyword.arg.as_ref().is_some_and(|name| name.as_str() == "metaclass");
            match self.special(&keyword.value) {
                Some(Special::AbstractMetaclass) if is_metaclass => definition.heeds_abstract_methods = true,
                _ if is_metaclass => self.unsupported(keyword, "metaclasses are"),
                _ if keyword.arg.as_deref() == Some("total")
                    && keyword.value.is_boolean_literal_expr()
                    && self.is_typed_dict(class) => {}
                _ => keywords.push(keyword),
            }
        }
        class.bases().iter().for_each(|base| self.add_base(base, &mut definition));
        definition.markers = self.marker_bases(class);
        self.mix_enum(id, &mut definition);
        let decorators = self.class_decorators(class, &mut definition);
        definition.type_parameters = std::mem::take(&mut self.type_parameters);
        definition.is_incomplete |= self.notes.errors.len() > errors_before;
        (definition, ClassDecorators { keywords, ..decorators })
    }

    fn is_typed_dict(&mut self, class: &ast::StmtClassDef) -> bool {
        let program = self.program;

        let mut pending: Vec<ClassDefId> = class
            .bases()
            .iter()
            .filter_map(|base| {
                if let Binding::Class(base) = self.peek(split_subscript(base).0)? { Some(base) } else { None }
            })
            .collect();
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(base) = pending.pop() {
            pending.extend(
                program.classes[base].bases.iter().map(|&(base, _)| base).filter(|&base| seen.insert(base)),
            );
            if program.is_library_class(base, "_TypedDict") {
                return true;
            }
        }
        false
    }

    fn add_base(&mut self, base: &Expr, definition: &mut ClassDef) {
        let (span, (name, arguments)) = (self.span(base), split_subscript(base));
        let class = match self.meaning(name, true) {
            Some(Meaning::Item(Binding::Special(Special::Generic))) if arguments.is_some() => return,
            Some(Meaning::Item(Binding::Special(Special::Protocol))) => {
                return definition.kind = ClassKind::Protocol { is_checkable: self.is_library() };
            }
            Some(Meaning::Item(Binding::Refused)) => return definition.is_incomplete = true,
            Some(Meaning::Item(Binding::Class(class))) => class,
            _ => return self.report(Error::new(span, "a base must be the name of a class")),
        };
        if class == self.program.builtin_class("_NamedTuple") {
            definition.kind = ClassKind::NamedTuple;
        }
        if definition.bases.iter().any(|&(earlier, _)| earlier == class) {
            let name = self.program.class_name(class);
            return self.report(Error::new(span, format!("the base class `{name}` is listed twice")));
        }
        match self.type_expression(base, false) {
            TypeExpr { kind: TypeExprKind::Class(class, arguments), .. } => {
                definition.bases.push((class, arguments))
            }
            TypeExpr { kind: TypeExprKind::Refused, .. } => definition.is_incomplete = true,
            _ => self.unsupported(base, "inheriting from `tuple` is"),
        }
    }

    /// `class Name(str, Enum)` inherits from the library's enum whose members act as their values.
    fn mix_enum(&mut self, id: ClassDefId, definition: &mut ClassDef) {
        let [(plain, _), (base, _)] = definition.bases[..] else { return };
        let program = self.program;
        let is_text = program.is_library_class(plain, "str");
        if (is_text || program.is_library_class(plain, "int"))
            && program.is_library_class(base, "Enum")
            && let Some(&Binding::Class(mixed)) =
                program.modules[program.classes[base].span.module].names.get("_MixedEnum")
        {
            self.notes.text_enums.extend(is_text.then_some(id));
            definition.bases = vec![(mixed, Vec::new())];
        }
    }

    fn class_decorators<'a>(
        &mut self,
        class: &'a ast::StmtClassDef,
        definition: &mut ClassDef,
    ) -> ClassDecorators<'a> {
        let mut found = ClassDecorators::default();
        for ast::Decorator { expression, .. } in &class.decorator_list {
            match (self.special(head(expression)), expression.as_call_expr()) {
                (Some(Special::Dataclass), call) => found.dataclass = Some(self.dataclass_options(call)),
                (Some(Special::FinalDecorator), None) => definition.is_final = true,
                (Some(Special::TotalOrdering), None) => found.total_ordering = true,
                (Some(Special::Unique), None) => found.unique = true,
                (Some(Special::RuntimeCheckable), None) if definition.is_protocol() => {
                    definition.kind = ClassKind::Protocol { is_checkable: true }
                }
                (Some(special), call) if self.represent(special, call, definition) => {}
                (Some(_), _) => self.unsupported_decorator(expression),
                (None, _) => found.calls.push(expression),
            }
        }
        found
    }
}
