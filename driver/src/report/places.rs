//! Numbers the lines of the user's files that ops and diagnostics come from.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};
use terrace_ir::{Context, Location, LocationKind, Source};

pub(super) type PlaceId = u32;

/// Functions are printed on many threads, and nearly every location has been seen before.
#[derive(Default)]
pub(super) struct Places(RwLock<Known>);

#[derive(Default)]
struct Known {
    of_location: FxHashMap<Location, Arc<[PlaceId]>>,
    of_file: BTreeMap<String, BTreeMap<u32, PlaceId>>,
    count: PlaceId,
}

#[derive(Serialize)]
pub(super) struct File {
    name: String,
    /// None for a file that a location only names. It is not read, as the input may name any file.
    text: Option<String>,
    /// Line numbers, each with its place.
    lines: Vec<(u32, PlaceId)>,
}

impl Places {
    /// The line of `location`, then those of the calls at which it was inlined.
    pub(super) fn of(&self, location: Location, cx: &Context) -> Arc<[PlaceId]> {
        if let Some(places) = self.0.read().unwrap_or_else(PoisonError::into_inner).of_location.get(&location)
        {
            return places.clone();
        }
        let known = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        let mut places = Vec::new();
        for (file, line) in lines(location, cx) {
            let place = *known.of_file.entry(file.to_owned()).or_default().entry(line).or_insert(known.count);
            known.count = known.count.max(place + 1);
            if !places.contains(&place) {
                places.push(place);
            }
        }
        known.of_location.entry(location).or_insert(places.into()).clone()
    }

    /// In the order in which they were read, which puts the input first.
    pub(super) fn into_files(self, cx: &Context) -> Vec<File> {
        let mut files = self.0.into_inner().unwrap_or_else(PoisonError::into_inner).of_file;
        let file =
            |(name, lines): (String, BTreeMap<_, _>), text| File { name, text, lines: Vec::from_iter(lines) };
        let with_text =
            |source: &Source| Some(file(files.remove_entry(source.name())?, Some(source.text().to_owned())));
        let read: Vec<File> =
            cx.sources().filter(|source| !source.is_library()).filter_map(with_text).collect();
        read.into_iter().chain(files.into_iter().map(|named| file(named, None))).collect()
    }
}

fn lines(location: Location, cx: &Context) -> Vec<(&str, u32)> {
    let (mut lines, mut pending, mut seen) = (Vec::new(), vec![location], FxHashSet::default());
    while let Some(location) = pending.pop() {
        if !seen.insert(location) {
            continue;
        }
        match location.kind(cx) {
            Some(&LocationKind::File(file, (line, _), _)) if line > 0 => lines.push((file.text(cx), line)),
            Some(&LocationKind::Named(_, inner)) => pending.push(inner),
            Some(&LocationKind::CallSite(callee, caller)) => pending.extend([caller, callee]),
            Some(LocationKind::Fused(parts, _)) => pending.extend(parts.iter().rev()),
            _ => {}
        }
        if let Some((source, bytes)) = location.as_span() {
            let source = cx.source(source);
            lines.extend((!source.is_library()).then(|| (source.name(), source.line_at(bytes.start).0)));
        }
    }
    lines
}
