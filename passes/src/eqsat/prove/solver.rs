//! Z3, as a process that reads SMT-LIB. Nothing links it, so only `rules check` needs it to be there.

use super::script::Script;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use terrace_ir::{Diagnostic, Location};

/// How much work one question may take, in Z3's own count, which does not depend on the machine's load.
const WORK_LIMIT: u64 = 100_000_000;

/// Sorting sums and products proves most algebra at once, where bits would take hours.
const STRATEGY: &str = "(then simplify propagate-values solve-eqs (using-params simplify :som true :bv_sort_ac true) \
                        fpa2bv simplify propagate-values qfbv)";

pub(super) enum Answer {
    Possible,
    Impossible,
    Unknown,
}

pub(super) struct Solver {
    process: Child,
    output: BufReader<ChildStdout>,
    /// How many functions have been defined, each of which needs a name of its own.
    functions: usize,
}

fn failure(problem: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Location::UNKNOWN, format!("Z3 failed: {problem}"))
}

impl Solver {
    pub(super) fn start() -> Result<Solver, Diagnostic> {
        let program = std::env::var_os("Z3").unwrap_or("z3".into());
        let started = Command::new(&program)
            .args(["-in", "-smt2"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = started.map_err(|problem| {
            Diagnostic::error(Location::UNKNOWN, format!("cannot start `{}`: {problem}", program.display()))
                .with_help("install Z3 (on Debian, the package z3), or set Z3 to its path")
        })?;
        let output = BufReader::new(process.stdout.take().ok_or_else(|| failure("it has no output"))?);
        Ok(Solver { process, output, functions: 0 })
    }

    /// Sends `commands`, and returns what they print.
    fn ask(&mut self, commands: &str) -> Result<String, Diagnostic> {
        let input = self.process.stdin.as_mut().ok_or_else(|| failure("it has no input"))?;
        writeln!(input, "{commands}\n(echo \"done\")").and_then(|()| input.flush()).map_err(failure)?;
        let mut answer = String::new();
        while !answer.ends_with("done\n") {
            if self.output.read_line(&mut answer).map_err(failure)? == 0 {
                return Err(failure(format!("it ended early. {answer}")));
            }
        }
        Ok(answer.trim_end_matches("done\n").trim().to_owned())
    }

    /// Whether `goal` can hold together with what `script` asserts.
    pub(super) fn solve(&mut self, script: &Script, goal: &str) -> Result<Answer, Diagnostic> {
        let script = script.commands();
        let commands = format!(
            "(reset)\n(set-option :rlimit {WORK_LIMIT})\n{script}(assert {goal})\n(check-sat-using {STRATEGY})"
        );
        match &*self.ask(&commands)? {
            "sat" => Ok(Answer::Possible),
            "unsat" => Ok(Answer::Impossible),
            "unknown" => Ok(Answer::Unknown),
            other if other.contains("resource limit") || other.contains("canceled") => Ok(Answer::Unknown),
            other => Err(failure(other)),
        }
    }

    /// The first of `rows` whose values, given to the unknowns of `script`, make that and `goal` hold.
    pub(super) fn find<'r>(
        &mut self,
        script: &Script,
        goal: &str,
        rows: &'r [Vec<String>],
    ) -> Result<Option<&'r [String]>, Diagnostic> {
        self.functions += 1;
        let name = format!("f{}", self.functions);
        let call = |row: &Vec<String>| match row.is_empty() {
            true => format!("(simplify {name})"),
            false => format!("(simplify ({name} {}))", row.join(" ")),
        };
        let calls: String = rows.iter().map(call).collect();
        let answers = self.ask(&format!("(define-fun {name} {})\n{calls}", script.predicate(goal)))?;
        if answers.contains("(error") {
            return Err(failure(answers));
        }
        Ok(answers.lines().zip(rows).find(|(answer, _)| *answer == "true").map(|(_, row)| &row[..]))
    }

    /// The truth or the bits that `term` has in the last answer.
    pub(super) fn value(&mut self, term: &str) -> Result<u64, Diagnostic> {
        let answer = self.ask(&format!("(eval {term} :completion true)"))?;
        let bits = |prefix, radix| u64::from_str_radix(answer.strip_prefix(prefix)?, radix).ok();
        let truth = answer.parse::<bool>().ok().map(u64::from);
        truth.or_else(|| bits("#x", 16)).or_else(|| bits("#b", 2)).ok_or_else(|| failure(&answer))
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.process.wait();
    }
}
