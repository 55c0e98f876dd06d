//! The short way to write a pass that is only patterns and type rules.

use crate::declaration::{Foresight, declaration_methods};
use crate::rewrite::key;
use crate::{Conversion, Kinds, Pass, PassContext, PassInfo, TypeConverter};
use terrace_ir::{
    Body, Diagnostics, Module, Op, OpDef, OpView, Rewrite, Rewriter, Type, TypeView, builtin, traits,
};

/// A pass that applies one [`Conversion`]. It is declared to remove each op that it has a pattern for, and
/// each type that it has a rule for.
pub struct Lowering {
    info: PassInfo,
    conversion: Conversion<'static>,
    matched: Vec<&'static OpDef>,
}

impl Lowering {
    /// A lowering called `name`, by convention `x-to-y`.
    pub fn new(name: &str) -> Lowering {
        Lowering { info: PassInfo::new(name), conversion: Conversion::new(), matched: Vec::new() }
    }

    declaration_methods!(.info);

    /// None of these kinds is left after the pass. An op among them that no pattern lowers is an error.
    pub fn removes(self, kinds: impl Into<Kinds>) -> Self {
        let kinds = kinds.into();
        Lowering {
            info: self.info.removes(kinds.clone()),
            conversion: self.conversion.illegal(kinds),
            ..self
        }
    }

    /// See [`Conversion::pattern`].
    pub fn pattern<T: OpView, F>(mut self, pattern: F) -> Self
    where
        F: Fn(T, &mut Rewriter) -> Rewrite + Send + Sync + 'static,
    {
        self.matched.push(T::def());
        Lowering { conversion: self.conversion.pattern(pattern), ..self }
    }

    /// See [`Conversion::pattern_for`].
    pub fn pattern_for<F>(mut self, def: &'static OpDef, pattern: F) -> Self
    where
        F: Fn(Op, &mut Rewriter) -> Rewrite + Send + Sync + 'static,
    {
        self.matched.push(def);
        Lowering { conversion: self.conversion.pattern_for(def, pattern), ..self }
    }

    /// See [`Conversion::legal_if`]. As some ops of the kind `T` stay, the pass is not declared to remove it.
    pub fn legal_if<T: OpView>(self, is_legal: impl Fn(T, &Body) -> bool + Send + Sync + 'static) -> Self {
        Lowering { conversion: self.conversion.legal_if(is_legal), ..self }
    }

    /// See [`Conversion::only_legal`].
    pub fn only_legal(self, kinds: impl Into<Kinds>) -> Self {
        Lowering { conversion: self.conversion.only_legal(kinds), ..self }
    }

    /// See [`Conversion::may_leave_casts`].
    pub fn may_leave_casts(self) -> Self {
        let info = self.info.introduces(builtin::UnrealizedConversionCast::def().name);
        Lowering { info, conversion: self.conversion.may_leave_casts(), ..self }
    }

    /// See [`Conversion::convert_type`].
    pub fn convert_type<T: TypeView>(
        self,
        rule: impl Fn(T, &TypeConverter) -> Type + Send + Sync + 'static,
    ) -> Self {
        Lowering { conversion: self.conversion.convert_type(rule), ..self }
            .removes(&*format!("!{}", T::def().name))
    }

    /// See [`Conversion::convert_any_type`].
    pub fn convert_any_type(
        self,
        rule: impl Fn(Type, &TypeConverter) -> Option<Type> + Send + Sync + 'static,
    ) -> Self {
        Lowering { conversion: self.conversion.convert_any_type(rule), ..self }
    }

    /// See [`Conversion::split_type`].
    pub fn split_type<T: TypeView>(
        self,
        rule: impl Fn(T, &TypeConverter) -> Vec<Type> + Send + Sync + 'static,
    ) -> Self {
        Lowering { conversion: self.conversion.split_type(rule), ..self }
            .removes(&*format!("!{}", T::def().name))
    }
}

impl Pass for Lowering {
    fn info(&self) -> PassInfo {
        let conversion = &self.conversion;
        let always = self.matched.iter().filter(|def| !conversion.conditions.contains_key(&key(def)));
        let mut info = self.info.clone().removes(always.map(|def| def.name).collect::<Kinds>());
        if conversion.splits_types {
            info.declared.foresight = info.declared.foresight.max(Foresight::AddsTupleOps);
        }
        info.declared.works_on_functions = conversion.type_rules.is_empty()
            && !self.matched.iter().any(|def| def.has::<traits::IsolatedFromAbove>());
        info
    }

    fn run(&self, module: &mut Module, cx: &PassContext) -> Result<(), Diagnostics> {
        match cx.step.function_kind() {
            Some(_) => cx.for_each_function(module, &|b| self.conversion.convert_function(b)),
            None => self.conversion.apply(module),
        }
    }
}
