//! `--report`: watches a pipeline, and writes what it saw as one page.
//!
//! All data is in the page as deflated base64, so nothing that a user wrote can be taken for markup.

mod classes;
mod listings;
mod places;

use self::classes::Class;
use self::listings::{Changes, Listing, Listings};
use self::places::{File, PlaceId, Places};
use crate::class_tables::ClassWatch;
use crate::failure::Failure;
use crate::files::write_text;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;
use terrace_ir::{Context, Diagnostic, Diagnostics, Module, PrintOptions, Severity};
use terrace_pipeline::{Inventory, Observer, Step};

/// The pass whose remarks are rewrites.
const EQSAT: &str = "eqsat";
/// The pass options that make it give them.
pub(crate) const PASS_OPTIONS: &str = "eqsat{explain}";

const MARKUP: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPTS: [&str; 8] = [
    include_str!("page/data.js"),
    include_str!("page/elements.js"),
    include_str!("page/diff.js"),
    include_str!("page/schedule.js"),
    include_str!("page/source.js"),
    include_str!("page/ir.js"),
    include_str!("page/details.js"),
    include_str!("page/main.js"),
];

pub(crate) struct Report<'a> {
    path: &'a Path,
    print: PrintOptions,
    /// Whether the user wants remarks on the terminal too.
    prints_remarks: bool,
    places: Places,
    listings: Listings,
    classes: ClassWatch,
    stages: Vec<Stage>,
    /// Each with the index of the stage that gave it.
    diagnostics: Vec<(usize, Diagnostic)>,
}

/// The input, or one run of a pass.
#[derive(Serialize, Default)]
struct Stage {
    name: String,
    summary: String,
    reason: String,
    seconds: Option<f64>,
    has_failed: bool,
    /// How many ops of each dialect it left.
    ops: BTreeMap<String, usize>,
    changes: Changes,
}

#[derive(Serialize)]
struct Message {
    /// None for an error that came after the last stage.
    stage: Option<usize>,
    severity: String,
    place: Option<PlaceId>,
    text: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Index {
    title: String,
    stages: Vec<Stage>,
    listings: Vec<Listing>,
    files: Vec<File>,
    classes: Vec<Class>,
    has_layouts: bool,
    rewrites: Vec<Message>,
    remarks: Vec<Message>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(path: &'a Path, print: PrintOptions, prints_remarks: bool) -> Self {
        let (places, listings, classes, stages, diagnostics) = Default::default();
        Report { path, print, prints_remarks, places, listings, classes, stages, diagnostics }
    }

    fn record_input(&mut self, module: &Module) {
        if self.stages.is_empty() {
            let summary = "The IR as it was read, or as the front end made it.".to_owned();
            self.record(Stage { name: "input".to_owned(), summary, ..Stage::default() }, module);
        }
    }

    fn record(&mut self, stage: Stage, module: &Module) {
        let mut print = self.print;
        // Custom syntax relies on what the verifier checks.
        print.generic |= stage.has_failed;
        self.diagnostics.extend(module.take_reports().into_iter().map(|report| (self.stages.len(), report)));
        let changes =
            module.log().during("recording the IR", || self.listings.record(module, print, &self.places));
        self.stages.push(Stage { ops: op_counts(module), changes, ..stage });
    }

    /// Writes the page, unless the input could not even be read, and gives back to the log what is to be printed.
    pub(crate) fn write(
        mut self,
        input: &Path,
        outcome: &Result<Module, Diagnostics>,
        cx: &Context,
    ) -> Result<(), Failure> {
        outcome.iter().for_each(|module| self.record_input(module));
        let Some(last) = self.stages.len().checked_sub(1) else { return Ok(()) };
        let is_rewrite = |(stage, said): &(usize, Diagnostic)| {
            said.severity() == Severity::Remark && self.stages[*stage].name == EQSAT
        };
        let (rewrites, mut remarks): (Vec<_>, Vec<_>) = self.diagnostics.into_iter().partition(is_rewrite);
        let printed =
            remarks.iter().filter(|(_, said)| self.prints_remarks || said.severity() != Severity::Remark);
        printed.for_each(|(_, said)| cx.log().report(said.clone()));
        let blamed = if self.stages[last].has_failed { last } else { last + 1 };
        let mut sections = Vec::new();
        match outcome.as_ref().map(|module| self.classes.finish(module)) {
            Ok(Ok(found)) => sections = found,
            Ok(Err(error)) => remarks.push((last + 1, error)),
            Err(errors) => remarks.extend(errors.iter().map(|error| (blamed, error.clone()))),
        }
        let messages = |all: Vec<(usize, Diagnostic)>| {
            all.iter()
                .filter_map(|(stage, said)| {
                    message(Some(*stage).filter(|&stage| stage <= last), said, &self.places, cx)
                })
                .collect()
        };
        let (listings, blocks) = self.listings.finish();
        let index = Index {
            title: input.to_string_lossy().into_owned(),
            stages: self.stages,
            listings,
            classes: sections.into_iter().map(|section| Class::new(section, &self.places, cx)).collect(),
            has_layouts: outcome
                .as_ref()
                .is_ok_and(|module| Inventory::of(module).location("class.def").is_none()),
            rewrites: messages(rewrites),
            remarks: messages(remarks),
            files: self.places.into_files(cx),
        };
        write_text(self.path, |output| {
            writeln!(output, "{MARKUP}<style>\n{STYLE}</style>")?;
            let index = packed(&serde_json::to_vec(&index)?);
            writeln!(output, "<script type=\"text/plain\" id=\"index\">{index}</script>")?;
            for (number, block) in blocks.iter().enumerate() {
                writeln!(output, "<script type=\"text/plain\" id=\"block-{number}\">{block}</script>")?;
            }
            writeln!(output, "<script type=\"module\">\n{}</script>", SCRIPTS.join("\n"))
        })
    }
}

impl Observer for Report<'_> {
    fn before(&mut self, step: &Step, module: &Module) {
        self.record_input(module);
        self.classes.before(step, module);
    }

    fn after(&mut self, step: &Step, module: &Module, elapsed: Duration) {
        self.record(Stage { seconds: Some(elapsed.as_secs_f64()), ..stage(step) }, module);
    }

    fn failed(&mut self, step: &Step, module: &Module) {
        self.record(Stage { has_failed: true, ..stage(step) }, module);
    }
}

fn stage(step: &Step) -> Stage {
    let (name, summary) = (step.info().name().to_owned(), step.info().description().to_owned());
    Stage { name, summary, reason: step.reason(), ..Stage::default() }
}

/// None for a remark about a library's code, which would bury those about the program's.
fn message(stage: Option<usize>, said: &Diagnostic, places: &Places, cx: &Context) -> Option<Message> {
    let place = places.of(said.location(), cx).first().copied();
    let elsewhere = said.location().position(cx).filter(|_| place.is_none());
    if elsewhere.is_some() && said.severity() == Severity::Remark {
        return None;
    }
    let text = elsewhere.map_or(said.message().to_owned(), |at| format!("{} (at {at})", said.message()));
    let notes = said.notes().iter().map(Diagnostic::message).chain(said.help()).map(str::to_owned).collect();
    Some(Message { stage, severity: said.severity().to_string(), place, text, notes })
}

fn op_counts(module: &Module) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::<String, usize>::new();
    module.walk_nested(|op, body| {
        let name = op.name(body);
        let dialect = name.split_once('.').map_or(name, |(dialect, _)| dialect);
        match counts.get_mut(dialect) {
            Some(count) => *count += 1,
            None => _ = counts.insert(dialect.to_owned(), 1),
        }
    });
    counts
}

fn packed(bytes: &[u8]) -> String {
    const LEVEL: u8 = 3;
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, LEVEL))
}
