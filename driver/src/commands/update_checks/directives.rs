//! Turns output into FileCheck's directives.

use regex_lite::{Captures, Regex};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The start of an op that defines a symbol: its indentation, and the symbol.
static DEFINITION: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"^(\s*)[\w.]+(?: \w+)* (@(?:[\w$.]+|"(?:[^"\\]|\\.)*"))"#));
/// A string, which is matched only to be passed over, or the name of a value or a block.
static NAME: LazyLock<Regex> = LazyLock::new(|| regex(r#""(?:[^"\\]|\\.)*"|([%^])([\w$.-]+)"#));

/// What lit, FileCheck and `--verify-diagnostics` look for anywhere in a line.
const KEYWORDS: &str = "RUN|COM|REQUIRES|UNSUPPORTED|XFAIL|DEFINE|ALLOW_RETRIES";

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// A pattern for the start of a directive with one of `prefixes`, up to its colon.
pub(super) fn directive_pattern<'a>(prefixes: impl Iterator<Item = &'a str>) -> String {
    let prefixes: Vec<_> = prefixes.map(regex_lite::escape).collect();
    format!(r"(?:{})(?:-(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+))?(?:\{{LITERAL\}})?", prefixes.join("|"))
}

/// The indentation and the symbol of a line that starts like a definition. A call does too, but is deeper.
pub(super) fn definition(line: &str) -> Option<(usize, &str)> {
    let found = DEFINITION.captures(line)?;
    Some((found[1].len(), found.get(2)?.as_str()))
}

/// The directives for one top-level symbol and what follows it, or for what comes before the first.
pub(super) struct Group<'a> {
    pub(super) symbol: Option<&'a str>,
    /// Pairs such as ("-NEXT", "return").
    pub(super) directives: Vec<(&'static str, String)>,
}

pub(super) struct Writer {
    /// Text that would mean something to a tool.
    special: Regex,
}

impl Writer {
    /// `prefixes` are all those that the test uses.
    pub(super) fn new<'a>(prefixes: impl Iterator<Item = &'a str>) -> Writer {
        let directive = directive_pattern(prefixes);
        let special =
            format!(r"[\[{{]{{2,}}|(?:{directive}|{KEYWORDS}):|END\.|expected-|[\x00-\x08\x0b-\x1f]");
        Writer { special: regex(&special) }
    }

    pub(super) fn groups<'a>(&self, lines: &[&'a str], matches_full_lines: bool) -> Vec<Group<'a>> {
        let lines = &lines[lines.iter().take_while(|line| line.trim().is_empty()).count()..];
        let lines =
            &lines[..lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1)];
        let is_ir =
            lines.iter().any(|line| line.starts_with("module ") || line.starts_with("\"builtin.module\""));
        let (lines, margin) = match lines {
            ["module {", inner @ .., "}"]
                if !inner.is_empty() && inner.iter().all(|line| line.starts_with([' ', '^'])) =>
            {
                (inner, "  ")
            }
            _ => (lines, ""),
        };
        let (mut groups, mut names) = (Vec::<Group>::new(), Names::default());
        for line in lines {
            let symbol = definition(line).filter(|found| is_ir && found.0 <= 2).map(|found| found.1);
            if symbol.is_some() || groups.is_empty() {
                groups.push(Group { symbol, directives: Vec::new() });
                names = Names::default();
            }
            let Some(Group { directives, .. }) = groups.last_mut() else { continue };
            let line = line.strip_prefix(margin).unwrap_or(line);
            let first_name =
                NAME.captures_iter(line).find_map(|found| found.get(1)).map(|sigil| sigil.start());
            let mut pattern =
                |text: &str| if is_ir { self.capture(text, &mut names) } else { self.escape(text) };
            match (symbol, first_name) {
                // A label cannot capture.
                (Some(_), None) => directives.push(("-LABEL", pattern(line))),
                (Some(_), Some(at)) if !matches_full_lines => {
                    directives.push(("-LABEL", pattern(&line[..at])));
                    directives.push(("-SAME", format!("    {}", pattern(&line[at..]))));
                }
                _ if directives.is_empty() => directives.push(("", pattern(line))),
                _ if line.is_empty() => directives.push(("-EMPTY", String::new())),
                _ if line.trim().is_empty() => directives.push(("-NEXT", "{{^ +$}}".to_owned())),
                _ => directives.push(("-NEXT", pattern(line))),
            }
        }
        groups
    }

    fn capture(&self, line: &str, names: &mut Names) -> String {
        let (mut pattern, mut done) = (String::new(), 0);
        for name in NAME.captures_iter(line).filter_map(|found| found.get(2)) {
            pattern += &self.escape(&line[done..name.start()]);
            pattern += &names.variable(&line[name.start() - 1..name.end()]);
            done = name.end();
        }
        pattern + &self.escape(&line[done..])
    }

    /// Puts brackets, and the last character of a keyword, in a regular expression.
    fn escape(&self, text: &str) -> String {
        let escape = |found: &Captures| {
            let text = &found[0];
            let (plain, rest) = text.split_at(if text.starts_with(['[', '{']) { 0 } else { text.len() - 1 });
            let quote = |c: char| if c.is_control() { ".".to_owned() } else { format!("\\{c}") };
            let rest: String = rest.chars().map(quote).collect();
            format!("{plain}{{{{{rest}}}}}")
        };
        self.special.replace_all(text, escape).into_owned()
    }
}

/// FileCheck's variables for the values and blocks of one group, numbered as they appear.
#[derive(Default)]
struct Names {
    variables: HashMap<String, String>,
    counts: HashMap<&'static str, usize>,
}

impl Names {
    /// The use of the variable for `name`, which has its sigil, or its definition if it is new.
    fn variable(&mut self, name: &str) -> String {
        if let Some(variable) = self.variables.get(name) {
            return format!("[[{variable}]]");
        }
        let stem = match name {
            _ if name.starts_with('^') => "BB",
            _ if name.starts_with("%arg") => "ARG",
            _ => "V",
        };
        let count = self.counts.entry(stem).or_default();
        let variable = format!("{stem}{count}");
        *count += 1;
        let is_simple = name[1..].chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        let definition = format!("[[{variable}:[{}]+]]", if is_simple { "a-z0-9" } else { "-$._a-zA-Z0-9" });
        self.variables.insert(name.to_owned(), variable);
        definition
    }
}
