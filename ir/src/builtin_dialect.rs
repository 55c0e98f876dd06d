//! The builtin dialect: the only one that the IR itself knows.

use crate::constraints::Any;
use crate::traits::*;
use crate::{Diagnostic, Fold, Folder, SymbolName, Verifier, dialect};

dialect! {
    /// The ops that every module needs.
    #[upstream]
    builtin {
        /// Holds functions, classes and globals, which refer to each other by symbol.
        #[traits(IsolatedFromAbove, SymbolTable, NoTerminator, GraphRegions, DefaultDialect)]
        #[syntax("($sym_name^)? attr_dict_with_keyword $body")]
        #[verify(verify_module)]
        op module[sym_name?: SymbolName] regions(body);

        /// Gives values other types for the time of a conversion, which removes it again.
        #[traits(Pure)]
        #[syntax("($inputs^ `:` type($inputs))? `to` type($outputs) attr_dict")]
        #[fold(fold_cast)]
        op unrealized_conversion_cast(inputs: [Any]) -> (outputs: [Any]);
    }
}

/// A cast to the same types, or back to those before an earlier cast, does nothing.
fn fold_cast(cast: builtin::UnrealizedConversionCast, f: &Folder) -> Option<Fold> {
    let inputs = cast.inputs(f);
    let earlier = inputs.first()?.defined_by::<builtin::UnrealizedConversionCast>(f);
    let earlier = earlier.filter(|earlier| earlier.outputs(f).eq(inputs.iter().copied()));
    let mut sources = std::iter::once(cast).chain(earlier);
    let source = sources.find(|source| source.operand_types(f) == cast.result_types(f))?;
    Some(source.inputs(f).iter().copied().collect())
}

fn verify_module(module: builtin::Module, v: &Verifier) -> Result<(), Diagnostic> {
    let Some(body) = module.body(v) else { return Ok(()) };
    match body.entry() {
        Some(entry) if entry.next(body).is_none() && entry.arguments(body).is_empty() => Ok(()),
        _ => Err(module.error(v, "must hold one block with no arguments")),
    }
}
