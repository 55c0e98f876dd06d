//! `lit`: runs LLVM's test runner, with this command under test and the configuration that it embeds.

use crate::cli::Lit;
use crate::failure::{Failure, error};
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use tempfile::TempDir;
use terrace_ir::Diagnostic;

const CONFIGURATION: &str = include_str!("../../lit/shared.py");
const DEFAULT_SUITE: &str = "lit-tests";

pub(super) fn lit(options: &Lit) -> Result<ExitCode, Failure> {
    let runner = Runner::new()?;
    let mut command = runner.command();
    command.args(&options.arguments);
    let is_test = |argument: &OsString| {
        let text = argument.to_string_lossy();
        !text.starts_with('-')
            && (text.contains(['/', '.']) && !text.contains('=') || Path::new(argument).exists())
    };
    if !options.arguments.iter().any(is_test) {
        if !Path::new(DEFAULT_SUITE).is_dir() {
            return Err(Failure::Usage(error(format!(
                "name the tests, as there is no folder `{DEFAULT_SUITE}` here"
            ))));
        }
        command.arg(DEFAULT_SUITE);
    }
    let status = command.status().map_err(|problem| error(format!("cannot start lit: {problem}")))?;
    Ok(ExitCode::from(status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(1)))
}

/// lit, and a temporary folder that holds the shared configuration.
pub(super) struct Runner {
    lit: PathBuf,
    terrace: PathBuf,
    folder: TempDir,
}

impl Runner {
    pub(super) fn new() -> Result<Runner, Diagnostic> {
        let lit = find_lit().ok_or_else(|| {
            error("cannot find lit, LLVM's test runner").with_help(
                "install it with `apt install llvm-22-tools` or `pip install lit`, or set LLVM_PREFIX",
            )
        })?;
        let prepare = || {
            let folder = tempfile::Builder::new().prefix("terrace-lit").tempdir()?;
            std::fs::write(folder.path().join("shared.py"), CONFIGURATION)?;
            std::io::Result::Ok(Runner { lit, terrace: env::current_exe()?, folder })
        };
        prepare().map_err(|problem| error(format!("cannot prepare lit's configuration: {problem}")))
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.lit);
        command.args(["--succinct", "--verbose"]).arg(parameter("terrace", &self.terrace));
        command.args((!std::io::stdout().is_terminal()).then_some("--no-progress-bar"));
        command.arg(parameter("terrace_config", &self.folder.path().join("shared.py")));
        command
    }
}

/// The argument that gives lit's configuration a path.
pub(super) fn parameter(name: &str, path: &Path) -> OsString {
    [OsStr::new("--param="), name.as_ref(), "=".as_ref(), path.as_ref()].into_iter().collect()
}

/// Where LLVM 22 is, if it is installed.
pub(super) fn llvm_prefix() -> PathBuf {
    let set = ["LLVM_PREFIX", "MLIR_SYS_220_PREFIX"].into_iter().filter_map(env::var_os);
    let built_with = option_env!("MLIR_SYS_220_PREFIX").map(OsString::from);
    set.chain(built_with).find(|prefix| !prefix.is_empty()).map_or("/usr/lib/llvm-22".into(), PathBuf::from)
}

fn find_lit() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = ["lit-22", "lit", "llvm-lit"]
        .into_iter()
        .flat_map(|name| env::split_paths(&path).map(move |folder| folder.join(name)));
    std::iter::once(llvm_prefix().join("bin/lit")).chain(on_path).find(|candidate| candidate.is_file())
}
