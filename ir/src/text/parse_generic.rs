//! Reading an op in the generic form, from after its name.

use super::{OpParser, SEGMENT_SIZES};
use crate::{Attr, AttrKind, Diagnostic, Ident, Multiplicity, Type};

impl OpParser<'_, '_> {
    pub(super) fn generic(&mut self) -> Result<(), Diagnostic> {
        self.expect("(")?;
        let names = self.value_names()?;
        self.expect(")")?;
        if self.eat("[") {
            while self.state.extra().successors.is_empty() || self.eat(",") {
                let block = self.block()?;
                self.state.successor(block, &[]);
            }
            self.expect("]")?;
        }
        let mut sizes = None;
        if self.eat("<") {
            let properties = self.attr()?;
            self.expect(">")?;
            self.properties(properties, &mut sizes)?;
        }
        if self.eat("(") {
            self.region(&[])?;
            let def = self.state.def;
            if self.options.from_mlir && def.regions.len() == 1 && def.is_unknown_to_mlir(self.cx) {
                [",", "{", "}"].into_iter().try_for_each(|token| self.expect(token))?;
            }
            while self.eat(",") {
                self.region(&[])?;
            }
            self.expect(")")?;
        }
        if self.is_at("{") {
            let mut entries = self.dictionary()?;
            sizes = self.take_segment_sizes(&mut entries).or(sizes);
            self.state.extra().attributes = self.store_declared(entries);
        }
        self.expect(":")?;
        let ty = self.ty()?;
        let (inputs, results) =
            ty.as_function(self.cx).ok_or_else(|| self.error("must end with a function type"))?;
        self.state.operands = self.resolve_all(&names, inputs)?;
        self.state.results(results);
        self.divide_operands(sizes)
    }

    fn properties(&mut self, properties: Attr, sizes: &mut Option<Attr>) -> Result<(), Diagnostic> {
        let (cx, def) = (self.cx, self.state.def);
        let undeclared = match properties.kind(cx) {
            AttrKind::Dictionary(entries) if def.is_registered() => {
                let mut entries = entries.to_vec();
                *sizes = self.take_segment_sizes(&mut entries);
                self.store_declared(entries)
            }
            _ => Some(properties),
        };
        if let Some(undeclared) = undeclared {
            if def.is_registered() && !cx.dialect(def.dialect()).is_some_and(|dialect| dialect.is_upstream) {
                return Err(self.error(format!("does not have the properties {}", undeclared.display(cx))));
            }
            self.state.extra().properties = Some(undeclared);
        }
        Ok(())
    }

    fn take_segment_sizes(&self, entries: &mut Vec<(Ident, Attr)>) -> Option<Attr> {
        let index = entries.iter().position(|(name, _)| name.text(self.cx) == SEGMENT_SIZES)?;
        self.state.def.has_segment_sizes().then(|| entries.remove(index).1)
    }

    /// Shares the flat list of operands out among the op's groups and successors.
    fn divide_operands(&mut self, sizes: Option<Attr>) -> Result<(), Diagnostic> {
        let (def, total) = (self.state.def, self.state.operands.len());
        let sizes: Vec<u32> = if def.has_segment_sizes() {
            let sizes = match sizes.map(|sizes| sizes.kind(self.cx)) {
                Some(AttrKind::IntegerArray(Type::I32, sizes)) => {
                    sizes.iter().filter_map(|&size| size.try_into().ok()).collect()
                }
                _ => Vec::new(),
            };
            let multiplicities = def.operands.iter().map(|group| group.multiplicity);
            let fits =
                multiplicities.zip(&sizes).all(|(m, &size): (Multiplicity, &u32)| m.allows(size as usize));
            let groups = def.operands.len() + def.successors.len();
            if !fits
                || sizes.len() != groups
                || sizes.iter().map(|&size| size as usize).sum::<usize>() != total
            {
                return Err(self.error(format!(
                    "needs '{SEGMENT_SIZES}', an array<i32> that divides its operands into {groups} groups"
                )));
            }
            sizes
        } else if def.successors.is_empty() {
            return Ok(());
        } else {
            def.operands.iter().map(|_| 1).chain([total.saturating_sub(def.operands.len()) as u32]).collect()
        };
        let (own, passed) = sizes.split_at(def.operands.len());
        let extra = self.state.extra();
        if def.stores_segments {
            extra.segments = own.into();
        }
        extra.successors.iter_mut().zip(passed).for_each(|(successor, &size)| successor.1 = size);
        Ok(())
    }
}
