//! Keeps a command's output files from overwriting its inputs, or each other.

use crate::failure::{Failure, error};
use std::path::{Path, PathBuf};

/// Refuses an output that is one of `inputs`, or another output. Each has the words that name it.
pub(crate) fn check_distinct(inputs: &[PathBuf], outputs: &[(&str, Option<&Path>)]) -> Result<(), Failure> {
    let mut earlier = Vec::<(&str, PathBuf)>::new();
    for &(name, path) in outputs {
        let Some(path) = path else { continue };
        let whole = if is_standard_output(path) {
            Some("-".into())
        } else {
            resolved(path).filter(|_| !is_stream(path))
        };
        let Some(whole) = whole else { continue };
        let shown = path.display();
        if let Some(index) =
            inputs.iter().position(|input| input.canonicalize().is_ok_and(|input| input == whole))
        {
            let input = if index == 0 { "the input file" } else { "an input file" };
            return Err(Failure::Usage(error(format!("the {name} `{shown}` is {input}"))));
        }
        if let Some((other, _)) = earlier.iter().find(|(_, other)| *other == whole) {
            let problem = error(format!("the {name} and the {other} are both `{shown}`"));
            return Err(Failure::Usage(problem.with_help(format!("name another file with --{name}"))));
        }
        earlier.push((name, whole));
    }
    Ok(())
}

fn is_standard_output(path: &Path) -> bool {
    path == "-" || path == "/dev/stdout"
}

/// Whether `path` is something other than a file, so that nothing can lie beside it.
pub(crate) fn is_stream(path: &Path) -> bool {
    is_standard_output(path) || path.metadata().is_ok_and(|metadata| !metadata.is_file())
}

/// `path` without links. The file itself need not exist.
pub(crate) fn resolved(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}
