//! Plugins, and the registry of all that they add.

use crate::kinds::{dialect_of, members_of};
use crate::syntax::is_name_character;
use crate::{Backend, Frontend, Pass, PassInfo, RuntimeFunction, Target};
use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;
use terrace_ir::{Context, Diagnostic, Diagnostics, DialectDef, Location};

/// A set of additions to Terrace. Everything built in is one.
pub trait Plugin: 'static {
    /// What messages call the plugin. The default is its type's name.
    fn name(&self) -> &str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }

    /// Adds what the plugin has, and the plugins that it depends on, to `registry`.
    fn register(&self, registry: &mut Registry);
}

/// Things of one sort by name, each with the plugin that added it.
struct Table<T>(BTreeMap<String, (T, String)>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table(BTreeMap::new())
    }
}

impl<T> Table<T> {
    fn add(&mut self, sort: &str, name: &str, item: T, plugin: &str) -> Option<String> {
        match self.0.entry(name.to_owned()) {
            Entry::Vacant(entry) => {
                entry.insert((item, plugin.to_owned()));
                None
            }
            Entry::Occupied(entry) => {
                Some(format!("the plugins {} and {plugin} both add a {sort} called `{name}`", entry.get().1))
            }
        }
    }

    fn find(&self, sort: &str, name: &str, location: Location) -> Result<&T, Diagnostic> {
        self.0.get(name).map(|entry| &entry.0).ok_or_else(|| {
            let names = || self.0.keys().map(String::as_str);
            let error = Diagnostic::error(location, format!("there is no {sort} called `{name}`"));
            let choices =
                if self.0.is_empty() { "none".into() } else { names().collect::<Vec<_>>().join(", ") };
            error.with_help(format!("the choices are: {choices}")).suggesting(name, names())
        })
    }

    fn owners(&self, sort: &'static str) -> impl Iterator<Item = (&str, (&'static str, &str))> {
        self.0.iter().map(move |(name, (_, plugin))| (plugin.as_str(), (sort, name.as_str())))
    }

    fn items(&self) -> impl Iterator<Item = &T> {
        self.0.values().map(|entry| &entry.0)
    }
}

/// A pass with its declaration, which is asked for once.
#[derive(Clone)]
pub(crate) struct Registered {
    pub(crate) info: Arc<PassInfo>,
    pub(crate) pass: Arc<dyn Pass>,
}

impl std::fmt::Debug for Registered {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.info.name())
    }
}

/// All that plugins have added. Each sort is kept in order of name, so the order of registration never matters.
#[derive(Default)]
pub struct Registry {
    plugins: Vec<(TypeId, String)>,
    /// The plugin that is registering now.
    current: String,
    dialects: Table<&'static DialectDef>,
    passes: Table<Registered>,
    aliases: Table<Registered>,
    targets: Table<Target>,
    frontends: Table<Arc<dyn Frontend>>,
    backends: Table<Box<dyn Backend>>,
    functions: Table<RuntimeFunction>,
    provided: FxHashMap<TypeId, Table<Box<dyn Any + Send + Sync>>>,
    clashes: Vec<String>,
}

impl Registry {
    /// Registers `plugin`, unless that has been done.
    pub fn plugin<P: Plugin>(&mut self, plugin: P) -> &mut Self {
        let identity = (TypeId::of::<P>(), plugin.name().to_owned());
        if !self.plugins.contains(&identity) {
            let outer = std::mem::replace(&mut self.current, identity.1.clone());
            self.plugins.push(identity);
            plugin.register(self);
            self.current = outer;
        }
        self
    }

    /// Adds a dialect, so that its ops can be read. Several plugins may add the same one.
    pub fn dialect(&mut self, dialect: &'static DialectDef) -> &mut Self {
        if !self.dialects.items().any(|&known| std::ptr::eq(known, dialect)) {
            self.clashes.extend(self.dialects.add("dialect", dialect.name, dialect, &self.current));
        }
        self
    }

    /// Adds a pass.
    pub fn pass(&mut self, pass: impl Pass) -> &mut Self {
        let registered = Registered { info: Arc::new(pass.info()), pass: Arc::new(pass) };
        for alias in registered.info.aliases() {
            self.clashes.extend(self.aliases.add("pass", alias, registered.clone(), &self.current));
        }
        self.clashes.extend(self.passes.add(
            "pass",
            &registered.info.name.clone(),
            registered,
            &self.current,
        ));
        self
    }

    /// Adds a level to lower to.
    pub fn target(&mut self, target: Target) -> &mut Self {
        self.clashes.extend(self.targets.add("target", target.clone().name(), target, &self.current));
        self
    }

    /// Adds a front end.
    pub fn frontend(&mut self, frontend: impl Frontend) -> &mut Self {
        let frontend: Arc<dyn Frontend> = Arc::new(frontend);
        for extension in frontend.extensions() {
            self.clashes.extend(self.frontends.add(
                "file extension",
                extension,
                frontend.clone(),
                &self.current,
            ));
        }
        self
    }

    /// Adds a back end.
    pub fn backend(&mut self, backend: impl Backend) -> &mut Self {
        let name = backend.name().to_owned();
        self.clashes.extend(self.backends.add("back end", &name, Box::new(backend), &self.current));
        self
    }

    /// Adds a function that programs can call.
    pub fn function(&mut self, function: RuntimeFunction) -> &mut Self {
        let name = function.name().to_owned();
        self.clashes.extend(self.functions.add("runtime function", &name, function, &self.current));
        self
    }

    /// The functions that programs can call, for [`crate::CodeOptions::functions`].
    pub fn functions(&self) -> impl Iterator<Item = &RuntimeFunction> {
        self.functions.items()
    }

    /// Adds something that a pass or a back end asks for by its type, with [`Registry::provided`].
    pub fn provide<T: Any + Send + Sync>(&mut self, name: &str, item: T) -> &mut Self {
        let sort = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        let table = self.provided.entry(TypeId::of::<T>()).or_default();
        self.clashes.extend(table.add(sort, name, Box::new(item), &self.current));
        self
    }

    /// Each `T` that was provided, with its name.
    pub fn provided<T: Any>(&self) -> impl Iterator<Item = (&str, &T)> {
        let entries = self.provided.get(&TypeId::of::<T>()).into_iter().flat_map(|table| &table.0);
        entries.filter_map(|(name, (item, _))| Some((name.as_str(), item.downcast_ref()?)))
    }

    /// Reports names that two plugins claim, and declarations that cannot be right.
    pub fn check(&self) -> Result<(), Diagnostics> {
        let mut errors: Vec<_> =
            self.clashes.iter().map(|clash| Diagnostic::error(Location::UNKNOWN, clash)).collect();
        for info in self.passes() {
            let mut refuse = |problem: String| {
                errors.push(Diagnostic::error(
                    Location::UNKNOWN,
                    format!("the pass `{}` {problem}", info.name),
                ));
            };
            if !info.name.starts_with(char::is_alphanumeric) || !info.name.chars().all(is_name_character) {
                refuse(
                    "needs a name of letters, digits, `-`, `_` and `.`, as pipelines have to spell it".into(),
                );
            }
            for option in info.options().iter().filter(|option| !(option.accepts)(option.default)) {
                refuse(format!("gives its option `{}` a default that is no {}", option.name, option.kind));
            }
            let declared = &info.declared;
            let declared =
                [&declared.removes, &declared.introduces, &declared.needs_absent, &declared.needs_present];
            for kind in declared.into_iter().flat_map(|kinds| kinds.names()).filter(|name| name.contains('.'))
            {
                let Some(dialect) = self.dialects().find(|dialect| dialect.name == dialect_of(kind)) else {
                    continue;
                };
                let members: Vec<_> = members_of(dialect).collect();
                if !dialect.is_upstream && !members.iter().any(|member| member == kind) {
                    let message = format!("the pass {} names `{kind}`, which that dialect lacks", info.name);
                    errors.push(
                        Diagnostic::error(Location::UNKNOWN, message)
                            .suggesting(kind, members.iter().map(String::as_str)),
                    );
                }
            }
        }
        Diagnostics(errors).into_result()
    }

    /// A new context that knows the registered dialects.
    pub fn context(&self) -> Context {
        Context::new(self.dialects())
    }

    /// The dialects.
    pub fn dialects(&self) -> impl Iterator<Item = &'static DialectDef> + '_ {
        self.dialects.items().copied()
    }

    /// The back ends.
    pub fn backends(&self) -> impl Iterator<Item = &dyn Backend> {
        self.backends.items().map(|backend| &**backend)
    }

    /// The declarations of the passes.
    pub fn passes(&self) -> impl Iterator<Item = &PassInfo> {
        self.passes.items().map(|registered| &*registered.info)
    }

    pub(crate) fn registered_passes(&self) -> impl Iterator<Item = &Registered> {
        self.passes.items()
    }

    pub(crate) fn find_pass(&self, name: &str, location: Location) -> Result<&Registered, Diagnostic> {
        self.passes
            .find("pass", name, location)
            .or_else(|error| self.aliases.0.get(name).map(|entry| &entry.0).ok_or(error))
    }

    /// The declaration of the pass called `name`.
    pub fn find_pass_info(&self, name: &str) -> Result<&PassInfo, Diagnostic> {
        self.find_pass(name, Location::UNKNOWN).map(|pass| &*pass.info)
    }

    /// The targets.
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.targets.items()
    }

    /// The name of each plugin, in order, with what it added: pairs such as ("pass", "cse").
    #[doc(hidden)]
    pub fn plugins(&self) -> BTreeMap<&str, Vec<(&'static str, &str)>> {
        let mut plugins: BTreeMap<_, _> =
            self.plugins.iter().map(|plugin| (&*plugin.1, Vec::new())).collect();
        let added = (self.dialects.owners("dialect").chain(self.passes.owners("pass")))
            .chain(self.targets.owners("target"))
            .chain(self.frontends.owners("file extension"))
            .chain(self.functions.owners("runtime function"))
            .chain(self.backends.owners("back end"));
        for (plugin, entry) in added {
            plugins.entry(plugin).or_default().push(entry);
        }
        plugins
    }

    /// The file extensions that front ends read.
    #[doc(hidden)]
    pub fn extensions(&self) -> impl Iterator<Item = &str> {
        self.frontends.0.keys().map(String::as_str)
    }

    /// The target called `name`.
    pub fn find_target(&self, name: &str) -> Result<&Target, Diagnostic> {
        self.targets.find("target", name, Location::UNKNOWN)
    }

    /// The back end called `name`.
    pub fn find_backend(&self, name: &str) -> Result<&dyn Backend, Diagnostic> {
        self.backends.find("back end", name, Location::UNKNOWN).map(|backend| &**backend)
    }

    /// The front end for files with `extension`, which may be in capitals.
    pub fn find_frontend(&self, extension: &str) -> Option<&dyn Frontend> {
        let known = &self.frontends.0;
        known.get(extension).or_else(|| known.get(extension.to_lowercase().as_str())).map(|entry| &*entry.0)
    }
}
