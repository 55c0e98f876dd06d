//! Finds what a test gives FileCheck. lit itself runs the test, so every substitution means what it always does.

use crate::commands::lit::{Runner, parameter};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};
use tempfile::TempDir;

const RECORDER: &str = include_str!("../../../lit/record-filecheck.sh");
const SUITE_FILES: [&str; 4] = ["lit.cfg.py", "lit.cfg", "lit.site.cfg.py", "lit.site.cfg"];

/// The suite of a test that is in none.
const LOOSE_SUITE: &str = r#"
config.name = "tests"
config.test_source_root = lit_config.params["tests"]
config.test_exec_root = lit_config.params["outputs"]
lit_config.load_config(config, lit_config.params["terrace_config"])
"#;

/// One call of FileCheck on the test's own lines.
pub(super) struct Call {
    pub(super) prefixes: Vec<String>,
    pub(super) matches_full_lines: bool,
    pub(super) input: String,
}

pub(super) struct Test<'a> {
    runner: &'a Runner,
    path: PathBuf,
    loose_suite: Option<TempDir>,
}

impl<'a> Test<'a> {
    pub(super) fn new(runner: &'a Runner, path: &Path) -> io::Result<Test<'a>> {
        let path = path.canonicalize()?;
        let is_suite = |folder: &Path| SUITE_FILES.iter().any(|name| folder.join(name).is_file());
        let loose_suite = (!path.ancestors().any(is_suite)).then(tempfile::tempdir).transpose()?;
        if let Some(suite) = &loose_suite {
            fs::write(suite.path().join("lit.cfg.py"), LOOSE_SUITE)?;
        }
        Ok(Test { runner, path, loose_suite })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    fn command(&self) -> Command {
        let mut command = self.runner.command();
        command.arg("--no-progress-bar");
        match (&self.loose_suite, self.path.parent(), self.path.file_name()) {
            (Some(suite), Some(folder), Some(name)) => command
                .args([parameter("tests", folder), parameter("outputs", suite.path())])
                .arg(suite.path().join(name)),
            _ => command.arg(&self.path),
        };
        command
    }

    /// Runs the test. The error is lit's report.
    pub(super) fn run(&self) -> Result<(), String> {
        finish(&mut self.command())
    }

    /// Runs the test with a FileCheck that accepts anything.
    pub(super) fn record(&self) -> Result<Vec<Call>, String> {
        let folder = recorder().map_err(|problem| problem.to_string())?;
        finish(self.command().arg(parameter("terrace_recorder", folder.path())))
            .map_err(|report| format!("the test fails even without its CHECK lines\n{report}"))?;
        let records =
            (0..).map(|number| folder.path().join(format!("{number}"))).take_while(|record| record.is_dir());
        let calls = records.filter_map(|record| self.read_call(&record).transpose());
        let calls: Vec<_> = calls
            .collect::<io::Result<_>>()
            .map_err(|problem| format!("cannot read what FileCheck was given: {problem}"))?;
        if calls.is_empty() {
            return Err(
                "it did not run `FileCheck %s`; it has no such RUN line, or REQUIRES what is missing".into(),
            );
        }
        Ok(calls)
    }

    /// The call in `record`, unless it took its lines from another file.
    fn read_call(&self, record: &Path) -> io::Result<Option<Call>> {
        let arguments = fs::read_to_string(record.join("arguments"))?;
        let mut arguments = arguments.split_terminator('\0');
        let folder = Path::new(arguments.next().unwrap_or_default());
        let (mut prefixes, mut matches_full_lines, mut is_own) = (Vec::new(), false, false);
        while let Some(argument) = arguments.next() {
            let Some(flag) = argument.strip_prefix('-').map(|flag| flag.trim_start_matches('-')) else {
                is_own |= folder.join(argument).canonicalize().is_ok_and(|path| path == self.path);
                continue;
            };
            let (name, value) =
                flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            match name {
                "check-prefix" | "check-prefixes" => {
                    let list = value.or_else(|| arguments.next()).unwrap_or_default();
                    prefixes.extend(list.split(',').map(str::to_owned));
                }
                "input-file" => _ = value.or_else(|| arguments.next()),
                "match-full-lines" => matches_full_lines = true,
                _ => {}
            }
        }
        if prefixes.is_empty() {
            prefixes.push("CHECK".to_owned());
        }
        let input = is_own.then(|| fs::read_to_string(record.join("input"))).transpose()?;
        Ok(input.map(|input| Call { prefixes, matches_full_lines, input }))
    }
}

fn recorder() -> io::Result<TempDir> {
    let folder = tempfile::tempdir()?;
    let script = folder.path().join("FileCheck");
    terrace_pipeline::write_output(&script, RECORDER.as_bytes(), terrace_pipeline::Contents::Executable)?;
    Ok(folder)
}

fn finish(lit: &mut Command) -> Result<(), String> {
    let output =
        lit.stdin(Stdio::null()).output().map_err(|problem| format!("cannot start lit: {problem}"))?;
    match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end().to_owned()),
    }
}
