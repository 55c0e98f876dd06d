//! Reads a format specification, and finds what CPython would object to in it.

use crate::string::Text;
use crate::unicode;

/// CPython keeps a float's precision in a C `int`, with room to add its digits.
const GREATEST_PRECISION: usize = i32::MAX as usize - 1024;

/// The kind of value that a specification is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    String,
    Integer,
    Float,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Align {
    Left,
    Right,
    Center,
    AfterSign,
}

/// What is wrong with a specification.
pub(super) enum Problem {
    /// The whole message.
    Said(&'static str),
    Malformed,
    UnknownType(u32),
    Ungroupable {
        separator: u8,
        presentation: u32,
    },
}

/// `[[fill]align][sign][z][#][0][width][separator][.precision][presentation]`, valid for its subject.
pub(super) struct Spec {
    pub fill: u32,
    pub align: Align,
    pub sign: Option<u8>,
    pub coerces_zero: bool,
    pub is_alternate: bool,
    pub width: usize,
    pub separator: Option<u8>,
    pub precision: Option<usize>,
    /// A letter or `%`; or 0, for a float that has none.
    pub presentation: u8,
}

impl Spec {
    pub(super) fn parse(text: Text, subject: Subject) -> Result<Self, Problem> {
        let mut rest = Reader(text);
        let fill = if text.len() >= 2 && alignment(text.at(1)).is_some() { rest.take(Some) } else { None };
        let align = rest.take(alignment);
        let sign = rest.one_of(b"+- ");
        let coerces_zero = rest.one_of(b"z").is_some();
        let is_alternate = rest.one_of(b"#").is_some();
        let pads_with_zeros = fill.is_none() && rest.one_of(b"0").is_some();
        let width = rest.number()?.unwrap_or(0);
        let separator = rest.one_of(b",_");
        if separator.is_some_and(|first| rest.one_of(if first == b',' { b"_" } else { b"," }).is_some()) {
            return Err(Problem::Said("Cannot specify both ',' and '_'."));
        }
        let precision = match rest.one_of(b".") {
            Some(_) => Some(rest.number()?.ok_or(Problem::Said("Format specifier missing precision"))?),
            None => None,
        };
        let presentation = rest.take(Some);
        if rest.0.len() > 0 {
            return Err(Problem::Malformed);
        }
        let spec = Self {
            fill: fill.unwrap_or(if pads_with_zeros { '0' } else { ' ' }.into()),
            align: align.unwrap_or(match subject {
                Subject::String => Align::Left,
                _ if pads_with_zeros => Align::AfterSign,
                _ => Align::Right,
            }),
            sign,
            coerces_zero,
            is_alternate,
            width,
            separator,
            precision,
            presentation: known_presentation(presentation, separator, subject)?,
        };
        spec.objection(subject).map_or(Ok(spec), |message| Err(Problem::Said(message)))
    }

    /// Whether an integer is shown as the float nearest to it.
    pub(super) fn is_for_floats(&self) -> bool {
        b"eEfFgG%".contains(&self.presentation)
    }

    fn objection(&self, subject: Subject) -> Option<&'static str> {
        let (has_sign, is_character) = (self.sign.is_some(), self.presentation == b'c');
        let objections: &[(bool, &str)] = if subject == Subject::String {
            &[
                (self.sign == Some(b' '), "Space not allowed in string format specifier"),
                (has_sign, "Sign not allowed in string format specifier"),
                (self.coerces_zero, "Negative zero coercion (z) not allowed in string format specifier"),
                (self.is_alternate, "Alternate form (#) not allowed in string format specifier"),
                (self.align == Align::AfterSign, "'=' alignment not allowed in string format specifier"),
            ]
        } else if subject == Subject::Float || self.is_for_floats() {
            &[(self.precision > Some(GREATEST_PRECISION), "precision too big")]
        } else {
            &[
                (self.precision.is_some(), "Precision not allowed in integer format specifier"),
                (self.coerces_zero, "Negative zero coercion (z) not allowed in integer format specifier"),
                (is_character && has_sign, "Sign not allowed with integer format specifier 'c'"),
                (
                    is_character && self.is_alternate,
                    "Alternate form (#) not allowed with integer format specifier 'c'",
                ),
            ]
        };
        objections.iter().find(|(applies, _)| *applies).map(|&(_, message)| message)
    }
}

fn known_presentation(given: Option<u32>, separator: Option<u8>, subject: Subject) -> Result<u8, Problem> {
    // The first of each is the default.
    let known: &[u8] = match subject {
        Subject::String => b"s",
        Subject::Integer => b"dbcoxXneEfFgG%",
        Subject::Float => b"\0eEfFgGn%",
    };
    let presentation = given.unwrap_or(known[0].into());
    let among = |letters: &[u8]| letters.iter().copied().find(|&letter| u32::from(letter) == presentation);
    if let Some(separator) = separator
        && among(b"\0deEfFgG%").is_none()
        && (separator == b',' || among(b"boxX").is_none())
    {
        return Err(Problem::Ungroupable { separator, presentation });
    }
    among(known).ok_or(Problem::UnknownType(presentation))
}

fn alignment(code: u32) -> Option<Align> {
    match char::from_u32(code)? {
        '<' => Some(Align::Left),
        '>' => Some(Align::Right),
        '^' => Some(Align::Center),
        '=' => Some(Align::AfterSign),
        _ => None,
    }
}

/// What is left to read.
struct Reader<'a>(Text<'a>);

impl Reader<'_> {
    /// Moves past the next code point, if it has a `meaning`.
    fn take<T>(&mut self, meaning: impl Fn(u32) -> Option<T>) -> Option<T> {
        let taken = meaning(self.0.code_points().next()?)?;
        self.0 = self.0.slice(1, self.0.len());
        Some(taken)
    }

    fn one_of(&mut self, choices: &[u8]) -> Option<u8> {
        self.take(|code| u8::try_from(code).ok().filter(|byte| choices.contains(byte)))
    }

    fn number(&mut self) -> Result<Option<usize>, Problem> {
        let mut number: Option<isize> = None;
        while let Some(digit) = self.take(unicode::decimal_value) {
            let longer =
                number.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit as isize));
            number = Some(longer.ok_or(Problem::Said("Too many decimal digits in format string"))?);
        }
        Ok(number.map(isize::unsigned_abs))
    }
}
