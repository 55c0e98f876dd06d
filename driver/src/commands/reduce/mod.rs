//! `reduce`: tries smaller and smaller modules, and keeps each on which a command still fails.

mod edits;
mod test;

use crate::cli::Reduce;
use crate::diagnostics::tell;
use crate::failure::Failure;
use crate::files::write_text;
use crate::outputs::{check_distinct, is_stream};
use crate::session::Session;
use edits::{EDITS, Edit};
use rustc_hash::FxHashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use terrace_ir::{Module, verify};
use terrace_pipeline::{Pipeline, Request};
use test::Test;

/// Passes that make a module smaller. Each may also hide the fault, so they are tried one at a time.
const CLEANUPS: [&str; 7] =
    ["symbol-dce", "mem2reg,dce", "simplify-cfg", "dce", "inline,symbol-dce", "cse", "canonicalize"];

/// It falls with each module that is kept, so the search ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
struct Size {
    /// The ops that are not constants.
    work: usize,
    ops: usize,
    /// Operands, successors and attributes.
    parts: usize,
}

impl Size {
    fn of(module: &Module) -> Size {
        let mut size = Size::default();
        module.walk_nested(|op, body| {
            size.work += usize::from(!edits::is_constant(op, body));
            size.ops += 1;
            size.parts += op.operands(body).len() + op.successors(body).len() + op.all_attrs(body).count();
        });
        size
    }
}

struct Search<'a> {
    session: &'a Session<'a>,
    options: &'a Reduce,
    test: Test<'a>,
    best: Module,
    size: Size,
    /// The hashes of the texts that have been tested.
    tried: FxHashSet<u64>,
}

pub(super) fn reduce(session: &Session, options: &Reduce) -> Result<(), Failure> {
    let best = session.module(&session.load(&options.input)?)?;
    check_distinct(&session.files_read(&options.input.file), &[("output", Some(&options.output))])?;
    let (test, first) = (Test::new(options, &best.to_string())?, Size::of(&best));
    tell(&format!("keeping this failure: {}\n", test.description()));
    let mut search = Search { session, options, test, best, size: first, tried: FxHashSet::default() };
    search.save_progress()?;
    loop {
        let before = search.size;
        search.clean_up(&CLEANUPS)?;
        // Coarse cuts of every kind go first, as each makes the fine ones fewer and quicker.
        let mut width = search.size.ops.next_power_of_two();
        while width > 0 {
            EDITS.iter().try_for_each(|&edit| search.sweep(edit, width))?;
            width = if width > 4 { width / 4 } else { width / 2 };
        }
        if search.size == before {
            break;
        }
    }
    search.save()?;
    let (left, runs) = (search.size.ops, search.tried.len() + 1);
    tell(&format!("reduced {} ops to {left}, in {runs} runs of the command\n", first.ops));
    if search.size.ops == 0 {
        let message = "the command fails so on an empty module too, so the fault may lie in the command";
        session.cx.log().report(terrace_ir::Diagnostic::new(
            terrace_ir::Severity::Warning,
            terrace_ir::Location::UNKNOWN,
            message,
        ));
    }
    Ok(())
}

impl Search<'_> {
    /// Tries `edit` on each run of `width` ops, from the last to the first, so that uses go before what they use.
    fn sweep(&mut self, edit: Edit, width: usize) -> Result<(), Failure> {
        let mut start = 0;
        while start < self.size.ops {
            let mut candidate = self.best.clone();
            if edits::apply(&mut candidate, edit, start..start + width) && self.offer(candidate)? {
                self.clean_up(&["dce,simplify-cfg,symbol-dce"])?;
            } else {
                start += width;
            }
        }
        Ok(())
    }

    fn clean_up(&mut self, pipelines: &[&str]) -> Result<(), Failure> {
        for pipeline in pipelines {
            let (mut request, mut candidate) = (Request::default(), self.best.clone());
            request.passes = Pipeline::parse(self.session.registry, &self.session.cx, pipeline)?;
            // The fault that is being hunted may be in one of these.
            if self.session.run_passes(&mut candidate, &request, false, &mut []).is_ok() {
                self.offer(candidate)?;
            }
            self.session.cx.take_reports();
        }
        Ok(())
    }

    /// Keeps `candidate` if it is smaller, valid, and still fails.
    fn offer(&mut self, mut candidate: Module) -> Result<bool, Failure> {
        let size = Size::of(&candidate);
        if size >= self.size || verify(&candidate).is_err() {
            return Ok(false);
        }
        let text = candidate.to_string();
        let is_new = self.tried.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&text));
        let activity = format!("testing a cut of {} ops", self.size.ops);
        if !is_new || !self.session.cx.log().during(&activity, || self.test.still_fails(&text))? {
            return Ok(false);
        }
        candidate.compact();
        (self.best, self.size) = (candidate, size);
        self.save_progress().map(|()| true)
    }

    /// A stream would get every version.
    fn save_progress(&self) -> Result<(), Failure> {
        let output = &self.options.output;
        if (is_stream(output) && !output.is_dir()) || output.starts_with("/dev") {
            Ok(())
        } else {
            self.save()
        }
    }

    fn save(&self) -> Result<(), Failure> {
        write_text(&self.options.output, |output| self.best.write(Default::default(), output))
    }
}
