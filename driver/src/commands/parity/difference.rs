//! The first difference between two runs, in words.

use super::runner::Attempt;
use crate::child::Outcome;
use terrace_ir::Context;
use terrace_runtime::messages::{OUT_OF_MEMORY, OUT_OF_STACK};

/// How much of a line is shown on each side of where it differs.
const CONTEXT_BYTES: usize = 80;

/// Of standard error only the last line counts, as that tells why a program failed and the rest is the way there.
pub(super) fn between(expected: &Outcome, found: &Attempt, cx: &Context) -> Option<Vec<String>> {
    let found = match found {
        Ok(found) => found,
        Err(errors) => {
            let all = errors.iter().take(1).flat_map(|first| std::iter::once(first).chain(first.notes()));
            return Some(
                std::iter::once("it does not compile".to_owned())
                    .chain(all.map(|each| each.headline(cx)))
                    .collect(),
            );
        }
    };
    let mut notes = Vec::new();
    if let Some((number, wanted, got)) = first_other_line(&expected.output, &found.output) {
        notes.push(contrast(&format!("line {number} of the output"), wanted, got));
    }
    if found.ending != expected.ending {
        notes.push(format!("the reference {}, but this run {}", expected.ending, found.ending));
    }
    let [wanted, got] = [expected, found].map(|outcome| lines(&outcome.errors).next_back());
    if wanted != got {
        notes.push(contrast("the last line of the errors", wanted, got));
    }
    (!notes.is_empty()).then_some(notes)
}

/// The kind of difference, in few words. `reduce` holds on to it, so that wrong output does not turn into a crash.
pub(super) fn kind(expected: &Outcome, found: &Attempt) -> String {
    match found {
        Err(_) => "does not compile".to_owned(),
        Ok(found) if found.ending != expected.ending => found.ending.to_string(),
        Ok(found) if found.output != expected.output => "prints something else".to_owned(),
        Ok(_) => "reports another error".to_owned(),
    }
}

/// What the run ran out of, if that ended it. Where that happens depends on the back end and the level.
pub(super) fn exhausted(outcome: &Outcome) -> Option<&'static str> {
    let last = lines(&outcome.errors).next_back()?.trim_ascii_end();
    let resources = [(OUT_OF_STACK, "stack"), (OUT_OF_MEMORY, "memory")];
    resources.into_iter().find(|(message, _)| message.as_bytes() == last).map(|(_, resource)| resource)
}

type Line<'a> = Option<&'a [u8]>;

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn first_other_line<'a>(expected: &'a [u8], found: &'a [u8]) -> Option<(usize, Line<'a>, Line<'a>)> {
    let (mut expected, mut found) = (lines(expected), lines(found));
    let pairs = (1..).map(|number| (number, expected.next(), found.next()));
    pairs.take_while(|pair| pair.1.or(pair.2).is_some()).find(|pair| pair.1 != pair.2)
}

fn contrast(what: &str, wanted: Line, got: Line) -> String {
    let same = wanted
        .unwrap_or_default()
        .iter()
        .zip(got.unwrap_or_default())
        .take_while(|pair| pair.0 == pair.1)
        .count();
    let show = |line: Line| {
        let Some(line) = line else { return "nothing".to_owned() };
        let (start, end) = (same.saturating_sub(CONTEXT_BYTES), line.len().min(same + CONTEXT_BYTES));
        let cut = |is_cut| if is_cut { "..." } else { "" };
        format!("{}{:?}{}", cut(start > 0), String::from_utf8_lossy(&line[start..end]), cut(end < line.len()))
    };
    format!("{what} should be {}, but is {}", show(wanted), show(got))
}
