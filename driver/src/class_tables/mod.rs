//! What a pipeline made of the classes, as the words and tables that `layout` and `--report` show.

mod section;
mod tables;

pub(crate) use section::Section;
pub(crate) use tables::{Table, printable};

use terrace_ir::{Diagnostic, Module};
use terrace_passes::layout::{Recorder, Records};
use terrace_pipeline::{Observer, Step};

#[derive(Default)]
pub(crate) struct ClassWatch {
    classes: Recorder,
    records: Records,
}

impl Observer for ClassWatch {
    fn before(&mut self, step: &Step, module: &Module) {
        self.classes.before(step, module);
        self.records.before(step, module);
    }
}

impl ClassWatch {
    /// The classes, then the structs and unions. `module` is what the pipeline left.
    pub(crate) fn finish(self, module: &Module) -> Result<Vec<Section>, Diagnostic> {
        let (classes, records) = (self.classes.finish(module)?, self.records.finish(module));
        let records = records.iter().map(|record| Section::of_record(record, module));
        Ok(classes.iter().map(|class| Section::of_class(class, module)).chain(records).collect())
    }
}
