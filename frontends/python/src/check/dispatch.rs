//! Selectors for the calls whose target is found at run time.
//!
//! All methods with one selector have one signature, but Python's overrides may differ in defaults,
//! parameters and result. So a selector stands for a name together with the shape and types of a call.
//! Each class that the call may reach gets an entry: the method itself if it fits, or else an adapter.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::Checker;
use super::arguments::{CallSite, Operand};
use super::hierarchy::Found;
use super::relations::Promotion;
use super::tree::{
    Body, CallTarget, Conversion, Expr, ExprKind, Function, FunctionId, Local, SelectorId, Statement, Storage,
};
use super::types::Type;
use crate::error::{Error, Span};
use crate::ids::{Id, Table, define_ids};
use crate::resolve::tree::{self as source, ClassDefId, FunctionDefId, LocalId};

define_ids! {
    /// A selector together with the methods that one search for it may find.
    DispatchId;
}

/// Where the search for a method starts, for an object of a class or of any subclass.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Search {
    From(ClassDefId),
    After { class: ClassDefId, after: ClassDefId },
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Selector<'p> {
    pub name: &'p str,
    /// The keyword and type of each argument after the receiver.
    pub parameters: Vec<(Option<&'p str>, Type)>,
    pub result: Type,
}

/// How one method answers a selector.
struct Plan {
    method: FunctionId,
    /// The parameter that each argument goes to, and its conversion.
    arguments: Vec<(usize, Conversion)>,
    result: Conversion,
}

#[derive(Default)]
pub struct Dispatcher<'p> {
    targets: FxHashMap<(Search, &'p str), Rc<[FunctionDefId]>>,
    results: FxHashMap<(Search, FunctionId), Type>,
    selectors: IndexSet<Selector<'p>>,
    plans: FxHashMap<(SelectorId, FunctionDefId), Rc<Plan>>,
    dispatch_ids: FxHashMap<(Search, SelectorId), DispatchId>,
    /// The targets are taken out once their entries are made.
    dispatches: Table<DispatchId, (SelectorId, Vec<FunctionDefId>)>,
    names: IndexMap<SelectorId, String>,
    name_counts: FxHashMap<&'p str, usize>,
    methods: IndexMap<(ClassDefId, SelectorId), FunctionId>,
}

impl Dispatcher<'_> {
    /// The names of the selectors in use, and the entries of the classes.
    pub fn finish(self) -> (IndexMap<SelectorId, String>, IndexMap<(ClassDefId, SelectorId), FunctionId>) {
        (self.names, self.methods)
    }
}

impl<'p> Checker<'p> {
    /// The methods that a search may find.
    pub fn targets(&mut self, search: Search, name: &'p str) -> Rc<[FunctionDefId]> {
        if let Some(known) = self.dispatcher.targets.get(&(search, name)) {
            return known.clone();
        }
        let (Search::From(top) | Search::After { class: top, .. }) = search;
        let mut targets = Vec::new();
        for class in self.hierarchy.descendants(top) {
            // A class with one base finds what its base does, unless it has a method of its own.
            let may_differ = class == top || self.hierarchy.has_several_bases(class);
            let found = match search {
                Search::From(_) if may_differ || self.program.classes[class].members.contains_key(name) => {
                    self.hierarchy.member(class, name)
                }
                Search::After { after, .. } if may_differ => self.hierarchy.member_after(class, after, name),
                _ => None,
            };
            if let Some(Found::Method(method)) = found
                && !matches!(self.program.function(method).body, source::Body::Refused)
            {
                targets.push(method);
            }
        }
        targets.sort_unstable();
        targets.dedup();
        self.dispatcher.targets.entry((search, name)).or_insert(targets.into()).clone()
    }

    /// Checks that every target can take the call.
    pub fn plan_dispatch(
        &mut self,
        search: Search,
        selector: Selector<'p>,
        targets: &[FunctionDefId],
        span: Span,
    ) -> Result<(DispatchId, SelectorId), Error> {
        let id = SelectorId::from_index(self.dispatcher.selectors.insert_full(selector.clone()).0);
        if let Some(&known) = self.dispatcher.dispatch_ids.get(&(search, id)) {
            return Ok((known, id));
        }
        for &target in targets {
            if !self.dispatcher.plans.contains_key(&(id, target)) {
                let plan = self.plan(&selector, target, span).map_err(|error| {
                    let message =
                        format!("this call may run `{}`, and {}", self.function_name(target), error.message);
                    Error::new(span, message).with_help("every method that a call may reach must accept it")
                })?;
                self.dispatcher.plans.insert((id, target), Rc::new(plan));
            }
        }
        let dispatch = self.dispatcher.dispatches.push((id, targets.to_vec()));
        self.dispatcher.dispatch_ids.insert((search, id), dispatch);
        Ok((dispatch, id))
    }

    fn overload_for(
        &mut self,
        selector: &Selector<'p>,
        first: FunctionDefId,
        span: Span,
    ) -> Result<FunctionDefId, Error> {
        if !self.program.functions[first].is_overloaded {
            return Ok(first);
        }
        let operand = |&(keyword, ty): &(Option<&'p str>, Type)| Operand {
            keyword,
            value: Expr::new(ExprKind::Unreachable, ty, span),
        };
        let operands: Vec<Operand> = selector.parameters.iter().map(operand).collect();
        let call = CallSite {
            operands: &operands,
            class_arguments: Some(&[]),
            expected: None,
            constructs: None,
            span,
        };
        let selection = self.select(first, call)?;
        Ok(self.functions[selection.function].definition)
    }

    /// The result of a call of `method` that may run any of `targets`. An override's `int` stays one.
    pub fn dispatch_result(&mut self, search: Search, method: FunctionId, targets: &[FunctionDefId]) -> Type {
        if let Some(&known) = self.dispatcher.results.get(&(search, method)) {
            return known;
        }
        let declared = self.functions[method].result;
        let mut results = vec![declared];
        for &target in targets {
            let target = self.instance(target, &[]);
            let result = self.functions[target].result;
            let fits = |promotion| self.widening(result, declared, promotion).is_some();
            results.extend((fits(Promotion::Allowed) && !fits(Promotion::Forbidden)).then_some(result));
        }
        let result = self.union(results);
        self.dispatcher.results.insert((search, method), result);
        result
    }

    fn plan(&mut self, selector: &Selector<'p>, target: FunctionDefId, span: Span) -> Result<Plan, Error> {
        let keywords: Vec<Option<&str>> = selector.parameters.iter().map(|&(keyword, _)| keyword).collect();
        let target = self.overload_for(selector, target, span)?;
        let positions = self.match_parameters(target, &self.function_name(target), &keywords, span)?;
        let method = self.instance(target, &[]);
        let (function, definition) = (&self.functions[method], self.program.function(target));
        let mut arguments = Vec::new();
        for (&(_, given), position) in selector.parameters.iter().zip(positions) {
            let (wanted, name) = (function.parameters[position], &definition.parameters[position].name);
            let conversion = self.widening(given, wanted, Promotion::Allowed);
            arguments.push((
                position,
                conversion
                    .ok_or_else(|| self.mismatch(span, &format!("its argument `{name}`"), wanted, given))?,
            ));
        }
        let result = match self.widening(function.result, selector.result, Promotion::Allowed) {
            Some(conversion) => conversion,
            None => {
                // The override itself is usually reported, and then the call needs no error.
                let error = self.mismatch(
                    span,
                    &format!("the result of `{}`", self.function_name(target)),
                    selector.result,
                    function.result,
                );
                self.echoes.push(error);
                Conversion::Impossible
            }
        };
        Ok(Plan { method, arguments, result })
    }

    /// Gives the classes their entries for a call that the program makes.
    pub fn require_dispatch(&mut self, dispatch: DispatchId, origin: Option<Span>) {
        let (id, targets) = &mut self.dispatcher.dispatches[dispatch];
        let (id, targets) = (*id, std::mem::take(targets));
        let name = self.dispatcher.selectors[id.index()].name;
        if !self.dispatcher.names.contains_key(&id) {
            let count = self.dispatcher.name_counts.entry(name).or_default();
            *count += 1;
            self.dispatcher
                .names
                .insert(id, if *count == 1 { name.to_owned() } else { format!("{name}.{count}") });
        }
        for target in targets {
            let Some(class) = self
                .program
                .function(target)
                .class
                .filter(|&class| !self.dispatcher.methods.contains_key(&(class, id)))
            else {
                continue;
            };
            let plan = self.dispatcher.plans[&(id, target)].clone();
            self.require(plan.method, origin);
            let unchanged = (1..self.functions[plan.method].parameters.len())
                .map(|position| (position, Conversion::Identity));
            let fits = plan.result == Conversion::Identity && plan.arguments.iter().cloned().eq(unchanged);
            let entry = if fits { plan.method } else { self.adapter(id, &plan) };
            self.dispatcher.methods.insert((class, id), entry);
        }
    }

    fn adapter(&mut self, id: SelectorId, plan: &Plan) -> FunctionId {
        let (selector, method) =
            (self.dispatcher.selectors[id.index()].clone(), &self.functions[plan.method]);
        let (definition, span) = (method.definition, self.program.function(method.definition).span);
        let symbol = format!("{}.as.{}", method.symbol, self.dispatcher.names[&id]);
        let parameters: Vec<Type> =
            [method.parameters[0]].into_iter().chain(selector.parameters.iter().map(|&(_, ty)| ty)).collect();
        let passed = [(0, Conversion::Identity)].into_iter().chain(plan.arguments.iter().cloned());
        let given = passed.enumerate().map(|(index, (position, conversion))| {
            let value = Expr::new(
                ExprKind::Load(Storage::Local(LocalId::from_index(index))),
                parameters[index],
                span,
            );
            (position, value.converted(conversion, method.parameters[position]))
        });
        let (given, result): (Vec<_>, _) = (given.collect(), method.result);
        let arguments = self.with_defaults(plan.method, given, span);
        let call =
            Expr::new(ExprKind::Call { target: CallTarget::Direct(plan.method), arguments }, result, span);
        let statements = vec![Statement::Return(call.converted(plan.result.clone(), selector.result))];
        let locals = parameters.iter().map(|&ty| Local { ty, is_tested: false }).collect();
        let body = Some(Body::Statements { locals, statements });
        self.add_function(Function {
            symbol,
            definition,
            is_adapter: true,
            type_arguments: [].into(),
            parameters,
            result: selector.result,
            body,
        })
    }
}
