//! The keys of a plugin file. Files of format 1 must stay readable for good, so a key never changes its meaning.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::ops::Range;
use terrace_ir::{Context, Diagnostic, Location, SourceId};
use toml::Spanned;

const FORMAT: i64 = 1;

pub(super) type Names = Vec<Spanned<String>>;

/// All that every format has in common.
#[derive(Deserialize)]
struct Header {
    format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Document {
    #[serde(rename = "format")]
    _format: i64,
    #[serde(default)]
    pub(super) dialects: Names,
    #[serde(default, rename = "pass")]
    pub(super) passes: Vec<PassEntry>,
    #[serde(default, rename = "target")]
    pub(super) targets: Vec<TargetEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a [[pass]] table")]
pub(super) struct PassEntry {
    pub(super) name: Spanned<String>,
    #[serde(default)]
    pub(super) summary: String,
    pub(super) command: Spanned<Vec<String>>,
    #[serde(default)]
    pub(super) form: Form,
    pub(super) locations: Option<bool>,
    #[serde(default)]
    pub(super) removes: Names,
    #[serde(default)]
    pub(super) introduces: Names,
    #[serde(default)]
    pub(super) needs_absent: Names,
    #[serde(default)]
    pub(super) needs_present: Names,
    #[serde(default)]
    pub(super) before: Names,
    #[serde(default)]
    pub(super) after: Names,
    #[serde(default)]
    pub(super) priority: i32,
    pub(super) optimizes_from: Option<Spanned<i64>>,
}

#[derive(Deserialize, Default, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Form {
    #[default]
    Generic,
    Custom,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[target]] table")]
pub(super) struct TargetEntry {
    pub(super) name: Spanned<String>,
    pub(super) legal: Names,
}

/// Each pass is a flag of every command, and a choice for the scheduler.
const MAX_PASSES: usize = 500;

impl Document {
    pub(super) fn parse(cx: &Context, source: SourceId) -> Result<Document, Diagnostic> {
        // The version comes first, as a later format's keys would only be called unknown.
        match deserialize::<Header>(cx, source)?.format {
            Some(format) if *format.get_ref() == FORMAT => {
                deserialize::<Document>(cx, source)?.within_limits(source)
            }
            Some(format) => {
                let message =
                    format!("the format is {format}, but this version of Terrace reads only format {FORMAT}");
                Err(error_at(source, format.span(), message))
            }
            None => Err(error_at(source, 0..0, "a plugin file must state its format")
                .with_help(format!("put `format = {FORMAT}` on its first line"))),
        }
    }

    fn within_limits(self, source: SourceId) -> Result<Document, Diagnostic> {
        match self.passes.get(MAX_PASSES) {
            Some(pass) => Err(error_at(
                source,
                pass.name.span(),
                format!("a plugin file has at most {MAX_PASSES} passes"),
            )),
            None => Ok(self),
        }
    }
}

fn deserialize<T: DeserializeOwned>(cx: &Context, source: SourceId) -> Result<T, Diagnostic> {
    toml::from_str(cx.source(source).text()).map_err(|problem| {
        error_at(source, problem.span().unwrap_or(0..0), problem.message().replace(" field `", " key `"))
    })
}

pub(super) fn error_at(source: SourceId, bytes: Range<usize>, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Location::span(source, bytes), message)
}
