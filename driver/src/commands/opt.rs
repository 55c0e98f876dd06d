//! `opt`: prints IR after a pipeline, in the manner of mlir-opt.

use crate::cli::Opt;
use crate::failure::Failure;
use crate::files::write_text;
use crate::outputs::check_distinct;
use crate::session::{Loaded, Session};
use crate::watch::Watch;
use crate::{diagnostics, expectations, reproducer};
use std::io::{self, Write};
use std::ops::Range;
use terrace_ir::{Diagnostics, Module, PrintOptions, Severity, Source, SourceId};
use terrace_pipeline::{Pipeline, Request};

pub(super) const SPLIT_MARKER: &str = "// -----";

pub(super) fn opt(session: &Session, options: &Opt) -> Result<(), Failure> {
    let mut request = session.request(&options.pipeline, options.to.as_deref())?;
    request.is_complete = !options.pipeline.pass_pipeline.is_empty();
    let mut watch = session.watch(&options.watch, &mut request)?;
    let mut input = watch.timed("Parser", || session.load(&options.input))?;
    let (source, parts) = match &mut input {
        Loaded::Ir(source, _, parse) => {
            parse.allow_unregistered |= options.run_reproducer;
            (*source, split(session.cx.source(*source).text(), options.split_input_file))
        }
        Loaded::Source(_, input) | Loaded::Tests(_, input) => {
            let text = terrace_pipeline::decode_utf8(input.bytes().to_vec()).unwrap_or_else(|bad| bad.text);
            let source = Source::new(input.path().to_string_lossy(), text);
            let whole = split(source.text(), false);
            (session.cx.add_source(source), whole)
        }
    };
    let (mut modules, mut diagnostics) = (Vec::new(), Vec::new());
    for part in parts {
        if let Loaded::Ir(_, bytes, _) = &mut input {
            bytes.clone_from(&part);
        }
        let outcome = transform(session, options, (&input, source, part.clone()), &request, &mut watch);
        check_outputs(session, options, &input)?;
        watch.write_report(&options.input.file, &outcome, &session.cx)?;
        let mut found = session.cx.take_reports();
        modules.push(outcome.map_err(|errors| found.extend(errors.0)).ok());
        if options.verify_diagnostics {
            found = expectations::check(&session.cx, source, part, &found).err().unwrap_or_default().0;
        }
        diagnostics.append(&mut found);
    }
    let has_failed = diagnostics.iter().any(|diagnostic| diagnostic.severity() == Severity::Error);
    // The parts that worked are worth seeing, but not worth an existing file.
    if !has_failed || options.output == std::path::Path::new("-") {
        let print = watch.print_options();
        watch.timed("Output", || write_text(&options.output, |output| write(&modules, print, output)))?;
    }
    // The process is about to end, which frees them faster.
    std::mem::forget(modules);
    watch.finish();
    if has_failed {
        return Err(Diagnostics(diagnostics).into());
    }
    diagnostics::show(&session.cx, &diagnostics);
    Ok(())
}

fn check_outputs(session: &Session, options: &Opt, input: &Loaded) -> Result<(), Failure> {
    let outputs = [("output", Some(&*options.output)), ("report", options.watch.report.as_deref())];
    let inputs = session.files_read(&options.input.file);
    match input {
        // IR may be rewritten in place.
        Loaded::Ir(..) => check_distinct(&[], &outputs).and(check_distinct(&inputs, &outputs[1..])),
        _ => check_distinct(&inputs, &outputs),
    }
}

fn transform(
    session: &Session,
    options: &Opt,
    (input, source, part): (&Loaded, SourceId, Range<usize>),
    request: &Request,
    watch: &mut Watch,
) -> Result<Module, Diagnostics> {
    let verify_each = options.pipeline.verify_each.unwrap_or(true);
    if !options.run_reproducer {
        return session.transform(&|| session.module(input), request, verify_each, watch);
    }
    let mut request = request.clone();
    request.passes =
        Pipeline::parse(session.registry, &session.cx, reproducer::pipeline(&session.cx, source, part)?)?;
    let mut module = session.module(input)?;
    reproducer::forget(&mut module);
    session.run_passes(&mut module, &request, verify_each, &mut [watch]).map_err(|error| error.errors)?;
    Ok(module)
}

/// Writes each part's module, if it has one.
fn write(modules: &[Option<Module>], options: PrintOptions, output: &mut dyn Write) -> io::Result<()> {
    for (index, module) in modules.iter().enumerate() {
        if index > 0 {
            writeln!(output, "\n{SPLIT_MARKER}")?;
        }
        module.iter().try_for_each(|module| module.write(options, output))?;
    }
    Ok(())
}

fn split(text: &str, at_markers: bool) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n').take_while(|_| at_markers) {
        if line.trim() == SPLIT_MARKER {
            parts.push(start..end);
            start = end + line.len();
        }
        end += line.len();
    }
    parts.push(start..text.len());
    parts
}
