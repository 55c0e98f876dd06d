//! Takes a test's old directives out, and puts the new ones above the code that they are about.

use super::calls::Call;
use super::directives::{Group, Writer, definition, directive_pattern, regex};
use crate::commands::opt::SPLIT_MARKER;
use std::collections::HashMap;
use std::ops::Range;

/// `text` with new lines for each of the `chosen` prefixes. Nothing else is added, not even an empty line, so
/// a second run changes nothing.
pub(super) fn rewrite(text: &str, calls: &[Call], chosen: &[(&str, &Call)]) -> String {
    let leader = comment_leader(text);
    let (lines, old_places) = without_directives(text, leader, chosen);
    let parts = parts(&lines);
    let writer = Writer::new(calls.iter().flat_map(|call| &call.prefixes).map(String::as_str));
    // What goes before each line, and after the last.
    let mut additions = vec![Vec::new(); lines.len() + 1];
    for (&(prefix, call), old_places) in chosen.iter().zip(old_places) {
        let output: Vec<&str> = call.input.lines().collect();
        let groups = self::parts(&output)
            .into_iter()
            .map(|part| writer.groups(&output[part], call.matches_full_lines));
        let groups: Vec<Vec<Group>> = groups.collect();
        let paired: Vec<(Range<usize>, Vec<Group>)> = match groups.len() == parts.len() {
            true => parts.iter().cloned().zip(groups).collect(),
            false => vec![(0..lines.len(), groups.into_iter().flatten().collect())],
        };
        for (part, groups) in paired {
            let old_place = old_places.get(old_places.partition_point(|&place| place < part.start));
            let old_place = old_place.copied().filter(|&place| place <= part.end);
            for (place, group) in places(&lines, part, old_place, &groups).into_iter().zip(&groups) {
                additions[place].extend(spell(leader, prefix, group));
            }
        }
    }
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let lines = lines.into_iter().map(Some).chain([None]);
    let all =
        additions.iter().zip(lines).flat_map(|(added, line)| added.iter().map(String::as_str).chain(line));
    all.flat_map(|line| [line, ending]).collect()
}

/// What starts a comment, as the first RUN line shows.
fn comment_leader(text: &str) -> &str {
    text.lines().find_map(|line| line.split_once("RUN:")).map_or("//", |(leader, _)| leader.trim())
}

/// The other lines, and for each prefix the places among them at which it had a line.
fn without_directives<'a>(
    text: &'a str,
    leader: &str,
    chosen: &[(&str, &Call)],
) -> (Vec<&'a str>, Vec<Vec<usize>>) {
    let start =
        if leader.is_empty() { "^".to_owned() } else { format!("(?:{})+", regex_lite::escape(leader)) };
    let pattern = |prefix: &str| regex(&format!(r"{start}\s*{}:", directive_pattern([prefix].into_iter())));
    let patterns: Vec<_> = chosen.iter().map(|entry| pattern(entry.0)).collect();
    let (mut lines, mut places) = (Vec::new(), vec![Vec::new(); chosen.len()]);
    for line in text.lines() {
        let found =
            patterns.iter().enumerate().find_map(|(index, pattern)| Some((index, pattern.find(line)?)));
        match found
            .filter(|_| !line.contains("RUN:"))
            .map(|(index, found)| (index, line[..found.start()].trim_end()))
        {
            Some((index, "")) => places[index].push(lines.len()),
            Some((_, code)) => lines.push(code),
            None => lines.push(line),
        }
    }
    (lines, places)
}

fn parts(lines: &[&str]) -> Vec<Range<usize>> {
    let markers = || (0..lines.len()).filter(|&index| lines[index].trim() == SPLIT_MARKER);
    let starts = std::iter::once(0).chain(markers().map(|marker| marker + 1));
    starts.zip(markers().chain([lines.len()])).map(|(start, end)| start..end).collect()
}

/// The line that each group goes before. FileCheck reads in order, so a group whose symbol the input lacks, or
/// has earlier, stays with its neighbour.
fn places(lines: &[&str], part: Range<usize>, old_place: Option<usize>, groups: &[Group]) -> Vec<usize> {
    let found: Vec<_> = part.clone().filter_map(|index| Some((index, definition(lines[index])?))).collect();
    let mut definitions: HashMap<&str, (usize, usize)> = HashMap::new();
    for (index, (depth, symbol)) in found {
        let shallowest = definitions.entry(symbol).or_insert((depth, index));
        *shallowest = (*shallowest).min((depth, index));
    }
    let own_place = |group: &Group| Some(definitions.get(group.symbol?)?.1);
    let end =
        part.clone().rfind(|&index| !lines[index].trim().is_empty()).map_or(part.start, |last| last + 1);
    let mut place = groups.iter().find_map(own_place).or(old_place).unwrap_or(end);
    let advance = |group| {
        place = place.max(own_place(group).unwrap_or(place));
        place
    };
    groups.iter().map(advance).collect()
}

fn spell(leader: &str, prefix: &str, group: &Group) -> Vec<String> {
    let is_alone = matches!(group.directives[..], [("", _)]);
    let width = prefix.len()
        + if is_alone {
            ":"
        } else if group.symbol.is_some() {
            "-LABEL:"
        } else {
            "-NEXT:"
        }
        .len();
    let line = |(kind, pattern): &(&str, String)| {
        format!("{leader} {:width$} {pattern}", format!("{prefix}{kind}:")).trim().to_owned()
    };
    group.directives.iter().map(line).collect()
}
