//! The commands for those who write plugins and tests.

use clap::{Args, Subcommand, ValueEnum};
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Args)]
pub(crate) struct List {
    /// What to list
    pub(crate) subject: Subject,
    /// Show only these, in full. For ops, a dialect's name selects all that it has
    pub(crate) names: Vec<String>,
    /// Show only what this plugin adds
    #[arg(long, value_name = "NAME")]
    pub(crate) plugin: Option<String>,
    /// How to show the list
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Subject {
    Passes,
    Dialects,
    Ops,
    Targets,
    Backends,
    Plugins,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum ListFormat {
    /// For a terminal
    Text,
    /// A reference page
    Markdown,
    /// One name on each line
    Names,
}

#[derive(Args)]
pub(crate) struct NewPlugin {
    /// The folder to make. Its name is that of the crate, and with `_` for `-` that of the dialect
    #[arg(value_name = "NAME")]
    pub(crate) folder: PathBuf,
    /// Depend on the Terrace in this folder [default: the source that this command was built from]
    #[arg(long, value_name = "FOLDER")]
    pub(crate) terrace_path: Option<PathBuf>,
    /// Depend on the Terrace in this Git repository
    #[arg(long, value_name = "URL", conflicts_with = "terrace_path")]
    pub(crate) terrace_git: Option<String>,
    /// The commit or tag to take from that repository
    #[arg(long, value_name = "REV", requires = "terrace_git", conflicts_with = "terrace_path")]
    pub(crate) terrace_rev: Option<String>,
}

#[derive(Args)]
pub(crate) struct Lit {
    /// Tests, folders of tests, and lit's own options [default: lit-tests]
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    pub(crate) arguments: Vec<OsString>,
}

#[derive(Args)]
pub(crate) struct UpdateChecks {
    /// Tests with RUN lines that call FileCheck
    #[arg(required = true, value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// Rewrite the lines of these prefixes only [default: all that the RUN lines use]
    #[arg(long, alias = "check-prefixes", value_name = "PREFIXES", value_delimiter = ',')]
    pub(crate) check_prefix: Vec<String>,
}

#[derive(Subcommand)]
pub(crate) enum RulesCommand {
    /// Prove rules with Z3, or give a counter-example
    Check(CheckRules),
}

#[derive(Args)]
pub(crate) struct CheckRules {
    /// The .rules files to check [default: the rules of all plugins]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// Check these rule sets of plugins
    #[arg(long, value_name = "SETS", value_delimiter = ',')]
    pub(crate) set: Vec<String>,
    /// Fail also if a rule is unproved
    #[arg(long)]
    pub(crate) strict: bool,
}
