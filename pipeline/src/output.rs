//! Writes an output file, so that a failure or an interruption leaves the old file whole.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

/// What an output holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Contents {
    /// Text, which may go to a terminal.
    Text,
    /// Other data.
    Binary,
    /// A program, which gets the permission to run.
    Executable,
}

/// Replaces the file at `path` by `bytes` in one step. The path `-` is standard output.
pub fn write_output(path: &Path, bytes: &[u8], contents: Contents) -> io::Result<()> {
    stream_output(path, contents, |output| output.write_all(bytes))
}

/// As [`write_output`], with the bytes that `write` writes.
#[doc(hidden)]
pub fn stream_output(
    path: &Path,
    contents: Contents,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if path == "-" || path == "/dev/stdout" {
        return write_to_standard_output(contents, write);
    }
    // A device or a pipe has to be written into, not replaced. A folder fails here with the right message.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return write(&mut OpenOptions::new().write(true).open(path)?);
    }
    // A symbolic link stays, and its target is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut builder = tempfile::Builder::new();
    // The umask narrows these, as the file is created with them.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(match contents {
        Contents::Executable => 0o777,
        Contents::Text | Contents::Binary => 0o666,
    }));
    let mut file = builder
        .prefix(".terrace")
        .tempfile_in(path.parent().unwrap_or(&path))
        // The temporary file's name, which this error holds, would only confuse.
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::new(ErrorKind::NotFound, "its folder does not exist"),
            kind => kind.into(),
        })?;
    write(file.as_file_mut())?;
    file.persist(&path)?;
    Ok(())
}

fn write_to_standard_output(
    contents: Contents,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if contents != Contents::Text && output.is_terminal() {
        return Err(io::Error::other("it is a terminal, and the output is binary"));
    }
    match write(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
