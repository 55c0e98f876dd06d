//! Reading a `.rules` file. Its tokens, types and attributes are those of the IR.

use super::{Annotation, Application, AttrPattern, AttrSource, Rule, Term, TermId, TermKind, typing};
use std::ops::Range;
use terrace_ir::{
    Context, Diagnostic, Location, Multiplicity, OpDef, Parser, SourceId, parse_fragment, traits,
};

/// How many terms and operators one rule may have. Matching, proving and reading all recurse on them.
const MAX_PARTS: usize = 200;

#[derive(Default)]
pub(in crate::eqsat) struct RuleFile {
    pub(in crate::eqsat) rules: Vec<Rule>,
    pub(in crate::eqsat) meanings: Vec<Rule>,
    /// One for each statement that is not well formed.
    pub(in crate::eqsat) errors: Vec<Diagnostic>,
    /// Where the rule of each name is.
    named: rustc_hash::FxHashMap<String, terrace_ir::Location>,
}

/// Reads and checks the `bytes` of `source`.
pub(in crate::eqsat) fn parse(cx: &Context, source: SourceId, bytes: Range<usize>) -> RuleFile {
    let (text, mut file) = (&cx.source(source).text()[..bytes.end], RuleFile::default());
    let mut start = bytes.start;
    while start < text.len() {
        let mut reached = start;
        let outcome = parse_fragment(cx, source, start..text.len(), |parser| {
            while !parser.is_at_end() {
                reached = parser.offset();
                statement(parser, source, &mut file)?;
            }
            Ok(())
        });
        let Err(error) = outcome else { break };
        file.errors.push(error);
        let starts_statement =
            |line: &str| matches!(line.split_whitespace().next(), Some("rule" | "inexact" | "define"));
        let lines = text[reached..].split_inclusive('\n').enumerate();
        let skipped = lines.take_while(|&(index, line)| index == 0 || !starts_statement(line));
        start = reached + skipped.map(|(_, line)| line.len()).sum::<usize>();
    }
    file
}

fn statement(parser: &mut Parser, source: SourceId, file: &mut RuleFile) -> Result<(), Diagnostic> {
    if parser.eat("define") {
        file.meanings.push(Reader::new(parser).meaning()?);
        return Ok(());
    }
    let is_inexact = parser.eat("inexact");
    if !parser.eat("rule") {
        return Err(parser.expected("`rule` or `define`"));
    }
    let (location, name, ()) = (parser.here(), parser.word()?, parser.expect(":")?);
    if let Some(&first) = file.named.get(name) {
        let error = Diagnostic::error(location, format!("there are two rules called `{name}`"));
        return Err(error.with_note(first, "the first is here"));
    }
    let (left_start, mut reader) = (parser.offset(), Reader::new(parser));
    reader.left()?;
    let is_two_way = reader.parser.eat("<=>");
    if !is_two_way && !reader.parser.eat("=>") {
        return Err(reader.parser.expected("`=>` or `<=>`"));
    }
    let right_start = reader.parser.offset();
    reader.term()?;
    let condition_start = reader.parser.offset();
    file.rules.push(Rule { is_inexact, ..check_effects(reader.finish(name, location, &["if"])?)? });
    file.named.insert(name.to_owned(), location);
    if is_two_way {
        // Variables are bound as they are read, so the other way is read again from the text.
        let (cx, end) = (parser.context(), parser.offset());
        let part = |start: usize| parse_fragment(cx, source, start..end, |part| Ok(part.clone()));
        let (mut right, mut left, mut condition) =
            (part(right_start)?, part(left_start)?, part(condition_start)?);
        let mut reader = Reader::new(&mut right);
        reader.left()?;
        reader.parser = &mut left;
        reader.term()?;
        reader.parser = &mut condition;
        let reversed = reader.finish(&format!("{name}.reversed"), location, &["if"])?;
        file.rules.push(Rule { is_inexact, ..check_effects(reversed)? });
    }
    Ok(())
}

pub(super) struct Reader<'p, 'a> {
    pub(super) parser: &'p mut Parser<'a>,
    terms: Vec<Term>,
    /// Where the right side starts, once the left has been read.
    right: Option<TermId>,
    values: Vec<(&'a str, TermId)>,
    attrs: Vec<(&'a str, AttrSource)>,
    parts: usize,
}

impl<'p, 'a> Reader<'p, 'a> {
    fn new(parser: &'p mut Parser<'a>) -> Self {
        Reader { parser, terms: Vec::new(), right: None, values: Vec::new(), attrs: Vec::new(), parts: 0 }
    }

    fn left(&mut self) -> Result<&'static OpDef, Diagnostic> {
        self.term()?;
        self.right = Some(self.terms.len());
        match &self.terms[0].kind {
            TermKind::Op(application) => Ok(application.def),
            _ => Err(Diagnostic::error(self.terms[0].location, "the side that is matched must be an op")),
        }
    }

    fn meaning(mut self) -> Result<Rule, Diagnostic> {
        let (location, def) = (self.parser.here(), self.left()?);
        let is_fresh =
            |(id, term): &(TermId, &Term)| matches!(term.kind, TermKind::Variable(_, first) if first == *id);
        if let Some((_, term)) = self.terms.iter().enumerate().skip(1).find(|entry| !is_fresh(entry)) {
            return Err(Diagnostic::error(
                term.location,
                "each operand of a defined op is a variable of its own",
            ));
        }
        self.parser.expect("=")?;
        self.term()?;
        self.finish(def.name, location, &["fails", "if"])
    }

    /// Takes the condition, if the `keywords` before it are there, and the `;`.
    fn finish(mut self, name: &str, location: Location, keywords: &[&str]) -> Result<Rule, Diagnostic> {
        let mut condition = None;
        if self.parser.is_at(keywords[0]) {
            keywords.iter().try_for_each(|word| self.parser.expect(word))?;
            condition = Some(self.expression(true)?);
        }
        self.parser.expect(";")?;
        let (name, right, types) = (name.to_owned(), self.right.unwrap_or(0), Vec::new());
        let rule = Rule { name, location, is_inexact: false, terms: self.terms, right, condition, types };
        typing::check(rule, self.parser.context())
    }

    pub(super) fn count_part(&mut self) -> Result<(), Diagnostic> {
        self.parts += 1;
        let problem =
            || Diagnostic::error(self.parser.here(), format!("a rule has at most {MAX_PARTS} parts"));
        (self.parts <= MAX_PARTS).then_some(()).ok_or_else(problem)
    }

    pub(super) fn checked_literal(&self, value: i128, location: Location) -> Result<i128, Diagnostic> {
        let problem = || Diagnostic::error(location, "this number does not fit 64 bits");
        super::literal_value(value, 64).map(|_| value).ok_or_else(problem)
    }

    pub(super) fn bound_value(&self, name: &str, location: Location) -> Result<TermId, Diagnostic> {
        bound(&self.values, name, "", location)
    }

    pub(super) fn bound_attr(&self, name: &str, location: Location) -> Result<AttrSource, Diagnostic> {
        bound(&self.attrs, name, "?", location)
    }

    fn term(&mut self) -> Result<TermId, Diagnostic> {
        self.count_part()?;
        let (id, location) = (self.terms.len(), self.parser.here());
        self.terms.push(Term {
            kind: TermKind::Integer(0),
            location,
            annotation: None,
            is_truth: false,
            slot: id,
        });
        self.terms[id].kind = self.term_kind(id, location)?;
        if self.parser.eat(":") {
            let is_variable = self.parser.next_character().is_some_and(char::is_uppercase);
            self.terms[id].annotation = Some(match is_variable {
                true => Annotation::Variable(self.parser.word()?.to_owned()),
                false => Annotation::Type(self.parser.ty()?),
            });
        }
        Ok(id)
    }

    fn term_kind(&mut self, id: TermId, location: Location) -> Result<TermKind, Diagnostic> {
        if let Some(literal) = self.parser.float().or_else(|| float_without_point(self.parser)) {
            return Ok(TermKind::Float(literal));
        } else if let Some(value) = self.parser.attempt(|parser| parser.integer::<i128>())? {
            return self.checked_literal(value, location).map(TermKind::Integer);
        } else if let Some(computed) = self.computed()? {
            return Ok(TermKind::Computed(computed));
        }
        let name = self.parser.word().map_err(|_| self.parser.expected("an op, a variable or a constant"))?;
        if name == "true" || name == "false" {
            self.terms[id].is_truth = true;
            Ok(TermKind::Integer(-i128::from(name == "true")))
        } else if name.contains('.') || self.parser.is_at("(") || self.parser.is_at("[") {
            self.application(name, id, location).map(TermKind::Op)
        } else {
            if self.right.is_none() && name == "_" {
                return Ok(TermKind::Variable(name.to_owned(), id));
            } else if self.right.is_none() && self.bound_value(name, location).is_err() {
                self.values.push((name, id));
            }
            Ok(TermKind::Variable(name.to_owned(), self.bound_value(name, location)?))
        }
    }

    fn computed(&mut self) -> Result<Option<super::Expression>, Diagnostic> {
        let location = self.parser.here();
        if !self.parser.eat("{") {
            return Ok(None);
        } else if self.right.is_none() {
            let error = Diagnostic::error(location, "the side that is matched cannot compute a constant");
            return Err(error.with_help("match a variable, and compare it in the condition"));
        }
        let expression = self.expression(false)?;
        self.parser.expect("}").map(|()| Some(expression))
    }

    fn application(&mut self, name: &str, id: TermId, location: Location) -> Result<Application, Diagnostic> {
        let cx = self.parser.context();
        let error = |problem: &str| Diagnostic::error(location, format!("'{name}' {problem}"));
        let Some(def) = cx.op_def(name) else {
            let known = cx.dialects().iter().flat_map(|dialect| dialect.ops).map(|def| def.name);
            return Err(Diagnostic::error(location, format!("unknown op '{name}'")).suggesting(name, known));
        };
        let results = (def.results.len() != 1).then_some("it does not have exactly one result");
        if let Some(reason) = crate::eqsat::graph::why_no_node(def).or(results) {
            return Err(error(&format!("cannot be in a rule, as {reason}")));
        }
        let mut attrs = vec![AttrPattern::Omitted; def.attrs.len()];
        if self.parser.eat("[") {
            self.separated("]", |this| this.attribute(def, id, &mut attrs))?;
        }
        let is_missing = |index: &usize| {
            matches!(attrs[*index], AttrPattern::Omitted) && !def.attrs[*index].accepts(None, cx)
        };
        if let Some(missing) = (0..attrs.len()).find(is_missing).map(|index| def.attrs[index].name) {
            return Err(error(&format!("needs its attribute `{missing}`"))
                .with_help(format!("write `{name}[{missing} = ...]`")));
        }
        let mut operands = Vec::new();
        self.parser.expect("(")?;
        self.separated(")", |this| this.term().map(|operand| operands.push(operand)))?;
        if def.operand_groups(operands.len()).is_none() {
            let fixed = def.operands.iter().filter(|group| group.multiplicity == Multiplicity::One).count();
            return Err(error(&format!("cannot have {} operands: it needs {fixed}", operands.len())));
        }
        Ok(Application { def, attrs, operands })
    }

    fn separated(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let mut is_first = true;
        while !self.parser.eat(close) {
            if !std::mem::take(&mut is_first) && !self.parser.eat(",") {
                return Err(self.parser.expected(&format!("`,` or `{close}`")));
            }
            item(self)?;
        }
        Ok(())
    }

    fn attribute(&mut self, def: &OpDef, term: TermId, attrs: &mut [AttrPattern]) -> Result<(), Diagnostic> {
        let (location, name) = (self.parser.here(), self.parser.word()?);
        let Some(index) = def.attr_index(name).filter(|&index| matches!(attrs[index], AttrPattern::Omitted))
        else {
            let problem =
                if def.attr_index(name).is_some() { "is given twice" } else { "is no attribute of the op" };
            let error = Diagnostic::error(location, format!("`{name}` {problem}"));
            return Err(error.suggesting(name, def.attrs.iter().map(|attr| attr.name)));
        };
        // A flag is set by its name alone.
        if !def.attrs[index]
            .accepts(Some(terrace_ir::Attr::unit(self.parser.context())), self.parser.context())
            || self.parser.is_at("=")
        {
            self.parser.expect("=")?;
        }
        let location = self.parser.here();
        attrs[index] = if self.parser.eat("?") {
            let name = self.parser.word()?;
            if self.right.is_none() && self.bound_attr(name, location).is_err() {
                self.attrs.push((name, (term, index)));
            }
            AttrPattern::Variable(name.to_owned(), self.bound_attr(name, location)?)
        } else if let Some(computed) = self.computed()? {
            AttrPattern::Computed(computed)
        } else {
            AttrPattern::Exact(def.attrs[index].parse(self.parser)?)
        };
        Ok(())
    }
}

/// Takes a number such as `1e-50`, which the IR would spell `1.0e-50`.
fn float_without_point(parser: &mut Parser) -> Option<f64> {
    let (source, bytes) = parser.here().as_span()?;
    let rest = &parser.context().source(source).text()[bytes.start..];
    let is_part = |character: char| character.is_ascii_digit() || "eE+-".contains(character);
    let literal = &rest[..rest.find(|character| !is_part(character)).unwrap_or(rest.len())];
    let value = literal.parse().ok().filter(|_| literal.contains(['e', 'E']))?;
    parser.eat(literal).then_some(value)
}

fn bound<T: Copy>(known: &[(&str, T)], name: &str, sigil: &str, location: Location) -> Result<T, Diagnostic> {
    known.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or_else(|| {
        let message = format!("the variable `{sigil}{name}` is not bound by the side that is matched");
        Diagnostic::error(location, message).suggesting(name, known.iter().map(|entry| entry.0))
    })
}

/// An op that is not pure can only take the place of one that is not pure either.
fn check_effects(rule: Rule) -> Result<Rule, Diagnostic> {
    let is_anchored = |term: &TermId| rule.application(*term).is_some_and(|op| !op.def.has::<traits::Pure>());
    let first_checked = rule.right + usize::from(is_anchored(&0));
    match (first_checked..rule.terms.len()).find(is_anchored) {
        Some(term) => Err(Diagnostic::error(
            rule.terms[term].location,
            "this op is not pure, so a rule cannot build it here",
        )
        .with_help(
            "such an op can only be the outermost of its side, in place of one that is not pure either",
        )),
        None => Ok(rule),
    }
}
