//! `build --depfile`: a rule in Make's syntax that lists the files that a build read.

use crate::cli::{Build, LibraryArguments};
use crate::failure::{Failure, error};
use crate::session::Session;
use std::path::{Path, PathBuf};

pub(super) fn rule(session: &Session, build: &Build) -> Result<Vec<u8>, Failure> {
    let inputs = session.files_read(&build.input.file).into_iter().chain(libraries(&build.code.libraries));
    let (mut text, mut listed) = (escaped(&build.output)?, Vec::new());
    text.push(b':');
    for input in inputs.filter(|input| input.is_file()) {
        if !listed.contains(&input) {
            text.extend(b" \\\n  ".iter().chain(&escaped(&input)?));
            listed.push(input);
        }
    }
    text.push(b'\n');
    // Make would stop at a module that is neither imported nor there any more, unless it has a rule.
    for input in listed.iter().skip(1) {
        text.extend(escaped(input)?.iter().chain(b":\n"));
    }
    Ok(text)
}

/// The files that `-l` may stand for in the folders of `-L`.
fn libraries(arguments: &LibraryArguments) -> impl Iterator<Item = PathBuf> {
    let file_names = |name: &String| match name.strip_prefix(':') {
        Some(exact) => vec![exact.to_owned()],
        None => vec![format!("lib{name}.so"), format!("lib{name}.a")],
    };
    let in_folders = |file: String| arguments.folders.iter().map(move |folder| folder.join(&file));
    arguments.names.iter().flat_map(file_names).flat_map(in_folders)
}

fn escaped(path: &Path) -> Result<Vec<u8>, Failure> {
    let (bytes, mut text) = (path.as_os_str().as_encoded_bytes(), Vec::new());
    // For the rest of ASCII, Make and Ninja have no spelling that both read alike.
    if bytes.iter().any(|byte| {
        byte.is_ascii() && !byte.is_ascii_alphanumeric() && !b" !#$%()+,-./:@[]_{}~".contains(byte)
    }) {
        return Err(error(format!("a depfile cannot name the file {path:?}")).into());
    }
    for &byte in bytes {
        match byte {
            b' ' | b'#' | b':' => text.push(b'\\'),
            b'$' => text.push(b'$'),
            _ => {}
        }
        text.push(byte);
    }
    Ok(text)
}
