//! What the program may run, found from the typed trees of what it is known to run.
//!
//! A call whose target depends on the class of a value needs an entry for each class that has objects and can be
//! there. Those are the *members* of the value's type: for a class, its subclasses; for a protocol, the members
//! of the types that the program converts to it.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::Checker;
use super::body::BodyChecker;
use super::tree::{Body, CallTarget, Conversion, Expr, ExprKind, FunctionId, SelectorId, Statement};
use super::types::{Type, TypeKind};
use crate::error::Span;
use crate::ids::{Id, Table};

type Set<T> = IndexSet<T, FxBuildHasher>;

#[derive(Default)]
pub struct Holder {
    pub members: Set<Type>,
    /// Each with the first place that calls it.
    pub selectors: IndexMap<SelectorId, Option<Span>, FxBuildHasher>,
    /// The protocols that its values are converted to, and whether only those that have them are.
    onward: Set<(Type, bool)>,
}

enum Work {
    Function(FunctionId),
    Member { holder: Type, class: Type },
    Entry { selector: SelectorId, class: Type, origin: Option<Span> },
}

#[derive(Default)]
pub struct Reach {
    /// Newest first, so that endless specialisation soon reaches the limit on a type's depth.
    work: Vec<Work>,
    /// What may never run, such as the entries for uses of `Any`. It waits until all that is certainly needed has been checked.
    speculative: Vec<Work>,
    is_speculating: bool,
    pub instantiated: Set<Type>,
    pub holders: IndexMap<Type, Holder, FxBuildHasher>,
    /// Every type that a value has, and every class that is tested for.
    pub types: Set<Type>,
    /// The `@novirtual` classes that are used as a base, with that base, and a place that does so.
    pub upcasts: IndexMap<(Type, Type), Option<Span>>,
}

impl Checker<'_> {
    pub fn require(&mut self, function: FunctionId, origin: Option<Span>) {
        let progress = &mut self.progress[function];
        if !std::mem::replace(&mut progress.is_required, true) {
            progress.origin = progress.origin.or(origin);
            let head = &self.program.functions[self.functions[function].definition];
            let is_tentative = head.name.starts_with("_tentatively") && self.is_library(head.span);
            if is_tentative { &mut self.reach.speculative } else { &mut self.reach.work }
                .push(Work::Function(function));
        }
    }

    pub fn drain_worklist(&mut self) {
        while let Some(work) = self.next_work().filter(|_| !self.has_given_up) {
            match work {
                Work::Function(function) => self.follow(function),
                Work::Member { holder, class } => self.add_member(holder, class),
                Work::Entry { selector, class, origin } => self.add_entry(selector, class, origin),
            }
        }
    }

    fn next_work(&mut self) -> Option<Work> {
        let Reach { work, speculative, is_speculating, .. } = &mut self.reach;
        while let Some(next) = work.pop() {
            match next {
                Work::Entry { selector, .. }
                    if self.dispatcher.selectors[selector.index()].may_not_suit() =>
                {
                    speculative.push(next)
                }
                _ => return Some(next),
            }
        }
        *is_speculating = !speculative.is_empty();
        speculative.pop()
    }

    /// A class that is stored as `Any` need never meet a use that it does not suit, so such a use only raises.
    fn raise_instead_of_errors(&mut self, id: FunctionId) {
        let progress = &mut self.progress[id];
        let Some(error) = progress.errors.drain(..).chain(progress.echoes.drain(..)).next() else { return };
        let failure = BodyChecker::scratch(self).raise_type_error(&error.run_time_message(), error.span);
        let statements = [failure, Expr::unreachable(error.span)].map(Statement::Evaluate).into();
        self.functions[id].body = Some(Body::Statements { locals: Table::default(), statements });
    }

    fn follow(&mut self, id: FunctionId) {
        self.check_function(id);
        if self.reach.is_speculating && self.functions[id].result != Type::ERROR {
            self.raise_instead_of_errors(id);
        }
        let function = &mut self.functions[id];
        self.reach.types.extend(function.parameters.iter().chain([&function.result]));
        let (body, is_generated) =
            (function.body.take(), self.program.function(function.definition).is_generated);
        let (origin, first) = (self.progress[id].origin, self.reach.work.len());
        match &body {
            Some(Body::Statements { locals, statements }) => {
                self.reach.types.extend(locals.values().map(|local| local.ty));
                Walker { checker: self, origin, is_generated }.statements(statements);
            }
            Some(Body::Intrinsic { faults, .. }) => {
                faults.iter().for_each(|&fault| self.require(fault, None))
            }
            _ => {}
        }
        self.reach.work[first..].reverse();
        self.functions[id].body = body;
    }

    /// Notes that the program makes objects of exactly `class`.
    pub fn instantiate(&mut self, class: Type, origin: Option<Span>) {
        if class == Type::ERROR || !self.reach.instantiated.insert(class) {
            return;
        }
        self.reach.types.insert(class);
        let Some(definition) = self.types.object_class(class) else { return self.add_member(class, class) };
        if !self.program.classes[definition].type_parameters.is_empty() && !self.is_library_class(definition)
        {
            self.check_class(class, origin);
        }
        for &ancestor in self.hierarchy.order(definition) {
            let holder = self.ancestor_type(class, ancestor);
            self.add_member(holder, class);
        }
    }

    fn add_member(&mut self, holder: Type, class: Type) {
        let Holder { members, selectors, onward } = self.reach.holders.entry(holder).or_default();
        if members.insert(class) {
            self.reach.work.extend(selectors.iter().map(|(&selector, &origin)| Work::Entry {
                selector,
                class,
                origin,
            }));
            onward.clone().into_iter().for_each(|edge| self.pass_on(class, edge));
        }
    }

    fn pass_on(&mut self, class: Type, (holder, is_filtered): (Type, bool)) {
        let protocol = self.class_of(holder).map(|(protocol, _)| protocol).filter(|_| is_filtered);
        if protocol.is_none_or(|protocol| self.is_instance_of(self.unboxed(class), protocol)) {
            self.reach.work.push(Work::Member { holder, class });
        }
    }

    fn add_edge(&mut self, from: Type, edge: (Type, bool)) {
        self.reach.types.insert(edge.0);
        let holder = self.reach.holders.entry(from).or_default();
        if holder.onward.insert(edge) {
            holder.members.clone().into_iter().for_each(|class| self.pass_on(class, edge));
        }
    }

    fn use_selector(&mut self, ty: Type, selector: SelectorId, origin: Option<Span>) {
        let holder = self.reach.holders.entry(ty).or_default();
        if holder.selectors.contains_key(&selector) {
            return;
        }
        holder.selectors.insert(selector, origin);
        // A class has an entry even if it has no objects, since calls are verified against it.
        let own = self.types.object_class(ty).map(|_| ty);
        let classes = holder.members.iter().copied().chain(own);
        self.reach.work.extend(classes.map(|class| Work::Entry { selector, class, origin }));
        self.name_selector(selector);
    }
}

struct Walker<'c, 'p> {
    checker: &'c mut Checker<'p>,
    /// What stands for the places that the user did not write.
    origin: Option<Span>,
    is_generated: bool,
}

impl Walker<'_, '_> {
    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            let (values, blocks) = statement.parts();
            values.into_iter().for_each(|value| self.expression(value));
            blocks.into_iter().for_each(|block| self.statements(block));
        }
    }

    fn expression(&mut self, expression: &Expr) {
        let checker = &mut *self.checker;
        let origin = if self.is_generated || checker.is_library(expression.span) {
            self.origin
        } else {
            Some(expression.span)
        };
        checker.reach.types.insert(expression.ty);
        match &expression.kind {
            ExprKind::New if checker.is_flat(expression.ty) => {}
            ExprKind::New => checker.instantiate(expression.ty, origin),
            ExprKind::Closure(_) => {
                checker.instantiate(expression.ty, origin);
                // One that needs no call to decide its types is checked even if there is none.
                if let TypeKind::Closure(closure) = checker.types.kind(expression.ty).clone()
                    && let [_] = checker.program.function(closure.function).own_type_parameters()
                {
                    let function = checker
                        .instance(closure.function, &[&closure.inherited[..], &[expression.ty]].concat());
                    checker.require(function, origin);
                }
            }
            ExprKind::Generator { function, .. } => {
                checker.instantiate(expression.ty, origin);
                checker.require(*function, origin);
            }
            ExprKind::Call { target: CallTarget::Direct(function), .. } => checker.require(*function, origin),
            ExprKind::Call { target: CallTarget::Virtual { selector, holder, .. }, .. } => {
                checker.use_selector(*holder, *selector, origin)
            }
            ExprKind::IsInstance { class, .. } => _ = checker.reach.types.insert(*class),
            ExprKind::Convert { conversion, .. } => self.conversion(conversion, origin),
            ExprKind::Assume { conversion, fault, .. } => {
                checker.require(*fault, origin);
                self.conversion(conversion, origin);
            }
            ExprKind::Deref { place, .. } => {
                place.if_unset.into_iter().for_each(|fault| checker.require(fault, origin))
            }
            ExprKind::Block { statements, .. } => self.statements(statements),
            _ => {}
        }
        expression.operands().into_iter().for_each(|operand| self.expression(operand));
    }

    fn conversion(&mut self, conversion: &Conversion, origin: Option<Span>) {
        self.checker.reach.types.extend(conversion.tested_class());
        match conversion {
            &Conversion::Enter(from, to) => self.checker.add_edge(from, (to, false)),
            &Conversion::Filter(from, to) => self.checker.add_edge(from, (to, true)),
            Conversion::Box { class, then, .. } | Conversion::Prototype { class, then } => {
                self.checker.instantiate(*class, origin);
                self.checker.note_box(*class, origin);
                self.conversion(then, origin);
            }
            Conversion::Through { function, then } => {
                self.checker.require(*function, origin);
                self.conversion(then, origin);
            }
            &Conversion::Part { from, to, .. } => {
                _ = self.checker.reach.upcasts.entry((from, to)).or_insert(origin)
            }
            &Conversion::Callback(function) => self.checker.require(function, origin),
            Conversion::Wrap { inner, .. } => self.conversion(inner, origin),
            Conversion::WrapByClass(cases) => {
                cases.iter().for_each(|(_, case)| self.conversion(case, origin))
            }
            Conversion::Cases(parts) | Conversion::Tuple(parts) => {
                parts.iter().for_each(|part| self.conversion(part, origin))
            }
            _ => {}
        }
    }
}

impl Statement {
    fn parts(&self) -> (Vec<&Expr>, Vec<&[Statement]>) {
        use Statement::*;
        match self {
            Evaluate(value)
            | Let(_, value)
            | Store { value, .. }
            | Counter(_, value)
            | Advance { step: value, .. } => (vec![value], Vec::new()),
            Return(value) | Rethrow(value) | Raise { exception: value, .. } => (vec![value], Vec::new()),
            SetField { object, value, .. } | StoreAt { address: object, value, .. } => {
                (vec![object, value], Vec::new())
            }
            If { condition, then: body, otherwise } | Loop { condition, body, otherwise } => {
                (vec![condition], vec![body, otherwise])
            }
            Try { body, handler, otherwise, .. } => (Vec::new(), vec![body, handler, otherwise]),
            Ensure { body, cleanup, .. } => (Vec::new(), vec![body, cleanup]),
            Unbind(_) | Break | Continue(_) => Default::default(),
        }
    }
}

impl Expr {
    fn operands(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Field { object: value, .. } | IsSet { object: value, .. } | IsInstance { object: value, .. } => {
                vec![value]
            }
            TupleItem { tuple: value, .. }
            | Captured { closure: value, .. }
            | IsVariant { union: value, .. } => vec![value],
            Convert { value, .. }
            | Assume { value, .. }
            | Block { value, .. }
            | Deref { address: value, .. }
            | Not(value)
            | Yield(value) => vec![value],
            Tuple(values) | Closure(values) | Generator { values, .. } | Call { arguments: values, .. } => {
                values.iter().collect()
            }
            Address(address) => match &**address {
                super::tree::Address::Variable(_) => Vec::new(),
                super::tree::Address::Field { object: value, .. }
                | super::tree::Address::Member { whole: value, .. }
                | super::tree::Address::Copy(value) => vec![value],
            },
            Same(left, right) => vec![left, right],
            If { condition, then, otherwise } => vec![condition, then, otherwise],
            None | Bool(_) | Int(_) | Float(_) | Str(_) | New | Zero | Changes(_) | Unreachable => Vec::new(),
            Parameter(_) | Temporary(_) | Counter(_) | Kept(_) | Load(_) | IsBound(_) => Vec::new(),
        }
    }
}
