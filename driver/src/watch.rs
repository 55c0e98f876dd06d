//! The flags that watch a pipeline: IR dumps, timing and statistics on standard error, and the report.

use crate::cli::{StatisticsDisplay, TimingDisplay, WatchOptions};
use crate::diagnostics::tell;
use crate::failure::Failure;
use crate::report::Report;
use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::path::Path;
use std::time::{Duration, Instant};
use terrace_ir::{Context, Diagnostics, Module, PrintOptions};
use terrace_pipeline::{Observer, Step};

pub(crate) struct Watch<'a> {
    pub(crate) options: &'a WatchOptions,
    print: PrintOptions,
    /// The module before the running pass, if only changes are to be shown.
    before: Option<String>,
    report: Option<Report<'a>>,
    start: Instant,
    times: Vec<(String, Duration)>,
    statistics: Vec<(String, BTreeMap<String, u64>)>,
}

/// The entry called `name`. Entries stay in the order in which they were first asked for.
fn entry<'e, T: Default>(entries: &'e mut Vec<(String, T)>, name: &str) -> &'e mut T {
    let place = entries.iter().position(|entry| entry.0 == name).unwrap_or_else(|| {
        entries.push((name.to_owned(), T::default()));
        entries.len() - 1
    });
    &mut entries[place].1
}

fn dump(title: &str, text: &str) {
    tell(&format!("// -----// IR Dump {title} //----- //\n{text}\n"));
}

fn is_among(names: &[String], step: &Step) -> bool {
    names.iter().any(|name| name == step.info().name() || step.info().aliases().contains(name))
}

fn heading(title: &str) -> String {
    let rule = format!("==={}===\n", "-".repeat(73));
    format!("{rule}{:^79}\n{rule}", format!("... {title} ...")).replace(" \n", "\n")
}

impl<'a> Watch<'a> {
    pub(crate) fn new(options: &'a WatchOptions) -> Self {
        let mut print = PrintOptions::default();
        (print.generic, print.locations) = (options.mlir_print_op_generic, options.mlir_print_debuginfo);
        Watch {
            options,
            print,
            before: None,
            report: options.report.as_deref().map(|path| Report::new(path, print, options.remarks)),
            start: Instant::now(),
            times: Vec::new(),
            statistics: Vec::new(),
        }
    }

    pub(crate) fn print_options(&self) -> PrintOptions {
        self.print
    }

    /// Runs `work`, which the timing report lists as `name`.
    pub(crate) fn timed<T>(&mut self, name: &str, work: impl FnOnce() -> T) -> T {
        let (start, result) = (Instant::now(), work());
        *entry(&mut self.times, name) += start.elapsed();
        result
    }

    fn dumps_after(&self, step: &Step) -> bool {
        let WatchOptions { mlir_print_ir_after: named, mlir_print_ir_after_all: all, .. } = self.options;
        let every_change = self.options.mlir_print_ir_after_change && named.is_empty();
        !self.options.mlir_print_ir_after_failure && (*all || every_change || is_among(named, step))
    }

    /// Writes the page of `--report`, if that was asked for. A pipeline that failed has one too.
    pub(crate) fn write_report(
        &mut self,
        input: &Path,
        outcome: &Result<Module, Diagnostics>,
        cx: &Context,
    ) -> Result<(), Failure> {
        self.report.take().map_or(Ok(()), |report| {
            cx.log().during("writing the report", || report.write(input, outcome, cx))
        })
    }

    /// Prints the timing and the statistics, if they were asked for.
    pub(crate) fn finish(mut self) {
        if self.options.mlir_timing_display == TimingDisplay::List {
            self.times.sort_by_key(|entry| std::cmp::Reverse(entry.1));
        }
        if self.options.mlir_pass_statistics_display == StatisticsDisplay::List {
            self.statistics.sort();
        }
        let mut text = String::new();
        if self.options.mlir_pass_statistics {
            text += &heading("Pass statistics report");
            for (pass, counts) in &self.statistics {
                _ = writeln!(text, "{pass}");
                counts.iter().for_each(|(what, count)| _ = writeln!(text, "  (S) {count} {what}"));
            }
        }
        if self.options.mlir_timing {
            let total = self.start.elapsed();
            let rest = total.saturating_sub(self.times.iter().map(|entry| entry.1).sum());
            text += &heading("Execution time report");
            _ = writeln!(text, "  Total Execution Time: {:.4} seconds\n", total.as_secs_f64());
            text += "  ----Wall Time----  ----Name----\n";
            for (name, time) in self
                .times
                .iter()
                .map(|(name, time)| (&**name, *time))
                .chain([("Rest", rest), ("Total", total)])
            {
                _ = writeln!(
                    text,
                    "  {:8.4} ({:5.1}%)  {name}",
                    time.as_secs_f64(),
                    100.0 * time.div_duration_f64(total)
                );
            }
        }
        tell(&text);
    }
}

impl Observer for Watch<'_> {
    fn before(&mut self, step: &Step, module: &Module) {
        let WatchOptions { mlir_print_ir_before: named, mlir_print_ir_before_all: all, .. } = self.options;
        if *all || is_among(named, step) {
            dump(&format!("Before {}", step.info().name()), &module.print(self.print));
        }
        self.before = (self.options.mlir_print_ir_after_change && self.dumps_after(step))
            .then(|| module.print(self.print));
        self.report.iter_mut().for_each(|report| report.before(step, module));
        // What was counted outside any pass is not this one's.
        module.log().take_counts();
    }

    fn after(&mut self, step: &Step, module: &Module, elapsed: Duration) {
        *entry(&mut self.times, step.info().name()) += elapsed;
        let totals = entry(&mut self.statistics, step.info().name());
        module
            .log()
            .take_counts()
            .into_iter()
            .for_each(|(what, count)| *totals.entry(what).or_default() += count);
        self.report.iter_mut().for_each(|report| report.after(step, module, elapsed));
        let text = self.dumps_after(step).then(|| module.print(self.print));
        if let Some(text) = text.filter(|text| self.before.as_ref() != Some(text)) {
            dump(&format!("After {}", step.info().name()), &text);
        }
    }

    fn failed(&mut self, step: &Step, module: &Module) {
        self.report.iter_mut().for_each(|report| report.failed(step, module));
        if self.options.mlir_print_ir_after_failure || self.dumps_after(step) {
            // Custom syntax relies on what the verifier checks.
            let mut print = self.print;
            print.generic = true;
            dump(&format!("After {} Failed", step.info().name()), &module.print(print));
        }
    }
}
