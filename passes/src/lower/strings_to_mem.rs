//! `strings-to-mem`: each distinct string becomes a constant global, laid out as docs/runtime.md says.

use rustc_hash::FxHashMap;
use terrace_dialects::mem::DataLayout;
use terrace_dialects::{class, mem};
use terrace_ir::{Attr, AttrCodec, Diagnostics, Ident, Module, Op, Rewriter, Symbol, Type};
use terrace_pipeline::{Conversion, Pass, PassContext, PassInfo};

pub(super) struct StringsToMem;

impl Pass for StringsToMem {
    fn info(&self) -> PassInfo {
        PassInfo::new("strings-to-mem")
            .summary("Turns strings into constant globals of the runtime's layout.")
            .removes(["class.string", "!class.str"])
            .needs_absent(["class.def", "!class.union"])
            .introduces(mem::DIALECT)
    }

    fn run(&self, module: &mut Module, _: &PassContext) -> Result<(), Diagnostics> {
        let (layout, globals): (_, Vec<mem::Global>) =
            (module.analysis::<DataLayout>(), module.top_level_of().collect());
        let mut literals = Vec::new();
        module.walk_nested(|op, body| {
            literals.extend(op.view::<class::StringLiteral>(body).map(|op| op.value(body)))
        });
        let mut pool = Pool::default();
        let b = &mut module.rewriter();
        for global in globals {
            let value = global.value(b).map(|value| pool.replace_strings(b, value, global.ty(b), &layout));
            b.set_attr(global, "value", value);
        }
        literals.into_iter().for_each(|text| _ = pool.global(b, text));
        Conversion::new()
            .convert_type(|_: class::Str, types| mem::untyped_pointer(types))
            .pattern(|op: class::StringLiteral, b| {
                let address = mem::address_of(b, pool.globals[&op.value(b)], mem::untyped_pointer(b));
                b.replace(Op::from(op), &[address])
            })
            .apply(module)
    }
}

#[derive(Default)]
struct Pool {
    globals: FxHashMap<Ident, Symbol>,
}

impl Pool {
    fn global(&mut self, b: &mut Rewriter, text: Ident) -> Symbol {
        let number = self.globals.len();
        *self.globals.entry(text).or_insert_with(|| {
            let code_points: Vec<u32> = text.text(b).chars().map(u32::from).collect();
            let width = match code_points.iter().max() {
                None | Some(..=0xFF) => 1,
                Some(..=0xFFFF) => 2,
                _ => 4,
            };
            let bytes: Vec<u8> =
                code_points.iter().flat_map(|code| code.to_le_bytes().into_iter().take(width)).collect();
            let header = [(code_points.len() as i64, Type::I64), (0, Type::I32), (width as i64, Type::I32)];
            let data = mem::Array { element: Type::I8, length: bytes.len() as u32 }.intern(b);
            let ty = Type::tuple(b, &[Type::I64, Type::I32, Type::I32, data]);
            let value = Attr::array(
                b,
                header
                    .map(|(value, ty)| Attr::integer(b, value, ty))
                    .into_iter()
                    .chain([Attr::bytes(b, &bytes)]),
            );
            let symbol = b.unused_symbol(&format!("string.{number}"));
            mem::global(b, symbol, ty, true, Some(value));
            symbol
        })
    }

    /// The initial `value` of a `ty`, with the address of each string in its place.
    fn replace_strings(&mut self, b: &mut Rewriter, value: Attr, ty: Type, layout: &DataLayout) -> Attr {
        if let Some(text) = Ident::read(Some(value), b).filter(|_| ty.is::<class::Str>(b)) {
            let global = self.global(b, text);
            return Attr::symbol(b, global);
        }
        let Some(items) = value.as_array(b).map(<[Attr]>::to_vec) else { return value };
        let types = (0..).map_while(|index| layout.element(ty, index));
        let items: Vec<Attr> = items
            .into_iter()
            .zip(types)
            .map(|(item, ty)| self.replace_strings(b, item, ty, layout))
            .collect();
        Attr::array(b, items)
    }
}
