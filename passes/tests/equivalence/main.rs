//! Seeded random functions compute the same before and after each generic pass, on any number of threads.

mod generator;
mod integers;
mod interpreter;

use fastrand::Rng;
use interpreter::{End, Outcome, run};
use terrace_ir::{Module, ParseOptions, Source, parse, verify};
use terrace_passes::Passes;
use terrace_pipeline::{PassInfo, PassManager, Pipeline, Registry, Request};

const SEEDS: u64 = 60;

/// `TERRACE_SEEDS` makes a longer search.
fn seeds(by_default: u64) -> u64 {
    std::env::var("TERRACE_SEEDS")
        .map_or(by_default, |count| count.parse().expect("TERRACE_SEEDS is a number"))
}

fn registry() -> Registry {
    let mut registry = Registry::default();
    registry.plugin(Passes);
    registry
}

/// The passes that work on any level, and leave a module at its own.
fn generic_passes(registry: &Registry) -> Vec<&str> {
    let lowers =
        |pass: &PassInfo| pass.facts().iter().any(|(fact, kinds)| *fact == "removes" && kinds != "scf");
    let has_a_level = |pass: &PassInfo| pass.facts().iter().any(|(fact, _)| *fact == "needs present");
    registry
        .passes()
        .filter(|pass| !lowers(pass) && !has_a_level(pass) && !pass.name().starts_with("vm-"))
        .map(PassInfo::name)
        .collect()
}

fn read(registry: &Registry, text: &str) -> Module {
    let cx = registry.context();
    let source = cx.add_source(Source::new("random.mlir", text));
    let module = parse(&cx, source, 0..text.len(), ParseOptions::default()).map_err(Into::into);
    module
        .and_then(|module| verify(&module).map(|()| module))
        .unwrap_or_else(|errors| panic!("{errors:?} in\n{text}"))
}

fn transformed(registry: &Registry, original: &Module, passes: &str) -> Module {
    let (mut module, mut request) = (original.clone(), Request::default());
    request.passes = Pipeline::parse(registry, &module, passes).unwrap();
    let outcome = PassManager::new(registry).run(&request, &mut module);
    outcome.unwrap_or_else(|error| panic!("{passes} failed: {error:?} on\n{original}"));
    assert!(module.take_reports().is_empty(), "{passes} gave a warning on\n{original}");
    module
}

/// A pass may give any value for poison, and do anything once the behaviour is undefined.
fn refines(after: &Outcome, before: &Outcome) -> bool {
    let agree =
        after.seen.iter().zip(&before.seen).all(|(after, before)| before.is_none() || after == before);
    before.end == End::Undefined
        || (after.end == before.end && after.seen.len() == before.seen.len() && agree)
}

#[test]
fn each_generic_pass_keeps_what_random_functions_compute() {
    let registry = registry();
    let passes = generic_passes(&registry);
    let (mut returned, mut changes) = (0, vec![0; passes.len()]);
    for seed in 0..seeds(SEEDS) {
        let rng = &mut Rng::with_seed(seed);
        let original = read(&registry, &generator::module(rng));
        let inputs: Vec<[u64; 2]> =
            (0..4).map(|_| [(); 2].map(|()| generator::number(rng, 64) as u64)).collect();
        let expected: Vec<Outcome> = inputs.iter().map(|input| run(&original, "main", input)).collect();
        returned += expected.iter().filter(|outcome| outcome.end == End::Returned).count();
        let check = |module: &Module, passes: &str| {
            for (input, before) in inputs.iter().zip(&expected) {
                let after = run(module, "main", input);
                let case = format_args!("seed {seed}, {passes}, input {input:?}");
                assert!(refines(&after, before), "{case}: {before:?} became {after:?}\n{original}\n{module}");
            }
        };
        let text = original.to_string();
        for (pass, changes) in passes.iter().zip(&mut changes) {
            let module = transformed(&registry, &original, pass);
            *changes += usize::from(module.to_string() != text);
            check(&module, pass);
        }
        let mut mixed = passes.repeat(2);
        rng.shuffle(&mut mixed);
        check(&transformed(&registry, &original, &mixed.join(",")), &mixed.join(","));
    }
    assert!(returned as u64 > 2 * seeds(SEEDS), "only {returned} runs reached their end");
    passes.iter().zip(changes).for_each(|(pass, changes)| assert!(changes > 0, "{pass} never had work"));
}

#[test]
fn eqsat_keeps_what_guarded_arithmetic_computes() {
    const FUNCTIONS: usize = 10;
    let registry = registry();
    let (mut ends, mut checks) = (Vec::new(), [0, 0]);
    for seed in 0..seeds(SEEDS / 3) {
        let rng = &mut Rng::with_seed(seed);
        let functions: Vec<_> =
            (0..FUNCTIONS).map(|number| generator::guarded_function(rng, &format!("f{number}"))).collect();
        let text: String = functions.iter().map(|function| function.0.as_str()).collect();
        let original = read(&registry, &format!("func.func private @observe(i64)\n{text}"));
        let passes = ["eqsat", "eqsat,eqsat", "canonicalize,cse,eqsat,licm"][seed as usize % 3];
        let optimized = transformed(&registry, &original, passes);
        for (count, module) in checks.iter_mut().zip([&original, &optimized]).filter(|_| passes == "eqsat") {
            *count += module.to_string().matches("= class.").count();
        }
        for (number, (text, numbers)) in functions.iter().enumerate() {
            for _ in 0..24 {
                let input = [(); 2].map(|()| *rng.choice(numbers).unwrap());
                let [before, after] = [&original, &optimized]
                    .map(|module| run(module, &format!("f{number}"), &input.map(|number| number as u64)));
                let case = format_args!("seed {seed}, {passes}, @f{number}{input:?}");
                assert!(refines(&after, &before), "{case}: {before:?} became {after:?}\n{text}\n{optimized}");
                ends.push(before.end);
            }
        }
    }
    let share = |end| 100 * ends.iter().filter(|&&found| found == end).count() / ends.len();
    let shares = [End::Returned, End::Failed].map(share);
    assert!(shares[0] > 30 && shares[1] > 10, "{shares:?} percent of runs return and fail");
    assert!(4 * checks[1] < 3 * checks[0], "of {} checked ops, {} are left", checks[0], checks[1]);
}

#[test]
fn folding_agrees_with_running_at_the_edges_of_each_width() {
    let registry = registry();
    for (ty, width) in [("i1", 1), ("i2", 2), ("i13", 13), ("i64", 64)] {
        let edges = generator::edges(width);
        for op in generator::binary_ops().into_iter().filter(|op| width > 1 || !op.starts_with("class.")) {
            let original = read(&registry, &generator::table(&op, ty, &edges));
            let folded = transformed(&registry, &original, "canonicalize");
            for name in original
                .top_level()
                .filter(|op| !op.is_private(&original))
                .filter_map(|op| op.symbol(&original))
            {
                for &input in &edges {
                    let [before, after] = [&original, &folded].map(|m| run(m, name.text(m), &[input as u64]));
                    let case = format_args!("{op} on {ty} in @{}({input})", name.text(&original));
                    assert!(refines(&after, &before), "{case}: {before:?} became {after:?}");
                }
            }
        }
    }
}

#[test]
fn output_is_the_same_on_one_thread_and_on_many() {
    let registry = registry();
    let passes = generic_passes(&registry).repeat(2).join(",");
    let pools = [1, 4].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    for seed in 0..SEEDS / 6 {
        let text = generator::module(&mut Rng::with_seed(seed));
        let optimize = || transformed(&registry, &read(&registry, &text), &passes).to_string();
        assert_eq!(pools[0].install(optimize), pools[1].install(optimize), "seed {seed}");
    }
}
