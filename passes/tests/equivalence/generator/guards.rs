//! Small functions about ranges. A value is compared with a limit, and then used, under the test and after it, in
//! ways whose outcome changes just at that limit. So a bound that is off by one, or that leaks, shows.

use super::{
    CHECKED, EXTREMES, I1, I64, INDEX, PARTIAL, PREDICATES, TYPES, Ty, WRAPPING, Writer, edges, number,
};
use fastrand::Rng;

const I8: Ty = ("i8", 8);

/// A function of two integers, and the numbers that are worth giving it.
pub fn guarded_function(rng: &mut Rng, name: &str) -> (String, Vec<i64>) {
    let ty = rng.choice([("i3", 3), I8, I8, I8, ("i32", 32), I64, I64, INDEX]).unwrap();
    let mut writer = Writer::new(rng, ty);
    emit!(writer, "func.func @{name}(%a: {0}, %b: {0}) {{", ty.0);
    for subject in ["%a", "%b"] {
        writer.statement(2, subject, ty);
    }
    emit!(writer, "return\n}}");
    let near_limits =
        writer.limits.iter().flat_map(|limit| [-1, 0, 1].map(|offset| limit.wrapping_add(offset)));
    let numbers = near_limits.chain(edges(ty.1)).collect();
    (writer.text, numbers)
}

impl Writer<'_> {
    pub(super) fn wrapped(&mut self, value: i64, ty: Ty) -> String {
        self.constant(value << (64 - ty.1) >> (64 - ty.1), ty)
    }

    fn near_limit(&mut self, ty: Ty) -> i64 {
        let recent = &self.limits[self.limits.len().saturating_sub(3)..];
        let limit = match (self.rng.choice(recent), self.rng.u8(..8)) {
            (Some(&limit), 3..) => limit,
            (_, 0 | 3..6) => self.rng.i64(-9..20),
            _ => number(self.rng, ty.1),
        };
        limit.wrapping_add(self.pick(&[-1, 0, 0, 1]))
    }

    fn limit(&mut self, ty: Ty) -> String {
        let limit = self.near_limit(ty);
        self.limits.push(limit);
        self.wrapped(limit, ty)
    }

    /// `x` and something else, in either order.
    fn operands(&mut self, x: &str, ty: Ty) -> String {
        let other = if self.rng.u8(..4) == 0 { self.value(ty) } else { self.limit(ty) };
        if self.rng.u8(..3) == 0 {
            format!("{other}, {x} : {}", ty.0)
        } else {
            format!("{x}, {other} : {}", ty.0)
        }
    }

    fn condition(&mut self, depth: u32, x: &str, ty: Ty) -> String {
        let op = match self.rng.u8(..12) {
            0..4 if depth > 0 => {
                let y = if self.rng.bool() { x.to_owned() } else { self.value(ty) };
                let [first, second] = [x, &y].map(|subject| self.condition(depth - 1, subject, ty));
                format!("arith.{} {first}, {second} : i1", self.pick(&["andi", "andi", "ori", "ori", "xori"]))
            }
            4 if depth > 0 => {
                let (inner, truth) = (self.condition(depth - 1, x, ty), self.pick(&[-1, -1, 0]));
                format!("arith.xori {inner}, {} : i1", self.constant(truth, I1))
            }
            5 if depth > 0 => return self.value(I1),
            _ => format!("arith.cmpi {}, {}", self.pick(&PREDICATES), self.operands(x, ty)),
        };
        self.define(I1, op)
    }

    /// A value whose range follows from that of `x`.
    pub(super) fn derived(&mut self, x: &str, ty: Ty) -> String {
        let (name, small) = (ty.0, self.rng.i64(1..i64::from(ty.1.max(2))));
        let op = match self.rng.u8(..16) {
            0..5 => format!("arith.{} {}", self.pick(&WRAPPING), self.operands(x, ty)),
            5..8 => format!("arith.{} {}", self.pick(&EXTREMES), self.operands(x, ty)),
            8..11 => format!("arith.{} {x}, {} : {name}", self.pick(&PARTIAL), self.wrapped(small, ty)),
            11 => format!("arith.{} {}", self.pick(&PARTIAL), self.operands(x, ty)),
            12 => format!(
                "arith.{} {} ",
                self.pick(&WRAPPING[..3]),
                self.operands(x, ty).replace(':', "overflow<nsw> :")
            ),
            13 => format!("arith.select {}, {}", self.condition(0, x, ty), self.operands(x, ty)),
            _ => {
                let between = self.pick(&TYPES);
                self.scope.push((x.to_owned(), ty));
                self.cast(ty, between);
                return self.cast(between, ty);
            }
        };
        self.define(ty, op)
    }

    /// A checked op, with a constant that makes it fail for an `x` near a limit.
    fn checked(&mut self, x: &str, ty: Ty) -> String {
        let (op, limit, smallest) = (self.pick(&CHECKED), self.near_limit(ty), -1i64 << (ty.1 - 1));
        let edge = self.pick(&[smallest, !smallest]);
        let constant = match op {
            _ if self.rng.u8(..3) == 0 => None,
            "add" => Some(edge.wrapping_sub(limit)),
            "sub" => Some(limit.wrapping_sub(edge)),
            "mul" => edge.checked_div(limit),
            _ => Some(self.pick(&[-2, -1, 1, 2, 3, 4, 7, smallest])),
        };
        let operands = match constant {
            Some(constant) => format!("{x}, {} : {}", self.wrapped(constant, ty), ty.0),
            None => self.operands(x, ty),
        };
        // There is no checked arithmetic on one bit.
        self.define(
            ty,
            if ty == I1 { format!("arith.xori {operands}") } else { format!("class.{op} {operands}") },
        )
    }

    fn show(&mut self, value: &str, ty: Ty) {
        let op = if ty == INDEX { "index_cast" } else { "extsi" };
        let wide = if ty == I64 {
            value.to_owned()
        } else {
            self.define(I64, format!("arith.{op} {value} : {} to i64", ty.0))
        };
        emit!(self, "func.call @observe({wide}) : (i64) -> ()");
    }

    /// Shows something that depends on the range of `x`, and returns a value of its type.
    fn probe(&mut self, x: &str, ty: Ty) -> String {
        let x = if self.rng.u8(..3) == 0 { self.derived(x, ty) } else { x.to_owned() };
        let (value, shown) = match self.rng.u8(..10) {
            0..2 => (self.checked(&x, ty), ty),
            2..5 => self.shape_of_a_rule(&x, ty),
            5 => (x.clone(), ty),
            _ => (self.condition(0, &x, ty), I1),
        };
        self.show(&value, shown);
        if shown == ty && self.rng.bool() { value } else { x }
    }

    /// Writes statements in a scope of their own, and returns a value from its end.
    fn under(&mut self, depth: u32, x: &str, ty: Ty) -> String {
        let (outer, mut last) = (self.scope.len(), x.to_owned());
        self.scope.push((x.to_owned(), ty));
        for _ in 0..self.rng.u8(..4) {
            let subject = if self.rng.u8(..4) == 0 { self.value(ty) } else { x.to_owned() };
            last = match depth > 0 && self.rng.u8(..3) == 0 {
                true => self.statement(depth - 1, &subject, ty),
                false => self.probe(&subject, ty),
            };
        }
        self.scope.truncate(outer);
        last
    }

    fn statement(&mut self, depth: u32, x: &str, ty: Ty) -> String {
        let was_structured = self.is_structured;
        self.is_structured |= self.rng.u8(..3) == 0;
        let result = match (self.is_structured, self.rng.u8(..10)) {
            (_, 0) => {
                let condition = self.condition(2, x, ty);
                self.probe(x, ty);
                emit!(self, "class.check {condition}");
                x.to_owned()
            }
            (false, 1..7) => self.guard_of_blocks(depth, x, ty),
            (false, _) => self.wrapping_loop(depth, x, ty),
            (true, 1..7) => self.structured_guard(depth, x, ty),
            (true, _) => self.counted_loop(depth, x, ty),
        };
        self.is_structured = was_structured;
        self.scope.push((result.clone(), ty));
        self.probe(x, ty);
        self.probe(&result, ty)
    }

    /// Either side may go straight to the join, return, or fall into the other.
    fn guard_of_blocks(&mut self, depth: u32, x: &str, ty: Ty) -> String {
        let (condition, [first, second, join], [result]) =
            (self.condition(2, x, ty), self.fresh('^'), self.fresh('%'));
        let form = self.rng.u8(..6);
        let mut targets =
            [first.clone(), if form < 2 { format!("{join}({x} : {})", ty.0) } else { second.clone() }];
        self.rng.shuffle(&mut targets);
        emit!(self, "cf.cond_br {condition}, {}\n{first}:", targets.join(", "));
        let value = self.under(depth, x, ty);
        match form {
            2 => emit!(self, "func.return"),
            3 => emit!(self, "cf.br {second}"),
            _ => emit!(self, "cf.br {join}({value} : {})", ty.0),
        }
        if form >= 2 {
            emit!(self, "{second}:");
            let value = self.under(depth, x, ty);
            emit!(self, "cf.br {join}({value} : {})", ty.0);
        }
        emit!(self, "{join}({result}: {}):", ty.0);
        result
    }

    fn structured_guard(&mut self, depth: u32, x: &str, ty: Ty) -> String {
        let (condition, [result]) = (self.condition(2, x, ty), self.fresh('%'));
        emit!(self, "{result} = scf.if {condition} -> {} {{", ty.0);
        for end in ["} else {", "}"] {
            let value = self.under(depth, x, ty);
            emit!(self, "scf.yield {value} : {}\n{end}", ty.0);
        }
        result
    }

    /// Its counter may wrap, and is tested before or after its step. A second one makes sure that it ends.
    fn wrapping_loop(&mut self, depth: u32, x: &str, ty: Ty) -> String {
        let ([head, test, body, exit], [i, fuel, result], name) = (self.fresh('^'), self.fresh('%'), ty.0);
        let start = if self.rng.u8(..4) == 0 { x.to_owned() } else { self.limit(ty) };
        let (stride, [zero, one, rounds]) =
            (self.pick(&[1, 1, -1, 2, -3]), [0, 1, 5].map(|n| self.constant(n, I64)));
        let (step, outer) = (self.wrapped(stride, ty), self.scope.len());
        emit!(self, "cf.br {head}({start}, {rounds} : {name}, i64)\n{head}({i}: {name}, {fuel}: i64):");
        emit!(
            self,
            "{fuel}.left = arith.cmpi ne, {fuel}, {zero} : i64\n{fuel}.next = arith.subi {fuel}, {one} : i64"
        );
        emit!(self, "cf.cond_br {fuel}.left, {test}, {exit}({i} : {name})\n{test}:");
        let checked = if ty == I1 { "arith.addi" } else { "class.add" };
        let op = self.pick(&["arith.addi", "arith.addi", "arith.subi", "arith.muli", checked]);
        let stepped = self.define(ty, format!("{op} {i}, {step} : {name}"));
        self.limits.extend(self.limits.last().map(|limit| limit.wrapping_add(3 * stride)));
        let tested = if self.rng.bool() { &i } else { &stepped };
        let condition = self.condition(1, tested, ty);
        emit!(self, "cf.cond_br {condition}, {body}, {exit}({tested} : {name})\n{body}:");
        let other = self.under(depth, &i, ty);
        let next = if self.rng.u8(..4) == 0 { other } else { stepped };
        emit!(self, "cf.br {head}({next}, {fuel}.next : {name}, i64)\n{exit}({result}: {name}):");
        self.scope.truncate(outer);
        result
    }

    fn counted_loop(&mut self, depth: u32, x: &str, ty: Ty) -> String {
        let (first, [result, i, carried], name) = (self.near_limit(ty), self.fresh('%'), ty.0);
        let (length, step) = (self.rng.i64(0..4), self.pick(&[1, 1, 2]));
        self.limits.extend([first, first.wrapping_add(length)]);
        let lower = if self.rng.u8(..3) == 0 { x.to_owned() } else { self.wrapped(first, ty) };
        let [length, step] = [length, step].map(|value| self.constant(value, ty));
        let upper = self.define(ty, format!("arith.addi {lower}, {length} : {name}"));
        let range = format!("{} {i} = {lower} to {upper} step {step}", self.pick(&["", "", "unsigned"]));
        emit!(self, "{result} = scf.for {range} iter_args({carried} = {x}) -> ({name}) : {name} {{");
        self.scope.push((carried, ty));
        let next = self.under(depth, &i, ty);
        self.scope.pop();
        emit!(self, "scf.yield {next} : {name}\n}}");
        result
    }
}
