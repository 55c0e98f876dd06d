//! On seeded random chains, `eqsat` with its default limits does as well as the dynamic programme, and changes
//! no result.

use fastrand::Rng;
use std::collections::HashMap;
use std::fmt::Write;
use std::process::Command;

const LONGEST_CHAIN: usize = 10;

type Shape = (u64, u64);

/// A product of matrices, of which the one at `i` is `sides[i]` by `sides[i + 1]`.
struct Chain {
    sides: Vec<u64>,
    /// Whether each factor is given as its transpose.
    is_flipped: Vec<bool>,
    has_transposes: bool,
}

impl Chain {
    fn random(rng: &mut Rng, length: usize, longest_side: u64, has_transposes: bool) -> Chain {
        let sides = (0..=length).map(|_| rng.u64(1..=longest_side)).collect();
        Chain {
            sides,
            is_flipped: (0..length).map(|_| has_transposes && rng.bool()).collect(),
            has_transposes,
        }
    }

    /// The shape of the product of the factors from `from` up to `to`, or of its transpose.
    fn shape(&self, from: usize, to: usize, is_flipped: bool) -> Shape {
        if is_flipped { (self.sides[to], self.sides[from]) } else { (self.sides[from], self.sides[to]) }
    }

    /// The textbook's table of the fewest multiplications for each run of factors. With transposes it has a
    /// second entry, for the run's transpose, and going from one to the other costs a step for each element.
    fn fewest_steps(&self) -> u64 {
        let (sides, length) = (&self.sides, self.is_flipped.len());
        let mut best = vec![vec![[0; 2]; length + 1]; length];
        for (from, to) in
            (1..=length).flat_map(|span| (0..=length - span).map(move |from| (from, from + span)))
        {
            let direct = [0, 1].map(|flip| {
                let split_at = |at: usize| {
                    best[from][at][flip] + best[at][to][flip] + sides[from] * sides[at] * sides[to]
                };
                let given = if usize::from(self.is_flipped[from]) == flip { 0 } else { u64::MAX / 2 };
                (from + 1..to).map(split_at).min().unwrap_or(given)
            });
            best[from][to] = match self.has_transposes {
                true => [0, 1].map(|flip| direct[flip].min(direct[1 - flip] + sides[from] * sides[to])),
                false => [direct[0]; 2],
            };
        }
        best[0][length][0]
    }

    /// Writes a run of factors or its transpose, grouped at random, and returns its value.
    fn write(
        &self,
        rng: &mut Rng,
        (from, to): (usize, usize),
        is_flipped: bool,
        code: &mut String,
    ) -> String {
        let is_direct = match to - from {
            1 => is_flipped == self.is_flipped[from],
            _ => !self.has_transposes || rng.u8(..4) > 0,
        };
        let op = if !is_direct {
            format!("transpose {}", self.write(rng, (from, to), !is_flipped, code))
        } else if to - from == 1 {
            let seed = format!("%s{}", code.len());
            writeln!(code, "{seed} = arith.constant {} : i64", rng.u32(..)).unwrap();
            format!("random {seed}")
        } else {
            let at = rng.usize(from + 1..to);
            let [left, right] = [(from, at), (at, to)].map(|run| self.write(rng, run, is_flipped, code));
            if is_flipped { format!("product {right}, {left}") } else { format!("product {left}, {right}") }
        };
        let (name, (rows, columns)) = (format!("%m{}", code.len()), self.shape(from, to, is_flipped));
        writeln!(code, "{name} = matrix.{op} : !matrix.mat<{rows}, {columns}>").unwrap();
        name
    }
}

fn function(rng: &mut Rng, name: &str, chains: &[Chain]) -> String {
    let mut code = format!("func.func @{name}() {{\n");
    for chain in chains {
        let product = chain.write(rng, (0, chain.is_flipped.len()), false, &mut code);
        writeln!(code, "matrix.print {product}").unwrap();
    }
    code + "return\n}\n"
}

/// The steps that the products and transposes of a printed function take.
fn steps(function: &str) -> u64 {
    let (mut shapes, mut total) = (HashMap::<&str, Shape>::new(), 0);
    for line in function.lines() {
        let words: Vec<_> = line.split([' ', ',', '<', '>']).filter(|word| !word.is_empty()).collect();
        let [name, "=", op, operand, .., "!matrix.mat", rows, columns] = words[..] else { continue };
        let (rows, columns) = (rows.parse().unwrap(), columns.parse().unwrap());
        shapes.insert(name, (rows, columns));
        total += match op {
            "matrix.product" => rows * shapes[operand].1 * columns,
            "matrix.transpose" => rows * columns,
            _ => 0,
        };
    }
    total
}

fn terrace(arguments: &[&str], module: &str) -> String {
    let file = tempfile::Builder::new().suffix(".mlir").tempfile().unwrap();
    std::fs::write(&file, module).unwrap();
    let output =
        Command::new(env!("CARGO_BIN_EXE_matrix")).args(arguments).arg(file.path()).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && errors.is_empty(), "{errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// Checks a function for each list of lengths.
fn check_best_order(lengths: impl Iterator<Item = Vec<usize>>, has_transposes: bool) {
    let rng = &mut Rng::with_seed(1);
    let mut cases = Vec::new();
    for (number, lengths) in lengths.enumerate() {
        let chains: Vec<_> =
            lengths.iter().map(|&length| Chain::random(rng, length, 100, has_transposes)).collect();
        cases.push((
            function(rng, &format!("f{number}"), &chains),
            chains.iter().map(Chain::fewest_steps).sum(),
        ));
    }
    let module: String = cases.iter().map(|(text, _)| text.as_str()).collect();
    let output = terrace(&["opt", "-p", "eqsat"], &module);
    let optimized: Vec<_> = output.split("func.func").skip(1).collect();
    assert_eq!(optimized.len(), cases.len());
    for ((written, fewest), optimized) in cases.iter().zip(optimized) {
        assert_eq!(steps(optimized), *fewest, "{written}became{optimized}");
    }
    let wasteful = cases.iter().filter(|(written, fewest)| steps(written) > *fewest).count();
    assert!(2 * wasteful > cases.len(), "only {wasteful} functions had anything to gain");
}

fn single_chains() -> impl Iterator<Item = Vec<usize>> {
    (2..=LONGEST_CHAIN).cycle().take(45).map(|length| vec![length])
}

#[test]
fn the_table_gives_the_known_answer() {
    let sides = vec![10, 30, 5, 60];
    let chain = Chain { sides, is_flipped: vec![false; 3], has_transposes: false };
    assert_eq!(chain.fewest_steps(), 10 * 30 * 5 + 10 * 5 * 60);
}

#[test]
fn a_chain_gets_its_best_order() {
    check_best_order(single_chains(), false);
}

#[test]
fn a_chain_with_transposes_gets_its_best_order() {
    check_best_order(single_chains(), true);
}

#[test]
fn each_of_several_chains_in_a_function_gets_its_best_order() {
    for has_transposes in [false, true] {
        let lengths = [vec![3, 10, 6], vec![LONGEST_CHAIN; 5], vec![5; 20]];
        check_best_order(lengths.into_iter(), has_transposes);
    }
}

/// The elements are small whole numbers, so no order rounds.
#[test]
#[cfg(feature = "llvm")]
fn reordering_changes_no_result() {
    let rng = &mut Rng::with_seed(2);
    let chains: Vec<_> =
        (2..=LONGEST_CHAIN).map(|length| Chain::random(rng, length, 7, length % 3 > 0)).collect();
    let written = function(rng, "main", &chains);
    let optimized = terrace(&["opt", "-p", "eqsat"], &written);
    assert!(steps(&optimized) < steps(&written));
    let [before, after] = [&written, &optimized].map(|module| terrace(&["run", "-O0"], module));
    assert_eq!(before.lines().count() as u64, chains.iter().map(|chain| chain.sides[0]).sum());
    assert_eq!(before, after);
}
