//! Edits that keep most of a text's syntax. Random bytes seldom get past a parser, to the checks behind it.

use regex_lite::Regex;
use std::sync::LazyLock;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"[%@^]?\w+(\.\d+)?|"[^"\n]*"|[-+*/<>=!&|~]+"#).expect("the pattern is valid")
});

/// What may stand in for what: tokens that start with the same sort of character.
fn sort(token: &str) -> char {
    match token.chars().next() {
        Some('0'..='9' | '"') => '0',
        Some(sigil @ ('%' | '@' | '^')) => sigil,
        Some(first) if first.is_alphanumeric() || first == '_' => 'a',
        _ => '+',
    }
}

fn edit(text: &str, words: &[&str], rng: &mut fastrand::Rng) -> Option<String> {
    if rng.u8(..3) > 0 {
        let tokens: Vec<_> = TOKEN.find_iter(text).collect();
        let old = rng.choice(&tokens)?;
        let alike =
            tokens.iter().map(|token| token.as_str()).filter(|token| sort(token) == sort(old.as_str()));
        let alike: Vec<&str> = alike.collect();
        let new = if rng.u8(..3) == 0 { rng.choice(words) } else { rng.choice(&alike) }?;
        return Some([&text[..old.start()], new, &text[old.end()..]].concat());
    }
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let (from, to) = (rng.choice(0..lines.len())?, rng.choice(0..lines.len())?);
    let indent = lines[to].len() - lines[to].trim_start().len();
    let copy = [&lines[to][..indent], lines[from].trim_start()].concat();
    match rng.u8(..3) {
        0 => drop(lines.remove(to)),
        1 => lines[to] = copy,
        _ => lines.insert(to, copy),
    }
    Some(lines.join("\n") + "\n")
}

/// A mutator for libFuzzer that mostly replaces a token, by another of the text or one of `words`, or copies a line.
pub fn mutate_tokens(data: &mut [u8], size: usize, max_size: usize, seed: u32, words: &[&str]) -> usize {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let text = std::str::from_utf8(&data[..size]).ok().filter(|_| rng.u8(..8) > 0);
    match text.and_then(|text| edit(text, words, &mut rng)).filter(|text| text.len() <= max_size) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}
