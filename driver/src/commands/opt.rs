//! `opt`: prints IR after a pipeline, in the manner of mlir-opt.

use crate::cli::Opt;
use crate::expectations;
use crate::session::{Failure, Loaded, Session, check_output_differs, error};
use std::ops::Range;
use terrace_ir::{Diagnostics, Module, PrintOptions, Source};
use terrace_pipeline::{Contents, write_output};

const SPLIT_MARKER: &str = "// -----";

pub(super) fn opt(session: &Session, options: &Opt) -> Result<(), Failure> {
    let mut request = session.request(&options.pipeline, options.to.as_deref())?;
    request.is_complete = !request.passes.is_empty();
    let mut print = PrintOptions::default();
    (print.generic, print.locations) = (options.mlir_print_op_generic, options.mlir_print_debuginfo);
    let process = |module: Result<Module, Diagnostics>| {
        let mut module = module?;
        session.transform(&mut module, &request, options.pipeline.verify_each.unwrap_or(true))?;
        Ok(module.print(print))
    };
    let outcomes: Vec<(_, _, Result<String, Diagnostics>)> = match session.load(&options.input.file)? {
        Loaded::Ir(source) => {
            let parts = split(session.cx.source(source).text(), options.split_input_file);
            parts
                .into_iter()
                .map(|part| (source, part.clone(), process(session.parse(source, part, &options.input))))
                .collect()
        }
        Loaded::Source(frontend, input) => {
            check_output_differs(&options.input.file, &options.output)?;
            let source = Source::new(input.path().to_string_lossy(), String::from_utf8_lossy(input.bytes()));
            let whole = 0..source.text().len();
            vec![(session.cx.add_source(source), whole, process(session.compile(frontend, input)))]
        }
    };
    let (mut texts, mut errors) = (Vec::new(), Diagnostics::default());
    for (source, part, outcome) in outcomes {
        let (text, mut found) =
            outcome.map_or_else(|found| (String::new(), found), |text| (text, Diagnostics::default()));
        if options.verify_diagnostics {
            found = expectations::check(&session.cx, source, part, &found.0).err().unwrap_or_default();
        }
        texts.push(text);
        errors.0.append(&mut found.0);
    }
    // The parts that worked are worth seeing, but not worth an existing file.
    if errors.0.is_empty() || options.output == std::path::Path::new("-") {
        let text =
            if texts.len() == 1 { texts.swap_remove(0) } else { texts.join(&format!("\n{SPLIT_MARKER}\n")) };
        write_output(&options.output, text.as_bytes(), Contents::Text)
            .map_err(|problem| error(format!("cannot write `{}`: {problem}", options.output.display())))?;
    }
    Ok(errors.into_result()?)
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
