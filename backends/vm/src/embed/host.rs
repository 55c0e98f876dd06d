//! What scripts may use, and how they are loaded.

use super::script::{Entries, Loaded, Server};
use super::wire::Wire;
use super::{Error, Grant, HostFunction, Script, ToScript, binding, error, sandbox};
use std::fmt;
use std::io::{self, LineWriter, Write};
use std::path::Path;
use std::sync::Arc;
use terrace_ir::{Context, Diagnostic, Diagnostics, Location, Module, verify};
use terrace_pipeline::{
    Bindings, HostInterface, HostSignature, HostType, Input, Limits, PassManager, Registry, Request,
};

/// What scripts may use: functions, structs, a place to print, and limits. One host can load any number of scripts,
/// on any threads.
#[derive(Clone)]
pub struct Host {
    registry: Arc<Registry>,
    interface: HostInterface,
    /// One for each function of the interface.
    servers: Vec<Server>,
    grants: Vec<Grant>,
    limits: Limits,
    printer: Option<Printer>,
}

#[derive(Clone)]
struct Printer(Arc<dyn Fn(&str) + Send + Sync>);

impl Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Host {
    /// A host that compiles with the plugins of `registry`, and allows nothing.
    #[doc(hidden)]
    pub fn new(registry: Registry) -> Host {
        let (interface, servers, grants, limits) = Default::default();
        Host { registry: Arc::new(registry), interface, servers, grants, limits, printer: None }
    }

    /// Allows a function, and the structs that it mentions. It takes the place of an earlier one of that name.
    pub fn function<Signature, F: HostFunction<Signature>>(mut self, name: &str, function: F) -> Host {
        if let Some(earlier) = self.interface.functions.iter().position(|earlier| earlier.name == name) {
            self.interface.functions.remove(earlier);
            self.servers.remove(earlier);
        }
        let (parameters, result) = F::TYPE;
        self.allow_structs(HostType::Tuple(parameters));
        self.allow_structs(result);
        self.interface.functions.push(HostSignature::new(name, parameters, result));
        self.servers.push(Arc::new(move |wire: &Wire| function.serve(wire)));
        self
    }

    /// Allows a [`host_struct!`](super::host_struct), and those that it mentions.
    pub fn structure<T: ToScript>(mut self) -> Host {
        self.allow_structs(T::TYPE);
        self
    }

    fn allow_structs(&mut self, ty: HostType) {
        match ty {
            HostType::Optional(&inner) | HostType::List(&inner) => self.allow_structs(inner),
            HostType::Tuple(items) => items.iter().for_each(|&item| self.allow_structs(item)),
            HostType::Callback(parameters, &result) => {
                self.allow_structs(HostType::Tuple(parameters));
                self.allow_structs(result);
            }
            HostType::Coroutine(parts) => self.allow_structs(HostType::Tuple(parts)),
            HostType::Struct(host) if !self.interface.structs.contains(&host) => {
                host.fields.iter().for_each(|field| self.allow_structs(field.1));
                self.interface.structs.push(host);
            }
            _ => {}
        }
    }

    /// Lets scripts do something that they otherwise may not.
    pub fn grant(mut self, grant: Grant) -> Host {
        self.grants.push(grant);
        self
    }

    /// Hands what scripts print to `print`, in place of standard output. It comes in whole lines with their ends,
    /// unless a line is very long, or unfinished when the script returns or calls the host.
    pub fn on_print(self, print: impl Fn(&str) + Send + Sync + 'static) -> Host {
        Host { printer: Some(Printer(Arc::new(print))), ..self }
    }

    /// Sets the limits of each call, and of the statements that run at load. There are none by default.
    pub fn limits(self, limits: Limits) -> Host {
        Host { limits, ..self }
    }

    /// With `true`, a function that does not compile is skipped, and the rest of the script loads.
    pub fn lenient(mut self, is_lenient: bool) -> Host {
        self.interface.is_lenient = is_lenient;
        self
    }

    /// Compiles a script, and runs its top level. The `file` is not read: its extension tells the language, and
    /// messages show its name.
    pub fn load(&self, file: impl AsRef<Path>, source: impl AsRef<[u8]>) -> Result<Script, Error> {
        let (cx, input) = (self.registry.context(), Input::new(file.as_ref(), source.as_ref()));
        let mut bindings = Bindings::default();
        let compiled = terrace_pipeline::with_workers(0, || self.compile(&cx, input, &mut bindings));
        let refuse = |errors: Diagnostics| Error::compile(&cx, &errors.0, bindings.unbound.clone());
        let (module, entries) = compiled.map_err(Diagnostics::from).flatten().map_err(refuse)?;
        let output: Box<dyn Write + Send> = match self.printer.clone() {
            Some(printer) => Box::new(LineWriter::with_capacity(8 << 10, printer)),
            None => Box::new(io::stdout()),
        };
        let plugins: Vec<_> = self.registry.functions().cloned().collect();
        let mut machine = Script::machine(&module, &plugins, output).map_err(refuse)?;
        machine.limits = self.limits;
        let skipped = bindings
            .skipped
            .iter()
            .map(|(name, reason)| (name.clone(), error::describe(&cx, reason)))
            .collect();
        let loaded = Loaded { entries, servers: self.servers.clone(), skipped, unbound: bindings.unbound };
        Script::start(machine, loaded, module.symbol("main"))
    }

    /// Puts a new version in the place of `script`, which stays as it is if that fails. The new one starts afresh,
    /// and refuses the functions, objects, callbacks and coroutines of the old.
    pub fn reload(
        &self,
        script: &mut Script,
        file: impl AsRef<Path>,
        source: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        let mut new = self.load(file, source)?;
        if let Some(limits) = script.own_limits {
            new.set_limits(limits);
        }
        *script = new;
        Ok(())
    }

    fn compile(
        &self,
        cx: &Context,
        input: Input,
        bindings: &mut Bindings,
    ) -> Result<(Module, Entries), Diagnostics> {
        self.registry.check()?;
        let extension = input.path().extension().and_then(|extension| extension.to_str());
        let frontend =
            extension.and_then(|extension| self.registry.find_frontend(extension)).ok_or_else(|| {
                let endings: Vec<_> = self.registry.extensions().map(|ending| format!(".{ending}")).collect();
                let message = format!(
                    "`{}` is not the name of a script, which ends in {}",
                    input.path().display(),
                    endings.join(" or ")
                );
                Diagnostic::error(Location::UNKNOWN, message)
            })?;
        let mut module = frontend.compile_script(cx, input, &self.interface, bindings)?;
        verify(&module)?;
        sandbox::check(&module, bindings, &self.grants)?;
        let entries = binding::bind(&mut module, &self.interface, bindings)?;
        let mut request = Request::default();
        request.target = Some(self.registry.find_target("vm")?.clone());
        PassManager::new(&self.registry)
            .verify_each(false)
            .run(&request, &mut module)
            .map_err(|failure| failure.errors)?;
        Ok((module, entries))
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host")
            .field("grants", &self.grants)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
