//! The symbols, fields and selectors of the IR. An assembly chooses its names freely, so each is given a prefix and made
//! unique. A `#` only ever comes from here.

use crate::places::printable;
use crate::tree::{Definition, Program, Routine};
use crate::world::{Field, Method, Origin, Ty, World};
use rustc_hash::FxHashMap;
use terrace_ir::{Context, Ident, Symbol};

#[derive(Default)]
pub(super) struct Names {
    pub(super) classes: FxHashMap<Ty, Symbol>,
    pub(super) structs: FxHashMap<Ty, Symbol>,
    pub(super) functions: FxHashMap<Routine, Symbol>,
    pub(super) statics: FxHashMap<Field, Symbol>,
    pub(super) fields: FxHashMap<Field, Ident>,
    pub(super) selectors: FxHashMap<Method, Ident>,
}

/// How often each name has been given out.
#[derive(Default)]
struct Namer(FxHashMap<String, usize>);

impl Namer {
    fn unique(&mut self, cx: &Context, wanted: &str) -> Ident {
        let name = printable(wanted).replace('#', "_");
        match self.0.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => cx.ident(&name),
            count => cx.ident(&format!("{name}#{count}")),
        }
    }
}

impl Names {
    pub(super) fn new(cx: &Context, world: &World, program: &Program) -> Names {
        let (mut names, [mut symbols, mut members]) = (Names::default(), [(); 2].map(|()| Namer::default()));
        let mut symbol = |owner: Ty, name: String| {
            let is_of_program = world.def_of(owner).is_none_or(|def| def.origin == Origin::Program);
            Symbol(symbols.unique(cx, &format!("{}.{name}", if is_of_program { "app" } else { "core" })))
        };
        let field_name =
            |field: Field| format!("{}.{}", world.describe(world[field].owner), world.field_def(field).name);
        for (ty, layout) in world.structs() {
            names.structs.insert(ty, symbol(ty, world.describe(ty)));
            let mut own = Namer::default();
            names.fields.extend(
                layout.fields.keys().map(|&field| (field, own.unique(cx, world.field_def(field).name))),
            );
        }
        for (&ty, class) in &program.classes {
            let suffix = if world.is_value(ty) { ".box" } else { "" };
            names.classes.insert(ty, symbol(ty, world.describe(ty) + suffix));
            names
                .fields
                .extend(class.fields.iter().map(|&field| (field, members.unique(cx, &field_name(field)))));
            names.selectors.extend(
                class.slots.keys().map(|&slot| (slot, members.unique(cx, &world.describe_method(slot)))),
            );
        }
        names.statics.extend(
            program.statics.iter().map(|&field| (field, symbol(world[field].owner, field_name(field)))),
        );
        for (&routine, function) in &program.functions {
            let name = match routine {
                Routine::Method(method) if matches!(function.definition, Definition::Runtime) => {
                    cx.symbol(world.method_def(method).name)
                }
                Routine::Method(method) => symbol(world[method].owner, world.describe_method(method)),
                Routine::Forward(class, method) => {
                    symbol(class, format!("{}.box.{}", world.describe(class), world.method_def(method).name))
                }
                Routine::Invoke(class) => symbol(class, world.describe(class) + ".Invoke"),
                Routine::Entry => cx.symbol("cil.Entry"),
            };
            names.functions.insert(routine, name);
        }
        names
    }
}
