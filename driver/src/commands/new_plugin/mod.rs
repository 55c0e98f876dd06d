//! `new-plugin`: writes a crate with a dialect, a lowering and a lit suite.

mod name;
mod source;

use crate::cli::NewPlugin;
use crate::failure::{Failure, error};
use crate::files::cannot_write;
use crate::session::Session;
use name::Name;
use source::{Source, quoted};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Each file of the crate, and its template. Cargo would take a file called Cargo.toml for a package.
macro_rules! templates {
    ($($path:literal from $template:literal,)*) => {
        [$(($path, include_str!(concat!("../../../templates/plugin/", $template, ".in")))),*]
    };
}

const TEMPLATES: [(&str, &str); 13] = templates! {
    ".cargo/config.toml" from "config.toml",
    ".gitignore" from "gitignore",
    "Cargo.toml" from "Cargo.toml",
    "README.md" from "README.md",
    "lit-tests/lit.cfg.py" from "lit-tests/lit.cfg.py",
    "lit-tests/lower.mlir" from "lit-tests/lower.mlir",
    "lit-tests/run.mlir" from "lit-tests/run.mlir",
    "lit-tests/syntax.mlir" from "lit-tests/syntax.mlir",
    "src/dialect.rs" from "src/dialect.rs",
    "src/lib.rs" from "src/lib.rs",
    "src/lower.rs" from "src/lower.rs",
    "src/main.rs" from "src/main.rs",
    "tests/lit.rs" from "tests/lit.rs",
};

pub(super) fn new_plugin(session: &Session, options: &NewPlugin) -> Result<(), Failure> {
    let folder = options.folder.as_path();
    let name = Name::of(folder, session).map_err(Failure::Usage)?;
    let source = Source::choose(options).map_err(Failure::Usage)?;
    if fs::symlink_metadata(folder).is_ok() && !fs::read_dir(folder).is_ok_and(|mut all| all.next().is_none())
    {
        return Err(Failure::Usage(error(format!(
            "`{}` exists, and is not an empty folder",
            folder.display()
        ))));
    }
    let llvm = quoted(&super::lit::llvm_prefix().to_string_lossy());
    let values = [
        ("package", name.package.as_str()),
        ("dialect", &name.dialect()),
        ("Plugin", &name.plugin()),
        ("source", &source.dependency),
        ("patches", &source.patches),
        ("llvm", &llvm),
        ("rust", env!("CARGO_PKG_RUST_VERSION")),
    ];
    let mut files = TEMPLATES.map(|(path, template)| (path, fill(template, &values))).to_vec();
    files.extend(source.lock_file.map(|text| ("Cargo.lock", text)));
    write_all(folder, &files).map_err(|problem| cannot_write(folder, problem))?;
    let report = format!(
        "Made the plugin {} in `{}`.\nIt depends on {}.\nThere, `cargo test` runs its tests, and `--features llvm` adds native code.\n",
        name.package,
        folder.display(),
        source.description,
    );
    super::print(&report)
}

/// Replaces each `«key»`. What is put in is not looked at again.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let value = |key| values.iter().find(|entry| entry.0 == key).expect("a template's keys are known").1;
    let pieces = template.split(['«', '»']).enumerate();
    pieces.map(|(index, piece)| if index % 2 == 0 { piece } else { value(piece) }).collect()
}

/// Writes all of `files`, or takes back what it made.
fn write_all(folder: &Path, files: &[(&str, String)]) -> io::Result<()> {
    let mut made: Vec<PathBuf> = Vec::new();
    let outcome = files.iter().try_for_each(|(path, text)| {
        let path = folder.join(path);
        let is_missing = |parent: &&Path| !parent.as_os_str().is_empty() && !parent.exists();
        for parent in path.ancestors().skip(1).take_while(is_missing).collect::<Vec<_>>().into_iter().rev() {
            fs::create_dir(parent)?;
            made.push(parent.to_owned());
        }
        let mut file = File::create_new(&path)?;
        made.push(path);
        file.write_all(text.as_bytes())
    });
    for path in made.iter().rev().filter(|_| outcome.is_err()) {
        // The first error is the one to report.
        _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
    }
    outcome
}
