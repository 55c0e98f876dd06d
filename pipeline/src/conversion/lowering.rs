//! The short way to write a pass that is only patterns and type rules.

use crate::pass::declaration_methods;
use crate::{Conversion, Pass, PassInfo, TypeConverter};
use terrace_ir::{Diagnostics, Module, Op, OpDef, OpView, Rewrite, Rewriter, Type, TypeView};

/// A pass that applies one [`Conversion`]. It is declared to remove each op that it has a pattern for, and
/// each type that it has a rule for.
pub struct Lowering {
    info: PassInfo,
    conversion: Conversion<'static>,
}

impl Lowering {
    /// A lowering called `name`, by convention `x-to-y`.
    pub fn new(name: &str) -> Lowering {
        Lowering { info: PassInfo::new(name), conversion: Conversion::new() }
    }

    declaration_methods!(.info);

    /// See [`Conversion::pattern`].
    pub fn pattern<T: OpView>(
        self,
        pattern: impl Fn(T, &mut Rewriter) -> Rewrite + Send + Sync + 'static,
    ) -> Self {
        Lowering { info: self.info.removes(T::def().name), conversion: self.conversion.pattern(pattern) }
    }

    /// See [`Conversion::pattern_for`].
    pub fn pattern_for(
        self,
        def: &OpDef,
        pattern: impl Fn(Op, &mut Rewriter) -> Rewrite + Send + Sync + 'static,
    ) -> Self {
        Lowering { info: self.info.removes(def.name), conversion: self.conversion.pattern_for(def, pattern) }
    }

    /// See [`Conversion::convert_type`].
    pub fn convert_type<T: TypeView>(
        self,
        rule: impl Fn(T, &TypeConverter) -> Type + Send + Sync + 'static,
    ) -> Self {
        let info = self.info.removes(&*format!("!{}", T::def().name));
        Lowering { info, conversion: self.conversion.convert_type(rule) }
    }

    /// See [`Conversion::convert_types`].
    pub fn convert_types(
        self,
        rule: impl Fn(Type, &TypeConverter) -> Option<Type> + Send + Sync + 'static,
    ) -> Self {
        Lowering { conversion: self.conversion.convert_types(rule), ..self }
    }
}

impl Pass for Lowering {
    fn info(&self) -> PassInfo {
        self.info.clone()
    }

    fn run(&self, module: &mut Module) -> Result<(), Diagnostics> {
        self.conversion.apply(module)
    }
}
