//! Definitions that a call or a decorator makes, such as `namedtuple("Point", "x y")`, as the source they stand for.
//!
//! This is done before names have meanings. The source uses the program's own name for the maker, as a base or as a
//! decorator, so a name that turns out to mean something else is an error there.

use std::cell::RefCell;

use ruff_python_ast::visitor::transformer::{self, Transformer};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::parse::parse_module;
use super::syntax::{items, last_name, string_literal};
use super::tree::{Appended, Module};
use crate::error::ModuleId;
use crate::library::is_listed;

const ENUMS: &str = "Enum IntEnum StrEnum Flag IntFlag";
const MAKERS: [&str; 6] = ["namedtuple", "NamedTuple(", "TypedDict(", "Enum(", "Flag(", "cached_property"];

/// How the name of the method behind a `cached_property` starts.
pub(super) const COMPUTED: &str = "__computed_";
/// How the name of its field ends. Its overrides share the field, as they share an entry of `__dict__` in CPython.
pub(super) const CACHED: &str = "_cached_value_";

pub(super) fn spell_out(id: ModuleId, module: &mut Module, statements: &mut Vec<Stmt>) {
    if !MAKERS.iter().any(|maker| module.text.contains(maker)) {
        return;
    }
    let speller = Speller { id, module: RefCell::new(module) };
    for index in (0..statements.len()).rev() {
        speller.visit_stmt(&mut statements[index]);
        if let Some(base) =
            statements[index].as_class_def_stmt_mut().and_then(|class| speller.made_base(class))
        {
            statements.insert(index, base);
        }
    }
}

struct Speller<'m> {
    id: ModuleId,
    module: RefCell<&'m mut Module>,
}

impl Transformer for Speller<'_> {
    fn visit_stmt(&self, statement: &mut Stmt) {
        match statement {
            Stmt::Assign(assign)
                if let ([Expr::Name(name)], Expr::Call(call)) = (&assign.targets[..], &*assign.value) =>
            {
                let is_named_so =
                    call.arguments.args.first().and_then(string_literal) == Some(name.id.as_str());
                if let Some(mut class) = is_named_so.then(|| self.made_class(&name.id, call)).flatten() {
                    (class.range, class.name.range) = (assign.range, name.range);
                    *statement = class.into();
                }
            }
            Stmt::ClassDef(class) => {
                let properties: Vec<Stmt> = class
                    .body
                    .iter_mut()
                    .filter_map(|each| self.cached_property(each.as_function_def_stmt_mut()?))
                    .flatten()
                    .collect();
                class.body.extend(properties);
                transformer::walk_stmt(self, statement);
            }
            _ => transformer::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&self, _: &mut Expr) {}
}

impl Speller<'_> {
    fn source(&self, node: &impl Ranged) -> String {
        format!("({})", &self.module.borrow().text[node.range()])
    }

    /// Appends the text of a class to the module, where it stands for `place`.
    fn parse(&self, text: &str, place: &impl Ranged) -> Option<ast::StmtClassDef> {
        let mut module = self.module.borrow_mut();
        let start = module.text.len();
        let statements = parse_module(self.id, &format!("{}\n{text}", "#".repeat(start))).ok()?;
        module.appended.push(Appended { start: start + 1, origin: place.start().into(), length: 0 });
        module.text += &format!("\n{text}");
        statements.into_iter().next()?.class_def_stmt()
    }

    /// For `class Point(namedtuple("Point", "x y"))`, a class to put before it.
    fn made_base(&self, class: &mut ast::StmtClassDef) -> Option<Stmt> {
        let (base, name) = (class.arguments.as_mut()?.args.first_mut()?, format!("_{}_fields", class.name));
        let mut made = self.made_class(&name, base.as_call_expr()?)?;
        *base = self.parse(&format!("class C({name}): pass\n"), &*base)?.bases().first()?.clone();
        made.range = ruff_text_size::TextRange::empty(class.start());
        Some(made.into())
    }

    fn made_class(&self, name: &str, call: &ast::ExprCall) -> Option<ast::StmtClassDef> {
        let (maker, listed) = (last_name(&call.func)?, call.arguments.find_argument_value("field_names", 1)?);
        let keyword = |name| call.arguments.find_keyword(name).map(|keyword| &keyword.value);
        let (option, entries) =
            (["defaults", "start", "total"].into_iter().find_map(keyword), entries(listed)?);
        (call.arguments.len() == 2 + usize::from(option.is_some())).then_some(())?;
        let defaults = keyword("defaults").map_or(Some(&[][..]), items)?;
        let first_default = entries.len().checked_sub(defaults.len())?;
        let line = |(index, (member, value)): (usize, (String, Option<&Expr>))| {
            let default =
                index.checked_sub(first_default).map(|index| format!(" = {}", self.source(&defaults[index])));
            let definition = match (maker, value) {
                // All of a bare `tuple` is learnt from the calls, so it stands for any type here.
                ("namedtuple", None) => format!(": tuple{}", default.unwrap_or_default()),
                ("NamedTuple" | "TypedDict", Some(annotation)) => format!(": {}", self.source(annotation)),
                (_, Some(value)) if is_listed(ENUMS, maker) => format!(" = {}", self.source(value)),
                ("StrEnum", None) => format!(" = '{}'", member.to_lowercase()),
                (_, None) if is_listed(ENUMS, maker) => {
                    let step = if maker.ends_with("Flag") { "<<" } else { "+" };
                    format!(
                        " = {} {step} {index}",
                        keyword("start").map_or("1".to_owned(), |start| self.source(start))
                    )
                }
                _ => return None,
            };
            member
                .chars()
                .all(|each| each.is_alphanumeric() || each == '_')
                .then(|| format!("    {member}{definition}\n"))
        };
        let body: String = entries.into_iter().enumerate().map(line).collect::<Option<_>>()?;
        let total = keyword("total").map_or(String::new(), |total| format!(", total={}", self.source(total)));
        self.parse(&format!("class {name}({}{total}):\n{body}", self.source(&*call.func)), call)
    }

    /// Renames the method, and returns a property that calls it once. An override may narrow the result, so the field is
    /// read through a cast, which is spelt as a call of the decorator.
    fn cached_property(&self, method: &mut ast::StmtFunctionDef) -> Option<Vec<Stmt>> {
        let decorators = method.decorator_list.iter().map(|decorator| &decorator.expression);
        let mut decorators = decorators.filter(|each| !matches!(last_name(each), Some("final" | "override")));
        let (Some(decorator), None) = (decorators.next(), decorators.next()) else { return None };
        (last_name(decorator)? == "cached_property").then_some(())?;
        let (name, result) = (&method.name, self.source(method.returns.as_deref()?));
        let field = format!("self.{name}{CACHED}");
        let read = format!("{}({result}, {field})", self.source(decorator));
        let lines = [
            "class C:",
            " @property",
            &format!(" def {name}(self) -> {result}:"),
            &format!("  try: return {read}"),
            "  except AttributeError: pass",
            &format!("  {field}: {result} = self.{COMPUTED}{name}()"),
            &format!("  return {read}"),
            &format!(" @{name}.setter"),
            &format!(" def {name}(self, value: {result}) -> None: {field} = value\n"),
        ];
        let property = self.parse(&lines.join("\n"), name)?.body.into_iter().collect();
        method.name.id = format!("{COMPUTED}{name}").into();
        Some(property)
    }
}

/// The names in `"x y"` or `["x", "y"]`, or with their values, in `[("x", 1)]` or `{"x": 1}`.
fn entries(listed: &Expr) -> Option<Vec<(String, Option<&Expr>)>> {
    if let Some(names) = string_literal(listed) {
        return Some(
            names.replace(',', " ").split_whitespace().map(|name| (name.to_owned(), None)).collect(),
        );
    }
    if let Expr::Dict(entries) = listed {
        return entries
            .iter()
            .map(|entry| Some((string_literal(entry.key.as_ref()?)?.to_owned(), Some(&entry.value))))
            .collect();
    }
    let entry = |item| match items(item) {
        Some([name, value]) => Some((string_literal(name)?.to_owned(), Some(value))),
        _ => Some((string_literal(item)?.to_owned(), None)),
    };
    items(listed)?.iter().map(entry).collect()
}
