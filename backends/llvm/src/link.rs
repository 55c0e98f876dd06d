//! Joins a program's object with the embedded runtime, using the system's C compiler as the linker.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::Error;

pub(crate) fn executable(object: &[u8], libraries: &[PathBuf]) -> Result<Vec<u8>, Error> {
    let link_with =
        |collector| link(object, libraries, &["-Wl,--gc-sections,--as-needed", collector, "-lm", "-pthread"]);
    match link_with("-l:libgc.a") {
        Err(Error::Link(_)) => link_with("-lgc"),
        result => result,
    }
}

pub(crate) fn object_with_runtime(object: &[u8]) -> Result<Vec<u8>, Error> {
    link(object, &[], &["-r", "-nostdlib"])
}

fn link(object: &[u8], libraries: &[PathBuf], flags: &[&str]) -> Result<Vec<u8>, Error> {
    let in_temporary_folder = |source| Error::Write { path: env::temp_dir(), source };
    let folder = tempfile::Builder::new().prefix("terrace").tempdir().map_err(in_temporary_folder)?;
    let [program, runtime, output] =
        ["program.o", "runtime.o", "output"].map(|name| folder.path().join(name));
    fs::write(&program, object).map_err(in_temporary_folder)?;
    fs::write(&runtime, terrace_runtime::native::OBJECT).map_err(in_temporary_folder)?;

    let mut linker = linker();
    // With `./` before it, a relative path cannot be taken for a flag.
    let libraries = libraries.iter().map(|library| Path::new(".").join(library));
    linker
        .args([&program, &runtime])
        .args(libraries)
        .arg("-Wl,--strip-debug")
        .args(flags)
        .arg("-o")
        .arg(&output);
    let result = linker.stdin(Stdio::null()).output();
    let result =
        result.map_err(|source| Error::MissingLinker { linker: linker.get_program().into(), source })?;
    let name = linker.get_program().display();
    if !result.status.success() {
        let messages = String::from_utf8_lossy(&result.stderr);
        let lacks_collector =
            messages.split(|c: char| c.is_whitespace() || c == ':').any(|word| word == "-lgc");
        let hint = if lacks_collector {
            "install Boehm's collector (on Debian, `apt install libgc-dev`)"
        } else {
            ""
        };
        return Err(Error::Link(
            format!("`{name}` ended with {}\n{messages}{hint}", result.status).trim_end().into(),
        ));
    }
    fs::read(&output).map_err(|error| Error::Link(format!("`{name}` left no output: {error}")))
}

/// `$CC`, which is either a path or words such as `ccache gcc`; otherwise `cc`.
fn linker() -> Command {
    let setting = env::var_os("CC").unwrap_or_default();
    if Path::new(&setting).is_file() {
        return Command::new(setting);
    }
    let words = setting.as_bytes().split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let mut words = words.map(OsStr::from_bytes);
    let mut command = Command::new(words.next().unwrap_or("cc".as_ref()));
    command.args(words);
    command
}
