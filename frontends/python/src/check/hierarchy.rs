//! The inheritance graph: subclasses, and the members that a class sees.
//! The whole program is known, so questions about all subclasses have exact answers.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use terrace_dialects::class::c3;

use crate::ids::Table;
use crate::resolve::tree::{ClassDefId, FieldDef, FunctionDefId, Member, Program};

/// A class, perhaps the one to start after, and a name.
type Search<'p> = (ClassDefId, Option<ClassDefId>, &'p str);

pub struct Hierarchy<'p> {
    program: &'p Program,
    root: ClassDefId,
    nodes: Table<ClassDefId, Node<'p>>,
    members: FxHashMap<(ClassDefId, &'p str), Found<'p>>,
    variants: FxHashMap<Search<'p>, Rc<[ClassDefId]>>,
    providers: FxHashMap<(ClassDefId, &'p str), Rc<[ClassDefId]>>,
}

#[derive(Default)]
struct Node<'p> {
    order: &'p [ClassDefId],
    /// The same classes, sorted.
    ancestors: Vec<ClassDefId>,
    children: Vec<ClassDefId>,
    is_incomplete: bool,
}

/// What a name means for the objects of a class.
#[derive(Clone, Copy, Default)]
pub struct Found<'p> {
    /// What the first class of the order that defines it has.
    pub member: Option<(ClassDefId, Member)>,
    /// A field belongs to the last class of the order that has it.
    pub field: Option<(ClassDefId, &'p FieldDef)>,
}

impl Found<'_> {
    pub fn exists(&self) -> bool {
        self.field.is_some() || self.member.is_some_and(|(_, member)| member != Member::Disabled)
    }

    pub fn method(&self) -> Option<(ClassDefId, FunctionDefId)> {
        if let (owner, Member::Method(method)) = self.member? { Some((owner, method)) } else { None }
    }
}

impl<'p> Hierarchy<'p> {
    pub fn new(program: &'p Program, root: ClassDefId) -> Self {
        let mut nodes: Table<ClassDefId, Node> = program.classes.ids().map(|_| Node::default()).collect();
        for &class in &program.class_order {
            let definition = &program.classes[class];
            let mut bases: Vec<ClassDefId> = definition.bases.iter().map(|&(base, _)| base).collect();
            bases.extend((bases.is_empty() && class != root).then_some(root));
            let is_incomplete =
                definition.is_incomplete || bases.iter().any(|&base| nodes[base].is_incomplete);
            let order = if is_incomplete { &definition.order[..1] } else { &definition.order };
            bases.iter().filter(|_| !is_incomplete).for_each(|&base| nodes[base].children.push(class));
            let mut ancestors = order.to_vec();
            ancestors.sort_unstable();
            nodes[class] = Node { order, ancestors, children: Vec::new(), is_incomplete };
        }
        let (members, variants, providers) = Default::default();
        Self { program, root, nodes, members, variants, providers }
    }

    pub fn order(&self, class: ClassDefId) -> &'p [ClassDefId] {
        self.nodes[class].order
    }

    /// Whether merging the orders of its bases gives its own. `Generic` among them can make that another.
    pub fn follows_from_bases(&self, class: ClassDefId) -> bool {
        let bases: Vec<_> =
            self.program.classes[class].bases.iter().map(|&(base, _)| self.order(base)).collect();
        bases.len() < 2 || c3(class, &bases).is_some_and(|order| order == self.order(class))
    }

    pub fn is_incomplete(&self, class: ClassDefId) -> bool {
        self.nodes[class].is_incomplete
    }

    pub fn is_subclass(&self, class: ClassDefId, ancestor: ClassDefId) -> bool {
        self.nodes[class].ancestors.binary_search(&ancestor).is_ok()
    }

    /// The subclasses of `class`, itself included, that satisfy `wanted` and that are reached without
    /// passing another that does.
    pub fn topmost(&self, class: ClassDefId, mut wanted: impl FnMut(ClassDefId) -> bool) -> Vec<ClassDefId> {
        let (mut found, mut pending, mut seen) = (Vec::new(), vec![class], FxHashSet::default());
        while let Some(class) = pending.pop() {
            if wanted(class) {
                found.push(class);
            } else {
                pending.extend(self.nodes[class].children.iter().filter(|&&child| seen.insert(child)));
            }
        }
        found.sort_unstable();
        found
    }

    /// The class and all its subclasses.
    pub fn descendants(&self, class: ClassDefId) -> Vec<ClassDefId> {
        let mut all = Vec::new();
        self.topmost(class, |class| {
            all.push(class);
            false
        });
        all.sort_unstable();
        all
    }

    /// The most general classes whose instances are instances of both.
    pub fn common_subclasses(&self, first: ClassDefId, second: ClassDefId) -> Vec<ClassDefId> {
        if self.is_subclass(second, first) {
            return vec![second];
        }
        self.topmost(first, |class| self.is_subclass(class, second))
    }

    /// Whether the class and all its subclasses are the library's.
    pub fn is_of_library_alone(&self, class: ClassDefId) -> bool {
        self.program.is_library(self.program.classes[class].span.module)
            && self.nodes[class].children.iter().all(|&child| self.is_of_library_alone(child))
    }

    /// Whether it is one of the library's containers or a subclass, which cannot override their methods.
    pub fn has_library_methods(&self, class: ClassDefId) -> bool {
        let classes = &self.program.classes;
        self.order(class)
            .iter()
            .any(|&base| classes[base].is_final && self.program.is_library(classes[base].span.module))
    }

    pub fn has_subclasses(&self, class: ClassDefId) -> bool {
        !self.nodes[class].children.is_empty()
    }

    /// The most general subclasses of `class`, itself included, that define `name` other than by `object`'s.
    pub fn providers(&mut self, class: ClassDefId, name: &'p str) -> Rc<[ClassDefId]> {
        if let Some(known) = self.providers.get(&(class, name)) {
            return known.clone();
        }
        let defines = |class: &ClassDefId| {
            *class != self.root && self.program.classes[*class].members.contains_key(name)
        };
        let found: Rc<[ClassDefId]> = self
            .topmost(class, |each| {
                let can_inherit_it = each == class || self.has_several_bases(each);
                if can_inherit_it { self.order(each).iter().any(defines) } else { defines(&each) }
            })
            .into();
        self.providers.insert((class, name), found.clone());
        found
    }

    pub fn has_several_bases(&self, class: ClassDefId) -> bool {
        self.program.classes[class].bases.len() > 1
    }

    pub fn find(&mut self, class: ClassDefId, name: &'p str) -> Found<'p> {
        if let Some(&known) = self.members.get(&(class, name)) {
            return known;
        }
        let field = |&owner: &ClassDefId| Some((owner, self.program.classes[owner].fields.get(name)?));
        let found = Found {
            member: self.member_among(self.order(class), name),
            field: self.order(class).iter().rev().find_map(field),
        };
        self.members.insert((class, name), found);
        found
    }

    /// What `name` means for an object of exactly `class`. With `after`, as `super` sees it.
    pub fn search(&mut self, class: ClassDefId, after: Option<ClassDefId>, name: &'p str) -> Found<'p> {
        match after {
            Some(after) => Found { member: self.member_after(class, after, name), field: None },
            None => self.find(class, name),
        }
    }

    pub fn member_after(
        &self,
        class: ClassDefId,
        after: ClassDefId,
        name: &str,
    ) -> Option<(ClassDefId, Member)> {
        let order = self.order(class);
        self.member_among(&order[order.iter().position(|&each| each == after)? + 1..], name)
    }

    fn member_among(&self, classes: &[ClassDefId], name: &str) -> Option<(ClassDefId, Member)> {
        classes.iter().find_map(|&owner| Some((owner, *self.program.classes[owner].members.get(name)?)))
    }

    /// One subclass for each other member that a search may find in an object that is known to be a `class`.
    pub fn variants(
        &mut self,
        class: ClassDefId,
        after: Option<ClassDefId>,
        name: &'p str,
    ) -> Rc<[ClassDefId]> {
        if !self.has_subclasses(class) {
            return [].into();
        }
        if let Some(known) = self.variants.get(&(class, after, name)) {
            return known.clone();
        }
        let mut owners =
            FxHashSet::from_iter([self.search(class, after, name).member.map(|(owner, _)| owner)]);
        let mut variants = self.descendants(class);
        variants.retain(|&each| {
            // A class with one base finds what its base does, unless it has a member of its own.
            let may_differ = self.has_several_bases(each)
                || after.is_none() && self.program.classes[each].members.contains_key(name);
            may_differ && owners.insert(self.search(each, after, name).member.map(|(owner, _)| owner))
        });
        self.variants.entry((class, after, name)).or_insert(variants.into()).clone()
    }
}
