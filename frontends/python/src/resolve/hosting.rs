//! What is different for the script of a host.

use indexmap::IndexMap;

use super::Notes;
use super::scope::Scope;
use super::tree::{ExprKind, Statement, StatementKind};
use crate::error::Span;

#[derive(Clone)]
pub struct Hosting {
    /// The text of the module `host`.
    pub module: String,
    /// The script's `__name__`.
    pub name: String,
    pub is_lenient: bool,
    /// The functions to leave out, by the places of their names.
    pub skipped: IndexMap<Span, Skip>,
}

/// How much of a function is left out.
#[derive(Clone)]
pub enum Skip {
    /// It raises this text instead.
    Body(String),
    Whole,
}

impl Notes {
    fn skip(&self, function: Span) -> Option<&Skip> {
        self.hosting.as_ref()?.skipped.get(&function)
    }

    pub(super) fn skipped_body(&self, function: Span) -> Option<String> {
        if let Skip::Body(reason) = self.skip(function)? { Some(reason.clone()) } else { None }
    }

    pub(super) fn skips_whole(&self, function: Span) -> bool {
        matches!(self.skip(function), Some(Skip::Whole))
    }
}

impl Scope<'_> {
    pub fn raise_skipped(&self, reason: String, span: Span) -> Statement {
        let class = ExprKind::Class(self.program.builtin_class("NotImplementedError"), Vec::new()).at(span);
        StatementKind::Raise { exception: class.call([ExprKind::Str(reason).at(span)]), cause: None }.at(span)
    }
}
