//! Seeded random modules print as text that reads back as the same types, attributes, locations and ops.

use fastrand::Rng;
use terrace_ir::*;

struct Generator {
    rng: Rng,
    cx: Context,
}

impl Generator {
    fn some<T>(&mut self, mut one: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.rng.usize(..4)).map(|_| one(self)).collect()
    }

    fn name(&mut self) -> Ident {
        let characters: Vec<char> = "ab_.$0 \"\\\n{}<>#!%/é".chars().collect();
        let text: String =
            (0..self.rng.usize(1..5)).map(|_| *self.rng.choice(&characters).unwrap()).collect();
        self.cx.ident(&text)
    }

    fn integer_type(&mut self) -> Type {
        let signedness =
            self.rng.choice([Signedness::Signless, Signedness::Signed, Signedness::Unsigned]).unwrap();
        Type::new(&self.cx, TypeKind::Integer(self.rng.u32(1..=64), signedness))
    }

    fn ty(&mut self, depth: u32) -> Type {
        let kind = match self.rng.u8(..if depth == 0 { 3 } else { 5 }) {
            0 => return self.integer_type(),
            1 => return self.rng.choice([Type::F32, Type::F64, Type::INDEX, Type::NONE]).unwrap(),
            2 => TypeKind::Opaque(self.rng.choice(["f16", "tensor<?x2xi8>", "!x.t<\"}\">"]).unwrap().into()),
            3 => TypeKind::Tuple(self.types(depth - 1).into()),
            _ => TypeKind::Function(self.types(depth - 1).into(), self.types(depth - 1).into()),
        };
        Type::new(&self.cx, kind)
    }

    fn types(&mut self, depth: u32) -> Vec<Type> {
        self.some(|this| this.ty(depth))
    }

    fn attr(&mut self, depth: u32) -> Attr {
        let (cx, bits) = (self.cx.clone(), self.rng.u64(..) >> self.rng.u32(..64));
        let kind = match self.rng.u8(..if depth == 0 { 9 } else { 11 }) {
            0 => return Attr::integer(&cx, bits.reverse_bits() as i64 ^ bits as i64, self.integer_type()),
            1 => return Attr::bytes(&cx, &self.some(|this| this.rng.u8(..))),
            2 => AttrKind::Float(bits.rotate_left(self.rng.u32(..64)), Type::F64),
            3 => AttrKind::Float(self.rng.u32(..).into(), Type::F32),
            4 => AttrKind::Unit,
            5 => AttrKind::Type(self.ty(2)),
            6 => AttrKind::Symbol(Symbol(self.name())),
            7 => AttrKind::IntegerArray(Type::I64, self.some(|this| this.rng.i64(..)).into()),
            8 => AttrKind::Location(self.location(2)),
            9 => AttrKind::Array(self.some(|this| this.attr(depth - 1)).into()),
            _ => return Attr::dictionary(&cx, [(self.name(), self.attr(depth - 1))]),
        };
        Attr::new(&cx, kind)
    }

    fn location(&mut self, depth: u32) -> Location {
        let kind = match self.rng.u8(..if depth == 0 { 2 } else { 5 }) {
            0 => return Location::UNKNOWN,
            1 => LocationKind::File(
                self.name(),
                (self.rng.u32(..), self.rng.u32(..)),
                self.rng.bool().then_some((7, 9)),
            ),
            2 => LocationKind::Named(self.name(), self.location(depth - 1)),
            3 => LocationKind::CallSite(self.location(depth - 1), self.location(depth - 1)),
            _ => LocationKind::Fused(self.some(|this| this.location(depth - 1)).into(), None),
        };
        Location::new(&self.cx, kind)
    }

    fn ops(&mut self, b: &mut Rewriter, mut visible: Vec<Value>, depth: u32) {
        for _ in 0..self.rng.usize(1..6) {
            let operands: Vec<Value> =
                self.some(|this| this.rng.choice(&visible).copied()).into_iter().flatten().collect();
            let mut state = OpState::unregistered(b, &format!("x.{}", self.name().text(b)));
            state.operands(&operands).results(&self.types(2));
            let op = b.at(self.location(3)).create(state);
            self.some(|this| b.set_attr(op, this.name().text(&this.cx.clone()), Some(this.attr(3))));
            visible.extend(op.results(b));
            if depth > 0 && self.rng.bool() {
                let nested = builtin::module(b);
                b.in_body_of(nested, |b| {
                    let block = b.append_block(b.root(), &[]);
                    self.ops(b.at_end(block), Vec::new(), depth - 1);
                });
            }
        }
    }
}

/// All that an op says. Interned handles are equal only if what they stand for is.
fn describe(module: &Module) -> Vec<String> {
    let mut ops = Vec::new();
    module.walk_nested(|op, body| {
        let operands: Vec<_> = op.operands(body).iter().map(|operand| operand.index()).collect();
        let attrs: Vec<_> = op.all_attrs(body).collect();
        ops.push(format!("{:?}", (op.name(body), operands, op.result_types(body), attrs, op.location(body))));
    });
    ops
}

#[test]
fn random_modules_read_back_as_they_were() {
    for seed in 0..300 {
        let cx = Context::new([]);
        let mut module = Module::new(&cx, Location::UNKNOWN);
        Generator { rng: Rng::with_seed(seed), cx: cx.clone() }.ops(&mut module.rewriter(), Vec::new(), 2);
        let (mut print, mut read) = (PrintOptions::default(), ParseOptions::default());
        (print.locations, print.generic, read.allow_unregistered) = (true, seed % 2 == 0, true);
        let text = module.print(print);
        let again = parse(&cx, cx.add_source(Source::new("printed", &*text)), 0..text.len(), read);
        let again = again.unwrap_or_else(|error| panic!("seed {seed}: {}\n{text}", error.headline(&cx)));
        assert_eq!(describe(&again), describe(&module), "seed {seed}:\n{text}");
        let mut streamed = Vec::new();
        again.write(print, &mut streamed).unwrap();
        assert_eq!(String::from_utf8(streamed).unwrap(), text, "seed {seed}");
    }
}
