//! The names and assumptions that the questions about one case share.

use std::fmt::Write;

/// What the solver may choose.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Unknown {
    Integer(u32),
    Float(u32),
    /// A truth, with the value that it has in samples.
    Truth(bool),
}

impl Unknown {
    pub(super) fn sort(self) -> String {
        match self {
            Unknown::Integer(width) => format!("(_ BitVec {width})"),
            Unknown::Float(width) => format!("Float{width}"),
            Unknown::Truth(_) => "Bool".to_owned(),
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Script {
    pub(super) unknowns: Vec<Unknown>,
    /// The sort and the text of each, which may use those before it.
    definitions: Vec<(String, String)>,
    pub(super) assumptions: Vec<String>,
}

pub(super) fn any(truths: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    truths.into_iter().fold("(or false".to_owned(), |all, truth| all + " " + truth.as_ref()) + ")"
}

impl Script {
    pub(super) fn fresh(&mut self, unknown: Unknown) -> String {
        self.unknowns.push(unknown);
        format!("u{}", self.unknowns.len() - 1)
    }

    pub(super) fn define(&mut self, sort: &str, text: &str) -> String {
        self.definitions.push((sort.to_owned(), text.to_owned()));
        format!("d{}", self.definitions.len() - 1)
    }

    /// The commands that declare and assert it all.
    pub(super) fn commands(&self) -> String {
        let mut text = String::new();
        for (index, unknown) in self.unknowns.iter().enumerate() {
            _ = writeln!(text, "(declare-const u{index} {})", unknown.sort());
        }
        for (index, (sort, definition)) in self.definitions.iter().enumerate() {
            _ = writeln!(text, "(define-fun d{index} () {sort} {definition})");
        }
        self.assumptions.iter().for_each(|truth| _ = writeln!(text, "(assert {truth})"));
        text
    }

    /// The parameters, sort and body of a function of the unknowns: whether the assumptions and `goal` hold.
    pub(super) fn predicate(&self, goal: &str) -> String {
        let mut text = "(".to_owned();
        for (index, unknown) in self.unknowns.iter().enumerate() {
            _ = write!(text, "(u{index} {})", unknown.sort());
        }
        text += ") Bool ";
        for (index, (_, definition)) in self.definitions.iter().enumerate() {
            _ = write!(text, "(let ((d{index} {definition})) ");
        }
        format!(
            "{text}(and true {} {goal}){}",
            self.assumptions.join(" "),
            ")".repeat(self.definitions.len())
        )
    }

    /// The truth that the unknowns have these `values`.
    pub(super) fn having(values: &[String]) -> String {
        let each = values.iter().enumerate().map(|(index, value)| format!(" (= u{index} {value})"));
        format!("(and true{})", each.collect::<String>())
    }
}
