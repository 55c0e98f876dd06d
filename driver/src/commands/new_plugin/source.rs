//! Where a new plugin gets Terrace from. No registry has it, so the default is the source of this very command.

use crate::cli::NewPlugin;
use crate::failure::error;
use std::fs;
use std::path::{Path, PathBuf};
use terrace_ir::Diagnostic;
use toml_writer::ToTomlValue;

/// A packager sets `TERRACE_SOURCE` to where the source will be installed, which keeps the build's folder out.
const BUILT_FROM: &str = match option_env!("TERRACE_SOURCE") {
    Some(folder) => folder,
    None => env!("CARGO_MANIFEST_DIR"),
};

pub(super) struct Source {
    /// The keys of the dependency that say where it is.
    pub(super) dependency: String,
    /// A section for the end of the manifest, or nothing.
    pub(super) patches: String,
    /// The versions of other crates that this Terrace is tested with.
    pub(super) lock_file: Option<String>,
    pub(super) description: String,
}

impl Source {
    pub(super) fn choose(options: &NewPlugin) -> Result<Source, Diagnostic> {
        if let Some(url) = &options.terrace_git {
            return Ok(Source::git(url, options.terrace_rev.as_deref()));
        }
        if let Some(folder) = &options.terrace_path {
            let package = find_package(folder)
                .ok_or_else(|| error(format!("`{}` does not hold Terrace's source", folder.display())))?;
            return Source::path(&package);
        }
        let package = find_package(Path::new(BUILT_FROM)).ok_or_else(|| {
            error(format!("the source that this command was built from is no longer in `{BUILT_FROM}`"))
                .with_help("say where Terrace is, with --terrace-path FOLDER or --terrace-git URL")
        })?;
        let mut source = match git_origin(&package) {
            Some((url, commit)) => {
                Source { lock_file: lock_file(&package), ..Source::git(&url, Some(&commit)) }
            }
            None => Source::path(&package)?,
        };
        source.description += ", which this command was built from.\nTo share the plugin, name a repository in its Cargo.toml, as --terrace-git does";
        Ok(source)
    }

    fn git(url: &str, revision: Option<&str>) -> Source {
        let (key, words) = revision
            .map(|rev| (format!(", rev = {}", quoted(rev)), format!(" at {rev}")))
            .unwrap_or_default();
        Source {
            dependency: format!("git = {}{key}", quoted(url)),
            patches: String::new(),
            lock_file: None,
            description: format!("the Terrace in the repository {url}{words}"),
        }
    }

    fn path(package: &Path) -> Result<Source, Diagnostic> {
        let key = |folder: &Path| match folder.to_str() {
            Some(folder) => Ok(format!("path = {}", quoted(folder))),
            None => {
                Err(error(format!("Cargo cannot use the path `{}`, which is not UTF-8", folder.display())))
            }
        };
        let mut patches = String::new();
        for (name, folder) in packaged_siblings(package) {
            patches += if patches.is_empty() { "\n[patch.crates-io]\n" } else { "" };
            patches += &format!("{name} = {{ {} }}\n", key(&folder)?);
        }
        let description = format!("the Terrace in `{}`", package.display());
        Ok(Source { dependency: key(package)?, patches, lock_file: lock_file(package), description })
    }
}

/// `text` as a string of TOML.
pub(super) fn quoted(text: &str) -> String {
    toml_writer::TomlStringBuilder::new(text).as_basic().to_toml_value()
}

/// A string in the `[package]` table of the manifest in `folder`.
fn package_key(folder: &Path, key: &str) -> Option<String> {
    let manifest: toml::Table = fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
    Some(manifest.get("package")?.get(key)?.as_str()?.to_owned())
}

/// The folder of the crate `terrace`, given that folder or the root of a checkout.
fn find_package(folder: &Path) -> Option<PathBuf> {
    let is_terrace = |folder: &PathBuf| package_key(folder, "name").is_some_and(|name| name == "terrace");
    [folder.to_owned(), folder.join("driver")].into_iter().find(is_terrace)?.canonicalize().ok()
}

fn lock_file(package: &Path) -> Option<String> {
    package.ancestors().take(2).find_map(|folder| fs::read_to_string(folder.join("Cargo.lock")).ok())
}

/// A packaged crate asks a registry for Terrace's other crates. These are the ones that lie unpacked beside it.
fn packaged_siblings(package: &Path) -> Vec<(String, PathBuf)> {
    // In a checkout the version is the workspace's.
    let Some(version) = package_key(package, "version") else { return Vec::new() };
    let beside =
        package.parent().and_then(|parent| fs::read_dir(parent).ok()).into_iter().flatten().flatten();
    let sibling = |folder: PathBuf| {
        let name = package_key(&folder, "name").filter(|name| name.starts_with("terrace-"))?;
        (package_key(&folder, "version")? == version).then_some((name, folder))
    };
    let mut siblings: Vec<_> = beside.filter_map(|entry| sibling(entry.path())).collect();
    siblings.sort();
    siblings.dedup_by(|left, right| left.0 == right.0);
    siblings
}

/// The repository and the commit, if `package` is where `cargo install --git` put it. Cargo cleans that folder,
/// `git/checkouts/REPOSITORY/COMMIT`, from time to time, so it is no place to depend on.
fn git_origin(package: &Path) -> Option<(String, String)> {
    let [_, commit, repository, checkouts, git] = package.ancestors().take(5).collect::<Vec<_>>()[..] else {
        return None;
    };
    let database =
        checkouts.ends_with("git/checkouts").then(|| git.join("db"))?.join(repository.file_name()?);
    // A line ends with the address, after a tab or after words such as `branch 'main' of`.
    let fetched = fs::read_to_string(database.join("FETCH_HEAD")).ok()?;
    let url = fetched.lines().next()?.rsplit(['\t', ' ']).next().filter(|url| url.contains("://"))?;
    Some((url.to_owned(), commit.file_name()?.to_str()?.to_owned()))
}
