//! Joins a program's object with the embedded runtime, using the system's C compiler as the linker.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;
use terrace_pipeline::CodeOptions;

use crate::Error;
use crate::compile::Compiled;

const STRIP_DEBUG: &str = "-Wl,--strip-debug";

pub(crate) fn executable(compiled: &Compiled, options: &CodeOptions) -> Result<Vec<u8>, Error> {
    let (folder, mut flags) = (Folder::new(compiled, options)?, library_flags(compiled, options));
    flags.extend(compiled.exports.iter().map(|name| format!("-Wl,--export-dynamic-symbol={name}").into()));
    let link_with =
        |collector| folder.link(&flags, &["-Wl,--gc-sections,--as-needed", collector, "-lm", "-pthread"]);
    match link_with("-l:libgc.a") {
        Err(Error::Link(_)) => link_with("-lgc"),
        result => result,
    }
    .map_err(|error| explain(error, compiled, options))?;
    folder.output()
}

/// The collector is the shared one, because a process can have only one. For its sake the library is never unloaded.
pub(crate) fn shared(compiled: &Compiled, options: &CodeOptions) -> Result<Vec<u8>, Error> {
    let (folder, mut flags) = (Folder::new(compiled, options)?, library_flags(compiled, options));
    let names: String = compiled.exports.iter().map(|name| format!("\"{name}\"; ")).collect();
    let script = folder.write("exports", format!("{{ global: {names}local: *; }};\n").as_bytes())?;
    flags.extend(for_linker("--version-script", script));
    let fixed = ["-shared", "-Wl,--gc-sections,--as-needed,-z,defs,-z,nodelete", "-lgc", "-lm", "-pthread"];
    folder.link(&flags, &fixed).map_err(|error| explain(error, compiled, options))?;
    folder.output()
}

pub(crate) fn object_with_runtime(compiled: &Compiled, options: &CodeOptions) -> Result<Vec<u8>, Error> {
    let folder = Folder::new(compiled, options)?;
    if compiled.exports.is_empty() {
        folder.link(&[], &["-r", "-nostdlib"])?;
        return folder.output();
    }
    // Of sections in a group, a later link would keep one object's, which the other's local symbols cannot reach.
    folder.link(&[], &["-r", "-nostdlib", "-Wl,--force-group-allocation"])?;
    let names = folder.write("exports", (compiled.exports.join("\n") + "\n").as_bytes())?;
    let mut copier = tool("OBJCOPY", "objcopy");
    run(copier.arg("--keep-global-symbols").arg(names).arg(folder.path("output")), |program, source| {
        Error::Link(format!(
            "cannot run `{}`: {source}; install binutils or name it in OBJCOPY",
            program.display()
        ))
    })?;
    folder.output()
}

fn for_linker(flag: &str, value: PathBuf) -> [OsString; 4] {
    ["-Xlinker".into(), flag.into(), "-Xlinker".into(), value.into()]
}

/// The output remembers the folders, so that it finds at its start the libraries that it was linked with.
fn library_flags(compiled: &Compiled, options: &CodeOptions) -> Vec<OsString> {
    // With `./` before it, a relative path cannot be taken for a flag.
    let mut flags: Vec<OsString> =
        compiled.libraries.iter().map(|path| Path::new(".").join(path).into()).collect();
    for folder in options.library_folders.iter().filter_map(|folder| folder.canonicalize().ok()) {
        flags.extend(["-L".into(), folder.clone().into()]);
        flags.extend(for_linker("-rpath", folder));
    }
    flags.extend(options.libraries.iter().map(|name| format!("-l{name}").into()));
    flags
}

/// Finds in the linker's messages a library or the symbols that are missing.
fn explain(error: Error, compiled: &Compiled, options: &CodeOptions) -> Error {
    let Error::Link(messages) = &error else { return error };
    let after = |phrases: &[&str]| -> Vec<&str> {
        let rests =
            messages.lines().filter_map(|line| phrases.iter().find_map(|phrase| line.split_once(phrase)));
        rests
            .filter_map(|(_, rest)| {
                Some(rest.split_whitespace().next()?.trim_end_matches(':').trim_matches(['`', '\'']))
            })
            .collect()
    };
    let lost = after(&["cannot find -l", "unable to find library -l", "library not found: "]);
    if let Some(name) = options.libraries.iter().find(|name| lost.contains(&name.as_str())) {
        return Error::Library(terrace_runtime::libraries::missing_library(name));
    }
    let undefined = after(&["undefined reference to ", "undefined symbol: "]);
    let ours: Vec<String> =
        compiled.imports.iter().filter(|name| undefined.contains(&name.as_str())).cloned().collect();
    match () {
        () if !ours.is_empty() => Error::UndefinedSymbols(ours),
        () if lost.contains(&"gc") => {
            Error::Link(format!("{messages}\ninstall Boehm's collector (on Debian, `apt install libgc-dev`)"))
        }
        () => error,
    }
}

/// A temporary folder with the objects of the program and the runtime.
struct Folder {
    place: TempDir,
    /// The program's objects.
    objects: Vec<PathBuf>,
    keeps_debug_info: bool,
}

impl Folder {
    fn new(compiled: &Compiled, options: &CodeOptions) -> Result<Folder, Error> {
        let place = tempfile::Builder::new().prefix("terrace").tempdir().map_err(in_temporary_folder)?;
        let mut folder = Folder { place, objects: Vec::new(), keeps_debug_info: options.debug_info };
        for (number, object) in compiled.parts.iter().enumerate() {
            folder.objects.push(folder.write(&format!("program{number}.o"), object)?);
        }
        if options.debug_info {
            // The runtime has the lines of Rust's library, whose files a debugger would not find.
            let mut linker = tool("CC", "cc");
            linker.arg(folder.write("unstripped.o", terrace_runtime::native::OBJECT)?);
            linker.args(["-r", "-nostdlib", STRIP_DEBUG, "-o"]).arg(folder.path("runtime.o"));
            run(&mut linker, missing_linker)?;
        } else {
            folder.write("runtime.o", terrace_runtime::native::OBJECT)?;
        }
        Ok(folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.place.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
        fs::write(self.path(name), bytes).map(|()| self.path(name)).map_err(in_temporary_folder)
    }

    fn link(&self, inputs: &[OsString], flags: &[&str]) -> Result<(), Error> {
        let mut linker = tool("CC", "cc");
        linker.args(&self.objects).arg(self.path("runtime.o")).args(inputs);
        linker.args((!self.keeps_debug_info).then_some(STRIP_DEBUG));
        linker.args(flags).arg("-o").arg(self.path("output"));
        run(&mut linker, missing_linker)
    }

    fn output(&self) -> Result<Vec<u8>, Error> {
        let name = tool("CC", "cc").get_program().display().to_string();
        fs::read(self.path("output"))
            .map_err(|error| Error::Link(format!("`{name}` left no output: {error}")))
    }
}

fn missing_linker(linker: PathBuf, source: std::io::Error) -> Error {
    Error::MissingLinker { linker, source }
}

fn in_temporary_folder(source: std::io::Error) -> Error {
    Error::Write { path: env::temp_dir(), source }
}

fn run(command: &mut Command, if_missing: fn(PathBuf, std::io::Error) -> Error) -> Result<(), Error> {
    // `explain` reads English.
    let result = command.env("LC_ALL", "C").stdin(Stdio::null()).output();
    let result = result.map_err(|source| if_missing(command.get_program().into(), source))?;
    if result.status.success() {
        return Ok(());
    }
    let (name, messages) = (command.get_program().display(), String::from_utf8_lossy(&result.stderr));
    Err(Error::Link(format!("`{name}` ended with {}\n{messages}", result.status).trim_end().into()))
}

/// The command in `variable`, which is either a path or words such as `ccache gcc`; otherwise `default`.
fn tool(variable: &str, default: &str) -> Command {
    let setting = env::var_os(variable).unwrap_or_default();
    if Path::new(&setting).is_file() {
        return Command::new(setting);
    }
    let words = setting.as_bytes().split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let mut words = words.map(OsStr::from_bytes);
    let mut command = Command::new(words.next().unwrap_or(default.as_ref()));
    command.args(words);
    command
}
