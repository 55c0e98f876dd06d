//! Runs the ops that the generator writes, and those that passes make of them.

use crate::integers::{Bits, binary, checked, compare, overflowing, signed, wrap};
use std::collections::HashMap;
use terrace_ir::{Body, Module, Op, Region, Symbol, Value};

/// Far more than any generated function takes.
const MAX_STEPS: usize = 2_000_000;

const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum End {
    Returned,
    Failed,
    Undefined,
}

#[derive(Debug)]
pub struct Outcome {
    /// What went to functions without a body, and then what was returned.
    pub seen: Vec<Bits>,
    pub end: End,
}

pub fn run(module: &Module, function: &str, arguments: &[u64]) -> Outcome {
    let mut machine = Machine { module, memory: Vec::new(), seen: Vec::new(), steps: 0 };
    let results = machine.call(module.symbol(function), arguments.iter().copied().map(Some).collect());
    let end = results.map(|results| machine.seen.extend(results)).err().unwrap_or(End::Returned);
    Outcome { seen: machine.seen, end }
}

struct Machine<'a> {
    module: &'a Body,
    memory: Vec<Bits>,
    seen: Vec<Bits>,
    steps: usize,
}

struct Frame<'a> {
    body: &'a Body,
    values: HashMap<Value, Bits>,
}

fn defined(bits: Bits) -> Result<u64, End> {
    bits.ok_or(End::Undefined)
}

impl Machine<'_> {
    fn call(&mut self, function: Symbol, arguments: Vec<Bits>) -> Result<Vec<Bits>, End> {
        let body = self.module.lookup(function).and_then(|op| op.body(self.module)).unwrap();
        if body.entry().is_none() {
            self.seen.extend(arguments);
            return Ok(Vec::new());
        }
        let arguments = arguments.into_iter().zip(body.entry().unwrap().arguments(body));
        let narrow = |(bits, value): (Bits, &Value)| {
            bits.map(|bits| wrap(bits.into(), value.ty(body).integer_width(body).unwrap_or(64)))
        };
        self.region(body.root(), arguments.map(narrow).collect(), &mut Frame { body, values: HashMap::new() })
    }

    /// Returns the operands of the terminator that leaves the region.
    fn region(&mut self, region: Region, mut passed: Vec<Bits>, frame: &mut Frame) -> Result<Vec<Bits>, End> {
        let body = frame.body;
        let Some(mut block) = region.entry(body) else { return Ok(Vec::new()) };
        let read = |values: &[Value], frame: &Frame| values.iter().map(|value| frame.values[value]).collect();
        loop {
            frame.values.extend(block.arguments(body).iter().copied().zip(passed));
            let terminator = block.last_op(body).unwrap();
            for op in block.ops(body).filter(|&op| op != terminator) {
                let results = self.op(op, read(op.operands(body), frame), frame)?;
                frame.values.extend(op.results(body).zip(results));
            }
            self.steps += 1;
            assert!(self.steps < MAX_STEPS, "a function does not end");
            let operands: Vec<Bits> = read(terminator.operands(body), frame);
            let (next, values) = match terminator.name(body) {
                "cf.br" => terminator.successor(body, 0),
                "cf.cond_br" => terminator.successor(body, usize::from(defined(operands[0])? == 0)),
                _ => return Ok(operands),
            };
            (block, passed) = (next, read(values, frame));
        }
    }

    fn op(&mut self, op: Op, x: Vec<Bits>, frame: &mut Frame) -> Result<Vec<Bits>, End> {
        let body = frame.body;
        let width_of = |value: Value| value.ty(body).integer_width(body).unwrap();
        let (width, result_width) = (|| width_of(op.operands(body)[0]), || width_of(op.result(body, 0)));
        let integer = |name: &str| op.attr(body, name).unwrap().as_integer(body).unwrap();
        let result = match op.name(body).split_once('.').unwrap() {
            ("func", "call") => {
                return self.call(op.attr(body, "callee").unwrap().as_symbol(body).unwrap(), x);
            }
            ("scf", name) => return self.structured(name, op, x, frame),
            ("arith", "constant") => Some(wrap(integer("value").into(), result_width())),
            ("arith", "select") => x[0].and_then(|condition| x[2 - condition as usize]),
            ("arith", "extui" | "trunci") => x[0].map(|bits| wrap(bits.into(), result_width())),
            ("arith", "extsi" | "index_cast") => x[0].map(|bits| wrap(signed(bits, width()), result_width())),
            ("arith", "cmpi") => {
                let predicate = PREDICATES[integer("predicate") as usize];
                x[0].zip(x[1]).map(|(a, b)| compare(predicate, a, b, width()).into())
            }
            ("arith", name) => binary(name, x[0], x[1], width(), op.attr(body, "overflowFlags").is_some())?,
            ("class", "check") => return if defined(x[0])? == 1 { Ok(Vec::new()) } else { Err(End::Failed) },
            ("class", name) => Some(checked(name, defined(x[0])?, defined(x[1])?, width())?),
            ("mem", "zero") => Some(0),
            ("mem", "load") => self.memory[defined(x[0])? as usize],
            ("mem", "store") => {
                self.memory[defined(x[1])? as usize] = x[0];
                None
            }
            ("mem", "alloca") => *frame.values.entry(op.result(body, 0)).or_insert_with(|| {
                self.memory.push(None);
                Some(self.memory.len() as u64 - 1)
            }),
            ("mem", name) if name.ends_with("_overflow") => {
                let pair = x[0].zip(x[1]).map(|(a, b)| overflowing(name, a, b, width()));
                return Ok(vec![pair.map(|pair| pair.0), pair.map(|pair| pair.1.into())]);
            }
            _ => panic!("the interpreter does not know {}", op.name(body)),
        };
        Ok(vec![result])
    }

    fn structured(
        &mut self,
        name: &str,
        op: Op,
        mut x: Vec<Bits>,
        frame: &mut Frame,
    ) -> Result<Vec<Bits>, End> {
        let regions = op.regions(frame.body);
        match name {
            "if" => self.region(regions[usize::from(defined(x[0])? == 0)], Vec::new(), frame),
            "execute_region" => self.region(regions[0], Vec::new(), frame),
            "for" => {
                let mut carried = x.split_off(3);
                let width = op.operands(frame.body)[0].ty(frame.body).integer_width(frame.body).unwrap();
                let is_unsigned = op.attr(frame.body, "unsignedCmp").is_some();
                let read = |bits| {
                    defined(bits).map(|bits| if is_unsigned { bits.into() } else { signed(bits, width) })
                };
                for counter in (read(x[0])?..read(x[1])?).step_by(defined(x[2])? as usize) {
                    carried.insert(0, Some(wrap(counter, width)));
                    carried = self.region(regions[0], carried, frame)?;
                }
                Ok(carried)
            }
            _ => loop {
                x = self.region(regions[0], x, frame)?;
                if defined(x.remove(0))? == 0 {
                    return Ok(x);
                }
                x = self.region(regions[1], x, frame)?;
            },
        }
    }
}
