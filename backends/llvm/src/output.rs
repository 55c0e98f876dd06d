//! Writes a build's result, so that a failure or an interruption leaves the old file whole.

use std::fs::{self, OpenOptions, Permissions};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::Emit;

pub(crate) fn write(path: &Path, bytes: &[u8], emit: Emit) -> io::Result<()> {
    if path == "-" || path == "/dev/stdout" {
        return write_to_standard_output(bytes, emit);
    }
    // A device or a pipe has to be written into, not replaced. A folder fails here with the right message.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return OpenOptions::new().write(true).open(path)?.write_all(bytes);
    }
    // A symbolic link stays, and its target is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // The umask narrows these, as the file is created with them.
    let permissions = Permissions::from_mode(if emit == Emit::Executable { 0o777 } else { 0o666 });
    let mut file = tempfile::Builder::new()
        .prefix(".terrace")
        .permissions(permissions)
        .tempfile_in(path.parent().unwrap_or(&path))
        // The temporary file's name, which this error holds, would only confuse.
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::new(ErrorKind::NotFound, "its folder does not exist"),
            kind => kind.into(),
        })?;
    file.as_file_mut().write_all(bytes)?;
    file.persist(&path)?;
    Ok(())
}

fn write_to_standard_output(bytes: &[u8], emit: Emit) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if matches!(emit, Emit::Executable | Emit::Object) && output.is_terminal() {
        return Err(io::Error::other("it is a terminal, and the output is binary"));
    }
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
