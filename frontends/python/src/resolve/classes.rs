//! The body of a class: its methods and attributes.

use std::ops::Range;

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;

use super::Resolver;
use super::assignments::Assignments;
use super::class_headers::ClassDecorators;
use super::class_statements::{ClassBody, Step};
use super::decorators::{accessor, is_stub};
use super::deferred::Place;
use super::functions::Deferred;
use super::generated::Shape;
use super::modules::assign_global;
use super::names::{Definition, Outline, redefinition};
use super::parse::span_in;
use super::scope::Scope;
use super::tree::{self, AttributeKind, ClassDefId, ClassKind, FunctionDefId, FunctionKind, Member};
use crate::error::{Error, Span};
use crate::library::is_listed;

/// Special methods that CPython calls at moments when compiled code does not.
const UNSUPPORTED_METHODS: &str = "__del__ __getattr__ __getattribute__ __setattr__ __delattr__ \
    __class_getitem__ __set_name__ __get__ __set__ __delete__ _generate_next_value_";

/// Where a class stands in its module.
#[derive(Clone, Copy)]
struct Position {
    index: usize,
    /// Its methods cannot run before the statement of this number.
    first_run: usize,
}

impl Resolver {
    pub(super) fn define_classes<'a>(
        &mut self,
        outlines: &[Outline<'a>],
    ) -> FxHashMap<ClassDefId, ClassBody<'a>> {
        let mut pending = FxHashMap::default();
        let classes =
            outlines.iter().flat_map(|outline| outline.statements).filter_map(Stmt::as_class_def_stmt);
        let mut methods = classes.flat_map(|class| &class.body).filter_map(Stmt::as_function_def_stmt);
        self.notes.has_subclass_hook = methods.any(|method| method.name.as_str() == "__init_subclass__");
        for outline in outlines {
            let first_runs = self.first_runs(outline);
            for (index, definition) in outline.definitions.iter().enumerate() {
                let Definition::Class(id, class) = *definition else { continue };
                let mut scope = self.scope(outline.module, index);
                let (header, decorators) = scope.class_header(id, class);
                let is_early =
                    scope.calls_decorators(&outline.statements[index]) || uses_own_methods(class, &scope);
                self.program.classes[id] = header;
                let position = Position { index, first_run: first_runs[index + usize::from(!is_early)] };
                pending.insert(id, (class, decorators, position, outline.deferred));
            }
        }
        self.order_classes();
        let order = self.program.class_order.clone();
        let define = |id| {
            let (class, decorators, position, deferred) = pending.remove(&id)?;
            Some((id, self.define_class(id, class, decorators, position, deferred)))
        };
        order.into_iter().filter_map(define).collect()
    }

    fn define_class<'a>(
        &mut self,
        id: ClassDefId,
        class: &'a ast::StmtClassDef,
        decorators: ClassDecorators<'a>,
        mut position: Position,
        deferred: &[Place],
    ) -> ClassBody<'a> {
        let module = self.program.classes[id].span.module;
        for place in deferred.iter().filter(|place| place.class == Some(class.name.start().into())) {
            let (name, span) = self.name_at(module, place);
            self.declare_method(id, name, span, place.lines.clone());
        }
        let is_enum = self.program.classes[id].kind == ClassKind::Enum;
        if is_enum
            && class
                .body
                .iter()
                .filter_map(Stmt::as_function_def_stmt)
                .any(|each| each.name.as_str() == "__init__")
        {
            position.first_run = position.index;
        }
        self.start_record(id, decorators.dataclass);
        let (mut steps, mut methods) = (Vec::new(), Vec::new());
        for (index, statement) in class.body.iter().enumerate() {
            match statement {
                Stmt::FunctionDef(function) if is_stub(function) => {
                    self.class_scope(id, position.index).confirm_stub(function)
                }
                Stmt::FunctionDef(function) => {
                    let name = accessor(function)
                        .map_or(function.name.to_string(), |kind| format!("{}.{kind}", function.name));
                    let method = self.declare_method(
                        id,
                        name,
                        span_in(module, function.name.range),
                        function.range.into(),
                    );
                    methods
                        .extend(method.map(|method| (method, (&class.body[..index], function), steps.len())));
                    steps.extend(method.map(|method| Step::Method(method, Deferred::default())));
                }
                Stmt::Pass(_) => {
                    if let Some((name, mut run, inner)) =
                        self.class_scope(id, position.index).moved_class(statement)
                    {
                        run.push(assign_global(
                            self.add_attribute(id, &name, inner.span, None, AttributeKind::Final),
                            inner,
                        ));
                        steps.push(Step::Inner(run));
                    }
                }
                Stmt::Expr(text)
                    if text.value.is_string_literal_expr() || text.value.is_ellipsis_literal_expr() => {}
                Stmt::AnnAssign(assign)
                    if let (Expr::Name(name), None, ClassKind::TypedDict) =
                        (&*assign.target, &assign.value, self.program.classes[id].kind) =>
                {
                    let key = self.class_scope(id, position.index).key(&assign.annotation, class);
                    self.program.classes[id].keys.insert(name.id.to_string(), key);
                }
                Stmt::AnnAssign(assign) if let Expr::Name(name) = &*assign.target => {
                    if self.ends_positional_fields(id, &assign.annotation) {
                        continue;
                    }
                    let declaration =
                        self.class_scope(id, position.index).declaration(&assign.annotation, true);
                    steps.extend(self.declare_variable(
                        id,
                        name,
                        Some(declaration),
                        assign.value.as_deref(),
                        position.index,
                    ));
                }
                Stmt::Assign(assign) if let Some(pairs) = single_assignments(assign) => {
                    for (name, value) in pairs {
                        steps.extend(self.declare_variable(id, name, None, Some(value), position.index));
                    }
                }
                _ => self.refuse_class_statement(id, statement),
            }
        }
        // The constructor goes first, since its assignments best tell a field's type.
        methods.sort_by_key(|(_, (_, function), _)| {
            !matches!(function.name.as_str(), "__init__" | "__post_init__")
        });
        for (method, function, step) in methods {
            steps[step] = Step::Method(method, self.define_method(id, method, function, position));
        }
        let definition = &self.program.classes[id];
        if definition.members.contains_key("__eq__")
            && !definition.is_protocol()
            && !self.program.is_library(module)
        {
            self.generate(id, "_has_equality_", |_, _| Shape::default(), |_, _| Vec::new());
        }
        self.finish_record(id, &mut steps);
        self.finish_enum(id, &mut steps);
        if decorators.total_ordering {
            self.add_orderings(id);
        }
        let members = &mut self.program.classes[id].members;
        if members.contains_key("__eq__") && !members.contains_key("__hash__") {
            members.insert("__hash__".to_owned(), Member::Disabled);
        }
        ClassBody { steps, decorators }
    }

    pub(super) fn class_scope(&mut self, class: ClassDefId, position: usize) -> Scope<'_> {
        let mut scope = self.scope(self.program.classes[class].span.module, position);
        scope.enter_class(class);
        scope
    }

    fn declare_method(
        &mut self,
        class: ClassDefId,
        name: String,
        span: Span,
        lines: Range<usize>,
    ) -> Option<FunctionDefId> {
        let name = self.program.classes[class].mangled(&name);
        let is_unsupported = is_listed(UNSUPPORTED_METHODS, &name)
            || name == "__new__" && self.program.classes[class].kind == ClassKind::Enum;
        if !self.program.is_library(span.module) && is_unsupported {
            self.notes.errors.push(Error::unsupported(span, format!("defining `{name}` is")));
            self.program.classes[class].is_incomplete = true;
            return None;
        }
        self.check_library_override(class, &name, span);
        let id = self.program.declare_function(&name, span, Some(class), lines);
        if !self.link_overload(id) {
            self.add_member(class, name, span, Member::Method(id));
        }
        Some(id)
    }

    /// The library calls its final methods, and those of its containers, otherwise than CPython does, which an
    /// override would notice.
    fn check_library_override(&mut self, class: ClassDefId, name: &str, span: Span) {
        if self.program.is_library(span.module) || matches!(name, "__init__" | "__repr__") {
            return;
        }
        let forbids = |base: &&tree::ClassDef| match base.members.get(name) {
            Some(&Member::Method(method)) if self.program.is_library(base.span.module) => {
                base.is_final || self.program.function(method).is_final
            }
            _ => false,
        };
        let base = self.ancestors(class).find(forbids);
        if let Some(base) = base {
            let error = Error::unsupported(span, format!("overriding `{name}` of `{}` is", base.name));
            self.notes
                .errors
                .push(error.with_help(format!("use another name, or keep the `{}` in a field", base.name)));
        }
    }

    pub(super) fn add_member(&mut self, class: ClassDefId, name: String, span: Span, member: Member) {
        if self.program.classes[class].members.insert(name.clone(), member).is_some() {
            self.notes.errors.push(redefinition(&name, span));
        }
    }

    fn define_method<'a>(
        &mut self,
        class: ClassDefId,
        method: FunctionDefId,
        (before, function): (&[Stmt], &'a ast::StmtFunctionDef),
        position: Position,
    ) -> Deferred<'a> {
        let (definition, deferred) =
            self.class_scope(class, position.index).function(method, (before, function), position.first_run);
        let (name, span, is_refused) = (definition.name.clone(), definition.span, definition.is_refused());
        let is_static = definition.kind == FunctionKind::Plain;
        let has_object = !is_static && self.notes.skipped_body(span).is_none();
        self.program.define_function(method, definition);
        if is_refused {
            self.program.classes[class].is_incomplete |= name == "__init__";
            self.program.classes[class].members.insert(name, Member::Refused);
            return deferred;
        }
        if has_object
            && self.program.classes[class]
                .representation
                .as_ref()
                .is_none_or(|_| self.program.classes[class].is_flat())
        {
            self.declare_fields(class, method, function);
        }
        if !deferred.decorators.is_empty() {
            if name.ends_with("__") {
                self.notes
                    .errors
                    .push(Error::unsupported(span, "a decorator of your own on a special method is"));
            }
            let global = self.program.add_global(
                format!("{}.{name}.decorated", self.program.classes[class].name),
                span,
                None,
            );
            self.program.classes[class].members.insert(
                name,
                Member::Attribute(
                    global,
                    if is_static { AttributeKind::DecoratedStatic } else { AttributeKind::Decorated },
                ),
            );
        }
        deferred
    }

    fn refuse_class_statement(&mut self, class: ClassDefId, statement: &Stmt) {
        let definition = &mut self.program.classes[class];
        let span = |range| span_in(definition.span.module, range);
        self.notes
            .errors
            .push(Error::unsupported(span(statement.range()), "in a class body, this statement is"));
        let assignments = Assignments::of(std::slice::from_ref(statement));
        for name in
            assignments.variables.keys().chain(assignments.functions.keys()).chain(assignments.types.keys())
        {
            definition.members.insert(definition.mangled(name), Member::Refused);
        }
    }
}

/// `a = b = 0` or `a, b = 1, 2` as one assignment for each name. Several values must be literals, which can be
/// evaluated again or in any order.
fn single_assignments(assign: &ast::StmtAssign) -> Option<Vec<(&ast::ExprName, &Expr)>> {
    let pairs: Vec<(&Expr, &Expr)> = match (&assign.targets[..], &*assign.value) {
        ([Expr::Tuple(names)], Expr::Tuple(values)) if names.len() == values.len() => {
            names.iter().zip(values).collect()
        }
        (names, value) => names.iter().map(|name| (name, value)).collect(),
    };
    let is_literal =
        |value: &Expr| value.as_unary_op_expr().map_or(value, |signed| &signed.operand).is_literal_expr();
    (pairs.len() == 1 || pairs.iter().all(|(_, value)| is_literal(value))).then_some(())?;
    pairs.into_iter().map(|(name, value)| Some((name.as_name_expr()?, value))).collect()
}

/// Whether the body's own statements may call one of its functions.
fn uses_own_methods(class: &ast::StmtClassDef, scope: &Scope) -> bool {
    let assignments = class.body.iter().filter(|each| each.is_assign_stmt() || each.is_ann_assign_stmt());
    assignments.map(|each| scope.text_of(each)).filter(|text| text.contains('(')).any(|text| {
        class
            .body
            .iter()
            .filter_map(Stmt::as_function_def_stmt)
            .any(|method| text.contains(method.name.as_str()))
    })
}
