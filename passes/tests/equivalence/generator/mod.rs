//! Writes random modules whose functions always end. Operands are mostly recent values and edge cases, so that
//! there is much to fold and to merge.

macro_rules! emit {
    ($writer:ident, $($format:tt)*) => { $writer.text += &(format!($($format)*) + "\n") };
}

mod guards;
mod shapes;

pub use guards::guarded_function;

use fastrand::Rng;

type Ty = (&'static str, u32);

const I1: Ty = ("i1", 1);
const I64: Ty = ("i64", 64);
const INDEX: Ty = ("index", 64);
const TYPES: [Ty; 9] = [I1, ("i3", 3), ("i8", 8), ("i16", 16), ("i32", 32), ("i63", 63), I64, I64, INDEX];

const WRAPPING: [&str; 6] = ["addi", "subi", "muli", "andi", "ori", "xori"];
const EXTREMES: [&str; 4] = ["minsi", "maxsi", "minui", "maxui"];
const PARTIAL: [&str; 7] = ["shli", "shrsi", "shrui", "divsi", "divui", "remsi", "remui"];
const CHECKED: [&str; 5] = ["add", "sub", "mul", "floordiv", "mod"];
const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
const HELPERS: usize = 3;

const PRELUDE: &str = "
func.func private @observe(i64)
func.func private @bump(%slot: !mem.ptr<i64>) {
  %old = mem.load %slot : i64
  %new = arith.addi %old, %old : i64
  mem.store %new, %slot : i64
  return
}
";

/// The signed integers of `width` bits at which ops change their ways.
pub fn edges(width: u32) -> Vec<i64> {
    let smallest = -1i64 << (width - 1);
    let mut edges = vec![smallest, -3, -1, 0, 1, 2, width.into(), !smallest];
    edges.retain(|edge| (smallest..=!smallest).contains(edge));
    edges.sort_unstable();
    edges.dedup();
    edges
}

pub fn number(rng: &mut Rng, width: u32) -> i64 {
    if rng.u8(..4) == 0 { rng.i64(..) >> (64 - width) } else { rng.choice(edges(width)).unwrap() }
}

/// How each op on two integers starts.
pub fn binary_ops() -> Vec<String> {
    let arith = WRAPPING.iter().chain(&EXTREMES).chain(&PARTIAL).map(|name| format!("arith.{name}"));
    let comparisons = PREDICATES.map(|predicate| format!("arith.cmpi {predicate},"));
    arith.chain(comparisons).chain(CHECKED.map(|name| format!("class.{name}"))).collect()
}

/// A function for each way to give `op` two of `constants` and its parameter.
pub fn table(op: &str, ty: &str, constants: &[i64]) -> String {
    let result = if op.contains("cmpi") { "i1" } else { ty };
    let operands = || constants.iter().map(Some).chain([None]);
    let function = |(number, pair): (usize, [Option<&i64>; 2])| {
        let define = |(name, value): (&str, Option<&i64>)| match value {
            Some(value) => (format!("{name} = arith.constant {value} : {ty}\n"), name.to_owned()),
            None => (String::new(), "%x".to_owned()),
        };
        let [(first, a), (second, b)] = [("%a", pair[0]), ("%b", pair[1])].map(define);
        let code = format!("{first}{second}%r = {op} {a}, {b} : {ty}\nreturn %r : {result}");
        format!("func.func @f{number}(%x: {ty}) -> {result} {{\n{code}\n}}\n")
    };
    operands().flat_map(|a| operands().map(move |b| [a, b])).enumerate().map(function).collect()
}

/// A module whose `@main` takes two `i64`.
pub fn module(rng: &mut Rng) -> String {
    let mut text = PRELUDE.to_owned();
    for callable in 0..=HELPERS {
        let header =
            if callable == HELPERS { "@main".to_owned() } else { format!("private @helper{callable}") };
        let mut writer = Writer { text, callable, ..Writer::new(rng, I64) };
        writer.function(&header);
        text = writer.text;
    }
    text
}

struct Writer<'a> {
    rng: &'a mut Rng,
    text: String,
    scope: Vec<(String, Ty)>,
    slots: Vec<(String, Ty)>,
    names: usize,
    /// How many helpers there are so far. Calling only those rules out recursion.
    callable: usize,
    /// Whether the region being written allows only one block.
    is_structured: bool,
    /// The constants that values have been compared with.
    limits: Vec<i64>,
}

impl<'a> Writer<'a> {
    /// For a function whose parameters `%a` and `%b` are of `ty`.
    fn new(rng: &'a mut Rng, ty: Ty) -> Self {
        let (scope, (text, slots, limits)) =
            (vec![("%a".to_owned(), ty), ("%b".to_owned(), ty)], Default::default());
        Writer { rng, text, scope, slots, names: 0, callable: 0, is_structured: false, limits }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn fresh<const N: usize>(&mut self, sigil: char) -> [String; N] {
        std::array::from_fn(|_| {
            self.names += 1;
            format!("{sigil}n{}", self.names)
        })
    }

    fn define(&mut self, ty: Ty, op: String) -> String {
        let [name] = self.fresh('%');
        emit!(self, "{name} = {op}");
        self.scope.push((name.clone(), ty));
        name
    }

    fn constant(&mut self, value: i64, ty: Ty) -> String {
        self.define(ty, format!("arith.constant {value} : {}", ty.0))
    }

    fn value(&mut self, ty: Ty) -> String {
        let recent = self.scope.iter().rev().filter(|value| value.1 == ty).take(self.rng.usize(1..8));
        let recent: Vec<String> = recent.map(|value| value.0.clone()).collect();
        match self.rng.choice(recent) {
            Some(name) if self.rng.u8(..5) > 0 => name,
            None if self.rng.bool() => self.cast(I64, ty),
            _ => {
                let value = number(self.rng, ty.1);
                self.constant(value, ty)
            }
        }
    }

    fn cast(&mut self, from: Ty, to: Ty) -> String {
        let value = self.value(from);
        let op = match () {
            () if from == to => return value,
            () if from == INDEX || to == INDEX => "index_cast",
            () if from.1 > to.1 => "trunci",
            () => self.pick(&["extsi", "extui"]),
        };
        self.define(to, format!("arith.{op} {value} : {} to {}", from.0, to.0))
    }

    fn observe(&mut self, ty: Ty) {
        let value = self.cast(ty, I64);
        emit!(self, "func.call @observe({value}) : (i64) -> ()");
    }

    fn function(&mut self, header: &str) {
        emit!(self, "func.func {header}(%a: i64, %b: i64) -> i64 {{");
        for ty in [I64, I64, self.pick(&TYPES)] {
            let ([slot], value) = (self.fresh('%'), self.value(ty));
            emit!(self, "{slot} = mem.alloca {0}\nmem.store {value}, {slot} : {0}", ty.0);
            self.slots.push((slot, ty));
        }
        let [result] = self.nested(if self.callable == HELPERS { 3 } else { 1 }, &[], [I64]);
        emit!(self, "return {result} : i64\n}}");
    }

    /// Writes statements in a scope that has `arguments`, and returns values from its end.
    fn nested<const N: usize>(
        &mut self,
        depth: u32,
        arguments: &[(&String, Ty)],
        types: [Ty; N],
    ) -> [String; N] {
        let outer = self.scope.len();
        self.scope.extend(arguments.iter().map(|&(name, ty)| (name.clone(), ty)));
        for _ in 0..self.rng.u32(depth / 2 * depth..=3 + depth * 2) {
            let ty = self.pick(&TYPES);
            match self.rng.u8(..3) {
                0 if depth > 0 => self.control(depth - 1, ty),
                0 => self.effect(ty),
                _ => (0..self.rng.u8(1..5)).for_each(|_| self.arithmetic(ty)),
            }
            if self.rng.u8(..3) == 0 {
                self.effect(ty);
            }
        }
        let results = types.map(|ty| self.value(ty));
        self.scope.truncate(outer);
        results
    }

    fn arithmetic(&mut self, ty: Ty) {
        let (a, b, name) = (self.value(ty), self.value(ty), ty.0);
        let (result, op) = match self.rng.u8(..100) {
            0..50 => (ty, format!("arith.{} {a}, {b} : {name}", self.pick(&WRAPPING))),
            50..52 => (ty, format!("arith.{} {a}, {b} overflow<nsw> : {name}", self.pick(&WRAPPING[..3]))),
            52..57 => (ty, format!("arith.{} {a}, {b} : {name}", self.pick(&EXTREMES))),
            57..69 => (I1, format!("arith.cmpi {}, {a}, {b} : {name}", self.pick(&PREDICATES))),
            69..77 => (ty, format!("arith.select {}, {a}, {b} : {name}", self.value(I1))),
            77..84 if ty != I1 => {
                let small = self.rng.i64(1..i64::from(ty.1));
                let small = self.constant(small, ty);
                (ty, format!("arith.{} {a}, {small} : {name}", self.pick(&PARTIAL)))
            }
            84..88 => {
                let ([result, overflowed], op) = (self.fresh('%'), self.pick(&CHECKED[..3]));
                emit!(self, "{result}, {overflowed} = mem.{op}_overflow {a}, {b} : {name}");
                return self.scope.extend([(result, ty), (overflowed, I1)]);
            }
            _ => {
                let between = self.pick(&TYPES);
                return drop((self.cast(ty, between), self.cast(between, ty)));
            }
        };
        (0..self.pick(&[1, 1, 1, 2])).for_each(|_| drop(self.define(result, op.clone())));
    }

    fn effect(&mut self, ty: Ty) {
        let (slot, content) = self.slots[self.rng.usize(..self.slots.len())].clone();
        let (a, b, name) = (self.value(ty), self.value(ty), ty.0);
        match self.rng.u8(..100) {
            0..25 => drop(self.define(content, format!("mem.load {slot} : {}", content.0))),
            25..45 => {
                let value = self.value(content);
                emit!(self, "mem.store {value}, {slot} : {}", content.0);
            }
            45..50 => emit!(self, "func.call @bump({}) : (!mem.ptr<i64>) -> ()", self.slots[0].0),
            50..60 if self.callable > 0 => {
                let (a, b, helper) = (self.value(I64), self.value(I64), self.rng.usize(..self.callable));
                self.define(I64, format!("func.call @helper{helper}({a}, {b}) : (i64, i64) -> i64"));
            }
            60 if ty != I1 => {
                let op = self.pick(&CHECKED);
                self.define(ty, format!("class.{op} {a}, {b} : {name}"));
            }
            61..66 if !self.is_structured => {
                // A division that must not leave the test which guards it.
                let (zero, [divide, join], [result]) =
                    (self.constant(0, ty), self.fresh('^'), self.fresh('%'));
                let is_safe = self.define(I1, format!("arith.cmpi ne, {b}, {zero} : {name}"));
                emit!(self, "cf.cond_br {is_safe}, {divide}, {join}({a} : {name})\n{divide}:");
                emit!(self, "{result}.q = arith.divui {a}, {b} : {name}\ncf.br {join}({result}.q : {name})");
                emit!(self, "{join}({result}: {name}):");
                self.scope.push((result, ty));
            }
            _ => self.observe(ty),
        }
    }

    fn control(&mut self, depth: u32, ty: Ty) {
        let was_structured = self.is_structured;
        self.is_structured |= self.rng.u8(..3) == 0;
        let result = match (self.is_structured, self.rng.u8(..5)) {
            (false, 0..3) => self.diamond(depth, ty),
            (false, _) => self.block_loop(depth, ty),
            (true, 0..3) => self.structured_if(depth, ty),
            (true, _) => self.structured_loop(depth, ty),
        };
        self.is_structured = was_structured;
        self.scope.push((result, ty));
    }

    fn diamond(&mut self, depth: u32, ty: Ty) -> String {
        let (condition, value, name) = (self.value(I1), self.value(ty), ty.0);
        let ([left, right, join], [first, second, result]) = (self.fresh('^'), self.fresh('%'));
        emit!(self, "cf.cond_br {condition}, {left}({value} : {name}), {right}({value} : {name})");
        for (block, argument) in [(left, first), (right, second)] {
            emit!(self, "{block}({argument}: {name}):");
            let [passed] = match self.rng.u8(..6) {
                0 | 1 => [argument],
                _ => self.nested(depth, &[(&argument, ty)], [ty]),
            };
            emit!(self, "cf.br {join}({passed} : {name})");
        }
        emit!(self, "{join}({result}: {name}):");
        result
    }

    fn bounds(&mut self) -> [String; 3] {
        [0, self.rng.i64(0..4), 1].map(|value| self.constant(value, I64))
    }

    /// A loop of blocks, which may have a second way in.
    fn block_loop(&mut self, depth: u32, ty: Ty) -> String {
        let ([start, end, step], initial, name) = (self.bounds(), self.value(ty), ty.0);
        let ([head, body, exit], [i, x, j, y]) = (self.fresh('^'), self.fresh('%'));
        let passed = format!("({start}, {initial} : i64, {name})");
        let is_reducible = self.rng.u8(..4) > 0;
        if is_reducible {
            emit!(self, "cf.br {head}{passed}");
        } else {
            let condition = self.value(I1);
            emit!(self, "cf.cond_br {condition}, {head}{passed}, {body}{passed}");
        }
        emit!(self, "{head}({i}: i64, {x}: {name}):\n{i}.more = arith.cmpi slt, {i}, {end} : i64");
        emit!(
            self,
            "cf.cond_br {i}.more, {body}({i}, {x} : i64, {name}), {exit}\n{body}({j}: i64, {y}: {name}):"
        );
        let [next] = self.nested(depth, &[(&j, I64), (&y, ty)], [ty]);
        emit!(self, "{j}.next = arith.addi {j}, {step} : i64");
        emit!(self, "cf.br {head}({j}.next, {next} : i64, {name})\n{exit}:");
        x
    }

    fn structured_if(&mut self, depth: u32, ty: Ty) -> String {
        let (condition, [result], name) = (self.value(I1), self.fresh('%'), ty.0);
        emit!(self, "{result} = scf.if {condition} -> {name} {{");
        for end in ["} else {", "}"] {
            let [value] = self.nested(depth, &[], [ty]);
            emit!(self, "scf.yield {value} : {name}\n{end}");
        }
        result
    }

    fn structured_loop(&mut self, depth: u32, ty: Ty) -> String {
        let ([start, end, step], initial, name) = (self.bounds(), self.value(ty), ty.0);
        let [result, i, x, j, y] = self.fresh('%');
        if self.rng.bool() {
            let range = format!("{i} = {start} to {end} step {step}");
            emit!(self, "{result} = scf.for {range} iter_args({x} = {initial}) -> ({name}) : i64 {{");
            let [next] = self.nested(depth, &[(&i, I64), (&x, ty)], [ty]);
            emit!(self, "scf.yield {next} : {name}\n}}");
            return result;
        }
        emit!(
            self,
            "{result}:2 = scf.while ({i} = {start}, {x} = {initial}) : (i64, {name}) -> (i64, {name}) {{"
        );
        emit!(
            self,
            "{i}.more = arith.cmpi slt, {i}, {end} : i64\nscf.condition({i}.more) {i}, {x} : i64, {name}"
        );
        emit!(self, "}} do {{\n^bb0({j}: i64, {y}: {name}):");
        let [next] = self.nested(depth, &[(&j, I64), (&y, ty)], [ty]);
        emit!(self, "{j}.next = arith.addi {j}, {step} : i64\nscf.yield {j}.next, {next} : i64, {name}\n}}");
        format!("{result}#1")
    }
}
