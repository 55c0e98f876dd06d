//! The name of a new plugin, which has to suit Cargo, Rust and the text form.

use crate::failure::error;
use crate::session::Session;
use std::path::Path;
use terrace_ir::Diagnostic;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";

/// The standard crates, the tools whose attributes a module would hide, and the folders beside a built binary.
const RESERVED: &str = "alloc core proc_macro std test clippy rustfmt build deps examples incremental lit";

pub(super) struct Name {
    pub(super) package: String,
}

impl Name {
    pub(super) fn of(folder: &Path, session: &Session) -> Result<Name, Diagnostic> {
        let name =
            Name { package: folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into_owned() };
        let dialect = name.dialect();
        let is_word = |word: &str| {
            !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        };
        let is_among = |words: &str| words.split(' ').any(|word| word == dialect);
        let problem = if !dialect.starts_with(|c: char| c.is_ascii_lowercase())
            || !dialect.split('_').all(is_word)
        {
            "a name has lower-case letters and digits, starts with a letter, and may join words by `-` or `_`"
        } else if is_among(KEYWORDS) {
            "that is one of Rust's keywords"
        } else if is_among(RESERVED) {
            "Rust or Cargo uses that name"
        } else if dialect == "terrace" || dialect.starts_with("terrace_") {
            "such names are for Terrace's own crates"
        } else if session.cx.dialect(&dialect).is_some() {
            "there is a dialect of that name already"
        } else if session.registry.find_pass_info(&format!("{}-to-arith", name.package)).is_ok() {
            "its lowering would have the name of a pass that there is already"
        } else {
            return Ok(name);
        };
        Err(error(format!("a plugin cannot be called `{}`: {problem}", name.package)))
    }

    /// The name of the dialect, and of the library in Rust.
    pub(super) fn dialect(&self) -> String {
        self.package.replace('-', "_")
    }

    /// The name of the plugin's type. Its ending keeps it apart from the names in the prelude.
    pub(super) fn plugin(&self) -> String {
        let words = self.package.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]);
        words.collect::<String>() + "Plugin"
    }
}
