//! Exempts from bounds checks the subscripts that only compute an address, as in
//! `fill(&a[0][0], &a[n][0], 0)`. If that address is then used, AddressSanitizer says so.
//!
//! This works on preprocessed C and C++, so macros hide nothing. `a[i]` becomes
//! `(a+gridfuzz_element)[i]`, which means the same (see `addresses.h`), so a misreading can only
//! cost a check.

use std::collections::HashMap;
use std::ops::Range;

use super::edited;
use super::tokens::{self, Kind, Token, closing, span};
use crate::Language;

/// `preprocessed`, with the addresses in the user's own files unchecked.
pub fn unchecked_addresses(preprocessed: &str) -> String {
    let (mut edits, mut dimensions) = (Vec::new(), HashMap::new());
    let tokens = own_tokens(preprocessed);
    // The token before each bracket that is still open, and that bracket.
    let mut brackets = Vec::new();
    let mut taken = 0..0;
    for at in 1..tokens.len() {
        let (previous, token) = (tokens[at - 1], tokens[at]);
        match token.nesting() {
            1 => brackets.push((previous.text, token.text)),
            -1 => drop(brackets.pop()),
            _ => {}
        }
        let (callee, bracket) = brackets.last().copied().unwrap_or_default();
        // `scanf` writes there at once.
        if takes_address(&tokens, at) && !callee.contains("scanf") {
            let mut subscripts = Vec::new();
            taken = at + 1..operand(&tokens, at + 1, &mut subscripts);
            for base in subscripts {
                exempt(&mut edits, &tokens[base], "gridfuzz_element");
            }
        } else if token.kind == Kind::Word && !taken.contains(&at) {
            let ends = subscript_ends(&tokens, at);
            let listed = bracket != "(" && matches!(previous.text, "," | "*" | ">" | "}");
            if follows_a_type(previous) || listed && !dimensions.contains_key(token.text) {
                dimensions.insert(token.text, ends.len() - 1);
            } else if !listed
                && dimensions.get(token.text) >= Some(&ends.len())
                && !matches!(previous.text, "." | ">" | ":" | "sizeof")
            {
                // With fewer subscripts than dimensions, an array is a pointer to one of its rows.
                let next = &preprocessed[span(&tokens[at..ends[ends.len() - 1]]).end..];
                let moved = matches!(next.trim_start().as_bytes(), [b'+' | b'-', second, ..]
                    if !b"+-=>".contains(second));
                for &end in &ends[..ends.len() - usize::from(!moved)] {
                    exempt(&mut edits, &tokens[at..end], "gridfuzz_row");
                }
            }
        }
    }
    edited(preprocessed, edits)
}

fn exempt(edits: &mut Vec<(Range<usize>, String)>, base: &[Token], constant: &str) {
    let place = span(base);
    edits.push((place.start..place.start, "(".into()));
    edits.push((place.end..place.end, format!("+{constant})")));
}

/// The tokens outside system headers, which a line marker flags with a 3.
fn own_tokens(preprocessed: &str) -> Vec<Token<'_>> {
    let (mut own, mut offset, mut is_system) = (Vec::new(), 0, false);
    for line in preprocessed.split_inclusive('\n') {
        if line.starts_with("# ") {
            is_system = line
                .rsplit('"')
                .next()
                .is_some_and(|flags| flags.contains('3'));
        } else if !is_system && !line.starts_with('#') {
            let placed = tokens::split(line, Language::Cpp).into_iter();
            own.extend(placed.map(|token| Token {
                start: offset + token.start,
                ..token
            }));
        }
        offset += line.len();
    }
    own
}

fn follows_a_type(previous: Token) -> bool {
    previous.kind == Kind::Word && !matches!(previous.text, "return" | "else" | "do" | "sizeof")
}

/// Whether the token `at` is a unary `&`, or `addressof`.
fn takes_address(tokens: &[Token], at: usize) -> bool {
    let previous = tokens[at - 1];
    let is_cast = || {
        let inside = tokens[at.saturating_sub(2)].text;
        matches!(inside, "*" | "long" | "const")
            || inside.ends_with("_t")
            || is_alias(tokens, inside)
    };
    match (tokens[at].text, previous.text) {
        ("addressof", _) => true,
        ("&", ")") => is_cast(),
        ("&", "&") => previous.start + 1 < tokens[at].start,
        ("&", "return") => true,
        ("&", other) => previous.kind == Kind::Symbol && other != "]",
        _ => false,
    }
}

fn is_alias(tokens: &[Token], name: &str) -> bool {
    tokens
        .split(|token| token.text == ";")
        .any(|statement| match statement {
            [first, second, ..] if first.text == "using" => second.text == name,
            [first, .., last] => first.text == "typedef" && last.text == name,
            _ => false,
        })
}

/// Reads the postfix expression at `start`, adds what each of its subscripts applies to, and gives
/// its end.
fn operand(tokens: &[Token], start: usize, subscripts: &mut Vec<Range<usize>>) -> usize {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let mut end = start;
    match tokens.get(start) {
        Some(token) if token.text == "(" => {
            operand(tokens, start + 1, subscripts);
            end = closing(tokens, start).map_or(tokens.len(), |at| at + 1);
        }
        Some(token) if token.kind == Kind::Word => end += 1,
        Some(token) if token.text == ":" && text(start + 1) == ":" => {}
        _ => return start,
    }
    loop {
        end = match (text(end), text(end + 1)) {
            ("[" | "(", _) => {
                subscripts.extend((text(end) == "[").then_some(start..end));
                closing(tokens, end).map_or(tokens.len(), |at| at + 1)
            }
            (".", member) => {
                subscripts.extend(matches!(member, "front" | "back").then_some(start..end));
                end + 2
            }
            ("-", ">") | (":", ":") => end + 3,
            _ => return end,
        };
    }
}

/// Where the word `at` ends, and then each subscript that follows it.
fn subscript_ends(tokens: &[Token], at: usize) -> Vec<usize> {
    let next = |&end: &usize| {
        tokens.get(end).filter(|token| token.text == "[")?;
        Some(closing(tokens, end)? + 1)
    };
    std::iter::successors(Some(at + 1), next).collect()
}
