//! `match` statements. Each pattern has a hidden local for the value that it looks at.

use indexmap::IndexMap;
use ruff_python_ast as ast;

use super::assignments::Assignments;
use super::scope::{Meaning, Scope};
use super::tree::{
    Binding, Case, ExprKind, LocalDef, LocalId, Pattern, PatternKind, Statement, StatementKind,
};
use crate::error::{Error, Span};

/// The names that a case captures, each with the local that holds its value until the whole pattern has matched.
#[derive(Default)]
struct Captures<'a> {
    locals: IndexMap<&'a str, (LocalId, Span)>,
    /// Those that the alternative which is being read has captured.
    seen: Vec<&'a str>,
}

impl Scope<'_> {
    pub fn match_statement(&mut self, statement: &ast::StmtMatch, out: &mut Vec<Statement>) {
        let value = self.expression(&statement.subject);
        let assigned = Assignments::of_cases(&statement.cases);
        let is_steady = |local: &LocalDef| !local.is_shared && !assigned.binds(&local.name);
        let (subject, origin) = match value.kind {
            ExprKind::Local(local) if is_steady(&self.frame().locals[local]) => (local, None),
            _ => {
                let subject = self.hidden_local("<subject>");
                out.push(ExprKind::Local(subject).at(value.span).assigned(value.clone()));
                (subject, Some(value))
            }
        };
        let mut cases = Vec::new();
        for (index, case) in statement.cases.iter().enumerate() {
            if case.guard.is_none() && case.pattern.is_irrefutable() && index + 1 < statement.cases.len() {
                self.report(Error::new(
                    self.span(&case.pattern),
                    "syntax error: this pattern makes the remaining ones unreachable",
                ));
            }
            let (mut captures, certain) = (Captures::default(), self.frame().certain.len());
            let pattern = self.pattern(&case.pattern, subject, &mut captures);
            let bind = |(name, (local, span))| {
                self.named_target(name, span).assigned(ExprKind::Local(local).at(span))
            };
            let bindings = captures.locals.into_iter().map(bind).collect();
            let guard = case.guard.as_deref().map(|guard| self.expression(guard));
            cases.push(Case { pattern, bindings, guard, body: self.block(&case.body) });
            self.frame().certain.truncate(certain);
        }
        out.push(StatementKind::Match { subject, origin, cases }.at(self.span(&*statement.subject)));
    }

    fn part<'a>(&mut self, pattern: &'a ast::Pattern, captures: &mut Captures<'a>) -> Pattern {
        let local = self.hidden_local("<part>");
        self.pattern(pattern, local, captures)
    }

    fn pattern<'a>(
        &mut self,
        pattern: &'a ast::Pattern,
        local: LocalId,
        captures: &mut Captures<'a>,
    ) -> Pattern {
        let span = self.span(pattern);
        let any = Pattern { kind: PatternKind::Any, local, span };
        let kind = match pattern {
            ast::Pattern::MatchValue(value) => PatternKind::Value(self.expression(&value.value)),
            ast::Pattern::MatchSingleton(singleton) => PatternKind::Value(match singleton.value {
                ast::Singleton::None => ExprKind::None.at(span),
                truth => ExprKind::Bool(truth == ast::Singleton::True).at(span),
            }),
            ast::Pattern::MatchStar(star) => return self.captured(any, star.name.as_ref(), captures),
            ast::Pattern::MatchAs(named) => {
                let inner =
                    named.pattern.as_deref().map_or(any, |inner| self.pattern(inner, local, captures));
                return self.captured(inner, named.name.as_ref(), captures);
            }
            ast::Pattern::MatchOr(choice) => {
                PatternKind::Or(self.alternatives(&choice.patterns, local, captures))
            }
            ast::Pattern::MatchSequence(sequence) => {
                let mut stars = sequence.patterns.iter().enumerate().filter(|(_, item)| item.is_match_star());
                let star = stars.next().map(|(index, _)| index);
                if stars.next().is_some() {
                    self.report(Error::new(span, "syntax error: a pattern has several starred names"));
                }
                PatternKind::Sequence {
                    items: sequence.patterns.iter().map(|item| self.part(item, captures)).collect(),
                    star,
                }
            }
            ast::Pattern::MatchMapping(mapping) => {
                let entries = mapping.keys.iter().zip(&mapping.patterns);
                let entries =
                    entries.map(|(key, value)| (self.expression(key), self.part(value, captures))).collect();
                let rest = mapping.rest.as_ref().map(|name| {
                    let any = Pattern { local: self.hidden_local("<rest>"), ..any };
                    Box::new(self.captured(any, Some(name), captures))
                });
                PatternKind::Mapping { entries, rest }
            }
            ast::Pattern::MatchClass(class) => self.class_pattern(class, captures),
        };
        Pattern { kind, local, span }
    }

    fn captured<'a>(
        &mut self,
        inner: Pattern,
        name: Option<&'a ast::Identifier>,
        captures: &mut Captures<'a>,
    ) -> Pattern {
        let Some(name) = name else { return inner };
        let span = self.span(name);
        if captures.seen.contains(&name.as_str()) {
            self.report(Error::new(span, format!("syntax error: the pattern captures `{name}` twice")));
        }
        captures.seen.push(name.as_str());
        let (into, _) =
            *captures.locals.entry(name.as_str()).or_insert_with(|| (self.hidden_local(name), span));
        Pattern { local: inner.local, span: inner.span, kind: PatternKind::Capture(Box::new(inner), into) }
    }

    fn alternatives<'a>(
        &mut self,
        patterns: &'a [ast::Pattern],
        local: LocalId,
        captures: &mut Captures<'a>,
    ) -> Vec<Pattern> {
        let (before, mut first, mut resolved) = (captures.seen.len(), None, Vec::new());
        for pattern in patterns {
            captures.seen.truncate(before);
            resolved.push(self.pattern(pattern, local, captures));
            captures.seen[before..].sort_unstable();
            if *first.get_or_insert_with(|| captures.seen.clone()) != captures.seen {
                self.report(Error::new(
                    self.span(pattern),
                    "syntax error: these alternatives capture different names",
                ));
            }
        }
        resolved
    }

    fn class_pattern<'a>(
        &mut self,
        pattern: &'a ast::PatternMatchClass,
        captures: &mut Captures<'a>,
    ) -> PatternKind {
        let meaning = self.meaning(&pattern.cls, true);
        self.awaited_definitions.clear();
        let positional = pattern.arguments.patterns.iter().map(|each| self.part(each, captures)).collect();
        let named = pattern
            .arguments
            .keywords
            .iter()
            .map(|each| (self.member_name(&each.attr), self.part(&each.pattern, captures)));
        let named = named.collect();
        let span = self.span(&*pattern.cls);
        match meaning {
            Some(Meaning::Item(Binding::Class(class))) => {
                return PatternKind::Class { class, positional, named };
            }
            Some(Meaning::Item(Binding::Refused)) => {}
            _ => self.report(Error::new(span, "a class pattern needs the name of a class")),
        }
        PatternKind::Value(ExprKind::Refused.at(span))
    }
}
