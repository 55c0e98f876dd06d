//! Whether some patterns take every value of a type, by Maranget's method: the values are split by the shape of
//! their first part, and the patterns that take each shape must take all that remains.
//!
//! Narrowing already rules out whole members of a union. This adds enums, `bool`, lengths, and nested patterns.

use super::body::BodyChecker;
use super::members::Operation;
use super::type_tests::Question;
use super::types::Type;
use crate::resolve::tree::{AttributeKind, ExprKind, Member, Pattern, PatternKind};

/// The problem is hard in general. Past this many steps, the patterns count as not exhaustive.
const MAX_STEPS: usize = 20_000;

/// What one case asks of each part. Nothing is asked by `None`.
type Row<'p> = Vec<Option<&'p Pattern>>;

/// Some of the values of one type.
#[derive(Clone, Copy, PartialEq)]
enum Shape<'p> {
    All,
    Truth(bool),
    Member(&'p str),
    Length(usize),
}

impl<'p> BodyChecker<'_, 'p> {
    /// A description of a value of `ty` that no pattern takes, if there is one.
    pub fn unmatched(&mut self, patterns: &[&'p Pattern], ty: Type) -> Option<String> {
        self.witness(patterns.iter().map(|&pattern| vec![Some(pattern)]).collect(), &[ty], &mut 0)
    }

    fn witness(&mut self, rows: Vec<Row<'p>>, types: &[Type], steps: &mut usize) -> Option<String> {
        *steps += 1;
        let [ty, others @ ..] = types else { return rows.is_empty().then(String::new) };
        let rows: Vec<Row> = rows.into_iter().flat_map(expanded).collect();
        if *steps > MAX_STEPS {
            return Some(format!("every `{}`", self.display(*ty)));
        }
        if !rows.is_empty() && rows.iter().all(|row| row[0].is_none()) {
            return self.witness(rows.into_iter().map(|row| row[1..].to_vec()).collect(), others, steps);
        }
        for member in self.checker.types.members(*ty) {
            let fields = self.fields_asked(&rows, member);
            for shape in self.shapes(&rows, member) {
                let mut parts = self.item_types(member, shape);
                let items = parts.len();
                parts.extend(fields.iter().map(|&field| match field {
                    "" => member,
                    _ => self.checker.probe(member, Operation::Get(field), &[], None).unwrap_or(Type::ANY),
                }));
                let kept = rows.iter().filter_map(|row| {
                    Some(
                        [self.parts_asked(row[0], (member, shape), items, &fields)?, row[1..].to_vec()]
                            .concat(),
                    )
                });
                let kept = kept.collect();
                if self.witness(kept, &[&parts, others].concat(), steps).is_some() {
                    let name = self.display(member);
                    return Some(match shape {
                        Shape::Truth(truth) => format!("`{}`", if truth { "True" } else { "False" }),
                        Shape::Member(own) => format!("`{name}.{own}`"),
                        Shape::Length(length) if self.checker.types.tuple_items(member).is_none() => {
                            format!("every `{name}` of length {length}")
                        }
                        _ if member == Type::NONE => "`None`".to_owned(),
                        _ => format!("every `{name}`"),
                    });
                }
            }
        }
        None
    }

    fn shapes(&mut self, rows: &[Row<'p>], ty: Type) -> Vec<Shape<'p>> {
        let plain = self.checker.plain_form(ty).map_or(ty, |(_, plain)| plain);
        let program = self.checker.program;
        // Flags combine into values that are no members.
        let class = self
            .checker
            .types
            .object_class(ty)
            .filter(|&class| !program.extends_library_class(class, "Flag"));
        let members = class.map(|class| &program.classes[class].members);
        let members = members
            .into_iter()
            .flatten()
            .filter(|(_, member)| matches!(member, Member::Attribute(_, AttributeKind::EnumMember)));
        let members: Vec<Shape> = members.map(|(name, _)| Shape::Member(name)).collect();
        let lengths = rows.iter().filter_map(|row| {
            if let PatternKind::Sequence { items, .. } = &row[0]?.kind { Some(items.len()) } else { None }
        });
        match (self.checker.types.tuple_items(plain), lengths.max()) {
            _ if ty == Type::BOOL => vec![Shape::Truth(true), Shape::Truth(false)],
            _ if !members.is_empty() => members,
            (Some(items), _) => vec![Shape::Length(items.len())],
            (None, Some(longest)) if self.always_passes(ty, Question::Sequence(0, true)) => {
                (0..=longest + 1).map(Shape::Length).collect()
            }
            _ => vec![Shape::All],
        }
    }

    fn item_types(&mut self, ty: Type, shape: Shape) -> Vec<Type> {
        let (Shape::Length(length), plain) =
            (shape, self.checker.plain_form(ty).map_or(ty, |(_, plain)| plain))
        else {
            return Vec::new();
        };
        let item = |body: &mut Self| {
            body.checker.protocol_arguments(ty, body.checker.known.iterable)[0].unwrap_or(Type::ANY)
        };
        self.checker.types.tuple_items(plain).map_or_else(|| vec![item(self); length], |items| items.to_vec())
    }

    /// The fields of a class pattern that every `ty` is an instance for, with their patterns. The value itself
    /// has the empty name.
    fn fields_of(&mut self, pattern: &'p Pattern, ty: Type) -> Option<Vec<(&'p str, &'p Pattern)>> {
        let PatternKind::Class { class, positional, named } = &pattern.kind else { return None };
        self.checker.is_instance_of(ty, *class).then_some(())?;
        let names = self.match_arguments(*class);
        let positional = positional.iter().enumerate().map(|(index, part)| {
            Some((names.map_or(Some(""), |names| names.get(index).map(String::as_str))?, part))
        });
        positional.chain(named.iter().map(|(name, part)| Some((name.text.as_str(), part)))).collect()
    }

    fn fields_asked(&mut self, rows: &[Row<'p>], ty: Type) -> Vec<&'p str> {
        let asked = rows.iter().filter_map(|row| self.fields_of(row[0]?, ty)).flatten();
        Vec::from_iter(asked.map(|(name, _)| name).collect::<indexmap::IndexSet<_>>())
    }

    /// What a pattern asks of the items and fields of the values of one shape, if it takes all such values else.
    fn parts_asked(
        &mut self,
        pattern: Option<&'p Pattern>,
        (ty, shape): (Type, Shape),
        count: usize,
        fields: &[&'p str],
    ) -> Option<Row<'p>> {
        let mut row = vec![None; count + fields.len()];
        let Some(pattern) = pattern else { return Some(row) };
        match &pattern.kind {
            PatternKind::Value(value) => match &value.kind {
                ExprKind::None => ty == Type::NONE,
                ExprKind::Bool(truth) => shape == Shape::Truth(*truth),
                ExprKind::Attribute { object, name }
                    if let ExprKind::Class(class, _) = object.unguarded().kind =>
                {
                    self.checker.types.object_class(ty) == Some(class) && shape == Shape::Member(&name.text)
                }
                _ => false,
            }
            .then_some(())?,
            PatternKind::Sequence { items, star } => {
                let (before, after) =
                    star.map_or((&items[..], &[][..]), |star| (&items[..star], &items[star + 1..]));
                let fits = shape == Shape::Length(count)
                    && if star.is_some() {
                        before.len() + after.len() <= count
                    } else {
                        items.len() == count
                    };
                let places =
                    (0..before.len()).chain(count.saturating_sub(after.len())..count).filter(|_| fits);
                places.zip(before.iter().chain(after)).for_each(|(place, item)| row[place] = Some(item));
                fits.then_some(())?
            }
            _ => {
                for (name, part) in self.fields_of(pattern, ty)? {
                    row[count + fields.iter().position(|&field| field == name)?] = Some(part);
                }
            }
        }
        Some(row)
    }
}

/// The rows that one stands for, whose first patterns are no alternatives, captures or wildcards.
fn expanded(mut row: Row) -> Vec<Row> {
    match row[0].map(|pattern| &pattern.kind) {
        Some(PatternKind::Any) => row[0] = None,
        Some(PatternKind::Capture(inner, _)) => return expanded([&[Some(&**inner)], &row[1..]].concat()),
        Some(PatternKind::Or(all)) => {
            return all.iter().flat_map(|each| expanded([&[Some(each)], &row[1..]].concat())).collect();
        }
        _ => {}
    }
    vec![row]
}
