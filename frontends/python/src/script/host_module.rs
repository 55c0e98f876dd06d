//! The source of the module `host`, which has what the hosting program allows.
//!
//! A host may use any name, so all that the module takes from elsewhere has a leading underscore.

use std::fmt::Write;

use rustc_hash::FxHashSet;
use terrace_pipeline::{HostInterface, HostStruct, HostType};

/// A library function is specialised for each argument whose parameter names a protocol. The host has one function for
/// all, so `_fixed` hides the protocol.
const PRELUDE: &str = "\
from typing import Tuple as _tuple, final as _final
from _compiler import extern as _extern
from _floats import float as _float
from _generators import _generator
from _integers import bool as _bool, int as _int
from _lists import list as _list
from _objects import object as _object
from _protocols import _Callable, _Iterator
from _strings import str as _str
type _fixed[T] = T
";

/// The module's text, or why there can be none.
pub fn source(host: &HostInterface) -> Result<String, String> {
    let mut names = FxHashSet::default();
    for name in host.structs.iter().map(|each| each.name).chain(host.functions.iter().map(|each| &*each.name))
    {
        check_name(name)?;
        if !names.insert(name) {
            return Err(format!("the host has two things called `{name}`"));
        }
    }
    let mut text = PRELUDE.to_owned();
    for structure in &host.structs {
        structure.fields.iter().try_for_each(|field| check_name(field.0))?;
        text += &class(structure);
    }
    for function in &host.functions {
        let parameters = function
            .parameters
            .iter()
            .zip(1..)
            .map(|(&ty, number)| format!("argument{number}: {}, ", annotation(ty)));
        let parameters =
            parameters.collect::<String>() + if function.parameters.is_empty() { "" } else { "/" };
        let (name, result) = (&function.name, annotation(function.result));
        _ = writeln!(text, "@_extern('host.{name}')\ndef {name}({parameters}) -> {result}: ...");
    }
    Ok(text)
}

fn check_name(name: &str) -> Result<(), String> {
    let is_word =
        name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') && !name.starts_with('_');
    match is_word
        && ruff_python_parser::parse_expression(name).is_ok_and(|parsed| parsed.expr().is_name_expr())
    {
        true => Ok(()),
        false => Err(format!(
            "a script cannot use the host's name `{}`: it must be an ASCII identifier that is no keyword, and start with a letter",
            name.escape_debug()
        )),
    }
}

/// A class that acts as a dataclass would.
fn class(&HostStruct { name, fields, .. }: &HostStruct) -> String {
    let each = |separator: &str, part: &dyn Fn(&str, String) -> String| {
        fields.iter().map(|&(field, ty)| part(field, annotation(ty))).collect::<Vec<_>>().join(separator)
    };
    let declarations = each("", &|field, ty| format!("    {field}: {ty}\n"));
    let parameters = each("", &|field, ty| format!(", {field}: {ty}"));
    let assignments = each("", &|field, _| format!("; _self.{field} = {field}"));
    let shown = each(", ", &|field, _| format!("{field}={{_self.{field}!r}}"));
    let compared = each("", &|field, _| format!(" and _self.{field} == _other.{field}"));
    format!(
        "@_final
class {name}:
{declarations}    def __init__(_self{parameters}) -> None: pass{assignments}
    def __repr__(_self) -> _str: return f'{name}({shown})'
    def __eq__(_self, _other: {name}, /) -> _bool: return True{compared}
"
    )
}

fn annotations(types: &[HostType]) -> String {
    types.iter().map(|&ty| annotation(ty) + ",").collect()
}

fn annotation(ty: HostType) -> String {
    match ty {
        HostType::Bool => "_bool".to_owned(),
        HostType::Int => "_int".to_owned(),
        HostType::Float => "_float".to_owned(),
        HostType::Text => "_str".to_owned(),
        HostType::Object => "_object".to_owned(),
        HostType::Optional(&some) => format!("{} | None", annotation(some)),
        HostType::List(&item) => format!("_list[{}]", annotation(item)),
        HostType::Tuple(items) => {
            format!("_tuple[({})]", annotations(items))
        }
        HostType::Struct(structure) => structure.name.to_owned(),
        HostType::Callback(parameters, &result) => {
            format!("_fixed[_Callable[[{}], {}]]", annotations(parameters), annotation(result))
        }
        HostType::Coroutine(&[item, HostType::Unit, HostType::Unit]) => {
            format!("_fixed[_Iterator[{}]]", annotation(item))
        }
        HostType::Coroutine(parts) => format!("_generator[{}]", annotations(parts)),
        // If that is not what the host meant, it finds out from the function's type.
        _ => "None".to_owned(),
    }
}
