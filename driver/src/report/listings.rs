//! Keeps the text of each top-level op after each pass. Text that a pass left alone is kept once.

use super::packed;
use super::places::{PlaceId, Places};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::collections::BTreeMap;
use terrace_ir::{Module, PrintOptions};

/// Stands between an op's text and its places. The printer escapes it in names and strings.
const MARK: char = '\u{1}';
/// The page unpacks one block to show one function.
const BLOCK_BYTES: usize = 256 << 10;
/// Stands for what is printed around the top-level ops.
const MODULE: &str = "(module)";

/// One version of one top-level op.
#[derive(Serialize)]
pub(super) struct Listing {
    name: String,
    block: usize,
    /// Its lines in that block.
    lines: (usize, usize),
    /// Each place that its ops have, followed by how many have it.
    places: Vec<u32>,
}

/// What a pass did to the top-level ops.
#[derive(Serialize, Default)]
pub(super) struct Changes {
    /// The listings from the first of these numbers up to the second are new.
    written: (usize, usize),
    removed: Vec<String>,
}

#[derive(Default)]
pub(super) struct Listings {
    all: Vec<Listing>,
    latest: FxHashMap<String, String>,
    blocks: Vec<String>,
    open_block: String,
    open_lines: usize,
}

impl Listings {
    pub(super) fn record(&mut self, module: &Module, options: PrintOptions, places: &Places) -> Changes {
        let text = module.print_with(options, &|op, printer| {
            let own = places.of(op.location(printer.body()), module);
            printer.text(MARK.encode_utf8(&mut [0; 4]));
            own.iter().for_each(|place| _ = printer.text(&place.to_string()).text(" "));
        });
        let (mut earlier, first) = (std::mem::take(&mut self.latest), self.all.len());
        let (parts, around) = split(&text);
        let parts = names(module).into_iter().zip(parts).chain([(MODULE.to_owned(), around.as_str())]);
        for (name, text) in parts {
            let unchanged = earlier.remove(&name).filter(|earlier| earlier == text);
            if unchanged.is_none() {
                self.add(&name, text);
            }
            self.latest.insert(name, unchanged.unwrap_or_else(|| text.to_owned()));
        }
        Changes { written: (first, self.all.len()), removed: earlier.into_keys().collect() }
    }

    fn add(&mut self, name: &str, text: &str) {
        let mut counts = BTreeMap::<PlaceId, u32>::new();
        let marks = text.lines().filter_map(|line| line.rsplit_once(MARK));
        for place in marks.flat_map(|(_, places)| places.split(' ')).filter_map(|place| place.parse().ok()) {
            *counts.entry(place).or_default() += 1;
        }
        let (name, first) = (name.to_owned(), self.open_lines);
        self.open_block += text;
        self.open_lines += text.matches('\n').count();
        let places = counts.into_iter().flat_map(<[u32; 2]>::from).collect();
        self.all.push(Listing { name, block: self.blocks.len(), lines: (first, self.open_lines), places });
        if self.open_block.len() >= BLOCK_BYTES {
            self.close_block();
        }
    }

    fn close_block(&mut self) {
        self.blocks.push(packed(std::mem::take(&mut self.open_block).as_bytes()));
        self.open_lines = 0;
    }

    /// The listings, and the packed blocks that hold their text.
    pub(super) fn finish(mut self) -> (Vec<Listing>, Vec<String>) {
        self.close_block();
        (self.all, self.blocks)
    }
}

/// The text of each top-level op, which ends at a mark on a line of the first level, and all the rest.
fn split(text: &str) -> (Vec<&str>, String) {
    let (mut parts, mut around, mut start, mut end) = (Vec::new(), String::new(), None, 0);
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start_matches(' ').len();
        if indent == 0 && start.is_none() {
            around += line;
        } else {
            start.get_or_insert(end);
        }
        end += line.len();
        if indent == 2 && line.contains(MARK) {
            parts.extend(start.take().map(|start| &text[start..end]));
        }
    }
    around += start.map_or("", |start| &text[start..]);
    (parts, around)
}

/// A name for each top-level op that no other has.
fn names(module: &Module) -> Vec<String> {
    let mut unnamed = FxHashMap::<&str, u32>::default();
    let name = |op: terrace_ir::Op| match op.symbol(module) {
        Some(symbol) => format!("@{}", symbol.text(module)),
        None => {
            let count = unnamed.entry(op.name(module)).and_modify(|count| *count += 1).or_insert(1);
            format!("{} {count}", op.name(module))
        }
    };
    module.top_level().map(name).collect()
}
