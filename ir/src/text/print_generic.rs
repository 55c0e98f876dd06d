//! Writing an op in the generic form.

use super::{OpPrinter, SEGMENT_SIZES};
use crate::{Attr, AttrKind, Body, Op, Type, traits};
use smallvec::SmallVec;

impl OpPrinter<'_> {
    /// Writes `op` in the generic form after all. A custom syntax that cannot express an op calls this first.
    pub fn generic_instead(&mut self, op: Op) {
        let name_start = self.out.rfind([' ', '\n']).map_or(0, |blank| blank + 1);
        self.out.truncate(name_start);
        self.generic(op);
    }

    pub(super) fn generic(&mut self, op: Op) {
        let body = self.body;
        self.quoted(op.name(body).as_bytes()).text("(");
        self.values(op.operands(body).iter().copied()).text(")");
        for (index, successor) in op.successors(body).enumerate() {
            self.text(if index == 0 { "[" } else { ", " });
            self.block_name(successor);
        }
        self.text(if op.successors(body).len() > 0 { "]" } else { "" });
        let is_adapted = self.options.for_mlir && op.def(body).is_unknown_to_mlir(body);
        if !is_adapted {
            self.properties(op);
        }
        let regions = op.regions(body).len() + usize::from(op.has::<traits::IsolatedFromAbove>(body));
        for index in 0..regions {
            self.text(if index == 0 { " (" } else { ", " });
            self.region(op, index, true);
        }
        if is_adapted {
            self.text(["", ", {})", ")"][regions.min(2)]);
            let mut entries = property_entries(op, body);
            entries.extend(op.discardable_attrs(body).iter().map(|&(name, value)| (name.text(body), value)));
            self.text(" ").dictionary(entries);
        } else {
            self.text(if regions > 0 { ")" } else { "" });
            self.attr_dict(op, false, |_| true);
        }
        self.text(" : ").signature(&op.operand_types(body), &op.result_types(body));
    }

    fn properties(&mut self, op: Op) {
        let (body, def) = (self.body, op.def(self.body));
        let undeclared = op.undeclared_properties(body);
        if let Some(properties) = undeclared.filter(|_| !def.is_registered()) {
            self.text(" <").attr(properties).text(">");
            return;
        }
        let mut entries = property_entries(op, body);
        if !entries.is_empty() {
            entries.sort_by_key(|entry| entry.0);
            self.text(" <").dictionary(entries).text(">");
        }
    }
}

pub(super) fn declared_attrs(op: Op, body: &Body) -> impl Iterator<Item = (&str, Attr)> {
    op.def(body).attrs.iter().zip(op.slots(body)).filter_map(|(attr, &slot)| Some((attr.name, slot?)))
}

fn property_entries(op: Op, body: &Body) -> SmallVec<[(&str, Attr); 4]> {
    let (def, undeclared) = (op.def(body), op.undeclared_properties(body));
    let mut entries: SmallVec<[_; 4]> = declared_attrs(op, body).collect();
    entries.extend(
        undeclared.iter().flat_map(|all| all.entries(body)).map(|&(name, value)| (name.text(body), value)),
    );
    if def.has_segment_sizes() {
        let own = (0..def.operands.len()).map(|group| op.operand_group(body, group));
        let passed = (0..op.successors(body).len()).map(|index| op.successor(body, index).1);
        let sizes = own.chain(passed).map(|values| values.len() as i64).collect();
        entries.push((SEGMENT_SIZES, Attr::new(body, AttrKind::IntegerArray(Type::I32, sizes))));
    }
    entries
}
