//! `mutate-assemblies FIRST COUNT EVERY FILE...` damages the files with each seed from FIRST on. Each result must be
//! refused, or give valid IR. One seed in EVERY is also run, as a hosted script with limits. A panic, a crash or a
//! hang fails, and the file is kept as `SEED.dll`.
#![forbid(unsafe_code)]

mod mutation;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use terrace_pipeline::{Input, Limits, Registry};
use terrace_vm::embed::{ErrorKind, Host};

/// Far longer than any one takes, even in a debug build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Refused,
    Loaded,
    Ran,
    Failed,
}

fn registry() -> Registry {
    let mut registry = Registry::default();
    registry.plugin(terrace_passes::Passes).plugin(terrace_cil::Cil).plugin(terrace_vm::Vm);
    registry
}

fn load(registry: &Registry, host: Option<&Host>, bytes: &[u8]) -> Outcome {
    let (cx, frontend) =
        (registry.context(), registry.find_frontend("dll").expect("the plugin reads assemblies"));
    let Ok(module) = frontend.compile(&cx, Input::new("mutant.dll", bytes)) else { return Outcome::Refused };
    if let Err(errors) = terrace_ir::verify(&module) {
        panic!("the IR is not valid: {}", errors[0].headline(&cx));
    }
    match host.map(|host| host.load("mutant.dll", bytes)) {
        None => Outcome::Loaded,
        // A script has more roots than a program, so the front end may refuse it. Only that names an instruction.
        Some(Err(error)) if error.kind() == ErrorKind::Compile => {
            assert!(
                error.message().contains(" at IL_"),
                "what the front end accepts is refused later: {error}"
            );
            Outcome::Refused
        }
        Some(_) => Outcome::Ran,
    }
}

fn keep(seed: u64, bytes: &[u8], what: &str) {
    eprintln!("seed {seed} {what}");
    if let Err(error) = std::fs::write(format!("{seed}.dll"), bytes) {
        eprintln!("cannot keep it: {error}");
    }
}

fn try_seed(seed: u64, bytes: &[u8], attempt: impl FnOnce() -> Outcome) -> Outcome {
    let (done, waiting) = channel::<()>();
    let outcome = std::thread::scope(|scope| {
        scope.spawn(move || {
            if waiting.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                keep(seed, bytes, "hangs");
                std::process::exit(1);
            }
        });
        let outcome = catch_unwind(AssertUnwindSafe(attempt));
        drop(done);
        outcome
    });
    outcome.unwrap_or_else(|_| {
        keep(seed, bytes, "panics");
        Outcome::Failed
    })
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let numbers: Option<Vec<u64>> = arguments.iter().take(3).map(|number| number.parse().ok()).collect();
    let files: Result<Vec<Vec<u8>>, _> = arguments.iter().skip(3).map(std::fs::read).collect();
    let (Some(&[first, count, every @ (1..)]), Ok(files @ [_, ..])) = (numbers.as_deref(), files.as_deref())
    else {
        eprintln!("usage: mutate-assemblies FIRST COUNT EVERY FILE...");
        return ExitCode::from(2);
    };
    let limits = Limits::default().steps(200_000).depth(200).heap(8 << 20);
    let (registry, host) = (registry(), Host::new(self::registry()).on_print(|_| {}).limits(limits));
    let run = |seed: u64| {
        let bytes = mutation::mutate(&files[fastrand::Rng::with_seed(!seed).usize(..files.len())], seed);
        try_seed(seed, &bytes, || load(&registry, seed.is_multiple_of(every).then_some(&host), &bytes))
    };
    // Not rayon: a thread of its that waits within one seed takes on others, and the first then seems to hang.
    let next = AtomicU64::new(first);
    let seeds = || {
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|seed| seed - first < count)
    };
    let outcomes: Vec<Outcome> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> =
            (0..cores).map(|_| scope.spawn(|| seeds().map(run).collect::<Vec<_>>())).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("each seed's panic is caught")).collect()
    });
    let [refused, loaded, ran, failed] = [Outcome::Refused, Outcome::Loaded, Outcome::Ran, Outcome::Failed]
        .map(|wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count());
    println!("{refused} refused, {} loaded of which {ran} were run, {failed} failed", loaded + ran);
    ExitCode::from(u8::from(failed > 0))
}
